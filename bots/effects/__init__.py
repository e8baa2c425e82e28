"""Carries out engines' effects and look-ups. Every module here is imported at start-up."""

from dataclasses import dataclass
from datetime import datetime
from functools import singledispatch
from typing import Any

from bots.models import Conversation
from dialogue.effects import Effect, Lookup
from dialogue.messages import Speaker
from knowledge.models import Bot


@dataclass(frozen=True)
class Scope:
    """The turn that an effect or a look-up belongs to."""

    bot: Bot
    conversation: Conversation
    speaker: Speaker
    turn: int
    now: datetime

    @property
    def author(self) -> str:
        return self.conversation.person.signature


class EffectRefused(Exception):
    """An effect's precondition no longer holds. The message is the cause that the engine gets."""


@singledispatch
def apply(effect: Effect, scope: Scope) -> None:
    """Runs inside the turn's commit, so it must be quick."""
    raise NotImplementedError(f"nothing applies {type(effect).__name__}")


@singledispatch
def answer(lookup: Lookup, scope: Scope) -> Any:
    """Only reads."""
    raise NotImplementedError(f"nothing answers {type(lookup).__name__}")
