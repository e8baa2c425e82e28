# The words of a question about a catalogue. Each phrase is one cue; they have no gaps.
hear:
  negation:
    - (not|no|non|never|without|w o|wo|nothing|none|neither|except|except for|excluding|minus|zero)
    # A menu in another language may have these among its words; they must never read as "with".
    - (sans|senza|ohne|sin|sem|zonder|utan|uden|bez)
    - (free of|free from|apart from|other than|anything but|everything but|instead of|rather than|besides)
    - (avoids|hates|(i am|we are|am|is|are|staying|stay|keep|keeping) (off|away from)|(cut|cutting) out|(gave|given|giving) up|(steer|steering) clear of|(lay|laying) off)
    - (avoid|avoiding|hate|dislike|can not stand|leave out|exclude|skip|hold the|lack|(sick|tired|bored) of|not a fan of|not keen on)
  free: [free]
  having:
    - (with|w|contain|containing|include|including|made with|made of|made from|come with|topped with|use|featuring)
  and: [(and|plus|as well as|n)]
  or: [(or|nor|and or)]
  but: [but]
  than: [than]
  below: [(under|below|less than|lower than|fewer than|beneath|within)]
  at_most:
    - (at most|up to|upto|max|maximum|maximum of|no more than|budget of|budget is|not exceeding)
  above: [(over|above|more than|higher than|greater than|exceeding|upwards of)]
  at_least: [(at least|min|minimum|minimum of|no less than|starting at|starting from)]
  or_less: [(or less|or under|or below|or fewer|or cheaper|or lower|and under|and below)]
  or_more: [(or more|or over|or above|or higher|or better|and up|and over|and above)]
  between: [between]
  around: [(around|about|roughly|approximately|approx|close to)]
  exactly: [exactly]
  most: [(most|highest|greatest|largest number of|highest number of|biggest number of)]
  least: [(least|lowest|fewest|smallest number of|lowest number of)]
  more: [(more|higher|greater)]
  less: [(less|lower|fewer)]
  high: [(high|high in|lots of|rich in)]
  low: [(low|low in|few)]
  sorted: ["(sort|sorted|ordered|rank|ranked) [(them|it)] by", in order of]
  count: [(how many|number of|count|how many different|how many kinds of|how many types of)]
  how_much: [(how much|how much money|set me back|go for|the damage)]
  average: [(average|on average|mean|typical)]
  total: [(total|in total|together|altogether|all together|combined|add up to|come to)]
  compare: [(compare|comparison|difference|diff|different from|versus|vs|compared to|compared with)]
  details:
    - (tell me [more] about|describe|details|more about|info|information|what kind of dish)
  inside:
    - what (is|are|comes|goes) [there] (in|on|inside)
    - (come with what|made)
  suitable:
    - (safe|suitable|ok|okay|alright|all right|fine) (for|to eat|to have|with)
    - what (can|could) (i|we|he|she|they) (have|order|get|share)
    - (is|are) (ok|okay|fine|alright|all right|no problem)
    - (work|works|good) for (me|us|him|her|both|everyone|all of us)
    - can (he|she|they) have
    - (safe|suitable|safely|can (i|we|he|she|they) [safely] eat|(i|we|he|she|they) can [safely] (eat|have))
  available: [(available|in stock|availability|sold out|left|on offer|served)]
  one: [(it|its|that one|this one|that dish|that place|this place)]
  several: [(they|them|their|those|these|both|each|either|of those|of these|of them|which one|which ones)]
  pointing: [(that|this)]
  follows:
    - (what about|how about|how bout|what abt|instead|same|also|too|as well|then|only|just|similar)
    - (in that|in the same|in the) (area|part of town|price range)
  afresh: [(overall|of all|in general|of the lot)]
  unit: [(inch|inches|cm|mm)]
  traces: ["((any|a) (chance|risk) of|(trace|traces) of)"]
  other: [(other|another|else|others|different|alternative|alternatives)]
  any_value:
    - do not have (a|any) [(particular|specific)] preference [(about|of|on|for)]
    - (do not (care|mind|need)|does not matter|no preference|not fussy|not picky|not important|not needed|not necessary|not essential|whatever|whichever|regardless) [(about|of|on|for)]
  anywhere: [(anywhere|any part of town|any part of the (town|city)|all over town)]
  thing: [(anything|something|thing|item|option|choice|product|stuff|place|somewhere|everything|ones|model)]
  food: [(dish|food|meal|to eat|eat|plate)]
  menu:
    - "[(full|whole|entire|complete|food)] (menu|catalogue|catalog|price list|sections|categories)"
  order:
    - "[to] (order|ordering|pre order|place an order|make an order) [(online|ahead|in advance|here|by phone)]"
    - (take away|takeaway|takeout|for collection|for delivery|deliver|delivered|delivery)
    - (i will|we will|ill) (have|take|get|go for|go with)
    - add [(it|that|this|them|those|one)] to [(my|the|our)] (order|cart|basket)
  # An order only beside something to order.
  fetching:
    - (to go|take out|to collect|pick up|pickup|buy|purchase)
    - (bring|send|get) (me|us)
    - send (over|round|out)
  want:
    - (i|we) (would like|want|need|would love|fancy) [to (have|get)]
    - id (like|love) [to (have|get)]
    - (can|could|may) (i|we) [please] (have|get|grab)
    - give (me|us)
  looking:
    - "[(i am|we are)] (looking|searching|hunting) for"
    - (wondering|wondered|curious) [(if|whether)]
    - (want|like|wanted|need) to (know|ask|find|check|see)
    - (find|show) me
    - (dying for|could (murder|kill for|do with)|would kill for)
  # Questions that no list of items answers.
  beyond:
    - (go with|goes with|go well with|pair|paired|pairing|swap|substitute|replace|extra|add)
    - (can|could|would) you make
    - (be made|come from|comes from|sourced)
  advice: ["(recommend|recommendation|recommended|suggest|suggestion|should i (get|have|order|try))"]
  identity: ["(i am|we are) [(a|all|both|strictly)]"]
  # With any of these the message is for someone else.
  elsewhere:
    - (do|did|would) you (like|love|enjoy|prefer|eat|hate)
    - (your (favourite|favorite)|joke|recipe|how (do|to|can) [(i|you)] (make|cook)|why)
    - (book|booking|reserve|reservation|table for|a table|refund|complain|complaint|my order|i ordered|we ordered)
    - (bring (my|our|a|an|your|own)|my own|our own)
    - (i am|we are|(wife|husband|girlfriend|boyfriend|partner|friend) is) (black|white)
    - so far
    - (done|finished) with (my|our|the)
    - (i|we) (love|loved|had|ate|enjoyed|liked)
    - (was|were) (cold|great|good|bad|awful|delicious|terrible|amazing|lovely|late|wrong)
  # Words that change nothing of what is asked.
  filler:
    - (a|an|the|is|are|am|be|been|being|do|does|did|have|has|had|got|i|you|we|me|us|my|our|your|yours|ya|yall|guys)
    - (there|here|of|in|on|at|to|for|from|by|as|so|if|any|some|all|what|which|who|how|when|where|whether)
    - (can|could|would|will|shall|should|may|might|must|please|pls|plz|thanks|thank|thx|cheers|kindly|sorry|excuse)
    - (hi|hello|hey|hiya|yo|ok|okay|oh|um|hmm|well|yes|nah|yeah|yep|sure|great|cool|nice|good|fine|perfect|awesome|alright|right|lovely|decent|tasty|delicious)
    - (get|like|want|need|tell|know|see|show|list|give|find|look|look up|check|try|trying|help|let|provide|send|say|ask|think|guess|hope|hoping|prefer|preferably|interested|search|locate|keen|after)
    - (serve|serving|offer|offering|sell|selling|stock|carry|make|come|go|going|keep|put|exist|happen|sound|work|feature|specialize|specialise|specializes|specializing)
    - (kind|type|sort|variety|selection|range|name|named|called|listing|version|style|part|side|section|end|bit|lot|portion|piece|glass|bottle|bowl|cup|pint|slice)
    - (really|actually|very|quite|pretty|fairly|rather|still|currently|now|right now|at the moment|maybe|perhaps|possibly|possible|definitely|totally|completely|again|ever|even|at all|anyway|usually|exact|single|every|whole|entire|absolute|ideally|slightly|little)
    - (along|let us go with|choose|pick|such|particular|certain|specific|given|found|way|enjoy|taste|hear|heard|seem|r|s|top|was|were|good morning|good afternoon|good evening|friendly|based|located|situated|priced|rated|marked|listed|per|one|out|up|off|much|inside|into|mood|craving|hungry|starving|quick question|question|by any chance|btw|lol|mate|man|though|anyhow|case)
    - (town|city|of town|of the (town|city)|per night|a night|per day|a day|per person|to stay|stay|to visit|visit|to dine|dine|nearby)
    - ((do|does|is|are|have|can) not (you|there)|no thanks|no thank you|if not|if none are available|if there (is|are) none|or not|not sure|if so|goodbye|bye|good bye)
    - (needed|necessary|required|big fan|huge fan|fan|lover)
    - (my|our) (kid|child|toddler|little one|little boy|little girl|eldest|youngest|oldest|brother|sister|colleague|boss) (is|are|has|have|can|eat|does|will)
    - (id rather|would rather|anymore|any more|share|to share|one more (q|question|thing)|another question|quick q|level|x|xx)
    - (for now|this (month|year))
    - not (set off|trigger|upset|aggravate)
    - (he|she|him|her|his|wife|husband|partner|friend|son|daughter|girlfriend|boyfriend|mum|mom|dad|someone|people|person|diet|dietary)

data:
  currency_words: ["£", "$", "€", "¥", pound, quid, euro, eur, gbp, usd, dollar, buck]
  amounts: {fiver: 5, tenner: 10}
  # Adjectives for numbers. Each entry serves the first numeric tag that has one of its names.
  measures:
    - tags: [price, cost, rate, fee]
      low: [cheap, inexpensive, affordable, budget, cheaply, economical]
      high: [expensive, pricey, pricy, dear, costly]
      lower: [cheaper]
      higher: [dearer, pricier, costlier]
      lowest: [cheapest]
      highest: [dearest, priciest, costliest]
    - {tags: [weight, mass, calories, kcal, energy], low: [light, lightweight], high: [heavy],
       lower: [lighter], higher: [heavier], lowest: [lightest], highest: [heaviest]}
    - {tags: [calories, kcal, energy], high: [calorific, caloric, fattening]}
    - {tags: [size, population, area, capacity, volume, diameter, sleeps, seats], low: [small],
       high: [big, large], lower: [smaller], higher: [bigger, larger], lowest: [smallest],
       highest: [biggest, largest]}
    - {tags: [population], high: [populous, populated]}
    - {tags: [rating, score, stars], highest: [best rated, top rated, best reviewed],
       lowest: [worst rated], higher: [better rated]}
    - {tags: [distance], low: [near, close], high: [far], lower: [nearer, closer],
       higher: [further, farther], lowest: [nearest, closest], highest: [furthest, farthest]}
    - {tags: [length, duration, pages, range], low: [short], high: [long], lower: [shorter],
       higher: [longer], lowest: [shortest], highest: [longest]}
    - {tags: [height, elevation], high: [tall], higher: [taller], highest: [tallest]}
    - {tags: [speed], low: [slow], high: [fast], lower: [slower], higher: [faster],
       lowest: [slowest], highest: [fastest]}
    - {tags: [year, vintage], low: [old], high: [new], lower: [older], higher: [newer], lowest: [oldest],
       highest: [newest, latest, youngest]}
    - {tags: [spice, spiciness, heat], low: [mild], high: [hot, spicy], lower: [milder],
       higher: [hotter, spicier], lowest: [mildest], highest: [hottest, spiciest]}
    - {tags: [abv, alcohol, strength], high: [strong], higher: [stronger], lower: [weaker],
       highest: [strongest], lowest: [weakest]}
  # Names that mean the same. A tag, category or value with one of them answers to all.
  same_tags:
    - [price, cost, charge, rate, fee, pricing]
    - [price range, price level, price band, price bracket, price point, price category]
    - [entrance fee, entry fee, admission, ticket price]
    - [phone, phone number, telephone, telephone number, contact number, number, tel]
    - [postcode, postal code, zip, zip code, post code]
    - [address, street address]
    - [area, district, neighbourhood, neighborhood, location, region, part of town]
    - [food, cuisine, type of food, kind of food, food type]
    - [internet, wifi, wi fi]
    - [parking, car park]
    - [pets, pets allowed, pet friendly, dogs, dog friendly, dogs allowed, allow pets, allow dogs,
       bring my dog, bring our dog, bring a dog, take dogs, take pets]
    - [pool, swimming pool]
    - [stars, star rating]
    - [rating, score, rated]
    - [calories, kcal, cals, energy, calorie count]
    - [weight, weigh]
    - [abv, alcohol, alcohol content, strength]
    - [year, vintage, published, released]
    - [author, writer, wrote, written]
    - [kg, kilo, kilogram]
    - [km, kilometre, kilometer]
    - [heat, spice, spiciness, spice level, heat level]
    - [colour, color]
    - [gears, speeds]
    - [electric, e bike, ebike]
    - [ingredients, toppings, fillings]
    - [allergens, allergy info, allergen info, allergy information, allergen information]
    - [vegetarian, veggie, veg, meat free, meatless, without meat, no meat]
    - [vegan, plant based]
    - [spicy, hot, spice, fiery]
  same_categories:
    - [starter, appetizer, appetiser, antipasti, antipasto, first course, small plate, to start]
    - [main, main course, main dish, mains]
    - [dessert, pudding, pud, afters, sweet, dolci, sweet treat]
    - [drink, beverage, to drink]
    - [side, side dish, side order]
    - [pizza, pizze]
    - [bike, bicycle, cycle]
    - [hotel, accommodation, place to stay, lodging, room]
    - [restaurant, eatery, place to eat, diner]
    - [attraction, sight, thing to do, thing to see]
    - [kids, children, childrens]
  same_values:
    - [cheap, inexpensive, affordable, budget, low cost, low price, low priced, economical,
       cheaply, cheaply priced, not expensive, not too expensive, cheapest, cheaper, bargain]
    - [moderate, moderately, moderately priced, mid range, midrange, mid priced, medium priced,
       medium price, reasonably priced, reasonable, average priced, not too expensive but not too cheap]
    - [expensive, pricey, pricy, upscale, upmarket, high end, luxury, luxurious, fancy, posh,
       costly, premium, expensively, fine dining, most expensive]
    - [centre, center, central, downtown, city centre, city center, town centre, middle of town]
    - [north, northern]
    - [south, southern]
    - [east, eastern]
    - [west, western]
    - [vegetarian, veggie, veg, meat free, meatless, without meat, no meat, v]
    - [vegan, plant based, vg, ve]
    - [guesthouse, guest house, b and b, bed and breakfast]
    - [barbecue, barbeque, bbq]
    - [sparkling, bubbles, bubbly, fizz]
    - [grey, gray]
    - [italy, italian]
    - [france, french]
    - [spain, spanish]
    - [germany, german]
    - [portugal, portuguese]
    - [greece, greek]
    - [austria, austrian]
    - [belgium, belgian]
    - [england, english]
    - [scotland, scottish]
    - [ireland, irish]
    - [argentina, argentinian, argentine]
    - [chile, chilean]
    - [mexico, mexican]
    - [usa, united states, american]
    - [australia, australian, aussie]
    - [south africa, south african]
    - [japan, japanese]
    - [china, chinese]
    - [india, indian]
    - [aluminium, aluminum]
    - [mountain, mtb, off road]
    - [spicy, hot]
    - [small, s]
    - [large, big, l]
    - [kids, children, childrens, child]
  # Words with an order, and signs that are counted: "££" is above "£".
  ranks:
    {free: 0, none: 0, not spicy: 0, cheap: 1, budget: 1, inexpensive: 1, low: 1, mild: 1, small: 1,
     moderate: 2, medium: 2, regular: 2, mid: 2, mid-range: 2, expensive: 3, high: 3, hot: 3, spicy: 3,
     large: 3, premium: 3, luxury: 4, very hot: 4, extra hot: 4, very spicy: 4, extra large: 4}
  signs: "£$€¥🌶*★"
  opposites: {mild: spicy}
  also_counts: {vegetarian: [vegan, vg, ve], pescatarian: [vegetarian, vegan],
                spicy: [very hot, extra hot, very spicy]}
  place_tags: [address, area]
  stock_tags: {available: true, availability: true, in stock: true, stock: true, sold out: false}
  where_words: [where]
  definite: [the, your]
  stand_ins: [one]
  tag_prefixes: [is, has, takes, allows, "no", num, number, of]
  yes_values: ["yes", "y", "true"]
  no_values: ["no", "n", "false"]
  drink_categories: [drink, beverage, wine, beer, cocktail, coffee, tea, spirit, juice, soda]
  diets: [vegetarian, vegan, pescatarian, halal, kosher]
  # Needs that bear on any list, even when they are mentioned in passing.
  needs:
    [halal, kosher, keto, paleo, jain, fodmap, diabetic, diabetes, pregnant, muslim, jewish, hindu,
     vegan, vegetarian, pescatarian, pescetarian]
  # Said before the noun; any other yes/no tag follows it with "with".
  adjectives:
    [vegetarian, vegan, pescatarian, halal, kosher, spicy, mild, hot, organic, electric, folding,
     cheap, moderate, expensive, alcoholic, accessible, new, used, popular, seasonal, friendly,
     romantic, quiet, indoor, outdoor, waterproof]
  # Wishes that are no thing's name. If the catalogue does not record one, no list can meet it.
  qualities:
    [halal, kosher, keto, ketogenic, paleo, organic, vegan, vegetarian, veggie, pescatarian,
     pescetarian, jain, fodmap, diabetic, diabetes, pregnant, pregnancy, muslim, jewish, hindu,
     healthy, healthiest, healthier, carb, carbs, fat, sugar, salt, sodium, protein, calorie,
     spicy, spiciest, mild, raw, fresh, frozen, local, homemade, sustainable, seasonal, alcoholic,
     kid, child, children, baby, toddler, popular, best, worst, special, new, large, small, big,
     biggest, largest, smallest, light, lightest, heavy, filling, hot, cold, warm, sweet, quick,
     romantic, quiet, accessible, free, soft, fried, gmo, msg, sharing, spa, gym, sauna]
  # What a whole catalogue may be of, when it does not say so itself.
  # The words beside a noun, among the tags, give it away.
  general_nouns:
    {hotel: [star, night, room, pool, parking, breakfast], restaurant: [cuisine, food],
     bike: [gear, frame, wheel, brake], car: [mileage, fuel, engine], book: [author, page, isbn],
     film: [director], phone: [], laptop: [], shoe: [], shirt: [], plant: [], toy: [], game: [],
     tour: [], course: [], flat: [bedroom, rent], wine: [grape, vintage], beer: [brewery],
     camera: [], watch: [], tool: [], dish: [], treatment: [], city: [], attraction: []}
  # What guests ask a business for that is no item of its catalogue.
  facilities:
    [parking, wifi, toilets, terrace, garden, outdoor seating, table, high chair, gift voucher,
     discount, job, delivery, music, television, private room, website, app, loyalty card,
     dress code, happy hour, wheelchair access, heating, events, catering, warranty, repairs,
     feelings, family, time, weather, advice, meeting, insurance, alarm, problem, name, news, money, pets, buffet, bill]
  spelled_with_care: [dish, menu, available, option, something, anything, much, have, contain, price]
  budget_words: [for, have, got, with, only, spend]
  clause_joins: [and, also, plus, but]
  verbs: [is, are, do, does, can]
  subjects: [you, there, it, they, the, i, we, that, your, any]
  by: [by]
  ands: [and, "n"]
  year_bounds: {after: above, since: at_least, before: below}
  own: [my]
  excess: [too]
  # "Mild" is the lower half of such a number, where "cheap" only puts the cheapest first.
  halved: [spice, spiciness, heat, spice level, heat level]
  nothing: [nothing]
  always_plural: [noodles, fries, chips, wings, ribs, nachos, greens, kids, tapas, shoes, trousers]
  year: [year]
  top: [top, best]
  best_high: [rating, score, stars]
  none_of: ["no", without, zero]
  needless: [needed, necessary, required]
  periods: [night, day, week, month, hour, person, head]
  prepositions: [in, "on", per]
  participles: [allowed, included, available, provided, required, accepted]
  any: [any]
  price_range: [price range, entrance fee]
  inside_words: [in, "on", inside]
  price_names: [price, cost]
  interjections: ["no"]
  first_person: [i, we]
  open_questions: [what, which, how]
  persons: [i, we, you, my, she, he]
  food_adjectives: {alcoholic: alcohol, cheesy: cheese, nutty: nut, meaty: meat, garlicky: garlic}
  how: [how]
  # "I'm fine with dairy" does not ask for dairy.
  tolerating: [fine with, ok with, okay with, i can have, i can eat, we can have, we can eat,
               he can have, he can eat, she can have, she can eat]
