"""Second thoughts at a preview: "no, 10.50", "until Friday", "and the panna cotta too"."""

import re
from collections.abc import Iterator
from itertools import combinations

from dialogue.turn import Turn
from language.text import Text
from teaching.updates.naming import category_named
from teaching.updates.statement import Ambiguous, Statement
from teaching.updates.values import edits_in
from teaching.updates.when import read_when

MOST_WORDS = 30
_FIGURE = re.compile(r"[€$£¥]?\d+(?:[.,:]\d\d?)?(?:\s?(?:[ap]m|p)\b|\s?[%€])?", re.IGNORECASE)


def _names_items(said: Statement, words: str) -> bool:
    try:
        return bool(said.items(words, by_ingredient=True))
    except Ambiguous:
        return True


def _with_item(said: Statement, item: str) -> Iterator[str]:
    """The statement, about this item in place of its own."""
    text = said.text
    spans = combinations(range(min(len(text.words), MOST_WORDS) + 1), 2)
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        if _names_items(said, text.original(start, end)):
            yield text.raw[: text.tokens[start].start] + item + text.raw[text.tokens[end - 1].end :]
            return


def _with_figure(said: Statement, figure: str) -> Iterator[str]:
    """The last figure that is no part of a date."""
    raw, undated = said.text.raw, _FIGURE.findall(read_when(said.turn, said.text, True)[1].raw)
    for found in [found for found in _FIGURE.finditer(raw) if found[0] in undated[-1:]][-1:]:
        unit = "%" * (found[0].endswith("%") and figure[-1].isdecimal())
        yield raw[: found.start()] + figure + unit + raw[found.end() :]


def _with_detail(said: Statement, text: Text) -> Iterator[str]:
    """Of a new dish: "it's a starter", "contains nuts", or the price that it lacked."""
    kind = said.says("is_a", text)
    is_a_price = said.amount(text.raw) is not None and not _FIGURE.search(said.text.raw)
    if is_a_price or (kind and category_named(said, kind["category"])) or edits_in(said, text.raw):
        yield f"{said.text.raw.rstrip('. ')}, {text.raw}"


def revisions(turn: Turn, statement: str) -> Iterator[str]:
    """The statement as the message may mean to change it. The caller tries whether one reads."""
    said, text = Statement(turn, Text(statement)), turn.bare_text
    if more := said.says("adds_to_it", text):
        if _names_items(said, more["more"]):
            last = Statement(turn, Text(statement.splitlines()[-1]))
            yield from (f"{statement}\n{other}" for other in _with_item(last, more["more"]))
        yield f"{statement}\n{more['more']}"
    if said.says("adds") or said.says("adds_a_special", said.timed[1]):
        yield from _with_detail(said, text)
    heard = said.says("corrects_it", text)
    words = heard["new"] if heard else ""
    if not words or "?" in turn.text.raw:
        return
    when, rest = read_when(turn, Text(words))
    if _FIGURE.fullmatch(words):
        yield from _with_figure(said, words)
    elif (when or when.is_open_ended) and not rest.words:
        undated = read_when(turn, said.text, whole_days=True)[1].raw
        yield f"{undated} {words}"
    elif _names_items(said, words):
        yield from _with_item(said, words)
