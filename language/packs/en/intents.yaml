# What small talk listens for. Each counts only as a whole message, and the first that fits wins.
# Other wordings are left to the intent head.
hear:
  greeting:
    - "[(oh|well|ok)] (hi|hello|hey|hiya|heya|howdy|yo|hallo|hullo|helo|hii|hiii|heyy|greetings|ciao|hola|bonjour|morning|evening|afternoon|good (morning|afternoon|evening|day)) [(there|again|all|everyone|bot|friend|guys|mate|hi|hello|to you|good (morning|afternoon|evening))]"
    - "[(hi|hello|hey|hiya)] [there] ([(it is|this is)] [(my|our)] first (time|visit) [(here|with you)]|[(i am|we are)] new here)"
    - (happy|merry) (christmas|xmas|new year|easter|holidays|diwali|hanukkah)
    - "[(hi|hello|hey)] (i am back|it is me again|nice to meet you|pleased to meet you|are you [still] there|[is] (anybody|anyone) (there|here|home))"
  goodbye:
    - "[(ok|okay|great|lovely|perfect|alright|well|no)] [(thanks|thank you|cheers)] [(a lot|so much|very much)] [and] [(that is all|that is it)] (bye|goodbye|good bye|bye bye|byebye|good night|goodnight|night|see you|see ya|cya|farewell|take care|talk to you later|ttyl|gotta go|i (have|got|need) to go|have a (good|nice|great|lovely) (day|night|evening|one|weekend)) [(now|then|soon|later|tomorrow|tonight|for now|bye|there)]"
    - "[(no|ok|okay)] [(thanks|thank you)] that (is|will be) (all|it|everything) [(for now|for today|i need|i needed)]"
  thanks:
    - "[(ok|okay|great|perfect|cool|nice|lovely|brilliant|awesome|oh|alright|got it|ha|haha|lol)] (thanks|thank you|thankyou|thx|ty|ta|cheers|many thanks|much appreciated|i appreciate it|grazie|merci|gracias) [(a lot|so much|very much|a million|again|anyway|mate|pal|buddy|man|guys|bot)] [for (that|everything|your help|the help|helping|the info|the information|your time|listening|asking|the chat|trying|checking|letting me know|explaining)]"
  how_are_you:
    - (how are (you|things)|how r you|how is it going|how is your day [going]|how (was|has) your day [been]|how have you been|how do you do|what is up|sup|wassup|are you (ok|okay|well|alright)|you (ok|okay|alright)) [(doing|feeling)] [(today|tonight|mate|pal|hun)]
  laugh:
    - (lol|lmao|rofl|haha|hahaha|hahahaha|ha ha|ha|hehe|good one|very funny|that is funny|that was funny) [(good one|nice|that is funny)]
  acknowledge:
    - "[(oh|ah|ok|okay|wow|right)] (ok|okay|k|kk|alright|all right|cool|nice|great|good|fine|perfect|awesome|lovely|brilliant|wow|interesting|i see|got it|understood|makes sense|fair enough|good to know|sounds good|no problem|no worries|hmm|oh|hell (yeah|yes)|yay) [then]"
  agree:
    - "[(oh|ah|ok|okay)] (yes|yeah|yep|sure)"
  decline:
    - "[(oh|ah|ok|okay)] (no|nope|nah|not really|no thanks|no thank you|hell no) [(i am (good|fine|ok|okay)|it is (fine|ok|okay))]"
  apology:
    - "[i am] [(so|very|really)] (sorry|my bad|my apologies|i apologise|i apologize) [(about that|for that|for being rude|i was rude)]"
  praise:
    - (you are|this is|this bot is|you have been) [(so|very|really|a)] (great|awesome|amazing|helpful|smart|clever|funny|brilliant|the best|cool|nice|kind|lovely|a star|good|great help)
    - (i (love|like) you|good (bot|job|work)|well done|nice (work|job))
    - (i|we) [(really|absolutely|just)] (love|loved|enjoyed) your <thing>
    - "[(the|your|our|my)] (food|meal|dinner|lunch|service|staff|evening|stay|everything) (was|were) [(so|really|absolutely|just)] (amazing|great|lovely|delicious|wonderful|fantastic|excellent|perfect|superb|brilliant) [(last night|yesterday|today|tonight)]"
  criticism:
    - (you are|this is) [(so|very|really)] (not (helping|helpful|very helpful|much help|making sense)|no help|unhelpful|boring|annoying|confusing)
    - (you do not understand [(me|anything)]|i do not like you|bad bot|that is not funny|not funny)
  name:
    - (what is your name|who are you|what are you called|what (should|do|can) i call you|do you have a name|who am i (talking|speaking|chatting) (to|with)|your name|introduce yourself|tell me about yourself)
  is_bot:
    - (are you|r you|is this|am i (talking|speaking|chatting) (to|with)) [(a|an)] [(real|actual)] (bot|robot|chatbot|machine|computer|ai|human|person|real|alive) [or [(a|an)] [real] (bot|robot|human|person|machine|not)]
    - what are you
  age:
    - (how old are you|what is your age|when were you (born|made|created)|when is your birthday)
  maker:
    - who (made|created|built|programmed|designed|invented|wrote|trained|taught) you
  home:
    - (where do you live|where are you from|where do you come from|where were you born)
  employer:
    - (who do you work for|who is your (boss|employer)|what is your job)
  joke:
    - "[(can|could|will|would) you] [please] [(tell|give|say)] [(me|us)] [(a|an|another|one more|some|your best|your (favourite|favorite))] [(good|funny|short|bad|dad|little)] (joke|jokes|pun) [about <thing>]"
    - ((do you (know|have)|know|got) (any|a) [(good|funny)] (joke|jokes)|make me laugh|say something funny|cheer me up)
  again:
    - "[(ha|haha|lol|good one|nice)] [(ok|okay|go on|go on then)] (another|another one|one more|again|(tell|give) me (another [one]|one more|a better one)|got (another [one]|any more)|(do you (know|have)|got|know) (any|one) about <thing>)"
  groan:
    - "[(oh|ugh|wow|haha)] ((that is|that was) [(so|really|just)] (terrible|awful|bad|lame|cheesy|corny|dreadful|old)|groan|ugh|boo|i do not get it|heard it [before])"
  likewise:
    - (me too|same|same here|so do i|me neither|i agree)
  and_you:
    - ((what|how) about (you|yourself)|and (you|yourself|yours)|you)
  seen_it:
    - (have|did) you [ever] (seen|see|read|heard|hear|watched|watch|played|play|been) (it|them|that|there)
  time:
    - "[(do you know|can you tell me|tell me)] (what time (is it|it is)|what is the [current] time|(have you got|do you have|got) the time|the time) [(now|right now|there|at the moment)]"
  date:
    - "[(do you know|can you tell me|tell me)] (what (day|date|month|year) (is it|it is|is today)|what is (the|today is|todays) date|the date) [(today|now)]"
  switch:
    - "[(can we|let us|i want to|could we|i would like to)] (change the (subject|topic)|(talk|chat) about something (else|different)|switch (topic|topics))"
    - (new topic|different topic|another topic|ask me (something|a question|anything)|you (choose|pick) [a topic])
  talk_about:
    - (can we|let us|i want to|could we|i would like to|do you want to) (talk|chat) about [<thing>]
  chat:
    - "[(can we|let us|i want to|i just want to|do you want to|want to|would you like to|shall we)] (chat|talk|have a (chat|conversation)) [(with me|to me|a bit|for a bit|for a while)]"
    - (i am [(so|really)] bored|what (shall|should|can) we talk about|entertain me)
  preference:
    - "[and] (what|who|which) (is|are) your (favourite|favorite|fav|fave) <thing>"
    - "[and] (do you have a|got a|your) (favourite|favorite) <thing>"
    - "[and] do you (like|love|enjoy|hate|prefer|dislike) <thing>"
    - "[and] (what|which) [(kind of|sort of|type of)] <thing> do you (like|love|enjoy|prefer) [(most|best|the most)]"
    - "[and] what do you think (of|about) <thing>"
    - (what are your hobbies|do you have [(a|any)] (pet|pets|hobby|hobbies|family|friends|feelings)|do you (sleep|dream|eat|read [books]|watch (films|movies|tv)|listen to music)|what do you (do|like to do) (for fun|in your (free|spare) time)|are you (married|single))
  feeling_bad:
    - (i am|i feel|feeling|i am feeling|i have been feeling) [(so|very|really|a bit|quite|kind of|pretty|a little)] (sad|down|low|unhappy|lonely|tired|exhausted|stressed|stressed out|upset|miserable|awful|terrible|worried|nervous|scared|afraid|anxious|angry|annoyed|frustrated|not (good|great|ok|okay|happy)) [(today|tonight|now|right now|lately)]
    - "[i] (had|am having|have had|it has been|it was|what) [such] (a|an) [(really|very)] (bad|terrible|awful|rough|long|hard|horrible|stressful) (day|week|morning|night) [(today|at work)]"
    - "[(yeah|yes|ok|fine|not [too] bad)] [thanks] [(just|but)] [a] [(bit|little)] (tired|stressed|exhausted|knackered|(long|rough|hard) (day|week) [at work])"
    - not (so|too|very) (good|great|well)
  feeling_good:
    - (i am|i feel|feeling|i am feeling|i am doing|doing) [(so|very|really|quite|pretty)] (good|fine|great|well|happy|excited|ok|okay|fantastic|wonderful|thrilled|alright|not bad) [(today|tonight|thanks|thank you)] [(and you|how about you|how are you|you)]
    - (good|fine|well) (thanks|thank you) [(and you|you)]
    - (good|fine|great|ok|okay|alright) (and you|you|and yourself|yourself|how about you)
    - (not [too] bad|very well|all good|pretty good|can not complain) [(thanks|thank you)] [(and you|you|how about you|what about you)]
  disclosure:
    - i am [a] (gay|lesbian|bisexual|bi|trans|transgender|queer|non binary)
  likes:
    - i [(really|just|absolutely|also|do)] (love|like|enjoy|adore|am into|am a [big] fan of) <thing>
    - my (favourite|favorite) * is <thing>
  dislikes:
    - i [(really|just|absolutely|also)] (hate|dislike|do not like|can not stand|detest|am not a fan of) <thing>
  cannot_do:
    - "[(can|could|will|would) you] [please] (play [me] [(a|some|the|my)] [next] (music|song|songs|playlist|video|radio|game|jazz|rock|pop|tunes|podcast)|set (a|an|the|my) (alarm|timer)|(turn|switch) (on|off) (the|my) (light|lights|tv|heating)|sing [me] [(a song|something)]|dance|wake me up) [<thing>]"
  imitate:
    - "[(can|could|will|would) you] [please] (talk|speak|sound) (like|in|with) (a|an) (pirate|robot|cowboy|baby|cartoon|<thing> accent)"
  remark:
    - "[(it is|what)] [(a|such a|so|really)] (lovely|beautiful|nice|sunny|rainy|cold|hot|freezing|raining|snowing) (day|morning|evening|weather|today|outside) [(today|outside)]"

  # Pieces, found anywhere in a message.
  asks_for_something:
    - (i|we) (want|need|would like|would love|am looking|are looking|was wondering|wonder|can not (find|get|log|access|see|use)|lost|left|forgot|ordered|booked|paid)
    - (please|tell me|show me|give me|send me|help me|let me know|looking for|like to|love to|how (do|can|much|many))
  business:
    - (menu|dish|dishes|special|specials|price|prices|cost|booking|reservation|table|order|delivery|takeaway|refund|bill|account|card|payment|parking|wifi|open|opening|staff|chef|waiter|restaurant|shop|store|hotel|company|business|brand|product|products|here|your (food|place|service))
  health:
    - (allergy|allergies|allergic|intolerant|intolerance|asthma|diabetes|diabetic|coeliac|celiac|anaphylaxis|cancer|pregnant|pregnancy|disease|illness|ill|sick|diagnosed|diagnosis|medication|medicine|pills|symptom|symptoms|hospital|doctor|surgery|therapy|therapist|pain|vaccine|vaccinated|depressed|depression|anxiety|disorder|infection|hiv|epilepsy|blood|health|injury|migraine|headache|flu|fever)
  pointing:
    - (it|them|that|this|those|these)
  # What follows "like" is then a wish, not a subject.
  not_a_subject:
    - (to|it|them|my|your|the sound of|the look of) <rest>

  # Kinds of question, by how a clause opens.
  what_opens: ["[(and|so|but|then)] (what|which)"]
  who_opens: ["[(and|so|but|then)] (who|whom|whose)"]
  when_opens: ["[(and|so|but|then)] (when|what time|what day|how long|how soon)"]
  where_opens: ["[(and|so|but|then)] where"]
  why_opens: ["[(and|so|but|then)] (why|how come)"]
  how_opens: ["[(and|so|but|then)] how"]
  yes_no_opens:
    - "[(and|so|but|then)] (am|is|are|was|were|do|does|did|can|could|will|would|shall|should|may|has) [not] (i|you|we|he|she|it|they|there|the|a|an|this|that|these|those|my|your|any|anyone)"
    - "[(and|so|but|then)] (is|are|does|have (you|i|we|they)|any chance|got any)"
  exclamation_opens:
    - (what (a|an)|how (nice|lovely|sad|awful|funny|cool))

data:
  # Intents in the order that their patterns are tried, each with its dialogue act.
  acts:
    {greeting: greeting, goodbye: closing, thanks: thanking, how_are_you: personal_question,
     laugh: acknowledgement, acknowledge: acknowledgement, agree: yes_or_no, decline: yes_or_no,
     groan: acknowledgement, likewise: acknowledgement, seen_it: acknowledgement,
     and_you: question_back, time: clock_question, date: clock_question, apology: apology, praise: feedback,
     criticism: feedback, name: personal_question, is_bot: personal_question,
     age: personal_question, maker: personal_question, home: personal_question,
     employer: personal_question, joke: joke_request, again: joke_request, switch: topic_switch,
     talk_about: topic_request, chat: topic_switch, preference: opinion_request,
     feeling_bad: feeling, feeling_good: feeling, disclosure: feeling, likes: opinion,
     dislikes: opinion, cannot_do: command, imitate: command, remark: statement}
  # These make sense only after a joke, or after any small talk.
  after_a_joke: [again, groan]
  after_small_talk: [likewise, and_you, seen_it]
  question_kinds: [exclamation, when, what, who, where, why, how, yes_no]
  emoji:
    {"👋": greeting, "🙏": thanks, "👍": acknowledge, "👌": acknowledge, "😊": acknowledge,
     "🙂": acknowledge, "❤": praise, "😍": praise, "😂": laugh, "🤣": laugh, "😀": laugh,
     "😢": feeling_bad, "😭": feeling_bad, ":)": acknowledge, ":(": feeling_bad}
