"""The short form of `python -m benchmarks.faults`."""

from tests.fault_harness import Harness


def test_nothing_is_lost_embedded(installation, stand_in):
    report = Harness(installation, stand_in, chats=12, seed=1).run(updates=90, kills=2)
    assert report.violations == []
    assert report.figures["lessons"] and report.figures["bookings"]


def test_nothing_is_lost_on_postgresql_and_celery(installation, stand_in, postgres, redis):
    report = Harness(installation, stand_in, 12, 2, postgres, redis).run(updates=120, kills=2)
    assert report.violations == []
    assert report.figures["lessons"] and report.figures["bookings"]
