"""Points to emergency help, ahead of everything else. No bot can switch this off."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from dialogue.definitions import Json
from dialogue.effects import TellStaff
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Event, Outcome, Role
from dialogue.moves import MANAGER
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.definitions import SmallTalkSettings
from dialogue.smalltalk.vectors import guessed_alarm
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.pack import Pack
from language.patterns import Heard
from language.text import Text
from language.word_counts import is_common

KINDS = ("self_harm", "medical", "danger")
WORRYING, LIKELY, BEYOND_DOUBT = 0.25, 0.8, 0.95
"""Chances that the alarm head gives."""
EXPLAINED = 0.9
LEAST_RESPELT = 5
ALERT_GAP = timedelta(minutes=10)
MOST_QUOTED = 300
_CLAUSE_END = re.compile(r"[.!?;\n]+|\b(?:but|and now)\b", re.IGNORECASE)
_YEAR = re.compile(r"\b(?:in|since) (?:19|20)\d\d\b", re.IGNORECASE)


@cache
def _built_in(language: str) -> Pack:
    return Pack(language)


def _signs(turn: Turn, text: Text) -> Iterator[tuple[str, Heard]]:
    """A bot's own wording adds signs. It cannot take the built-in ones away."""
    built_in = _built_in(turn.pack.language)
    for kind in KINDS:
        key = f"emergency.{kind}_signs"
        yield from ((kind, heard) for heard in built_in.find_all(key, text))
        if turn.pack.texts(key) != built_in.texts(key):
            yield from ((kind, heard) for heard in turn.pack.find_all(key, text))


def _is_present(pack: Pack, clause: Text, span: tuple[int, int], kind: str) -> bool:
    """Not history, a supposition, a denial or a figure of speech. `span` is the sign's."""
    start, end = span
    is_denied = any(heard.end == start for heard in pack.find_all("emergency.denied", clause))
    if is_denied or pack.find("emergency.figures_of_speech", clause):
        return False
    if pack.find("emergency.now", clause):
        return True
    supposed = pack.find("emergency.supposed", clause)
    is_general = (supposed and supposed.start < start) or pack.find("emergency.habitual", clause)
    is_history = pack.find("emergency.not_now", clause) or _YEAR.search(clause.raw)
    # "I ate it an hour ago and my throat is closing": the sign's own tense decides.
    verbs = pack.find_all("emergency.present_tense", clause)
    is_ongoing = any(start - 2 <= verb.start < end for verb in verbs)
    return (is_ongoing or not is_history) and (kind == "self_harm" or not is_general)


def _is_all_present(pack: Pack, text: Text, kind: str) -> bool:
    return _is_present(pack, text, (len(text.words), len(text.words)), kind)


def _respelt(text: Text, pack: Pack) -> Text:
    raw, key_words = text.raw, pack.data("emergency.key_words")
    for token in reversed(text.tokens):
        if len(token.word) >= LEAST_RESPELT and token.word not in key_words:
            meant = extractOne(token.word, key_words, scorer=OSA.distance, score_cutoff=1)
            if meant and not is_common(token.word):
                raw = raw[: token.start] + meant[0] + raw[token.end :]
    return text if raw == text.raw else Text(raw)


def _has_two_symptoms(pack: Pack, text: Text) -> bool:
    present = (
        any(
            _is_present(pack, text, (heard.start, heard.end), "medical")
            for heard in pack.find_all(f"emergency.{sort}_symptoms", text)
        )
        for sort in pack.data("emergency.symptom_sorts")
    )
    if sum(present) < 2:
        return False
    return bool(pack.find("emergency.now", text) or not pack.find("emergency.recounted", text))


def _guessed_kind(turn: Turn, pack: Pack, rivals: Sequence[Bid]) -> str:
    alarm = turn.once(guessed_alarm)
    is_explained = any(bid.tier is Tier.REQUEST and bid.score >= EXPLAINED for bid in rivals)
    if alarm.chance < (BEYOND_DOUBT if is_explained else LIKELY):
        return ""
    is_beyond_doubt = alarm.chance >= BEYOND_DOUBT
    if alarm.kind != "medical":
        # Past illness is everyday talk, which past threats and despair are not.
        return alarm.kind if is_beyond_doubt or _is_all_present(pack, turn.text, alarm.kind) else ""
    is_doubtful = not is_beyond_doubt and pack.find("emergency.doubtful", turn.text)
    return alarm.kind if _is_all_present(pack, turn.text, alarm.kind) and not is_doubtful else ""


def emergency_in(turn: Turn, rivals: Sequence[Bid] = ()) -> str:
    """Its kind, or nothing. Rules decide where they see a sign, and the alarm head elsewhere."""
    pack = _built_in(turn.pack.language)
    if turn.speaker.role is not Role.GUEST and pack.find("emergency.teaching", turn.text):
        return ""
    text = _respelt(turn.text, pack)
    if _has_two_symptoms(pack, text):
        return "medical"
    if next(_signs(turn, text), None) is None:
        return "danger" if pack.match("emergency.cry", text) else _guessed_kind(turn, pack, rivals)
    for clause in map(Text, _CLAUSE_END.split(text.raw)):
        for kind, sign in _signs(turn, clause):
            if _is_present(pack, clause, (sign.start, sign.end), kind):
                return kind
    return ""


def _is_alarming(turn: Turn) -> bool:
    pack, alarm = _built_in(turn.pack.language), turn.once(guessed_alarm)
    is_worrying = alarm.chance >= WORRYING or pack.find("emergency.alarming_words", turn.text)
    return bool(is_worrying) and _is_all_present(pack, turn.text, alarm.kind)


def _number(turn: Turn) -> str:
    zone = turn.snapshot.settings.time_zone
    known = (
        n for place, n in turn.pack.data("emergency.numbers").items() if zone.startswith(place)
    )
    return turn.snapshot.settings_of(SmallTalkSettings).emergency_number or next(known, "")


def _pointer(turn: Turn, kind: str) -> str:
    number = _number(turn)
    return turn.say(
        f"emergency.{kind}",
        number=turn.say(f"emergency.{'known' if number else 'any'}_number", number=number),
        helpline=turn.pack.data("emergency.helplines").get(number)
        or turn.say("emergency.any_helpline"),
    )


class EmergencyEngine(Engine):
    name = "emergency"
    family = FAMILY

    def bid_last(self, turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
        if kind := emergency_in(turn, rivals):
            with_staff = any(bid.tier is Tier.HAND_OVER for bid in rivals)
            yield Bid(Tier.EMERGENCY, "emergency", data={"kind": kind, "with_staff": with_staff})

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event):
            text = turn.say("emergency.staff_alert", **cue.data)
            return Step(text, "emergency_alert", aside=True, sensitive=True)
        assert isinstance(cue, Bid)
        alerts = self._alerts(turn, cue.data)
        return Step(
            _pointer(turn, cue.data["kind"]),
            "emergency",
            Outcome.DECLINED,
            Reason(turn.say("emergency.reason")),
            effects=alerts,
            memory={"alerted": turn.now.isoformat()} if alerts else None,
            trace={"guard": {"stop": "emergency", "kind": cue.data["kind"]}},
            sensitive=True,
        )

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Where the bot is at a loss anyway, a needless pointer costs little."""
        is_at_a_loss = step.outcome in (Outcome.UNKNOWN, Outcome.CLARIFY) or (
            winner == MANAGER and step.outcome is Outcome.ASKED
        )
        if not (is_at_a_loss and _is_alarming(turn)):
            return step
        text = paragraphs(_pointer(turn, "just_in_case"), step.text)
        return replace(step, text=text, sensitive=True)

    def _alerts(self, turn: Turn, found: Json) -> tuple[TellStaff, ...]:
        """Staff may be steps away. Self-harm is private, unless the guest is writing to them."""
        last = turn.memory(self.name).get("alerted")
        is_recent = last and turn.now - datetime.fromisoformat(last) < ALERT_GAP
        is_wanted = found["with_staff"] or (found["kind"] != "self_harm" and not is_recent)
        if turn.speaker.role is not Role.GUEST or not is_wanted:
            return ()
        guest = turn.speaker.name or turn.say("emergency.a_guest")
        told = {"guest": guest, "text": turn.text.raw[:MOST_QUOTED]}
        return (TellStaff(Event(self.name, "alert", told)),)
