"""The engine for stated facts: it shows what would change, and publishes it after a yes."""

from collections.abc import Iterator, Sequence

from dialogue.definitions import Change, Json
from dialogue.effects import Publish
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Event, Offer, Outcome, Role
from dialogue.questions import Choice, Question
from dialogue.reasons import Reason
from dialogue.snapshot import effective
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened
from teaching.desk import PHRASE_SCORE, TEAM, Action, DeskEngine
from teaching.lessons.events import learn_answer
from teaching.updates.adding import NeedsItem
from teaching.updates.reading import read_updates
from teaching.updates.stale import Stale, stale_answers
from teaching.updates.statement import TOPIC, Ambiguous, Unclear, Update
from teaching.updates.stock import AVAILABILITY

MOST_LINES = 15
MOST_CHOICES = 8
MOST_FLAGGED = 5
_WELL_READ = 0.7
_KINDS = ("price", AVAILABILITY, "item", "value", "setting", "unclear")


def _changes(turn: Turn, updates: Sequence[Update]) -> tuple[Change, ...]:
    return tuple(effective(turn.snapshot, (c for update in updates for c in update.changes)))


def _lines(turn: Turn, updates: Sequence[Update]) -> str:
    lines = [line for update in updates for line in update.lines]
    more = [turn.say("manager.more_left", count=len(lines) - MOST_LINES)]
    return "\n".join(lines if len(lines) <= MOST_LINES else lines[:MOST_LINES] + more)


def _flags(turn: Turn, stale: Sequence[Stale]) -> str:
    lines = [
        TOPIC.say(
            turn, f"stale_{s.cause}", question=s.skill.inputs[0], answer=shortened(s.answer, 200)
        )
        for s in stale[:MOST_FLAGGED]
    ]
    more = len(stale) - MOST_FLAGGED
    return paragraphs(*lines, turn.say("manager.more_left", count=more) if more > 0 else "")


def _ask_which(turn: Turn, data: Json, doubt: Ambiguous) -> Step:
    items = [turn.snapshot.items[key] for key in doubt.keys[:MOST_CHOICES]]
    is_twin = len({item.name for item in items}) < len(items)
    choices = tuple(
        Choice(i.key, f"{i.name} ({', '.join(i.categories) or i.key})" if is_twin else i.name)
        for i in items
    )
    text, reason = TOPIC.say(turn, "which", words=doubt.words), TOPIC.say(turn, "which_reason")
    question = Question("which", text, choices=choices, reason=Reason(reason), fleeting=True)
    return Step(question=question, frame=data | {"ambiguous": doubt.words})


def propose(turn: Turn, data: Json) -> Step:
    """Also what a yes runs: it publishes only if the statement still means what was shown."""
    request = {"text": data["text"], "picks": data.get("picks", {})}
    try:
        updates = read_updates(turn, request["text"], request["picks"])
    except Ambiguous as doubt:
        return _ask_which(turn, request, doubt)
    except Unclear as doubt:
        return Step(doubt.text, offers=doubt.offers)
    except NeedsItem:
        text, reason = TOPIC.say(turn, "what_to_add"), TOPIC.say(turn, "what_to_add_reason")
        return Step(question=TOPIC.dictation("what_to_add", text, reason), frame=request)
    if not updates:
        return Step(TOPIC.say(turn, "no_longer_clear"))
    if turn.speaker.role is Role.STAFF and any(u.kind != AVAILABILITY for u in updates):
        return Step(TOPIC.say(turn, "not_for_staff"), outcome=Outcome.DECLINED)
    changes, lines = _changes(turn, updates), _lines(turn, updates)
    if not changes:
        return Step(paragraphs(TOPIC.say(turn, "already_so"), lines))
    stale = stale_answers(turn.snapshot, changes)
    if data.get("confirmed") == lines:
        return _save(turn, lines, changes, stale)
    notes = dict.fromkeys(note for update in updates for note in update.notes)
    opening = TOPIC.say(turn, "changed_meanwhile") if "confirmed" in data else ""
    text = paragraphs(opening, lines, *list(notes)[:MOST_FLAGGED], _flags(turn, stale))
    question = TOPIC.confirm(turn, "save_it", paragraphs(text, TOPIC.say(turn, "save_it")))
    offers = updates[0].offers if len(updates) == 1 else ()
    return Step(question=question, frame=request | {"shown": lines}, offers=offers)


def _save(turn: Turn, lines: str, changes: tuple[Change, ...], stale: Sequence[Stale]) -> Step:
    if len(turn.refusals) > 1:
        return Step(turn.say("desk.not_saved", cause=turn.refusals[-1].cause))
    offers = [
        Offer(
            TOPIC.say(turn, "mend_label", question=shortened(each.skill.inputs[0], 30)),
            event=learn_answer(each.skill.inputs[:1], each.mended, skill=each.skill.key),
        )
        for each in stale[:MOST_FLAGGED]
    ]
    if turn.speaker.role is Role.OWNER:
        offers.append(Offer(TOPIC.say(turn, "undo_label"), says="/undo"))
    return Step(
        paragraphs(TOPIC.say(turn, "saved", lines=lines), _flags(turn, stale)),
        "saved",
        offers=tuple(offers),
        effects=(Publish(changes, turn.snapshot.version, shortened(lines, 200)),),
    )


def save_if_confirmed(turn: Turn, data: Json) -> Step:
    if not data["value"]:
        return Step(turn.say("desk.unchanged"))
    return propose(turn, data | {"confirmed": data["shown"]})


def pick(turn: Turn, data: Json) -> Step:
    return propose(turn, data | {"picks": data["picks"] | {data["ambiguous"]: data["value"]}})


def name_the_item(turn: Turn, data: Json) -> Step:
    return propose(turn, {"text": f"{data['text'].rstrip('.?! ')}: {data['value']}"})


def _kind(turn: Turn) -> str:
    try:
        updates = read_updates(turn, turn.message.text, {})
    except (Ambiguous, Unclear, NeedsItem):
        return "unclear"
    return updates[0].kind if updates else ""


def stated_fact(turn: Turn) -> Event | None:
    """The event that previews the message, if it is a statement of fact."""
    kind = turn.once(_kind)
    return TOPIC.event(kind, text=turn.message.text) if kind not in ("", "unclear") else None


class UpdatesEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        **dict.fromkeys(_KINDS, Action(propose, TEAM)),
        "save_it": Action(save_if_confirmed, TEAM),
        "which": Action(pick, TEAM),
        "what_to_add": Action(name_the_item, TEAM),
    }

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        if turn.speaker.role is Role.GUEST or turn.slash[0] or turn.message.attachment:
            return
        kind = turn.once(_kind)
        # "Smith is now 6" names no item, but it may name a booking.
        is_a_task = any(
            b.engine == "planner" and b.tier is Tier.REQUEST and b.score >= _WELL_READ
            for b in rivals
        )
        if kind and not (kind == "unclear" and is_a_task):
            yield Bid(Tier.REQUEST, kind, PHRASE_SCORE, data={"text": turn.message.text})
