from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from random import Random
from threading import Barrier

import pytest
from django.db import connection

from bots import effects
from bots.bookings import export_bookings
from bots.dry_runs import dry_run
from dialogue.definitions import Change
from dialogue.settings import Setting
from knowledge.publishing import publish
from knowledge.snapshots import latest_snapshot
from tests.chat import START, Chat, labels

FRIDAY = "2027-01-08"
STEPS = ["book a table", "4", "Friday", "7pm", "Ann Lee", "07700 900123", "none"]


def configure(bot, **settings):
    publish(bot, [Change.put(Setting(key=k, value=v)) for k, v in settings.items()], "test")


def table(reply):
    return tuple(reply.facts.get(key) for key in ("party_size", "date", "time"))


def prepare(guest, request="table for 4 on Friday at 7", name="Ann Lee"):
    for words in (request, name, "07700 900123"):
        guest.say(words)
    return guest.say("none")


def book(guest, *details, **more):
    prepare(guest, *details, **more)
    return guest.say("yes")


def confirmed(guest, owner):
    book(guest)
    owner.pushed()
    owner.tap("Confirm")
    return guest.pushed()


def statuses(bot):
    return list(bot.bookings.order_by("id").values_list("status", flat=True))


def after(restaurant, *messages):
    run = dry_run(latest_snapshot(restaurant))
    run.now = START
    return [run.say(message) for message in messages][-1]


def test_a_request_fills_all_that_it_can_and_the_rest_is_asked(restaurant):
    for said, expected, asked in [
        ("Table for 4 on Friday at half seven", (4, FRIDAY, "19:30"), "name"),
        ("8pm friday, 2 people", (2, FRIDAY, "20:00"), "name"),
        ("could you squeeze 3 of us in tomorrow?", (3, "2027-01-07", None), "time"),
        ("a reservation for me, my wife and our 3 kids at 6.30", (5, None, "18:30"), "date"),
        ("any tables on the 8th between 7 and 8?", (None, FRIDAY, "19:00"), "party_size"),
        ("book 2 on 8/1 at noon under Patel, 07700 900456", (2, FRIDAY, "12:00"), "requests"),
        ("book a table, my son is 3", (None, None, None), "party_size"),
    ]:
        reply = after(restaurant, said)
        assert (table(reply), reply.outcome, reply.source) == (expected, "asked", asked), said


def test_other_talk_of_tables_and_books_starts_nothing(restaurant):
    for said in ["book a taxi", "do I need to book?", "my table was dirty", "is there a deposit?"]:
        assert after(restaurant, said).engine != "planner", said


def test_side_questions_corrections_back_and_cancel_work_at_every_step(restaurant):
    run = dry_run(latest_snapshot(restaurant))
    run.now = START

    def aside(message):
        state, reply = run.state, run.say(message)
        run.state = state
        return reply

    earlier = run.say(STEPS[0])
    for answer in STEPS[1:]:
        before = run.say(answer)
        for question in ["are dogs allowed?", "is there live music on Sunday?", "why do you ask?"]:
            assert table(aside(question)) == table(before), (answer, question)
        corrected = aside("make that five")
        assert (table(corrected), corrected.source) == ((5, *table(before)[1:]), before.source)
        assert table(aside("sorry, Saturday not Friday"))[1] == "2027-01-09"
        back = aside("back")
        assert (back.source, back.facts) == (earlier.source, earlier.facts)
        assert aside("cancel").facts == {}
        earlier = before


def test_a_telling_word_in_a_longer_sentence_neither_books_nor_cancels(restaurant):
    wish = "my dad may stop by earlier with a cake"
    assert after(restaurant, *STEPS[:-1], wish).facts["requests"] == wish
    assert after(restaurant, *STEPS, "I have to confirm with my wife first").source == "confirm"
    assert after(restaurant, *STEPS[:4], "Olive").facts["name"] == "Olive"


def test_what_cannot_be_booked_is_refused_with_its_cause(restaurant):
    configure(restaurant, special_hours={"2027-01-11": []})
    for said, cause, asked, offered in [
        ("table for 2 on Friday at 10:30pm", "last seating is at 22:00", "time", "22:00"),
        ("table for 2 on Friday at 9am", "closed at 09:00", "time", "12:00"),
        ("table for 2 today at 1:30pm", "60 minutes' notice", "time", "14:00"),
        ("table for 2 on Monday", "closed on Monday", "date", "Tuesday 12 January"),
        ("table for 2 yesterday", "already passed", "date", "Today"),
        ("table for 2 on 30 February", "no such day", "date", "Today"),
        ("table for 2 on Friday 9 January", "is Saturday", "date", "Saturday 9 January"),
        ("table for 11 on Friday at 7", "can book is 10", "party_size", "Talk to a person"),
    ]:
        reply = after(restaurant, said)
        assert cause in reply.text and offered in labels(reply), said
        assert reply.source == asked and asked not in reply.facts, said
    for said in ["table for 10 on Friday at 22:00", "table for 2 today at 2pm"]:
        assert after(restaurant, said).source == "name"


def test_times_are_local_and_a_night_belongs_to_its_evening(restaurant):
    configure(
        restaurant, time_zone="Asia/Tokyo", hours="daily 18:00-03:00", booking_last_seating=None
    )
    guest = Chat(restaurant, at=datetime(2027, 1, 6, 20, 0, tzinfo=UTC))
    assert table(book(guest, "table for 2 tomorrow at 1am")) == (2, FRIDAY, "01:00")
    assert restaurant.bookings.get().starts_at == datetime(2027, 1, 8, 16, 0, tzinfo=UTC)


def test_the_owner_confirms_and_the_guest_is_told_and_reminded(guest, owner):
    assert "Book a table" in labels(guest.say("/start"))
    reply = book(guest)
    assert "request" in reply.text and "confirmed" not in reply.text
    assert table(reply) == (4, FRIDAY, "19:00")
    [notice] = owner.pushed()
    assert "Ann Lee" in notice.text and "07700 900123" in notice.text
    owner.tap("Confirm")
    assert "is confirmed" in guest.pushed()[0].text
    assert "already confirmed" in owner.tap("Decline").text
    assert owner.wait(hours=30) == []
    assert [reply.source for reply in guest.wait(hours=31)] == ["booking_reminder"]


def test_the_owner_can_decline_in_words_or_leave_it_to_the_bot(restaurant, guest, owner):
    book(guest)
    owner.pushed()
    owner.say("no")
    assert "declined" in guest.pushed()[0].text
    owner.say("confirm bookings automatically")
    owner.say("yes")
    assert "is confirmed" in book(guest).text
    assert "New booking" in owner.pushed()[0].text
    assert statuses(restaurant) == ["declined", "confirmed"]


def test_an_unanswered_request_is_chased_and_then_expires(restaurant, guest, owner):
    book(guest)
    owner.pushed()
    assert "still waiting" in owner.wait(hours=2)[0].text
    owner.wait(hours=24)
    assert "already expired" in owner.tap("Confirm").text
    assert "has expired" in guest.wait(hours=26)[0].text
    assert statuses(restaurant) == ["expired"]


@pytest.mark.parametrize("agrees", [True, False])
def test_an_allergy_is_passed_on_only_if_the_guest_agrees(guest, owner, agrees):
    guest.say("I am allergic to peanuts")
    assert prepare(guest).source == "share_allergy"
    guest.say("yes" if agrees else "no")
    guest.say("yes")
    assert ("peanut" in owner.pushed()[0].text) == agrees


def test_a_full_sitting_offers_the_nearest_free_times(restaurant, guest):
    configure(restaurant, booking_seats=6)
    book(guest)
    other = Chat(restaurant, "other")
    assert labels(other.say("table for 3 on Friday at 8")) == ["17:00", "21:00", "21:30", "22:00"]
    assert other.say("8pm, for 2 then").source == "name"


@pytest.mark.django_db(transaction=True)
def test_two_guests_cannot_both_get_the_last_table(restaurant, monkeypatch):
    configure(restaurant, booking_seats=4)
    guests = [Chat(restaurant, name) for name in ("one", "other")]
    for guest in guests:
        prepare(guest)
    both_saw_room, answer = Barrier(2, timeout=10), effects.answer
    waited = set()

    def answer_in_step(lookup, scope):
        found = answer(lookup, scope)
        if (
            type(lookup).__name__ == "FindBookings"
            and lookup.before
            and scope.speaker not in waited
        ):
            waited.add(scope.speaker)
            both_saw_room.wait()
        return found

    def agree(guest):
        try:
            return guest.say("yes")
        finally:
            connection.close()

    monkeypatch.setattr(effects, "answer", answer_in_step)
    with ThreadPoolExecutor(2) as pool:
        replies = list(pool.map(agree, guests))
    assert sorted(reply.source for reply in replies) == ["booking_requested", "time"]
    assert restaurant.bookings.count() == 1


def test_a_change_leaves_the_old_table_standing_until_it_is_confirmed(restaurant, guest, owner):
    configure(restaurant, booking_seats=5)
    confirmed(guest, owner)
    assert table(guest.say("can we make that five?")) == (5, FRIDAY, "19:00")
    guest.say("yes")
    assert "change from 4 people" in owner.pushed()[0].text
    owner.tap("Decline")
    assert "still have your table for 4" in guest.pushed()[0].text
    guest.say("please move my booking from Friday to Saturday")
    guest.say("yes")
    owner.pushed()
    owner.tap("Confirm")
    assert statuses(restaurant) == ["replaced", "declined", "confirmed"]


def test_guests_say_that_they_are_late_or_cancel_and_staff_are_told(restaurant, guest, owner):
    confirmed(guest, owner)
    assert "can't find" in Chat(restaurant, "stranger").say("cancel my booking").text
    guest.say("my order is late")
    assert not any("will be late" in pushed.text for pushed in owner.pushed())
    guest.say("sorry, we'll be 15 minutes late")
    assert "about 15 minutes late" in owner.pushed()[0].text
    assert guest.say("we can't make it after all").source == "confirm_cancel"
    guest.say("cancel")
    assert "cancelled" in owner.pushed()[0].text
    assert statuses(restaurant) == ["cancelled"]
    assert guest.wait(days=2) == []


def test_with_several_bookings_the_guest_is_asked_which(guest):
    book(guest)
    book(guest, "table for 2 on Sunday at 1")
    assert guest.say("change my booking to 6 people").source == "which_booking"
    assert table(guest.tap("Sunday")) == (6, "2027-01-10", "13:00")
    guest.say("cancel")
    assert "Friday" in guest.say("cancel my Friday booking").text


def test_staff_add_move_and_list_phone_bookings(restaurant, guest, owner):
    assert owner.say("table for 6, Friday at 8, name Jones").text.startswith("Booked: Jones")
    assert owner.say("move the Smith booking to 9").source == "which_booking"
    owner.say("cancel")
    assert (
        "Mrs Patel, 12 people"
        in owner.say("add a booking: Mrs Patel, party of 12, Sunday 8pm").text
    )
    assert "19:30" in owner.say("bring the Patel booking forward half an hour").text
    owner.say("Patel cancelled")
    owner.say("yes")
    assert "21:00" in owner.say("move Jones to 9").text
    assert owner.say("/bookings").text == "Friday 8 January\n• 21:00 Jones, 6 people"
    assert "no bookings" in owner.say("who is booked tomorrow?").text
    for said in ["/bookings", "show the bookings", "cancel the Jones booking"]:
        assert "Jones" not in guest.say(said).text


def test_only_staff_can_say_that_a_day_is_full(guest, owner):
    guest.say("we're full on Friday")
    guest.say("cancel")
    owner.say("we're full on Saturday evening")
    assert "full" in guest.say("table for 2 on Saturday at 7").text
    assert guest.say("1pm").source == guest.say("Friday at 7").source == "name"
    owner.say("we are not full on Saturday")
    assert guest.say("Saturday").source == "name"


def test_closing_a_day_lists_its_bookings_and_offers_to_tell_the_guests(restaurant, guest, owner):
    confirmed(guest, owner)
    owner.say("we're closed on 8 January")
    assert "Ann Lee" in owner.say("yes").text
    assert guest.pushed() == []
    owner.say("yes")
    assert "closed" in guest.pushed()[0].text
    assert statuses(restaurant) == ["cancelled"]


def test_any_bot_can_switch_bookings_on_from_the_checklist(make_bot):
    bot = make_bot()
    owner, guest = Chat(bot, "owner", role="owner"), Chat(bot)
    assert guest.say("table for 2 on Friday at 7").engine != "planner"
    reply = owner.say("/setup")
    while reply.source != "bookings":
        reply = owner.say("skip")
    assert "24 seats" in owner.say("yes, we seat 24").text
    assert book(guest).source == "booking_requested"


def test_the_export_keeps_text_as_text(restaurant, guest):
    for words in [
        "table for 2 on Friday at 7",
        "Zoë",
        "+44 7700 900123",
        "=SUM(A1), by the door",
        "yes",
    ]:
        guest.say(words)
    row = export_bookings(restaurant).decode("utf-8-sig").splitlines()[1]
    assert row.startswith("2027-01-08,19:00,2,Zoë,'+44 7700 900123,\"'=SUM(A1), by the door\"")


ANSWERS = {
    "party_size": ["2", "six of us", "40", "lots"],
    "date": ["tomorrow", "Friday", "last Monday", "31 February"],
    "time": ["7pm", "half eight", "4am", "11:30pm"],
    "name": ["Ann Lee", "it's Bob"],
    "phone": ["07700 900123", "12", "no"],
    "requests": ["none", "a window seat"],
    "confirm": ["yes", "yes", "no"],
    "change": ["the time", "Saturday instead"],
}
DETOURS = ["make that five", "actually Sunday", "back", "are dogs allowed?", "why?", "blah blah?"]


@pytest.mark.parametrize("seed", range(6))
def test_simulated_guests_reach_an_end(restaurant, guest, seed):
    random = Random(seed)
    guest.say("I'd like to book a table")
    for _ in range(120):
        guest.conversation.refresh_from_db()
        if not (frames := guest.conversation.state.get("frames")):
            break
        if random.random() < [0, 0, 0, 0.1, 0.3, 1][seed]:
            guest.wait(hours=6)
            continue
        answers = ANSWERS.get(frames[-1]["question"]["key"], ["no"])
        guest.say(random.choice(DETOURS if random.random() < 0.3 else answers))
    assert guest.turns[-1].source in ("booking_requested", "guest_has_gone")
    assert restaurant.bookings.count() == (guest.turns[-1].source == "booking_requested")
