# What an owner can ask for about the bot's skills.
say:
  menu_teach: Teach me something
  menu_skills: See, change or forget what I was taught
  menu_undo: Take back your latest change
  skill_list: "What I have been taught ({count}), the newest first:\n{lines}\n\nTap a number to see, change or forget it."
  line: "{place}. {question}"
  line_follow_up: "{place}. ↳ {question}"
  no_skills: I haven't been taught any answers yet. Try “when someone asks about parking, say …”.
  about: about {topic}
  which: Which one do you mean?
  no_such_skill: I couldn't find that among the answers that I was taught.
  says: "I say:\n{answer}"
  works_out: "I work it out from your data: {how}"
  with_follow_ups: "Its follow-ups would go too:\n{questions}"
  forget_it: Shall I forget this?
  forgotten: I have forgotten “{name}”.
  summary_forget: Forget “{name}”

hear:
  # These start the message.
  teach:
    - "[(hi|hey|hello|ok|okay|so|now|right)] [bot] (let me|let us|i (want|would like|need|am going|have|wish) to|i will|(can|could|may) i|time to|i have (something|a lesson) to|i got to) (teach|train) [you] [(something|a (thing|lesson|skill|trick)|a new (thing|lesson|skill|trick|answer|question)|another (thing|skill|one)|one more thing|this)] [(new|else)]"
    - "[(hi|hey|ok|okay|now)] [(i (want|would like|need) you to|please|let us|time to|you (need to|should|must))] learn (something|this|a new (thing|skill|answer|trick)) [(new|else)]"
    - (let me|i want to|i would like to|i will|i am going to) (show you (something|how)|walk you through (it|something))
    - "[(i (want|would like|need) to|let us|can i|please)] (add|create|start|begin|make) [(a|an|another)] [new] (skill|lesson|answer|faq|question and answer|question)"
    - how (do|can|should) i (teach|train) you [(something|things|an answer)] [new]
    - (new (skill|lesson|answer)|teach [you] [something]|start teaching|teaching mode)
  nothing_more:
    - (please|now|today|ok|okay|bot|step by step|from an example|by example)
    - "[how] to (work|figure|find) (something|it|this|things) out"
    - "[how] to (do|answer|calculate) (something|it|this|things|a question)"
  teach_what:
    - (how to|about|what to|to answer|the answer|consider)
  how_to_answer:
    - "[how] to (answer|reply to|respond to|handle|deal with) [(the question|questions)]"
    - (what to say|the answer to)
  follow_up:
    - "[(let me|i (want|would like) to|can i|let us)] [(teach [you]|add|create|learn|new)] [(a|another)] (follow up|followup) [question] [(to|for|after|on) <words>]"
  the_question_is:
    - "[(and|now|finally|so|ok)] (the|my|their) (question|input|request|trigger) [(that [(this|it)] answers|for (this|that|it))] (is|was|will be|would be|should be)"
    - "[(and|now|finally)] (question|q)"
    - (this|that|it) (answers|is the answer to|is for|is how (you|to) answer|should answer) [the question]
    - (do|use) (this|that|it) (to answer|for|(when|whenever|if) (someone|somebody|they|people|guests|a guest|the user|a user|i) (asks|ask|says|say)|when asked) [the question]
    - (guests|people|they|customers) [(will|might|would|often)] ask
  the_answer_is:
    - (the answer is|the answer should be|you should (say|answer)|just say|say|tell them|answer with|reply with|respond with|answer|reply)
  say_instead:
    - "[(no|yes|ok|okay|almost|nearly|wait)] [(but|actually|sorry|oops)] [please] [(instead|rather)] (say|make it|make that|change (it|that|the answer) to|it should (say|be)|the answer (is|should be)) [instead]"
  means:
    - "[(no|nope|almost)] (i (mean|meant|picked|chose)|(it|that) is (because|meant to be|supposed to be)|because) <hint>"
    - "[(no|nope|almost)] [(it|that) is] the <hint>"
  # A yes to a preview, beyond the plain ones.
  agrees:
    - "[yes] (ok|okay|k|alright|all right|fine|good|great|perfect|exactly|correct|confirm|approve|(looks|sounds|that is|all) (good|great|right|fine|perfect|correct|it)|go (ahead|for it)|do it)"
    - "[(yes|ok|okay|great)] (save|learn|publish) [(it|that|this)]"
  declines:
    - (no|nope|nah|no thanks|not now|later)
  undo:
    - "[(can|could) you] (undo|revert|reverse|roll back) [(that|this|it|(the|my) [(last|latest)] (change|lesson|edit|thing|one)|last change|what i just (did|taught you))]"
    - take (that|it) back
  regrets:
    - (oops|whoops|oh no|my mistake|my bad|that was a mistake|i made a mistake|i did not mean (that|to do that))
    - (go back to|put back|restore) the (old|previous) (price|prices|answer|hours|one)
    - (put|change) (it|that) back
    - what (did|have) i [just] (change|changed) [(today|last)]
  redo:
    - redo [(that|it)]
  skills:
    - "[(show|list|see|tell|give) [me]] [all] [(your|the|my)] (skills|lessons|taught answers)"
    - what (have|did) i (taught|teach) you [so far]
    - (list|show me) everything you (know|have learned)
    - what have you (learned|learnt|been taught) [so far]
    - what (skills|answers) (do you have|have you got|do you know)
  gaps:
    - (what is missing|what are you missing|is anything missing|any gaps|gaps|what do you need to know|do you have any questions) [(for me|in (the|my|your) (data|menu))]
  be_curious:
    - (be (curious|inquisitive)|start asking [me] questions|ask me questions) [again]
    - (turn|switch) on [(the|your)] (questions|curiosity|inquisitiveness|suggestions)
    - (turn|switch) [(the|your)] (questions|curiosity|inquisitiveness|suggestions) [back] on
  stop_asking:
    - (stop|quit) (asking [me] [(so many|these|all these)] [questions]|being (curious|inquisitive|nosy)|(making|the|your) suggestions|suggesting [things])
    - (do not|never) ask [me] [(any|any more|more|these)] [questions] [(again|any more|anymore)]
    - ((turn|switch) off|disable) [(the|your)] (questions|curiosity|inquisitiveness|suggestions)
    - (turn|switch) [(the|your)] (questions|curiosity|inquisitiveness|suggestions) off
  that_one:
    - (that|this|it) [(one|skill|answer|lesson|question)]
    - "[(the|my)] (last|latest) [(one|skill|answer|lesson|question|thing)]"
    - what i just (taught|told) you
  forget:
    - "[(can|could) you] (forget|unlearn|delete|remove|drop|erase) [(the|your|that|my)] (skill|answer|lesson|question|reply) [(about|for|to|on|called|regarding)] <words>"
    - "[(can|could) you] (forget|unlearn|delete|remove|drop|erase) [(the|your|my)] <words> (skill|answer|lesson|question|reply)"
    - "[(can|could) you] (forget|unlearn) (what i (taught|told) you about|what i said about|how to answer|what you know about|everything about) <words>"
    - (stop answering|do not answer) [questions] [about] <words> [(any more|anymore)]
    - unlearn [about] <words>
  maybe_forget:
    - "[(can|could) you] forget [about] <words>"
    - (delete|remove|drop|erase|get rid of) [the] <words> (thing|bit|stuff|info|one)
    - (do not|stop) (say|saying|tell (people|guests|them)|telling (people|guests|them)|mention|mentioning) [that] [we (have|do|offer|take)] <words> [(any more|anymore)]
  change:
    - (change|update|edit|correct|fix|replace) (the|your) (answer|reply) (about|for|to|on) <words> (to say|to|with) <answer>
    - (change|update|edit|correct|fix|replace) (the|your) <words> (answer|reply) (to say|to|with) <answer>
    - (change|update|edit|correct|fix) (the|your) (answer|reply) (about|for|to|on) <words>
    - (change|update|edit|correct|fix) (the|your) <words> (answer|reply)
  maybe_change:
    - "[(the|your)] <words> (answer|reply|info) is (wrong|out of date|outdated|old|not right)"
    - (the|your) (answer|reply) (about|for|to|on) <words> is (wrong|out of date|outdated|old|not right)
    - "[(the|your)] <words> (answer|reply) should (be|say) [<answer>]"
    - (change|update|edit|fix|correct) [(the|your|our)] [what you say about] <words> [(info|thing|bit)] to say <answer>
    - (change|update|edit|fix|correct) [(the|your|our)] [what you say about] <words> [(info|thing|bit)]
  same_as:
    - <question> (means the same [thing] as|is the same [question] as|is another way (to ask|of asking)) <words>
    - treat <question> (like|as|the same as) <words>
  show:
    - what do you (say|answer|tell (them|people|guests)) (about|to) <words>
    - show me what you (say|answer) (about|to) <words>
    - show [me] the (skill|answer|lesson) [(about|for|to)] <words>
