tags:
  - {key: price, type: money, aliases: [cost]}
  - {key: description, type: text}
  - {key: ingredients, type: list, aliases: [toppings]}
  - {key: allergens, type: allergens}
  - {key: vegetarian, type: boolean, aliases: [veggie, meat free, meatless]}
  - {key: vegan, type: boolean, aliases: [plant based]}
  - {key: spicy, type: boolean, aliases: [hot]}
  - {key: calories, type: number, unit: kcal, aliases: [kcal]}

categories:
  - {key: dish, aliases: [food, meal]}
  - {key: starter, aliases: [appetiser, appetizer, antipasti]}
  - {key: main, aliases: [main course, main dish]}
  - {key: pasta, plural: pasta dishes}
  - {key: side, aliases: [side dish]}
  - {key: dessert, aliases: [pudding, sweet, afters]}
  - {key: drink, aliases: [beverage]}

items:
  - name: Bruschetta
    categories: [starter, dish]
    values: {price: 5.50, vegetarian: true, vegan: true, spicy: false, calories: 310,
             allergens: [gluten],
             ingredients: [bread, tomato, garlic, basil, olive oil],
             description: "Toasted sourdough with tomato, garlic and basil"}
  - name: Garlic Bread
    categories: [starter, dish]
    values: {price: 4.50, vegetarian: true, vegan: false, spicy: false, calories: 380,
             allergens: [gluten, milk],
             ingredients: [bread, garlic, butter, parsley],
             description: "Pizza dough baked with garlic butter"}
  - name: Caprese Salad
    categories: [starter, salad, dish]
    values: {price: 7.50, vegetarian: true, vegan: false, spicy: false, calories: 340,
             allergens: [milk],
             ingredients: [mozzarella, tomato, basil, olive oil],
             description: "Buffalo mozzarella with ripe tomatoes"}
  - name: Calamari
    categories: [starter, dish]
    values: {price: 8.50, vegetarian: false, vegan: false, spicy: false, calories: 460,
             allergens: [gluten, molluscs, eggs],
             ingredients: [squid, flour, lemon, mayonnaise],
             description: "Crisp fried squid with lemon mayonnaise"}
  - name: Arancini
    categories: [starter, dish]
    values: {price: 7.00, vegetarian: true, vegan: false, spicy: false, calories: 480,
             allergens: [gluten, milk, eggs, celery],
             ingredients: [rice, mozzarella, breadcrumbs, egg, peas, celery],
             description: "Fried risotto balls with a melting centre"}
  - name: Minestrone
    categories: [starter, soup, dish]
    values: {price: 6.00, vegetarian: true, vegan: true, spicy: false, calories: 220,
             allergens: [celery],
             ingredients: [beans, carrot, celery, tomato, courgette],
             description: "A hearty vegetable and bean soup"}
  - name: Garlic Prawns
    categories: [starter, dish]
    values: {price: 9.50, vegetarian: false, vegan: false, spicy: true, calories: 290,
             allergens: [crustaceans, sulphites],
             ingredients: [prawns, garlic, chilli, white wine, olive oil],
             description: "King prawns sizzled with garlic and chilli"}
  - name: Marinara
    categories: [pizza, main, dish]
    values: {price: 7.50, vegetarian: true, vegan: true, spicy: false, calories: 640,
             allergens: [gluten],
             ingredients: [flour, tomato, garlic, oregano, olive oil],
             description: "The oldest Neapolitan pizza, with no cheese"}
  - name: Margherita
    categories: [pizza, main, dish]
    values: {price: 9.00, vegetarian: true, vegan: false, spicy: false, calories: 820,
             allergens: [gluten, milk],
             ingredients: [flour, tomato, mozzarella, basil],
             description: "Tomato, mozzarella and fresh basil"}
  - name: Diavola
    categories: [pizza, main, dish]
    values: {price: 12.00, vegetarian: false, vegan: false, spicy: true, calories: 980,
             allergens: [gluten, milk],
             ingredients: [flour, tomato, mozzarella, salami, chilli],
             description: "Hot salami and fresh chilli"}
  - name: Funghi
    categories: [pizza, main, dish]
    values: {price: 10.50, vegetarian: true, vegan: false, spicy: false, calories: 850,
             allergens: [gluten, milk],
             ingredients: [flour, tomato, mozzarella, mushrooms, thyme],
             description: "Roasted mushrooms and thyme"}
  - name: Quattro Formaggi
    categories: [pizza, main, dish]
    values: {price: 12.50, vegetarian: true, vegan: false, spicy: false, calories: 1080,
             allergens: [gluten, milk],
             ingredients: [flour, mozzarella, gorgonzola, fontina, ricotta],
             description: "A white pizza with four cheeses"}
  - name: Prosciutto e Rucola
    categories: [pizza, main, dish]
    values: {price: 13.50, vegetarian: false, vegan: false, spicy: false, calories: 940,
             allergens: [gluten, milk],
             ingredients: [flour, tomato, mozzarella, ham, rocket, parmesan],
             description: "Cured ham, rocket and shaved parmesan"}
  - name: Napoli
    categories: [pizza, main, dish]
    values: {price: 11.00, vegetarian: false, vegan: false, spicy: false, calories: 860,
             allergens: [gluten, milk, fish],
             ingredients: [flour, tomato, mozzarella, anchovies, capers, olives],
             description: "Salty and sharp, with anchovies and capers"}
  - name: Ortolana
    categories: [pizza, main, dish]
    values: {price: 11.50, vegetarian: true, vegan: true, spicy: false, calories: 720,
             allergens: [gluten],
             ingredients: [flour, tomato, aubergine, courgette, peppers],
             description: "Grilled garden vegetables, with no cheese"}
  - name: Spaghetti Carbonara
    categories: [pasta, main, dish]
    values: {price: 12.50, vegetarian: false, vegan: false, spicy: false, calories: 920,
             allergens: [gluten, eggs, milk],
             ingredients: [spaghetti, pork, egg, pecorino, black pepper],
             description: "Cured pork, egg yolk and pecorino"}
  - name: Tagliatelle Bolognese
    categories: [pasta, main, dish]
    values: {price: 13.00, vegetarian: false, vegan: false, spicy: false, calories: 880,
             allergens: [gluten, eggs, milk, celery, sulphites],
             ingredients: [tagliatelle, beef, tomato, celery, red wine, parmesan],
             description: "Egg pasta with a slow-cooked beef sauce"}
  - name: Penne Arrabbiata
    categories: [pasta, main, dish]
    values: {price: 9.50, vegetarian: true, vegan: true, spicy: true, calories: 610,
             allergens: [gluten],
             ingredients: [penne, tomato, garlic, chilli],
             description: "A fiery tomato and garlic sauce"}
  - name: Trofie al Pesto
    categories: [pasta, main, dish]
    values: {price: 11.50, vegetarian: true, vegan: false, spicy: false, calories: 790,
             allergens: [gluten, milk, nuts],
             ingredients: [trofie, basil, cashews, cheese, green beans],
             description: "Basil and cashew pesto with green beans"}
  - name: Lasagne
    categories: [pasta, main, dish]
    values: {price: 13.50, vegetarian: false, vegan: false, spicy: false, calories: 960,
             allergens: [gluten, eggs, milk, celery],
             ingredients: [pasta, beef, tomato, celery, milk, parmesan],
             description: "Baked layers of beef sauce and white sauce"}
  - name: Seafood Linguine
    categories: [pasta, main, dish]
    values: {price: 16.50, vegetarian: false, vegan: false, spicy: false, calories: 740,
             allergens: [gluten, crustaceans, molluscs, sulphites],
             ingredients: [linguine, prawns, mussels, clams, white wine],
             description: "Prawns, mussels and clams in white wine"}
  - name: Mushroom Risotto
    categories: [main, dish]
    values: {price: 13.00, vegetarian: true, vegan: false, spicy: false, calories: 700,
             allergens: [milk, celery, sulphites],
             ingredients: [rice, mushrooms, butter, cheese, celery, white wine],
             description: "Creamy rice with wild mushrooms"}
  - name: Chicken Milanese
    categories: [main, dish]
    values: {price: 15.50, vegetarian: false, vegan: false, spicy: false, calories: 780,
             allergens: [gluten, eggs],
             ingredients: [chicken, breadcrumbs, egg, rocket, lemon],
             description: "Breaded chicken breast with rocket"}
  - name: Grilled Sea Bass
    categories: [main, dish]
    values: {price: 18.50, vegetarian: false, vegan: false, spicy: false, calories: 520,
             allergens: [fish],
             ingredients: [sea bass, potatoes, lemon, capers, olive oil],
             description: "A light grilled fillet with new potatoes"}
  - name: Ribeye Steak
    categories: [main, dish]
    values: {price: 24.00, vegetarian: false, vegan: false, spicy: false, calories: 1050,
             allergens: [milk, mustard],
             ingredients: [beef, butter, mustard, potatoes, rosemary],
             description: "Chargrilled, with mustard butter and roast potatoes"}
  - name: Aubergine Parmigiana
    categories: [main, dish]
    values: {price: 12.00, vegetarian: true, vegan: false, spicy: false, calories: 590,
             allergens: [milk],
             ingredients: [aubergine, tomato, mozzarella, basil],
             description: "Baked aubergine with tomato and cheese"}
  - name: Caesar Salad
    categories: [salad, main, dish]
    values: {price: 10.50, vegetarian: false, vegan: false, spicy: false, calories: 560,
             allergens: [gluten, eggs, fish, milk, mustard],
             ingredients: [chicken, lettuce, croutons, anchovies, parmesan, egg, mustard],
             description: "Grilled chicken, crisp lettuce and croutons"}
  - name: Green Salad
    categories: [salad, side, dish]
    values: {price: 4.00, vegetarian: true, vegan: true, spicy: false, calories: 90,
             allergens: [],
             ingredients: [lettuce, rocket, cucumber, lemon, olive oil],
             description: "Fresh leaves with lemon and oil"}
  - name: Rosemary Potatoes
    categories: [side, dish]
    values: {price: 4.50, vegetarian: true, vegan: true, spicy: false, calories: 330,
             allergens: [],
             ingredients: [potatoes, rosemary, olive oil],
             description: "Roasted until crisp"}
  - name: Marinated Olives
    categories: [side, dish]
    values: {price: 3.50, vegetarian: true, vegan: true, spicy: false, calories: 150,
             allergens: [],
             ingredients: [olives, lemon, thyme],
             description: "Green and black olives with lemon"}
  - name: Tiramisu
    categories: [dessert, dish]
    values: {price: 6.50, vegetarian: true, vegan: false, spicy: false, calories: 490,
             allergens: [gluten, eggs, milk, sulphites],
             ingredients: [mascarpone, coffee, sponge, egg, cocoa, marsala],
             description: "Coffee-soaked sponge and mascarpone"}
  - name: Panna Cotta
    categories: [dessert, dish]
    values: {price: 6.00, vegetarian: false, vegan: false, spicy: false, calories: 380,
             allergens: [milk],
             ingredients: [cream, gelatine, vanilla, raspberries],
             description: "Set vanilla cream with raspberries"}
  - name: Lemon Sorbet
    categories: [dessert, dish]
    values: {price: 4.50, vegetarian: true, vegan: true, spicy: false, calories: 140,
             allergens: [],
             ingredients: [lemon, sugar],
             description: "Sharp and refreshing"}
  - name: Chocolate Hazelnut Cake
    categories: [dessert, dish]
    values: {price: 7.00, vegetarian: true, vegan: false, spicy: false, calories: 560,
             allergens: [eggs, milk, nuts, soya],
             ingredients: [chocolate, hazelnuts, butter, egg],
             description: "A rich, flourless cake"}
  - name: Pistachio Gelato
    categories: [dessert, dish]
    values: {price: 5.00, vegetarian: true, vegan: false, spicy: false, calories: 290,
             allergens: [milk, nuts],
             ingredients: [milk, pistachios, sugar],
             description: "Two scoops, made in the house"}
  - name: Espresso
    categories: [drink]
    values: {price: 2.50, vegetarian: true, vegan: true, spicy: false, calories: 2,
             allergens: [],
             ingredients: [coffee],
             description: "A single shot"}
  - name: Cappuccino
    categories: [drink]
    values: {price: 3.20, vegetarian: true, vegan: false, spicy: false, calories: 110,
             allergens: [milk],
             ingredients: [coffee, milk],
             description: "Espresso with foamed milk"}
  - name: Homemade Lemonade
    categories: [drink]
    values: {price: 3.50, vegetarian: true, vegan: true, spicy: false, calories: 120,
             allergens: [],
             ingredients: [lemon, sugar, mint],
             description: "Still, with fresh mint"}
  - name: House Red Wine
    categories: [drink]
    values: {price: 6.00, vegetarian: true, vegan: true, spicy: false, calories: 150,
             allergens: [sulphites],
             ingredients: [red wine],
             description: "A 175 ml glass of Montepulciano"}
  - name: Draught Lager
    categories: [drink]
    values: {price: 5.50, vegetarian: true, vegan: true, spicy: false, calories: 210,
             allergens: [gluten],
             ingredients: [barley, hops],
             description: "A pint of Italian lager"}
