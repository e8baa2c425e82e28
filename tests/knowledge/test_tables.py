"""Tables as people save them read like clean ones."""

import json
from datetime import date

import pytest

from dialogue.skills.skill import Skill
from knowledge.files.errors import BadFile
from tests.file_making import ods, read, xlsx

CLEAN = "name,price,vegan\nCrème brûlée,6.50,no\nCaffè,2.00,yes\nSoupe à l'oignon,1024.50,yes\n"
ROWS = [
    ["name", "price", "vegan"],
    ["Crème brûlée", 6.5, "no"],
    ["Caffè", 2, "yes"],
    ["Soupe à l'oignon", 1024.5, "yes"],
]
GERMAN = (
    "Gericht;Preis;Vegan\nCrème brûlée;6,50;nein\nCaffè;2,00;ja\nSoupe à l'oignon;1.024,50;ja\n"
)
RECORDS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]
SAVED = {
    "bom.csv": CLEAN.encode("utf-8-sig"),
    "utf16.txt": CLEAN.replace(",", "\t").encode("utf-16"),
    "utf16-without-mark.csv": CLEAN.encode("utf-16-be"),
    "windows.csv": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "mac.csv": CLEAN.replace("\n", "\r").encode("mac-roman"),
    "german.csv": GERMAN.encode("cp1252"),
    "declared.csv": f"sep=;\n{GERMAN}",
    "bars.txt": CLEAN.replace(",", " | "),
    "markdown.md": "| "
    + CLEAN.replace(",", " | ")
    .replace("\n", " |\n| ")
    .replace("vegan |\n", "vegan |\n|---|---|---|\n")[:-2],
    "titles.csv": f"Our menu, spring\nUpdated:,2027-01-05\n\n{CLEAN}\n\nAll prices include VAT.\n",
    "gaps.csv": "\n\n"
    + "\n,,,,\n".join(f",{line.replace(',', ',,', 1)},," for line in CLEAN.splitlines()),
    "shouting.csv": CLEAN.replace("name,price,vegan", " NAME , Price ,VEGAN?"),
    "total.csv": f"{CLEAN}Total,1033.00,\n",
    "header-again.csv": CLEAN.replace("Caffè", "name,price,vegan\nCaffè"),
    "sheet.xlsx": xlsx({"Sheet1": [["Menu"], [], *([None, *row] for row in ROWS)]}),
    "misnamed.csv": xlsx({"Tabelle1": ROWS, "Notes": [["Printed in January"]]}),
    "sheet.ods": ods({"Sheet1": ROWS}),
    "list.json": json.dumps(RECORDS),
    "wrapped.json": json.dumps({"restaurant": "Ours", "items": RECORDS}),
    "lines.jsonl": "\n".join(map(json.dumps, RECORDS)),
    "rows.json": json.dumps(ROWS),
    "by-name.json": json.dumps(
        {r["name"]: {"price": r["price"], "vegan": r["vegan"]} for r in RECORDS}
    ),
    "list.yaml": json.dumps(RECORDS, ensure_ascii=False),
}


def test_a_clean_table_gives_typed_items():
    menu = read(CLEAN, category="dish")
    assert menu.items["Caffè"].values == {"price": 2, "vegan": True}
    assert menu.items["Caffè"].categories == ("dish",)
    assert {key: tag.type for key, tag in menu.tags.items()} == {
        "price": "money",
        "vegan": "boolean",
    }


@pytest.mark.parametrize("name", SAVED)
def test_the_same_table_saved_another_way_reads_the_same(name):
    assert read(SAVED[name], name).items == read(CLEAN).items


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", ["Svíčková", "Řízek s kaší"]),
        ("cp1250", ["Żurek", "Gołąbki"]),
        ("cp1251", ["Борщ", "Вареники з вишнею"]),
        ("cp1253", ["Μουσακάς", "Χωριάτικη σαλάτα"]),
        ("cp1254", ["Şiş köfte", "Yoğurtlu patlıcan"]),
        ("cp1252", ["Tiramisù", "Jalapeño", "Rösti", "Crêpe", "Açaí"]),
        ("cp850", ["Käsespätzle", "Grüne Soße"]),
    ],
)
def test_code_pages_are_told_apart(encoding, names):
    content = "name;price\n" + "".join(f"{name};9,50\n" for name in names)
    assert list(read(content.encode(encoding)).items) == names


@pytest.mark.parametrize(
    "header",
    [
        "Plat;Catégorie;Prix (€)",
        "PIATTO;CATEGORIA;PREZZO €",
        "Nazwa;Kategoria;Cena w EUR",
        "Item Name;Menu Section;Price in EUR",
        "naam;categorie;prijs/€",
    ],
)
def test_headers_in_other_languages(header):
    menu = read(f"{header}\nSoup;Starters;4,50\n")
    assert menu.items["Soup"].values == {"price": 4.5}
    assert menu.categories == {"Soup": ("Starters",)}
    assert menu.snapshot.settings.currency == "EUR"


def test_codes_stay_text_and_units_are_kept():
    menu = read("name,ref,shelf,weight,rating\nTea,12,007,250 g,4.5\nJam,13,120,1000 g,n/a\n")
    assert menu.items["Tea"].values == {"ref": "12", "shelf": "007", "weight": 250, "rating": 4.5}
    assert menu.items["Jam"].values == {"ref": "13", "shelf": "120", "weight": 1000}
    assert menu.tags["weight"].unit == "g"


def test_remarks_on_prices_are_kept():
    menu = read('name,price\nBoard,"€ 10,00 a pers."\nLobster,market price\nBread,free\n')
    assert menu.column("price") == {"Board": 10, "Lobster": None, "Bread": 0}
    assert menu.column("price_note") == {
        "Board": "a pers.",
        "Lobster": "market price",
        "Bread": None,
    }


def test_section_rows_and_sheets_are_categories():
    drinks = [
        ["Drinks", "ml", "price"],
        ["With alcohol"],
        ["Lager", 330, 4],
        ["Without"],
        ["Cola", 330, 3],
    ]
    menu = read(
        xlsx({"Pizzas": [["Name", "Price"], ["Romana", 9], ["Your own"]], "Drinks": drinks})
    )
    assert menu.categories == {
        "Romana": ("Pizzas",),
        "Your own": ("Pizzas",),
        "Lager": ("Drinks", "With alcohol"),
        "Cola": ("Drinks", "Without"),
    }


def test_a_dish_without_a_price_is_no_section():
    assert read("name,price\nSoup,4.50\nLobster,\nCake,3.50\n").categories == {
        "Soup": (),
        "Lobster": (),
        "Cake": (),
    }
    menu = read("name,price\nSTARTERS,\nSoup,4.50\nOysters,\nMAINS,\nPie,9.50\n")
    assert menu.categories == {"Soup": ("Starters",), "Oysters": ("Starters",), "Pie": ("Mains",)}


def test_tables_under_and_beside_each_other():
    stacked = read("Soups\nname,price\nLeek,4.50\n\nWines\nname,price,bottle\nRioja,5.00,21.00\n")
    assert stacked.categories == {"Leek": ("Soups",), "Rioja": ("Wines",)}
    assert stacked.items["Rioja"].values["price_bottle"] == 21
    beside = read("name,price,,name,price\nLeek,4.50,,Cola,2.00\nPea,4.00\n")
    assert beside.column("price") == {"Leek": 4.5, "Pea": 4, "Cola": 2}


def test_merged_cells_and_a_header_in_two_rows():
    def merge(workbook):
        for cells in ("A1:A2", "B1:B2", "C1:D1", "A3:A4"):
            workbook.active.merge_cells(cells)

    rows = [
        ["Category", "Dish", "Price"],
        [None, None, "Small", "Large"],
        ["Pizza", "Romana", 8, 11.5],
        [None, "Diavola", None, 12],
        ["Salad", "Greek", 6, 9],
    ]
    menu = read(xlsx({"Menu": rows}, merge))
    assert menu.items["Romana"].values == {"price": 8, "price_small": 8, "price_large": 11.5}
    assert menu.items["Diavola"].values == {"price": 12, "price_large": 12}
    assert menu.items["Diavola"].categories == ("Pizza",)


def test_cells_read_as_the_spreadsheet_shows_them():
    def dress(workbook):
        for cell, shown in {"B2": "000", "C2": "#,##0.00\\ [$€-407]", "D2": "0.0%"}.items():
            workbook.active[cell].number_format = shown
        workbook["Costs"].sheet_state = "hidden"

    rows = [
        ["name", "bin", "price", "alcohol", "since", "litres"],
        ["Rioja", 7, 21, 0.135, date(2027, 2, 1), 1.125],
    ]
    menu = read(xlsx({"Sheet": rows, "Costs": [["name", "price"], ["Secret", 1]]}, dress))
    assert menu.items["Rioja"].values == {
        "bin": "007",
        "price": 21,
        "alcohol": 13.5,
        "since": "2027-02-01",
        "litres": 1.125,
    }
    assert menu.snapshot.settings.currency == "EUR"
    assert list(menu.items) == ["Rioja"]
    assert "hidden sheet Costs" in menu.notes


def test_an_ods_cell_that_spans_rows():
    spanning = (
        '<table:table-cell table:number-rows-spanned="2"><text:p>Tea</text:p></table:table-cell>'
    )
    rows = [
        ["name", "size", "price"],
        [spanning, "cup", 2],
        ["<table:covered-table-cell/>", "pot", 4],
    ]
    assert read(ods({"Sheet1": rows})).column("price") == {"Tea (cup)": 2, "Tea (pot)": 4}


def test_rows_that_share_a_name_are_all_kept():
    menu = read("name,category,price\nTuna,Pizza,9\nTuna,Salad,7\nCola,Cold,2\nCola,Kids,2\n")
    assert menu.column("price") == {"Tuna (Pizza)": 9, "Tuna (Salad)": 7, "Cola": 2}
    assert menu.items["Tuna (Pizza)"].aliases == ("Tuna",)
    assert menu.items["Cola"].categories == ("Cold", "Kids")


def test_what_a_dish_costs_the_owner_is_private():
    tags = read("name,cost,price,supplier\nPie,2.10,9.50,Acme\n").tags
    assert {key for key, tag in tags.items() if tag.private} == {"cost", "supplier"}
    assert not read("name,cost\nPie,9.50\n").tags["price"].private


def test_nested_json():
    pizza = {
        "titleSWE": "Ost",
        "titleENG": "Cheese",
        "sizes": [{"size": "S", "price": 7}, {"size": "L", "price": 9}],
        "glutenFree": False,
    }
    menu = read(json.dumps({"categories": [{"name": "Pizzas", "items": [pizza]}]}), "menu.json")
    cheese = menu.items["Cheese"]
    assert cheese.values == {"price": 7, "price_small": 7, "price_large": 9, "gluten_free": False}
    assert (cheese.categories, cheese.aliases) == (("Pizzas",), ("Ost",))


def test_without_a_header_the_first_dish_is_not_lost():
    content = "b1,Pork Bun,2.50,Dough with some pork.\nt1,Egg Tart,2.75,A crust with custard.\n"
    doubt = read(content).doubt
    assert doubt.yes == "-,name,price,description"
    assert read(content, columns=doubt.yes).column("price") == {"Pork Bun": 2.5, "Egg Tart": 2.75}


@pytest.mark.parametrize(
    "content",
    [
        "Soup;4,50\nPie;9,00\n",
        "Lobster,market price\nPie,9.00\nTea,2.00\n",
        "Soup,dish,4.5\nPie,dish,9\n",
        "Soup,Leek and potato\nPie,Steak and ale\n",
        "Do you have wifi?,Yes.\nAre dogs allowed?,No.\n",
    ],
)
def test_no_header_is_always_asked_about(content):
    assert read(content).doubt.kind == "columns"


def test_an_unknown_header_over_figures_is_a_header():
    assert read("City,Inhabitants\nLyon,520000\n").column("inhabitants") == {"Lyon": 520000}


@pytest.mark.parametrize(
    ("content", "kind", "readings"),
    [
        ("name,price\nSoup,450\nPie,950\n", "prices", {"cents": 4.5, "whole": 450}),
        (
            "name,since\nSoup,01/02/2027\n",
            "dates",
            {"day-first": "2027-02-01", "month-first": "2027-01-02"},
        ),
        ("name;stock\nSoup;1.250\n", "decimal", {"point": 1.25, "comma": 1250}),
    ],
)
def test_ambiguity_is_asked_about(content, kind, readings):
    assert read(content).doubt.kind == kind
    for answer, value in readings.items():
        assert list(read(content, **{kind: answer}).items["Soup"].values.values()) == [value]


def test_the_rest_of_a_column_settles_an_ambiguous_cell():
    menu = read("name;since;stock\nSoup;01/02/2027;1.250\nPie;25/12/2026;3,5\n")
    assert menu.items["Soup"].values == {"since": "2027-02-01", "stock": 1250}
    assert read("name,price (Kč)\nSoup,450\nPie,950\n").column("price")["Soup"] == 450


def test_a_bad_cell_is_named_and_can_be_mended():
    content = xlsx({"Mains": [["Menu"], ["Dish", "Price"], ["Pie", 9], ["Stew", "1O.50"]]})
    doubt = read(content, "menu.xlsx").doubt
    assert doubt.place == "menu.xlsx, sheet Mains, row 4, column B (Price)"
    assert read(content, "menu.xlsx", **{doubt.key: "10.50"}).column("price")["Stew"] == 10.5


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("name,price\nSoup,4,50\n", "row 2, column C: .* no header"),
        ('name,price\n"Soup,4.50\nPie,9\n', "row 2: a quotation mark"),
        ("name,price,vegan\n,4.50,yes\n", r"row 2, column A \(name\): the name is missing"),
        ("name,price,Price\nSoup,4,5\n", "column C .* the same as column B"),
        ("name,price\n", "no rows"),
        ("question,answer\nAny wifi?,\n", "row 2, column B .* the answer is missing"),
        (xlsx({"Mains": [["name", "price"], ["Pie", "=1+1"]]}), "row 2, column B: its formula"),
    ],
)
def test_errors_name_their_place(content, said):
    with pytest.raises(BadFile, match=said):
        read(content)


def test_rows_with_one_answer_are_one_skill():
    content = 'Frage;Antwort;Name\nAny wifi?;"Yes; 1h";wifi\nDogs?;No.;\nOnline?;"Yes; 1h";\n'
    skills = read(content).snapshot.all(Skill)
    assert {key: skill.inputs for key, skill in skills.items()} == {
        "wifi": ("Any wifi?", "Online?"),
        "dogs": ("Dogs?",),
    }
    assert skills["wifi"].outputs == {"answer": ("Yes; 1h",)}


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("Sundays only", [{"days": ["sunday"]}]),
        ("Sat-Sun 12-3", [{"days": ["saturday", "sunday"], "hours": ["12:00-15:00"]}]),
        ("until 11:30", [{"hours": ["00:00-11:30"]}]),
        ("Mondays till 3", [{"days": ["monday"], "hours": ["00:00-15:00"]}]),
        ("12 until 3", [{"hours": ["12:00-15:00"]}]),
        ("from 5pm", [{"hours": ["17:00-24:00"]}]),
        ("all day", None),
    ],
)
def test_a_column_of_days_and_hours_says_when_an_item_is_available(cell, expected):
    table = read(f"name,price,available\nRoast,9,{cell}\nTea,2,\nFish,8,Fridays\n")
    assert table.items["Roast"].as_json().get("available") == expected
    assert (table.items["Tea"].available, list(table.tags)) == ((), ["price"])


def test_available_as_yes_or_no_is_a_tag():
    table = read("name,available\nRoast,yes\nTea,no\n")
    assert table.column("available") == {"Roast": True, "Tea": False}


def test_a_rate_is_the_one_price():
    table = read("name,Price per night\nAttic,90\n")
    assert table.items["Attic"].values == {"price": 90, "price_note": "per night"}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "name,category,price\n,Soups,4\n,Mains,9\n", "the name is missing"),
        ("a.csv", "category,price,available\nSoups,4,Sundays\nSoups,5,daily\n", "no column holds"),
        ("a.csv", "name,milk,milk\nTea,x,oat or soya\n", "two columns are about “milk”"),
        ("a.json", '[{"name": "Tea"},]', "a comma after the last entry"),
        ("a.json", '// menu\n[{"name": "Tea"}]', "cannot hold comments"),
        ("a.yaml", "settings:\n  name:\xa0Uno\n  currency: EUR\n", "no-break space"),
    ],
)
def test_a_slip_in_saving_is_named(name, content, cause):
    with pytest.raises(BadFile, match=cause):
        read(content, name)


def test_an_impossible_date_among_ambiguous_ones_is_asked_about():
    doubts = read("name,since\nTea,00/02/2027\nJam,01/02/2027\n").reading.doubts
    assert [doubt.kind for doubt in doubts] == ["dates", "cell"]


def test_items_may_stand_in_columns():
    table = read("Name,Margherita,Diavola\nPrice,8,10\nVegetarian,yes,no\n")
    assert table.items["Diavola"].values == {"price": 10, "vegetarian": False}


def test_a_tills_variations_are_sizes():
    table = read("Token,Item Name,Variation Name,Price\nA1,Latte,Small,3.20\nA2,Latte,Large,3.90\n")
    assert table.column("price") == {"Latte (Small)": 3.2, "Latte (Large)": 3.9}


def test_marks_of_diet_and_of_markdown_are_not_kept_as_typed():
    table = read("| Dish | Price | Dietary |\n|---|---|---|\n| **Dal** | 6 | VG, GF |\n", "a.md")
    assert table.column("dietary") == {"Dal": ("vegan", "gluten free")}


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "Customer question,Our answer\nDo you deliver?,Yes.\nDelivery?,Yes.\n"),
        ("a.txt", "Our FAQ\n\nQ: Do you\ndeliver?\nQ: Delivery?\nA: Yes.\n\n"),
    ],
)
def test_questions_and_answers_in_other_forms(name, content):
    [skill] = read(content, name).snapshot.of_kind("skill").values()
    assert (skill.inputs, skill.outputs) == (
        ("Do you deliver?", "Delivery?"),
        {"answer": ("Yes.",)},
    )


def test_a_meal_without_its_hours_is_no_schedule():
    table = read("name,available\nRoast,Sundays\nSoup,lunch only\n")
    assert table.column("available")["Soup"] == "lunch only"
    assert "can't read “lunch only”" in table.notes


def test_a_diets_own_mark_is_a_yes():
    assert read("dish,vegan\nDal,VG\nLamb,\n").column("vegan") == {"Dal": True, "Lamb": None}


def test_yaml_may_be_a_menu_by_category():
    table = read("Starters:\n  - {name: Soup, price: 4.5}\n", "a.yaml")
    assert table.categories == {"Soup": ("Starters",)}
