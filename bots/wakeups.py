"""Tells a worker that there is work. A wake-up may be lost: the sweeper finds what it left."""

from collections.abc import Callable
from enum import StrEnum

from django.db import transaction


class Work(StrEnum):
    """Each has its own queue."""

    DIALOGUE = "dialogue"
    """Of one conversation."""
    SENDING = "sending"
    """Of one bot."""
    HEAVY = "heavy"
    """One job."""
    GENERATING = "generating"
    """One job that asks generative models."""


Waker = Callable[[Work, int], None]
_waker: Waker | None = None


def wake_with(waker: Waker | None) -> None:
    global _waker
    _waker = waker


def wake(work: Work, pk: int) -> None:
    """After the transaction commits, or at once outside one."""
    if waker := _waker:
        transaction.on_commit(lambda: waker(work, pk), robust=True)
