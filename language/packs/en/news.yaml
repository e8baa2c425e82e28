# An owner's plain news, from which the bot offers to learn an answer.
say:
  if_it_was_a_change: If you meant that as a change, I couldn't tell which, so nothing has changed.
  where_we_are: Where are you?
  not_understood: |-
    I couldn't tell what to change, so nothing has changed. These work:
    • The soup is now 6.50
    • We close at 9 tonight
    • When someone asks about parking, say it's free

hear:
  announcement:
    - "[(please|you can|you should|(can|could) you [please])] (tell|inform|remind) [(the|our|all)] (guests|customers|people|everyone|everybody|visitors|clients) [that]"
    - "[(please|you can|(can|could) you [please])] let [(the|our|all)] (guests|customers|people|everyone|everybody|visitors|clients) know [that]"
    - "[please] (remember|note|learn|you should know) that"
  before_news:
    - "[(oh|ok|okay|hi|hey|so)] (oh|yes|and|also|actually|btw|fyi|by the way|just so you know|good news|bad news|heads up|update|remember|note|from now on)"
  statement:
    - we (do not|no longer|never|can not|will not|have stopped|stopped|have started|started|are now|are not) (have|offer|do|sell|serve|take|accept|provide|allow|show|host|charge|doing|offering|taking|selling|serving|accepting|showing) <topic>
    - we [(now|also|do|only|still)] (have|have got|got|offer|do|sell|serve|take|accept|provide|allow|show|host|run|charge) [(now|also)] <topic>
    - we are [(now|not|fully)] <topic> (friendly|accessible) *
    - there (is|are) <topic>
    - (our|the) <topic> (is|are|has|have|costs|opens|closes|starts|will be) <rest>
    - <topic> (is|are) [(now|not|always|very|no longer)] (welcome|allowed|permitted|banned|available|included|accepted|free|broken|out of order|upstairs|downstairs|outside|inside|round the back) *
    - <topic> (is|are) (now <rest>|* now)
    - <topic> (password|code) (is|has changed to) <rest>
    - no <topic> (allowed|anywhere|inside|indoors) *
    - "[(the|our|todays)] <topic> of the (day|week) is <rest>"
    - <topic> (is|are|starts|runs) [now] (at|from|on|every|between|until) <rest>
  an_answer:
    - (yes|yeah|yep|no|nope|sure|of course|sadly|sorry) (we|there|it|they|you|but|only|just|every|on|at|from|until|a|an|the|in|for|up to|not) <rest>
    - (say|tell them|the answer is|you should say|answer) <rest>
    - (we|it|there|they) (do|are|is|can|have) [<rest>]
  # A message that tries to change something.
  an_order:
    - "[(please|(can|could) you)] (change|update|set|make|put|move|add|remove|delete|rename|fix|edit|correct|mark|raise|lower|swap|replace) <rest>"
  may_be_a_change:
    - (we|our|closed|closing|shut|opening) <rest>
    - <what> (is|are) <rest>
  of_a_change:
    - (we|our|closing|opening) <rest>
    - <what> (is|are) now <rest>

data:
  articles: [a, an]
  before_a_topic: [a, an, the, our, some, any, "no", free, new, own, outside, lovely, small, big, large, two,
                   three, four, five, six, lots, plenty, of, got]
  after_a_topic: [right, just, after, before, when, since, round, around, at, in, "on", for, from, to, with, but, and, or, by, near, behind,
                  outside, inside, upstairs, downstairs, out, now, too, here, every, during, until,
                  if, so, anymore, any, yet, available, within, up, only, today, tonight, tomorrow,
                  that, which, next, this, opposite, across, as, though]
  pronouns: [it, that, this, them, you, i, we, my, he, she, they, not, been, what, who]
  no_topic: [one, mistake, error, bug, issue, problem, question, idea, answer, price, prices,
             bot, thing, something, nothing, anything, booking, bookings, reservation, table,
             allergy, allergies, guest, customer, food, service, weather]
