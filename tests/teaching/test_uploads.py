import io

import openpyxl
import pytest

from bots import attachments
from dialogue.definitions import Change, Item
from dialogue.settings import Setting
from knowledge.files.bundles import dump_bundle
from knowledge.publishing import publish
from knowledge.snapshots import latest_snapshot
from teaching.uploads import engine
from tests.chat import Chat, labels
from tests.file_making import pdf, xlsx

MENU = "name,price\nSoup,4.50\nPie,9.00\nTea,2.00\n"


class Owner(Chat):
    def __init__(self, bot):
        super().__init__(bot, "owner", role="owner")

    def upload(self, content, name="menu.csv"):
        content = content.encode() if isinstance(content, str) else content
        return self.then("", attachment=attachments.store(self.bot, "document", name, content))

    def then(self, text, **fields):
        """Says it, and gives what the bot says once it has read the file."""
        self.say(text, **fields)
        return self.pushed()[-1]

    @property
    def prices(self):
        return {i.name: i.values.get("price") for i in latest_snapshot(self.bot).items.values()}


@pytest.fixture
def ada(make_bot):
    return Owner(make_bot())


def test_a_spreadsheet_is_previewed_saved_and_undone(ada):
    preview = ada.upload(xlsx({"Mains": [["Gericht", "Preis"], ["Pie", "12,90 €"]]}), "menu.xlsx")
    assert (preview.outcome, preview.engine) == ("asked", "teaching")
    assert "1. Pie – €12.90" in preview.text
    assert (ada.prices, ada.bot.shared_drafts.count()) == ({}, 0)
    assert "Saved" in ada.tap("Yes, save").text
    assert (ada.prices, ada.bot.head, ada.bot.drafts.count()) == ({"Pie": 12.9}, 1, 0)
    assert "12.90" in Chat(ada.bot).say("how much is the pie?").text
    ada.say("/undo")
    assert ada.prices == {}


@pytest.mark.parametrize("refusal", ["no", "discard it", "cancel"])
def test_nothing_is_saved_without_a_yes(ada, refusal):
    ada.upload(MENU)
    ada.say(refusal)
    ada.say("yes")
    assert ada.prices == {}


@pytest.mark.parametrize("role", [None, "staff"])
def test_only_owners_upload_and_export(make_bot, role):
    chat = Chat(make_bot(), role=role)
    chat.say("", attachment=attachments.store(chat.bot, "document", "menu.csv", MENU.encode()))
    chat.say("Soup - 4.50\nPie - 9.00")
    chat.say("/export")
    assert chat.pushed() == []


def test_a_pasted_menu_is_corrected_line_by_line(ada):
    ada.then("Mains\nPie - 9.00\nStwe - 8.00\nChips - 3\nCola - 2.00")
    for correction in (
        "1 price 9.50",
        "2: Stew - 8.20",
        "remove 3",
        "the cola is 2.40",
        "add Tart - 5",
        "pie contains gluten and milk",
    ):
        preview = ada.then(correction)
    assert "1. Pie – 9.50; allergens: gluten and milk" in preview.text
    ada.say("9 price 1")
    assert "no such line" in ada.pushed()[0].text
    ada.say("looks good")
    assert ada.prices == {"Pie": 9.5, "Stew": 8.2, "Cola": 2.4, "Tart": 5}


def test_doubts_are_asked_one_by_one(ada):
    assert "no header" in ada.upload("Soup,450,7\nPie,950,1\nTea,25O,\n").text
    assert "450" in ada.then("name, price, allergens").text
    assert "row 3, column B" in ada.then("cents").text
    assert "legend" in ada.then("250").text
    assert "Soup – 4.50; allergens: milk" in ada.then("1 = gluten, 7 = milk").text
    ada.say("yes")
    assert ada.prices == {"Soup": 4.5, "Pie": 9.5, "Tea": 2.5}


def test_a_pdf_s_allergens_are_confirmed(ada):
    question = ada.upload(pdf([(50, 20, "Soup (celery) 4.50"), (50, 40, "Pie 9.00")]), "menu.pdf")
    assert "1. Soup: celery" in question.text
    assert "allergens: celery" in ada.then("yes").text


def test_a_second_upload_shows_changes_and_flags_edits(ada):
    ada.upload(MENU)
    ada.say("yes")
    publish(ada.bot, [Change.put(Item(name="Soup", values={"price": 5}))], "ada in chat")
    preview = ada.upload("name,price\nSoup,4.50\nPie,9.50\nCake,3.00\n")
    assert "1 item added, 2 items changed, 1 item removed" in preview.text
    assert "5.00 ⚠️ (changed in chat" in preview.text
    assert "9.00 → 9.50" in preview.text
    ada.then("keep my changes")
    ada.say("yes")
    assert ada.prices == {"Soup": 5, "Pie": 9.5, "Cake": 3}


def test_a_few_changes_remove_nothing(ada):
    ada.upload(MENU)
    ada.say("yes")
    assert "Remove the missing items" in labels(ada.upload("name,price\nPie,9.50\n"))
    ada.say("yes")
    assert ada.prices == {"Soup": 4.5, "Pie": 9.5, "Tea": 2}


def test_a_change_during_the_preview_is_not_overwritten_unseen(ada):
    ada.upload(MENU)
    publish(ada.bot, [Change.put(Item(name="Soup"))], "bob")
    assert "haven't saved" in ada.say("yes").text
    assert ada.prices == {"Soup": None}
    assert ada.pushed()[-1].outcome == "asked"


def test_the_first_upload_replaces_all_of_the_example(restaurant):
    ada = Owner(restaurant)
    publish(restaurant, [Change.put(Setting(key="name", value="Ada's"))], "ada")
    assert labels(ada.upload(MENU))[:2] == ["Yes, replace the example", "Keep the example"]
    ada.say("yes")
    left = latest_snapshot(restaurant)
    assert list(ada.prices) == ["Soup", "Pie", "Tea"]
    assert {(found.kind, found.key) for found in left.definitions()} == {
        ("tag", "price"),
        ("setting", "name"),
    }


def test_the_example_can_be_kept(restaurant):
    ada = Owner(restaurant)
    ada.upload(MENU)
    ada.then("keep the example")
    ada.say("yes")
    assert {"Soup", "Margherita"} <= set(ada.prices)
    assert labels(ada.upload("name,price\nCake,3\n"))[0] == "Yes, save"


def test_a_large_upload_is_saved_by_a_job(ada, monkeypatch):
    monkeypatch.setattr(engine, "MOST_CHANGES_IN_A_TURN", 100)
    preview = ada.upload("name,price\n" + "".join(f"Dish {n},{n}.50\n" for n in range(400)))
    assert len(preview.text) < 4096
    assert "Dish 150" in ada.say("more").text
    assert "Saved: 400 items" in ada.then("yes").text
    assert len(ada.prices) == 400


def test_an_unreadable_file_gets_advice(ada):
    assert "send a spreadsheet" in ada.upload(bytes(range(256)) * 9, "song.mp3").text


def test_a_lesson_keeps_its_photo(ada):
    ada.say("/teach")
    ada.say("what does the terrace look like?")
    ada.say("", attachment=attachments.store(ada.bot, "photo", "terrace.jpg", b"\xff\xd8\xff"))
    assert ada.pushed() == []


def test_export_sends_files_that_load_again(restaurant, make_bot):
    reply = Owner(restaurant).then("/export")
    assert [file.name for file in reply.attachments] == ["restaurant.xlsx", "restaurant.yaml"]
    other = Owner(make_bot())
    other.upload(attachments.fetch(restaurant, reply.attachments[1]), "restaurant.yaml")
    other.say("yes")
    assert dump_bundle(latest_snapshot(other.bot)) == dump_bundle(latest_snapshot(restaurant))


def test_guests_hear_sizes_and_remarks_with_a_price(ada):
    ada.upload("name,price,Small,Large\nRomana,,7.00,9.50\nBoard,10.00 per person,,\n")
    ada.say("yes")
    guest = Chat(ada.bot)
    assert "9.50" in guest.say("how much is the Romana?").text
    assert "per person" in guest.say("how much is the board?").text


def test_a_pasted_list_is_a_menu_but_hours_and_statements_are_not(ada):
    for text in ("Mon 12.00 - 22.00\nTue 12.00 - 23.00", "Pie costs 9.50\nTea is now 2.50"):
        assert ada.say(text).source != "upload"
        ada.say("cancel")
    ada.then("Here's our new drinks list\nCola 2,50€\nFanta 2,50€\nBier 0,5l 4€")
    ada.then("remove cola and 2")
    ada.say("ok save it")
    assert ada.prices == {"Bier 0,5l": 4}


def test_the_time_zone_and_currency_that_go_with_the_example_are_asked_for(restaurant):
    owner = Owner(restaurant)
    owner.upload(MENU)
    assert "time zone" in owner.then("yes").text
    assert "currency" in owner.say("Dublin").text
    assert owner.say("euros").outcome == "answered"
    settings = latest_snapshot(restaurant).settings
    assert (settings.time_zone, settings.currency) == ("Europe/Dublin", "EUR")


def test_what_is_not_for_guests_stays_from_them(ada):
    stock = [["Product", "Wholesale price", "RRP"], ["Mug", 2.15, 6.99]]
    preview = ada.upload(xlsx({"Shop": stock, "Wages": [["Name", "Price"], ["Bob", 11]]}), "a.xlsx")
    assert "Wages" in preview.text
    ada.say("yes")
    assert ada.prices == {"Mug": 6.99}
    assert "2.15" not in Chat(ada.bot).say("tell me about the mug").text


def test_lists_side_by_side_are_all_read(ada):
    ada.upload("Starters,,Mains,\nSoup,5.00,Steak,21.00\nOlives,3.50,Risotto,14.00\nBread,2.00,,\n")
    ada.then("yes")
    ada.say("yes")
    assert ada.prices == {"Soup": 5, "Olives": 3.5, "Bread": 2, "Steak": 21, "Risotto": 14}


def test_hidden_rows_are_named(ada):
    workbook, saved = openpyxl.Workbook(), io.BytesIO()
    for row in (["Name", "Price"], ["Soup", 5], ["Old stew", 9]):
        workbook.active.append(row)
    workbook.active.row_dimensions[3].hidden = True
    workbook.save(saved)
    assert "hidden rows" in ada.upload(saved.getvalue(), "menu.xlsx").text


def test_a_second_price_on_a_line_is_an_extra_or_another_dish(ada):
    ada.then("Tea 2.00 Coffee 2.50\nBurger - 12.50 add cheese 1.00\nPie 9.00 + Gravy 0.50")
    ada.say("yes")
    assert ada.prices == {"Tea": 2, "Coffee": 2.5, "Burger": 12.5, "Pie": 9}
