"""The sidebar. Pages add their own links."""

from collections.abc import Callable
from dataclasses import dataclass

from django.http import HttpRequest
from django.urls import reverse

from console.access import allows
from knowledge.models import Bot

GROUPS = ("Review", "Knowledge", "Publishing", "Bot")


@dataclass(frozen=True)
class Link:
    title: str
    icon: str
    """The name of a Material Symbol."""
    group: str
    order: int = 50
    badge: Callable[[Bot], int] | None = None
    """A count to show beside it. It runs on every page, so it must be quick."""
    also: tuple[str, ...] = ()
    """Other routes of the bot on which it is the current link."""


@dataclass(frozen=True)
class Shown:
    link: Link
    url: str
    is_current: bool
    count: int


_links: dict[str, tuple[Link, str]] = {}


def add_link(link: Link, route: str, role: str) -> None:
    _links[route] = link, role


def bot_url(bot: Bot, route: str = "") -> str:
    return reverse("admin:bot", args=[bot.key]) + route


def links_for(role: str) -> list[tuple[str, Link]]:
    """Each route with its link, in the sidebar's order."""
    links = [(route, link) for route, (link, needed) in _links.items() if allows(role, needed)]
    return sorted(links, key=lambda pair: (GROUPS.index(pair[1].group), pair[1].order))


def sidebar(request: HttpRequest, bot: Bot, role: str) -> list[Shown]:
    links, root = links_for(role), bot_url(bot)
    here = request.path.removeprefix(root)
    starts = [(len(s), r) for r, link in links for s in (r, *link.also) if here.startswith(s)]
    current = max(starts)[1] if starts else None
    return [
        Shown(link, root + route, route == current, link.badge(bot) if link.badge else 0)
        for route, link in links
    ]
