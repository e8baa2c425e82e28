"""A move is the manager's settled choice for a turn: who stepped, and from which state."""

from dataclasses import dataclass

from dialogue.engine import Step
from dialogue.messages import Button
from dialogue.state import State

MANAGER = "manager"


@dataclass(frozen=True)
class Move:
    engine: str
    step: Step
    state: State
    echo: bool = False
    """It only talks about an earlier reply, which stays the subject of "why?" and "more"."""
    buttons: tuple[Button, ...] = ()
    """Earlier buttons to show again."""
    reasks: bool = True
    """Whether an open question follows the text."""
