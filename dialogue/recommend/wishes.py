"""What a guest wants: from one message, over one dialogue, and from visit to visit."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Self, TypeVar

from dialogue.queries.query import BOUNDS, Changeable, Constraint
from dialogue.snapshot import Snapshot
from language.text import name_key

T = TypeVar("T")
MOST_WISHES = 40
MOST_REFUSED = 500
MOST_WORDS_KEPT = 300
UNRECORDED = "unrecorded"
"""The test of a need, such as halal, of which the catalogue says nothing. No item passes it."""
AMONG = "among"
"""The test of "A or B?". Its values are item keys."""
REFUSING = ("without", "is_not", "lacks")
_WANTING = ("with", "called", "is", "contains")
_UPPER = ("below", "at_most")


def latest(values: Iterable[T], most: int = MOST_WISHES) -> tuple[T, ...]:
    return tuple(dict.fromkeys(values))[-most:]


class Leaning(Changeable):
    tag: str
    high: bool
    start: float | None = None
    """The value that was objected to. A clear step from it is enough; without it, more is more."""


class Critique(Changeable):
    """A query or an objection, once read."""

    constraints: tuple[Constraint, ...] = ()
    likes: tuple[Constraint, ...] = ()
    leanings: tuple[Leaning, ...] = ()
    lifted: tuple[str, ...] = ()
    """The tags, or foods, that the guest no longer minds about."""
    refused: tuple[str, ...] = ()
    named: tuple[str, ...] = ()
    """Keys of the items that it speaks for."""
    lasting: tuple[Constraint, ...] = ()
    """Those of its constraints and likes that are about the guest, not about today."""
    unread: tuple[str, ...] = ()
    cues: frozenset[str] = frozenset()
    words: str = ""
    """The clauses that say what is wanted."""

    def __add__(self, other: "Critique") -> "Critique":
        parts = {name: value + getattr(other, name) for name, value in self if name != "cues"} | {
            "cues": self.cues | other.cues,
            "words": f"{self.words} {other.words}".strip(),
        }
        return self.but(**parts)

    def lifts(self, constraint: Constraint) -> bool:
        waived = set(map(name_key, self.lifted))
        return name_key(constraint.tag) in waived if constraint.tag else _keys(constraint) <= waived

    @property
    def says_something(self) -> bool:
        return bool(self.constraints or self.likes or self.leanings or self.lifted or self.refused)

    @property
    def categories(self) -> set[Constraint]:
        return {constraint for constraint in self.constraints if constraint.is_category}


def _keys(constraint: Constraint) -> set[str]:
    return {name_key(str(value)) for value in constraint.values}


def _outdates(new: Constraint, old: Constraint) -> bool:
    if new.tag != old.tag:
        return False
    if new.test in BOUNDS and old.test in BOUNDS:
        upper, lower = (new, old) if new.test in _UPPER else (old, new)
        is_same_side = (new.test in _UPPER) == (old.test in _UPPER)
        return is_same_side or float(upper.values[0]) <= float(lower.values[0])
    if new.test in REFUSING:
        return old.test in _WANTING and _keys(old) <= _keys(new)
    if old.test in REFUSING:
        return new.test in _WANTING and bool(_keys(old) & _keys(new))
    return old.test != UNRECORDED or bool(new.tag)


def _is_spent(wish: Constraint, critique: Critique) -> bool:
    """A choice of two ends with the next message. A longer list holds until the subject changes."""
    is_new_subject = critique.categories or critique.named or "request" in critique.cues
    return wish.test == AMONG and (len(wish.values) <= 2 or bool(is_new_subject))


def _tightest(wishes: Sequence[Constraint]) -> list[Constraint]:
    """ "Cheaper, £10 at most" sets one limit."""

    def is_looser(one: Constraint, other: Constraint) -> bool:
        is_upper = one.test in _UPPER
        if one.tag != other.tag or is_upper != (other.test in _UPPER):
            return False
        gap = float(one.values[0]) - float(other.values[0])
        return gap > 0 if is_upper else gap < 0

    bounds = [wish for wish in wishes if wish.test in BOUNDS]
    return [w for w in wishes if w not in bounds or not any(is_looser(w, b) for b in bounds)]


def merged(old: Iterable[Constraint], new: Iterable[Constraint]) -> tuple[Constraint, ...]:
    """A later wish replaces an earlier one that it contradicts. Refusals add up."""
    new = tuple(new)
    return latest((*(c for c in old if not any(_outdates(n, c) for n in new)), *new))


class Wishes(Changeable):
    constraints: tuple[Constraint, ...] = ()
    inherited: tuple[Constraint, ...] = ()
    """Those taken from the profile or a stated diet, even if they were given up since."""
    likes: tuple[Constraint, ...] = ()
    leanings: tuple[Leaning, ...] = ()
    refused: tuple[str, ...] = ()
    chosen: tuple[str, ...] = ()
    """What was accepted earlier in this visit."""
    sort: tuple[str, ...] = ()
    """The categories of an offer that was wrong only in degree."""
    words: str = ""

    def inheriting(self, constraints: Iterable[Constraint]) -> Self:
        new = tuple(c for c in constraints if c not in self.inherited)
        return self.but(
            constraints=merged(new, self.constraints), inherited=latest((*self.inherited, *new))
        )

    def after(self, critique: Critique) -> Self:
        moved = {*critique.lifted, *(leaning.tag for leaning in critique.leanings)}
        kept = (c for c in self.constraints if not critique.lifts(c) and not _is_spent(c, critique))
        leanings = {leaning.tag: leaning for leaning in critique.leanings}
        return self.but(
            constraints=merged(kept, _tightest(critique.constraints)),
            likes=latest((*self.likes, *critique.likes)),
            leanings=(*(old for old in self.leanings if old.tag not in moved), *leanings.values()),
            refused=latest((*self.refused, *critique.refused), MOST_REFUSED),
            sort=() if critique.categories else self.sort,
            words=f"{self.words} {critique.words}".strip()[-MOST_WORDS_KEPT:],
        )

    def afresh(self, also: Iterable[Constraint] = ()) -> "Wishes":
        """For a new request in the same visit. What the guest will not eat still holds."""
        held = (*(c for c in self.constraints if c.test == "without"), *also)
        return Wishes(constraints=held, refused=self.refused, chosen=self.chosen)


class Profile(Changeable):
    constraints: tuple[Constraint, ...] = ()
    """Diets and dislikes."""
    likes: tuple[Constraint, ...] = ()
    leanings: tuple[Leaning, ...] = ()
    accepted: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    disliked: tuple[str, ...] = ()
    """Items that are never offered again."""


@dataclass(frozen=True)
class Situation:
    """All that a recommendation may depend on."""

    snapshot: Snapshot
    now: datetime
    allergies: tuple[str, ...] = ()
    wishes: Wishes = Wishes()  # noqa: RUF009
    profile: Profile = Profile()  # noqa: RUF009

    def say(self, phrase: str, /, **values: object) -> str:
        return self.snapshot.pack.say(f"recommend.{phrase}", **values)

    def name(self, row: int) -> str:
        return self.snapshot.items.names[row]
