"""Who may use the API. The token is checked before anything is looked up."""

from math import ceil
from typing import Any

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework import exceptions
from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from bots.hot_path import token_with
from bots.models import ApiToken
from bots.models.access import digest_of
from bots.rate_limits import is_over


class TokenAuthentication(BaseAuthentication):
    """`Authorization: Bearer TOKEN`. The token becomes `request.auth`."""

    def authenticate(self, request: Request) -> tuple[AnonymousUser, ApiToken] | None:
        scheme, _, given = request.META.get("HTTP_AUTHORIZATION", "").partition(" ")
        if scheme.lower() not in ("bearer", "token"):
            return None
        if token := token_with(digest_of(given.strip())):
            return AnonymousUser(), token
        raise exceptions.AuthenticationFailed("That token is unknown, or has been revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenScheme(OpenApiAuthenticationExtension):
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class HasThisBotsToken(BasePermission):
    """Compares names only, so the answer never tells whether another bot exists."""

    message = "That token is for another bot."

    def has_permission(self, request: Request, view: Any) -> bool:
        return isinstance(request.auth, ApiToken) and request.auth.bot.key == view.kwargs["bot"]


def throttle(token: ApiToken, chat: str = "") -> None:
    """One chat may use a quarter of what its bot may."""
    most = settings.WHYBOT_API_MESSAGES_A_MINUTE
    name = f"api:{token.bot_id}"
    if (chat and is_over(f"{name}:{digest_of(chat)}", ceil(most / 4))) or is_over(name, most):
        raise exceptions.Throttled(wait=60)
