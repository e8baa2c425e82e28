say:
  quoted: “{words}”
  not_so: it is not so that {fact}
  is_it_true: Is it true that {fact}?
  checking: "Just to check:"
  checking_reason: I wasn't sure from your words whether {fact}, and I would rather ask than guess.
  read_back: "I'm going by what you told me: {facts}."
  noted: "Noted: {facts}."
  counts_now: What counts here is whether you have it now.
  counts_ever: Any time in your life counts here.
  left_open: That's fine. I won't assume either way.
  asking_anyway: Good. I'll still ask about the few things that matter here.
  still_stands: My advice stays the same.
  withdrawn: I withdraw my earlier advice. Please don't rely on it.
  corrected: "Thanks, I've corrected that: {facts}."
  revise: If I have any of that wrong, tell me or tap what is true, and I'll think again.
  actually: Actually, {words}
  contradiction: I have heard both that {first} and that {second}. They can't both be true, so which holds?
  contradiction_reason: Two things that you told me contradict each other, and my advice could depend on either.
  the_first: [the first, the first one, the former, the earlier one, what I said before]
  the_last: [the second, the second one, the latter, the last one, what I just said]
  referral: Please ask a member of staff.
  not_covered: "{words}: that is not covered by my guidance, so I can't say what it means for you. {referral}"
  not_covered_reason: My guidance says nothing about it, and it could matter, so a person should advise you.
  apart_from_that: What follows leaves it out of account.
  no_reply: None of the advice that I have fits what you told me.
  no_reply_without: I can't advise you without knowing whether {facts}.
  several: More than one piece of advice fits what you told me, and I can't choose between them.
  several_reason: Your answers support {replies}, and nothing that you told me rules any of them out.
  about_others: That is about someone else, so I haven't noted it for you.
  advice_for_others: They are welcome to ask me themselves. {referral}
  about_others_reason: My advice rests only on what people tell me about themselves.
  gone: The guidance that we were going through is no longer available.

  because: I said {reply} because {facts}.
  defended: Nothing overturns that, because {facts}.
  defended_by_the_same: That also answers everything that could overturn it.
  not_given: I ruled out {reply} because {facts}.
  not_yet: I can't say {reply} until I know whether {facts}.
  not_alone: "{reply} fits your answers, but I can't rely on them alone."
  not_supported: Nothing that you told me calls for {reply}. It is for when {facts}.
  never_given: Nothing in my guidance leads to {reply}.
  asking_because: If {fact}, that {effect}.
  rules_out: rules out {replies}
  points_to: points to {replies}
  asking_to_settle: Your answer helps to settle whether I can say {replies}.
  method: I give advice only when your answers support it and rule out everything that my guidance holds against it.
  source: "My source: {source}."
  reviewed: The guidance was last reviewed on {date}.
  suppose: Suppose {facts}.
  then_advice: "Then I would say: {advice}"
  then_it_depends: Then it would be {replies}, depending on whether {facts}.
  then_no_advice: Then I would have no advice to give. {referral}
  nothing_changed: That is only a what-if, so I have noted nothing.
  thats_me_label: That applies to me

  what_is_kept: I keep your health answers only for this consultation, unless you ask me to remember them. The chat itself stays in the log.
  what_is_kept_already: I keep your health answers because you asked me to. Say “forget my answers” to remove them.
  still_right: A while ago you told me that {facts}. Is that still right?
  still_right_reason: Health changes, so I check old answers before I rely on them.
  remember_label: Remember my answers
  forget_label: Forget my answers
  restart_label: Start again
  remembered: I'll remember your answers for next time. Say “forget my answers” whenever you like.
  forgotten: Done. I have forgotten your answers.
  nothing_to_keep: I have no complete set of answers to remember.
  nothing_held: I hold no answers of yours.

hear:
  challenge:
    - "[(but|and|so)] (why|how come) <rest>"
    - "[(but|and|so)] (can|could|may|should|must|do) [not] (i|we) [not] [(just|really|still)] (go|use|have to|need to|get it|have it|do it) <rest>"
    - "[(but|and|so)] (what about|how about|what is wrong with) <rest>"
    - "[(but|and|so)] (i|we) (would rather|would prefer|prefer) <rest>"
    - "[(but|and|so)] (is|would) <place> (ok|okay|fine|enough|do|work|be ok|an option) *"
    - "[(but|and|so)] is <place> [really] (necessary|needed|required|a must) *"
  # A challenge that names no reply, and is answered with the reasons for the advice.
  objection:
    - "[(but|and|so)] why (can not (i|we)|can (i|we) not|do (i|we) (have|need) to|must (i|we)) (go|just|use|get|have|pay|wait|stay) *"
    - "[(but|and|so)] is (that|it|this) [really] (necessary|needed|required) *"
  closed_question:
    - (is|are|does|do|was|were|will) <rest>
  someone:
    - (i|me|my|we|us|our|it|there|you|one|anyone|someone|people)
  which:
    - (which|what) <rest>
  what_if:
    - "[(but|and|so)] (what if|what about|how about|if|suppose|supposing|imagine|say) <rest>"
  what_is:
    - (what is|what are|define|explain|what do you mean by|what counts as) [(a|an|the)] <term> [(allergy|disease)] [exactly]
    - what does <term> mean
    - i do not know what <term> (is|means)
  what_is_that:
    - (what is (that|it|this)|what does (that|it|this) mean|what do you mean [by that]|meaning|i do not understand [the question]|i do not know what (that|it) (is|means)|never heard of (it|that))
  adding:
    - (and|also|too|as well|plus|but)
  for_myself:
    - (can|should|do|may) i
  remember:
    - "[(yes|you can|can you)] (remember|keep|save) (my answers|my details|that|this|them|it|me) [for next time]"
  forget:
    - "[(can you|i want you to)] (forget|delete|erase|remove|clear) [all] (my|the|those) [(health|medical)] (answers|facts|details|information|info|conditions)"
    - forget (everything|all) [(that i|i) (said|told you)]
    - (forget what i (said|told you)|do not (keep|remember|store|save) (my answers|that|this|them|it|anything))
  recall:
    - what (do|did) you (know|remember|keep|hold|store|have) (about|on) (me|my health)
    - what (did|have) i (tell|told) you [so far]
  meant_yes:
    - "[(no|wait|oops|no wait)] [sorry] (i meant|make that|i meant to say|that should (be|have been)|the last one was) [a] yes"
    - "[(no|wait|oops|no wait)] [sorry] (i was wrong|my mistake|i got (that|it) wrong|scratch that|come to think of it) i [do] (do|have|have had|had) [(one|it|that)]"
  meant_no:
    - "[(no|wait|oops|no wait)] [sorry] (i meant|make that|i meant to say|that should (be|have been)|the last one was) [a] no"
    - "[(no|wait|oops|no wait)] [sorry] (i was wrong|my mistake|i got (that|it) wrong|scratch that|come to think of it) [i] [have] (never had|do not have|have not (had|got)) (one|it|that)"
  take_back:
    - "[(no|wait|oops|no wait)] [sorry] (that was (wrong|a mistake)|i made a mistake|i (tapped|pressed|hit|clicked) the wrong (one|button)|wrong button|i take (that|it) back|scratch that)"
    - "[(no|wait|oops)] (that is|that was|it is|it was|i meant) [about] my <relative> not me"
  what_if_otherwise:
    - "[(but|and)] what if (not|i (did|had|was|were) not|i had said (yes|no)|i did|i had)"
  again:
    - "[(so|and|ok|remind me)] (where|what) (do|should|must|can) (i|we) (go|do) [(then|now|again)]"
    - "[(so|and|ok|remind me)] what (is|was) (your|the) (advice|answer|verdict) [(then|again)]"
  # They may stand between a number and the words that say what it counts.
  beside_a_count:
    - (only|just|now|actually|exactly|down to|up to|going to be|more like|closer to|nearer)
  restart:
    - "[(let us|can we|can i)] (start (again|over)|restart|begin again)"
