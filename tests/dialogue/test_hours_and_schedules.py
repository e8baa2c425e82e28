"""Opening hours, and items, prices and answers that hold at certain times."""

from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.hours import parse_hours, week_text
from dialogue.schedules import WEEKDAYS
from knowledge.files.errors import BadFile
from language.pack import Pack
from tests.chat import Chat

BAR = """
settings:
  time_zone: America/New_York
  currency: USD
  hours: Tue-Thu 12-3 and 6-11pm, Fri-Sat 6pm-2am, closed Sun and Mon
  special_hours: {2027-01-12: closed, 12-25: closed}
tags: [{key: price, type: money}]
items:
  - {name: Burger, categories: main, values: {price: 12}, timed_prices: [{days: tue, price: 7}]}
  - {name: Roast, categories: main, values: {price: 9}, available: {days: sat}}
  - {name: Stew, categories: main, values: {price: 8}, unavailable_until: "2027-01-07T00:00"}
skills:
  - key: bargain
    inputs: What is the bargain?
    steps: [{do: find_all}, {do: least, tag: price}]
    outputs: <result>, at <result.price>.
  - key: music
    inputs: [Is there live music?, Is there live music on Friday?]
    outputs: Not that day.
    timed_answers: [{days: fri, answer: Jazz!}]
"""


@pytest.fixture
def bar(make_bot):
    return make_bot(BAR)


def at(day, hour):
    """January 2027, when New York is five hours behind. The 6th is a Wednesday."""
    return datetime(2027, 1, day, hour, tzinfo=UTC)


def test_open_now_is_in_the_bots_time_zone_and_runs_past_midnight(bar):
    assert "closed now. We open today at 12:00" in Chat(bar, at=at(6, 13)).say("open now?").text
    assert "open now, until 15:00" in Chat(bar, at=at(6, 18)).say("are you open?").text
    assert "open now, until 02:00" in Chat(bar, at=at(10, 6)).say("still open?").text


def test_days_times_and_holidays(bar):
    chat = Chat(bar)
    assert "Friday and Saturday: 18:00–02:00" in chat.say("what are your opening hours?").text
    assert "closed on Sunday" in chat.say("on Sunday?").text
    assert "closed at 16:00" in chat.say("are you open tomorrow at 4pm?").text
    assert "open at 01:00 on Saturday" in chat.say("are you open Friday night at 1am?").text
    assert "closed on Saturday 25 December" in chat.say("open on Christmas Day?").text
    assert "open again on Wednesday 13" in Chat(bar, at=at(11, 18)).say("are you open now").text


def test_items_and_prices_respect_the_time_asked_about(bar):
    chat = Chat(bar)
    assert chat.say("what mains do you have?").items == ("Burger",)
    assert chat.say("and on Saturday?").items == ("Burger", "Roast", "Stew")
    assert "sold out until Thursday" in chat.say("do you have stew?").text
    assert "only available on Saturday" in chat.say("do you have the roast?").text
    assert "Burger is $12.00" in chat.say("how much is the burger?").text
    assert "Burger is $7.00" in chat.say("how much is the burger on Tuesday?").text


def test_taught_skills_respect_the_time_too(bar):
    assert Chat(bar).say("What is the bargain?").text == "Burger, at $12.00."
    assert Chat(bar, at=at(7, 18)).say("What is the bargain?").text == "Stew, at $8.00."
    assert Chat(bar, at=at(12, 18)).say("What is the bargain?").text == "Burger, at $7.00."
    chat = Chat(bar, "listener")
    assert chat.say("Is there live music?").text == "Not that day."
    assert chat.say("Is there live music on Friday?").text == "Jazz!"


@pytest.mark.parametrize(
    ("typed", "lines"),
    [
        ("12 to 11", ["Every day: 12:00–23:00"]),
        ("9-5 weekdays, 10-4 sat", ["Monday to Friday: 09:00–17:00", "Saturday: 10:00–16:00"]),
        ("every day except monday noon to midnight", ["Monday: closed", "12:00–24:00"]),
        ("12-11, closed mondays", ["Monday: closed", "Tuesday to Sunday: 12:00–23:00"]),
        ("fri and sat 5-1am", ["Friday and Saturday: 17:00–01:00"]),
    ],
)
def test_hours_as_an_owner_types_them(typed, lines):
    text = week_text(parse_hours(typed, Pack()), Pack())
    assert all(line in text for line in lines)


def test_unclear_hours_are_refused(make_bot):
    assert parse_hours("12-11 in summer", Pack()) is None
    with pytest.raises(BadFile, match="does not read as hours"):
        make_bot("settings: {hours: whenever}")


PERIODS = st.lists(
    st.builds(
        "{:02}:{:02}-{:02}:00".format,
        st.integers(0, 23),
        st.just(30),
        st.sampled_from([1, 2, *range(13, 24)]),
    ),
    max_size=1,
)


@given(st.fixed_dictionaries(dict.fromkeys(WEEKDAYS, PERIODS.map(tuple))))
def test_worded_hours_read_back_the_same(week):
    assert parse_hours(week_text(week, Pack()), Pack()) == week
