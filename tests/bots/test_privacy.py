"""/privacy, /mydata, /forget and the retention period."""

import json
from datetime import timedelta

from django.db import connection
from django.utils import timezone

from bots.attachments import fetch
from bots.models import Booking, Person, Turn
from bots.personal_data import drop_the_forgotten
from bots.retention import apply_retention
from tests.chat import Chat

SECRETS = (
    "Zebedee",
    "Quillfeather",
    "07700900123",
    "07700 900123",
    "unicycle",
    "aquarium",
    "sesame",
)


def whole_database():
    """Every row of every table, but for knowledge."""
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            for row in cursor.fetchall() if not table.startswith("knowledge_") else ():
                yield table, repr([bytes(v) if isinstance(v, memoryview) else v for v in row])


def traces_of(secrets):
    return {
        (table, s) for table, row in whole_database() for s in secrets if s.lower() in row.lower()
    }


def live_a_little(guest, owner):
    guest.say("is there a safe place for my unicycle?")
    guest.say("table for 4 on Friday at 7pm")
    for answer in ("Quillfeather", "07700 900123", "a table by the aquarium", "yes"):
        guest.say(answer)
    guest.say("I'm allergic to sesame")
    guest.say("/mydata")
    guest.pushed()
    guest.say("/person")
    guest.say("hello, my unicycle is outside and I am rather worried about it, can anyone help me")
    owner.pushed()
    for command in ("/bookings", "/inbox", "/review"):
        owner.say(command)


def test_forgetting_leaves_no_trace_anywhere(restaurant, owner):
    guest, other = Chat(restaurant, "Zebedee"), Chat(restaurant, "Other")
    other.say("Can I bring my dog?")
    live_a_little(guest, owner)
    assert Booking.objects.count() == 1
    assert {secret for _, secret in traces_of(SECRETS)} >= set(SECRETS) - {"07700900123"}

    assert "cancels your bookings" in guest.say("/forget").text
    reply = guest.tap("Yes")
    assert "erased" in reply.text and reply.facts == {}
    assert traces_of(SECRETS[1:]) == set()
    drop_the_forgotten()
    assert traces_of(SECRETS) == set()

    assert any("table for 4" in notice.text for notice in owner.pushed())
    assert "dog" in other.say("why?").text


def test_nothing_is_erased_without_a_yes(guest):
    guest.say("Can I bring my dog?")
    guest.say("please delete my data")
    assert "nothing" in guest.say("no").text
    guest.say("/forget")
    guest.say("Do you have wifi?")
    guest.say("yes")
    assert Turn.objects.filter(text="Can I bring my dog?").exists()


def test_a_guest_gets_a_copy(guest):
    guest.say("Can I bring my dog?")
    assert "messages, with my replies: 1" in guest.say("/mydata").text
    [sent] = guest.pushed()
    copy = json.loads(fetch(guest.bot, sent.attachments[0]))
    assert copy["conversations"][0]["messages"][0]["you"] == "Can I bring my dog?"


def test_the_retention_period_is_told_and_kept(restaurant):
    restaurant.retention_days = 30
    restaurant.save()
    long_ago = timezone.now() - timedelta(days=31)
    gone, regular = Chat(restaurant, "gone", at=long_ago), Chat(restaurant, "regular", at=long_ago)
    gone.say("Can I bring my dog?")
    regular.say("Do you have wifi?")
    regular.wait(days=30)
    assert "30 days" in regular.say("/privacy").text

    apply_retention()
    assert [person.name for person in Person.objects.all()] == ["regular"]
    assert [turn.text for turn in Turn.objects.all()] == ["/privacy"]
