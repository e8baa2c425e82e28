"""An argument graph as a drawing, and the editors of its arguments and arrows."""

from typing import Any
from urllib.parse import urlencode

from django.http import Http404, HttpRequest
from django.urls import reverse
from django.utils.text import capfirst

from console.editing.definitions import DefinitionEditor
from console.editing.editor import Editor
from console.forms.composites import Entry
from console.forms.inputs import BadInput, Choice, Choices, Flat
from console.links import edit_url, knowledge_url
from console.site import author
from dialogue.arguments.advisory import Advisory, advisories
from dialogue.arguments.definitions import ArgumentGraph, ReplyArgument, StatusArgument
from dialogue.arguments.proof import Finding, Flaw
from dialogue.definitions import Change, Json
from knowledge.models import Bot, Draft

ARROWS = ("attacks", "supports")


def graph_url(bot: Bot, key: str, draft: Draft | None = None) -> str:
    query = {"key": key} | ({"draft": draft.pk} if draft else {})
    return f"{reverse('admin:graph', args=[bot.key])}?{urlencode(query)}"


class GraphEditor(DefinitionEditor):
    """The graph's own fields."""

    added = ""

    def saved(self, changes: list[Change]) -> None:
        self.added = changes[0].key

    def back_url(self) -> str:
        graph = self.key or self.added
        return graph_url(self.bot, graph, self.space.draft) if graph else super().back_url()

    def draft_url(self, draft: Draft) -> str:
        return self.back_url()


class ArgumentEditor(DefinitionEditor):
    @property
    def graph(self) -> str:
        asked = self.request.POST.get("graph") or self.request.GET.get("graph")
        first = next(iter(self.snapshot.all(ArgumentGraph)), "")
        return getattr(self.original, "graph", "") or asked or first

    def entries(self) -> dict[str, Entry]:
        entries = super().entries()
        graphs = [self.graph] if self.original else self.snapshot.all(ArgumentGraph)
        entries["graph"].input = Choice({key: key for key in graphs}, redraws=True)
        entries["graph"].hint = "" if graphs else "This bot has none yet. Add a graph first."
        advisory = advisories(self.snapshot).get(self.graph)
        if advisory and self.kind == StatusArgument.kind:
            replies = {key: key for key in advisory.replies}
            others = {key: key for key in advisory.status if key != self.key}
            conditions = {key: key for key in advisory.conditions if key != self.key}
            entries["denies"].input = Choice({"": "Nothing"} | conditions)
            entries["supports"] = Entry(Choices(replies), "Supports", "What it calls for.")
            entries["attacks"] = Entry(Choices(replies | others), "Attacks", "What it rules out.")
        return entries

    def back_url(self) -> str:
        if self.graph not in self.snapshot.all(ArgumentGraph):
            return knowledge_url("list", self.bot, ArgumentGraph.kind)
        return graph_url(self.bot, self.graph, self.space.draft)

    def draft_url(self, draft: Draft) -> str:
        return self.back_url()


def _marked(advisory: Advisory, finding: Finding) -> list[str]:
    """Of a whole profile, only the conditions that hold are worth marking."""
    is_one_attacker = finding.flaw is Flaw.NO_DEFENDER
    status = (key for key in finding.status if is_one_attacker or key in advisory.conditions)
    return [*status, *finding.replies]


class Drawing(Editor):
    """Arrows go into a draft, since a graph is seldom right after a single one."""

    template = "console/editing/graph.html"
    prefers_a_draft = True

    def __init__(self, request: HttpRequest, bot: Bot, key: str) -> None:
        super().__init__(request, bot)
        if key not in advisories(self.snapshot):
            raise Http404
        self.advisory = advisories(self.snapshot)[key]
        self.title = capfirst(key.replace("_", " "))

    def changes(self, data: Flat) -> list[Change]:
        if data.get("intent") not in ("connect", "disconnect"):
            return []
        node = self.advisory.status.get(data.get("source", ""))
        arrow, target = data.get("arrow", ""), data.get("target", "")
        if node is None or arrow not in ARROWS or not target:
            raise BadInput("", "Choose a fact for the arrow to start from, and its other end.")
        drawn = getattr(node, arrow)
        if (target in drawn) == (data["intent"] == "connect"):
            raise BadInput(
                "",
                "That arrow is there already."
                if target in drawn
                else "There is no such arrow to remove.",
            )
        ends = [end for end in drawn if end != target] if target in drawn else [*drawn, target]
        return [Change.put(StatusArgument.model_validate(node.as_json() | {arrow: ends}))]

    def summary(self, changes: list[Change]) -> str:
        return f"Redraw the graph “{self.advisory.key}”"

    def back_url(self) -> str:
        return knowledge_url("list", self.bot, ArgumentGraph.kind)

    def draft_url(self, draft: Draft) -> str:
        return graph_url(self.bot, self.advisory.key, draft)

    def _node(self, node: StatusArgument | ReplyArgument, findings: list[Json]) -> Json:
        advisory, draft = self.advisory, self.space.draft_id
        denies = getattr(node, "denies", "")
        shown = {
            "key": node.key,
            "text": node.text,
            "sort": "reply"
            if node.key in advisory.replies
            else "denial"
            if denies
            else "condition",
            "denies": denies,
            "findings": [each["text"] for each in findings if node.key in each["nodes"]],
            "edit": edit_url(self.bot, node.kind, node.key, draft=draft),
            "remove": knowledge_url("delete", self.bot, node.kind, key=node.key, draft=draft),
        }
        if node.key in advisory.conditions and not advisory.opposites[node.key]:
            given = {"graph": advisory.key, "denies": node.key, "key": f"no_{node.key}"}
            shown["deny"] = knowledge_url("add", self.bot, node.kind, draft=draft, **given)
        return shown

    def context(self) -> dict[str, Any]:
        advisory, draft = self.advisory, self.space.draft
        findings = [
            {"text": capfirst(advisory.describe(finding)), "nodes": _marked(advisory, finding)}
            for finding in advisory.findings
        ]
        arguments: list[Any] = [*advisory.status.values(), *advisory.replies.values()]
        nodes = [self._node(node, findings) for node in arguments]
        edges = [
            {"source": source, "target": target, "arrow": arrow}
            | {"implied": target not in getattr(advisory.status[source], arrow)}
            for arrow in ARROWS
            for source, target in getattr(advisory.graph, arrow)
        ]
        return {
            "advisory": advisory,
            "findings": findings,
            "nodes": nodes,
            "drawing": {"nodes": nodes, "edges": edges},
            "can_draw": draft is None or draft.author == author(self.request),
        }
