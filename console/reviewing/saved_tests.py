"""Turns a real conversation into one that `verify` replays."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import takewhile

from bots.dry_runs import dry_run
from bots.masking import MASK, masked
from bots.models import Turn
from dialogue.definitions import ExpectedTurn
from dialogue.messages import Message, Outcome
from dialogue.settle import Decision
from dialogue.snapshot import Snapshot
from dialogue.state import VISIT_GAP

MOST_TURNS = 20


def savable_turns(last: Turn) -> list[Turn]:
    """The visit up to that turn. It ends before health comes up or a person takes over."""
    earlier = last.conversation.turns.filter(number__lte=last.number, from_guest=True)
    visit: list[Turn] = []
    for turn in earlier.exclude(text="").order_by("-number")[:MOST_TURNS]:
        if visit and visit[0].at - turn.at > VISIT_GAP:
            break
        visit.insert(0, turn)
    harmless = takewhile(lambda t: not t.sensitive and t.outcome != Outcome.HANDED_OVER, visit)
    return [turn for turn in harmless if MASK not in masked(turn.text)]


def rehearse(
    snapshot: Snapshot, at: datetime, lines: Sequence[tuple[str, bool]]
) -> Iterator[tuple[ExpectedTurn, Decision]]:
    """Says each line, or taps it if it was a button, and expects what the bot does today."""
    run = dry_run(snapshot)
    run.now = at
    buttons: dict[str, str] = {}
    for text, was_tapped in lines:
        taps = was_tapped and text in buttons
        decision = run.send(Message(button=buttons[text]) if taps else Message(text))
        reply = decision.reply
        buttons = {button.label: button.id for button in reversed(reply.buttons)}
        said = {"tap" if taps else "say": text}
        checks = {"outcome": reply.outcome.value, "source": reply.source}
        yield ExpectedTurn.model_validate(said | checks), decision
