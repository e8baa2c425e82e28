"""Menus as text, as PDFs and as photos."""

import pytest

from knowledge.files.errors import BadFile
from knowledge.files.formats import photos
from knowledge.files.tables.corrections import Correction
from tests.file_making import pdf, picture, read

needs_ocr = pytest.mark.skipif(not photos.can_read_photos(), reason="Tesseract is not installed")
PAGE = [
    (50, 20, "STARTERS"),
    (50, 45, "Tomato soup"),
    (50, 60, "with basil and cream"),
    (50, 80, "Garlic bread (gluten, milk)"),
    (320, 20, "MAINS"),
    (320, 45, "Fish pie"),
    (320, 80, "Mushroom risotto"),
    (250, 45, "4.50"),
    (250, 80, "3.95"),
    (520, 45, "12.00"),
    (520, 80, "11.50"),
]
PRICES = {"Tomato soup": 4.5, "Garlic bread": 3.95, "Fish pie": 12, "Mushroom risotto": 11.5}


@pytest.mark.parametrize(
    ("line", "name", "price"),
    [
        ("Margherita - 8.50", "Margherita", 8.5),
        ("Margherita-8.50", "Margherita", 8.5),
        ("• Margherita ........ 8,50 €", "Margherita", 8.5),
        ("12. Margherita: €8", "Margherita", 8),
        ("8,50 € Margherita", "Margherita", 8.5),
        ("*Margherita* 8,-", "Margherita", 8),
        ("Margherita (€8.50)", "Margherita", 8.5),
        ("Margherita €8.50 - tomato, basil", "Margherita", 8.5),
        ("Margherita – tomato, basil – 8.50", "Margherita", 8.5),
        ("Margherita\t8.50", "Margherita", 8.5),
        ("Chicken 65 8.50", "Chicken 65", 8.5),
        ("4 Formaggi 9", "4 Formaggi", 9),
        ("Cola 0,33 l 2,80", "Cola 0,33 l", 2.8),
        ("Water 0,5 2,80", "Water 0,5", 2.8),
        ("Fish and chips large 12.50", "Fish and chips large", 12.5),
        ("Milk - 1.50", "Milk", 1.5),
        ("3. Milk 2", "Milk", 2),
        ("Lobster - market price", "Lobster", None),
    ],
)
def test_a_line(line, name, price):
    assert read(f"Tea - 2.00\n{line}\n", "pasted").column("price") == {"Tea": 2, name: price}


def test_headings_descriptions_sizes_and_marks():
    menu = read(
        """
        Trattoria Nostra
        Open 12:00 - 23:00, tel. 020 7946 0000

        STARTERS
        Bruschetta (vg) - 5.50
        Toasted bread, tomato and basil
        Calamari - 8.50
        Allergens: gluten, molluscs

        From the oven   Small  Large
        Margherita (A, G)  7.00  9.50

        Sweet things
        Tiramisu
        coffee, mascarpone, cocoa
        6.00

        A = gluten, G = milk
        Service is not included.
        """,
        "pasted",
    )
    assert menu.categories == {
        "Bruschetta": ("Starters",),
        "Calamari": ("Starters",),
        "Margherita": ("From the oven",),
        "Tiramisu": ("Sweet things",),
    }
    assert menu.items["Bruschetta"].values == {
        "price": 5.5,
        "vegan": True,
        "description": "Toasted bread, tomato and basil",
    }
    assert menu.items["Calamari"].values == {"price": 8.5, "allergens": ("gluten", "molluscs")}
    assert menu.items["Margherita"].values == {
        "price": 7,
        "price_small": 7,
        "price_large": 9.5,
        "allergens": ("gluten", "milk"),
    }
    assert menu.items["Tiramisu"].values == {"price": 6, "description": "coffee, mascarpone, cocoa"}
    assert "Service is not included" in menu.notes


def test_a_pdf_in_two_columns():
    menu = read(pdf(PAGE), "menu.pdf", confirm="confirmed")
    assert menu.column("price") == PRICES
    assert menu.items["Tomato soup"].values["description"] == "with basil and cream"
    assert menu.categories["Fish pie"] == ("Mains",)
    assert menu.column("allergens")["Garlic bread"] == ("gluten", "milk")


def test_a_scan_claims_nothing_doubtful_until_it_is_confirmed():
    content = pdf([*PAGE, (320, 100, "Steak"), (520, 100, "1850")])
    menu = read(content, "menu.pdf")
    price, allergens = menu.reading.doubts
    assert "Steak" in price.cause
    assert "Garlic bread: gluten and milk" in allergens.question
    assert menu.snapshot.items["steak"].values == {}
    assert "allergens" not in menu.snapshot.items["garlic_bread"].values
    answered = read(
        content, "menu.pdf", corrections=[Correction(2, "allergens gluten")], **{price.key: "18.50"}
    )
    assert answered.column("price")["Steak"] == 18.5
    assert answered.column("allergens")["Garlic bread"] == ("gluten",)


@needs_ocr
@pytest.mark.parametrize(
    "content",
    [
        picture(PAGE, "JPEG", angle=3, paper="#d8cfb8"),
        picture(PAGE, paper="#222", ink="white"),
        picture(PAGE, "PDF"),
    ],
    ids=["tilted", "chalkboard", "scanned pdf"],
)
def test_a_photo(content):
    assert read(content, "photo", confirm="confirmed").column("price") == PRICES


def test_without_tesseract_a_photo_gets_advice(monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BadFile, match=r"Tesseract.*paste the menu"):
        read(picture(PAGE[:1]), "photo.png")


def test_emoji_are_ornaments_but_for_the_chilli():
    menu = read("🍕 *PIZZE*\n🔸 Margherita 7€\n🔸 Diavola 🌶️ 9€\n", "menu.txt")
    assert menu.categories == {"Margherita": ("Pizze",), "Diavola": ("Pizze",)}
    assert menu.column("spicy") == {"Margherita": None, "Diavola": True}


def test_a_heading_may_price_its_whole_section():
    text = "Cocktails, all £9\nNegroni\nMojito - rum, mint\n\nBEERS\nStout pint 5.60 / half 2.90\n"
    assert read(text, "menu.txt").column("price") == {"Negroni": 9, "Mojito": 9, "Stout": 5.6}


def test_a_number_in_brackets_is_a_count_unless_the_menu_has_codes():
    dishes = "Spring rolls (2) - 3.80\nTerrine : 7€50\n"
    assert read(dishes, "a.txt").column("price") == {"Spring rolls (2)": 3.8, "Terrine": 7.5}
    coded = read(f"{dishes}1 Gluten 2 Crustaceans 7 Milk\n", "a.txt")
    assert coded.column("allergens")["Spring rolls"] == ("crustaceans",)
