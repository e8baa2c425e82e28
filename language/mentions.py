"""Finds known names in a message, whatever their case, accents or plural."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Generic, TypeVar

from language.text import Text, name_key

T = TypeVar("T")
MOST_WORDS_IN_NAME = 12


@dataclass(frozen=True)
class Mention(Generic[T]):
    start: int
    end: int
    meanings: Sequence[T]


class Lexicon(Generic[T]):
    """Names and what each can mean."""

    def __init__(
        self, entries: Iterable[tuple[str, T]], keyed: Iterable[tuple[str, T]] = ()
    ) -> None:
        """`keyed` are entries whose names have already been through `name_key`."""
        self._meanings: dict[str, list[T]] = defaultdict(list)
        for key, meaning in chain(keyed, ((name_key(name), one) for name, one in entries)):
            meanings = self._meanings[key]
            if meaning not in meanings[-1:]:
                meanings.append(meaning)
        spaces = max((key.count(" ") for key in self._meanings), default=0)
        self._longest = min(spaces + 1, MOST_WORDS_IN_NAME)

    def look_up(self, name: str) -> Sequence[T]:
        return self._meanings.get(name_key(name), ())

    def all_in(self, text: Text) -> Iterator[Mention[T]]:
        """Every name in the text, overlapping ones too, the longest first at each place."""
        return self.among(text.stems)

    def among(self, stems: Sequence[str]) -> Iterator[Mention[T]]:
        for start in range(len(stems)):
            for end in range(min(len(stems), start + self._longest), start, -1):
                if meanings := self._meanings.get(" ".join(stems[start:end])):
                    yield Mention(start, end, meanings)

    def longest_in(self, text: Text) -> list[Mention[T]]:
        kept: list[Mention[T]] = []
        for mention in self.all_in(text):
            if not kept or mention.start >= kept[-1].end:
                kept.append(mention)
        return kept
