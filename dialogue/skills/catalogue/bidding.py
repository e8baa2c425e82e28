"""How strongly the engine claims a message. It leaves alone what asks nothing of the catalogue."""

from dialogue.allergens import food_tags, held_allergies
from dialogue.contents import is_food
from dialogue.phrasings import Confidence
from dialogue.queries.query import Query
from dialogue.queries.units import NAMING, is_plural, units_of
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue.allergy_hearing import statements
from dialogue.skills.catalogue.notes import Notes, just_answered, notes_of
from dialogue.skills.catalogue.reading import read_message
from dialogue.skills.catalogue.unknown_words import MOST_WORDS_IN_FRAGMENT
from dialogue.turn import Turn
from language.text import Text, name_key

UNDERSTOOD = 0.9
"""Below an exactly taught phrasing, and below one that is all but exact."""
WARY = 0.5
"""For what may be an allergy: just enough that small talk gives way."""
YIELDING = 0.45
"""For what another engine or a taught answer may know better."""
_IN_QUESTION = (Confidence.SURE, Confidence.UNSURE)


def parts_to_answer(turn: Turn) -> list[Query | Text]:
    parts = turn.once(read_message).parts
    if len(parts) > 1:
        parts = [p for p in parts if isinstance(p, Text) or not _is_idle(p)] or parts
    return [
        part
        for place, part in enumerate(parts)
        if isinstance(part, Text) or _asks_something(turn, part, follows_part=place > 0)
    ]


def _is_idle(query: Query) -> bool:
    """ "I'm fine with anything", beside a question, asks for nothing."""
    says_more = query.has_subject or query.conditions or query.rankings or query.asks
    return not (says_more or query.unread or query.position or query.cued("question", "order"))


def score(turn: Turn) -> float:
    """0 for no bid."""
    reading, stated = turn.once(read_message), turn.once(statements)
    parts = parts_to_answer(turn)
    if not parts:
        is_plain = any(s.foods for s in stated) and not (reading.others or reading.ignored)
        if is_plain:
            return UNDERSTOOD
        return WARY if reading.suspected else YIELDING if stated else 0
    queries = [part for part in parts if isinstance(part, Query)]
    doubtful = [words for query in queries for words in (*query.unread, query.missing) if words]
    if doubtful and not stated and _is_taught(turn, doubtful):
        return UNDERSTOOD if _asks_for_a_kind(turn, queries) else 0
    if not stated and len(parts) == len(queries) == 1 and _is_left_to_a_skill(turn, queries[0]):
        return 0
    is_shared = any(
        query.cued("advice")
        or query.act == "order"
        or (query.items and query.categories and query.rankings)
        for query in queries
    )
    texts = (part for part in parts if isinstance(part, Text))
    is_shared |= any(turn.pack.find("catalogue.part_of_the_house", text) for text in texts)
    return YIELDING if doubtful or is_shared or reading.ignored else UNDERSTOOD


def _is_left_to_a_skill(turn: Turn, query: Query) -> bool:
    """ "What dentist is here?" names one of a kind and no more. The owner taught what to say."""
    says_more = query.items or query.asks or query.rankings or query.is_open
    if says_more or query.act != "list" or len(query.constraints) != 1:
        return False
    best = turn.matches("skills")[:1]
    if not any(match.confidence is Confidence.SURE and match.phrasing.slots for match in best):
        return False
    names = (unit for unit in units_of(turn.snapshot, turn.text) if unit.kind in NAMING)
    return not any(is_plural(turn.text, unit) for unit in names)


def _asks_something(turn: Turn, query: Query, follows_part: bool) -> bool:
    if query.act == "menu":
        return not query.cued("advice")
    if query.act == "order":
        is_general = not (query.has_subject or query.cued("want", "one", "pointing"))
        is_service_question = is_general and query.cued("question")
        return not is_service_question or bool(turn.snapshot.settings.ordering_link)
    if query.unread:
        return _is_a_request_in_doubt(turn, query)
    if query.rankings and query.asks and query.cued("yes_no") and not query.cued("exists"):
        # "Is the capital its largest city?" compares two searches, which only a taught skill can.
        return query.names_an_item and not query.categories
    if query.has_subject or query.noun or query.rankings:
        return True
    notes = notes_of(turn)
    if query.conditions:
        return not query.cued("one") or bool(notes.subject or notes.search) or follows_part
    return follows_part or _refers_to_something(turn, query, notes)


def _is_a_request_in_doubt(turn: Turn, query: Query) -> bool:
    """ "Halal mains" is a request; "my pizza has a hair in it" is not."""
    is_fragment = len(turn.bare_text.words) <= MOST_WORDS_IN_FRAGMENT
    if not (is_fragment or query.cued("question", "want", "looking", "identity")):
        return False
    is_firm = any(c.test != "with" for c in query.conditions) or bool(query.rankings)
    is_about_last = query.cued("one", "several") and just_answered(turn) is not None
    return query.has_subject or query.is_open or is_firm or is_about_last


def _refers_to_something(turn: Turn, query: Query, notes: Notes) -> bool:
    """For a query that names nothing: "how much?", "the second one", "what can I eat?"."""
    if query.cued("advice"):
        return False
    if query.position:
        return bool(notes.listed)
    if query.cued("other") or query.lifted:
        return bool(notes.search and just_answered(turn))
    if query.is_open or (query.act == "average" and query.asks):
        return True
    if query.cued("suitable") and query.cued("one", "pointing"):
        return bool(notes.subject)
    if query.cued("suitable") and (held_allergies(turn.facts) or notes.diet):
        return True
    if query.cued("suitable") and query.cued("open_question"):
        return is_food(turn.snapshot)
    if query.cued("exists") and any(t.key in query.asks for t in food_tags(turn.snapshot).lists):
        return True
    if len(query.asks) == 1 and query.asks[0] in vocabulary(turn.snapshot).facets:
        return True
    if query.at and (notes.search or notes.subject) and just_answered(turn):
        return True
    return bool(notes.subject) and (query.wants_items or query.cued("count", "available"))


def _asks_for_a_kind(turn: Turn, queries: list[Query]) -> bool:
    """ "What kids' meals do you have?" is not answered by what was taught about children."""
    near = [m for m in turn.matches("skills") if m.confidence in _IN_QUESTION]
    taught = {word for m in near for word in Text(m.phrasing.text).stems}
    wishes = vocabulary(turn.snapshot).qualities - taught
    if any(
        query.has_subject and wishes.issuperset(map(name_key, query.unread))
        for query in queries
        if query.unread
    ):
        return True
    if not any(query.cued("qualified") and query.cued("exists") for query in queries):
        return False
    units = (unit for m in near for unit in units_of(turn.snapshot, Text(m.phrasing.text)))
    return not any(unit.kind in ("food", "menu", "category") for unit in units)


def _is_taught(turn: Turn, words: list[str]) -> bool:
    """Whether a taught question that is near the message has a word that the catalogue lacks."""
    stems = set(Text(" ".join(words)).stems)
    return any(
        match.confidence is Confidence.SURE
        or (match.confidence is Confidence.UNSURE and stems & set(Text(match.phrasing.text).stems))
        for match in turn.matches("skills")
    )
