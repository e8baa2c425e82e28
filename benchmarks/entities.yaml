# One lesson a category, typed on the knowledge of that category's first training dialogue. Each
# ends with the first request of the paper's table 1, a yes to learn it and a yes to generalise it.
KVR:
  navigate:
    - consider all places of type coffee or tea place
    - sort in rising order on distance
    - take the first
    - say <name> is <distance> away.
    - Where is the nearest coffee or tea place?
  weather:
    - consider all forecasts for Boston on Monday
    - say In Boston on Monday it will be <weather>, from <low> to <high>.
    - What's the temperature going to be like on Monday in Boston?
  schedule:
    - find the meeting
    - say The meeting is at <time>.
    - Tell me the time of today's meeting
MULTIWOZ2.1:
  attraction:
    - find the Fitzwilliam Museum
    - say <name> is in the <area>, at <address>.
    - Can you help me find the Fitzwilliam Museum?
  hotel:
    - consider all cheap hotels
    - take the first
    - say <name> is a cheap option.
    - Can you find me a pretty cheap hotel?
  restaurant:
    - find Curry Garden
    - say It is a <pricerange> price restaurant offering <food> cuisine.
    - Can you give me information on a restaurant called Curry Garden?
