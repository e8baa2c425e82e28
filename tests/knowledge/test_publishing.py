import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dialogue.definitions import Change, Item, Tag
from knowledge import staging
from knowledge.drafts import publish_draft, save_draft
from knowledge.files.bundles import dump_bundle
from knowledge.models import Bot, DataItem
from knowledge.progress import untracked
from knowledge.publishing import Conflict, Invalid, publish, undo
from knowledge.snapshots import latest_snapshot, snapshot_at, snapshot_of
from tests.chat import Chat

MENU = """
tags: [{key: price, type: money}]
items: [{name: Soup, values: {price: 4}}, {name: Pie, values: {price: 9}}]
"""


def priced(name, price):
    return Change.put(Item(name=name, values={"price": price}))


def prices(bot):
    """As a worker that has just started would read them."""
    bot.refresh_from_db()
    return {item.name: item.values["price"] for item in snapshot_at(bot, bot.head).items.values()}


@pytest.fixture
def bot(make_bot):
    return make_bot(MENU)


def test_a_publish_is_one_version_and_older_ones_stay(bot):
    version = publish(bot, [priced("Soup", 5), Change.remove(Item, "pie")], "ada")
    assert (version.number, version.author, prices(bot)) == (2, "ada", {"Soup": 5})
    assert list(snapshot_at(bot, 1).items) == ["soup", "pie"]
    assert publish(bot, [priced("Soup", 5)], "ada") is None


def test_one_fault_stops_all_of_it(bot):
    with pytest.raises(Invalid, match="price must be a number"):
        publish(bot, [priced("Soup", 5), priced("Pie", "dear")], "ada")
    assert (bot.head, prices(bot)) == (1, {"Soup": 4, "Pie": 9})


def test_only_a_touched_key_conflicts(bot):
    publish(bot, [priced("Soup", 5)], "ada", 1)
    publish(bot, [priced("Pie", 10)], "bob", 1)
    with pytest.raises(Conflict, match="soup"):
        publish(bot, [priced("Tea", 2), priced("Soup", 6)], "bob", 1)
    assert prices(bot) == {"Soup": 5, "Pie": 10}


def test_undo_is_a_new_version_and_spares_later_work(bot):
    publish(bot, [priced("Soup", 5), priced("Tea", 2)], "ada")
    publish(bot, [priced("Pie", 10)], "bob")
    assert undo(bot, 2, "ada").number == 4
    assert prices(bot) == {"Soup": 4, "Pie": 10}
    publish(bot, [priced("Pie", 11)], "ada")
    with pytest.raises(Conflict):
        undo(bot, 3, "bob")
    undo(bot, 5, "ada")
    undo(bot, 3, "bob")
    assert prices(bot) == {"Soup": 4, "Pie": 9}


def test_a_draft_waits_and_keeps_its_base(bot):
    stale = save_draft(bot, [priced("Soup", 6)], "ada", 1)
    draft = save_draft(bot, [priced("Soup", 5), Change.remove(Item, "pie")], "bob", 1)
    assert prices(bot) == {"Soup": 4, "Pie": 9}
    publish_draft(draft)
    with pytest.raises(Conflict):
        publish_draft(stale)
    assert (prices(bot), list(bot.drafts.all())) == ({"Soup": 5}, [stale])


@pytest.mark.django_db(transaction=True)
def test_concurrent_publishes_lose_nothing(bot):
    def attempt(change):
        try:
            return publish(Bot.objects.get(pk=bot.pk), [change], "thread", 1)
        except Conflict:
            return None
        finally:
            connection.close()

    changes = [priced(f"Dish {n}", n) for n in range(6)] + [
        priced("Soup", 20 + n) for n in range(4)
    ]
    with ThreadPoolExecutor(10) as pool:
        versions = list(pool.map(attempt, changes))
    assert all(versions[:6])
    assert sorted(version.number for version in versions if version) == list(range(2, 9))
    assert len(prices(bot)) == 8
    assert not DataItem.objects.filter(valid_from=None).exists()


def test_rows_left_by_a_crash_are_unseen_and_later_deleted(bot):
    long_ago, just_now = uuid.UUID(int=0, version=1), staging.new_stamp()
    for stamp in (long_ago, just_now):
        staging.stage(bot, Item.kind, [priced("Ghost", 1)], stamp, untracked)
    publish(bot, [priced("Tea", 2)], "ada")
    assert "Ghost" not in prices(bot)
    assert [row.staged_by for row in DataItem.objects.filter(valid_from=None)] == [just_now]


edits = st.tuples(st.sampled_from("abcd"), st.none() | st.integers(1, 3))


@settings(max_examples=8, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.lists(edits, min_size=1, max_size=3), max_size=6))
def test_a_derived_snapshot_equals_one_built_afresh(db, rounds):
    bot = Bot.objects.create(key=uuid.uuid4().hex)
    publish(bot, [Change.put(Tag(key="price", type="money"))], "ada")
    for changes in rounds:
        publish(
            bot,
            [priced(k, price) if price else Change.remove(Item, k) for k, price in changes],
            "ada",
        )
        assert dump_bundle(latest_snapshot(bot)) == dump_bundle(snapshot_at(bot, bot.head))


def test_a_worker_that_missed_versions_catches_up(bot, monkeypatch):
    snapshot_of(bot)
    monkeypatch.setattr("knowledge.publishing.keep", lambda bot, snapshot: None)
    publish(bot, [priced("Tea", 2), Change.remove(Item, "soup")], "ada")
    assert dump_bundle(latest_snapshot(bot)) == dump_bundle(snapshot_at(bot, 2))


@pytest.mark.django_db(transaction=True)
def test_guests_are_answered_while_a_very_large_version_settles(bot, monkeypatch):
    guest = Chat(bot)
    monkeypatch.setattr("knowledge.publishing.MOST_CHANGES_LIVE_AT_ONCE", 1)
    monkeypatch.setattr("knowledge.publishing.CHANGES_SETTLED_A_SECOND", 0.001)
    monkeypatch.setattr("knowledge.publishing.keep", lambda bot, snapshot: None)
    publish(bot, [priced("Tea", 2), priced("Cake", 3)], "another process")
    assert guest.say("help").version == 1
    bot.versions.update(settles_at=timezone.now())
    assert guest.say("help").version == 2
