# Labels and hints, by `Class.field` or by field. Without a hint, the model's help text is used.
# rows: a text area; lines: one member a line; commas: members on one line; rare: under "More";
# wide: a whole row of the form.
fields:
  aliases: {label: Other names, hint: What else guests call it. Separate them with commas., commas: true}
  button: {label: Menu button, rare: true, hint: A label for a button under the greeting.}
  inputs: {label: Phrasings, lines: 4, hint: "How guests ask for it, one a line."}
  text: {rows: 2}
  days: {label: On these days}
  hours: {label: Between, commas: true, example: "12:00-15:00, 18:00-23:00"}
  Schedule.from: {label: First day}
  Schedule.until: {label: Last day}

  Tag.type: {hint: A pointer holds the keys of other items.}
  Tag.unit: {example: "EUR, kg, km"}
  Tag.value_aliases:
    label: Other names for its values
    noun: value
    names: {label: Value}
    values: {label: Other names, commas: true}
  Item.categories: {commas: true, hint: Separate them with commas.}
  Item.values:
    hint: Blank means unknown, and the bot says so. For a list that is known to be empty, write “none”.
  Item.available: {label: When it can be had, noun: period, rare: true, hint: "Always, if there is no period."}
  Item.unavailable_until: {label: Sold out until, rare: true, hint: In the bot's time zone.}
  Item.timed_prices: {label: Prices for certain times, noun: price, rare: true}

  Skill.inputs:
    label: Phrasings
    lines: 4
    hint: "How guests ask for it, one a line. A slot stands for a name or a number: how much is <dish>?"
  Skill.steps: {noun: step, hint: Each works on the result of the one before. A fixed answer needs none.}
  Skill.outputs:
    label: Other wordings
    noun: named wording
    rare: true
    hint: “empty” is said when nothing is found. A “Say” step can choose any other name.
    names: {example: empty}
    values: {label: Says, rows: 1, noun: wording, least: 1}
  Skill.slots:
    noun: slot
    rare: true
    hint: Only for a slot that is not named after a category or a tag.
    values: {label: Takes}
  SlotType.category: {label: Items of the category}
  SlotType.tag: {label: Values of the tag}
  SlotType.number: {label: A number}
  Skill.timed_answers: {label: Answers for certain times, noun: answer, rare: true}
  TimedAnswer.answer: {rows: 2}
  Skill.after: {label: Follows up, rare: true, hint: "The keys of the skills that it can follow, one a line."}
  Skill.attachments: {noun: attachment, rare: true}
  Attachment.kind: {example: "photo, document or location"}
  Attachment.file: {label: Address, example: "https://…"}
  Attachment.size: {rare: true}
  do: {label: Step}
  Action.from: {label: Work on, example: the last result, rare: true}
  Action.into: {label: Keep the result as, rare: true}
  Action.value: {example: "yes, 10, a text or <slot>"}
  Action.foods: {commas: true}
  Action.other: {label: The other result's name}
  Action.output: {label: The wording's name}
  Branch.then: {label: "If yes, or any were found", noun: step}
  Branch.otherwise: {noun: step}

  Phrase.texts: {label: Wordings, noun: wording, rows: 1, least: 1}
  SavedConversation.at: {label: Pretend that it is, hint: "In the bot's time zone. Blank means now."}
  SavedConversation.turns: {noun: turn, least: 1, hint: Each says or taps something. What is left blank is not checked.}
  ExpectedTurn.say: {label: The guest says}
  ExpectedTurn.tap: {label: Or taps}
  ExpectedTurn.source: {label: Answered by, example: a skill's key}
  ExpectedTurn.contains: {label: The reply contains, commas: true}

  ArgumentGraph.referral: {rows: 1}
  ArgumentGraph.disclaimer: {rows: 1}
  ArgumentGraph.source: {rows: 1}
  Argument.names: {commas: true, wide: true}
  StatusArgument.question: {rows: 1}
  StatusArgument.meaning: {rows: 1, rare: true}
  StatusArgument.kinds: {commas: true, wide: true}
  StatusArgument.hints: {commas: true, wide: true}
  StatusArgument.count: {rare: true}
  Count.phrases: {example: "party of #"}

  goal: {rows: 1, code: true}
  preconditions: {rows: 2, code: true}
  Operator.recipe: {rows: 6, code: true}
  Operator.purpose: {rows: 1}
  Relation.clauses: {rows: 8, code: true}

  Persona.traits: {noun: trait, least: 1, hint: What the bot says of itself. A subject has one statement in the whole bot.}
  Trait.about: {commas: true, example: "film, movie"}
  Trait.says: {rows: 1}
  Document.text: {rows: 12}

  BotSettings.name: {hint: What the bot calls itself.}
  RecommendSettings.recommendation_strategy: {hint: "“score”, “similarity”, or one that you installed."}
  RecommendSettings.explanation_strategy: {rare: true, hint: "“terms”, or “brief” for no arithmetic."}
  RecommendSettings.user_profiler: {hint: "“feedback” learns tastes between visits; “none” keeps nothing."}
  RecommendSettings.interaction_strategy: {rare: true, hint: "“descriptive”, or “terse” for name and price."}
  RecommendSettings.promoted: {label: Promoted items, lines: 3, hint: One a line. Guests are told that it is a promotion.}
  BotSettings.greeting: {rows: 2}
  BotSettings.currency: {example: EUR}
  BotSettings.ordering_link: {hint: Guests who want to order are sent there.}
  strictness: {hint: "A stricter bot asks “Did you mean” more often, and is wrong less often."}
  inquisitive: {label: Ask owners its own questions after a lesson}
  Hours.hours:
    label: Every week
    hint: Write “12:00-23:00” or “noon to 3pm, 6-11pm”. With every day blank, the hours are unknown.
  special_hours: {label: Special days, hint: A date without its year holds every year.}
  bookings: {label: Take bookings, hint: Switching it on adds the operators that bookings need.}
  booking_seats: {label: Seats, hint: How many people can be seated at one time.}
  booking_tables: {label: Tables, hint: 0 if only the seats count.}
  booking_sitting_minutes: {label: Minutes that a party stays}
  booking_last_seating: {label: Last seating}
  booking_minutes_before_closing: {label: Least minutes before closing}
  booking_notice_minutes: {label: Least minutes of notice}
  booking_days_ahead: {label: Most days ahead}
  booking_largest_party: {label: Largest party}
  booking_most_each: {label: Most bookings for one guest}
  booking_auto_confirm: {label: Confirm without asking the staff}
  booking_answer_hours: {label: Hours that a request waits for the staff}
  booking_full:
    label: Fully booked
    noun: day
    names: {label: Date}
    values: {label: Between, commas: true, example: "18:00-23:00"}
  own_subjects: {hint: "Sensitive topics that are this bot's business, which the guard lets through."}
  mute_minutes: {label: Minutes of silence after repeated abuse}
  asks_for_ratings: {label: Ask guests for a rating}
  ranker_weights: {label: Weights for ranking replies}
  voice: {hint: The name of a Piper voice.}

variants:
  find_all: Find all items
  find_item: Find one item by name
  filter: Filter by a value
  follow: Follow a pointer
  union: Add another result
  intersection: Keep those also in another result
  difference: Take away another result
  with: Keep those with a food
  without: Keep those without a food
  called: Keep those with words in their name
  safe: Keep those safe for the guest
  available: Keep those that can be had now
  sort_ascending: Sort, lowest first
  sort_descending: Sort, highest first
  least: Keep the lowest
  most: Keep the highest
  first: Keep the first few
  get_element: Take the one at a position
  get_value: Read a value
  clock: Read the clock
  present: Say a named wording
  remember: Remember for this visit
  branch: If … otherwise …

settings:
  BotSettings: General
  Hours: Opening hours
  BookingSettings: Bookings
  SmallTalkSettings: Small talk
  RecommendSettings: Recommendations
  Matching: Understanding
  Curiosity: Lessons

# What each list is for, by its section in a bundle.
about:
  items: What the bot can find, compare and describe. Edit any cell, then publish.
  tags: The properties that items can have, such as a price or allergens.
  categories: Other names for a category. Items can use a category that is not listed here.
  skills: Questions that the bot was taught, with their answers or their steps.
  graphs: Advice that follows from what a person says of themselves.
  status_arguments: Facts about the person, which support or rule out replies.
  reply_arguments: The advice that a graph can give.
  plans: Goals that a person can start, and the messages that start them.
  operators: Ways to reach a goal. The first whose preconditions hold is chosen.
  relations: Facts and rules that operators can consult.
  personas: What the bot says of itself. A persona has the key of its topic.
  topics: Subjects for small talk. One with the key of a built-in topic replaces it.
  documents: Texts from which the bot quotes passages.
  false_alarms: Messages that the guard stopped wrongly, and now lets through.
  phrases: All that the bot says or listens for by itself. Reword any of it.
  conversations: Conversations that must keep working. Every impact report replays them.
