# Refusing a party, a day or a time that cannot be booked.
operators:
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

relations:
  - key: booking_limits
    clauses: |
      largest(Most) if role(guest), setting(booking_largest_party, Most)
      largest(Most) if is_staff, setting(booking_seats, Most)
      size_so_far(Size) if known(party_size, Size)
      size_so_far(1) if not known(party_size, _)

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
