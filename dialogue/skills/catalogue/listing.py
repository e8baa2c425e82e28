"""Words the items that a search found, with what must be said beside them."""

from dataclasses import replace

from dialogue.allergens import food_tags
from dialogue.catalogue import Rows
from dialogue.cognition.run import Run
from dialogue.definitions import Tag
from dialogue.engine import Step
from dialogue.messages import Event, Offer
from dialogue.queries.describing import tag_of
from dialogue.queries.query import Query
from dialogue.queries.vocabulary import vocabulary
from dialogue.skills.catalogue.notes import NAME
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import (
    capitalised,
    item_pages,
    paragraphs,
    price_tag,
)


def query_offer(label: str, query: Query) -> Offer:
    data = query.model_dump(mode="json", exclude_defaults=True)
    return Offer(capitalised(label), event=Event(NAME, "query", data))


def _shown_tags(snapshot: Snapshot, query: Query) -> list[Tag]:
    measured = [c.tag for c in query.constraints if tag_of(snapshot, c.tag or "name").is_numeric]
    keys = [*query.asks, *(ranking.tag for ranking in query.rankings), *measured]
    if (price := price_tag(snapshot)) and vocabulary(snapshot).sizes.keys().isdisjoint(keys):
        keys.append(price.key)
    return [tag_of(snapshot, key) for key in dict.fromkeys(keys)]


def caveats_of(turn: Turn, ran: Run) -> str:
    allergies, caveats = ran.memory.allergies, ran.caveats()
    if not allergies:
        return caveats
    confirm = turn.say("allergens.confirm")
    applied = turn.say("allergens.applied", foods=turn.pack.join(allergies, "or"))
    return " ".join(filter(None, (applied, caveats.replace(confirm, "").strip(), confirm)))


def listing(turn: Turn, query: Query, ran: Run, heading: str, rows: Rows) -> Step:
    snapshot = ran.memory.snapshot
    tags, notes = _shown_tags(snapshot, query), caveats_of(turn, ran)
    first, *rest = item_pages(snapshot, rows, tags)
    confirm = turn.say("allergens.confirm")
    if confirm not in notes and any(tag in food_tags(snapshot).lists for tag in tags):
        notes = paragraphs(notes, confirm)
    if confirm in notes:
        rest = [replace(page, text=paragraphs(page.text, confirm)) for page in rest]
    text = paragraphs(f"{heading}\n{first.text}", notes)
    return Step(text, reason=ran.reason(), items=first.items, pages=tuple(rest))
