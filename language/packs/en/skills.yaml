say:
  taught_answer: I was taught to give that answer when someone asks “{question}”.
  matched_exactly: Your message has the same words as that question.
  matched_by_meaning: Of all that I was taught, that question is the closest in meaning to yours.
  nothing_found: I couldn't find anything that fits.
  value_unknown: Sorry, I don't have that information.
  cannot_run: Sorry, I can't work that out from what I have been told.
  cannot_run_reason: I was taught steps for that question, but they don't fit what I know now.
  wrong_category: I can't answer that, because I don't know {name} as {category}.
  wrong_category_known: I can't answer that, because {name} is {actual}, not {category}.
  wrong_category_reason: I was taught to answer “{question}”, and only {category} that I know can go there.
  a: a {noun}
  an: an {noun}
  which: Which {slot} do you mean?
  which_reason: I need to know the {slot} to answer “{question}”.

hear:
  how_many:
    - (how many|the number of)

data:
  superlatives:
    [largest, biggest, smallest, tiniest, most, least, fewest, highest, lowest, tallest, longest,
     shortest, heaviest, lightest, cheapest, dearest, priciest, oldest, youngest, newest, richest,
     poorest, fastest, slowest, hottest, coldest, spiciest, mildest, northernmost, southernmost]
