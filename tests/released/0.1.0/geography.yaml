format: 1
settings:
  name: the Little Atlas
  example: geography
tags:
- key: population
  type: number
  aliases:
  - inhabitants
  - people
- key: area
  type: number
  unit: km²
- key: continent
- key: country
  type: pointer
- key: capital
  type: pointer
categories:
- key: city
  aliases:
  - town
- key: country
  aliases:
  - nation
items:
- key: france
  name: France
  categories:
  - country
  values:
    continent: Europe
    population: 68400000
    area: 551695
    capital: paris
- key: paris
  name: Paris
  categories:
  - city
  values:
    population: 2100000
    country: france
- key: marseille
  name: Marseille
  categories:
  - city
  values:
    population: 870000
    country: france
- key: lyon
  name: Lyon
  categories:
  - city
  values:
    population: 520000
    country: france
- key: toulouse
  name: Toulouse
  categories:
  - city
  values:
    population: 500000
    country: france
- key: germany
  name: Germany
  categories:
  - country
  values:
    continent: Europe
    population: 84500000
    area: 357600
    capital: berlin
- key: berlin
  name: Berlin
  categories:
  - city
  values:
    population: 3700000
    country: germany
- key: hamburg
  name: Hamburg
  categories:
  - city
  values:
    population: 1900000
    country: germany
- key: munich
  name: Munich
  categories:
  - city
  values:
    population: 1500000
    country: germany
- key: italy
  name: Italy
  categories:
  - country
  values:
    continent: Europe
    population: 59000000
    area: 302070
    capital: rome
- key: rome
  name: Rome
  categories:
  - city
  values:
    population: 2750000
    country: italy
- key: milan
  name: Milan
  categories:
  - city
  values:
    population: 1370000
    country: italy
- key: naples
  name: Naples
  categories:
  - city
  values:
    population: 910000
    country: italy
- key: spain
  name: Spain
  categories:
  - country
  values:
    continent: Europe
    population: 48600000
    area: 505990
    capital: madrid
- key: madrid
  name: Madrid
  categories:
  - city
  values:
    population: 3330000
    country: spain
- key: barcelona
  name: Barcelona
  categories:
  - city
  values:
    population: 1660000
    country: spain
- key: valencia
  name: Valencia
  categories:
  - city
  values:
    population: 810000
    country: spain
- key: portugal
  name: Portugal
  categories:
  - country
  values:
    continent: Europe
    population: 10600000
    area: 92230
    capital: lisbon
- key: lisbon
  name: Lisbon
  categories:
  - city
  values:
    population: 550000
    country: portugal
- key: porto
  name: Porto
  categories:
  - city
  values:
    population: 240000
    country: portugal
- key: united_kingdom
  name: United Kingdom
  categories:
  - country
  aliases:
  - UK
  - Britain
  values:
    continent: Europe
    population: 68300000
    area: 243610
    capital: london
- key: london
  name: London
  categories:
  - city
  values:
    population: 8900000
    country: united_kingdom
- key: birmingham
  name: Birmingham
  categories:
  - city
  values:
    population: 1150000
    country: united_kingdom
- key: glasgow
  name: Glasgow
  categories:
  - city
  values:
    population: 630000
    country: united_kingdom
- key: sweden
  name: Sweden
  categories:
  - country
  values:
    continent: Europe
    population: 10500000
    area: 450300
    capital: stockholm
- key: stockholm
  name: Stockholm
  categories:
  - city
  values:
    population: 990000
    country: sweden
- key: gothenburg
  name: Gothenburg
  categories:
  - city
  values:
    population: 600000
    country: sweden
- key: malmo
  name: Malmö
  categories:
  - city
  values:
    population: 360000
    country: sweden
- key: norway
  name: Norway
  categories:
  - country
  values:
    continent: Europe
    population: 5500000
    area: 323800
    capital: oslo
- key: oslo
  name: Oslo
  categories:
  - city
  values:
    population: 710000
    country: norway
- key: bergen
  name: Bergen
  categories:
  - city
  values:
    population: 290000
    country: norway
- key: poland
  name: Poland
  categories:
  - country
  values:
    continent: Europe
    population: 37600000
    area: 312700
    capital: warsaw
- key: warsaw
  name: Warsaw
  categories:
  - city
  values:
    population: 1860000
    country: poland
- key: krakow
  name: Kraków
  categories:
  - city
  values:
    population: 800000
    country: poland
- key: switzerland
  name: Switzerland
  categories:
  - country
  values:
    continent: Europe
    population: 8900000
    area: 41290
    capital: bern
- key: bern
  name: Bern
  categories:
  - city
  values:
    population: 135000
    country: switzerland
- key: zurich
  name: Zurich
  categories:
  - city
  values:
    population: 430000
    country: switzerland
- key: geneva
  name: Geneva
  categories:
  - city
  values:
    population: 205000
    country: switzerland
- key: greece
  name: Greece
  categories:
  - country
  values:
    continent: Europe
    population: 10400000
    area: 131960
    capital: athens
- key: athens
  name: Athens
  categories:
  - city
  values:
    population: 640000
    country: greece
- key: thessaloniki
  name: Thessaloniki
  categories:
  - city
  values:
    population: 320000
    country: greece
- key: turkey
  name: Turkey
  categories:
  - country
  aliases:
  - Türkiye
  values:
    continent: Asia
    population: 85300000
    area: 783560
    capital: ankara
- key: ankara
  name: Ankara
  categories:
  - city
  values:
    population: 5200000
    country: turkey
- key: istanbul
  name: Istanbul
  categories:
  - city
  values:
    population: 15600000
    country: turkey
- key: china
  name: China
  categories:
  - country
  values:
    continent: Asia
    population: 1410000000
    area: 9597000
    capital: beijing
- key: beijing
  name: Beijing
  categories:
  - city
  values:
    population: 21900000
    country: china
- key: shanghai
  name: Shanghai
  categories:
  - city
  values:
    population: 24900000
    country: china
- key: india
  name: India
  categories:
  - country
  values:
    continent: Asia
    population: 1430000000
    area: 3287000
    capital: new_delhi
- key: new_delhi
  name: New Delhi
  categories:
  - city
  values:
    population: 250000
    country: india
- key: mumbai
  name: Mumbai
  categories:
  - city
  values:
    population: 12400000
    country: india
- key: bengaluru
  name: Bengaluru
  categories:
  - city
  values:
    population: 8400000
    country: india
- key: japan
  name: Japan
  categories:
  - country
  values:
    continent: Asia
    population: 124500000
    area: 377970
    capital: tokyo
- key: tokyo
  name: Tokyo
  categories:
  - city
  values:
    population: 14100000
    country: japan
- key: yokohama
  name: Yokohama
  categories:
  - city
  values:
    population: 3770000
    country: japan
- key: osaka
  name: Osaka
  categories:
  - city
  values:
    population: 2770000
    country: japan
- key: vietnam
  name: Vietnam
  categories:
  - country
  values:
    continent: Asia
    population: 100300000
    area: 331200
    capital: hanoi
- key: hanoi
  name: Hanoi
  categories:
  - city
  values:
    population: 8500000
    country: vietnam
- key: ho_chi_minh_city
  name: Ho Chi Minh City
  categories:
  - city
  values:
    population: 9400000
    country: vietnam
- key: thailand
  name: Thailand
  categories:
  - country
  values:
    continent: Asia
    population: 71700000
    area: 513120
    capital: bangkok
- key: bangkok
  name: Bangkok
  categories:
  - city
  values:
    population: 5500000
    country: thailand
- key: chiang_mai
  name: Chiang Mai
  categories:
  - city
  values:
    population: 120000
    country: thailand
- key: south_korea
  name: South Korea
  categories:
  - country
  values:
    continent: Asia
    population: 51700000
    area: 100400
    capital: seoul
- key: seoul
  name: Seoul
  categories:
  - city
  values:
    population: 9400000
    country: south_korea
- key: busan
  name: Busan
  categories:
  - city
  values:
    population: 3300000
    country: south_korea
- key: egypt
  name: Egypt
  categories:
  - country
  values:
    continent: Africa
    population: 114500000
    area: 1001450
    capital: cairo
- key: cairo
  name: Cairo
  categories:
  - city
  values:
    population: 10200000
    country: egypt
- key: alexandria
  name: Alexandria
  categories:
  - city
  values:
    population: 5500000
    country: egypt
- key: nigeria
  name: Nigeria
  categories:
  - country
  values:
    continent: Africa
    population: 228000000
    area: 923770
    capital: abuja
- key: abuja
  name: Abuja
  categories:
  - city
  values:
    population: 1700000
    country: nigeria
- key: lagos
  name: Lagos
  categories:
  - city
  values:
    population: 15900000
    country: nigeria
- key: kenya
  name: Kenya
  categories:
  - country
  values:
    continent: Africa
    population: 55300000
    area: 580370
    capital: nairobi
- key: nairobi
  name: Nairobi
  categories:
  - city
  values:
    population: 4400000
    country: kenya
- key: mombasa
  name: Mombasa
  categories:
  - city
  values:
    population: 1200000
    country: kenya
- key: morocco
  name: Morocco
  categories:
  - country
  values:
    continent: Africa
    population: 37700000
    area: 446550
    capital: rabat
- key: rabat
  name: Rabat
  categories:
  - city
  values:
    population: 520000
    country: morocco
- key: casablanca
  name: Casablanca
  categories:
  - city
  values:
    population: 3200000
    country: morocco
- key: united_states
  name: United States
  categories:
  - country
  aliases:
  - USA
  values:
    continent: North America
    population: 335000000
    area: 9834000
    capital: washington
- key: washington
  name: Washington
  categories:
  - city
  values:
    population: 680000
    country: united_states
- key: new_york
  name: New York
  categories:
  - city
  values:
    population: 8300000
    country: united_states
- key: los_angeles
  name: Los Angeles
  categories:
  - city
  values:
    population: 3800000
    country: united_states
- key: canada
  name: Canada
  categories:
  - country
  values:
    continent: North America
    population: 40100000
    area: 9985000
    capital: ottawa
- key: ottawa
  name: Ottawa
  categories:
  - city
  values:
    population: 1020000
    country: canada
- key: toronto
  name: Toronto
  categories:
  - city
  values:
    population: 2790000
    country: canada
- key: montreal
  name: Montreal
  categories:
  - city
  values:
    population: 1760000
    country: canada
- key: mexico
  name: Mexico
  categories:
  - country
  values:
    continent: North America
    population: 129700000
    area: 1964400
    capital: mexico_city
- key: mexico_city
  name: Mexico City
  categories:
  - city
  values:
    population: 9200000
    country: mexico
- key: guadalajara
  name: Guadalajara
  categories:
  - city
  values:
    population: 1390000
    country: mexico
- key: brazil
  name: Brazil
  categories:
  - country
  values:
    continent: South America
    population: 211000000
    area: 8516000
    capital: brasilia
- key: brasilia
  name: Brasília
  categories:
  - city
  values:
    population: 2800000
    country: brazil
- key: sao_paulo
  name: São Paulo
  categories:
  - city
  values:
    population: 11450000
    country: brazil
- key: rio_de_janeiro
  name: Rio de Janeiro
  categories:
  - city
  values:
    population: 6200000
    country: brazil
- key: argentina
  name: Argentina
  categories:
  - country
  values:
    continent: South America
    population: 45500000
    area: 2780400
    capital: buenos_aires
- key: buenos_aires
  name: Buenos Aires
  categories:
  - city
  values:
    population: 3100000
    country: argentina
- key: cordoba
  name: Córdoba
  categories:
  - city
  values:
    population: 1500000
    country: argentina
- key: peru
  name: Peru
  categories:
  - country
  values:
    continent: South America
    population: 33800000
    area: 1285200
    capital: lima
- key: lima
  name: Lima
  categories:
  - city
  values:
    population: 10000000
    country: peru
- key: arequipa
  name: Arequipa
  categories:
  - city
  values:
    population: 1100000
    country: peru
- key: australia
  name: Australia
  categories:
  - country
  values:
    continent: Oceania
    population: 26700000
    area: 7692000
    capital: canberra
- key: canberra
  name: Canberra
  categories:
  - city
  values:
    population: 460000
    country: australia
- key: sydney
  name: Sydney
  categories:
  - city
  values:
    population: 5450000
    country: australia
- key: melbourne
  name: Melbourne
  categories:
  - city
  values:
    population: 5200000
    country: australia
- key: new_zealand
  name: New Zealand
  categories:
  - country
  values:
    continent: Oceania
    population: 5200000
    area: 268000
    capital: wellington
- key: wellington
  name: Wellington
  categories:
  - city
  values:
    population: 215000
    country: new_zealand
- key: auckland
  name: Auckland
  categories:
  - city
  values:
    population: 1500000
    country: new_zealand
skills:
- key: largest_city
  inputs:
  - Which is the largest city in <country>?
  - What is the biggest city in <country>?
  steps:
  - do: find_all
    category: city
  - do: filter
    tag: country
    value: <country>
  - do: sort_descending
    tag: population
  - do: get_element
    into: city
  - do: get_value
    tag: name
  outputs:
    answer:
    - The largest city in <country> is <result>.
    - <result> is the largest city in <country>.
    empty:
    - I don't know any cities in <country>.
- key: its_population
  inputs:
  - How many people live there?
  - What is its population?
  steps:
  - do: recall
    name: city
  - do: get_value
    tag: population
  outputs:
    answer:
    - About <result> people live in <city>.
  after:
  - largest_city
  - capital
- key: capital
  inputs:
  - What is the capital of <country>?
  steps:
  - do: find_item
    name: <country>
  - do: follow
    into: city
    tag: capital
  outputs:
    answer:
    - The capital of <country> is <city>.
- key: countries_on_continent
  inputs:
  - Which countries are in <continent>?
  steps:
  - do: find_all
    category: country
  - do: filter
    tag: continent
    value: <continent>
  - do: sort_ascending
    tag: name
  outputs:
    answer:
    - |-
      These are the countries that I know in <continent>:
      <result>
- key: capital_is_largest
  inputs:
  - Is the capital of <country> its largest city?
  steps:
  - do: follow
    from: country
    into: capital
    tag: capital
  - do: find_all
    category: city
  - do: filter
    tag: country
    value: <country>
  - do: most
    into: city
    tag: population
  - do: compare
    value: <capital>
  - do: branch
    then:
    - do: present
      output: same
    otherwise:
    - do: present
      output: different
  outputs:
    same:
    - Yes, <capital> is both.
    different:
    - No. The capital is <capital>, but the largest city is <city>.
conversations:
- key: largest_city_and_why
  turns:
  - say: Which is the largest city in France?
    source: largest_city
    contains:
    - Paris
  - say: why?
    contains:
    - cities
    - France
    - population
