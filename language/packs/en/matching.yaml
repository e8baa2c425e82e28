# What matching a message to taught phrasings reads by rule.
hear:
  # Negations that deny nothing.
  idle_negation:
    - (do|does|can|could|will|would|is|are) not (you|there|it|i|we)
    - or not
    - (if|hope) you do not mind
    - (not sure|do not know|no idea|do not understand) (if|whether|how|what|where|when|which|why)
    - no (worries|problem)
    - (order|booking|room|table|flat|house|phone|mobile|contact|reference|ref|invoice|tracking) no
    - (do not|dont) know [how] to

data:
  # Beyond the stop words: words that say little about the subject of a question.
  light_words:
    [hi, hello, hey, pls, plz, thanks, thank, sorry, ok, okay, possible, able, need, let, anyone,
     anything, something, somewhere, anywhere, thing, really, actually, wondering, wonder, kindly,
     guys, too, very, still, then, than, them, their, his, her, its, being, having, doing, into,
     not, "no", without, never, there, much, many, why, give, available, all, ask, question, s, d,
     contain, containing, currently, exactly, possibly, maybe, "yes", now, going, must, yours,
     st, nd, rd, th]
  forms:
    {what: what, which: what, who: who, where: where, whereabouts: where, when: when,
     what time: when, how: how, why: why, how much: amount, how many: amount, how long: amount,
     is the: quality, are the: quality, is your: quality, are your: quality, is my: quality}
  statement_openings: [i, my, the, it, this, your]
  wishing_words: [want, need, would, looking, trying, wonder, wondering]
  # Questions that any business gets. A skill with few phrasings that has one gets the others.
  common_questions:
    - [where are you, where are you located, where can i find you, what is your address,
       what is the address, what is your location, how do i get to you, how do i get there]
    - [what is your phone number, what is your number, how can i call you, can i phone you]
    - [do you have wifi, is there wifi, do you have wi-fi, is there internet]
    - [do you have parking, is there parking, where can i park, is there a car park,
       where can i leave my car]
    - [do you deliver, do you do delivery, do you offer delivery, can you bring it to my house]
    - [can i pay by card, do you take cards, do you accept cards, do you accept credit cards,
       do you take credit cards]
    - [how can i pay, which payment methods do you accept, what payment methods do you accept]
    - [is there a dress code, what is the dress code, do you have a dress code, what should i wear,
       do i need to dress up]
    - [are you hiring, do you have any jobs, do you have any vacancies, can i work for you]
    - [are dogs allowed, can i bring my dog, do you allow dogs, are you dog friendly]
    - [are children welcome, are kids allowed, can we bring the kids, are you family friendly]
    - [can we sit outside, do you have outdoor seating, are there tables outside]
  # Each scale has two ends.
  directions:
    size: [large larger largest big bigger biggest huge, small smaller smallest tiny tiniest little]
    amount: [most more maximum max highest higher greatest, least less fewest fewer minimum lowest lower]
    extreme:
      - largest biggest most maximum max highest greatest tallest longest heaviest dearest priciest
      - smallest tiniest least minimum lowest fewest shortest lightest cheapest
    price: [expensive dear dearer dearest pricey priciest costliest, cheap cheaper cheapest inexpensive affordable]
    opening: [open opens opening opened reopen, close closes closing closed shut shuts]
    beginning: [start starts starting begin begins, end ends ending finish finishes stop stops]
    order: [earliest earlier early first, latest later late last]
    sequence: [before, after]
    limit: [over above, under below]
    distance: [nearest closest, farthest furthest]
    age: [oldest older, youngest younger newest newer]
    quality: [best better top, worst worse bottom]
    speed: [fastest faster quickest, slowest slower]
    heat: [hot hotter hottest warm warmest, cold colder coldest iced]
    spice: [spicy spiciest, mild mildest]
    change: [increase raise upgrade, decrease reduce downgrade]
    adding: [add, remove delete]
    switching: [enable activate, disable deactivate]
    locking: [lock block freeze, unlock unblock unfreeze]
    subscribing: [subscribe, unsubscribe]
    paying: [deposit, withdraw withdrawal]
    trading: [import imports, export exports]
    sending: [send sending, receive receiving]
    travelling: [arrive arrives arrival arrivals, depart departs departure departures]
    place: [inside indoor indoors, outside outdoor outdoors]
    floor: [upstairs, downstairs]
    latitude: [north northern northernmost, south southern southernmost]
    longitude: [east eastern easternmost, west western westernmost]
    time_of_day: [morning, evening night]
    week: [weekday weekdays, weekend weekends]
  # Words that are a direction only after certain others.
  particles:
    switching: [[turn, switch, turning, switching], "on", "off"]
    checking: [[check, checking, log, logging, sign, opt], in, out]
    turning: [[turn, turning, go, speed, slow], up, down]
  reversing_words: [least, less]
  ways: {to: 0, into: 0, from: 1}
  # Before "free" these are absent, where other things cost nothing.
  free_of:
    [gluten, nut, peanut, dairy, lactose, milk, egg, soy, soya, wheat, sugar, alcohol, meat, fat,
     caffeine, salt, sesame, shellfish, allergen, smoke, step, latex]
  trouble_words:
    [forgot, forgotten, lost, lose, missing, broken, broke, failed, fail, failing, declined, denied,
     rejected, refused, problem, trouble, issue, wrong, error, unable, stuck, waiting, pending, late,
     delayed, stopped, blocked, expired, unknown, unfamiliar, strange, avoid, skip]
  calendar_names:
    [monday, tuesday, wednesday, thursday, friday, saturday, sunday, january, february, april,
     june, july, august, september, october, november, december, christmas, easter]
  # Pairs that mean the same, which show an encoder's scale.
  sentence_pairs:
    - ["When does the next train leave?", "what time is the next train"]
    - ["I have lost my keys", "can't find my keys anywhere"]
    - ["How much does a ticket cost?", "what's the price of admission"]
    - ["Is it going to rain today?", "will I need an umbrella"]
    - ["Can I see a doctor this week?", "I need a medical appointment soon"]
    - ["Where can I charge my car?", "is there a charging point for electric vehicles"]
    - ["My laptop will not start", "the computer doesn't turn on"]
    - ["Do you teach beginners?", "are there classes for people who are new to it"]
    - ["Who wrote this book?", "what is the author's name"]
    - ["How do I change my email address?", "I want to update my email"]
    - ["Is breakfast served in the room?", "can I have breakfast brought to my room"]
    - ["Which plants grow in the shade?", "what can I plant where there is little sun"]
  # For languages with no pack: parts of words, and sentences, that speak of an allergy.
  allergy_word_parts:
    [allerg, alerg, alerj, intoler, glut, lacto, lakto, latto, celia, coelia, zoliak,
     unvertraglich, erdnuss, nuss, noix, arachid, cacahu, nueces, nuez, amendoi, noci, noten, pinda,
     orzech, аллерг, алерг, глютен, орех, αλλεργ, アレルギ, 过敏, 過敏, 알레르기, حساسية]
  allergy_sentences:
    [I have a food allergy, contains nuts, contains gluten, contains milk, contains eggs,
     I cannot eat shellfish, contains peanuts, contains sesame or soy]
  word_pairs:
    [[buy, purchase], [child, kid], [big, large], [doctor, physician], [film, movie],
     [price, cost], [begin, start], [shop, store], [repair, fix], [photo, picture],
     [quick, fast], [trip, journey], [allowed, permitted], [town, city]]
