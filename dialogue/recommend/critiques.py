"""Reads a query or an objection in free words.

Each clause is reworded into the plain terms of a catalogue question, and read as one: "I can't
stand mushrooms" becomes "no mushrooms". Wishes of degree are taken out first.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from dialogue.allergens import words_for
from dialogue.contents import is_food, rows_called
from dialogue.definitions import Tag
from dialogue.names import rows_named
from dialogue.queries.clause import ClauseReader
from dialogue.queries.describing import is_diet, tag_of
from dialogue.queries.query import Constraint, Query
from dialogue.queries.units import NAMING, Unit, units_of
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend.degrees import Adjective, Degree, adjectives, tag_for, wish_of_degree
from dialogue.recommend.rules import meeting
from dialogue.recommend.wishes import REFUSING, UNRECORDED, Critique
from dialogue.snapshot import Snapshot
from language.text import Text, name_key
from language.word_counts import is_common

MOST_WORDS = 120
_CONTENT = ("item", "category", "flag", "value", "allergen", "word")
_LISTED = {"word", "allergen", "unknown", "and", "or", "filler"}
_CUES = ("rejects", "for_good", "for_now", "wants", "likes", "habit", "companion", "takes_back")


def _continues_list(snapshot: Snapshot, rest: str) -> bool:
    """The comma in "no ham, olives or capers" ends no clause."""
    kinds = [unit.kind for unit in units_of(snapshot, Text(rest))]
    is_joined = "or" in kinds and set(kinds) <= {*_LISTED, *_CONTENT}
    return bool(kinds) and kinds[0] in _CONTENT and (is_joined or set(kinds) <= _LISTED)


def _clauses(snapshot: Snapshot, text: Text) -> Iterator[Text]:
    pack = snapshot.pack
    edges = {heard.start for heard in pack.find_all("critiques.opens_clause", text)}
    for heard in pack.find_all("critiques.stays_whole", text):
        edges -= set(range(heard.start + 1, heard.end))
    for place in range(1, len(text.words)):
        gap = text.gap_before(place)
        if any(mark in gap for mark in (*".?!;\n–—", " - ")) or (
            "," in gap and not _continues_list(snapshot, text.raw[text.tokens[place].start :])
        ):
            edges.add(place)
    offsets = sorted({0, len(text.raw), *(text.tokens[place].start for place in edges)})
    clauses = (Text(text.raw[start:end]) for start, end in pairwise(offsets))
    return (clause for clause in clauses if clause.words)


class _Clause:
    def __init__(self, snapshot: Snapshot, text: Text, offered: int | None, is_fault: bool) -> None:
        self.snapshot, self.pack, self.known = snapshot, snapshot.pack, vocabulary(snapshot)
        self.text, self.offered, self.is_fault = text, offered, is_fault
        self.cues = {cue for cue in _CUES if self._hears(cue)}
        self.found = Critique()

    def _hears(self, phrase: str, text: Text | None = None) -> bool:
        return self.pack.find(f"critiques.{phrase}", text or self.text) is not None

    def _data(self, name: str) -> Sequence[str]:
        return self.pack.data(f"critiques.{name}")

    def _put(self, start: int, end: int, words: str = "") -> None:
        raw, tokens = self.text.raw, self.text.tokens
        self.text = Text(f"{raw[: tokens[start].start]}{words}{raw[tokens[end - 1].end :]}")

    def _reword(self, phrase: str, words: str = "") -> bool:
        """Names of the catalogue's own stay as they are."""
        found = self.pack.find_all(phrase, self.text)
        units = units_of(self.snapshot, self.text) if found else ()
        names = [unit for unit in units if unit.kind == "item"]
        for heard in reversed(found):
            is_name = any(unit.start <= heard.start and heard.end <= unit.end for unit in names)
            if not is_name and heard.end <= len(self.text.words):
                self._put(heard.start, heard.end, words)
        return bool(found)

    def _drop_request(self) -> None:
        """ "Where should I stay?" leaves "to stay", which may name a category."""
        for heard in reversed(self.pack.find_all("recommend.requests", self.text)):
            last = self.text.words[heard.end - 1]
            self._put(heard.start, heard.end, self.pack.data("critiques.purposes").get(last, ""))

    def _degree(self, place: int, adjective: Adjective) -> Degree | None:
        before = Text(" ".join(self.text.words[:place]))
        close = Text(" ".join(before.words[-3:]))
        is_denied = self._hears("denies", before) or self._hears("dislikes", self.text)
        high, after = adjective.high, self.text.words[place + 1 : place + 3]
        if set(after) & set(self._data("enough")):
            return Degree(high, True) if is_denied else None
        if self._hears("lessens", close):
            return Degree(not high, True, is_extreme=self._hears("utmost", close))
        if adjective.form or self._hears("heightens", close):
            is_extreme = adjective.form == "est" or self._hears("utmost", close)
            is_refused = self._hears("does_not_want", before)
            return Degree(high != is_refused, not is_extreme, is_extreme=is_extreme)
        if is_denied:
            return Degree(not high, self._hears("so", close), is_avoidance=True)
        if self._hears("too", close):
            return Degree(not high, True)
        is_alone = len(self.text.words) == 1 and self.text.words[0] in self._data("complaints")
        is_remark = "wants" not in self.cues and (is_alone or self._hears("remarks", before))
        if self.offered is None or not is_remark:
            return Degree(high, False)
        is_praise = self.text.words[place] in self._data("praise")
        return None if is_praise else Degree(not high, True)

    def _named_row(self, units: Sequence[Unit]) -> int | None:
        """The item in "cheaper than the lasagne", which is then taken out."""
        than = next((unit for unit in units if unit.kind == "than"), None)
        named = [u for u in units if than and u.start >= than.end and u.kind in ("item", "word")]
        rows = rows_named(self.snapshot, " ".join(unit.key for unit in named))
        if not (than and named and len(rows)):
            return self.offered
        self._put(than.start, named[-1].end)
        return int(rows[0])

    def _measured(self, place: int, units: Sequence[Unit]) -> tuple[Adjective, Tag | None] | None:
        """The adjective at that place and its tag: "heavy", or "high" beside "calories"."""
        word = self.text.words[place]
        unit = next(unit for unit in units if unit.start <= place < unit.end)
        is_name = unit.kind == "item" or (unit.kind in _CONTENT and unit.key in self._own_names())
        beside = [u.kind for u in units if u.start > place and u.kind != "filler"][:3]
        if is_name or "number" in beside:
            return None
        if word in self._data("much") or word in self._data("little"):
            tags = (tag_of(self.snapshot, unit.tag) for unit in units if unit.kind == "tag")
            tag = next((tag for tag in tags if tag.is_numeric), None)
            is_said = self._hears("too") or self._hears("lacking")
            return (Adjective((), word in self._data("much"), ""), tag) if tag and is_said else None
        table = adjectives(self.snapshot)
        meant = table.get(word) or table.get(self.known.mended(word))
        if not meant:
            return None
        tag = tag_for(self.snapshot, meant, self.offered)
        is_left = tag is None and not meant[0].form and unit.kind in ("flag", "value")
        return None if is_left else (meant[0], tag)

    def _own_names(self) -> set[str]:
        """Categories such as "small plates" and "hot drinks"."""
        return {key for key, meaning in self.known.own.items() if meaning.kind == "category"}

    def _take_degrees(self) -> None:
        units = units_of(self.snapshot, self.text)
        places = range(len(self.text.words))
        measured = {place: found for place in places if (found := self._measured(place, units))}
        degrees = {place: self._degree(place, found[0]) for place, found in measured.items()}
        words = self.text.words
        row = self._named_row(units) if measured else None
        for place, (_, tag) in reversed(measured.items()):
            degree = degrees[place]
            if degree and tag:
                self.found += wish_of_degree(self.snapshot, tag, degree, row)
            elif degree:
                self._described(words[place], degree.high == measured[place][0].high)
            self.cues.update(["degree"] if degree else [])
            if place < len(self.text.words):
                self._put(place, place + 1)
        if measured:
            self._reword("critiques.degree_words")

    def _described(self, word: str, is_wanted: bool) -> None:
        """With no tag to measure by, a description may still say "light"."""
        forms = (word, word[:-1], word[:-2])
        plain = next((form for form in forms if form in self.known.text_words), "")
        if plain and is_wanted:
            self.found += Critique(likes=(Constraint(test="with", values=(plain,)),))
        else:
            self.found += Critique(unread=(word,))

    def _negate(self) -> None:
        """Puts a plain "no" before whatever is objected to."""
        no = self._data("no")[0]
        for word, food in self.pack.data("critiques.food_adjectives").items():
            if word in self.text.words:
                self._put(self.text.words.index(word), self.text.words.index(word) + 1, food)
        if self.offered is not None and "wants" not in self.cues:
            is_remark = self._reword("critiques.points_out", no)
            self.cues.update(["against"] * is_remark)
        if self._reword("critiques.dislikes_it"):
            self._reword("critiques.denies")
            self.text = Text(f"{no} {self.text.raw}")
            self.cues.add("against")
        elif self._reword("critiques.dislikes", no):
            self.cues.add("against")

    def _is_noise(self, unit: Unit) -> bool:
        if unit.kind not in ("unknown", "word") or unit.key in self.known.qualities:
            return False
        is_food_name = unit.key in words_for(self.snapshot).food_names
        return not is_food_name and unit.key in map(name_key, self._data("noise"))

    def _units(self) -> list[Unit]:
        """With one denial at most, since "no, I don't" is no double negative."""
        units = []
        for unit in units_of(self.snapshot, self.text):
            is_repeated = unit.kind == "negation" and "against" in self.cues
            solid = [u.kind for u in units if u.kind not in ("filler", "pointing", "one")]
            if self._is_noise(unit) or (is_repeated and solid[-1:] == ["negation"]):
                unit = replace(unit, kind="filler")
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

    def _add_words(self, wish: Constraint, query: Query) -> None:
        """Words of names, ingredients and descriptions."""
        words, items = str(wish.values[0]), self.snapshot.items
        key, rows = name_key(words), rows_named(self.snapshot, words)
        is_food_name = key in words_for(self.snapshot).food_names
        is_content = any(items.column(tag).rows_with_words(key).size for tag in self.known.prose)
        is_one_item = len(rows) == 1 and len(wish.values) == 1 and wish.test != "with"
        if is_one_item and (query.cued("definite") or not (is_food_name or is_content)):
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
        is_bare = self.offered is not None and not self.cues & {"wants", "likes", "habit"}
        is_fault = is_bare and (
            meeting(self.snapshot, wish)[self.offered] or (self.is_fault and not wish.tag)
        )
        if is_fault and not wish.tag:
            self._add(Constraint(test="without", values=wish.values))
        elif is_fault and wish.test == "is" and not wish.is_flag and self.is_fault:
            self._add(wish.but(test="is_not"))
        else:
            is_taste = "likes" in self.cues and not is_diet(self.snapshot, wish)
            self._add(wish, is_like or is_taste)

    def _add_unknown(self, units: Sequence[Unit], query: Query) -> None:
        needs = set(map(name_key, self.pack.data("catalogue_words.needs")))
        for unit in units:
            is_unread = any(unit.said.lower() in words.lower() for words in query.unread)
            if unit.kind != "unknown" or not is_unread:
                continue
            if unit.key in needs and not query.cued("negation"):
                self._add(Constraint(test=UNRECORDED, values=(unit.said.lower(),)))
            elif unit.key in self.known.qualities or not is_common(unit.key):
                self.found += Critique(unread=(unit.said,))
            self.cues.add("unknown")

    def read(self) -> Critique:
        phrases = ("allergy", "coeliac")
        is_allergy = any(self.pack.find(f"allergens.{name}", self.text) for name in phrases)
        if is_allergy and not is_food(self.snapshot):
            return Critique(unread=(self.text.raw.strip(" ,.!"),), cues=frozenset({"allergy"}))
        self._drop_request()
        for phrase, words in self.pack.data("critiques.idioms").items():
            self.cues.update(["wants"] * self._reword(f"critiques.{phrase}", words))
        self._take_degrees()
        self._negate()
        self._reword("critiques.padding")
        units = self._units()
        query = ClauseReader(self.snapshot, self.text, units).query()
        # An allergy is the manager's fact, which holds in every engine and is never profiled.
        wishes = [c for c in query.constraints if c.holds or c.tag != "category"]
        for wish in (c for c in wishes if c.tag or not is_allergy):
            if not wish.tag:
                self._add_words(wish, query)
            elif wish.test in ("is", "contains") and wish.holds:
                self._add_wanted(wish)
            else:
                self._add(wish)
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
        telling = (u.said for u in units if is_for and u.kind in (*_CONTENT, "unknown"))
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
    clauses = (_Clause(snapshot, one, offered, names_a_fault) for one in _clauses(snapshot, text))
    return sum((clause.read() for clause in clauses), Critique())
