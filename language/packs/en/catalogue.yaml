say:
  menu_label: Menu
  browse_label: Browse
  hours_label: Opening hours
  order_label: Order online
  menu_command: Browse what we have
  hours_command: When we are open
  in_menu: on the menu
  in_catalogue: in what I have listed
  sections: "Here is what we have. Tap a section, or just ask.\n{sections}"
  section: "• {name} ({count})"
  sections_reason: I grouped everything that can be had by its category, and counted each.

  # A query in words: "vegan pizzas without nuts under £10".
  item: item
  option: option
  dish: dish
  not_adjective: non-{word}
  not_state: not {word}
  with: with {value}
  without: without {value}
  called: for “{value}”
  other_than: other than {value}
  is: "{tag}: {value}"
  is_not: "{tag}: not {value}"
  below: under {value}
  at_most: at {value} or less
  above: over {value}
  at_least: at {value} or more
  between: from {low} to {high}
  costing: at {value}
  amount_is: "{value}"
  amount_below: under {value}
  amount_at_most: at most {value}
  amount_above: over {value}
  amount_at_least: at least {value}
  amount_between: "{low} to {high}"
  on_day: for {day}
  cheapest: cheapest {things}
  dearest: most expensive {things}
  lowest: "{things} with the lowest {tag}"
  highest: "{things} with the highest {tag}"

  found: "I found {count} {things}:"
  found_yes: "Yes, I found {count} {things}:"
  found_all: "Yes, all of them. I found {count} {things}:"
  found_some: "I can't say that of all of them. I found {count} {things}:"
  counted: I count {count} {things}.
  none: Sorry, I found no {things}.
  none_recorded: I have no {things} recorded.
  lowest_first: "{things}, lowest {tag} first"
  highest_first: "{things}, highest {tag} first"
  none_else: I have no other {things}.
  nearest: "The nearest that I have:"
  nearest_things: "The nearest that I have are {things}:"
  extreme: The {things} is {name}, at {value}.
  extreme_by: "The {things} is {name} ({tag}: {value})."
  extremes: "The {things}:"
  average: The average {tag} of the {things} is {value}.
  total: "That comes to {value}."
  difference: The difference is {value}.
  total_of: "For {things} that comes to {value}."
  times: "{count} × {name}"
  values: "For {things} I have this under “{tag}”: {values}."
  missing: Sorry, I can't find “{words}” {where}.
  missing_reason: I looked for “{words}” among the names, categories and details of all that I have, and it isn't there.
  unread: I have nothing recorded about “{words}”, so I can't answer that without guessing.
  unread_reason: I couldn't match “{words}” to anything that I was told, and an answer that ignored it could mislead you.
  unanswered: I couldn't answer “{words}”.
  ignored: I didn't take “{words}” into account.
  too_many: That is all that I can answer at once. Please ask the rest again.
  not_marked_free: "{name} is not marked as without {value}."
  which: Which one do you mean?
  which_reason: More than one fits what you said.
  no_list: I haven't listed anything yet. Which one do you mean?
  no_such_position: There were only {count} in that list.

  price: "{name} is {value}."
  value: "{name} – {tag}: {value}."
  value_unknown: I have nothing recorded under “{tag}” for {name}.
  detail: "{tag}: {value}"
  timed_price: "{value} ({when})"
  usual_price: The usual price is {value}.
  timed_prices: "At certain times it is {prices}."
  "yes": Yes.
  "no": No.
  is_marked: "{name} is {value}."
  is_not_marked: "{name} is not {value}."
  has: "{name} has {value}."
  has_not: "{name} has no {value}."
  lists: "{name} contains {value}."
  may_contain: "{name} may contain {value}."
  suggests: "{name} is made with {words}, so I can't say that it is without {value}."
  name_suggests: Going by its name, {name} may contain {value}.
  made_with: "{name} is made with {words}."
  lists_not: "{name} has no {value} listed."
  contents_unknown: I don't know whether {name} contains {value}, so I can't say that it is without.
  sold_out: "{name} is sold out until {when}."
  only_when: "{name} is only available {when}."
  only_on: "{name} is only available on {when}."
  not_now: "{name} is not available at the moment."
  cheaper: "{name} is cheaper:"
  dearer: "{name} is more expensive:"
  lower: "{name} has the lower {tag}:"
  higher: "{name} has the higher {tag}:"
  more_so: "{name} is {word}:"
  same: "They have the same {tag}:"

  no_orders: I can't take orders in this chat, so nothing has been ordered.
  order_link: "You can order here: {link}"
  order_phone: To order, please call {phone} or talk to a person.
  order_person: To order, please talk to a person.
  order_reason: That read like an order, and I can only answer questions.

  week: "Our opening hours:\n{week}"
  exceptions: "Exceptions:\n{days}"
  no_exceptions: I have no special hours recorded for holidays, so please check with us for the day.
  no_own_hours: I have no separate hours for the kitchen or the bar, which may close earlier.
  open_now: We're open now, until {time}.
  closed_now: We're closed now.
  open_then: We're open at {time} on {day}.
  closed_then: We're closed at {time} on {day}.
  open_day: On {day} we're open {hours}.
  that_day: That day we're open {hours}.
  closed_day: We're closed on {day}.
  opens_next: We open again on {day} at {time}.
  opens_today: We open today at {time}.
  hours_reason: I read the opening hours that I was given, in {zone} time, where it is now {time} on {day}.
  special_reason: That date has hours of its own, which replace the usual ones.

hear:
  opens_question:
    - (what|which|how|where|when|is|are|r you|do|does|can|could|have you|any|anything|who)
  yes_no_question:
    - (is|are|r you|do|does|have|has|can|could|got|any|anything|you (have|got|do)|will|would)
  checks_one:
    - (is|are|does|do|has|have) (the|your)
  asks_for_a_thing:
    - "[do] you [guys] [(also|still)] (have|serve|sell|do|offer|make|stock|got|carry) [(any|a|an|some|the)] <thing>"
    - (have you got|got|is there|are there|(have|got|do|sell) any|how much (is|are|for)|price of|what is the price of|can i (get|have)|[i am] looking for|what about|how about|tell me about) [(any|a|an|some|the)] <thing>
    - how much (does|do) [(a|an|the)] <thing> cost
  holidays:
    - "[(bank|public|national)] (holiday|holidays)"
    - (christmas|xmas|new year|new years|easter|thanksgiving|festive) [(period|season|weekend)]
  which_days: [(what|which) (days|nights|evenings|mornings)]
  next_opening: [(next open|open next|open again|reopen|re open|back open)]
  opening:
    - (open|reopen|opens|opened|opening|opening (hours|times|time)|hours|business hours|trading hours|times|timings)
    - (start (serving|service)|too early to come)
  closing:
    - (close|closes|closing|closing (time|times)|shut|shuts|closed|how late|till when|until when|until what time|till what time)
    - ((stop|finish) serving|last orders|too late to (come|eat|pop in|drop in)|still serving)
  opening_filler:
    - (what time|time|day|days|week|until|till|til|late|early|yet|already|restaurant|shop|store|place|it|this|that|next|and|or|but|long|normal|usual|regular|during|over|about|what about|how about|soon|they|then|not|rn|atm|business|lunch|dinner)
    - (between|past|after|before|midnight|night|nights|evening|evenings|morning|mornings|afternoon|afternoons|all day|weekday|weekdays|latest|earliest|normally|around|ish|typically|usually|mate|folks)
  asks_for_the_menu:
    - (prices|your prices|what are (your|the) prices|browse|what (do|have|can) you (have|got|serve|sell|offer|stock|cook) [(here|today|there)]|what is (there|available|on offer))
  this_moment:
    - (now|still|yet|currently|at the moment|already|rn|atm)
    - (are you|you|is it|you are) [guys] (open|closed|shut)
  part_of_the_house: [(kitchen|bar|last orders|stop serving|finish serving)]
  night: [(night|tonight|midnight)]
  not_hours: [(how are|how long have|when did|who|are you close|is it close|close (to|by)|open to|shut up|you shut (it|your))]
  asks_what_to_avoid:
    - (what|which) * (can not (i|we|he|she|they)|(can|should|must) (i|we|he|she|they) not) (eat|have)
    - (what|which) * (should|must|do) (i|we|he|she|they) [(need to|have to)] avoid
    - (what|which) * (should|must|to) * (avoid|steer clear of|stay away from)
    - anything * (should|must|to) (avoid|steer clear of|stay away from|not eat|not have)
    - (what|which) * (not safe|unsafe)
  which_of_them: ["which [one] (is|has|costs)"]
  is_fine: ["[(is|are)] (fine|ok|okay|no problem)"]
  asks_when: [(when|what (day|days|time|times)|which (day|days)) (can|is|are|do|does)]
  asks_of_every:
    - (is|are|do|does) [(they|these|those)] (all|every|everything|each)
    - are (the|your) <things> all <quality>
  likes: ["[(i|we)] [really] (love|adore) <thing>"]
  wh_word: [(what|which|how|where|when|who)]
  habit:
    - (i|we) (do not|never) (eat|drink|do)
    - (i|we|were) [(am|are|have|try to|am trying to)] (avoid|avoiding|off|(cut|cutting) out|(gave|given|giving) up|(steer|steering) clear|(stay|staying) away)
  asks_whether_there_is:
    - (you [(guys|still|also)] (have|serve|sell|do|offer|stock|got|carry)|is there|are there|available|any|anything)
