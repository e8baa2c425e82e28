"""Reads what a clause says of numbers: bounds, ranges, superlatives and comparatives."""

from dataclasses import replace

from dialogue.queries.describing import tag_of
from dialogue.queries.query import BOUNDS, Constraint, Degree, Ranking
from dialogue.queries.units import Unit
from dialogue.queries.vocabulary import Meaning, vocabulary
from dialogue.snapshot import Snapshot
from dialogue.wording import price_tag
from language.text import Text

AROUND = 0.15
YEARS = range(1900, 2100)
_OPPOSITE = {"below": "at_least", "at_most": "above", "above": "at_most", "at_least": "below"}
_TRAILING = {"or_less": "at_most", "or_more": "at_least", "at_most": "at_most"}
_DEGREES = {"most": "highest", "least": "lowest", "more": "higher", "less": "lower"}
_DEGREES |= {"high": "high", "low": "low", "sorted": "low"}
_RANKING_DEGREES: dict[str, Degree] = {"": "sorted", "er": "beyond", "est": "extreme"}
_SOFT = ("filler", "having", "pointing", "thing")


class NumberReader:
    """Takes the units that it understands out of `units`, and leaves the rest."""

    def __init__(self, snapshot: Snapshot, text: Text, units: list[Unit]) -> None:
        self.snapshot, self.text = snapshot, text
        self.known = vocabulary(snapshot)
        self.units = [unit for unit in units if unit.kind not in _SOFT]
        self.taken: set[Unit] = set()
        self.constraints: list[Constraint] = []
        self.rankings: list[Ranking] = []
        self._join_degrees()
        for place, unit in enumerate(self.units):
            if unit.kind == "number" and unit not in self.taken:
                self._bound(place)
        for place, unit in enumerate(self.units):
            if unit.kind == "measure" and unit not in self.taken:
                self._ranking(place)
            elif self._numeric(place):
                self._zero(place)
        gone = {place for unit in self.taken for place in range(unit.start, unit.end)}
        self.rest = [unit for unit in units if unit.start not in gone]

    def _words(self, name: str) -> list[str]:
        return self.snapshot.pack.data(f"catalogue_words.{name}")

    def _at(self, place: int, *kinds: str) -> Unit | None:
        unit = self.units[place] if 0 <= place < len(self.units) else None
        return unit if unit and unit.kind in kinds and unit not in self.taken else None

    def _take(self, place: int, *kinds: str) -> Unit | None:
        if unit := self._at(place, *kinds):
            self.taken.add(unit)
        return unit

    def _numeric(self, place: int) -> Unit | None:
        unit = self._at(place, "tag")
        tag = unit and self.snapshot.tag(unit.tag)
        return unit if tag and tag.is_numeric else None

    def _join_degrees(self) -> None:
        """ "Least expensive" and "fewest calories" become one measure, like "cheapest"."""
        for place in reversed(range(len(self.units))):
            cue = self.units[place]
            after = self._at(place + 1, "measure") or self._numeric(place + 1)
            if self._is_sort_key(place):
                self.units[place] = replace(cue, kind="measure", test=self._direction(cue))
            if cue.kind not in _DEGREES:
                continue
            degree = _DEGREES[cue.kind]
            if after:
                if after.test.startswith("low"):
                    swap = ("high", "low") if "high" in degree else ("low", "high")
                    degree = degree.replace(*swap)
                joined = replace(after, kind="measure", start=cue.start, test=degree)
                self.units[place : place + 2] = [joined]
            elif tag := self._implied_tag(place):
                self.units[place] = replace(cue, kind="measure", tag=tag, test=degree)

    def _follows_by(self, unit: Unit) -> bool:
        by = self._words("by")
        return unit.start > 0 and self.text.words[unit.start - 1] in by

    def _is_sort_key(self, place: int) -> bool:
        """ "Desserts by price"."""
        unit = self._numeric(place)
        has_order = any(other.kind in ("measure", *_DEGREES) for other in self.units)
        return unit is not None and self._follows_by(unit) and not has_order

    def _direction(self, key: Unit) -> str:
        if set(self._words("top")) & set(self.text.words):
            return "highest"
        return "high" if tag_of(self.snapshot, key.tag).label in self._words("best_high") else "low"

    def _zero(self, place: int) -> None:
        """ "No caffeine", "alcohol free"."""
        unit, denial = self.units[place], self._at(place - 1, "negation")
        cue = (
            denial
            if denial and denial.key in self._words("none_of")
            else self._at(place + 1, "free")
        )
        if (
            cue
            and not self._is_money(unit.tag)
            and (cue.end == unit.start or cue.start == unit.end)
        ):
            self.constraints.append(Constraint(tag=unit.tag, values=(0,)))
            self.taken.update((unit, cue))

    def _implied_tag(self, place: int) -> str:
        """ "Which costs the least?", "which is rated highest?"."""
        if self._at(place + 1, "word", "value", "flag", "unknown", "allergen"):
            return ""
        before = next(filter(None, map(self._numeric, reversed(range(place)))), None)
        if before:
            self.taken.add(before)
        return before.tag if before else ""

    def _amount(self, place: int) -> tuple[int, int, str]:
        """The places before and after a number with its currency or unit, and the tag it names."""
        before, after, tag = place - 1, place + 1, ""
        is_money = self.units[place].test == "money"
        if self._at(before, "currency"):
            before, is_money = before - 1, True
        elif self._at(after, "currency"):
            after, is_money = after + 1, True
        elif self._at(after, "unit") and (sized := self._numeric(after + 1)):
            # A tag without a unit of its own is taken to be in the guest's: "29 inch wheels".
            after += not tag_of(self.snapshot, sized.tag).unit
        named = self._at(after, "tag")
        if named and (not is_money or self._is_money(named.tag)):
            after, tag = after + 1, named.tag
        elif is_money:
            tag = self._price()
        return before, after, tag

    def _is_money(self, key: str) -> bool:
        tag = self.snapshot.tag(key)
        return tag is not None and (tag.type == "money" or tag == price_tag(self.snapshot))

    def _price(self) -> str:
        named = (u.tag for u in self.units if u.kind == "tag" and self._is_money(u.tag))
        tag = price_tag(self.snapshot)
        return next(named, tag.key if tag else "")

    def _second_number(self, before: int, after: int) -> int | None:
        """The place of the other end of a range."""
        ends = [unit.values[0] for p in (before + 1, after + 1) if (unit := self._at(p, "number"))]
        is_either = self._at(after, "or") and len(ends) == 2 and ends[1] - ends[0] == 1
        start = after + bool(is_either or (self._at(before, "between") and self._at(after, "and")))
        place = start + bool(self._at(start, "currency"))
        if not self._at(place, "number"):
            return None
        between = self.text.raw[
            self.text.tokens[self.units[after - 1].end - 1].end : self.text.tokens[
                self.units[start].start
            ].start
        ]
        return place if start > after or between.strip(" ,") else None

    def _year_bound(self, place: int) -> str:
        """ "After 2020"."""
        bounds = self.snapshot.pack.data("catalogue_words.year_bounds")
        return bounds.get("".join(self.text.words[: self.units[place].start][-1:]), "")

    def _bound(self, place: int) -> None:
        value = self.units[place].values[0]
        before, after, tag = self._amount(place)
        first = before + 1
        tests: list[tuple[str, float]] = [("is", value)]
        if (second := self._second_number(before, after)) is not None:
            _, after, other = self._amount(second)
            low, high = sorted((value, self.units[second].values[0]))
            tests, tag = [("at_least", low), ("at_most", high)], tag or other
            first -= bool(self._at(before, "between"))
        elif cue := self._at(before, *BOUNDS, "around", "exactly"):
            tests, first = [(cue.kind if cue.kind in BOUNDS else "is", value)], before
            if cue.kind == "around":
                tests = [("at_least", value * (1 - AROUND)), ("at_most", value * (1 + AROUND))]
        elif self._at(before, "than") and (measure := self._at(before - 1, "measure")):
            tests, first = [("above" if "high" in measure.test else "below", value)], before - 1
            tag = tag or measure.tag
        elif cue := self._at(after, *_TRAILING):
            tests, after = [(_TRAILING[cue.kind], value)], after + 1
            if not tag and (named := self._numeric(after)):
                tag, after = named.tag, after + 1
        elif self._at(after, "or") and (measure := self._at(after + 1, "measure")):
            tests = [("at_least" if "high" in measure.test else "at_most", value)]
            tag, after = tag or measure.tag, after + 2
        elif value in YEARS and (bound := self._year_bound(place)):
            tests, tag = [(bound, value)], self.known.year_tag
            first -= bool(self._at(before, "unknown"))
        elif "+" in self.text.raw[self.text.tokens[self.units[place].end - 1].end :][:2]:
            tests = [("at_least", value)]
        self._add(tests, tag, first, after)

    def _add(self, tests: list[tuple[str, float]], tag: str, first: int, after: int) -> None:
        if self._at(first - 1, "negation") and tests[0][0] in _OPPOSITE and len(tests) == 1:
            tests, first = [(_OPPOSITE[tests[0][0]], tests[0][1])], first - 1
        is_plain = not tag and tests[0][0] == "is" and tests[0][1] not in YEARS
        if is_plain and self._at(after, "item", "word"):
            # "Calories in 2 margheritas".
            return
        named = self._numeric(first - 1)
        if named and tag in ("", named.tag):
            tag, first = named.tag, first - 1
        elif not tag and tests[0][0] != "is" and not self._at(after, "unknown", "word"):
            tag = self._price()
        if tests[0][0] == "is" and after - first == 2 and tag in self.known.sizes:
            # "Two glasses" is an amount, not a price.
            return
        is_a_year = tests[0][0] == "is" and tests[0][1] in YEARS
        tag = tag or (self.known.year_tag if is_a_year else "")
        found = self.snapshot.tag(tag)
        if found is None or not (found.is_numeric or tests[0][0] == "is"):
            return
        articles = self.snapshot.pack.data("grammar.articles")
        said = " ".join(w for w in self.text.words[: self.units[first].start] if w not in articles)
        if self._is_money(tag) and tests[0][0] == "is" and self._is_a_budget(said):
            tests = [("at_most", tests[0][1])]
        for test, value in tests:
            shown = round(value, 2) if found.is_numeric else f"{value:g}"
            self.constraints.append(Constraint(tag=tag, test=test, values=(shown,)))
        self.taken.update(self.units[first:after])

    def _is_a_budget(self, before: str) -> bool:
        """ "What can I get for £10?" is not asking for exactly ten."""
        return before.endswith(tuple(self._words("budget_words")))

    def _measured_tag(self, unit: Unit) -> str:
        """A tag that is named overrides the adjective's own: "largest area", "biggest by area"."""
        for other in filter(None, map(self._numeric, range(len(self.units)))):
            are_prices = self._is_money(other.tag) and self._is_money(unit.tag)
            if self._follows_by(other) or other.start == unit.end or are_prices:
                self.taken.add(other)
                return other.tag
        return unit.tag

    def _ranking(self, place: int) -> None:
        unit = self.units[place]
        if unit.start and self.text.words[unit.start - 1] in self._words("how"):
            return
        high = unit.test.startswith("high")
        degree = _RANKING_DEGREES[unit.test.removeprefix("high").removeprefix("low")]
        is_softened = bool(self._at(place - 1, "follows"))
        if degree == "sorted" and self._take(place - 1 - is_softened, "negation"):
            high = not high
            self._take(place - 1, "follows")
        count = self._take(place - 1, "number") or self._take(place + 1, "number")
        position = self._take(place - 1, "ordinal")
        self.taken.add(unit)
        tag = self._measured_tag(unit)
        is_adjective = self.known.own.get(unit.key) == Meaning("measure", tag, test=unit.test)
        ranking = Ranking(
            tag=tag,
            word=unit.key if is_adjective else "",
            high=high,
            degree=degree,
            count=int(count.values[0]) if count else 0,
            position=int(position.values[0]) if position else 0,
        )
        self.rankings.append(ranking)
