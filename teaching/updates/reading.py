"""Reads a message as one or several statements of fact."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from dialogue.turn import Turn
from language.text import Text, shortened
from teaching.updates.adding import additions, read_addition
from teaching.updates.details import read_detail
from teaching.updates.menu import (
    read_listing,
    read_move,
    read_removal,
    read_removal_of_a_stranger,
    read_renaming,
    read_serving_times,
)
from teaching.updates.opening import read_opening
from teaching.updates.prices import read_price, read_price_of_a_stranger, read_wish_to_reprice
from teaching.updates.sentences import clauses_of, sentences_of, time_of, trimmed
from teaching.updates.statement import TOPIC, Ambiguous, Statement, Unclear, Update
from teaching.updates.stock import read_back, read_sold_out, read_stranger_sold_out
from teaching.updates.values import read_value

Reader = Callable[[Statement], Update | None]
READERS: Sequence[Reader] = (
    read_sold_out,
    read_back,
    read_price,
    read_serving_times,
    read_removal,
    read_renaming,
    read_listing,
    read_move,
    read_opening,
    read_detail,
    read_value,
    read_wish_to_reprice,
)
# These take any words for a name, so they come after the message has been tried in parts.
LAST_READERS: Sequence[Reader] = (
    read_price_of_a_stranger,
    read_stranger_sold_out,
    read_removal_of_a_stranger,
)
MOST_WORDS = 80
MOST_PARTS = 20
MOST_CLAUSES_IN_A_STATEMENT = 6


def _read(
    turn: Turn, words: str, picks: Mapping[str, str], readers: Sequence[Reader]
) -> Update | None:
    text = trimmed(turn, words)
    if text is None or not text.words:
        return None
    said = Statement(turn, text, picks, bool(turn.pack.find("updates.for_good", Text(words))))
    return next(filter(None, (read(said) for read in readers)), None)


@dataclass
class _Reading:
    """Gathers a message's updates. Each statement sees what the earlier ones changed."""

    turn: Turn
    picks: Mapping[str, str]
    updates: list[Update] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    refusals: list[Unclear] = field(default_factory=list)

    def take(self, words: str, readers: Sequence[Reader]) -> bool:
        try:
            update = _read(self.turn, words, self.picks, readers)
        except Unclear as refusal:
            self.refusals.append(refusal)
            return True
        if update:
            self.updates.append(update)
            state = replace(self.turn.state, focus=update.items or self.turn.state.focus)
            snapshot = self.turn.snapshot.apply(update.changes)
            self.turn = replace(self.turn, snapshot=snapshot, state=state)
        return update is not None

    def sentence(self, words: str) -> None:
        text = trimmed(self.turn, words)
        parts = additions(Statement(self.turn, text)) if text else []
        if parts and all(self.take(part, (read_addition,)) for part in parts):
            return
        if not (self.take(words, (*READERS, read_addition)) or (text and self.clauses(words))):
            self.unread.append(words)

    def clauses(self, sentence: str) -> bool:
        """Takes the longest run of clauses that is a statement, again and again."""
        spans, known, unread = clauses_of(self.turn, sentence), len(self.updates), []
        if not 1 < len(spans) <= MOST_PARTS:
            return False
        while spans:
            for length in range(min(len(spans), MOST_CLAUSES_IN_A_STATEMENT), 0, -1):
                words = sentence[spans[0][0] : spans[length - 1][1]]
                if self.take(self.timed(words, sentence), (*READERS, read_addition)):
                    break
            else:
                unread.append(words)
                if sentence[: spans[0][0]].rstrip()[-1:].isdecimal():
                    del self.updates[known:]  # "Soup 6 ounces" was cut in the wrong place.
                    return False
            del spans[:length]
        self.unread += unread if self.updates[known:] else []
        return bool(self.updates[known:])

    def timed(self, clause: str, sentence: str) -> str:
        """ "From Monday soup 6, salad 7" and "party on Friday, so we close at 6" share a time."""
        when, is_leading = time_of(self.turn, sentence)
        is_shared = is_leading or self.turn.pack.find("updates.about_opening", Text(clause))
        return f"{clause} {when}" if is_shared and when not in clause else clause

    def remarks(self) -> list[str]:
        said = (
            part for part in self.unread if not self.turn.pack.match("updates.aside", Text(part))
        )
        left_out = (shortened(part.strip(" ."), 100) for part in said)
        return [
            *(refusal.text for refusal in self.refusals),
            *(TOPIC.say(self.turn, "no_change_for", words=words) for words in left_out),
        ]


def is_price_list(turn: Turn) -> bool:
    """Whether each line gives a new price to something that is on the menu already."""
    lines = [line for line in turn.message.text.splitlines() if line.strip()]
    try:
        prices = (_read(turn, line, {}, (read_price,)) for line in lines)
        return len(lines) <= MOST_PARTS and len(turn.text.words) <= MOST_WORDS and all(prices)
    except (Ambiguous, Unclear):
        return False


def read_updates(turn: Turn, words: str, picks: Mapping[str, str]) -> list[Update]:
    """Raises `Ambiguous`, `Unclear` or `Incomplete` where the owner has to say more."""
    sentences = sentences_of(words)
    if len(Text(words).words) > MOST_WORDS or len(sentences) > MOST_PARTS:
        return []
    # "Add a pizza called Calzone. It costs 11.50" is one statement.
    goes_on = sentences[1:] and all(
        turn.pack.match("updates.of_it", Text(s)) for s in sentences[1:]
    )
    if goes_on and (whole := _read(turn, words, picks, (read_addition,))):
        return [whole]
    reading = _Reading(turn, picks)
    for sentence in sentences:
        reading.sentence(sentence)
    may_be_one = reading.unread and sentences[1:]
    if may_be_one and (whole := _read(turn, words, picks, (*READERS, read_addition))):
        return [whole]
    if reading.refusals and not reading.updates:
        raise reading.refusals[0]
    if not reading.updates:
        return list(filter(None, [_read(turn, words, picks, LAST_READERS)]))
    if reading.unread and "?" in words:
        return []
    *earlier, last = reading.updates
    return [*earlier, replace(last, notes=(*reading.remarks(), *last.notes))]
