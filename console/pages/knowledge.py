"""Lists, adds, edits and deletes every kind of knowledge."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from console.access import EDITOR
from console.editing.definitions import DefinitionEditor, ItemEditor, TagEditor
from console.editing.differences import in_words, title_of
from console.editing.families import families, kinds_by_section, list_context
from console.editing.graphs import ArgumentEditor, Drawing, GraphEditor, graph_url
from console.editing.item_table import ItemTable
from console.editing.operators import NotationEditor
from console.editing.phrases import PhraseEditor, all_phrases
from console.editing.removing import Remover
from console.editing.settings import SettingsEditor
from console.editing.skills import SkillEditor
from console.editing.trying import chat_response
from console.editing.workspace import Workspace
from console.links import edit_url
from console.navigation import Link, add_link
from console.paging import page_of
from console.site import bot_page, show
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.definitions import Definition, Json, SavedConversation
from dialogue.skills.skill import ANSWER, Skill
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of

_EDITORS: dict[str, type[DefinitionEditor]] = {
    "items": ItemEditor,
    "tags": TagEditor,
    "skills": SkillEditor,
    "phrases": PhraseEditor,
    "graphs": GraphEditor,
    "status_arguments": ArgumentEditor,
    "reply_arguments": ArgumentEditor,
    "operators": NotationEditor,
    "relations": NotationEditor,
    "plans": NotationEditor,
}

for order, family in enumerate(families()):
    first, *others = (f"knowledge/{section}/" for section in family.sections)
    add_link(Link(family.title, family.icon, "Knowledge", order, also=tuple(others)), first, EDITOR)


def _kind_of(section: str) -> str:
    if section not in kinds_by_section():
        raise Http404
    return kinds_by_section()[section]


def _gist(found: Definition) -> str:
    if isinstance(found, Skill):
        steps = " → ".join(step.do.replace("_", " ") for step in found.steps)
        return steps or "".join(found.outputs.get(ANSWER, ())[:1])
    if isinstance(found, SavedConversation):
        return " → ".join(turn.say or turn.tap for turn in found.turns)
    if isinstance(found, ArgumentGraph):
        return found.source or " · ".join(found.inputs[1:])
    given = found.as_json()
    telling = next(
        (given[name] for name in ("goal", "text", "clauses", "description") if name in given), None
    )
    rest = {name: value for name, value in given.items() if name not in ("key", "title")}
    return in_words(telling or rest, " · ")


def _listed(bot: Bot, found: Definition) -> Json:
    is_graph = isinstance(found, ArgumentGraph)
    url = graph_url(bot, found.key) if is_graph else edit_url(bot, found.kind, found.key)
    return {"key": found.key, "title": title_of(found), "gist": _gist(found)[:400], "url": url}


def _has_words(text: str, search: str) -> bool:
    return all(word in text.casefold() for word in search.casefold().split())


@bot_page("knowledge/<slug:section>/", "knowledge-list", EDITOR)
def knowledge_list(request: HttpRequest, bot: Bot, section: str) -> HttpResponse:
    kind = _kind_of(section)
    if section == "items":
        return ItemTable(request, bot).respond()
    if section == "settings":
        return SettingsEditor(request, bot).respond()
    context, snapshot = list_context(request, bot, kind), snapshot_of(bot)
    title, search = context["family"].title, context["search"]
    if section == "phrases":
        phrases = [
            p for p in all_phrases(snapshot) if _has_words(" ".join([p.key, *p.texts]), search)
        ]
        page = page_of(request, phrases)
        return show(request, bot, "console/editing/phrases.html", title, page=page, **context)
    found = list(snapshot.of_kind(kind).values())
    if search:
        found = [each for each in found if _has_words(in_words(each.as_json()), search)]
    page = page_of(request, found)
    context |= {"page": page, "rows": [_listed(bot, each) for each in page]}
    return show(request, bot, "console/editing/list.html", title, **context)


def _edit(request: HttpRequest, bot: Bot, section: str, key: str | None) -> HttpResponse:
    if section == "settings":
        return SettingsEditor(request, bot).respond()
    return _EDITORS.get(section, DefinitionEditor)(request, bot, _kind_of(section), key).respond()


@bot_page("knowledge/<slug:section>/add/", "knowledge-add", EDITOR)
def add(request: HttpRequest, bot: Bot, section: str) -> HttpResponse:
    return _edit(request, bot, section, None)


@bot_page("knowledge/<slug:section>/edit/", "knowledge-edit", EDITOR)
def edit(request: HttpRequest, bot: Bot, section: str) -> HttpResponse:
    return _edit(request, bot, section, request.GET.get("key", ""))


@bot_page("knowledge/<slug:section>/delete/", "knowledge-delete", EDITOR)
def delete(request: HttpRequest, bot: Bot, section: str) -> HttpResponse:
    return Remover(request, bot, _kind_of(section), request.GET.get("key", "")).respond()


@bot_page("knowledge/graphs/draw/", "graph", EDITOR)
def graph(request: HttpRequest, bot: Bot) -> HttpResponse:
    return Drawing(request, bot, request.GET.get("key", "")).respond()


@bot_page("test-chat/", "test-chat", EDITOR)
@require_POST
def test_chat(request: HttpRequest, bot: Bot) -> HttpResponse:
    """For pages with no form of their own."""
    space = Workspace.of(request, bot)
    return chat_response(request, space.snapshot, "With this draft." if space.draft else "")
