"""Decides what each column of a table of items is for."""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace

from dialogue.definitions import BUILT_IN_TAGS, Tag
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.sheets import letters
from knowledge.files.tables.allergens import read_tick
from knowledge.files.tables.availability import holds_schedules
from knowledge.files.tables.columns import Column
from knowledge.files.tables.headings import heading_of
from knowledge.files.tables.layout import EXPORTED, SKIP, Table
from knowledge.files.tables.numbers import Unreadable
from knowledge.files.tables.prices import currency_in, looks_like_price
from knowledge.files.vocabulary import is_one_of, meanings, plain
from language.text import slug

_NO_TAGS = ("name", "key", "aliases", "category", "subcategory", "currency")
_KEEP_THEIR_HEADER = ("code", "question", "answer", "allergen", "sized")


@dataclass
class Roles:
    name: Column
    key: Column | None = None
    aliases: list[Column] = field(default_factory=list)
    categories: list[Column] = field(default_factory=list)
    ticks: list[Column] = field(default_factory=list)
    tags: dict[str, Column] = field(default_factory=dict)
    available: Column | None = None
    currency: str = ""


def columns_of(table: Table) -> list[Column]:
    """Those with a header or with a value, apart from the ones that the owner left out."""
    width = max(len(table.header), *(len(row.cells) for row in table.rows), 0)
    header = table.header + [""] * (width - len(table.header))
    columns = (
        Column(table, at, heading_of(text), table.cells(at)) for at, text in enumerate(header)
    )
    return [c for c in columns if c.heading.text != SKIP and (c.heading.text or any(c.cells))]


def _is_wordy(column: Column) -> bool:
    cells = column.distinct[:200]
    words = (cell for cell in cells if re.search(r"[^\W\d]", cell) and not looks_like_price(cell))
    return sum(not (is_one_of("yes", w) or is_one_of("no", w)) for w in words) > len(cells) / 2


def _are_prices(column: Column) -> bool:
    cells = column.distinct[:200]
    return sum(map(looks_like_price, cells)) >= len(cells) / 2


def _are_ticks(column: Column) -> bool:
    readable = 0
    for cell in column.distinct[:20]:
        try:
            readable += read_tick(cell) is not None
        except Unreadable:
            continue
    return readable >= len(column.distinct[:20]) / 2


def _ranked(columns: list[Column], inquiry: Inquiry) -> dict[str, list[Column]]:
    """By meaning, best first: the bot's own language, then the plainest word."""
    language = inquiry.snapshot.settings.language
    by_meaning = defaultdict(list)
    for column in sorted(
        columns, key=lambda c: (c.heading.language not in ("", language), c.heading.rank)
    ):
        by_meaning[column.heading.meaning].append(column)
    return by_meaning


def name_column(table: Table, columns: list[Column], inquiry: Inquiry) -> Column:
    ranked = _ranked(columns, inquiry)
    unknown = sorted(ranked[""] + ranked["allergen"], key=lambda column: column.index)
    unknown = [column for column in unknown if not is_one_of("availability", column.heading.text)]
    names = [
        c
        for c in ranked["name"]
        if c.heading.rank < len(meanings("columns")) or not unknown or c.index < unknown[0].index
    ]
    if names and not any(column.distinct for column in names) and names[0].heading.key == "name":
        return names[0]
    lone = [c for c in ranked["category"] if len(c.distinct) == len(c.cells)]
    for column in (*names, *unknown, *ranked["description"], *ranked["code"], *lone):
        if column.distinct and (_is_wordy(column) or column.heading.key == "name"):
            return column
    if names:
        return names[0]
    cause = f"no column holds names: the header has {some([c.heading.text for c in columns], 8)}"
    raise BadFile(table.sheet.place, f"{cause}; call one of them “name”")


def _tag_key(column: Column, is_best: bool, inquiry: Inquiry) -> str:
    heading = column.heading
    if heading.declared_type:
        return heading.key
    own = heading.key or f"column_{letters(column.table.first_column + column.index).lower()}"
    tags = inquiry.snapshot.all(Tag).values()
    if known := next((tag.key for tag in tags if slug(tag.key, 120) == own), None):
        return known
    if heading.meaning == "sized" and _are_prices(column):
        return f"price_{slug(heading.detail)}"
    if is_best and heading.meaning and heading.meaning not in (*_NO_TAGS, *_KEEP_THEIR_HEADER):
        return heading.meaning
    aliased = (tag.key for tag in tags if own in map(slug, tag.aliases) and not heading.private)
    return next(aliased, f"other_{own}" if own in BUILT_IN_TAGS else own)


def _only_currency(column: Column) -> str:
    found = {currency_in(cell) or cell for cell in column.distinct}
    if len(found) > 1:
        raise BadFile(column.place, f"it mixes the currencies {some(sorted(found))}; use one")
    return min(found, default="")


def _with_unnamed_price(columns: list[Column]) -> None:
    """Amounts in a currency under no header are the price, if there is no other."""
    if not any(column.heading.meaning in ("price", "sized") for column in columns):
        for column in columns:
            heading, cells = column.heading, column.distinct[:50]
            has_currency = any(map(currency_in, cells)) and all(map(looks_like_price, cells))
            if has_currency and not (heading.key or heading.private):
                column.heading = replace(heading, meaning="price")
                return


def _exported(columns: list[Column]) -> Roles:
    key, name, category, aliases, *others = columns
    return Roles(name, key, [aliases], [category], tags={c.heading.key: c for c in others})


def roles_in(table: Table, columns: list[Column], name: Column, inquiry: Inquiry) -> Roles:
    if table.is_exported and len(columns) >= len(EXPORTED):
        return _exported(columns)
    others = [column for column in columns if column is not name]
    _with_unnamed_price(others)
    ranked, roles = _ranked(others, inquiry), Roles(name)
    for column in others:
        heading = column.heading
        is_best = ranked[heading.meaning][0] is column
        is_tag = bool(inquiry.snapshot.all(Tag).get(heading.key))
        is_category = is_best or plain(heading.text).partition(" ")[0] in ("category", "section")
        if heading.meaning == "allergen" and _are_ticks(column):
            roles.ticks.append(column)
        elif not is_tag and (
            heading.meaning == "subcategory" or (heading.meaning == "category" and is_category)
        ):
            roles.categories.append(column)
        elif heading.meaning == "aliases" or (heading.meaning == "name" and heading.language):
            roles.aliases.append(column)
        elif heading.meaning == "key" and is_best:
            roles.key = column
        elif not (is_tag or roles.available) and holds_schedules(column, inquiry):
            roles.available = column
        elif heading.meaning == "currency":
            roles.currency = _only_currency(column)
        else:
            key = _tag_key(column, is_best, inquiry)
            if key in roles.tags:
                cause = f"it means the same as {table.column_name(roles.tags[key].index)}"
                raise BadFile(column.place, f"{cause}; rename or delete one of them")
            roles.tags[key] = column
    return roles
