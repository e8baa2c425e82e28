# What starts a booking plan, and the words that the plans listen for.
# A plan's patterns only make it worth a look: its preconditions decide.
plans:
  - key: book_table
    goal: book_table
    button: Book a table
    command: book
    inputs:
      - I would like to book a table
      - Can I make a reservation?
      - Do you have a table free?
      - Do you take bookings?
      - Can you fit us in for dinner?
      - We would like to come and eat with you
    patterns:
      - (book|booking|bookings|booked|reserve|reservation|reservations|resevation|table|tables|tabel|seat|seats|fit|squeeze|accommodate|room|space|spaces|spot|slot|slots|availability|available|party|group)
      - (anything|something|you) (free|available|full)
      - (come|dine|eat) (in|over|by|for|at|on|with|there|tonight|tomorrow|this|next)
    expects: [table_details, intent]
    preconditions: |
      setting(bookings, true), wants(new), not about_an_old_booking, not input(intent(policy))

  - key: book_by_details
    goal: book_table
    patterns:
      - (today|tonight|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun|pm|th|st|nd|rd|people|us|lunch|dinner|evening)
    unless: (what|which|where|who|how much|open|opening|close|closed|closing|menu)
    expects: [table_details, intent]
    preconditions: |
      setting(bookings, true), input(by_pattern), not input(intent(new)), enough_to_book
      not about_an_old_booking, not input(intent(policy))

  - key: change_booking
    goal: with_booking(change)
    inputs:
      - I need to change my booking
      - Can we move our reservation to another time?
    patterns:
      - (change|move|amend|modify|alter|update|reschedule|rearrange|switch|push|shift|forward|add|increase|reduce|instead|actually|extra|fewer|dropped|plus|edit|earlier|later)
      - (make (it|that)|(is|are) now|(one|two|three|1|2|3) (more|less)|not coming|can we do|(we|there) will be)
      - (coming too|coming as well|also coming|joining|day after|day before|week after|following (day|week)|can not (make it|come))
    expects: [table_details, intent, booking_word]
    preconditions: wants(change), not input(intent(policy)), not is_late, means_a_change

  - key: cancel_booking
    goal: with_booking(cancel)
    inputs:
      - Please cancel my booking
      - We can no longer come
    patterns:
      - (cancel|cancelling|canceling|cancle|cancellation|cancelled|canceled|call off|scrap|delete|remove|drop|can not|not be|not going|no longer|not need|not coming|unable)
    expects: [table_details, intent]
    preconditions: |
      wants(cancel), not input(intent(policy)), not input(party_change(_))
      not (input(intent(change)), gives_a_detail), means_a_booking

  - key: running_late
    goal: report_delay
    inputs:
      - We are running late
      - We will arrive a bit after our booking time
    patterns:
      - (late|delayed|behind|traffic|held up)
    expects: [delay, intent]
    roles: guest
    preconditions: wants(late), not input(intent(policy)), not input(intent(late_food))

  - key: my_bookings
    goal: show_own_bookings
    inputs:
      - Is my table confirmed?
      - When is my booking?
    patterns:
      - (booking|bookings|reservation|reservations|table|booked|confirmed|book)
      - (my|our) request
    expects: [intent]
    roles: guest
    preconditions: |
      wants(status), not input(intent(cancel)), not input(intent(change)), not is_late

  - key: booking_limits
    goal: tell_limits
    patterns:
      - "[what time is] [the] (last|latest) (seating|sitting|booking|table|reservation|time (i|we) can book)"
      - how late can (i|we) (book|reserve) [a table]
    preconditions: input(by_pattern), setting(bookings, true), setting(booking_last_seating, _)

  - key: largest_party
    goal: tell_largest_party
    patterns:
      - how many [(people|guests)] can (you|i|we) (seat|take|fit|book|book for)
      - "[what is] [(the|your)] (largest|biggest|maximum|max) (party|group|table) [size]"
    roles: guest
    preconditions: input(by_pattern), input(whole), setting(bookings, true)

  - key: list_bookings
    goal: list_bookings
    button: Bookings
    command: bookings
    patterns:
      - "[(show|list|see|view|check|any|what|which|how many)] [me] [(the|all|our|my)] [(todays|tonights|tomorrows|upcoming)] (bookings|reservations|covers) [(do we have|have we got|are there)]"
      - who (is|has) (booked|coming) [in]
      - (are we (full|busy|fully booked)|how (busy|full) are we)
    expects: [days]
    roles: [owner, staff]
    preconditions: staff_list_is_meant

  - key: answer_request
    goal: answer_waiting_request
    patterns:
      - (confirm|accept|approve|decline|reject|refuse|yes|no|ok) [(it|that|this)] [(booking|request|table)]
    expects: [staff_word]
    roles: [owner, staff]
    preconditions: input(staff_word(answer(_))), means_a_request

  - key: tell_stranded_guests
    goal: cancel_stranded
    patterns:
      - "[yes] [cancel (them|those) and] (tell|notify|inform|let) (them|the guests|those guests) [know]"
      - (yes|ok|sure|go ahead|do it)
    roles: [owner, staff]
    preconditions: input(whole), last_source(setting_changed), stranded(_)

  - key: mark_full
    goal: mark_full
    patterns:
      - "[(not|no longer)] (full|fully booked|booked up|booked out|booked solid|at capacity) [(any more|anymore|after all)]"
      - (no more|stop taking|do not take [any] [more]|no|block|close|take|taking|reopen|open) (bookings|reservations|tables) [(again|left)]
      - (mark|set|block off|block out)
    expects: [days, staff_word]
    roles: [owner, staff]
    preconditions: input(staff_word(room(_))), input(whole), not asks_if_full

  - key: set_up_bookings
    goal: set_up_bookings
    patterns:
      - "[(turn|switch|stop|start|auto|automatically)] [(on|off|taking)] [(confirm|confirming|accept)] [all] [table] (bookings|reservations) [(on|off|automatically|yourself|myself|by hand|manually)]"
      - (seats|seat|covers|capacity|largest party|biggest party)
    expects: [staff_word, number]
    roles: owner
    preconditions: input(whole), new_setting(_, _, _)

relations:
  - key: booking_intents
    clauses: |
      word(intent, "(book|reserve|booking|reservation|resevation)", new)
      word(intent, "(you|they|does *) [still] (take|taking|accept|do) [table] (bookings|reservations)", new)
      word(intent, "((make|need|want|like) reservations|reservations for)", new)
      word(intent, "add (a|another) [phone] (booking|reservation|table)", new)
      word(intent, "(can|could|may) (i|we) [please] (have|get) a (table|booking|reservation)", new)
      word(intent, "(table|tabel|tables|seats|spot|slot|slots|room|space|spaces|availability)
        [(free|available|left|open)] (for|at|on|tonight|today|tomorrow|this|next|in|please|around)",
        new)
      word(intent, "(a|any|another|free|got|have) [(free|spare|nice|quiet|small|big|window|outside)]
        (table|tabel|tables|availability|slots)", new)
      word(intent, "(table|tables|anything|something) (free|available)", new)
      word(intent, "are you (full|fully booked|booked up)", new)
      word(intent, "(fit|squeeze|get) * in", visit)
      word(intent, "(seat|accommodate|fit|party of|group of|room|space|table|you free)", visit)
      word(intent, "(come|coming|dine|eat|lunch|dinner|[still] available)", visit)

      word(intent, "(my|our|the|that) [(existing|current|dinner|lunch|table|monday|tuesday|wednesday
        |thursday|friday|saturday|sunday)] (booking|bookings|reservation|reservations)", old)
      word(intent, "(my|our) table", old)
      word(intent, "(i|we) [(already|just)] (have|had|made|have got|have made|got) a
        (booking|reservation|table)", old)
      word(intent, "(i|we) [(have|are|am|had)] [(already|just)] (booked|reserved) [a table]", old)
      word(intent, "(do|have) (i|we) [still] (have|got) (a|any) (booking|bookings|reservation
        |reservations|table booked)", status)
      word(intent, "(confirmed|did (i|we) book|gone through|go through|any news|status|still (ok|okay|on|booked))", status)

      word(intent, "(change|move|amend|modify|alter|update|reschedule|rearrange|switch|push|shift
        |edit|add|increase|reduce) [(a|the)] [(booking|reservation)]", change)
      word(intent, "(instead|actually|make (it|that)|can we do|bring * forward|(is|are) now
        |earlier|later)", change)
      word(intent, "(cancel|cancelling|canceling|cancle|call off|scrap|delete|remove)
        [(a|the)] [(booking|reservation|table)]", cancel)
      word(intent, "(can not|can no longer|will not|not going to|unable to) [be able to]
        (make it|come|be coming|be there|attend|make)", cancel)
      word(intent, "[(has|have)] (cancelled|canceled)", cancel)
      word(intent, "(no longer|not) (need|coming|be needing)", cancel)
      word(intent, "(running|be|are|am|arriving|arrive) [(a|about|around|only|just|maybe)]
        [(bit|little|few minutes|tad)] (late|delayed|behind|held up)", late)
      word(intent, "(minutes|minute|mins|min|hour|sorry) (late|behind)", late)
      word(intent, "(stuck in traffic|is (late|delayed)|(running|(we|i) will be) * (late|behind))", late)
      word(intent, "(order|food|meal|delivery|takeaway) is [(very|so|really)] (late|delayed)", late_food)

      word(intent, "(policy|policies|fee|fees|deposit|penalty|charge|terms|what if|what happens
        |(last|latest) (booking|table|reservation)|latest time|how long|how far|how late|do not (want|need) to (book|reserve|cancel)|do not cancel)",
        policy)
      word(intent, "((need|have|necessary) to (book|reserve) (ahead|in advance)|do (i|we) (need|have)
        (to (book|reserve)|a (booking|reservation))|(booking|bookings|reservation|reservations)
        (required|needed|necessary|essential))", policy)
      word(intent, "(have|got|there) [any] tables (outside|outdoors|inside|on the)", policy)
      word(intent, "(book|reserve) [(me|us)] (a|an) (taxi|cab|flight|hotel|room|train|ticket|uber
        |car|appointment|holiday)", policy)
      word(intent, "(hotel|meeting|conference) room", policy)
      word(intent, "(a|good|favourite|favorite|this|that|recipe|cook) book", policy)

  - key: booking_answers
    clauses: |
      word(booking_word, "(cancel|stop|quit|abort|never mind|nevermind|nvm|leave it|start over
        |start again|forget [about] (it|that)|i [have] changed my mind)
        [(it|that|this|[(my|the|this|our)] (booking|reservation|table|request))]", give_up)
      word(booking_word, "(i|we) (do not|no longer) (want|need) (to book|it|a table|the table)
        [(any more|anymore|after all)]", give_up)
      word(booking_word, "stop (by|in|off|over)", visit)
      word(booking_word, "(later|a bit later|too early)", shift(90))
      word(booking_word, "(earlier|a bit earlier|too late)", shift(-90))
      word(booking_word, "(any time|anytime|any day|whenever|do not mind|which times|what times
        |what (is|do you have) (free|available)|what have you got|when (is|are you) (free|available))",
        options)
      word(booking_word, "[what is] [the] (latest|as late as possible|last (sitting|seating|slot))
        [(time|slot)] [(you|we|i) (can do|have|have got)]", latest)
      word(booking_word, "(what (have you got|do you have|have i (said|told you)) so far
        |(what|which) (time|day|date) did (i|we) (say|book|pick|choose) [for]|read (it|that) back
        |where were we|recap|summary|is (it|that|my table) (booked|confirmed) [(yet|now)])", summary)
      word(booking_word, "(earliest|first available|as (soon|early) as possible|asap)", soonest)
      word(booking_word, "(change|different|another|other|wrong|fix) [(the|my|our)] time", edit(time))
      word(booking_word, "(change|different|another|other|wrong|fix) [(the|my|our)] (day|date)",
        edit(date))
      word(booking_word, "(change|different|wrong|fix) [(the|my|our)] (name)", edit(name))
      word(booking_word, "(change|different|wrong|fix) [(the|my|our)] (phone [number]|number)",
        edit(phone))
      word(booking_word, "(change|wrong) [(the|my|our)] (party size|number of (people|guests)|size)",
        edit(party_size))
      word(booking_word, "time is wrong", edit(time))
      word(booking_word, "(day|date) is wrong", edit(date))
      word(booking_word, "name is wrong", edit(name))
      word(booking_word, "(phone|number) is wrong", edit(phone))
      word(booking_word, "change [(the|my|our|a)] (request|requests|note)", edit(requests))
      word(booking_word, "add [(the|my|our|a|another)] (request|requests|note)", add_request)
      word(booking_word, "(remove|delete|drop|scrap|clear) (the|my|our|that) (note|notes|requests|request)",
        drop_requests)

      word(agreement, "(book it|send it|send|book|confirm|go|go ahead|that is [all] (right|correct)
        |all (good|correct)|looks (good|right|fine))", yes)
      word(consent, "(yes|yeah|sure|of course|(tell|let) (them|the kitchen)|pass it on)", yes)
      word(consent, "(do not [(tell them|pass it on|share it)]|rather not|keep it private)", no)
      word(refusal, "(skip|rather not [say]|prefer not [to] [say]|no (phone|number)|none|nothing|n a|do not need (it|my [phone] number)
        |do not (have|want to give) [you] (one|it|a phone|a number|my number))", no)
      word(cancelling, "cancel [(it|that|[(my|the)] (booking|reservation|table))]", yes)
      word(cancelling, "(keep (it|[(my|the)] (booking|reservation|table))|do not cancel [it]
        |never mind|nevermind|stop|leave it|forget it)", no)

      word(staff_word, "(confirm|accept|approve|yes|ok)", answer(confirmed))
      word(staff_word, "(decline|reject|refuse|no)", answer(declined))
      word(staff_word, "(full|fully booked|booked (up|out|solid)|at capacity|block (off|out))",
        room(full))
      word(staff_word, "(no more|stop taking|do not take [any] [more]|no|block|close)
        (bookings|reservations|tables)", room(full))
      word(staff_word, "(not|no longer) (full|fully booked)", room(free))
      word(staff_word, "(take|taking|reopen|open) (bookings|reservations)", room(free))
      word(staff_word, "(are we|is (it|monday|tuesday|wednesday|thursday|friday|saturday|sunday))",
        question)
      word(staff_word, "(turn|switch) (off [table] bookings|[table] bookings off)", set(off))
      word(staff_word, "(turn|switch) (on [table] bookings|[table] bookings on)", set(on))
      word(staff_word, "((auto|automatically) (confirm|accept)|(confirm|accept) [all] bookings
        (automatically|yourself))", set(automatic))
      word(staff_word, "(confirm bookings (myself|by hand|manually)|stop confirming bookings)",
        set(by_hand))
      word(staff_word, "(seats|seat|covers|capacity)", set(seats))
      word(staff_word, "(largest|biggest) party", set(largest))

  - key: booking_meanings
    clauses: |
      # Without a pattern, the message is like one of the plan's inputs, or a button was tapped.
      wants(Intent) if input(intent(Intent))
      wants(new) if not input(by_pattern)
      wants(_) if not input(by_pattern), upcoming_booking(_)
      wants(new) if input(intent(visit)), input(whole), gives_a_detail
      wants(new) if input(intent(visit)), input(party_size(_)), gives_a_moment
      wants(change) if input(party_change(_))
      wants(change) if input(date_change(_)), input(whole)
      wants(change) if input(whole), input(party_size(_)), not gives_a_moment, not input(intent(new))
      wants(status) if input(intent(old)), asks_about_it
      asks_about_it if input(whole)
      asks_about_it if input(intent(query))
      word(intent, "(when|what is|who is|what name|what time|what day|check|show|see|view|remind|make sure|details|look up)", query)

      gives_a_moment if input(date(_))
      gives_a_moment if input(time(_))
      gives_a_detail if gives_a_moment
      gives_a_detail if input(party_size(_))
      gives_a_detail if input(party_change(_))
      gives_a_detail if input(time_change(_))
      gives_a_detail if input(date_change(_))
      enough_to_book if wants(new)
      enough_to_book if input(whole), input(party_size(_)), gives_a_moment
      is_late if input(intent(late))
      is_staff if not role(guest)

      about_an_old_booking if member(Intent, [old, status, cancel, late]), input(intent(Intent))
      about_an_old_booking if input(intent(change)), means_a_change

      means_a_booking if input(intent(old))
      means_a_booking if input(message(Text)), names_the_thing(Text)
      means_a_booking if is_staff, input(message(Text)), named_booking(Text, _)
      means_a_booking if role(guest), short_or_similar, upcoming_booking(_)
      names_the_thing(Text) if mentions(Text, "(booking|reservation)")
      names_the_thing(Text) if mentions(Text, "cancel [(a|the)] table")
      short_or_similar if input(whole)
      short_or_similar if not input(by_pattern)
      short_or_similar if input(message(Text)), mentions(Text, "(make it|come|coming|be there)")

      means_a_change if input(intent(old))
      means_a_change if input(message(Text)),
        mentions(Text, "(change|move|amend|modify|reschedule|edit) * (booking|reservation)")
      means_a_change if is_staff, input(message(Text)), named_booking(Text, _), gives_a_detail
      means_a_change if role(guest), input(wish(_)), input(whole), upcoming_booking(_)
      means_a_change if role(guest), gives_a_detail, short_or_similar, upcoming_booking(_)
      means_a_change if role(guest), member(Word, [edit(_), add_request]), input(booking_word(Word)),
        upcoming_booking(_)

      staff_list_is_meant if input(whole)
      staff_list_is_meant if not input(by_pattern), setting(bookings, true)
      means_a_request if input(whole), member(Source, [new_request, chase_request]),
        last_source(Source)
      means_a_request if input(message(Text)), mentions(Text, "(confirm|accept|approve|decline|reject)"),
        points_at_a_request(Text)
      points_at_a_request(Text) if named_booking(Text, Booking), booking(Booking, status, requested)
      points_at_a_request(_) if input(whole), waiting(_)
      asks_if_full if input(staff_word(question))
