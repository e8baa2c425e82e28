say:
  yes_label: "Yes"
  no_label: "No"
  unknown_label: I don't know

hear:
  says_yes:
    - (yes|yeah|yeh|yep|yup|yea|ya|yah|yas|yess|yse|yees|ye|y|aye|si|sure|ok|okay|okey|k|kk|correct|right|exactly|absolutely|definitely|certainly|indeed|of course|affirmative|true|totally|uh huh|mhm|agreed) [(it is|i do|i am|i have|i did|that is right|that is it|that one|do it|go ahead|thing|indeed|sure|of course)]
    - (i|we) [(sure|certainly|definitely)] (do|am|are|have|did|would|will|can|agree|confirm)
    - (i (have|suffer from|have got|have had) (it|that)|i have had one)
    - (it is|it does|that is (right|correct|it|true|me)|go ahead|go on|go for it|do it|please do|let us do (it|that)|all right|alright|all good|all correct|confirm|confirmed|for sure|you bet|by all means|why not|spot on|still (right|true|correct))
    - "[(that is|it is|that would be|[that] sounds|[that] looks)] (good|great|fine|perfect|lovely|right)"
    - (that works|works for me|that will do|[i am] afraid so|i would (love|like) (to|that))
  says_no:
    - (no|nope|nah|naw|nay|noo|n|negative|never|none|neither|false|wrong|incorrect|not at all|no way|definitely not|absolutely not|of course not|certainly not|nuh uh) [(i do not|i am not|i have not|i did not|it is not|not that|never|none|not at all|ever)]
    - (i|we) (do|am|are|have|did|would|will) not
    - "[(i|we)] [have] never (have|had|did|happened) [(it|one|that|any|them)]"
    - "[(i|we)] (do not have|have not (had|got)) (it|one|that|any|them)"
    - (it is not|not that|not me|that is (wrong|incorrect)|that is not (right|correct|true)|do not|[i am] afraid not|[i would] rather not|nothing like that|none (at all|whatsoever)|not (once|ever))
  leans_yes:
    - "[i] (think|guess|believe|suppose|reckon|expect) (so|yes|i do|i have|i am|i did) [yes]"
    - (i guess|i suppose|i think|probably|most likely|likely|kind of|kinda|sort of|a bit|a little|sometimes|occasionally|mildly|slightly|apparently|more or less|[i am] pretty sure [i (do|have|am)]) [yes]
  leans_no:
    - "[i] do not (think|believe|suppose|reckon) (so|i do|i have|i am) [no]"
    - (probably|i guess|i think|i believe|i suppose|hopefully|i hope|apparently|maybe) (not|no)
    - (not really|not exactly|[i] doubt it|unlikely|hardly|not yet|not any more|not anymore|no longer)
    - (not|none|never) (that i (know|am aware|recall|remember|can remember|can recall|can think) [of]|as far as i (know|am aware|can tell)|to my knowledge)
    - (as far as i know|afaik) [(no|not)]
  says_unknown:
    - "[i] [(really|just)] (do not [really] know|dont no|dunno|have no (idea|clue)|am not [(really|too|quite|entirely)] (sure|certain)|am unsure|(can|do) not (remember|recall)|(can|could) not (say|tell [you])|forget|forgot|have forgotten|would not know)"
    - (no idea|not [(really|too|quite)] (sure|certain)|unsure|uncertain|unknown|idk|dk|maybe|perhaps|possibly|no clue|who knows|hard to say|could be|i might|i may|[it] depends|yes and no|maybe maybe not|skip|pass)
    - "[i] [would] (rather|prefer) not [to] (say|answer)"
    - "[i] [have] (never|not) been (tested|checked)"
  # These agree to a proposal, but do not state a fact about oneself.
  only_agrees:
    - "[(i am|we are|that is|it is|all)] (ok|okay|okey|k|kk|right|alright|fine|good|great|perfect|lovely|go ahead|go on|why not|exactly)"
  asks_for_a_fact:
    - (do you (have|suffer|take|get|use|need)|have you|are you|were you|did you)
  # How a longer answer can begin.
  opens_yes:
    - (yes|yeah|yep|yup|yea|aye|correct|of course)
  opens_no:
    - (no|nope|nah|never|not at all)
  # After a yes about oneself, these take none of it back.
  adds_detail:
    - "[i have [had it]] (since <time>|for [<number>] years|all my life)"
    - "[i (have|did|had one|had it)] (once|twice|a few times|several times) *"
    - "[but] [(it is|i have it)] [(only|just|very|quite|pretty|really)] (mild|mildly|bad|badly|severe|severely|well controlled|under control)"
  # After a yes or a no, these take part of it back.
  proviso:
    - (but|if|except|unless|when|was|were|had|he|she|they|my|you|can|could|what|how|which|or)
  unsure:
    - (not [(really|too|quite)] (sure|certain)|(do|would) not [really] know|no (idea|clue)|(can|do) not (remember|recall)|dunno|idk|unsure|not decided|undecided|have to (check|ask)|need to (check|ask))
    - (never|not) [been] (tested|checked)
  suggests_yes:
    - (i|we) [(would|really|do|just|absolutely)] (love|like|enjoy|adore) (it|that|them|to|one)
    - (sounds|would be|that is|it is) [(really|very|so|a)] (good|great|nice|fun|lovely|wonderful|perfect|amazing|awesome|fine|ideal|plan)
    - (all the time|every day|always|my favourite|my favorite|count me in|i am in|let us|looking forward|since (birth|childhood|i was)|all my life|for years|once|twice)
    - (i|we) (have|had|have had|have got) (it|one|that)
  suggests_yes_despite_negation:
    - (can not wait|(do|would) not mind|no problem|not a problem|why not|no doubt|not bad)
  suggests_no:
    - (i|we) [(would|really)] (hate|dislike|prefer|rather)
    - (another time|some other time|too (expensive|late|early|far|much|busy|tired)|other plans|used to|grew out|all clear)
  a_request:
    - (what|which|who|when|where|why|how|is|are|do you|does|can|could|will|have you|tell|show|give|book|recommend) <rest>
  position:
    - "[(i mean|i meant|i will take|i want)] [the] [(number|option)] <position> [(one|option)]"

data:
  choosing_words: [mean, meant, take, choose, pick, prefer, option, go, let]
  signs:
    {"👍": "yes", "👌": "yes", "✅": "yes", "✔": "yes", "👎": "no", "❌": "no", "🤷": not sure}
  # Words that change nothing about a yes or a no.
  fillers:
    [oh, ah, um, umm, uh, er, erm, hm, hmm, well, actually, honestly, unfortunately, sadly,
     thankfully, luckily, fortunately, please, thanks, sorry, lol, haha, mate, sir, tbh, then]
  empty_words: [not, "no", never, none, "yes", ever, all, either, thing, such]
  # A "no" before any other word belongs to that word, as in "no onions".
  after_an_answer: [i, we, but, and, it, that, not, never, "no", my, just, only, though, although]
