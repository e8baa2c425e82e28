# What small talk's filter looks for in a candidate reply.
hear:
  price:
    - (price|prices|priced|costs|cost of|discount|discounts|free of charge|for free|is free|are free|on the house|half off|% off|percent off|dollars|euros|pounds|cents|pence|quid|usd|eur|gbp)
  asks_price:
    - (how much|cost|charge|fee|fees|expensive|cheap)
  allergen:
    - (allergen|allergens|allergy|allergies|allergic|intolerance|intolerant|coeliac|coeliacs|celiac|celiacs|gluten|lactose|traces of|safe (for|to eat))
    - (nut|nuts|peanut|peanuts|dairy|milk|egg|eggs|wheat|soy|soya|sesame|fish|shellfish) free
    - (contain|contains|containing|no|without|free (of|from)|not (use|have)|never (use|uses)) [any] (nut|nuts|tree nuts|peanut|peanuts|dairy|milk|egg|eggs|wheat|soy|soya|sesame|fish|shellfish|crustaceans|molluscs|celery|mustard|lupin|sulphites|sulfites)
  # A generative model may say none of these.
  business:
    - (we|our|ours|menu|booking|booked|reservation|reserved|your (order|table|account)|delivery|deliver|refund|in stock|parking|opens|closes|opening (hours|times)|(is|are) (open|closed)|(the|this) (restaurant|hotel|shop|store|chef|kitchen)|nuts|peanuts|dairy|shellfish|sesame)
  about_itself:
    - i [(really|also|just|absolutely|do|do not|have|have always|always|never|personally)] (love|loved|like|liked|enjoy|enjoyed|prefer|hate|adore|live|grew up|was born|work|own|went|visited|watched|seen|read|played|play|ate|eat|been|have (a|an|two)|used to|remember)
    - (my (favourite|favorite|favourites|favorites|name|wife|husband|family|dog|cat|kids|children|mother|mom|mum|father|dad|friend|friends|hobby|hobbies|childhood)|i am (a|an|from))
  the_guest:
    - (you|your|yours|yourself)
