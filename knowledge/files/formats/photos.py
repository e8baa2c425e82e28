"""The words in a picture, which need Tesseract on this machine."""

import io
import os
import shutil
import subprocess
from functools import cache, lru_cache
from statistics import median
from typing import Any

from knowledge.files.errors import BadFile
from knowledge.files.formats.pages import Word
from knowledge.files.limits import MOST_PIXELS

OCR_SECONDS = 120
SIDE_FOR_OCR = 2400
_MOST_OCR_LANGUAGES = 4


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

    image = ImageOps.contain(image.convert("L"), (SIDE_FOR_OCR, SIDE_FOR_OCR))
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


def recognised_words(name: str, image: Any) -> list[Word]:
    rows = _tesseract(name, _levelled(image))
    height = median([int(row[9]) for row in rows] or [1])
    words = []
    for *_, left, top, width, tall, confidence, text in rows:
        # Dots that lead to a price come back as letters that Tesseract has no faith in.
        if float(confidence) > 25 or any(letter.isdigit() for letter in text):
            middle = int(top) + int(tall) / 2
            right = int(left) + int(width)
            words.append(Word(text, int(left), right, middle, height * 1.3, float(confidence)))
    return words


@lru_cache(maxsize=2)  # each answer to a doubt reads the file again
def photo_words(name: str, content: bytes) -> list[Word]:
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
    return recognised_words(
        name, Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    )
