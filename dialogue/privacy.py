"""/privacy, /mydata and /forget: what is kept about a person, a copy of it, and its erasure."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from dialogue.definitions import Json
from dialogue.effects import Effect, Lookup, StartJob
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.hours import date_text
from dialogue.messages import Attachment, Event, Offer, Role
from dialogue.questions import Answer, Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs, value_text

REQUESTS = ("privacy", "mydata", "forget")
# Below a taught answer to the same words.
_SPOKEN_SCORE = 0.9


@dataclass(frozen=True)
class Holdings:
    turns: int = 0
    bookings: int = 0
    """Those still to come."""
    retention_days: int | None = None


@dataclass(frozen=True)
class FindHoldings(Lookup[Holdings]):
    def without_outside(self) -> Holdings:
        return Holdings()


@dataclass(frozen=True)
class Forget(Effect):
    """Erases all that is held about the speaker."""


class PrivacyEngine(Engine):
    name = "privacy"
    family = "manager"

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        return (MenuCommand(name, snapshot.pack.say(f"privacy.menu_{name}")) for name in REQUESTS)

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        """The commands and their confirmation work in any state, a hand-over or a mute too."""
        if turn.slash[0] == "forget" and turn.slash[1] and turn.speaker.role is Role.OWNER:
            return  # "/forget parking" is about a skill
        if turn.slash[0] in REQUESTS:
            yield Bid(Tier.EMERGENCY, turn.slash[0])
        elif turn.is_asking(self.name) and _agrees(turn):
            yield Bid(Tier.EMERGENCY, "forgotten")
        else:
            heard = (name for name in REQUESTS if turn.hears(f"privacy.{name}"))
            yield from (Bid(Tier.REQUEST, name, _SPOKEN_SCORE) for name in heard)

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event):
            return _copy(turn, cue.data) if cue.kind == "copied" else _table_freed(turn, cue.data)
        if isinstance(cue, Answer):
            return _forget(turn) if cue.value else Step(turn.say("privacy.kept"), "forget")
        steps = {"privacy": _policy, "mydata": _my_data, "forget": _ask, "forgotten": _forget}
        return steps[cue.source](turn)


def _agrees(turn: Turn) -> bool:
    return turn.message.text == turn.say("privacy.yes_label") or bool(turn.hears("privacy.agrees"))


def _table_freed(turn: Turn, table: Json) -> Step:
    at = datetime.fromisoformat(table["at"]).astimezone(turn.snapshot.zone)
    text = turn.say(
        "privacy.table_freed",
        size=table["party_size"],
        day=date_text(at.date(), turn.pack),
        time=f"{at:%H:%M}",
    )
    return Step(text, "table_freed", aside=True)


def _offer(turn: Turn, name: str) -> Offer:
    return Offer(turn.say(f"privacy.menu_{name}"), says=f"/{name}")


def _policy(turn: Turn) -> Step:
    days = turn.look_up(FindHoldings()).retention_days
    how_long = turn.say("privacy.kept_for", days=days) if days else turn.say("privacy.kept_on")
    text = paragraphs(turn.say("privacy.policy"), how_long, turn.say("privacy.rights"))
    return Step(text, "privacy", offers=(_offer(turn, "mydata"), _offer(turn, "forget")))


def _my_data(turn: Turn) -> Step:
    if not turn.speaker.private:
        return Step(turn.say("privacy.in_private"), "mydata")
    held = turn.look_up(FindHoldings())
    lines = [turn.say("privacy.held_name", name=turn.speaker.name)] if turn.speaker.name else []
    lines.append(turn.say("privacy.held_turns", count=held.turns))
    lines += [turn.say("privacy.held_bookings", count=held.bookings)] if held.bookings else []
    for fact in turn.facts.held:
        name = fact.name.replace("_", " ").replace(".", "'s ")
        lines.append(f"{name}: {value_text(turn.snapshot, fact.value)}")
    return Step(
        turn.say("privacy.held", lines="\n".join(f"• {line}" for line in lines)),
        "mydata",
        offers=(_offer(turn, "forget"),),
        effects=(StartJob("personal_data", Event(PrivacyEngine.name, "copied")),),
        sensitive=any(fact.sensitive for fact in turn.facts.held),
    )


def _copy(turn: Turn, result: Json) -> Step:
    if "error" in result:
        return Step(turn.say("privacy.no_copy"), "mydata", aside=True)
    file = Attachment(**result["file"])
    return Step(turn.say("privacy.copy"), "mydata", attachments=(file,), aside=True)


def _ask(turn: Turn) -> Step:
    has_bookings = turn.look_up(FindHoldings()).bookings
    text = paragraphs(
        turn.say("privacy.bookings_too") if has_bookings else "", turn.say("privacy.sure")
    )
    choices = (
        Choice(True, turn.say("privacy.yes_label")),
        Choice(False, turn.say("privacy.no_label")),
    )
    reason = Reason(turn.say("privacy.sure_reason"))
    return Step(
        question=Question("forget", text, QuestionKind.YES_NO, choices, reason, fleeting=True)
    )


def _forget(turn: Turn) -> Step:
    return Step(turn.say("privacy.forgotten"), "forget", effects=(Forget(),), forgets=True)
