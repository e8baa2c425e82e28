say:
  heading_one: There is one thing that I couldn't answer.
  heading: There are {count} things that I couldn't answer. The most asked comes first.
  asked_one: "Asked once:"
  asked: "Asked {count} times:"
  alone: "One at a time, then:"
  what_to_do: Type the answer, attach it to something that I know, or ignore it?
  reason: Guests asked this and I had no answer that I was sure of.
  which_skill: Which of these means the same as “{question}”? If it isn't here, type a few of its words.
  which_skill_reason: I'll give that skill's answer to this question too.
  ignored: Ignored. I won't bring it up again.
  stopped: OK. The rest will keep until your next /review.
  nothing: "There is nothing to review: no guest's question is waiting for an answer."
  finished: That was the last one. 🎉
  flags_one: "A guest flagged one of my answers as wrong: see /flagged."
  flags: "Guests flagged {count} of my answers as wrong: see /flagged."
  teach_label: [Teach, teach it, teach you, teach an answer, teach me an answer, answer, answer it]
  attach_label: [Attach to a skill, attach, attach it, attach it to a skill, link it, existing skill]
  ignore_label: [Ignore, ignore it, ignore that, ignore this, ignore them, dismiss, delete it, not relevant, irrelevant, rubbish, nonsense, spam, bin it, not important, who cares]
  skip_label: [Skip, skip it, skip this, skip this one, skip that, next please, not sure, no idea, i don't know, next, next one, later, not now, pass]
  apart_label: [These differ, split, split them, one at a time, they are different, not the same]
  stop_label: [Done for now, done, stop, finish, enough, that is enough, i am done]
  digest_heading: Your last 24 hours
  digest_guests_one: "One guest wrote. Messages: {messages}, answered: {answered}."
  digest_guests: "{count} guests wrote. Messages: {messages}, answered: {answered}."
  digest_unanswered_one: One message got no answer.
  digest_unanswered: "{count} messages got no answer."
  digest_flags_one: One flagged answer waits for you.
  digest_flags: "{count} flagged answers wait for you."
  digest_inbox_one: One guest waits in the inbox.
  digest_inbox: "{count} guests wait in the inbox."
  digest_most_asked: "Most asked in vain:"
  digest_is_on: I'll send you a digest each day at {time}, unless nothing happened. For another time, say something like “/digest 18:00”.
  digest_is_off: OK, no more digests.
  digest_on_label: Send me a daily digest
  digest_off_label: Stop the daily digest
  unanswered_label: Review
  flags_label: Flagged answers
  inbox_label: Inbox
  menu_review: Go through what I couldn't answer
  menu_digest: The last 24 hours in short

hear:
  asks_review:
    - "[(let us|start|i want to)] review [(the|my)] [(questions|unanswered questions)]"
    - "[(any|are there any|(show|list) [me])] [the] (unanswered|open|missed) (questions|messages)"
    - what (could you not|could not you|did you not|did not you) (answer|know|understand) [(today|yesterday|this week|lately|so far)]
    - what did (guests|people|customers) ask [that you (could|did) not (answer|know)] [in vain]
  asks_digest:
    - "[(show|give) me] [(the|a|my)] digest"
    - "[is there] anything (new|(i need|for me) to (look at|do|know))"
    - how (did|was) (today|the day|it go today) [go]
  asks_digest_on:
    - (send me|give me|i want|i would like|turn on|switch on|start|enable) [(a|the|my)] ([daily] digest|daily (summary|report)) [(every|each) (day|morning)] [at <words>]
    - (send me|give me|i want|i would like) (a|the) (summary|report) (every|each) (day|morning|evening|night) [at <words>]
    - "[(turn|switch) [the]] [daily] digest on"
  asks_digest_off:
    - (stop|turn off|switch off|disable|cancel|no more|stop sending [me]) [(the|my)] ([daily] (digest|digests)|daily (summary|report))
    - "[(turn|switch) [the]] [daily] digest off"
  "on": ["(on|daily|yes|start)"]
  "off": ["(off|stop|no|never)"]
  # A message with any of these is never quoted in a digest.
  health:
    - (allergy|allergies|allergic|intolerant|intolerance|coeliac|celiac|anaphylaxis|anaphylactic|epipen)
    - (diabetes|diabetic|insulin|asthma|asthmatic|cancer|chemo|chemotherapy|hiv|aids|hepatitis|epilepsy|epileptic|seizure|seizures|dialysis|transplant|stroke|dementia|arthritis|ibs|crohn|crohns|colitis|gout|covid|flu)
    - (pregnant|pregnancy|breastfeeding|miscarriage|disabled|disability|autism|autistic|adhd|depression|depressed|anxiety|bipolar|anorexia|bulimia|alcoholic|addiction|suicide|suicidal)
    - (ill|illness|sick|disease|disorder|syndrome|condition|infection|symptom|symptoms|diagnosed|diagnosis|suffer|suffers|suffering|pain|fever|rash|vomiting|diarrhoea|diarrhea|poisoning)
    - (medication|medications|medicine|medical|meds|pills|tablets|prescription|prescribed|antibiotics|vaccine|vaccinated|vaccination|surgery|therapy|treatment|doctor|hospital|health)
    - (blood (pressure|sugar|thinner|thinners)|cholesterol|(my|his|her) (heart|kidney|kidneys|liver|lungs|stomach|throat))
