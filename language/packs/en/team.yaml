say:
  welcome_owner: Welcome! You're now an owner of this bot.
  welcome_staff: Welcome to the team! When a guest asks for a person, I'll tell you here.
  invalid: That invitation has been used or has run out. Ask whoever sent it for a new one. As a guest, you can ask me anything.
  already_owner: That invitation has been used or has run out, but you're already an owner. /setup opens the checklist.
  already_staff: That invitation has been used or has run out, but you're already on the team.
  only_in_private: An invitation works only in a private chat with me.
  pass_it_on: You're already on the team, so I haven't used that invitation. Forward it to the person that it is for.
  joined_owner: "{name} has joined as an owner."
  joined_staff: "{name} has joined the staff."
  someone: Someone
  invite_staff: "Forward this to one member of staff. It works once, within {hours} hours:\n{link}\n\nStaff answer guests and mark what is sold out. To invite another owner, say /invite owner."
  invite_owner: "Forward this to the new owner. It works once, within {hours} hours, and gives all the rights that you have:\n{link}"
  heading: "Your team:"
  line_owner: "• {name} (owner)"
  line_staff: "• {name} (staff)"
  remove_them: Remove {name} from the team? They will be an ordinary guest again.
  removed: "{name} is no longer on the team."
  link: "This is the link for your guests:\n{link}\n\nPrint the QR code for your tables and your door."
  no_link: I'm not connected to Telegram yet, so there is no link for guests. `whybot connect` attaches me.
  trying: Now you see what a guest sees. Say /owner to come back, or I'll switch you back in half an hour.
  back: You're back as yourself.
  guide_owner: |-
    As an owner, just tell me things:
    • When someone asks about parking, say it's free
    • The soup is now 6.50
    • We're out of soup today
    • Closed on 1 January

    /review – what I couldn't answer
    /inbox – guests waiting for a reply
    /recent and /flagged – conversations
    /skills and /undo – what you taught me
    /setup, /staff, /link, /guest, /digest, /pause
  guide_staff: |-
    /inbox shows the guests who wait for a reply. To answer one, reply to their message. You can also tell me “we're out of soup today” and “the soup is back”.
  staff_label: See the team
  invite_label: Invite staff
  remove_label: Remove {name}
  guest_label: Try it as a guest
  owner_label: Stop being a guest
  menu_staff: Invite or remove staff
  menu_link: The guests' link and QR code
  menu_guest: Try the bot as a guest

hear:
  asks_staff:
    - "[(show|list|see|manage) [me]] (my|the|our) (staff|team) [(list|members)]"
    - (who is on (my|the|our) (staff|team)|list staff|staff list)
  asks_invite:
    - "[(i want to|i would like to|can i|how do i|let me)] (invite|add) [(a|an|another|some|my|our)] [new] (staff [(member|members)]|member of staff|team member|waiter|waitress|colleague|employee|owner|co owner)"
    - "[(i want to|i would like to|can i|how do i|let me)] (invite|add) <words> (to|as) [(a|an|the|my|our)] (staff [member]|team|owner|co owner)"
    - "[(i want to|i would like to|can i|how do i|let me)] invite (someone|somebody)"
    - "[(give me|make|create|send me)] [(a|an)] [(staff|owner)] (invite|invitation) [link]"
    - "[(i (want|would like|need) to|can i|how do i)] give <words> access"
  as_owner: [owner]
  asks_remove:
    - (remove|kick|delete|take) <words> [(from|off|as) [(the|my|our)] (staff|team)]
    - <words> ((does not|no longer) (work|works) (here|for us) [(anymore|any more)]|[has] (left|quit)|is leaving)
  a_team: ["(staff|team)"]
  asks_link:
    - "[(what is|show [me]|give me|send me|i need|where is)] (the|my|our) (guest link|guests link|link for (guests|customers)|qr [code])"
    - (qr code|guest link)
  asks_guest:
    - "[(let me|i want to|can i)] (try|test|see) [(it|the bot|you|this)] (as|like) a (guest|customer) [(would|does)]"
    - "[switch to] guest mode"
  asks_owner:
    - (stop being a guest|(leave|exit) guest mode|[(back|switch) to] owner mode|back to owner)
