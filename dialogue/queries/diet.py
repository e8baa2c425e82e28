"""What a guest has said that they do not eat. It holds for the visit, whichever engine heard it."""

from collections.abc import Iterable

from pydantic import TypeAdapter

from dialogue.definitions import Json
from dialogue.queries.query import Constraint
from dialogue.turn import Turn

_CONTEXT = "catalogue.diet"
_DIET = TypeAdapter(tuple[Constraint, ...])


def held_diet(turn: Turn) -> tuple[Constraint, ...]:
    stored = turn.state.context.get(_CONTEXT)
    return _DIET.validate_json(stored["value"]) if stored else ()


def diet_context(diet: Iterable[Constraint]) -> Json:
    return {_CONTEXT: {"value": _DIET.dump_json(tuple(diet), exclude_defaults=True).decode()}}
