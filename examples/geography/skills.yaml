settings:
  name: the Little Atlas
  example: geography

skills:
  - key: largest_city
    inputs:
      - Which is the largest city in <country>?
      - What is the biggest city in <country>?
    steps:
      - {do: find_all, category: city}
      - {do: filter, tag: country, value: <country>}
      - {do: sort_descending, tag: population}
      - {do: get_element, position: 1, into: city}
      - {do: get_value, tag: name}
    outputs:
      answer:
        - The largest city in <country> is <result>.
        - <result> is the largest city in <country>.
      empty: I don't know any cities in <country>.

  - key: its_population
    after: [largest_city, capital]
    inputs: ["How many people live there?", "What is its population?"]
    steps:
      - {do: recall, name: city}
      - {do: get_value, tag: population}
    outputs: About <result> people live in <city>.

  - key: capital
    inputs: ["What is the capital of <country>?"]
    steps:
      - {do: find_item, name: <country>}
      - {do: follow, tag: capital, into: city}
    outputs: The capital of <country> is <city>.

  - key: countries_on_continent
    inputs: ["Which countries are in <continent>?"]
    steps:
      - {do: find_all, category: country}
      - {do: filter, tag: continent, value: <continent>}
      - {do: sort_ascending, tag: name}
    outputs: "These are the countries that I know in <continent>:\n<result>"

  - key: capital_is_largest
    inputs: ["Is the capital of <country> its largest city?"]
    steps:
      - {do: follow, from: country, tag: capital, into: capital}
      - {do: find_all, category: city}
      - {do: filter, tag: country, value: <country>}
      - {do: most, tag: population, into: city}
      - {do: compare, value: <capital>}
      - do: branch
        then: [{do: present, output: same}]
        otherwise: [{do: present, output: different}]
    outputs:
      same: Yes, <capital> is both.
      different: No. The capital is <capital>, but the largest city is <city>.

conversations:
  - key: largest_city_and_why
    turns:
      - {say: "Which is the largest city in France?", source: largest_city, contains: Paris}
      - {say: "why?", contains: [cities, France, population]}
