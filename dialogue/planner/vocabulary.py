"""Finds the `word(Vocabulary, Pattern, Meaning)` facts' patterns in a message."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rapidfuzz import fuzz, process

from dialogue.planner.library import clauses
from dialogue.planner.operators import WORD, Relation
from dialogue.planner.terms import Term, parts
from dialogue.snapshot import Snapshot, derived
from dialogue.turn import Turn
from language.patterns import compile_pattern
from language.text import Text, words_of

TYPO_RATIO = 85
SHORTEST_TYPO = 6
MOST_WORDS = 200
Mention = tuple[Term, int, int]
"""A meaning and its span of characters."""


@dataclass
class _Vocabulary:
    patterns: list[tuple[str, Term]] = field(default_factory=list)
    symbols: dict[str, Term] = field(default_factory=dict)
    words: set[str] = field(default_factory=set)


@derived(Relation.kind)
def vocabularies(snapshot: Snapshot) -> Mapping[str, _Vocabulary]:
    found: dict[str, _Vocabulary] = defaultdict(_Vocabulary)
    for clause in clauses(snapshot).by_signature.get(WORD, ()):
        name, pattern, meaning = parts(clause.head)
        vocabulary = found[str(name)]
        if words := words_of(str(pattern)):
            vocabulary.patterns.append((str(pattern), meaning))
            vocabulary.words.update(words)
        elif pattern:
            vocabulary.symbols[str(pattern)] = meaning
    return dict(found)


def _respelt(text: Text, known: set[str]) -> Text:
    """The same number of words, with near misses of the vocabulary's own put right."""

    def nearest(word: str) -> str:
        if word in known or len(word) < SHORTEST_TYPO:
            return word
        alike = sorted(each for each in known if each[:2] == word[:2])
        best = process.extractOne(word, alike, scorer=fuzz.ratio, score_cutoff=TYPO_RATIO)
        return best[0] if best else word

    respelt = Text(" ".join(map(nearest, text.words[:MOST_WORDS])))
    return respelt if len(respelt.words) == len(text.words[:MOST_WORDS]) else text


def _is_meant(turn: Turn, pattern: str, at: int) -> bool:
    """An abbreviation that is also a common word, like "IS", needs capitals or to stand first."""
    text = turn.text
    if not (pattern.isupper() and pattern.lower() in turn.pack.data("grammar.stop_words")):
        return True
    if text.original(at, at + 1) == pattern and not text.raw.isupper():
        return True
    stands_first = at == 0 or bool(re.search(r"[,;\n]", text.gap_before(at)))
    return (stands_first or text.words[at - 1] == turn.say("grammar.and")) and "?" not in text.raw


def _worded(turn: Turn, vocabulary: _Vocabulary) -> Iterator[Mention]:
    text = turn.text
    respelt = _respelt(text, vocabulary.words)
    found = [
        (heard.start, heard.end, meaning)
        for pattern, meaning in vocabulary.patterns
        for heard in compile_pattern(pattern).find_all(respelt)
        if _is_meant(turn, pattern, heard.start)
    ]
    reached = 0
    for start, end, meaning in sorted(found, key=lambda each: (each[0], -each[1])):
        if start < reached:
            continue
        before = Text(" ".join(text.words[max(reached, start - 4) : start]))
        reached = end
        if not turn.pack.match("planner.denied", before) or text.gap_before(start).strip():
            yield meaning, text.tokens[start].start, text.tokens[end - 1].end


def meanings_in(turn: Turn, name: str) -> list[Mention]:
    """In order, leaving out what is denied. Symbols count only where words say nothing."""
    vocabulary = vocabularies(turn.snapshot).get(name)
    if vocabulary is None:
        return []
    found = list(_worded(turn, vocabulary))
    has_words = any(turn.text.raw[start].isalpha() for _, start, _ in found)
    for symbol, meaning in vocabulary.symbols.items():
        if not (has_words and symbol in turn.pack.data("planner.also_punctuation")):
            places = re.finditer(
                rf"(?<!\w){re.escape(symbol)}|{re.escape(symbol)}(?!\w)", turn.text.raw
            )
            found += [(meaning, *place.span()) for place in places]
    return sorted(found, key=lambda mention: mention[1])
