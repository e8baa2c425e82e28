say:
  asked_to: I ask in order to {purpose}.
  said_to: I said that in order to {purpose}.
  part_of: That helps me to {purpose}.
  failed: Sorry, I got stuck and had to stop. Please try again, or ask for a person.
  failed_reason: The steps that I was given for this have a fault, so I stopped rather than guess.

hear:
  # Words that make a clause a question or a request of its own, and so not an answer.
  question:
    - "[(and|also|but|so|btw|by the way|wait|first)] (what|which|who|when|where|why|how|is|are|do (you|i|we|they)|does|did|can|could|will (you|there|it|we)|would (you|it)|have you|any chance|tell me|show me|recommend|suggest|explain|define) <rest>"
  clause_start:
    - (but|because|since|as (my|our|we|i|it|the|one)|though|also|btw|by the way)
    - so (what|which|can|is|are|do you)
    - and (is|are|do|does|can|could|what|which|when|where|how|i|we|one of|my)
  # These lead from an answer to a side question.
  aside:
    - (and also|and|also|but|so|btw|by the way)
  # Before a question, these are no answer to anything.
  lead_in:
    - "[(a|one|just a|another)] [(quick|more|other)] (question|thing|sec|second|moment)"
    - (anyway|first|firstly|listen|hang on|hold on|excuse me|before that|out of interest)
  correction:
    - (instead|make (it|that)|change (it|that|the)|(i|we) meant|rather)
  padding:
    - (what|how) about
    - (is|would|will) (that|this|it) [be] (doable|feasible|alright|all right|a problem|manageable)
    - (thank you|as well|of course|by the way|on second thoughts?|any chance [of]|would not mind|no wait|hang on|hold on|one sec)
  # After a pair, these give its value to the subjects that follow: "so does B", "B too".
  likewise:
    - (so (does|do|will|is)|as (does|do|will|is)|too|as well|likewise|ditto|also)
  # What stands right before a word that is denied.
  denied:
    - "* (not|never) [(the|a|an|be|go|going to|really|by|by the)]"

data:
  question_words: [what, which, who, how, when, where, why]
  also_punctuation: ["-", "=", "+"]
  padding:
    ["no", nope, nah, "yes", yeah, yep, ok, okay, sure, oh, ah, oops, um, erm, hmm, well, sorry, actually, wait,
     hi, hello, hey, thanks, pls, plz, cheers, maybe, perhaps, probably, think, guess, believe,
     mean, meant, say, said, let, make, instead, rather, then, now, great, good, fine, lovely,
     perfect, best, better, works, work, suits, suit, go, goes, going, take, prefer, need, not,
     obviously, definitely, clearly, certainly, surely, reckon, slightly, bit, honestly,
     possible, possibly, ideally, really, all, both, right, too, only, than, change, must]
