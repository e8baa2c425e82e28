"""A new price: for good or for a while, for one item or many, stated or as a rise."""

from collections.abc import Callable, Sequence

from dialogue.definitions import Change, Item, Tag
from dialogue.hours import schedule_text
from dialogue.messages import Offer
from dialogue.schedules import Schedule, TimedPrice
from dialogue.wording import price_tag, value_text
from language.dates import time_ranges_in
from language.patterns import Heard
from language.quantities import numbers_in
from language.text import Text
from teaching.updates.periods import clock_in
from teaching.updates.stale import fixed_price
from teaching.updates.statement import Statement, Unclear, Update, put
from teaching.updates.when import without

NewPrice = Callable[[float | None], float | None]
MOST_WORDS_IN_A_NAME = 5
MOST_UNSAID_FACTOR = 3
EARLIEST_HOUR = 10
"""Of a time with no am or pm: 11 is in the morning, and 9 in the evening."""


def money_tag(said: Statement) -> tuple[Tag, tuple[Change, ...]]:
    """The price tag, and the change that makes it if there is none yet."""
    tag = price_tag(said.snapshot)
    if tag is None and said.snapshot.tag(said.say("price_tag")):
        tag = said.snapshot.tag(said.say("price_tag"))
        if tag is None or not tag.is_numeric:
            raise Unclear(said.say("no_prices"))
    new = Tag(key=said.say("price_tag"), type="money")
    return (tag, ()) if tag else (new, (Change.put(new),))


def _part_of_each_day(said: Statement, text: Text) -> tuple[str, str] | None:
    """The hours of a closing "after 3" or "before 11:30", and the words before that."""
    for phrase, hours in (("after_a_time", "{}-24:00"), ("before_a_time_of_day", "00:00-{}")):
        heard = said.says(phrase, text)
        if heard and (readings := clock_in(said, heard["time"])):
            at = min(readings, key=lambda reading: reading.hour < EARLIEST_HOUR)
            return hours.format(f"{at:%H:%M}"), heard["rest"]
    return None


def schedules_in(said: Statement) -> tuple[tuple[Schedule, ...], Text]:
    """When it holds, down to the hour, and the rest of the words."""
    (when, rest), turn = said.timed, said.turn
    if daily := _part_of_each_day(said, rest):
        return when.schedules(turn.local_now.date(), daily[:1]), Text(daily[1])
    ranges = [
        found
        for found in time_ranges_in(rest, turn.pack, turn.local_now)
        if said.says("hours_of_the_day", Text(rest.original(found.start, found.end)))
    ]
    hours = tuple(f"{found.opens:%H:%M}-{found.closes:%H:%M}" for found in ranges)
    rest = without(rest, [(found.start, found.end) for found in ranges])
    return when.schedules(turn.local_now.date(), hours) if when or hours else (), rest


def schedules_text(said: Statement, schedules: Sequence[Schedule]) -> str:
    today = said.turn.local_now.date()
    shown = [
        s.model_copy(update={"first": None}) if s.last and s.first == today != s.last else s
        for s in schedules
    ]
    return said.turn.pack.join([schedule_text(each, said.turn.pack) for each in shown])


def exactly(amount: float) -> NewPrice:
    return lambda old: amount


def _in_cents(amount: float) -> float:
    """Half a cent is rounded up, as a till does."""
    return round(amount + 1e-9, 2)


def _shift(said: Statement, heard: Heard, sign: int) -> NewPrice | None:
    words = Text(heard["amount"])
    if said.says("percentage", words) and len(numbers := numbers_in(words, said.turn.pack)) == 1:
        factor = 1 + sign * numbers[0].value / 100
        return lambda old: None if old is None else _in_cents(old * factor)
    if (amount := said.amount(words.raw)) is not None:
        return lambda old: None if old is None else _in_cents(old + sign * amount)
    return None


def repriced(
    said: Statement, items: Sequence[Item], new_price: NewPrice, schedules: Sequence[Schedule]
) -> Update:
    tag, new_tag = money_tag(said)
    today, lines, changes, notes = said.turn.local_now.date(), [], [], []
    for item in items:
        old = item.values.get(tag.key)
        price = new_price(old if isinstance(old, int | float) else None)
        if price is None:
            continue
        if price < 0:
            raise Unclear(said.say("not_a_price"))
        words = {"name": item.name, "new": value_text(said.snapshot, price, tag)}
        words["old"] = said.say("unknown") if old is None else value_text(said.snapshot, old, tag)
        kept = tuple(p for p in item.timed_prices if not p.last or p.last >= today)
        if schedules:
            timed = [TimedPrice(price=price, **dict(schedule)) for schedule in schedules]
            changes.append(put(item, timed_prices=tuple(dict.fromkeys((*timed, *kept)))))
            lines.append(said.say("timed_price", when=schedules_text(said, schedules), **words))
            continue
        # A price stated for now ends an offer that would hide it, but not a weekly one.
        weekly = tuple(p for p in kept if p.days or p.hours or not p.holds(said.turn.local_now))
        changes.append(put(item, values={**item.values, tag.key: price}, timed_prices=weekly))
        lines.append(said.say("same_price" if old == price else "price", **words))
        notes += [said.say("offer_ends", name=item.name)] if weekly != kept else []
        notes += [said.say("offer_stays", name=item.name)] if weekly else []
    if not changes:
        raise Unclear(said.say("no_prices"))
    return Update("price", tuple(lines), (*new_tag, *changes), tuple(notes))


def read_price(said: Statement) -> Update | None:
    """ "From 9 to 9.50" is tried as hours, and then as two prices."""
    schedules, text = schedules_in(said)
    timed = _price(said, text, schedules)
    return timed or (_price(said, said.text, ()) if schedules else None)


def _price(said: Statement, text: Text, schedules: Sequence[Schedule]) -> Update | None:
    for phrase, sign in (("rises", 1), ("falls", -1)):
        for heard in said.readings(phrase, text):
            if (shift := _shift(said, heard, sign)) and (items := said.items(heard["item"])):
                return repriced(said, items, shift, schedules)
    if (halved := said.says("is_half_price", text)) and (items := said.items(halved["item"])):
        return repriced(said, items, lambda old: old and _in_cents(old / 2), schedules)
    for heard in said.readings("costs", text):
        amount = said.amount(heard["amount"])
        if amount is not None and (items := said.items(heard["item"])):
            return repriced(said, items, exactly(amount), schedules)
    return _name_and_amount(said, text, schedules)


def _name_and_amount(said: Statement, text: Text, schedules: Sequence[Schedule]) -> Update | None:
    """A name, then an amount, among nothing but words that go with a new price."""
    if said.says("moves_by", text) and not said.turn.pack.find("updates.to_an_amount", text):
        return None
    if heard := said.says("not_the_old", text):
        text = Text(heard["rest"])
    around = said.turn.pack.data("updates.around_a_price")
    telling = said.turn.pack.data("updates.telling_of_a_price")
    own = [at for at, word in enumerate(text.words) if word not in (*around, *telling)]
    for cut in range(max(len(own) - 3, 1), len(own)):
        words = text.original(own[cut], own[-1] + 1)
        is_money = not words.isalnum() or not set(telling).isdisjoint(text.words)
        is_bare = words.isdecimal() and not said.turn.pack.find("updates.for_a_number", text)
        amount = said.amount(words) if is_money or is_bare else None
        if amount is None or not (items := said.items(text.original(own[0], own[cut - 1] + 1))):
            continue
        if is_money or all(_is_near_its_price(said, item, amount) for item in items):
            return repriced(said, items, exactly(amount), schedules)
    return None


def _is_near_its_price(said: Statement, item: Item, amount: float) -> bool:
    """ "Margherita 10" is a price, but "Margherita 2" may be an order for two."""
    tag = price_tag(said.snapshot)
    old = item.values.get(tag.key) if tag else None
    if not isinstance(old, int | float):
        return False
    return old / MOST_UNSAID_FACTOR <= amount <= old * MOST_UNSAID_FACTOR


def read_wish_to_reprice(said: Statement) -> Update | None:
    """ "Change the price of the soup" does not say to what."""
    for heard in said.readings("wants_a_new_price"):
        if not heard["item"]:
            raise said.asking("which_price", said.say("price_words"))
        if items := said.items(heard["item"]):
            start = said.say("costs_words", name=heard["item"])
            raise said.asking("what_price", start, names=said.names(items))
    return None


def read_price_of_a_stranger(said: Statement) -> Update | None:
    """It is no item, so it is either quoted in a fixed answer or new."""
    for heard in said.readings("costs"):
        name, amount = said.bare(heard["item"]), said.amount(heard["amount"])
        if amount is not None and (update := fixed_price(said, name, amount)):
            return update
    for heard in said.readings("costs_now"):
        name, amount = said.bare(heard["item"]), said.amount(heard["amount"])
        if amount is None or len(Text(name).words) > MOST_WORDS_IN_A_NAME:
            continue
        add = Offer(said.say("add_label"), says=said.say("add_words", name=name, amount=amount))
        raise Unclear(said.say("no_such_item", name=name), (add,))
    return None
