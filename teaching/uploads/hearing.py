"""Recognises a pasted menu, and a correction to a line of the preview."""

import re
from collections.abc import Mapping

from dialogue.definitions import Json
from dialogue.turn import Turn
from language.text import Text

_AMOUNT = (
    r"(?:[€£$] ?\d+|\d+[.,]\d\d?(?!\d)|\d+ ?(?:[€£$]|[.,]-|kr|zł|грн)"
    r"|(?:\s[-–—]|\D:|\.\.)\s*\d+(?![:\d]))"
)
_PRICED_LINE = re.compile(rf"{_AMOUNT}(?:\W{{0,3}}|\s*\w{{1,4}}\.?|\s*\(.*\)|\s+[-–—] .*)$")
_TIME_RANGE = re.compile(
    r"\b\d\d?(?:[.:]\d\d|\s?[ap]m)?\s*(?:[-–—]|to)\s*(?:1\d|2[0-4])(?:[.:][03]0)?$|\d:\d\d"
)
_LEAST_PRICED_LINES = 2


def is_pasted_menu(turn: Turn) -> bool:
    """Several lines that end in a price, or a table copied from a spreadsheet."""
    lines = [line.strip() for line in turn.message.text.splitlines() if line.strip()]
    if len(lines) < _LEAST_PRICED_LINES or turn.slash[0]:
        return False
    priced = sum(
        bool(_PRICED_LINE.search(line[-200:]))
        and not _TIME_RANGE.search(line)
        and not turn.pack.find("uploads.statement", Text(line))
        for line in lines
    )
    is_table = all("\t" in line for line in lines)
    return is_table or (priced >= _LEAST_PRICED_LINES and priced >= len(lines) / 5)


def _after(turn: Turn, words: str, text: str) -> str | None:
    """The rest of the text, if it starts with one of these words of the language pack."""
    choices = "|".join(sorted(turn.pack.data(f"uploads.{words}"), key=len, reverse=True))
    found = re.match(rf"(?:{choices})\b[\s,:.#]*", text, re.IGNORECASE)
    return text[found.end() :] if found else None


def _without(turn: Turn, words: str, text: str) -> str:
    rest = _after(turn, words, text)
    return text if rest is None else rest


def _partly_named(turn: Turn, typed: Text, names: Mapping[str, int]) -> tuple[int, str] | None:
    """ "Tea", where only one line has that word and nothing but a price follows it."""
    first, rest = typed.words[:1], typed.raw[typed.tokens[0].end :] if typed.words else ""
    is_telling = (
        first and first[0].isalpha() and first[0] not in turn.pack.data("grammar.stop_words")
    )
    if not is_telling or re.search(r"[^\W\d]", _without(turn, "links", rest.strip())):
        return None
    lines = [line for name, line in names.items() if typed.stems[0] in Text(name).stems]
    return (lines[0], rest) if len(lines) == 1 else None


def _line_at_start(turn: Turn, text: str, names: Mapping[str, int]) -> tuple[int, str] | None:
    """The line that the text starts with, by its name or its number, and the rest."""
    for candidate in (text, _without(turn, "line_words", text)):
        typed = Text(candidate)
        starts = (name for name in names if (s := Text(name).stems) and typed.stems[: len(s)] == s)
        if name := max(starts, key=len, default=""):
            return names[name], candidate[typed.tokens[len(Text(name).stems) - 1].end :]
        if partly := _partly_named(turn, typed, names):
            return partly
        if found := re.match(r"#?(\d{1,6})(?![.,]?\d)\b", candidate):
            return int(found[1]), candidate[found.end() :]
    return None


def _correction(turn: Turn, text: str, names: Mapping[str, int]) -> Json | None:
    if (added := _after(turn, "adding", text)) and re.search(r"\d", added):
        return {"line": 0, "text": added}
    removed, renamed = _after(turn, "removing", text), _after(turn, "renaming", text)
    subject = removed or renamed or _without(turn, "changing", text)
    # "The price of Margherita is 9.50" names the tag first.
    of = re.match(r"(?:the )?(\w+) (?:of|for) (.+)", subject, re.IGNORECASE)
    found = _line_at_start(turn, subject, names)
    label = of[1] if of and not found else "name" if renamed else ""
    found = found or (_line_at_start(turn, of[2], names) if of else None)
    if found is None:
        return None
    line, rest = found[0], _without(turn, "links", found[1].lstrip(" .:)=-–—,'’"))
    if contained := _after(turn, "having", rest):
        label, rest = "allergens", contained
    if bool(removed) == bool(rest):
        return None
    return {"line": line, "text": f"{label} {rest}".strip()}


def corrections_in(turn: Turn, names: Mapping[str, int]) -> list[Json]:
    """One for each line of the message, or none unless every line is one."""
    lines = [line.strip() for line in turn.message.text.splitlines() if line.strip()]
    lines = [_without(turn, "going_on", line) for line in lines]
    if len(lines) > 20 or any(line.endswith("?") for line in lines):
        return []
    found = [_correction(turn, line, names) for line in lines]
    if found == [None] and (removed := _after(turn, "removing", lines[0])):
        verb = lines[0].removesuffix(removed)
        parts = re.split(rf"\s*,\s*| {turn.say('grammar.and')} ", removed)
        found = [_correction(turn, verb + part, names) for part in parts]
    return [correction for correction in found if correction] if all(found) else []
