"""Finds the fixed answers that the data has left out of date, and offers to mend them."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from dialogue.allergens import food_tags, words_for
from dialogue.catalogue import each
from dialogue.definitions import Change, Item
from dialogue.messages import Offer
from dialogue.names import item_names
from dialogue.skills.skill import ANSWER, Skill
from dialogue.snapshot import Snapshot, derived
from dialogue.turn import Turn
from dialogue.wording import paragraphs, price_tag
from language.quantities import numbers_in
from language.text import Text, shortened, stem
from teaching.lessons.events import learn_answer
from teaching.updates.statement import TOPIC, Statement, Update

MOST_FLAGGED = 5
_MONEY = re.compile(r"(?<=[€$£¥])\d+(?:[.,]\d\d)?|\b\d+[.,]\d\d\b")


@dataclass(frozen=True)
class Stale:
    skill: Skill
    answer: str
    cause: str
    """price, allergens, removed or detail."""
    mended: str = ""
    """The answer with the new value in place of the old, where that is all it takes."""


@derived(Skill.kind)
def _answers(snapshot: Snapshot) -> list[tuple[Skill, Text, set[str]]]:
    """Each wording, with its own words and those of its questions."""
    found = []
    for skill in snapshot.all(Skill).values():
        asked = {word for text in skill.inputs for word in Text(text).stems}
        wordings = [text for texts in skill.outputs.values() for text in texts]
        for text in map(Text, [*wordings, *(timed.answer for timed in skill.timed_answers)]):
            found.append((skill, text, asked | set(text.stems)))
    return found


def _is_about(snapshot: Snapshot, item: Item, words: set[str], wholly: bool) -> bool:
    """People shorten names: "the carbonara". One telling word will do, unless `wholly`."""
    common = {*snapshot.pack.data("grammar.stop_words"), *Text(" ".join(item.categories)).stems}
    for name in (item.name, *item.aliases):
        telling = set(Text(name).stems) - common or set(Text(name).stems)
        if telling and (telling <= words if wholly else telling & words):
            return True
    return False


def _with_amount(text: Text, start: int, end: int, amount: float) -> str:
    is_whole = amount == int(amount) and text.original(start, end).isdecimal()
    figures = str(int(amount)) if is_whole else f"{amount:.2f}"
    return text.raw[: text.tokens[start].start] + figures + text.raw[text.tokens[end - 1].end :]


def _old_price(snapshot: Snapshot, old: Item, new: Item, text: Text) -> tuple[str, str] | None:
    tag = price_tag(snapshot)
    was, now = (item.values.get(tag.key if tag else "") for item in (old, new))
    if was == now and old.timed_prices == new.timed_prices:
        return None
    quoted = [n for n in numbers_in(text, snapshot.pack) if n.value == was]
    if len(quoted) == 1 and was != now and isinstance(now, int | float):
        return "price", _with_amount(text, quoted[0].start, quoted[0].end, now)
    return ("price", "") if quoted else None


def _old_allergens(snapshot: Snapshot, old: Item, new: Item, words: set[str]) -> bool:
    """It names a changed allergen, or speaks of allergens at all, and so may give the old list."""
    tags, known = food_tags(snapshot), words_for(snapshot)
    keys = [tag.key for tag in (*tags.lists, *tags.traces, *(flag[0] for flag in tags.flags))]
    if all(set(each(old.values.get(key))) == set(each(new.values.get(key))) for key in keys):
        return False
    telling = set(Text(" ".join(snapshot.pack.data("updates.about_allergens"))).stems)
    return bool(words & telling) or any(map(known.meant_by, words - set(Text(old.name).stems)))


def _of_item(before: Snapshot, after: Snapshot, key: str) -> Iterator[Stale]:
    old, new = before.items[key], after.items.get(key)
    for skill, text, words in _answers(before):
        if not _is_about(before, old, words, wholly=new is None):
            continue
        if new is None:
            yield Stale(skill, text.raw, "removed")
        elif price := _old_price(after, old, new, text):
            yield Stale(skill, text.raw, *price)
        elif _old_allergens(after, old, new, words):
            yield Stale(skill, text.raw, "allergens")


def _of_detail(before: Snapshot, after: Snapshot, key: str) -> Iterator[Stale]:
    was, now = (getattr(snapshot.settings, key) for snapshot in (before, after))
    for skill, text, _ in _answers(before) if was and was != now else ():
        if was in text.raw:
            yield Stale(skill, text.raw, "detail", text.raw.replace(was, now))


def stale_answers(before: Snapshot, changes: Sequence[Change]) -> list[Stale]:
    """Each skill that quotes an old price, allergen, phone or address, or a removed item."""
    after, found = before.apply(changes), dict[str, Stale]()
    rewritten = {change.key for change in changes if change.kind == Skill.kind}
    for change in changes:
        stale: Iterable[Stale] = ()
        if change.kind == Item.kind and change.key in before.items:
            stale = _of_item(before, after, change.key)
        elif change.kind == "setting" and change.key in ("phone", "address"):
            stale = _of_detail(before, after, change.key)
        found = {each.skill.key: each for each in stale} | found
    return [stale for key, stale in found.items() if key not in rewritten]


def quotes_money(answer: str) -> bool:
    """Whether it has exactly one amount."""
    return len(_MONEY.findall(answer)) == 1


def with_money(answer: str, amount: float) -> str:
    figures = f"{amount:.2f}"
    return _MONEY.sub(lambda old: figures.removesuffix(".00" * old[0].isdecimal()), answer)


def misquoted_prices(snapshot: Snapshot) -> Iterator[Stale]:
    """Fixed answers that give one item another price than the data does, however that came."""
    tag = price_tag(snapshot)
    for skill, text, _ in _answers(snapshot) if tag else ():
        named = {m.meanings[0] for m in item_names(snapshot).longest_in(text)}
        if len(named) != 1 or not quotes_money(text.raw):
            continue
        item = snapshot.items[named.pop()]
        price = item.values.get(tag.key if tag else "")
        quoted = float(_MONEY.findall(text.raw)[0].replace(",", "."))
        prices = (price, *(timed.price for timed in item.timed_prices))
        if isinstance(price, int | float) and quoted not in prices:
            yield Stale(skill, text.raw, "price", with_money(text.raw, price))


def fixed_price(said: Statement, name: str, amount: float) -> Update | None:
    """ "Corkage is now 15", where one fixed answer is about it and has one amount."""
    common = said.turn.pack.data("grammar.stop_words") + said.turn.pack.data("updates.of_a_price")
    named = {stem(word) for word in Text(name).words if word not in common}
    found = [
        (skill, text)
        for skill, text, words in _answers(said.snapshot)
        if named and named <= words and quotes_money(text.raw)
    ]
    if len(found) != 1 or found[0][0].outputs.get(ANSWER) != (found[0][1].raw,):
        return None
    skill, text = found[0]
    answer = with_money(text.raw, amount)
    mended = skill.model_copy(update={"outputs": {**skill.outputs, ANSWER: (answer,)}})
    line = said.say("new_answer", question=skill.inputs[0], answer=answer)
    return Update("price", (line,), (Change.put(mended),))


def stale_text(turn: Turn, stale: Sequence[Stale]) -> str:
    lines = [
        TOPIC.say(
            turn, f"stale_{s.cause}", question=s.skill.inputs[0], answer=shortened(s.answer, 200)
        )
        for s in stale[:MOST_FLAGGED]
    ]
    more = len(stale) - MOST_FLAGGED
    return paragraphs(*lines, turn.say("manager.more_left", count=more) if more > 0 else "")


def mending_offers(turn: Turn, stale: Sequence[Stale]) -> list[Offer]:
    return [
        Offer(
            TOPIC.say(turn, "mend_label", question=shortened(each.skill.inputs[0], 30)),
            event=learn_answer(each.skill.inputs[:1], each.mended, skill=each.skill.key),
        )
        for each in stale[:MOST_FLAGGED]
    ]
