say:
  yes_label: "Yes"
  no_label: "No"
  unknown_label: I don't know

hear:
  says_yes:
    - (yes|yeah|yep|yup|yea|ya|y|aye|sure|ok|okay|correct|right|exactly|absolutely|definitely|certainly|indeed|of course|affirmative|true) [(it is|i do|i am|i have|i did|that is right|that is it|that one|do it|go ahead|thing|indeed|sure|of course)]
    - (i do|i am|i have|i did|it is|that is right|that is correct|that is it|go ahead|go on|do it|please do|sounds good|looks good|all right|alright|fine|perfect|confirm|confirmed)
  says_no:
    - (no|nope|nah|n|negative|never|false|wrong|not at all|no way|definitely not|absolutely not|of course not|certainly not) [(i do not|i am not|i have not|i did not|it is not|not that|never|none|not at all)]
    - (i do not|i am not|i have not|i did not|it is not|not that|that is wrong|that is not right|do not)
  leans_yes:
    - (i think so|i guess so|i guess|i believe so|i suppose so|probably|most likely|kind of|sort of|a bit|a little|sometimes)
  leans_no:
    - (i do not think so|do not think so|probably not|i guess not|not really|i doubt it|not that i know of|not as far as i know)
  says_unknown:
    - "[i] (do not know|dunno|have no idea|am not sure|can not remember|do not remember|can not say)"
    - (no idea|not sure|unsure|idk|maybe|perhaps|possibly|no clue)
  position:
    - "[(i mean|i meant|i will take|i want)] [the] [(number|option)] <position> [(one|option)]"

data:
  choosing_words: [mean, meant, take, choose, pick, prefer, option, go, let]
