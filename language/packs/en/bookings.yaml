# The booking operators hold their own wording. These are the words of what they call on.
say:
  one_person: 1 person
  people: "{count} people"
  today: today
  tomorrow: tomorrow
  table: "{people} on {day} at {time}"
  phone_line: "Phone: {value}"
  requests_line: "Requests: {value}"
  allergies_line: "Allergies: {value}"
  day_of_month: the {day}th
  setting_summary: Change how bookings are taken
  checklist_ask: Shall I take table bookings for you? If so, tell me how many guests you can seat at one time.
  checklist_yes: Yes, take bookings
  checklist_now: on, with {seats} seats
  checklist_saved: "✓ Bookings: on, for {seats} seats and parties of up to {most}. I will send you each request to confirm. You can tell me “we have 50 seats”, “our largest party is 12” or “confirm bookings automatically”."
  checklist_saved_off: "✓ Bookings: off"

hear:
  checklist_on:
    - "(yes|yeah|yep|sure|ok|okay|on|please do) [please] [take bookings]"
    - "[yes] (take|switch on|turn on|enable) [table] bookings [please]"
    - (switch|turn) (it|them|bookings) on
  checklist_off:
    - (off|no bookings|not take [table] (bookings|reservations)|walk ins only)
  # Words that say nothing beyond "this is about the booking".
  padding:
    - (book|booked|booking|reserve|reservation|reservations|table|tables|spot|slot|space|room|seat|seats|party|group|size|people|person|persons|guests|total|altogether|date|day|time|number|phone|mobile|tel|cell|telephone|contact|call me|reach me|ring me|name)
    - (anything|something|available|availability|free|around|round|ish|sharp|approximately|roughly|come|coming|arrive|arriving|fit|squeeze|move|switch|update|put|down|try|wrong|mistake|correct|correction|should|next|early|love|hoping|looking|thinking|planning|out|up|into|from|sounds|being|joining|bring|bringing|taking|yours|your place|restaurant|chance|wondering|wondered|able|hope|friend|all together|add|new|push)
  before_new_size:
    - make (it|that|us|this) [(a|for|just|about)]
    - (change|update|increase|reduce|up|bump|drop) [(it|that|this|us|(my|our|the) (booking|reservation|table|party|party size|numbers|number))] [(up|down)] to
    - (should be|will be|going to be|we are now|now) [(just|only)]
  before_correction:
    - (actually|sorry|i mean|i meant|oops|wait) [(just|only|it is)]
  before_vague_number:
    - (about|around|roughly|approximately)
  moves_the_time:
    - (instead|earlier|later)
  before_new_time:
    - (move|push|shift|put|bring|reschedule) * (to|till|until)
    - (time|come|arrive|be there) [(to|is|should be|will be)]
  between_rivals:
    - (not|or|to|no|sorry|i mean|i meant|actually|instead of|rather than|wait) [(just|only)]
  before_dropped:
    - (not|instead of|rather than|can not (do|make)|except) [(on|at|for)] [the]
  name_cue:
    - "[(my|the|our)] [(first|last|full)] (name|names|surname) [(is|of|will be|should be|to)] [(spelled|spelt|actually|just)]"
    - (under|in) [the] name [of]
    - (booked|book it|put it|it is|booking|reservation|table|please) under
    - (called|named)
  answer_name_cue:
    - (i am|it is|this is|that is|under|for|call me|put|just put|put it down as|use|that would be|it will be)
  # In a message that gives a table's details, a clause with one of these is a request.
  request_words:
    - (high chair|high chairs|highchair|highchairs|booster seat|wheelchair|pram|buggy|pushchair|window|outside|outdoors|terrace|booth|quiet|birthday|anniversary|cake|candles)
  a_note:
    - "[(can|could) you] [please] (add|make|put|leave) a (note|request) [to (my|our|the) (booking|reservation)] (that|saying|to say) <note>"
  adds:
    - "[(can|could) (i|we|you)] [(please|also)] add <wish> [to (my|our|the) (booking|reservation|table)]"
  no_requests:
    - no [(special|other)] (requests|requirements)
  asks_for_a_table:
    - (a table|table for|book|reserve)
  nothing_to_add:
    - "[(that|it|all)] (looks|sounds|is) (good|great|fine|right|perfect)"
    - (perfect|great|lovely|that is it|that will do|that is everything)
  a_wish:
    - "[(yes|yeah|and|also)] (can|could|may|might) (i|we) [(please|possibly|maybe|also)] (have|get|sit|be|request|reserve|ask for) <rest>"
    - "[(yes|yeah|and|also)] (can|could|would|will) you [(please|possibly|maybe|also)] (put|seat|sit|give|get|provide|arrange|make sure|reserve|prepare|bring|add|note|save|keep|set|do a|do something) <rest>"
    - "[(yes|yeah)] (is it possible to|would it be possible to|any chance) <rest>"
    - "[(yes|yeah)] (a|an|one|two|window|quiet|outside|inside|terrace|near|by) <rest>"
    - "(i|we|my|our|it|one) <rest> (is that|would that be|will that be|if that is) (ok|okay|possible|alright|all right|a problem)"
  not_a_wish:
    - "[the] (menu|hours|opening hours|opening times|address|prices|allergens|specials|wifi|parking|hello|hi|thanks|thank you)"
    - (i|we) (want|would like|need) to (know|see|ask|cancel) <rest>
    - cancel <rest>
    - "* (change|wrong|different) [(the|my|our)] (day|date|time|name|number|phone|party size) *"

data:
  titles: [mr, mrs, ms, miss, dr, prof, sir, st]
  also_names: [will, may, an, do, he, so]
  beside_a_size:
    [book, reserve, table, for, at, "on", in, just, only, now, actually, "no", sorry, please, maybe,
     be, were, expect, to, instead, and, then, have, will, are, not, say, said, meant, mean]
  not_in_a_range: [for, of, from, to]
  # A message made of these alone says that there are no requests.
  declining_words: ["no", nope, nah, none, nothing, not, skip, na, "n", all, fine, good, everything]
  beside_declining:
    [i, we, it, that, is, are, am, do, have, a, any, the, of, at, for, from, can, think, so, really,
     else, special, other, further, particular, in, request, requests, requirements, needs, need,
     needed, preferences, notes, allergies, thanks, thank, you, cheers, please, ok, okay, set, now,
     right, moment, this, time, today, me, us, comes, to, mind, will, be, should, just, table, ta]
  before_capital_name: [under]
  not_names:
    ["no", "yes", yeah, yep, nope, ok, okay, sure, thanks, thank, cheers, hello, hi, hey, sorry, not,
     phone, number, mobile, tel, table, booking, reservation, people, allergic, vegan, vegetarian,
     actually, make, change, instead, lol, hmm, um, wait, why, skip, none, nothing, cancel, fine,
     good, great, pls, plz, late, running, name, wrong, never, dunno, later, earlier, alarm]
  minutes_in: {half_hour: 30, quarter_hour: 15, hours: 60, minutes: 1, late: 1}
  # Rules as in dates.yaml.
  parts:
    length: >-
      (?P<half_hour>half (?:an )?hour )|(?P<quarter_hour>(?:a )?quarter of an hour )|(?:(?P<count>\d{1,3})|an) (?:(?P<hours>hours? |hrs? )|(?P<minutes>min(?:ute)?s? |m |(?=(?P<late>late ))))
  delays:
    delay: ['{length}']
  day_shifts:
    day_shift:
      - '(?:the |a |1 )?(?:(?P<week>week )|day )(?:after|later|(?P<earlier>before|earlier)) (?:that )?(?!tomorrow|next|yesterday|christmas|mon|tue|wed|thu|fri|sat|sun)'
      - '(?:the )?(?:following|(?P<earlier>previous)) (?:(?P<week>week )|day |night |evening )'
  shifts:
    shift:
      - '{length}(?:later |(?P<earlier>earlier |sooner ))'
      - '(?:back |later |(?P<earlier>forward |earlier ))(?:by )?{length}'
