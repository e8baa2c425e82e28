# What the bot says while an owner teaches it. A `choose_` phrase is a button: its first wording
# is the label, and the others can be typed.
say:
  owners_only: Thank you, but only my owner can teach me or change what I know.

  opening: "I'm listening! Send me a question that guests ask, and I'll ask you for the answer.\n\nOr take me through it step by step, starting with something like “{step}”."
  opening_without_data: I'm listening! Send me a question that guests ask, and I'll ask you for the answer.
  choose_answer: [Question and answer, answer, a fixed answer, fixed answer, an answer, an example, example, from an example, by example, a question]
  choose_steps: [Step by step, steps, in steps]
  choose_follow_up: [A follow-up, follow-up, followup, a follow-up question]
  ask_parent: Which question does it follow? Tap one or type it.
  no_such_parent: I couldn't find that among the answers that I was taught.
  ask_question: What is the question? Write it as a guest would.
  ask_for_answer: When should I say “{answer}”? Write a question that a guest would ask.
  one_at_a_time: One lesson at a time, so please send me “{rest}” again afterwards.
  ask_last: Got it. Which question does this answer? Write it as a guest would.
  ask_wording: Write the answer as it should read today. I'll keep the names and numbers in it up to date.
  ask_attachment: Now send me the photo or the location.
  ask_follow_up: After “{question}”, what might a guest ask next?
  ask_answer: What should I answer to “{asked}”? Write it, or send a photo or a location.
  ask_answer_about: What should I say about {asked}? Write it, or send a photo or a location.
  ask_phrasing: How else might a guest ask “{question}”?
  cannot_send: I can send words, photos, documents and locations, but not that.
  cannot_be_a_command: Guests use “{question}” to steer the chat, so I can't give it another answer.

  after: "After “{question}”…"
  asked: "When a guest asks:"
  asked_about: "When a guest asks about {topic}, for example:"
  will_say: "I'll say:\n{answer}"
  will_send: I'll send {things}.
  chain_found: I think you mean {chain}.
  follows_data: "The answer will follow your data. This time: {how}"
  never_changes: ⚠️ These words hold nothing that the steps found, so they will never change. Say “back” to word it again, with <result> where the result goes.
  same_answer: "I'll treat these like “{like}”:\n{questions}"
  replaces: "⚠️ This replaces an answer that I already have, and takes over its questions:\n{questions}\nUntil now: “{answer}”"
  takes_over: "⚠️ This takes over a question from “{question}”, where I already answer: “{answer}”"
  takes_over_nearby: "⚠️ This takes over “{asked}” from “{question}”, where I already answer: “{answer}”"
  takes_over_built_in: "⚠️ This takes over “{asked}”, which I already answer: “{answer}”"
  close_to: ⚠️ This is close to “{question}”, which I already answer, and may take over some of its questions.
  learn_it: Shall I learn this?
  choose_fixed: [Keep my fixed text, fixed, fixed text, keep the fixed text, keep the text, keep my text, keep it fixed, keep it as it is, keep it as is, just the text, just say that, use my words, keep my words, exactly as i wrote it, word for word, none of these, none of them, neither]
  choose_keep_both: [Keep the old answer too, keep both, both, keep the old one]
  choose_replace: [Replace the old answer, replace, replace it]
  choose_hint: [I mean something else, something else, not that]
  ask_hint: How did you pick that answer? A few words will do, such as “the cheapest vegan pizza”.
  hint_in_vain: I found no way from those words to “{answer}” in your data. Try other words, or teach it step by step.
  choose_reword: [Change the answer, change, change it, edit, edit it, reword]

  learned: Learned! Guests can now ask “{question}”.
  phrasings_learned: Learned! I'll recognise that from now on.
  nothing_changed: OK, I haven't changed anything.
  not_saved: "I couldn't save that: {cause}. Nothing has changed."
  someone_else: someone else changed it in the meantime
  changed_meanwhile: Someone else changed this in the meantime, so please have another look.
  summary_new: Learn “{name}”
  summary_changed: Change the answer to “{name}”
  summary_phrasings: Add ways to ask “{name}”

  choose_keep: [Keep only…, filter, narrow down]
  choose_sort: [Sort…]
  choose_pick: [Pick…]
  choose_read: [Get a value…]
  choose_calculate: [Calculate…]
  choose_decide: [If…, branch, compare]
  choose_combine: [Combine lists…, combine]
  choose_start: [Start a new list…]
  choose_menus: [Other steps]
  choose_present: [Present the result]
  choose_wording: [Word the answer]
  choose_enough: [No more questions, enough, that is enough, that is all, done, i am done]
  choose_skip: [Skip, "no", not now, later, i don't know, don't know, not sure, no thanks, next]
  choose_no_allergens: [No allergens, none, nothing, it has none, there are none]

  unsaved: This lesson isn't saved yet. Say “back” to take back your last message, or “cancel” to drop it.
  offer_answer: Teach the answer
  offer_dictated: Teach this as an answer
  offer_teach: Teach me something
  offer_skills: See my skills
  offer_follow_up: Add a follow-up
  offer_change: Change the answer
  offer_rephrase: Add a way to ask
  offer_forget: Forget this skill
  offer_curious: Never ask
  offer_undo: Undo
  offer_redo: Redo
  summary_undo: "Undo: {what}"
  undo_done: "Undone: {what}."
  redo_done: "Done again: {what}."
  can_undo: "Your latest change was this: {what}. Say “undo” to take it back."
  nothing_to_undo: You have made no change that I could undo.
  nothing_to_redo: There is nothing to redo.
  stale_undo: You have changed something else since. /undo takes back your latest change.
  stale_redo: That button is out of date.
  cannot_undo: "I can't undo that ({what}): {cause}."
  cannot_redo: "I can't redo that ({what}): {cause}."

  why_opening: You wanted to teach me, and there is more than one way.
  why_parent: A follow-up applies only straight after one of my answers, so I need to know which.
  why_question: I use the question to recognise when this lesson applies.
  why_answer: I only say what I was taught, so I need your words.
  why_step: I'll repeat your steps on the latest data each time that a guest asks.
  why_wording: I only say what I was taught, so I need your words.
  why_hint: Many ways of picking give your answer today, and only the right one will tomorrow.
  why_phrasing: The more ways of asking I know, the more guests I understand.
  why_preview: I learn nothing until you have seen it and said yes.
  why_confirm: I change nothing until you have seen it and said yes.
  why_generalise: The same steps would answer more questions, which saves you teaching each one.
  why_paraphrases: These seem to mean the same as the question that you taught me, but you decide.
  why_gap: Without it I have to tell guests that I don't know.

data:
  attachments: {photo: the photo, location: the location, document: the file}
