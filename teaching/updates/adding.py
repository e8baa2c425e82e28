"""A new item or a special, from words such as "add a pizza called Calzone for 11.50"."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from dialogue.allergens import food_tags
from dialogue.definitions import MOST_KEY_LENGTH, Change, Item
from dialogue.messages import Offer
from dialogue.names import category_names, item_names
from dialogue.schedules import Schedule
from dialogue.wording import price_tag, value_text
from language.text import Text, slug
from teaching.updates.naming import category_named, name_and_details, take_price
from teaching.updates.prices import exactly, money_tag, repriced, schedules_in, schedules_text
from teaching.updates.statement import Statement, Unclear, Update, put
from teaching.updates.values import Edit, edited, edits_in, new_tags
from teaching.updates.when import without

MOST_WORDS_IN_A_NAME = 8
MOST_SECTIONS = 12
_NAME_AND_PRICE = re.compile(r"[^\d,]{3,}\d+(?:[.,]\d\d?)?")


def with_wider(said: Statement, categories: Sequence[str]) -> list[str]:
    """A pizza is also whatever all the other pizzas are. With none, it is what most things are."""
    column = said.snapshot.items.column("category")
    if not categories:
        sizes = Counter({str(name): len(rows) for name, rows in column.rows_by_value.items()})
        return [name for name, size in sizes.most_common(1) if 2 * size > len(column.values)]
    rows = np.flatnonzero(column.has(categories[0]))
    wider = (
        [name for name in column.values[rows[0]] if column.has(name)[rows].all()]
        if len(rows)
        else []
    )
    size = len(rows)
    return list(dict.fromkeys([*categories, *(n for n in wider if column.has(n).sum() > size)]))


def _free_key(said: Statement, name: str) -> str:
    stem = slug(name, MOST_KEY_LENGTH - 5) or name[: MOST_KEY_LENGTH - 5]
    keys = (f"{stem}_{n}" if n > 1 else stem for n in range(1, len(said.snapshot.items) + 2))
    return next(key for key in keys if key not in said.snapshot.items)


def _read_details(
    said: Statement, pieces: Sequence[str]
) -> tuple[list[str], list[Edit], list[str]]:
    """Categories, values, and the pieces that are neither."""
    categories, edits, unread = [], [], []
    for piece in pieces:
        heard = said.says("is_a", Text(piece))
        if heard and (category := category_named(said, heard["category"])):
            categories.append(category)
        elif found := edits_in(said, piece):
            edits += found
        elif not said.says("filler", Text(piece)):
            unread.append(piece)
    return categories, edits, unread


def _new_item(
    said: Statement, words: Text, schedules: Sequence[Schedule], is_special: bool
) -> Update:
    price, rest = take_price(said, words)
    rest = without(
        rest, [(h.start, h.end) for h in said.turn.pack.find_all("updates.to_the_menu", rest)]
    )
    name, details = name_and_details(said, rest)
    if not name:
        raise said.asking("what_to_add", f"{said.text.raw.rstrip('.?! ')}:")
    if len(Text(name).words) > MOST_WORDS_IN_A_NAME or len(name) > 100:
        raise Unclear(said.say("how_to_add"))
    if known := item_names(said.snapshot).look_up(name):
        return _again(said, said.snapshot.items[known[0]], price, schedules)
    categories, edits, unread = _read_details(said, details)
    hinted = category_names(said.snapshot).longest_in(Text(name))[-1:]
    categories = categories or [mention.meanings[0] for mention in hinted]
    has_section = bool(categories)
    categories = with_wider(said, categories) + ([said.say("special")] if is_special else [])
    tag, new_tag = money_tag(said)
    values = edited({} if price is None else {tag.key: price}, edits)
    item = Item(
        key=_free_key(said, name),
        name=name,
        categories=tuple(dict.fromkeys(categories)),
        values=values,
        available=tuple(schedules),
    )
    tags = {tag.key: tag} | {edit.tag.key: edit.tag for edit in edits}
    lines = [said.say("new_item", name=name)]
    lines += [said.say("in_categories", names=", ".join(item.categories))] if categories else []
    lines += [
        said.say("detail", tag=tags[key].label, value=value_text(said.snapshot, value, tags[key]))
        for key, value in values.items()
    ]
    lines += [said.say("served", when=schedules_text(said, schedules))] if schedules else []
    notes = [said.say("left_out", words=piece) for piece in unread]
    has_prices = not new_tag or not said.snapshot.items
    notes += [said.say("price_unknown", name=name)] if price is None and has_prices else []
    lists = food_tags(said.snapshot).lists
    if lists:
        notes.append(
            said.say("whole_list" if lists[0].key in values else "allergens_unknown", name=name)
        )
    changes = (
        *(() if price is None else new_tag),
        *new_tags(said, edits, values),
        Change.put(item),
    )
    sections = () if has_section or is_special else _section_offers(said)
    notes += [said.say("no_section")] if sections else []
    return Update("item", ("\n".join(lines),), changes, tuple(notes), sections)


def _section_offers(said: Statement) -> tuple[Offer, ...]:
    """For a menu that lists each thing in one section, where a dish in none is hard to find."""
    items = said.snapshot.items
    sections = items.column("category").rows_by_value
    if not 1 < len(sections) <= MOST_SECTIONS or sum(map(len, sections.values())) > len(items):
        return ()
    return tuple(Offer(str(name), says=str(name)) for name in sections)


def _again(
    said: Statement, item: Item, price: float | None, schedules: Sequence[Schedule]
) -> Update:
    """An item that is there already gets the price, or a special gets its new dates."""
    if any(schedule.last for schedule in item.available):
        values = item.values if price is None else {**item.values, money_tag(said)[0].key: price}
        when = schedules_text(said, schedules or [Schedule()])
        line = said.say("served_now", name=item.name, when=when)
        if price is not None:
            line += f" ({value_text(said.snapshot, price, money_tag(said)[0])})"
        return Update("item", (line,), (put(item, available=tuple(schedules), values=values),))
    if price is None:
        raise Unclear(said.say("already_there", name=item.name))
    return repriced(said, [item], exactly(price), schedules)


def _is_only_a_name(said: Statement, words: Text) -> bool:
    """ "Add affogato", on a bot that has a menu."""
    is_plain = all(word.isalpha() for word in words.words) and 0 < len(words.words) <= 3
    is_common = not set(words.words).isdisjoint(said.turn.pack.data("grammar.stop_words"))
    heard = said.says("adds_by_name")
    is_all = heard is not None and heard["name"] == words.raw
    return is_all and is_plain and not is_common and price_tag(said.snapshot) is not None


def additions(said: Statement) -> list[str]:
    """ "Add Calzone 12 and Stromboli 13 to the pizzas", as a statement for each."""
    heard = said.says("adds_several")
    if heard is None:
        return []
    rest, section = heard["rest"], ""
    for placed in said.readings("with_category", Text(rest)):
        if category_named(said, placed["category"]):
            rest, section = placed["name"], placed["category"]
    parts = re.split(rf"(?<=\d),?\s+(?:{said.turn.say('grammar.and')}\s+|&\s+)|(?<=\d),\s+", rest)
    is_priced = all(_NAME_AND_PRICE.fullmatch(part) for part in parts)
    words = (said.say("add_to_words", dish=part, section=section) for part in parts)
    return list(words) if parts[1:] and is_priced else []


def read_addition(said: Statement) -> Update | None:
    schedules, text = schedules_in(said)
    special = said.says("adds_a_special", text)
    heard = special or said.says("adds", text)
    if heard is None:
        return None
    start = heard.gaps.get("rest", (len(text.words),))[0]
    words = Text(text.raw[text.tokens[start].start :] if start < len(text.words) else "")
    words = Text(", ".join(filter(None, (heard["rest"], heard["more"])))) if special else words
    # "Add a table for six" is for another engine: a dish has a price, or a place on the menu.
    is_about_menu = special or said.turn.pack.find("updates.about_the_menu", text)
    has_category = category_names(said.snapshot).longest_in(words)
    if said.turn.pack.find("updates.not_a_dish", words):
        return None
    is_a_name = words.raw.istitle() or _is_only_a_name(said, words)
    if not (is_about_menu or has_category or is_a_name or take_price(said, words)[0] is not None):
        return None
    if special and not schedules and said.turn.pack.find("updates.of_the_day", said.text):
        today = said.turn.local_now.date()
        schedules = (Schedule.model_validate({"first": today, "last": today}),)
    return _new_item(said, words, schedules, special is not None)
