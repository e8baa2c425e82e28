"""The engine for stated facts: it shows what would change, and publishes it after a yes."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from dialogue.definitions import Change, Item, Json
from dialogue.effects import Publish
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Event, Offer, Outcome, Role
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.snapshot import effective
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened
from teaching.desk import PHRASE_SCORE, TEAM, Action, DeskEngine
from teaching.updates.reading import read_updates
from teaching.updates.revising import revisions
from teaching.updates.stale import Stale, mending_offers, stale_answers, stale_text
from teaching.updates.statement import ALL_OF_THEM, TOPIC, Ambiguous, Incomplete, Unclear, Update
from teaching.updates.stock import AVAILABILITY, list_sold_out

MOST_LINES = 15
MOST_CHOICES = 8
MOST_NOTES = 5
FACT_SCORE = 0.995
"""Every word of a fact is accounted for, so "Sun 12-8" is hours rather than a booking."""
_WELL_READ = 0.7
_KINDS = ("price", AVAILABILITY, "item", "value", "setting", "unclear")


def _changes(turn: Turn, updates: Sequence[Update]) -> tuple[Change, ...]:
    return tuple(effective(turn.snapshot, (c for update in updates for c in update.changes)))


def _lines(turn: Turn, updates: Sequence[Update]) -> str:
    """Of two statements about the week's hours, the later shows both."""
    weeks = [update for update in updates if [c.key for c in update.changes] == ["hours"]]
    lines = [line for update in updates if update not in weeks[:-1] for line in update.lines]
    more = [turn.say("manager.more_left", count=len(lines) - MOST_LINES)]
    return "\n".join(lines if len(lines) <= MOST_LINES else lines[:MOST_LINES] + more)


def _ask_which(turn: Turn, data: Json, doubt: Ambiguous) -> Step:
    items = [turn.snapshot.items[key] for key in doubt.keys[:MOST_CHOICES]]
    is_twin = len({item.name for item in items}) < len(items)
    choices = [
        Choice(i.key, f"{i.name} ({', '.join(i.categories) or i.key})" if is_twin else i.name)
        for i in items
    ]
    choices.append(replace(TOPIC.choice(turn, "all"), value=ALL_OF_THEM))
    text, reason = TOPIC.say(turn, "which", words=doubt.words), TOPIC.say(turn, "which_reason")
    question = Question("which", text, choices=tuple(choices), reason=Reason(reason), fleeting=True)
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
    except Incomplete as doubt:
        reason = Reason(TOPIC.say(turn, "rest_reason"))
        question = Question("rest", doubt.question, QuestionKind.OWN, reason=reason, fleeting=True)
        return Step(question=question, frame=request | {"start": doubt.start})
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
    if dropped := _dropped(turn, data, changes):
        notes[TOPIC.say(turn, "not_saved_before", lines=shortened(dropped, 200))] = None
    text = paragraphs(opening, lines, *list(notes)[:MOST_NOTES], stale_text(turn, stale))
    question = TOPIC.confirm(turn, "save_it", paragraphs(text, TOPIC.say(turn, "save_it")))
    shown = {"shown": lines, "keys": [change.key for change in changes]}
    offers = updates[0].offers if len(updates) == 1 else ()
    return Step(question=question, frame=request | shown, offers=offers)


def _dropped(turn: Turn, data: Json, changes: Sequence[Change]) -> str:
    """The preview of something else that this one replaces, which the owner may think saved."""
    frame = turn.state.frame_of(TOPIC.name)
    if frame is None or "shown" not in frame.data or data.get("revises") or "confirmed" in data:
        return ""
    is_the_same = {change.key for change in changes} >= set(frame.data["keys"])
    return "" if is_the_same else frame.data["shown"]


def _save(turn: Turn, lines: str, changes: tuple[Change, ...], stale: Sequence[Stale]) -> Step:
    if len(turn.refusals) > 1:
        return Step(turn.say("desk.not_saved", cause=turn.refusals[-1].cause))
    summary, offers = shortened(lines.replace("\n", "; "), 200), mending_offers(turn, stale)
    if turn.speaker.role is Role.OWNER:
        offers.append(Offer(TOPIC.say(turn, "undo_label"), says="/undo"))
    return Step(
        paragraphs(TOPIC.say(turn, "saved", lines=lines), stale_text(turn, stale)),
        "saved",
        offers=tuple(offers),
        items=tuple(change.key for change in changes if change.kind == Item.kind),
        effects=(Publish(changes, turn.snapshot.version, summary),),
    )


def save_if_confirmed(turn: Turn, data: Json) -> Step:
    if not data["value"]:
        return Step(turn.say("desk.unchanged"))
    return propose(turn, data | {"confirmed": data["shown"]})


def pick(turn: Turn, data: Json) -> Step:
    return propose(turn, data | {"picks": data["picks"] | {data["ambiguous"]: data["value"]}})


def _kind_of(turn: Turn, words: str, picks: Json) -> str:
    try:
        updates = read_updates(turn, words, picks)
    except (Ambiguous, Unclear, Incomplete):
        return "unclear"
    return updates[0].kind if updates else ""


def _kind(turn: Turn) -> str:
    return _kind_of(turn, turn.message.text, {})


def _is_no_answer(turn: Turn) -> bool:
    phrases = ("answers.says_no", "answers.says_yes", "updates.not_a_statement", "updates.aside")
    return "?" in turn.text.raw or any(map(turn.hears, phrases))


def _continuations(turn: Turn, frame: Json) -> Iterator[str]:
    """The open statement, as the message may complete or change it."""
    if "shown" in frame:
        with suppress(Unclear):
            yield from revisions(turn, frame["text"])
    elif "start" in frame and not _is_no_answer(turn):
        words = f"{frame['start']} {turn.message.text}"
        if turn.once(_kind) in ("", "unclear", _kind_of(turn, words, frame["picks"])):
            yield words


def stated_fact(turn: Turn, words: str) -> Event | None:
    """The event that previews these words, if they are a statement of fact."""
    kind = _kind_of(turn, words, {})
    return TOPIC.event(kind, text=words) if kind not in ("", "unclear") else None


class UpdatesEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        **dict.fromkeys(_KINDS, Action(propose, TEAM)),
        "save_it": Action(save_if_confirmed, TEAM),
        "which": Action(pick, TEAM),
        "sold_out": Action(list_sold_out, TEAM, ("soldout",), heard=True),
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        yield from super().bid(turn, frame)
        if not frame or not turn.is_asking(self.name) or turn.slash[0] or turn.command:
            return
        for words in _continuations(turn, frame):
            if kind := _kind_of(turn, words, frame["picks"]):
                data = {"text": words, "picks": frame["picks"], "revises": True}
                yield Bid(Tier.ANSWER, kind, data=data)
                return

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        if turn.speaker.role is Role.GUEST or turn.slash[0] or turn.message.attachment:
            return
        kind = turn.once(_kind)
        # "Smith is now 6" names no item, but it may name a booking.
        is_a_task = any(
            b.engine == "planner" and b.tier is Tier.REQUEST and b.score >= _WELL_READ
            for b in rivals
        )
        score = PHRASE_SCORE if kind == "unclear" else FACT_SCORE
        if kind and not (kind == "unclear" and is_a_task):
            yield Bid(Tier.REQUEST, kind, score, data={"text": turn.message.text})
