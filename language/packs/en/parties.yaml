# Rules as in dates.yaml.
data:
  subjects: [i]
  adding_words: [and, plus, with, along with, as well as, and also, and then]
  bringing_words: [with, take, taking, bring, bringing]
  describing_words: [is, has, needs, uses, wants]
  seldom_alone: [kid, kids, child, children, baby, babies, toddler, toddlers, infant, infants]
  size_of_noun:
    {couple: 2, couples: 2, parents: 2, grandparents: 2, twins: 2, triplets: 3, in laws: 2, folks: 2}
  size_of_rule: {alone: 1, pair: 2, dozen: 12, half_dozen: 6}

  parts:
    size: '(?P<size>\d{1,4}) '
    own: '(?:my|our|his|her|their|the) '
    kind_of: '(?:little|small|young|best|good|old|other|close|lady|work|grown|more|additional|hungry) '
    everyone: '(?:people|peole|poeple|ppl|persons?|pax|guests?|diners?|covers|seats?|heads|individuals|folks|bodies|members|attendees|patrons|customers) '
    counted: >-
      (?P<noun>adults?|grown ups?|kids?|kiddos?|child|childs|children|bab(?:y|ies)|infants?|toddlers?|teens?|teenagers?|seniors?|students?|m[ae]n|wom[ae]n|lad(?:y|ies)|gentlem[ae]n|boys?|girls?|guys?|couples?|little 1|little ones)\s
    related: >-
      (?P<noun>wife|wives|husbands?|hubby|spouses?|partners?|boyfriends?|girlfriends?|fiancee?|friends?|mates?|buddies|buddy|pals?|colleagues?|co ?workers?|associates?|clients?|boss|mum|mom|mother|dad|father|parents?|grandparents|grand(?:ma|mother|pa|dad|father|sons?|daughters?|kids|children)|sons?|daughters?|brothers?|sisters?|sis|siblings?|cousins?|aunts?|uncles?|nephews?|nieces?|twins|triplets|in laws|others?|relatives|roommates?|neighbou?rs?)\s(?:in law\s)?
    about: '(?:about |around |roughly |approximately |maybe |probably |just |only |like |actually |now |all |the |a total of )'
    not_people: >-
      (?!(?:th|nth|late|behind|am|pm|oclock|ish|tables?|hours?|hrs?|minutes?|mins?|days?|weeks?|months?|years?|nights?|stars?|courses?|of (?:the|your|those|these|them)|high ?chairs?|pounds?|euros?|quid|%|/)\s)

  members:
    self: ['(?:me|myself|i) ']
    all:
      - '{size}{kind_of}?{everyone}'
      - '(?P<dozen>a dozen) {everyone}'
    counted:
      - '{own}?{size}(?:of {own})?{kind_of}?{counted}(?!old )'
      - 'an? {kind_of}?{counted}(?!of |more |seat |menu |chair |hours |days |minutes |friendly )'
    related:
      - '{own}?{size}(?:of {own})?{kind_of}?{related}'
      - '(?:{own}|an? ){kind_of}?{related}'
      - '{own}{kind_of}?{counted}'
      - '(?!others? |partner |date ){related}'
      - '(?<=me )(?P<span>{size})$'
      - '(?<![:/] )(?P<span>{size})(?=(?:and|plus) (?:an?|my|our|\d) (?:{kind_of})?(?:bab|child|kid|toddler|infant))'
      - '(?<=me and )(?P<span>{size}(?:more )?){not_people}'
      - '(?:(?<=me plus )|(?<=myself plus )|(?<=myself and ))(?:the )?{size}(?:more )?{not_people}'

  sizes:
    not_a_party:
      - '{size}of (?:us|them|my \w+|our \w+|the \w+) (?:is|are|has|have|can not|do not|does not|uses?|eats?|needs?|will need) (?!coming|going|looking|dining|booked|attending|a (?:booking|table|reservation))'
      - '(?:including|of whom|of which) \d+ \w+ '
      - '\d+ (?:tables?|minutes?|mins?|hours?|years?|stars?|courses?|percent|high ?chairs?|of the \w+) '
      - '(?:this|that|which|the|no|another|second|first|last|any|next|every|some|later|earlier|latest|earliest|other) 1 '
    more:
      - '(?:add|plus|another|adding) (?:{size}|an? (?=extra|person|guest|seat))(?:more |extra )?{everyone}?{not_people}'
      - '(?:add|adding) {own}{kind_of}?{related}(?!to (?:the|my|our) (?:name|note|request))'
      - '(?:an extra |1 extra )(?:person|guest|seat) '
      - '(?<!and )(?:{own}|an? |{size}(?:of {own})?){kind_of}?{related}(?:is |are |will be |will |wants? to |would like to )?(?:(?:also |now )(?:coming|joining|come|join) (?:us |along )?|(?:coming|come) (?:along )?(?:too|as well) |(?:joining|join) (?:us )?(?:too |as well )?)'
      - '(?<!and ){size}(?:more|extra|additional) {everyone}?(?!things?|questions?|days?|weeks?|minutes?|times?)'
    fewer:
      - '{size}{everyone}?(?:fewer|less) {everyone}?'
      - '{size}{everyone}?(?:of us |of them |of (?:my|our|the) \w+ )?(?:can not (?:make it|come)|(?:has |have )?dropped out|(?:is|are) not coming) '
      - '(?<!and ){own}{related}(?:can not (?:make it|come)|(?:has |have )?dropped out|(?:is|are) not coming) (?:any more |anymore |after all |now )?'
    alone:
      - '(?:just|only) (?:for )?(?:me|myself) (?!and |plus |my |with )'
      - '(?:by myself|on my own|alone|solo) '
      - '(?:table|reservation|booking|seat) (?:\w+ )?for (?P<span>myself )(?!and |plus |my |with )'
    pair:
      - '(?:both of us|a couple of us|us 2) '
    half_dozen:
      - 'half a dozen {everyone}?'
    dozen:
      - '(?:for|of) (?P<span>a dozen ){not_people}'
    size:
      - 'x {size}{not_people}'
      - '{size}plus (?P<more>\d) {not_people}'
      - '(?:the )?{size}(?:of us|in (?:total|all|our|my|the (?:party|group))|total|altogether|all together|top|seater) '
      - '(?:party|group|table|family|total|team|gang|booking|reservation) (?:size )?(?:of|is|will be) {about}*(?P<span>{size}){not_people}'
      - '(?:for|4(?<=table 4)|seats?|seating|fit|accommodate|squeeze in|we are|we (?:will|might|may|could|should) be|there (?:are|is|will be|would be)|there will now be|size|headcount|number) {about}*(?P<span>{size}){not_people}'
      - '(?P<span>{size})(?:\w+ ){0,2}(?:coming|attending|dining|eating) '
