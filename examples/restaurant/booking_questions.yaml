# Asking for the next thing missing. The first operator that fits is used.
operators:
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
      if not changed(_), asked(time), Times != []: inform "I can offer {Times:or}."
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
      if all(Text, wished(Text), Wishes), Wishes != [], not asked(requests):
        inform "I have noted this for the staff: “{Wishes}”."
      if wished(_): ask(requests, "Any other requests?", [choice("No other requests", requests(""))])
      stop if wished(_)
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
      stop unless changed(Key), member(Key, [party_size, date, time, summary]), not changed(refused)
      stop unless piece(party_size, For), piece(date, On), piece(time, At)
      if table_is_known: inform "There is room{For}{On}{At}."
      if not table_is_known: inform "So far: a table{For}{On}{At}."
      if changed(summary): inform "Nothing is booked or changed until we finish."

  - key: ask_guest
    goal: ask(Key, Words, Choices)
    preconditions: patience(Seconds), readers(Key, Readers)
    recipe: |
      retract asked(_)
      assert asked(Key)
      elicit Key Words expects Readers buttons Choices within Seconds

relations:
  - key: booking_questions
    clauses: |
      piece(party_size, " for {Size:people}") if known(party_size, Size)
      piece(date, " on {Day:day}") if known(date, Day)
      piece(time, " at {Time}") if known(time, Time)
      piece(_, "")

      first_day(Day) if from(Day)
      first_day(Day) if clock(Day, _)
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
