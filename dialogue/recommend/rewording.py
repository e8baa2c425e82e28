"""Rewords a wish or an objection into the plain terms of a catalogue question.

"I can't stand mushrooms" becomes "no mushrooms". Wishes of degree are taken out first.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from dialogue.definitions import Tag
from dialogue.names import rows_named
from dialogue.queries.describing import tag_of
from dialogue.queries.query import Constraint
from dialogue.queries.units import Unit, units_of
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend.degrees import Adjective, Degree, adjectives, tag_for, wish_of_degree
from dialogue.recommend.wishes import Critique
from dialogue.snapshot import Snapshot
from language.text import Text

CONTENT = ("item", "category", "flag", "value", "allergen", "word")
_LISTED = {"word", "allergen", "unknown", "and", "or", "filler"}
_CUES = (
    "rejects", "for_good", "for_now", "wants", "likes", "habit", "companion", "takes_back",
    "similar", "beside", "child", "pairing", "located",
)  # fmt: skip


def _continues_list(snapshot: Snapshot, rest: str) -> bool:
    """The comma in "no ham, olives or capers" ends no clause."""
    kinds = [unit.kind for unit in units_of(snapshot, Text(rest))]
    is_joined = "or" in kinds and set(kinds) <= {*_LISTED, *CONTENT}
    return bool(kinds) and kinds[0] in CONTENT and (is_joined or set(kinds) <= _LISTED)


def clauses(snapshot: Snapshot, text: Text) -> Iterator[Text]:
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
    cut = (Text(text.raw[start:end]) for start, end in pairwise(offsets))
    return (clause for clause in cut if clause.words)


class Rewording:
    """One clause. What it has taken out of `text` is in `found` and `cues`."""

    def __init__(self, snapshot: Snapshot, text: Text, offered: int | None) -> None:
        self.snapshot, self.pack, self.known = snapshot, snapshot.pack, vocabulary(snapshot)
        self.text, self.offered = text, offered
        self.cues = {cue for cue in _CUES if self._hears(cue)}
        brief = self.pack.match("critiques.brief_wish", text)
        if (
            brief
            and len(brief["word"].split()) == 1
            and not self._hears("no_wish", Text(brief["word"]))
        ):
            self.cues.add("brief_wish")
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
        names = [unit for unit in units if unit.kind in ("item", "category")]
        for heard in reversed(found):
            is_name = any(unit.start <= heard.start and heard.end <= unit.end for unit in names)
            if not is_name and heard.end <= len(self.text.words):
                self._put(heard.start, heard.end, words)
        return bool(found)

    def _drop_request(self) -> None:
        """ "Where should I stay?" leaves "to stay", which may name a category."""
        for heard in reversed(self.pack.find_all("recommend.requests", self.text)):
            self.cues.add("request")
            purposes = self.pack.data("critiques.purposes")
            said = map(purposes.get, self.text.words[heard.start : heard.end])
            self._put(heard.start, heard.end, next(filter(None, said), ""))

    def _take_waivers(self) -> None:
        if self._reword("critiques.allows"):
            self.cues.update(("allows", "wants"))
        if self._reword("critiques.waives"):
            self.cues.add("waives")
            named = (unit.tag for unit in units_of(self.snapshot, self.text))
            self.found += Critique(lifted=tuple(filter(None, named)))

    def _turn_lacks_into_wishes(self) -> None:
        """ "That isn't vegan" asks for something that is."""
        is_qualified = self._hears("lacking") or self._hears("too") or "rejects" in self.cues
        is_relative = "wants" in self.cues or self._hears("relative")
        if self.offered is not None and not (is_qualified or is_relative):
            more = self._data("more")[0]
            self.cues.update(["wants"] * self._reword("critiques.lacks", more))

    def _part_bounds(self) -> None:
        """In "4 stars and under £90", "and under" is not about the stars."""
        for unit, after in reversed(list(pairwise(units_of(self.snapshot, self.text)))):
            if unit.kind in ("or_less", "or_more") and after.kind in ("number", "currency"):
                self._put(unit.start, unit.start + 1, self._data("also")[0])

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
        is_graded = self._hears("graded", Text(self.text.original(max(place - 1, 0), place)))
        is_sort = unit.kind in CONTENT and unit.key in self._own_names() and not is_graded
        is_name = unit.kind == "item" or is_sort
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
        idioms = self.pack.find_all("critiques.no_measure", self.text)
        taken = {place for heard in idioms for place in range(heard.start, heard.end)}
        places = (place for place in range(len(self.text.words)) if place not in taken)
        measured = {place: found for place in places if (found := self._measured(place, units))}
        degrees = {place: self._degree(place, found[0]) for place, found in measured.items()}
        words = self.text.words
        row = self._named_row(units) if measured else None
        for place, (_, tag) in reversed(measured.items()):
            degree = degrees[place]
            if "waives" in self.cues:
                self.found += Critique(lifted=(tag.key,) if tag else ())
            elif degree and tag:
                wished = wish_of_degree(self.snapshot, tag, degree, row)
                is_taste = tag.type == "boolean" and "for_good" in self.cues
                self.found += wished.but(lasting=wished.constraints * is_taste)
            elif degree:
                self._described(words[place], degree.high == measured[place][0].high)
            self.cues.update(["degree"] if degree else [])
            if place < len(self.text.words):
                self._put(place, place + 1)
        if measured and self._hears("either") and self._hears("denies"):
            # "Nothing heavy or with ham": the denial still has work to do.
            self._reword("critiques.too")
        elif measured:
            self._reword("critiques.dislikes")
            self._reword("critiques.degree_words")

    def _described(self, word: str, is_wanted: bool) -> None:
        """With no tag to measure by, a description may still say "light"."""
        forms: tuple[str, ...] = (word, word[:-1], word[:-2])
        forms = forms if word.endswith(tuple(self._data("comparative_endings"))) else (word,)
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

    def _take_hints(self) -> None:
        """What a request implies without saying it."""
        mild = adjectives(self.snapshot)[self.pack.data("critiques.idioms")["wants_milder"]]
        if "child" in self.cues and (heat := tag_for(self.snapshot, mild, None)):
            self.found += wish_of_degree(self.snapshot, heat, Degree(False, False), None)
        if "pairing" in self.cues:
            self.found += Critique(unread=(self.pack.say("recommend.pairings"),))

    def make_plain(self) -> None:
        self._take_hints()
        self._drop_request()
        for phrase, words in self.pack.data("critiques.whole_idioms").items():
            if self.pack.match(f"critiques.{phrase}", self.text):
                self.text = Text(words)
        for phrase, words in self.pack.data("critiques.idioms").items():
            self.cues.update(["wants"] * self._reword(f"critiques.{phrase}", words))
        self._reword("critiques.age_of_child", self._data("children")[0])
        self._take_waivers()
        self._turn_lacks_into_wishes()
        self._part_bounds()
        self._take_degrees()
        self._negate()
        self._reword("critiques.padding")
