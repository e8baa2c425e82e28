# This restaurant's own limits. The booking_*.yaml files beside it suit any bot.
settings:
  bookings: true
  booking_seats: 40
  booking_sitting_minutes: 120
  booking_last_seating: "22:00"
  booking_notice_minutes: 60
  booking_largest_party: 10

operators:
  - key: offer_party_terms
    goal: offer_for_large_party(Size)
    priority: 1
    recipe: |
      do offer("Large party terms", says("What are the terms for a large party of {Size}?"))
      do offer("Talk to a person", says("/person"))

conversations:
  - key: booking_a_table
    at: 2027-01-06T13:00
    turns:
      - {say: Table for 4 on Friday at half seven, source: name, contains: "Friday 8 January at 19:30"}
      - {say: make that five, source: name, contains: 5 people}
      - {say: Ada Byron, source: phone}
      - {say: 020 7946 0999, source: requests}
      - {say: none, source: confirm}
      - {say: "yes", outcome: answered, contains: request}
