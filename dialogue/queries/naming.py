"""Tells in a clause the names of items from the foods that they must have or lack."""

from dialogue.allergens import words_for
from dialogue.contents import rows_called
from dialogue.names import rows_named
from dialogue.queries.denials import JOINS, UnitRow
from dialogue.queries.query import Constraint
from dialogue.queries.units import Unit
from dialogue.queries.vocabulary import vocabulary
from dialogue.snapshot import Snapshot
from language.pack import Pack
from language.text import Text


def is_tolerated(pack: Pack, text: Text, food: Unit) -> bool:
    """ "Eggs are fine" does not ask for eggs, as "which fish is fine?" asks for fish."""
    is_asked = pack.find("catalogue.opens_question", Text(text.original(0, 1))) is not None
    verdict = pack.find("catalogue.is_fine", Text(text.original(food.end, len(text.words))))
    return verdict is not None and verdict.start == 0 and not is_asked


class NameReader(UnitRow):
    def __init__(self, snapshot: Snapshot, text: Text, units: list[Unit]) -> None:
        super().__init__(snapshot, text, units)
        self.known = vocabulary(snapshot)
        self.cues = {unit.kind for unit in self.units}
        self.constraints: list[Constraint] = []
        self.items: dict[str, int] = {}
        self.excluded: list[str] = []
        self.absent: list[Unit] = []
        """Things that are named beside an item, and that nothing says it has."""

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
        is_fine = cue and cue.key in self._data("tolerating") and "one" not in self.cues
        is_fine = is_fine or (not self.items and is_tolerated(self.snapshot.pack, self.text, unit))
        if is_without or not is_fine:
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

    def _is_named(self) -> bool:
        return any(c.test == "named" for c in self.constraints)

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
        if self._near(first, -1, "number") and (self.items or self._is_named()):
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

    def _is_a_name(self, unit: Unit) -> bool:
        """ "The Malbec" is a grape, but only the wine of that name has it."""
        if unit in self.denied or self._word_before(unit) not in self._data("definite"):
            return False
        if self._touching(unit, "category", "noun", "tag", "item", "word", "thing", "food"):
            return False
        having = self.snapshot.items.column(unit.tag).has(unit.values[0]).nonzero()[0]
        return bool(len(having)) and set(having) == set(rows_named(self.snapshot, unit.key))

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
