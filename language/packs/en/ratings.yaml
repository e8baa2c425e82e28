say:
  ask: If you have a moment, how was this chat, from 1 (poor) to 5 (great)?
  thanks: Thank you for the rating!
  sorry: Thank you for telling me, and I'm sorry that I wasn't more use.
  reason: Ratings show the people who teach me where I should do better.

hear:
  wants_to_rate:
    - "[(can i|i want to|i would like to|let me|how do i)] rate (you|this (chat|conversation|bot)|the (chat|conversation|bot)|our (chat|conversation))"
  rates:
    - "[i [(would|will)]] (rate|give) (you|this|this (chat|conversation|bot)|the (chat|conversation|bot)) [a] <stars> [(star|stars)] [[out of] (5|five)]"
    - "[my] rating [is] <stars> [(star|stars)] [[out of] (5|five)]"
    - <stars> out of (5|five)
  # Only straight after the question.
  answers:
    - "[(i would say|i would give it|i give it|it was)] [a] <stars> [(star|stars)] [[out of] (5|five)]"
