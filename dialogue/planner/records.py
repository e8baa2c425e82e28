"""Records: what a plan collects and keeps, such as a feedback form. Bookings have their own."""

from dataclasses import dataclass

from dialogue.definitions import Json
from dialogue.effects import Effect, Lookup


@dataclass(frozen=True)
class SaveRecord(Effect):
    kind: str
    fields: Json


@dataclass(frozen=True)
class FindRecords(Lookup[list[Json]]):
    """The fields of this person's latest records of one kind, the latest first."""

    kind: str

    def without_outside(self) -> list[Json]:
        return []
