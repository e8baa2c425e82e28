"""A clause's units in order: what stands beside each, and which a denial covers."""

from dialogue.allergens import words_for
from dialogue.contents import is_food
from dialogue.queries.units import Unit
from dialogue.snapshot import Snapshot
from language.text import Text

FOODS = ("allergen", "word", "unknown")
JOINS = ("and", "or")
_CONTENT = ("item", "category", "flag", "value", *FOODS)


class UnitRow:
    def __init__(self, snapshot: Snapshot, text: Text, units: list[Unit]) -> None:
        self.snapshot, self.text, self.units = snapshot, text, units
        self.solid = [unit for unit in units if unit.kind != "filler"]
        self.used: set[Unit] = set()
        """The units that have been given their meaning."""
        self.denied = self._denied()

    def _data(self, name: str) -> list[str]:
        return self.snapshot.pack.data(f"catalogue_words.{name}")

    def _near(self, unit: Unit, offset: int, *kinds: str) -> Unit | None:
        place = self.solid.index(unit) + offset
        found = self.solid[place] if 0 <= place < len(self.solid) else None
        return found if found and found.kind in kinds else None

    def _touching(self, unit: Unit, *kinds: str) -> Unit | None:
        """The unit directly after it."""
        after = self._near(unit, 1, *kinds)
        return after if after and after.start == unit.end and not self._after_comma(after) else None

    def _after_comma(self, unit: Unit) -> bool:
        return "," in self.text.gap_before(unit.start)

    def _word_before(self, unit: Unit) -> str:
        return self.text.words[unit.start - 1] if unit.start else ""

    def _is_allergen(self, unit: Unit) -> bool:
        is_known = unit.kind in _CONTENT and words_for(self.snapshot).meant_by(unit.key)
        return bool(is_known) and is_food(self.snapshot)

    def _denied(self) -> set[Unit]:
        """Two denials cancel out: "not gluten free"."""
        denied: set[Unit] = set()
        for place, unit in enumerate(self.solid):
            reached = []
            if unit.kind == "negation" and self._is_interjection(unit):
                self.used.add(unit)
            elif unit.kind == "negation":
                reached = self._reach(self.solid[place + 1 :])
            elif unit.kind == "free" and place and self.solid[place - 1].end == unit.start:
                reached = self._reach_back(self.solid[:place][::-1])
            if reached:
                self.used.add(unit)
                denied ^= set(reached)
        return denied

    def _is_interjection(self, unit: Unit) -> bool:
        """ "No, I want the north" and "doesn't it have nuts?" deny nothing that follows."""
        if unit.start == 1 and self.text.words[0] in self._data("verbs"):
            return "".join(self.text.words[2:3]) in self._data("subjects")
        if unit.key in self._data("nothing") and unit == self.units[0] and "?" in self.text.raw:
            # "Nothing vegan?" hopes for something that is.
            after = self._near(unit, 1, "flag", "value")
            return after is not None and not self._is_allergen(after)
        if unit.key not in self._data("interjections") or unit != self.units[0]:
            return False
        following = self.text.words[unit.end : unit.end + 1]
        is_subject = not following or following[0] in self._data("first_person")
        return is_subject or bool(self.text.gap_before(unit.end).strip())

    def _reach(self, after: list[Unit]) -> list[Unit]:
        """A denial covers the next thing named, and the rest of a list that it starts."""
        stops = (*_CONTENT, "but", "tag")
        first = next((place for place, unit in enumerate(after) if unit.kind in stops), None)
        if first is None or after[first].kind not in _CONTENT:
            return []
        reached, join = [after[first]], ""
        for unit in after[first + 1 :]:
            if unit.kind in JOINS:
                join = unit.kind
            elif self._continues(reached[-1], unit, join):
                reached.append(unit)
                join = ""
            else:
                break
        return reached

    def _continues(self, last: Unit, unit: Unit, join: str) -> bool:
        if unit.kind not in _CONTENT or self._touching(unit, "free"):
            return False
        is_listed = bool(join) or self._after_comma(unit)
        are_foods = all(u.kind in FOODS or self._is_allergen(u) for u in (last, unit))
        return join == "or" or are_foods or (is_listed and last.kind == unit.kind != "flag")

    def _reach_back(self, before: list[Unit]) -> list[Unit]:
        """ "Gluten, egg and dairy free"."""
        if before[0].kind not in _CONTENT:
            return []
        reached = before[:1]
        for unit in before[1:]:
            if self._is_allergen(unit):
                reached.append(unit)
            elif unit.kind not in JOINS:
                break
        return reached
