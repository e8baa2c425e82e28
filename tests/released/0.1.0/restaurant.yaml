format: 1
settings:
  hours:
    monday:
    - 12:00-23:00
    tuesday:
    - 12:00-23:00
    wednesday:
    - 12:00-23:00
    thursday:
    - 12:00-23:00
    friday:
    - 12:00-23:00
    saturday:
    - 12:00-23:00
    sunday:
    - 12:00-23:00
  name: Trattoria Lucciola
  time_zone: Europe/London
  currency: GBP
  phone: 020 7946 0123
  address: 14 Lantern Yard, London
  example: restaurant
  bookings: true
  booking_seats: 40
  booking_sitting_minutes: 120
  booking_last_seating: '22:00:00'
  booking_notice_minutes: 60
  booking_largest_party: 10
tags:
- key: price
  type: money
  aliases:
  - cost
- key: description
- key: ingredients
  type: list
  aliases:
  - toppings
- key: allergens
  type: allergens
- key: vegetarian
  type: boolean
  aliases:
  - veggie
  - meat free
  - meatless
- key: vegan
  type: boolean
  aliases:
  - plant based
- key: spicy
  type: boolean
  aliases:
  - hot
- key: calories
  type: number
  unit: kcal
  aliases:
  - kcal
categories:
- key: dish
  aliases:
  - food
  - meal
- key: starter
  aliases:
  - appetiser
  - appetizer
  - antipasti
- key: main
  aliases:
  - main course
  - main dish
- key: pasta
  plural: pasta dishes
- key: side
  aliases:
  - side dish
- key: dessert
  aliases:
  - pudding
  - sweet
  - afters
- key: drink
  aliases:
  - beverage
items:
- key: bruschetta
  name: Bruschetta
  categories:
  - starter
  - dish
  values:
    price: 5.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 310
    allergens:
    - gluten
    ingredients:
    - bread
    - tomato
    - garlic
    - basil
    - olive oil
    description: Toasted sourdough with tomato, garlic and basil
- key: garlic_bread
  name: Garlic Bread
  categories:
  - starter
  - dish
  values:
    price: 4.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 380
    allergens:
    - gluten
    - milk
    ingredients:
    - bread
    - garlic
    - butter
    - parsley
    description: Pizza dough baked with garlic butter
- key: caprese_salad
  name: Caprese Salad
  categories:
  - starter
  - salad
  - dish
  values:
    price: 7.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 340
    allergens:
    - milk
    ingredients:
    - mozzarella
    - tomato
    - basil
    - olive oil
    description: Buffalo mozzarella with ripe tomatoes
- key: calamari
  name: Calamari
  categories:
  - starter
  - dish
  values:
    price: 8.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 460
    allergens:
    - gluten
    - molluscs
    - eggs
    ingredients:
    - squid
    - flour
    - lemon
    - mayonnaise
    description: Crisp fried squid with lemon mayonnaise
- key: arancini
  name: Arancini
  categories:
  - starter
  - dish
  values:
    price: 7.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 480
    allergens:
    - gluten
    - milk
    - eggs
    - celery
    ingredients:
    - rice
    - mozzarella
    - breadcrumbs
    - egg
    - peas
    - celery
    description: Fried risotto balls with a melting centre
- key: minestrone
  name: Minestrone
  categories:
  - starter
  - soup
  - dish
  values:
    price: 6.0
    vegetarian: true
    vegan: true
    spicy: false
    calories: 220
    allergens:
    - celery
    ingredients:
    - beans
    - carrot
    - celery
    - tomato
    - courgette
    description: A hearty vegetable and bean soup
- key: garlic_prawns
  name: Garlic Prawns
  categories:
  - starter
  - dish
  values:
    price: 9.5
    vegetarian: false
    vegan: false
    spicy: true
    calories: 290
    allergens:
    - crustaceans
    - sulphites
    ingredients:
    - prawns
    - garlic
    - chilli
    - white wine
    - olive oil
    description: King prawns sizzled with garlic and chilli
- key: marinara
  name: Marinara
  categories:
  - pizza
  - main
  - dish
  values:
    price: 7.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 640
    allergens:
    - gluten
    ingredients:
    - flour
    - tomato
    - garlic
    - oregano
    - olive oil
    description: The oldest Neapolitan pizza, with no cheese
- key: margherita
  name: Margherita
  categories:
  - pizza
  - main
  - dish
  values:
    price: 9.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 820
    allergens:
    - gluten
    - milk
    ingredients:
    - flour
    - tomato
    - mozzarella
    - basil
    description: Tomato, mozzarella and fresh basil
- key: diavola
  name: Diavola
  categories:
  - pizza
  - main
  - dish
  values:
    price: 12.0
    vegetarian: false
    vegan: false
    spicy: true
    calories: 980
    allergens:
    - gluten
    - milk
    ingredients:
    - flour
    - tomato
    - mozzarella
    - salami
    - chilli
    description: Hot salami and fresh chilli
- key: funghi
  name: Funghi
  categories:
  - pizza
  - main
  - dish
  values:
    price: 10.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 850
    allergens:
    - gluten
    - milk
    ingredients:
    - flour
    - tomato
    - mozzarella
    - mushrooms
    - thyme
    description: Roasted mushrooms and thyme
- key: quattro_formaggi
  name: Quattro Formaggi
  categories:
  - pizza
  - main
  - dish
  values:
    price: 12.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 1080
    allergens:
    - gluten
    - milk
    ingredients:
    - flour
    - mozzarella
    - gorgonzola
    - fontina
    - ricotta
    description: A white pizza with four cheeses
- key: prosciutto_e_rucola
  name: Prosciutto e Rucola
  categories:
  - pizza
  - main
  - dish
  values:
    price: 13.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 940
    allergens:
    - gluten
    - milk
    ingredients:
    - flour
    - tomato
    - mozzarella
    - ham
    - rocket
    - parmesan
    description: Cured ham, rocket and shaved parmesan
- key: napoli
  name: Napoli
  categories:
  - pizza
  - main
  - dish
  values:
    price: 11.0
    vegetarian: false
    vegan: false
    spicy: false
    calories: 860
    allergens:
    - gluten
    - milk
    - fish
    ingredients:
    - flour
    - tomato
    - mozzarella
    - anchovies
    - capers
    - olives
    description: Salty and sharp, with anchovies and capers
- key: ortolana
  name: Ortolana
  categories:
  - pizza
  - main
  - dish
  values:
    price: 11.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 720
    allergens:
    - gluten
    ingredients:
    - flour
    - tomato
    - aubergine
    - courgette
    - peppers
    description: Grilled garden vegetables, with no cheese
- key: spaghetti_carbonara
  name: Spaghetti Carbonara
  categories:
  - pasta
  - main
  - dish
  values:
    price: 12.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 920
    allergens:
    - gluten
    - eggs
    - milk
    ingredients:
    - spaghetti
    - pork
    - egg
    - pecorino
    - black pepper
    description: Cured pork, egg yolk and pecorino
- key: tagliatelle_bolognese
  name: Tagliatelle Bolognese
  categories:
  - pasta
  - main
  - dish
  values:
    price: 13.0
    vegetarian: false
    vegan: false
    spicy: false
    calories: 880
    allergens:
    - gluten
    - eggs
    - milk
    - celery
    - sulphites
    ingredients:
    - tagliatelle
    - beef
    - tomato
    - celery
    - red wine
    - parmesan
    description: Egg pasta with a slow-cooked beef sauce
- key: penne_arrabbiata
  name: Penne Arrabbiata
  categories:
  - pasta
  - main
  - dish
  values:
    price: 9.5
    vegetarian: true
    vegan: true
    spicy: true
    calories: 610
    allergens:
    - gluten
    ingredients:
    - penne
    - tomato
    - garlic
    - chilli
    description: A fiery tomato and garlic sauce
- key: trofie_al_pesto
  name: Trofie al Pesto
  categories:
  - pasta
  - main
  - dish
  values:
    price: 11.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 790
    allergens:
    - gluten
    - milk
    - nuts
    ingredients:
    - trofie
    - basil
    - cashews
    - cheese
    - green beans
    description: Basil and cashew pesto with green beans
- key: lasagne
  name: Lasagne
  categories:
  - pasta
  - main
  - dish
  values:
    price: 13.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 960
    allergens:
    - gluten
    - eggs
    - milk
    - celery
    ingredients:
    - pasta
    - beef
    - tomato
    - celery
    - milk
    - parmesan
    description: Baked layers of beef sauce and white sauce
- key: seafood_linguine
  name: Seafood Linguine
  categories:
  - pasta
  - main
  - dish
  values:
    price: 16.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 740
    allergens:
    - gluten
    - crustaceans
    - molluscs
    - sulphites
    ingredients:
    - linguine
    - prawns
    - mussels
    - clams
    - white wine
    description: Prawns, mussels and clams in white wine
- key: mushroom_risotto
  name: Mushroom Risotto
  categories:
  - main
  - dish
  values:
    price: 13.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 700
    allergens:
    - milk
    - celery
    - sulphites
    ingredients:
    - rice
    - mushrooms
    - butter
    - cheese
    - celery
    - white wine
    description: Creamy rice with wild mushrooms
- key: chicken_milanese
  name: Chicken Milanese
  categories:
  - main
  - dish
  values:
    price: 15.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 780
    allergens:
    - gluten
    - eggs
    ingredients:
    - chicken
    - breadcrumbs
    - egg
    - rocket
    - lemon
    description: Breaded chicken breast with rocket
- key: grilled_sea_bass
  name: Grilled Sea Bass
  categories:
  - main
  - dish
  values:
    price: 18.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 520
    allergens:
    - fish
    ingredients:
    - sea bass
    - potatoes
    - lemon
    - capers
    - olive oil
    description: A light grilled fillet with new potatoes
- key: ribeye_steak
  name: Ribeye Steak
  categories:
  - main
  - dish
  values:
    price: 24.0
    vegetarian: false
    vegan: false
    spicy: false
    calories: 1050
    allergens:
    - milk
    - mustard
    ingredients:
    - beef
    - butter
    - mustard
    - potatoes
    - rosemary
    description: Chargrilled, with mustard butter and roast potatoes
- key: aubergine_parmigiana
  name: Aubergine Parmigiana
  categories:
  - main
  - dish
  values:
    price: 12.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 590
    allergens:
    - milk
    ingredients:
    - aubergine
    - tomato
    - mozzarella
    - basil
    description: Baked aubergine with tomato and cheese
- key: caesar_salad
  name: Caesar Salad
  categories:
  - salad
  - main
  - dish
  values:
    price: 10.5
    vegetarian: false
    vegan: false
    spicy: false
    calories: 560
    allergens:
    - gluten
    - eggs
    - fish
    - milk
    - mustard
    ingredients:
    - chicken
    - lettuce
    - croutons
    - anchovies
    - parmesan
    - egg
    - mustard
    description: Grilled chicken, crisp lettuce and croutons
- key: green_salad
  name: Green Salad
  categories:
  - salad
  - side
  - dish
  values:
    price: 4.0
    vegetarian: true
    vegan: true
    spicy: false
    calories: 90
    allergens: []
    ingredients:
    - lettuce
    - rocket
    - cucumber
    - lemon
    - olive oil
    description: Fresh leaves with lemon and oil
- key: rosemary_potatoes
  name: Rosemary Potatoes
  categories:
  - side
  - dish
  values:
    price: 4.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 330
    allergens: []
    ingredients:
    - potatoes
    - rosemary
    - olive oil
    description: Roasted until crisp
- key: marinated_olives
  name: Marinated Olives
  categories:
  - side
  - dish
  values:
    price: 3.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 150
    allergens: []
    ingredients:
    - olives
    - lemon
    - thyme
    description: Green and black olives with lemon
- key: tiramisu
  name: Tiramisu
  categories:
  - dessert
  - dish
  values:
    price: 6.5
    vegetarian: true
    vegan: false
    spicy: false
    calories: 490
    allergens:
    - gluten
    - eggs
    - milk
    - sulphites
    ingredients:
    - mascarpone
    - coffee
    - sponge
    - egg
    - cocoa
    - marsala
    description: Coffee-soaked sponge and mascarpone
- key: panna_cotta
  name: Panna Cotta
  categories:
  - dessert
  - dish
  values:
    price: 6.0
    vegetarian: false
    vegan: false
    spicy: false
    calories: 380
    allergens:
    - milk
    ingredients:
    - cream
    - gelatine
    - vanilla
    - raspberries
    description: Set vanilla cream with raspberries
- key: lemon_sorbet
  name: Lemon Sorbet
  categories:
  - dessert
  - dish
  values:
    price: 4.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 140
    allergens: []
    ingredients:
    - lemon
    - sugar
    description: Sharp and refreshing
- key: chocolate_hazelnut_cake
  name: Chocolate Hazelnut Cake
  categories:
  - dessert
  - dish
  values:
    price: 7.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 560
    allergens:
    - eggs
    - milk
    - nuts
    - soya
    ingredients:
    - chocolate
    - hazelnuts
    - butter
    - egg
    description: A rich, flourless cake
- key: pistachio_gelato
  name: Pistachio Gelato
  categories:
  - dessert
  - dish
  values:
    price: 5.0
    vegetarian: true
    vegan: false
    spicy: false
    calories: 290
    allergens:
    - milk
    - nuts
    ingredients:
    - milk
    - pistachios
    - sugar
    description: Two scoops, made in the house
- key: espresso
  name: Espresso
  categories:
  - drink
  values:
    price: 2.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 2
    allergens: []
    ingredients:
    - coffee
    description: A single shot
- key: cappuccino
  name: Cappuccino
  categories:
  - drink
  values:
    price: 3.2
    vegetarian: true
    vegan: false
    spicy: false
    calories: 110
    allergens:
    - milk
    ingredients:
    - coffee
    - milk
    description: Espresso with foamed milk
- key: homemade_lemonade
  name: Homemade Lemonade
  categories:
  - drink
  values:
    price: 3.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 120
    allergens: []
    ingredients:
    - lemon
    - sugar
    - mint
    description: Still, with fresh mint
- key: house_red_wine
  name: House Red Wine
  categories:
  - drink
  values:
    price: 6.0
    vegetarian: true
    vegan: true
    spicy: false
    calories: 150
    allergens:
    - sulphites
    ingredients:
    - red wine
    description: A 175 ml glass of Montepulciano
- key: draught_lager
  name: Draught Lager
  categories:
  - drink
  values:
    price: 5.5
    vegetarian: true
    vegan: true
    spicy: false
    calories: 210
    allergens:
    - gluten
    ingredients:
    - barley
    - hops
    description: A pint of Italian lager
skills:
- key: address
  inputs:
  - Where are you?
  - What is your address?
  - How do I find the restaurant?
  - Where is the restaurant located?
  outputs:
    answer:
    - We are at <bot.address>.
- key: phone
  inputs:
  - What is your phone number?
  - How can I call you?
  outputs:
    answer:
    - You can call us on <bot.phone>.
- key: dogs
  inputs:
  - Can I bring my dog?
  - Are pets allowed?
  outputs:
    answer:
    - Dogs are welcome on the terrace. Assistance dogs are welcome everywhere.
- key: children
  inputs:
  - Are children welcome?
  - Do you have high chairs?
  - Can we bring the kids?
  outputs:
    answer:
    - Children are very welcome, and we have high chairs.
- key: payment
  inputs:
  - Can I pay by card?
  - Do you take cash?
  - Which payment methods do you accept?
  outputs:
    answer:
    - We take cash and all major cards, contactless too.
- key: service_charge
  inputs:
  - Is there a service charge?
  - Is the tip included?
  outputs:
    answer:
    - We add no service charge. Tips go to the team in full.
- key: corkage
  inputs:
  - Can I bring my own wine?
  - Do you charge corkage?
  outputs:
    answer:
    - You can bring your own wine. Corkage is £12 a bottle.
- key: dress_code
  inputs:
  - Is there a dress code?
  - What should I wear?
  outputs:
    answer:
    - There is no dress code. Come as you are.
- key: wheelchair_access
  inputs:
  - Is the restaurant wheelchair accessible?
  - Do you have step-free access?
  outputs:
    answer:
    - The entrance, the dining room and one toilet are step-free.
- key: wifi
  inputs:
  - Do you have wifi?
  - What is the wifi password?
  outputs:
    answer:
    - We have free wifi. The password is on the back of the menu.
- key: smoking
  inputs:
  - Can I smoke?
  - Is vaping allowed?
  outputs:
    answer:
    - Smoking and vaping are not allowed inside or on the terrace.
- key: parking
  inputs:
  - What about parking?
  - Do you have parking?
  - Can you tell me about parking?
  - Parking?
  outputs:
    answer:
    - There is a car park behind the church
conversations:
- key: house_rules
  turns:
  - say: what is the address?
    source: address
    contains:
    - Lantern Yard
  - say: are dogs allowed?
    source: dogs
- key: booking_a_table
  at: '2027-01-06T13:00:00'
  turns:
  - say: Table for 4 on Friday at half seven
    source: name
    contains:
    - Friday 8 January at 19:30
  - say: make that five
    source: name
    contains:
    - 5 people
  - say: Ada Byron
    source: phone
  - say: 020 7946 0999
    source: requests
  - say: none
    source: confirm
  - say: 'yes'
    outcome: answered
    contains:
    - request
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
  preconditions: |-
    member(How, [dated, any, listed])
    all(choice("{Each:name}, {Each:table}", picked(Each)), meant(How, Each), Choices, 8)
    Choices != []
  recipe: |-
    # Keeps the opening message, whose details are noted once the booking is known.
    for each not said(_), input(Proposition): assert said(Proposition)
    assert said(opening)
    elicit which_booking "Which booking do you mean?" expects date, time, strictly(booking_word)
      buttons Choices within 1800
    retry-at with_booking(_)
  purpose: be sure which booking you mean
- key: cannot_find_booking
  goal: cannot_find_booking
  recipe: |-
    if is_staff: inform "There are no bookings ahead."
    stop if is_staff
    inform "I can't find an upcoming booking from this chat."
    if setting(phone, Phone): inform "If you booked another way, please call {Phone}."
    if setting(bookings, true): do offer("Book a table", book_table)
    do offer("Talk to a person", says("/person"))
  purpose: help only with bookings that I can see
- key: booking_is_over
  goal: act(_, Booking)
  preconditions: not candidate(Booking)
  recipe: inform "That booking has been changed or cancelled since, or its time has passed."
- key: change_booking
  goal: act(change, Booking)
  recipe: |-
    assert changing(Booking)
    do remember(phone, "", sensitive)
    do remember(requests, "", sensitive)
    for each field(Key, _), booking(Booking, Key, Value): note(Key, Value)
    fill_in_booking
  purpose: change the booking
- key: cancel_booking
  goal: act(cancel, Booking)
  recipe: |-
    elicit confirm_cancel "Shall I cancel the booking for {Booking:table}, under {Booking:name}?"
      expects yes_no, strictly(cancelling)
      buttons [choice("Yes, cancel it", yes), choice("No, keep it", no)] within 1800
    settle_cancelling(Booking)
  purpose: be sure before I give the table away
- key: booking_kept
  goal: settle_cancelling(_)
  preconditions: member(Keep, [no, cancelling(no), timeout]), input(Keep)
  recipe: inform "OK, I have left the booking as it was."
- key: booking_cancelled
  goal: settle_cancelling(Booking)
  recipe: |-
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
  recipe: |-
    stop unless delay_words(How)
    do notify(guest_is_late(Booking, How))
    inform "Thanks for letting us know. I have told the staff that you will be {How}."
  purpose: keep the staff informed
- key: delay_on_another_day
  goal: report_delay
  preconditions: candidate(Booking), delay_words(How)
  recipe: |-
    do notify(guest_is_late(Booking, How))
    inform "I have told the staff that you will be {How} for your booking: {Booking:table}."
    do offer("Change the booking", act(change, Booking))
- key: delay_without_booking
  goal: report_delay
  recipe: cannot_find_booking
- key: show_own_bookings
  goal: show_own_bookings
  preconditions: candidate(_)
  recipe: |-
    for each upcoming_booking(Booking), booking(Booking, status, Status), standing_words(Status, Words):
      inform "\n{Booking:table}, under {Booking:name}: {Words}."
    do offer("Change a booking", with_booking(change))
    do offer("Cancel a booking", with_booking(cancel))
  purpose: show what is in the book for you
- key: no_own_bookings
  goal: show_own_bookings
  recipe: cannot_find_booking
- key: booking_confirmed
  goal: request_answered(Booking, confirmed)
  recipe: |-
    inform "Good news: your table is confirmed. It is for {Booking:table}, under {Booking:name}."
    offer_changes(Booking)
- key: booking_declined
  goal: request_answered(Booking, declined)
  recipe: |-
    inform "Sorry, the staff can't take your request for {Booking:table}, so it was declined."
    what_is_left(Booking)
- key: request_expired
  goal: request_expires(Booking)
  recipe: |-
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
  recipe: |-
    inform "No table is held for you."
    if setting(phone, Phone): inform "You can call us on {Phone}."
    if setting(bookings, true): do offer("Try another time", book_table)
- key: booking_moved
  goal: booking_moved(Booking)
  recipe: |-
    inform "The staff have changed your booking. It is now confirmed for {Booking:table}."
    offer_changes(Booking)
- key: staff_cancelled
  goal: staff_cancelled(Booking, Why)
  recipe: |-
    inform "We are sorry: we have had to cancel your booking for {Booking:table}{Why}."
    what_is_left(Booking)
- key: booking_reminder
  goal: remind_guest(Booking)
  recipe: |-
    stop unless booking(Booking, status, confirmed), not outside_hours(Booking)
    inform "A reminder: you have a table for {Booking:table}. We look forward to seeing you!"
    offer_changes(Booking)
- key: offer_changes
  goal: offer_changes(Booking)
  recipe: |-
    do offer("Change the booking", act(change, Booking))
    do offer("Cancel the booking", act(cancel, Booking))
- key: refuse_detail
  goal: refuse(Key, Words)
  recipe: |-
    do forget(Key)
    assert changed(refused)
    inform Words
- key: check_party
  goal: check_party
  recipe: |-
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
  recipe: |-
    stop unless known(date, Day), size_so_far(Size), not as_it_was
    stop unless day_problem(Day, Size, Problem), day_excuse(Problem, Day, Words)
    refuse(date, Words)
    if Problem != too_far: look_from(Day)
- key: check_time
  goal: check_time
  recipe: |-
    stop unless known(date, Day), known(time, Time), size_so_far(Size), not as_it_was
    stop unless time_problem(Day, Time, Size, Problem), time_excuse(Problem, Day, Time, Words)
    refuse(time, Words)
    look_near(Time)
- key: ask_what_to_change
  goal: next_question
  preconditions: needs_a_change
  recipe: |-
    if changing(Booking), not unhappy: inform "The booking is for {Booking:table}."
    stop unless all(choice(Label, booking_word(edit(Key))), field(Key, Label), Fields)
    ask(change, "What would you like to change?", Fields)
  purpose: get the details right
- key: ask_for_fewer
  goal: next_question
  preconditions: not known(party_size, _), too_large, largest(Most)
  recipe: |-
    retract too_large
    ask(party_size, "If you can be {Most} or fewer, how many will you be?", [])
  purpose: find a table of the right size
- key: ask_party_size
  goal: next_question
  preconditions: not known(party_size, _), largest(Most)
  recipe: |-
    recap
    stop unless all(choice(Size, party_size(Size)), (member(Size, [1, 2, 3, 4, 5, 6]),
      Size <= Most), Sizes)
    ask(party_size, "How many people is the table for?", Sizes)
  purpose: find a table of the right size
- key: ask_date
  goal: next_question
  preconditions: not known(date, _), known(party_size, Size), first_day(First)
  recipe: |-
    recap
    stop unless free_days(First, Size, 4, Days),
      all(choice("{Day:short_day}", date(Day)), member(Day, Days), Choices)
    ask(date, "Which day would you like?", Choices)
  purpose: see which tables are free that day
- key: ask_time
  goal: next_question
  preconditions: not known(time, _), known(party_size, Size), known(date, Day)
  recipe: |-
    recap
    stop unless times_to_offer(Day, Size, Times),
      all(choice(Time, time(Time)), member(Time, Times), Choices)
    if changed(refused), Times != []: inform "The nearest that I have free: {Times:or}."
    if not changed(_), asked(time), Times != []: inform "I can offer {Times:or}."
    ask(time, "What time would you like?", Choices)
  purpose: see whether a table is free then
- key: ask_name
  goal: next_question
  preconditions: not known(name, _)
  recipe: |-
    recap
    stop unless all(choice(Name, name(Name)), likely_name(Name), Names, 1)
    ask(name, "What name shall I put it under?", Names)
  purpose: let the staff know whose table it is
- key: take_staff_booking
  goal: next_question
  preconditions: is_staff
  recipe: prune-replace fill_in_booking with save_booking
- key: ask_phone
  goal: next_question
  preconditions: not known(phone, _)
  recipe: |-
    recap
    if asked(phone), input(number(_)), not changed(_): inform "That isn't a whole phone number."
    stop unless all(choice(Phone, phone(Phone)), likely_phone(Phone), Known),
      append(Known, [choice("Skip", no)], Choices)
    ask(phone, "What is your phone number?", Choices)
  purpose: let the staff reach you if anything changes
- key: ask_requests
  goal: next_question
  preconditions: not known(requests, _)
  recipe: |-
    recap
    if asked(requests), input(yes): inform "Go ahead and type them."
    if all(Text, wished(Text), Wishes), Wishes != [], not asked(requests):
      inform "I have noted this for the staff: “{Wishes}”."
    if wished(_): ask(requests, "Any other requests?", [choice("No other requests", requests(""))])
    stop if wished(_)
    ask(requests, "Any requests, such as a high chair or a quiet table?",
      [choice("No requests", requests(""))])
  purpose: let the staff prepare for you
- key: allergy_was_a_request
  goal: next_question
  preconditions: not sharing(_), changed(requests), stated_allergies(_, now)
  recipe: |-
    assert sharing(yes)
    retry-at next_question
- key: ask_to_share_allergy
  goal: next_question
  preconditions: not sharing(_), stated_allergies(Allergies, _), not already_shared(Allergies)
  recipe: |-
    recap
    ask(share_allergy, "You mentioned an allergy to {Allergies}. May I pass that on to the staff?",
      [choice("Yes", yes), choice("No", no)])
  purpose: tell the kitchen only what you want it to know
- key: guest_agrees
  goal: next_question
  preconditions: asked(confirm), says_yes, not changed(_)
  recipe: prune-replace fill_in_booking with save_booking
- key: ask_to_confirm
  goal: next_question
  preconditions: known(party_size, Size), known(date, Day), known(time, Time), known(name, Name)
  recipe: |-
    inform "A table for {Size:people} on {Day:day} at {Time}.\nName: {Name}"
    for each member([Key, Label], [[phone, "Phone"], [requests, "Requests"],
      [allergies, "Allergies"]]), detail(Key, Value), Value != "": inform "\n{Label}: {Value}"
    stop unless last_question(Words)
    ask(confirm, Words, [choice("Yes", yes), choice("Change something", no),
      choice("Cancel", booking_word(give_up))])
  purpose: be sure that I have it right
- key: recap
  goal: recap
  recipe: |-
    stop unless changed(Key), member(Key, [party_size, date, time, summary]), not changed(refused)
    stop unless piece(party_size, For), piece(date, On), piece(time, At)
    if table_is_known: inform "There is room{For}{On}{At}."
    if not table_is_known: inform "So far: a table{For}{On}{At}."
    if changed(summary): inform "Nothing is booked or changed until we finish."
- key: ask_guest
  goal: ask(Key, Words, Choices)
  preconditions: patience(Seconds), readers(Key, Readers)
  recipe: |-
    retract asked(_)
    assert asked(Key)
    elicit Key Words expects Readers buttons Choices within Seconds
- key: save_booking
  goal: save_booking
  preconditions: new_reference(New), first_status(Status)
  recipe: |-
    stop unless all(detail(Key, Value), detail(Key, Value), Details)
    do add_booking(New, Status, Details)
    for each outdated(Status, Old): do set_booking_status(Old, replaced)
    announce(New)
  purpose: book the table
- key: staff_booking_saved
  goal: announce(Booking)
  preconditions: is_staff
  recipe: |-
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
  recipe: |-
    inform "Your table is confirmed: {Booking:table}, under {Booking:name}. See you then!"
    if changing(Old): do notify(guest_changed(Old, Booking))
    if not changing(_): do notify(guest_booked(Booking))
    set_reminder(Booking)
- key: booking_requested
  goal: announce(Booking)
  preconditions: booking(Booking, expires_at, Expiry)
  recipe: |-
    inform "I have sent your request to the staff: {Booking:table}, under {Booking:name}."
    inform "It is only a request so far. I will write here as soon as they answer."
    if booking(Booking, replaces, Old): inform "Until then you keep your table for {Old:table}."
    if not changing(_): do notify(new_request(Booking, ""))
    if changing(Old): do notify(new_request(Booking, "\nIt is a change from {Old:table}."))
    do set_timer("expiry {Booking}", Expiry, request_expires(Booking))
- key: set_reminder
  goal: set_reminder(Booking)
  recipe: 'if reminder_time(Booking, When): do tell_guest(Booking, remind_guest(Booking), When)'
- key: new_request
  goal: new_request(Booking, Note)
  recipe: |-
    stop unless booking(Booking, status, requested)
    inform "Booking request from {Booking:name}: {Booking:table}.{Booking:notes}{Note}"
    offer_answers(Booking, "")
    if chase_time(Booking, When): do set_timer("chase {Booking}", When, chase_request(Booking))
- key: chase_request
  goal: chase_request(Booking)
  recipe: |-
    stop unless booking(Booking, status, requested)
    inform "{Booking:name} is still waiting for an answer to a booking request: {Booking:table}."
    offer_answers(Booking, "")
- key: offer_answers
  goal: offer_answers(Booking, Whose)
  recipe: |-
    do offer("Confirm{Whose}", answer_request(Booking, confirmed))
    do offer("Decline{Whose}", answer_request(Booking, declined))
- key: answer_named_request
  goal: answer_waiting_request
  preconditions: |-
    input(staff_word(answer(Answer))), input(message(Text))
    all(Each, (named_booking(Text, Each), booking(Each, status, requested)), [Booking])
  recipe: answer_request(Booking, Answer)
- key: answer_only_request
  goal: answer_waiting_request
  preconditions: input(staff_word(answer(Answer))), all(Each, waiting(Each), [Booking], 2)
  recipe: answer_request(Booking, Answer)
- key: which_request
  goal: answer_waiting_request
  recipe: |-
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
  recipe: 'inform "I have changed nothing: the request from {Booking:name} is already {Status}."'
- key: request_answered
  goal: answer_request(Booking, Answer)
  recipe: |-
    do set_booking_status(Booking, Answer)
    inform "{Answer}: {Booking:name}, {Booking:table}. I have told the guest."
    do tell_guest(Booking, request_answered(Booking, Answer))
    stop unless Answer = confirmed
    if booking(Booking, replaces, Old), live(Old): do set_booking_status(Old, replaced)
    set_reminder(Booking)
- key: guest_booked
  goal: guest_booked(Booking)
  recipe: 'inform "New booking from {Booking:name}, confirmed: {Booking:table}.{Booking:notes}"'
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
  recipe: |-
    for each nth(Place, Bookings, Booking), Place <= 30: list_line(Booking)
    if nth(31, Bookings, _): inform "\n\nThere are more. Ask for a day: “/bookings Friday”."
    stop unless all(Each, (member(Each, Bookings), booking(Each, status, requested)), Waiting, 8)
    for each member(Booking, Waiting): offer_answers(Booking, " {Booking:name}")
- key: no_bookings_to_list
  goal: list_bookings
  recipe: |-
    if input(date(_)): inform "There are no bookings then."
    if not input(date(_)): inform "There are no bookings ahead."
- key: list_line
  goal: list_line(Booking)
  preconditions: booking(Booking, date, Day), booking(Booking, time, Time), booking(Booking, party_size,
    Size)
  recipe: |-
    if not heading(Day): inform "\n\n{Day:day}"
    assert heading(Day)
    inform "\n• {Time} {Booking:name}, {Size:people}"
    for each remark(Booking, Remark): inform "· {Remark}"
- key: mark_which_day
  goal: mark_full
  preconditions: not input(date(_)), not input(timeout), not marking(_), input(staff_word(room(How)))
  recipe: |-
    assert marking(How)
    if How = full: inform "To stop them on every day, say “turn bookings off”."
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
  recipe: |-
    do set_full(Days, [Period])
    inform "OK, I will take no more bookings for {Days:days}{Words}. Those in the book stand."
    do offer("Undo", take_bookings_again(Days))
- key: take_bookings_again
  goal: take_bookings_again(Days)
  recipe: |-
    do set_full(Days, [])
    inform "OK, I will take bookings for {Days:days} again."
- key: set_up_bookings
  goal: set_up_bookings
  preconditions: new_setting(Name, Value, Words)
  recipe: |-
    elicit confirm_setting "Shall I {Words}?" expects yes_no
      buttons [choice("Yes", yes), choice("No", no)]
    if not input(yes): inform "OK, I have changed nothing."
    stop unless input(yes)
    do set_booking_setting(Name, Value)
    inform "Done."
- key: hours_changed
  goal: setting_changed(Name)
  preconditions: member(Name, [hours, special_hours]), all(Each, stranded(Each), Stranded, 30)
  recipe: |-
    stop if Stranded = []
    inform "These bookings now fall when you are closed:"
    for each member(Booking, Stranded): inform "\n• {Booking:name}, {Booking:table}"
    inform "\n\nShall I cancel them and tell those guests?"
    do offer("Yes, tell the guests", cancel_stranded)
- key: other_setting_changed
  goal: setting_changed(_)
- key: cancel_stranded
  goal: cancel_stranded
  recipe: |-
    stop unless is_staff, all(Each, stranded(Each), Stranded, 30)
    if Stranded = []: inform "No booking falls when you are closed."
    for each member(Booking, Stranded): cancel_for_closing(Booking)
    stop unless stranded(Other), not member(Other, Stranded)
    do offer("Tell the rest", cancel_stranded)
- key: cancel_for_closing
  goal: cancel_for_closing(Booking)
  recipe: |-
    do set_booking_status(Booking, cancelled)
    do tell_guest(Booking, staff_cancelled(Booking, ", because we will be closed then"))
    if booking(Booking, taken_by, bot): inform "\n• {Booking:name}: cancelled, and told."
    stop unless booking(Booking, taken_by, staff)
    inform "\n• {Booking:name}: cancelled. They did not book in a chat, so please call them."
    if booking(Booking, phone, Phone): inform "Their number is {Phone}."
- key: too_many_bookings
  goal: book_table
  preconditions: |-
    role(guest), setting(booking_most_each, Most)
    all(Booking, candidate(Booking), Held), length(Held, Count), Count >= Most
  recipe: |-
    inform "You already have {Count} bookings, which is the most that I can hold for one guest."
    do offer("My bookings", show_own_bookings)
    do offer("Talk to a person", says("/person"))
- key: book_table
  goal: book_table
  recipe: fill_in_booking
  purpose: book you a table
- key: tell_limits
  goal: tell_limits
  preconditions: setting(booking_last_seating, Last)
  recipe: inform "Our last seating is at {Last}."
  purpose: tell you the rule that I book by
- key: tell_largest_party
  goal: tell_largest_party
  preconditions: setting(booking_largest_party, Most)
  recipe: inform "I can book a table for up to {Most:people}. For more, please ask the staff."
  purpose: tell you the rule that I book by
- key: give_up_booking
  goal: fill_in_booking
  preconditions: input(booking_word(give_up)), asked(_), not gives_a_detail
  recipe: |-
    if changing(_): inform "OK, I have left the booking as it was."
    if changing(Booking): do offer("Cancel the booking", act(cancel, Booking))
    if not changing(_): inform "OK, cancelled. Nothing has been booked."
    forget_details
  purpose: stop, as you asked
- key: guest_has_gone
  goal: fill_in_booking
  preconditions: input(timeout), nudged
  recipe: |-
    inform "I haven't heard back, so I have stopped there. Nothing has been booked or changed."
    forget_details
- key: fill_in_booking
  goal: fill_in_booking
  recipe: |-
    note_details
    check_party
    check_day
    check_time
    next_question
    retry-at fill_in_booking
- key: forget_details
  goal: forget_details
  recipe: 'for each member(Key, [party_size, date, time, name, phone, requests]): do forget(Key)'
- key: nudge_guest
  goal: note_details
  preconditions: input(timeout)
  recipe: |-
    retract changed(_)
    assert nudged
    inform "Still there? We haven't finished yet."
- key: note_details
  goal: note_details
  recipe: |-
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
  recipe: |-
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
- key: note_nothing_new
  goal: note(Key, Value)
  preconditions: known(Key, Value)
- key: note_detail
  goal: note(Key, Value)
  recipe: |-
    assert changed(Key)
    if Key = name, known(name, _): inform "OK, the name is {Value}."
    if Key = phone, known(phone, _), Value != "", asked(_): inform "OK, the number is {Value}."
    if of_the_table(Key): do remember(Key, Value)
    if not of_the_table(Key): do remember(Key, Value, sensitive)
- key: drop_requests
  goal: drop_requests
  recipe: |-
    retract wished(_)
    note(requests, "")
- key: keep_request
  goal: keep_request(Text)
  recipe: |-
    retract wished(_)
    note_wish(Text)
- key: note_wish
  goal: note_wish(Text)
  recipe: |-
    assert wished(Text)
    assert changed(plan)
    do forget(requests)
- key: look_near
  goal: look_near(Time)
  recipe: |-
    retract near(_)
    assert near(Time)
- key: look_from
  goal: look_from(Day)
  recipe: |-
    retract from(_)
    assert from(Day)
- key: look_again_near
  goal: look_again_near(Time)
  recipe: |-
    look_near(Time)
    do forget(time)
- key: offer_party_terms
  goal: offer_for_large_party(Size)
  recipe: |-
    do offer("Large party terms", says("What are the terms for a large party of {Size}?"))
    do offer("Talk to a person", says("/person"))
  priority: 1
plans:
- key: book_table
  goal: book_table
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
  expects:
  - table_details
  - intent
  preconditions: setting(bookings, true), wants(new), not about_an_old_booking, not input(intent(policy))
  button: Book a table
  command: book
- key: book_by_details
  goal: book_table
  patterns:
  - (today|tonight|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday|mon|tue|wed|thu|fri|sat|sun|pm|th|st|nd|rd|people|us|lunch|dinner|evening)
  unless:
  - (what|which|where|who|how much|open|opening|close|closed|closing|menu)
  expects:
  - table_details
  - intent
  preconditions: |-
    setting(bookings, true), input(by_pattern), not input(intent(new)), enough_to_book
    not about_an_old_booking, not input(intent(policy))
- key: change_booking
  goal: with_booking(change)
  inputs:
  - I need to change my booking
  - Can we move our reservation to another time?
  patterns:
  - (change|move|amend|modify|alter|update|reschedule|rearrange|switch|push|shift|forward|add|increase|reduce|instead|actually|extra|fewer|dropped|plus|edit|earlier|later)
  - (make (it|that)|(is|are) now|(one|two|three|1|2|3) (more|less)|not coming|can we do|(we|there) will
    be)
  - (coming too|coming as well|also coming|joining|day after|day before|week after|following (day|week)|can
    not (make it|come))
  expects:
  - table_details
  - intent
  - booking_word
  preconditions: wants(change), not input(intent(policy)), not is_late, means_a_change
- key: cancel_booking
  goal: with_booking(cancel)
  inputs:
  - Please cancel my booking
  - We can no longer come
  patterns:
  - (cancel|cancelling|canceling|cancle|cancellation|cancelled|canceled|call off|scrap|delete|remove|drop|can
    not|not be|not going|no longer|not need|not coming|unable)
  expects:
  - table_details
  - intent
  preconditions: |-
    wants(cancel), not input(intent(policy)), not input(party_change(_))
    not (input(intent(change)), gives_a_detail), means_a_booking
- key: running_late
  goal: report_delay
  inputs:
  - We are running late
  - We will arrive a bit after our booking time
  patterns:
  - (late|delayed|behind|traffic|held up)
  expects:
  - delay
  - intent
  preconditions: wants(late), not input(intent(policy)), not input(intent(late_food))
  roles:
  - guest
- key: my_bookings
  goal: show_own_bookings
  inputs:
  - Is my table confirmed?
  - When is my booking?
  patterns:
  - (booking|bookings|reservation|reservations|table|booked|confirmed|book)
  - (my|our) request
  expects:
  - intent
  preconditions: wants(status), not input(intent(cancel)), not input(intent(change)), not is_late
  roles:
  - guest
- key: booking_limits
  goal: tell_limits
  patterns:
  - '[what time is] [the] (last|latest) (seating|sitting|booking|table|reservation|time (i|we) can book)'
  - how late can (i|we) (book|reserve) [a table]
  preconditions: input(by_pattern), setting(bookings, true), setting(booking_last_seating, _)
- key: largest_party
  goal: tell_largest_party
  patterns:
  - how many [(people|guests)] can (you|i|we) (seat|take|fit|book|book for)
  - '[what is] [(the|your)] (largest|biggest|maximum|max) (party|group|table) [size]'
  preconditions: input(by_pattern), input(whole), setting(bookings, true)
  roles:
  - guest
- key: list_bookings
  goal: list_bookings
  patterns:
  - '[(show|list|see|view|check|any|what|which|how many)] [me] [(the|all|our|my)] [(todays|tonights|tomorrows|upcoming)]
    (bookings|reservations|covers) [(do we have|have we got|are there)]'
  - who (is|has) (booked|coming) [in]
  - (are we (full|busy|fully booked)|how (busy|full) are we)
  expects:
  - days
  preconditions: staff_list_is_meant
  roles:
  - owner
  - staff
  button: Bookings
  command: bookings
- key: answer_request
  goal: answer_waiting_request
  patterns:
  - (confirm|accept|approve|decline|reject|refuse|yes|no|ok) [(it|that|this)] [(booking|request|table)]
  expects:
  - staff_word
  preconditions: input(staff_word(answer(_))), means_a_request
  roles:
  - owner
  - staff
- key: tell_stranded_guests
  goal: cancel_stranded
  patterns:
  - '[yes] [cancel (them|those) and] (tell|notify|inform|let) (them|the guests|those guests) [know]'
  - (yes|ok|sure|go ahead|do it)
  preconditions: input(whole), last_source(setting_changed), stranded(_)
  roles:
  - owner
  - staff
- key: mark_full
  goal: mark_full
  patterns:
  - '[(not|no longer)] (full|fully booked|booked up|booked out|booked solid|at capacity) [(any more|anymore|after
    all)]'
  - (no more|stop taking|do not take [any] [more]|no|block|close|take|taking|reopen|open) (bookings|reservations|tables)
    [(again|left)]
  - (mark|set|block off|block out)
  expects:
  - days
  - staff_word
  preconditions: input(staff_word(room(_))), input(whole), not asks_if_full
  roles:
  - owner
  - staff
- key: set_up_bookings
  goal: set_up_bookings
  patterns:
  - '[(turn|switch|stop|start|auto|automatically)] [(on|off|taking)] [(confirm|confirming|accept)] [all]
    [table] (bookings|reservations) [(on|off|automatically|yourself|myself|by hand|manually)]'
  - (seats|seat|covers|capacity|largest party|biggest party)
  expects:
  - staff_word
  - number
  preconditions: input(whole), new_setting(_, _, _)
  roles:
  - owner
relations:
  booking_choices: |-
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
  booking_limits: |-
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
  booking_questions: |-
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
  booking_details: |-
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
  booking_staff_rules: |-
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
  booking_rules: |-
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
  booking_intents: |-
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
  booking_answers: |-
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
  booking_meanings: |-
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
reply_arguments:
- key: ordinary_booking
  graph: large_party
  text: For up to ten people there are no special terms. Just ask me to book a table.
  names:
  - an ordinary booking
  - ordinary booking
  - normal booking
  - normal table
- key: long_table
  graph: large_party
  text: You can have our long table and order from the full menu, with no deposit. Call us to reserve
    it.
  names:
  - the long table with the full menu
  - long table
  - full menu
  - a la carte
  - no deposit
- key: set_menu
  graph: large_party
  text: Your party would have our set menu at £32 a head, with a deposit of £10 each. Call us to reserve.
  names:
  - the set menu
  - set menu
  - deposit
- key: cellar_room
  graph: large_party
  text: You can have the cellar room to yourselves, for a minimum spend of £600. Call us to reserve it.
  names:
  - the cellar room
  - cellar
  - private room
  - minimum spend
- key: whole_restaurant
  graph: large_party
  text: A party of that size hires the whole restaurant, from £2,000, with four weeks' notice. Call us
    to plan it.
  names:
  - hiring the whole restaurant
  - whole restaurant
  - whole place
status_arguments:
- key: over_ten
  graph: large_party
  text: you are more than ten
  question: Will there be more than ten of you?
  sentences:
  - We are more than ten
  count:
    phrases:
    - '# people'
    - '# guests'
    - '# of us'
    - '# adults'
    - '# persons'
    - 'party of #'
    - 'group of #'
    - 'we are #'
    - 'will be #'
    - 'we were #'
    - 'table for #'
    at_least: 11.0
- key: ten_or_fewer
  graph: large_party
  text: you are ten or fewer
  denies: over_ten
  sentences:
  - We are ten or fewer
  attacks:
  - over_thirty
  - long_table
  - set_menu
  - cellar_room
  supports:
  - ordinary_booking
- key: over_thirty
  graph: large_party
  text: you are more than thirty
  question: Will there be more than thirty of you?
  sentences:
  - We are more than thirty
  count:
    phrases:
    - '# people'
    - '# guests'
    - '# of us'
    - '# adults'
    - '# persons'
    - 'party of #'
    - 'group of #'
    - 'we are #'
    - 'will be #'
    - 'we were #'
    - 'table for #'
    at_least: 31.0
  attacks:
  - ten_or_fewer
  - long_table
  - set_menu
  - cellar_room
  supports:
  - whole_restaurant
- key: thirty_or_fewer
  graph: large_party
  text: you are thirty or fewer
  denies: over_thirty
  sentences:
  - We are thirty or fewer
- key: private_room
  graph: large_party
  text: you want a room of your own
  names:
  - private room
  - own room
  - room of our own
  - separate room
  - private dining
  question: Would you like a room of your own?
  sentences:
  - We want a private room
  - We would like some privacy
  attacks:
  - long_table
  - set_menu
  supports:
  - cellar_room
- key: shared_room
  graph: large_party
  text: you are happy in the main dining room
  denies: private_room
  sentences:
  - The main dining room is fine
  kinds:
  - main room
  - main dining room
- key: weekend
  graph: large_party
  text: it is on a Friday or a Saturday
  question: Is it on a Friday or a Saturday?
  sentences:
  - It is on a Friday or Saturday
  kinds:
  - Friday
  - Saturday
  hints:
  - weekend
  attacks:
  - long_table
  supports:
  - set_menu
- key: quiet_day
  graph: large_party
  text: it is not on a Friday or a Saturday
  denies: weekend
  sentences:
  - It is on another day
  kinds:
  - Sunday
  - Monday
  - Tuesday
  - Wednesday
  - Thursday
  - midweek
  supports:
  - long_table
