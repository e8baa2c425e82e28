# What the bot asks an owner of its own accord after a lesson.
say:
  values: I could generalise this, and answer it for {kinds}, not only {named}.
  any: any {kind}
  opposite: I could also answer “{other}” as well as “{word}”.
  sample: "For example, “{question}”\n→ {answer}"
  takes_over: ⚠️ That would take over from “{question}”, which I already answer.
  learn_it: Shall I learn that too?
  generalised: Learned! I can now answer “{question}”.
  summary: Generalise to “{name}”
  paraphrase: "Does this mean the same as “{question}”?\n{lines}"
  paraphrases: "Do these mean the same as “{question}”?\n{lines}\n\nSay yes to add them all, or give me their numbers."
  own: "{place}. {text}"
  from_guest: "{place}. {text} (a guest asked this)"
  only: Only {place}
  gap_allergens: "One thing that I don't know: which allergens are in {name}?"
  gap_boolean: "One thing that I don't know: is {name} {tag}?"
  gap_value: "One thing that I don't know: what should I put under “{tag}” for {name}?"
  gap_preview: "{name}, {tag}: {value}. Shall I save that?"
  gap_summary: Set the {tag} of {name}
  gap_filled: Saved, thank you.
  trace: may contain {allergen}
  no_gaps: I can't see any missing allergens or prices.
  declined: OK.
  enough: OK, no more questions for now. What you taught me is saved.
  switched_off: OK, I won't ask my own questions after a lesson. /curious switches them back on.
  switched_on: OK, after a lesson I'll offer to learn a little more. /curious switches that off.
  summary_off: Switch my questions off
  summary_on: Switch my questions on

hear:
  all_of_them:
    - "[yes] [(add|accept|keep|take)] (all|both|them all|them) [of (them|these|those)]"
  all_but:
    - "[yes] (all (but|except)|[but] not|everything (but|except)|reject) <places>"
  only_these:
    - "[yes] [(only|just|add|accept|keep|take)] <places> [only]"
  value:
    - "[(it|that)] [(is|has|contains|costs)] [(only|just)] <value>"

data:
  switch: {"on": true, "off": false}
  between_places: [and, the, number, numbers, one, ones, st, nd, rd, th]
  between_allergens: [it, has, also, too, but, plus, some, just, only]
  opposites:
    - [largest, smallest]
    - [biggest, smallest]
    - [cheapest, most expensive]
    - [dearest, cheapest]
    - [priciest, cheapest]
    - [least expensive, most expensive]
    - [highest, lowest]
    - [most, least]
    - [fewest, most]
    - [nearest, furthest]
    - [closest, furthest]
    - [farthest, nearest]
    - [longest, shortest]
    - [tallest, shortest]
    - [heaviest, lightest]
    - [oldest, newest]
    - [fastest, slowest]
    - [strongest, weakest]
    - [maximum, minimum]
  synonyms:
    - [largest, biggest]
    - [cheapest, least expensive]
    - [most expensive, priciest]
    - [nearest, closest]
    - [kids, children]
    - [allowed, permitted]
    - [book, reserve]
    - [toilet, bathroom]
    - [takeaway, takeout]
    - [parking, a car park]
    - [wifi, internet]
    - [gift vouchers, gift cards]
  # A pattern, then other ways to say it.
  rewordings:
    - ["(which|what) is the <x>", "Tell me the {x}", "Do you know the {x}?"]
    - ["(which|what) is your <x>", "Tell me your {x}", "I'd like to know your {x}"]
    - ["(which|what) are (the|your) <x>", "Show me the {x}", "Tell me the {x}"]
    - ["(which|what) <x> do you have", "Show me your {x}", "Do you have any {x}?"]
    - ["do you (have|offer|sell) <x>", "Have you got {x}?", "I'm looking for {x}"]
    - ["do you <x>", "Can you {x}?", "I was wondering if you {x}"]
    - ["(is|are) there <x>", "Do you have {x}?", "I'm looking for {x}"]
    - ["(is|are) <x> allowed", "Do you allow {x}?", "What is your policy on {x}?"]
    - ["(can|could|may) (i|we) <x>", "Is it possible to {x}?", "Is it OK to {x}?"]
    - ["(can|could) you (find|get|show) me <x>", "I'm looking for {x}", "I need {x}"]
    - ["i (am looking for|need|want) <x>", "Can you find me {x}?", "Do you have {x}?"]
    - ["where (can|do|should) i <x>", "Is there somewhere to {x}?", "I need a place to {x}"]
    - ["where (is|are) <x>", "How do I get to {x}?", "I'm looking for {x}"]
    - ["how much (is|are) <x>", "What is the price of {x}?", "What do you charge for {x}?"]
    - ["how (do|can) i <x>", "What is the best way to {x}?", "I'd like to {x}"]
    - ["how many <x> (do you have|are there)", "What is the number of {x}?"]
    - ["when (is|are) <x>", "What time is {x}?"]
    - ["when do you <x>", "What time do you {x}?"]
    - ["what is (a|an) <x>", "Can you suggest a {x}?"]
    - ["(which|what) <x> (is|are) <y>", "Tell me which {x} would be {y}"]
    - ["what time <x>", "When {x}?"]
