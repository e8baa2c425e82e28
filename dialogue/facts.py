"""What the bot holds about a person. The manager owns the one store, and all engines read it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from dialogue.definitions import Json

SPEAKER = "speaker"
COMPANION = "companion"


class Lifetime(StrEnum):
    CONSULTATION = "consultation"
    """Until the engine that set it concludes or is cancelled, and no longer than the visit."""
    VISIT = "visit"
    KEPT = "kept"


@dataclass(frozen=True)
class Fact:
    key: str
    value: Any
    """JSON. None takes the fact back."""
    subject: str = SPEAKER
    lifetime: Lifetime = Lifetime.VISIT
    sensitive: bool = False
    # The manager fills in where the fact came from.
    engine: str = ""
    turn: int = 0
    at: datetime | None = None

    @property
    def name(self) -> str:
        return self.key if self.subject == SPEAKER else f"{self.subject}.{self.key}"


@dataclass(frozen=True)
class Facts:
    held: tuple[Fact, ...] = ()

    def get(self, key: str, subject: str = SPEAKER) -> Fact | None:
        return next((f for f in self.held if (f.key, f.subject) == (key, subject)), None)

    def value(self, key: str, subject: str = SPEAKER) -> Any:
        fact = self.get(key, subject)
        return fact.value if fact else None

    def updated(self, facts: Iterable[Fact]) -> "Facts":
        merged = {fact.name: fact for fact in (*self.held, *facts)}
        return Facts(tuple(fact for fact in merged.values() if fact.value is not None))

    def of_consultation(self, engine: str) -> tuple[Fact, ...]:
        return tuple(
            f for f in self.held if f.lifetime is Lifetime.CONSULTATION and f.engine == engine
        )

    def after_consultation(self, engine: str) -> "Facts":
        ended = self.of_consultation(engine)
        return Facts(tuple(fact for fact in self.held if fact not in ended))

    def after_visit(self) -> "Facts":
        return Facts(tuple(fact for fact in self.held if fact.lifetime is Lifetime.KEPT))

    def as_json(self) -> Json:
        return {fact.name: fact.value for fact in self.held}
