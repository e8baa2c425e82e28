"""What the engine keeps of its last answer, so that a follow-up can build on it."""

from dialogue.definitions import Json
from dialogue.queries.diet import diet_context, held_diet
from dialogue.queries.query import Changeable, Constraint, Query
from dialogue.turn import Turn

NAME = "catalogue"
_CONTEXT = "catalogue.notes"


class Notes(Changeable):
    query: Query | None = None
    """The last question."""
    search: Query | None = None
    """The last search, which outlives questions about one of its results."""
    subject: tuple[str, ...] = ()
    """What "that" means. Unlike the focus, it can be an item that was warned against."""
    earlier: tuple[str, ...] = ()
    """The subject before that, for "which is cheaper?"."""
    listed: tuple[str, ...] = ()
    """What "the second one" counts in."""
    focus: tuple[str, ...] = ()
    """The conversation's focus after the answer. Once that moves, `subject` is out of date."""
    diet: tuple[Constraint, ...] = ()
    found_nothing: bool = False
    hours: bool = False
    allergy_of: str = ""
    """Whose allergy was just noted."""

    def as_context(self) -> Json:
        stored = self.model_dump_json(exclude_defaults=True, exclude={"diet"})
        return {_CONTEXT: {"value": stored}} | diet_context(self.diet)


def _stored(turn: Turn) -> Notes:
    stored = turn.state.context.get(_CONTEXT)
    notes = Notes.model_validate_json(stored["value"]) if stored else Notes()
    notes = notes.but(diet=held_diet(turn))
    if notes.focus != turn.state.focus:
        focus = turn.state.focus
        return Notes(subject=focus, listed=focus, focus=focus, diet=notes.diet, search=notes.search)
    return notes


def notes_of(turn: Turn) -> Notes:
    return turn.once(_stored)


def just_answered(turn: Turn) -> Notes | None:
    return notes_of(turn) if turn.state.said.engine == NAME else None
