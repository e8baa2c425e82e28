"""One bot's side of Telegram: its updates, its chats, and the calls that it makes."""

import threading
import time
from dataclasses import dataclass, field
from itertools import count

from tests.telegram_stand_in.rules import ApiError, check_call, require


class HangUp(Exception):
    """The connection closes with no answer."""


@dataclass
class Sent:
    method: str
    arguments: dict
    message_id: int
    at: float = field(default_factory=time.monotonic)

    @property
    def chat_id(self):
        return self.arguments["chat_id"]

    @property
    def text(self):
        return self.arguments.get("text", "")

    @property
    def buttons(self):
        rows = self.arguments.get("reply_markup", {}).get("inline_keyboard", [])
        return {key["text"]: key.get("callback_data") or key["url"] for row in rows for key in row}


@dataclass
class Trouble:
    """What happens to a send: an error, or silence after it was delivered."""

    error: ApiError | None = None
    silence: float = 0.0


class Account:
    def __init__(self, telegram_id, username, first_update_id=1000):
        self.id, self.username = telegram_id, username
        self.token = f"{telegram_id}:{'Secret-' * 4}{username}"
        self.changed = threading.Condition()
        self.updates, self.sent, self.calls, self.refused = [], [], [], []
        self.chats, self.blocked, self.migrated, self.files = set(), set(), {}, {}
        self.webhook = {"url": ""}
        self.troubles = []
        self.trouble_for = lambda arguments: self.troubles.pop(0) if self.troubles else Trouble()
        self.update_ids, self.message_ids = count(first_update_id), count(1)
        self._polls = 0

    def push(self, **update):
        update = {"update_id": next(self.update_ids), **update}
        self.push_again(update)
        return update

    def push_again(self, update):
        with self.changed:
            self.updates.append(update)
            self.changed.notify_all()

    def wait_until(self, condition, seconds=30):
        with self.changed:
            assert self.changed.wait_for(condition, seconds), f"waited in vain: {self.refused}"

    def called(self, method):
        return [arguments for name, arguments in self.calls if name == method]

    def call(self, method, arguments):
        try:
            check_call(method, arguments)
        except ApiError as error:
            self.refused.append((method, error.description))
            raise
        with self.changed:
            self.calls.append((method, arguments))
            self.changed.notify_all()
        if method.startswith("send") and method != "sendChatAction":
            return self._send(method, arguments)
        return getattr(self, f"_{method}", lambda **_: True)(**arguments)

    def _send(self, method, arguments):
        chat = arguments["chat_id"]
        if chat in self.migrated:
            raise ApiError(400, "Bad Request: upgraded", migrate_to_chat_id=self.migrated[chat])
        if chat in self.blocked or chat not in self.chats:
            raise ApiError(403, "Forbidden: bot was blocked by the user")
        with self.changed:
            trouble = self.trouble_for(arguments)
            if trouble.error:
                raise trouble.error
            sent = Sent(method, arguments, next(self.message_ids))
            self.sent.append(sent)
            self.changed.notify_all()
        if trouble.silence:
            time.sleep(trouble.silence)
            raise HangUp
        return {"message_id": sent.message_id, "date": int(time.time()), "chat": {"id": chat}}

    def _getMe(self):
        return {"id": self.id, "is_bot": True, "first_name": "Bot", "username": self.username}

    def _getWebhookInfo(self):
        return {"url": self.webhook["url"], "pending_update_count": len(self.updates)}

    def _setWebhook(self, **webhook):
        self.webhook = webhook
        return True

    def _deleteWebhook(self):
        return self._setWebhook(url="")

    def _getFile(self, file_id):
        require(file_id in self.files, "invalid file_id")
        require(len(self.files[file_id]) <= 20 * 2**20, "file is too big")
        return {"file_id": file_id, "file_unique_id": file_id, "file_path": f"files/{file_id}"}

    def _getUpdates(self, offset=None, limit=100, timeout=0, allowed_updates=None):
        if self.webhook["url"]:
            raise ApiError(409, "Conflict: can't use getUpdates method while webhook is active")
        with self.changed:
            self._polls = mine = self._polls + 1
            self.changed.notify_all()
            if offset is not None:
                self.updates = [u for u in self.updates if u["update_id"] >= offset]
            self.changed.wait_for(lambda: self.updates or self._polls != mine, min(timeout, 50))
            if self._polls != mine:
                raise ApiError(409, "Conflict: terminated by other getUpdates request")
            return self.updates[: min(limit, 100)]
