"""Allergen charts in PDFs, and the text of documents."""

import pytest

from knowledge.files.errors import BadFile
from knowledge.files.prose import read_prose
from tests.file_making import pdf, read, zipped

HEADERS = [
    *("Celery", "Gluten", "Crustaceans", "Eggs", "Fish", "Lupin", "Milk", "Molluscs", "Mustard"),
    *("Tree nuts", "Peanuts", "Sesame", "Soya", "Sulphur dioxide"),
]


def chart(degrees=90, headers=HEADERS, tick="X"):
    def ticks(y, *names):
        return [(192 + 26 * headers.index(name), y, tick) for name in names]

    return [
        (40, 20, "Allergen chart"),
        *((200 + 26 * at, 130, name, degrees) for at, name in enumerate(headers)),
        (40, 150, "Fish pie"),
        *ticks(150, "Fish", "Milk"),
        (40, 172, "Egg noodles with ginger"),
        (40, 184, "and spring onion"),
        *ticks(178, "Gluten", "Eggs"),
        (40, 206, "Green salad"),
    ]


def test_a_chart_counts_once_it_is_confirmed():
    assert read(pdf(chart()), "chart.pdf").doubt.kind == "confirm"
    assert read(pdf(chart()), "chart.pdf", confirm="confirmed").column("allergens") == {
        "Fish pie": ("fish", "milk"),
        "Egg noodles with ginger and spring onion": ("gluten", "eggs"),
        "Green salad": None,
    }


def test_a_chart_of_a_few_allergens_claims_nothing_unconfirmed():
    few = pdf(chart(headers=["Gluten", "Eggs", "Fish", "Milk", "Soya"]))
    assert set(read(few, "chart.pdf", confirm="-").column("soya").values()) == {None}
    assert read(few, "chart.pdf", confirm="confirmed").column("soya")["Fish pie"] is False


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (chart(degrees=45), "slanted headers"),
        (chart(tick=" "), "typed ticks"),
        (chart(headers=[*HEADERS[:3], "Kiwi", *HEADERS[3:]]), "column “Kiwi”"),
        ([*chart(), (300, 240, "X")], "level with no dish"),
    ],
)
def test_a_chart_that_might_be_misread_is_refused(texts, cause):
    with pytest.raises(BadFile, match=cause):
        read(pdf(texts), "chart.pdf")


def test_a_legend_and_ragged_prices_leave_a_menu_a_menu():
    names = ["Tea", "Fish pie", "Egg fried rice with spring onion", "Jam", "Lamb with new potatoes"]
    dishes = [(40, 20 + 20 * at, f"{name} ..... 4.50") for at, name in enumerate(names)]
    legend = [(40 + 90 * at, 300, f"{at + 1} {name}") for at, name in enumerate(HEADERS[:5])]
    assert read(pdf(dishes + legend), "menu.pdf").column("price") == dict.fromkeys(names, 4.5)


WORD = """<w:document xmlns:w="w"><w:body>
<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr><w:r><w:t>The oven</w:t></w:r></w:p>
<w:p><w:r><w:t>It burns </w:t></w:r><w:del><w:r><w:delText>coal</w:delText></w:r></w:del>
<w:r><w:t>beech.</w:t></w:r></w:p>
</w:body></w:document>"""
OPEN_DOCUMENT = """<o:content xmlns:o="o" xmlns:t="t"><t:h>The oven</t:h>
<t:p>It<t:s/>burns <o:annotation><t:p>Is that so?</t:p></o:annotation>beech.</t:p></o:content>"""


@pytest.mark.parametrize("files", [{"word/document.xml": WORD}, {"content.xml": OPEN_DOCUMENT}])
def test_a_document_keeps_its_headings_and_loses_what_is_not_shown(files):
    assert read_prose("story", zipped(files), None) == "# The oven\n\nIt burns beech."


def test_a_pdfs_lines_are_joined_into_paragraphs():
    lines = [(40, 20, "We opened in 1974 beside"), (40, 34, "the harbour."), (40, 70, "Welcome.")]
    expected = "We opened in 1974 beside the harbour.\n\nWelcome."
    assert read_prose("story.pdf", pdf(lines), None) == expected
