"""The admin site, and the decorators that put a page on it."""

from collections.abc import Callable
from functools import wraps
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, TypeVar

from django.contrib.auth.forms import AuthenticationForm as AnyUsersForm
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBadRequest
from django.http.response import HttpResponseBase
from django.shortcuts import render
from django.urls import path
from unfold.forms import AuthenticationForm
from unfold.sites import UnfoldAdminSite

from console import pages
from console.access import ADMIN, EDITOR, allows, bot_for, bots_of, role_in
from console.navigation import Link, add_link, sidebar
from knowledge.models import Bot

View = Callable[..., HttpResponseBase]
V = TypeVar("V", bound=View)


class SignInForm(AuthenticationForm):
    def confirm_login_allowed(self, user: User) -> None:
        """Roles in bots decide what a user sees, so nobody needs to be Django's staff."""
        AnyUsersForm.confirm_login_allowed(self, user)


class Console(UnfoldAdminSite):
    site_title = site_header = "Whybot"
    login_form = SignInForm

    def __init__(self) -> None:
        super().__init__()
        self.routes: list[tuple[str, View, str]] = []

    def has_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        """There is no other site for the sign-in page to lead back to."""
        return super().each_context(request) | {"site_url": None}

    def extra_urls(self) -> list[Any]:
        return [path(route, self.admin_view(view), name=name) for route, view, name in self.routes]

    def get_urls(self) -> list[Any]:
        for module in walk_packages(pages.__path__, f"{pages.__name__}."):
            import_module(module.name)
        return super().get_urls()


site = Console()


def _add_route(route: str, view: View, name: str) -> None:
    @wraps(view)
    def respond(request: HttpRequest, **parts: Any) -> HttpResponseBase:
        sent = (
            text
            for data in (request.GET, request.POST)
            for _, texts in data.lists()
            for text in texts
        )
        if "\0" in request.path or any("\0" in text for text in sent):
            return HttpResponseBadRequest("Text cannot hold a NUL character.")
        return view(request, **parts)

    site.routes.append((route, respond, name))


def site_page(route: str, name: str, superuser: bool = False) -> Callable[[V], V]:
    """A page at /admin/ROUTE for anyone signed in. It must list bots through `bots_of`."""

    def register(view: V) -> V:
        @wraps(view)
        def respond(request: HttpRequest, **parts: Any) -> HttpResponseBase:
            if superuser and not request.user.is_superuser:
                raise Http404
            return view(request, **parts)

        _add_route(route, respond, name)
        return view

    return register


def bot_page(route: str, name: str, role: str, link: Link | None = None) -> Callable[[V], V]:
    """A page at /admin/bots/BOT/ROUTE. The view gets the bot only if the user has the role."""

    def register(view: V) -> V:
        @wraps(view)
        def respond(request: HttpRequest, bot: str, **parts: Any) -> HttpResponseBase:
            return view(request, bot_for(request.user, bot, role), **parts)

        _add_route(f"bots/<slug:bot>/{route}", respond, name)
        if link:
            add_link(link, route, role)
        return view

    return register


def show(
    request: HttpRequest,
    bot: Bot | None,
    template: str,
    title: str,
    /,
    status: int = 200,
    **context: Any,
) -> HttpResponse:
    """Renders a template that extends console/base.html."""
    frame = site.each_context(request) | {"title": title}
    if bot:
        role = role_in(request.user, bot)
        frame |= {
            "bot": bot,
            "role": role,
            "can_edit": allows(role, EDITOR),
            "is_admin": allows(role, ADMIN),
            "bot_links": sidebar(request, bot, role),
            "other_bots": bots_of(request.user).exclude(pk=bot.pk)[:8],
        }
    return render(request, template, frame | context, status=status)


def author(request: HttpRequest) -> str:
    """Who signs the versions that this request publishes."""
    return request.user.get_username()
