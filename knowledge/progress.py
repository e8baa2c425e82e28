"""How long work reports its progress."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

T = TypeVar("T")


class Track(Protocol):
    """Passes the steps through, as `tqdm` does."""

    def __call__(self, steps: Iterable[T], label: str, /) -> Iterable[T]: ...


def untracked(steps: Iterable[T], label: str, /) -> Iterable[T]:
    return steps
