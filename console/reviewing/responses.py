"""What the reviewing pages share: the bot's time zone, finding a turn, and ways to answer."""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme

from bots.meanings import StillReading
from bots.models import Conversation, Turn
from console.navigation import Link
from console.site import View, bot_page, show
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of
from language.text import small_number

# The most texts that one request encodes. A page that needs more loads itself again.
MOST_NEW_TEXTS = 40


def review_page(route: str, name: str, role: str, link: Link | None = None) -> Callable[..., View]:
    """A `bot_page` whose times and days are the bot's."""

    def register(view: View) -> View:
        @wraps(view)
        def respond(request: HttpRequest, bot: Bot, **parts: Any) -> HttpResponseBase:
            with timezone.override(snapshot_of(bot).zone):
                try:
                    return view(request, bot, **parts)
                except StillReading as progress:
                    return _still_reading(request, bot, progress)

        return bot_page(route, name, role, link)(respond)

    return register


def _still_reading(request: HttpRequest, bot: Bot, progress: StillReading) -> HttpResponse:
    template = "console/reviewing/reading.html"
    response = show(request, bot, template, "Grouping by meaning", progress=progress)
    response["Refresh"] = "0"
    return response


def number_in(request: HttpRequest, name: str) -> int | None:
    return small_number(request.GET.get(name, ""))


def conversation_of(bot: Bot, key: int) -> Conversation:
    return get_object_or_404(bot.conversations.select_related("person"), pk=key)


def turn_of(bot: Bot, conversation: int, number: int) -> Turn:
    turn = get_object_or_404(conversation_of(bot, conversation).turns, number=number)
    turn.bot = bot
    return turn


def way_back(request: HttpRequest, default: str) -> str:
    """The console's page that `next` names."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    is_ours = wanted.startswith("/") and wanted.isprintable()
    return wanted if is_ours and url_has_allowed_host_and_scheme(wanted, None) else default


def go_back(request: HttpRequest, default: str) -> HttpResponse:
    return redirect(way_back(request, default))


def download(name: str, parts: Iterable[bytes]) -> StreamingHttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, f"{name}.csv") or ""}
    return StreamingHttpResponse(parts, content_type="text/csv; charset=utf-8", headers=headers)
