# Terms for a large party, as an argument graph.
graphs:
  - key: large_party
    inputs:
      - What are the terms for a large party?
      - What are the terms for a large party of 15?
      - Do you take large groups?
      - Can you host a big party?
      - Do we need a deposit for a big group?
      - We are a group of 25 people, what are your terms?
      - Can we hire a private room?
      - Do you have a private room?
      - Can I hire the whole restaurant for an event?
    referral: Please call us, and we will work something out.

reply_arguments:
  - key: ordinary_booking
    graph: large_party
    text: For up to ten people there are no special terms. Just ask me to book a table.
    names: [an ordinary booking, ordinary booking, normal booking, normal table]
  - key: long_table
    graph: large_party
    text: You can have our long table and order from the full menu, with no deposit. Call us to reserve it.
    names: [the long table with the full menu, long table, full menu, a la carte, no deposit]
  - key: set_menu
    graph: large_party
    text: Your party would have our set menu at £32 a head, with a deposit of £10 each. Call us to reserve.
    names: [the set menu, set menu, deposit]
  - key: cellar_room
    graph: large_party
    text: You can have the cellar room to yourselves, for a minimum spend of £600. Call us to reserve it.
    names: [the cellar room, cellar, private room, minimum spend]
  - key: whole_restaurant
    graph: large_party
    text: A party of that size hires the whole restaurant, from £2,000, with four weeks' notice. Call us to plan it.
    names: [hiring the whole restaurant, whole restaurant, whole place]

status_arguments:
  - key: over_ten
    graph: large_party
    text: you are more than ten
    question: Will there be more than ten of you?
    sentences: [We are more than ten]
    count:
      at_least: 11
      phrases: &head_count
        ["# people", "# guests", "# of us", "# adults", "# persons", "party of #", "group of #",
         "we are #", "will be #", "we were #", "table for #"]
  - key: ten_or_fewer
    graph: large_party
    denies: over_ten
    text: you are ten or fewer
    sentences: [We are ten or fewer]
    supports: ordinary_booking
    attacks: [over_thirty, long_table, set_menu, cellar_room]

  - key: over_thirty
    graph: large_party
    text: you are more than thirty
    question: Will there be more than thirty of you?
    sentences: [We are more than thirty]
    count: {at_least: 31, phrases: *head_count}
    supports: whole_restaurant
    attacks: [ten_or_fewer, long_table, set_menu, cellar_room]
  - key: thirty_or_fewer
    graph: large_party
    denies: over_thirty
    text: you are thirty or fewer
    sentences: [We are thirty or fewer]

  - key: private_room
    graph: large_party
    text: you want a room of your own
    question: Would you like a room of your own?
    sentences: [We want a private room, We would like some privacy]
    names: [private room, own room, room of our own, separate room, private dining]
    supports: cellar_room
    attacks: [long_table, set_menu]
  - key: shared_room
    graph: large_party
    denies: private_room
    text: you are happy in the main dining room
    sentences: [The main dining room is fine]
    kinds: [main room, main dining room]

  - key: weekend
    graph: large_party
    text: it is on a Friday or a Saturday
    question: Is it on a Friday or a Saturday?
    sentences: [It is on a Friday or Saturday]
    kinds: [Friday, Saturday]
    hints: [weekend]
    supports: set_menu
    attacks: long_table
  - key: quiet_day
    graph: large_party
    denies: weekend
    text: it is not on a Friday or a Saturday
    sentences: [It is on another day]
    kinds: [Sunday, Monday, Tuesday, Wednesday, Thursday, midweek]
    supports: long_table
