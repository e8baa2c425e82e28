"""A conversation with a snapshot that stores nothing: for previews, `verify` and benchmarks."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any

from dialogue.definitions import ExpectedTurn, SavedConversation
from dialogue.effects import FindTurn, LookUp, Lookup, PastTurn
from dialogue.engine import Engine
from dialogue.faults import Fault
from dialogue.manager import decide
from dialogue.messages import Message, Reply, Speaker
from dialogue.settle import Decision
from dialogue.snapshot import Snapshot
from dialogue.state import State
from dialogue.turn import Turn


class DryRun:
    def __init__(
        self,
        snapshot: Snapshot,
        engines: Sequence[Engine],
        now: datetime,
        speaker: Speaker | None = None,
        outside: LookUp | None = None,
    ) -> None:
        self.snapshot = snapshot
        self.engines = engines
        self.now = now
        self.speaker = speaker or Speaker()
        self.state = State()
        self._outside = outside
        self._past: dict[int, PastTurn] = {}

    def look_up(self, lookup: Lookup[Any], /) -> Any:
        if isinstance(lookup, FindTurn):
            return self._past.get(lookup.number)
        return self._outside(lookup) if self._outside else lookup.without_outside()

    def send(self, message: Message) -> Decision:
        """The decision's effects are never applied."""
        turn = Turn(
            self.snapshot, self.engines, self.state, self.speaker, message, self.now, self.look_up
        )
        decision = decide(turn)
        self.state = decision.state
        self._past[turn.number] = PastTurn(
            message.text, decision.reply, decision.reason, decision.sensitive
        )
        return decision

    def say(self, text: str) -> Reply:
        return self.send(Message(text=text)).reply

    def tap(self, label: str) -> Reply | None:
        """None if the last reply has no such button."""
        past = self._past.get(self.state.turns)
        for button in past.reply.buttons if past else ():
            if button.label == label:
                return self.send(Message(button=button.id)).reply
        return None


def _differences(expected: ExpectedTurn, reply: Reply | None) -> Iterator[str]:
    if reply is None:
        yield "there is no such button"
        return
    if expected.outcome and expected.outcome != reply.outcome:
        yield f"the outcome is {reply.outcome}, not {expected.outcome}"
    if expected.source and expected.source != reply.source:
        yield f"the source is {reply.source!r}, not {expected.source!r}"
    for part in expected.contains:
        if part.casefold() not in reply.text.casefold():
            yield f"the reply {reply.text!r} lacks {part!r}"


def replay(saved: SavedConversation, run: DryRun) -> Fault | None:
    """The first way in which the bot no longer holds this conversation."""
    if saved.at:
        at = saved.at
        run.now = at if at.tzinfo else at.replace(tzinfo=run.snapshot.zone)
    for expected in saved.turns:
        reply = run.tap(expected.tap) if expected.tap else run.say(expected.say)
        for difference in _differences(expected, reply):
            return Fault(
                saved.kind, saved.key, f"at {expected.tap or expected.say!r}, {difference}"
            )
    return None
