# Lessons that go step by step. A `try_` phrase is a button, and must be a step that can be typed.
say:
  ask_first: What should I do first? Type a step or tap one.
  ask_next: What next?
  ask_then: And what should I do or say in that case?
  ask_otherwise: Got it. And otherwise?
  back: Back
  cancel: Cancel
  none_now: nothing at the moment
  remembered: I'll call that “{name}”.
  not_understood: I didn't understand that step.
  unknown_words: I didn't understand “{words}”, as nothing in your data is called that.
  what_about_tag: I didn't understand what the {words} should be.
  by_what: I didn't understand which number to go by.
  nothing_in_hand: I need some items to work on first.
  only_from_the_top: I can only take several from the top, so sort them the other way first.
  bad_name: I can't use “{words}” as a name. Please choose another.
  too_long: A lesson can have at most {words} steps. Say “present the result” to finish.
  cannot_run: "I can't do that here: {cause}."
  suggestions: Did you mean one of these steps?
  get: get {what}

  try_consider: Consider all {things}
  try_everything: Consider everything
  try_weekday: Check the day of the week
  try_hour: Check the hour
  try_marked: Keep the {tag} ones
  try_unmarked: Drop the {tag} ones
  try_under: Keep those with {tag} under {number}
  try_over: Keep those with {tag} over {number}
  try_with: "Keep those with {tag}: {value}"
  try_without: Keep those made without {value}
  try_made_with: Keep those made with {value}
  try_rising: Sort by {tag}, lowest first
  try_falling: Sort by {tag}, highest first
  try_alphabet: Sort alphabetically
  try_first: Take the first
  try_last: Take the last
  try_first_three: Take the first 3
  try_least: Pick the lowest {tag}
  try_most: Pick the highest {tag}
  try_name: Get its name
  try_value: Get its {tag}
  try_follow: Go to its {tag}
  try_count: Count them
  try_sum: Add up the {tag}
  try_average: Get the average {tag}
  try_check_above: Check if it is over {number}
  try_check_below: Check if it is under {number}
  try_check_is: Check if it is {value}
  try_if_so: If so
  try_if_not: If not
  try_if_any: If there are any
  try_if_none: If there are none
  try_remember: Remember this as {name}
  try_recall: Go back to {name}
  try_union: Add {name}
  try_intersection: Keep those also in {name}
  try_difference: Take away {name}
  try_add: Add all {things}

hear:
  lead_in:
    - (then|and|next|now|first|firstly|first of all|secondly|finally|lastly|after that|afterwards|ok|okay|so|please|just|simply|good|great|right|thanks|thank you|to (start|begin) [with]|at the end|in that case|step (1|2|3|4|5|6|7|8|9|one|two|three|four|five))
    - (you (should|can|must|need to|have to|will)|(can|could|would) you|i (want|would like|need) you to|let us|we (need to|should)|you|we)
  starts_with_first:
    - first [(one|item|element|entry|result|2|3|4|5|10|two|three|four|five|ten)]
  joiner:
    - (and|then|after that|next|finally|otherwise|else|if|please)
  sure_joiner:
    - "[and] (if|otherwise|else|then)"
  # Where a condition ends.
  verb:
    - (then|say|answer|reply|respond|tell|present|show|take|pick|choose|select|sort|get|count them|keep|consider|return|give|output|go|look|find|read|drop|remove)
  opening_verb:
    - "[(first|ok|now)] [(can you|i want you to)] (consider|look at|start (with|from)|begin with|go through|(take|find|get|select) all)"
  # Where an answer is expected, only these are steps: "Take the Marinara" is an answer.
  instead_of_an_answer:
    - "[(first|ok|now|just)] (consider|start (with|from)|begin with|go through|sort|count|keep|filter|look up) <rest>"
    - "[(first|ok|now|just)] (look at|take|find|get|select|list|read|fetch) (all|every|its|their) <rest>"
    - "[(first|ok|now|just)] (look at|find|select|read|fetch|go to) <rest>"
  a_guests_request:
    - "[please] (show|give|tell|find|get|recommend|suggest) (me|us) <rest>"
    - (i|we) (am|are|need|want|would like) (looking|trying|a|an|the|some|to) <rest>
  a_question:
    - (what|which|who|when|where|how|is|are|do|does|can|could|have|i) <rest>

  consider:
    - (consider|look (at|for|up|through|in)|lookup|(start|begin) [(off|again)] (with|from)|(start|begin) by (considering|looking at|finding|taking)|go through|think (of|about)|search [for]|find|fetch|retrieve|collect|gather|extract|grab|take|pick [out]|choose|select|get|use|list|show|give|pull up|bring up|load|check|work with|focus on|go (for|with|to)|identify|locate) [me] <what>
    - all <what>
  all_of_a_kind:
    - (all [of] [(the|our|my)]|every|the|our|my) <rest>
  keep:
    - "[only] (keep|retain|leave|filter [(out only|down)]|narrow [(it|them)] [down]|restrict|limit|stick to) <what>"
    - (only|just|of (these|those|them)|among (these|those|them)|from (these|those|them)) [(keep|take|pick|choose|select|consider|show|use|look at|get|find)] <what>
    - (take|pick|choose|select|consider|show|use|get|find) (only|just) <what>
    - <what> only
    - (where|with|whose) <what>
  drop:
    - (drop|remove|exclude|skip|ignore|discard|delete|omit|leave out|filter out|take (out|away)|throw (out|away)|get rid of|rule out|cut out|subtract) <what>
  safe:
    - "[only] keep [only] (those|the ones|what) [(that|which)] [(are|is)] safe [for (them|the guest|their allergies|the guests allergies)]"
    - "[only] keep [only] the safe ones"
  available:
    - "[only] keep [only] (those|the ones|what) [(that|which)] [(are|is)] (available|in stock|not sold out) [(now|today)]"
    - "[only] keep [only] the available ones"
    - (drop|remove|skip|leave out) [(those|the ones|what|anything|the)] [(that|which)] [(are|is)] sold out [ones]
  made_with:
    - "[only] keep [only] (those|the ones) [(that|which) are] made (with|from|of) <foods>"
  made_without:
    - "[only] keep [only] (those|the ones) [(that|which) are] (made without|not made with) <foods>"
  called:
    - "[only] keep [only] (those|the ones) (with|that have) <words> in (the|their) name"
    - "[only] keep [only] (those|the ones) [(that|which) are] (called|named) <words>"
  position:
    - "[(take|pick|choose|select|get)] [the] (number|item|element|entry|position|no) [number] <number>"
  any_one:
    - (take|pick|choose|select|get|suggest|recommend) (one|any|any one|a random one|one at random) [of (them|these|those)]
  sort:
    - (sort|order|rank|arrange|organise|organize|reorder|line up) <how>
    - put <how> order
    - put [(them|it|these|those|the list)] in <how>
    - put <how>
  reverse:
    - (reverse|flip|invert) [(it|them|the (order|list))]
    - "[(no|sort them)] the other way [(round|around)]"
  count:
    - (count|tally) [(up|how many)] [<what>]
    - "[(find|get|see|check|work out|calculate|find out|tell me)] how many [<what>]"
    - "[(find|get|take|work out|calculate|compute)] the (number|count|amount) [of <what>]"
  sum:
    - (add up|sum up|total up|sum|total|add together) [(all|of)] <tag> [(of|for) <what>]
    - (add|sum) <tag> (up|together)
    - "[(find|get|take|work out|calculate|compute|what is)] (the|their) (sum|total) [[of] <tag> [(of|for) <what>]]"
  average:
    - "[(find|get|take|work out|calculate|compute|what is)] [(the|their)] (average|mean) [[of] <tag> [(of|for) <what>]]"
  value:
    - (get|read|take|fetch|find|extract|retrieve|grab|look (at|up)|check|note|see|use|go to|follow|move to|find out|pick|select) [the value of] <tag>
    - (get|read|take|fetch|find|extract|retrieve|grab|look (at|up)|check|note|see|use|go to|follow|find out) <tag> (of|for|from) <what>
    - (what|which) (is|are) (its|their|the) <tag>
    - "[(see|check|find out)] (how many|what|which) <tag> (does it have|do they have|it has|they have|has it got|is it|are in it)"
  measure:
    - (get|find|see|check|find out|look up) <how> (it|they) (is|are|costs|cost)
    - <how> (is it|are they|does it cost|do they cost)
  its:
    - (its|their|value)
  clock_time:
    - (look at|check|get|read|find|see) (the [current] time [(now|of day)]|the clock|what time it is)
  clock_hour:
    - (look at|check|get|read|find|see) (the [current] hour|(what|which) hour it is)
  clock_weekday:
    - (look at|check|get|read|find|see|find out) (the [current] (day|weekday) [of the week]|(what|which) (day|weekday) [of the week] it is [today])
  clock_date:
    - (look at|check|get|read|find|see) (the [current] date|todays date|(what|which) date it is)
  of_the_clock:
    - (current|now|clock|todays|today|week|it is)
  remember:
    - (remember|save|store|note|keep) [(this|that|it|them|these|those|the (result|list|value|answer)|this (list|value|one))] (as|under) [the] <name>
    - (call|name|label) (this (list|value|one)|this|that|it|them|these|those|the (result|list|value)) [the] <name>
  recall:
    - (go back to|back to|return to|recall|switch to) <name>
  union:
    - (add [in]|also (take|add|include|consider)|include|(combine|merge|join|unite) [(it|them|these|those|this)] with|plus|together with|[take the] union with) <what> [(too|as well)]
  intersection:
    - keep [only] (those|the ones|what) [(that|which)] [(are|is)] [also] (in|among|on) <what> [(too|as well)]
    - (intersect [(it|them|these|those)]|[take the] intersection) with <what>
  difference:
    - (take away|subtract|minus|remove|drop|exclude|leave out|[take the] difference with) <what>
  check:
    - (check|see|test|find out|ask|determine) (if|whether|that) <what>
    - compare [(it|that|this|them|the (value|result|count|number))] (with|to|against) <what>
    - is (it|that|this|the (value|result|count|number)) <what>

  if:
    - (if|when|in case)
  some:
    - (there (are|is) [(any|some|one|something|at least one|anything)] [(left|found|of them|results|matches|items)]|any|some|anything)
    - "[(you|we)] (find|found|have|get) (any|some|one|something|anything)"
    - (any|some|something|anything) [(is|are|was|were)] (found|left|exist|exists|remain|remains|match|matches)
    - (the list|it|the result) is not empty
  none:
    - (there (are|is) (none|nothing|not any|no (results|matches|items)|not) [(left|found|of them)]|none|nothing|empty)
    - "[(you|we)] ((find|found|have|get) (none|nothing)|(do|did|can) not (find|have|get) (any|anything|one))"
    - (none|nothing) [(is|are|was|were)] (found|left|exist|exists|remain|remains|match|matches)
    - (the list|it|the result) is empty
  none_of:
    - (there (are|is)|we have|you find) (no|not any) <what>
    - none [of them] (is|are) <what>
  so:
    - (so|yes|true|it is|they are|it does|that is (so|true|the case)|it is (so|true))
  not_so:
    - (not|no|false|it is not|they are not|it does not|not so)
  about_how_many:
    - (there|count|number|many)
  otherwise:
    - (otherwise|or else|else|if not|in any other case|failing that)
  otherwise_word:
    - "[(and|but|or)] otherwise"
    - (and|but) if (not|there (are|is) (none|not|no))
  other_way:
    - "[(and|but|or)] (otherwise|else|if (not|so|none|nothing|there (are|is)|it is|the (list|count|number|result)))"
  say:
    - (say|answer [with]|reply [with]|respond [with]|tell (them|the (guest|user|customer))|output|write|(present|word|phrase) (it|that|this|the (answer|result)) (as|like [this]|by saying)|present|the answer (is|should be))
  present:
    - (present|show|give|say|tell|return|output|display|report|print|list|send|answer [with]|reply [with]|respond with) [(me|them|the (guest|user|customer))] (it|that|this|them|these|those|(the|that|this) (value|values|result|results|answer|list|number|count|total|item|items|outcome)|what [you] (found|find|have|got|get)) [[(that|which)] [you] [have] (found|got|get)] [(to (them|the (guest|user|customer))|as the answer)]
    - "[and] (that is (it|all|the answer|your answer)|done|finished|finish|i am done|we are done|the end|end|present|answer|this is the answer)"
  then_the_result:
    - "[(and [then]|then|plus|followed by|with)] [(give|show|list|say)] (them|it|(the|their|its) (list|result|results|value|number|name|names|answer|total))"
  a_description:
    - (the|all|how many) <rest>
  present_value:
    - (present|show|give|say|tell|return|output|display|report|list|name|answer with|reply with|the answer is) [(me|them|the (guest|user|customer))] <what>

data:
  # Spelling mistakes are mended towards these, besides the data's own names.
  key_words: [consider, sort, order, take, first, last, second, count, keep, remove, present, found,
              value, result, average, select, filter, remember, check, otherwise, name, then]
  list_names: [list one, list two, list three]
  days:
    weekend: [Saturday, Sunday]
