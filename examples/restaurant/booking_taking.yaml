# Taking a booking: the loop, and noting what was said in each turn of it.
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

  - key: tell_largest_party
    goal: tell_largest_party
    preconditions: setting(booking_largest_party, Most)
    purpose: tell you the rule that I book by
    recipe: inform "I can book a table for up to {Most:people}. For more, please ask the staff."

  - key: give_up_booking
    goal: fill_in_booking
    preconditions: input(booking_word(give_up)), asked(_), not gives_a_detail
    purpose: stop, as you asked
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
      if said(booking_word(drop_requests)): drop_requests
      if adds_a_request, known(requests, Old), Old != "": keep_request(Old)
      for each said(booking_word(edit(Key))): do forget(Key)
      if said(booking_word(edit(_))): assert changed(plan)
      if said(party_size(Size)): note(party_size, Size)
      if said(party_change(More)), not said(party_size(_)), known(party_size, Old),
        plus(Old, More, Size): note(party_size, Size)
      if said(date(Day)): note(date, Day)
      if said(date_change(Days)), known(date, Old), days_later(Old, Days, Day): note(date, Day)
      if said(time(Time)): note(time, Time)
      if said(time_change(Minutes)), known(time, Old), minutes_later(Old, Minutes, Time): note(time, Time)
      if said(guessed_name(Name)), not known(name, _): note(name, Name)
      if said(name(Name)): note(name, Name)
      if said(phone(Phone)): note(phone, Phone)
      if asked(phone), says_no, not said(phone(_)), not changed(_): note(phone, "")
      for each said(wish(Text)), not wished(Text): note_wish(Text)
      if said(requests(Text)), with_wishes(Text, All): note(requests, All)
      if asked(share_allergy), says_yes: assert sharing(yes)
      if asked(share_allergy), says_no, not changed(_): assert sharing(no)
      if asked(confirm), says_no, not changed(_): assert unhappy
      if said(booking_word(add_request)): do forget(requests)
      note_leanings
      retract said(_)

  - key: note_leanings
    goal: note_leanings
    recipe: |
      if said(near(Time)): look_near(Time)
      if said(from_date(Day)): look_from(Day)
      if said(booking_word(soonest)): look_near("06:00")
      if said(booking_word(latest)): look_near("23:59")
      if said(booking_word(summary)): assert changed(summary)
      if said(booking_word(shift(Minutes))), not said(time(_)), not said(time_change(_)),
        not said(date_change(_)), shift_from(Time), minutes_later(Time, Minutes, Near): look_again_near(Near)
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
      if Key = phone, known(phone, _), Value != "", asked(_): inform "OK, the number is {Value}."
      if of_the_table(Key): do remember(Key, Value)
      if not of_the_table(Key): do remember(Key, Value, sensitive)

  - {key: drop_requests, goal: drop_requests, recipe: [retract wished(_), 'note(requests, "")']}
  - {key: keep_request, goal: keep_request(Text), recipe: [retract wished(_), note_wish(Text)]}

  - key: note_wish
    goal: note_wish(Text)
    recipe: |
      assert wished(Text)
      assert changed(plan)
      do forget(requests)

  - {key: look_near, goal: look_near(Time), recipe: [retract near(_), assert near(Time)]}
  - {key: look_from, goal: look_from(Day), recipe: [retract from(_), assert from(Day)]}
  - {key: look_again_near, goal: look_again_near(Time), recipe: [look_near(Time), do forget(time)]}

relations:
  - key: booking_rules
    clauses: |
      says_yes if member(Yes, [yes, agreement(yes), consent(yes)]), input(Yes), not says_no
      says_no if member(No, [no, refusal(no), consent(no)]), input(No)

      adds_a_request if member(Adding, [booking_word(add_request), wish(_)]), said(Adding)
      with_wishes(Text, Text) if not wished(_)
      with_wishes("", "{Wishes}") if all(Each, wished(Each), Wishes)
      with_wishes(Text, "{Wishes}; {Text}") if all(Each, wished(Each), Wishes)

      of_the_table(Key) if member(Key, [party_size, date, time])
      table_is_known if known(party_size, _), known(date, _), known(time, _)
      field(party_size, "Number of people")
      field(date, "Day")
      field(time, "Time")
      field(name, "Name")
      field(phone, "Phone")
      field(requests, "Requests")
      shift_from(Time) if known(time, Time)
      shift_from(Time) if near(Time)
      shift_from("19:00")
