say:
  menu_privacy: What I keep about you
  menu_mydata: Show my data
  menu_forget: Forget me
  policy: I keep your name as this chat shows it, our messages, what you tell me (such as an allergy or what you like), and any bookings. The people who run this bot can read them.
  kept_for: Messages are deleted after {days} days.
  kept_on: They are kept until you ask me to forget them.
  rights: /mydata shows you all of it, and /forget erases it.
  in_private: Ask me that in a private chat, so that only you see it.
  held: "This is what I hold about you:\n{lines}\n\nA file with all of it follows."
  held_name: "your name: {name}"
  held_turns: "messages, with my replies: {count}"
  held_bookings: "bookings to come: {count}"
  copy: Here is the full copy.
  no_copy: Sorry, I couldn't make the file. Please try again later.
  bookings_too: This also cancels your bookings.
  sure: Erase our messages and all that I know about you? This can't be undone.
  sure_reason: Once it is erased I can't bring it back, so I want to be sure.
  yes_label: Yes, erase it
  no_label: No, keep it
  kept: OK, I have erased nothing.
  forgotten: Done. I have erased our messages and all that I knew about you.
  table_freed: A guest had their data erased, so their table for {size} on {day} at {time} is cancelled.
  erased: "[erased]"

hear:
  agrees:
    - (yes|yeah|yep) [(erase|delete) (it|everything)]
  privacy:
    - "[what is] [your] privacy [(policy|notice)]"
    - what do you do with my (data|messages|information|details)
    - do you (keep|store|save|record) (my|our|these) (data|messages|information|details|chat|conversation)
  mydata:
    - what [(data|information)] do you (know|have|hold|store|keep) (about|on) me
    - "[(can|could) (i|you)] (show|see|send|give|export|download) [me] [all] my data"
  forget:
    - "[(can|could) you] [please] forget [(everything|all)] [(you know|that you know)] [about] me"
    - "[(can|could) you] [please] (delete|erase|remove|wipe) [all] [of] my [personal] (data|information|messages|history)"
