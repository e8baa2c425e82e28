"""Points to emergency help, ahead of everything else. No bot can switch this off."""

import re
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cache

from dialogue.definitions import Json
from dialogue.effects import TellStaff
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Event, Outcome, Role
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.definitions import SmallTalkSettings
from dialogue.smalltalk.rivals import taught_nearness
from dialogue.smalltalk.vectors import guessed_intent
from dialogue.turn import Turn
from language.pack import Pack
from language.patterns import Heard
from language.text import Text

KINDS = ("self_harm", "medical", "danger")
SURE_PROBABILITY = 0.45
SURE_NEARNESS = 0.53
ALERT_GAP = timedelta(minutes=10)
MOST_QUOTED = 300
_GUESSED_KINDS = {"emergency": "medical", "self_harm": "self_harm"}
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


def _is_present(pack: Pack, clause: Text, start: int, kind: str) -> bool:
    """Not history, a supposition, a denial or a figure of speech. The sign is at `start`."""
    if any(heard.end == start for heard in pack.find_all("emergency.denied", clause)):
        return False
    if pack.find("emergency.figures_of_speech", clause):
        return False
    supposed = pack.find("emergency.supposed", clause)
    if supposed and supposed.start < start and kind != "self_harm":
        return False
    is_history = pack.find("emergency.not_now", clause) or _YEAR.search(clause.raw)
    return not is_history or pack.find("emergency.now", clause) is not None


def emergency_in(turn: Turn) -> str:
    """Its kind, or nothing."""
    pack = _built_in(turn.pack.language)
    if turn.speaker.role is not Role.GUEST and pack.find("emergency.teaching", turn.text):
        return ""
    if next(_signs(turn, turn.text), None):
        for clause in map(Text, _CLAUSE_END.split(turn.text.raw)):
            for kind, sign in _signs(turn, clause):
                if _is_present(pack, clause, sign.start, kind):
                    return kind
        return ""
    guess = turn.once(guessed_intent)
    kind = _GUESSED_KINDS.get(guess.intent, "")
    if not kind or guess.probability < SURE_PROBABILITY or guess.nearness < SURE_NEARNESS:
        return ""
    is_doubtful = pack.find("emergency.doubtful", turn.text) and kind == "medical"
    is_present = _is_present(pack, turn.text, len(turn.text.words), kind)
    return kind if is_present and not is_doubtful and taught_nearness(turn) < guess.nearness else ""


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
        if kind := turn.once(emergency_in):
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
