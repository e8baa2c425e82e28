"""What was read from files, and where each piece stood."""

from dataclasses import dataclass, field
from typing import TypeVar

from pydantic import ValidationError

from dialogue.definitions import Change, Definition, Json
from knowledge.files.errors import BadFile, first_problem

D = TypeVar("D", bound=Definition)


@dataclass
class Contents:
    changes: list[Change] = field(default_factory=list)
    places: dict[tuple[str, str], str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    """Each item's number in the preview, by key, for items that can be corrected there."""

    def add(self, definition: Definition, place: str) -> None:
        self.changes.append(Change.put(definition))
        self.places[definition.kind, definition.key] = place

    def extend(self, other: "Contents") -> None:
        self.changes += other.changes
        self.places |= other.places
        self.lines |= other.lines


def validated(of: type[D], fields: Json, place: str) -> D:
    try:
        return of.model_validate(fields)
    except ValidationError as error:
        raise BadFile(place, first_problem(error)[1]) from error
