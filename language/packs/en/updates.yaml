say:
  save_it: Shall I save that?
  saved: "Saved. Guests get this from now on:\n{lines}"
  changed_meanwhile: Something changed since I showed you that, so please look again.
  no_longer_clear: I couldn't make sense of that, so I've changed nothing. Please say it again in other words.
  not_for_staff: Staff can tell me what is sold out or back. Other changes are for an owner.
  already_so: That is what I have already.
  which: Which “{words}” do you mean?
  which_reason: More than one item has that in its name.
  all_label: [All of them, all, both, both of them, every one, the lot]
  rest_reason: I need that to know what to change.
  not_saved_before: "I haven't saved what I showed you before ({lines}). To change several things at once, start the next with “and”."
  unknown: unknown
  too_many: That would change more than {most} items. Please send a spreadsheet instead.
  no_such_item: I have nothing called “{name}”, so I've changed nothing.
  undo_label: Undo

  price: "{name}: {old} → {new}"
  same_price: "{name}: {new}"
  timed_price: "{name}: {new} ({when}), otherwise {old}"
  offer_ends: This ends the offer on {name}.
  offer_stays: "{name} keeps its other price at the times that you gave me before."
  not_a_price: That can't be a price, so I've changed nothing.
  no_prices: I have no price to work from. Tell me the new price itself.
  new_answer: "To “{question}” I'll answer:\n{answer}"
  add_to_words: "add {dish}, {section}"
  add_label: Add it to the menu
  add_words: add {name} to the menu for {amount}
  price_tag: price
  which_price: Which one, and what does it cost now? For example “Soup 6.50”.
  price_words: "price change:"
  what_price: What is the new price of {names}?
  costs_words: "{name} is now"

  sold_out: "Sold out: {names}, {back}."
  back: "Available again: {names}."
  back_today: back at {time}
  back_on: back {day}
  back_on_at: back {day} at {time}
  back_when_told: until you tell me that it is back
  tomorrow: tomorrow
  on_date: on {date}
  nothing_sold_out: Nothing is marked as sold out.
  not_sold_out: "That isn't marked as sold out: {names}."
  sold_out_only_from_now: I can mark something as sold out from now on, as in “no soup until Friday”. For a dish that is served on certain days, say “the soup is only available on weekdays”.

  value: "{name}, {tag}: {old} → {new}"
  whole_list: I'll take that as the whole list of allergens in {name}. If there are others, tell me all of them.
  still_suggests: "{name} still has {food} among its ingredients, so I won't call it safe for an allergy to {allergen}."
  contradiction: "{name} is marked as {tag} but contains {allergen}. If that is wrong, tell me next: “{name} is not {tag}”."
  list_unknown: I have no list for {name} to take that from. Tell me the whole of it, as in “{name} contains gluten and eggs”.
  traces: may contain {food}
  allergen_tag: allergens
  tag_is_words: "{tag} is {value}"
  described_words: description is {value}
  before_words: "{rest} before {time}"
  new_word: new
  contains_words: contains {foods}
  lacks_words: no longer contains {foods}

  new_item: "New: {name}"
  in_categories: "• listed under: {names}"
  detail: "• {tag}: {value}"
  served: "• served: {when}"
  served_now: "{name} is served: {when}"
  special: special
  no_change_for: I've changed nothing for “{words}”.
  left_out: I didn't understand “{words}”, so I've left it out.
  price_unknown: It has no price yet. You can tell me later, as in “{name} is 9.50”.
  allergens_unknown: Until you tell me its allergens, as in “{name} contains gluten and milk”, I won't call it safe for any allergy.
  no_section: Which section is it in? Tap one, or say yes to leave it in none.
  already_there: "{name} is on the menu already."
  what_to_add: What is it called, and what does it cost? For example “Calzone, 11.50”.
  how_to_add: I couldn't pick out the name. Say it like this, please. “Add a pizza called Calzone for 11.50”.
  removed: "Off the menu for good: {names}."
  only_today_label: Only for today
  only_today_words: we are out of {names} today
  listed: "{name} is listed under: {names}"
  renamed: "{old} → {new}. I'll still understand the old name."

  week: "Opening hours:\n{hours}"
  yearly_date: "{day} {month}"
  yearly: "{days}, every year"
  closed_when: When are you closed? For example “today”, “on 1 January” or “on Mondays”.
  open_when: From when until when? For example “12-9”.
  week_only_from_now: I can change the week's hours only from now on, so tell me when they begin. For some weeks only, say “closed on Tuesdays in February”.
  open_until: Until when?
  until_word: until
  what_detail: What should it be?
  detail_words: "{asked} to"
  what_hours: What are the new hours? For example “Tue-Sun 12-10”, or “Sundays 12-9” for one day.
  hours_words: our hours are
  one_set_of_hours: I keep one set of hours, so guests will be told this of the whole place.
  give_both_times: I have no hours for that day to start from. Give me both times, as in “open 12-9 on Monday”.
  give_the_week: I don't know your usual hours yet. Tell me those first, as in “we're open Tue-Sun 12-10”.
  in_the_past: That date has passed, so I've changed nothing.
  no_such_date: There is no {date}, so I've changed nothing.
  every_label: Every {day}
  every_words: "{rest} every {day}"

  changed_detail: "{detail}: {old} → {new}"
  not_a_detail: I can't read “{words}” as one {detail}, so I've changed nothing.
  the_phone: Phone number
  the_address: Address
  the_name: Name
  the_time_zone: Time zone
  the_currency: Currency
  the_greeting: Greeting

  stale_price: "⚠️ My fixed answer to “{question}” quotes the old price: “{answer}”"
  stale_allergens: "⚠️ My fixed answer to “{question}” may give the old allergens: “{answer}”"
  stale_removed: "⚠️ My fixed answer to “{question}” still speaks of it: “{answer}”"
  stale_detail: "⚠️ My fixed answer to “{question}” still has the old one: “{answer}”"
  mend_label: "Update: {question}"

hear:
  polite_request:
    - (change|set|update) (the|your|our) (greeting|welcome message) to <rest>
    - (how (do|can) i|(can|could) (i|we)) (add|remove|delete|change|update|rename) <rest>
    - (can|could|would|will) you [please] (add|remove|delete|change|set|mark|make|take|put|update|raise|lower|rename|increase|reduce|drop|note) <rest>
  not_a_statement:
    - (phone|tel|address) (me|us|them|him|her|the|a|my|our|of|for|number please|please|and) *
    - phone number
    - were (you|we|they) *
    - (what|which|who|when|whenever|if|unless|where|how (much|many|long|is|are|about|does|come)|why|is|are|do|does|did|have you|show|list|tell (me|us)|find|forget|consider|sort|recommend|suggest|book) <rest>
    - (i|we) (want|would like|will have|need) (a|an|some|something) <rest>
  preamble:
    - i (think|reckon|have decided) [that]
    - (tell|inform) [(the|our|all)] (guests|customers|people|everyone) [that]
    - let [(the|our|all)] (guests|customers|people|everyone) know [that]
    - ((can|could|would|will) you [please]|please|i (want|would like|need) to|let us|just|also|and|oh|btw|fyi|by the way|just so you know|heads up|note [that]|remember [that]|good news|bad news|sadly|unfortunately|i am afraid|price change|price changes|new prices|quick update|update|actually|sorry|nope|ok|okay|so|right|oh yeah|careful|important|warning|well|hey|listen|how (do|can) i|(can|could) (i|we)|we (need|have|want) to|i have to)
  for_good:
    - (from (now|today) on|from today|as of (now|today)|starting (now|today)|going forward|for good|permanently)
  open_ended:
    - (until further notice|indefinitely|for the time being|for a while|until i (say|tell you) [(so|otherwise)])
  rest_of_today:
    - ([for] the rest of (the (day|evening|night)|today)|for the (day|night|evening)|todays|tonights|for now|right now|at the moment)
  it: ["(it|they|that|this|that one|this one)"]
  of_it: ["(it|its|they) <rest>"]
  just_one: ["the <name>"]
  everything: ["(everything|all prices|all our prices|all the prices|prices|our prices)"]
  all_but: ["<all> (except [for]|apart from|but not|other than|excluding) <spared>"]
  postscript: ["(sorry [(guys|all|everyone)]|guys|mate|ok|lol|i am afraid|unfortunately)"]
  all_such: ["(all|both|every|each) <name>"]
  # Left out without a word.
  aside:
    - "[(thanks|thank you|thx|cheers|ta|please|pls|sorry|ok|okay|hi|hello|hey|morning|good morning|yes|no|oh|so|right|btw|fyi|too|as well|bad news|good news|heads up|quick one|new prices|price changes|two things|a few things)] [(mate|bot|guys|again)]"
  moves_by: ["<item> (up|down) *"]
  to_an_amount: [to]
  not_the_old: ["<rest> (not|instead of) <old>"]
  for_a_number: ["for"]
  adds_to_it:
    - "[(yes|ok|okay|oh)] (and [also]|also|plus|same (for|with|goes for)) <more> [(too|as well|also)]"
    - <more> (too|as well)
  corrects_it:
    - "[(no|nope|oops|wait|sorry|yes|ok)] [(no|wait|sorry|but|actually)] [(i (meant|mean|said)|make (it|that)|(it|that) (is|should be)|should be|change (it|that) to|not that [one]|only|just)] <new> [(instead|actually|sorry|not <old>)]"
  nothing: ["(none|nothing)"]
  one_unit: ["(a|one) (pound|quid|euro|dollar|buck)"]
  nothing_to_pay: ["(free|free of charge|on the house)"]
  percentage: ["<number> (%|percent|per cent)"]
  after_a_time: ["<rest> after <time>"]
  before_a_time_of_day: ["<rest> before <time>"]
  served_until: ["<rest> (until|till|til) <time>"]
  hours_of_the_day: ["(from|between) <range>", "* (am|pm) *"]

  costs:
    - "[(change|set|update|put|make|raise|lower|drop|reduce|increase|bump|cut)] [the] [new] (price|cost) (of|for|on) <item> ([has] (gone|went|goes|changed|changes) [(up|down)] to|(is|are|will be|should be) [now]|[(up|down)] to|at) [(just|only)] <amount> [(now|each|instead)]"
    - "[(change|set|update|put|make|raise|lower|drop|reduce|increase|bump|cut)] <item> [(price|prices)] [(up|down)] from <old> to <amount>"
    - "<item> [(price|prices)] [(has|have|is|are)] (gone|went|goes|go|going|changed|changes|increased|dropped|risen|rose|reduced) [(up|down)] [from <old>] to <amount> [now]"
    - (change|set|update|put|raise|lower|drop|reduce|increase|bump|cut|price) <item> [(price|prices)] [(up|down|back)] (to|at) <amount>
    - "<item> [(price|prices)] [now] (is|are|costs|cost|(will|(is|are) going to) (be|cost)|should (be|cost)|sells for|goes for|go for) [now] [(on (special|offer|sale)|a special|the special|reduced|up|down) [(at|for|to)]] [(priced at|just|only)] <amount> [(now|each|instead)] [(instead of|not|was|rather than) <old>]"
    - <item> now <amount>
    - "[we] [(are|will)] [now] (charge|charging|sell) <amount> for <item> [now]"
    - <item> (is|are) not <old> (it is|its|they are|but) <amount>
    - "[we] [(now|will)] (sell|are selling|do|are doing) <item> (for|at) <amount> [now]"
    - "<item> (was|were|used to be) <old> [(and|but)] [(it|they)] [(is|are)] now [(it|they) (is|are)] <amount>"
  wants_a_new_price:
    - (change|update|fix|correct|edit|set|raise|lower) [(a|the|some|our|my)] (price|prices) [(of|for|on) <item>]
    - (change|update|fix|correct|edit|raise|lower) <item> (price|prices)
    - "[the] price (of|for|on) <item> (is wrong|has changed|changed|has gone (up|down)|went (up|down))"
    - <item> (price|prices) (is wrong|are wrong|has changed|have changed|changed)
    - <item> [(has|have)] (gone|went) (up|down)
  is_half_price: ["<item> [(is|are)] [now] half (price|off)"]
  costs_now:
    - <item> [price] (is now|are now|now costs|now cost|costs now|[has] (gone|went) up to) <amount>
    - (change|set|update) the price of <item> to <amount>
  rises:
    - "[the (price|prices) of] <item> [(price|prices)] [(has|have|is|are)] [(both|all)] [(gone|went|goes|go|going)] (up|increased|increases|rises|rise) [by] <amount>"
    - (raise|increase|put|bump) [up] [the (price|prices) of] <item> [(price|prices)] (by|up [by]) <amount>
    - (add|put|stick) <amount> (to|on|onto) [the (price|prices) of] <item>
    - <item> (is|are|costs|cost) [now] <amount> (more|dearer|more expensive)
  falls:
    - "[the (price|prices) of] <item> [(price|prices)] [(has|have|is|are)] [(both|all)] [(gone|went|goes|go|going)] (down|reduced|drops|drop) [by] <amount>"
    - (lower|reduce|cut|drop|discount) [the (price|prices) of] <item> [(price|prices)] by <amount>
    - <item> (is|are|costs|cost) [now] <amount> (less|cheaper|off)
    - "[(take|knock)] <amount> off [on] <item>"

  is_sold_out:
    - "[(we|i|the kitchen)] [(are|am|is|have|has|were)] [(just|now|all|completely|totally|already|currently)] [(run|ran|sold)] out [of] <item> [(now|again|already)]"
    - ((we have|we have got|there is|there are) no [more]|no more) <item> [(left|available|now)]
    - no <item> (left|available)
    - we (do not|will not) have [any] [more] <item> [(left|available)]
    - "[we] (can not|will not|are not) (serve|serving|make|making|do|doing|offer|offering) [any] <item>"
    - (hide|pause|suspend) <item>
    - "<item> [(is|are|has|have|will be)] [(now|all|just|currently|temporarily)] (sold out|soldout|out of stock|run out|ran out|unavailable|not available|off|out|finished|gone) [(now|again|already)]"
    - (mark|set) <item> [(as|to)] (sold out|out of stock|unavailable|not available)
    - (86|eighty six) <item>
    - "[we] [have] [just] (sold|served|used) (the|our) last [of] <item>"
  is_off_for_a_while:
    - no <item>
    - (take|pull|remove) <item> (off|from) [the menu]
    - <item> [(is|are)] (off|not on) the menu
  sold_out_and_back:
    - "[we] [(are|have)] [(run|ran|sold)] (out of|no [more]) <item> [(it|they) (is|are|will be)] back"
    - <item> (is|are) (sold out|off|out|out of stock|unavailable) [(it|they) (is|are|will be)] back
  is_surely_sold_out:
    - we (are|have) [(just|now|all)] [(run|sold)] out of <item>
    - <item> (is|are) (sold out|out of stock)
  all_is_back:
    - (everything|everythings|all|all of it|it is all) [is] (back [(on|in)] [(the menu|stock)]|available again|in stock) [(again|now)]
    - nothing is sold out [(anymore|any more|now)]
  asks_sold_out:
    - (what|which (dishes|items|things)) (is|are) [(marked as|marked|still)] (sold out|out of stock|off|unavailable) [(today|tonight|now|right now|at the moment)]
    - (what are we out of|is anything sold out|anything sold out|[(show|list) [me]] [the] sold out (list|dishes|items)) [(today|tonight|now)]
  is_back:
    - <item> [(is|are|will be|comes|come)] [now] (back [(on|in)] [(the menu|stock)] [(again|now)]|available again|in stock [again]|on again|(no longer|not) sold out [(anymore|any more)])
    - <item> (is|are) (now available|available now)
    - we (have|have got|got|are serving) [(more|some)] <item> (again|back [in] [stock]|in stock [again])
    - we (have|have got|got) more <item> [(now|in)]
    - we are (not|no longer) out of <item> [(anymore|any more|after all)]
    - (unhide|unpause) <item>
    - (put|bring) <item> back [on] [the menu]
    - (mark|set) <item> [(as|to)] (available|back|in stock) [again]

  removes:
    - (remove|delete|drop|scrap|bin|axe|ditch|discontinue|we are (dropping|removing|scrapping)|get rid of|stop (serving|selling|offering)) <item> [(from|off) (the|our|my) (menu|list|card)]
    - (take|pull) <item> (off|from|out of) [(the|our|my) (menu|list|card)]
    - take off <item>
    - we (no longer|do not|will not|have stopped|stopped|are no longer) (serve|sell|do|offer|make|serving|selling|doing|offering|making) <item> [(anymore|any more|any longer)]
    - we (no longer have|[have] (removed|dropped|discontinued)) <item> [from the menu]
    - <item> (is|are|has been|have been) (discontinued|removed [from the menu]|no longer (available|served|sold|on the menu)|[taken] off the menu|not on the menu (anymore|any more))
  is_surely_removed: ["(remove|delete|take) <item> (from|off) (the|our|my) menu"]
  is_listed_as:
    - <item> (is|are) [(now|also)] (a|an) <category> [(now|too)]
    - (list|put|file) <item> (under|as) <category> [too]
  moves:
    - move <item> [from <old>] (to|into|under) <category> [(section|menu|list)]
  renames:
    - (rename|change the name of) <item> (to|as) <name>
    - <item> (is|are) (now called|called|renamed [to]) <name> [now]
    - <item> should be (called|spelled|spelt) <name>
  is_served:
    - <item> (is|are) [(only|now|just)] (available|served|on the menu|on) [only]
    - we [only] (serve|do|offer|make) <item> [only]
    - <item> [(is|are)] [(served|available)] only
  is: ["<item> [(is|are|will be)]"]
  back_word: [back]
  adds_a_special:
    - "[(add|we have|we have got|we are (doing|running|serving)|there is|put on)] [(a|an|the|our)] [(new|daily|weekly|weekend|lunch|chefs)] special [of the (day|week)] [(is|will be|of|called)] [<rest>]"
    - (add|put|we have|we are serving) <rest> ([on] as (a|the|our) special|(to|on) [(the|our)] (special|specials))
    - <rest> is (a|the|our) [new] special [<more>]
  of_the_day: ["(of the day|daily)"]
  adds:
    - (add|put|introduce|we [have] added|we are adding|we [have] started (doing|serving|selling)|we now (serve|sell|have|do|offer)|we are now (serving|selling|doing|offering)) [(a|an|another|one more)] [new] <rest>
    - "[(we have|we have got|there is|here is)] [(a|an|our)] new <rest>"
  adds_by_name: ["add <name>"]
  adds_several: ["add <rest>"]
  about_the_menu: ["(menu|dish|item)"]
  to_the_menu: ["((to|on|onto|in) (the|our|my) menu|[on] as (a|the|our) special)"]
  not_a_dish: ["(table|booking|reservation|staff|skill|answer|question|phrasing|tag|phone|address|hours|lesson|people|guests|password|wifi|website|email|policy|rule|manager|opening|oven|fridge|machine|chef|cook|supplier|till)"]
  links_a_detail: ["(with [(a|an)]|in|from)"]
  links_a_place: [(in|from)]
  a_thing: ["[(a|an|the)] [new] (dish|item|menu item|product|thing|one)"]
  with_category:
    - <category> (called|named) <name>
    - <name> (to|as|under|in|into|on) [(a|an|the|our)] [new] <category> [(menu|list|section)]
  called: ["[it is] (called|named) <name>"]
  is_a: ["[(it is|which is|category|in|under|to|as)] [(a|an|the)] <category>"]
  filler: ["(only|just|please|and|each|it is|it|a special|special)"]
  starts_a_detail:
    - "[(it|which|and|and it)] (contains|containing|may contain|made with|allergens|ingredients)"
    - (it|which) (is|has)

  tag_of_item:
    - "[(set|change|update)] <tag> (of|for|in|on) <item> (is|are|to|should be) [now] <value>"
  todays_is:
    - todays <item> is <value>
  of_the_day_is:
    - <item> of the day is <value>
    - <item> is <value>
  put_in:
    - (add|we (put|added|now put)) <foods> (to|in|on) [the (allergens|ingredients) (of|for)] <item> [(allergens|ingredients)]
    - there (is|are) [now] <foods> in <item> [now]
  take_out:
    - (remove|take|drop|we (took|removed)) <foods> (from|out of|off) [the (allergens|ingredients) (of|for)] <item> [(allergens|ingredients)]
    - there (is|are) no [(longer|more)] <foods> in <item> [(now|anymore|any more)]
  marks: ["(mark|make|set|change|update) <rest>"]
  tag_is:
    - <tag> (is|are|to|should be) [now] <value>
    - <tag> <value>
  has_no_allergens:
    - "[now] ((has|have|contains|contain) no allergens|[is] allergen free|no allergens|is free of allergens) [now]"
  may_contain:
    - "[(it|which|and)] [now] ((may|might|can) [also] (contain|have) [traces of]|(has|contains) traces of) <foods>"
  lacks:
    - "[now] (no longer (contains|contain|has|have|comes with)|(does|do) not (contain|have)|(has|have|contains|contain) no [more]|is [now] (made without|free (of|from))) [any] <foods> [(in it|now|anymore|any more)]"
  contains:
    - "[(it|which|and|and it)] [(now|also)] (contains|contain|containing|has|have|includes|with|comes with|[is] [now] made with) [(now|also|got)] <foods> [(in it|in|in the <part>)] [(now|too|as well)]"
  is_so:
    - "[(it|which|and|and it)] [now] [(is|are|as|has|have|contains)] [(now|also)] [(in|in the)] <qualities> [(now|too|as well|anymore|any more)]"
  graded: ["(very|quite|really|pretty|fully|totally|completely|a bit|slightly|100 %|suitable for|ok for|fine for) <quality>"]
  no_food: ["(is|are|has|have|was|we|now|sold|closed|open|off|out|up|down)"]
  denied: ["[(is|are)] (not|no longer|non) <quality>"]
  free_of: ["<food> free"]

  about_opening: ["(open|opens|opening|closed|close|closes|closing|shut|shuts|shutting|hours|times|reopen|holiday|holidays|vacation)"]
  closed_word: ["(closed|shut)"]
  every_year: ["(every year|each year|yearly|annually|always)"]
  wants_new_hours:
    - (change|update|edit|fix|set|correct) [(our|the|my)] [opening] (hours|times)
    - "[(our|the|my)] [opening] (hours|times) (have changed|changed|are wrong|are changing)"
    - "[we have] new [opening] (hours|times)"
  # The phrases below hear what follows this.
  of_the_place:
    - "(we|were|i|it|[(the|our)] (restaurant|place|kitchen|shop|cafe|bar)) [(are|r|am|is|will|are going to|is going to|have to|need to)] [be] <rest>"
  part_of_the_place: ["(kitchen|bar)"]
  late: ["(late|later)"]
  at_night: ["(late|later|tonight|night|nights|stay|staying|stays|eve)"]
  also_open: ["also (open|opening)"]
  another_sitting: ["(also|too|as well|for (breakfast|brunch|lunch|dinner))"]
  only: ["(only|just)"]
  is_closed:
    - "[(we|i) [(are|am|will be|will)]] [(staying|stay)] [(now|also)] (closed|shut|shutting|closing|close|not open|not be open|not opening|no longer (open|opening)|[(going|away)] on (holiday|holidays|vacation)) [all day] [(and|on|for|in the|at)] [(too|now)] [(for|because|due to|as) <reason>]"
    - (mark|set) [(us|it)] [as] closed
    - (close|shut) (us|the (restaurant|place|shop|cafe))
  closed_and_back:
    - <closed> [(and|but)] [we] [(are|will be|will)] (back [open]|reopen|reopening|open again|opening again) <day>
  is_open_as_usual:
    - "[we [(are|will be|will)]] [(now|also)] ((open|opening) [(as usual|as normal|normally|after all|again)]|not closed) [(after all|now|too|as well)]"
  closes_at:
    - "[we [(are|will be|will)]] [(now|only)] ((close|closes|closing|shut|shuts|shutting) [(early|late|earlier|later)] [(at|by|time [is] [now])]|closed (from|after)|([(stay|staying|stays)] open [(late|later)]|late (opening|night)) (until|till|til|to)) <time> [(now|instead)] [(instead of|not) <old>]"
  opens_at:
    - "[we [(are|will be|will)]] [(now|only)] ((open|opens|opening) [(early|late|earlier|later)] [(at|from|time [is] [now])]|(closed|not open|not opening) (until|till|til)) <time> [(now|instead)] [(instead of|not) <old>]"
  opens: ["(open|opens|opening)"]
  by_hours:
    - "[we [(are|will be|will)]] (close|closes|closing|shut|shutting|open|opens|opening) <hours> (early|earlier|late|later)"
  from_a_month: ["* (from|starting) (january|february|march|april|may|june|july|august|september|october|november|december) *"]
  is_open_late: ["[we [(are|will be|will)]] [(stay|staying)] open late"]
  is_open:
    - "[we [(are|will be|will)]] [(now|only|also)] (open|opens|opening) [(now|too|as well)] <hours> [(too|as well)]"
    - "[(our|the)] [opening] hours [(are|will be)] [now] <hours>"
  hours_are:
    - "[(change|set|update)] [(our|the|my)] [new] [opening] (hours|times) [(are|to|will be)] [now] <hours>"

  wants_a_new_detail:
    - (change|update|set) (our|the|your) (greeting|welcome message|address|phone number|time zone|currency)
  phone_is:
    - "[(change|set|update)] [(our|the|my)] [new] ((phone|telephone|contact) [number]|number) (is|to|has changed to) [now] <value>"
    - we [have] (got|have) a new (phone [number]|number) [it is] <value>
    - (new (phone [number]|number)|(phone|tel) [number]|call us on) <value>
  address_is:
    - "[(change|set|update)] [(our|the|my)] [new] address (is|to|has changed to) [now] <value>"
    - ([new] address|we [have] moved to|we are now [located] at) <value>
  name_is:
    - ((change|set|update) (our|the|my) [(restaurant|business|bot)] name to|(our|the (restaurant|business)) [new] name is [now]|(we are|the (restaurant|place) is) [now] called|rename (us|the (restaurant|place|bot)) to) <value>
  time_zone_is:
    - "[(change|set|update)] [(our|the|my)] (time zone|timezone) (is|to) [now] <value>"
  currency_is:
    - "[(change|set|update)] [(our|the|my)] currency (is|to) [now] <value>"
    - ([our] prices are [now] in|we charge in) <value>
  greeting_is:
    - ((change|set|update) (the|your|our) (greeting|welcome message) to|greet (guests|people|customers) with) <value>

data:
  joints: [and, but, also, plus, so, because, cos]
  usual_tags: {allergens: allergens, description: text, calories: number, vegan: boolean,
               vegetarian: boolean, spicy: boolean, halal: boolean, kosher: boolean,
               organic: boolean, homemade: boolean}
  beside_a_name: [n, dish, one]
  hours_in: {half an hour: 0.5, an hour: 1, one hour: 1, 1 hour: 1, two hours: 2, 2 hours: 2}
  between_days: [and, the]
  of_a_price: [price, prices, fee, charge, cost]
  before_a_name: [the, our, my, a, an, all, of, any, every, each, some, both]
  before_a_time: ["on", in, of, as, starting, beginning, for, from, this, just, only, every, each, at, the, during, over, all, and]
  before_a_price: [for, at, price, priced, costs, costing, cost, is, it, its, only, just]
  around_a_price:
    [we, i, have, has, the, of, for, to, at, be, will, going, it, is, are, just, only, up, down,
     new, each, both, all, needs, need, a, per, glass, portion, slice, bottle,
     "on", should]
  telling_of_a_price:
    [price, prices, priced, cost, costs, now, make, made, set, put, change, changed, update,
     updated, raise, raised, lower, lowered, reduced, increased, dropped, charge, charging]
  since_words: [from, of, starting, beginning]
  until_words: [until, till, til]
  weekly_words: [every, each, weekends, weekdays, daily]
  once_words: [this, next, coming, until, till, til]
  money_words:
    [£, €, $, ¥, pound, pounds, quid, euro, euros, dollar, dollars, bucks, gbp, eur, usd, each]
  cents: [p, pence, c, cent, cents]
  # Everyday names that take an allergen off a list. A food such as "walnuts" does not.
  names_of_allergens: {dairy: milk, soy: soya, sulfites: sulphites, tree nuts: nuts}
  # A yes/no tag, and the allergens that contradict it.
  ruled_out:
    vegan: [milk, eggs, fish, crustaceans, molluscs]
    vegetarian: [fish, crustaceans, molluscs]
  about_allergens: [allergen, allergy, allergic, coeliac, celiac]
