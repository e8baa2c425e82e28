"""Long-polls for every bot without a webhook. One process does it, on one thread."""

import threading
import time
from concurrent.futures import FIRST_COMPLETED, Future, wait
from dataclasses import dataclass
from typing import Any

from telegram.error import Conflict, RetryAfter, TelegramError

from bots.leases import leased
from bots.models import Duty, TelegramBot
from bots.telegram.client import Client
from bots.telegram.connecting import note_failure
from bots.telegram.fates import seconds_to_wait
from bots.telegram.intake import accept
from bots.telegram.menus import commands_for
from bots.telegram.tokens import UnreadableToken
from bots.telegram.updates import WANTED_UPDATES
from dialogue.messages import Role
from knowledge.snapshots import snapshot_of

POLL_SECONDS = 25
REFRESH_SECONDS = 1.0
LONGEST_PAUSE = 5.0
# A server that answers an empty poll at once must not be asked in a tight loop.
SHORTEST_EMPTY_POLL = 0.1
CONFLICT = "Another program is polling with this token, or has set a webhook for it."


@dataclass
class _Poll:
    connection: TelegramBot
    client: Client
    offset: int | None = None
    pending: Future[Any] | None = None
    not_before: float = 0.0
    failures: int = 0
    has_menu: bool = False

    def set_menu(self) -> None:
        self.has_menu = True
        commands = commands_for(snapshot_of(self.connection.bot), Role.GUEST)
        self.client.start("setMyCommands", commands=commands)

    def start(self) -> None:
        self.not_before = time.monotonic() + SHORTEST_EMPTY_POLL
        self.pending = self.client.start(
            "getUpdates", offset=self.offset, timeout=POLL_SECONDS, allowed_updates=WANTED_UPDATES
        )

    def finish(self, done: Future[Any]) -> None:
        self.pending = None
        try:
            updates = done.result()
        except TelegramError as error:
            self._pause(error)
            return
        if self.failures or self.connection.error:
            note_failure(self.connection, "")
            self.failures, self.connection.error = 0, ""
        for update in updates if isinstance(updates, list) else ():
            accept(self.connection, update)
            # Only what is stored is confirmed. The last id counts, even if it is lower than before.
            if isinstance(update, dict) and isinstance(update.get("update_id"), int):
                self.offset, self.not_before = update["update_id"] + 1, 0.0

    def _pause(self, error: TelegramError) -> None:
        self.failures += 1
        pause = min(0.25 * 2 ** min(self.failures, 10), LONGEST_PAUSE)
        self.not_before = time.monotonic() + (
            seconds_to_wait(error) if isinstance(error, RetryAfter) else pause
        )
        note_failure(self.connection, CONFLICT if isinstance(error, Conflict) else error)


def _refreshed(polls: dict[str, _Poll]) -> dict[str, _Poll]:
    """By encrypted token, so that a new token starts with no offset."""
    wanted = {}
    for connection in TelegramBot.objects.filter(webhook_url="", revoked=False).select_related(
        "bot"
    ):
        poll = polls.pop(connection.encrypted_token, None)
        if poll is None:
            try:
                poll = _Poll(connection, Client.of(connection))
            except UnreadableToken as error:
                note_failure(connection, error)
                continue
        poll.connection = connection
        wanted[connection.encrypted_token] = poll
    _cancel(polls)
    return wanted


def _cancel(polls: dict[str, _Poll]) -> None:
    for poll in polls.values():
        if poll.pending:
            poll.pending.cancel()


def _poll_for_a_while(polls: dict[str, _Poll], stopping: threading.Event) -> None:
    until = time.monotonic() + REFRESH_SECONDS
    while time.monotonic() < until and not stopping.is_set():
        for poll in polls.values():
            if poll.pending is None and poll.not_before <= time.monotonic():
                poll.start()
        # One at a time: it reads the bot's knowledge, and messages must not wait for a hundred.
        if bare := next((poll for poll in polls.values() if not poll.has_menu), None):
            bare.set_menu()
        pending = {poll.pending: poll for poll in polls.values() if poll.pending}
        if not pending:
            stopping.wait(SHORTEST_EMPTY_POLL)
        for done in wait(pending, SHORTEST_EMPTY_POLL, FIRST_COMPLETED).done:
            pending[done].finish(done)


def poll(stopping: threading.Event) -> None:
    """Returns when asked to stop, or at once if another process is polling."""
    if not TelegramBot.objects.filter(webhook_url="", revoked=False).exists():
        return
    with leased(Duty, Duty.objects.get_or_create(name="polling")[0].pk) as lease:
        polls: dict[str, _Poll] = {}
        try:
            while lease and not stopping.is_set() and lease.row.exists():
                polls = _refreshed(polls)
                _poll_for_a_while(polls, stopping)
        finally:
            _cancel(polls)
