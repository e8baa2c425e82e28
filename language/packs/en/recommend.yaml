say:
  starter_label: Suggest something
  suggest_command: Get a suggestion
  profile_command: See or erase what I've learned of your tastes
  accept_label: Sounds good
  why_label: Why?
  unclear_label: Explain more
  another_label: Something else
  cheaper_label: Too pricey
  keep_label: Keep {name}
  prefer_label: I prefer {name}
  override_label: "{name} anyway"
  relax_label: Drop “{wish}”
  relax_refusals_label: Show earlier ones again
  relax_unrecorded_label: Suggest anyway
  erase_label: Erase my profile

  offer: I'd suggest {name}.
  offer_priced: I'd suggest {name}, at {price}.
  promotion_note: (We're promoting it.)
  detail: "{tag}: {value}"
  unread: I have nothing recorded about “{words}”, so I couldn't take that into account.
  allergies: allergies
  pairings: what goes with what
  recalled: I suggested {name}.
  asked_back: I had suggested it earlier, and you asked to go back to it.
  accepted: "{name} it is. Enjoy!"
  preferred: "{name} it is, then. Enjoy!"
  overridden: "As you wish: {name}, though it isn't what you asked for."
  not_ordered: I haven't ordered anything for you.
  not_booked: I haven't booked or ordered anything for you.
  order_at: You can order at {link}
  stay: Shall we stay with {name}?
  stay_or_switch: Shall we stay with {name}, or would you rather have {other}?
  cancelled: All right, no more suggestions for now.
  timed_out: That suggestion has lapsed. Ask me for a new one.
  stale: That was about an earlier suggestion.
  not_listed: Sorry, I don't have that listed, so I can't offer it.
  warning_allergy: "Warning: {breach} It may not be safe, and I can't recommend it. Please speak to our staff before you order."
  warning_available: Sorry, {breach}
  no_such_item: I can't find “{words}” in what I have listed.
  your_choice_reason: You chose it yourself, over my suggestion.
  nothing_reason: I only suggest what is available, meets all that you told me, and wasn't turned down.

  # Hard constraints: their names, and how an item breaks each.
  rule_allergy: without {foods}
  rule_available: available now
  rule_food: food, not drink
  rule_refused: nothing that you turned down
  rule_chosen: nothing that you already chose
  among_listed: one of those that I listed
  breaks_allergy: "{name} contains or may contain {foods}, and you told me of that allergy."
  allergens_unknown: "{name} has no full allergen record, and you told me of an allergy to {foods}."
  breaks_available: "{name} isn't available at the moment."
  breaks_food: "{name} is a drink, and I was looking for something to eat."
  breaks_refused: You turned down {name} earlier.
  breaks_chosen: You've already chosen {name}.
  breaks_wish: "{name} doesn't fit “{wish}”: {fault}."
  has: it has {foods}
  may_have: I can't tell whether it has {foods}
  not_recorded_so: it isn't recorded as that
  marked_otherwise: it is recorded as {opposite}
  value_unknown: I don't know its {tag}
  value_is: its {tag} is {value}
  listed_under: it is listed under {value}

  nothing_fits: "I have nothing left that fits all of this: {wishes}."
  nothing_more: I have nothing left to suggest.
  nothing_available: I have nothing to suggest, as nothing is available at the moment.
  unrecorded: I have nothing recorded about “{words}”, so I can't say that anything fits.
  relax: If you relax “{wish}”, I have {count} to choose from. Shall I drop it?
  relax_refusals: If you relax “{wish}”, I can go through {count} again. Shall I?
  relax_unrecorded: Please check with our staff. Shall I suggest something without taking it into account?
  ask_staff: I won't relax an allergy, so please ask our staff what they can make safely.

  # Terms of the score.
  matches_like: it matches “{wish}”
  matches_old_like: it matches “{wish}”, which you told me you like
  leans_low: you wanted low {tag}, and it comes to {value}
  leans_high: you wanted high {tag}, and it comes to {value}
  leaned_low: you asked for lower {tag} before, and it comes to {value}
  leaned_high: you asked for higher {tag} before, and it comes to {value}
  steps_low: it brings the {tag} down from {start} to {value}
  steps_high: it takes the {tag} up from {start} to {value}
  same_sort: it is listed under {sort}, like the one that you spoke of
  chosen_before: you chose it before
  resembles: it is like {name}, which you chose before ({traits})
  turned_down_before: you turned it down before
  promoted: "it is a promotion: the owner asked me to put it forward"
  main_course: it is a main course
  savoury: it is not a dessert
  rated: it is rated {value}
  marked: it is marked as {tag}
  middle_price: at {value} it is near the middle of the prices that fit
  near_words: its description is close in meaning to “{words}”
  near_choice: its description is like that of {name}, which you chose before
  model_favours: my model favours its {tag} ({value})
  model_disfavours: my model counts its {tag} against it ({value})
  model_rest: my model's view of its details taken together

  because: "I suggested {name} because:"
  meets: "it fits what you asked for: {wishes}"
  meets_old: "it fits what you told me before: {wishes}"
  meets_allergy: it is recorded as {wishes}, for the allergy
  only_one: it is the only one left that fits
  no_reason: I have nothing to set {name} above the rest, and it comes first in my list. Tell me what you like, and I'll do better.
  tie: "{count} others scored the same, and it comes first in my list."
  tie_one: One other scored the same, and it comes first in my list.
  points: "I score everything that fits, and suggest the highest. {name} scored {score}:"
  field: Of the {total} that I have listed, {count} could be offered.
  rule_left_out: "{rule}: left out {count}"
  runner_up: Next came {name}, with {score} against {best}.
  no_more_details: That is all the detail that I have on this suggestion.

  also_fits: "{other} would suit you too."
  fits_well: "{name} is just that, and it would suit you."
  other_better: "Where {other} is better:"
  other_no_better: It is no better on anything that I know of.
  put_first: "I put {name} first because:"
  listed_first: "{name} scores no higher; it only comes first in my list."
  against_other: "against {name}: {clause}"
  more_so: "{clause}, which scores higher"
  is_cheaper: it is cheaper ({value} against {other})
  is_lower: it is lower in {tag} ({value} against {other})
  is_higher: it is higher in {tag} ({value} against {other})
  only_it_is: it is marked “{tag}”

  profile: "This is what I've learned of your tastes:\n{lines}"
  profile_empty: I haven't learned anything about your tastes. /mydata shows all else that I hold.
  profile_reason: I learned it from what you said about my suggestions, and use it only for the next ones.
  profile_erased: I've erased all that I had learned of your tastes. An allergy that you told me still holds for this visit.
  profile_constraints: "Always: {list}"
  profile_likes: "You like: {list}"
  profile_low: You prefer lower {tag}
  profile_high: You prefer higher {tag}
  profile_accepted: "You chose: {list}"
  profile_refused: "You turned down: {list}"
  profile_disliked: "Never again: {list}"

hear:
  # Anywhere in a message.
  requests:
    - "[(what|which) (do|would|can|could|will) you] (recommend|recomend|reccomend|reccommend|recommand|reommend|suggest|sugest|suggets|propose|advise)"
    - (recommendation|recommendations|recomendation|recomendations|reccomendation|reccomendations|recommended|suggestion|suggestions|sugestion|sugestions|recs)
    - (should|shall|must|ought) (i|we) (get|have|order|try|eat|drink|pick|choose|go for|go with|take|buy|see|visit|stay|dine)
    - (i|we) (should|must|ought to|have to) (try|see|visit)
    - (what|which) [(one|of (these|those|them|the two))] (would|will) you (get|have|order|eat|drink|pick|choose|go for|go with|buy)
    - where is (good|nice|decent)
    - any (tips|ideas) for
    - (pick|choose) (me|us) (a|an|some|something)
    - your top (2|3|4|5|two|three|four|five|picks|pick|tips)
    - would go (well|nicely) (as|for)
    - (would go|goes|pairs|to go|to pair) [(well|best|nicely)] with (it|that|this|my (meal|main|food))
    - (help (me|us) [to] (choose|decide|pick)|(pick|choose|decide) [(something|one)] for (me|us)|surprise (me|us)|you (choose|pick|decide)|inspire me)
    - (can not|unable to) (decide|choose|make up (my|our) (mind|minds))
    - (do not know|not sure|no idea|unsure|dunno) (what|which|where) to (get|have|order|eat|drink|pick|choose|try|buy|stay|go|see|visit)
    - (what is|anything|what looks|what would be) (good|nice|tasty|worth (trying|having|seeing|ordering|a visit)) (here|today|tonight|to eat|to drink|on the menu|for (lunch|dinner|me|us|a date|sharing|kids))
    - (what is|which is) (your|the) (best|signature|must try|top) (dish|thing|meal|pick)
    - (what|which) (is|are) your (best|(favourite|favorite|fave) (dish|meal|thing on the menu))
    - (a|any) must (try|see)
  whole_requests:
    - (what is good|anything good|what is nice|any (ideas|tips)|give me (an idea|a tip)|what is your (pick|speciality|specialty)|what do you think i (would|will) like|what would i (like|enjoy)|feed me)
  # Who is coming changes no suggestion.
  company:
    - "[(for|we are)] (a|our|my) (party|group|family) of (2|3|4|5|6|7|8|9|10|two|three|four|five|six|seven|eight|nine|ten)"
  no_request:
    - how (much|many|often|long) * (should|shall|must) (i|we)
    - (i|we) [(would|will|highly|really|can|can not|would not|do not|definitely|have|am going to)] [(highly|definitely|not|never)] (recommend|recommended|suggest)
    - (friend|friends|someone|colleague|doctor|he|she|they|was|were) (recommended|suggested)
    - ((have|make|leave|send|got) a suggestion (for|about|to)|best (time|way|rated|seller|sellers|selling|day|price|offer)|suggestion box|letter of recommendation|recommended (daily|dose|retail|age))
    - (recommend|suggest|advise|recommended) [(that|i|we|to|making|a)] [(i|we|a)] (book|booking|reserve|reserving|reservation|arrive|arriving|park|parking|wear)
    - (why (do|did|would) you|how (do|did) you) (recommend|suggest|pick|choose|decide)
    - what (did you|was it you|was your) (recommend|suggest|recommended|suggested|recommendation|suggestion)
    - (should|shall) (i|we) (get there|have (booked|a booking|a reservation|to)|take (a|the) (bus|train|taxi)|see a doctor|get the vaccine)
  # These two are requests only if no other engine can answer them.
  appetite:
    - (i am|we are) [(so|really|very|a bit)] (hungry|starving|peckish|famished)
  vague_request:
    - "[(i|we)] [(just|really)] [(want|fancy|would like|need|feel like|am after|am looking for|are looking for)] (something|somewhere) <sort>"
  joins_courses:
    - (and|and then|then|plus|followed by) (a|an|some|the|one)
  next_course:
    - "[(ok|great|lovely|thanks|perfect)] (and|now|then|next|what about|how about|and what about|and how about) [(what|something|anything)] [for] <course> [(then|please|after that|to follow)]"
    - (something|anything) for <course>
  points_at_list:
    - (which [one] (would|do|should|will|is)|(of|from|between) (these|those|them|the two)|(suggest|recommend|pick|choose) one)
  asks_for_a_thing:
    - any (tips|ideas) for
    - (recommend|suggest) [(me|us)] (a|an|some|any|the)
  something_to_do:
    - to (do|watch|read|wear|say|play|listen)

  asks_for_profile:
    - "[(can|could|may) (i|you)] [(show|see|view|tell|list|display|what is|what are|what is in)] [me] my [(taste|food|saved)] (profile|preferences|tastes|likes and dislikes)"
    - what (do|have|did) you (know|remember|learned|learnt|learn|noted|stored|saved|got) (about|of|on) (my (taste|tastes|preferences|likes|profile)|what i like)
    - what (have|did) you (learned|learnt|learn) about me
    - what do you (remember about me|think i like)
    - (what do i like|do you (know|remember) (what i like|what i do not (like|eat)|my (tastes|preferences)))
  erases_profile:
    - "[(can you|could you|i want to|i want you to|i would like to)] [please] (forget|erase|delete|clear|reset|wipe|remove) [(about|all|all of)] my [(taste|food|saved)] (profile|preferences|tastes|taste|likes|dislikes|likes and dislikes)"
    - "[(can you|could you)] [please] (forget|erase|delete|clear) (what i like|(what|everything|all) you [have] (know|learned|learnt) about my (tastes|taste|preferences))"

  # Whole messages about an offer that may no longer stand.
  recalls:
    - "[(sorry|and|wait|remind me)] (what|which [one]) (did you|was it [that] you|you) (recommend|suggest|recommended|suggested) [(again|earlier|before|just now)]"
    - "[(sorry|and|wait|remind me)] what was (your|the|that) (recommendation|suggestion) [(again|earlier)]"
    - remind me (of|about) (your|the) (recommendation|suggestion)
  why_suggested:
    - "[(ok|so)] [(but|and)] (why|how) did you (recommend|suggest|pick|choose) (it|that|this) [one] *"
  previous_offer:
    - "* (previous|one before|earlier|last but one) [(one|that|suggestion|option)] [(then|please|again|instead|after all|was better|sounded better)]"
    - "* (go back|back) to the (last|other) (one|suggestion|option) [(then|please)]"
    - "(actually|no|wait|sorry|oops) [no] go back"
  counted_offer:
    - "* (the|your) <place> (one|thing|suggestion|option|idea|pick|recommendation) [(then|please|again|instead|after all|was better|sounded better|you (said|suggested|mentioned))]"
  # Said of an earlier offer, these bring it back without taking it.
  only_looks:
    - (back|what|how|show|again|why|better|tell|is|does|not)

  # Whole messages, while an offer stands.
  # After a joke, say, this asks for more of that.
  once_more:
    - "[(ok|and|haha|lol)] (another|another one|one more) [please]"
  goes_on_refusing:
    - "[oh] (or|nor) <food> [either]"
  # Anywhere in the answer to "shall we stay with it?".
  keeps:
    - (keep|stick (with|to)|stay with) (yours|the (first|original)|your (one|pick|suggestion))
    - (yours|your (one|pick|suggestion)) (is|will be|sounds) (fine|good|ok|okay|better)
  # With one of these, an objection takes back an item that was just accepted.
  second_thoughts:
    - too <degree>
    - (actually|second thought|second thoughts|changed my mind|can not afford|over (my|our) budget)
  settles_on:
    - "[(hmm|ok|okay|alright|fine|right|well|yes|yeah)] <item> (then|it is)"
    - (ok|okay|alright|all right|fine|yes|yeah|go on) [then] the <item>
  takes_described:
    - "[(yes|yeah|ok|fine|alright|go on)] [then] (let us|(i|we) will) (do|have|take|try|get|go (with|for)) the <sort> [(one|then|please)]"
  why_this:
    - "[(ok|so)] [(but|and)] why (do|did|would|are) you (recommend|suggest|pick|choose|offer|recommending|suggesting|go for|like|think i would like) *"
    - (are you|you are) [(just|only)] (saying|suggesting|recommending|pushing) (that|this|it) *
    - is (that|this|it) [just] (a promotion|an advert|sponsored|being promoted) *
    - "[(but|and|ok|so)] why (that|this) (one|dish|place|hotel|restaurant|choice|suggestion|recommendation) [(in particular|though|exactly)]"
    - "[(but|and|ok|so)] why (should|would) i (have|get|order|try|pick|choose|want|like|take|go for|go|stay) (that|this|it|there) [one]"
    - "[(but|and|ok|so)] why is (that|this|it) [(a|the|so|your)] (good|best|better|right|special|recommended|pick|choice|suggestion) *"
    - what (is so|makes (it|that|this) [one] [so]) (good|special|great|better|the best|a good choice|stand out) *
    - (convince me|sell it to me|give me a reason|any [particular] reason|what is the reason|what are your reasons|for what reason|what made you (pick|choose|suggest|recommend) *|how did you (pick|choose) *)
  why_that_item:
    - "[(but|and|ok|so)] why [(should|would) i (have|get|order|try|pick|choose)] <item>"
  unclear:
    - "[(sorry|hmm|but)] [i] [still] (do not|did not) [(really|quite)] (understand|get it|get that|follow|see why) *"
    - "[(that|it|this) is] [still] (unclear|not clear|confusing|vague|too vague|not convincing|not much of a reason|not a [good] reason) [to me]"
    - "[i am] [still] (confused|not convinced|lost)"
    - "[(hmm|well|um)] [i am] not [so] sure"
    - why not
    - (huh|what do you mean *|meaning|what does that mean|that (does not make|makes no) sense|that does not (explain|help) *)
    - "[(can|could) you] (elaborate|clarify|expand|be more (specific|precise)|go into [more] detail|say more|tell me more) [on (that|it)]"
    - (is that (all|it|the only reason)|any (other|more) (reason|reasons)|more reasons|why else|[(give me|i want|i need)] more (detail|details))
  goes_on:
    - (more|go on|and|continue|keep going|why else|so what|what|really)
  why_not:
    - "[(but|and|ok|so|hmm|well|then|wait)] why not [(have|get|try|suggest|recommend|go for|pick)] <other> [(instead|then|though|rather)]"
    - "[(but|and|ok|so)] why * (and not|not|instead of|rather than|over) <other>"
    - "[(but|and|ok|so)] (why|how come) (did not you|did you not|do not you|would not you|not|you did not|can not i|can i not|should not i) (recommend|suggest|pick|choose|offer|say|have|get|go for) <other> [instead]"
    - "[(but|and|so)] (what is wrong with|what have you got against|how come not|any reason not to (have|get)|how does (it|that|this) compare (to|with)|[(how|why)] is (it|that|this) [really] better than|compare (it|that) (to|with)) <other>"
    - "[(but|and|ok|so)] why (did|do|have) you (rule out|ruled out|leave out|left out|skip|exclude|reject) <other>"
    - "[(but|and|so)] (would not|is not|would|will not|is) <other> [be] [a] better [(choice|option|for me|instead)]"
  what_about:
    - "[(but|and|ok|so|hmm|no|well)] (what about|how about|what of|i was thinking [(of|about)]|i was (leaning towards|considering|looking at)|maybe|or|not) <other> [(instead|then|though)]"
  gives_up:
    - (no more suggestions|stop (suggesting|recommending) *|i will (choose|pick|decide|look) (myself|on my own|later)|i will think about it|let me think [about it]|maybe later|i give up|never mind|nevermind|(forget|scrap) (all [of] that|everything|the whole thing))

  # A message made only of these takes the offer.
  accepts:
    - "[(that|this|it)] [one] (sounds|looks|seems|is|would be|will be) [(really|very|so|pretty|just|absolutely|quite)] (good|not bad|great|lovely|perfect|delicious|nice|fine|tasty|amazing|wonderful|ideal|yummy|excellent|fantastic|brilliant|awesome|ok|okay|better|much better|right|spot on|the one|more like it|like a plan|just the thing)"
    - "[(i|we)] [(think|guess) (i|we)] (will|shall|would like to|want to|am going to|are going to|would love to) (take|have|try|get|order|go (with|for)|stick (with|to)|stay with|keep|give) (it|that|this|that one|this one|one|yours|the (first|original) [one]|your [(first|original)] (suggestion|recommendation|advice|pick|word for it)) [a (try|go|shot)]"
    - "[let us] (go (with|for)|do|try|have|take|stick with|stay with|keep) (it|that|this|yours|the original|your (suggestion|recommendation|pick)) [one]"
    - "[(i|we)] (will|shall) (go|stay|eat) there"
    - (i|we) (accept|agree|like|love|want|would like|would love|trust) [(it|that|this|you|the sound of (it|that))] [one]
    - ((that|this|it) (works|will do|will work|suits me)|works for me|(good|great|nice|excellent) (idea|choice|suggestion|pick|call|shout|recommendation)|you [have] convinced me|i am (sold|convinced|in)|sold|count me in|sign me up|accept|accepted|yes (that|this)|(that|this) one)
  # These count only directly after the offer.
  agrees:
    - (yes|yeah|yep|yup|yea|ok|okay|sure|fine|great|perfect|lovely|good|nice|cool|deal|done|alright|all right|excellent|brilliant|awesome|wonderful|yum|yummy|absolutely|definitely|go on|go ahead|do it|drop it|sure why not|fair enough|not bad|[that] makes sense|you are right|please do|i guess|i suppose)
  refuses:
    - (no|nope|nah|naw|meh|pass|next|skip|nay|not really|no way|hard pass|ugh|yuck|ew|eww|more)
  asks_for_more:
    - (what else|any more|any others|anything else)
  courtesy:
    - (please|pls|thanks|thank you|thx|cheers|then|oh|ooh|ah|hmm|hm|mmm|um|well|so|and|to me|for me|very much|a lot|actually|in that case|after all|sorry|mate|just|wow|lol|haha)
  takes:
    - (i|we) [(will|would|shall|am going to|just|really)] [(just|rather|still)] (take|have|try|get|go (with|for)|stick (with|to)|stay with|prefer|want|choose|pick|fancy|rather)
    - (i would like|give me|let us (go|have|do)|make it|go (with|for)|stick with|keep|it is|instead|(can|could) i [just] (have|get)|sounds (good|great|better))
  insists:
    - (anyway|anyways|regardless|insist|nevertheless|all the same|even so|override|still (want|prefer|like|have|take|rather|going|go)|do not care|(take|accept) (the|my) (risk|chances)|risk it)
    - ((prefer|want|take|have|with|for) (mine|my (own|choice|pick|idea)|the (other|alternative|second))|the other one|the alternative|the latter|switch)
  points_at_offer:
    - (that|this|it) (is|does|will|would|one)
  orders:
    - (deliver|delivered|delivery|takeaway|take away|for collection|two|three|four|2|3|4)
  relaxes:
    - (drop|relax|forget|ignore|remove|lift|loosen|scrap|never mind|raise|does not have to|need not|go through|show (them|those) again|start (over|again)|is fine|are fine|can (pay|spend) more)
  asks_for_another:
    - (anything|something|somewhere|anywhere|nothing|what about|how about|what else|any other|another|got any|a different)
    - (is there|do you have|have you got|do you do|do not you have|can (i|we) (have|get)|could (i|we) (have|get)) [(a|an|any|one)] (cheaper|lighter|smaller|bigger|milder|spicier|closer|healthier|better|less|more|one|different|other)
    - (is there|do you have|have you got) (a|an) <sort> (option|alternative|version|one)
    - (can|could) (you|we) (make it|go|do|find|try) [a] [bit] (lower|cheaper|lighter|better|less|one)
    - (is not|do not you think) (it|that|this) [is] [(a bit|a little|rather|too|kind of)] (too|expensive|pricey|heavy|far)
  opens_question:
    - "[(and|but|so|ok|also)] (what|which|who|when|where|why|how|is|are|does|do (you|i|we|they)|did|can (i|you|we)|could|will|would (it|that|you)|has|have you|was|tell|list|show me (the|all|your)|menu)"
  asks_for_facts:
    - (how (much|many) (is|are|does|do|for|calories)|what is in|is (it|that|this|there)|does (it|that|this)|tell me)
  elsewhere:
    - (book|booking|reserve|reservation|table for|a table|refund|complain|complaint|my order|i ordered|we ordered|open|close|opening|closing|waiter|service|staff|manager|joke|you are|sold out|when someone|my (dog|own))

data:
  promotion_tags: [promoted, promotion, promo, featured, sponsored, special, "chef's special", "chef's choice", recommended, house favourite]
  popular_tags: [popular, bestseller, best seller, favourite, signature]
  rating_tags: [rating, guest rating, review score, score, stars, popularity]
  main_categories: [main, mains, secondi, entree]
  sweet_categories: [dessert, dolci, pudding, sweet, cake]
  lesser_categories: [starter, appetizer, appetiser, antipasti, side, dessert, dolci, pudding, sweet, snack, extra, topping, sauce, dip, kid, children, bread, drink, beverage, wine, beer]
  neutral_flags: [spicy, hot, alcoholic, promoted, featured, sponsored]
  # By phrase, the tags on which most guests agree what is better.
  merits:
    is_cheaper: [price, cost, fee]
    is_lower: [calories, kcal, distance, weight]
    is_higher: [rating, score, stars]
  # A reaction that no rule reads is taken as the heading of the example nearest to it in meaning.
  reactions:
    too pricey:
      - that costs too much money
      - I can't spend that much
      - my wallet won't like that
      - I'm not made of money
      - what a rip-off
      - I'm short of cash this month
      - that price is outrageous
      - I need to save money
    too heavy:
      - that would fill me up too much
      - I'm trying to lose weight
      - I only have a small appetite
      - I have to watch my figure
      - I ate a lot already
      - that would sit in my stomach
    too light:
      - that won't fill me up
      - I need a proper big meal
      - I have a huge appetite
    too spicy:
      - that would burn my mouth
      - I can't take the heat
    too far:
      - that is a long walk
      - I don't want to travel so far
    something else:
      - that doesn't appeal to me
      - that is not what I had in mind
      - I'm not keen
      - that sounds boring
      - I'd rather not
      - keep looking
      - you can do better
      - I ate the same thing recently
      - I've been there before
      - that is a bad suggestion
      - give me a different option
    accept:
      - that sounds delicious
      - just what I wanted
      - I'm happy with that
      - I'll go with it
      - that is a great suggestion
      - you read my mind
      - that hits the spot
    other:
      - thank you
      - thanks for your help
      - hello there
      - goodbye, see you later
      - how are you
      - I'm feeling sad today
      - the weather is nice
      - the food was great last time
      - you are a stupid bot
      - I want to pay the bill
      - my name is Sam
      - I have a question
      - one moment
      - haha
