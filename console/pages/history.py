"""Who changed what, and taking it back."""

from django.contrib import messages
from django.db.models import OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.text import capfirst

from bots.dry_runs import verify
from console.access import ADMIN, EDITOR, allows, role_in
from console.editing.conflicts import their_changes, versions_touching
from console.editing.differences import MOST_SHOWN, Difference, between, noun_of
from console.editing.editor import announce
from console.navigation import Link
from console.paging import page_of
from console.site import author, bot_page, show
from knowledge.drafts import save_draft
from knowledge.kinds import kinds
from knowledge.models import Bot, Version
from knowledge.publishing import Conflict, NeedsApproval, Refused, inverse_of, undo
from knowledge.snapshots import snapshot_of


@bot_page("history/", "history", EDITOR, Link("History", "history", "Publishing", 20))
def history(request: HttpRequest, bot: Bot) -> HttpResponse:
    kind, key, search = (request.GET.get(name, "") for name in ("kind", "key", "q"))
    is_of_one = kind in kinds()
    versions = versions_touching(bot, kind, [key]) if is_of_one else bot.versions.all()
    if search:
        versions = versions.filter(Q(summary__icontains=search) | Q(author__icontains=search))
    undoing = bot.versions.filter(undoes=OuterRef("number")).values("number")[:1]
    page = page_of(request, versions.annotate(undone_by=Subquery(undoing)).order_by("-number"))
    title = f"History of the {noun_of(kind)} “{key}”" if is_of_one else "History"
    shown = {"page": page, "search": search, "is_of_one": is_of_one}
    return show(request, bot, "console/editing/history.html", title, 200, **shown)


def _differences(bot: Bot, number: int) -> tuple[list[Difference], int]:
    """The first few, and how many there are."""
    found: list[Difference] = []
    count = 0
    for kind, model in kinds().items():
        rows = model.rows(bot).order_by()
        came = rows.filter(valid_from=number).values_list("key", flat=True)
        gone = rows.filter(valid_until=number).exclude(key__in=came).values_list("key", flat=True)
        for keys in (came, gone):
            count += keys.count()
            found += between(bot, number - 1, number, kind, list(keys[: MOST_SHOWN - len(found)]))
    return found, count


def _undo_in_a_draft(request: HttpRequest, bot: Bot, version: Version) -> HttpResponse:
    inverse, base = inverse_of(bot, version.number)
    draft = save_draft(bot, inverse, author(request), base, f"Undo: {version.summary or version}")
    return redirect("admin:draft", bot.key, draft.pk)


@bot_page("history/<int:number>/", "version", EDITOR)
def version_page(request: HttpRequest, bot: Bot, number: int) -> HttpResponse:
    version = get_object_or_404(bot.versions, number=number)
    status, conflict = 200, None
    if request.POST.get("intent") == "draft":
        return _undo_in_a_draft(request, bot, version)
    if request.POST.get("intent") == "undo":
        is_admin = allows(role_in(request.user, bot), ADMIN)
        try:
            announce(request, undo(bot, number, author(request), approved=is_admin))
            return redirect("admin:history", bot.key)
        except NeedsApproval:
            return _undo_in_a_draft(request, bot, version)
        except Conflict:
            status, conflict = 409, their_changes(bot, inverse_of(bot, number)[0], number)
        except Refused as error:
            status = 400
            messages.error(request, f"This cannot be undone. {capfirst(str(error))}")
    changed, count = _differences(bot, number)
    shown = {"version": version, "changed": changed, "count": count, "later": conflict}
    return show(request, bot, "console/editing/version.html", f"Version {number}", status, **shown)


@bot_page("check/", "check", EDITOR, Link("Check", "verified", "Publishing", 40))
def check(request: HttpRequest, bot: Bot) -> HttpResponse:
    page = page_of(request, verify(snapshot_of(bot)))
    return show(request, bot, "console/editing/check.html", "Check", page=page, kinds=kinds())
