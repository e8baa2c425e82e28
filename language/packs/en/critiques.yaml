# The words of a wish or an objection. Each phrase counts anywhere in a clause.
hear:
  opens_clause:
    - (but|because|though|however|so i|how about|what about|maybe|what (do|would|should))
    - "[and] (i|we) (am|are|do|can|want|would|like|love|hate|prefer|need|had|have|fancy|feel|just|really)"
    - and (no|not|nothing|something|too|less|more|it|that|make)
  stays_whole:
    - (anything|everything|nothing|all) but
    - (can|could|may|should|shall|do|would|think|that|what) (i|we) (have|like|want|need|do|can|would)

  rejects:
    - (something|anything|somewhere|anywhere|what|someplace) (else|different)
    - (another|a different|any other|some other|other) (one|option|options|suggestion|suggestions|idea|ideas|dish|place|choice|choices|recommendation|thing|please)
    - (try again|try another|give me another|show me another|next one|next please|an alternative|any alternatives|keep (trying|looking)|i will pass|not (that|this)|none of (those|these|them)|not for me|not (today|tonight|this time)|no thanks|no thank you|rather not)
    - (had|ate|eaten|tried|ordered|done|did|seen|saw|visited|have|eat|get) (that|it|this|the same|one) [one] (yesterday|already|before|last|earlier|recently|for|on|at|this|the other|all the time|every|twice|too|a|two)
    - (already|just|always) (had|ate|eaten|tried|have|order|been|seen|saw|visited|did)
    - (been|went|was|were|stayed|ate) there
    - (do not|did not|never) [(really|much|quite)] (like|liked|want|fancy|feel like|love|enjoy|care for) (it|that|this|the (sound|look) of)
    - (not|never) [(really|quite|very|so|too|that)] (my (thing|taste|style|cup of tea|favourite|favorite|scene)|in the mood|feeling (it|that)|keen|interested|convinced|appealing|a fan|sure about|what i)
    - (does not|do not) (appeal|sound|look|tempt|grab|excite|work for|do it for|suit|think so)
    - (sounds|looks|seems|that is|it is) [(a bit|so|really|pretty|kind of|too)] (boring|dull|bland|awful|terrible|gross|disgusting|horrible|bad|plain|meh|nasty)
    - (sounds|looks|seems) a (bit|little) much
    - (hate|dislike|can not stand|sick of|tired of|bored of|bored with) (it|that|this)
  for_good:
    - (hate|hates|detest|loathe|despise|dislike|can not stand|never|do not [(really|much)] (like|eat|enjoy)|not a [(big|huge)] fan)
  for_now:
    - (today|tonight|now|this (time|evening|week)|at the moment|yesterday|last (night|week|time)|earlier|for lunch|mood|feel like|fancy|already|again)
  wants:
    - (something|anything|somewhere|anywhere|someplace|how about|what about|show me|make it|looking for|prefer|rather have|instead|please|maybe|perhaps|ideally|preferably|craving|must|has to|needs to|i meant|should be|recommend|suggest|only|with|more)
    - (i|we) [(really|just|do)] (want|would|need|fancy|feel like|was hoping|was thinking|am after)
    - (i am|we are) in the mood
    - (let us|(i|we) will) (do|have|take|try|go (with|for))
  likes:
    - (i|we) [(really|do|just|absolutely|quite|usually|also)] (like|love|enjoy|adore)
    - (i am|we are) [a] [(big|huge|really)] (fan of|into|fond of|partial to)
    - my (favourite|favorite)
    - (who|he|she) [really] (likes|loves|enjoys|adores)
  habit:
    - (i am|we are|i (eat|keep|follow|went)|i (do not|never) eat|as a|being)
  companion:
    - (my|our) (wife|husband|partner|friend|friends|son|daughter|kid|kids|child|girlfriend|boyfriend|mum|mom|dad|guest|colleague)
    - (he|she|for a|for someone)
  takes_back:
    - (no longer|any more|anymore)

  child:
    - for [(a|my|our|the)] [(little|small|young|fussy)] (child|children|kid|kids|toddler|little one)
    - &age (2|3|4|5|6|7|8|9|10|two|three|four|five|six|seven|eight|nine|ten) (year|years|yr) (old|olds)
  age_of_child:
    - *age
    - (small|little|young) (child|children|kid|kids|ones)
  pairing:
    - (go|goes|pairs|pair|drink) [(well|best|nicely)] with (it|that|this|my (meal|main|food))
  located: [(in|from|within)]
  similar:
    - (similar|(something|anything|somewhere|one|more) like|(liked|loved|enjoyed) the)
  beside:
    - (with|after|before|alongside|than|near|having|had)

  # Each of these is reworded as the comparative that `idioms` gives it.
  wants_cheaper:
    - (can not|could not) (afford|stretch to|justify|spend that|pay that)
    - "[(not|do not)] (out of|over|beyond|above|outside|exceeds|blows) (my|our|the) (budget|price range|means)"
    - (over budget|not (in|within) (my|our) (budget|price range)|on a [(tight|small|student)] budget|(budget|money) is [(a bit|very)] (tight|limited|low)|(i am|we are) [(a bit|totally)] (broke|skint|poor)|rip off|ripoff|daylight robbery|an arm and a leg)
    - (cost|costs) [(way|far|a bit|a little)] (too much|a lot|a fortune|less)
    - (too much money|less money|(spend|pay) [(a bit|a little)] less|save [some] money|[(will not|not|does not|without)] (break|breaking) the bank|(easier|easy|lighter|kinder) (on|to) (the|my) (wallet|pocket)|budget friendly|wallet friendly|better value|go lower|lower price|lower priced)
    - (do not|not) [want to] (spend|pay|spending|paying) (that|so|too|as) much
    - more than (i|we) [(want|wanted|would like|can|was hoping|planned)] [to] (spend|pay|afford)
    - price [is] [(a bit|a little|way|far|rather)] [too] (high|much|steep)
    - (nothing|not|too|less) [(too|so|that)] (fancy|flashy|swanky)
  new_limit:
    - (raise|up|increase|stretch|push|lower|drop|make) (the|my|our) (budget|limit) [(up|down)] to
    - (my|our|the) (budget|limit) is
  wants_an_outing:
    - (can|could|should|shall) (i|we) do
  # Only as a whole clause: see `whole_idioms`.
  costs_nothing:
    - "[(something|anything|somewhere|preferably|ideally)] free [(then|please|would be (nice|good|better))]"
  too_much:
    - "[(that|it|this) is] [(still|way|far|a bit|a little|just|much)] (too much|a lot) [for (me|us)]"
  wants_dearer:
    - (splash out|splurge|treat (myself|ourselves)|money is no object|push the boat out|high end|higher end)
  wants_lighter:
    - (not|am not|are not) [(feeling|all)] [(that|very|so|too|really|super)] hungry
    - (on a diet|dieting|watching my (weight|figure|waistline|calories)|counting calories|(small|little|not much of an) appetite|too much food|(just|only) a (snack|bite|nibble)|low (cal|calorie)|(i am|we are) [(quite|pretty|too)] (full|stuffed))
  wants_heartier:
    - (starving|famished|ravenous|(very|really|so|super) hungry|hungrier|not enough food|(will not|would not) fill me [up]|fill me up|eat a horse)
  wants_milder:
    - (can not|do not) (handle|take|do|stand|like) [(the|much)] (heat|spice)
    - (too much|less|no) (heat|spice)
  wants_spicier:
    - ((a|more|some) [bit of (a|)] (kick|heat)|more spice|too bland)
  wants_nearer:
    - (walking distance|long (way|walk)|out of the way|miles away|close by|nearby|on foot)
  wants_better:
    - ((better|higher) (rated|reviewed|reviews|rating|ratings)|(bad|poor|poorly) (reviews|rating|rated)|(top|best|highly|well) (rated|reviewed))

  # What stands before an adjective.
  no_measure: ["(big|huge|large) (fan|on|into|no)", "(near|close) (the|to)", (so far|by far|oh dear|hot (chocolate|dog|drink)|how long)]
  either: [(or|nor)]
  too: [(too|to|overly|excessively)]
  graded: [(too|less|overly)]
  so: [(so|as|that|this)]
  lessens: [(less|least)]
  heightens: [(more|most)]
  utmost: [(most|least)]
  lacking: [enough]
  denies: [(not|no|nothing|never|nowhere|without|avoid|non)]
  does_not: [(do not|will not|would not|rather not)]
  does_not_want: [(do not want|can not go|not go)]
  remarks:
    - (that is|it is|this is|sounds|seems|looks|a bit|a little|a tad|bit|kind of|kinda|rather|pretty|quite|so|way|very|wow|ouch|how)
  degree_words:
    - (too|to|less|least|more|most|enough|so|as|than|not|nothing|nowhere|do not (want|like))

  # Reworded as "no".
  dislikes:
    - (do|does|did|would) not [(really|much|particularly|even|actually)] (like|want|fancy|feel like|eat|enjoy|love|care for|do|drink|touch|get on with) [(any|eating|having|to (eat|have))]
    - can not (stand|bear|stomach|face|abide|do|eat|have|handle|tolerate)
    - (not|never) [(really|so|too|very|that|much|been)] (a [(big|huge|great)] fan of|keen on|into|fond of|big on|crazy about|in the mood for|feeling like|feeling|up for|interested in|after|eat|liked|another)
    - (hate|hates|detest|loathe|despise|dislike|dislikes|sick of|tired of|bored (of|with)|fed up (with|of)|had enough [of]|enough (of|with)|am off|are off|gone off|went off|gave up|given up|[trying to] (cut|cutting) (out|down on|back on)|(stay|staying|steer|keep) (away from|clear of|off)|rather not [(have|eat)]|prefer not to (have|eat)|could do without|go easy on|lose the|ditch the|drop the|no more|wrong|too|too much|too many|yuck|ugh|ew|eww)
    - (i|we) [(have|already|just)] [(already|just)] (had|ate|eaten|tried|did|saw|visited)
  # The same, for what stands before them.
  dislikes_it:
    - (is|are) [(just|so|really)] (gross|disgusting|horrible|awful|vile|nasty|revolting|boring|out|a no|a no go|off limits|off the table|a deal breaker|a dealbreaker)
    - (is|are) not [really] (my (thing|favourite|favorite|cup of tea)|for me|an option|ok|okay)
    - ((do|does) not (agree with|appeal to|work for|suit) me|(put|puts) me off|(gross|grosses) me out|(upset|upsets) my stomach|(make|makes) me (gag|sick|ill|bloated))
    - again
  waives:
    - ((do|does) not (need|mind|have to|matter) [to] [(be|have)]|no need (for|to be)|need not be|not (fussed|bothered) about)
  # After a food, these take back a refusal of it.
  allows:
    - (is|are) (fine|ok|okay|allowed|not a problem)
    - (i|we) can (handle|manage|live with|cope with) [(a bit of|a little|some)]
  # A whole clause of this shape is a wish, whatever its last word.
  brief_wish:
    - (more|less|nothing|nothing too|not too|too) <word>
  no_wish:
    - (info|information|detail|details|else|more|please|thanks|options|bad|much|wrong|really|sure|about|than|of)
  relative: ["(one|thing|dish|place|hotel|restaurant|option|any) that"]
  lacks:
    - (it|that|this|they) [one] (is not [(very|exactly|really|even)]|(does|do) not (have|allow|take)|(has|have) no|(has|have) not got)
    - there (is|are) no
  points_out:
    - (it|that|this) [one] (has [got]|contains|comes with|is (made with|full of))
    - there (is|are)
  padding:
    - (near|close|next) (the|to)
    - (i|we) [(really|do|just|quite|would)] (fancy|feel like|love|adore|am (after|into|craving)|was (hoping for|thinking [of]))
    - ((big|huge) fan of|fan of|fond of|partial to|in the mood for|would rather|rather have|no thanks|no thank you|this (time|evening|week)|last (night|week|time)|the other day|for (a change|one|two)|first (time|date|visit)|special occasion|the best|best|the sound of|the look of|cup of tea|out of)

data:
  "no": ["no"]
  more: [more]
  children: [children]
  also: [plus]
  comparative_endings: [er]
  purposes: {eat: to eat, dine: to eat, drink: to drink, stay: to stay, see: to see, seeing: to see, visit: to visit}
  whole_idioms: {too_much: cheaper, costs_nothing: something up to 0}
  idioms:
    new_limit: up to
    wants_an_outing: to do
    wants_cheaper: cheaper
    wants_dearer: pricier
    wants_lighter: lighter
    wants_heartier: heartier
    wants_milder: milder
    wants_spicier: spicier
    wants_nearer: nearer
    wants_better: finer
  # Beside the catalogue's own. A tag may be a number, a yes/no, or text that has an order.
  measures:
    - tags: [price, cost, fee, rate]
      low: [cheap, inexpensive, affordable, economical, basic]
      high: [expensive, pricey, pricy, dear, costly, steep, overpriced, extortionate, spendy, posh,
             upmarket, upscale, luxurious, exy]
      lower: [cheaper]
      higher: [dearer, pricier, fancier, posher, classier]
      lowest: [cheapest]
      highest: [fanciest, poshest]
    - tags: [calories, kcal, energy, weight]
      low: [light, healthy, lean]
      high: [heavy, filling, hearty, substantial, fattening, calorific, stodgy, greasy, fatty,
             unhealthy, indulgent, rich]
      lower: [lighter, healthier, leaner]
      higher: [heavier, heartier, richer]
      lowest: [lightest, healthiest]
      highest: [heartiest]
    - tags: [size, portion, capacity, sleeps, seats, calories, kcal]
      low: [small, tiny]
      high: [big, large, huge]
      lower: [smaller]
      higher: [bigger, larger]
    - tags: [spice, spiciness, spicy, heat]
      low: [mild]
      high: [spicy, hot, fiery]
      lower: [milder, plainer]
      higher: [spicier, hotter]
    - tags: [distance, walk]
      low: [near]
      high: [far, remote, distant]
      lower: [nearer, closer]
    - {tags: [sweetness, sugar], high: [sweet, sugary], higher: [sweeter]}
    - {tags: [rating, score, stars], higher: [finer]}
    - {tags: [duration, minutes, time], low: [quick], lower: [quicker], lowest: [quickest]}
  much: [high, many, much]
  little: [low, few, little]
  enough: [enough]
  complaints: [pricey, pricy, steep, overpriced, heavy, far]
  praise: [cheap, affordable, inexpensive, healthy, near, close, quick]
  food_adjectives:
    {creamy: cream, fishy: fish, cheesy: cheese, meaty: meat, garlicky: garlic, nutty: nuts,
     eggy: egg, buttery: butter, chocolatey: chocolate, lemony: lemon, oniony: onion, boozy: alcohol,
     booze: alcohol}
  # Words that say nothing of what is wanted, though a description may have them.
  noise:
    [meant, innit, mate, lol, today, tonight, yesterday, evening, morning, afternoon, night, week, weekend, day, time, lunch,
     dinner, supper, already, earlier, recently, before, lately, always, never, instead, nah, nope,
     meh, ugh, hmm, hm, ooh, wow, ouch, honestly, tbh, sadly, unfortunately, afraid, kinda, tad, idea,
     sound, look, feel, feeling, mood, love, hate, fan, ate, eaten, eating, tried, went, been, wife,
     date, birthday, anniversary, occasion, first, house, chef, waiter, personally, visitor,
     tourist, someone, rather, being, keep, worth, budget, spend, pay, money, taste, liking, change,
     try, start, finish, take, stick, anyway, insist, care, risk, next, pass, skip, mine, bit, away,
     friend, group, hungry, peckish, thirsty, suit, person, whole, longer, anymore, though, because]
