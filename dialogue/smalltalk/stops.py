"""Judges whether a message is abuse, a complaint or a sensitive topic."""

from collections.abc import Sequence
from typing import get_args

from dialogue.engine import Bid
from dialogue.messages import Role
from dialogue.names import item_names
from dialogue.smalltalk.annotations import annotations_of
from dialogue.smalltalk.definitions import FalseAlarm, SensitiveTopic, SmallTalkSettings
from dialogue.smalltalk.rivals import is_claimed, resembles_a_lesson, taught_nearness, was_taught
from dialogue.smalltalk.vectors import guessed_intent, head_vector
from dialogue.snapshot import Snapshot, derived
from dialogue.turn import Turn
from language.abuse import Abuse, abuse_in, coarse_words_in, undisguised, without
from language.encoder import load_encoder, remembered_vector
from language.text import Text, name_key

SENSITIVE_TOPICS: tuple[str, ...] = get_args(SensitiveTopic)
SURENESS = 1.15
WELL_UNDERSTOOD = 0.75
SAME_MESSAGE = 0.9


def _innocent_spans(turn: Turn, text: Text) -> list[tuple[int, int]]:
    """Look-alikes, and the names of the bot's own items."""
    found = [
        *turn.pack.find_all("abuse.look_alikes", text),
        *item_names(turn.snapshot).all_in(text),
    ]
    return [(span.start, span.end) for span in found]  # type: ignore[attr-defined]


def _abuse(turn: Turn) -> Abuse | None:
    text = undisguised(turn.text, turn.pack)
    abuse = abuse_in(text, head_vector(turn), turn.pack) if text.words else None
    if abuse and (spans := _innocent_spans(turn, text)):
        text = without(text, spans)
        abuse = abuse_in(text, load_encoder().encode(text.raw), turn.pack) if text.words else None
    if abuse is None:
        return None
    offending = [abuse.aimed] if abuse.aimed else coarse_words_in(text, turn.pack)
    return None if offending and all(was_taught(turn, words) for words in offending) else abuse


def is_abusive(turn: Turn, rivals: Sequence[Bid]) -> bool:
    """Swearing inside a real request or a complaint is let pass. An insult is not."""
    abuse = turn.once(_abuse)
    if abuse is None:
        return False
    if abuse.aimed:
        coarse = coarse_words_in(Text(abuse.aimed), turn.pack)
        is_taught = bool(coarse) and all(was_taught(turn, word) for word in coarse)
        return not ((is_taught or turn.speaker.role is not Role.GUEST) and is_claimed(rivals))
    if is_claimed(rivals) or turn.once(is_complaint) or resembles_a_lesson(turn, rivals):
        return False
    purpose = annotations_of(turn).purpose
    is_familiar = bool(purpose.intent) and purpose.nearness == 1 and not purpose.thing
    return not is_familiar


def _is_guessed(turn: Turn, intent: str) -> bool:
    guess = turn.once(guessed_intent)
    is_sure = guess.intent == intent and guess.is_sure(SURENESS)
    return is_sure and turn.once(taught_nearness) < guess.nearness


def is_complaint(turn: Turn) -> bool:
    if heard := turn.pack.find("guard.complaint_signs", turn.text):
        before = Text(turn.text.original(0, heard.start))
        return not turn.pack.find("guard.no_complaint", before)
    return _is_guessed(turn, "complaint") and not turn.text.raw.rstrip().endswith("?")


def sensitive_topic(turn: Turn, rivals: Sequence[Bid]) -> str:
    """A bot's own subjects are those in its settings, and those whose words it was taught."""
    own = turn.snapshot.settings_of(SmallTalkSettings).own_subjects
    for topic in SENSITIVE_TOPICS:
        heard = turn.pack.find(f"guard.{topic}_signs", turn.text)
        if topic in own or not (heard or _is_guessed(turn, topic)):
            continue
        if is_claimed(rivals, WELL_UNDERSTOOD) or resembles_a_lesson(turn, rivals):
            return ""
        if heard is None:
            return topic
        spans = _innocent_spans(turn, turn.text)
        is_innocent = any(start < heard.end and heard.start < end for start, end in spans)
        if not is_innocent and not was_taught(turn, turn.text.original(heard.start, heard.end)):
            return topic
    return ""


@derived(FalseAlarm.kind)
def _false_alarms(snapshot: Snapshot) -> dict[str, str]:
    return {name_key(alarm.text): alarm.text for alarm in snapshot.all(FalseAlarm).values()}


def is_false_alarm(turn: Turn) -> bool:
    """The same words, or nearly the same meaning with no coarse word added."""
    alarms = _false_alarms(turn.snapshot)
    if name_key(turn.text.raw) in alarms:
        return True
    coarse = coarse_words_in(turn.text, turn.pack)
    return any(
        remembered_vector(turn.snapshot.encoder, text) @ turn.vector >= SAME_MESSAGE
        and coarse <= coarse_words_in(Text(text), turn.pack)
        for text in alarms.values()
    )
