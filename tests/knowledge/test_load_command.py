import io

import pytest
from django.core.management import CommandError, call_command

from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat


@pytest.fixture
def load(db, tmp_path):
    def run(content, *flags, name="menu.csv", bot="shop"):
        (tmp_path / name).write_text(content)
        output = io.StringIO()
        call_command("load", bot, tmp_path / name, *flags, stdout=output)
        return output.getvalue()

    return run


def snapshot(key="shop"):
    return latest_snapshot(Bot.objects.get(key=key))


def test_a_table_of_answers_is_answered_from(load):
    load("question,answer,name\nDo you have wifi?,It is free.,wifi\n")
    reply = Chat(Bot.objects.get()).say("do you have wifi")
    assert (reply.text, reply.source) == ("It is free.", "wifi")


def test_a_dry_run_shows_values_and_creates_nothing(load):
    assert "Soup – €12.90" in load("name;price\nSoup;12,90 €\n", "--dry-run")
    assert not Bot.objects.exists()


def test_a_second_load_updates_by_name_and_removes_only_when_told(load):
    load("name,price,vegan\nSoup,4.50,yes\nPie,9,no\n", "--category", "dish")
    assert "1 item changed" in load("Dish,Price\nsoup,5\n")
    soup = snapshot().items["soup"]
    assert (soup.values, soup.categories) == ({"price": 5, "vegan": True}, ("dish",))
    assert "1 item removed" in load("name,price\nsoup,5\n", "--replace")
    assert "no change" not in load("name,price\nTea,2\n")
    assert list(snapshot().items) == ["soup", "tea"]


def test_a_reworded_answer_updates_its_skill(load):
    load("question,answer\nAny wifi?,No.\nCan I get online?,No.\n")
    load("question,answer\nCan I get online?,Yes.\n")
    assert Chat(Bot.objects.get()).say("Any wifi?").text == "Yes."


@pytest.mark.parametrize(
    ("content", "flag", "value"),
    [
        ("Soup,4.50\nPie,9.00\n", "--columns", "name,price"),
        ("name,price\nSoup,450\nPie,950\n", "--prices", "cents"),
        ("name,price,since\nSoup,4.5,01/02/2027\n", "--dates", "day-first"),
        ("name,price,allergens\nSoup,4.5,7\n", "--legend", "eu"),
    ],
)
def test_a_doubt_names_the_flag_that_settles_it(load, content, flag, value):
    with pytest.raises(CommandError, match=f"{flag} {value}"):
        load(content)
    assert not Bot.objects.exists()
    load(content, flag, value)
    assert snapshot().items["soup"].values["price"] == 4.5


def test_another_currency_never_relabels_other_prices(load):
    load("name,price\nSoup,£4.50\n")
    with pytest.raises(CommandError, match=r"in EUR, but 1 .* GBP"):
        load("name,price\nPie,€9\n")


@pytest.mark.parametrize(
    ("bundle", "said"),
    [
        ("items:\n  - name: Tea\n  - name: Pie\n    colour: red\n", "line 4: .*no field 'colour'"),
        (
            "items:\n  - name: Tea\n  - name: Pie\n    values: {price: dear}\n",
            "line 3: .*must be a number",
        ),
        ("items:\n  - name: Tea\n  - name: tea\n", "line 3: .*already defined"),
        ("items:\n  - name: Tea\n dishes: [\n", "line 3: this is not valid YAML"),
        ("dishes: []\n", "line 1: there is no section 'dishes'"),
        ("settings:\n  time_zone: Mars\n", "line 2: .*not a time zone"),
        ("items: !!python/object:os.system []\n", "line 1: the YAML tag"),
    ],
)
def test_a_bad_bundle_is_refused_with_its_line_and_changes_nothing(load, bundle, said):
    load("name,price\nSoup,4.50\n")
    with pytest.raises(CommandError, match=f"bad.yaml, {said}"):
        load(bundle, name="bad.yaml")
    assert (snapshot().version, list(snapshot().items)) == (1, ["soup"])


def test_a_bundle_s_values_are_read_as_their_tags_want(load):
    bundle = """
tags: [{key: vegan, type: boolean}, {key: margin, type: number, private: yes}, {key: country}]
items:
  - {name: Soup, values: {vegan: yes, country: no, allergens: "milk, eggs", spicy: no, grams: 300}}
"""
    assert "“allergens”, “spicy”, “grams”" in load(bundle, name="menu.yaml")
    values = {
        "vegan": True,
        "country": "no",
        "allergens": ("milk", "eggs"),
        "spicy": False,
        "grams": 300,
    }
    assert snapshot().items["soup"].values == values
    assert snapshot().tag("margin").private


def test_a_dump_loads_as_the_same_bot(load, restaurant):
    def dump(key):
        output = io.StringIO()
        call_command("dump", key, stdout=output)
        return output.getvalue()

    load(dump("restaurant"), name="dump.yaml")
    assert dump("shop") == dump("restaurant")


def test_the_example_stays_until_it_is_replaced(load, restaurant):
    assert "--replace-example" in load("name,price\nStew,7\n", bot="restaurant")
    load("name,price\nPie,9\n", "--replace-example", bot="restaurant")
    assert list(snapshot("restaurant").items) == ["stew", "pie"]
