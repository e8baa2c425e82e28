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
    milk: [milk, dairy, diary, lactose, casein, whey, cows milk, dairy products, milk products]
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
