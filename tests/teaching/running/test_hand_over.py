"""A guest asks for a person."""

from datetime import timedelta

import pytest

from bots import hand_overs
from bots.models import Conversation, Membership
from dialogue.messages import Attachment
from tests.chat import Chat, labels

QUESTION = "Can you cater a wedding?"


def reply_to_last(member, text, **fields):
    member.pushed()
    return member.say(text, reply_to=member.turns[-1].number, **fields)


def texts(chat):
    return [reply.text for reply in chat.pushed()]


@pytest.fixture
def waiting(guest, owner, staff):
    guest.say(QUESTION)
    assert guest.tap("Talk to a person").outcome == "handed_over"
    return guest


def test_one_of_the_team_claims_answers_and_releases(waiting, owner, staff):
    assert QUESTION in texts(owner)[0] and QUESTION in texts(staff)[0]
    owner.tap("Claim")
    assert "Olga is already" in staff.tap("Claim").text
    assert texts(waiting) == ["Olga from the team has joined the chat."]

    assert "didn't go to Gus" in owner.say("the oven is broken again").text
    assert waiting.say("Can I bring my dog?").text == ""
    assert texts(staff) == ["Olga has taken Gus."]
    assert "Not sent" in reply_to_last(staff, "Hello").text
    reply_to_last(owner, "Of course!")
    assert texts(waiting) == ["Olga: Of course!"]

    owner.say("/release")
    assert "back with me" in texts(waiting)[0]
    assert waiting.say("Can I bring my dog?").source == "dogs"


def test_the_answer_is_learned_after_a_yes(cafe, waiting, owner):
    reply_to_last(owner, "Hi, Olga here")
    reply_to_last(owner, "Yes, for up to 80 guests.")
    waiting.say("Thanks!")
    preview = owner.tap("Release")
    assert QUESTION in preview.text and "80 guests" in preview.text
    owner.say("yes", reply_to=owner.turns[-1].number)
    assert Chat(cafe, "Bea").say(QUESTION).text == "Yes, for up to 80 guests."
    assert not any("yes" in text for text in texts(waiting))


def test_what_staff_answered_is_put_to_the_owner(cafe, waiting, owner, staff):
    reply_to_last(staff, "Yes, for up to 80 guests.")
    staff.say("release")
    assert "80 guests" in texts(owner)[-1]
    assert "Shall I learn" in owner.say("yes").text
    owner.say("yes")
    assert "80 guests" in Chat(cafe, "Bea").say(QUESTION).text


def test_replies_find_the_right_one_of_two_guests(cafe, waiting, staff):
    bea = Chat(cafe, "Bea")
    bea.say("could I speak to someone about a lost scarf?")
    assert "scarf" in texts(staff)[1]
    first, second = (turn.number for turn in staff.turns)
    photo = Attachment("photo", "file7")
    staff.say("Is it this one?", reply_to=second, attachment=photo)
    staff.say("We do weddings.", reply_to=first)
    assert bea.pushed()[-1].attachments == (photo,)
    assert texts(waiting)[-1] == "Sam: We do weddings."
    assert len(labels(staff.say("/release"))) == 2


def test_if_nobody_comes_a_message_is_kept_and_a_late_reply_arrives(waiting, staff):
    assert "expect a reply" in waiting.wait(minutes=6)[0].text
    assert waiting.say("Can I bring my dog?").outcome == "handed_over"
    assert waiting.say("Can I bring my dog?").source == "dogs"

    staff.now += timedelta(days=1)
    staff.pushed()
    assert "my dog" in staff.say("/inbox").text
    reply_to_last(staff, "Sorry for the wait. Yes!")
    assert "Yes!" in waiting.wait(days=1)[0].text
    assert "empty" in staff.say("/inbox").text

    waiting.say("Great, for 60 then", reply_to=waiting.turns[-1].number)
    assert "for 60 then" in texts(staff)[0]


def test_out_of_hours_it_says_when_to_expect_a_reply(guest, staff):
    guest.now += timedelta(days=4, hours=10)
    assert "12:00 on Tuesday 12 January" in guest.say("I want to talk to a human").text
    assert staff.pushed() == []
    guest.say("I left my hat")
    assert "I left my hat" in texts(staff)[0]
    assert "I left my hat" in staff.say("/inbox").text


def test_with_no_team_it_gives_the_phone_number_and_can_be_declined(cafe, guest):
    assert "020 7946 0999" in guest.say("/person").text
    guest.say("no thanks")
    assert not hand_overs.open_hand_overs(cafe)


def test_a_guest_who_is_claimed_and_left_alone_is_not_stuck(waiting, staff):
    staff.pushed()
    staff.say("claim")
    waiting.pushed()
    assert waiting.wait(minutes=20) == []
    assert "nobody is free" in waiting.wait(minutes=11)[0].text
    assert "Gus" in staff.say("/inbox").text


def test_a_guest_can_go_back_to_the_bot(waiting, staff):
    assert "back with me" in waiting.say("never mind").text
    staff.pushed()
    assert "no longer waiting" in staff.tap("Claim").text
    assert waiting.wait(minutes=10) == []


def test_old_buttons_do_not_wake_the_bot_but_an_emergency_does(guest, staff):
    guest.say("Can I bring my dog?")
    guest.say("/person")
    assert guest.tap("Why?").text == ""
    assert "999" in guest.say("my throat is closing").text
    [alert] = [text for text in texts(staff) if "emergency" in text or text.endswith("closing")]
    assert "emergency" in alert
    assert alert.endswith("Gus: my throat is closing")


def test_someone_removed_can_no_longer_reach_the_guest(waiting, owner, staff):
    reply_to_last(staff, "Hello")
    waiting.pushed()
    owner.say("remove Sam")
    owner.say("yes")
    reply_to_last(staff, "Come to my place instead")
    assert texts(waiting) == []
    waiting.say("Hello?")
    assert texts(staff) == []
    assert "Gus: Hello?" in texts(owner)
    assert "Sent" in reply_to_last(owner, "Sorry!").text


def test_a_guest_who_blocked_the_bot_is_reported(waiting, staff):
    Conversation.objects.filter(pk=waiting.conversation.pk).update(unreachable=True)
    assert "Not sent" in reply_to_last(staff, "Hello").text


def test_the_console_takes_over_a_guest_who_did_not_ask(cafe, guest, django_user_model):
    user = django_user_model.objects.create(username="root")
    member = Membership.objects.create(bot=cafe, user=user, role="admin")
    hand_overs.take_over(guest.conversation, member)
    hand_overs.write_to_guest(guest.conversation, member, "Can I help?")
    assert texts(guest)[1] == "The team: Can I help?"
    assert guest.say("Can I bring my dog?").text == ""
    assert hand_overs.open_hand_overs(cafe).get().lines[-1]["text"] == "Can I bring my dog?"
    hand_overs.release(guest.conversation)
    guest.pushed()
    assert guest.say("Can I bring my dog?").source == "dogs"


def test_a_paused_bot_answers_no_guest_and_loses_no_message(owner, guest):
    guest.say("Can I bring my dog?")
    owner.say("/pause")
    assert "paused" in guest.say("Do you charge corkage?").text
    assert guest.say("Hello?").text == ""
    assert guest.tap("Why?").outcome == "handed_over"
    assert "corkage" in texts(owner)[0]
    assert owner.say("Can I bring my dog?").source == "dogs"

    owner.say("resume")
    assert guest.say("Do you charge corkage?").source == "corkage"
    assert "corkage" in owner.say("/inbox").text
