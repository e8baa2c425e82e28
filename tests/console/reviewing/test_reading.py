import csv
import io
import re
from datetime import timedelta
from zoneinfo import ZoneInfo

import numpy as np
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from bots.invites import create_invite, new_code
from bots.masking import masked
from bots.models import Alert, Booking, OutboxItem, Record, TelegramBot, Turn
from console.pages.reviewing import queue
from console.reviewing import searching, threads
from console.reviewing.periods import Period
from console.reviewing.projection import project

ROOT = "/admin/bots/cafe/"


def table(response):
    text = b"".join(response.streaming_content).decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text, newline="")))


def listed(client, **filters):
    entries = client.get(f"{ROOT}transcripts/", filters).context["entries"]
    return [entry.conversation.person.name for entry in entries]


def test_the_overview_counts_guests_of_the_period_alone(cafe, visit, sign_in):
    visit(cafe, "Ada", "where can I park", "how much is kayak hire", "/rate 2", days_ago=1)
    visit(cafe, "Bo", "where can I park")
    visit(cafe, "Olga", "can I hire a tent", role="owner", days_ago=1)

    page = sign_in(cafe, "reviewer").get(f"{ROOT}overview/?period=yesterday")

    figures = page.context["figures"]
    assert (figures.conversations, figures.messages, figures.stars) == (1, 3, 2)
    assert figures.shares["unknown"].count == 1
    assert page.context["missed"] == [("how much is kayak hire", 1)]


def test_a_day_on_which_the_clocks_change_has_each_hour_once():
    start = timezone.datetime(2027, 10, 31, tzinfo=ZoneInfo("Europe/London"))
    assert len(Period("today", start, start + timedelta(days=1)).parts()) == 25


def test_trouble_is_named_with_its_cause_and_ranked(cafe, make_bot, visit, sign_in):
    broken, _ = make_bot(key="broken"), make_bot(key="able")
    TelegramBot.objects.create(bot=broken, telegram_id=1, error="The token was revoked.")
    Alert.objects.create(key="stalled", text="The sending queue has stalled.")
    Alert.objects.create(key="owner", bot=broken, text="An owner has blocked it.")
    ada = visit(cafe, "Ada", "how much is kayak hire")
    failed = {"status": "failed", "error": "Chat not found", "payload": {}}
    OutboxItem.objects.create(bot=cafe, turn=ada.turns[0], **failed)
    root, reviewer = sign_in(superuser=True), sign_in(cafe, "reviewer")

    ranking = root.get("/admin/trouble/").context["page"]
    overview = reviewer.get(f"{ROOT}overview/").text

    assert [row.bot.key for row in ranking] == ["broken", "cafe", "able"]
    assert "The token was revoked." in root.get("/admin/bots/broken/overview/").text
    assert "Chat not found" in overview
    assert "queue has stalled" in overview
    assert "An owner has blocked" not in overview
    assert "broken" not in reviewer.get("/admin/trouble/").text
    assert "Not delivered: Chat not found" in reviewer.get(ada.url).text


def test_transcripts_are_searched_and_filtered(cafe, visit, sign_in, monkeypatch):
    visit(cafe, "Ada", "how much is kayak hire", days_ago=3)
    visit(cafe, "Bo", "where can I park", "that's wrong")
    visit(cafe, "Olga", "hello", role="owner")
    client = sign_in(cafe, "reviewer")

    assert listed(client) == ["Bo", "Ada"]
    assert listed(client, q="KAYAK") == listed(client, q="ada") == ["Ada"]
    assert listed(client, q="behind us") == listed(client, show="flagged") == ["Bo"]
    assert listed(client, show="unknown") == ["Ada"]
    assert listed(client, show="team") == ["Olga"]
    assert listed(client, period="today", engine="skills") == ["Bo"]
    assert listed(client, channel="web") == listed(client, q="%") == []
    assert "Select a valid choice" in client.get(f"{ROOT}transcripts/?show=x&older=-1").text

    monkeypatch.setattr(searching, "SEARCHED_AT_ONCE", Turn.objects.count() - 1)
    assert "Search further back" in client.get(f"{ROOT}transcripts/?q=kayak").text
    assert (listed(client, q="kayak"), listed(client, q="kayak", older=1)) == ([], ["Ada"])


def test_a_long_conversation_is_read_in_stretches(cafe, visit, sign_in, monkeypatch):
    monkeypatch.setattr(threads, "TURNS_SHOWN", 2)
    ada, client = visit(cafe, "Ada", *["hello"] * 5), sign_in(cafe)

    latest = client.get(ada.url).context["thread"]
    before = client.get(ada.url, {"until": latest.earlier}).context["thread"]

    assert [e.turn.number for e in (*before.exchanges, *latest.exchanges)] == [2, 3, 4, 5]
    assert (before.earlier, before.later) == (1, 5)


def test_a_trace_shows_steps_rivals_facts_and_the_agenda(restaurant, visit, sign_in):
    ada = visit(restaurant, "Ada", "which pizza is cheapest?", "a table for 4 please")
    client = sign_in(restaurant, "reviewer")

    search, plan = (client.get(f"{ada.url}turns/{number}/").text for number in (1, 2))

    assert all(part in search for part in ("Won, as a request", "Its data", "Marinara", "version"))
    assert all(part in plan for part in ("Agenda", "party size", "What the planner did"))
    assert "Correct it" not in search


def test_an_invitation_cannot_be_read_searched_or_exported(cafe, visit, sign_in):
    owner = visit(cafe, "Olga", "/invite owner", role="owner")
    code = re.search(r"/start (\S{24})", owner.turns[0].reply.text)[1]
    pasted = [f"what is https://t.me/cafe_bot?start={code}", code, f"/start {code}x"]
    ada = visit(cafe, "Ada", *pasted, "I want a person", f"my code is {code}")
    client = sign_in(cafe, "editor")

    pages = [f"{ROOT}{page}/" for page in ("overview", "review", "inbox", "insights/map/points")]
    pages += [f"{ada.url}?turn={number}" for number in range(1, 6)] + [f"{owner.url}?turn=1"]
    for address in pages:
        assert code not in client.get(address).text, address
    for address in (f"{ROOT}transcripts/export/", f"{owner.url}export/"):
        exported = str(table(client.get(address)))
        assert "[hidden code]" in exported
        assert code not in exported
    assert listed(client, q=code[:9]) == listed(client, q=code[:9], show="team") == []
    assert masked(f"/start@cafe_bot\n{create_invite(cafe, 'staff')}").endswith("[hidden code]")


def test_masking_leaves_ordinary_words():
    words = "we start at 7, /start, internationalisation_key and https://t.me/cafe_bot?start=qr"
    assert masked({"a": [words, 1]}) == {"a": [words, 1]}
    assert all(code not in masked(f"?start={code}.") for code in [new_code() for _ in range(99)])


def test_no_exported_cell_is_a_formula(cafe, visit, sign_in):
    ada, now = visit(cafe, "=Ada()", "+1 555", " @SUM(A1)", 'a, "b"\nc'), timezone.now()
    visit(cafe, "Bo", "hello")
    fields = {"=what": "-2+3", "count": -2, "toppings": ["ham", "egg"], "paid": True}
    Record.objects.create(bot=cafe, person=ada.conversation.person, kind="order", fields=fields)
    times = {"day": now.date(), "starts_at": now, "ends_at": now, "status": "confirmed"}
    Booking.objects.create(bot=cafe, reference="A", party_size=2, name="=cmd()", **times)
    client = sign_in(cafe, "reviewer")

    turns = table(client.get(f"{ROOT}transcripts/export/?q=555"))
    [record] = table(client.get(f"{ROOT}records/export/"))
    [booking] = table(client.get(f"{ROOT}bookings/export/?words=cmd"))

    assert [row["message"] for row in turns] == ["'+1 555", "' @SUM(A1)", 'a, "b"\nc']
    assert turns[0]["guest"] == record["guest"] == "'=Ada()"
    assert list(record.values())[2:] == ["'-2+3", "-2", "ham; egg", "yes"]
    assert "'=what" in record
    assert booking["name"] == "'=cmd()"
    assert "ham; egg" in client.get(f"{ROOT}records/").text
    assert "=cmd()" in client.get(f"{ROOT}bookings/").text
    assert "=cmd()" not in client.get(f"{ROOT}bookings/?first=2999-01-01&last=soon").text


def test_insights_relate_ratings_to_topics_and_place_them_on_the_map(cafe, visit, sign_in):
    visit(cafe, "Ada", "I love listening to jazz music", "/rate 5")
    visit(cafe, "Bo", "how much is kayak hire", "/rate 1")
    client = sign_in(cafe, "reviewer")

    tables = client.get(f"{ROOT}insights/").context["tables"]
    points = client.get(f"{ROOT}insights/map/points/?of=conversations").json()["points"]

    assert (tables["By topic"][0].name, tables["By topic"][0].mean) == ("music", 5)
    assert tables["By generator"][-1].mean == 1
    assert (points[0]["rating"], points[0]["topic"]) == ("5 of 5", "music")
    assert client.get(points[1]["url"]).context["trace"].turn.text == "how much is kayak hire"


@pytest.mark.parametrize("size", [1, 30])
def test_the_map_keeps_neighbours_together(size):
    dice, kinds = np.random.default_rng(1), np.repeat(range(4), size + 1)
    vectors = dice.normal(size=(4, 50))[kinds] + dice.normal(0, 0.5, (len(kinds), 50))
    points = project(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))
    distances = np.linalg.norm(points[:, None] - points, axis=2) + 9 * np.eye(len(kinds))
    assert (kinds[distances.argmin(axis=1)] == kinds).all()
    assert np.isfinite(project(np.tile([1.0, 0.0], (size + 2, 1)))).all()


def test_a_page_with_many_new_messages_loads_itself_again(cafe, visit, sign_in, monkeypatch):
    monkeypatch.setattr(queue, "MOST_NEW_TEXTS", 1)
    visit(cafe, "Ada", "do you sell zeppelins", "do you repair harpsichords")
    client = sign_in(cafe)

    assert client.get(f"{ROOT}review/")["Refresh"] == "0"
    assert "harpsichords" in client.get(f"{ROOT}review/").text


def test_no_page_makes_more_queries_as_guests_come(cafe, visit, sign_in):
    script = ("where can I park", "that's wrong", "how much is kayak hire", "/rate 2", "you idiot")
    ada, client = visit(cafe, "Ada", *script, "I want a person", "call me"), sign_in(cafe)
    pages = "overview inbox transcripts review review/flags insights insights/guard"
    addresses = [f"{ROOT}{page}/" for page in (*pages.split(), "insights/map/points")]

    def counts():
        for address in (*addresses, f"{ada.url}?turn=1", "/admin/trouble/"):
            with CaptureQueriesContext(connection) as queries:
                assert client.get(address).status_code == 200
            yield address, len(queries)

    few = dict(counts())
    for name in "BCD":
        visit(cafe, name, *script, "I want a person", "call me")
    assert dict(counts()) == few


def test_a_conversation_is_not_reached_through_another_bot(cafe, make_bot, visit, sign_in):
    ada, client = visit(cafe, "Ada", "where can I park"), sign_in(make_bot(key="mine"))
    address = ada.url.replace("cafe", "mine")
    for page in ("", "thread/", "export/", "turns/1/", "turns/1/teach/", "turns/1/test/"):
        assert client.get(address + page).status_code == 404
    for action in ("reply/", "turns/1/dismiss/", "turns/1/pardon/"):
        assert client.post(address + action, {"text": "hi"}).status_code == 404
