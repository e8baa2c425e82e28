"""Cleans text and cuts it into comparable words that remember where they stood."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

from language.pack_files import pack_file

_SURROGATE = re.compile("[\ud800-\udfff]")
_TOKEN = re.compile(r"\d+(?:[.,:]\d+)*|[^\W\d_]+(?:['’`´][^\W\d_]+)*|[€$£¥%&]")
_APOSTROPHE = re.compile("['’`´]")
_ACCENT = re.compile("[\u0300-\u036f]")


def clean(text: str) -> str:
    """Text that both databases and Telegram accept: no NUL and no lone surrogate."""
    return unicodedata.normalize("NFC", _SURROGATE.sub("\ufffd", text.replace("\0", "")))


def shortened(text: str, most: int = 60) -> str:
    """On one line, so that quoted words cannot pass for the bot's own."""
    line = " ".join(text.split())
    return line if len(line) <= most else f"{line[: most - 1].rstrip()}…"


def fold(text: str) -> str:
    """Without case and accents."""
    if text.isascii():
        return text.lower()
    return _ACCENT.sub("", unicodedata.normalize("NFKD", text.casefold()))


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    rules = pack_file("grammar")["data"]
    if word in rules["irregular_plurals"]:
        return rules["irregular_plurals"][word]
    for ending, replacement in rules["plural_endings"]:
        if word.endswith(ending) and len(word) - len(ending) + len(replacement) >= 3:
            return word.removesuffix(ending) + replacement
    return word


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """What a word shares with its plural: "cookie" and "cookies", "city" and "cities"."""
    word = singular(word)
    for ending, replacement in pack_file("grammar")["data"]["stem_endings"]:
        if word.endswith(ending) and len(word) > 3:
            return word.removesuffix(ending) + replacement
    return word


def plural(noun: str) -> str:
    rules = pack_file("grammar")["data"]
    last = noun.rpartition(" ")[2].lower()
    if singular(last) != last or last in rules["uncountable"]:
        return noun
    for many, one in rules["irregular_plurals"].items():
        if last == one:
            return noun[: -len(one)] + many
    for pattern, replacement in rules["pluralising"]:
        if re.search(pattern, noun):
            return re.sub(pattern, replacement, noun, count=1)
    return noun


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    start: int
    end: int


@lru_cache(maxsize=50_000)
def _spelled_out(raw: str) -> tuple[str, ...]:
    rules = pack_file("grammar")["data"]
    word = fold(_APOSTROPHE.sub("'", raw))
    if word in rules["contractions"]:
        return tuple(rules["contractions"][word].split())
    for ending, full in rules["contracted_endings"].items():
        if word.endswith(ending) and word != ending:
            return (word.removesuffix(ending), full)
    return (word.replace("'", ""),)


def words_of(text: str) -> tuple[str, ...]:
    """Folded words, with contractions spelled out: "What's" is "what", "is"."""
    return tuple(word for raw in _TOKEN.findall(text) for word in _spelled_out(raw))


def name_key(text: str) -> str:
    """Equal for two spellings of a name that differ in case, accents, punctuation or plural."""
    return " ".join(map(stem, words_of(text))) or text.strip()


def slug(text: str, limit: int = 60) -> str:
    """A key made from a name."""
    return "_".join(re.findall(r"[^\W_]+", fold(_APOSTROPHE.sub("", text))))[:limit].strip("_")


@dataclass(frozen=True)
class Text:
    """A message and its words. Spans everywhere count words, with the end left out."""

    raw: str

    @cached_property
    def tokens(self) -> tuple[Token, ...]:
        return tuple(
            Token(word, found.start(), found.end())
            for found in _TOKEN.finditer(self.raw)
            for word in _spelled_out(found.group())
        )

    @cached_property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    @cached_property
    def stems(self) -> tuple[str, ...]:
        return tuple(map(stem, self.words))

    @cached_property
    def spaced(self) -> str:
        """Each word followed by one space: the form that patterns are matched on."""
        return "".join(f"{word} " for word in self.words)

    def original(self, start: int, end: int) -> str:
        """A span as it was typed."""
        if start >= end:
            return ""
        return self.raw[self.tokens[start].start : self.tokens[end - 1].end]

    def gap_before(self, position: int) -> str:
        """The spaces and punctuation between a word and the one before it."""
        previous_end = self.tokens[position - 1].end if position else 0
        return self.raw[previous_end : self.tokens[position].start]


def small_number(text: str) -> int | None:
    """Up to nine plain digits, which any database column takes. For ids that come from outside."""
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 10 else None
