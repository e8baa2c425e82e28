"""Corrections and additions that lean on what was said earlier in a booking."""

FRIDAY = "table for 2 on Friday at 7"


def test_a_correction_counts_from_what_is_known(guest):
    facts = guest.say(FRIDAY).facts
    for words, change in [
        ("oh, my sister is coming too", {"party_size": 3}),
        ("add my parents", {"party_size": 5}),
        ("sorry, I meant 8 not 7", {"time": "20:00"}),
        ("make it the day after", {"date": "2027-01-09"}),
        ("a week later please", {"date": "2027-01-16"}),
    ]:
        facts = facts | change
        assert guest.say(words).facts == facts


def test_a_second_hour_is_no_party(guest):
    facts = guest.say("table for 2 tonight at 7, or 8 if that's full").facts
    assert (facts["party_size"], facts["time"]) == (2, "19:00")


def test_an_allergy_in_the_opening_message_does_not_hide_the_booking(guest):
    reply = guest.say(f"Hi! {FRIDAY}, under Haddad. One of us has a peanut allergy. Thanks!")
    assert reply.source == "phone"
    guest.say("skip")
    assert "peanuts" in guest.say("none").text


def test_requests_add_up_and_can_be_dropped(guest):
    asked = guest.say(f"{FRIDAY}, Chen, 07700 900555, we need a high chair")
    assert asked.source == "requests" and "high chair" in asked.text
    guest.say("a quiet table")
    guest.say("add a note that it's a birthday")
    requests = guest.say("no").facts["requests"]
    assert all(words in requests for words in ("high chair", "quiet", "birthday"))
    assert "Requests:" not in guest.say("remove the requests").text


def test_a_booking_that_was_sent_takes_a_request_and_loses_a_guest(guest):
    assert (
        guest.say("table for 3 on Friday at 7, Kovac, 07700 900222, no requests").source
        == "confirm"
    )
    guest.say("yes")
    guest.say("can I add a high chair?")
    assert "high chair" in guest.say("that's all").text
    guest.say("yes")
    assert guest.say("one of my mates has dropped out").facts["party_size"] == 2


def test_a_pause_a_summary_and_a_doubt_leave_the_question_open(guest):
    guest.say(FRIDAY)
    assert "name" not in guest.say("hold on").facts
    assert "Friday 8 January at 19:00" in guest.say("what have you got so far?").text
    guest.say("ok")
    assert "whose table" in guest.say("why?").text
    guest.say("do you have a dress or something?")
    assert guest.say("Jones").source == "phone"
