say:
  for_owners: Only an owner can do that, in a private chat with me.
  for_the_team: Only the team can do that, in a private chat with me.
  confirm_reason: I change and send nothing without your yes.
  unchanged: OK, I've changed nothing.
  not_saved: "I couldn't save that: {cause}."
  unreadable: (a message that I can't pass on)
  just_now: just now
  minutes_ago_one: a minute ago
  minutes_ago: "{count} minutes ago"
  hours_ago_one: an hour ago
  hours_ago: "{count} hours ago"
  days_ago: "{count} days ago"
  guest_said: "Guest: {text}"
  bot_said: "Bot: {text}"
  team_said: "Team: {text}"
  gone: That conversation is no longer there.
