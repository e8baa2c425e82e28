"""Reads a query or an objection in free words, clause by clause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from dialogue.allergens import words_for
from dialogue.contents import is_food, rows_called
from dialogue.names import rows_named
from dialogue.queries.clause import ClauseReader
from dialogue.queries.describing import is_diet, tag_of
from dialogue.queries.query import Constraint, Query
from dialogue.queries.units import NAMING, Unit, units_of
from dialogue.recommend.degrees import Degree, wish_of_degree
from dialogue.recommend.rewording import CONTENT, Rewording, clauses
from dialogue.recommend.rules import kind_of, meeting
from dialogue.recommend.wishes import REFUSING, UNRECORDED, Critique
from dialogue.snapshot import Snapshot
from language.text import Text, name_key
from language.word_counts import is_common

MOST_WORDS = 120
LEAST_SHARE_LEFT = 0.15


class _Clause(Rewording):
    def __init__(self, snapshot: Snapshot, text: Text, offered: int | None, is_fault: bool) -> None:
        super().__init__(snapshot, text, offered)
        self.is_fault = is_fault

    def _is_noise(self, unit: Unit) -> bool:
        if unit.kind not in ("unknown", "word") or unit.key in self.known.qualities:
            return False
        is_food_name = unit.key in words_for(self.snapshot).food_names
        return not is_food_name and unit.key in map(name_key, self._data("noise"))

    def _units(self) -> list[Unit]:
        """With one denial at most, since "no, I don't" is no double negative."""
        units: list[Unit] = []
        for unit in units_of(self.snapshot, self.text):
            is_repeated = unit.kind == "negation" and "against" in self.cues
            solid = [u.kind for u in units if u.kind not in ("filler", "pointing", "one")]
            if self._is_noise(unit) or (is_repeated and solid[-1:] == ["negation"]):
                unit = replace(unit, kind="filler")
            elif unit.kind in ("word", "allergen") and solid[-1:] == ["less"]:
                units[-1] = replace(units[-1], kind="negation")
            units.append(unit)
        return units

    def _other_values(self, units: Sequence[Unit], query: Query) -> Iterator[Constraint]:
        """ "Not that area" and "a different cuisine" refuse the offer's own value."""
        is_against = query.cued("negation", "other") and not query.cued("any_value")
        stated = {constraint.tag for constraint in query.constraints}
        for unit in units if self.offered is not None and is_against else ():
            if unit.kind == "tag" and unit.tag in self.known.facets.keys() - stated:
                value = self.snapshot.items.column(unit.tag).values[self.offered or 0]
                if isinstance(value, str):
                    yield Constraint(tag=unit.tag, test="is_not", values=(value,))

    def _add(self, wish: Constraint, is_like: bool = False) -> None:
        is_dislike = wish.test == "without" or (wish.test in REFUSING and "for_good" in self.cues)
        is_own_diet = "habit" in self.cues and wish.holds and is_diet(self.snapshot, wish)
        is_taste = is_dislike or is_own_diet or (is_like and "likes" in self.cues)
        lasts = is_taste and not self.cues & {"for_now", "companion"} and wish.test != UNRECORDED
        kind = "likes" if is_like else "constraints"
        self.found += Critique.model_validate({kind: (wish,), "lasting": (wish,) * lasts})

    def _is_definite(self, words: str) -> bool:
        said = " ".join(map(self.known.mended, self.text.stems))
        return any(
            f"{a} {name_key(words)}" in said for a in self.pack.data("catalogue_words.definite")
        )

    def _pointing(self, query: Query) -> Query:
        """In "a city in France", France is a value."""
        pointers = (tag.key for tag in self.known.tags if tag.type == "pointer")
        kinds = query.categories
        if not kinds and self.offered is not None and "located" in self.cues:
            kinds = kind_of(self.snapshot, [self.snapshot.items.row_keys[self.offered]])
        for key in pointers if query.items and kinds else ():
            rows = meeting(self.snapshot, kinds[0])
            if self.snapshot.items.column(key).has(query.items[0])[rows].any():
                return query.adding(Constraint(tag=key, values=query.items)).but(items=())
        return query

    def _add_words(self, wish: Constraint, query: Query) -> None:
        """Words of names, ingredients and descriptions."""
        words, items = str(wish.values[0]), self.snapshot.items
        key, rows = name_key(words), rows_named(self.snapshot, words)
        is_food_name = key in words_for(self.snapshot).food_names
        is_content = any(items.column(tag).rows_with_words(key).size for tag in self.known.prose)
        is_one_item = len(rows) == 1 and len(wish.values) == 1 and wish.test != "with"
        is_pointed_at = wish.test != "without" and self._is_definite(words)
        if is_one_item and (is_pointed_at or not (is_food_name or is_content)):
            kind = "refused" if wish.test == "without" else "named"
            self.found += Critique.model_validate({kind: (items.row_keys[rows[0]],)})
        elif wish.test == "without":
            self._add(wish)
        else:
            is_called = wish.test == "named" and len(rows_called(self.snapshot, words))
            is_called = is_called and "likes" not in self.cues
            wish = Constraint(test="called" if is_called else "with", values=wish.values)
            is_firm = set(key.split()) <= self.known.telling_words or query.cued("having")
            self._add_wanted(wish, is_like=not (is_firm and is_food(self.snapshot)))

    def _add_wanted(self, wish: Constraint, is_like: bool = False) -> None:
        """To bring up, unasked, something that the offer has is to object to it."""
        is_bare = self.offered is not None and not self.cues & {"wants", "likes"}
        having = wish if wish.tag else wish.but(test="with")
        is_fault = is_bare and (
            meeting(self.snapshot, having)[self.offered] or (self.is_fault and not wish.tag)
        )
        if is_fault and not wish.tag:
            self._add(Constraint(test="without", values=wish.values))
        elif is_fault and wish.test == "is" and not wish.is_flag and self.is_fault:
            self._add(wish.but(test="is_not"))
        else:
            is_taste = "likes" in self.cues and not is_diet(self.snapshot, wish)
            self._add(wish, is_like or is_taste)

    def _add_read(self, wish: Constraint, query: Query) -> None:
        if "waives" in self.cues or ("allows" in self.cues and not wish.tag):
            self.found += Critique(lifted=(wish.tag or str(wish.values[0]),))
        elif not wish.tag:
            self._add_words(wish, query)
        elif wish.test == "is" and tag_of(self.snapshot, wish.tag).type == "money":
            is_offered = self.offered is not None and meeting(self.snapshot, wish)[self.offered]
            self._add(wish.but(test="below" if is_offered or "against" in self.cues else "at_most"))
        elif wish.test in ("is", "contains") and wish.holds:
            self._add_wanted(wish)
        # "No food with ham" does not refuse a category that is called food.
        elif wish.tag != "category" or meeting(self.snapshot, wish).mean() > LEAST_SHARE_LEFT:
            self._add(wish)

    def _add_unknown(self, units: Sequence[Unit], query: Query) -> None:
        needs = set(map(name_key, self.pack.data("catalogue_words.needs")))
        is_meant = query.cued("having") or "brief_wish" in self.cues
        for unit in units:
            is_unread = any(unit.said.lower() in words.lower() for words in query.unread)
            if unit.kind != "unknown" or not is_unread:
                continue
            if unit.key in needs and not query.cued("negation"):
                self._add(Constraint(test=UNRECORDED, values=(unit.said.lower(),)))
            elif is_meant or unit.key in self.known.qualities or not is_common(unit.key):
                self._described(unit.said.lower(), is_wanted=not query.cued("negation"))
            self.cues.add("unknown")

    def read(self) -> Critique:
        phrases = ("allergy", "coeliac")
        is_allergy = any(self.pack.find(f"allergens.{name}", self.text) for name in phrases)
        if is_allergy and not is_food(self.snapshot):
            unread = (self.pack.say("recommend.allergies"),)
            return Critique(unread=unread, cues=frozenset({"allergy"}))
        if self.pack.find("allergens.cannot_eat", self.text):
            self.cues.add("for_now")
        self.make_plain()
        units = self._units()
        query = self._pointing(ClauseReader(self.snapshot, self.text, units).query())
        # An allergy is the manager's fact, which holds in every engine and is never profiled.
        wishes = [c for c in query.constraints if c.holds or c.tag != "category"]
        for wish in (c for c in wishes if c.tag or not is_allergy):
            self._add_read(wish, query)
        for ranking in query.rankings:
            degree = Degree(ranking.high, True, is_extreme=ranking.degree == "extreme")
            tag = tag_of(self.snapshot, ranking.tag)
            self.found += wish_of_degree(self.snapshot, tag, degree, self.offered)
        others = tuple(self._other_values(units, query))
        if not is_allergy:
            self._add_unknown(units, query)
        return self.found + self._rest(query, units, others, is_allergy)

    def _rest(
        self, query: Query, units: Sequence[Unit], others: tuple[Constraint, ...], is_allergy: bool
    ) -> Critique:
        cues = self.cues | (query.cues & {"negation", "other", "food", "thing"})
        cues |= {"tied"} if any(unit.kind in NAMING for unit in units) else set()
        is_for = not (is_allergy or cues & {"negation", "against"})
        telling = (u.said for u in units if is_for and u.kind in (*CONTENT, "unknown"))
        return Critique(
            constraints=others,
            lifted=() if others else query.lifted,
            refused=query.excluded,
            named=query.items,
            cues=frozenset(cues | ({"allergy"} if is_allergy else set())),
            words=" ".join(telling),
        )


def read_critique(
    snapshot: Snapshot, words: str, offered: int | None = None, names_a_fault: bool = False
) -> Critique:
    """`offered` is the row objected to. `names_a_fault` reads a bare "ham" as "no ham"."""
    text = Text(words)
    if len(text.words) > MOST_WORDS:
        text = Text(text.original(0, MOST_WORDS))
    readers = (_Clause(snapshot, one, offered, names_a_fault) for one in clauses(snapshot, text))
    return sum((reader.read() for reader in readers), Critique())
