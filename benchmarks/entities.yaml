# One skill a category, each with the one phrasing and the reply of the paper's tables 1 and 2.
KVR:
  - key: navigation
    inputs: ["Where is the nearest <poi_type>?"]
    slots: {poi_type: {tag: poi_type}}
    steps:
      - {do: find_all, category: place}
      - {do: filter, tag: poi_type, value: <poi_type>}
      - {do: sort_ascending, tag: distance}
      - {do: first}
    outputs: <result> is <result.distance> away.
  - key: weather
    inputs: ["What is the weather like on <day> in <location>?"]
    slots: {day: {tag: day}, location: {tag: location}}
    steps:
      - {do: find_all, category: forecast}
      - {do: filter, tag: location, value: <location>}
      - {do: filter, tag: day, value: <day>}
    outputs: In <location> on <day> it will be <result.weather>, from <result.low> to <result.high>.
  - key: schedule
    inputs: ["When is my <event> today?"]
    steps: [{do: find_item, name: <event>}]
    outputs: The <event> is at <event.time>.
MULTIWOZ2.1:
  - key: restaurant_information
    inputs: ["Can you give me information on a restaurant called <restaurant>?"]
    steps: [{do: find_item, name: <restaurant>}]
    outputs: It is a <result.pricerange> price restaurant offering <result.food> cuisine.
  - key: hotel_by_price
    inputs: ["I'm looking for a <pricerange> hotel."]
    slots: {pricerange: {tag: pricerange}}
    steps:
      - {do: find_all, category: hotel}
      - {do: filter, tag: pricerange, value: <pricerange>}
      - {do: first}
    outputs: <result> is a <pricerange> option.
  - key: find_attraction
    inputs: ["Can you help me find <attraction>?"]
    steps: [{do: find_item, name: <attraction>}]
    outputs: <result> is in the <result.area>, and is located on <result.address>.
