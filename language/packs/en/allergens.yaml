say:
  confirm: Please confirm with our staff before you order, as allergens can cross in a kitchen.
  noted: I've noted the allergy to {foods}. For this visit I'll only offer what is recorded as without it.
  noted_unknown: I've noted the allergy to {foods}, but I have nothing recorded that tells what is safe for it.
  no_records: I have nothing recorded about allergens, so I can't tell what is safe. Please check with the staff wherever you eat.
  no_records_reason: Nothing that I was given lists allergens, and I never guess about an allergy.
  noted_reason: You told me of an allergy, so I keep it in mind until your visit ends.
  dropped: "Understood: no allergy to {foods}."
  dropped_all: "Understood: no allergies."
  still_held: I'm still leaving out {foods}.
  which: Which foods is the allergy to?
  which_reason: I can only leave out what I know to look for.
  is_allergy: You mentioned {foods}. Is that an allergy? Unless you say no, I'll keep it in mind for your whole visit.
  is_allergy_reason: I wasn't sure what you meant, and I would rather ask than offer something unsafe.
  no_allergy: All right, no allergy noted. What would you like to know?
  applied: I've only included what is recorded as without {foods}.
  warning: "Careful: {names} may not be safe with the allergy to {foods}."
  safe_label: What can I eat?

hear:
  # The foods follow, or stand just before: "allergic to eggs", "an egg allergy".
  allergy:
    - (allergic|allergy|allergies|alergic|alergy|alergies|allergick|allegic|allergric|alergetic)
    - (intolerant|intolerance|intolerances|intollerant|intolerent|sensitive|sensitivity|hypersensitive)
    - (anaphylactic|anaphylaxis|anaphalactic|anaphalaxis|anaphilactic|anaphilaxis|epipen|epi pen)
    - "(react|reacts|reaction|reactions) [badly] to"
  # These count only beside a food.
  cannot_eat:
    - (can not|must not|not allowed to|unable to|not able to|should not) (eat|have|tolerate|digest|stomach|touch|do|take|drink|handle) [(anything|things|food|stuff) (with|containing|made with)]
    - (have to|has to|need to|needs to|must) avoid
  # These count anywhere in a clause that names a food.
  harm:
    - (cmpa|ill|sick|unwell|poorly|vomit|vomiting|throw up|throws up|hives|rash|itchy|bloated|cramps|migraine|migraines)
    - (swell|swells|swelling|throat|wheezy|can not breathe|stop breathing|stops breathing|hospital|shock|a and e)
    - (kill|kills|hospitalise|hospitalises) (me|him|her|us|them|my|our)
    - (will|could|would|might) [literally] die
    - (dangerous|deadly|fatal|lethal|poison|toxic|bad) (for|to) (me|him|her|us|them|my|our)
    - (not|never) (agree with|get along|get on|sit well|good with|great with|go near|go anywhere near|be near|be around)
    - (upset|upsets|mess with|messes with|wreck|wrecks) (me|him|her|my|his)
    - "(a|an) [(big|real|bit of a|serious|major|huge)] (problem|issue|no no|no go|thing with)"
    - ((problems|issues|trouble) with|big no|off limits|forbidden)
  # With these a remark on an allergen is no sign of an allergy.
  harmless:
    - (sick|tired) of
    - ((i|we|he|she|they|would|really|id) (like|likes)|love|loves|adore|adores|fancy|fancies|want|wants|prefer|prefers)
    - (enjoy|enjoys|fan|lover|favourite|favorite|craving|mood|looking for|dying for|show|find|wondering|order|ordered|extra|will have)
    - (hate|hates|dislike|dislikes|not like)
  opens_request:
    - (what|which|how much|how many|any|anything|is (the|there|it|your|that)|are (the|there|your)|do you|does (the|it)|can (i|we|he|she|you))
  coeliac:
    - (coeliac|celiac|coeliacs|celiacs|celiacs disease|coelic|ceoliac) [disease]
  companion:
    - (he|she|they|his|her|their|someone|somebody|people|person|one of us|one is|one has|we have one|friend|friends|guest|guests|colleague)
    - (wife|husband|partner|girlfriend|boyfriend|gf is|bf|fiance|fiancee|date|son|daughter|child|children|kid|kids|baby|toddler|boy|girl|little one)
    - (mum|mom|mother|dad|father|brother|sister|aunt|uncle|niece|nephew|cousin|grandma|grandmother|grandad|grandpa|grandfather|granny|nan|boss|mate)
    # "My son's allergic" loses its apostrophe.
    - (wifes|husbands|partners|girlfriends|boyfriends|sons|daughters|childs|babys|toddlers|mums|moms|dads|brothers|sisters|nans|mates)
  personal: [(i|we|were|me|my|us|our)]
  speaker:
    - (i|we|me)
  # Directly before the allergy's words, these take it back.
  denial:
    - (am|is|are|was) (not|no longer|never) [(actually|really|even)]
    - (do|does) not [(actually|really)] have [(a|an|any)]
    - (have|has|got) no [known]
    - (no|not|no longer|never)
  doubt:
    - (sure|know|if|whether|think|maybe|might|only|just|very|severely|unless)

data:
  # The 14 allergens that EU and UK law regulate (Regulation 1169/2011, Annex II), each with the
  # names that a list or a guest gives it.
  names:
    gluten: [gluten, wheat, barley, rye, oats, spelt, kamut, cereals, cereals containing gluten]
    crustaceans: [crustaceans, crustacea, prawns, shrimp, crab, lobster, crayfish, langoustine]
    eggs: [eggs]
    fish: [fish]
    peanuts: [peanuts, groundnuts, monkey nuts, arachis]
    soya: [soya, soy, soja, soybeans, soy beans, soya beans]
    milk: [milk, dairy, diary, lactose, casein, whey, cows milk, cmpa, dairy products, milk products]
    nuts:
      [nuts, tree nuts, treenuts, almonds, hazelnuts, walnuts, cashews, cashew nuts, pecans,
       pistachios, macadamias, brazil nuts]
    celery: [celery, celeriac]
    mustard: [mustard]
    sesame: [sesame, sesame seeds]
    sulphites: [sulphites, sulfites, sulphur dioxide, sulfur dioxide, sulphates]
    lupin: [lupin, lupine]
    molluscs: [molluscs, mollusks, mussels, clams, oysters, squid, octopus, scallops, snails]
  # Everyday words that cover more than one. A guest who says "nuts" may well mean peanuts too.
  groups:
    shellfish: [crustaceans, molluscs]
    shell fish: [crustaceans, molluscs]
    seafood: [fish, crustaceans, molluscs]
    sea food: [fish, crustaceans, molluscs]
  guest_groups:
    nuts: [nuts, peanuts]
  # Foods that usually hold an allergen. They can only rule a dish out, never in.
  found_in:
    gluten:
      [flour, bread, breadcrumbs, breaded, batter, battered, pasta, spaghetti, penne, linguine,
       tagliatelle, fettuccine, macaroni, ravioli, tortellini, lasagne, lasagna, trofie, gnocchi,
       couscous, bulgur, semolina, seitan, croutons, pastry, dough, sourdough, bun, brioche,
       baguette, ciabatta, focaccia, naan, pitta, pita, toast, biscuits, ladyfingers, sponge,
       panko, tempura, udon, malt, beer, lager, ale, filo]
    crustaceans: [scampi, krill, gambas]
    eggs: [yolk, mayonnaise, mayo, aioli, meringue, hollandaise, omelette, custard, albumen]
    fish:
      [anchovies, salmon, tuna, cod, haddock, bass, seabass, bream, trout, sardines, mackerel,
       hake, halibut, plaice, sole, herring, swordfish, monkfish, tilapia, pollock, bonito, caviar,
       worcestershire]
    peanuts: [satay]
    soya: [tofu, edamame, miso, tempeh, tamari, teriyaki]
    milk:
      [cheese, cheesecake, butter, buttermilk, cream, yoghurt, yogurt, ghee, mozzarella, parmesan,
       parmigiano, pecorino, gorgonzola, fontina, ricotta, mascarpone, burrata, cheddar, feta,
       halloumi, brie, camembert, stilton, gruyere, paneer, creme fraiche, bechamel, custard,
       tzatziki, raita, milkshake]
    nuts: [marzipan, praline, frangipane, nutella, amaretti, pine nuts, pesto]
    mustard: [dijon]
    sesame: [tahini, hummus, houmous, halva]
    sulphites: [wine, prosecco, champagne, marsala, sherry]
    molluscs: [calamari, cuttlefish, cockles, whelks, escargot]
  # Longer names that do not hold what their words suggest.
  look_alikes:
    {coconut milk: [], coconut cream: [], coconut yoghurt: [], rice milk: [], oat milk: [gluten],
     almond milk: [nuts], soy milk: [soya], soya milk: [soya], cashew cream: [nuts],
     cashew cheese: [nuts], peanut butter: [peanuts], almond butter: [nuts], cocoa butter: [],
     butter beans: [], butter lettuce: [], rice flour: [], corn flour: [], gram flour: [],
     chickpea flour: [], buckwheat flour: [], potato flour: [], coconut flour: [],
     almond flour: [nuts], oyster mushrooms: [], egg plant: [], crab apple: [], ginger beer: [],
     ginger ale: [], root beer: [], cream soda: [], cream of tartar: [], butter nut: []}
  # After this word a food is an imitation: "vegan cheese".
  imitations:
    vegan: [milk, eggs, fish, crustaceans, molluscs]
  # Foods that are no regulated allergen, and their kinds.
  kinds:
    cheese:
      [mozzarella, parmesan, parmigiano, parmigiana, pecorino, gorgonzola, fontina, ricotta,
       mascarpone, burrata, cheddar, feta, halloumi, brie, camembert, stilton, gruyere, paneer,
       provolone, emmental, gouda, manchego, grana, formaggi, cheeseburger, cheesecake]
    meat: [pork, beef, poultry, chicken, lamb, mutton, veal, venison, rabbit, goat meat, meatballs,
           gelatine]
    red meat: [pork, beef, lamb, mutton, veal, venison]
    pork:
      [ham, bacon, salami, pepperoni, prosciutto, pancetta, guanciale, chorizo, sausage, nduja,
       mortadella, speck, lard, lardons, gammon]
    beef: [steak, ribeye, sirloin, brisket, veal, bresaola, pastrami, oxtail]
    poultry: [chicken, turkey, duck, goose, quail]
    ham: [prosciutto, gammon, speck]
    mushroom: [funghi, porcini, shiitake, portobello, truffle]
    alcohol: [wine, beer, cider, rum, vodka, gin, whisky, brandy, liqueur, marsala, sherry, amaretto]
    beer: [lager, ale, stout, ipa, pilsner]
    wine: [prosecco, champagne, merlot, chianti, rioja, chardonnay, sauvignon, pinot, malbec]
    coffee: [espresso, cappuccino, latte, americano, macchiato, mocha]
    curry:
      [korma, masala, madras, vindaloo, rogan josh, jalfrezi, bhuna, dopiaza, dhansak, balti, dal,
       dhal, daal, saag, pasanda, rendang, massaman, katsu]
    caffeine: [coffee, tea, cola]
    onion: [shallot]
    citrus: [lemon, lime, orange, grapefruit]
    fruit: [apple, pear, banana, orange, lemon, mango, pineapple, strawberry, raspberry, peach]
  same_foods:
    - [aubergine, eggplant]
    - [courgette, zucchini]
    - [rocket, arugula]
    - [coriander, cilantro]
    - [prawns, shrimp]
    - [chips, fries]
    - [chilli, chili, chile]
    - [ice cream, icecream, gelato]
    - [lasagne, lasagna]
    - [squid, calamari]
    - [gelatine, gelatin]
    - [yoghurt, yogurt]
    - [cola, coke]
  # Foods that guests ask for, so that one which is not on the menu is said not to be.
  other_foods:
    [avocado, kiwi, melon, cherry, coconut, grapes, plum, fig, apricot, rhubarb, blueberry, olives,
     garlic, ginger, tomato, potato, spinach, broccoli, cauliflower, carrot, peas, beans, lentils,
     chickpeas, sweetcorn, corn, cucumber, beetroot, asparagus, artichoke, peppers, honey,
     chocolate, cinnamon, yeast, calzone, stromboli, carbonara, bolognese, risotto, tiramisu,
     cannoli, bruschetta, arancini, paella, tapas, biryani, bhaji, pakora, samosa, poppadom, dosa,
     tandoori, sushi, sashimi, ramen, gyoza, pad thai, pho, dim sum, chow mein, spring rolls,
     burrito, taco, nachos, fajitas, quesadilla, falafel, kebab, shawarma, moussaka, schnitzel,
     burger, hot dog, sunday roast, roast dinner, ribs, coleslaw, panini, bagel, croissant, muffin, scone, brownie,
     cookie, doughnut, flapjack, crumble, trifle, sorbet, sundae, pancakes, waffles, porridge,
     granola, smoothie, lemonade, mojito, negroni, spritz, sangria, matcha, chai,
     decaf, pepsi, fanta, sprite]
  not_the_food: [olive oil, black pepper, ginger beer, ginger ale, root beer]
  general_names: [dairy, lactose, soy, tree nuts, sulfites, mollusks, wheat]
  exact_names: {nuts: tree nuts}
  not_foods: [cat, dog, pet, animal, fur, pollen, dust, latex, penicillin, bee, wasp, smoke, perfume]
  free_codes: {gf: gluten, df: milk}
  menu_words:
    [starter, appetizer, main, dessert, drink, side, pizza, salad, soup, burger, sandwich, curry,
     cake, dish, breakfast, steak, kebab, pancake, waffle, nachos, wings, ramen, juice, cocktail,
     smoothie, omelette, paella, risotto, pie, wrap, burrito, dumpling, falafel, noodles, rice, sushi, taco, tea]
  # A "Pizza House" in one of these categories is no dish.
  venue_words: [restaurant, cafe, pub, takeaway, eatery, hotel, shop, venue]
  label_tags: [diet, diets, dietary, dietary info, labels, tags, suitable for]
  # Stems that may stand in or beside a list of someone's allergies without being one.
  list_words:
    [to, a, an, the, all, any, both, also, of, kind, type, severe, severely, serious, seriously,
     bad, mild, mildly, slight, very, highly, really, major, deadly, strong, extreme, food, life,
     threatening, multiple, several, known, dietary, extremely, for, with, certain, specific]
  nouns: [allergy, allergies, intolerance, intolerances, sensitivity]
  # These are about an allergy only where a food stands beside them.
  vague: [sensitive, sensitivity, react, reacts, reaction, reactions]
  topics: [info, information, list, menu, sheet, chart, advice, friendly]
  determiners: [the, your, my, our, this, that, these, those, pet]
  merely: [just, only]
  denials: ["no", without, not]
  free: [free]
  traces: [may, might, traces, trace, possible, possibly]
  nothing: [none, no allergens, nil, allergen free, no known allergens]
  # Words of an allergen list or of its heading that name no allergen.
  fillers: [contains, contain, containing, has, and, or, of, with, allergen, allergens, is]
  allergen_tags: [allergens, allergies, allergy, allergy info, allergen info, allergen information]
  trace_tags: [may contain, traces, may contain traces, may contain traces of]
  ingredient_tags: [ingredients, toppings, fillings, contains, contents, made with]
  description_tags: [description, details, notes, about, info]
