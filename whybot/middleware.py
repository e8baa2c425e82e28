"""What holds for every response."""

import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.deprecation import MiddlewareMixin

logger = logging.getLogger(__name__)
View = Callable[[HttpRequest], HttpResponse]
# The console's Alpine.js evaluates its attributes. No inline or outside script can run.
_POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data: https:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'self'"
)


def content_security_policy(view: View) -> View:
    def respond(request: HttpRequest) -> HttpResponse:
        response = view(request)
        response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response

    return respond


class DatabaseFailure(MiddlewareMixin):
    """A database that is away, or a disk that is full, is a passing failure with a name."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, OperationalError | InterfaceError):
            return None
        logger.error("The database cannot be used", exc_info=error)
        detail = "The database cannot be reached, or its disk is full. Try again shortly."
        return JsonResponse({"detail": detail}, status=503, headers={"Retry-After": "2"})
