from datetime import UTC, date, datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from language import dates
from language.pack import Pack
from language.text import Text

NOW = datetime(2027, 1, 6, 15, 0, tzinfo=UTC)  # A Wednesday.
PACK = Pack()


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("tonight", "2027-01-06"),
        ("the day after tomorrow", "2027-01-08"),
        ("on Fri", "2027-01-08"),
        ("next Friday", "2027-01-15"),
        ("a week on Saturday", "2027-01-16"),
        ("in 3 days", "2027-01-09"),
        ("the 2nd", "2027-02-02"),
        ("Tuesday the twenty-third of March", "2027-03-23"),
        ("Jan 5th", "2028-01-05"),
        ("9/1", "2027-01-09"),
        ("1/22/2027", "2027-01-22"),
        ("2027-02-14", "2027-02-14"),
        ("last Sunday of this month", "2027-01-31"),
        ("New Year's Eve", "2027-12-31"),
        ("may I have the 2nd one", None),
        ("31 February", None),
    ],
)
def test_days(said, expected):
    found = [day.value.isoformat() for day in dates.days_in(Text(said), PACK, NOW)]
    assert found == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("said", "expected"),
    [
        ("half seven", "19:30"),
        ("quarter to 8", "19:45"),
        ("ten to eight", "19:50"),
        ("seven forty-five", "19:45"),
        ("7.30pm", "19:30"),
        ("at 1930", "19:30"),
        ("8ish", "20:00"),
        ("for 4, 10 a.m.", "10:00"),
        ("tomorrow morning at 9", "09:00"),
        ("good morning, at 8?", "20:00"),
        ("noon", "12:00"),
        ("midnight", "00:00"),
        ("in an hour and a half", "16:30"),
        ("about 4 people", None),
        ("it costs €7.50", None),
        ("25:00", None),
    ],
)
def test_times(said, expected):
    found = [f"{each.value:%H:%M}" for each in dates.times_in(Text(said), PACK, NOW)]
    assert found == ([expected] if expected else [])


@pytest.mark.parametrize(
    ("said", "opens", "closes"),
    [
        ("9-5", 9, 17),
        ("from 5 to 10", 17, 22),
        ("6pm till 1", 18, 1),
        ("12:00-23:00", 12, 23),
        ("between noon and 3", 12, 15),
        ("10 to 11", 10, 23),
        ("5-10pm", 17, 22),
    ],
)
def test_time_ranges(said, opens, closes):
    [found] = dates.time_ranges_in(Text(said), PACK, NOW)
    assert (found.opens, found.closes) == (time(opens), time(closes))


def test_weekdays_and_their_ranges():
    found = dates.weekdays_in(Text("Fri-Mon, Wednesdays and weekends"), PACK)
    assert [each.days for each in found] == [(4, 5, 6, 0), (2,), (5, 6)]


@pytest.mark.parametrize("said", ["11-13 January", "from Monday to Wednesday", "Jan 11 to 13"])
def test_day_ranges(said):
    [found] = dates.day_ranges_in(Text(said), PACK, NOW)
    assert (found.first, found.last) == (date(2027, 1, 11), date(2027, 1, 13))


@pytest.mark.parametrize(
    ("said", "day", "clock"),
    [
        ("until Friday", 8, None),
        ("till 6 tomorrow", 7, time(18)),
        ("until next week", 11, None),
        ("for two hours", 6, time(17)),
    ],
)
def test_until(said, day, clock):
    text = Text(f"no tiramisu {said}")
    found = dates.until_in(text, PACK, NOW)
    assert (found.day, found.time) == (date(2027, 1, day), clock)
    assert text.original(found.start, found.end) == said


PIECES = "on at the of next in to half past 0 1 12 31 99 2027 7:30 / - th pm feb Friday days until"


@given(st.lists(st.sampled_from(PIECES.split()) | st.text(max_size=3), max_size=12))
def test_whatever_is_found_lies_inside_the_message(words):
    text = Text(" ".join(words))
    readers = (dates.days_in, dates.times_in, dates.time_ranges_in, dates.day_ranges_in)
    found = [each for read in readers for each in read(text, PACK, NOW)]
    for each in filter(None, [*found, dates.until_in(text, PACK, NOW)]):
        assert 0 <= each.start < each.end <= len(text.words)
