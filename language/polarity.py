"""Clauses and negation, read by rule: embeddings cannot tell "with" from "without"."""

import re
from itertools import pairwise

from language.pack import Pack
from language.text import Text

_SENTENCE_END = re.compile(r"[.!?;\n]")


def clauses(text: Text, pack: Pack) -> list[tuple[int, int]]:
    """The spans over which one negation can reach."""
    starts = {heard.start for heard in pack.find_all("grammar.clause_break", text)}
    starts |= {at for at in range(len(text.words)) if _SENTENCE_END.search(text.gap_before(at))}
    edges = sorted(starts | {0, len(text.words)})
    return list(pairwise(edges))


def is_negated(text: Text, start: int, end: int, pack: Pack) -> bool:
    """Whether the span is denied: "no nuts", "nut free"."""
    clause_start = max((first for first, _ in clauses(text, pack) if first <= start), default=0)
    before = pack.find_all("grammar.negation", text)
    after = pack.find_all("grammar.negation_after", text)
    return any(clause_start <= cue.start and cue.end <= start for cue in before) or any(
        cue.start == end for cue in after
    )


def has_negation(text: Text, pack: Pack) -> bool:
    return pack.find("grammar.negation", text) is not None
