say:
  heard: 🎤 “{text}”
  type_it: I can't listen to voice notes. Could you type it instead?
  empty:
    - I couldn't hear any words in that. Could you say it again, or type it?
    - That note seems to be silent. Please try again, or type it.
  doubtful:
    - Sorry, I couldn't make that out. Could you say it again, or type it?
    - I'm not sure that I heard you right. Please say it again, or type it.
  failed: "I couldn't listen to that: {cause}. Could you try again, or type it?"
