"""Calls the Bot API from synchronous code, through one long-lived event loop a process."""

import asyncio
import os
import threading
import warnings
from concurrent.futures import Future
from dataclasses import dataclass
from functools import cache
from typing import Any

import httpx
import telegram
from django.conf import settings
from telegram.request import HTTPXRequest
from telegram.warnings import PTBDeprecationWarning, PTBUserWarning

from bots.models import TelegramBot
from bots.telegram.tokens import decrypt

# Raw calls are deliberate: the typed ones fail a whole batch on one update that they cannot parse.
warnings.filterwarnings("ignore", "Please use 'Bot.", PTBUserWarning)
warnings.filterwarnings("ignore", category=PTBDeprecationWarning)
_starting = threading.Lock()


class TooLarge(Exception):
    pass


@dataclass(frozen=True)
class _Network:
    loop: asyncio.AbstractEventLoop
    request: HTTPXRequest


@cache
def _network_of(process: int) -> _Network:
    """All bots share one pool of connections. The loop's thread does not survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="telegram", daemon=True).start()
    request = HTTPXRequest(connection_pool_size=1024, pool_timeout=5, media_write_timeout=60)
    return _Network(loop, request)


class Client:
    def __init__(self, token: str) -> None:
        with _starting:
            self._network = _network_of(os.getpid())
        self._bot = telegram.Bot(
            token,
            base_url=f"{settings.TELEGRAM_API_URL}/bot",
            base_file_url=f"{settings.TELEGRAM_API_URL}/file/bot",
            request=self._network.request,
            get_updates_request=self._network.request,
        )

    @staticmethod
    def of(connection: TelegramBot) -> "Client":
        return Client(decrypt(connection.encrypted_token))

    def start(self, method: str, **arguments: Any) -> Future[Any]:
        patience = settings.TELEGRAM_READ_TIMEOUT + arguments.get("timeout", 0)
        call = self._bot.do_api_request(method, arguments, read_timeout=patience)
        return asyncio.run_coroutine_threadsafe(call, self._network.loop)

    def call(self, method: str, **arguments: Any) -> Any:
        return self.start(method, **arguments).result()

    def download(self, file_id: str, most_bytes: int) -> bytes:
        path = self.call("getFile", file_id=file_id).get("file_path", "")
        content = bytearray()
        url = f"{self._bot.base_file_url}/{path}"
        with httpx.stream("GET", url, timeout=settings.TELEGRAM_READ_TIMEOUT) as response:
            response.raise_for_status()
            for chunk in response.iter_bytes():
                content += chunk
                if len(content) > most_bytes:
                    raise TooLarge
        return bytes(content)
