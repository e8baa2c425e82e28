"""Turns bytes into text, whichever encoding they were saved in."""

import codecs
import re
from collections import Counter

from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry
from language.text import clean

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WESTERN = ("àâçéèêëîïôùûüœ", "äöüßéèàâê", "àèéìòù", "áéíóúñü¿¡", "áàâãçéêíóôõú", "åäöæøé")
# A menu has too few accents for a statistical detector, which takes "caffè" for Czech. So each
# code page is tried against the alphabets that it was made for. The first wins a tie.
_ALPHABETS = {
    "windows-1252": _WESTERN,
    "windows-1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľôä", "áéíóöőúüű", "ăâîşţ", "čćđšž"),
    "windows-1251": ("абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґ",),
    "windows-1253": ("αβγδεζηθικλμνξοπρστυφχψωςάέήίόύώϊϋ",),
    "windows-1254": ("çğıi̇öşüâ",),
    "windows-1257": ("ąčęėįšųūž", "āčēģīķļņšūž"),
    "mac-roman": _WESTERN,
    "cp850": _WESTERN,
}
_NOT_LATIN = ("windows-1251", "windows-1253")
_SIGNS = "€£–—’‘“”„«»…°½¼¾²®™•·№ºª×\xa0"
_HIGH_WORD = re.compile(rb"[A-Za-z\x80-\xff]+")
_SAMPLE_BYTES = 200_000
_LEAST_FIT = 0.6


def _fit(words: list[bytes], encoding: str) -> float:
    """The share of the letters beyond ASCII that one alphabet explains."""
    letters: Counter[str] = Counter()
    total = signs = 0
    for word in (raw.decode(encoding, "replace") for raw in words):
        high = [letter for letter in word if not letter.isascii()]
        total += len(high)
        is_inside = re.search(r"\w[^\w’–—\xa0]\w", word)
        signs += 0 if is_inside else sum(letter in _SIGNS for letter in high)
        is_latin = len(high) < len(word) or len(word) == 1
        is_cased = word[1:].islower() or word.isupper() or len(word) == 1 or word.istitle()
        if is_latin != (encoding in _NOT_LATIN) and is_cased:
            letters.update(letter.lower()[0] for letter in high)
    known: float = max(
        sum(letters[letter] for letter in alphabet) for alphabet in _ALPHABETS[encoding]
    )
    if encoding == "windows-1252":
        # The commonest by far, and its menus borrow dishes from each other's languages.
        known = (known + sum(letters[letter] for letter in set("".join(_WESTERN)))) / 2 + total / 10
    return (known + signs) / max(total, 1)


def _code_page(content: bytes) -> str:
    high = [line for line in content.splitlines() if not line.isascii()]
    sample = b"\n".join(high)[:_SAMPLE_BYTES]
    words = [word for word in _HIGH_WORD.findall(sample) if not word.isascii()]
    fits = {encoding: _fit(words, encoding) for encoding in _ALPHABETS}
    best = max(fits, key=fits.__getitem__)
    if fits[best] >= _LEAST_FIT or len(words) < 5:
        return best

    from charset_normalizer import from_bytes

    guess = from_bytes(sample).best()
    return guess.encoding if guess else best


def _unicode_encoding(content: bytes) -> str:
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            return encoding
    start = content[:2000]
    even, odd = start[::2].count(0), start[1::2].count(0)
    if max(even, odd) > len(start) / 16 and min(even, odd) < max(even, odd) / 10:
        return "utf-16-le" if odd > even else "utf-16-be"
    text = content.decode("utf-8", "replace")
    broken = text.count("\ufffd") - content.count("\ufffd".encode())
    beyond_ascii = len(text) - len(text.encode("ascii", "ignore"))
    return "utf-8" if broken <= beyond_ascii / 4 else ""


def is_binary(content: bytes) -> bool:
    start = content[:2000].decode(_unicode_encoding(content[:2000]) or "latin-1", "replace")
    start = start.rstrip("\0") if len(content) < 2000 else start
    return len(re.findall(r"[\x00-\x08\x0e-\x19\x1b-\x1f]", start)) > max(len(start) / 50, 2)


def decode(name: str, content: bytes, inquiry: Inquiry) -> str:
    encoding = inquiry.answer("encoding", name) or _unicode_encoding(content)
    if not encoding:
        encoding = _code_page(content)
        inquiry.note(f"{name} is not Unicode. I read it as {encoding}, so check the accents.")
    try:
        text = content.decode(encoding)
    except LookupError as error:
        raise BadFile(name, f"there is no encoding called {encoding!r}") from error
    except UnicodeDecodeError as error:
        line = content[: error.start].count(b"\n") + 1
        cause = f"it is not valid {encoding} text; save it again as UTF-8"
        raise BadFile(f"{name}, line {line}", cause) from error
    return clean(text.lstrip("\ufeff").rstrip("\x1a")).replace("\r\n", "\n").replace("\r", "\n")
