"""Finds a phone number or a person's name in a message. Spans count characters."""

import re

from language.pack import Pack
from language.text import Text

MOST_NAME_WORDS = 6
MOST_NAME_LENGTH = 80
_NUMBER = re.compile(r"(?<![\w:/.+-])(?:\+ ?)?\(?\d[\d ().\u2010-\u2013-]{5,28}\d(?![\w:/])")
_DIALLED = re.compile(r"(?:^|(?<= ))[+(0]")
_DATE = re.compile(r"\d{4}-\d\d?-\d\d?|\d\d?([.-])\d\d?\1(?:20)?\d\d(?![\d.-])")
_NAME_ENDS = re.compile(r"[,;!?\n(:]|\s[-\u2013]")
Span = tuple[int, int]


def phone_in(text: Text, is_asked: bool) -> Span | None:
    """Unless it was asked for, a number must be long or begin as dialled numbers do."""
    for found in _NUMBER.finditer(text.raw):
        start, end = found.span()
        # "for 4 07700 900123": what comes before the leading zero is another number.
        dialled = _DIALLED.search(found[0])
        if dialled and len(re.sub(r"\D", "", found[0][dialled.start() :])) >= 10:
            start += dialled.start()
        number = text.raw[start:end]
        digits = len(re.sub(r"\D", "", number))
        is_likely = is_asked or digits >= 10 or (digits >= 8 and number[0] in "+(0")
        if 7 <= digits <= 15 and is_likely and not _DATE.search(number):
            return start, end
    return None


def _name_from(text: Text, pack: Pack, start: int, taken: set[int]) -> int:
    """Where a name that begins at that word ends."""
    others = {*pack.data("grammar.stop_words"), *pack.data("bookings.not_names")}
    end = start
    while end < len(text.words) and end not in taken and text.words[end].isalpha():
        word, typed = text.words[end], text.original(end, end + 1)
        is_initial = len(typed) == 1 and typed.isupper() and word != "i"
        is_also_name = word in pack.data("bookings.also_names") and (
            end == start or typed.istitle()
        )
        gap = text.gap_before(end) if end > start else ""
        is_title = end > start and text.words[end - 1] in pack.data("bookings.titles")
        is_full_stop = "." in gap and not is_title and len(text.words[end - 1]) > 1
        if (word in others and not is_initial and not is_also_name) or is_full_stop:
            break
        if _NAME_ENDS.search(gap):
            break
        end += 1
    return end


def name_in(text: Text, pack: Pack, is_asked: bool, taken: set[int]) -> tuple[Span, Span] | None:
    """The words of the name, and those of the cue before it, which is empty if there is none."""
    keys = ["bookings.name_cue", *(["bookings.answer_name_cue"] if is_asked else [])]
    cues = [(heard.start, heard.end) for key in keys for heard in pack.find_all(key, text)]
    for at in range(len(text.words) - 1):
        is_capital = text.original(at + 1, at + 2).istitle() and not text.raw.istitle()
        if text.words[at] in pack.data("bookings.before_capital_name") and is_capital:
            cues.append((at, at + 1))
    if is_asked:
        polite = {
            at for h in pack.find_all("grammar.opening", text) for at in range(h.start, h.end)
        }
        first = next((at for at in range(len(text.words)) if at not in polite | taken), 0)
        cues += [(first, first)] if first or not taken or 0 not in polite else []
    for cue in cues:
        start, end = cue[1], _name_from(text, pack, cue[1], taken)
        if (
            0 < end - start <= MOST_NAME_WORDS
            and len(text.original(start, end)) <= MOST_NAME_LENGTH
        ):
            return (start, end), cue
    return None


def capitalised_in(text: Text, free: set[int]) -> Span | None:
    """The first run of free words with capitals. A message's first word needs a comma after it."""
    capitals = {at for at in free if text.original(at, at + 1)[0].isupper()}
    for start in sorted(capitals):
        end = start + 1
        while end in capitals and end - start < MOST_NAME_WORDS and "," not in text.gap_before(end):
            end += 1
        if start or (end < len(text.words) and "," in text.gap_before(end)):
            return start, end
    return None
