# Populations are rounded figures from the early 2020s.
tags:
  - {key: population, type: number, aliases: [inhabitants, people]}
  - {key: area, type: number, unit: km²}
  - {key: continent, type: text}
  - {key: country, type: pointer}
  - {key: capital, type: pointer}

categories:
  - {key: city, aliases: [town]}
  - {key: country, aliases: [nation]}

items:
  - name: France
    categories: country
    values: {continent: Europe, population: 68400000, area: 551695, capital: paris}
  - {name: Paris, categories: city, values: {country: france, population: 2100000}}
  - {name: Marseille, categories: city, values: {country: france, population: 870000}}
  - {name: Lyon, categories: city, values: {country: france, population: 520000}}
  - {name: Toulouse, categories: city, values: {country: france, population: 500000}}
  - name: Germany
    categories: country
    values: {continent: Europe, population: 84500000, area: 357600, capital: berlin}
  - {name: Berlin, categories: city, values: {country: germany, population: 3700000}}
  - {name: Hamburg, categories: city, values: {country: germany, population: 1900000}}
  - {name: Munich, categories: city, values: {country: germany, population: 1500000}}
  - name: Italy
    categories: country
    values: {continent: Europe, population: 59000000, area: 302070, capital: rome}
  - {name: Rome, categories: city, values: {country: italy, population: 2750000}}
  - {name: Milan, categories: city, values: {country: italy, population: 1370000}}
  - {name: Naples, categories: city, values: {country: italy, population: 910000}}
  - name: Spain
    categories: country
    values: {continent: Europe, population: 48600000, area: 505990, capital: madrid}
  - {name: Madrid, categories: city, values: {country: spain, population: 3330000}}
  - {name: Barcelona, categories: city, values: {country: spain, population: 1660000}}
  - {name: Valencia, categories: city, values: {country: spain, population: 810000}}
  - name: Portugal
    categories: country
    values: {continent: Europe, population: 10600000, area: 92230, capital: lisbon}
  - {name: Lisbon, categories: city, values: {country: portugal, population: 550000}}
  - {name: Porto, categories: city, values: {country: portugal, population: 240000}}
  - name: United Kingdom
    categories: country
    aliases: [UK, Britain]
    values: {continent: Europe, population: 68300000, area: 243610, capital: london}
  - {name: London, categories: city, values: {country: united_kingdom, population: 8900000}}
  - {name: Birmingham, categories: city, values: {country: united_kingdom, population: 1150000}}
  - {name: Glasgow, categories: city, values: {country: united_kingdom, population: 630000}}
  - name: Sweden
    categories: country
    values: {continent: Europe, population: 10500000, area: 450300, capital: stockholm}
  - {name: Stockholm, categories: city, values: {country: sweden, population: 990000}}
  - {name: Gothenburg, categories: city, values: {country: sweden, population: 600000}}
  - {name: Malmö, categories: city, values: {country: sweden, population: 360000}}
  - name: Norway
    categories: country
    values: {continent: Europe, population: 5500000, area: 323800, capital: oslo}
  - {name: Oslo, categories: city, values: {country: norway, population: 710000}}
  - {name: Bergen, categories: city, values: {country: norway, population: 290000}}
  - name: Poland
    categories: country
    values: {continent: Europe, population: 37600000, area: 312700, capital: warsaw}
  - {name: Warsaw, categories: city, values: {country: poland, population: 1860000}}
  - {name: Kraków, categories: city, values: {country: poland, population: 800000}}
  - name: Switzerland
    categories: country
    values: {continent: Europe, population: 8900000, area: 41290, capital: bern}
  - {name: Bern, categories: city, values: {country: switzerland, population: 135000}}
  - {name: Zurich, categories: city, values: {country: switzerland, population: 430000}}
  - {name: Geneva, categories: city, values: {country: switzerland, population: 205000}}
  - name: Greece
    categories: country
    values: {continent: Europe, population: 10400000, area: 131960, capital: athens}
  - {name: Athens, categories: city, values: {country: greece, population: 640000}}
  - {name: Thessaloniki, categories: city, values: {country: greece, population: 320000}}
  - name: Turkey
    categories: country
    aliases: [Türkiye]
    values: {continent: Asia, population: 85300000, area: 783560, capital: ankara}
  - {name: Ankara, categories: city, values: {country: turkey, population: 5200000}}
  - {name: Istanbul, categories: city, values: {country: turkey, population: 15600000}}
  - name: China
    categories: country
    values: {continent: Asia, population: 1410000000, area: 9597000, capital: beijing}
  - {name: Beijing, categories: city, values: {country: china, population: 21900000}}
  - {name: Shanghai, categories: city, values: {country: china, population: 24900000}}
  - name: India
    categories: country
    values: {continent: Asia, population: 1430000000, area: 3287000, capital: new_delhi}
  - {name: New Delhi, categories: city, values: {country: india, population: 250000}}
  - {name: Mumbai, categories: city, values: {country: india, population: 12400000}}
  - {name: Bengaluru, categories: city, values: {country: india, population: 8400000}}
  - name: Japan
    categories: country
    values: {continent: Asia, population: 124500000, area: 377970, capital: tokyo}
  - {name: Tokyo, categories: city, values: {country: japan, population: 14100000}}
  - {name: Yokohama, categories: city, values: {country: japan, population: 3770000}}
  - {name: Osaka, categories: city, values: {country: japan, population: 2770000}}
  - name: Vietnam
    categories: country
    values: {continent: Asia, population: 100300000, area: 331200, capital: hanoi}
  - {name: Hanoi, categories: city, values: {country: vietnam, population: 8500000}}
  - {name: Ho Chi Minh City, categories: city, values: {country: vietnam, population: 9400000}}
  - name: Thailand
    categories: country
    values: {continent: Asia, population: 71700000, area: 513120, capital: bangkok}
  - {name: Bangkok, categories: city, values: {country: thailand, population: 5500000}}
  - {name: Chiang Mai, categories: city, values: {country: thailand, population: 120000}}
  - name: South Korea
    categories: country
    values: {continent: Asia, population: 51700000, area: 100400, capital: seoul}
  - {name: Seoul, categories: city, values: {country: south_korea, population: 9400000}}
  - {name: Busan, categories: city, values: {country: south_korea, population: 3300000}}
  - name: Egypt
    categories: country
    values: {continent: Africa, population: 114500000, area: 1001450, capital: cairo}
  - {name: Cairo, categories: city, values: {country: egypt, population: 10200000}}
  - {name: Alexandria, categories: city, values: {country: egypt, population: 5500000}}
  - name: Nigeria
    categories: country
    values: {continent: Africa, population: 228000000, area: 923770, capital: abuja}
  - {name: Abuja, categories: city, values: {country: nigeria, population: 1700000}}
  - {name: Lagos, categories: city, values: {country: nigeria, population: 15900000}}
  - name: Kenya
    categories: country
    values: {continent: Africa, population: 55300000, area: 580370, capital: nairobi}
  - {name: Nairobi, categories: city, values: {country: kenya, population: 4400000}}
  - {name: Mombasa, categories: city, values: {country: kenya, population: 1200000}}
  - name: Morocco
    categories: country
    values: {continent: Africa, population: 37700000, area: 446550, capital: rabat}
  - {name: Rabat, categories: city, values: {country: morocco, population: 520000}}
  - {name: Casablanca, categories: city, values: {country: morocco, population: 3200000}}
  - name: United States
    categories: country
    aliases: [USA]
    values: {continent: North America, population: 335000000, area: 9834000, capital: washington}
  - {name: Washington, categories: city, values: {country: united_states, population: 680000}}
  - {name: New York, categories: city, values: {country: united_states, population: 8300000}}
  - {name: Los Angeles, categories: city, values: {country: united_states, population: 3800000}}
  - name: Canada
    categories: country
    values: {continent: North America, population: 40100000, area: 9985000, capital: ottawa}
  - {name: Ottawa, categories: city, values: {country: canada, population: 1020000}}
  - {name: Toronto, categories: city, values: {country: canada, population: 2790000}}
  - {name: Montreal, categories: city, values: {country: canada, population: 1760000}}
  - name: Mexico
    categories: country
    values: {continent: North America, population: 129700000, area: 1964400, capital: mexico_city}
  - {name: Mexico City, categories: city, values: {country: mexico, population: 9200000}}
  - {name: Guadalajara, categories: city, values: {country: mexico, population: 1390000}}
  - name: Brazil
    categories: country
    values: {continent: South America, population: 211000000, area: 8516000, capital: brasilia}
  - {name: Brasília, categories: city, values: {country: brazil, population: 2800000}}
  - {name: São Paulo, categories: city, values: {country: brazil, population: 11450000}}
  - {name: Rio de Janeiro, categories: city, values: {country: brazil, population: 6200000}}
  - name: Argentina
    categories: country
    values: {continent: South America, population: 45500000, area: 2780400, capital: buenos_aires}
  - {name: Buenos Aires, categories: city, values: {country: argentina, population: 3100000}}
  - {name: Córdoba, categories: city, values: {country: argentina, population: 1500000}}
  - name: Peru
    categories: country
    values: {continent: South America, population: 33800000, area: 1285200, capital: lima}
  - {name: Lima, categories: city, values: {country: peru, population: 10000000}}
  - {name: Arequipa, categories: city, values: {country: peru, population: 1100000}}
  - name: Australia
    categories: country
    values: {continent: Oceania, population: 26700000, area: 7692000, capital: canberra}
  - {name: Canberra, categories: city, values: {country: australia, population: 460000}}
  - {name: Sydney, categories: city, values: {country: australia, population: 5450000}}
  - {name: Melbourne, categories: city, values: {country: australia, population: 5200000}}
  - name: New Zealand
    categories: country
    values: {continent: Oceania, population: 5200000, area: 268000, capital: wellington}
  - {name: Wellington, categories: city, values: {country: new_zealand, population: 215000}}
  - {name: Auckland, categories: city, values: {country: new_zealand, population: 1500000}}
