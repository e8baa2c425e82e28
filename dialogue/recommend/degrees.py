"""Reads wishes of degree, such as "too pricey" and "lighter", against whatever tags there are."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dialogue.definitions import Scalar, Tag
from dialogue.queries.query import Constraint
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend.wishes import Critique, Leaning
from dialogue.scales import ranks
from dialogue.snapshot import Snapshot, derived
from dialogue.wording import price_tag
from language.text import name_key


@dataclass(frozen=True)
class Adjective:
    tags: tuple[str, ...]
    """The names of the tags that it may speak of, the likeliest first."""
    high: bool
    form: str
    """Empty for "cheap", "er" for "cheaper" and "est" for "cheapest"."""


@dataclass(frozen=True)
class Degree:
    high: bool
    is_relative: bool
    """ "Cheaper" and "too pricey" speak of the offer; "cheap" and "not pricey" of any item."""
    is_avoidance: bool = False
    """It names the end to keep away from, so the middle will do."""
    is_extreme: bool = False


@derived()
def adjectives(snapshot: Snapshot) -> Mapping[str, Sequence[Adjective]]:
    pack, found = snapshot.pack, dict[str, list[Adjective]]()
    for measure in (*pack.data("critiques.measures"), *pack.data("catalogue_words.measures")):
        for degree in sorted(measure.keys() - {"tags"}):
            form = degree.removeprefix("high").removeprefix("low")
            adjective = Adjective(tuple(measure["tags"]), degree.startswith("high"), form)
            for word in measure[degree]:
                found.setdefault(word, []).append(adjective)
    return found


def _tags_named(snapshot: Snapshot, names: Sequence[str]) -> Iterator[Tag]:
    price, tags = price_tag(snapshot), vocabulary(snapshot).tags
    if price and names[0] in snapshot.pack.data("catalogue_words.price_names"):
        yield price
    for name in map(name_key, names):
        for tag in tags:
            words = name_key(" ".join((tag.label, *tag.aliases))).split()
            if any(word == name or (len(name) > 4 and word.startswith(name)) for word in words):
                yield tag


def tag_for(snapshot: Snapshot, meant: Sequence[Adjective], row: int | None) -> Tag | None:
    """One that has an order, and a value for the offer if there is such a one."""
    named = (tag for adjective in meant for tag in _tags_named(snapshot, adjective.tags))
    tags = [t for t in named if t.is_numeric or t.type == "boolean" or ranks(snapshot, t)]
    known = (tag for tag in tags if row is not None and snapshot.items.column(tag.key).known[row])
    return next(known, tags[0] if tags else None)


def _on_scale(order: Mapping[Scalar, int], tag: Tag, degree: Degree, value: Scalar) -> Constraint:
    sign = 1 if degree.high else -1
    signed = {name: sign * rank for name, rank in order.items()}
    if degree.is_relative and value in signed:
        worse = (name for name in signed if signed[name] <= signed[value])
        return Constraint(tag=tag.key, test="is_not", values=tuple(worse))
    if degree.is_avoidance or degree.is_relative:
        worst = min(signed, key=signed.__getitem__)
        return Constraint(tag=tag.key, test="is_not", values=(worst,))
    # What is free is cheap too.
    enough = max(signed.values()) if degree.high else min(max(signed.values()), -1)
    return Constraint(tag=tag.key, values=tuple(n for n in signed if signed[n] >= enough))


def wish_of_degree(snapshot: Snapshot, tag: Tag, degree: Degree, row: int | None) -> Critique:
    value = None if row is None else snapshot.items.column(tag.key).values[row]
    if tag.type == "boolean":
        flag = Constraint(tag=tag.key, values=(degree.high,), is_flag=True, holds=degree.high)
        return Critique(constraints=(flag,))
    if not tag.is_numeric:
        return Critique(constraints=(_on_scale(ranks(snapshot, tag), tag, degree, value or ""),))
    leaning = Leaning(tag=tag.key, high=degree.high)
    if value is None or degree.is_extreme:
        return Critique(leanings=(leaning,))
    bound = Constraint(tag=tag.key, test="above" if degree.high else "below", values=(value,))
    is_a_step = degree.is_relative or degree.is_avoidance
    return Critique(
        constraints=(bound,), leanings=(leaning.but(start=value) if is_a_step else leaning,)
    )


def better_by(snapshot: Snapshot, tag: Tag, row: int, other: int) -> str:
    """The phrase for a row whose value most guests would prefer to the other's, if it is one."""
    values = snapshot.items.column(tag.key).values
    ours, theirs = values[row], values[other]
    if ours is None or theirs is None:
        return ""
    if tag.type == "boolean":
        is_neutral = tag.label in snapshot.pack.data("recommend.neutral_flags")
        return "only_it_is" if ours and not theirs and not is_neutral else ""
    if not tag.is_numeric:
        order = ranks(snapshot, tag)
        ours, theirs = order.get(ours, 0), order.get(theirs, 0)
    for phrase, names in snapshot.pack.data("recommend.merits").items():
        is_better = ours > theirs if phrase == "is_higher" else ours < theirs
        if is_better and tag in _tags_named(snapshot, names):
            return phrase
    return ""
