"""Removing, renaming and listing an item, and serving it only at certain times."""

from dataclasses import replace

from dialogue.definitions import Change, Item
from dialogue.messages import Offer
from language.text import Text
from teaching.updates.adding import with_wider
from teaching.updates.naming import category_named
from teaching.updates.periods import clock_in
from teaching.updates.prices import schedules_in, schedules_text
from teaching.updates.statement import Statement, Unclear, Update, put


def read_removal(said: Statement) -> Update | None:
    """With a time it is read as sold out, which comes first."""
    when, text = said.timed
    for heard in () if when else said.readings("removes", text):
        if items := said.items(heard["item"]):
            changes = tuple(Change.remove(Item, item.key) for item in items)
            names = said.names(items)
            today = Offer(
                said.say("only_today_label"), said.say("only_today_words", names=heard["item"])
            )
            return Update("item", (said.say("removed", names=names),), changes, offers=(today,))
    return None


def read_removal_of_a_stranger(said: Statement) -> Update | None:
    if heard := said.says("is_surely_removed"):
        raise Unclear(said.say("no_such_item", name=said.bare(heard["item"])))
    return None


def read_listing(said: Statement) -> Update | None:
    for heard in said.readings("is_listed_as"):
        category = category_named(said, heard["category"])
        if category and len(items := said.items(heard["item"])) == 1:
            categories = tuple(dict.fromkeys((*items[0].categories, category)))
            line = said.say("listed", name=items[0].name, names=", ".join(categories))
            return Update("item", (line,), (put(items[0], categories=categories),))
    return None


def read_move(said: Statement) -> Update | None:
    """The item leaves its old section, but a special stays one."""
    for heard in said.readings("moves"):
        category = category_named(said, heard["category"])
        if category and len(items := said.items(heard["item"])) == 1:
            kept = [name for name in items[0].categories if name == said.say("special")]
            categories = (*with_wider(said, [category]), *kept)
            line = said.say("listed", name=items[0].name, names=", ".join(categories))
            return Update("item", (line,), (put(items[0], categories=categories),))
    return None


def read_renaming(said: Statement) -> Update | None:
    for heard in said.readings("renames"):
        if len(items := said.items(heard["item"])) == 1 and len(name := heard["name"]) <= 100:
            aliases = tuple(dict.fromkeys((*items[0].aliases, items[0].name)))
            line = said.say("renamed", old=items[0].name, new=name)
            return Update("item", (line,), (put(items[0], name=name, aliases=aliases),))
    return None


def read_serving_times(said: Statement) -> Update | None:
    if heard := said.says("served_until"):
        # "Breakfast is served until 11" holds every day, and does not end at 11 tomorrow.
        daily = said.say("before_words", rest=heard["rest"], time=heard["time"])
        said = replace(said, text=Text(daily)) if clock_in(said, heard["time"]) else said
    schedules, text = schedules_in(said)
    # The "only" of "only on Sundays" is read as part of the time.
    is_limited = said.timed[0].weekdays and said.turn.pack.find("updates.only", said.text)
    readings = [
        *said.readings("is_served", text),
        *(said.readings("is", text) if is_limited else ()),
    ]
    for heard in readings if schedules else ():
        if items := said.items(heard["item"]):
            line = said.say(
                "served_now", name=said.names(items), when=schedules_text(said, schedules)
            )
            return Update("item", (line,), tuple(put(item, available=schedules) for item in items))
    return None
