"""Removes a definition, with whatever cannot stand without it."""

from typing import Any

from django.http import Http404, HttpRequest

from console.editing.definitions import described
from console.editing.differences import proposed, title_of
from console.editing.editor import Editor
from console.editing.graphs import graph_url
from console.forms.inputs import Flat
from console.links import knowledge_url
from dialogue.arguments.definitions import Argument, ArgumentGraph, StatusArgument
from dialogue.definitions import Change, Definition, Tag
from dialogue.snapshot import Snapshot
from knowledge.models import Bot, Draft


def _without_tag(snapshot: Snapshot, key: str) -> list[Change]:
    cells = zip(snapshot.items, snapshot.items.column(key).values, strict=True)
    items = (snapshot.items[item] for item, value in cells if value is not None)
    return [
        Change.put(
            item.model_copy(update={"values": {t: v for t, v in item.values.items() if t != key}})
        )
        for item in items
    ]


def _without_argument(snapshot: Snapshot, key: str) -> list[Change]:
    nodes = snapshot.all(StatusArgument).values()
    denials = [node.key for node in nodes if node.denies == key]
    gone = {key, *denials}
    changes = [Change.remove(StatusArgument, each) for each in denials]
    for node in nodes:
        if node.key not in gone and gone & {*node.attacks, *node.supports}:
            attacks = tuple(each for each in node.attacks if each not in gone)
            supports = tuple(each for each in node.supports if each not in gone)
            changes.append(
                Change.put(node.model_copy(update={"attacks": attacks, "supports": supports}))
            )
    return changes


def _dependents(snapshot: Snapshot, found: Definition) -> list[Change]:
    if isinstance(found, Tag):
        return _without_tag(snapshot, found.key)
    if isinstance(found, Argument):
        return _without_argument(snapshot, found.key)
    if isinstance(found, ArgumentGraph):
        nodes = (each for each in snapshot.definitions() if isinstance(each, Argument))
        return [Change(node.kind, node.key, None) for node in nodes if node.graph == found.key]
    return []


class Remover(Editor):
    template = "console/editing/remove.html"

    def __init__(self, request: HttpRequest, bot: Bot, kind: str, key: str) -> None:
        super().__init__(request, bot)
        found = self.snapshot.of_kind(kind).get(key)
        if found is None:
            raise Http404
        self.found = found
        self.title = f"Delete “{title_of(found)}”?"
        self.removal = [Change(kind, key, None), *_dependents(self.snapshot, found)]

    def changes(self, data: Flat) -> list[Change]:
        return self.removal

    def summary(self, changes: list[Change]) -> str:
        return described("Delete", self.found)

    def back_url(self) -> str:
        if isinstance(self.found, Argument):
            return graph_url(self.bot, self.found.graph, self.space.draft)
        return knowledge_url("list", self.bot, self.found.kind)

    def draft_url(self, draft: Draft) -> str:
        return self.back_url() if isinstance(self.found, Argument) else super().draft_url(draft)

    def context(self) -> dict[str, Any]:
        return {"removed": proposed(self.snapshot, self.removal), "count": len(self.removal)}
