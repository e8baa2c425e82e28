"""The REST route and the web chat."""

import re

import pytest
from django.core.cache import cache
from playwright.sync_api import expect

from bots.models import ApiToken, Conversation

ROUTE = "/api/v1/bots/restaurant/messages/"
DOGS = "Can I bring my dog?"


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def post(client, restaurant):
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {ApiToken.issue(restaurant, 'test')}"
    return lambda body, route=ROUTE: client.post(route, body, "application/json")


def test_a_program_asks_and_taps(post, client):
    reply = post({"chat": "ada", "text": DOGS}).json()
    assert (reply["outcome"], reply["engine"], reply["source"]) == ("answered", "skills", "dogs")
    why = next(button["id"] for button in reply["buttons"] if button["label"] == "Why?")
    assert DOGS in post({"chat": "ada", "button": why}).json()["text"]
    assert "out of date" in post({"chat": "bob", "button": why}).json()["text"]
    assert client.get(ROUTE, {"chat": "ada", "after": 0}).json() == {"messages": []}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"text": "hi"}, "chat"),
        ({"chat": "a"}, "text or button"),
        ({"chat": "a", "text": 5}, "text"),
        ({"chat": "a", "text": "x" * 20_001}, "20000"),
        ({"chat": "a", "text": "hi", "owner": True}, "owner"),
        ({"chat": "a", "text": "hi", "at": "2027-01-01T12:00"}, "at"),
        ([], "object"),
        ("{", "JSON"),
    ],
)
def test_a_bad_request_is_refused_with_the_cause(post, body, cause):
    response = post(body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_a_token_is_for_one_bot_and_can_be_revoked(post, geography, client):
    body = {"chat": "a", "text": "hi"}
    others = [post(body, f"/api/v1/bots/{key}/messages/") for key in ("geography", "nobody")]
    assert [response.status_code for response in others] == [403, 403]
    ApiToken.objects.update(revoked=True)
    assert post(body).status_code == 401
    client.defaults.clear()
    assert post(body).status_code == 401
    assert not Conversation.objects.exists()


def open_chat(client):
    return re.search(r'data-new-chat="([^"]+)"', client.get("/chat/restaurant/").text)[1]


def say(client, chat, text=DOGS):
    return client.post(
        "/chat/restaurant/messages/", {"chat": chat, "text": text}, "application/json"
    )


def test_a_web_chats_id_cannot_be_chosen_or_reached_from_the_api(client, post):
    chat = open_chat(client)
    assert chat != open_chat(client)
    assert say(client, "chosen").status_code == 400
    assert say(client, chat).json()["source"] == "dogs"
    assert DOGS not in post({"chat": chat.partition(":")[0], "text": "why?"}).json()["text"]


def test_the_web_chat_has_a_rate_limit(client, restaurant, settings):
    settings.WHYBOT_WEB_MESSAGES_A_MINUTE = 2
    chat = open_chat(client)
    statuses = [say(client, chat).status_code for _ in range(5)]
    assert statuses[0] == 200 and 429 in statuses


def test_the_web_chat_can_be_switched_off(client, restaurant):
    chat = open_chat(client)
    restaurant.web_chat = False
    restaurant.save()
    assert (client.get("/chat/restaurant/").status_code, say(client, chat).status_code) == (
        404,
        404,
    )


def test_a_guest_chats_in_a_browser(page, live_server, restaurant):
    page.goto(f"{live_server.url}/chat/restaurant/")
    expect(page.get_by_role("button", name="Talk to a person")).to_be_visible(timeout=30_000)
    markup = "<img src=x onerror=alert(1)>"
    for text in (markup, DOGS):
        page.get_by_role("textbox").fill(text)
        page.keyboard.press("Enter")
    expect(page.get_by_text("terrace")).to_be_visible(timeout=30_000)
    page.get_by_role("button", name="Why?").last.click()
    expect(page.get_by_text("I was taught to give")).to_be_visible(timeout=30_000)

    page.reload()
    expect(page.get_by_text(markup, exact=True)).to_be_visible(timeout=30_000)
    assert page.locator("#log img").count() == 0
