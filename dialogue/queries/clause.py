"""Reads one clause's units as a query. A word that it cannot place is kept as unread."""

from dialogue.allergens import food_tags
from dialogue.definitions import Tag
from dialogue.queries.denials import FOODS
from dialogue.queries.naming import NameReader
from dialogue.queries.numbers import NumberReader
from dialogue.queries.query import BOUNDS, Act, Constraint, Query
from dialogue.queries.units import Unit, is_plural
from dialogue.snapshot import Snapshot
from dialogue.wording import price_tag
from language.text import Text, name_key

_SUBJECTS = {"item", "word", "category", "one", "several", "pointing", "ordinal"}
_MUST_BE_USED = {*BOUNDS, "between", "or_less", "or_more", "most", "least", "less", "high", "low"}
_MUST_BE_USED |= {"negation", "number", "unknown", "sorted", "beyond", "unit"}
_ACTS: tuple[Act, ...] = ("total", "average", "count", "compare", "details")


class ClauseReader(NameReader):
    def __init__(self, snapshot: Snapshot, text: Text, units: list[Unit]) -> None:
        self.numbers = NumberReader(snapshot, text, units)
        super().__init__(snapshot, text, self.numbers.rest)
        self.asks: list[str] = []
        self.lifted: list[str] = []
        self.position = 0

    def _category(self, unit: Unit) -> None:
        if self._is_allergen(unit) and (
            unit in self.denied or self._near(unit, -1, "having") or self.items
        ):
            self._food(unit)
            return
        is_of_one = self.items or self._is_named() or self._near(unit, -2, "one", "pointing")
        if (
            is_of_one
            and self._near(unit, -1, "having")
            and self.text.words[0] in self._data("verbs")
        ):
            # "Does it come with a side?" asks for no list of sides.
            self.absent.append(unit)
            return
        if self._near(unit, -1, "and") and self._near(unit, -2, "category"):
            self.cues.add("listed_kinds")
        self._amount(unit)
        test = "is_not" if unit in self.denied else "is"
        self._add(unit, Constraint(tag="category", test=test, values=unit.values))

    def _flag(self, unit: Unit) -> None:
        is_needless = set(self.text.words[unit.end :][:1]) & set(self._data("needless"))
        is_waived = self._touching(unit, "any_value") or (is_needless and unit in self.denied)
        if is_waived or self._near(unit, -1, "any_value"):
            self.lifted.append(unit.tag)
            return
        holds = unit not in self.denied
        value = unit.values[0 if holds else 1]
        is_true = value is True or str(value).lower() in self._data("yes_values")
        self._add(unit, Constraint(tag=unit.tag, values=(value,), is_flag=True, holds=is_true))
        if free := self._near(unit, -1, "free"):
            self.used.add(free)

    def _value(self, unit: Unit) -> None:
        if self._is_allergen(unit) and unit in self.denied:
            self._food(unit)
            return
        if self._is_a_name(unit):
            self._name(unit.said.lower(), unit)
            return
        test = unit.test
        if unit in self.denied:
            test = "lacks" if test == "contains" else "is_not"
        self._add(unit, Constraint(tag=unit.tag, test=test, values=unit.values))

    def _tag(self, unit: Unit) -> None:
        """A tag is asked for, unless it is waived or only says what a value beside it is."""
        facet = self._facet_for(unit.tag)
        beside = [self._near(unit, offset, "value", "allergen") for offset in (-1, 1)]
        is_label = any(u and (u.tag in (unit.tag, facet) or u.kind == "allergen") for u in beside)
        negation = self._near(unit, -1, "negation")
        is_waived = negation or self._word_before(unit) in self._data("any")
        if "any_value" in self.cues or (is_waived and facet in self.known.facets):
            self.used.update(filter(None, [negation]))
            self.lifted.append(facet)
        elif not is_label:
            self.asks.append(unit.tag)

    def _facet_for(self, key: str) -> str:
        """The price range stands for the price, where there is one."""
        tag = self.snapshot.tag(key)
        is_price = tag is not None and tag.type == "money"
        return (is_price and self.known.tag_called(self._data("price_range")[0])) or key

    def _unknown(self, unit: Unit) -> None:
        """An unknown word can be a food to leave out, or a value that no item has."""
        named = self._touching(unit, "tag")
        if self._touching(unit, "food", "menu", "category"):
            self.cues.add("qualified")
        elif not named and unit.key not in self.known.qualities and self._is_another_item(unit):
            self.used.add(unit)
            self.absent.append(unit)
        if unit.key in self.known.qualities and not (named and named.tag in self.known.facets):
            return
        if named and named.tag in self.known.facets and unit not in self.denied:
            self.used.add(named)
            self._add(unit, Constraint(tag=named.tag, values=(unit.said.lower(),)))
            self.used.add(unit)
            self.cues.add("guessed")

    def _tags_called(self, names: str) -> list[str]:
        return list(filter(None, map(self.known.tag_called, self._data(names))))

    def _ask_price(self) -> None:
        """The first price is told with those of all sizes, unless one size is named."""
        money = (tag.key for tag in self.known.tags if tag.type == "money")
        prices = [key for key in money if key not in self.known.sizes]
        prices = prices or [tag.key for tag in filter(None, [price_tag(self.snapshot)])]
        prices = prices or self._tags_called("price_range")[:1]
        cue = next((unit for unit in self.solid if unit.kind == "how_much"), None)
        if cue and not any(map(self._is_numeric, self.asks)):
            # "How much garlic is in it?" is not about money.
            is_quantity = self._touching(cue, *FOODS) and (self.items or "one" in self.cues)
            if prices and not is_quantity:
                self.asks += prices
            else:
                self.cues.add("unanswerable")
        elif self.known.sizes.keys() & set(self.asks):
            self.asks = [key for key in self.asks if key not in prices[:1]]
        elif set(self.asks) & set(prices) == set(prices[:1]):
            self.asks += prices

    def _asked_by_cue(self) -> None:
        self._ask_price()
        if "inside" in self.cues and self.cues & _SUBJECTS:
            foods = food_tags(self.snapshot)
            self.asks += [tag.key for tag in (foods.ingredients or foods.descriptions)[:1]]
            self.cues.update([] if self.asks else ["details"])
        asks_where = any(unit.key in self._data("where_words") for unit in self.units)
        if asks_where and (not self.constraints or self.items or self._is_named()):
            self.asks += self._tags_called("place_tags")

    def _is_numeric(self, key: str) -> bool:
        return (self.snapshot.tag(key) or Tag(key=key)).is_numeric

    def _without_drinks(self) -> None:
        """ "Dishes" on a menu that has no category of that name."""
        drinks = set(map(name_key, self._data("drink_categories")))
        names = map(str, self.snapshot.items.column("category").rows_by_value)
        found = tuple(name for name in names if drinks & set(name_key(name).split()))
        if (
            found
            and not self.items
            and not any(c.tag == "category" or c.test == "named" for c in self.constraints)
        ):
            self.constraints.append(
                Constraint(tag="category", test="is_not", values=found, holds=False)
            )

    def _read_unit(self, unit: Unit) -> None:
        readers = {"item": self._item, "category": self._category, "flag": self._flag}
        readers |= {"value": self._value, "tag": self._tag, "unknown": self._unknown}
        readers |= {"allergen": self._word, "word": self._word}
        if unit in self.used:
            return
        if unit.kind in readers:
            readers[unit.kind](unit)
        elif unit.kind == "measure":
            self.asks.append(unit.tag)
        elif unit.kind == "ordinal":
            self.position = int(unit.values[0])
        elif unit.kind == "anywhere":
            self.lifted += self._tags_called("place_tags")

    def _unread(self) -> tuple[str, ...]:
        left = [u for u in self.solid if u.kind in (*_MUST_BE_USED, "free") and u not in self.used]
        self.cues.update(["only_absent"] if self.absent and not left else [])
        left += self.absent
        if "compare" in self.cues:
            left = [unit for unit in left if unit.kind != "between"]
        if "unanswerable" in self.cues:
            left += [unit for unit in self.solid if unit.kind == "how_much"]
        runs: list[list[int]] = []
        for unit in left:
            if runs and runs[-1][1] >= unit.start:
                runs[-1][1] = unit.end
            else:
                runs.append([unit.start - (self._word_before(unit) in self._data("top")), unit.end])
            if unit.kind in ("most", "least") and (graded := self._touching(unit, "tag", *FOODS)):
                runs[-1][1] = graded.end
        return tuple(self.text.original(start, end) for start, end in runs)

    def _compound(self) -> str:
        for unit in self.solid:
            after = self._touching(unit, "word", "item") if unit.kind == "word" else None
            if after and not {unit, after} <= self.used and not {unit, after} & self.denied:
                return self.text.original(unit.start, after.end)
        return ""

    def _is_about_one(self) -> bool:
        """ "The salad", as against "salads" or "a salad"."""
        heads = [u for u in self.solid if u.kind in ("category", "word", "item")]
        describing = (u for u in self.solid if self._describes(u))
        starts = (*heads, *describing)
        definite = any(self._word_before(unit) in self._data("definite") for unit in starts)
        return definite and not any(
            is_plural(self.text, unit) for unit in heads if unit.kind == "category"
        )

    def query(self) -> Query:
        for unit in self.solid:
            self._read_unit(unit)
        self._asked_by_cue()
        if "food" in self.cues:
            self._without_drinks()
        if self._is_about_one():
            self.cues.add("definite")
        if any(is_plural(self.text, unit) for unit in self.solid if unit.kind in ("item", "word")):
            self.cues.add("plural")
        act = next((act for act in _ACTS if act in self.cues), "list")
        if act == "count" and any(map(self._is_numeric, self.asks)):
            act = "list"
        unread = self._unread()
        return Query(
            act=act,
            items=tuple(self.items),
            amounts=tuple(self.items.values()),
            excluded=tuple(self.excluded),
            constraints=(*self.constraints, *self.numbers.constraints),
            rankings=tuple(self.numbers.rankings),
            asks=tuple(dict.fromkeys(self.asks)),
            lifted=tuple(self.lifted),
            position=self.position,
            cues=frozenset(self.cues),
            unread=unread,
            compound=self._compound(),
        )
