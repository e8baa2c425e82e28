"""What a guest asks of the catalogue, as a value that can be stored and run."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, Self

from dialogue.definitions import Part, Scalar

Act = Literal["list", "count", "average", "total", "compare", "details", "menu", "order"]
Degree = Literal["sorted", "beyond", "extreme"]
BOUNDS = ("below", "at_most", "above", "at_least")


class Changeable(Part):
    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Constraint(Changeable):
    tag: str = ""
    """Empty for `with`, `without`, `named` (an open name) and `called`."""
    test: str = "is"
    values: tuple[Scalar, ...] = ()
    """Any of them."""
    is_flag: bool = False
    holds: bool = True
    """For a yes/no tag: which of the two its value stands for."""
    amount: int = 0
    place: int = 0
    """For a name: how many are meant, and how many items were named before it."""
    describes: bool = False
    """It stands just before a name, and may tell which item is meant: "the large latte"."""
    alternative: bool = False
    """Joined to the one before it by "or"."""

    @property
    def is_category(self) -> bool:
        return self.tag == "category" and self.test == "is"


class Ranking(Changeable):
    tag: str
    high: bool
    degree: Degree = "extreme"
    """ "Cheap", "cheaper", "cheapest"."""
    count: int = 0
    position: int = 0
    word: str = ""
    """The guest's adjective, if it says all this by itself: "hottest"."""


class Query(Changeable):
    act: Act = "list"
    items: tuple[str, ...] = ()
    """Keys of the items that it is about. Without any, it searches."""
    amounts: tuple[int, ...] = ()
    among: tuple[str, ...] = ()
    """Keys of the items to search among."""
    excluded: tuple[str, ...] = ()
    constraints: tuple[Constraint, ...] = ()
    rankings: tuple[Ranking, ...] = ()
    asks: tuple[str, ...] = ()
    """The tags whose values are wanted."""
    lifted: tuple[str, ...] = ()
    """The tags that the guest no longer minds about."""
    position: int = 0
    """ "The second one"."""
    cues: frozenset[str] = frozenset()
    """The kinds of unit in its clause, and what the clause is like: question, definite, ..."""
    unread: tuple[str, ...] = ()
    """Words that were not understood, and may change the meaning."""
    noun: str = ""
    """What the guest calls the items of a catalogue that has no word for them."""
    compound: str = ""
    """Words that read as one name, though no item has it: "chicken risotto"."""
    missing: str = ""
    """The name of something that the catalogue does not have."""
    at: datetime | None = None
    until: datetime | None = None

    @property
    def categories(self) -> tuple[Constraint, ...]:
        return tuple(c for c in self.constraints if c.is_category)

    @property
    def conditions(self) -> tuple[Constraint, ...]:
        return tuple(c for c in self.constraints if not c.is_category)

    @property
    def has_subject(self) -> bool:
        """Whether it says what it is about, without the help of what came before."""
        is_named = any(c.test in ("named", "called") for c in self.constraints)
        return bool(self.items or self.categories or self.missing) or is_named

    @property
    def names_an_item(self) -> bool:
        return bool(self.items) or any(c.test == "named" for c in self.constraints)

    @property
    def is_open(self) -> bool:
        """Whether it ranges over items at large: "anything", "dishes", "on the menu"."""
        return self.cued("thing", "food", "menu", "noun")

    @property
    def is_check(self) -> bool:
        """Whether it can be read as "is it so?"."""
        is_open = self.cued("thing", "food", "other")
        return self.cued("yes_no") and bool(self.conditions) and not is_open

    @property
    def wants_items(self) -> bool:
        """Whether it asks something of particular items, and not which there are."""
        is_check = self.is_check and self.cued("definite")
        return bool(self.asks) or is_check or self.act in ("details", "compare", "total")

    def with_item(self, key: str) -> Self:
        """The query once its first open name, if it has one, is known to mean this item."""
        name = next((c for c in self.constraints if c.test == "named"), Constraint())
        if key in self.items:
            return self.without(name)
        at = name.place if name.values else len(self.items)
        amounts = (*self.amounts, *[0] * len(self.items))[: len(self.items)]
        return self.but(
            items=(*self.items[:at], key, *self.items[at:]),
            amounts=(*amounts[:at], name.amount, *amounts[at:]),
        ).without(name)

    def without(self, constraint: Constraint) -> Self:
        return self.but(constraints=tuple(c for c in self.constraints if c != constraint))

    def adding(self, *constraints: Constraint) -> Self:
        return self.but(constraints=(*self.constraints, *constraints))

    def cued(self, *cues: str) -> bool:
        return not self.cues.isdisjoint(cues)


@dataclass(frozen=True)
class Ambiguous:
    """The query needs the guest to choose one of these items."""

    query: Query
    keys: tuple[str, ...]
