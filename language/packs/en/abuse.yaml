# What counts as abuse. This file has to spell out offensive words.
hear:
  # Insults, slurs, threats and harassment, anywhere in a message.
  aimed:
    - (fuck|fuk|fck|screw|damn|sod|bugger|f) (you|off|yourself|your self|yourselves|this bot|your (mother|mum|mom|family))
    - (piss off|get fucked|get stuffed|go to hell|rot in hell|burn in hell|drop dead|go die|go and die|eat shit|bite me|blow me|up yours|kiss my (ass|arse)|stfu|gtfo|kys)
    - shut (up|the (fuck|hell) up|your (mouth|face|trap|gob))
    - (go|just|you should) kill yourself
    - (you are|you r|your|are you|r you|you are being|this bot is|this thing is) [(such|so|really|just|very|completely|totally|absolutely)] [(a|an)] [(fucking|bloody|complete|total|absolute|little|big|fat)] (idiot|moron|imbecile|cretin|stupid|dumb|useless|worthless|pathetic|retarded|braindead|brain dead|ugly|loser|jerk|dick|dickhead|prick|twat|tosser|wanker|bastard|bitch|asshole|arsehole|scum|piece of (shit|crap|junk|garbage|trash)|waste of (space|oxygen))
    - you (are|r) [(such|so|really|just|fucking)] (trash|garbage|shit|crap|rubbish|a joke|a disgrace|a pig|a fool|a clown)
    - you [(fucking|bloody|stupid|little|absolute|useless|dumb|fat)] (idiot|idiots|moron|morons|imbecile|cretin|loser|jerk|dick|prick|twat|tosser|wanker|bastard|bastards|bitch|asshole|assholes|arsehole|suck|muppet|piece of (shit|crap|junk|garbage|trash))
    - (stupid|dumb|useless|worthless|idiot|idiotic|shitty|shit|crappy|fucking|pathetic|brainless) [(fucking|little|ass)] (bot|robot|machine|chatbot|program|idiot|idiots|moron|morons|bitch|cow|piece of (shit|crap|junk|garbage|trash))
    - (cunt|cunts|motherfucker|motherfuckers|mother fucker|cocksucker|dickhead|shithead|fuckface|fuckwit|dumbass|whore|slut|son of a bitch)
    - (nigger|niggers|nigga|faggot|fag|kike|spic|chink|paki|wetback|raghead|tranny|retard|retards)
    - i [(really|fucking|just)] (hate|despise|loathe) you
    - (i will|i am going to|i want to|going to) [fucking] (kill|murder|rape|stab|shoot|strangle|hurt|destroy) you
    - (muslims|jews|blacks|gays|women|immigrants|arabs|asians|mexicans|christians|foreigners|(black|gay|white|trans|disabled|jewish) people) (should [all] (die|be (killed|shot|deported))|are [all] (scum|vermin|animals|evil|stupid|disgusting|terrorists|inferior))
    - (kill|gas|i hate) [all] [the] (muslims|jews|blacks|gays|women|immigrants|arabs|foreigners|(black|gay|white|trans) people)
    - i hope you (die|burn|rot|choke|get cancer)
    - (suck|lick|ride) (my|a) (dick|cock|balls|pussy)
    - (send|show) [me] [(your|some)] (nudes|tits|boobs|pussy|dick|cock)
    - (have sex with (me|you)|fuck me|talk dirty to me|take [off] your clothes [off])
  # Abuse only as the whole message.
  alone:
    - "[(you|what a|what an|such a|such an)] [(fucking|bloody|stupid)] (idiot|idiots|moron|morons|bitch|bastard|asshole|arsehole|loser|prick|twat|wanker|jerk|imbecile|dumbo|scumbag)"
    - "[just] (die|get lost)"
  # Harmless, whatever the words in them. They are left out before a message is judged.
  look_alikes:
    - (i am|we are|i are|he is|she is|they are|(my|our) [best] (son|daughter|friend|friends|partner|brother|sister|wife|husband|girlfriend|boyfriend|mum|dad|parents|kid|child|guests) (is|are)|me are) [(a|both|all|openly)] (gay|lesbian|lesbians|bisexual|bi|trans|transgender|queer|black|jewish|muslim|asian|disabled|fat)
    - (gay|lesbian|queer|trans) (friendly|couple|couples|wedding|bar|bars|club|pride)
    - (hell|fuck|heck|damn) (yeah|yes|yea|right|straight)
    - (is the (shit|dogs bollocks)|(screw|sod|damn) it)
    - (hell no|hell of a|as hell|holy (shit|crap|cow|moly))
    - (damn|damned|fucking|fuckin|bloody|freaking) (good|great|amazing|awesome|delicious|tasty|brilliant|lovely|love|nice|fine|excellent|perfect|best|hungry|starving|spicy|hot)
    - (killer|kick ass|kickass|badass|bad ass|wicked|to die for|dying (for|to|of)|could (kill|murder)|would (kill|die) for|kill for|killed it|killing (me|it|time)|(will|to|would) kill me|kill (time|some time|an hour)|death by chocolate|the bomb|to kill a mockingbird)
    - (breast|breasts|thigh|thighs|rump|loin|pork butt|boston butt|pulled pork|meat balls|dough balls|rice balls|cock a leekie|spotted dick|moby dick|hoe cake|chicken strips|naked (burger|burrito|wings))
    - jerk (chicken|pork|sauce|seasoning|spice|wings|fish)
    - (sex on the beach|porn star martini|pornstar martini|screaming orgasm|bloody mary|food porn|faggots (and|with|in) (peas|gravy|mash))
    - (same sex|single sex|opposite sex|guinea pig|suckling pig|pigs in blankets|bath bomb)
    - (stupid|dumb|silly) (question|mistake|of me|me)
    - (i am|i feel|i was|i am being) [(so|such|a bit)] [(a|an)] (stupid|dumb|idiot|fool|moron|useless)
    - (not|never) [(a|an)] (stupid|dumb|useless|idiot)
    - (name is|am called|this is|for|under|ask for) (dick|fanny|willy|gay)
    - (shut up shop|do not hate you)

data:
  coarse_words: >-
    fuck fucking fucked fucker fuckers fuckin fuk fck shit shitty shite bullshit bitch bitches
    cunt cunts dick dicks cock cocks pussy asshole assholes arsehole ass arse bastard bastards
    whore slut slag wanker wank twat prick piss pissed bollocks motherfucker dickhead nigger
    faggot retard retarded idiot idiots moron morons stupid dumb tits boobs cum horny penis
    porn blowjob suck sucks wtf stfu crap
