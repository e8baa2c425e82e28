"""One person or bot cannot starve the others."""

import pytest
from django.core.cache import cache

from bots import inbox, rate_limits, sweeper
from bots.models import ApiToken, Turn
from bots.telegram import intake
from bots.wakeups import Work
from dialogue.messages import Message
from tests.servers import wait_for
from tests.telegram_stand_in.account import Trouble
from tests.telegram_stand_in.people import User

PING = "skills: [{key: a, inputs: ping, outputs: pong}]"


@pytest.fixture(autouse=True)
def _one_endless_minute(monkeypatch):
    cache.clear()
    monkeypatch.setattr(rate_limits, "time", lambda: 0)


def test_a_flood_is_refused_with_one_notice_and_others_are_answered(
    on_telegram, make_bot, monkeypatch
):
    monkeypatch.setattr(intake, "MOST_MESSAGES_A_MINUTE", 3)
    flooder = User(on_telegram(make_bot(PING)))
    for _ in range(9):
        flooder.send("ping")
    assert User(flooder.account, 6).say("ping").text == "pong"
    wait_for(lambda: len(flooder.received) == 4)
    assert sum("skipping your messages" in sent.text for sent in flooder.received) == 1
    assert Turn.objects.count() == 4


def test_a_bot_past_its_share_of_wake_ups_loses_no_message(on_telegram, make_bot, monkeypatch):
    monkeypatch.setattr(intake, "MOST_WAKE_UPS_A_SECOND", 0)
    account = on_telegram(make_bot(PING))
    guests = [User(account, number) for number in range(1, sweeper.MOST_A_BOT + 5)]
    for guest in guests:
        guest.send("ping")
    assert {guest.receive().text for guest in guests} == {"pong"}


def test_a_quiet_bots_message_does_not_wait_behind_a_busy_bots_backlog(make_bot):
    def write(bot, chat):
        conversation = inbox.conversation_with(bot, "api", str(chat)).pk
        inbox.add_message(conversation, Message(text="ping"))
        return Work.DIALOGUE, conversation

    busy, quiet = make_bot(), make_bot()
    backlog = [write(busy, chat) for chat in range(100)]
    latest, woken = write(quiet, 0), []
    sweeper.Sweeper(lambda *work: woken.append(work), pytest.fail).sweep()
    assert woken == [backlog[0], latest, *backlog[1 : sweeper.MOST_A_BOT]]


def test_a_slow_send_holds_up_no_other_bot(on_telegram, make_bot):
    slow, quick = (User(on_telegram(make_bot(PING))) for _ in range(2))
    slow.account.troubles.append(Trouble(silence=4))
    slow.send("ping")
    wait_for(lambda: not slow.account.troubles)
    assert quick.say("ping").text == "pong"
    assert Turn.objects.filter(outbox__status="sending").exists()


def test_one_rest_chat_cannot_use_up_its_bots_allowance(client, make_bot, settings):
    settings.WHYBOT_API_MESSAGES_A_MINUTE = 8
    bot = make_bot(PING)
    client.defaults["HTTP_AUTHORIZATION"] = f"Bearer {ApiToken.issue(bot, 'test')}"

    def post(chat):
        body = {"chat": chat, "text": "ping"}
        return client.post(f"/api/v1/bots/{bot.key}/messages/", body, "application/json")

    assert [post("loud").status_code for _ in range(10)] == [200] * 2 + [429] * 8
    assert [post(f"chat {number}").status_code for number in range(7)] == [200] * 6 + [429]
