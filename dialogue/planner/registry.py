"""Where Python adds to the notation: external relations, primitives, readers and styles."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from dialogue.planner.terms import Signature

F = TypeVar("F", bound=Callable[..., Any])


@dataclass(frozen=True)
class External:
    modes: tuple[str, ...]
    function: Callable[..., Any]


RELATIONS: dict[Signature, External] = {}
PRIMITIVES: dict[Signature, Callable[..., None]] = {}
READERS: dict[Signature, Callable[..., Any]] = {}
STYLES: dict[str, Callable[..., str]] = {}


def relation(name: str, modes: str) -> Callable[[F], F]:
    """Registers `function(run, *inputs)`, which yields a tuple of outputs for each solution.

    `modes` has a mark for each argument: `+` for an input, which must be bound, `-` for an output,
    and `?` for one that is both: it is passed as it stands, and yielded too.
    """

    def register(function: F) -> F:
        RELATIONS[name, len(modes.split())] = External(tuple(modes.split()), function)
        return function

    return register


def _by_arguments(table: dict[Signature, Any], name: str, function: F) -> F:
    given = list(inspect.signature(function).parameters.values())[1:]
    needed = sum(parameter.default is parameter.empty for parameter in given)
    table.update({(name, arity): function for arity in range(needed, len(given) + 1)})
    return function


def primitive(name: str) -> Callable[[F], F]:
    """Registers `function(run, *arguments)` for `do name(...)`. It adds to the run's output."""
    return lambda function: _by_arguments(PRIMITIVES, name, function)


def reader(name: str) -> Callable[[F], F]:
    """Registers `function(hearing, *arguments)` for `expects`. It yields `Found` propositions."""
    return lambda function: _by_arguments(READERS, name, function)


def style(name: str) -> Callable[[F], F]:
    """Registers `function(run, term)`, which words the term for `{Variable:name}` in a text."""

    def register(function: F) -> F:
        STYLES[name] = function
        return function

    return register
