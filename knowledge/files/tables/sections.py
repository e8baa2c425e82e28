"""Tells a row that heads a section from an item of which only the name is known."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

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


@dataclass
class _LoneRows:
    rows: Sequence[Row]
    name_at: int
    texts: dict[int, str]
    """By the place of each row that has only one cell."""

    @cached_property
    def last_item(self) -> int:
        return max(place for place in range(len(self.rows)) if place not in self.texts)

    @cached_property
    def _names_shout(self) -> bool:
        return all("".join(row.cells[self.name_at :][:1]).isupper() for row in self.rows[:50])

    @cached_property
    def _is_spaced_out(self) -> bool:
        return self.rows[-1].number - self.rows[0].number > 1.7 * len(self.rows)

    def is_styled(self, place: int) -> bool:
        text, cells = self.texts[place], self.rows[place].cells
        is_elsewhere = not any(cells[self.name_at :][:1]) or cells.count(text) > 1
        is_decorated = text != text.strip(_DECORATION)
        return is_elsewhere or is_decorated or (text.isupper() and not self._names_shout)

    def follows_gap(self, place: int) -> bool:
        is_apart = place > 0 and self.rows[place].number > self.rows[place - 1].number + 1
        return is_apart and not self._is_spaced_out

    def headings(self, has_categories: bool) -> set[int]:
        texts = self.texts
        possible = [
            p for p in texts if p < self.last_item and not _is_remark(texts[p].strip("*# "))
        ]
        styled = set(filter(self.is_styled, possible))
        found = styled | {place for place in possible if is_one_of("sections", texts[place])}
        if has_categories:
            return found
        # Sections start at the top. Where some are marked out, the plain ones are items.
        if possible[:1] == [0] and len(possible) > 1 and not styled:
            found |= {place for place in possible if place == 0 or place + 1 not in texts}
        return found | set(filter(self.follows_gap, possible))

    def remarks(self) -> set[int]:
        """Sentences anywhere, and whatever is set apart below the last item."""
        below = [place for place in self.texts if place > self.last_item]
        apart = (p for p in below if self.is_styled(p) or self.follows_gap(p))
        first = next(apart, len(self.rows))
        return {place for place, text in self.texts.items() if place >= first or _is_remark(text)}


def split_sections(
    rows: Sequence[Row], name_at: int, has_categories: bool, inquiry: Inquiry
) -> tuple[list[Row], list[tuple[str, ...]]]:
    """The items' rows, and for each the headings that it stands under."""
    texts = {place: text for place, row in enumerate(rows) if (text := lone_cell(row))}
    if not texts or len(texts) == len(rows):
        return list(rows), [()] * len(rows)
    lone = _LoneRows(rows, name_at, texts)
    headings = lone.headings(has_categories)
    remarks = lone.remarks() - headings
    kept: list[Row] = []
    under: list[tuple[str, ...]] = []
    current: tuple[str, ...] = ()
    for place, row in enumerate(rows):
        if place in headings:
            outer = current[-1:] if place - 1 in headings else current[:-1]
            current = (*outer, section_name(texts[place]))
        elif place not in remarks:
            kept.append(row)
            under.append(current)
    if headings:
        inquiry.note(f"I took {some([texts[place] for place in sorted(headings)])} for headings.")
    if remarks:
        inquiry.note(f"I left out {some([texts[place] for place in sorted(remarks)])}.")
    return kept, under
