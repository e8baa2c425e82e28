"""The explanation protocol's typed messages over REST and XMPP."""

import json
import subprocess
import sys
from importlib.util import find_spec

import psutil
import pytest
from django.core.cache import cache

from bots.models import ApiToken
from bots.xmpp import wire
from dialogue.recommend import protocol
from tests.scripted_explainee import scripted
from tests.servers import ROOT, Installation, wait_for
from tests.xmpp_peers.server import Prosody

ROUTE = "/api/v1/bots/restaurant/recommendations/"


@pytest.fixture
def post(client, restaurant):
    cache.clear()
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {ApiToken.issue(restaurant, 'test')}"
    return lambda **body: client.post(ROUTE, {"chat": "ada"} | body, "application/json")


def test_an_explainee_holds_a_dialogue_over_rest(post, client):
    def send(message):
        reply = post(**message.as_json()).json()["message"]
        return reply and protocol.read_message(reply)

    moves = (protocol.Why(), protocol.Collision(feature="cheese"), protocol.Accept())
    said = scripted("a pizza", *moves).converse(send)
    assert [message.type for message in said] == [
        "Query", "Recommendation", "Why", "MoreDetails", "Collision", "Recommendation", "Accept",
    ]  # fmt: skip
    assert said[-1].recommendation in ("marinara", "ortolana")
    assert "Always: without cheese" in client.get(ROUTE, {"chat": "ada"}).json()["profile"]
    assert client.delete(f"{ROUTE}?chat=ada").json()["profile"] == []
    assert client.get(ROUTE, {"chat": "ada"}).json()["profile"] == []


def test_an_illegal_move_is_refused_with_the_legal_ones_and_changes_nothing(post):
    refused = post(type="Why")
    assert (refused.status_code, refused.json()["legal"]) == (409, ["Query"])
    post(type="Query")
    assert "WhyNot" in post(type="PreferAlternative").json()["detail"]
    assert post(type="Recommendation").status_code == 409
    assert post(type="Accept", recommendation="espresso").status_code == 409
    assert post(type="Why", thread="another").status_code == 409
    assert post(type="WhyMessage").json()["message"]["type"] == "MoreDetails"


def test_a_programs_allergy_is_kept_to_and_overriding_it_warns(post):
    post(type="Query", query="pasta. I am allergic to nuts")
    reply = post(type="WhyNot", alternative="trofie_al_pesto").json()
    assert reply["message"]["type"] == "InvalidAlternative"
    ending = post(type="OverrideRecommendation").json()
    assert (ending["message"], ending["legal"]) == (None, ["Query"])
    assert ending["text"].startswith("Warning") and "nuts" in ending["text"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"type": "Shrug"}, "WhyNot"),
        ({"type": "WhyNot"}, "alternative"),
        ({"type": "Query", "query": 5}, "query"),
        ({"type": "Query", "query": "x" * 5000}, "4096"),
        ({"type": "Query", "qeury": "pizza"}, "qeury"),
        ({"type": "Query", "chat": None}, "chat"),
    ],
)
def test_a_bad_message_is_refused_with_the_cause(post, body, cause):
    response = post(**body)
    assert response.status_code == 400
    assert cause in response.json()["detail"]


def test_the_route_needs_the_bots_own_token(post, client):
    other = "/api/v1/bots/other/recommendations/"
    assert client.post(other, {}, "application/json").status_code == 403
    client.defaults.clear()
    assert post(type="Query").status_code == 401


def test_the_xmpp_body_has_one_sorted_line_a_part():
    message = protocol.WhyNot(query="fish\n& <chips>", recommendation="a", alternative="b")
    body, metadata = wire.pack(message.as_json(), 2)
    assert body.splitlines() == [
        "<alternative>b</alternative>",
        "<query>fish & <chips></query>",
        "<recommendation>a</recommendation>",
    ]
    assert metadata[wire.TYPE] == "WhyNotMessage"
    parts, depth = wire.unpack(f"<extra>1</extra>\n{body}", metadata)
    assert (protocol.read_message(parts).query, depth) == ("fish & <chips>", 2)


def listening(process):
    sockets = psutil.Process(process.running.pid).net_connections()
    return [found.laddr for found in sockets if found.status == psutil.CONN_LISTEN]


@pytest.mark.skipif(not find_spec("spade"), reason="needs the xmpp extra")
@pytest.mark.skipif(Prosody.missing is not None, reason="Prosody is not installed")
def test_two_processes_hold_a_dialogue_over_xmpp(tmp_path):
    server = Prosody(tmp_path)
    port, whybot = server.port, Installation(tmp_path / "home", WHYBOT_XMPP_PASSWORD="secret")
    try:
        whybot.run("load", "r", "--example", "restaurant")
        wait_for(lambda: listening(server), what="the XMPP server")
        assert {address.ip for address in listening(server)} == {"127.0.0.1"}
        command = ("xmpp", "r", "bot@localhost", "--port", str(port), "--register")
        assert "certificate" in whybot.run(*command, check=False).stderr
        bot = whybot.start(*command, "--insecure")
        wait_for(lambda: "is answering" in whybot.logs() or bot.running.poll(), what="the bot")
        guest = [sys.executable, "-m", "tests.xmpp_peers.guest", str(port), "bot@localhost"]
        done = subprocess.run(guest, capture_output=True, text=True, timeout=50, cwd=ROOT)
        assert done.returncode == 0, done.stderr + whybot.logs()
        assert bot.stop() == 0, whybot.logs()
    finally:
        whybot.stop()
        server.kill()
    result = json.loads(done.stdout)
    assert [message["type"] for message in result["said"]][1::2] == [
        "Recommendation", "MoreDetails", "MoreDetails", "Recommendation", "InvalidAlternative",
    ]  # fmt: skip
    assert "cheese" in result["said"][-2]["explanation"]
    assert "The legal moves are: Query" in result["refusal"]
