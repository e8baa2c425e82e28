"""Genuine²'s analyses: ratings, what the guard stopped, and the map."""

from django.contrib import messages
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from bots.meanings import StillReading
from bots.models import Turn
from bots.smalltalk import ratings
from bots.smalltalk.scores import weak_conversations
from bots.smalltalk.stops import Cluster, clusters_of_stops, false_alarm_key
from console.access import EDITOR, REVIEWER
from console.navigation import Link
from console.paging import page_of
from console.reviewing.figures import ratings_in
from console.reviewing.map_points import points_of
from console.reviewing.periods import period_in
from console.reviewing.responses import MOST_NEW_TEXTS, review_page
from console.site import author, show
from dialogue.definitions import Json
from dialogue.smalltalk.definitions import FalseAlarm
from knowledge.models import Bot
from knowledge.publishing import Refused
from knowledge.snapshots import snapshot_of

MOST_RATINGS_READ = 400
MOST_WEAK = 8
MOST_STOPS_LISTED = 6
COLOURS = ("outcome", "rating", "topic", "emotion", "engine")


@review_page("insights/", "insights", REVIEWER, Link("Insights", "scatter_plot", "Review", 50))
def rated(request: HttpRequest, bot: Bot) -> HttpResponse:
    period = period_in(request)
    given = ratings_in(bot, period)
    counts = dict(given.values_list("stars").annotate(Count("pk")))
    latest = ratings.latest_rated(given, MOST_RATINGS_READ)
    return show(
        request,
        bot,
        "console/reviewing/ratings.html",
        "Insights",
        period=period,
        total=sum(counts.values()),
        histogram=[(stars, counts.get(stars, 0)) for stars in range(5, 0, -1)],
        read=len(latest),
        tables={
            "By topic": ratings.ratings_by_topic(latest),
            "By generator": ratings.ratings_by_generator(latest),
            "By length": ratings.ratings_by_length(latest),
        },
        dimensions=ratings.dimensions_by_rating(latest),
        weak=weak_conversations(bot).filter(period.holds("until"))[:MOST_WEAK],
    )


@review_page("insights/refit/", "refit", EDITOR)
@require_POST
def refit(request: HttpRequest, bot: Bot) -> HttpResponse:
    try:
        ratings.refit_ranker(bot, author(request))
    except (ratings.TooFewRatings, Refused) as error:
        messages.error(request, str(error))
    else:
        messages.success(request, f"The ranker now follows these ratings, as version {bot.head}.")
    return redirect("admin:insights", bot.key)


def _examples(cluster: Cluster) -> list[Turn]:
    """The latest stop of each wording."""
    latest = {turn.text: turn for turn in reversed(cluster.turns)}
    return [turn for turn in cluster.turns if latest[turn.text] is turn][:MOST_STOPS_LISTED]


@review_page("insights/guard/", "guard-stops", REVIEWER)
def guard(request: HttpRequest, bot: Bot) -> HttpResponse:
    page = page_of(request, clusters_of_stops(bot, MOST_NEW_TEXTS), 12)
    alarms = snapshot_of(bot).all(FalseAlarm)
    clusters = [
        (
            cluster,
            sorted({turn.source for turn in cluster.turns}),
            [(turn, false_alarm_key(turn.text) in alarms) for turn in _examples(cluster)],
        )
        for cluster in page
    ]
    template = "console/reviewing/guard.html"
    return show(request, bot, template, "Insights", page=page, clusters=clusters)


@review_page("insights/map/", "map", REVIEWER)
def map_page(request: HttpRequest, bot: Bot) -> HttpResponse:
    context: Json = {"period": period_in(request), "colours": COLOURS}
    return show(request, bot, "console/reviewing/map.html", "Insights", **context)


@review_page("insights/map/points/", "map-points", REVIEWER)
def map_points(request: HttpRequest, bot: Bot) -> HttpResponse:
    whole = request.GET.get("of") == "conversations"
    try:
        return JsonResponse({"points": points_of(bot, period_in(request), whole, MOST_NEW_TEXTS)})
    except StillReading as progress:
        return JsonResponse({"done": progress.done, "of": progress.of}, status=202)
