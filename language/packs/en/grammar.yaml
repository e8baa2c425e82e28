say:
  and: and
  or: or
  "yes": "yes"
  "no": "no"
  none: none
  and_more: "{list} and {count} more"

hear:
  # Politeness around a message, which changes nothing of what it asks.
  opening:
    - (hi|hiya|hello|hey|ok|okay|so|well|oh|um|erm|hmm|sorry|please|pls|excuse me|actually) [there]
    - good (morning|afternoon|evening)
  closing:
    - (please|pls|plz|thanks|thank you|thx|cheers)
  negation:
    - (not|no|never|without|none|neither|nor|non|nothing|except|excluding|minus)
    - (free of|free from|apart from|other than)
  negation_after:
    - free
  clause_break:
    - (but|however|although|though|whereas|because)

data:
  contractions:
    {"can't": can not, cant: can not, cannot: can not, "won't": will not, wont: will not,
     "shan't": shall not, "ain't": is not, dont: do not, doesnt: does not, didnt: did not,
     isnt: is not, arent: are not, wasnt: was not, werent: were not, havent: have not,
     hasnt: has not, couldnt: could not, wouldnt: would not, shouldnt: should not,
     im: i am, ive: i have, youre: you are, theyre: they are, "it's": it is, "he's": he is,
     "she's": she is, "that's": that is, thats: that is, "what's": what is, whats: what is,
     "where's": where is, wheres: where is, "when's": when is, whens: when is,
     "why's": why is, "who's": who is, "how's": how is, hows: how is, "there's": there is, theres: there is,
     "here's": here is, "let's": let us, lets: let us, u: you, ur: your, "&": and,
     wanna: want to, gonna: going to, shes: she is, hes: he is, hw: how, wat: what, wot: what,
     wht: what, wats: what is, wots: what is, hav: have, av: have, abt: about, mch: much,
     smth: something, smthn: something, sth: something, summat: something, owt: anything,
     anythin: anything, somethin: something, gimme: give me}
  contracted_endings: {"n't": not, "'m": am, "'re": are, "'ve": have, "'ll": will, "'d": would}
  irregular_plurals:
    {children: child, people: person, men: man, women: woman, loaves: loaf, knives: knife,
     leaves: leaf, halves: half, feet: foot, teeth: tooth, buses: bus}
  # The first ending that fits is used.
  plural_endings:
    [[ss, ss], [us, us], [is, is], [ies, "y"], [sses, ss], [shes, sh], [ches, ch], [xes, x],
     [oes, o], [s, ""]]
  stem_endings: [[ie, "y"], [che, ch], [oe, o], [sse, ss], [us, u], [is, i]]
  pluralising: [["([^aeiou])y$", "\\1ies"], ["(s|x|sh|ch)$", "\\1es"], ["$", s]]
  articles: [a, an, the]
  indefinite_article: {short: a, long: an, long_before: '(?!eu|uni|use|one)[aeiou]|hour|8|1[18]\b'}
  uncountable: [pasta, fish, food, seafood, rice, bread, coffee, tea, water, staff, equipment]
  stop_words:
    [a, an, the, is, are, am, was, were, be, been, do, does, did, have, has, had, i, you, we,
     it, they, he, she, me, my, your, our, us, this, that, these, those, there, here, of, in,
     "on", at, to, for, from, with, by, about, and, or, but, so, if, any, some, what, which,
     who, how, when, where, can, could, would, will, shall, should, may, might, please, got,
     get, like, want, tell, know, just, also, as, one]
  numbers:
    {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9,
     ten: 10, eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16,
     seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50,
     sixty: 60, seventy: 70, eighty: 80, ninety: 90}
  multipliers: {dozen: 12, hundred: 100, thousand: 1000, k: 1000, million: 1000000}
  ordinals:
    {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8,
     ninth: 9, tenth: 10, last: -1}
  ordinal_endings: [st, nd, rd, th]
  weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  currency_symbols: {GBP: "£", EUR: "€", USD: "$", BRL: "R$", JPY: "¥", INR: "₹"}
