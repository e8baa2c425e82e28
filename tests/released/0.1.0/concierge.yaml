format: 1
settings:
  name: Port Alder Concierge
  greeting: Hello! I can suggest where to eat, where to stay and what to see in Port Alder, and tell you
    why.
  time_zone: Europe/London
  currency: GBP
  example: concierge
tags:
- key: price
  type: money
  aliases:
  - cost
- key: price_note
- key: description
- key: cuisine
- key: area
- key: rating
  type: number
- key: stars
  type: number
- key: distance
  type: number
  unit: km
  aliases:
  - distance from the station
- key: vegetarian
  type: boolean
  aliases:
  - vegetarian friendly
  - vegetarian options
- key: terrace
  type: boolean
  aliases:
  - outdoor seating
  - sit outside
- key: family_friendly
  type: boolean
  aliases:
  - kids
  - children
  - family
  - child friendly
- key: parking
  type: boolean
  aliases:
  - car
  - car park
- key: wifi
  type: boolean
- key: pets
  type: boolean
  aliases:
  - dog
  - dog friendly
  - pet friendly
- key: indoor
  type: boolean
  aliases:
  - indoors
  - rainy day
  - rainy
  - rain
  - rains
  - raining
categories:
- key: restaurant
  aliases:
  - eat
  - to eat
  - dine
  - dinner
  - lunch
  - food
  - bite
- key: hotel
  aliases:
  - stay
  - to stay
  - sleep
  - room
- key: sight
  aliases:
  - sightseeing
  - to see
  - to do
  - to visit
items:
- key: the_copper_ladle
  name: The Copper Ladle
  categories:
  - restaurant
  values:
    price: 28
    price_note: a head
    cuisine: British
    area: centre
    rating: 4.6
    distance: 0.3
    vegetarian: true
    terrace: false
    family_friendly: true
    description: Slow roasts and pies beside an open fire
- key: saffron_ferry
  name: Saffron Ferry
  categories:
  - restaurant
  values:
    price: 22
    price_note: a head
    cuisine: Indian
    area: harbour
    rating: 4.5
    distance: 1.1
    vegetarian: true
    terrace: true
    family_friendly: true
    description: Coastal curries on a moored paddle steamer
- key: nonna_pias
  name: Nonna Pia's
  categories:
  - restaurant
  values:
    price: 18
    price_note: a head
    cuisine: Italian
    area: old town
    rating: 4.3
    distance: 0.7
    vegetarian: true
    terrace: false
    family_friendly: true
    description: A noisy family kitchen with fresh pasta
- key: gull_and_lantern
  name: Gull and Lantern
  categories:
  - restaurant
  values:
    price: 46
    price_note: a head
    cuisine: seafood
    area: harbour
    rating: 4.8
    distance: 1.3
    vegetarian: false
    terrace: true
    family_friendly: false
    description: A romantic candlelit room with oysters and a sea view
- key: paper_crane
  name: Paper Crane
  categories:
  - restaurant
  values:
    price: 38
    price_note: a head
    cuisine: Japanese
    area: centre
    rating: 4.7
    distance: 0.4
    vegetarian: true
    terrace: false
    family_friendly: false
    description: A quiet counter with ten seats and a tasting menu
- key: two_chillies
  name: Two Chillies
  categories:
  - restaurant
  values:
    price: 14
    price_note: a head
    cuisine: Thai
    area: north
    rating: 4.1
    distance: 2.2
    vegetarian: true
    terrace: false
    family_friendly: true
    description: Quick street food at shared tables
- key: fern_street_canteen
  name: Fern Street Canteen
  categories:
  - restaurant
  values:
    price: 11
    price_note: a head
    cuisine: British
    area: north
    rating: 3.9
    distance: 1.9
    vegetarian: true
    terrace: true
    family_friendly: true
    description: Soups and big salads from the allotments next door
- key: jade_orchard
  name: Jade Orchard
  categories:
  - restaurant
  values:
    price: 19
    price_note: a head
    cuisine: Chinese
    area: centre
    rating: 4.0
    distance: 0.5
    vegetarian: true
    terrace: false
    family_friendly: true
    description: Dumplings and noodles until late
- key: maison_perrelle
  name: Maison Perrelle
  categories:
  - restaurant
  values:
    price: 62
    price_note: a head
    cuisine: French
    area: old town
    rating: 4.9
    distance: 0.9
    vegetarian: false
    terrace: true
    family_friendly: false
    description: Formal cooking in a walled garden
- key: forno_vecchio
  name: Forno Vecchio
  categories:
  - restaurant
  values:
    price: 13
    price_note: a head
    cuisine: Italian
    area: harbour
    rating: 4.2
    distance: 1.0
    vegetarian: true
    terrace: true
    family_friendly: true
    description: Wood-fired pizza on the quay
- key: the_salt_shed
  name: The Salt Shed
  categories:
  - restaurant
  values:
    price: 12
    price_note: a head
    cuisine: seafood
    area: harbour
    rating: 4.4
    distance: 1.4
    vegetarian: false
    terrace: true
    family_friendly: true
    description: Fish and chips straight off the boats
- key: little_tiffin
  name: Little Tiffin
  categories:
  - restaurant
  values:
    price: 10
    price_note: a head
    cuisine: Indian
    area: old town
    rating: 4.0
    distance: 0.8
    vegetarian: true
    terrace: false
    family_friendly: true
    description: Homely thalis and chai
- key: the_marlowe_grand
  name: The Marlowe Grand
  categories:
  - hotel
  values:
    price: 210
    price_note: a night
    area: centre
    rating: 4.8
    distance: 0.2
    description: A luxury hotel with a spa and a rooftop pool
    stars: 5
    parking: true
    wifi: true
    pets: false
- key: harbour_light_inn
  name: Harbour Light Inn
  categories:
  - hotel
  values:
    price: 120
    price_note: a night
    area: harbour
    rating: 4.5
    distance: 1.2
    description: Sea views from rooms above the quay
    stars: 4
    parking: false
    wifi: true
    pets: true
- key: weavers_rest
  name: Weavers' Rest
  categories:
  - hotel
  values:
    price: 85
    price_note: a night
    area: old town
    rating: 4.4
    distance: 0.8
    description: A quiet guesthouse in a row of cottages
    stars: 3
    parking: false
    wifi: true
    pets: true
- key: northgate_lodge
  name: Northgate Lodge
  categories:
  - hotel
  values:
    price: 65
    price_note: a night
    area: north
    rating: 4.0
    distance: 2.4
    description: Roomy family suites beside the park
    stars: 3
    parking: true
    wifi: true
    pets: true
- key: the_bunk_loft
  name: The Bunk Loft
  categories:
  - hotel
  values:
    price: 28
    price_note: a night
    area: centre
    rating: 3.9
    distance: 0.3
    description: A lively hostel with a shared kitchen
    stars: 1
    parking: false
    wifi: true
    pets: false
- key: quince_house
  name: Quince House
  categories:
  - hotel
  values:
    price: 150
    price_note: a night
    area: old town
    rating: 4.7
    distance: 0.6
    description: A romantic hideaway around an orchard courtyard
    stars: 4
    parking: true
    wifi: false
    pets: false
- key: platform_rooms
  name: Platform Rooms
  categories:
  - hotel
  values:
    price: 72
    price_note: a night
    area: centre
    rating: 3.7
    distance: 0.1
    description: Plain modern rooms facing the station
    stars: 2
    parking: true
    wifi: true
    pets: false
- key: heron_mill
  name: Heron Mill
  categories:
  - hotel
  values:
    price: 110
    price_note: a night
    area: north
    rating: 4.3
    distance: 3.1
    description: A converted watermill with riverside walks
    stars: 4
    parking: true
    wifi: true
    pets: true
- key: tidewater_museum
  name: Tidewater Museum
  categories:
  - museum
  - sight
  values:
    price: 9
    area: harbour
    rating: 4.5
    distance: 1.2
    family_friendly: true
    description: Ships, charts and a smugglers' tunnel
    indoor: true
- key: alder_castle
  name: Alder Castle
  categories:
  - landmark
  - sight
  values:
    price: 14
    area: old town
    rating: 4.7
    distance: 0.9
    family_friendly: true
    description: Ramparts with a view over the whole bay
    indoor: false
- key: glasshouse_gardens
  name: Glasshouse Gardens
  categories:
  - park
  - sight
  values:
    price: 6
    area: north
    rating: 4.6
    distance: 2.0
    family_friendly: true
    description: Palms and butterflies under Victorian glass
    indoor: true
- key: the_ropewalk_gallery
  name: The Ropewalk Gallery
  categories:
  - gallery
  - sight
  values:
    price: 0
    area: centre
    rating: 4.2
    distance: 0.4
    family_friendly: false
    description: Modern art in a quiet former rope works
    indoor: true
- key: st_orrins_tower
  name: St Orrin's Tower
  categories:
  - landmark
  - sight
  values:
    price: 4
    area: old town
    rating: 4.3
    distance: 0.7
    family_friendly: false
    description: Two hundred steps up to the bells
    indoor: false
- key: kite_hill
  name: Kite Hill
  categories:
  - park
  - sight
  values:
    price: 0
    area: north
    rating: 4.4
    distance: 2.8
    family_friendly: true
    description: Open heath for picnics and sunsets
    indoor: false
- key: clockwork_hall
  name: Clockwork Hall
  categories:
  - museum
  - sight
  values:
    price: 11
    area: centre
    rating: 4.1
    distance: 0.5
    family_friendly: true
    description: Automata and music boxes that visitors may wind
    indoor: true
- key: seal_island_boats
  name: Seal Island Boats
  categories:
  - tour
  - sight
  values:
    price: 24
    area: harbour
    rating: 4.8
    distance: 1.4
    family_friendly: true
    description: An hour at sea among seals and puffins
    indoor: false
conversations:
- key: a_cheaper_hotel
  turns:
  - say: can you recommend a hotel with parking?
    contains:
    - The Marlowe Grand
  - say: too pricey
    contains:
    - Quince House
  - say: why not Weavers' Rest?
    contains:
    - with parking
