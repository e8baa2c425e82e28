"""The running text of a file, for a document that the bot quotes."""

import io
import re
import zlib
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from xml.etree.ElementTree import Element
from zipfile import BadZipFile, ZipFile

from defusedxml.ElementTree import fromstring

from dialogue.smalltalk.definitions import MOST_DOCUMENT_LENGTH
from dialogue.snapshot import Snapshot
from knowledge.files.errors import BadFile
from knowledge.files.formats.decoding import decode, is_binary
from knowledge.files.formats.pages import Word, rows_of
from knowledge.files.formats.pdfs import is_pdf, pdf_pages
from knowledge.files.inquiry import Inquiry
from knowledge.files.limits import MOST_BYTES
from language.text import clean, words_of

_WHAT_TO_SEND = "send a PDF, a Word (docx) or OpenDocument (odt) file, or plain text"
_BLANKS = ("s", "tab", "br", "line-break")
_NOT_SHOWN = ("del", "instrText", "annotation", "tracked-changes", "note", "Fallback")


def _tag(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _shown_text(element: Element) -> str:
    if _tag(element) in _NOT_SHOWN:
        return ""
    inner = "".join(_shown_text(child) + (child.tail or "") for child in element)
    return " " if _tag(element) in _BLANKS else (element.text or "") + inner


def _is_heading(paragraph: Element) -> bool:
    styles = ("".join(e.attrib.values()) for e in paragraph.iter() if _tag(e) == "pStyle")
    return _tag(paragraph) == "h" or any(style.startswith(("Heading", "Title")) for style in styles)


def _office_paragraphs(element: Element) -> Iterator[str]:
    if _tag(element) in ("p", "h"):
        text = " ".join(_shown_text(element).split())
        yield f"# {text}" if text and _is_heading(element) else text
    elif _tag(element) in ("tr", "table-row"):
        yield " – ".join(filter(None, (p for cell in element for p in _office_paragraphs(cell))))
    elif _tag(element) not in _NOT_SHOWN:
        for child in element:
            yield from _office_paragraphs(child)


def _office_text(name: str, content: bytes) -> str:
    try:
        archive = ZipFile(io.BytesIO(content))
        body = next(n for n in ("word/document.xml", "content.xml") if n in archive.namelist())
        if archive.getinfo(body).file_size > MOST_BYTES:
            raise BadFile(name, f"its text unpacks to more than {MOST_BYTES // 2**20} MB")
        return "\n\n".join(filter(None, _office_paragraphs(fromstring(archive.read(body)))))
    except StopIteration:
        raise BadFile(name, f"I cannot read this kind of file; {_WHAT_TO_SEND}") from None
    except (BadZipFile, zlib.error, EOFError, SyntaxError, ValueError, RuntimeError) as error:
        raise BadFile(name, "it is damaged; save it again and send that") from error


def _page_text(words: Sequence[Word]) -> str:
    """A short line, a gap or another size of print ends a paragraph. Large print is a heading."""
    rows = rows_of(words)
    usual = median(word.height for word in words)
    margin, text = max(word.right for word in words), ""
    for above, row in pairwise([rows[0], *rows]):
        height = row[0].height
        is_same_print = abs(height - above[0].height) < 0.1 * usual
        ended_early = above[-1].right + row[0].right - row[0].left + 2 * height < margin
        is_apart = ended_early or row[0].middle - above[0].middle > 1.55 * height
        if not text or not is_same_print or is_apart:
            text += "\n\n# " if height > 1.2 * usual else "\n\n"
        text += " ".join(word.text for word in row) + " "
    return re.sub(r" \n", "\n", text).strip()


def read_prose(name: str, content: bytes, snapshot: Snapshot) -> str:
    """With a blank line between paragraphs, and `#` before a heading. Raises `BadFile`."""
    if len(content) > MOST_BYTES:
        raise BadFile(name, f"it is larger than {MOST_BYTES // 2**20} MB")
    if is_pdf(content):
        text = "\n\n".join(_page_text(page) for page in pdf_pages(name, content) if page)
    elif content.startswith(b"PK\x03\x04"):
        text = _office_text(name, content)
    elif is_binary(content):
        raise BadFile(name, f"I cannot read this kind of file; {_WHAT_TO_SEND}")
    else:
        text = decode(name, content, Inquiry(snapshot))
    text = clean(text).strip()
    if len(text) > MOST_DOCUMENT_LENGTH:
        raise BadFile(name, f"it has more than {MOST_DOCUMENT_LENGTH:,} characters; split it")
    if not words_of(text):
        raise BadFile(name, "it has no text")
    return text
