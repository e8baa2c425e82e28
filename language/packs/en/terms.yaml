# The words with which owners describe items, in lessons and example questions.
say:
  one: one
  not: not

data:
  # A heading is a role, and may add the measure that its words imply.
  words:
    least: [lowest, least, fewest, minimum, min, low, lower, smallest number of, least number of,
            lowest number of, lowest amount of, least amount of]
    most: [highest, most, maximum, max, high, higher, greatest, largest number of, highest number of,
           most number of, highest amount of]
    least price: [cheapest, least expensive, lowest priced, most affordable, least costly,
                  most inexpensive, least pricey]
    most price: [dearest, priciest, most expensive, highest priced, costliest, most costly,
                 most pricey, least affordable]
    least size: [smallest, tiniest, small]
    most size: [largest, biggest, large, big]
    least population: [least populous, least populated]
    most population: [most populous, most populated]
    least distance: [nearest, closest]
    most distance: [furthest, farthest, most distant]
    least length: [shortest]
    most length: [longest]
    most height: [tallest]
    least weight: [lightest]
    most weight: [heaviest]
    least energy: [healthiest]
    most energy: [richest, most filling, most calorific]
    most rating: [best, best rated, top rated, highest rated, most popular]
    least rating: [worst, worst rated, lowest rated, least popular]
    least year: [oldest, earliest]
    most year: [newest, latest, most recent]
    least duration: [quickest]
    most speed: [fastest]
    least speed: [slowest]
    most strength: [strongest]
    least strength: [weakest]
    most heat: [spiciest, hottest, warmest]
    least heat: [mildest, coldest]
    rising: [rising, ascending, increasing, asc, upwards, growing, a to z, a z, going up]
    falling: [falling, descending, decreasing, desc, downwards, declining, going down, z to a, z a]
    rising price: [cheap, cheaper, inexpensive, affordable, budget]
    falling price: [expensive, dear, pricey, costly]
    alphabet: [alphabetically, alphabetical, alphabet, alphabetic]
    reverse: [reverse, reversed, backwards]
    sort: [order, ordering, according, based, terms, starting, start, beginning, going, using, down, up]
    below: [under, below, less than, lower than, fewer than, smaller than, beneath, before, earlier than]
    below price: [cheaper than]
    above: [over, above, more than, higher than, greater than, larger than, bigger than, exceeds,
            exceeding, after, later than]
    above price: [dearer than, more expensive than, pricier than]
    at_most: [at most, up to, no more than, not more than, within, a maximum of, less than or equal to]
    at_least: [at least, no less than, no fewer than, a minimum of, greater than or equal to]
    or_less: [or less, or under, or fewer, or lower, or cheaper, or below, and under, and below]
    or_more: [or more, or over, or higher, or above, and up, and over, and above]
    between: [between]
    contains: [contains, containing, mentions, mentioning, includes, including]
    not: ["no", not, non, without, except, excluding, but not, apart from, other than, free of,
          free from, different from, differs from, differ from]
    not_after: ["false"]
    "true": ["true", "yes"]
    free: [free]
    and: [and, but, also, plus]
    or: [or, nor]
    all: [all, every, everything, each, whole, entire]
    top: [top]
    bottom: [bottom, final]
    currency: [£, €, $, ¥, pound, quid, euro, dollar, bucks, gbp, eur, usd]
    same: [same, identical]
    result: [today, day, weekday, hour]
    count: [how many, number of, count]
    sum: [total, altogether, sum, all together, add up, combined]
    average: [average, mean, typical, typically]
    measure price: [how much, expense]
    measure size: [size, how big, how large]
    measure distance: [how far]
    filler: [those, them, their, its, whose, ones, item, element, entry, thing, list, result, value,
             only, left, remaining, found, located, situated, lying, lie, belong, belonging, called,
             named, marked, tagged, labelled, listed, being, having, equal, equals, equal to, exactly,
             among, out, option, choice, either, both, made, serve, serving, offer, sell, available,
             data, database, known, menu, now, still, kind, sorted, suitable, costing, priced, than,
             such, same as, exist, remain, number, amount, set, range, rest, into, answer,
             anything, something, come, link, pointer, field, tag, attribute, property, column,
             currently, right, we have, record, row, place, type, info, information]
  # For each measure, the names of the tags that it can mean, the likeliest first.
  measures:
    price: [price, cost, fee, rate, fare]
    size: [size, population, area, capacity, volume, seats, length, weight]
    population: [population, inhabitants]
    distance: [distance, miles, km]
    length: [length, duration, distance, time, minutes]
    height: [height, elevation, altitude]
    weight: [weight, mass, calories, energy]
    energy: [calories, energy, kcal]
    rating: [rating, score, stars, popularity, likes]
    year: [year, date, founded, built, vintage]
    duration: [duration, minutes, time]
    speed: [speed, top speed]
    strength: [strength, alcohol, abv]
    heat: [heat, spiciness, spice, temperature]
  # Names for one tag: whichever the data uses, the others work too.
  same_tag:
    - [price, cost]
    - [pricerange, price range, price level, price class, price category, price band]
    - [population, inhabitants, number of inhabitants, population size]
    - [phone, phone number, telephone, telephone number]
    - [postcode, post code, postal code, zip code]
    - [name, title]
    - [category, section]
  superlative_ending: est
  blanks_for_result: [result, value, answer, count, number, total, list, them, it, x]
