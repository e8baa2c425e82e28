"""/undo takes back the owner's latest change, whatever made it. /redo takes back the undo."""

from dialogue.definitions import Json
from dialogue.effects import Publish
from dialogue.engine import Step
from dialogue.turn import Turn
from teaching.lessons.lookups import FindReversal
from teaching.lessons.saving import offer


def _reverse(turn: Turn, name: str, opposite: str, data: Json) -> Step:
    reversal = turn.look_up(FindReversal(of_an_undo=name == "redo"))
    if reversal is None:
        return Step(turn.say(f"lessons.nothing_to_{name}"), name)
    # A button under an old message must not take back a newer change.
    if reversal.version > data.get("until", reversal.version):
        return Step(turn.say(f"lessons.stale_{name}"), name, aside=True)
    if turn.refusals:
        cause = turn.refusals[-1].cause
        return Step(turn.say(f"lessons.cannot_{name}", what=reversal.summary, cause=cause), name)
    summary = turn.say("lessons.summary_undo", what=reversal.summary)
    effect = Publish(
        reversal.changes,
        reversal.base_version,
        summary if name == "undo" else reversal.summary,
        undoes=reversal.version if name == "undo" else None,
    )
    return Step(
        turn.say(f"lessons.{name}_done", what=reversal.summary.rstrip(".")),
        name,
        effects=(effect,),
        offers=(offer(turn, opposite, until=turn.snapshot.version + 1),),
    )


def undo(turn: Turn, data: Json) -> Step:
    return _reverse(turn, "undo", "redo", data)


def offer_to_undo(turn: Turn, data: Json) -> Step:
    """ "Oops" may be about anything, so it changes nothing by itself."""
    reversal = turn.look_up(FindReversal(of_an_undo=False))
    if reversal is None:
        return Step(turn.say("lessons.nothing_to_undo"), "undo")
    button = offer(turn, "undo", until=reversal.version)
    return Step(
        turn.say("lessons.can_undo", what=reversal.summary.rstrip(".")), "undo", offers=(button,)
    )


def redo(turn: Turn, data: Json) -> Step:
    return _reverse(turn, "redo", "undo", data)
