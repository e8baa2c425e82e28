"""An engine asks by returning a question. The manager makes its buttons and reads its answer."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from dialogue.reasons import Reason


class QuestionKind(StrEnum):
    YES_NO = "yes_no"
    CHOICE = "choice"
    NUMBER = "number"
    TEXT = "text"
    OWN = "own"
    """Beyond its choices, the engine reads the answer itself and bids for it."""


@dataclass(frozen=True)
class Choice:
    value: Any
    """JSON."""
    label: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    key: str
    text: str
    kind: QuestionKind = QuestionKind.CHOICE
    choices: tuple[Choice, ...] = ()
    """Buttons, for any kind. A yes/no question gets its two unless it words them itself."""
    reason: Reason | None = None
    """The answer to "why do you ask?"."""
    verbatim: bool = False
    """Any text is the answer, even one that reads as a request. Commands still work."""
    allows_unknown: bool = False
    """Whether "I don't know" is an answer, with the value None."""
    fleeting: bool = False
    """Dropped, not asked again, when the guest moves on."""
    lasting: bool = False
    """Stays open from one visit to the next."""


@dataclass(frozen=True)
class Answer:
    key: str
    value: Any
    chosen: bool = False
    """The value is one of the question's choices, not free text."""
