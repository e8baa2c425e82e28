"""What an owner changes in the preview, and what they must confirm of a scan."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, starmap
from typing import Any

from dialogue.definitions import Tag
from dialogue.wording import value_text
from knowledge.files.errors import BadFile
from knowledge.files.formats.menu_text import Line, read_menu
from knowledge.files.inquiry import CONFIRMED, UNKNOWN, Doubt, Inquiry, Unsettled, quoted
from knowledge.files.sheets import Row, Sheet
from knowledge.files.tables.columns import Column, members_of
from knowledge.files.tables.headings import heading_of
from knowledge.files.tables.items import Entry, read_entries
from knowledge.files.tables.layout import Table, tables_on
from knowledge.files.tables.prices import looks_like_price
from knowledge.files.tables.values import read_values
from knowledge.files.vocabulary import as_written, is_one_of
from language.text import slug

_CONFIRMED_AT_ONCE = 8
_LINK = re.compile(r"^\s*(?:[:=]|(?:is|are|to|should be)\b)\s*", re.IGNORECASE)
_ALWAYS_SETTABLE = ("name", "category", "price", "allergens", "description", "vegan", "vegetarian")
_ALLERGEN_TAGS = ("allergens", "may_contain", "gluten_free", *as_written("allergens"))


@dataclass(frozen=True)
class Correction:
    line: int
    """The line's number in the preview, or 0 to add one."""
    text: str
    """ "9.50", "allergens milk, eggs" or "Margherita - 9.50". Empty to leave the line out."""


class BadCorrection(BadFile):
    pass


def _set(entry: Entry, key: str, text: str, tags: dict[str, Tag], inquiry: Inquiry) -> None:
    if key == "name":
        entry.name = text
    elif key == "category":
        entry.categories = members_of(text)
    else:
        known = tags.get(key)
        header = f"{key} [{known.type}]" if known and known.type in ("boolean", "number") else key
        heading = replace(
            heading_of(header), unit=known.unit if known and known.type == "number" else ""
        )
        column = Column(Table(Sheet(""), [key], [Row(1, [text])]), 0, heading, [text])
        try:
            values = read_values(column, key, Inquiry(inquiry.snapshot, {"prices": "whole"}))
        except Unsettled as error:
            raise BadCorrection(f"line {entry.line}", error.cause) from error
        tags.setdefault(key, values.tag)
        entry.values[key] = values.rows[0]
        entry.corrected += (key,)


def _labelled(text: str, tags: dict[str, Tag]) -> tuple[str, str] | None:
    """The tag that a correction starts with, and the value after it."""
    words = text.replace(":", " : ", 1).split()
    for length in (3, 2, 1):
        label, value = " ".join(words[:length]), _LINK.sub("", " ".join(words[length:]))
        if not re.fullmatch(r"[^\W\d]+( [^\W\d]+)*", label):
            continue
        key = slug(label) if slug(label) in tags else heading_of(label).meaning
        if (key in tags or key in _ALWAYS_SETTABLE) and (value or is_one_of("flags", key)):
            return key, value or "yes"
    return None


def _as_line(text: str, tags: dict[str, Tag], inquiry: Inquiry) -> Entry | None:
    quiet = Inquiry(inquiry.snapshot, {"prices": "whole"})
    for table in tables_on(read_menu("your correction", [Line(text)], quiet), quiet):
        entries, found = read_entries(table, (), {}, quiet)
        tags |= {tag.key: tag for tag in found if tag.key not in tags}
        return entries[0]
    return None


def _correct(entry: Entry, text: str, tags: dict[str, Tag], inquiry: Inquiry) -> None:
    if looks_like_price(text) or is_one_of("no_price", text):
        _set(entry, "price", text, tags, inquiry)
    elif labelled := _labelled(text, tags):
        _set(entry, *labelled, tags, inquiry)
    elif line := _as_line(text, tags, inquiry):
        entry.name = line.name
        entry.values |= line.values
        entry.corrected += tuple(line.values)
    else:
        cause = (
            f"I can't tell what {quoted(text)} should change; start with name, price or allergens"
        )
        raise BadCorrection(f"line {entry.line}", cause)


def corrected(
    entries: list[Entry], corrections: Sequence[Correction], tags: dict[str, Tag], inquiry: Inquiry
) -> list[Entry]:
    by_line = {entry.line: entry for entry in entries}
    last = max(by_line, default=0)
    for correction in corrections:
        if not correction.line:
            added = _as_line(correction.text, tags, inquiry)
            if added is None:
                raise BadCorrection("the new line", "write it like “Tiramisu - 5.50”")
            added.line = last = last + 1
            by_line[last] = added
        elif correction.line not in by_line:
            raise BadCorrection(f"line {correction.line}", "the preview has no such line")
        elif correction.text:
            _correct(by_line[correction.line], correction.text, tags, inquiry)
        else:
            del by_line[correction.line]
    return list(by_line.values())


def _confirm_price(entry: Entry, tags: dict[str, Tag], inquiry: Inquiry) -> None:
    keys = [
        key
        for key, tag in tags.items()
        if tag.type == "money" and entry.values.get(key) is not None
    ]
    if not keys or "price" in entry.corrected:
        return
    read = " / ".join(
        dict.fromkeys(value_text(inquiry.snapshot, entry.values[k], tags[k]) for k in keys)
    )
    doubt = Doubt(
        "confirm",
        entry.place,
        f"the price of {quoted(entry.name)} is hard to read; it looks like {read}",
        "Is that right? If not, type the price.",
        {CONFIRMED: f"Yes, {read}", UNKNOWN: "Leave it unknown"},
        assumed=UNKNOWN,
        typed=r"\D{0,12}\d+([.,]\d{1,2})?\W{0,3}",
        yes=CONFIRMED,
        is_safe=True,
    )
    answer = inquiry.ask(doubt)
    if answer != CONFIRMED:
        for key in keys:
            del entry.values[key]
    if figure := re.search(r"\d+([.,]\d+)?", answer):
        _set(entry, "price", figure[0], tags, inquiry)


def _claims(entry: Entry) -> dict[str, Any]:
    unconfirmed = (key for key in _ALLERGEN_TAGS if key not in entry.corrected)
    return {key: entry.values[key] for key in unconfirmed if entry.values.get(key) is not None}


def _confirm_allergens(entries: list[Entry], batch: int, inquiry: Inquiry) -> None:
    def worded(key: str, value: Any) -> str:
        if isinstance(value, bool):
            return f"{'' if value else 'no '}{key.replace('_', ' ')}"
        return f"{'may contain ' * (key == 'may_contain')}{value_text(inquiry.snapshot, value)}"

    lines = "\n".join(
        f"{entry.line}. {entry.name}: " + "; ".join(starmap(worded, _claims(entry).items()))
        for entry in entries
    )
    first = batch * _CONFIRMED_AT_ONCE + 1
    doubt = Doubt(
        "confirm",
        f"{entries[0].sheet.file}, dishes {first} to {first + _CONFIRMED_AT_ONCE - 1}",
        "allergens from a PDF or a photo count only once they are confirmed",
        f"{lines}\n\nAre these right and complete? To correct one, type: "
        f"{entries[0].line} allergens milk, eggs",
        {CONFIRMED: "Yes, all correct", UNKNOWN: "Leave them unknown"},
        assumed=UNKNOWN,
        yes=CONFIRMED,
        is_safe=True,
    )
    if inquiry.ask(doubt) != CONFIRMED:
        for entry in entries:
            for key in _claims(entry):
                del entry.values[key]


def confirm_scans(entries: list[Entry], tags: dict[str, Tag], inquiry: Inquiry) -> None:
    """A doubtful price or any allergen that is not confirmed is dropped."""
    scanned = [entry for entry in entries if entry.sheet.is_scanned]
    for entry in scanned:
        if entry.row in entry.sheet.unsure_rows:
            _confirm_price(entry, tags, inquiry)
    claiming = filter(_claims, scanned)
    for batch, group in groupby(list(claiming), lambda e: (e.line - 1) // _CONFIRMED_AT_ONCE):
        _confirm_allergens(list(group), batch, inquiry)
