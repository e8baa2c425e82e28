"""Reads one clause as requests: whether it is ours, what kind it is, and what it names in vain."""

from dataclasses import replace
from itertools import pairwise

from dialogue.allergens import held_allergies
from dialogue.asked_time import AskedTime, asked_time
from dialogue.contents import is_food
from dialogue.names import rows_named
from dialogue.queries.clause import ClauseReader
from dialogue.queries.numbers import YEARS
from dialogue.queries.query import Query
from dialogue.queries.units import NAMING, Unit, units_of
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue import nearest
from dialogue.skills.catalogue.allergy_hearing import statements
from dialogue.skills.catalogue.notes import just_answered
from dialogue.skills.catalogue.unknown_words import (
    HEADS,
    MOST_WORDS_IN_FRAGMENT,
    needs_in,
    with_missing,
)
from dialogue.turn import Turn
from dialogue.wording import price_tag
from language.text import Text

POINTING_BACK = ("one", "several", "pointing", "ordinal")
MOST_UNITS_IN_BARE_REQUEST = 12
MOST_UNKNOWN_IN_ORDER = 3
_JOINS = ("and", "or", "but")
_MODIFIERS = {"measure", "flag", "value", "most", "least", "free"}
_TYING = {*NAMING, "menu", "noun", "order", "anywhere"}
_BOUNDING = {"currency", "below", "at_most", "above", "between"}
_ASKING = {"how_much", "inside", "details", "count", "ordinal", "other", "available", "total"}


def is_question(turn: Turn, text: Text) -> bool:
    return "?" in text.raw or bool(_opener(turn, text, "opens_question"))


def _opener(turn: Turn, text: Text, phrase: str) -> str:
    """The first word, if the clause starts with that phrase."""
    text = turn.pack.without_politeness(text)
    found = turn.pack.find(f"catalogue.{phrase}", text)
    is_joined = bool(text.words) and text.words[0] in turn.pack.data("catalogue_words.clause_joins")
    return text.words[found.start] if found and found.start <= is_joined else ""


class _Clause:
    def __init__(self, turn: Turn, text: Text) -> None:
        self.turn, self.snapshot, self.text = turn, turn.snapshot, text
        self.units = self._cut(frozenset())
        self.asked: AskedTime | None = None

    def _cut(self, skipped: frozenset[int]) -> list[Unit]:
        units = list(map(self._refined, units_of(self.snapshot, self.text, skipped)))
        is_denial = any(unit.kind == "negation" for unit in units)
        for place, (lead, unit) in enumerate(pairwise(units)):
            is_excess = lead.key in self._words("excess")
            is_excess = is_excess and unit.kind in ("flag", "value", "measure") and not is_denial
            if is_excess and not is_question(self.turn, self.text):
                # "Too spicy" asks for what is not.
                units[place] = replace(lead, kind="negation")
        return units

    def _refined(self, unit: Unit) -> Unit:
        if unit.kind in ("unknown", "word") and nearest.names_everything(self.snapshot, unit.key):
            return replace(unit, kind="noun")
        before, after = self.text.words[: unit.start][-1:], self.text.words[unit.end :]
        is_a_model = (
            unit.kind == "number" and not after and len(rows_named(self.snapshot, unit.key))
        )
        if is_a_model and set(before) & set(self._words("definite")):
            # "The 300", after the Swift 100 and the Swift 300.
            return replace(unit, kind="word")
        return unit

    def _words(self, name: str) -> list[str]:
        return self.turn.pack.data(f"catalogue_words.{name}")

    def _hears(self, phrase: str) -> bool:
        return self.turn.pack.find(f"catalogue.{phrase}", self.text) is not None

    @property
    def kinds(self) -> set[str]:
        return {unit.kind for unit in self.units}

    def is_tied(self) -> bool:
        """Whether anything in it points at the catalogue, or at what was said of it."""
        turn, kinds, telling = self.turn, self.kinds, vocabulary(self.snapshot).telling_words
        words = (unit.key for unit in self.units if unit.kind == "word")
        is_telling = any(word in telling or word.isdecimal() for word in words)
        if not is_telling and ("unknown" in kinds or not kinds & {"thing", "having"}):
            kinds.discard("word")
        if kinds & _TYING or ("number" in kinds and kinds & _BOUNDING):
            return True
        if "food" in kinds and is_food(self.snapshot):
            return True
        if "thing" in kinds and (turn.once(statements) or needs_in(turn, self.units)):
            return True
        is_first = turn.text.raw.lstrip().startswith(self.text.raw)
        has_context = (
            bool(turn.state.focus or just_answered(turn)) or "thing" in kinds or not is_first
        )
        if self.asked and kinds & {"available", "inside"}:
            has_context = True
        asks = "suitable" in kinds or (bool(kinds & _ASKING) and has_context)
        return asks and "unknown" not in kinds

    def take_time(self) -> None:
        if self.asked or not self.kinds & {"unknown", "number", "word"}:
            return
        asked = asked_time(self.text, self.turn.pack, self.turn.local_now)
        taken = {p for u in self.units if _is_no_time(u) for p in range(u.start, u.end)}
        taken |= {
            unit.start for lead, unit in pairwise(self.units) if self._is_amount(lead, unit, asked)
        }
        if asked.places and not asked.places & taken:
            self.asked, self.units = asked, self._cut(asked.places)

    def _is_amount(self, lead: Unit, unit: Unit, asked: AskedTime) -> bool:
        """ "Around 800" and "after 2020" are amounts, where "around 8pm" is a time."""
        if unit.kind != "number":
            return False
        is_bare = unit.said.isdecimal() and asked.places <= {lead.start, unit.start}
        is_a_year = unit.values[0] in YEARS and vocabulary(self.snapshot).year_tag
        return lead.kind in ("tag", "currency") or (
            is_bare and bool(lead.kind == "around" or is_a_year)
        )

    def drop_lead_in(self) -> None:
        """ "We're coming over and I wondered if you..." asks nothing until its last subject."""
        is_firm = self.kinds & {"category", "item", "thing", "food", "noun", "flag", "value"}
        if not is_firm or _opener(self.turn, self.text, "opens_question"):
            return
        subjects = self._words("persons")
        content = (u for u in self.units if u.kind in (*NAMING, "negation", "number", *HEADS))
        first = next((unit.start for unit in content), 0)
        start = max((p for p in range(first) if self.text.words[p] in subjects), default=0)
        if start == first - 1 and self.text.words[start] in self._words("own"):
            # What is said before "my pizza" is about that pizza.
            return
        needs = needs_in(self.turn, self.units)
        self.units = [u for u in self.units if u.end > start or u.kind != "unknown" or u in needs]

    def halves(self) -> list[list[Unit]]:
        """ "The cheapest pizza and the dearest dessert" are two requests."""
        if checked := self._extreme_and_check():
            return checked
        halves, start = [], 0
        kinds = [unit.kind for unit in self.units]
        for place, unit in enumerate(self.units):
            left, right = kinds[start:place], kinds[place:]
            if "category" not in left or "category" not in right:
                continue
            is_and = unit.kind == "and" or "+" in self.text.gap_before(unit.start)
            is_modified = is_and and _MODIFIERS.intersection(right[: right.index("category")])
            are_bounded = _BOUNDING.intersection(left) and _BOUNDING.intersection(right)
            if is_modified or (are_bounded and (is_and or unit.kind == "or")):
                halves.append(self.units[start:place])
                start = place + (unit.kind in _JOINS)
        return [half for half in (*halves, self.units[start:]) if half] or [[]]

    def _extreme_and_check(self) -> list[list[Unit]]:
        """ "Is the cheapest pizza vegan?" finds the cheapest pizza, then asks about that one."""
        if not _opener(self.turn, self.text, "checks_one"):
            return []
        stand_ins = self._words("stand_ins")
        is_head = [
            unit.kind in ("category", "noun", "food", "thing") or unit.key in stand_ins
            for unit in self.units
        ]
        ends = (at for at, pair in enumerate(pairwise(is_head), 1) if pair == (True, False))
        if not (end := next(ends, 0)):
            return []
        subject = self.units[:end]
        check = [replace(subject[-1], kind="several"), *self.units[end:]]
        first, second = (
            ClauseReader(self.snapshot, self.text, u).query() for u in (subject, check)
        )
        is_extreme = any(ranking.degree == "extreme" for ranking in first.rankings)
        is_check = (second.conditions or second.cued("suitable")) and not second.has_subject
        return [subject, check] if is_extreme and is_check and not second.rankings else []

    def _manner(self, units: list[Unit]) -> set[str]:
        turn, text = self.turn, self.text
        open_questions = turn.pack.data("catalogue_words.open_questions")
        signs = {
            "question": is_question(turn, text),
            "yes_no": _opener(turn, text, "yes_no_question"),
            "open_question": _opener(turn, text, "opens_question") in open_questions,
            "follows": next((u.kind for u in units if u.kind != "filler"), "") in _JOINS,
            "identity": self._hears("habit"),
            "companion": turn.pack.find("allergens.companion", text),
            "checks_one": _opener(turn, text, "checks_one"),
            "which": _opener(turn, text, "which_of_them"),
            "when": self._hears("asks_when"),
            "every": self._hears("asks_of_every"),
            "exists": self._hears("asks_whether_there_is"),
        }
        return {name for name, holds in signs.items() if holds}

    def query(self, units: list[Unit]) -> Query:
        query = ClauseReader(self.snapshot, self.text, units).query()
        noun = next((unit.said.lower() for unit in units if unit.kind == "noun"), "")
        if query.cued("food") and is_food(self.snapshot):
            noun = self.turn.say("catalogue.dish")
        query = query.but(cues=query.cues | self._manner(units), noun=noun)
        if self.asked:
            query = query.but(at=self.asked.at, until=self.asked.until)
        if query.cued("want") and query.cued("question") and held_allergies(self.turn.facts):
            # With an allergy, "can I have the pesto?" asks whether it is safe.
            query = query.but(cues=query.cues - {"want"} | {"suitable"})
        if self.asked and query.cued("want") and query.cued("question"):
            # "Can I get the roast on Saturday?" asks whether it is served then.
            query = query.but(cues=query.cues - {"want"} | {"exists"})
        if self._is_order(query, units):
            return query.but(act="order", unread=())
        if self._is_browsing(query):
            return query.but(act="menu")
        return with_missing(self.turn, self.text, query, units) if query.unread else query

    def _is_order(self, query: Query, units: list[Unit]) -> bool:
        if query.asks or query.act != "list" or query.rankings or not price_tag(self.snapshot):
            return False
        unknown = sum(unit.kind == "unknown" for unit in units)
        is_pointed = query.cued("one", "pointing", "ordinal") and bool(self.turn.state.focus)
        is_particular = query.names_an_item or (is_pointed and not unknown)
        if not (is_particular or query.categories):
            is_search = query.cued("thing", "suitable", "advice") or bool(query.conditions)
            return query.cued("order") and not unknown and not is_search
        if unknown > MOST_UNKNOWN_IN_ORDER or query.cued("open_question", "looking", "when"):
            return False
        if query.cued("order", "fetching"):
            return is_particular or query.cued("amount") or not query.conditions
        if query.cued("amount"):
            return query.cued("want") or not _opener(self.turn, self.text, "opens_question")
        return query.cued("want") and is_particular and not any(c.tag for c in query.conditions)

    def _is_browsing(self, query: Query) -> bool:
        says_more = query.has_subject or query.conditions or query.rankings or query.asks
        if says_more or query.unread or query.act not in ("list", "details"):
            return False
        is_narrower = query.cued("other", "suitable", *POINTING_BACK) or self.turn.once(statements)
        is_of_a_time = (
            query.at and query.cued("open_question") and query.cued("inside", "available")
        )
        return bool(query.cued("menu", "food", "thing") or is_of_a_time) and not is_narrower


def _is_no_time(unit: Unit) -> bool:
    """ "Lunch" may be a category, and "a night" part of a price."""
    is_phrase = unit.kind in ("filler", "word") and unit.end - unit.start > 1
    return is_phrase or (unit.kind in NAMING and unit.kind != "word")


def queries_in(turn: Turn, text: Text) -> list[Query]:
    if turn.hears("catalogue.asks_for_the_menu") or turn.pack.match(
        "catalogue.asks_for_the_menu", text
    ):
        return [Query(act="menu")]
    is_asked_for = turn.pack.find("catalogue.asks_for_a_thing", text) is not None
    if not (
        is_asked_for or just_answered(turn) or vocabulary(turn.snapshot).could_concern(text.stems)
    ):
        return []
    clause = _Clause(turn, text)
    if "elsewhere" in clause.kinds:
        return []
    if clause.kinds & {"suitable", "available", "inside"}:
        clause.take_time()
    if clause.is_tied():
        clause.take_time()
        clause.drop_lead_in()
        return [clause.query(half) for half in clause.halves()]
    is_joined = text.words[0] in turn.pack.data("catalogue_words.clause_joins")
    is_only_a_time = just_answered(turn) and len(turn.text.words) <= MOST_WORDS_IN_FRAGMENT
    if "follows" in clause.kinds or is_joined or is_only_a_time:
        clause.take_time()
        if clause.asked and not clause.kinds & {"unknown", "word"}:
            return [clause.query(clause.units)]
    is_short = len(clause.units) <= MOST_UNITS_IN_BARE_REQUEST and "unknown" in clause.kinds
    if is_short and is_asked_for:
        clause.take_time()
        query = clause.query(clause.units)
        return [query] if query.missing or query.cued("guessed") else []
    return []
