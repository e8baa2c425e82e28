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
_wakers: list[Waker] = []


def wake_with(waker: Waker | None) -> None:
    _wakers[:] = [waker] if waker else []


def wake(work: Work, pk: int) -> None:
    """After the transaction commits, or at once outside one."""
    for waker in _wakers:
        transaction.on_commit(lambda waker=waker: waker(work, pk), robust=True)  # type: ignore[misc]
