# Skills written from the dev splits. first_turns.py adds the steps that find and filter.
value_aliases:
  poi_type:
    coffee_or_tea_place: [coffee, tea, coffee shop, cafe, tea house]
    chinese_restaurant: [chinese, chinese food, chinese place]
    pizza_restaurant: [pizza, pizza place, fast food]
    grocery_store: [groceries, grocery, supermarket]
    shopping_center: [shopping, mall, shopping mall]
    rest_stop: [hotel, motel, place to rest, place to stay]
    parking_garage: [parking, parking lot, parking spot, park]
    gas_station: [gas, fuel]
    friends_house: [friend, friend's house]
  event:
    tennis_activity: [tennis]
    football_activity: [football]
    yoga_activity: [yoga]
    swimming_activity: [swimming, swim]
    doctor_appointment: [doctor]
    dentist_appointment: [dentist]
    optometrist_appointment: [optometrist, eye doctor]
    lab_appointment: [lab, blood test]
    taking_medicine: [medicine, medication, pills]
  area: {centre: [center], east: [eastern], west: [western]}
  pricerange: {moderate: [moderately], cheap: [inexpensive, cheaply]}
  type: {guesthouse: [guest house]}
# Values that a reply repeats, but that no data item has.
vocabularies:
  condition:
    [overcast, snow, stormy, hail, hot, rain, cold, clear_skies, cloudy, warm, windy, foggy, humid,
     frost, blizzard, drizzle, dry, dew, misty, raining]
  activity:
    [dinner, meeting, conference, tennis, tennis_activity, yoga, yoga_activity, football,
     football_activity, swimming, swimming_activity, doctor_appointment, dentist_appointment,
     optometrist_appointment, lab_appointment, medicine]
  hour: [9am, 10am, 11am, 1pm, 2pm, 3pm, 4pm, 5pm, 6pm, 7pm, 8pm]
  when:
    [monday, tuesday, wednesday, thursday, friday, saturday, sunday, today, tomorrow, the_1st,
     the_2nd, the_3rd, the_4th, the_5th, the_6th, the_7th, the_8th, the_9th, the_10th, the_11th,
     the_12th, the_13th, the_14th, the_15th, the_16th, the_17th, the_18th, the_19th, the_20th]
  guest: [mother, father, sister, brother, aunt, boss, martha, marie, ana, alex, jon, tom, jeff]

KVR:
  nearest_place:
    inputs:
      ["Where is the nearest <poi_type>?", "Where can I get <poi_type>?", I need a <poi_type>,
       Find me a <poi_type> nearby, Give me directions to the closest <poi_type>,
       Take me to a <poi_type>, "Is there a <poi_type> around here?", "What <poi_type> are near?",
       "Car, I'd like some <poi_type>, please pick the quickest route and avoid all heavy traffic",
       Find the fastest route to a <poi_type> within 3 miles, I'm in need of a <poi_type>,
       Search for the nearest <poi_type>, I'm looking for a place to get <poi_type> around me,
       "Where does my <poi_type> live?"]
    steps: [{do: sort_ascending, tag: distance}, {do: first}]
    outputs: <result> is <result.distance> away.
  address_of_place:
    inputs:
      [Address to the <poi_type>, Please give me the address of a local <poi_type>,
       Give me the address and directions via the fastest route to a <poi_type>,
       Please give me an address and a route that avoids all heavy traffic to a <poi_type>]
    steps: [{do: sort_ascending, tag: distance}, {do: first}]
    outputs: <result> is at <result.address>.
  place_to_eat:
    inputs: ["Where is the closest place to eat?", Give me directions to the nearest restaurant]
    steps:
      - {do: filter, tag: poi_type, test: contains, value: restaurant}
      - {do: sort_ascending, tag: distance}
      - {do: first}
    outputs: <result> is <result.distance> away.
  named_place:
    inputs:
      ["Where is <item>?", Give me directions to <item>, Take me to <item>, I need to get <item>,
       Get me directions to the nearest <item>]
    outputs: <result> is at <result.address>.
  event_time:
    inputs:
      ["What time is my <event>?", "When is my next <event>?", Check the date and time of my <event>,
       "What is the date and time of my <event>?", Tell me what day and time I scheduled my <event>,
       "When am I scheduled for <event>?", Remind me of the time for today's <event>,
       "What time is the <event> game this week?"]
    outputs: Your <event> is on <result.date> at <result.time>.
  event_party:
    inputs:
      ["What time is my <event> and who is attending?", "Who is going with me to my <event>?",
       Find out the parties attending and the time for my <event>,
       "What is the date of our <event> and who is coming?", "Who is going to be at the <event>?"]
    outputs: It is on <result.date> at <result.time> with <result.party>.
  reminder:
    inputs: [Set a reminder for <activity>, Schedule a <activity>, Add <activity> to my calendar]
    outputs: What day and time is the <activity>?
  reminder_in_full:
    inputs:
      [Set a reminder for <activity> at <hour> on <when>, Schedule a <activity> on <when> at <hour>,
       Remind me to take my <activity> <when> at <hour>]
    outputs: A reminder for <activity> on <when> at <hour>.
  reminder_on_day:
    inputs: [Set a reminder for <activity> on <when>, Schedule a <activity> for <when>]
    outputs: At what time is the <activity> on <when>?
  reminder_at_hour:
    inputs: [Set a reminder for <activity> at <hour>, Schedule a <activity> at <hour>]
    outputs: On which day is the <activity> at <hour>?
  reminder_at_hour_with_guest:
    inputs: [Schedule a <activity> at <hour> with my <guest>]
    outputs: On which day is the <activity> at <hour> with <guest>?
  reminder_of_anything:
    inputs:
      [Remind me to do something on <when> at <hour>, I have an appointment at <hour> on <when>,
       Set a calendar reminder for <hour> <when>]
    outputs: A reminder on <when> at <hour>.
  reminder_with_guest:
    inputs:
      [Set a reminder for <activity> with my <guest> at <hour> on <when>,
       Schedule <activity> on <when> at <hour> with <guest>]
    outputs: A reminder for <activity> with <guest> on <when> at <hour>.
  weather_on_day:
    inputs:
      ["What is the weather in <location> on <day>?", "What is the temperature <day> in <location>?",
       "What will be the highest temperature in <location> on <day>?"]
    outputs: In <location> on <day> it will be <result.weather>, from <result.low> to <result.high>.
  weather_now:
    inputs:
      ["What's the weather like in <location>?", Give me this week's forecast for <location>,
       "What will the highest temperature be in <location> over the next two days?"]
    steps: [{do: first}]
    outputs: In <location> it is <result.weather>.
  weather_anywhere:
    inputs: ["What will the weather be like <day>?", "What is <day>'s forecast?"]
    steps: [{do: first}]
    outputs: For which city?
  condition_on_day:
    inputs:
      ["Will it be <condition> in <location> on <day>?", "Is it <condition> in <location> <day>?",
       "Is there going to be <condition> <day> in <location>?"]
    outputs: You asked about <condition> in <location> on <day>. It will be <result.weather>.
  condition_in_place:
    inputs:
      ["Will it be <condition> in <location> this week?", "Is it <condition> in <location> now?",
       "Is there going to be <condition> in <location> over the next few days?"]
    outputs: For which day shall I check <condition> in <location>?
  condition_anywhere:
    inputs: ["Is it going to <condition> this week?", "Will it be <condition> today?"]
    outputs: For which city shall I check <condition>?

MULTIWOZ2.1:
  about_a_place:
    inputs:
      [I am looking for information on <item>, "Can you tell me about a hotel called <item>?",
       I am looking for a particular restaurant called <item>, "Can you help me find <item>?",
       "Do you have any information on the <item>?", "Hi, can you give me information on the <item>?",
       I need to find the restaurant <item>, "I have heard good things about <item>. What is it like?"]
    outputs: <result> is a <result.pricerange> <result.type> in the <result.area>.
  any_place:
    inputs:
      [I am looking for a place to stay with free wifi, "Can you find me a hotel with free parking?",
       I am looking for a restaurant, I am looking for places to go in town,
       "I am coming to town. Can you help me find a place to stay?",
       I am looking for a place to stay. The hotel should include free parking]
    steps: &count_or_name
      - {do: first, into: best}
      - {do: filter, tag: choice, test: is_not, value: none}
      - {do: branch, then: [{do: present, output: many}], otherwise: [{do: present, output: one}]}
    outputs: &counted
      many: I have <best.choice> of those.
      one: <best> is a <best.pricerange> place.
  by_area:
    inputs:
      [I need a hotel in the <area>, I am looking for a place to stay in the <area> with free wifi,
       "Can you find a restaurant in the <area> of town?", I'm looking for places to go in the <area>,
       "What attractions do you have in town, near the <area>?", I need a hotel on the <area> side,
       I am looking for a place to dine. The restaurant should be in the <area>]
    steps: *count_or_name
    outputs: &counted_in_area
      many: I have <best.choice> in the <area>.
      one: <best> is a <best.pricerange> place in the <area>.
  by_price:
    inputs:
      [I'm looking for a <pricerange> restaurant, I need a <pricerange> hotel with free parking,
       I am looking for a place to stay in the <pricerange> price range,
       I need a <pricerange> place to stay that includes wifi,
       "Can you help me find a place to stay? Something <pricerange> priced with free wifi",
       I am looking for a place to stay. The hotel should be in the <pricerange> price range]
    steps: *count_or_name
    outputs: *counted
  by_price_and_area:
    inputs:
      [I'm looking for a <pricerange> place to eat in the <area> of town,
       I need a <pricerange> hotel in the <area>, "Is there a <pricerange> restaurant in the <area>?",
       I am looking for a restaurant in the <area> in the <pricerange> price range,
       I am looking for a <pricerange> place to stay on the <area> side,
       I am looking for a place to dine. It should be in the <area> and in the <pricerange> price range]
    steps: *count_or_name
    outputs: *counted_in_area
  by_food:
    inputs:
      [I am looking for a restaurant that serves <food> food, "Any <food> restaurants?",
       I'd like to find a place where I can get some <food> food,
       I am looking for a place to dine. The restaurant should serve <food> food]
    steps: *count_or_name
    outputs: *counted
  by_food_and_price:
    inputs:
      [I am looking for a <pricerange> <food> restaurant,
       I need a place to dine that serves <food> food in the <pricerange> price range,
       "Are there any <pricerange> priced restaurants serving <food> food?",
       "Can you help me find a restaurant that serves <food> food and is <pricerange>?",
       I am looking for a restaurant. It should be in the <pricerange> price range and serve <food> food]
    steps: *count_or_name
    outputs: *counted
  by_food_and_area:
    inputs:
      ["Are there any <food> restaurants in the <area> of town?",
       I am looking for a place to eat in the <area> that serves <food> food,
       "Can you help me find a good <food> restaurant in the <area>?",
       I am looking for a restaurant. The restaurant should serve <food> food and should be in the <area>]
    steps: *count_or_name
    outputs: *counted_in_area
  by_stars:
    inputs:
      [I am looking for a <stars> hotel, I need a place to stay with a <stars> rating,
       I am looking for a place to stay. I need a <stars> hotel with free parking,
       I am trying to find a place to stay that has free wifi and <stars>]
    steps: *count_or_name
    outputs: &counted_with_stars
      many: I have <best.choice> with <stars>.
      one: <best> has <stars>.
  by_stars_and_area:
    inputs:
      [I need a <stars> hotel on the <area> side,
       I am looking for a place to stay in the <area> with a <stars> rating]
    steps: *count_or_name
    outputs: *counted_with_stars
  by_stars_and_type:
    inputs:
      [I am looking for a <stars> <type>, I need to find a <type> with a <stars> rating,
       I am looking for a place to stay. I would like it to be a <stars> <type>]
    steps: *count_or_name
    outputs: *counted_with_stars
  by_type:
    inputs:
      ["Can you find me a <type> with free parking?", "Can you find me a <type> in town that I can go to?",
       I am looking for a <type> to stay in, I'd like to find some <type> to visit,
       I am looking for a place to stay. It should include free wifi and be in the type of <type>]
    steps: *count_or_name
    outputs: *counted
  by_type_and_area:
    inputs:
      ["Could you help me find a <type> on the <area> side?", "Are there any <type> in the town <area>?",
       I am looking for a <type> in the <area> part of town to visit,
       I am looking for a <type> to stay in in the <area>]
    steps: *count_or_name
    outputs: *counted_in_area
  by_type_and_price:
    inputs:
      [I am looking for a <pricerange> <type> to stay in,
       I need a <type> in the <pricerange> price range]
    steps: *count_or_name
    outputs: *counted
