"""Sends one bot's outbox: in order within a chat, several chats at once, within the limits."""

import time
from concurrent.futures import FIRST_COMPLETED, Future, wait
from datetime import UTC, datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import Min
from django.utils import timezone
from telegram import InputFile
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter

from bots.attachments import STORED, stored_file
from bots.leases import Lease, LeaseLost, leased
from bots.models import OutboxItem, TelegramBot
from bots.telegram import chats
from bots.telegram.client import Client
from bots.telegram.connecting import note_failure
from bots.telegram.fates import never_left, seconds_to_wait
from bots.telegram.pacing import BOT_RATE, Pacing
from bots.telegram.tokens import UnreadableToken, redacted
from dialogue.definitions import Json

Status = OutboxItem.Status
TIME_SLICE = 5.0
LONGEST_WAIT_IN_A_WORKER = 0.2
LONGEST_BACK_OFF = 5.0
GIVE_UP_AFTER = timedelta(days=1)
MOST_HEADS = 50


def send_due(bot_id: int) -> None:
    """Sends what can go now, unless another sender is at it. The sweeper brings up the rest."""
    waiting = OutboxItem.objects.filter(bot_id=bot_id, status__in=OutboxItem.WAITING)
    while True:
        with leased(TelegramBot, bot_id) as lease:
            if lease is None:
                return
            try:
                last_seen = _Sender(lease).run()
            except LeaseLost:
                return
        # A reply may have been queued just before the release, and found the sender busy.
        if last_seen is None or not waiting.filter(created_at__gte=last_seen).exists():
            return


class _Sender:
    def __init__(self, lease: Lease) -> None:
        self.lease = lease
        self.connection = TelegramBot.objects.select_related("bot").get(pk=lease.pk)
        self.pacing = Pacing(self.connection.pacing)
        self.waiting = OutboxItem.objects.filter(bot_id=lease.pk, status__in=OutboxItem.WAITING)
        self.in_flight: dict[Future[Any], OutboxItem] = {}

    def run(self) -> datetime | None:
        """Gives the time of its last look at the outbox, if it ended for lack of work."""
        try:
            client = Client.of(self.connection)
        except UnreadableToken:
            return None  # this worker may just lack the key; the poller reports a real loss
        for orphan in self.waiting.filter(status=Status.SENDING):
            self._unknown(orphan, "The sender stopped in the middle of the call.")
            orphan.save()
        until = time.monotonic() + TIME_SLICE
        while self.in_flight or (time.monotonic() < until and not self.connection.revoked):
            looked = timezone.now()
            more = not self.connection.revoked and self._start_some(client)
            if self.in_flight:
                for done in wait(self.in_flight, BOT_RATE.seconds * 2, FIRST_COMPLETED).done:
                    self._record(self.in_flight.pop(done), done)
            elif not more:
                return looked
            elif (pause := self._free_at() - time.time()) > LONGEST_WAIT_IN_A_WORKER:
                return None
            else:
                time.sleep(max(pause, 0))
        return None

    def _free_at(self) -> float:
        return self.pacing.bot_free_at(len(self.in_flight))

    def _start_some(self, client: Client) -> bool:
        """Whether there was anything due."""
        if self._free_at() > time.time():
            return True
        heads = self.waiting.values("chat").annotate(head=Min("id")).values("head")
        due = OutboxItem.objects.filter(pk__in=heads, not_before__lte=timezone.now())
        items = list(due.exclude(status=Status.SENDING).order_by("pushed", "id")[:MOST_HEADS])
        for item in items:
            now = time.time()
            if self._free_at() > now:
                break
            if self.pacing.free_at(item.chat) > now:
                self._put_off(item.chat, self.pacing.free_at(item.chat))
                continue
            arguments = self._arguments(item)
            self.pacing.spend(item.chat, now)
            # Stored before the call, so that a crash cannot lead to endless repeats.
            with transaction.atomic():
                self.lease.update(pacing=self.pacing.stored(now))
                is_there = self.waiting.filter(pk=item.pk).update(status=Status.SENDING)
            if is_there:
                self.in_flight[client.start(item.method, **arguments)] = item
        return bool(items)

    def _arguments(self, item: OutboxItem) -> Json:
        if item.method == "setMyCommands":
            return item.payload
        arguments = item.payload | {"chat_id": int(item.chat)}
        for kind in ("photo", "voice", "document"):
            reference = arguments.get(kind, "")
            if reference.startswith(STORED) and (
                file := stored_file(self.connection.bot, reference)
            ):
                arguments[kind] = InputFile(bytes(file.content), filename=file.name)
        return arguments

    def _put_off(self, chat: str, until: float) -> None:
        self.waiting.filter(chat=chat).update(not_before=datetime.fromtimestamp(until, UTC))

    def _record(self, item: OutboxItem, done: Future[Any]) -> None:
        self.pacing.end(time.time())
        with transaction.atomic():
            item.attempts = min(item.attempts + 1, 1000)
            if error := done.exception():
                item.error = redacted(str(error))
                self._failed(item, error)
            else:
                result = done.result()
                item.status, item.sent_at, item.error = Status.SENT, timezone.now(), ""
                item.outside_id = result.get("message_id") if isinstance(result, dict) else None
            self.lease.update(pacing=self.pacing.stored(time.time()))
            names = (
                "status",
                "attempts",
                "unknown_fates",
                "payload",
                "outside_id",
                "error",
                "sent_at",
            )
            OutboxItem.objects.filter(pk=item.pk).update(**{n: getattr(item, n) for n in names})

    def _failed(self, item: OutboxItem, error: BaseException) -> None:
        """An item that keeps its status is tried again."""
        now = time.time()
        if isinstance(error, RetryAfter):
            self.pacing.hold(item.chat, now + seconds_to_wait(error), now)
            self._put_off(item.chat, now + seconds_to_wait(error))
        elif isinstance(error, InvalidToken):
            note_failure(self.connection, error)
            self.connection.revoked = True
        elif isinstance(error, ChatMigrated) and str(error.new_chat_id) != item.chat:
            chats.migrate_chat(item.bot_id, item.chat, str(error.new_chat_id))
        elif isinstance(error, Forbidden):
            item.status = Status.FAILED
            chats.mark_unreachable(item.bot_id, item.chat, item.error)
        elif isinstance(error, BadRequest | ChatMigrated):
            if not _simplified(item):
                item.status = Status.FAILED
        elif not never_left(error):
            self._unknown(item, item.error)
            self._put_off(item.chat, now + 1)
        elif timezone.now() - item.created_at > GIVE_UP_AFTER:
            item.status = Status.FAILED
        else:
            self._put_off(item.chat, now + min(0.25 * 2 ** min(item.attempts, 8), LONGEST_BACK_OFF))

    def _unknown(self, item: OutboxItem, cause: str) -> None:
        """It may have arrived. It is sent once more, and never a third time."""
        item.unknown_fates += 1
        item.status = Status.UNKNOWN if item.unknown_fates == 1 else Status.FAILED
        item.error = f"Its fate is unknown: {cause}"


def _simplified(item: OutboxItem) -> bool:
    """Drops the part that Telegram objects to, so that the words still arrive."""
    for word, field in (("thread", "message_thread_id"), ("button", "reply_markup")):
        if word in item.error.lower() and field in item.payload:
            del item.payload[field]
            return True
    return False
