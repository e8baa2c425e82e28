# From what an owner says that guests ask to what a guest would type.
say:
  topic_questions:
    - What about {topic}?
    - Do you have {topic}?
    - Can you tell me about {topic}?
    - "{topic}?"
  wanted_questions:
    - Can I have {topic}?
    - Do you have {topic}?
    - I would like {topic}
    - "{topic}?"

hear:
  about:
    - "[(a question|questions|something|anything|me)] (about|abt|regarding|concerning|re|on the subject of|for (information|info|details) (about|on)) <topic>"
  wants:
    - (for|to see) <topic>
  bare_topic:
    - "[(the|a|an|your|any)] <topic>"
  definite:
    - (the|your) <topic>
  needs_indefinite:
    - do you have
  clause:
    - (if|whether|what|which|who|when|where|why|how) <rest>
  question:
    - (what|which|who|whose|when|where|why|how|is|are|am|was|do|does|did|can|could|may|will|would|should|have|has|any) <rest>
  between_quotes:
    - "[(the question|something like|things like|questions like|like)] [(or|and)] [(or|and)] [(or|and)] [or similar]"
  # Already in a guest's words.
  direct:
    - "[(what|which|who|when|where|why|how) *] (do|does|did|can|could|should|is|are|will|would|may) (we|you|i|they) *"
    - (is|are|does|can|could|will|would|may|i|we|my|hi|hello) *
  another:
    - or <rest>

data:
  pronouns:
    {we: you, "we're": "you're", us: you, our: your, ours: yours, they: I, their: my, them: me,
     theirs: mine, he: I, she: I, his: my}
  # The first that fits is used. Pronouns change sides in what follows the bar.
  rules:
    - ["(if|whether) [or not] (we|you) can <rest>", "Can you |{rest}?"]
    - ["(if|whether) [or not] (we|you) are <rest>", "Are you |{rest}?"]
    - ["(if|whether) [or not] (we|you) will <rest>", "Will you |{rest}?"]
    - ["(if|whether) [or not] (we|you) have got <rest>", "Do you have |{rest}?"]
    - ["(if|whether) [or not] (we|you) <rest>", "Do you |{rest}?"]
    - ["(if|whether) [or not] (they|he|she|i) (can|could|may|are allowed to) <rest>", "Can I |{rest}?"]
    - ["(if|whether) [or not] (they|he|she|i) should <rest>", "Should I |{rest}?"]
    - ["(if|whether) [or not] (they|i) are <rest>", "Am I |{rest}?"]
    - ["(if|whether) [or not] (they|i) <rest>", "Do I |{rest}?"]
    - ["(if|whether) [or not] <who> is <rest>", "Is |{who} {rest}?"]
    - ["(if|whether) [or not] <who> are <rest>", "Are |{who} {rest}?"]
    - ["(if|whether) [or not] <who> can <rest>", "Can |{who} {rest}?"]
    - ["(if|whether) [or not] <who> has <rest>", "Does |{who} have {rest}?"]
    - ["(if|whether) [or not] <who> costs [<rest>]", "Does |{who} cost {rest}?"]
    - ["(if|whether) [or not] <who> comes <rest>", "Does |{who} come {rest}?"]
    - ["(if|whether) [or not] <who> includes <rest>", "Does |{who} include {rest}?"]
    - ["(if|whether) [or not] <rest>", "|{rest}?"]
    - ["[that] they are <rest>", "I am |{rest}"]
    - ["[that] they were <rest>", "I was |{rest}"]
    - ["[that] they <rest>", "I |{rest}"]
    - ["[that] their <rest>", "My |{rest}"]
    - ["where to <rest>", "Where can I |{rest}?"]
    - ["how to <rest>", "How do I |{rest}?"]
    - ["what to <rest>", "What should I |{rest}?"]
    - ["when to <rest>", "When should I |{rest}?"]
    - ["to <rest>", "Can I |{rest}?"]
    - ["a <rest>", "Can I have a |{rest}?"]
    - ["an <rest>", "Can I have an |{rest}?"]
    - ["<wh> we are [<rest>]", "{wh} are you |{rest}?"]
    - ["<wh> we can <rest>", "{wh} can you |{rest}?"]
    - ["<wh> we <rest>", "{wh} do you |{rest}?"]
    - ["<wh> they can <rest>", "{wh} can I |{rest}?"]
    - ["<wh> they should <rest>", "{wh} should I |{rest}?"]
    - ["<wh> they <rest>", "{wh} do I |{rest}?"]
    - ["how much <what> (costs|is)", "How much is |{what}?"]
    - ["where <what> is", "Where is |{what}?"]
    - ["where <what> are", "Where are |{what}?"]
    - ["what <what> is", "What is |{what}?"]
    - ["what <what> are", "What are |{what}?"]
    - ["who <what> is", "Who is |{what}?"]
    - ["when <what> is", "When is |{what}?"]
