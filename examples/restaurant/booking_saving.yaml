# Storing a booking, and telling the guest and the staff.
operators:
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
  - key: booking_details
    clauses: |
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
