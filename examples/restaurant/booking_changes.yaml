# What can happen to a booking afterwards, as its guest sees it.
operators:
  - key: booking_picked
    goal: with_booking(Action)
    preconditions: input(picked(Booking))
    recipe: act(Action, Booking)

  - key: no_booking_picked
    goal: with_booking(_)
    preconditions: member(Leaving, [timeout, booking_word(give_up)]), input(Leaving), said(_)
    recipe: inform "OK, I have changed nothing."

  - key: only_booking
    goal: with_booking(Action)
    preconditions: member(How, [any, dated, timed]), all(Each, meant(How, Each), [Booking], 2)
    recipe: act(Action, Booking)

  - key: no_booking
    goal: with_booking(_)
    preconditions: not candidate(_)
    recipe: cannot_find_booking

  - key: ask_which_booking
    goal: with_booking(Action)
    preconditions: |
      member(How, [dated, any, listed])
      all(choice("{Each:name}, {Each:table}", picked(Each)), meant(How, Each), Choices, 8)
      Choices != []
    purpose: be sure which booking you mean
    recipe: |
      # Keeps the opening message, whose details are noted once the booking is known.
      for each not said(_), input(Proposition): assert said(Proposition)
      assert said(opening)
      elicit which_booking "Which booking do you mean?" expects date, time, strictly(booking_word)
        buttons Choices within 1800
      retry-at with_booking(_)

  - key: cannot_find_booking
    goal: cannot_find_booking
    purpose: help only with bookings that I can see
    recipe: |
      if is_staff: inform "There are no bookings ahead."
      stop if is_staff
      inform "I can't find an upcoming booking from this chat."
      if setting(phone, Phone): inform "If you booked another way, please call {Phone}."
      if setting(bookings, true): do offer("Book a table", book_table)
      do offer("Talk to a person", says("/person"))

  - key: booking_is_over
    goal: act(_, Booking)
    preconditions: not candidate(Booking)
    recipe: inform "That booking has been changed or cancelled since, or its time has passed."

  - key: change_booking
    goal: act(change, Booking)
    purpose: change the booking
    recipe: |
      assert changing(Booking)
      do remember(phone, "", sensitive)
      do remember(requests, "", sensitive)
      for each field(Key, _), booking(Booking, Key, Value): note(Key, Value)
      fill_in_booking

  - key: cancel_booking
    goal: act(cancel, Booking)
    purpose: be sure before I give the table away
    recipe: |
      elicit confirm_cancel "Shall I cancel the booking for {Booking:table}, under {Booking:name}?"
        expects yes_no, strictly(cancelling)
        buttons [choice("Yes, cancel it", yes), choice("No, keep it", no)] within 1800
      settle_cancelling(Booking)

  - key: booking_kept
    goal: settle_cancelling(_)
    preconditions: member(Keep, [no, cancelling(no), timeout]), input(Keep)
    recipe: inform "OK, I have left the booking as it was."

  - key: booking_cancelled
    goal: settle_cancelling(Booking)
    recipe: |
      for each holds_with(Booking, Each): do set_booking_status(Each, cancelled)
      inform "I have cancelled the booking for {Booking:table}."
      if role(guest): inform "The staff have been told."
      if role(guest): do notify(guest_cancelled(Booking))
      stop unless is_staff, booking(Booking, taken_by, bot)
      inform "I have told the guest."
      do tell_guest(Booking, staff_cancelled(Booking, ""))

  - key: report_delay
    goal: report_delay
    preconditions: clock(Today, _), upcoming_booking(Booking), booking(Booking, date, Day), Day <= Today
    purpose: keep the staff informed
    recipe: |
      stop unless delay_words(How)
      do notify(guest_is_late(Booking, How))
      inform "Thanks for letting us know. I have told the staff that you will be {How}."

  - key: delay_on_another_day
    goal: report_delay
    preconditions: candidate(Booking), delay_words(How)
    recipe: |
      do notify(guest_is_late(Booking, How))
      inform "I have told the staff that you will be {How} for your booking: {Booking:table}."
      do offer("Change the booking", act(change, Booking))

  - {key: delay_without_booking, goal: report_delay, recipe: cannot_find_booking}

  - key: show_own_bookings
    goal: show_own_bookings
    preconditions: candidate(_)
    purpose: show what is in the book for you
    recipe: |
      for each upcoming_booking(Booking), booking(Booking, status, Status), standing_words(Status, Words):
        inform "\n{Booking:table}, under {Booking:name}: {Words}."
      do offer("Change a booking", with_booking(change))
      do offer("Cancel a booking", with_booking(cancel))

  - {key: no_own_bookings, goal: show_own_bookings, recipe: cannot_find_booking}

  - key: booking_confirmed
    goal: request_answered(Booking, confirmed)
    recipe: |
      inform "Good news: your table is confirmed. It is for {Booking:table}, under {Booking:name}."
      offer_changes(Booking)

  - key: booking_declined
    goal: request_answered(Booking, declined)
    recipe: |
      inform "Sorry, the staff can't take your request for {Booking:table}, so it was declined."
      what_is_left(Booking)

  - key: request_expired
    goal: request_expires(Booking)
    recipe: |
      stop unless booking(Booking, stored_status, requested)
      do set_booking_status(Booking, expired)
      inform "Sorry, nobody answered your request for {Booking:table} in time, so it has expired."
      what_is_left(Booking)
      do notify(request_lapsed(Booking))

  - key: old_booking_stands
    goal: what_is_left(Booking)
    preconditions: booking(Booking, replaces, Old), booking(Old, status, confirmed)
    recipe: inform "You still have your table for {Old:table}."

  - key: nothing_is_left
    goal: what_is_left(_)
    recipe: |
      inform "No table is held for you."
      if setting(phone, Phone): inform "You can call us on {Phone}."
      if setting(bookings, true): do offer("Try another time", book_table)

  - key: booking_moved
    goal: booking_moved(Booking)
    recipe: |
      inform "The staff have changed your booking. It is now confirmed for {Booking:table}."
      offer_changes(Booking)

  - key: staff_cancelled
    goal: staff_cancelled(Booking, Why)
    recipe: |
      inform "We are sorry: we have had to cancel your booking for {Booking:table}{Why}."
      what_is_left(Booking)

  - key: booking_reminder
    goal: remind_guest(Booking)
    recipe: |
      stop unless booking(Booking, status, confirmed), not outside_hours(Booking)
      inform "A reminder: you have a table for {Booking:table}. We look forward to seeing you!"
      offer_changes(Booking)

  - key: offer_changes
    goal: offer_changes(Booking)
    recipe: |
      do offer("Change the booking", act(change, Booking))
      do offer("Cancel the booking", act(cancel, Booking))

relations:
  - key: booking_choices
    clauses: |
      # While a change waits for an answer, it speaks for the booking that it would replace.
      candidate(Booking) if upcoming_booking(Booking), not being_replaced(Booking)
      holds_with(Booking, Booking) if live(Booking)
      holds_with(Booking, Old) if booking(Booking, replaces, Old), live(Old)
      live(Booking) if member(Status, [requested, confirmed]), booking(Booking, status, Status)

      # Staff must name a booking or pick it: the only one in the book may be someone else's.
      meant(any, Booking) if role(guest), candidate(Booking)
      meant(any, Booking) if is_staff, opening_message(Text), named_booking(Text, Booking),
        not being_replaced(Booking)
      meant(dated, Booking) if day_meant(Day), meant(any, Booking), booking(Booking, date, Day)
      meant(timed, Booking) if input(time(Time)), meant(any, Booking), booking(Booking, time, Time)
      meant(listed, Booking) if day_meant(Day), booking_on(Day, Booking), candidate(Booking)
      meant(listed, Booking) if candidate(Booking), not (day_meant(Day), booking(Booking, date, Day))
      opening_message(Text) if input(message(Text))
      opening_message(Text) if said(message(Text))
      day_meant(Day) if input(other_date(Day))
      day_meant(Day) if not input(other_date(_)), input(date(Day))

      delay_words("about {Minutes} minutes late") if input(minutes(Minutes))
      delay_words("late")
      standing_words(confirmed, "confirmed")
      standing_words(requested, "requested, and waiting for the staff's answer")
