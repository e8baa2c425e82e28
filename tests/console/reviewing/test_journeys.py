"""In Chromium. The `page` fixture fails a test on any script error."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.django_db(transaction=True)
ROOT = "/admin/bots/cafe/"
NAME = "<img src=x onerror=alert(1)>"
QUESTION = 'how much is kayak hire </script><b class="markup">"now"</b>'
PATIENT = {"timeout": 20_000}


def shows_no_markup(page):
    return page.locator("img[src=x], b.markup").count() == 0


def test_an_admin_finds_what_went_wrong_yesterday_and_mends_it(
    cafe, visit, browse, serious_findings
):
    ada = visit(cafe, NAME, QUESTION, "where can I park", "that's wrong", days_ago=1)
    page = browse(ROOT, cafe)
    page.get_by_role("link", name="Yesterday").click()
    page.wait_for_function("Chart.getChart('outcomes')")
    assert shows_no_markup(page)
    assert serious_findings(page) == []

    page.get_by_role("button", name="Teach").click()
    expect(page.get_by_label("When a guest asks")).to_have_value(QUESTION)
    page.get_by_label("When a guest asks").fill("how much is kayak hire")
    page.get_by_label("The bot says").fill("Yes, at the jetty.")
    assert serious_findings(page) == []
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("Nothing from this period is left")).to_be_visible(**PATIENT)

    page.get_by_role("link", name="Open", exact=True).click()
    expect(page.get_by_label("Trace", exact=True)).to_contain_text("Won, as a request")
    assert shows_no_markup(page)
    assert serious_findings(page) == []
    page.get_by_role("link", name="Correct it").click()
    page.get_by_label("The bot says").fill("On the quay.")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_text("now gets: On the quay.")).to_be_visible(**PATIENT)
    assert ada.say("how much is kayak hire").text == "Yes, at the jetty."


def test_staff_answer_a_guest_from_a_phone(cafe, visit, browse, page, serious_findings):
    ada = visit(cafe, NAME, QUESTION, "I want a person", "please call me")
    page.set_viewport_size({"width": 390, "height": 780})
    page.emulate_media(color_scheme="dark")
    browse(f"{ROOT}inbox/", cafe, "reviewer").get_by_text(NAME).click()

    page.get_by_label("Your message").fill("Calling you now")
    page.get_by_label("Trace of turn 1").click()
    expect(page.get_by_label("Trace", exact=True)).to_contain_text("Unknown", **PATIENT)
    page.keyboard.press("Escape")
    page.get_by_label("Your message").press("Control+Enter")
    expect(page.get_by_text("Sending…")).to_be_visible(**PATIENT)
    assert "Calling you now" in ada.pushed()[-1].text
    ada.say("thank you so much")

    expect(page.get_by_text("thank you so much")).to_be_in_viewport(**PATIENT)
    assert shows_no_markup(page)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert serious_findings(page) == []


def test_a_point_on_the_map_opens_its_turn(cafe, visit, browse, serious_findings):
    visit(cafe, NAME, QUESTION, "I love jazz music", "you are an idiot", "/rate 4")
    page = browse(f"{ROOT}review/", cafe)
    for link in ("Insights", "Guard stops", "Map"):
        assert shows_no_markup(page)
        assert serious_findings(page) == []
        page.get_by_role("link", name=link).click()
        page.wait_for_load_state()
    expect(page.get_by_text("4 points")).to_be_visible(**PATIENT)
    page.get_by_label("Colour by").select_option("topic")
    assert serious_findings(page) == []

    place = page.evaluate("""() => {
        const chart = Chart.getChart(document.querySelector("canvas"));
        const music = chart.data.datasets.findIndex((set) => set.label === "music");
        const { x, y } = chart.getDatasetMeta(music).data[0];
        return { x, y };
    }""")
    page.locator("canvas").click(position=place)

    expect(page.locator(".quoted")).to_have_text("I love jazz music", **PATIENT)
