say:
  asked: "🙋 {guest} asks for a person."
  how_to_claim: Tap Claim, or reply to this message to answer.
  how_to_reply: Reply to this message to answer.
  wrote: "{guest}: {text}"
  urgent: ⚠️ This guest may be in an emergency, and I told them to call for help.
  left_a_message: "✉️ {guest} left a message. It is in /inbox."
  claimed: "{guest} is yours, and I'll keep quiet. To answer, reply to this message or one of theirs (swipe left on it). Nothing else that you type is passed on."
  taken: "{name} is already talking to {guest}."
  not_sent: "Not sent: {name} is already talking to {guest}."
  unreachable: "Not sent: I can't reach {guest} right now. They may have blocked me."
  over: "{guest} is no longer waiting."
  sent: Sent to {guest}.
  nothing_sent: OK, I've sent nothing.
  released: "{guest} is back with me."
  dismissed: I've taken {guest} out of the inbox.
  nobody_to_claim: Nobody is waiting right now. Older messages are in /inbox.
  nobody_to_release: You aren't talking to a guest right now.
  which_guest: Which guest?
  only_replies: That didn't go to {guest}. To write to a guest, reply to one of their messages (swipe left on it). Say /release when you're done.
  what_to_send: What shall I send to {guest}?
  send_reason: I'll pass your words on as a message from you.
  send_this: "Send this to {guest}?\n\n{text}"
  empty: The inbox is empty.
  heading: "{count} guests are in the inbox."
  stage_waiting: Waiting right now, asked {ago}
  stage_claimed: Talking to {name}
  stage_inbox: Wrote {ago}
  stage_closed: Dealt with
  colleague_claimed: "{name} has taken {guest}."
  colleague_answered: "{name} has answered {guest}."
  guest_left: "{guest} is back with me."
  guest_kept: "{guest} waited in vain, so I offered to take a message. It is in /inbox, and a reply to this message still reaches them."
  paused: I'm paused. Guests are told so, and their messages come to you and /inbox. You can still teach and try me. Say /resume when I should answer again.
  already_paused: I'm already paused. Say /resume when I should answer again.
  resumed: I'm answering guests again.
  not_paused: I'm not paused, and am answering guests.
  answered_by_staff: "{name} answered a guest. Shall I learn this for next time?\n\nQuestion: {question}\nAnswer: {answer}"
  shall_i_learn: Shall I learn your answer for next time?
  owner_will_decide: I'll ask an owner whether to learn your answer.
  claim_label: Claim
  release_label: Release
  write_label: Write to the guest
  dismiss_label: Mark as done
  resume_label: Resume
  learn_label: Learn this answer
  menu_inbox: Guests waiting for a reply
  menu_pause: Stop answering guests
  menu_resume: Answer guests again

hear:
  asks_inbox:
    - "[(show|open|check|read|see) [me]] [(the|my|our)] (inbox|messages)"
    - "[(are there|do i have|do we have)] any [new] messages"
    - is (anyone|anybody) waiting
  asks_claim:
    - (claim|i will take|i take|take) (it|this|that|this one|them|him|her|the guest|this guest)
    - claim
  asks_release:
    - (release|hand back|give back) [(it|them|him|her|the guest|this guest)] [to the bot]
    - (hand|give) (them|him|her|the guest) back [to the bot]
    - "[i am] (done|finished) with (them|him|her|the guest|this guest)"
  asks_pause:
    - (pause|switch off|turn off) [(the bot|yourself|bot|everything|for now)]
    - stop (answering|replying) [to] [(guests|customers|people)] [for now]
    - (stop|disable|mute) the bot [for now]
    - (switch|turn) (the bot|yourself) off [for now]
  asks_resume:
    - (resume|unpause) [(the bot|yourself|answering)]
    - start (answering|replying) [to] [(guests|customers|people)] [again]
    - (switch|turn) ((the bot|yourself) [back]|it back) on [again]
  # Lines of a hand-over that are neither a question nor its answer.
  pleasantries:
    - "[(ok|okay|great|perfect|lovely|yes|no)] [(hi|hello|hey|hiya|good (morning|afternoon|evening)|thanks|thank you|cheers|bye|goodbye|you are welcome|no problem|no worries|my pleasure)] [(there|again|a lot|so much|very much|bye)]"
    - "[(hi|hello|hey)] (is (anyone|anybody|someone) there|are you there|anyone there|anyone)"
    - "[(hi|hello|hey)] [just] (one|a) (moment|second|sec|minute) [please]"
    - "[(hi|hello|hey)] (let me|i will) (check|ask|find out|see) *"
    - (hi|hello|hey) <name> here
