"""The HTTP server. Guests' messages have threads of their own, so slow pages cannot delay them."""

import re
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress import create_server
from waitress.task import ThreadedTaskDispatcher

# Turns need the interpreter most of the time, and more threads than this only fight over it.
MESSAGE_THREADS = 3
PAGE_THREADS = 6
MOST_CONNECTIONS = 500
MOST_REQUEST_BYTES = 32 * 2**20
_MESSAGE_ROUTE = re.compile(r"/(?:api/v1/bots|chat)/[^/]+/messages/|/telegram/\d+/")


class _TwoLanes:
    def __init__(self) -> None:
        self._messages, self._pages = ThreadedTaskDispatcher(), ThreadedTaskDispatcher()
        self._messages.set_thread_count(MESSAGE_THREADS)
        self._pages.set_thread_count(PAGE_THREADS)

    def add_task(self, channel: Any) -> None:
        path = getattr(channel.requests[0], "path", "")  # a malformed request has none
        lane = self._messages if _MESSAGE_ROUTE.fullmatch(path) else self._pages
        lane.add_task(channel)

    def shutdown(self) -> None:
        self._messages.shutdown()
        self._pages.shutdown()


def listen(host: str, port: int) -> Any:
    """Takes the port. Requests wait until the server's `run` is called."""
    proxy = {
        "trusted_proxy": settings.WHYBOT_TRUSTED_PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    return create_server(
        get_wsgi_application(),
        host=host,
        port=port,
        ident="Whybot",
        connection_limit=MOST_CONNECTIONS,
        max_request_body_size=MOST_REQUEST_BYTES,
        _dispatcher=_TwoLanes(),
        **(proxy if settings.WHYBOT_TRUSTED_PROXY else {}),
    )
