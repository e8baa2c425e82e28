"""The default recommender: a few terms, read from whatever tags the catalogue has."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from dialogue.catalogue import Mask, each
from dialogue.contents import is_food
from dialogue.definitions import Item, Tag
from dialogue.names import item_names
from dialogue.queries.describing import tag_of
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend.parts import Points, RecommendationStrategy, RecommendSettings, Term
from dialogue.recommend.rules import in_categories, mask_of_keys, meeting, wish_text
from dialogue.recommend.wishes import Leaning, Situation
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot, derived
from dialogue.wording import price_tag, value_text
from language.text import name_key

# What the guest says now outweighs the owner's push, which outweighs habit and general merit.
LEANING = 4.0
LIKE = 3.0
MAIN_COURSE = 2.0
STEP = 1.5
TURNED_DOWN = -1.5
SAME_SORT = 1.0
PROMOTION = 1.0
OLD_LIKE = 0.9
MERIT = 0.8
HABIT = 0.5
MIDDLE_PRICE = 0.2
CLEAR_STEP = 0.15
"""The share by which a value must differ from one that was objected to, for full points."""
RECENT_CHOICES = 3


def tags_called(snapshot: Snapshot, names: str) -> list[Tag]:
    wanted = set(map(name_key, snapshot.pack.data(f"recommend.{names}")))
    tags = snapshot.all(Tag).values()
    return [tag for tag in tags if wanted & set(map(name_key, (tag.label, *tag.aliases)))]


def _marked(snapshot: Snapshot, tags: Sequence[Tag]) -> Mask:
    found = np.zeros(len(snapshot.items), dtype=bool)
    for tag in tags:
        for yes in (True, *snapshot.pack.data("catalogue_words.yes_values")):
            found |= snapshot.items.column(tag.key).has(yes)
    return found


def promoted_keys(snapshot: Snapshot, name: str) -> Sequence[str]:
    return [name] if name in snapshot.items else list(item_names(snapshot).look_up(name))


@derived(Item.kind, Tag.kind, Setting.kind)
def promoted(snapshot: Snapshot) -> Mask:
    names = snapshot.settings_of(RecommendSettings).promoted
    keys = [key for name in names for key in promoted_keys(snapshot, name)]
    return mask_of_keys(snapshot, keys) | _marked(snapshot, tags_called(snapshot, "promotion_tags"))


@derived(Item.kind, Tag.kind)
def _main_courses(snapshot: Snapshot) -> Mask:
    """On a menu without a section of that name, whatever is in no lesser section."""
    mains = in_categories(snapshot, snapshot.pack.data("recommend.main_categories"))
    lesser = in_categories(snapshot, snapshot.pack.data("recommend.lesser_categories"))
    return (mains if mains.any() or not lesser.any() else ~lesser) & is_food(snapshot)


@derived(Item.kind, Tag.kind)
def _savoury(snapshot: Snapshot) -> Mask:
    sweet = in_categories(snapshot, snapshot.pack.data("recommend.sweet_categories"))
    return ~sweet & is_food(snapshot)


def shown(situation: Situation, tag: str, row: int) -> dict[str, str]:
    snapshot, found = situation.snapshot, tag_of(situation.snapshot, tag)
    value = value_text(snapshot, snapshot.items.column(tag).values[row], found)
    return {"tag": found.label, "value": value}


def _share(numbers: Points, allowed: Mask, high: bool) -> Points:
    """From 0 for the worst of the allowed to 1 for the best; 0 for an unknown."""
    known = numbers[allowed & ~np.isnan(numbers)]
    if not len(known) or known.min() == known.max():
        return np.zeros(len(numbers))
    share = ((numbers - known.min()) / np.ptp(known)).clip(0, 1)
    return np.nan_to_num(share if high else 1 - share)


def _fixed(key: str, weight: float, mask: Mask, clause: str) -> Term:
    return Term(key, weight * mask.astype(float), lambda row: clause)


def _valued(situation: Situation, phrase: str, tag: str, **more: str) -> Callable[[int], str]:
    return lambda row: situation.say(phrase, **shown(situation, tag, row), **more)


def _leaning(situation: Situation, allowed: Mask, leaning: Leaning, weight: float) -> Term:
    snapshot, side = situation.snapshot, "high" if leaning.high else "low"
    numbers, key = snapshot.items.column(leaning.tag).numbers, f"{side}:{leaning.tag}"
    if leaning.start is None:
        phrase = f"leans_{side}" if weight == LEANING else f"leaned_{side}"
        points = weight * _share(numbers, allowed, leaning.high)
        return Term(key, points, _valued(situation, phrase, leaning.tag))
    gap = (numbers - leaning.start) * (1 if leaning.high else -1)
    step = np.nan_to_num((gap / (CLEAR_STEP * abs(leaning.start) or 1)).clip(0, 1))
    start = value_text(snapshot, leaning.start, tag_of(snapshot, leaning.tag))
    return Term(key, STEP * step, _valued(situation, f"steps_{side}", leaning.tag, start=start))


def wish_terms(situation: Situation, allowed: Mask) -> Iterator[Term]:
    snapshot, wishes = situation.snapshot, situation.wishes
    for like in wishes.likes:
        words = wish_text(snapshot, like)
        clause = situation.say("matches_like", wish=words)
        yield _fixed(f"like:{words}", LIKE, meeting(snapshot, like), clause)
    yield from (_leaning(situation, allowed, leaning, LEANING) for leaning in wishes.leanings)
    same = snapshot.items.column("category").has(wishes.sort[0]) if wishes.sort else allowed
    if not same[allowed].all():
        yield _fixed("sort", SAME_SORT, same, situation.say("same_sort", sort=wishes.sort[0]))


def _resembling(situation: Situation, key: str) -> Term:
    """By the share of that item's categories and facet values that another has too."""
    snapshot, items = situation.snapshot, situation.snapshot.items
    row = items.row_of[key]
    traits = [
        (value, items.column(tag).has(value))
        for tag in ("category", *vocabulary(snapshot).facets)
        for value in each(items.column(tag).values[row])
    ]
    traits = [(value, mask) for value, mask in traits if mask.mean() <= 1 / 2]

    def clause(other: int) -> str:
        if other == row:
            return situation.say("chosen_before")
        shared = snapshot.pack.join([str(value) for value, mask in traits if mask[other]][:3])
        return situation.say("resembles", name=situation.name(row), traits=shared)

    points = sum((mask for _, mask in traits), np.zeros(len(items))) / max(len(traits), 1)
    points[row] = 1
    return Term(f"resembles:{key}", HABIT * points, clause)


def profile_terms(situation: Situation, allowed: Mask) -> Iterator[Term]:
    snapshot, profile, wishes = situation.snapshot, situation.profile, situation.wishes
    for like in (like for like in profile.likes if like not in wishes.likes):
        words = wish_text(snapshot, like)
        clause = situation.say("matches_old_like", wish=words)
        yield _fixed(f"liked:{words}", OLD_LIKE, meeting(snapshot, like), clause)
    stated = {wish.tag for wish in wishes.leanings} | {wish.tag for wish in wishes.constraints}
    for leaning in (leaning for leaning in profile.leanings if leaning.tag not in stated):
        yield _leaning(situation, allowed, leaning, HABIT)
    known = [key for key in profile.accepted if key in snapshot.items]
    yield from (_resembling(situation, key) for key in known[-RECENT_CHOICES:])
    if profile.refused:
        refused = mask_of_keys(snapshot, profile.refused)
        yield _fixed("turned_down", TURNED_DOWN, refused, situation.say("turned_down_before"))


def promotion_term(situation: Situation) -> Term:
    points, clause = PROMOTION * promoted(situation.snapshot), situation.say("promoted")
    return Term("promotion", points.astype(float), lambda row: clause, is_promotion=True)


def _middle_price(situation: Situation, among: Mask) -> Iterator[Term]:
    price = price_tag(situation.snapshot)
    if price is None or any(leaning.start is None for leaning in situation.wishes.leanings):
        return
    prices = situation.snapshot.items.column(price.key).numbers
    known = prices[among & ~np.isnan(prices)]
    if len(known) > 2 and np.ptp(known):
        # Only the prices near the middle get anything, so that the clause is true.
        nearness = 1 - np.abs(prices - np.median(known)) / (np.ptp(known) / 4)
        points = MIDDLE_PRICE * np.nan_to_num(nearness.clip(0, 1))
        yield Term("middle_price", points, _valued(situation, "middle_price", price.key))


def merit_terms(situation: Situation, allowed: Mask) -> Iterator[Term]:
    snapshot, mains = situation.snapshot, _main_courses(situation.snapshot)
    savoury = _savoury(snapshot)
    if (allowed & mains).any() and (allowed & ~mains).any():
        yield _fixed("main_course", MAIN_COURSE, mains, situation.say("main_course"))
        allowed = allowed & mains
    elif (allowed & savoury).any() and (allowed & ~savoury).any():
        yield _fixed("savoury", MAIN_COURSE, savoury, situation.say("savoury"))
        allowed = allowed & savoury
    rated = [tag for tag in tags_called(snapshot, "rating_tags") if not tag.private]
    for tag in [tag for tag in rated if tag.is_numeric][:1]:
        points = MERIT * _share(snapshot.items.column(tag.key).numbers, allowed, high=True)
        yield Term("rating", points, _valued(situation, "rated", tag.key))
    for tag in (tag for tag in tags_called(snapshot, "popular_tags") if not tag.private):
        clause = situation.say("marked", tag=tag.label)
        yield _fixed(f"marked:{tag.key}", MERIT, _marked(snapshot, [tag]), clause)
    yield from _middle_price(situation, allowed)


class ScoreRecommender(RecommendationStrategy):
    name = "score"

    def terms(self, situation: Situation, allowed: Mask) -> Sequence[Term]:
        return [
            *wish_terms(situation, allowed),
            *profile_terms(situation, allowed),
            promotion_term(situation),
            *merit_terms(situation, allowed),
        ]
