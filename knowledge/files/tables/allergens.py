"""Allergens as a list, as codes with a legend, or as columns of ticks. Unknown stays unknown."""

import re
from collections.abc import Mapping, Sequence
from functools import cache

from knowledge.files.inquiry import Doubt, Inquiry, quoted, some
from knowledge.files.tables.columns import Column, json_list
from knowledge.files.tables.headings import allergen_named, is_filler
from knowledge.files.tables.legends import CODE, is_additive, pairs_in, standard_legend
from knowledge.files.tables.numbers import Unreadable
from knowledge.files.vocabulary import as_written, is_one_of, meanings, plain
from language.allergen_words import allergen_words

TRACES = "may contain "
OTHERS_UNKNOWN = "others not recorded"
"""An entry that no engine understands, so that the list cannot make a dish safe."""
NO_LEGEND = "none"
Listed = tuple[str, ...]
_SEPARATOR = re.compile(r"[,;|/\n+&.](?![^()]*\))|\s(?:and|und|et|e|y|en|och)\s")
_LABEL = re.compile(r"^\s*(contains|allergens?|allergene|enthält)\b:?", re.IGNORECASE)


@cache
def _trace_words() -> re.Pattern[str]:
    phrases = "|".join(map(re.escape, as_written("words")["traces"]))
    return re.compile(rf"\(?\b(?:{phrases})\b[:)]?", re.IGNORECASE)


def _is_understood(entry: str) -> bool:
    return allergen_words("en").entry(entry).is_understood


def _names_in(part: str) -> list[str]:
    """Allergens by their usual English names. Anything else stays as it was written."""
    if "(" not in part and (allergen := allergen_named(part)):
        return [allergen]
    spaced = [allergen_named(word) for word in part.split()]
    if all(spaced):
        return spaced
    if allergen := allergen_named(part):
        inside = part[part.find("(") :].lower()
        return [f"{allergen} {inside}" if _is_understood(inside) else allergen]
    if all(map(is_filler, plain(part).split())):
        return []
    return [part.lower() if _is_understood(part) else part]


def _parts(cell: str) -> list[tuple[str, bool]]:
    """The entries of a list, each with whether it is only a trace."""
    listed = json_list(cell)
    parts, after_warning = [], False
    for part in _SEPARATOR.split(_LABEL.sub("", cell)) if listed is None else map(str, listed):
        warning = _trace_words().search(part)
        before, after = (part[: warning.start()], part[warning.end() :]) if warning else (part, "")
        is_suffix = bool(warning and before.strip() and not after.strip(" )"))
        parts += [(before, after_warning or is_suffix), (after, True)]
        # "May contain nuts, sesame" warns of both, but a JSON list's entries stand alone.
        after_warning = listed is None and (after_warning or bool(warning and not is_suffix))
    trimmed = (
        (part.strip(" *:'[]").removesuffix(" enthalten"), is_trace) for part, is_trace in parts
    )
    return [
        (part if "(" in part[1:] and ")" in part else part.strip("() "), is_trace)
        for part, is_trace in trimmed
        if part.strip("() ")
    ]


def _codes_in(part: str, legend: Mapping[str, str]) -> list[str]:
    if part.lower() in legend:
        return [part.lower()]
    if allergen_named(part) or _is_understood(part):
        return []
    if re.fullmatch(r"[A-R]{2,8}", part) and list(part) == sorted(set(part)):
        return list(part.lower())
    codes = part.lower().split()
    return codes if all(re.fullmatch(CODE, code) for code in codes) else []


def is_allergen_list(text: str) -> bool:
    names = [name for part, _ in _parts(text) for name in _names_in(part)]
    return bool(names) and all(
        name.partition(" (")[0] in (*meanings("allergens").values(), "wheat", "shellfish")
        for name in names
    )


def _legend_for(
    column: Column, legend: Mapping[str, str], inquiry: Inquiry
) -> Mapping[str, str] | None:
    """None if the codes are to stay unknown."""
    cells = [cell for cell in column.distinct if not is_one_of("nothing", cell)]
    coded = [cell for cell in cells if any(_codes_in(part, {}) for part, _ in _parts(cell))]
    file = column.table.sheet.file
    if (legend or not coded) and not inquiry.answer("legend", file):
        return legend
    standard = {"eu": "EU numbers (1 gluten … 14 molluscs)"}
    if re.search(r"[A-Za-z]", "".join(coded)):
        standard = {"austrian": "Austrian letters (A gluten … R molluscs)"}
    answer = inquiry.ask(
        Doubt(
            "legend",
            file,
            f"its allergens are codes such as {quoted(''.join(coded[:1]))}, and it has no legend",
            "What do the codes mean? You can type them like this: A = gluten, B = milk",
            standard | {NO_LEGEND: "Leave them unknown"},
            assumed=NO_LEGEND,
            typed=rf"(?s).*\b{CODE}\s*[=:].+",
        )
    )
    if answer in ("eu", "austrian"):
        return standard_legend(answer)
    return None if answer == NO_LEGEND else {**legend, **pairs_in(answer)}


def _entries(cell: str, legend: Mapping[str, str] | None) -> Listed | None:
    if is_one_of("nothing", cell):
        return ()
    entries: list[str] = []
    for part, is_trace in _parts(cell):
        codes = _codes_in(part, legend or {})
        if codes and legend is None:
            return (*entries, OTHERS_UNKNOWN) if entries else None
        if missing := [code for code in codes if code not in (legend or {})]:
            raise Unreadable(f"has the code {missing[0].upper()}, which is not in the legend")
        for meaning in [legend[code] for code in codes] if legend and codes else [part]:
            entries += [TRACES * is_trace + name for name in _names_in(meaning)]
    return tuple(dict.fromkeys(entries)) if entries or cell == "[]" else None


def read_lists(
    column: Column, legend: Mapping[str, str], inquiry: Inquiry
) -> tuple[list[Listed | None], list[Listed | None]]:
    """Each row's allergens, and the additives that menus list among them."""
    settled = _legend_for(column, legend, inquiry)

    def parse(cell: str) -> tuple[Listed | None, Listed | None]:
        entries = _entries(cell, settled)
        if not entries:
            return entries, None
        additives = tuple(filter(is_additive, entries))
        others = (
            e for e in entries if e not in additives and plain(e) not in meanings("diet_marks")
        )
        return tuple(others) or None, additives or None

    read = column.read(parse, inquiry)
    lists = [pair and pair[0] for pair in read]
    entries = dict.fromkeys(entry for listed in dict.fromkeys(lists) for entry in listed or ())
    if strange := [entry for entry in entries if not _is_understood(entry)]:
        inquiry.note(
            f"I don't know {some(strange)} as an allergen, so I won't call those dishes safe."
        )
    return lists, [pair and pair[1] for pair in read]


def read_tick(cell: str) -> bool | str:
    """Yes, no, or `TRACES`."""
    is_bracketed = cell[0] == "(" and is_one_of("yes", cell.strip("()"))
    if is_bracketed or is_one_of("traces", cell) or is_one_of("trace_marks", cell):
        return TRACES
    if is_one_of("yes", cell) or cell == "1" or is_allergen_list(cell):
        return True
    if is_one_of("no", cell) or cell == "0":
        return False
    raise Unreadable("is neither a tick, a yes nor a no")


def read_ticks(columns: Sequence[Column], inquiry: Inquiry) -> dict[str, list[bool | str | None]]:
    """By allergen. A blank means no only where nothing says no, and its row has some tick."""
    marks: dict[str, list[bool | str | None]] = {}
    for column in columns:
        read = column.read(read_tick, inquiry)
        earlier = marks.get(column.heading.detail, read)
        marks[column.heading.detail] = [
            True if True in pair else pair[0] or pair[1] for pair in zip(earlier, read, strict=True)
        ]
    if not any(False in read for read in marks.values()):
        is_ticked = [any(row) for row in zip(*marks.values(), strict=True)]
        for column in columns:
            read = marks[column.heading.detail]
            for place, cell in enumerate(column.cells):
                if read[place] is None and is_ticked[place] and cell in ("", "-", "–"):
                    read[place] = False
    return marks


def covers_all(marks: Mapping[str, object]) -> bool:
    return set(marks) >= set(meanings("allergens").values())


def ticks_as_lists(marks: Mapping[str, Sequence[bool | str | None]]) -> list[Listed | None]:
    lists: list[Listed | None] = []
    for row in zip(*marks.values(), strict=True):
        ticked = tuple(
            TRACES * (m == TRACES) + name for name, m in zip(marks, row, strict=True) if m
        )
        lists.append(ticked if None not in row else (*ticked, OTHERS_UNKNOWN) if ticked else None)
    return lists
