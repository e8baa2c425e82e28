"""Someone with Telegram on their phone."""

import time
from itertools import count

_press_ids = count(1)


class User:
    def __init__(self, account, user_id=5_000_000_000, name="Ada", group=None):
        self.account = account
        self.user = {"id": user_id, "is_bot": False, "first_name": name}
        self.chat = {"id": group or user_id, "type": "supergroup" if group else "private"}
        self._read = len(self.received)

    @property
    def received(self):
        return [sent for sent in self.account.sent if sent.chat_id == self.chat["id"]]

    def message(self, text=None, **fields):
        self.account.chats.add(self.chat["id"])
        message = {
            "message_id": next(self.account.message_ids),
            "date": int(time.time()),
            "from": self.user,
            "chat": self.chat,
        }
        return message | ({} if text is None else {"text": text}) | fields

    def send(self, text=None, **fields):
        """Without waiting for a reply."""
        return self.account.push(message=self.message(text, **fields))

    def receive(self):
        """Waits for the next message that has not been read."""
        self.account.wait_until(lambda: len(self.received) > self._read)
        self._read += 1
        return self.received[self._read - 1]

    def receive_text(self):
        """Skips photos and files."""
        while not (sent := self.receive()).text:
            pass
        return sent

    def say(self, text=None, **fields):
        self.send(text, **fields)
        return self.receive_text()

    def reply_to(self, sent, text):
        bot = {"id": self.account.id, "is_bot": True, "first_name": "Bot"}
        quoted = {"message_id": sent.message_id, "from": bot, "chat": self.chat, "date": 1}
        return self.send(text, reply_to_message=quoted)

    def send_file(self, name, content, kind="document", **fields):
        file_id = f"file{len(self.account.files)}"
        self.account.files[file_id] = content
        file = {"file_id": file_id, "file_unique_id": file_id, "file_name": name}
        return self.send(**{kind: [file] if kind == "photo" else file}, **fields)

    def press(self, data):
        message = {"message_id": 1, "date": 0, "chat": self.chat}
        press = {"id": str(next(_press_ids)), "from": self.user, "message": message, "data": data}
        return self.account.push(callback_query=press | {"chat_instance": "1"})

    def tap(self, label):
        """Presses the latest button whose label has these words, and waits for the reply."""
        for sent in reversed(self.received):
            for text in sorted(sent.buttons, key=lambda text: text != label):
                if label in text:
                    self.press(sent.buttons[text])
                    return self.receive_text()
        raise AssertionError(f"no button {label!r} after {self.received[-1].text!r}")
