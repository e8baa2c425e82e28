"""Any other tag's value: "the Diavola is not spicy", "the pesto now contains nuts"."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dialogue.allergens import food_tags, words_for
from dialogue.catalogue import each, value_key
from dialogue.definitions import Change, Item, Tag, TagValue
from dialogue.names import item_names, value_names
from dialogue.snapshot import Snapshot, derived
from dialogue.wording import value_text
from language.mentions import MOST_WORDS_IN_NAME, Lexicon
from language.quantities import numbers_in
from language.text import Text
from teaching.updates.statement import Statement, Unclear, Update, put

MOST_WORDS_IN_A_FOOD = 3


@dataclass(frozen=True)
class Edit:
    tag: Tag
    new_value: Callable[[TagValue | None], TagValue | None]


@derived(Tag.kind)
def _tag_names(snapshot: Snapshot) -> Lexicon[Tag]:
    tags = snapshot.all(Tag).values()
    return Lexicon(
        (name, tag) for tag in tags for name in (tag.label, *tag.aliases, tag.unit) if name
    )


def tag_called(said: Statement, words: str) -> Tag | None:
    """A pasted menu has only prices, so a usual tag is made when it is first spoken of."""
    name = said.bare(words)
    kind = said.turn.pack.data("updates.usual_tags").get(name.lower())
    if kind == "allergens":
        return _allergen_tag(said)
    usual = Tag(key=name.lower(), type=kind) if kind else None
    return next(iter(_tag_names(said.snapshot).look_up(name)), usual)


def _set(tag: Tag, value: TagValue) -> Edit:
    return Edit(tag, lambda old: value)


def _allergen_tag(said: Statement) -> Tag:
    tags = food_tags(said.snapshot).lists
    return tags[0] if tags else Tag(key=said.say("allergen_tag"), type="allergens")


def _members(said: Statement, words: str) -> list[str]:
    return [] if said.says("nothing", Text(words)) else list(map(said.bare, said.parts(words)))


def _value(said: Statement, tag: Tag, words: str) -> TagValue | None:
    text = Text(words)
    if tag.type == "money":
        return said.amount(words)
    if tag.type == "number":
        numbers = numbers_in(text, said.turn.pack)
        return numbers[0].value if len(numbers) == 1 and len(text.words) <= 3 else None
    if tag.type == "boolean":
        answers = {True: "answers.says_yes", False: "answers.says_no"}
        return next((v for v, key in answers.items() if said.turn.pack.match(key, text)), None)
    if tag.type == "pointer":
        return next(iter(item_names(said.snapshot).look_up(words)), None)
    if tag.type == "text":
        return next(iter(value_names(said.snapshot, tag).look_up(words)), words.strip('"“”'))
    return tuple(_members(said, words))


def _adding(tag: Tag, members: Sequence[str]) -> Edit:
    def added(old: TagValue | None) -> TagValue:
        return tuple({value_key(m): m for m in (*each(old), *members)}.values())

    return Edit(tag, added)


def _dropping(tag: Tag, is_dropped: Callable[[str], bool]) -> Edit:
    """An unknown list stays unknown: it would otherwise claim that there is nothing else either."""
    return Edit(
        tag,
        lambda old: None if old is None else tuple(m for m in each(old) if not is_dropped(str(m))),
    )


def _allergens_in(said: Statement, food: str) -> tuple[str, ...]:
    words = words_for(said.snapshot)
    return tuple(a for a in words.regulated if words.suggests(Text(food), a)) or words.behind(food)


def _contains(said: Statement, foods: Sequence[str]) -> Iterator[Edit]:
    """A food goes among the ingredients, and brings the allergens that it usually holds."""
    words, tags = words_for(said.snapshot), food_tags(said.snapshot)
    named = [food for food in foods if food.lower() in words.regulated]
    others = [food for food in foods if food not in named]
    allergens = [a.lower() for a in named] + [
        a for food in others for a in _allergens_in(said, food)
    ]
    if others and tags.ingredients:
        yield _adding(tags.ingredients[0], others)
    if allergens:
        yield _adding(_allergen_tag(said), allergens)


def _lacks(said: Statement, foods: Sequence[str]) -> Iterator[Edit]:
    """An allergen leaves the list only when it is named itself: other ingredients may hold it."""
    words, keys = words_for(said.snapshot), set(map(value_key, foods))
    for tag in food_tags(said.snapshot).ingredients:
        yield _dropping(tag, lambda member: value_key(member) in keys)
    general = said.turn.pack.data("updates.names_of_allergens")
    named = {a for a in words.regulated if value_key(a) in keys}
    named |= {general[food.lower()] for food in foods if food.lower() in general}

    def is_named(member: str) -> bool:
        entry = words.entry(member)
        held = {*entry.contains, *entry.traces}
        return value_key(member) in keys or bool(held and held <= named)

    yield _dropping(_allergen_tag(said), is_named)


def _foods(said: Statement, words: str) -> list[str]:
    """Nothing for "a lovely crust"."""
    foods = _members(said, words)
    if Text(words).words[0] in said.turn.pack.data("grammar.articles"):
        return foods if all(_allergens_in(said, food) for food in foods) else []
    return foods if all(_could_be_a_food(said, food) for food in foods) else []


def _could_be_a_food(said: Statement, words: str) -> bool:
    """Not "soup 6" or "soup is off", with which the next statement begins."""
    text = Text(words)
    is_a_clause = said.turn.pack.find("updates.no_food", text) is not None
    has_figures = any(word[0].isdecimal() for word in text.words)
    return 0 < len(words.split()) <= MOST_WORDS_IN_A_FOOD and not (is_a_clause or has_figures)


def _quality(said: Statement, words: str) -> list[Edit]:
    """ "vegan", "not spicy", "nut free", "500 kcal", or a value that only one tag has."""
    text, snapshot = Text(words), said.snapshot
    denied = said.says("denied", text)
    graded = said.says("graded", text)
    name = said.bare(heard["quality"] if (heard := denied or graded) else words)
    if (tag := tag_called(said, name)) and tag.type == "boolean":
        return [_set(tag, not denied)]
    if (free := said.says("free_of", Text(name))) and words_for(snapshot).meant_by(free["food"]):
        if denied:
            return [_adding(_allergen_tag(said), _allergens_in(said, free["food"]))]
        return list(_lacks(said, [free["food"]]))
    if denied:
        return []
    numbers = numbers_in(text, said.turn.pack)
    if len(numbers) == 1 and numbers[0].start == 0:
        tag = tag_called(said, text.original(numbers[0].end, len(text.words)))
        return [_set(tag, numbers[0].value)] if tag and tag.type == "number" else []
    worded = [tag for tag in snapshot.all(Tag).values() if tag.type == "text"]
    found = [_set(tag, v[0]) for tag in worded if (v := value_names(snapshot, tag).look_up(name))]
    return found if len(found) == 1 else []


def _qualities(said: Statement, words: str) -> list[Edit]:
    found = [_quality(said, part) for part in said.parts(words)]
    return [edit for edits in found for edit in edits] if all(found) else []


def edits_in(said: Statement, predicate: str) -> list[Edit]:
    """What the words after an item's name say of it."""
    text = Text(predicate)
    if said.says("has_no_allergens", text):
        return [_set(_allergen_tag(said), ())]
    for named in said.readings("tag_is", text):
        words, tag = (
            text.raw[text.tokens[named.gaps["value"][0]].start :],
            tag_called(said, named["tag"]),
        )
        if tag and (value := _value(said, tag, words)) is not None:
            return [_set(tag, value)]
    if (heard := said.says("may_contain", text)) and (foods := _foods(said, heard["foods"])):
        if traces := food_tags(said.snapshot).traces:
            return [_adding(traces[0], foods)]
        return [_adding(_allergen_tag(said), [said.say("traces", food=food) for food in foods])]
    if (heard := said.says("lacks", text)) and (foods := _foods(said, heard["foods"])):
        return list(_lacks(said, foods))
    for described in said.readings("is_so", text):
        if edits := _qualities(said, described["qualities"]):
            return edits
    if (heard := said.says("contains", text)) and (foods := _foods(said, heard["foods"])):
        return list(_contains(said, foods))
    return []


def edited(values: Mapping[str, TagValue], edits: Sequence[Edit]) -> dict[str, TagValue]:
    result = dict(values)
    for edit in edits:
        if (value := edit.new_value(result.get(edit.tag.key))) is not None:
            result[edit.tag.key] = value
    return result


def new_tags(
    said: Statement, edits: Sequence[Edit], values: Mapping[str, TagValue]
) -> list[Change]:
    tags = (edit.tag for edit in edits if edit.tag.key in values)
    return [Change.put(tag) for tag in tags if not said.snapshot.tag(tag.key)]


def _cautions(said: Statement, item: Item, values: Mapping[str, TagValue]) -> Iterator[str]:
    key, words = _allergen_tag(said).key, words_for(said.snapshot)
    if key in values and key not in item.values:
        yield said.say("whole_list", name=item.name)
    for label, allergens in said.turn.pack.data("updates.ruled_out").items():
        clashes = [allergen for allergen in each(values.get(key)) if allergen in allergens]
        if clashes and values.get(label) is True:
            yield said.say("contradiction", name=item.name, tag=label, allergen=clashes[0])
    ingredients = [
        str(m) for t in food_tags(said.snapshot).ingredients for m in each(values.get(t.key))
    ]
    for allergen in set(each(item.values.get(key))) - set(each(values.get(key))):
        if food := next((f for f in ingredients if words.suggests(Text(f), str(allergen))), ""):
            yield said.say("still_suggests", name=item.name, food=food, allergen=allergen)


def _update(said: Statement, items: Sequence[Item], edits: Sequence[Edit]) -> Update:
    lines, changes, notes = [], [], list[str]()
    for item in items:
        values = edited(item.values, edits)
        for tag in {edit.tag.key: edit.tag for edit in edits}.values():
            old, new = item.values.get(tag.key), values.get(tag.key)
            if old != new:
                was = said.say("unknown") if old is None else value_text(said.snapshot, old, tag)
                now = value_text(said.snapshot, new, tag)
                lines.append(said.say("value", name=item.name, tag=tag.label, old=was, new=now))
        changes += [*new_tags(said, edits, values), put(item, values=values)]
        notes += _cautions(said, item, values)
    if not lines:
        is_unknown = any(edit.tag.key not in item.values for edit in edits for item in items)
        raise Unclear(said.say("list_unknown" if is_unknown else "already_so", name=items[0].name))
    return Update("value", tuple(lines), tuple(changes), tuple(notes))


def _splits(said: Statement) -> Iterator[tuple[str, str]]:
    """Each way to read the words as an item and what is said of it."""
    text = said.text
    for heard in said.readings("tag_of_item"):
        value = text.raw[text.tokens[heard.gaps["value"][0]].start :]
        yield heard["item"], said.say("tag_is_words", tag=heard["tag"], value=value)
    for phrase, words in (("put_in", "contains_words"), ("take_out", "lacks_words")):
        for heard in said.readings(phrase):
            yield heard["item"], said.say(words, foods=heard["foods"])
    start = lead.gaps["rest"][0] if (lead := said.says("marks")) else 0
    for cut in range(start + 1, min(len(text.words), start + MOST_WORDS_IN_NAME + 1)):
        yield text.original(start, cut), text.raw[text.tokens[cut].start :]
    is_daily = said.turn.pack.find("updates.of_the_day", text)
    for heard in said.readings("of_the_day_is" if is_daily else "todays_is"):
        yield heard["item"], said.say("described_words", value=heard["value"])


def read_value(said: Statement) -> Update | None:
    for name, predicate in _splits(said):
        if (edits := edits_in(said, predicate)) and (items := said.items(name)):
            return _update(said, items, edits)
    return None
