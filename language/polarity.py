"""Clauses and negation, read by rule: embeddings cannot tell "with" from "without"."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from language.pack import Pack
from language.patterns import Heard
from language.text import Text

_SENTENCE_END = re.compile(r"[.!?;]|\n")
_PAUSE = re.compile(r"[,.!;–—]| - ")
_LABEL_END = re.compile(r"[:=–—-]")
MOST_WORDS_BEFORE_DENIAL = 2


@dataclass(frozen=True)
class _Cues:
    clauses: list[tuple[int, int]]
    before: list[Heard]
    exceptions: list[Heard]
    suffixes: list[Heard]
    after: list[Heard]


def clauses(text: Text, pack: Pack) -> list[tuple[int, int]]:
    """The spans over which one negation can reach."""
    starts = {
        heard.start
        for key in ("grammar.clause_break", "polarity.new_statement")
        for heard in pack.find_all(key, text)
    }
    starts |= {
        heard.start
        for heard in pack.find_all("polarity.new_statement_after_comma", text)
        if _PAUSE.search(text.gap_before(heard.start))
    }
    starts |= {at for at in range(len(text.words)) if _SENTENCE_END.search(text.gap_before(at))}
    edges = sorted(starts | {0, len(text.words)})
    return list(pairwise(edges))


def _is_interjection(cue: Heard, pack: Pack) -> bool:
    text = cue.text
    if cue.end == len(text.words) or text.words[cue.start] not in pack.data(
        "polarity.interjections"
    ):
        return False
    is_before_pronoun = text.words[cue.end] in pack.data("polarity.pronouns")
    return is_before_pronoun or _PAUSE.search(text.gap_before(cue.end)) is not None


def _form_values(text: Text, pack: Pack) -> list[Heard]:
    """ "Allergies: none" denies what stands before it."""
    found = pack.find_all("polarity.empty_value", text)
    found += [
        cue
        for cue in pack.find_all("polarity.empty_last_value", text)
        if cue.end == len(text.words) or _PAUSE.search(text.gap_before(cue.end))
    ]
    return [cue for cue in found if cue.start and _LABEL_END.search(text.gap_before(cue.start))]


def negations(text: Text, pack: Pack) -> list[Heard]:
    """The words that deny what follows them, in order."""
    found = pack.find_all("grammar.negation", text) + pack.find_all("polarity.denial", text)
    false = pack.find_all("polarity.false_negation", text) if found else []
    covered = {at for heard in false for at in range(heard.start, heard.end)}
    real = (cue for cue in found if cue.start not in covered and not _is_interjection(cue, pack))
    return sorted(real, key=lambda cue: cue.start)


@lru_cache(maxsize=64)
def _cues(text: Text, pack: Pack) -> _Cues:
    values = _form_values(text, pack)
    return _Cues(
        clauses(text, pack),
        [cue for cue in negations(text, pack) if cue not in values],
        pack.find_all("polarity.exception", text),
        pack.find_all("grammar.negation_after", text) + values,
        pack.find_all("polarity.denial_after", text),
    )


def is_negated(text: Text, start: int, end: int, pack: Pack) -> bool:
    """Whether the span is denied: "no nuts", "nut free", "asthma was ruled out"."""
    cues = _cues(text, pack)
    first, last = next((span for span in cues.clauses if start < span[1]), (0, 0))
    before = [cue for cue in cues.before if first < cue.end <= start]
    if before:
        is_excepted = any(before[0].end <= cue.start < start for cue in cues.exceptions)
        return not is_excepted or before[-1].start > cues.exceptions[-1].start
    reach = min(end + MOST_WORDS_BEFORE_DENIAL, last - 1)
    return any(cue.start == end for cue in cues.suffixes) or any(
        end <= cue.start <= reach for cue in cues.after
    )


def has_negation(text: Text, pack: Pack) -> bool:
    return pack.find("grammar.negation", text) is not None
