"""Reads one clause's units as a query. A word that it cannot place is kept as unread."""

from dialogue.allergens import food_tags, words_for
from dialogue.contents import rows_called
from dialogue.definitions import Tag
from dialogue.names import rows_named
from dialogue.queries.denials import FOODS, JOINS, UnitRow
from dialogue.queries.numbers import NumberReader
from dialogue.queries.query import BOUNDS, Act, Constraint, Query
from dialogue.queries.units import Unit, is_plural
from dialogue.queries.vocabulary import vocabulary
from dialogue.snapshot import Snapshot
from dialogue.wording import price_tag
from language.text import Text, name_key

_SUBJECTS = {"item", "word", "category", "one", "several", "pointing", "ordinal"}
_MUST_BE_USED = {*BOUNDS, "between", "or_less", "or_more", "most", "least", "less", "high", "low"}
_MUST_BE_USED |= {"negation", "number", "unknown", "sorted", "beyond", "unit"}
_ACTS: tuple[Act, ...] = ("total", "average", "count", "compare", "details")


class ClauseReader(UnitRow):
    def __init__(self, snapshot: Snapshot, text: Text, units: list[Unit]) -> None:
        self.numbers = NumberReader(snapshot, text, units)
        super().__init__(snapshot, text, self.numbers.rest)
        self.known = vocabulary(snapshot)
        self.cues = {unit.kind for unit in self.units}
        self.constraints: list[Constraint] = []
        self.items: dict[str, int] = {}
        self.excluded: list[str] = []
        self.asks: list[str] = []
        self.lifted: list[str] = []
        self.position = 0
        self.absent: list[Unit] = []

    def _add(self, unit: Unit, constraint: Constraint) -> None:
        last = self.constraints[-1] if self.constraints else None
        if self._describes(unit):
            constraint = constraint.but(describes=True)
        is_or = self._near(unit, -1, "or") is not None and unit not in self.denied
        is_listed = self._near(unit, -1, "and") or self._after_comma(unit)
        tag = self.snapshot.tag(constraint.tag)
        is_single = tag is not None and tag.type == "text" and constraint.test == "is"
        is_like = last and (last.tag, last.test) == (constraint.tag, constraint.test)
        if last and is_like and (is_or or is_single or (constraint.is_category and is_listed)):
            values = tuple(dict.fromkeys((*last.values, *constraint.values)))
            self.constraints[-1] = last.but(values=values, describes=constraint.describes)
        elif constraint not in self.constraints:
            self.constraints.append(constraint.but(alternative=bool(is_or and last)))

    def _describes(self, unit: Unit) -> bool:
        return unit.kind in ("flag", "value") and bool(self._touching(unit, "item", "word"))

    def _food(self, unit: Unit) -> None:
        name = unit.values[0] if unit.kind == "allergen" else unit.said.lower()
        is_without = (unit in self.denied) != (unit.test == "without")
        cue = self._near(unit, -1, "suitable")
        is_tolerated = cue and cue.key in self._data("tolerating") and "one" not in self.cues
        verdict = self._touching(unit, "suitable")
        if verdict and not self.items and self.text.words[0] not in self._data("open_questions"):
            is_tolerated = is_tolerated or verdict.key in self._data("tolerated")
        if is_without or not is_tolerated:
            self._add(unit, Constraint(test="without" if is_without else "with", values=(name,)))

    def _word(self, unit: Unit) -> None:
        """Words of an item's name either name it or say what it must have."""
        run: list[Unit] = []
        following: Unit | None = unit
        while following and following not in self.denied and following.test == "is":
            if not len(rows_called(self.snapshot, " ".join(u.key for u in (*run, following)))):
                break
            run.append(following)
            following = self._touching(following, "word", "allergen")
        if not run and self._is_another_item(unit):
            self.absent.append(unit)
            return
        if not (run and self._stands_as_name(run)):
            self._food(unit)
            return
        self.used.update(run)
        self._name(" ".join(found.said.lower() for found in run), unit)

    def _name(self, said: str, first: Unit) -> None:
        place = len(self.items) + sum(c.test == "named" for c in self.constraints)
        name = Constraint(test="named", values=(said,), amount=self._amount(first), place=place)
        self.constraints.append(name)

    def _is_another_item(self, unit: Unit) -> bool:
        """In "a margherita and a coke" the coke is no topping."""
        follows_item = self._near(unit, -1, *JOINS) and self._near(unit, -2, "item", "word")
        has_foods = any(c.test in ("with", "without") for c in self.constraints)
        is_named = bool(self.items) or self._is_named()
        return bool(follows_item) and is_named and not has_foods and unit not in self.denied

    def _stands_as_name(self, run: list[Unit]) -> bool:
        first, last = run[0], run[-1]
        if self._word_before(first) in self._data("definite"):
            return True
        if self._shares_a_head(first):
            return False
        if self._near(first, -1, "having") and "compare" not in self.cues:
            return False
        is_listed = self._after_comma(first) and self._near(first, -1, "item", "word")
        before = is_listed or self._near(first, -1, *JOINS, "than", "compare")
        if before and self.constraints and self.constraints[-1].test != "named":
            return False
        if before and (self.items or self.constraints):
            return True
        is_inside = "".join(self.text.words[last.end : last.end + 1]) in self._data("inside_words")
        is_inside &= self._near(last, 1, "word", "item", "category", "pointing") is not None
        has_subject = bool(
            self.items or self._is_named() or self.cues & {"one", "several", "ordinal"}
        )
        has_subject = has_subject or any(c.is_category for c in self.constraints)
        is_alone = run == [first] and first.kind == "allergen"
        return not (is_inside or has_subject or is_alone or self._near(first, -1, "pointing"))

    def _shares_a_head(self, unit: Unit) -> bool:
        """The lamb of "lamb or chicken mains"."""
        other = self._near(unit, 1, *JOINS) and self._near(unit, 2, "word", "allergen")
        return bool(other and self._touching(other, "category", "food", "thing"))

    def _item(self, unit: Unit) -> None:
        is_definite = self._word_before(unit) in self._data("definite")
        is_content = self._near(unit, -1, "having") and not is_definite
        if (unit in self.denied or is_content) and unit.key in words_for(self.snapshot).food_names:
            self._food(unit)
        elif unit in self.denied:
            self.excluded += unit.values
        elif len(unit.values) > 1:
            self._name(unit.said, unit)
        else:
            self.items[unit.values[0]] = self._amount(unit)

    def _amount(self, unit: Unit) -> int:
        """The number in "2 large lattes", "two glasses of Rioja" and "the Grand for 3 nights"."""
        before = self._near(unit, -1, "flag", "value")
        number = self._near(before or unit, -1, "number")
        if unit.kind != "category":
            counted = (self._near(u, -1, "number") for u in self.solid if self._is_a_measure(u))
            number = number or next((n for n in counted if n and n not in self.used), None)
        if number is None or number.values[0] != int(number.values[0]):
            return 0
        if self._word_before(number) in self._data("top"):
            return 0
        self.used.add(number)
        self.cues.add("amount")
        return int(number.values[0])

    def _is_a_measure(self, unit: Unit) -> bool:
        return unit.kind == "per" or (unit.kind == "tag" and unit.tag in self.known.sizes)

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

    def _is_a_name(self, unit: Unit) -> bool:
        """ "The Malbec" is a grape, but only the wine of that name has it."""
        if unit in self.denied or self._word_before(unit) not in self._data("definite"):
            return False
        if self._touching(unit, "category", "noun", "tag", "item", "word", "thing", "food"):
            return False
        having = self.snapshot.items.column(unit.tag).has(unit.values[0]).nonzero()[0]
        return bool(len(having)) and set(having) == set(rows_named(self.snapshot, unit.key))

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

    def _is_named(self) -> bool:
        return any(c.test == "named" for c in self.constraints)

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
