# Words as files spell them, separated by ", ". Case, accents and punctuation do not matter.

# When two columns claim one meaning, the earlier word wins.
columns:
  name: >-
    name, item name, dish name, product name, menu item, dish, item, product, title, nom, nome,
    nombre, naam, namn, navn, nimi, nazwa, název, názov, név, megnevezés, nume, denumire, naziv,
    назва, название, наименование, найменування, όνομα, gericht, speise, bezeichnung, artikel,
    artikelname, produkt, produktname, titel, plat, produit, article, désignation, libellé, intitulé,
    titre, nom du plat, nom du produit, piatto, prodotto, articolo, pietanza, titolo, plato,
    producto, artículo, título, prato, produto, artigo, gerecht, rätt, maträtt, ret, rett, annos,
    tuote, danie, potrawa, jídlo, pokrm, étel, produs, страва, блюдо, товар, πιάτο, προϊόν, dishes,
    items, products, gerichte, speisen, plats, piatti, platos, pratos
  key: key
  aliases: aliases, alias, other names, also called, synonyms
  category: >-
    category, categories, kategorie, kategorien, catégorie, categoria, categorie, kategori,
    kategoria, категорія, категория, κατηγορία, section, menu section, course, group, rubrik,
    warengruppe, gruppe, rubrique, famille, sezione, portata, sección, secção, seção, grupo, groep,
    grupp, grupa, skupina, розділ, раздел, type, typ, tipo, tipologia, soort, тип
  subcategory: >-
    subcategory, sub category, subsection, unterkategorie, sous catégorie, sottocategoria,
    subcategoria, subcategorie, underkategori, podkategoria, podkategorie, підкатегорія, подкатегория
  price: >-
    price, prices, preis, preise, prix, prezzo, prezzi, precio, precios, preço, preços, prijs,
    prijzen, pris, hinta, cena, ceny, cijena, ár, preț, ціна, цена, τιμή, fiyat, selling price,
    sale price, variant price, rrp, retail, sell price, unit price, menu price, retail price, verkaufspreis, einzelpreis, prix de vente,
    tarif, pvp, valor, importe, cost, costo, coste, стоимость, вартість
  currency: currency, währung, devise, valuta, moneda, moeda, waluta, валюта
  price_note: price note
  description: >-
    description, beschreibung, descrizione, descripción, descrição, beschrijving, omschrijving,
    beskrivning, beskrivelse, kuvaus, opis, popis, leírás, descriere, опис, описание, περιγραφή,
    desc, descriptif, details
  ingredients: >-
    ingredients, zutaten, ingredienti, ingredientes, ingrediënten, ingredienser, ainekset,
    składniki, skład, složení, suroviny, összetevők, ingrediente, інгредієнти, склад, ингредиенты,
    состав, υλικά, composition, toppings, belag
  allergens: >-
    allergens, allergen, allergies, allergy, allergene, allergènes, allergeni, alérgenos,
    alergénios, alergênicos, allergenen, allergener, allergeenit, alergeny, allergének, alergeni,
    алергени, аллергены, αλλεργιογόνα, allergen info, allergy info, allergen information,
    allergy information, allergy advice, allergen codes, contains allergens, allergene zusatzstoffe,
    allergene und zusatzstoffe, allergien, allergie, alergias, contains, enthält, contient, contiene
  may_contain: >-
    may contain, may contain traces, may contain traces of, traces, spuren, kann enthalten,
    peut contenir, tracce, può contenere, trazas, puede contener, pode conter, kan bevatten
  additives: additives, zusatzstoffe, additifs, additivi, aditivos
  vegetarian: >-
    vegetarian, veggie, vegetarisch, végétarien, vegetariano, vegetariana, vegetarisk, kasvis,
    wegetariańskie, vegetariánské, вегетаріанське, вегетарианское, suitable for vegetarians, v
  vegan: >-
    vegan, végane, végétalien, vegano, vegana, veganistisch, vegansk, vegaani, wegańskie, веган,
    suitable for vegans
  spicy: spicy, scharf, épicé, piquant, piccante, picante, pittig, stark, ostre, гостре, острое
  gluten_free: >-
    gluten free, glutenfree, gf, glutenfrei, sans gluten, senza glutine, sin gluten, sem glúten,
    glutenvrij, glutenfri, gluteeniton, bez glutenu, bezglutenowe, без глютену, без глютена
  lactose_free: >-
    lactose free, laktosefrei, sans lactose, senza lattosio, sin lactosa, sem lactose, lactosevrij,
    laktosfri, laktosefri, laktoositon, bez laktozy
  calories: calories, kcal, kalorien, calorie, calorías, kalorier, kalorie, калорії, калории
  size: >-
    size, größe, groesse, taille, formato, dimensione, tamaño, tamanho, maat, storlek, rozmiar,
    розмір, размер, portion, porzione, variant, variation, variation name, variant name, option1 value
  weight: weight, gewicht, poids, peso, vikt, waga, вага, вес
  question: >-
    question, questions, frage, fragen, domanda, domande, pregunta, preguntas, pergunta, perguntas,
    vraag, fråga, spørgsmål, spørsmål, kysymys, pytanie, otázka, kérdés, întrebare, питання,
    запитання, вопрос, ερώτηση, q, utterance, phrasing, query
  answer: >-
    answer, answers, antwort, antworten, réponse, risposta, risposte, respuesta, respuestas,
    resposta, respostas, antwoord, svar, vastaus, odpowiedź, odpověď, válasz, răspuns, відповідь,
    ответ, απάντηση, response, reply
  code: >-
    code, id, number, no, nr, n, num, nummer, numero, #, n°, nº, №, sku, plu, ean, barcode, ref,
    reference, codice, código, kod, код, artikelnummer, art nr, item no, item number, item code,
    product code, phone, telephone, tel, telefon, telefono, postcode, post code, zip, zip code, plz

sizes:
  regular: regular, standard, normal, normale, full, whole, hel, ganz, entier, intera, entera, inteira
  small: small, s, sm, klein, petit, petite, piccola, piccolo, pequeño, pequeña, pequena, liten, mała, мала
  medium: medium, m, med, mittel, moyen, moyenne, media, medio, mediano, mediana, mellan, średnia
  large: large, l, lg, big, groß, gross, grand, grande, groot, stor, duża, велика
  extra large: extra large, xl, xxl, maxi, jumbo
  family: family, familie, familiale, famiglia, familiar, familj
  half: half, halb, halv, demi, mezza, meia
  kids: kids, child, kinder, enfant, bambini
  single: single
  double: double
  glass: glass, glas, verre, calice, bicchiere, copa, copo
  bottle: bottle, flasche, bouteille, bottiglia, botella, garrafa, fles, flaska
  pint: pint
  carafe: carafe, karaffe, caraffa, jarra

languages:
  en: en, eng, english
  de: de, ger, deu, german, deutsch
  fr: fr, fra, fre, french, français
  it: it, ita, italian, italiano
  es: es, spa, esp, spanish, español
  pt: pt, por, portuguese, português
  nl: nl, nld, dutch, nederlands
  sv: sv, se, swe, swedish, svenska
  pl: pl, pol, polish, polski
  uk: ua, ukr, ukrainian
  ru: ru, rus, russian
  zh: zh, chinese

# "$" and "kr" are several currencies, and stand for themselves.
currencies:
  EUR: €, eur, euro, euros
  GBP: £, gbp
  USD: us$, usd
  $: $, dollars
  BRL: r$, brl, reais
  CAD: c$, ca$, cad
  AUD: a$, au$, aud
  NZD: nz$, nzd
  MXN: mx$, mxn
  CHF: chf, sfr, fr
  kr: kr
  SEK: sek
  NOK: nok
  DKK: dkk
  ISK: isk
  PLN: zł, zl, pln
  CZK: kč, czk
  HUF: huf, ft
  RON: lei, ron
  BGN: лв, bgn
  UAH: ₴, грн, uah
  RUB: ₽, руб, rub
  TRY: ₺, tl, try
  JPY: ¥, 円, jpy
  CNY: 元, cny, rmb
  INR: ₹, rs, inr
  KRW: ₩, krw
  THB: ฿, thb
  ILS: ₪, ils
  AED: aed
  ZAR: zar
  SGD: s$, sgd
  HKD: hk$, hkd

# In the order of Annex II of Regulation (EU) 1169/2011, which numbered menus follow.
allergens:
  gluten: >-
    gluten, cereals containing gluten, cereals with gluten, cereals, glutenhaltiges getreide,
    glutenhaltige getreide, getreide, weizen, gerste, roggen, hafer, blé, céréales contenant du gluten,
    glutine, cereali contenenti glutine, frumento, grano, trigo, tarwe, vete, gluteeni, lepek, глютен,
    γλουτένη
  crustaceans: >-
    crustaceans, crustacean, krebstiere, krustentiere, crustacés, crostacei, crustáceos,
    schaaldieren, kräftdjur, krebsdyr, äyriäiset, skorupiaki, korýši, ракоподібні, ракообразные
  eggs: >-
    eggs, egg, ei, eier, œuf, œufs, oeuf, oeufs, uova, uovo, huevo, huevos, ovo, ovos, eieren, ägg,
    æg, kananmuna, jaja, jajka, vejce, tojás, ouă, яйця, яйца, αυγά
  fish: fish, fisch, fische, poisson, poissons, pesce, pescado, peixe, vis, fisk, kala, ryby, hal, риба, рыба
  peanuts: >-
    peanuts, peanut, erdnuss, erdnüsse, arachide, arachides, cacahuètes, arachidi, cacahuete,
    amendoim, amendoins, pinda, pinda's, jordnötter, jordnødder, orzeszki ziemne, arašídy, арахіс, арахис
  soya: soya, soy, soybeans, soja, sojabohnen, soia, soija, соя
  milk: >-
    milk, dairy, lactose, milch, laktose, milchprodukte, lait, produits laitiers, latte, lattosio,
    latticini, leche, lácteos, lactosa, leite, melk, mjölk, mælk, maito, mleko, mléko, tej, lapte,
    молоко, лактоза, γάλα
  nuts: >-
    nuts, nut, tree nuts, tree nut, nüsse, schalenfrüchte, fruits à coque, noix, frutta a guscio,
    noci, frutos secos, frutos de cáscara, frutos de casca rija, nueces, nozes, noten, nötter, nødder,
    nøtter, pähkinät, orzechy, ořechy, skořápkové plody, горіхи, орехи
  celery: celery, sellerie, céleri, sedano, apio, aipo, selderij, selleri, seler, celer, селера, сельдерей
  mustard: >-
    mustard, senf, moutarde, senape, mostaza, mostarda, mosterd, senap, sennep, sinappi, gorczyca,
    hořčice, гірчиця, горчица
  sesame: sesame, sesame seeds, sesam, sesamsamen, graines de sésame, sesamo, semi di sesamo, gergelim, sesamzaad, sezam, кунжут
  sulphites: >-
    sulphites, sulfites, sulphite, sulphur dioxide, sulfur dioxide, so2, sulfite, schwefeldioxid,
    anhydride sulfureux, solfiti, anidride solforosa, sulfitos, sulfiet, sulfieten, sulfiter,
    siarczyny, oxid siřičitý, сульфіти, сульфиты
  lupin: lupin, lupins, lupine, lupinen, lupini, altramuces, altramuz, tremoço, łubin, люпин
  molluscs: >-
    molluscs, mollusc, mollusks, weichtiere, mollusques, molluschi, moluscos, weekdieren, blötdjur,
    bløddyr, mięczaki, měkkýši, молюски, моллюски

diet_marks:
  vegetarian: v, vegetarian, veggie
  vegan: vg, ve, vgn, vegan
  gluten_free: gf, gluten free
  spicy: spicy, 🌶

words:
  extras: add, extra, with, plus, or, double, supplement, mit, avec, con
  shared_price: all, all at, all for, alle, tous, tutti, todos
  price_changes: now, only, now only, jetzt, nur
  "yes": >-
    yes, y, true, x, ✓, ✔, ✅, ☑, √, ●, •, ×, ja, j, wahr, oui, vrai, sì, vero, verdadero, sim,
    verdadeiro, waar, sant, kyllä, tak, ano, igen, da, так, да, ναι, contains
  "no": >-
    no, n, false, ✗, ✘, ❌, ☐, nein, falsch, non, faux, falso, não, nee, onwaar, nej, nei, falskt,
    ei, nie, ne, nem, nu, ні, нет, όχι
  unknown: >-
    -, –, —, --, ?, ??, n/a, na, null, nan, unknown, tbc, tbd, k.a., unbekannt, inconnu, n.d.,
    desconocido
  nothing: >-
    none, no, nil, no allergens, allergen free, no known allergens, none known, keine, aucun, aucune, nessuno,
    ninguno, nenhum, geen, inga, ingen, brak, žádné, немає, нет
  traces: >-
    may contain traces of, may contain, traces of, traces, trace, may, kann spuren von, spuren von,
    spuren, kann enthalten, peut contenir des traces de, peut contenir, traces de,
    può contenere tracce di, può contenere, tracce di, tracce, puede contener trazas de,
    puede contener, trazas de, trazas, pode conter, kan bevatten, sporen van, kan innehålla spår av
  trace_marks: m, mc, t, tr
  allergen_fillers: >-
    contains, contain, has, allergen, allergens, allergene, and, or, of, incl, including, products,
    enthält, enthalten, und, oder, contient, et, contiene, e, y, contém, bevat, en, och,
    thereof, daraus, gewonnene, hergestellte, derivati, derivados, dérivés
  additives: >-
    farbstoff, farbstoffe, konservierungsstoff, konservierungsstoffe, konservierungsstoffen,
    antioxidationsmittel, geschmacksverstärker, geschwärzt, gewachst, phosphat, süßungsmittel,
    süßungsmitteln, koffeinhaltig, koffein, chininhaltig, phenylalaninquelle, colouring, coloring,
    preservative, preservatives, antioxidant, enhancer, sweetener, sweeteners, caffeine, phosphate
  no_price: >-
    market price, market, mp, m.p., poa, p.o.a., on request, price on request, ask, ask staff,
    seasonal, varies, daily price, sold out, tagespreis, auf anfrage, nach gewicht, prix du jour,
    prix du marché, selon arrivage, sur demande, s.q., sq, secondo quantità, s/m, según mercado,
    sob consulta, consultar, dagprijs, dagspris
  free: free, gratis, gratuit, kostenlos, gratuito, complimentary
  from: from, ab, dès, à partir de, da, desde, a partir de, vanaf, från, fra, od, від, от, ca, approx
  until: until, till, til, before, up to
  meals: breakfast, brunch, lunch, lunches, lunchtime, dinner, supper, morning, mornings, afternoon, afternoons, evening, evenings, night, nights
  always: always, all day, every day, everyday, daily, any time, anytime, all week, all
  availability: >-
    available, availability, served, when, days, times, hours, when available, when served,
    available when, available on, available times, serving times, serving hours, day, time
  cents: cents, cent, pence, centimes, centesimi, céntimos, centavos, ct
  units: >-
    g, gr, kg, mg, ml, cl, dl, l, oz, lb, lbs, kcal, cal, kj, cm, mm, m, km, m², km², min, mins,
    minutes, h, hours, days, pcs, %, г, гр, кг, мл, л, см, ккал
  private: >-
    cost, cost price, food cost, unit cost, purchase price, margin, markup, profit, supplier, vendor,
    internal, internal note, internal notes, staff notes, private, ek, einkaufspreis, lieferant,
    marge, prix d'achat, fournisseur, costo, fornitore, margine, proveedor, fornecedor, custo
  # One of these among the words of a header, or of a sheet's title, is enough.
  private_parts: >-
    wholesale, margin, markup, profit, supplier, suppliers, confidential, wage, wages, salary,
    salaries, payroll, rota, costing, costings, invoices, expenses
  flags: >-
    vegetarian, vegan, gluten free, lactose free, dairy free, nut free, halal, kosher, organic,
    active, available, in stock, sold out, alcoholic
  lists: >-
    ingredients, additives, tags, labels, toppings, features, amenities, keywords, diet, diets,
    dietary, dietary info, dietary information, options, extras, languages
  diets: diet, diets, dietary, dietary info, dietary information, suitable for
  dates: date, datum, fecha, since, until, expires, expiry, updated
  totals: total, totals, subtotal, grand total, sum, summe, gesamt, totale, totaal, итого, всього
  # A sheet or a list with such a name is no category.
  containers: >-
    sheet, tabelle, blatt, feuil, feuille, foglio, hoja, folha, planilha, blad, ark, arkusz, list,
    taul, munka, лист, аркуш, table, data, export, menu, menus, menukaart, meny, speisekarte, karte,
    carte, carta, cardápio, меню, items, products, dishes, records, rows, results, entries,
    categories, sections, children, prices, price list, allergens, allergene, allergènes, allergeni,
    nutrition
  sections: >-
    starters, appetizers, appetisers, small plates, soups, salads, mains, main courses, main dishes,
    entrées, pizzas, pizze, pastas, burgers, sandwiches, sides, side dishes, desserts, puddings,
    drinks, beverages, soft drinks, hot drinks, cold drinks, wines, beers, cocktails, specials,
    breakfast, lunch, dinner, snacks, vorspeisen, suppen, salate, hauptgerichte, hauptspeisen,
    beilagen, nachspeisen, getränke, pizzen, boissons, antipasti, primi, secondi, contorni, dolci,
    bevande, entrantes, principales, postres, bebidas, entradas, sobremesas, voorgerechten,
    hoofdgerechten, nagerechten, dranken, förrätter, varmrätter, efterrätter, drycker
