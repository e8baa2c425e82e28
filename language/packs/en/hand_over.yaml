say:
  calling: I've asked the team to join, and shown them our last few messages. What you write now goes to them.
  still_waiting: I've asked the team, and am waiting for someone to join.
  still_claimed: Someone from the team is with you. What you write here goes to them.
  closed: We're closed right now, so nobody can join the chat.
  nobody_here: Nobody can join this chat right now.
  nobody_came: Sorry, nobody is free right now. I've kept what you wrote for the team.
  or_call: You can also call {phone}.
  leave_a_message: Write a message and I'll pass it on. You can expect a reply here {when}.
  what_to_pass_on: What shall I tell the team?
  message_kept: Thank you, I've passed that on. You can expect a reply here {when}.
  no_message_left: OK. Ask me anything else.
  message_reason: The team will read your message and reply in this chat.
  when_today: after we open at {time} today
  when_tomorrow: after we open at {time} tomorrow
  when_later: after we open at {time} on {date}
  when_soon: as soon as someone is free, usually the same day
  joined: "{name} from the team has joined the chat."
  joined_unnamed: Someone from the team has joined the chat.
  the_team: The team
  live_reply: "{name}: {text}"
  late_reply: "{name} wrote to you:\n{text}"
  released: You're back with me, the bot. Ask me anything.
  back: OK, you're back with me. Ask me anything.
  paused: I'm paused at the moment. Write a message and I'll pass it to the team.
  paused_and_kept: I'm paused at the moment, so I'm passing your messages to the team. You can expect a reply here {when}.
  you_are_the_team: You're on the team yourself. Guests who ask for a person reach you here, and /inbox has their messages. To see their side, use /guest.
  reason: A person from the team answers this, not I.
  reply_reason: A person from the team wrote that. I only passed it on.
  leave_label: Back to the bot
  write_back_label: Reply
  no_message_label: ["No, thanks", "no", no thank you, nope, not now, no need, nothing, skip, back to the bot]

hear:
  # Anywhere in a message, such as "can I speak to someone about a wedding?".
  asks_for_person:
    - (talk|speak|chat|talking|speaking) (to|with) [(a|an|the|some|your|one of your|one of the)] [(real|actual|live|proper)] (person|human|someone|somebody|staff|member of [(the|your)] (staff|team)|team|manager|owner|agent|operator|waiter|chef|employee)
    - (want|need|get me|give me|would like|prefer|fetch|call) (a|an|the) [(real|actual|live)] (human|manager)
    - (want|need|get me|give me|would like|prefer) (a|an) (real|actual|live) (person|agent)
    - (connect me|put me through|transfer me|put me in touch|hand me over) (to|with) [(a|an|the|your)] [(real|actual|live)] (person|human|someone|somebody|staff|team|manager|owner|agent)
    - (can|could) (a [real] (person|human)|someone from (the|your) (team|staff)) (help|answer|reply)
  asks_for_bot:
    - "[(go|take me|i want to go)] back to [the] bot"
    - (end|leave|close) [(the|this)] chat
