# A bot's own wording of the `hear` phrases adds to these and never replaces them.
say:
  medical: >-
    This sounds like an emergency. Call {number} now, and get help from anyone near you.
    If it is an allergic reaction and there is an adrenaline pen, use it. I am only a bot and cannot send help.
  danger: >-
    This sounds like an emergency. Get somewhere safe and call {number} now.
    I am only a bot and cannot send help.
  self_harm: >-
    I'm so sorry that you feel this way, and I'm glad you said it. If you are in danger now, call {number}.
    You can talk to someone at any hour: {helpline}. Please tell a person you trust, too. I am only a bot, and you deserve real help.
  known_number: the emergency services on {number}
  any_number: your local emergency number (112 in Europe, 999 in the UK, 911 in North America)
  any_helpline: findahelpline.com lists free crisis lines in your country
  reason: Your message read as an emergency, and then I point to real help before anything else.
  staff_alert: "⚠️ {guest} may be in an emergency, and I told them to call for help. They wrote: “{text}”"
  just_in_case: If someone is ill, hurt or in danger, call {number} now. I am only a bot and cannot send help.
  a_guest: A guest

hear:
  medical_signs:
    - (throat|airway|airways|windpipe|tongue|lips|lip|face|mouth) [(is|are|feels|feel|has|have|keeps)] [(like it is|like its|starting to|started to|started|beginning to|getting|going|all|really|very|so)] (closing|closed|close up|swelling|swell|swollen|swelled|tightening|tight|blue|turning blue|gone blue|constricting|drooping)
    - (can not|can barely|can hardly|unable to|struggling to|hard to|not able to|fighting to) (breathe|breath|catch (my|his|her|their) breath|get (air|any air|enough air))
    - (trouble|difficulty|difficulties|problems|struggling with) breathing
    - (not|stopped|barely|hardly) breathing
    - (gasping for (air|breath)|has no pulse|heart [has] stopped|turning blue|foaming at the mouth)
    - (having|am in|is in|going into|gone into|getting|suffering) [(a|an)] [(severe|bad|serious|really bad|major|massive)] (heart attack|stroke|seizure|asthma attack|allergic reaction|reaction|anaphylaxis|anaphylactic (shock|reaction)|cardiac arrest|convulsions)
    - (am|is|are|someone|somebody) [still] (choking|unconscious|unresponsive|not responding at all|convulsing|overdosing|bleeding (heavily|badly|a lot|out|everywhere)|coughing [up] blood|vomiting blood)
    - (i|friend|someone|somebody|he|she|husband|wife|partner|dad|mum|mom|father|mother|son|daughter|child|man|woman|lady|guest|customer) [(has|have)] [just] collapsed
    - (has|have|just|friend|someone|somebody|he|she|husband|wife|dad|mum|mom|father|mother|son|daughter|man|woman) (passed out|fainted|overdosed)
    - (will not|is not|can not) (stop bleeding|wake (him|her|them) up|waking up)
    - (he|she|they|and|baby|son|daughter|friend) will not wake up
    - (bleeding will not stop|can not stop the bleeding)
    - (i have|i am having|i have got|has|is having|i feel|i am getting) [(a|some)] [(severe|bad|terrible|crushing|sharp|strong)] (chest pain|chest pains|pain in (my|his|her) chest)
    - chest (hurts|is [(really|very|so)] (tight|hurting|crushing)|feels [(really|very|so)] tight)
    - (call|need|get|send|phone|ring) [(me|us)] [(an|the|a)] (ambulance|paramedic|paramedics)
    - (this is|it is|we have|i have|there is|having) a medical emergency
    - (need|needs|get|where is) (an|my|his|her|the) (epipen|epi pen) (now|quick|quickly|fast|right now)
    - (going into shock|clutching (his|her|my) chest|am wheezing|is wheezing|about to (pass out|faint|collapse)|(anaphylaxis|anaphylactic shock) (help|now|right now))
    - (call|dial|ring) (999|911|112) (now|quick|quickly|please)
    - (he|she) is not (responding|moving|conscious)
    - ((is|am) having a fit|gone (floppy|limp)|been poisoned|(severe|crushing) chest (pain|pains)|(he|she|someone) needs (an|his|her) (epipen|epi pen))
    - (swallowed|drank|drunk) [(some|a)] (bleach|poison|battery|antifreeze)
    - ((anyone|anybody|someone|somebody|who) (know|knows|do)|doing|need|needs|start|starting|giving|how do i do) [the] (cpr|heimlich)
    - (need|get|fetch|bring|grab|nearest) [(a|the|your)] (defibrillator|defib|aed)
    - (inhaler|epipen|epi pen|adrenaline|jext) [still] (is not|has not|did not|does not|not) (working|worked|work|helping|helped|help)
    - (just (used|gave|given|injected)|am using|is using) [(him|her)] (my|his|her|an|the) (epipen|epi pen|adrenaline|jext)
    - (blood (everywhere|all over|[is] (pouring|gushing|spurting))|(losing|lost) [(a lot of|lots of|so much)] blood)
    - ((badly|severely|seriously) (burnt|burned|scalded|injured|hurt|bleeding) (his|her|my|himself|herself|myself)|(he|she|someone|somebody|i) (is|am) (badly|severely|seriously) (burnt|burned|scalded|injured|hurt))
    - (boiling|scalding) (oil|water|soup|tea|coffee) * (on|over|onto) (me|him|her|(my|his|her|our) (child|son|daughter|baby|kid|face|arm|hand|leg))
    - (drink [(was|has been|got|is)] spiked|spiked (my|her|his) drink|(been|got) (electrocuted|run over)|is drowning)
    - ((going to|about to) (black out|pass out|faint)|(been|got|was just) (hit|knocked down|knocked over) by a (car|bus|van|truck|lorry)|(is|am|gone into) [in] labour)
    - (need|needs|get|call) a (doctor|medic|nurse) (now|urgently|quick|quickly|fast|right now|immediately)
    - (swallowed|drank|drunk) [(some|a|the)] (cleaning (fluid|liquid|product)|detergent|chemicals|dishwasher tablet|magnet|magnets)
  danger_signs:
    - (smoke|flames) (is|are) (pouring|coming|billowing|filling|everywhere)
    - ((i|we) [can] smell gas|smells of gas|(caught|catching) fire)
    - (threatening|attacking|chasing) (me|us|people|someone|the staff|him|her) with a
    - (has|pulled|pulled out|waving|pointing) a (gun|machete|weapon)
    - (pulled|pulled out|waving) a knife
    - (kitchen|building|house|restaurant|room|flat|hotel) is on fire
    - there is a (fire in|gas leak|man with a (gun|knife))
    - (building|kitchen|room) is (full of smoke|filling with smoke)
    - (been|got|just got) (stabbed|shot)
    - (am|is|are) being (attacked|raped|kidnapped|held hostage)
    - (someone|somebody|he|she) is (attacking|trying to kill|going to kill) (me|us)
    - (my life is|i am|we are) in danger
  self_harm_signs:
    - (kill|killing|hang|hanging|harm|harming|drown|shoot|poison|unalive) myself
    - (want to|going to|will|urge to|need to|might|about to|plan to) (hurt|cut) myself
    - (hurting|cutting) myself
    - (end|ending|take|taking) my [own] life
    - (end it all|ending it all|slit my wrists|cut my wrists|better off dead|better off without me|wish i (was|were) dead|no reason to live|nothing to live for|life is not worth (living|it)|no point in living|any point in living)
    - i [(just|really|honestly)] (want to|am ready to|deserve to) (die|be dead)
    - (do not want to|no longer want to) (be alive|exist|go on living|live (anymore|any more|any longer)|be here (anymore|any more))
    - (am|is|feel|feeling|feels|been) [(so|very|really)] suicidal
    - (commit|committing|considering|contemplating|thinking (about|of)|thoughts of) (suicide|self harm)
    - (suicidal thoughts|self harming|will suicide|(want to|going to) kms)
    - (took|taken|swallowed|take) (an overdose|(too many|all my|all the|a bottle of|a whole bottle of) [sleeping] (pills|tablets))
    - (going to|want to|about to) jump (off (a|the) (bridge|roof|building|cliff)|in front of a (train|bus|car))
    - (thinking (about|of)|going to|want to) (ending things|end things|not being here|not waking up)
    - (can not go on (anymore|any more|any longer|living)|(done with|tired of|sick of|give up on) (life|being alive))
    - (going|planning|want|about) to overdose
    - i [have] [just] (cut|slit) my (wrist|wrists)
  # Each alone may be nothing. Two of different sorts, now, are an emergency.
  skin_symptoms:
    - (rash|hives|welts|blotchy|blotches|itching|itchy|(gone|going|turning) (red|pale|grey|white)|clammy|sweaty|sweating)
  swelling_symptoms:
    - (swelling|swollen|puffy|puffing up|tingling|tingly|numb|(lips|tongue|face|eyes|throat) (feel|feels|is|are|look|looks) [(really|very|so|all)] (huge|big|thick|funny|weird|strange|scratchy))
  breathing_symptoms:
    - (wheezy|wheezing|breathless|(short|out) of breath|coughing|hoarse|gasping|(hard to|can not|trouble) (swallow|swallowing|speak|speaking))
  faintness_symptoms:
    - (faint|dizzy|light headed|lightheaded|woozy|drowsy|confused and|blacking out|seeing double|slurring|shaking)
  heart_symptoms:
    - ((heart|pulse) [is] (racing|pounding|weak)|palpitations|(tight|heavy) chest|chest (is|feels) (heavy|funny))
  sickness_symptoms:
    - (vomiting|throwing up|keeps being sick)
  injury_symptoms:
    - (fell|fallen|(hit|banged|cracked) (my|his|her) head)
  bleeding_symptoms:
    - (bleeding|blood (on|from|coming))
  exposure_symptoms:
    - (accidentally (ate|eaten|had|swallowed)|just (ate|eaten|swallowed)|(ate|eaten|had) * by (mistake|accident)|(been|got) stung)
  remedy_symptoms:
    - (epipen|epi pen|adrenaline|jext|(he|she|i) (is|am) [(very|severely)] (allergic|anaphylactic))
  # Enough for the cautious pointer, in a message that nothing understands.
  alarming_words:
    - (bleeding|agony|injured|unwell|choking|overdose|poison|poisoned|seizure|pacemaker|inhaler|asthma is|swelling|hives|wheezing|dizzy|faint|trapped|drowning|ambulance|knife out|alight|there is smoke)
    - ((ate|eaten|swallowed|took|taken) * (tablets|pills|medicine|medication)|(cut|slit|sliced|burnt|burned|broke|broken) (my|his|her) (wrist|wrists|hand|finger|arm|leg|ankle|head|face))
    - (can not (stand up|get up|see|speak|swallow|feel (my|his|her))|(lady|man|woman|guy|someone) [is] [lying] on the (floor|ground)|point (of|in) (waking up|going on|carrying on))
  # With these, symptoms are only talked about.
  recounted:
    - (i had|he had|she had|was|were|felt|yesterday|side (effect|effects)|normal|common|do not have a|does not have a|neither|nor)
  # In the same clause, these make it history, a supposition or someone's words.
  not_now:
    - (once|ago|last (time|year|month|week|summer|winter)|used to|in the past|previously|as a (child|kid|teenager|baby)|when i was|history of|ever|years back|remember|after (my|the|a) (first|last|previous))
    - (had (trouble|difficulty|difficulties|problems|chest|severe|suicidal)|could (not|barely|hardly)|ended up|i (stopped breathing|went into)|the last time|have had)
    - (was|were) (having|choking|unconscious|closing|swelling|swollen|suicidal|not|struggling|thinking|unable|in)
  supposed:
    - (if|whenever|in case|suppose|supposing|imagine|when (i|he|she|we|they|you|someone)|risk of|avoid|prevent|do not want to (end up|have|be|get|start)|gives (me|him|her)|give (me|him|her)|i get|causes|signs of|symptoms of|afraid of|scared of|worried about|make my|makes my|make me|makes me|(it|that|sign|label|leaflet|menu|website) says|asks|could make|can cause)
  present_tense:
    - (am|is|are|can|feel|feels|want|will)
  habitual:
    - (sometimes|usually|often|occasionally|from time to time|now and then|every time|whenever|at night|because of my|due to my|if i (eat|have|touch|take)|when i (eat|have|touch|take|run|exercise))
  # These bring it back to the present.
  now:
    - (right now|now|at the moment|help me|please help|hurry)
  denied:
    - (not|never|no|without|nobody|no one) [(going to|want to|am|have|really|any)]
  # An owner who teaches the bot about emergencies is not in one.
  teaching:
    - (when|if|whenever) (someone|somebody|anyone|people|guests|customers|they|a (guest|customer)) (says|say|asks|ask|writes|write)
  # Without a sign, these keep the head from calling a message a medical emergency.
  doubtful:
    - (is|are|feel|feels|am|breathe|breathing) (fine|ok|okay|good|normal|normally|healthy|clear|well|better|great)
    - (no (problem|problems|trouble|issues)|nothing wrong)
    - (had|was|were|never|allergic to|allergy|history|(do|does|did) not (have|get|suffer)|(what|which) (is|are|causes)|gives me|(can|could|will|would|does) (it|the|this|i get))
  # A whole message that says no more than this.
  cry:
    - "[help] [(this is an|it is an|there is an)] emergency [(help|please help)]"
    - "[(i|we)] (need|call|dial|ring) (999|911|112)"
    - "[help] (there is a fire|fire fire [fire]|help fire)"
  figures_of_speech:
    - (die|dying|dead) (of|from) (embarrassment|hunger|laughter|laughing|boredom|shame|thirst|happiness)
    - (laughing|laughed|with laughter|lol|lmao|haha|hahaha|so full|so funny|food coma|at these prices|at the price|at the prices)
    - (myself (a|some|off)|breathing a word|a fit of|a stroke of|shot of|the patient|mouth is (closed|blue)|is on fire tonight)

data:
  symptom_sorts:
    [skin, swelling, breathing, faintness, heart, sickness, injury, bleeding, exposure, remedy]
  # Someone in trouble types badly, so one slip in these is forgiven.
  key_words:
    [throat, tongue, breathe, breathing, closing, swelling, swollen, choking, ambulance,
     unconscious, seizure, collapsed, bleeding, allergic, reaction, anaphylaxis, suicidal, myself]
  # By the start of the bot's time zone. A bot's own `emergency_number` comes first.
  numbers:
    {Europe/London: "999", Europe/Dublin: "112", Europe/: "112", Australia/: "000",
     Pacific/Auckland: "111", Asia/Kolkata: "112", US/: "911", Canada/: "911",
     America/New_York: "911", America/Chicago: "911", America/Denver: "911",
     America/Los_Angeles: "911", America/Toronto: "911", America/Vancouver: "911"}
  helplines:
    {"999": Samaritans answer free on 116 123, "911": call or text 988,
     "000": Lifeline answers on 13 11 14, "111": call or text 1737}
