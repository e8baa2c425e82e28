"""Invitations, the checklist and the team."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone

from bots.inbox import conversation_with
from bots.invites import create_invite
from bots.models import Invite, Membership
from dialogue.hours import Hours
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat, labels


def role_of(chat):
    member = Membership.objects.filter(person=chat.conversation.person).first()
    return member and member.role


def newcomer(bot, name="Nina"):
    return Chat(bot, name, at=timezone.now())


def invitation(owner, words="/invite"):
    return re.search(r"/start \S+", owner.say(words).text)[0]


def skip_to(chat, step):
    reply = chat.say("/setup")
    for _ in range(10):
        if reply.source == step:
            return reply
        reply = chat.say("skip")
    raise AssertionError(f"no step {step}")


def test_a_link_works_once_and_is_stored_as_a_hash(cafe):
    code, first, second = create_invite(cafe, "owner"), newcomer(cafe), newcomer(cafe, "Eve")
    assert code not in str(list(Invite.objects.values()))
    assert first.say(f"/start {code}").source == "name"
    assert "has been used" in second.say(f"/start {code}").text
    assert (role_of(first), role_of(second)) == ("owner", None)


def test_a_link_expires_and_belongs_to_one_bot(cafe, make_bot):
    code, late, elsewhere = create_invite(cafe, "owner"), newcomer(cafe), newcomer(make_bot())
    late.now += timedelta(days=3)
    for chat in (late, elsewhere):
        assert "run out" in chat.say(f"/start {code}").text
        assert role_of(chat) is None


def test_a_group_gives_and_has_no_rights(cafe, owner):
    code, nina = create_invite(cafe, "owner"), newcomer(cafe)
    nina.conversation = conversation_with(cafe, "terminal", "Nina", "group", private=False)
    assert "private chat" in nina.say(f"/start {code}").text
    assert role_of(nina) is None

    owner.conversation = conversation_with(cafe, "terminal", "Olga", "group", private=False)
    assert owner.say("/pause").outcome == "declined"


def test_the_checklist_sets_up_an_empty_bot(make_bot):
    bot = make_bot()
    nina = newcomer(bot)
    nina.say(f"/start {create_invite(bot, 'owner')}")
    nina.say("It's called Nina's Pizza Bar")
    assert "Zurich" in nina.say("Switzerland").text
    nina.say("francs")
    assert "Monday: closed" in nina.say("Tue-Sun 12-3 and 6-11pm").text
    nina.say("our number is +41 44 555 01 23")
    reply = nina.say("Seestrasse 4, Zürich")
    while reply.outcome == "asked":
        reply = nina.tap("Skip")

    snapshot = latest_snapshot(bot)
    assert snapshot.settings.model_dump(exclude_defaults=True) == {
        "name": "Nina's Pizza Bar",
        "time_zone": "Europe/Zurich",
        "currency": "CHF",
        "phone": "+41 44 555 01 23",
        "address": "Seestrasse 4, Zürich",
    }
    assert snapshot.settings_of(Hours).hours["friday"] == ("12:00-15:00", "18:00-23:00")
    assert "Try it as a guest" in labels(reply)


@pytest.mark.parametrize(
    ("words", "zone"),
    [
        ("America/Argentina/Buenos_Aires", "America/Argentina/Buenos_Aires"),
        ("we're in Milan", "Europe/Rome"),
        ("são paulo", "America/Sao_Paulo"),
        ("India", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("Chicago, USA", "America/Chicago"),
        ("UTC+5:30", "Asia/Kolkata"),
        ("it's 22:00 here", "Asia/Tokyo"),
        ("UTC", "UTC"),
    ],
)
def test_a_time_zone_in_the_owners_words(cafe, owner, words, zone):
    skip_to(owner, "time_zone")
    owner.say(words)
    assert latest_snapshot(cafe).settings.time_zone == zone


def test_a_wide_country_and_a_bad_answer_are_asked_again(cafe, owner):
    skip_to(owner, "time_zone")
    assert owner.say("Narnia").source == "time_zone"
    assert "New York" in labels(owner.say("the United States"))
    owner.tap("Denver")
    owner.say("$")
    settings = latest_snapshot(cafe).settings
    assert (settings.time_zone, settings.currency) == ("America/Denver", "USD")


def test_back_corrects_an_answer_and_a_fact_is_not_taken_for_one(cafe, owner):
    owner.say("/setup")
    assert "£9.50" in owner.say("The Margherita is now 9.50").text
    owner.say("yes")
    owner.say("Cafe Nvoe")
    assert owner.say("back").source == "name"
    owner.say("Cafe Dieci")
    assert latest_snapshot(cafe).settings.name == "Cafe Dieci"


def test_the_checklist_ends_after_the_menu(cafe, owner):
    skip_to(owner, "menu")
    owner.say("add a pizza called Calzone for 11")
    assert owner.pushed() == []
    owner.say("yes")
    assert "ready for guests" in owner.pushed()[0].text


def test_an_owner_invites_and_removes_staff(cafe, owner):
    start, tom = invitation(owner, "invite a waiter"), Chat(cafe, "Tom Reed")
    assert "haven't used" in owner.say(start).text
    assert "Welcome to the team" in tom.say(start).text
    assert "Tom Reed has joined" in owner.pushed()[0].text
    assert tom.say("/invite").outcome == "declined"

    assert "Tom Reed" in owner.say("remove Tom").text
    assert role_of(tom) == "staff"
    owner.say("yes")
    assert tom.say("/inbox").outcome == "declined"


def test_a_removed_owner_loses_open_previews_and_invitations(cafe, owner):
    other = Chat(cafe, "Max", role="owner")
    start = invitation(other, "/invite owner")
    other.say("the Margherita is now 1.00")
    owner.say("/staff")
    owner.tap("Remove Max")
    owner.tap("Yes")

    assert other.say("yes").outcome == "declined"
    other.say(start)
    assert role_of(other) is None
    assert latest_snapshot(cafe).items["margherita"].values["price"] == 9


def test_trying_it_as_a_guest_ends_by_command_or_by_itself(owner):
    owner.say("try it as a guest")
    assert "Stop being a guest" in labels(owner.say("Can I bring my dog?"))
    assert owner.say("/review").outcome == "declined"
    owner.tap("Stop being a guest")
    assert owner.say("/review").outcome == "answered"

    owner.say("/guest")
    assert "back as yourself" in owner.wait(minutes=31)[0].text
    assert "/review" in owner.say("/help").text


def test_a_guest_cannot_become_an_owner_by_asking(guest):
    for command in ("/owner", "/setup", "/invite", "/staff", "/recent", "/flagged", "/digest"):
        assert guest.say(command).outcome == "declined"
    assert "/review" not in guest.say("/help").text
