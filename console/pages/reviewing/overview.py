"""How one bot is doing, and which of all bots needs an admin most."""

from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from bots import review
from bots.hand_overs import open_hand_overs, set_paused
from bots.masking import masked
from bots.models import Alert, HandOver
from console.access import ADMIN, REVIEWER, bots_of
from console.navigation import Link
from console.paging import page_of
from console.reviewing.figures import figures_of, telegram_health
from console.reviewing.periods import period_in
from console.reviewing.responses import review_page
from console.reviewing.threads import turns_of
from console.reviewing.trouble import ranked
from console.site import show, site_page
from knowledge.models import Bot

MOST_LISTED = 5
MOST_FLAGS_LISTED = 3
MOST_COUNTED = 1000


@review_page("overview/", "overview", REVIEWER, Link("Overview", "monitoring", "Review", order=10))
def overview(request: HttpRequest, bot: Bot) -> HttpResponse:
    period = period_in(request, "week", has_end=True)
    telegram = telegram_health(bot, period)
    error = telegram.connection.error if telegram.connection else ""
    alerts = Alert.objects.filter(Q(bot=bot) | Q(bot=None)).order_by("since")
    lately = review.questions(bot).filter(period.holds("created_at"))
    missed = review.wordings_of(bot, review.asked_in(lately, MOST_COUNTED))[:MOST_LISTED]
    flags = review.flags(bot)
    return show(
        request,
        bot,
        "console/reviewing/overview.html",
        "Overview",
        period=period,
        figures=figures_of(bot, period),
        telegram=telegram,
        alerts=[alert for alert in alerts if not (error and error in alert.text)],
        waiting=open_hand_overs(bot).exclude(stage=HandOver.Stage.CLAIMED).count(),
        missed=[(masked(same[-1].text), len(same)) for same in missed],
        flags=turns_of(flags[:MOST_FLAGS_LISTED]),
        flag_count=flags.count(),
        versions=bot.versions.filter(period.holds("created_at")).order_by("-number")[:MOST_LISTED],
    )


@review_page("overview/pause/", "pause", ADMIN)
@require_POST
def pause(request: HttpRequest, bot: Bot) -> HttpResponse:
    paused = request.POST.get("paused") == "yes"
    set_paused(bot, paused)
    if not paused:
        messages.success(request, "The bot is answering guests again.")
    return redirect("admin:overview", bot.key)


@site_page("trouble/", "ranking")
def ranking(request: HttpRequest) -> HttpResponse:
    period, bots = period_in(request, "week", has_end=True), bots_of(request.user)
    page = page_of(request, ranked(bots, period))
    alerts = Alert.objects.filter(bot=None) if page else ()
    template = "console/reviewing/ranking.html"
    return show(request, None, template, "Bots by trouble", page=page, period=period, alerts=alerts)
