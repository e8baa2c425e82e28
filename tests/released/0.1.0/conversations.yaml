# `before` was said to the release, and `after` is said to the code under test: a minute later,
# unless `minute` says otherwise. `tap` presses a button that the release made.
- bot: geography
  chat: skill
  before: ["Which is the largest city in France?"]
  after: [{say: "why?", contains: France}]

- bot: geography
  chat: slot
  before: ["Which is the largest city in the country?"]
  after: [{say: France, engine: skills, contains: Paris}]

- bot: concierge
  chat: search
  before: ["show me the hotels"]
  after: [{say: "tell me about the first one", source: catalogue, outcome: answered}]

- bot: restaurant
  chat: choice
  before: ["I'm allergic to peanuts", "how much is the salad?"]
  after: [{tap: Green Salad, source: catalogue, contains: Green Salad, facts: {allergies: [peanuts]}}]

- bot: vaccine
  chat: advice
  before: ["Can I get the vaccine?"]
  after: [{say: "no", engine: arguments, outcome: asked, facts: {asthma: false}}]

- bot: tutor
  chat: student
  before: ["start the haemorrhage problem"]
  after: [{say: "I don't know", engine: planner, outcome: asked}]

- bot: restaurant
  chat: booking
  before: ["Table for 4 on Friday at half seven", "Do you have wifi?"]
  after:
    - {say: Lindqvist, engine: planner, source: phone, facts: {party_size: 4, time: "19:30"}}

- bot: restaurant
  chat: timer
  before: ["Table for 2 tomorrow"]
  after: [{say: 7pm, minute: 40, pushed: 1, source: name}]

- bot: restaurant
  chat: booked
  before: ["Table for 2 on Saturday at 7pm", Okafor, "020 7946 0555", "no", "yes"]
  after: [{say: "Is my table confirmed?", engine: planner, contains: Saturday}]

- bot: restaurant
  chat: offer
  before: ["recommend a pizza", "something cheaper"]
  after: [{say: "why?", engine: recommend}, {say: "I'll take it", engine: recommend}]

- bot: restaurant
  chat: talk
  before: ["tell me a joke"]
  after: [{say: "another one", engine: smalltalk}]

- bot: restaurant
  chat: doubt
  before: ["what about my cat"]
  after: [{say: "yes", source: dogs}]

- bot: restaurant
  chat: forgetting
  before: ["I'm allergic to eggs", /forget]
  after: [{say: "yes", contains: erased}]

- bot: restaurant
  chat: teacher
  owner: true
  before:
    - when someone asks about parking, say there is a car park behind the church
    - "yes"
    - Let me teach you something
    - Consider all desserts
    - Sort by price, cheapest first
  after:
    - {say: Take the first, engine: teaching, contains: Lemon Sorbet}

- bot: restaurant
  chat: prices
  owner: true
  before: [The Margherita is now 9.75]
  after:
    - {say: "yes", engine: teaching}
    - {say: "how much is the Margherita?", contains: "9.75"}
    - {say: "where can I park?", contains: church}

- bot: concierge
  chat: checklist
  owner: true
  before: [/setup]
  after: [{say: skip, engine: teaching, outcome: asked}]

- bot: restaurant
  chat: person
  before: ["I want to speak to a person"]
  after: [{say: "I left my scarf on a chair", outcome: handed_over}]
