"""Finds out what a file is from its content, since names mislead, and opens it."""

import io
import re
import zlib
from pathlib import PurePath
from typing import Any
from zipfile import BadZipFile, ZipFile

from knowledge.files.errors import BadFile
from knowledge.files.formats import delimited
from knowledge.files.formats.decoding import decode, is_binary
from knowledge.files.formats.grids import read_grids
from knowledge.files.formats.menu_text import Line, read_menu
from knowledge.files.formats.ods import read_ods
from knowledge.files.formats.pages import Word, lines_of
from knowledge.files.formats.pdfs import is_pdf, pdf_pages
from knowledge.files.formats.photos import photo_words
from knowledge.files.formats.priced_lines import priced_share
from knowledge.files.formats.questions import holds_questions, read_questions
from knowledge.files.formats.records import parse_json, read_records
from knowledge.files.formats.xlsx import read_xlsx
from knowledge.files.inquiry import Inquiry
from knowledge.files.limits import MOST_BYTES, MOST_UNPACKED_BYTES
from knowledge.files.sheets import Sheet
from knowledge.files.tables.headings import heading_of
from knowledge.files.yaml_text import Document, read_yaml
from knowledge.kinds import kinds

WHAT_TO_SEND = (
    "send a spreadsheet (xlsx, ods or CSV), JSON, a YAML bundle, a PDF or a photo of the menu, "
    "or paste the menu as text"
)
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\x00|MM\x00\*|RIFF....WEBP", re.DOTALL)
_OTHERS = (
    (
        rb"\xd0\xcf\x11\xe0",
        "an old or password-protected Office file; save it as plain xlsx or PDF",
    ),
    (rb"....ftyp(hei|mif|avif)", "a HEIC or AVIF picture; send it as a photo or a JPEG"),
    (rb"(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table|svg)", f"a web page or XML; {WHAT_TO_SEND}"),
    (rb"\{\\rtf", "a rich text document; save it as a PDF, or paste the menu as text"),
    (rb"\x1f\x8b|Rar!|7z\xbc\xaf", "an archive; unpack it and send the files one by one"),
)
_FENCED = re.compile(r"\s*```\w*(\n.*\n)```\s*", re.DOTALL)
_SECTION = re.compile(r"^(\w+):", re.MULTILINE)


def _unpacked(name: str, content: bytes, inquiry: Inquiry) -> list[Sheet]:
    try:
        archive = ZipFile(io.BytesIO(content))
        if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise BadFile(name, f"it unpacks to more than {MOST_UNPACKED_BYTES // 2**20} MB")
        names = archive.namelist()
        if "xl/workbook.xml" in names:
            return read_xlsx(name, content, archive, inquiry)
        if "mimetype" in names and b"spreadsheet" in archive.read("mimetype"):
            return read_ods(name, archive, inquiry)
    # A damaged workbook fails in whichever way the part that meets the damage does.
    except (
        BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        SyntaxError,
        ValueError,
        LookupError,
        TypeError,
        RuntimeError,
        AttributeError,
        OverflowError,
    ) as error:
        raise BadFile(name, "the spreadsheet is damaged; save it again and send that") from error
    if "word/document.xml" in names or "content.xml" in names:
        raise BadFile(name, "this is a text document; save it as a PDF, or paste the menu as text")
    raise BadFile(name, f"this is an archive, or a format that I cannot read; {WHAT_TO_SEND}")


def _sections() -> set[str]:
    return {"format", *(model.section for model in kinds().values())}


def _is_bundle(value: Any) -> bool:
    """A JSON menu may well have `items` and `categories` too."""
    if not isinstance(value, dict) or not value or not set(value) <= _sections():
        return False
    items = value.get("items")
    has_values = isinstance(items, list) and any(
        isinstance(i, dict) and "values" in i for i in items
    )
    return has_values or not set(value) <= {"items", "categories"}


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(record, dict) for record in value)


def _is_menu_by_category(value: Any) -> bool:
    """As opposed to a bundle whose section is misspelt."""
    if not isinstance(value, dict) or set(value) & _sections():
        return False
    records = (record for group in value.values() if _are_records(group) for record in group)
    return any(heading_of(key).meaning == "price" for record in records for key in record)


def _from_text(name: str, text: str, inquiry: Inquiry) -> Document | Sheet:
    suffix = PurePath(name).suffix.lower()
    is_named_table = suffix in (".csv", ".tsv", ".tab")
    starts_as_json = re.match(r'\s*(\{\s*"|\[\s*[{\[])', text)
    if suffix not in (".yaml", ".yml") and (starts_as_json or suffix in (".json", ".jsonl")):
        value = parse_json(name, text)
        return (
            Document(name, value, {}) if _is_bundle(value) else read_records(name, value, inquiry)
        )
    sections = set(_SECTION.findall(text[:100_000]))
    if suffix in (".yaml", ".yml") or (sections and sections <= _sections() and not is_named_table):
        document = read_yaml(name, text)
        is_table = _are_records(document.value) or _is_menu_by_category(document.value)
        return read_records(name, document.value, inquiry) if is_table else document
    if not is_named_table and holds_questions(text):
        return read_questions(name, text)
    if is_named_table or delimited.has_header(text) or inquiry.answer("columns", name):
        sheet = delimited.read_delimited(name, text, inquiry)
        if any(len(row.cells) > 1 for row in sheet.rows) or priced_share(text) < 0.5:
            return sheet
    elif delimited.is_regular(text) and priced_share(text) < 0.9:
        return delimited.read_delimited(name, text, inquiry)
    sheet = read_menu(name, [Line(line) for line in text.split("\n")], inquiry)
    if not sheet.rows:
        example = "Margherita - 8.50"
        raise BadFile(name, f"I found no table in it, and no line like “{example}”; {WHAT_TO_SEND}")
    return sheet


def _from_pages(name: str, pages: list[list[Word]], inquiry: Inquiry) -> list[Sheet]:
    grids = read_grids(name, pages)
    lines = [line for at, page in enumerate(pages) if at not in grids for line in lines_of(page)]
    menu = read_menu(name, lines, inquiry, is_scanned=True)
    if not (menu.rows or grids):
        advice = "send a sharp, upright picture or a spreadsheet, or paste the menu as text"
        raise BadFile(name, f"I found no dish with a price or with typed ticks in it; {advice}")
    return [menu, *grids.values()]


def open_file(name: str, content: bytes, inquiry: Inquiry) -> Document | list[Sheet]:
    """A bundle's document, or the sheets of anything else."""
    if len(content) > MOST_BYTES:
        raise BadFile(name, f"it is larger than {MOST_BYTES // 2**20} MB")
    if content.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _unpacked(name, content, inquiry)
    if is_pdf(content):
        return _from_pages(name, pdf_pages(name, content), inquiry)
    if _PICTURE.match(content):
        return _from_pages(name, [photo_words(name, content)], inquiry)
    for start, what in _OTHERS:
        if re.match(start, content[:200], re.DOTALL | re.IGNORECASE):
            raise BadFile(name, f"this is {what}")
    if is_binary(content):
        raise BadFile(name, f"I cannot read this kind of file; {WHAT_TO_SEND}")
    text = decode(name, content, inquiry)
    if not text.strip():
        raise BadFile(name, "it is empty")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    opened = _from_text(name, text, inquiry)
    return opened if isinstance(opened, Document) else [opened]
