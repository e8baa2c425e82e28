import pytest

from dialogue.allergens import safety
from knowledge.files.tables.legends import standard_legend
from tests.file_making import read, xlsx

FOURTEEN = list(standard_legend("eu").values())


def safe_for(menu, allergy):
    snapshot = menu.snapshot
    return [
        n
        for n, ok in zip(snapshot.items.names, safety(snapshot, [allergy]).safe, strict=True)
        if ok
    ]


@pytest.mark.parametrize(
    ("cell", "listed"),
    [
        ("Gluten, Milk", ("gluten", "milk")),
        ("Eier/Milch", ("eggs", "milk")),
        ("contains egg and soy", ("eggs", "soya")),
        ("milk. May contain nuts, sesame", ("milk", "may contain nuts", "may contain sesame")),
        ("nuts (traces), fish", ("may contain nuts", "fish")),
        ("Gluten (wheat, barley)", ("gluten (wheat, barley)",)),
        ("Eier und Eierzeugnisse", ("eggs",)),
        ("none", ()),
        ("", None),
        ("-", None),
        ("?", None),
    ],
)
def test_a_list(cell, listed):
    assert (
        read(f'name,price,allergens\nDish,4,"{cell}"\nOther,5,fish\n').column("allergens")["Dish"]
        == listed
    )


def test_a_word_that_is_no_allergen_makes_nothing_safe():
    menu = read("name,allergens\nOne,Mlch\nTwo,ask staff\nThree,fish\n")
    assert safe_for(menu, "milk") == ["Three"]
    assert "Mlch" in menu.notes


def test_ticks_for_all_fourteen_make_a_list():
    def row(name, **marks):
        return [name, *(marks.get(allergen) for allergen in FOURTEEN)]

    header = ["Dish", *(name.title() for name in FOURTEEN)]
    menu = read(
        xlsx(
            {
                "Sheet": [
                    header,
                    row("One", milk="x", nuts="may contain"),
                    row("Two", fish="✓"),
                    row("Three"),
                ]
            }
        )
    )
    assert menu.column("allergens") == {
        "One": ("milk", "may contain nuts"),
        "Two": ("fish",),
        "Three": None,
    }


def test_a_few_columns_say_nothing_of_other_allergens():
    menu = read("name,price,Gluten,Contains milk\nOne,1,x,\nTwo,2,,x\nThree,3,,\n")
    assert safe_for(menu, "milk") == ["One"]
    assert safe_for(menu, "sesame") == []


def test_a_blank_among_yes_and_no_is_unknown():
    assert safe_for(read("name,gluten,milk\nOne,yes,\nTwo,yes,no\n"), "milk") == ["Two"]


@pytest.mark.parametrize(
    "legend",
    [
        "A = Gluten\nG = Milch\n2 = mit Farbstoff",
        "Legende\nA;Gluten\nG;Milch\n2;Farbstoff",
        "Allergene: A Gluten, G Milch, 2 Farbstoff",
        "A) Gluten  G) Milk  2) colouring",
    ],
)
def test_codes_with_a_legend(legend):
    menu = read(f"Name;Preis;Allergene\nEins;4,50;A, G, 2\nZwei;5,00;G\nDrei;3,00;\n\n{legend}\n")
    assert menu.column("allergens") == {"Eins": ("gluten", "milk"), "Zwei": ("milk",), "Drei": None}
    assert menu.column("additives")["Eins"]


def test_a_legend_on_its_own_sheet_and_codes_after_names():
    sheets = {
        "Menu": [["Dish", "Price"], ["Pie (1, 7)", 9], ["Soup (large)", 4]],
        "Key": [["Code", "Allergen"], [1, "Gluten"], [7, "Milk"]],
    }
    assert read(xlsx(sheets)).column("allergens") == {
        "Pie": ("gluten", "milk"),
        "Soup (large)": None,
    }


def test_codes_without_a_legend_are_never_guessed():
    content = 'name,allergens\nPie,"1,7"\n'
    assert read(content).doubt.kind == "legend"
    assert read(content, legend="eu").column("allergens") == {"Pie": ("gluten", "milk")}
    assert read(content, legend="1=fish, 7=eggs").column("allergens") == {"Pie": ("fish", "eggs")}
    assert read(content, legend="none").column("allergens") == {"Pie": None}
    assert "code 7" in read(content, legend="1=fish").doubt.cause


def test_a_second_sheet_adds_allergens_to_the_same_dishes():
    sheets = {
        "Menu": [["Dish", "Price"], ["Pie", 9]],
        "Allergens": [["Dish", "Allergens"], ["Pie", "milk"]],
    }
    assert read(xlsx(sheets)).items["Pie"].values == {"price": 9, "allergens": ("milk",)}


def test_drinks_named_like_allergens_are_no_legend():
    assert list(read("no,name\n1,Tea\n2,Milk\n3,Cola\n").items) == ["Tea", "Milk", "Cola"]
