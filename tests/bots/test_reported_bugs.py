"""Twelve bugs that were reported publicly against other bot platforms."""

import json

import pytest

from bots.models import Conversation, OutboxItem, TelegramBot, TelegramUpdate, Turn
from bots.telegram.connecting import CannotConnect, check_webhook, connect
from tests.servers import wait_for
from tests.telegram_stand_in.account import Trouble
from tests.telegram_stand_in.people import User

LONG_NAME = "Tarta de queso con frambuesas y un nombre larguísimo número 🍰🍰🍰"
BUNDLE = f"""
    tags: [{{key: price, type: number}}]
    items:
      - {{name: {LONG_NAME}, categories: cake, values: {{price: 5}}}}
      - {{key: other, name: {LONG_NAME}, categories: cake, values: {{price: 6}}}}
    skills:
      - {{key: ping, inputs: ping, outputs: pong}}
      - {{key: site, inputs: website, outputs: "https://example.org/a_b?x=1&y=<2> *it's"}}
      - key: weigh
        inputs: weigh <cake>
        steps: [{{do: get_value, from: cake, tag: price}}]
      - key: three
        inputs: [combine <first> <second> <third>, combine]
        slots: {{first: {{number: true}}, second: {{number: true}}, third: {{number: true}}}}
        outputs: <first>-<second>-<third>
"""


@pytest.fixture
def bot(make_bot):
    return make_bot(BUNDLE)


@pytest.fixture
def ada(on_telegram, bot):
    return User(on_telegram(bot))


def test_an_edit_is_logged_and_holds_nothing_back(ada):
    """RasaHQ/rasa#5654"""
    ada.account.push(edited_message=ada.message("website"))
    assert ada.say("ping").text == "pong"
    assert Turn.objects.count() == 1
    assert TelegramUpdate.objects.filter(edited_text="website").exists()


def test_a_button_with_a_long_meaning_fits_in_64_bytes(ada):
    """RasaHQ/rasa#4041"""
    ada.say(f"weigh {LONG_NAME}")
    assert ada.tap("Tarta").text in ("5", "6")


def test_a_slash_is_not_escaped(ada):
    """botpress/botpress#5133"""
    assert ada.say("website").text.startswith("https://example.org/a_b?x=1&y=<2>")


def test_an_unclosed_marker_is_sent_as_plain_text(ada):
    """n8n-io/n8n#13815"""
    sent = ada.say("website")
    assert sent.text.endswith("*it's")
    assert "parse_mode" not in sent.arguments


def test_one_token_cannot_silence_another_use_of_it(ada, make_bot, stand_in):
    """n8n-io/n8n#13500"""
    with pytest.raises(CannotConnect, match="already connected"):
        connect(make_bot(), ada.account.token)
    assert ada.say("ping").text == "pong"

    second, bot = stand_in.new_account(), make_bot()
    connection = connect(bot, second.token, "https://bots.example")
    second.webhook = {"url": "https://elsewhere.example/hook"}
    check_webhook(connection)
    assert "replaced" in TelegramBot.objects.get(bot=bot).error
    with pytest.raises(CannotConnect, match="another service"):
        connect(bot, second.token)
    assert second.webhook["url"] == "https://elsewhere.example/hook"


def test_answers_that_arrive_together_are_taken_one_at_a_time(ada):
    """aiogram/aiogram#960"""
    for text in ("combine", "1", "2", "3"):
        ada.send(text)
    assert [ada.receive() for _ in range(4)][-1].text == "1-2-3"


def test_a_send_that_times_out_is_repeated_once_at_most(ada, settings):
    """python-telegram-bot/python-telegram-bot#1045"""
    settings.TELEGRAM_READ_TIMEOUT = 0.3
    ada.account.trouble_for = lambda arguments: Trouble(silence=arguments["text"] == "pong")
    ada.send("ping")
    ada.send("website")
    assert [ada.receive().text[:4] for _ in range(3)] == ["pong", "pong", "http"]
    assert "unknown" in OutboxItem.objects.get(status="failed").error


def test_the_general_topic_is_sent_to_without_its_id(ada):
    """python-telegram-bot/python-telegram-bot#4739"""
    member = User(ada.account, group=-1001234567890)
    threads = [(1, True, None), (7, False, None), (7, True, 7)]
    for thread, is_topic, expected in threads:
        sent = member.say("/help", message_thread_id=thread, is_topic_message=is_topic)
        assert sent.arguments.get("message_thread_id") == expected


def test_an_album_makes_one_conversation_and_one_reply(ada):
    """chatwoot/chatwoot#14058"""
    for number in range(3):
        ada.send_file(f"{number}.jpg", b"photo", "photo", media_group_id="album")
    ada.receive()
    assert ada.say("ping").text == "pong"
    assert (Conversation.objects.count(), Turn.objects.count()) == (1, 2)


def test_nul_and_half_an_emoji_are_cleaned_stored_and_answered(ada):
    """chatwoot/chatwoot#7901"""
    ada.user["first_name"] = json.loads(r'"A\u0000da\ud83d"')
    assert ada.say(json.loads(r'"pi\u0000ng \ud83d"')).text == "pong"
    assert Turn.objects.get().text == "ping \ufffd"


def test_one_person_has_a_conversation_with_each_bot(ada, on_telegram, make_bot):
    """zammad/zammad#2379"""
    other = make_bot("skills: [{key: ping, inputs: ping, outputs: PONG}]")
    elsewhere = User(on_telegram(other))
    assert (ada.say("ping").text, elsewhere.say("ping").text) == ("pong", "PONG")
    assert Conversation.objects.count() == 2


def test_a_new_token_with_lower_update_ids_is_heard(ada, bot, stand_in):
    """openclaw/openclaw#11969"""
    ada.say("ping")
    wait_for(lambda: not OutboxItem.objects.exclude(status="sent"))
    for first_update_id in (5, 1000):
        account = stand_in.new_account(first_update_id=first_update_id)
        connect(bot, account.token)
        assert User(account).say("ping").text == "pong"
