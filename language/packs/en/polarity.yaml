# How far a negation reaches. The everyday negations themselves are in grammar.yaml.
hear:
  denial:
    - (deny|denies|denied|denying|negative for|absence of|ruled out for|clear of|lacks|lacking|zero|resolution of|former|low suspicion for)
    - (anything|everything) but
  # These look like negations and deny nothing.
  false_negation:
    - not (only|just|necessarily|to mention|ruled out|been ruled out|be ruled out|excluded|be excluded)
    - no [(significant|interval|significant interval|definite)] (change|changes|increase|doubt|wonder|matter)
    - (nothing but|why not|or not|without difficulty|without doubt|without a doubt)
  # After a negation, these name what it does not cover.
  exception:
    - (except|excluding|apart from|other than|aside from|besides)
  denial_after:
    - "[(is|was|are|were|has been|have been|has|have)] (ruled out|absent|resolved|denied)"
    - (is|was|are|were|came back) negative
    - "[(is|was|are|were)] not (seen|present|identified|found|detected|noted|appreciated|demonstrated|visualized|evident)"
  empty_value:
    - (none|nil|negative)
  empty_last_value:
    - "no"
  # A new statement begins here, beyond the reach of an earlier negation.
  new_statement:
    - (and|so|plus) (i|we|he|she|they|there|it is|my|am|has|have|is|was|had)
    - (positive for|secondary to|due to|complains of|complaining of|presents with|presented with|instead)
  new_statement_after_comma:
    - (i|we|he|she|they|there|it|my|just|only|yes|with|has|have|which|who)

data:
  # Before a comma or a pronoun these answer a question, and deny nothing that follows.
  interjections: ["no"]
  pronouns: [i, we, he, she, they, it, my]
