"""Tells a row that heads a section from an item of which only the name is known."""

import re
from collections.abc import Sequence

from knowledge.files.inquiry import Inquiry, some
from knowledge.files.sheets import Row
from knowledge.files.vocabulary import is_one_of

_DECORATION = " \t#*=_~:-–—"


def section_name(text: str) -> str:
    name = " ".join(text.strip(_DECORATION).split())
    return name.capitalize() if name.isupper() and len(name) > 3 else name


def lone_cell(row: Row) -> str:
    """The text of a row that has only one, though a merged cell may have repeated it."""
    first = ""
    for cell in row.cells:
        if cell and first and cell != first:
            return ""
        first = first or cell
    return first


def _is_remark(text: str) -> bool:
    is_sentence = len(text.split()) > 3 and bool(
        re.search(r"[.!%]$|: |\b(VAT|MwSt|IVA|TVA)\b", text)
    )
    return (
        is_sentence
        or len(text.split()) > 8
        or bool(re.match(r"[*#] ?\w.*[^*#]$|\(\d+ rows?\)", text))
    )


def split_sections(
    rows: Sequence[Row], name_at: int, has_categories: bool, inquiry: Inquiry
) -> tuple[list[Row], list[tuple[str, ...]]]:
    """The items' rows, and for each the headings that it stands under."""
    lone = {place: text for place, row in enumerate(rows) if (text := lone_cell(row))}
    if not lone or len(lone) == len(rows):
        return list(rows), [()] * len(rows)
    shouts = all(row.cells[name_at].isupper() for row in rows[:50] if len(row.cells) > name_at)

    def is_marked(place: int) -> bool:
        text, cells = lone[place], rows[place].cells
        is_elsewhere = len(cells) != name_at + 1 and not any(cells[name_at : name_at + 1])
        is_styled = text != text.strip(_DECORATION) or (text.isupper() and not shouts)
        return is_elsewhere or is_styled or is_one_of("sections", text) or cells.count(text) > 1

    def follows_gap(place: int) -> bool:
        return place > 0 and rows[place].number > rows[place - 1].number + 1

    last_item = max(place for place in range(len(rows)) if place not in lone)
    heading = [p for p in lone if p < last_item and not _is_remark(lone[p].strip("*# "))]
    marked = {place for place in heading if is_marked(place)}
    is_spaced = sum(map(follows_gap, range(len(rows)))) > len(rows) / 2
    if not has_categories:
        # Sections start at the top. Where some are marked out, the plain ones are items.
        starts_at_top = heading[:1] == [0] and len(heading) > 1
        are_styled = any(not is_one_of("sections", lone[place]) for place in marked)
        marked |= {
            p
            for p in heading
            if (follows_gap(p) and not is_spaced) or (starts_at_top and not are_styled)
        }

    kept: list[Row] = []
    under: list[tuple[str, ...]] = []
    skipped: list[str] = []
    current: tuple[str, ...] = ()
    for place, row in enumerate(rows):
        if place in marked:
            outer = current[-1:] if place - 1 in marked else current[:-1]
            current = (*outer, section_name(lone[place]))
        elif place in lone and (
            _is_remark(lone[place])
            or (
                place > last_item
                and (is_marked(place) or (follows_gap(place) and not is_spaced) or skipped)
            )
        ):
            skipped.append(lone[place])
        else:
            kept.append(row)
            under.append(current)
    if marked:
        inquiry.note(f"I took {some([lone[place] for place in sorted(marked)])} for headings.")
    if skipped:
        inquiry.note(f"I left out {some(skipped)}.")
    return kept, under
