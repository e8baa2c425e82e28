"""Cuts an owner's message into sentences and clauses, and trims the small talk off each."""

import re
from itertools import pairwise

from dialogue.turn import Turn
from language.text import Text
from teaching.updates.when import time_spans, without

_SENTENCE_END = re.compile(r"[;\n]+|(?<=[.!])\s+(?=\S)")
_PAUSE = r",\s|,(?!\d)|\s[-–—/&+]\s(?=\D)|(?<=\d)\s(?=[^\W\d]{4})"


def sentences_of(words: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(words) if Text(part).words]


def trimmed(turn: Turn, words: str) -> Text | None:
    """Without "by the way" and "from now on". None for a question."""
    text = turn.pack.without_politeness(Text(words))
    is_polite = turn.pack.match("updates.polite_request", text) is not None
    if ("?" in words and not is_polite) or turn.pack.match("updates.not_a_statement", text):
        return None
    if text.words and len(text.words) == len(Text(words).words):
        text = Text(words.strip())
    start, kept = 0, [heard.start for heard in turn.pack.find_all("updates.also_open", text)]
    for heard in turn.pack.find_all("updates.preamble", text):
        # The "also" of "also open 8-11" keeps the day's other hours.
        if heard.start == start and start not in kept:
            start = heard.end
    if 0 < start < len(text.words):
        text = Text(text.raw[text.tokens[start].start :])
    spans = [(heard.start, heard.end) for heard in turn.pack.find_all("updates.for_good", text)]
    closings = turn.pack.find_all("updates.postscript", text)
    spans += [(h.start, h.end) for h in closings if h.start and h.end == len(text.words)]
    return _spelled_out(without(text, spans))


def _spelled_out(text: Text) -> Text:
    """In "it's vegan" and "we won't open", the subject ends inside a contraction."""
    for first, second in pairwise(text.tokens[:3]):
        if first.start == second.start:
            before, after = text.raw[: first.start], text.raw[first.end :]
            return Text(f"{before}{first.word} {second.word}{after}")
    return text


def clauses_of(turn: Turn, sentence: str) -> list[tuple[int, int]]:
    """Where one statement might end and the next begin. "Soup 6 salad 7" has no comma."""
    joints = "|".join(turn.pack.data("updates.joints"))
    cuts = [m.span() for m in re.finditer(rf"(?:{_PAUSE}|\s?\b(?:{joints})\s)+", sentence)]
    edges = [0, *(at for cut in cuts for at in cut), len(sentence)]
    spans = zip(edges[::2], edges[1::2], strict=True)
    return [(start, end) for start, end in spans if Text(sentence[start:end]).words]


def time_of(turn: Turn, sentence: str) -> tuple[str, bool]:
    """The sentence's words for when, if it has them once, and whether it begins with them."""
    text = Text(sentence)
    spans = time_spans(turn, text)
    return (text.original(*spans[0]), not spans[0][0]) if len(spans) == 1 else ("", False)
