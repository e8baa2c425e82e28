"""Changes that wait: their differences, their impact, and publishing or approving them."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import capfirst

from bots.dry_runs import warm_up
from console.access import ADMIN, EDITOR, allows, role_in
from console.editing.conflicts import their_changes
from console.editing.differences import proposed
from console.editing.editor import announce
from console.editing.graphs import graph_url
from console.editing.impact import impact_of
from console.editing.workspace import Workspace, whole_number
from console.navigation import Link
from console.paging import page_of
from console.site import author, bot_page, show
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.definitions import Change
from dialogue.faults import new_faults
from knowledge.drafts import approve, fingerprint, publish_draft
from knowledge.models import Bot, Draft
from knowledge.publishing import Conflict, Refused, needing_approval, wait_until_settled
from knowledge.snapshots import snapshot_of

MOST_FAULTS = 20


@bot_page(
    "drafts/",
    "drafts",
    EDITOR,
    Link("Drafts", "draft", "Publishing", 10, lambda bot: bot.shared_drafts.count()),
)
def drafts(request: HttpRequest, bot: Bot) -> HttpResponse:
    page = page_of(request, bot.shared_drafts.defer("changes").order_by("-created_at"))
    return show(request, bot, "console/editing/drafts.html", "Drafts", page=page)


def _graphs(space: Workspace, changes: list[Change]) -> dict[str, str]:
    keys = (
        c.key if c.kind == ArgumentGraph.kind else getattr(c.definition, "graph", "")
        for c in changes
    )
    drawn = space.snapshot.all(ArgumentGraph)
    return {key: graph_url(space.bot, key, space.draft) for key in keys if key in drawn}


def _publish(request: HttpRequest, draft: Draft, is_approval: bool) -> None:
    if request.POST.get("digest") != fingerprint(draft):
        raise Refused("the draft was changed while you were reading it; look at it again")
    draft.base_version = max(draft.base_version, whole_number(request.POST.get("seen")))
    version = (approve if is_approval else publish_draft)(draft, author(request))
    announce(request, version)
    if version and version.settles_at:
        warm_up(snapshot_of(draft.bot))
        wait_until_settled(version)


@bot_page("drafts/<int:number>/", "draft", EDITOR)
def draft_page(request: HttpRequest, bot: Bot, number: int) -> HttpResponse:
    draft = get_object_or_404(bot.shared_drafts, pk=number)
    intent, is_admin = request.POST.get("intent"), allows(role_in(request.user, bot), ADMIN)
    can_discard = is_admin or draft.author == author(request)
    if (intent == "approve" and not is_admin) or (intent == "discard" and not can_discard):
        raise Http404
    if intent == "discard":
        draft.delete()
        messages.info(request, "The draft was discarded.")
        return redirect("admin:drafts", bot.key)

    space, status = Workspace(bot, draft), 200
    changes = space.unpublished()
    shown: dict[str, Any] = {}
    if intent == "impact":
        shown["impact"] = impact_of(bot, space.published, space.snapshot, changes)
    elif intent in ("publish", "approve"):
        try:
            _publish(request, draft, intent == "approve")
            return redirect("admin:history", bot.key)
        except Conflict:
            status, shown["conflict"] = 409, their_changes(bot, changes, draft.base_version)
        except Refused as error:
            status, shown["form_errors"] = 400, [capfirst(str(error))]
    shown |= {
        "draft": draft,
        "digest": fingerprint(draft),
        "can_discard": can_discard,
        "count": len(changes),
        "changed": proposed(space.published, changes),
        "faults": new_faults(space.published, space.snapshot)[:MOST_FAULTS],
        "needs_approval": needing_approval(space.published, changes),
        "graphs": _graphs(space, changes),
    }
    return show(
        request, bot, "console/editing/draft.html", draft.summary or "Draft", status, **shown
    )
