say:
  quoted: "“{passage}”\n\nSource: {title}"
  reason: That is a passage from “{title}”, a document that I was given. It was the closest to your question.
  menu: Texts that I may quote
  owners_only: Only an owner can change my documents.
  listing: "I quote from these when no skill has the answer:\n{titles}"
  none: I have no documents yet. Give me one, such as your story, and I will quote from it when no skill has the answer.
  add_label: Add a document
  remove_label: Remove {title}
  ask_text: Send me the text, as a message or as a text or Markdown file.
  ask_title: What shall I call it? Guests will see that as the source.
  reading: I'm reading it…
  unreadable: "I couldn't read that: {cause}."
  preview: "“{title}” begins:\n{start}\n\nAny guest may be quoted any part of it."
  claims: I never quote prices or allergens from a document, so I will leave out sentences like “{example}”
  replaces: It will replace the document of the same name.
  ask_add: Shall I add it?
  added: Added “{title}”.
  added_summary: Add the document “{title}”
  ask_remove: Shall I remove “{title}”?
  removed: Removed “{title}”.
  removed_summary: Remove the document “{title}”
  not_found: I can't tell which document you mean.
  unchanged: OK, nothing has changed.
  refused: "I couldn't save that: {cause}"

hear:
  show:
    - "[(show|list|what are|which are) [me]] [(the|my|your|all|our)] documents"
    - (what|which) documents (do you have|have you got|are there)
  add:
    - "[(i want to|i would like to|can you|can i)] (add|save|upload|remember|learn|here is) [(this|it)] [as] [(a|the|this|another)] [new] document [[(called|named|titled|about)] <title>]"
    - "[new] document [(called|named|titled) <title>]"
  remove:
    - (remove|delete|forget|drop) [(the|a|my|our)] document [(called|named|titled|about)] [<title>]
    - (remove|delete|forget|drop) [(the|my|our)] <title> document

data:
  # Words of a question that its answer need not have.
  asking_words:
    [why, whose, whom, say, explain, describe, something, anything, more, much, many, long, old,
     talk, let, think, come, kind, sort, not, its, their, his, her, really, ever]
