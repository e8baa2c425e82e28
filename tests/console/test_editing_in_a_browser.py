import pytest
from playwright.sync_api import expect

from console.editing.graphs import graph_url
from console.links import knowledge_url
from dialogue.arguments.definitions import StatusArgument
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat

MARKUP = "<img src=x onerror=alert(1)>"
CAFE = f"""
tags: [{{key: price, type: money, unit: EUR}}]
items:
  - {{name: Margherita, categories: [pizza], values: {{price: 9}}}}
  - {{name: "{MARKUP}", categories: [pizza], values: {{price: 7}}}}
graphs: [{{key: seat, inputs: ["Where should I sit?"]}}]
status_arguments:
  - {{key: dog, graph: seat, text: "{MARKUP}", attacks: inside}}
  - {{key: no_dog, graph: seat, text: you have no dog, denies: dog, supports: inside}}
reply_arguments:
  - {{key: inside, graph: seat, text: Sit inside.}}
  - {{key: outside, graph: seat, text: Sit outside.}}
"""


@pytest.fixture
def cafe(transactional_db, make_bot):
    expect.set_options(timeout=30_000)
    return make_bot(CAFE, key="cafe")


def ask(page, text):
    page.get_by_label("Test message", exact=True).fill(text)
    page.keyboard.press("Enter")
    return page.get_by_role("log")


def test_a_price_is_edited_in_place_tried_published_and_undone(cafe, browse, serious_findings):
    Chat(cafe).say("how much is the margherita?")
    page = browse(knowledge_url("list", cafe, "item"), cafe, "editor", name=MARKUP)

    page.get_by_label("Price (EUR) of Margherita").fill("11.50")
    expect(ask(page, "how much is the margherita?")).to_contain_text("€11.50")
    page.get_by_role("button", name="Show impact").click()
    expect(page.locator("#impact")).to_contain_text("1 of 1 recent message")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Published as version 2")).to_be_visible()

    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="Margherita").click()
    expect(page.locator("ins")).to_have_text("11.5")
    page.get_by_role("button", name="Undo", exact=True).click()
    expect(page.get_by_text("Undone in 3")).to_be_visible()
    assert page.locator("img").count() == 0
    assert latest_snapshot(cafe).items["margherita"].values["price"] == 9


def test_a_skill_is_written_on_one_page(cafe, browse, serious_findings):
    page = browse(knowledge_url("add", cafe, "skill"), cafe, "editor")
    page.emulate_media(color_scheme="dark")
    page.reload()
    page.get_by_label("Phrasings").fill("What is the house bargain?")
    page.get_by_role("button", name="Add step").click()
    expect(page.locator("output.result").filter(has_text="2 found")).to_be_visible()
    page.get_by_role("button", name="Add step").click()
    page.locator("[name='steps.1.do']").select_option("least")
    page.get_by_label("Tag", exact=True).fill("price")
    page.get_by_label("Wording 1", exact=True).fill("Try <result>.")

    expect(page.locator("#live")).to_contain_text(f"Try {MARKUP}.")
    expect(ask(page, "What is the house bargain?")).to_contain_text(f"Try {MARKUP}.")
    assert page.locator("img").count() == 0
    assert serious_findings(page) == []
    page.get_by_label("Tag", exact=True).press("Enter")
    page.get_by_role("link", name="What is the house bargain?").wait_for()


def test_an_arrow_is_drawn_by_tapping_two_nodes(cafe, browse, serious_findings):
    page = browse(graph_url(cafe, "seat"), cafe, "editor")
    drawing = page.locator("#drawing")
    drawing.locator("canvas").first.wait_for()
    flawed = "box => box.graph.nodes('.flawed').map(node => node.id())"
    assert set(drawing.evaluate(flawed)) == {"dog", "outside"}

    for key in ("dog", "outside"):
        place = "(box, key) => box.graph.getElementById(key).renderedPosition()"
        drawing.click(position=drawing.evaluate(place, key))
    page.get_by_label("Arrow", exact=True).select_option("supports")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Add arrow").click()

    expect(page.get_by_text("Proved")).to_be_visible()
    page.get_by_role("link", name="Review and publish").click()
    page.get_by_role("button", name="Publish").click()
    expect(page.get_by_text("Published as version 2")).to_be_visible()
    assert latest_snapshot(cafe).all(StatusArgument)["dog"].supports == ("outside",)


def test_a_menu_is_uploaded_on_a_phone(cafe, browse, serious_findings):
    page = browse("/admin/bots/cafe/files/", cafe, "editor")
    page.set_viewport_size({"width": 390, "height": 800})
    menu = f"name,price\nSoup,650\n{MARKUP} cake,475\nTart,1250\n".encode()

    page.get_by_label("Files").set_input_files({"name": "menu.csv", "mimeType": "", "buffer": menu})
    page.get_by_role("button", name="Read and preview").click()
    page.get_by_label("cents").check()
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("button", name="Answer and read again").click()
    page.get_by_role("button", name="Publish").click()

    expect(page.get_by_text("Published as version 2")).to_be_visible()
    assert latest_snapshot(cafe).items["soup"].values["price"] == 6.5
