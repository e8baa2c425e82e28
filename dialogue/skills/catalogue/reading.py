"""Reads a whole message: its clauses, and which of them ask something of the catalogue."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from dialogue.allergens import held_allergies, words_for
from dialogue.facts import COMPANION, SPEAKER
from dialogue.queries.query import Constraint, Query
from dialogue.queries.units import units_of
from dialogue.skills.catalogue.allergy_hearing import allergies_in, statements, suspected_allergens
from dialogue.skills.catalogue.notes import just_answered
from dialogue.skills.catalogue.opening import is_about_hours
from dialogue.skills.catalogue.request import POINTING_BACK, is_question, queries_in
from dialogue.skills.catalogue.unknown_words import MOST_WORDS_IN_FRAGMENT, needs_in
from dialogue.turn import Turn
from language.text import Text

MOST_WORDS = 120
MOST_QUESTIONS = 5
MOST_UNREAD_WORDS = 3
_WISHING = {"negation", "free", "want", "identity"}


@dataclass
class Reading:
    parts: list[Query | Text] = field(default_factory=list)
    """In order. A text is a question about opening hours."""
    others: list[str] = field(default_factory=list)
    """Questions beside them that are about something else."""
    ignored: list[str] = field(default_factory=list)
    """Remarks that were not understood, and may hold a wish."""
    needs: list[str] = field(default_factory=list)
    """From those remarks: "I keep kosher"."""
    suspected: list[str] = field(default_factory=list)
    """Allergens that were spoken of in words that might mean an allergy."""
    suspected_of: str = SPEAKER


def _shares_subject(turn: Turn, place: int) -> bool:
    """ "Which pizzas are vegan and are under £10?" is one question."""
    following = turn.text.words[place : place + 2]
    verbs, subjects = (turn.pack.data(f"catalogue_words.{name}") for name in ("verbs", "subjects"))
    return following[0] in verbs and following[-1] not in subjects


def _clauses(turn: Turn, skipped: set[int]) -> list[Text]:
    text = turn.text
    openers = {h.start for h in turn.pack.find_all("catalogue.opens_question", text)}
    joins = turn.pack.data("catalogue_words.clause_joins")
    edges = {0, len(text.words)}
    for place in range(1, len(text.words)):
        gap = text.gap_before(place)
        is_joined = text.words[place - 1] in joins and place - 1 not in edges
        ends_sentence = gap != "." and any(mark in gap for mark in ".?!;\n")
        if place in openers and is_joined and not _shares_subject(turn, place):
            edges.add(place - 1)
        elif ends_sentence or (place in openers and ("," in gap or " - " in gap)):
            edges.add(place)
        if (place in skipped) != (place - 1 in skipped):
            edges.add(place)
    offsets = [*(token.start for token in text.tokens), len(text.raw)]
    spans = (span for span in pairwise(sorted(edges)) if span[0] not in skipped)
    clauses = (Text(text.raw[offsets[start] : offsets[end]].strip()) for start, end in spans)
    return [clause for clause in clauses if clause.words]


def _belong_together(first: Query, second: Query) -> bool:
    """One request in two clauses: "I'm vegan. What desserts are there?"."""
    if "order" in (first.act, second.act) or first.items or second.items:
        return False
    restated = {c.tag for c in second.conditions if c.tag and c.test == "is"}
    if restated & {c.tag for c in first.conditions} or (first.has_subject and second.has_subject):
        return False
    is_remark = not first.cued("question") and not first.asks and not first.names_an_item
    if is_remark and not second.names_an_item:
        return True
    if second.has_subject or first.names_an_item:
        return False
    only_asks = bool(second.asks) and not (second.conditions or second.rankings or second.position)
    return not second.cued("question") or (only_asks and first.act == "list")


def _merged(first: Query, second: Query) -> Query:
    return second.but(
        act=next(
            (query.act for query in (second, first) if query.act not in ("list", "menu")), "list"
        ),
        constraints=tuple(dict.fromkeys((*first.constraints, *second.constraints))),
        rankings=(*first.rankings, *second.rankings),
        asks=tuple(dict.fromkeys((*first.asks, *second.asks))),
        lifted=(*first.lifted, *second.lifted),
        excluded=(*first.excluded, *second.excluded),
        unread=(*first.unread, *second.unread),
        missing=first.missing or second.missing,
        noun=first.noun or second.noun,
        position=first.position or second.position,
        cues=first.cues | (second.cues - {*POINTING_BACK, "follows", "definite", "yes_no"}),
        at=first.at or second.at,
        until=first.until if first.at else second.until,
    )


def _add(reading: Reading, queries: list[Query]) -> None:
    previous = reading.parts[-1] if reading.parts else None
    if isinstance(previous, Query) and _belong_together(previous, queries[0]):
        reading.parts[-1:] = [_merged(previous, queries[0]), *queries[1:]]
    else:
        reading.parts += queries


def _set_aside(turn: Turn, reading: Reading, text: Text) -> None:
    units = units_of(turn.snapshot, text)
    kinds = {unit.kind for unit in units}
    if not kinds & {"unknown", "elsewhere"} and not turn.pack.find("catalogue.wh_word", text):
        return
    reading.needs += [unit.said for unit in needs_in(turn, units) if not is_question(turn, text)]
    if is_question(turn, text):
        is_cut_short = "?" not in text.raw and bool(turn.once(statements))
        reading.others += [] if is_cut_short else [text.raw]
    elif kinds & _WISHING and "unknown" in kinds:
        reading.ignored.append(text.raw.strip(" ,.!"))


def _is_beyond_reading(query: Query) -> bool:
    return len(Text(" ".join(query.unread)).words) > MOST_UNREAD_WORDS


def _what_to_avoid(turn: Turn) -> Query | None:
    """ "Which desserts can't I eat?" asks for what has the allergens."""
    allergies = held_allergies(turn.facts)
    if not allergies or not turn.pack.find("catalogue.asks_what_to_avoid", turn.text):
        return None
    names = tuple(map(words_for(turn.snapshot).exact_name, allergies))
    kinds = [unit for unit in units_of(turn.snapshot, turn.text) if unit.kind == "category"]
    among = [Constraint(tag="category", values=unit.values) for unit in kinds[:1]]
    return Query(
        constraints=(*among, Constraint(test="with", values=names)), cues=frozenset({"thing"})
    )


def _pieces_of_remark(turn: Turn, text: Text) -> list[Text]:
    """In "we are over from Leeds, my son is vegan" the small talk must not hide the diet."""
    pieces = [Text(piece.strip()) for piece in re.split(r",\s", text.raw)]
    pieces = [piece for piece in pieces if piece.words]
    is_rambling = max(len(piece.words) for piece in pieces) > MOST_WORDS_IN_FRAGMENT
    is_denial = any(unit.kind == "negation" for unit in units_of(turn.snapshot, text))
    # A denial reaches across commas: "no nuts, kiwi or eggs".
    is_split = len(pieces) > 1 and is_rambling and not (is_denial or is_question(turn, text))
    return pieces if is_split else []


def _liking(turn: Turn, remark: Text, thing: Text) -> Text:
    """ "I love fish" says what to look for; "I love your pizzas" is only praise."""
    kinds = {unit.kind for unit in units_of(turn.snapshot, thing)}
    return thing if kinds <= {"allergen", "word", "flag", "food", "and"} else remark


def _suspect(turn: Turn, reading: Reading, text: Text) -> bool:
    """Notes the allergens of a remark that may be about an allergy. False if it has none."""
    allergens = [] if is_question(turn, text) else suspected_allergens(turn, text)
    foods = (food for unit in allergens for food in allergies_in(turn, unit))
    reading.suspected += [food for food in foods if food not in held_allergies(turn.facts)]
    if allergens and turn.pack.find("allergens.companion", text):
        reading.suspected_of = COMPANION
    return bool(allergens)


def _heeding(turn: Turn, reading: Reading, part: Query | Text) -> Query | Text:
    """The remarks beside a question bear on it. What may be an allergy is left out meanwhile."""
    if isinstance(part, Text):
        return part
    names = map(words_for(turn.snapshot).exact_name, reading.suspected)
    part = part.adding(*(Constraint(test="without", values=(name,)) for name in names))
    part = part.but(cues=part.cues | {"wary"}) if reading.suspected else part
    return part if part.items else part.but(unread=(*part.unread, *reading.needs))


def read_message(turn: Turn) -> Reading:
    reading, last = Reading(), just_answered(turn)
    if not 0 < len(turn.text.words) <= MOST_WORDS or turn.slash[0]:
        return reading
    if avoiding := _what_to_avoid(turn):
        return Reading([avoiding])
    skipped = {place for statement in turn.once(statements) for place in statement.places}
    follows_hours = last is not None and last.hours
    leftovers = []
    clauses = _clauses(turn, skipped)
    for place, text in enumerate(clauses):
        if len(clauses) > 1 and (liked := turn.pack.match("catalogue.likes", text)):
            text = _liking(turn, text, Text(liked["thing"]))
        if is_about_hours(turn, text, follows_hours):
            reading.parts.append(text)
            follows_hours = True
            continue
        queries = queries_in(turn, text) if turn.snapshot.items else []
        is_in_doubt = not queries or any(query.unread for query in queries)
        if is_in_doubt and _suspect(turn, reading, text):
            continue
        if not queries:
            leftovers.append(text)
        elif is_in_doubt and (pieces := _pieces_of_remark(turn, text)):
            clauses[place + 1 : place + 1] = pieces
        elif not any(map(_is_beyond_reading, queries)):
            _add(reading, queries)
        elif is_question(turn, text):
            leftovers.append(text)
        else:
            reading.ignored.append(text.raw.strip(" ,.!"))
    for text in leftovers if reading.parts or skipped else ():
        _set_aside(turn, reading, text)
    reading.parts = [_heeding(turn, reading, part) for part in reading.parts]
    return reading
