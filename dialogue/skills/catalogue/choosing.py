"""Finds the one item that a question is about, or asks which of several is meant."""

from dataclasses import replace

from dialogue.catalogue import each
from dialogue.definitions import Item
from dialogue.engine import Step
from dialogue.facts import Facts
from dialogue.queries.query import Ambiguous, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.questions import Choice, Question
from dialogue.reasons import Reason
from dialogue.skills.catalogue.plan import rows_of, searched
from dialogue.skills.catalogue.resolving import MOST_CHOICES, keys_of
from dialogue.turn import Turn

WHICH = "which_item"


def _traits(turn: Turn, item: Item) -> list[str]:
    """The words for its values, so that "the veggie one" can pick it."""
    return [
        phrase
        for phrase, meaning in vocabulary(turn.snapshot).own.items()
        if meaning.kind in ("flag", "value")
        and meaning.values[0] in each(item.values.get(meaning.tag))
    ]


def ask_which(turn: Turn, found: Ambiguous) -> Step:
    items = [turn.snapshot.items[key] for key in found.keys]
    names = [item.name for item in items]
    traits = [_traits(turn, item) for item in items]
    choices = tuple(
        Choice(
            item.key,
            f"{item.name} ({item.categories[0]})"
            if names.count(item.name) > 1 and item.categories
            else item.name,
            tuple(word for word in words if sum(word in others for others in traits) == 1),
        )
        for item, words in zip(items, traits, strict=True)
    )
    text = "\n".join([turn.say("catalogue.which"), *(f"• {choice.label}" for choice in choices)])
    reason = Reason(turn.say("catalogue.which_reason"))
    question = Question(WHICH, text, choices=choices, reason=reason, fleeting=True)
    return Step(question=question, frame=found.query.model_dump(mode="json", exclude_defaults=True))


def the_one(turn: Turn, query: Query) -> Query | Ambiguous:
    """ "How much is the salad?" and "is the soup vegan?" are about one item of a category."""
    is_definite = (
        query.cued("definite")
        and query.wants_items
        and not query.is_open
        and not query.cued("every")
    )
    if query.items or query.rankings or not query.categories or not is_definite:
        return query
    described = query.but(constraints=query.categories if query.is_check else query.constraints)
    # An allergy hides nothing here, so that the answer can warn of it.
    unscreened = replace(turn, state=replace(turn.state, facts=Facts()))
    rows = rows_of(searched(unscreened, described))
    if not 0 < len(rows) <= MOST_CHOICES:
        return query
    keys = keys_of(turn.snapshot, rows)
    rest = query.but(constraints=query.conditions if query.is_check else ())
    return rest.but(items=keys) if len(keys) == 1 else Ambiguous(rest, keys)
