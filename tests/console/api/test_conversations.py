"""Reading what was said over the API: turns, traces, facts, records and the review queue."""

import json
from datetime import timedelta

from django.utils import timezone

from bots.invites import create_invite
from bots.models import Invite, Person
from bots.models.access import digest_of
from tests.chat import Chat

DOGS = "Can I bring my dog?"


def conversation_of(api, chat="ada"):
    return f"conversations/{api.get('conversations/', chat=chat)['results'][0]['id']}/"


def test_a_reply_is_found_again_with_its_trace(api):
    reply = api.say(DOGS)
    api.say("Who won the league in 1987?")
    api.say(DOGS, "bob")
    ada = conversation_of(api)
    assert api.get(ada)["channel"] == "api"
    assert [turn["number"] for turn in api.get(f"{ada}turns/", after=1)["results"]] == [2]
    turn = api.get(f"{ada}turns/{reply['id']}/")
    assert (turn["text"], turn["reply"]) == (DOGS, reply)
    assert DOGS in turn["reason"]["text"]
    assert "dogs" in json.dumps(turn["trace"])
    assert api.get("turns/", source="dogs")["count"] == 2
    assert api.get("turns/", outcome="unknown")["count"] == 1
    assert api.get("turns/", since=(timezone.now() + timedelta(hours=1)).isoformat())["count"] == 0


def test_a_longer_list_takes_no_more_queries(api, django_assert_max_num_queries):
    for guest in "abcdef":
        api.say("Who won the league in 1987?", guest)
    for path in ("turns/", "conversations/", "review/"):
        with django_assert_max_num_queries(3):
            assert api.get(path)["count"] == 6


def test_no_turn_gives_an_invitation_away(api, cafe, api_for):
    code = create_invite(cafe, "owner")
    api.say(f"/start {code}", "boss")
    api.say(f"my link is https://t.me/cafe_bot?start={create_invite(cafe, 'staff')}")
    Chat(cafe, "owner", role="owner").say("/staff")
    reviewer = api_for(cafe, "reviewer")
    turns = reviewer.get("turns/")["results"]
    traced = [
        reviewer.get(f"conversations/{t['conversation']}/turns/{t['number']}/") for t in turns
    ]
    shown = json.dumps([turns, traced, reviewer.get("review/"), reviewer.get("review/groups/")])
    words = "".join(c if c.isalnum() or c in "-_" else " " for c in shown).split()
    assert "hidden code" in shown
    assert not Invite.objects.filter(digest__in=map(digest_of, words)).exists()


def test_a_reviewer_cannot_teach_by_posing_as_an_owner(api, cafe, api_for):
    api.say(f"/start {create_invite(cafe, 'owner')}", "boss")
    reviewer = api_for(cafe, "reviewer")
    reviewer.say("when someone asks about cats, say no cats", "boss", 403)
    reviewer.get("messages/", 403, chat="boss")
    assert reviewer.say(DOGS)["source"] == "dogs"


def test_transient_facts_are_written_and_read(api, cafe, api_for):
    api.say(DOGS)
    facts = f"{conversation_of(api)}facts/"
    assert api.post(facts, {"add": ["room(12)", "floor(2)"]}) == {"facts": ["room(12)", "floor(2)"]}
    api.post(facts, {"remove": ["room(Any)"]})
    assert "variable" in api.post(facts, {"add": ["room(Any)"]}, 400)["detail"]
    reviewer = api_for(cafe, "reviewer")
    reviewer.post(facts, {"add": ["room(13)"]}, 403)
    assert reviewer.get(facts) == {"facts": ["floor(2)"]}


def test_a_reviewer_works_through_the_queue(api, cafe, api_for):
    for guest, text in enumerate(["Who won the league?", "who won the league", "Fix my printer"]):
        api.say(text, str(guest))
    reviewer = api_for(cafe, "reviewer")
    league, printer = reviewer.get("review/groups/")["results"]
    assert (league["count"], printer["count"]) == (2, 1)
    reviewer.post("review/groups/close/", {"wordings": league["wordings"], "taught": False}, 204)
    (item,) = reviewer.get("review/")["results"]
    assert reviewer.send("PUT", f"review/{item['id']}/", {"status": "taught"})["status"] == "taught"
    assert reviewer.get("review/?status=ignored")["count"] == 2
    assert reviewer.get("review/groups/")["count"] == 0


def test_records_and_bookings_are_listed(api, cafe):
    api.say(DOGS)
    now = timezone.now()
    record = cafe.records.create(person=Person.objects.get(), kind="score", fields={"right": 3})
    times = {"day": now.date(), "starts_at": now, "ends_at": now, "expires_at": now}
    cafe.bookings.create(reference="K7", status="requested", party_size=2, name="=Ada", **times)
    assert api.get(f"records/{record.pk}/")["values"] == {"right": 3}
    assert [api.get("records/", kind=kind)["count"] for kind in ("score", "order")] == [1, 0]
    assert api.get("bookings/K7/")["status"] == "expired"
    days = (now.date(), now.date() + timedelta(days=1))
    assert [api.get("bookings/", first=day)["count"] for day in days] == [1, 0]
    assert b"'=Ada" in api.get("bookings/export.csv")
    late = api.send("PUT", "bookings/K7/status/", {"status": "confirmed"}, 409)
    assert "is expired" in late["detail"]
