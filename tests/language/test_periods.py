"""Morning or evening, in opening hours as an owner types them."""

import pytest

from language.opening_hours import read_periods
from language.pack import Pack
from language.text import Text


@pytest.mark.parametrize(
    ("said", "periods"),
    [
        ("7-3", "07:00-15:00"),
        ("6-2pm", "06:00-14:00"),
        ("5am-2", "05:00-14:00"),
        ("6-11", "18:00-23:00"),
        ("9-11", "09:00-23:00"),
        ("9-2am", "21:00-02:00"),
        ("7:30-11:30", "07:30-11:30"),
        ("8-11, 12-2 and 6-midnight", "08:00-11:00 12:00-14:00 18:00-24:00"),
    ],
)
def test_a_days_periods(said, periods):
    assert read_periods(Text(said), Pack()) == tuple(periods.split())
