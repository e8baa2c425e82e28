say:
  flagged: Sorry about that, and thank you. I've flagged that answer for the owner to check.
  nothing_to_flag: I haven't given you an answer to flag yet.
  no_conversations: No guest has written yet. /link has the link to give them.
  recent_heading: "The latest conversations:"
  nothing_earlier: That was the start of the conversation.
  no_flags: No answer is flagged.
  flagged_heading: "Guests flagged {count} answers as wrong:"
  flag_heading: "🚩 {guest} flagged this answer as wrong."
  flag_settled: That flag has been dealt with.
  how_to_correct: Reply to this message with the right answer, and I'll show you what would change.
  how_to_correct_the_last: To correct my last answer, reply to this message with the right one.
  what_instead: What should I answer to “{question}”?
  correction_reason: I'll show you what would change before I learn it.
  dismissed: OK, the answer stays as it is.
  flag_label: That's wrong
  correct_label: Correct it
  correct_one_label: "Correct: {question}"
  conversation_label: Read the conversation
  earlier_label: Earlier
  dismiss_label: The answer is fine
  alone_label: Learn it for that question only
  tell_guest_label: Send it to the guest
  menu_flag: Flag the last answer as wrong
  menu_recent: Read recent conversations
  menu_flagged: Answers that guests flagged

hear:
  says_wrong:
    - "[(no|nope|but)] [i think] (that|this|it|(that|this|the|your) [last] (answer|reply|information|info|price)) (is|was|seems|looks) [(just|totally|completely|simply|plain|all)] (wrong|incorrect|false|untrue|inaccurate|outdated|out of date|a mistake|not (right|correct|true|accurate|what i asked [for]))"
    - "[no] (you are (wrong|mistaken)|you got (that|it|this) wrong|you made a mistake|you have (that|it) wrong)"
    - "[no] ((wrong|incorrect|bad) (answer|reply|information|info)|wrong|incorrect|not (true|correct|right))"
    - "[i (want|would like) to] (flag|report) (that|this|it|(that|this|the|your|a) [(wrong|last)] (answer|reply|mistake)) [as (wrong|incorrect)]"
    - (that|this) (does|did) not answer my question
  say_instead:
    - "[(no|wrong|that is wrong)] (say|answer|reply|you should (say|answer|have said)|it should (be|say)|the [(right|correct)] answer is|tell them) [instead] <answer>"
  # An owner's correction of the reply just above, without quoting it.
  wrong_and_right:
    - "[no] (no|wrong|(that|this) is (wrong|not right|incorrect|out of date)) (say|you should (say|answer|have said)|it should (be|say)|the [(right|correct)] answer is|tell them) [instead] <answer>"
    - (you should have (said|answered)|the (right|correct) answer is|next time say) <answer>
  tells_otherwise:
    - (no|nope|nah) [actually] (it is|its|they are|we (do|are|have|close|open)|there (is|are)) <rest>
  only_an_amount:
    - "[(no|nope|nah)] [actually] [(its|(it|that|they) (is|are|costs|cost|should be))] [(now|actually)] <amount> [(now|these days|actually)]"
  about_it:
    - "[(no|nope|nah)] [actually] (it|that|this) <rest>"
  no_correction:
    - (thanks|thank you|ok|okay|good|great|perfect|nice|correct|right|yes|no|well done|good job)
  asks_recent:
    - "[(show|read|see|list) [me]] [the] (recent|latest|last|todays) (conversations|chats)"
    - (show|read|see|list) [me] [the] (conversations|chats)
    - "[(how (do|can) i|can i|let me|i want to)] (see|read|show me) what (guests|people|customers) [(have|are)] (asked|said|wrote|ask|asking|saying)"
    - what (are|have) (guests|people|customers) [been] (saying|asking)
  asks_flagged:
    - "[(show|read|see|list) [me]] [the] (flagged [(answers|replies|conversations|messages)]|flags)"
    - (any|are there any) (flags|flagged answers)
