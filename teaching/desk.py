"""The base of the engines with which a team runs its bot: a table of actions, each with rights."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from typing import ClassVar

from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, MenuCommand, Step, Tier
from dialogue.messages import Attachment, Event, Offer, Outcome, Role
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened

OWNERS = (Role.OWNER,)
TEAM = (Role.OWNER, Role.STAFF)
EVERYONE = tuple(Role)
# A question that was taught in exactly these words comes first.
PHRASE_SCORE = 0.99
LISTED_AT_ONCE = 5
_SENDABLE = ("photo", "document", "voice", "location")


@dataclass(frozen=True)
class Action:
    """What a command, a phrase, a button, an event or an answer of this name does."""

    run: Callable[[Turn, Json], Step]
    """Gets the bid's or event's data, or the frame with the answer under `value`."""
    roles: tuple[Role, ...] = OWNERS
    commands: tuple[str, ...] = ()
    """Slash commands. What follows one is passed as `words`."""
    heard: bool = False
    """Whether the engine's pack file has `asks_<name>`."""
    in_menu: bool = False
    """Whether it has `menu_<name>`, to describe the first command in Telegram's menu."""


class DeskEngine(Engine):
    """Rights are checked at every step, so a button outlives nobody's role."""

    family = "teaching"
    actions: ClassVar[Mapping[str, Action]]

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        command, words = turn.slash
        for name, action in self.actions.items():
            if command in action.commands:
                yield Bid(Tier.COMMAND, name, data={"words": words.strip()})
            listens = action.heard and not command and turn.speaker.role in action.roles
            if listens and (heard := turn.hears(f"{self.name}.asks_{name}")):
                yield Bid(Tier.REQUEST, name, PHRASE_SCORE, data={"words": heard["words"]})

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Bid):
            name, data = cue.source, cue.data
        elif isinstance(cue, Event):
            name, data = cue.kind, cue.data
        else:
            name, data = cue.key, (frame or {}) | {"value": cue.value, "chosen": cue.chosen}
        action = self.actions[name]
        if turn.speaker.role not in action.roles:
            return _refuse(turn, name, action)
        step = action.run(turn, data)
        return replace(step, source=step.source or name)

    def menu_commands(self, snapshot: Snapshot) -> Iterator[MenuCommand]:
        for name, action in self.actions.items():
            if action.in_menu:
                description = snapshot.pack.say(f"{self.name}.menu_{name}")
                yield MenuCommand(action.commands[0], description, action.roles)


def _refuse(turn: Turn, name: str, action: Action) -> Step:
    if turn.message.event:
        return Step(aside=True)
    phrase = "desk.for_the_team" if Role.STAFF in action.roles else "desk.for_owners"
    return Step(turn.say(phrase), name, Outcome.DECLINED)


@dataclass(frozen=True)
class Topic:
    """An engine's name, which is also that of its pack file, with shorthands for both."""

    name: str

    def event(self, kind: str, /, **data: object) -> Event:
        return Event(self.name, kind, data)

    def say(self, turn: Turn, phrase: str, /, **values: object) -> str:
        return turn.say(f"{self.name}.{phrase}", **values)

    def offer(self, turn: Turn, kind: str, /, **data: object) -> Offer:
        return Offer(self.say(turn, f"{kind}_label"), event=self.event(kind, **data))

    def choice(self, turn: Turn, value: str) -> Choice:
        """The label's other wordings are what can be typed instead."""
        label, *aliases = turn.pack.texts(f"{self.name}.{value}_label")
        return Choice(value, label, tuple(aliases))

    def confirm(self, turn: Turn, key: str, text: str, *others: Choice) -> Question:
        """Fleeting, so that a later "yes" to something else cannot confirm it."""
        reason = Reason(turn.say("desk.confirm_reason"))
        return Question(key, text, QuestionKind.YES_NO, others, reason, fleeting=True)

    def dictation(self, key: str, text: str, reason: str, *choices: Choice) -> Question:
        """Takes the next message as it is written."""
        return Question(
            key, text, QuestionKind.TEXT, choices, Reason(reason), verbatim=True, fleeting=True
        )


@dataclass(frozen=True)
class Entry:
    title: str
    text: str
    opens: Event


def listing(turn: Turn, heading: str, entries: Sequence[Entry], start: int, again: Event) -> Step:
    """A page of numbered entries with a button each. A lone entry is opened at once."""
    if len(entries) == 1:
        return Step(then=entries[0].opens)
    start = start if start < len(entries) else 0
    end = start + LISTED_AT_ONCE
    shown = list(enumerate(entries[start:end], start=start + 1))
    offers = [Offer(f"{n}. {shortened(entry.title, 30)}", event=entry.opens) for n, entry in shown]
    if end < len(entries):
        more = replace(again, data={"start": end})
        offers.append(Offer(turn.say("manager.more_label"), event=more))
    lines = (f"{n}. {entry.title}\n{entry.text}" for n, entry in shown)
    return Step(paragraphs(heading, *lines), offers=tuple(offers))


def counted(turn: Turn, phrase: str, count: int, **values: object) -> str:
    """Uses `<phrase>_one` for a count of one."""
    return turn.say(f"{phrase}_one" if count == 1 else phrase, count=count, **values)


def ago(turn: Turn, at: datetime) -> str:
    minutes = int((turn.now - at).total_seconds() // 60)
    if minutes < 1:
        return turn.say("desk.just_now")
    if minutes < 60:
        return counted(turn, "desk.minutes_ago", minutes)
    if minutes < 48 * 60:
        return counted(turn, "desk.hours_ago", minutes // 60)
    return turn.say("desk.days_ago", count=minutes // (24 * 60))


def written(turn: Turn) -> Json:
    """The message's words and attachment, to be passed on to someone else."""
    attachment = turn.message.attachment
    if attachment and attachment.kind in _SENDABLE:
        return {"text": turn.message.text.strip(), "attachments": [asdict(attachment)]}
    return {"text": turn.message.text.strip() or turn.say("desk.unreadable"), "attachments": []}


def attachments_in(data: Json) -> tuple[Attachment, ...]:
    return tuple(Attachment(**fields) for fields in data.get("attachments", ()))
