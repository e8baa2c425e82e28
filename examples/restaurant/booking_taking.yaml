# Taking a booking: note what was said, refuse what cannot be, ask for the next thing missing.
operators:
  - key: too_many_bookings
    goal: book_table
    preconditions: |
      role(guest), setting(booking_most_each, Most)
      all(Booking, candidate(Booking), Held), length(Held, Count), Count >= Most
    recipe: |
      inform "You already have {Count} bookings, which is the most that I can hold for one guest."
      do offer("My bookings", show_own_bookings)
      do offer("Talk to a person", says("/person"))

  - key: book_table
    goal: book_table
    purpose: book you a table
    recipe: fill_in_booking

  - key: tell_limits
    goal: tell_limits
    preconditions: setting(booking_last_seating, Last)
    purpose: tell you the rule that I book by
    recipe: inform "Our last seating is at {Last}."

  - key: give_up_booking
    goal: fill_in_booking
    preconditions: input(booking_word(give_up)), asked(_), not gives_a_detail
    recipe: |
      if changing(_): inform "OK, I have left the booking as it was."
      if changing(Booking): do offer("Cancel the booking", act(cancel, Booking))
      if not changing(_): inform "OK, cancelled. Nothing has been booked."
      forget_details

  - key: guest_has_gone
    goal: fill_in_booking
    preconditions: input(timeout), nudged
    recipe: |
      inform "I haven't heard back, so I have stopped there. Nothing has been booked or changed."
      forget_details

  - key: fill_in_booking
    goal: fill_in_booking
    recipe: |
      note_details
      check_party
      check_day
      check_time
      next_question
      retry-at fill_in_booking

  - key: forget_details
    goal: forget_details
    recipe: |
      for each member(Key, [party_size, date, time, name, phone, requests]): do forget(Key)

  - key: nudge_guest
    goal: note_details
    preconditions: input(timeout)
    recipe: |
      retract changed(_)
      assert nudged
      inform "Still there? We haven't finished yet."

  - key: note_details
    goal: note_details
    recipe: |
      retract nudged
      retract changed(_)
      retract unhappy
      for each input(Proposition): assert said(Proposition)
      for each said(booking_word(edit(Key))): do forget(Key)
      if said(booking_word(edit(_))): assert changed(plan)
      if said(party_size(Size)): note(party_size, Size)
      if said(party_change(More)), not said(party_size(_)), known(party_size, Old),
        plus(Old, More, Size): note(party_size, Size)
      if said(date(Day)): note(date, Day)
      if said(time(Time)): note(time, Time)
      if said(time_change(Minutes)), known(time, Old), minutes_later(Old, Minutes, Time): note(time, Time)
      if said(guessed_name(Name)), not known(name, _): note(name, Name)
      if said(name(Name)): note(name, Name)
      if said(phone(Phone)): note(phone, Phone)
      if asked(phone), says_no, not said(phone(_)), not changed(_): note(phone, "")
      if said(requests(Text)): note(requests, Text)
      if asked(share_allergy), says_yes: assert sharing(yes)
      if asked(share_allergy), says_no, not changed(_): assert sharing(no)
      if asked(confirm), says_no, not changed(_): assert unhappy
      note_wishes
      retract said(_)

  - key: note_wishes
    goal: note_wishes
    recipe: |
      if said(near(Time)): look_near(Time)
      if said(from_date(Day)): look_from(Day)
      if said(booking_word(soonest)): look_near("06:00")
      if said(booking_word(shift(Minutes))), not said(time(_)), not said(time_change(_)), shift_from(Time),
        minutes_later(Time, Minutes, Near): look_again_near(Near)
      if said(bad_date(Words)): refuse(date, "There is no such day as {Words}.")
      if said(mismatched_date(Day)), not said(date(_)):
        refuse(date, "That date is {Day:day}, so I am not sure which day you mean.")
      if said(mismatched_date(Day)): look_from(Day)

  - {key: note_nothing_new, goal: "note(Key, Value)", preconditions: "known(Key, Value)"}

  - key: note_detail
    goal: note(Key, Value)
    recipe: |
      assert changed(Key)
      if Key = name, known(name, _): inform "OK, the name is {Value}."
      if of_the_table(Key): do remember(Key, Value)
      if not of_the_table(Key): do remember(Key, Value, sensitive)

  - {key: look_near, goal: look_near(Time), recipe: [retract near(_), assert near(Time)]}
  - {key: look_from, goal: look_from(Day), recipe: [retract from(_), assert from(Day)]}
  - {key: look_again_near, goal: look_again_near(Time), recipe: [look_near(Time), do forget(time)]}

  - key: refuse_detail
    goal: refuse(Key, Words)
    recipe: |
      do forget(Key)
      assert changed(refused)
      inform Words

  - key: check_party
    goal: check_party
    recipe: |
      stop unless known(party_size, Size)
      if Size < 1: refuse(party_size, "A table needs at least one person.")
      stop unless largest(Most), Size > Most
      refuse(party_size, "Sorry, the largest party that I can book is {Most}.")
      stop unless role(guest)
      inform "For {Size}, please arrange it with the staff."
      if setting(phone, Phone): inform "You can call them on {Phone}."
      assert too_large
      offer_for_large_party(Size)

  - key: offer_a_person
    goal: offer_for_large_party(_)
    recipe: do offer("Talk to a person", says("/person"))

  - key: check_day
    goal: check_day
    recipe: |
      stop unless known(date, Day), size_so_far(Size), not as_it_was
      stop unless day_problem(Day, Size, Problem), day_excuse(Problem, Day, Words)
      refuse(date, Words)
      if Problem != too_far: look_from(Day)

  - key: check_time
    goal: check_time
    recipe: |
      stop unless known(date, Day), known(time, Time), size_so_far(Size), not as_it_was
      stop unless time_problem(Day, Time, Size, Problem), time_excuse(Problem, Day, Time, Words)
      refuse(time, Words)
      look_near(Time)

  - key: ask_what_to_change
    goal: next_question
    preconditions: needs_a_change
    purpose: get the details right
    recipe: |
      if changing(Booking), not unhappy: inform "The booking is for {Booking:table}."
      stop unless all(choice(Label, booking_word(edit(Key))), field(Key, Label), Fields)
      ask(change, "What would you like to change?", Fields)

  - key: ask_for_fewer
    goal: next_question
    preconditions: not known(party_size, _), too_large, largest(Most)
    purpose: find a table of the right size
    recipe: |
      retract too_large
      ask(party_size, "If you can be {Most} or fewer, how many will you be?", [])

  - key: ask_party_size
    goal: next_question
    preconditions: not known(party_size, _), largest(Most)
    purpose: find a table of the right size
    recipe: |
      recap
      stop unless all(choice(Size, party_size(Size)), (member(Size, [1, 2, 3, 4, 5, 6]),
        Size <= Most), Sizes)
      ask(party_size, "How many people is the table for?", Sizes)

  - key: ask_date
    goal: next_question
    preconditions: not known(date, _), known(party_size, Size), first_day(First)
    purpose: see which tables are free that day
    recipe: |
      recap
      stop unless free_days(First, Size, 4, Days),
        all(choice("{Day:short_day}", date(Day)), member(Day, Days), Choices)
      ask(date, "Which day would you like?", Choices)

  - key: ask_time
    goal: next_question
    preconditions: not known(time, _), known(party_size, Size), known(date, Day)
    purpose: see whether a table is free then
    recipe: |
      recap
      stop unless times_to_offer(Day, Size, Times),
        all(choice(Time, time(Time)), member(Time, Times), Choices)
      if changed(refused), Times != []: inform "The nearest that I have free: {Times:or}."
      if not changed(refused), asked(time), Times != []: inform "I can offer {Times:or}."
      ask(time, "What time would you like?", Choices)

  - key: ask_name
    goal: next_question
    preconditions: not known(name, _)
    purpose: let the staff know whose table it is
    recipe: |
      recap
      stop unless all(choice(Name, name(Name)), likely_name(Name), Names, 1)
      ask(name, "What name shall I put it under?", Names)

  - key: take_staff_booking
    goal: next_question
    preconditions: is_staff
    recipe: prune-replace fill_in_booking with save_booking

  - key: ask_phone
    goal: next_question
    preconditions: not known(phone, _)
    purpose: let the staff reach you if anything changes
    recipe: |
      recap
      if asked(phone), input(number(_)), not changed(_): inform "That isn't a whole phone number."
      stop unless all(choice(Phone, phone(Phone)), likely_phone(Phone), Known),
        append(Known, [choice("Skip", no)], Choices)
      ask(phone, "What is your phone number?", Choices)

  - key: ask_requests
    goal: next_question
    preconditions: not known(requests, _)
    purpose: let the staff prepare for you
    recipe: |
      recap
      if asked(requests), input(yes): inform "Go ahead and type them."
      ask(requests, "Any requests, such as a high chair or a quiet table?",
        [choice("No requests", requests(""))])

  - key: allergy_was_a_request
    goal: next_question
    preconditions: not sharing(_), changed(requests), stated_allergies(_, now)
    recipe: [assert sharing(yes), retry-at next_question]

  - key: ask_to_share_allergy
    goal: next_question
    preconditions: not sharing(_), stated_allergies(Allergies, _), not already_shared(Allergies)
    purpose: tell the kitchen only what you want it to know
    recipe: |
      recap
      ask(share_allergy, "You mentioned an allergy to {Allergies}. May I pass that on to the staff?",
        [choice("Yes", yes), choice("No", no)])

  - key: guest_agrees
    goal: next_question
    preconditions: asked(confirm), says_yes, not changed(_)
    recipe: prune-replace fill_in_booking with save_booking

  - key: ask_to_confirm
    goal: next_question
    preconditions: known(party_size, Size), known(date, Day), known(time, Time), known(name, Name)
    purpose: be sure that I have it right
    recipe: |
      inform "A table for {Size:people} on {Day:day} at {Time}.\nName: {Name}"
      for each member([Key, Label], [[phone, "Phone"], [requests, "Requests"],
        [allergies, "Allergies"]]), detail(Key, Value), Value != "": inform "\n{Label}: {Value}"
      stop unless last_question(Words)
      ask(confirm, Words, [choice("Yes", yes), choice("Change something", no),
        choice("Cancel", booking_word(give_up))])

  - key: recap
    goal: recap
    recipe: |
      stop unless changed(Key), of_the_table(Key), not changed(refused)
      stop unless piece(party_size, For), piece(date, On), piece(time, At)
      if table_is_known: inform "There is room{For}{On}{At}."
      if not table_is_known: inform "So far: a table{For}{On}{At}."

  - key: ask_guest
    goal: ask(Key, Words, Choices)
    preconditions: patience(Seconds), readers(Key, Readers)
    recipe: |
      retract asked(_)
      assert asked(Key)
      elicit Key Words expects Readers buttons Choices within Seconds

  - key: save_booking
    goal: save_booking
    preconditions: new_reference(New), first_status(Status)
    purpose: book the table
    recipe: |
      stop unless all(detail(Key, Value), detail(Key, Value), Details)
      do add_booking(New, Status, Details)
      for each outdated(Status, Old): do set_booking_status(Old, replaced)
      announce(New)

  - key: staff_booking_saved
    goal: announce(Booking)
    preconditions: is_staff
    recipe: |
      if not changing(_): inform "Booked: {Booking:name}, {Booking:table}.{Booking:notes}"
      if changing(Old): inform "Moved: {Booking:name}, from {Old:table} to {Booking:table}."
      if booking(Booking, taken_by, bot): inform "I have told the guest."
      do tell_guest(Booking, booking_moved(Booking))
      set_reminder(Booking)
      do offer("Change it", act(change, Booking))
      do offer("Cancel it", act(cancel, Booking))

  - key: booking_made
    goal: announce(Booking)
    preconditions: booking(Booking, status, confirmed)
    recipe: |
      inform "Your table is confirmed: {Booking:table}, under {Booking:name}. See you then!"
      if changing(Old): do notify(guest_changed(Old, Booking))
      if not changing(_): do notify(guest_booked(Booking))
      set_reminder(Booking)

  - key: booking_requested
    goal: announce(Booking)
    preconditions: booking(Booking, expires_at, Expiry)
    recipe: |
      inform "I have sent your request to the staff: {Booking:table}, under {Booking:name}."
      inform "It is only a request so far. I will write here as soon as they answer."
      if booking(Booking, replaces, Old): inform "Until then you keep your table for {Old:table}."
      if not changing(_): do notify(new_request(Booking, ""))
      if changing(Old): do notify(new_request(Booking, "\nIt is a change from {Old:table}."))
      do set_timer("expiry {Booking}", Expiry, request_expires(Booking))

  - key: set_reminder
    goal: set_reminder(Booking)
    recipe: |
      if reminder_time(Booking, When): do tell_guest(Booking, remind_guest(Booking), When)

relations:
  - key: booking_rules
    clauses: |
      says_yes if member(Yes, [yes, agreement(yes), consent(yes)]), input(Yes), not says_no
      says_no if member(No, [no, refusal(no), consent(no)]), input(No)

      of_the_table(Key) if member(Key, [party_size, date, time])
      table_is_known if known(party_size, _), known(date, _), known(time, _)
      field(party_size, "Number of people")
      field(date, "Day")
      field(time, "Time")
      field(name, "Name")
      field(phone, "Phone")
      field(requests, "Requests")
      piece(party_size, " for {Size:people}") if known(party_size, Size)
      piece(date, " on {Day:day}") if known(date, Day)
      piece(time, " at {Time}") if known(time, Time)
      piece(_, "")

      largest(Most) if role(guest), setting(booking_largest_party, Most)
      largest(Most) if is_staff, setting(booking_seats, Most)
      size_so_far(Size) if known(party_size, Size)
      size_so_far(1) if not known(party_size, _)
      first_day(Day) if from(Day)
      first_day(Day) if clock(Day, _)
      shift_from(Time) if known(time, Time)
      shift_from(Time) if near(Time)
      shift_from("19:00")
      times_to_offer(Day, Size, Times) if near(Time), changed(refused),
        free_times(Day, Size, Time, 4, Times)
      times_to_offer(Day, Size, Times) if near(Time), free_times(Day, Size, Time, 7, Times)
      times_to_offer(Day, Size, Times) if free_times(Day, Size, any, 8, Times)
      likely_name(Name) if role(guest), last_booking(Last), booking(Last, name, Name)
      likely_name(Name) if role(guest), speaker_name(Name)
      likely_phone(Phone) if last_booking(Last), booking(Last, phone, Phone)
      patience(39600) if nudged
      patience(1800)
      readers(requests, [guest_requests([table_details, strictly(booking_word)])])
      readers(phone, [table_details, strictly(booking_word), strictly(refusal), phone_answer])
      readers(confirm, [table_details, strictly(booking_word), strictly(agreement), yes_no])
      readers(share_allergy, [table_details, strictly(booking_word), strictly(consent), yes_no])
      readers(_, [table_details, strictly(booking_word)])

      needs_a_change if unhappy
      needs_a_change if changing(Booking), not (field(Key, _), differs(Booking, Key))
      differs(Booking, Key) if booking(Booking, Key, Value), not known(Key, Value)
      differs(Booking, Key) if not booking(Booking, Key, _), not known(Key, "")
      as_it_was if changing(Booking), not (of_the_table(Key), differs(Booking, Key))
      already_shared(Allergies) if changing(Booking), booking(Booking, allergies, Text),
        not (member(Allergy, Allergies), not mentions(Text, Allergy))

      detail(Key, Value) if field(Key, _), known(Key, Value)
      detail(allergies, Allergies) if sharing(yes), stated_allergies(Allergies, _)
      detail(allergies, Allergies) if not sharing(yes), changing(Old), booking(Old, allergies, Allergies)
      detail(replaces, Old) if standing(Old)
      standing(Old) if changing(Old), booking(Old, status, confirmed)
      standing(Older) if changing(Old), booking(Old, replaces, Older), booking(Older, status, confirmed)
      outdated(_, Old) if changing(Old), booking(Old, status, requested)
      outdated(confirmed, Old) if standing(Old)
      first_status(confirmed) if is_staff
      first_status(confirmed) if setting(booking_auto_confirm, true)
      first_status(requested)
      last_question("Shall I book it?") if setting(booking_auto_confirm, true)
      last_question("Shall I send this request to the staff?")

      day_excuse(past, Day, "{Day:day} has already passed.")
      day_excuse(closed, Day, "Sorry, we are closed on {Day:day}.")
      day_excuse(full, Day, "Sorry, we are full on {Day:day}.")
      day_excuse(too_late, Day, "Sorry, it is too late to book for {Day:short_day}.")
      day_excuse(too_far, _, "Sorry, I can only book up to {Days} days ahead.")
        if setting(booking_days_ahead, Days)
      time_excuse(past, _, Time, "{Time} has already passed.")
      time_excuse(closed, Day, Time, "Sorry, we are closed at {Time}. On {Day:day} we open {Hours}.")
        if hours_on(Day, Hours)
      time_excuse(closed, _, Time, "Sorry, we are closed at {Time}.")
      time_excuse(last_seating(Last), _, _, "Sorry, our last seating is at {Last}.")
      time_excuse(notice, _, _, "Sorry, I need {Minutes} minutes' notice.")
        if setting(booking_notice_minutes, Minutes)
      time_excuse(full, Day, Time, "Sorry, we are full at {Time} on {Day:day}.")
