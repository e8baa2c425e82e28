"""Whatever is too large, or not a menu at all, is refused with its cause."""

import contextlib
import io
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from knowledge.files.errors import BadFile
from tests.file_making import ods, pdf, read, xlsx, zipped


def huge_picture():
    content = io.BytesIO()
    Image.new("1", (8000, 8000)).save(content, "PNG")
    return content.getvalue()


LAUGHS = "a: &a [x, x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)
ENDLESS_CELL = (
    '<table:table-cell table:number-columns-repeated="999999999">'
    "<text:p>x</text:p></table:table-cell>"
)
REFUSED = {
    "large.csv": (lambda: b"x" * (20 * 2**20 + 1), "larger than 20 MB"),
    "long.csv": (lambda: b"name,price\n" + b"a,1\n" * 200_100, "more than 200,000 rows"),
    "wide.csv": (lambda: ",".join(["name", "price"] * 101), "more than 200 columns"),
    "bomb.xlsx": (lambda: zipped({"xl/workbook.xml": b" " * (200 * 2**20 + 1)}), "unpacks to more"),
    "cut.xlsx": (lambda: xlsx({"Sheet": [["name"], ["Pie"]]})[:-300], "damaged"),
    "entities.ods": (
        lambda: zipped(
            {"mimetype": "spreadsheet", "content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}
        ),
        "damaged",
    ),
    "wide.ods": (
        lambda: ods({"S": [[ENDLESS_CELL]]}),
        "200 columns",
    ),
    "deep.json": (lambda: "[" * 100_000, "nested more than 40"),
    "deep.yaml": (lambda: "items: " + "[" * 100_000, "nest"),
    "laughs.yaml": (lambda: LAUGHS, "aliases repeat"),
    "broken.json": (lambda: '[{"name": "Pie",\n]', "line 2, column 1"),
    "book.pdf": (lambda: pdf([(50, 50, "Pie 9.00")], pages=51), "more than 50 pages"),
    "cut.pdf": (lambda: b"%PDF-1.7 and no more", "damaged"),
    "poster.png": (huge_picture, "million pixels"),
    "menu.docx": (lambda: zipped({"word/document.xml": "<a/>"}), "save it as a PDF"),
    "menu.xls": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "save it as plain xlsx"),
    "menu.html": (lambda: "<!DOCTYPE html><p>Pie 9.00</p>", "send a spreadsheet"),
    "noise.csv": (lambda: random.Random(1).randbytes(5000), "send a spreadsheet"),
    "letter.txt": (lambda: "Dear all,\nwe are closed today.\n", "send a spreadsheet"),
    "empty.csv": (lambda: b"\xef\xbb\xbf\n", "empty"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_refusals(name):
    make, cause = REFUSED[name]
    with pytest.raises(BadFile, match=cause):
        read(make(), name)


PIECES = [
    *',;\t\n\n\n"[]{}:-',
    "name",
    "price",
    "allergens",
    "category",
    "question",
    "answer",
    "Large",
    "milk",
    "Pie",
    "8,50",
    "1.250",
    "€",
    "x",
    "01/02/2027",
    "A = gluten",
    "\0",
    " ",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=40),
    st.sampled_from(["a.csv", "a.txt", "a.json", "a.yaml"]),
    st.sampled_from(["", "name,price,allergens\n"]),
)
def test_any_text_is_read_or_refused(pieces, name, header):
    with contextlib.suppress(BadFile):
        reading = read((header + "".join(pieces)).encode(), name).reading
        assert reading.preview or reading.doubts
