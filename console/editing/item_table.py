"""The data items as a table that is searched, sorted and edited in place."""

from collections.abc import Sequence
from typing import Any

from django.http import HttpRequest
from pydantic import ValidationError

from console.editing.definitions import described, suggestions
from console.editing.editor import Editor
from console.editing.families import list_context
from console.forms.composites import edited
from console.forms.inputs import BadInput, Commas, Filled, Flat, Input, Text
from console.forms.tag_values import input_for, label_of
from console.paging import page_of
from dialogue.definitions import Change, Item, Json, Tag
from dialogue.snapshot import NAMES, Snapshot, derived
from knowledge.files.errors import first_problem
from knowledge.history import stored_at
from knowledge.models import Bot

ROWS = 25
# A page's cells must stay under Django's limit of 1,000 fields in a request.
MOST_TAGS = 30


@derived(NAMES)
def _searchable(snapshot: Snapshot) -> list[str]:
    items = snapshot.items
    rows = zip(items, items.names, items.column("category").values, strict=True)
    return [
        " ".join(
            (key, name, *categories, *items.other_fields.get(key, {}).get("aliases", ()))
        ).casefold()
        for key, name, categories in rows
    ]


def _found(snapshot: Snapshot, search: str, category: str) -> Sequence[int]:
    items = snapshot.items
    rows: Sequence[int] = range(len(items))
    if category:
        rows = items.column("category").has(category).nonzero()[0].tolist()
    for word in search.casefold().split()[:10]:
        texts = _searchable(snapshot)
        rows = [row for row in rows if word in texts[row]]
    return rows


def _sorted(snapshot: Snapshot, rows: Sequence[int], order: str) -> Sequence[int]:
    """Unknown values come last either way."""
    tag = snapshot.tag(order.removeprefix("-"))
    if tag is None:
        return rows
    values = snapshot.items.column(tag.key).values

    def key(row: int) -> Any:
        return values[row] if tag.is_numeric else str(values[row]).casefold()

    known = [row for row in rows if values[row] is not None]
    unknown = [row for row in rows if values[row] is None]
    return sorted(known, key=key, reverse=order.startswith("-")) + unknown


def _cells(item: Item) -> Json:
    return {**item.values, "name": item.name, "category": item.categories}


class ItemTable(Editor):
    template = "console/editing/item_table.html"
    title = "Data items"

    def __init__(self, request: HttpRequest, bot: Bot) -> None:
        super().__init__(request, bot)
        tags = list(self.snapshot.all(Tag).values())[:MOST_TAGS]
        self.columns: dict[str, tuple[str, Input]] = {
            "name": ("Name", Text(style="name")),
            "category": ("Categories", Commas()),
        } | {
            tag.key: (label_of(tag), input_for(tag, self.snapshot.settings.currency))
            for tag in tags
        }
        query = request.GET
        rows = _found(self.snapshot, query.get("q", ""), query.get("category", ""))
        self.page = page_of(request, _sorted(self.snapshot, rows, query.get("sort", "")), ROWS)
        self.items = self._sent_items() if self.is_sent else self._page_items()

    def _page_items(self) -> dict[str, Any]:
        items = self.snapshot.items
        return {f"row{place}": items[items.row_keys[row]] for place, row in enumerate(self.page)}

    def _sent_items(self) -> dict[str, Any]:
        """The rows as the form was drawn, whatever has been published since."""
        keys = {f"row{n}": self.request.POST.get(f"row{n}", "") for n in range(ROWS)}
        stored = stored_at(self.bot, self.base, Item.kind, list(keys.values()))
        return {row: stored[key] for row, key in keys.items() if key in stored}

    def initial(self) -> Flat:
        data: Flat = {}
        for row, item in self.items.items():
            for column, (_, control) in self.columns.items():
                data |= control.flat(f"{row}.{column}", _cells(item).get(column))
        return data

    def _edited(self, row: str, item: Item, data: Flat) -> Item:
        cells = _cells(item)
        for column, (_, control) in self.columns.items():
            if (name := f"{row}.{column}") in data:
                cells[column] = edited(control, cells.get(column), data, name)
        given = {"name": cells.pop("name"), "categories": cells.pop("category"), "values": cells}
        if not given["name"]:
            raise BadInput(f"{row}.name", f"“{item.name}” needs a name.")
        try:
            return Item.model_validate(item.as_json() | given)
        except ValidationError as error:
            raise BadInput(f"{row}.name", f"{item.name}: {first_problem(error)[1]}") from error

    def changes(self, data: Flat) -> list[Change]:
        pairs = ((item, self._edited(row, item, data)) for row, item in self.items.items())
        return [Change.put(new) for old, new in pairs if new != old]

    def summary(self, changes: list[Change]) -> str:
        only = changes[0].definition if len(changes) == 1 else None
        return described("Change", only) if only else f"Change {len(changes)} data items"

    def back_url(self) -> str:
        return self.request.get_full_path()

    def _row(self, row: str, item: Item, form: Filled) -> Json:
        cells = [
            control.html(f"{row}.{column}", form, f"{label} of {item.name}")
            for column, (label, control) in self.columns.items()
        ]
        return {"name": row, "item": item, "cells": cells}

    def context(self) -> dict[str, Any]:
        order = self.request.GET.get("sort", "")
        form = Filled(self.initial() | self.filled.data, self.filled.errors)
        return list_context(self.request, self.bot, Item.kind) | {
            "page": self.page,
            "rows": [self._row(row, item, form) for row, item in self.items.items()],
            "headings": [
                {"label": label, "sort": f"-{key}" if order == key else key}
                | {"order": {key: "ascending", f"-{key}": "descending"}.get(order, "")}
                for key, (label, _) in self.columns.items()
            ],
            "categories": suggestions(self.snapshot)["category"],
            "form_errors": [error for errors in form.errors.values() for error in errors],
            "edits": [name for name, text in self.initial().items() if form.data[name] != text],
        }
