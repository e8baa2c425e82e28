"""Small files of every kind, and a way to read them into an empty bot."""

import io
import math
import zipfile
from dataclasses import dataclass
from textwrap import dedent
from xml.sax.saxutils import escape

import openpyxl
from PIL import Image, ImageDraw, ImageFont

from dialogue.definitions import Item, Tag
from dialogue.snapshot import Snapshot
from knowledge.files.reading import Instructions, Reading, Upload, read_uploads
from knowledge.models import Bot


@dataclass
class Read:
    reading: Reading

    @property
    def snapshot(self):
        return Snapshot(None).apply(self.reading.changes)

    @property
    def items(self):
        assert not self.reading.doubts
        return {item.name: item for item in self.snapshot.all(Item).values()}

    @property
    def tags(self):
        return self.snapshot.all(Tag)

    @property
    def notes(self):
        return " ".join(self.reading.preview.notes)

    @property
    def doubt(self):
        return self.reading.doubts[0]

    @property
    def categories(self):
        return {name: item.categories for name, item in self.items.items()}

    def column(self, tag):
        return {name: item.values.get(tag) for name, item in self.items.items()}


def read(content, name="menu.csv", category="", corrections=(), bot=None, **answers):
    content = dedent(content).lstrip("\n").encode() if isinstance(content, str) else content
    instructions = Instructions(category, answers, corrections)
    return Read(read_uploads(bot or Bot(key="new"), [Upload(name, content)], instructions))


def xlsx(sheets, change=None):
    workbook = openpyxl.Workbook()
    workbook.remove(workbook.active)
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for row in rows:
            sheet.append(row)
    if change:
        change(workbook)
    content = io.BytesIO()
    workbook.save(content)
    return content.getvalue()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return content.getvalue()


def _ods_cell(value):
    if isinstance(value, str) and value.startswith("<table:"):
        return value
    if isinstance(value, int | float):
        shown = str(value).replace(".", ",")
        kind = f'office:value-type="float" office:value="{value}"'
        return f"<table:table-cell {kind}><text:p>{shown}</text:p></table:table-cell>"
    return f"<table:table-cell><text:p>{escape(value or '')}</text:p></table:table-cell>"


def ods(sheets):
    """Padded with repeated empty cells and rows, as LibreOffice does."""
    blank = '<table:table-cell table:number-columns-repeated="16000"/>'
    tables = "".join(
        f'<table:table table:name="{title}">'
        + "".join(
            f"<table:table-row>{''.join(map(_ods_cell, r))}{blank}</table:table-row>" for r in rows
        )
        + f'<table:table-row table:number-rows-repeated="1048000">{blank}</table:table-row>'
        + "</table:table>"
        for title, rows in sheets.items()
    )
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("office", "table", "text")
    )
    body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "content.xml": f"<office:document-content {spaces}>{body}</office:document-content>",
        }
    )


def _printed(x, y, text, degrees=0):
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    escaped = text.replace("(", r"\(").replace(")", r"\)")
    return f"BT /F 11 Tf {cos:f} {sin:f} {-sin:f} {cos:f} {x} {800 - y} Tm ({escaped}) Tj ET"


def pdf(texts, pages=1):
    """Each text is (x, y from the top, words), and perhaps the degrees by which it is turned."""
    stream = "\n".join(_printed(*text) for text in texts)
    fonts = "/Resources<</Font<</F 4 0 R>>>>"
    page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R{fonts}>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{' '.join(f'{5 + n} 0 R' for n in range(pages))}]>>",
        f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
        *[page] * pages,
    ]
    body = "".join(f"{n} 0 obj\n{text}\nendobj\n" for n, text in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode("cp1252")


def picture(texts, kind="PNG", angle=0, paper="white", ink="black"):
    image = Image.new("RGB", (1190, 2 * max(y for _, y, _ in texts) + 120), paper)
    for x, y, text in texts:
        ImageDraw.Draw(image).text((2 * x, 2 * y), text, ink, ImageFont.load_default(26))
    content = io.BytesIO()
    image.rotate(angle, Image.Resampling.BICUBIC, True, fillcolor=paper).save(content, kind)
    return content.getvalue()
