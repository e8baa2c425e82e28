"""Words values and lists for a phone's screen."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dialogue.catalogue import Rows
from dialogue.definitions import Tag
from dialogue.snapshot import Snapshot

PAGE_SIZE = 10
MOST_LISTED = 100


@dataclass(frozen=True)
class Page:
    text: str
    items: tuple[str, ...] = ()


def number_text(number: float) -> str:
    grouping = "," if abs(number) >= 10_000 else ""
    return f"{number:{grouping}.2f}".rstrip("0").rstrip(".")


def money_text(snapshot: Snapshot, amount: float, currency: str = "") -> str:
    currency = currency or snapshot.settings.currency
    symbols = snapshot.pack.data("grammar.currency_symbols")
    symbol = symbols.get(currency.upper(), currency)
    if symbol in symbols.values():
        return f"{symbol}{amount:,.2f}"
    return f"{amount:,.2f} {symbol}".strip()


def value_text(snapshot: Snapshot, value: Any, tag: Tag | None = None) -> str:
    pack = snapshot.pack
    if isinstance(value, tuple | list):
        members = [value_text(snapshot, member, tag) for member in value[:MOST_LISTED]]
        members += [""] * (len(value) - len(members))
        return pack.join(members, most=MOST_LISTED) or pack.say("grammar.none")
    if isinstance(value, bool):
        return pack.say("grammar.yes" if value else "grammar.no")
    if tag and tag.type == "pointer" and value in snapshot.items:
        return snapshot.items.names[snapshot.items.row_of[value]]
    if isinstance(value, int | float):
        if tag and tag.type == "money":
            return money_text(snapshot, value, tag.unit)
        return f"{number_text(value)} {tag.unit if tag else ''}".strip()
    return str(value)


def names_text(snapshot: Snapshot, rows: Rows, most: int = PAGE_SIZE) -> str:
    """ "Paris, Lyon and 3 more"."""
    pack = snapshot.pack
    names = [snapshot.items.names[row] for row in rows[:most]]
    if len(rows) > most:
        return pack.say("grammar.and_more", list=", ".join(names), count=f"{len(rows) - most:,}")
    return pack.join(names) or pack.say("grammar.none")


def price_tag(snapshot: Snapshot) -> Tag | None:
    """The first tag that holds money, or else the first number that is called a price."""
    tags = [tag for tag in snapshot.all(Tag).values() if tag.is_numeric and not tag.private]
    names = set(snapshot.pack.data("catalogue_words.price_names"))
    called = (tag for tag in tags if names.intersection(tag.label.lower().split()))
    return next((tag for tag in tags if tag.type == "money"), next(called, None))


def price_remarks(snapshot: Snapshot, row: int, tag: Tag) -> str:
    """What goes with a price: " (per person)" from `price_note`, and `price_large` and the like."""
    remarks = []
    for other in snapshot.all(Tag).values() if tag.type == "money" else ():
        if other.key.startswith(f"{tag.key}_") and not other.private:
            value = snapshot.items.column(other.key).values[row]
            size = other.label[len(tag.key) + 1 :]
            if value is not None and other.type == "money":
                is_same = value == snapshot.items.column(tag.key).values[row]
                remarks.append(size if is_same else f"{size} {value_text(snapshot, value, other)}")
            elif value is not None and size == "note":
                remarks.append(str(value))
    return f" ({', '.join(remarks)})" if remarks else ""


def item_line(snapshot: Snapshot, row: int, tags: Sequence[Tag]) -> str:
    details = []
    for tag in tags:
        if (value := snapshot.items.column(tag.key).values[row]) is not None:
            is_bare = tag.type in ("number", "boolean") and not tag.unit
            is_one_of_several = tag.type == "money" and sum(t.type == "money" for t in tags) > 1
            text = value_text(snapshot, value, tag)
            text += "" if is_one_of_several else price_remarks(snapshot, row, tag)
            is_named = is_one_of_several or (is_bare and len(tags) > 1)
            details.append(f"{tag.label} {text}" if is_named else text)
    name = snapshot.items.names[row]
    return f"• {name} – {', '.join(details)}" if details else f"• {name}"


def item_pages(snapshot: Snapshot, rows: Rows, tags: Sequence[Tag] | None = None) -> list[Page]:
    """Items one to a line, with their price unless other tags are named."""
    if tags is None:
        tags = list(filter(None, [price_tag(snapshot)]))
    pages = []
    for start in range(0, min(len(rows), MOST_LISTED), PAGE_SIZE):
        shown = rows[start : start + PAGE_SIZE]
        lines = [item_line(snapshot, row, tags) for row in shown]
        if left := len(rows) - start - len(shown):
            phrase = "manager.more_left" if start + PAGE_SIZE < MOST_LISTED else "manager.too_many"
            lines.append(snapshot.pack.say(phrase, count=f"{left:,}"))
        pages.append(Page("\n".join(lines), tuple(snapshot.items.row_keys[row] for row in shown)))
    return pages


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
