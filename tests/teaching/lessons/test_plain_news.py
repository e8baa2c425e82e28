"""Lessons that an owner gives without saying "when someone asks"."""

from dialogue.messages import Attachment
from tests.chat import Chat, labels

PUB = """
skills:
  - key: children
    inputs: ["Are children welcome?", "Do you have high chairs?"]
    outputs: Children are welcome, and we have high chairs.
  - key: internet
    inputs: ["Do you have wifi?", "What is the wifi password?"]
    outputs: The password is old.
"""


def test_news_becomes_the_answer_about_its_topic(make_bot):
    bot = make_bot()
    owner, guest = Chat(bot, "Olga", role="owner"), Chat(bot)
    for news, question in (
        ("We have a car park behind the church", "Do you have a car park?"),
        ("We don't do delivery, only collection", "Do you have delivery?"),
        ("Dogs are welcome outside", "What about dogs?"),
    ):
        owner.say(news)
        assert guest.say(question).text != news
        owner.say("yes")
        assert guest.say(question).text == news
    assert guest.say("We have a piano upstairs").engine != "teaching"


def test_loose_ways_to_dictate(owner):
    for words, asked, answer in (
        ("people keep asking about vouchers. We sell them at the till", "vouchers", "We sell"),
        ("Do you do cakes? Yes, with notice", "Do you do cakes?", "Yes, with notice"),
        ('answer "is there a terrace" with "Yes, 20 seats"', "Is there a terrace?", "Yes, 20"),
        ("for parking questions say Use the NCP", "parking", "Use the NCP"),
    ):
        reply = owner.say(words)
        assert asked in reply.text and f"I'll say:\n{answer}" in reply.text, words
        assert labels(reply) == ["Yes", "No", "Change the answer"]
        owner.say("no")


def test_an_owner_answers_their_own_question(owner, guest):
    owner.say("Is there a piano?")
    owner.say("Yes we have an upright")
    owner.say("yes")
    assert guest.say("Is there a piano?").text == "Yes we have an upright"


def test_news_replaces_the_answer_on_its_subject_but_not_a_wider_one(make_bot):
    bot = make_bot(PUB)
    owner, guest = Chat(bot, "Olga", role="owner"), Chat(bot)
    for words in ("the wifi password is basil99", "yes", "we have 4 high chairs", "yes"):
        owner.say(words)
    assert "basil99" in guest.say("What is the wifi password?").text
    assert guest.say("Do you have high chairs?").text == "We have 4 high chairs"
    assert "Children are welcome" in guest.say("Are children welcome?").text


def test_oops_offers_the_undo_and_changes_nothing(owner, guest):
    owner.say("Q: Is there a piano? A: Yes")
    owner.say("yes")
    owner.say("no more questions")
    owner.say("oops")
    assert guest.say("Is there a piano?").text == "Yes"
    owner.tap("Undo")
    assert guest.say("Is there a piano?").text != "Yes"


def test_a_photo_with_its_subject_is_a_lesson_and_no_menu(owner, guest):
    photo = Attachment("photo", "terrace")
    owner.say("this is our garden, show it when people ask about the garden", attachment=photo)
    owner.say("yes")
    assert guest.say("What about the garden?").attachments == (photo,)
