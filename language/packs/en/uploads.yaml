# An owner sends a file or pastes a menu, checks the preview, and saves it.
say:
  pasted_name: your message
  photo_name: your photo
  reading: Reading {name}…
  reading_again: One moment…
  failed: "I couldn't use that, so nothing has changed.\n{cause}."
  bad_correction: "I couldn't apply that. {cause}."
  doubt: "{place}: {cause}.\n\n{question}"
  tell_me: Then type what is right, or tap a button.
  doubt_reason: The file can be read in more than one way, and I won't guess. Nothing is saved yet.
  preview: "Here is what I read in {name}. Saving it means {counts}."
  no_change: "{name} has nothing new: {counts}."
  count_added: "{what} added"
  count_changed: "{what} changed"
  count_removed: "{what} removed"
  count_unchanged: "{count} unchanged"
  heading_added: "New:"
  heading_changed: "Changed:"
  heading_removed: "To be removed, as the file doesn't have them:"
  heading_kept: "Not in the file, and kept:"
  unknown: unknown
  was_edited: ⚠️ (changed in chat or console since)
  and_more: …and {count} more
  more_lines: …{count} more lines. Say “more” to see them.
  how_to_correct: To correct a line, type “{number} price 9.50”, “{number} name …” or “remove {number}”.
  example_replace: >-
    I still have the example's invented content. Saving replaces all of it: its dishes, address,
    hours and answers. What you have set yourself stays.
  example_keep: ⚠️ The example's invented dishes, address and hours stay, and guests will be told them.
  edits_replace: ⚠️ The file overwrites what was changed by hand since the last upload.
  edits_keep: I keep what was changed by hand since the last upload.
  corrected: "Corrected:\n{lines}"
  stale: "⚠️ This answer may now be out of date: “{answer}”"
  save_question: Shall I save it?
  save_reason: Guests hear nothing of this file until you say yes.
  save_label: Yes, save
  save_replacing_label: Yes, replace the example
  discard_label: No, discard
  example_keep_label: Keep the example
  example_replace_label: Replace the example
  missing_keep_label: Keep the missing items
  missing_remove_label: Remove the missing items
  edits_keep_label: Keep my changes
  edits_replace_label: Use the file's values
  saving: Saving it. That takes a moment, and I'll tell you when it's done.
  saved: "Saved: {counts}. Guests can ask about it now. /undo takes it back."
  saved_reason: You confirmed the preview of {name}, so I saved all of it as one version.
  check_settings: The example's address, hours, time zone and currency are gone too, so tell me yours.
  not_saved: "I haven't saved it: {cause}. Let me read it again."
  discarded: Discarded. Nothing has changed.
  how_to_upload: >-
    Send me your menu as a spreadsheet, a PDF or a photo, or paste it, one dish a line:
    “Margherita - 8.50”. A table with the columns question and answer teaches me answers.
    You'll see a preview before anything is saved.
  exporting: Preparing your files…
  exported: >-
    Here you are. Edit and send it back to update me. A table has the items and the fixed answers;
    a .yaml bundle has everything.
  nothing_to_export: I have no items or answers to put in a table yet.
  export_failed: "I couldn't export: {cause}."
  menu_upload: Send your menu or answers
  menu_export: Download your data

hear:
  export:
    - "[(can|could) you] (export|download|back up|backup) [(the|my|our|all)] [(menu|data|items|answers|everything|knowledge|bot)] [(as|to|in)] [(a|an)] [(csv|xlsx|excel|spreadsheet|bundle|yaml)] [file]"
    - "[(can|could) you] (send|give) me [(the|my|our)] (menu|data|items|answers) (as|in) [(a|an)] (csv|xlsx|excel|spreadsheet|bundle|yaml) [file]"
  upload:
    - "[(how (do|can) i|can i|i want to|i would like to|let me)] (upload|import) [(a|the|my|our)] [new] [(menu|file|spreadsheet|price list|faq)]"
  statement: # A line with such words tells a fact, and is no line of a menu.
    - (costs|cost|is now|are now|now costs|went up|goes up|should be)
  save:
    - "[(yes|ok|okay)] (save|publish|apply|load|import|upload|use) [(it|that|this|them|the (menu|file))] [now]"
  discard:
    - "[no] (discard|drop|do not save) [(it|that|this)]"

data:
  kinds:
    item: [item, items]
    skill: [answer, answers]
    category: [category, categories]
    conversation: [saved test, saved tests]
  formats: {csv: csv, xlsx: xlsx, excel: xlsx, spreadsheet: xlsx, bundle: bundle, yaml: bundle}
  # The first word of a correction.
  removing: [remove, delete, drop, skip, leave out, without]
  going_on: [oh and, and, but, sorry, please]
  adding: [add, also]
  changing: [change, set, make, correct, fix, "no", actually]
  line_words: [line, number, item, "no", row, the]
  links: [is, are, costs, cost, should be, should cost, to, for, is now, now, at]
  having: [has, contains]
  renaming: [rename]
