"""The HTTP server. Guests' messages have threads of their own, so slow pages cannot delay them."""

import re
import socket
from typing import Any

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from waitress import create_server
from waitress.task import ThreadedTaskDispatcher

# Turns need the interpreter most of the time, and more threads than this only fight over it.
MESSAGE_THREADS = 3
PAGE_THREADS = 6
MOST_CONNECTIONS = 500
BACKLOG = 1024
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


def listen(host: str, port: int) -> list[socket.socket]:
    """Takes the port on each of the host's addresses. Requests wait until a server runs."""
    name = None if host == "*" else host.strip("[]")
    found = socket.getaddrinfo(name, 0, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    return [
        socket.create_server((address[0], port, *address[2:]), family=family, backlog=BACKLOG)
        for family, address in {(family, address) for family, *_, address in found}
    ]


def server_on(sockets: list[socket.socket]) -> Any:
    proxy = {
        "trusted_proxy": settings.WHYBOT_TRUSTED_PROXY,
        "trusted_proxy_headers": "x-forwarded-for x-forwarded-proto",
    }
    return create_server(
        get_wsgi_application(),
        sockets=sockets,
        backlog=BACKLOG,
        ident="Whybot",
        connection_limit=MOST_CONNECTIONS,
        max_request_body_size=MOST_REQUEST_BYTES,
        _dispatcher=_TwoLanes(),
        **(proxy if settings.WHYBOT_TRUSTED_PROXY else {}),
    )
