"""The menu by section, and the reply to an order."""

from dialogue.catalogue import Rows
from dialogue.commands import person_offer
from dialogue.engine import Step
from dialogue.messages import Offer
from dialogue.names import category_plural
from dialogue.queries.query import Constraint, Query
from dialogue.reasons import Reason
from dialogue.skills.catalogue.listing import query_offer
from dialogue.skills.catalogue.plan import rows_of, searched
from dialogue.skills.catalogue.searching import search
from dialogue.skills.catalogue.shortfalls import UMBRELLA, ruled_out
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import capitalised

MOST_SECTIONS = 24


def _sections(snapshot: Snapshot, rows: Rows) -> dict[str, int]:
    column = snapshot.items.column("category")
    names = list(column.rows_by_value)[: MOST_SECTIONS * 4]
    counts = {str(name): int(column.has(name)[rows].sum()) for name in names}
    parts = {
        name for name in names if len(column.rows_by_value[name]) <= UMBRELLA * len(snapshot.items)
    }
    is_covered = all(parts.intersection(found) for found in set(column.values) if found)
    return {name: n for name, n in counts.items() if n and (name in parts or not is_covered)}


def menu(turn: Turn, query: Query) -> Step:
    snapshot, everything = turn.snapshot, Query(at=query.at, until=query.until, noun=query.noun)
    sections = _sections(snapshot, rows_of(searched(turn, everything)))
    if len(sections) < 2:
        return search(turn, everything)
    lines, offers = [], []
    for name, count in list(sections.items())[:MOST_SECTIONS]:
        label = capitalised(category_plural(snapshot, name))
        lines.append(turn.say("catalogue.section", name=label, count=f"{count:,}"))
        section = Constraint(tag="category", values=(name,))
        offers.append(query_offer(label, everything.but(constraints=(section,))))
    text = turn.say("catalogue.sections", sections="\n".join(lines))
    return Step(text, reason=Reason(turn.say("catalogue.sections_reason")), offers=tuple(offers))


def order(turn: Turn, query: Query) -> Step:
    link, phone = turn.snapshot.settings.ordering_link, turn.snapshot.settings.phone
    phrase = "order_link" if link else "order_phone" if phone else "order_person"
    how = turn.say(f"catalogue.{phrase}", link=link, phone=phone)
    offers = (Offer(turn.say("catalogue.order_label"), url=link),) if link else ()
    return Step(
        f"{turn.say('catalogue.no_orders')} {how}",
        reason=Reason(turn.say("catalogue.order_reason")),
        offers=(*offers, person_offer(turn)),
        items=ruled_out(turn, query),
    )
