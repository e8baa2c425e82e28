"""Hears that someone has an allergy, or speaks of an allergen as if they might."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dialogue.allergens import words_for
from dialogue.contents import is_food
from dialogue.facts import COMPANION, SPEAKER
from dialogue.names import rows_named
from dialogue.queries.naming import is_tolerated
from dialogue.queries.units import NAMING, Unit, units_of
from dialogue.skills.catalogue.notes import NAME, just_answered
from dialogue.turn import Turn
from language.patterns import Heard
from language.text import Text

_SENTENCE_ENDS = ".!?;\n"
_LINKS = ("and", "or")
_ASIDES = ("filler", "follows", *_LINKS)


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
        for name in ("allergy", "cannot_eat", "coeliac", "harm")
    }
    if not any(cues.values()):
        return _continued(turn)
    reader = _Reader(turn)
    found: list[Statement] = []
    for name, heard in cues.items():
        read = (
            reader.harm(cue) if name == "harm" else reader.statement(name, cue) for cue in heard
        )
        found += filter(None, read)
    return found


def is_unanswerable(turn: Turn) -> bool:
    """A food allergy, told to a bot whose items are no menu."""
    if not turn.snapshot.items or is_food(turn.snapshot):
        return False
    words = words_for(turn.snapshot)
    if turn.pack.find("allergens.coeliac", turn.text):
        return True
    names_one = any(map(words.is_general, words.name_stems.intersection(turn.text.stems)))
    return names_one and turn.pack.find("allergens.allergy", turn.text) is not None


def suspected_allergens(turn: Turn, remark: Text) -> list[Unit]:
    """In a remark that was not understood, those that nobody wants: "sesame is my nemesis"."""
    if not turn.snapshot.items or not is_food(turn.snapshot):
        return []
    words = words_for(turn.snapshot)
    if words.name_stems.isdisjoint(remark.stems) or turn.pack.find("allergens.harmless", remark):
        return []
    is_personal = any(turn.pack.find(f"allergens.{p}", remark) for p in ("personal", "companion"))
    units = units_of(turn.snapshot, remark)
    is_a_request = any(unit.kind in ("category", "item", "elsewhere") for unit in units)
    if is_a_request or not (is_personal or len(remark.words) < len(turn.text.words)):
        return []
    return [
        unit
        for unit in units
        if words.is_general(unit.key)
        and _is_in_general(turn, remark, unit)
        and not is_tolerated(turn.pack, remark, unit)
    ]


def _is_in_general(turn: Turn, text: Text, unit: Unit) -> bool:
    """ "Fish", as against "the fish", "fish free" and "fish soup"."""
    before, after = text.words[: unit.start][-1:], text.stems[unit.end :][:1]
    is_particular = set(before) & set(turn.pack.data("allergens.determiners"))
    heads = {*turn.pack.data("allergens.free"), *turn.pack.data("allergens.menu_words")}
    is_modifier = set(after) & heads and not text.gap_before(unit.end).strip(" -")
    return not (is_particular or is_modifier or unit.test == "without")


def _continued(turn: Turn) -> list[Statement]:
    """Foods alone, just after an allergy was noted or asked for: "and eggs"."""
    notes = just_answered(turn)
    if notes is None or not notes.allergy_of or turn.command:
        return []
    units = units_of(turn.snapshot, turn.text)
    solid = [unit for unit in units if unit.kind not in _ASIDES]
    if not solid or turn.pack.find("catalogue.opens_question", turn.text):
        return []
    if not all(_adds_an_allergy(turn, unit, len(units)) for unit in solid):
        return []
    foods = tuple(food for unit in solid for food in allergies_in(turn, unit))
    whose = COMPANION if turn.pack.find("allergens.companion", turn.text) else notes.allergy_of
    return [Statement(foods, whose, False, frozenset(range(len(turn.text.words))))]


def _adds_an_allergy(turn: Turn, unit: Unit, length: int) -> bool:
    """ "Korma?", or the bare name of a dish, asks about that dish."""
    words = words_for(turn.snapshot)
    if words.meant_by(unit.key):
        return unit.test != "without"
    if "?" in turn.text.raw:
        return False
    if turn.is_asking(NAME) and length <= 3 and unit.kind in ("unknown", "word"):
        return True
    is_a_dish = length == 1 and len(rows_named(turn.snapshot, unit.key)) > 0
    return unit.key in words.food_names and not is_a_dish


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

    def _stretch(self, start: int, end: int, marks: str = _SENTENCE_ENDS) -> range:
        """The words around these, up to the nearest of the marks on each side."""
        count = len(self.text.words)
        breaks = [p for p in range(1, count) if set(marks) & set(self.text.gap_before(p))]
        first = max((p for p in breaks if p <= start), default=0)
        return range(first, min((p for p in breaks if p >= end), default=count))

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
            meant = (*before, *(unit for unit in after if not self._is_excepted(unit)))
            return list(filter(self._is_allergen, meant))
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
        sentence = self._stretch(cue.start, cue.end)
        units = [] if name == "coeliac" else self._foods(name, cue, sentence)
        units += self._afterthoughts(max([cue.end, *(unit.end for unit in units)]))
        foods = [food for unit in units for food in allergies_in(self.turn, unit)]
        others = self.turn.pack.data("allergens.not_foods")
        if units and all(unit.key in others for unit in units):
            return None
        foods += ["gluten"] if name == "coeliac" else []
        if not foods and (name != "allergy" or self._is_about_an_item(cue)):
            return None
        places = {*range(cue.start, cue.end), *(p for u in units for p in range(u.start, u.end))}
        start = self._start_of_phrase(cue, places)
        person, subject = self._whose(sentence, start)
        is_denied = name != "cannot_eat" and self._is_denied(sentence, start, cue)
        if is_denied and not foods:
            # "Not allergic, I just hate olives" takes back no other allergy.
            named = (u for u in self.units if u.start in sentence and self._is_food(u))
            foods = [food for unit in named for food in allergies_in(self.turn, unit)[:1]]
        places |= {*range(self._lead(person, start), max(places))}
        places |= self._exception(max(places) + 1)
        return Statement(tuple(dict.fromkeys(foods)), subject, is_denied, frozenset(places))

    def harm(self, cue: Heard) -> Statement | None:
        """A food and its harm, in any order: "my throat closes up if I eat prawns"."""
        if any(
            h.start == cue.start for h in self.turn.pack.find_all("allergens.harmless", self.text)
        ):
            return None
        stretch = self._stretch(cue.start, cue.end, f"{_SENTENCE_ENDS},")
        asking = self.turn.pack.find_all("allergens.opens_request", self.text)
        starts = [heard.start for heard in asking if heard.start in stretch]
        denial = self._latest("denial", stretch, cue.start)
        if min(starts, default=cue.start) < cue.start or (denial and cue.start - denial.end < 3):
            return None
        said = range(stretch.start, min((p for p in starts if p >= cue.end), default=stretch.stop))
        units = [
            unit
            for unit in self.units
            if unit.start in said
            and (self._is_allergen(unit) or unit.key in self.words.food_names)
            and _is_in_general(self.turn, self.text, unit)
        ]
        if not units:
            return None
        end = max(cue.end, units[-1].end)
        later = (u.start for u in self.units if u.start >= end and u.kind in (*NAMING, "thing"))
        places = set(range(said.start, min(said.stop, next(later, said.stop))))
        _, subject = self._whose(said, max(places) + 1)
        units += self._afterthoughts(end)
        places |= {place for unit in units for place in range(unit.start, unit.end)}
        foods = dict.fromkeys(food for unit in units for food in allergies_in(self.turn, unit))
        return Statement(tuple(foods), subject, False, frozenset(places))

    def _whose(self, stretch: range, before: int) -> tuple[Heard | None, str]:
        """The last person who is named before a place, and the subject that they are."""
        other, own = (self._latest(who, stretch, before) for who in ("companion", "speaker"))
        if other is not None and (not own or other.start > own.start):
            return other, COMPANION
        return own, SPEAKER

    def _afterthoughts(self, place: int) -> list[Unit]:
        """Allergens that follow by themselves: "peanut allergy here, also soy"."""
        found: list[Unit] = []
        while place < len(self.text.words):
            stretch = self._stretch(place, place + 1, f"{_SENTENCE_ENDS},")
            solid = [u for u in self.units if place <= u.start < stretch.stop]
            solid = [unit for unit in solid if unit.kind not in _ASIDES]
            said = Text(self.text.original(place, stretch.stop))
            is_asked = self.text.raw[self.text.tokens[stretch.stop - 1].end :].startswith("?")
            is_other = is_asked or any(
                self.turn.pack.find(f"allergens.{p}", said) for p in ("harmless", "opens_request")
            )
            is_other = is_other or any(is_tolerated(self.turn.pack, self.text, u) for u in solid)
            if is_other or not all(map(self._is_allergen, solid)):
                break
            found, place = [*found, *solid], stretch.stop
        return found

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

    def _is_denied(self, sentence: range, start: int, cue: Heard) -> bool:
        """Only a plain denial counts: "not sure if I'm allergic" takes nothing back."""
        denial = self._latest("denial", sentence, start + 1)
        if not denial or denial.end < start or set(",?") & set(self.text.gap_before(start)):
            return False
        # In "not allergic, just fussy" the "just" casts no doubt.
        is_aside = "".join(self.text.words[cue.end :][:1]) in self.turn.pack.data(
            "allergens.merely"
        )
        return not self._latest("doubt", sentence, cue.start if is_aside else start + 2)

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
