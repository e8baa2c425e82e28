"""Reads a message as one or several statements of fact."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from dialogue.turn import Turn
from language.text import Text
from teaching.updates.adding import read_addition
from teaching.updates.details import read_detail
from teaching.updates.menu import (
    read_listing,
    read_removal,
    read_removal_of_a_stranger,
    read_renaming,
    read_serving_times,
)
from teaching.updates.opening import read_opening
from teaching.updates.prices import read_price, read_price_of_a_stranger
from teaching.updates.statement import Statement, Update
from teaching.updates.stock import read_back, read_sold_out, read_stranger_sold_out
from teaching.updates.values import read_value
from teaching.updates.when import without

Reader = Callable[[Statement], Update | None]
READERS: Sequence[Reader] = (
    read_sold_out,
    read_back,
    read_price,
    read_serving_times,
    read_removal,
    read_renaming,
    read_listing,
    read_opening,
    read_detail,
    read_value,
)
# These take any words for a name, so they come after the message has been tried in parts.
LAST_READERS: Sequence[Reader] = (
    read_addition,
    read_price_of_a_stranger,
    read_stranger_sold_out,
    read_removal_of_a_stranger,
)
MOST_WORDS = 80
MOST_PARTS = 10
_SENTENCE_END = re.compile(r"[;\n]+|(?<=[.!])\s+(?=\S)")


def _trimmed(turn: Turn, words: str) -> Text | None:
    """Without "by the way" and "from now on". None for a question."""
    text = turn.pack.without_politeness(Text(words))
    is_polite = turn.pack.match("updates.polite_request", text) is not None
    if ("?" in words and not is_polite) or turn.pack.match("updates.not_a_statement", text):
        return None
    if text.words and len(text.words) == len(Text(words).words):
        text = Text(words.strip())
    start = 0
    for heard in turn.pack.find_all("updates.preamble", text):
        if heard.start == start:
            start = heard.end
    if 0 < start < len(text.words):
        text = Text(text.raw[text.tokens[start].start :])
    spans = [(heard.start, heard.end) for heard in turn.pack.find_all("updates.for_good", text)]
    return without(text, spans)


def _read(
    turn: Turn, words: str, picks: Mapping[str, str], readers: Sequence[Reader]
) -> Update | None:
    text = _trimmed(turn, words)
    if text is None or not text.words:
        return None
    said = Statement(turn, text, picks)
    return next(filter(None, (read(said) for read in readers)), None)


def _in_parts(
    turn: Turn, parts: Sequence[str], picks: Mapping[str, str], readers: Sequence[Reader]
) -> list[Update]:
    """All or none. Each part sees what the earlier ones changed."""
    updates: list[Update] = []
    parts = [part for part in parts if Text(part).words]
    for part in parts if 1 < len(parts) <= MOST_PARTS else ():
        if (update := _read(turn, part, picks, readers)) is None:
            return []
        updates.append(update)
        turn = replace(turn, snapshot=turn.snapshot.apply(update.changes))
    return updates


def read_updates(turn: Turn, words: str, picks: Mapping[str, str]) -> list[Update]:
    """Raises `Ambiguous`, `Unclear` or `NeedsItem` where the owner has to say more."""
    if len(Text(words).words) > MOST_WORDS:
        return []
    sentences = _SENTENCE_END.split(words)
    if updates := _in_parts(turn, sentences, picks, (*READERS, read_addition)):
        return updates
    if update := _read(turn, words, picks, READERS):
        return [update]
    clauses = re.split(rf",\s|\s(?:{turn.say('grammar.and')})\s", words)
    if updates := _in_parts(turn, clauses, picks, READERS):
        return updates
    return list(filter(None, [_read(turn, words, picks, LAST_READERS)]))
