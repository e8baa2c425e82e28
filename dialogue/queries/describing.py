"""Words a query back, so that the guest sees every condition that was applied."""

from itertools import islice

from dialogue.contents import is_food
from dialogue.definitions import Tag
from dialogue.hours import date_text
from dialogue.names import category_plural
from dialogue.queries.query import BOUNDS, Constraint, Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.snapshot import Snapshot
from dialogue.wording import price_tag, value_text
from language.text import plural, singular


def tag_of(snapshot: Snapshot, key: str) -> Tag:
    return snapshot.tag(key) or Tag(key=key)


def label_of(snapshot: Snapshot, tag: Tag) -> str:
    """ "Bottle price" for `price_bottle`."""
    size = vocabulary(snapshot).sizes.get(tag.key, "")
    is_a_size = size and size.split()[0] not in snapshot.pack.data("catalogue_words.prepositions")
    return f"{size} {tag.label.removesuffix(size).strip()}" if is_a_size else tag.label


def flag_name(snapshot: Snapshot, key: str) -> str:
    """ "has_parking" is "parking"."""
    first, _, rest = tag_of(snapshot, key).label.partition(" ")
    return (
        rest
        if rest and first in snapshot.pack.data("catalogue_words.tag_prefixes")
        else f"{first} {rest}".strip()
    )


def is_adjective(snapshot: Snapshot, word: str) -> bool:
    """By its last word: "family friendly"."""
    return word.lower().rpartition(" ")[2] in snapshot.pack.data("catalogue_words.adjectives")


def is_state(snapshot: Snapshot, name: str) -> bool:
    """An item is "in stock", where it has "parking"."""
    return name.split()[0] in snapshot.pack.data("catalogue_words.prepositions")


def is_diet(snapshot: Snapshot, constraint: Constraint) -> bool:
    diets = snapshot.pack.data("catalogue_words.diets")
    return constraint.tag in diets or str(constraint.values[0]).lower() in diets


def _one(name: str) -> str:
    first, space, last = name.rpartition(" ")
    return f"{first}{space}{singular(last)}"


def _noun(snapshot: Snapshot, query: Query, is_one: bool) -> str:
    pack, categories = snapshot.pack, query.categories
    counted = _one if is_one else plural
    general = pack.say("catalogue.option" if is_food(snapshot) else "catalogue.item")
    evident = vocabulary(snapshot).noun
    if not categories:
        kinds = list(islice(snapshot.items.column("category").rows_by_value, 2))
        only_kind = str(kinds[0]).lower() if len(kinds) == 1 else ""
        return counted(query.noun or only_kind or evident or general)
    kind = pack.join([str(name).lower() for name in categories[-1].values[:4]], "or")
    names = [category_plural(snapshot, str(name)).lower() for name in categories[-1].values[:4]]
    noun = "" if is_food(snapshot) else query.noun or (evident if kind == _one(kind) else "")
    if noun and _one(noun) not in kind:
        return f"{kind} {counted(noun)}"
    # There are no "3 coffee", and there is no "1 noodle".
    if kind in pack.data("catalogue_words.always_plural") if is_one else names == [_one(kind)]:
        return f"{kind} {counted(general)}"
    before = [_one(str(c.values[0]).lower()) for c in categories[:-1]]
    return " ".join(
        [*before, pack.join(list(map(_one, names)), "or") if is_one else pack.join(names)]
    )


def _bound(snapshot: Snapshot, constraint: Constraint) -> tuple[str, str]:
    pack, tag = snapshot.pack, tag_of(snapshot, constraint.tag)
    values = [value_text(snapshot, value, tag) for value in constraint.values]
    words = {"value": values[0], "low": values[0], "high": values[-1]}
    is_plain = tag == price_tag(snapshot) or bool(tag.unit and tag.type == "number")
    if constraint.test == "is" and constraint.values == (0,) and tag.type != "money":
        return "after", pack.say("catalogue.without", value=tag.label)
    if not is_plain and _one(tag.label) != tag.label:
        amount = pack.say(f"catalogue.amount_{constraint.test}", **words)
        return "with", f"{amount} {tag.label}"
    phrase = "costing" if constraint.test == "is" else constraint.test
    bound = pack.say(f"catalogue.{phrase}", **words)
    return ("after", bound) if is_plain else ("with", f"{label_of(snapshot, tag)} {bound}")


def _condition(snapshot: Snapshot, constraint: Constraint) -> tuple[str, str]:
    """Its words, and where they stand: before the noun, after it, after "with", or in brackets."""
    pack, tag = snapshot.pack, tag_of(snapshot, constraint.tag or "name")
    values = pack.join([value_text(snapshot, value, tag) for value in constraint.values], "or")
    if constraint.test == "with":
        return "with", values
    if not constraint.tag:
        return "after", pack.say(f"catalogue.{constraint.test}", value=values)
    if tag.is_numeric or constraint.test in BOUNDS:
        return _bound(snapshot, constraint)
    if tag.key == "category":
        return "after", pack.say(
            "catalogue.other_than", value=values.lower()
        ) if constraint.holds else ""
    holds = constraint.holds and constraint.test in ("is", "contains")
    implied = {one for also in pack.data("catalogue_words.also_counts").values() for one in also}
    if implied.issuperset(str(value).lower() for value in constraint.values[1:]):
        values = value_text(snapshot, constraint.values[0], tag)
    word = flag_name(snapshot, tag.key) if constraint.is_flag else values
    if is_adjective(snapshot, word if constraint.is_flag else str(constraint.values[0])):
        return "before", word.lower() if holds else pack.say(
            "catalogue.not_adjective", word=word.lower()
        )
    if constraint.is_flag and is_state(snapshot, word):
        return "after", word if holds else pack.say("catalogue.not_state", word=word)
    if constraint.is_flag:
        return ("with", word) if holds else ("after", pack.say("catalogue.without", value=word))
    return "aside", pack.say(
        "catalogue.is" if holds else "catalogue.is_not", tag=tag.label, value=values
    )


def condition_text(snapshot: Snapshot, constraint: Constraint) -> str:
    place, words = _condition(snapshot, constraint)
    return snapshot.pack.say("catalogue.with", value=words) if place == "with" else words


def _gathered(conditions: tuple[Constraint, ...]) -> list[Constraint]:
    """All that is left out as one list, and two bounds as one range."""
    gathered: list[Constraint] = []
    for one in conditions:
        last = gathered[-1] if gathered and gathered[-1].tag == one.tag else Constraint()
        if last.test == one.test in ("without", "is_not") and one.holds and not one.alternative:
            gathered[-1] = last.but(values=(*last.values, *one.values))
        elif (last.test, one.test) == ("at_least", "at_most"):
            gathered[-1] = last.but(test="between", values=(*last.values, *one.values))
        else:
            gathered.append(one)
    return gathered


def things(snapshot: Snapshot, query: Query, is_one: bool = False) -> str:
    """ "vegan pizzas without nuts under £10"."""
    pack = snapshot.pack
    places: dict[str, list[str]] = {"before": [], "with": [], "after": [], "aside": []}
    has_alternatives = any(constraint.alternative for constraint in query.conditions)
    for constraint in _gathered(query.conditions):
        place, words = _condition(snapshot, constraint)
        if has_alternatives and place == "with":
            place, words = "after", condition_text(snapshot, constraint)
        places[place].append(
            f"{pack.say('grammar.or')} {words}" if constraint.alternative else words
        )
    having = pack.say("catalogue.with", value=pack.join(places["with"])) if places["with"] else ""
    after = [", ".join(filter(None, [having, *places["after"]]))]
    if query.at:
        day = date_text(query.at.astimezone(snapshot.zone).date(), pack)
        after.append(
            pack.say("catalogue.on_day", day=day if query.until else f"{day}, {query.at:%H:%M}")
        )
    aside = f"({'; '.join(places['aside'])})" if places["aside"] else ""
    return " ".join(
        filter(None, [*places["before"], _noun(snapshot, query, is_one), *after, aside])
    )


def ranked_things(snapshot: Snapshot, query: Query, is_one: bool) -> str:
    """ "cheapest vegan pizza"."""
    ranking, words = query.rankings[0], things(snapshot, query, is_one)
    tag = tag_of(snapshot, ranking.tag)
    is_price = tag == price_tag(snapshot)
    if ranking.word and not is_price:
        words = f"{ranking.word} {words}"
    else:
        phrase = (("cheapest", "dearest") if is_price else ("lowest", "highest"))[ranking.high]
        words = snapshot.pack.say(f"catalogue.{phrase}", things=words, tag=label_of(snapshot, tag))
    ordinals = {place: name for name, place in snapshot.pack.data("grammar.ordinals").items()}
    lead = ordinals.get(ranking.position) or (str(ranking.count) if ranking.count > 1 else "")
    return f"{lead} {words}".strip()
