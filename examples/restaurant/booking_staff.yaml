# The staff's side: requests to answer, notices, the book, and days that are full or closed.
operators:
  - key: new_request
    goal: new_request(Booking, Note)
    recipe: |
      stop unless booking(Booking, status, requested)
      inform "Booking request from {Booking:name}: {Booking:table}.{Booking:notes}{Note}"
      offer_answers(Booking, "")
      if chase_time(Booking, When): do set_timer("chase {Booking}", When, chase_request(Booking))

  - key: chase_request
    goal: chase_request(Booking)
    recipe: |
      stop unless booking(Booking, status, requested)
      inform "{Booking:name} is still waiting for an answer to a booking request: {Booking:table}."
      offer_answers(Booking, "")

  - key: offer_answers
    goal: offer_answers(Booking, Whose)
    recipe: |
      do offer("Confirm{Whose}", answer_request(Booking, confirmed))
      do offer("Decline{Whose}", answer_request(Booking, declined))

  - key: answer_named_request
    goal: answer_waiting_request
    preconditions: |
      input(staff_word(answer(Answer))), input(message(Text))
      all(Each, (named_booking(Text, Each), booking(Each, status, requested)), [Booking])
    recipe: answer_request(Booking, Answer)

  - key: answer_only_request
    goal: answer_waiting_request
    preconditions: input(staff_word(answer(Answer))), all(Each, waiting(Each), [Booking], 2)
    recipe: answer_request(Booking, Answer)

  - key: which_request
    goal: answer_waiting_request
    recipe: |
      if not waiting(_): inform "No request is waiting."
      stop unless waiting(_), all(Each, waiting(Each), Waiting, 8)
      inform "Which one do you mean?"
      for each member(Booking, Waiting): inform "\n• {Booking:name}, {Booking:table}"
      for each member(Booking, Waiting): offer_answers(Booking, " {Booking:name}")

  - key: staff_only
    goal: answer_request(_, _)
    preconditions: role(guest)
    recipe: inform "Only the staff can answer a request."

  - key: request_is_settled
    goal: answer_request(Booking, _)
    preconditions: booking(Booking, status, Status), Status != requested
    recipe: |
      inform "I have changed nothing: the request from {Booking:name} is already {Status}."

  - key: request_answered
    goal: answer_request(Booking, Answer)
    recipe: |
      do set_booking_status(Booking, Answer)
      inform "{Answer}: {Booking:name}, {Booking:table}. I have told the guest."
      do tell_guest(Booking, request_answered(Booking, Answer))
      stop unless Answer = confirmed
      if booking(Booking, replaces, Old), live(Old): do set_booking_status(Old, replaced)
      set_reminder(Booking)

  - key: guest_booked
    goal: guest_booked(Booking)
    recipe: |
      inform "New booking from {Booking:name}, confirmed: {Booking:table}.{Booking:notes}"

  - key: guest_changed
    goal: guest_changed(Old, New)
    recipe: inform "{New:name} changed their booking from {Old:table} to {New:table}.{New:notes}"

  - key: guest_cancelled
    goal: guest_cancelled(Booking)
    recipe: inform "{Booking:name} cancelled their booking for {Booking:table}."

  - key: guest_is_late
    goal: guest_is_late(Booking, How)
    recipe: inform "{Booking:name} will be {How}. Their booking is for {Booking:table}."

  - key: request_lapsed
    goal: request_lapsed(Booking)
    recipe: inform "The request from {Booking:name} for {Booking:table} expired. I told the guest."

  - key: list_bookings
    goal: list_bookings
    preconditions: is_staff, all(Each, listed(Each), Bookings, 31), Bookings != []
    recipe: |
      for each nth(Place, Bookings, Booking), Place <= 30: list_line(Booking)
      if nth(31, Bookings, _): inform "\n\nThere are more. Ask for a day: “/bookings Friday”."
      stop unless all(Each, (member(Each, Bookings), booking(Each, status, requested)), Waiting, 8)
      for each member(Booking, Waiting): offer_answers(Booking, " {Booking:name}")

  - key: no_bookings_to_list
    goal: list_bookings
    recipe: |
      if input(date(_)): inform "There are no bookings then."
      if not input(date(_)): inform "There are no bookings ahead."

  - key: list_line
    goal: list_line(Booking)
    preconditions: |
      booking(Booking, date, Day), booking(Booking, time, Time), booking(Booking, party_size, Size)
    recipe: |
      if not heading(Day): inform "\n\n{Day:day}"
      assert heading(Day)
      inform "\n• {Time} {Booking:name}, {Size:people}"
      for each remark(Booking, Remark): inform "· {Remark}"

  - key: mark_which_day
    goal: mark_full
    preconditions: not input(date(_)), not input(timeout), not marking(_), input(staff_word(room(How)))
    recipe: |
      assert marking(How)
      if How = full: inform "To take no bookings at all, say “turn bookings off”."
      elicit date "Which day do you mean?" expects days within 1800
      stop if input(timeout)
      retry-at mark_full

  - key: mark_free
    goal: mark_full
    preconditions: marks(free), all(Day, input(date(Day)), Days)
    recipe: take_bookings_again(Days)

  - key: mark_full
    goal: mark_full
    preconditions: all(Day, input(date(Day)), Days), full_period(Period, Words)
    recipe: |
      do set_full(Days, [Period])
      inform "OK, I will take no more bookings for {Days:days}{Words}. Those in the book stand."
      do offer("Undo", take_bookings_again(Days))

  - key: take_bookings_again
    goal: take_bookings_again(Days)
    recipe: |
      do set_full(Days, [])
      inform "OK, I will take bookings for {Days:days} again."

  - key: set_up_bookings
    goal: set_up_bookings
    preconditions: new_setting(Name, Value, Words)
    recipe: |
      elicit confirm_setting "Shall I {Words}?" expects yes_no
        buttons [choice("Yes", yes), choice("No", no)]
      if not input(yes): inform "OK, I have changed nothing."
      stop unless input(yes)
      do set_booking_setting(Name, Value)
      inform "Done."

  - key: hours_changed
    goal: setting_changed(Name)
    preconditions: member(Name, [hours, special_hours]), all(Each, stranded(Each), Stranded, 30)
    recipe: |
      stop if Stranded = []
      inform "These bookings now fall when you are closed:"
      for each member(Booking, Stranded): inform "\n• {Booking:name}, {Booking:table}"
      inform "\n\nShall I cancel them and tell those guests?"
      do offer("Yes, tell the guests", cancel_stranded)

  - {key: other_setting_changed, goal: setting_changed(_)}

  - key: cancel_stranded
    goal: cancel_stranded
    recipe: |
      stop unless is_staff, all(Each, stranded(Each), Stranded, 30)
      if Stranded = []: inform "No booking falls when you are closed."
      for each member(Booking, Stranded): cancel_for_closing(Booking)
      stop unless stranded(Other), not member(Other, Stranded)
      do offer("Tell the rest", cancel_stranded)

  - key: cancel_for_closing
    goal: cancel_for_closing(Booking)
    recipe: |
      do set_booking_status(Booking, cancelled)
      do tell_guest(Booking, staff_cancelled(Booking, ", because we will be closed then"))
      if booking(Booking, taken_by, bot): inform "\n• {Booking:name}: cancelled, and told."
      stop unless booking(Booking, taken_by, staff)
      inform "\n• {Booking:name}: cancelled. They did not book in a chat, so please call them."
      if booking(Booking, phone, Phone): inform "Their number is {Phone}."

relations:
  - key: booking_staff_rules
    clauses: |
      waiting(Booking) if upcoming_booking(Booking), booking(Booking, status, requested)
      stranded(Booking) if upcoming_booking(Booking), outside_hours(Booking)
      listed(Booking) if not input(date(_)), upcoming_booking(Booking)
      listed(Booking) if input(date(Day)), booking_on(Day, Booking)
      remark(Booking, "waiting for your answer") if booking(Booking, status, requested)
      remark(Booking, "you are closed then") if outside_hours(Booking)
      remark(Booking, Value) if member(Key, [phone, requests]), booking(Booking, Key, Value)
      remark(Booking, "allergies: {Value}") if booking(Booking, allergies, Value)

      marks(How) if marking(How)
      marks(How) if input(staff_word(room(How)))
      full_period(Period, ", {Period}") if input(period(Period))
      full_period("00:00-24:00", "")

      new_setting(bookings, false, "stop taking bookings") if input(staff_word(set(off)))
      new_setting(bookings, true, "take bookings") if input(staff_word(set(on)))
      new_setting(booking_auto_confirm, true, "confirm bookings myself whenever there is room")
        if input(staff_word(set(automatic)))
      new_setting(booking_auto_confirm, false, "send you each request to confirm or decline")
        if input(staff_word(set(by_hand)))
      new_setting(booking_seats, Count, "book up to {Count} seats at a time")
        if input(staff_word(set(seats))), input(number(Count)), Count >= 1,
          input(message(Text)), mentions(Text, "(we|our|capacity)"), not mentions(Text, "(us|you)")
      new_setting(booking_largest_party, Count, "book parties of up to {Count}")
        if input(staff_word(set(largest))), input(number(Count)), Count >= 1
