"""The words that files use for their columns and values, in the main European languages."""

import re
from functools import cache, lru_cache
from pathlib import Path

import yaml

from language.text import fold

_WORD = re.compile(r"[^\W_]+")


@lru_cache(maxsize=20_000)
def plain(text: str) -> str:
    """Folded words with one space between them. A text of signs alone stays as it is."""
    return " ".join(_WORD.findall(fold(text))) or text.strip().replace("\ufe0f", "")


@cache
def _sections() -> dict[str, dict[str, str]]:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return yaml.load(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def as_written(section: str) -> dict[str, list[str]]:
    return {name: words.split(", ") for name, words in _sections()[section].items()}


@cache
def meanings(section: str) -> dict[str, str]:
    """Each plain word's meaning, in order of preference."""
    found: dict[str, str] = {}
    for meaning, known in as_written(section).items():
        for word in known:
            found.setdefault(plain(word), meaning)
    return found


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(map(plain, as_written("words")[name]))


def is_one_of(name: str, text: str) -> bool:
    return len(text) < 60 and plain(text) in words(name)


def sounds_private(text: str) -> bool:
    return is_one_of("private", text) or not set(plain(text).split()).isdisjoint(
        words("private_parts")
    )
