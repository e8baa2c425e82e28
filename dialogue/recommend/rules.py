"""Hard constraints. The explainer applies them itself, so no strategy can break one."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import combinations

import numpy as np

from dialogue.allergens import safety, words_for
from dialogue.availability import available
from dialogue.catalogue import Mask, each
from dialogue.contents import contents, is_food, made_with, rows_called
from dialogue.queries.describing import condition_text, tag_of
from dialogue.queries.query import Constraint
from dialogue.recommend.wishes import AMONG, UNRECORDED, Situation
from dialogue.snapshot import NAMES, Snapshot, derived
from dialogue.wording import value_text
from language.text import name_key

ALLERGY, AVAILABLE, FOOD, REFUSED, CHOSEN, WISH = (
    "allergy", "available", "food", "refused", "chosen", "wish",
)  # fmt: skip
MOST_RELAXED_AT_ONCE = 3
MOST_NAMED = 3
_MOST_TRIED = 10
_ORDERINGS = {
    "below": np.less,
    "at_most": np.less_equal,
    "above": np.greater,
    "at_least": np.greater_equal,
}


@dataclass(frozen=True, eq=False)
class Rule:
    kind: str
    name: str
    passes: Mask
    breach: Callable[[int], str]
    """A sentence on how that row breaks it."""
    constraints: tuple[Constraint, ...] = ()

    @property
    def is_negotiable(self) -> bool:
        return self.kind in (WISH, REFUSED, CHOSEN)


def mask_of_keys(snapshot: Snapshot, keys: Sequence[str]) -> Mask:
    mask = np.zeros(len(snapshot.items), dtype=bool)
    mask[snapshot.items.rows(keys)] = True
    return mask


def kind_of(snapshot: Snapshot, keys: Sequence[str], broad: bool = False) -> tuple[Constraint, ...]:
    """The narrowest or broadest category that all these items are in, unless every item is."""
    column, rows = snapshot.items.column("category"), snapshot.items.rows(keys)
    shared = [
        (int(members.sum()), name)
        for name in (each(column.values[rows[0]]) if len(rows) else ())
        if (members := column.has(name))[rows].all() and not members.all()
    ]
    names = [name for _, name in sorted(shared, reverse=broad)]
    return (Constraint(tag="category", values=(names[0],)),) if names else ()


def _without(snapshot: Snapshot, food: str) -> Mask:
    """Where nothing says what is in anything, a mere dislike goes by the names alone."""
    found = contents(snapshot, food)
    is_allergen = is_food(snapshot) and words_for(snapshot).meant_by(food)
    return found.safe if is_allergen or found.recorded.any() else ~found.unsafe


def meeting(snapshot: Snapshot, constraint: Constraint) -> Mask:
    """An item whose value is unknown does not meet it."""
    test, words = constraint.test, list(map(str, constraint.values))
    found = np.zeros(len(snapshot.items), dtype=bool)
    column = snapshot.items.column(constraint.tag)
    if test == "without":
        return reduce(np.logical_and, (_without(snapshot, food) for food in words), ~found)
    if test == AMONG:
        return mask_of_keys(snapshot, words)
    if test in _ORDERINGS:
        return _ORDERINGS[test](column.numbers, float(constraint.values[0]))
    for value, word in zip(constraint.values, words, strict=True):
        if test == "with":
            found |= made_with(snapshot, word)
        elif test == "called":
            found[rows_called(snapshot, word)] = True
        elif test in ("contains", "lacks"):
            found[column.rows_with_words(word)] = True
        elif test != UNRECORDED:
            found |= column.has(value)
    return ~found & column.known if test in ("is_not", "lacks") else found


def wish_text(snapshot: Snapshot, constraint: Constraint) -> str:
    """ "under £10", "vegan", "pizza"."""
    words = list(map(str, constraint.values))
    if constraint.test == AMONG and len(words) > MOST_NAMED:
        return snapshot.pack.say("recommend.among_listed")
    if constraint.test == AMONG:
        return snapshot.pack.join(
            [snapshot.items.names[r] for r in snapshot.items.rows(words)], "or"
        )
    values = snapshot.pack.join(words, "or")
    if constraint.is_category or constraint.test in ("called", UNRECORDED):
        return values.lower()
    return condition_text(snapshot, constraint)


def _fault(situation: Situation, constraint: Constraint, row: int) -> str:
    snapshot, words = situation.snapshot, list(map(str, constraint.values))
    if constraint.test == "without":
        has = [food for food in words if contents(snapshot, food).unsafe[row]]
        return situation.say("has" if has else "may_have", foods=snapshot.pack.join(has or words))
    if not constraint.tag:
        return situation.say("not_recorded_so")
    tag, value = tag_of(snapshot, constraint.tag), snapshot.items.column(constraint.tag).values[row]
    if constraint.is_flag and value is None:
        return situation.say("not_recorded_so")
    if constraint.is_flag:
        opposite = condition_text(snapshot, constraint.but(holds=not constraint.holds))
        return situation.say("marked_otherwise", opposite=opposite)
    if value is None:
        return situation.say("value_unknown", tag=tag.label)
    phrase = "listed_under" if tag.key == "category" else "value_is"
    return situation.say(phrase, tag=tag.label, value=value_text(snapshot, value, tag))


def _wish(situation: Situation, either: Sequence[Constraint]) -> Rule:
    snapshot = situation.snapshot
    name = snapshot.pack.join([wish_text(snapshot, one) for one in either], "or")

    def breach(row: int) -> str:
        fault = _fault(situation, either[0], row)
        return situation.say("breaks_wish", name=situation.name(row), wish=name, fault=fault)

    passes = reduce(np.logical_or, (meeting(snapshot, one) for one in either))
    return Rule(WISH, name, passes, breach, tuple(either))


def _wishes(situation: Situation) -> Iterator[Rule]:
    snapshot, wishes = situation.snapshot, situation.wishes
    kinds = [meeting(snapshot, c) for c in wishes.constraints if c.is_category]
    groups: list[list[Constraint]] = []
    for one in wishes.constraints:
        # A diet says nothing about hotels.
        is_general = one in wishes.inherited and one.tag and kinds
        if is_general and not (snapshot.items.column(one.tag).known & kinds[0]).any():
            continue
        if one.alternative and groups:
            groups[-1].append(one)
        else:
            groups.append([one])
    return (_wish(situation, either) for either in groups)


def in_categories(snapshot: Snapshot, names: Sequence[str]) -> Mask:
    """The rows in any category that has one of these words in its name."""
    found = np.zeros(len(snapshot.items), dtype=bool)
    column, wanted = snapshot.items.column("category"), set(map(name_key, names))
    for category, rows in column.rows_by_value.items():
        if wanted.intersection(name_key(str(category)).split()):
            found[rows] = True
    return found


@derived(NAMES)
def _drinks(snapshot: Snapshot) -> Mask:
    return in_categories(snapshot, snapshot.pack.data("catalogue_words.drink_categories"))


def allergy_rule(situation: Situation) -> Rule:
    snapshot, pack = situation.snapshot, situation.snapshot.pack

    def breach(row: int) -> str:
        has = [one for one in situation.allergies if safety(snapshot, [one]).unsafe[row]]
        phrase = "breaks_allergy" if has else "allergens_unknown"
        foods = pack.join(has or situation.allergies)
        return situation.say(phrase, name=situation.name(row), foods=foods)

    name = situation.say("rule_allergy", foods=pack.join(situation.allergies, "or"))
    return Rule(ALLERGY, name, safety(snapshot, situation.allergies).safe, breach)


def rules_of(situation: Situation) -> list[Rule]:
    snapshot, wishes = situation.snapshot, situation.wishes

    def plain(kind: str, passes: Mask) -> Rule:
        def breach(row: int) -> str:
            return situation.say(f"breaks_{kind}", name=situation.name(row))

        return Rule(kind, situation.say(f"rule_{kind}"), passes, breach)

    wished, drinks = list(_wishes(situation)), _drinks(snapshot)
    rules = [allergy_rule(situation)] if situation.allergies else []
    rules += [plain(AVAILABLE, available(snapshot, situation.now)), *wished]
    names_a_sort = any(c.is_category or c.test in ("called", AMONG) for c in wishes.constraints)
    if drinks.any() and not drinks.all() and not names_a_sort and is_food(snapshot):
        rules.append(plain(FOOD, ~drinks))
    if refused := (*wishes.refused, *situation.profile.disliked):
        rules.append(plain(REFUSED, ~mask_of_keys(snapshot, refused)))
    if wishes.chosen:
        rules.append(plain(CHOSEN, ~mask_of_keys(snapshot, wishes.chosen)))
    return rules


def allowed_by(rules: Sequence[Rule]) -> Mask:
    return reduce(np.logical_and, (rule.passes for rule in rules))


@dataclass(frozen=True)
class Relaxation:
    rules: tuple[Rule, ...]
    name: str
    count: int
    """How many items giving up those rules would let in."""


def relaxations(situation: Situation, rules: Sequence[Rule]) -> list[Relaxation]:
    """The smallest sets of rules to give up, the easiest first. An allergy is never among them."""
    diets = situation.snapshot.pack.data("catalogue_words.diets")

    def hardship(rule: Rule) -> tuple[bool, ...]:
        first = rule.constraints[0] if rule.constraints else Constraint()
        is_diet = rule.name in diets or first.test == "without"
        return is_diet, rule.kind != WISH, first.is_category, first.test not in _ORDERINGS

    loose = sorted((rule for rule in rules if rule.is_negotiable), key=hardship)[:_MOST_TRIED]
    for size in (*range(1, MOST_RELAXED_AT_ONCE + 1), len(loose)):
        found = []
        for dropped in combinations(loose, size):
            if count := int(allowed_by([rule for rule in rules if rule not in dropped]).sum()):
                name = situation.snapshot.pack.join([rule.name for rule in dropped])
                found.append(Relaxation(dropped, name, count))
        if found:
            return found
    return []
