"""What the team may read of guests' conversations, and how a reply finds its way to one."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from dialogue.effects import Effect, Lookup
from dialogue.turn import Turn
from language.text import shortened


@dataclass(frozen=True)
class Exchange:
    number: int
    at: datetime
    text: str
    answer: str
    engine: str
    source: str
    outcome: str
    by_team: bool = False


@dataclass(frozen=True)
class Transcript:
    conversation: int
    guest: str
    exchanges: tuple[Exchange, ...]


@dataclass(frozen=True)
class ReadTranscript(Lookup[Transcript | None]):
    conversation: int
    until: int | None = None
    """The number of the last turn to show."""

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class ReadExchange(Lookup[Exchange | None]):
    conversation: int
    number: int

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class Relayed(Effect):
    """Notes that this turn's reply shows a guest's words, so that it can be replied to."""

    conversation: int
    corrects: int | None = None
    """The guest's turn whose answer a reply corrects. Without one, a reply goes to the guest."""


@dataclass(frozen=True)
class FindRelayed(Lookup[Relayed | None]):
    number: int

    def without_outside(self) -> None:
        return None


def quoted_relay(turn: Turn) -> Relayed | None:
    quoted = turn.message.reply_to
    return turn.look_up(FindRelayed(quoted)) if quoted else None


def exchange_text(turn: Turn, exchange: Exchange, most: int = 300) -> str:
    answerer = "desk.team_said" if exchange.by_team else "desk.bot_said"
    said = (("desk.guest_said", exchange.text), (answerer, exchange.answer))
    return "\n".join(turn.say(phrase, text=shortened(text, most)) for phrase, text in said if text)


def transcript_text(turn: Turn, exchanges: Iterable[Exchange]) -> str:
    return "\n".join(filter(None, (exchange_text(turn, exchange) for exchange in exchanges)))
