# A whole lesson in one message: "when someone asks about parking, say …".
say:
  you: you
  please_to_do: Please {rest}
  please_not_to_do: Please don't {rest}

hear:
  someone_asks:
    - (when|whenever|if|should|in case|every time|each time|any time|anytime|next time|the next time|wen|where) [ever] [(a|an|any|the|our|my|some|one of (our|the|my))] (someone|somebody|someones|some one|anyone|anybody|people|ppl|they|guest|guests|customer|customers|client|clients|visitor|visitors|user|users|diner|diners|person|folks|patient|patients|student|students) [(ever|then|also|next|go on to|goes on to|is|are)] (ask|asks|asked|asking|aks|askes|say|says|write|writes|type|types|mention|mentions|wonder|wonders|wondering|enquire|enquires|inquire|inquires|(want|wants|would like|need|needs) to know|(follow|follows) up with|want|wants|would like) [(you|us)]
    - (when|whenever|if|next time) [(you are|you get|we are|we get)] asked
    - (when|whenever|if) (you get|the question is|there is) [(a question|questions|the question)]
    - (for|to|on) [(any|all|the)] (questions|question)
  # Only at the start of an owner's message, since a guest might say the same.
  people_ask:
    - "[(lots of|a lot of|loads of|some|many)] (people|ppl|guests|customers|folks|everyone|they) [(are|have been)] [(keep|keeps|always|often|sometimes)] (ask|asks|asking) [(us|me)]"
    - (anyone|anybody|someone|somebody|whoever) [who] (asks|asking|wants to know)
    - we [(keep|often|always)] (get|getting) (asked|questions)
    - (someone|somebody|a guest|a customer) [just] asked [(us|me)]
  tell_who_asks:
    - "[(can|could) you] [please] tell (people|guests|customers|anyone|everyone) (who|that) (ask|asks) <asked> that <answer>"
  a_reply: ["(yes|no|yeah|nope|yep|say|tell them|answer|the answer is|of course)"]
  topic_first:
    - (for|on|to) [(any|all)] <topic> (questions|question|enquiries|queries)
  answer_with:
    - (answer|reply to|respond to) [the question] with
  about_a_topic: [(about|for)]
  # Where an answer with no "say" and no comma before it begins.
  plain_answer:
    - (it is|its|yes|we (have|do|are|only)|they are|there (is|are)|no we)
  preamble:
    - "[(hi|hey|hello|ok|okay|so|oh|right|now)] [(and|also|but|please|actually|no)] [(from now on|in future|in the future|going forward|(remember|learn|note) [(that|this)]|new (rule|answer|skill|lesson)|teach|(let me|i want to|i will|i would like to) teach you [(something|this)] [new]|one more thing|another one|by the way|btw)] [please]"
  say:
    - "[then] [(you (should|can|must|could|need to|have to|will)|i (want|would like) you to)] [(please|just|always|simply)] (say|answer|reply|respond|write back|explain) [(to them|to him|to her)] [with]"
    - "[then] [(you (should|can|must|could|need to|have to|will)|i (want|would like) you to)] [(please|just|always|simply)] ((tell|inform|answer) (them|him|her|em|people|the (guest|customer|guests|customers))|let (them|him|her|em) know)"
    - "[then] [(you (should|can|must))] [(please|just|always)] (send|show|share|give) [(them|him|her|em)]"
    - "[then] [(you (should|can|must))] [(please|just|always|politely)] (ask|advise|remind) (them|him|her|em) [not] to"
    - "[then] (the|your) (answer|reply|response) (is|should be)"
    - tell
  mentions: [(mention|mentions)]
  tell: [(tell|ask|advise|remind)]
  to_do: [to]
  not_to_do: [(not to|to not)]
  say_first:
    - "[(from now on|please|always|just|(can|could) you [please]|you should|make the bot)] ((say|answer|reply|respond) [with]|tell (them|people|guests|customers|everyone)|let (them|people|guests|customers) know|send [them])"
  # As a caption: "this is our terrace, show it when people ask about it".
  show_it:
    - "* (show|send|use) (it|this|that) [(photo|picture|one)] [to them]"
  # After these words, "say" or "send" belongs to the question.
  not_before_say:
    - (to|we|you|they|i|the|a|an|your|our|can|do|does|not|about|it|any)
  before_answer:
    - that
    - "[with] (this|that|the|our|my|a|these) [(attached|following)] (photo|picture|pic|image|photos|pictures|location|pin|map|file|pdf) [(below|attached)] [(and (say|tell them) [that]|with the (text|words|caption))]"
    - (the following|something like)
  and_attachment:
    - (and [(send|show|attach|share|add|include) [them]]|with|plus) (this|the|our|a) [(attached|following)] (photo|picture|pic|image|location|pin|map) [(below|attached|too)]
  about_the_guest:
    - they (can|should|must|need to|have to|may|could|are welcome)
  after_that:
    - "[and] (after (that|this) [(one|answer|question)]|afterwards|then|as a follow up|follow up|next)"
  after_something:
    - "[and] (after|following|as a follow up to|follow up to) [(answering|the answer (to|about)|the question|asking|you answer|(someone|somebody|they|people|a guest|a customer) [(has|have)] (asks|ask|asked))] (that [(one|answer)]|this [(one|answer)]|<parent>)"
  after_asking:
    - "[right] (after (asking|that|the question|the answer to|(they|someone) [(have|has)] (ask|asks|asked))|as a follow up [to]|afterwards)"
  then:
    - (then|next|go on to|goes on to|follow up|follows up)
  and_then_asks:
    - "[and] then [they] (asks|ask|says|say they|wants to know|want to know)"
  q:
    - (q|question)
  a:
    - (a|answer)
  answer_to:
    - "[(remember|learn) [that]] the (answer|reply) (to|for) [the question]"
  answer_is:
    - (is|should be)
  answer_questions:
    - (answer|reply to|respond to) [(any|all)] (questions|the question)
  with:
    - (with|by saying|like this)

data:
  # An answer that starts with one of these gets a capital. Any other word may be a password.
  sentence_openers:
    [we, "we're", "we've", "we'll", you, "you're", "on", at, in, from, "yes", "no", the, there, "there's", it, "it's", our, sorry,
     a, an, i, please, sure, of, only, all, try, they, just, not, unfortunately, this, call, ask]
