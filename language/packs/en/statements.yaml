# How people tell of themselves. `language/statements.py` reads a message with these.
hear:
  # Left out of the statement that follows them.
  joint:
    - (and|or|nor|but|plus|as well as|along with|because|cos|though|although|however|whereas|except [for]|apart from|other than|aside from|besides|so) [also]
  stays_whole:
    - (a (and|&) e|now and (then|again)|on and off|off and on|once or twice|more or less|so far|day and night|up and down)
  # These begin a new statement even with no punctuation before them.
  opener:
    - "[(where|when|how|what|which (place|site|one))] (can|could|should|may|do|did|will|would|shall|must) (i|we)"
    - (so|neither|nor) (do|am|have|did) i
    - (is|does|will|would) (that|it|this)
    - (what|even|only) if [(i|we)]
    - (if|whether|unless|in case|when) [(i|we)]
    - (i|we|he|she|who|where)
  question:
    - (what|which|where|how|why|is|are|does|should|shall|could|would|will|any chance|tell me about) <rest>
    - (can|may|do|did|have|am|was|must) (i|we|you|people|someone|a|an|the|my|it|they|he|she) *
    - when (do|can|should|is|will) *
    - can <rest> (get|have|be|go) *
  unknown:
    - (do not [(really|even)] know|not [(really|too|quite)] (sure|certain)|no (idea|clue)|(can|do) not (remember|recall|say|tell)|dunno|idk|unsure)
  supposing:
    - (if|whether|unless|in case|suppose|supposing|imagine|pretend|assume|assuming|hypothetically|let us say|what about|how about|wish|were i|had i)
  # A whole statement that lends its mood to the next, across a comma.
  lead_in:
    - "[just] (hypothetically [speaking]|[let us] (say|suppose|imagine|pretend|assume)|what if|maybe|perhaps|possibly|i think|i guess)"
  # A whole statement that makes the next one a supposition.
  supposing_alone:
    - "[just] say"
  doubt:
    - (think|thinks|thought|believe|believes|guess|reckon|suspect|suspects|suspected|might|maybe|perhaps|possibly|possible|probably|likely|doubt|wonder|wondering|worried|worry|afraid of|scared|hope|hopefully|seem|seems|apparently|borderline|pretty sure|fairly sure|kind of|sort of|at risk)
    - (may|could) (have|be)
    - (as far as i|that i know|know of|that i am aware|to my knowledge|afaik|tested for|checked for|test for|tests for|waiting for)
  # A whole statement that casts doubt on the one before it.
  afterthought:
    - "[(at least|so)] [i] (think|believe|guess|suppose|reckon|hope) [(so|not)]"
    - "[(i am|it is)] not [(really|too|quite)] (sure|certain|confirmed|diagnosed) [(though|yet)]"
    - (maybe [not]|perhaps|possibly|probably|not really|[just] (kidding|joking)|jk|afaik|i do not know|i know [of]|i am aware [of]|i can (remember|recall|tell))
  bare_denial:
    - (no|nope|nah|none|never|negative|not me|not|n)
  restating:
    - i (mean|meant) <rest>
  hesitation:
    - "[(no|oh)] (wait|well|sorry|actually|oops|um|hmm)"
  # At the end of a list, these words may be about every member.
  about_the_list:
    - (are|were|run|any more|anymore|recently|lately|yet|since|in years|for years now)
  done_to_me:
    - they <verb> (me|my) *
  # A statement that runs on from one of these can be taken at its word.
  trusted_lead:
    - "[(my|the)] (doctor|doctors|gp|specialist|allergist|consultant|tests) [(has|have)] (say|says|said|told me|tells me|confirmed|show|showed) [that]"
    - "* (ago|last (year|month|week|summer|winter))"
    - (my name is|this is|unlike|like) *
    - "* (forgot to (say|mention|add)|should (know|mention|say|add)|remembered|was told|turns out|by the way) [that]"
  # In an answer, these move it to another time than the one that was asked about.
  another_time:
    - (used to|as a (child|kid|baby|teenager|teen)|when i was|years ago|long ago|time ago|in the past|grew out|outgrew)
    - not (recently|lately|since|for years|in years|now|any more|anymore|at the moment|currently)
  ever_since:
    - "(yes|yeah|yep) [ever] since *"
  # Before a term that ends the statement, this makes it a person: "I live with an asthmatic".
  in_company:
    - with (a|an)
  introduction:
    - "* (say|says|said|told me|tells me|confirmed|mention|know|that|since|after|before|until|think|thinks)"
  refers_back:
    - "[(so|neither|nor)] (do|am|have|did) i"
    - (i|we) (do|am|have|did) [not] [(it|that|one)] [(too|as well|also|myself|either)]
    - (me|mine) (too|as well|neither)
    - (not me|i do not have|i used to)
  past:
    - (had|was|were|did|used to|ago|once|formerly|previously|in the past|a history|last (year|month|week))
    - (as a (child|kid|baby|teenager|teen|boy|girl)|childhood|gestational|no longer|any more|anymore|grew out|outgrew|outgrown|grown out|cured|remission|went away|gone)
  not_past:
    - (have (always|never|not) had|never|diagnosed|born|told|since|all my life)
    - have [also] had * for
  ended:
    - (used to|no longer|any more|anymore|not now|grew out|outgrew|outgrown|grown out|cured|remission|went away|gone|cleared up|resolved|misdiagnosed|in the past|as a (child|kid|baby|teenager|teen)|when i was)
  correction:
    - (actually|sorry|wait|correction|i meant|i mean|mistake|mistaken|wrong|oops|whoops|in fact|forgot|just remembered|i remember|turns out|after all|i lied|scratch that|my bad|on second thought|on second thoughts|instead|make (it|that)|change)
  vague_count:
    - (than|over|under|least|most|up to|between)

data:
  listing: [",", and, or, nor, plus, as, along]
  alternatives: [or, nor]
  excepting: [but, except, apart, other, aside, besides]
  contrasting: [but]
  restricting: [just, only]
  speaker: [i, we, me, myself]
  accompanying: [with]
  verb_endings: [ing, ed]
  comparing: [like]
  anyone: [people, someone, somebody, anyone, person, patient]
  own: [my, our]
  it: [it, that, this]
  third_person: [has, suffers, gets, takes]
  verbs: [have, has, had, am, is, are, was, were, do, does, did, got, get, suffer, take, want, need,
          would, can, give, make, use, live, feel, work]
  others:
    [he, she, they, him, his, her, their, them, who, someone, somebody, anyone, everyone, people,
     person, patient, son, daughter, children, kids, wife, husband, partner, spouse, mother, mum,
     mom, mam, mommy, mummy, father, dad, daddy, parent, brother, sister, sibling, twin, bro, sis,
     grandmother, grandma, granny, gran, nan, nana, grandfather, grandpa, grandad, granddad,
     grandparent, grandson, granddaughter, grandchild, aunt, auntie, uncle, cousin, niece, nephew,
     friend, girlfriend, boyfriend, gf, bf, hubby, fiance, fiancee, colleague, coworker, boss,
     neighbour, neighbor, roommate, flatmate, housemate, family, relative, stepson, stepdaughter,
     toddler]
  # Others only after "my", since "as a child" is about the speaker.
  others_if_owned: [child, kid, baby, boy, girl, mate, teenager, little, eldest, youngest, dog, cat]
  # All that may stand before a term in a statement that is taken at its word.
  frame_words:
    [i, we, me, my, am, are, is, was, have, had, having, got, get, do, did, be, been, being, a, an,
     the, any, some, also, too, both, still, already, always, ever, just, only, really, very,
     quite, pretty, bit, little, actually, definitely, certainly, unfortunately, sadly, currently,
     now, recently, previously, once, twice, suffer, suffered, suffering, sufferer, from, with,
     of, to, as, in, into, went, gone, experienced, live, living, diagnosed, diagnosis, born,
     told, developed, history, known, case, form, kind, type, episode, past, previous, prior,
     mild, mildly, moderate, severe, severely, serious, seriously, bad, badly, slight, slightly,
     terrible, chronic, highly, extremely, deathly, lifelong, confirmed, controlled, well,
     not, "no", never, neither, nor, without, non, free, zero, "yes", yeah, yep, nope, hi, hello,
     hey, oh, ok, okay, um, sorry, wait, oops, correction, btw, fyi, fact, that, it, there,
     allergy, allergies, allergic, reaction, reactions, react, reacted, hypersensitive, all,
     hospitalised, hospitalized, old, woman, man, male, female, guy, lady, adult, aged, certain, several, other, hav, hve, ahve, haev, used, ago, years, last, year, "on"]
  # Words that do not give a statement a subject matter.
  small_words:
    [thanks, thank, you, please, pls, sure, know, think, so, one, none, nothing, else, either, at,
     this, what, if, when, can, will, course, right, correct, nah, yup, maybe, idea, remember,
     us, around, roughly, want, need, would, like, use, since, for, about, though, really, luckily, thankfully, mean, meant, forgot, say, said, child, kid]
  limiting: [mild, moderate, severe, severely, serious, seriously, bad, badly, very, really, highly,
             that, chronic, diagnosed, diagnosis, told, confirmed, type, controlled, only, just,
             all, certain, some, always, born, recently, other, use]
  only_now: [currently, now]
  after_a_term:
    [like, since, for, from, after, to, with, as, at, in, "on", during, following, due, too, also, now,
     though, myself, unfortunately, sadly, actually, btw, here, please, thanks, that, which, once,
     twice, before, last, years, a, two, three, many, several, all, type, disease, condition,
     sufferer, patient, attack, allergy, allergic, reaction, shock, episode, give, gives, makes,
     causes, brings, really, badly, "yes", sometimes, already, previously, recently]
  after_a_denial:
    [at, all, ever, either, before, in, my, life, myself, here, though, thankfully, luckily,
     fortunately, whatsoever, actually, sorry, thanks, after, "no", none, free, allergy,
     allergies, allergic, disease, condition, reaction, reactions, shock, now]
