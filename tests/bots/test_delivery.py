"""What happens when Telegram, an engine or a worker misbehaves."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta

import pytest
from django.core import serializers
from django.db import connection
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from bots import inbox, turns
from bots.asking import ask
from bots.models import Conversation, InboxItem, OutboxItem, TelegramBot, Turn
from bots.telegram.connecting import CannotConnect, connect
from bots.telegram.pacing import WHOLE_BOT, Pacing
from bots.telegram.rendering import split_text
from dialogue.messages import Message
from tests.servers import wait_for
from tests.telegram_stand_in.account import Trouble
from tests.telegram_stand_in.people import User
from tests.telegram_stand_in.rules import ApiError
from whybot.logs import JsonFormatter


@pytest.fixture
def bot(make_bot):
    return make_bot(
        "skills: [{key: a, inputs: ping, outputs: pong}, {key: b, inputs: ding, outputs: dong}]"
    )


@pytest.fixture
def ada(on_telegram, bot):
    return User(on_telegram(bot))


def test_a_429_holds_that_chat_in_order_and_no_other(ada):
    ada.account.troubles.append(Trouble(ApiError(429, "Too Many Requests", retry_after=2)))
    asked = time.monotonic()
    ada.send("ping")
    ada.send("ding")
    wait_for(lambda: not ada.account.troubles)
    other = User(ada.account, 6).say("ping")
    first, second = ada.receive(), ada.receive()
    assert (first.text, second.text) == ("pong", "dong")
    assert other.at < first.at and first.at - asked >= 2


def test_a_server_error_is_tried_again(ada):
    ada.account.troubles.append(Trouble(ApiError(500, "Internal Server Error")))
    assert ada.say("ping").text == "pong"


def test_a_refused_message_fails_alone(ada):
    ada.account.troubles.append(Trouble(ApiError(400, "Bad Request: no")))
    ada.send("ping")
    assert ada.say("ding").text == "dong"
    assert OutboxItem.objects.get(status="failed").attempts == 1


def test_a_blocked_chat_is_left_alone_until_the_person_writes_again(ada):
    ada.account.blocked.add(ada.chat["id"])
    ada.send("ping")
    wait_for(lambda: Conversation.objects.filter(unreachable=True))
    ada.account.blocked.clear()
    assert ada.say("ding").text == "dong"
    assert not Conversation.objects.get().unreachable


def test_a_revoked_token_pauses_the_bot_and_keeps_its_outbox(ada, bot):
    ada.account.troubles.append(Trouble(ApiError(401, "Unauthorized")))
    ada.send("ping")
    wait_for(lambda: TelegramBot.objects.filter(revoked=True))
    connect(bot, ada.account.token)
    assert ada.receive().text == "pong"


def test_a_webhook_needs_its_secret_and_takes_anything_with_it(on_telegram, bot, client):
    ada = User(on_telegram(bot))
    connect(bot, ada.account.token, "https://bots.example")
    hook = ada.account.webhook
    assert ada.account.token not in hook["url"]

    def post(body, secret=hook["secret_token"]):
        path, headers = (
            hook["url"].removeprefix("https://bots.example"),
            {"X-Telegram-Bot-Api-Secret-Token": secret},
        )
        return client.post(path, body, "application/json", headers=headers).status_code

    update = {"update_id": 1, "message": ada.message("ping")}
    assert post(update, secret="guess") == 403
    assert [post(body) for body in ("{", [], {"update_id": 2}, update, update)] == [200] * 5
    assert ada.receive().text == "pong"
    assert Turn.objects.count() == 1


def test_the_token_is_neither_stored_nor_logged_in_the_clear(ada):
    secret = ada.account.token.partition(":")[2]
    assert secret not in serializers.serialize("json", TelegramBot.objects.all())
    record = logging.makeLogRecord({"msg": f"POST /bot{ada.account.token}/getMe"})
    assert secret not in JsonFormatter().format(record)


@pytest.mark.parametrize(
    ("token", "cause"), [("oops", "not a bot token"), ("1:" + "x" * 35, "refuses")]
)
def test_a_bad_token_is_refused_with_the_cause(bot, stand_in, token, cause):
    with pytest.raises(CannotConnect, match=cause):
        connect(bot, token)


def queued(bot, *texts):
    conversation = inbox.conversation_with(bot, "api", "ada")
    return conversation, [inbox.add_message(conversation.pk, Message(text=text)) for text in texts]


def test_a_message_that_breaks_an_engine_gets_an_apology_and_blocks_nothing(bot, monkeypatch):
    decide = turns.decide
    monkeypatch.setattr(
        turns, "decide", lambda turn: 1 / 0 if turn.message.text == "ding" else decide(turn)
    )
    conversation, _ = queued(bot, "ding", "ping")
    first, second = turns.drain(conversation.pk).values()
    assert "went wrong" in first.reply_text
    assert (second.number, second.reply_text) == (2, "pong")


def test_a_message_that_kills_its_worker_again_and_again_is_set_aside(bot):
    conversation, (deadly, _) = queued(bot, "ding", "ping")
    InboxItem.objects.filter(pk=deadly.pk).update(attempts=turns.MOST_ATTEMPTS)
    assert [turn.source for turn in turns.drain(conversation.pk).values()] == ["failed", "a"]


def test_a_dead_workers_lease_runs_out(bot):
    conversation, _ = queued(bot, "ping")
    Conversation.objects.update(lease_until=timezone.now() + timedelta(seconds=5))
    assert not turns.drain(conversation.pk)
    Conversation.objects.update(lease_until=timezone.now() - timedelta(seconds=1))
    assert len(turns.drain(conversation.pk)) == 1


def test_a_worker_that_lost_its_lease_commits_nothing(bot, monkeypatch):
    decide = turns.decide

    def overtaken(turn):
        Conversation.objects.update(lease_token=None)
        return decide(turn)

    monkeypatch.setattr(turns, "decide", overtaken)
    conversation, _ = queued(bot, "ping")
    assert not turns.drain(conversation.pk)
    assert (Turn.objects.count(), InboxItem.objects.count()) == (0, 1)


@given(st.lists(st.tuples(st.sampled_from(["a", "😀", " ", "\n", "é"]), st.integers(1, 5000))))
def test_splitting_loses_nothing_and_every_part_fits(runs):
    text = "".join(letter * times for letter, times in runs[:8])
    parts = list(split_text(text))
    assert "".join("".join(parts).split()) == "".join(text.split())
    assert all(0 < len(part.encode("utf-16-le")) <= 8192 for part in parts)


@pytest.mark.parametrize(
    ("chats", "seconds", "most"),
    [(["1"], 10, 13), (["-1"], 60, 20), (list(map(str, range(99))), 1, 30)],
)
def test_pacing_keeps_within_telegrams_limits_from_one_sender_to_the_next(chats, seconds, most):
    stored, sent = {}, 0
    for tick in range(seconds * 100):
        pacing, now = Pacing(stored), 1000 + tick / 100
        for chat in chats:
            if max(pacing.free_at(chat), pacing.free_at(WHOLE_BOT)) <= now:
                pacing.spend(chat, now)
                sent += 1
        stored = pacing.stored(now)
    assert most * 0.8 <= sent <= most


def test_a_waiting_caller_who_is_overtaken_gets_the_next_turn(bot, monkeypatch):
    decide = turns.decide

    def overtaken(turn):
        monkeypatch.undo()
        ask(conversation, Message(text="ding"))
        return decide(turn)

    monkeypatch.setattr(turns, "decide", overtaken)
    conversation, _ = queued(bot)
    assert ask(conversation, Message(text="ping")).number == 2
    assert [turn.reply_text for turn in Turn.objects.order_by("number")] == ["dong", "pong"]


def test_callers_who_write_to_one_chat_at_once_each_get_their_own_reply(transactional_db, bot):
    def say(text):
        with closing(connection):
            return ask(inbox.conversation_with(bot, "api", "ada"), Message(text=text))

    with ThreadPoolExecutor(6) as pool:
        taken = list(pool.map(say, ["ping", "ding"] * 15))
    assert [turn.reply_text for turn in taken] == ["pong", "dong"] * 15
    assert sorted(turn.number for turn in taken) == list(range(1, 31))


@given(st.lists(st.floats(0, 2), min_size=60, max_size=120))
def test_no_delay_on_the_way_makes_over_thirty_calls_arrive_in_a_second(delays):
    pacing, now, in_flight, arrivals = Pacing({}), 100.0, [], []
    while delays:
        now += 0.01
        for arrival in [arrival for arrival in in_flight if arrival <= now]:
            in_flight.remove(arrival)
            pacing.end(now)
        if pacing.bot_free_at(len(in_flight)) <= now:
            pacing.spend(str(len(delays)), now)
            # Held up until the next even second, as by a stalled network.
            in_flight.append(now + min(delays.pop() * 4, -now % 2))
            arrivals.append(in_flight[-1])
        pacing = Pacing(pacing.stored(now))
    arrivals.sort()
    assert all(late - early >= 1 for early, late in zip(arrivals, arrivals[30:], strict=False))
