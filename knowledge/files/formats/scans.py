"""PDFs and photos. A PDF gives its own text; anything else needs Tesseract on this machine."""

import io
import os
import shutil
import subprocess
import threading
from collections.abc import Iterator
from functools import cache, lru_cache
from statistics import median
from typing import Any

from knowledge.files.errors import BadFile
from knowledge.files.formats.menu_text import Line
from knowledge.files.formats.pages import Word, lines_of
from knowledge.files.limits import MOST_PAGES, MOST_PIXELS, MOST_SCANNED_PAGES, refuse_beyond

OCR_SECONDS = 120
_SIDE_FOR_OCR = 2400
_MOST_CHARACTERS_ON_A_PAGE = 50_000
_MOST_OCR_LANGUAGES = 4
_pdfium_lock = threading.Lock()  # PDFium is not thread-safe


def can_read_photos() -> bool:
    return shutil.which("tesseract") is not None


@cache
def _languages() -> str:
    listed = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True)
    found = [name for name in listed.stdout.splitlines()[1:] if name != "osd"]
    return "+".join(found) if 0 < len(found) <= _MOST_OCR_LANGUAGES else "eng"


def _tesseract(name: str, image: Any) -> list[list[str]]:
    """A row for each word: its line's numbers, its box, its confidence and its text."""
    if not can_read_photos():
        cause = "reading pictures needs Tesseract, which is not installed here"
        raise BadFile(name, f"{cause}; send a spreadsheet, or paste the menu as text")
    picture = io.BytesIO()
    image.save(picture, "PPM")
    try:
        done = subprocess.run(
            ["tesseract", "-", "-", "-l", _languages(), "--psm", "6", "tsv"],
            input=picture.getvalue(),
            capture_output=True,
            timeout=OCR_SECONDS,
            check=True,
            env=os.environ | {"OMP_THREAD_LIMIT": "1"},
        )
    except subprocess.SubprocessError as error:
        raise BadFile(name, "Tesseract could not read it; try a sharper picture") from error
    rows = (line.split("\t") for line in done.stdout.decode(errors="replace").splitlines()[1:])
    return [row for row in rows if len(row) == 12 and row[11].strip()]


def _levelled(image: Any) -> Any:
    """Dark print on even white, turned so that its lines are level."""
    import numpy as np
    from PIL import Image, ImageFilter, ImageOps

    image = ImageOps.contain(image.convert("L"), (_SIDE_FOR_OCR, _SIDE_FOR_OCR))
    pixels = np.asarray(image)
    if np.median(pixels) < pixels.mean() and np.median(pixels) < 110:
        image = ImageOps.invert(image)
    paper = (
        image.reduce(16)
        .filter(ImageFilter.MaxFilter(5))
        .resize(image.size, Image.Resampling.BILINEAR)
    )
    even = np.asarray(image, dtype=np.float32) / np.maximum(np.asarray(paper), 1)
    image = Image.fromarray((np.minimum(even, 1) * 255).astype(np.uint8))
    ink = ImageOps.invert(image.reduce(3))

    def sharpness(angle: float) -> float:
        profile = np.asarray(ink.rotate(angle, Image.Resampling.BILINEAR), dtype=float).sum(axis=1)
        return float(np.square(np.diff(profile)).sum())

    angle = max((step / 4 for step in sorted(range(-24, 25), key=abs)), key=sharpness)
    return image.rotate(angle, Image.Resampling.BICUBIC, expand=True, fillcolor=255)


def _recognised(name: str, image: Any) -> list[Line]:
    rows = _tesseract(name, _levelled(image))
    height = median([int(row[9]) for row in rows] or [1])
    words = []
    for *_, left, top, width, tall, confidence, text in rows:
        # Dots that lead to a price come back as letters that Tesseract has no faith in.
        if float(confidence) > 25 or any(letter.isdigit() for letter in text):
            middle = int(top) + int(tall) / 2
            right = int(left) + int(width)
            words.append(Word(text, int(left), right, middle, height * 1.3, float(confidence)))
    return lines_of(words)


@lru_cache(maxsize=2)  # each answer to a doubt reads the file again
def photo_lines(name: str, content: bytes) -> list[Line]:
    from PIL import Image, ImageOps

    too_large = f"it has more than {MOST_PIXELS // 10**6} million pixels; send a smaller picture"
    try:
        image = Image.open(io.BytesIO(content), formats=["JPEG", "PNG", "WEBP", "TIFF", "GIF"])
        if image.width * image.height > MOST_PIXELS:
            raise BadFile(name, too_large)
        upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise BadFile(name, too_large) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise BadFile(name, "the picture is damaged; send it again") from error
    return _recognised(
        name, Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    )


def _printed_words(page: Any) -> Iterator[Word]:
    import pypdfium2.raw as pdfium

    text = page.get_textpage()
    letters, first, last = "", (0.0,) * 4, (0.0,) * 4
    for index in range(min(text.count_chars(), _MOST_CHARACTERS_ON_A_PAGE) + 1):
        is_past_end = index >= text.count_chars()
        letter = " " if is_past_end else chr(pdfium.FPDFText_GetUnicode(text, index) or 32)
        box = last if letter.isspace() else text.get_charbox(index, loose=True)
        height = max(first[3] - first[1], 1)
        if letters and (letter.isspace() or abs(box[0] - last[2]) > height):
            yield Word(letters, first[0], last[2], -(first[1] + first[3]) / 2, height)
            letters = ""
        if not letter.isspace():
            first, last = first if letters else box, box
            letters += letter


def _pdf_pages(name: str, content: bytes) -> list[Any]:
    """For each page its words, or a picture of it if it has hardly any."""
    import pypdfium2

    try:
        with _pdfium_lock, pypdfium2.PdfDocument(content) as document:
            refuse_beyond(MOST_PAGES, len(document), "pages", name)
            pages: list[Any] = [list(_printed_words(page)) for page in document]
            blank = [number for number, words in enumerate(pages) if len(words) < 2]
            refuse_beyond(MOST_SCANNED_PAGES, len(blank), "scanned pages", name)
            for number in blank if can_read_photos() or len(blank) == len(pages) else ():
                scale = _SIDE_FOR_OCR / max(*document[number].get_size(), 1)
                pages[number] = document[number].render(scale, grayscale=True).to_pil().copy()
            return pages
    except pypdfium2.PdfiumError as error:
        cause = "is locked with a password" if "password" in str(error).lower() else "is damaged"
        raise BadFile(name, f"the PDF {cause}; save it again and send that") from error


@lru_cache(maxsize=2)
def pdf_lines(name: str, content: bytes) -> list[Line]:
    pages = _pdf_pages(name, content)
    read = (lines_of(page) if isinstance(page, list) else _recognised(name, page) for page in pages)
    return [line for lines in read for line in lines]
