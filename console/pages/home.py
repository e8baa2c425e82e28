"""The user's bots."""

from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from console.access import REVIEWER, bots_of, role_in
from console.navigation import bot_url, links_for
from console.paging import page_of
from console.site import bot_page, show, site_page
from knowledge.models import Bot, Version


@site_page("", "home")
def home(request: HttpRequest) -> HttpResponse:
    head = Version.objects.filter(bot=OuterRef("pk"), number=OuterRef("head"))
    bots = bots_of(request.user).annotate(
        changed_at=Subquery(head.values("created_at")), last_change=Subquery(head.values("summary"))
    )
    if search := request.GET.get("q", "").strip():
        bots = bots.filter(key__icontains=search)
    page = page_of(request, bots, 48)
    return show(request, None, "console/home.html", "Your bots", page=page, search=search)


@bot_page("", "bot", REVIEWER)
def first_page(request: HttpRequest, bot: Bot) -> HttpResponse:
    links = links_for(role_in(request.user, bot))
    return redirect(bot_url(bot, links[0][0]) if links else "admin:index")
