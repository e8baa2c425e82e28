"""Hears that someone has an allergy, and adds its warning to any answer about food."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dialogue.allergens import ALLERGIES, allergy_fact, held_allergies, safety, words_for
from dialogue.contents import is_food
from dialogue.engine import Step
from dialogue.facts import COMPANION, SPEAKER, Fact, Facts
from dialogue.names import item_names
from dialogue.queries.units import NAMING, Unit, units_of
from dialogue.skills.catalogue.notes import NAME, just_answered
from dialogue.turn import Turn
from dialogue.wording import names_text, paragraphs
from language.patterns import Heard
from language.text import Text

MOST_ALLERGIES = 30
_SENTENCE_ENDS = ".!?;\n"
_LINKS = ("and", "or")


@dataclass(frozen=True)
class Statement:
    foods: tuple[str, ...]
    subject: str
    is_denied: bool
    places: frozenset[int]
    """The words that say it."""


def statements(turn: Turn) -> list[Statement]:
    if not turn.snapshot.items or not is_food(turn.snapshot):
        return []
    cues = {
        name: turn.pack.find_all(f"allergens.{name}", turn.text)
        for name in ("allergy", "cannot_eat", "coeliac")
    }
    if not any(cues.values()):
        return _continued(turn)
    reader = _Reader(turn)
    found = (reader.statement(name, cue) for name in cues for cue in cues[name])
    return [statement for statement in found if statement]


def _continued(turn: Turn) -> list[Statement]:
    """Foods alone, just after an allergy was noted or asked for: "and eggs"."""
    notes = just_answered(turn)
    if notes is None or not notes.allergy_of:
        return []
    words, units = words_for(turn.snapshot), units_of(turn.snapshot, turn.text)
    solid = [unit for unit in units if unit.kind not in ("filler", "follows", *_LINKS)]
    is_asked = turn.is_asking(NAME) and "?" not in turn.text.raw and len(units) <= 3
    are_foods = all(
        unit.test != "without"
        and (unit.key in words.food_names or (is_asked and unit.kind in ("unknown", "word")))
        for unit in solid
    )
    if (
        not solid
        or not are_foods
        or turn.command
        or turn.pack.find("catalogue.opens_question", turn.text)
    ):
        return []
    foods = tuple(food for unit in solid for food in allergies_in(turn, unit))
    return [Statement(foods, notes.allergy_of, False, frozenset(range(len(turn.text.words))))]


def allergies_in(turn: Turn, unit: Unit) -> tuple[str, ...]:
    """A food stands for itself and for the allergen that it holds: cheese, and milk."""
    words = words_for(turn.snapshot)
    name = unit.values[0] if unit.kind == "allergen" else unit.said.lower()
    return words.meant_by(name) or (name, *words.behind(name))


class _Reader:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.text = turn, turn.text
        self.units = units_of(turn.snapshot, turn.text)
        self.words = words_for(turn.snapshot)

    def _is_allergen(self, unit: Unit) -> bool:
        return unit.test != "without" and bool(self.words.meant_by(unit.key))

    def _is_food(self, unit: Unit) -> bool:
        return self._is_allergen(unit) or unit.kind == "word" or unit.key in self.words.food_names

    def _ends_sentence(self, place: int) -> bool:
        return any(mark in self.text.gap_before(place) for mark in _SENTENCE_ENDS)

    def _sentence(self, cue: Heard) -> range:
        breaks = [p for p in range(1, len(self.text.words)) if self._ends_sentence(p)]
        start = max((p for p in breaks if p <= cue.start), default=0)
        return range(start, min((p for p in breaks if p >= cue.end), default=len(self.text.words)))

    def _after(self, units: Sequence[Unit], takes_any: bool) -> Iterator[Unit]:
        """The list that follows "allergic to"."""
        links = self.turn.pack.data("allergens.list_words")
        is_expected = True
        for place, unit in enumerate(units):
            following = units[place + 1] if place + 1 < len(units) else None
            is_last = (
                not following
                or following.kind in _LINKS
                or "," in self.text.gap_before(following.start)
            )
            is_expected |= "," in self.text.gap_before(unit.start) and is_last
            is_linked = "," not in self.text.gap_before(unit.start)
            if self._is_allergen(unit) and following and following.kind == "free":
                return
            if unit.kind in _LINKS or unit.key in links:
                is_expected = True
            elif self._is_allergen(unit) or (is_expected and self._is_food(unit)):
                is_expected = False
                yield unit
            elif (
                takes_any
                and is_expected
                and (unit.kind == "unknown" or (is_linked and unit.kind in NAMING))
            ):
                is_expected = unit.kind == "unknown" and not is_last
                if not is_expected or not (following and self._is_food(following)):
                    yield unit
            else:
                return

    def _before(self, units: Sequence[Unit], cue: Heard) -> Iterator[Unit]:
        """The list in "a nut and egg allergy"."""
        is_noun = self.text.words[cue.start] in self.turn.pack.data("allergens.nouns")
        severity = self.turn.pack.data("allergens.list_words")
        for unit in reversed(units):
            is_other = is_noun and unit.end == cue.start and unit.kind == "unknown"
            if self._is_food(unit) or (is_other and unit.key not in severity):
                yield unit
            elif unit.kind not in _LINKS:
                return

    def _foods(self, name: str, cue: Heard, sentence: range) -> list[Unit]:
        before = [u for u in self.units if u.start in sentence and u.end <= cue.start]
        after = [u for u in self.units if u.start in sentence and u.start >= cue.end]
        leads_on = "to" in self.text.words[cue.end - 1 : cue.end + 1] or name == "cannot_eat"
        found = [] if leads_on and after else list(self._before(before, cue))
        if leads_on or not found or (after and after[0].kind in _LINKS):
            found += self._after(after, takes_any=leads_on and name == "allergy")
        if name == "cannot_eat":
            return found or list(self._before(before, cue))
        if not found and self.text.words[cue.start] not in self.turn.pack.data("allergens.vague"):
            return [unit for unit in (*before, *after) if self._is_allergen(unit)]
        # "...and my wife to eggs"
        more = (u for u in after if self._is_allergen(u) and self.text.words[u.start - 1] == "to")
        return [*found, *(u for u in more if not self._is_excepted(u))]

    def _is_excepted(self, unit: Unit) -> bool:
        earlier = [u.kind for u in self.units if unit.start - 3 <= u.start < unit.start]
        return "negation" in earlier

    def _latest(self, phrase: str, sentence: range, before: int) -> Heard | None:
        found = self.turn.pack.find_all(f"allergens.{phrase}", self.text)
        return next((h for h in reversed(found) if h.start in sentence and h.end <= before), None)

    def statement(self, name: str, cue: Heard) -> Statement | None:
        sentence = self._sentence(cue)
        units = [] if name == "coeliac" else self._foods(name, cue, sentence)
        foods = [food for unit in units for food in allergies_in(self.turn, unit)]
        others = self.turn.pack.data("allergens.not_foods")
        if units and all(unit.key in others for unit in units):
            return None
        foods += ["gluten"] if name == "coeliac" else []
        if not foods and (name != "allergy" or self._is_about_an_item(cue)):
            return None
        places = {*range(cue.start, cue.end), *(p for u in units for p in range(u.start, u.end))}
        start = self._start_of_phrase(cue, places)
        other, own = (self._latest(who, sentence, start) for who in ("companion", "speaker"))
        is_companion = other is not None and (not own or other.start > own.start)
        is_denied = name != "cannot_eat" and self._is_denied(sentence, start)
        places |= {*range(self._lead(other if is_companion else own, start), max(places))}
        places |= self._exception(max(places) + 1)
        subject = COMPANION if is_companion else SPEAKER
        return Statement(tuple(dict.fromkeys(foods)), subject, is_denied, frozenset(places))

    def _start_of_phrase(self, cue: Heard, places: set[int]) -> int:
        """Where "a severe nut and egg allergy" begins."""
        start, between = cue.start, self.turn.pack.data("allergens.list_words")
        links = {
            unit.start for unit in self.units if unit.kind in _LINKS and unit.start - 1 in places
        }
        while start and (start - 1 in places | links or self.text.words[start - 1] in between):
            if "," in self.text.gap_before(start) and start == cue.start:
                break
            start -= 1
        return start

    def _is_denied(self, sentence: range, start: int) -> bool:
        """Only a plain denial counts: "not sure if I'm allergic" takes nothing back."""
        denial = self._latest("denial", sentence, start + 1)
        if not denial or denial.end < start or "," in self.text.gap_before(start):
            return False
        return not self._latest("doubt", sentence, start + 2) and "?" not in self.text.gap_before(
            start
        )

    def _lead(self, person: Heard | None, start: int) -> int:
        """ "My son has" belongs to the statement, unless a question stands in between."""
        between = (u for u in self.units if person and person.start <= u.start < start)
        is_apart = any(unit.kind in (*NAMING, "suitable", "thing") for unit in between)
        first = start if is_apart or person is None else person.start
        return first - any(u.end == first and u.kind == "negation" for u in self.units)

    def _exception(self, place: int) -> set[int]:
        """ "...but not to dairy" asks for nothing."""
        rest = [unit for unit in self.units if unit.start >= place and unit.kind != "filler"][:3]
        is_exception = [unit.kind for unit in rest[:2]] == ["but", "negation"] and len(rest) == 3
        return set(range(place, rest[2].end)) if is_exception and self._is_food(rest[2]) else set()

    def _is_about_an_item(self, cue: Heard) -> bool:
        """ "Allergy info for the lasagne?" states no allergy, nor does a sensitive subject."""
        following = "".join(self.text.words[cue.end : cue.end + 1])
        is_vague = self.text.words[cue.start] in self.turn.pack.data("allergens.vague")
        is_topic = following in self.turn.pack.data("allergens.topics")
        return is_vague or (is_topic and any(u.kind in ("item", "word", "one") for u in self.units))


def facts_after(held: Facts, stated: Sequence[Statement]) -> list[Fact]:
    """Allergies add up. Only a plain denial takes one back, and only from the one it is about."""
    lists = {s.subject: list(held.value(ALLERGIES, s.subject) or ()) for s in stated}
    for statement in sorted(stated, key=lambda statement: not statement.is_denied):
        foods = lists[statement.subject]
        if statement.is_denied:
            foods[:] = [food for food in foods if statement.foods and food not in statement.foods]
        else:
            foods += statement.foods
    return [allergy_fact(foods[:MOST_ALLERGIES], subject) for subject, foods in lists.items()]


def with_caution(turn: Turn, step: Step, warns: bool) -> Step:
    """While an allergy is held, an answer on items says to confirm and offers nothing unsafe."""
    allergies, items = held_allergies(turn.facts), turn.snapshot.items
    if not allergies or not step.text:
        return step
    keys = list(step.items)
    if warns and not keys:
        named = item_names(turn.snapshot).longest_in(Text(step.text))
        keys = [key for mention in named for key in mention.meanings]
    if not keys:
        return step
    rows = items.rows(dict.fromkeys(keys))
    risky = rows[~safety(turn.snapshot, allergies).safe[rows]] if warns else rows[:0]
    foods = turn.pack.join(allergies, "or")
    warning = turn.say("allergens.warning", names=names_text(turn.snapshot, risky), foods=foods)
    confirm = turn.say("allergens.confirm")
    text = step.text.replace(confirm, "").strip()
    dropped = {items.row_keys[row] for row in risky}
    return replace(
        step,
        text=paragraphs(text, f"{warning} {confirm}" if dropped else confirm),
        items=tuple(key for key in step.items if key not in dropped),
    )
