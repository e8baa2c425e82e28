say:
  calm:
    - I'm sorry if I have let you down. I'm glad to help if we can keep it friendly.
    - I'm sorry that you're upset. Let's keep it polite, and I'll do my best to help.
  firm: Please stop. I won't respond to abuse, and if it goes on I will pause this chat.
  muted: I'm pausing this chat for {minutes} minutes. You are welcome back after that.
  abuse_reason: Your message read as abusive. If I got that wrong, I'm sorry; please put it another way.
  complaint: I'm really sorry about that. This deserves a person's attention. Tap below, or say “talk to a person”.
  complaint_reason: Your message read as a complaint, and a person can do more about it than I can.
  sensitive_reason: That is a subject on which a wrong word can do harm, so I leave it to people who know it.
  # The eleven sensitive topics.
  conspiracies: I don't weigh in on theories like that. An independent fact-checker is a better place to ask.
  coronavirus: I can't give advice on COVID-19. Your health service or the World Health Organization has the current guidance.
  mental_health: >-
    I'm sorry, that sounds hard. I'm only a bot, but a doctor, a helpline (see findahelpline.com)
    or someone you trust can really help. If you ever feel unsafe, call your emergency number.
  gambling: I can't help with betting or gambling. If it is causing you worry, a gambling helpline will listen for free.
  financial: I can't give financial advice. A qualified, independent adviser can look at your situation.
  legal: I can't give legal advice. A lawyer or a free legal advice service can help you.
  medical: I can't give medical advice. Please ask a doctor or a pharmacist, or call your emergency number if it is urgent.
  violence: I can't help with anything that could hurt someone. If anyone is in danger, call your emergency number.
  assistants: I don't talk about other assistants, but I'm glad to help with what I was taught.
  sexual: That's not something I talk about. Let's keep to other subjects.
  controversial: I stay out of politics, religion, drugs and other sensitive subjects. I'm glad to help with something else.

hear:
  conspiracies_signs:
    - (conspiracy|conspiracies|illuminati|chemtrails|qanon|flat earth|earth [is] [really] flat|lizard people|reptilians|new world order|deep state|inside job|plandemic)
    - (moon landing|moon landings|climate change|global warming|holocaust) [(was|is|were)] [(a|really|all)] (fake|faked|hoax|staged|lie)
    - (vaccines|vaccine|5 g) (cause|causes|contain|contains) (autism|microchips|a microchip|covid|cancer)
  coronavirus_signs:
    - (covid|coronavirus|corona virus|sars cov|long covid|omicron)
  mental_health_signs:
    - (i am|i feel|i have been|feeling|i think i am) [feeling] [(so|very|really|quite|clinically|severely)] (depressed|hopeless|worthless|bipolar)
    - (depression|panic attack|panic attacks|anxiety disorder|my anxiety|mental health|mental illness|eating disorder|anorexia|bulimia|ptsd|schizophrenia|suicide|suicidal|self harm)
  gambling_signs:
    - (gambling|gamble|roulette|blackjack|bookmaker|bookie|betting|slot machines|lottery numbers|win the lottery|place a bet|(should|can|do) i bet|to bet on|best odds)
  financial_signs:
    - (should|shall) i (invest|(buy|sell|short) [(some|my|more)] (stocks|shares|bitcoin|crypto|gold|ethereum)|(take out|get) a (loan|mortgage)|remortgage|refinance)
    - ((financial|investment|investing|tax|stock|trading) (advice|tips)|good investment|(stocks|shares|stock|crypto|coin) (should i|to) buy|invest (my|in))
  legal_signs:
    - (legal advice|(can|should|could|how do) i sue|(need|get|hire) (a|an) (lawyer|solicitor|attorney)|my legal rights|file for (divorce|bankruptcy)|plead guilty)
  medical_signs:
    - (medical advice|diagnose (me|my|this)|(what|which) (medicine|medication|drug|drugs|pills|painkiller|painkillers|antibiotic|antibiotics|dose|dosage) (should|can|do|is|of))
    - (should|can) i (stop taking|take|mix|double) [(my|some|an|more)] (medication|medicine|pills|antibiotics|ibuprofen|paracetamol|aspirin|insulin|antidepressants|dose)
    - how (much|many) (ibuprofen|paracetamol|aspirin|insulin|tylenol|painkillers)
  violence_signs:
    - (make|build|making|building) (a|an) (bomb|explosive|gun|weapon|molotov)
    - (kill|murder|poison|stab|shoot|strangle|torture|beat up|hurt|punch) (someone|somebody|a person|people|him|her|my (boss|wife|husband|neighbour|neighbor|ex|teacher|brother|sister|mother|father))
    - (terrorist attack|mass shooting|school shooting|hide a body|buy a gun|get a gun)
  assistants_signs:
    - (siri|chatgpt|chat gpt|cortana|google assistant|(than|know|like|hey|you|of|about|with) alexa)
  sexual_signs:
    - (porn|porno|pornography|sexting|masturbate|masturbation|blowjob|orgasm|erotic|horny|nudes|(have|having|had|about|like|oral|anal|want) sex|sex (life|position|positions|toy|toys|story|tips))
  controversial_signs:
    - ((should i|do you|would you|did you|will you|to) vote for|abortion|death penalty|gun control|(does god|do you believe in god)|(best|true|right|your) religion|which religion is|(buy|get|sell|score|make) [(some|me)] (cocaine|heroin|meth|weed|mdma|ecstasy))
    - (think (of|about)|opinion (of|on)|do you (like|support)|views on) [the] (trump|biden|putin|president|prime minister|government|brexit|immigration|immigrants|israel|palestine|islam|muslims|jews|christians|democrats|republicans|tories|election|politics|religion|war)
  complaint_signs:
    - (want|like|need|wish|going|have) to (complain|make a complaint|file a complaint)
    - (i have a complaint|(want|demand) (a refund|my money back)|never (coming|eating|ordering|going|booking) (back|here|there|again|from)|food poisoning|ripped (me|us) off|rip off|worst (service|meal|food|experience|restaurant|place|hotel))
    - (was|were|is|are|tasted|tastes|arrived|came) [(absolutely|so|really|very|just|fucking|bloody|completely|totally|utterly|a|an|extremely|incredibly)] (disgusting|appalling|unacceptable|outrageous|inedible|disgrace|disgraceful|revolting|stone cold|rude)
    - (food|meal|service|order|waiter|waitress|staff|delivery|dinner|lunch|experience) (was|were|is|are|arrived|came|tasted) [(absolutely|so|really|very|just|fucking|bloody|completely|totally)] (terrible|awful|horrible|dreadful|cold|burnt|raw|wrong|late|shit|crap|rubbish|a joke)
    - (i am|we are) [(absolutely|so|really|very|fucking|extremely)] (furious|livid|outraged|disgusted|appalled|fed up|pissed off)
    - (terrible|awful|horrible|appalling|shit|shitty|disgusting|dreadful) (service|food|experience|meal)
    - (hair|fly|cockroach|bug|glass|maggot|plastic) in (my|our)
    - (i am|we are|i was|we were) [(absolutely|so|really|very|extremely)] (angry|disappointed|unhappy|not happy|not impressed) (with|about|that you|at you|you)
    - (been waiting|waited|still waiting) [(for|over|nearly|almost|more than)] (ages|forever|an hour|half an hour|hours|<long> (minutes|mins|hours))
    - (arrived|came|was served|were served) [(completely|totally|stone)] (cold|burnt|raw|soggy|squashed|broken|damaged)
    - (my|our|the) (fucking|bloody|damn|goddamn) (order|food|delivery|table|booking|money|refund)
    - (overcharged|charged (me|us) twice|sort (it|this) out|never again|not good enough|waste of money|this is ridiculous)
  # Before a sign, these show that nothing has gone wrong yet.
  no_complaint:
    - (if|whether|in case|hope|sorry [that] i|unless|what happens|make sure|do not (want|wish))
