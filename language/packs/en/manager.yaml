say:
  unknown:
    - Sorry, I don't know that one.
    - I'm sorry, I don't know the answer to that.
  unknown_reason: Nothing that I was taught matches your message, and I would rather not guess.
  only_text: I can't read that kind of message. Could you put it in words?
  not_an_answer: Sorry, I didn't catch that.
  did_you_mean_one: Did you mean “{label}”?
  did_you_mean: "Did you mean one of these?\n{labels}"
  did_you_mean_reason: Your message is close to something that I was taught, but not close enough for me to be sure.
  confirm: Shall I take that as “{answer}”?
  confirm_reason: I wasn't sure what you meant, and I would rather ask than guess.
  stale_button: That button is out of date.
  nothing_to_explain: I haven't told you anything that needs a reason yet. Ask me something, then ask “why?”.
  no_reason: There is no reasoning behind that one. It is just what I was taught to say.
  asking_reason: I need your answer to go on.
  no_more_detail: That is the whole of my reasoning.
  cancelled: OK, cancelled.
  nothing_to_cancel: There is nothing to cancel.
  side_question_unknown: I don't know the answer to “{words}”.
  side_question_waits: To come back to “{words}”, tap it below.
  restored: "OK, back to {values}."
  restored_value: "{name}: {value}"
  nothing_to_go_back_to: There is no earlier step to go back to.
  waiting: Take your time.
  nothing_to_repeat: I haven't said anything yet.
  no_more: That's all there is.
  more_left: …and {count} more.
  too_many: …and {count} more. Tell me what you are looking for to narrow it down.
  greeting: Hello! I'm the bot of {name}. I only say what I was taught, and you can always ask me “why?”.
  greeting_unnamed: Hello! I only say what I was taught, and you can always ask me “why?”.
  help: Ask me in your own words, or tap a button.
  help_examples: "For example:\n{examples}"
  help_commands: At any time you can say “why?”, “back”, “cancel” or “repeat”.
  person_phone: You can reach a person on {phone}.
  person_unavailable: I can't bring a person into this chat, but I have noted that you asked for one.
  failed: Sorry, something went wrong on my side and I couldn't answer that. Please try again.
  why_label: Why?
  deeper_label: More detail
  more_label: Show more
  person_label: Talk to a person
  menu_start: Start here
  menu_help: What I can do
  menu_why: Explain the last answer
  menu_cancel: Stop what we are doing
  menu_person: Talk to a person

hear:
  none_of_these:
    - "[no] (none|neither) [of (these|them|those)]"
    - (something else|not what i meant|that is not what i meant)
  a_question:
    - "[(wait|hang on|hold on|and|but|also|btw|ok|so|oh|sorry|actually)] (what|which|who|when|where|how|is|are|do you|does|can|could|will|have you) <rest>"
