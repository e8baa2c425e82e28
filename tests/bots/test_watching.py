"""Alerts, readiness and metrics."""

import json
import threading
from datetime import timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from django.utils import timezone
from prometheus_client.parser import text_string_to_metric_families

from bots import inbox
from bots.alerts import watch
from bots.models import Alert, Conversation, TelegramBot
from bots.turns import drain
from dialogue.messages import Message
from tests.chat import Chat


@pytest.fixture
def told(settings):
    texts = []

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            texts.append(json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"])
            self.send_response(204)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Receiver) as server:
        threading.Thread(target=server.serve_forever, args=[0.02]).start()
        settings.WHYBOT_ALERT_URL = f"http://127.0.0.1:{server.server_port}/"
        yield texts
        server.shutdown()


def test_a_stalled_queue_is_told_once_and_clears_by_itself(guest, told, client):
    long_ago = timezone.now() - timedelta(minutes=5)
    inbox.add_message(guest.conversation.pk, Message(text="hello"), created_at=long_ago)
    watch()
    watch()
    assert len(told) == 1 and "dialogue queue has stalled" in told[0]
    assert (client.get("/healthz").status_code, client.get("/readyz").status_code) == (200, 503)

    drain(guest.conversation.pk)
    watch()
    assert not Alert.objects.exists()
    assert client.get("/readyz").status_code == 200


def test_a_revoked_token_and_an_unreachable_owner_are_told(owner, told):
    TelegramBot.objects.create(bot=owner.bot, telegram_id=1, revoked=True, error="Token refused.")
    Conversation.objects.update(unreachable=True)
    watch()
    assert "Token refused" in " ".join(told) and "an owner has blocked" in " ".join(told)


def test_metrics_need_their_token(restaurant, client, settings):
    Chat(restaurant, at=timezone.now()).say("Can I bring my dog?")
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 401
    settings.WHYBOT_METRICS_TOKEN = "secret"
    text = client.get("/metrics", headers={"Authorization": "Bearer secret"}).text
    families = {family.name: family.samples for family in text_string_to_metric_families(text)}
    [turns] = families["whybot_recent_turns"]
    assert (turns.labels, turns.value) == ({"bot": "restaurant", "outcome": "answered"}, 1)
