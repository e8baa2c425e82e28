"""The questions of an upload: a doubt of the reader's, and whether to save."""

from dialogue.definitions import Json
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.turn import Turn
from dialogue.wording import capitalised

DOUBT, SAVE = "upload_doubt", "upload_save"
_OTHER_WAY = {
    "example": {"replace": "keep", "keep": "replace"},
    "missing": {"remove": "keep", "keep": "remove"},
    "edits": {"replace": "keep", "keep": "replace"},
}


def doubt_question(turn: Turn, doubt: Json) -> Question:
    """Where "yes" is an answer, its choice has the value True."""
    text = turn.say("uploads.doubt", **{key: doubt[key] for key in ("place", "cause", "question")})
    choices = tuple(
        Choice(
            answer == doubt["yes"] or answer,
            label,
            (answer.replace("-", " "),) if len(answer) > 1 else (),
        )
        for answer, label in doubt["choices"]
    )
    kind = QuestionKind.YES_NO if doubt["yes"] else QuestionKind.OWN
    text = capitalised(text) if " " in doubt["place"].partition(",")[0] else text
    return Question(DOUBT, text, kind, choices, Reason(turn.say("uploads.doubt_reason")))


def option_choices(turn: Turn, options: Json) -> tuple[Choice, ...]:
    """For each option that applies, the way that was not taken."""
    others = {name: _OTHER_WAY[name][taken] for name, taken in options.items()}
    return tuple(
        Choice({name: way}, turn.say(f"uploads.{name}_{way}_label")) for name, way in others.items()
    )


def save_question(turn: Turn, options: Json) -> Question:
    is_replacing = options.get("example") == "replace"
    yes = turn.say("uploads.save_replacing_label" if is_replacing else "uploads.save_label")
    aliases = (turn.say("uploads.example_replace_label"),) if is_replacing else ()
    choices = (
        Choice(True, yes, aliases),
        *option_choices(turn, options),
        Choice(False, turn.say("uploads.discard_label")),
    )
    reason = Reason(turn.say("uploads.save_reason"))
    return Question(SAVE, turn.say("uploads.save_question"), QuestionKind.YES_NO, choices, reason)
