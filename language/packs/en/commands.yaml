# The manager's commands. Each counts only as a whole message.
hear:
  why:
    - "[(but|and)] why [(is that|is this|so|that|this|though|exactly|then|that one|this one)]"
    - "[(but|and)] why (do|did|would) you (say|think|answer|reply|tell me) [(that|so|this|it)]"
    - "[(but|and)] why (do you ask|are you asking|did you ask|do you (need|want) to know|do you need) [me] [(that|this|it)]"
    - "[(but|and)] why does (that|it|this) matter"
    - "[(but|and)] how (come|so)"
    - "[(but|and)] how (do|did|would|could|can) you (know|tell|get|decide|find|work out|figure out|arrive at|come up with|come to|reach) [(that|this|it)] [(answer|result|conclusion)]"
    - how did you (work|figure|find) (that|this|it) out
    - "[(can|could|would|will) you] [please] explain [(that|this|it|why|yourself|more|further|your (answer|reasoning|thinking)|how you (know|got|did|found) (that|this|it))] [to me] [in more detail]"
    - "[(can|could) you] (tell|show) me (why|how you know [that]|your (reasoning|steps|work|working)|the steps)"
    - what (makes you (say|think) (that|so)|is your (reasoning|reason)|is that based on|was your reasoning)
    - (based on what|because|says who|are you sure|go deeper|more detail|more details|in more detail|where did you get that [from])
  cancel:
    - "[(no|just)] (cancel|stop|quit|abort|exit|never mind|nevermind|nvm|forget it|forget that|forget about it|leave it|start over|start again) [(that|this|it)]"
    - i (want|would like) to (cancel|stop) [(that|this)]
    - (let us|can (i|we)|could (i|we)) (stop|quit) [(here|there|now|for now|for today)]
    - "[i] [have] changed my mind"
  # These two are commands only while a question is open.
  wait:
    - (hold on|hang on|[no] wait|bear with me|brb|be right back) [(a|one) (sec|second|moment|minute|min|mo)]
    - "[(just|give me|gimme)] (a|one|1|two|2) (sec|secs|second|seconds|moment|minute|min|mo)"
    - (let me|can i|i will|i need to|i have to) [just] (check|ask|think|see|find out|look) [(with|about) *]
  why_needed:
    - "[(but|and)] (why|what) do you (need|want) [to know] (my|our|a) [(phone|mobile|full)] (number|name|phone|age|email|details) [for]"
  back:
    - "[(oops|no|sorry|wrong)] [(can (we|i)|let us|wait)] [go] back [(one|a|one) step]"
    - (previous|previous question|previous step|undo that|one step back|step back)
  repeat:
    - "[(can|could|would) you] [please] (repeat [(that|it|yourself|the question)]|say (that|it) again|say again)"
    - (again|come again|pardon|pardon me|sorry what|what sorry|what did you say|what was that|what was the question|one more time)
  help:
    - "[i need] [some] help [me]"
    - (can|could) you help [me]
    - what (can|do) you (do|know|help with|help me with|answer) [for me]
    - what (can|should) i (ask|say|do) [(you|here)] [about]
    - how (does this work|do i use (this|you)|can you help [me]|do you work)
  more:
    - "[(show|give|tell) [me]] (more|the rest|some more) [(results|options|of them)]"
    - (next|next page|continue|keep going|what else|any more|any others|anything else)
  person:
    - "[(can i|could i|may i|i want to|i would like to|i need to|let me|can we)] [please] (talk|speak|chat) (to|with) [(a|an|the|some|your)] [(real|actual|live)] (person|human|human being|someone|somebody|staff|staff member|member of staff|manager|owner|agent|operator|waiter) [real]"
    - "[(i want|i need|get me|give me|i would like|connect me (to|with)|put me through to|transfer me to)] [(a|an|the)] [(real|actual|live)] (person|human|staff|manager|agent|operator)"
    - is (there|anyone|anybody) [a] [real] (person|human|there) [(there|i can (talk|speak) to)]
  # Words that point a "why" at the open question, not at the last answer.
  about_the_question:
    - (ask|asking|need|want to know|matter)
