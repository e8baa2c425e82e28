"""The planner's three kinds of knowledge: operators, relations, and the plans that start them."""

from collections.abc import Callable, Iterator
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from dialogue.definitions import Definition, OptionalWords, Words, WordsList, as_list
from dialogue.messages import Role
from dialogue.planner.notation import (
    NotationError,
    Problem,
    read_clauses,
    read_conditions,
    read_goal,
    read_recipe,
)
from dialogue.planner.terms import parts, signature
from language.patterns import PatternError, compile_pattern

WORD = ("word", 3)
"""`word(Vocabulary, Pattern, Meaning)`: the facts that say how input becomes propositions."""


def _lines(value: Any) -> Any:
    is_list = isinstance(value, list | tuple) and all(isinstance(line, str) for line in value)
    return "\n".join(value) if is_list else value


def _readable(read: Callable[[str], object]) -> AfterValidator:
    def check(source: str) -> str:
        read(source)
        return source

    return AfterValidator(check)


def _read_relation(source: str) -> None:
    for line, clause in read_clauses(source):
        head, body = parts(clause)
        if signature(head) == WORD:
            vocabulary, pattern, _ = parts(head)
            if body != "true" or not isinstance(vocabulary, str) or not isinstance(pattern, str):
                message = 'write a word as a fact: word(vocabulary, "pattern", meaning)'
                raise NotationError([Problem(line, message)])
            try:
                compile_pattern(pattern)
            except PatternError as error:
                raise NotationError([Problem(line, str(error))]) from error


Goal = Annotated[Words, _readable(read_goal)]
Conditions = Annotated[OptionalWords, BeforeValidator(_lines), _readable(read_conditions)]
Patterns = Annotated[
    WordsList, AfterValidator(lambda texts: tuple(t for t in texts if compile_pattern(t)))
]


class Operator(Definition):
    """One way to reach a goal. The first whose preconditions hold is chosen."""

    kind = "operator"
    goal: Goal
    preconditions: Conditions = ""
    recipe: Annotated[OptionalWords, BeforeValidator(_lines), _readable(read_recipe)] = ""
    purpose: OptionalWords = ""
    """Completes "in order to ...", for "why do you ask?". It can use the operator's variables."""
    priority: Annotated[int, Field(ge=-1000, le=1000)] = 0
    """Higher ones are tried first; equal ones in the order that they were added."""


class Relation(Definition):
    """Facts and rules of the permanent knowledge base."""

    kind = "relation"
    clauses: Annotated[Words, BeforeValidator(_lines), _readable(_read_relation)]


class Plan(Definition):
    """A goal that a person can start, and the messages that start it."""

    kind = "plan"
    goal: Goal
    inputs: WordsList = ()
    """Example messages, matched by meaning."""
    patterns: Patterns = ()
    """Word patterns, found anywhere in a message."""
    unless: Patterns = ()
    """Word patterns that rule a message out."""
    expects: Annotated[tuple[Goal, ...], BeforeValidator(as_list)] = ()
    """Readers and vocabularies for the opening message."""
    preconditions: Conditions = ""
    roles: Annotated[tuple[Role, ...], BeforeValidator(as_list)] = ()
    """Who can start it; by default everyone."""
    button: OptionalWords = ""
    """A label for /start and help."""
    command: Annotated[OptionalWords, Field(pattern=r"^[a-z0-9_]{0,32}$")] = ""
    lasting: bool = False
    """Its questions stay open from one visit to the next."""

    @property
    def label(self) -> str:
        return self.button or next(iter(self.inputs), "")


_READERS: dict[str, Callable[[str], object]] = {
    "goal": read_goal,
    "preconditions": read_conditions,
    "recipe": read_recipe,
    "clauses": _read_relation,
}


def notation_errors(**fields: str) -> Iterator[Problem]:
    """For an editor: every bad line of a `goal`, `preconditions`, `recipe` or `clauses`."""
    for field, source in fields.items():
        try:
            _READERS[field](source)
        except NotationError as error:
            yield from (Problem(each.line, each.message, field) for each in error.problems)
