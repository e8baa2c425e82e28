"""A PDF's words with their places. A page without any is handed to OCR."""

import math
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from knowledge.files.errors import BadFile
from knowledge.files.formats.pages import Word
from knowledge.files.formats.photos import SIDE_FOR_OCR, can_read_photos, recognised_words
from knowledge.files.limits import MOST_PAGES, MOST_SCANNED_PAGES, refuse_beyond

_MOST_CHARACTERS_ON_A_PAGE = 50_000
_pdfium_lock = threading.Lock()  # PDFium is not thread-safe


class _Letter(NamedTuple):
    text: str
    left: float
    bottom: float
    right: float
    top: float
    degrees: int
    """How far it is turned from upright, on the page as it is shown."""


def is_pdf(content: bytes) -> bool:
    return content.lstrip()[:5] == b"%PDF-"


def _letters(page: Any) -> Iterator[_Letter | None]:
    """None for each blank."""
    import pypdfium2.raw as pdfium

    text, rotation = page.get_textpage(), page.get_rotation()
    for index in range(min(text.count_chars(), _MOST_CHARACTERS_ON_A_PAGE)):
        letter = chr(pdfium.FPDFText_GetUnicode(text, index) or 32)
        if letter.isspace():
            yield None
            continue
        left, bottom, right, top = text.get_charbox(index, loose=True)
        for _ in range(rotation // 90):
            left, bottom, right, top = bottom, -right, top, -left
        degrees = round(math.degrees(pdfium.FPDFText_GetCharAngle(text, index)) + rotation) % 360
        yield _Letter(letter, left, bottom, right, top, min(degrees, 360 - degrees))


def _word(letters: Sequence[_Letter]) -> Word:
    text, left, bottom, right, top, _ = zip(*letters, strict=True)
    height, degrees = max(max(top) - min(bottom), 1), letters[0].degrees
    middle = -(max(top) + min(bottom)) / 2
    return Word("".join(text), min(left), max(right), middle, height, degrees=degrees)


def _are_apart(one: _Letter, other: _Letter) -> bool:
    across = max(other.left - one.right, one.left - other.right)
    down = max(other.bottom - one.top, one.bottom - other.top)
    if 60 < one.degrees < 120:
        return across > 0 or down > one.right - one.left
    return across > 0.6 * max(one.top - one.bottom, 1) or down > 0


def _printed_words(page: Any) -> Iterator[Word]:
    run: list[_Letter] = []
    for letter in (*_letters(page), None):
        if run and (letter is None or _are_apart(run[-1], letter)):
            yield _word(run)
            run = []
        if letter:
            run.append(letter)


def _opened(name: str, content: bytes) -> list[Any]:
    """For each page its words, or a picture of it if it has hardly any."""
    import pypdfium2

    try:
        with _pdfium_lock, pypdfium2.PdfDocument(content) as document:
            refuse_beyond(MOST_PAGES, len(document), "pages", name)
            pages: list[Any] = [list(_printed_words(page)) for page in document]
            blank = [number for number, words in enumerate(pages) if len(words) < 2]
            refuse_beyond(MOST_SCANNED_PAGES, len(blank), "scanned pages", name)
            for number in blank if can_read_photos() or len(blank) == len(pages) else ():
                scale = SIDE_FOR_OCR / max(*document[number].get_size(), 1)
                pages[number] = document[number].render(scale, grayscale=True).to_pil().copy()
            return pages
    except pypdfium2.PdfiumError as error:
        cause = "is locked with a password" if "password" in str(error).lower() else "is damaged"
        raise BadFile(name, f"the PDF {cause}; save it again and send that") from error


@lru_cache(maxsize=2)  # each answer to a doubt reads the file again
def pdf_pages(name: str, content: bytes) -> list[list[Word]]:
    pages = _opened(name, content)
    return [page if isinstance(page, list) else recognised_words(name, page) for page in pages]
