"""Guests on Telegram, through the real poller, workers and sender."""

import pytest

from bots.attachments import FileUnavailable, fetch, store
from bots.models import Conversation, Turn
from dialogue.definitions import Change
from dialogue.messages import Attachment
from dialogue.skills.skill import Skill
from knowledge.publishing import publish
from tests.telegram_stand_in.people import User

GROUP = -1001234567890
DOGS = "Can I bring my dog?"


@pytest.fixture
def account(on_telegram, restaurant):
    return on_telegram(restaurant)


def teach(bot, question, answer, **fields):
    publish(
        bot, [Change.put(Skill(key=question, inputs=question, outputs=answer, **fields))], "test"
    )


def test_a_guest_is_greeted_answered_and_told_why(account):
    ada = User(account)
    assert "Talk to a person" in ada.say("/start").buttons
    assert "terrace" in ada.say(DOGS).text
    assert DOGS in ada.tap("Why?").text

    account.wait_until(lambda: account.called("answerCallbackQuery"))
    assert account.called("sendChatAction")[0]["action"] == "typing"
    menu = [command["command"] for command in account.called("setMyCommands")[0]["commands"]]
    assert {"start", "help", "why"} <= set(menu)


def test_a_change_is_in_the_next_reply(account, restaurant):
    ada = User(account)
    ada.say(DOGS)
    teach(restaurant, "Do you have a piano?", "Yes, an upright.")
    assert ada.say("Do you have a piano?").text == "Yes, an upright."


def test_a_repeated_update_makes_one_turn(account):
    ada = User(account)
    account.push_again(ada.send(DOGS))
    ada.receive()
    assert "wifi" in ada.say("Do you have wifi?").text
    assert Turn.objects.count() == 2


def test_nonsense_and_service_updates_block_nothing(account):
    ada = User(account)
    account.push(message={"chat": "not a chat"})
    account.push(poll={"id": "1"})
    account.push(message=ada.message(new_chat_title="Dinner"))
    account.push(message=ada.message("hi", **{"from": {"id": 9, "is_bot": True}}))
    assert "terrace" in ada.say(DOGS).text


def test_a_sticker_is_asked_to_be_put_in_words(account):
    assert "words" in User(account).say(sticker={"file_id": "s"}).text


def test_a_long_reply_is_split_with_its_buttons_on_the_last_part(account, restaurant):
    story = " ".join(f"word{number} 😀" for number in range(900))
    teach(restaurant, "Tell me the long story", story)
    ada = User(account)
    parts = [ada.say("Tell me the long story"), ada.receive(), ada.receive()]
    assert " ".join(part.text for part in parts) == story
    assert [bool(part.buttons) for part in parts] == [False, False, True]


@pytest.mark.parametrize("data", ["", "junk", "1:9999.0", "999:1.0", "1:\u0000"])
def test_a_stale_or_forged_button_is_called_out_of_date(account, data):
    ada = User(account)
    ada.say(DOGS)
    ada.press(data)
    assert "out of date" in ada.receive().text


def test_in_a_group_the_bot_answers_only_what_is_meant_for_it(account):
    ada = User(account, group=GROUP)
    ada.send(DOGS)
    ada.send("/help@AnotherBot")
    asked = ada.send(f"@{account.username.lower()} {DOGS}")
    answer = ada.receive()
    assert "terrace" in answer.text
    assert answer.arguments["reply_parameters"]["message_id"] == asked["message"]["message_id"]

    ada.reply_to(answer, "Do you have wifi?")
    assert "wifi" in ada.receive().text
    assert "taught" in ada.say(f"/why@{account.username}").text
    assert Turn.objects.count() == 3


def test_in_a_group_a_button_belongs_to_whoever_asked(account):
    ada, bob = User(account, group=GROUP), User(account, 6, "Bob", group=GROUP)
    bob.press(ada.say(f"@{account.username} {DOGS}").buttons["Why?"])
    account.wait_until(lambda: account.called("answerCallbackQuery"))
    assert "someone else" in account.called("answerCallbackQuery")[0]["text"]
    assert Turn.objects.count() == 1


def test_an_anonymous_admin_is_known_by_the_chat(account):
    ada = User(account, 1087968824, group=GROUP)
    ada.user["is_bot"] = True
    ada.say("/help", sender_chat={"id": GROUP, "type": "supergroup", "title": "Dinner"})
    conversation = Conversation.objects.get()
    assert (conversation.person.outside_id, conversation.private) == (str(GROUP), False)


def test_a_group_that_becomes_a_supergroup_keeps_its_conversation(account):
    old, new = User(account, group=-42), User(account, group=GROUP)
    account.migrated[-42] = GROUP
    account.chats.add(GROUP)
    old.send(f"@{account.username} {DOGS}")
    assert "terrace" in new.receive().text
    assert DOGS in new.say("/why").text


def test_files_travel_both_ways(account, restaurant):
    photo = store(restaurant, "photo", "door.png", b"the door")
    spot = Attachment("location", latitude=51.5, longitude=-0.1)
    teach(restaurant, "Show me the door", "Here it is.", attachments=[photo, spot])
    ada = User(account)
    ada.say("Show me the door")
    assert [sent.method for sent in ada.received] == ["sendPhoto", "sendLocation", "sendMessage"]
    assert ada.received[0].arguments["photo"] == b"the door"

    account.files |= {"menu": b"name,price", "film": b"x" * (20 * 2**20 + 1)}
    assert fetch(restaurant, Attachment("document", "menu")) == b"name,price"
    with pytest.raises(FileUnavailable, match="larger than 20 MB"):
        fetch(restaurant, Attachment("document", "film"))
