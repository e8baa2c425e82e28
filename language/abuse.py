"""Finds abuse: patterns for insults and slurs, and a head for what patterns miss."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from language.encoder import Vector
from language.heads import hashed, head, word_features
from language.pack import Pack
from language.pack_files import pack_file
from language.text import Text

_DISGUISED = re.compile(r"\b[a-z]{1,12}[*#@$!013][a-z*#@$!013]{0,12}|\b(?:[a-z][ .]){3,8}[a-z]\b")
_DRAWN_OUT = re.compile(r"\b(?=[a-z]{4,40}\b)[a-z]*([a-z])\1\1[a-z]*")
_REPEATS = re.compile(r"(.)\1+")
_LOOKS_LIKE = str.maketrans({"@": "a", "$": "s", "!": "i", "1": "i", "0": "o", "3": "e", "#": "*"})


@dataclass(frozen=True)
class Abuse:
    aimed: str = ""
    """The words of an insult, slur or threat. Without them it is only the head's suspicion."""
    score: float = 0.0


@cache
def coarse_words(language: str) -> tuple[str, ...]:
    return tuple(pack_file("abuse", language)["data"]["coarse_words"].split())


def undisguised(text: Text, pack: Pack) -> Text:
    """ "f*ck", "sh1t", "f u c k" and "fuuuck" as the words that they stand for."""
    known = coarse_words(pack.language)

    def unmasked(found: re.Match[str]) -> str:
        shape = re.sub("[ .]", "", found[0].rstrip("!")).translate(_LOOKS_LIKE)
        alike = (word for word in known if len(word) == len(shape))
        fits = (w for w in alike if all(a in (b, "*") for a, b in zip(shape, w, strict=True)))
        return next(fits, found[0])

    def shortened(found: re.Match[str]) -> str:
        shape = _REPEATS.sub(r"\1", found[0])
        return next((word for word in known if _REPEATS.sub(r"\1", word) == shape), found[0])

    typed = text.raw.lower()
    plain = _DRAWN_OUT.sub(shortened, _DISGUISED.sub(unmasked, typed))
    return text if plain == typed else Text(plain)


def without(text: Text, spans: Iterable[tuple[int, int]]) -> Text:
    dropped = {place for start, end in spans for place in range(start, end)}
    if not dropped:
        return text
    return Text(" ".join(word for place, word in enumerate(text.words) if place not in dropped))


def coarse_words_in(text: Text, pack: Pack) -> set[str]:
    return set(text.words).intersection(coarse_words(pack.language))


def abuse_features(text: Text, pack: Pack) -> list[str]:
    return word_features(text) + ["<coarse>"] * bool(coarse_words_in(text, pack))


def abuse_in(text: Text, vector: Vector, pack: Pack) -> Abuse | None:
    """The head knows English only, so a language without a pack has just the patterns."""
    score = float(head("abuse").scores(vector, hashed(abuse_features(text, pack)))[0])
    if heard := pack.find("abuse.aimed", text) or pack.match("abuse.alone", text):
        return Abuse(text.original(heard.start, heard.end), score)
    return Abuse(score=score) if score > 0 and pack.has_rules else None
