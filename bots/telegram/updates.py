"""The parts of a Telegram update that Whybot reads. Nearly every field is optional."""

import re
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field

from dialogue.messages import Attachment
from language.text import clean

WANTED_UPDATES = ["message", "edited_message", "callback_query", "my_chat_member"]
Id = Annotated[int, Field(gt=-(2**63), lt=2**63)]
CleanText = Annotated[str, BeforeValidator(lambda v: clean(v) if isinstance(v, str) else v)]
Degrees = Annotated[float, Field(allow_inf_nan=False)]
_ADDRESSED_COMMAND = re.compile(r"(/\w+)@(\w+)")
_OTHER_CONTENT = ("video", "video_note", "animation", "poll", "dice", "game", "story", "checklist")


class Party(BaseModel):
    """A user or a chat."""

    id: Id
    type: CleanText = ""
    is_bot: bool = False
    first_name: CleanText = ""
    last_name: CleanText = ""
    title: CleanText = ""

    @property
    def name(self) -> str:
        return self.title or f"{self.first_name} {self.last_name}".strip()


class File(BaseModel):
    file_id: CleanText
    file_name: CleanText = ""
    file_size: int = 0


class Location(BaseModel):
    latitude: Degrees
    longitude: Degrees


class Contact(BaseModel):
    phone_number: CleanText = ""


class Quoted(BaseModel):
    message_id: Id
    sender: Party | None = Field(None, alias="from")


class TelegramMessage(BaseModel, extra="allow"):
    message_id: Id = 0
    chat: Party
    user: Party | None = Field(None, alias="from")
    sender_chat: Party | None = None
    message_thread_id: Id = 0
    is_topic_message: bool = False
    is_automatic_forward: bool = False
    media_group_id: CleanText = ""
    reply_to_message: Quoted | None = None
    migrate_to_chat_id: Id = 0
    migrate_from_chat_id: Id = 0
    text: CleanText | None = None
    caption: CleanText = ""
    photo: list[File] = []
    document: File | None = None
    voice: File | None = None
    audio: File | None = None
    sticker: dict[str, Any] | None = None
    location: Location | None = None
    contact: Contact | None = None

    @property
    def sender(self) -> Party | None:
        """Anonymous admins and channels share a fake user, so their chat is who they are."""
        return self.sender_chat or (self.user if self.user and not self.user.is_bot else None)

    @property
    def is_private(self) -> bool:
        return self.chat.type == "private"

    @property
    def topic(self) -> int:
        """Plain replies carry a thread id too, and General (1) cannot be sent to by its id."""
        is_topic = self.is_topic_message and self.message_thread_id != 1
        return self.message_thread_id if is_topic else 0

    @property
    def words(self) -> str:
        return self.text or self.caption or (self.contact.phone_number if self.contact else "")

    @property
    def attachment(self) -> Attachment | None:
        if self.location:
            return Attachment("location", **self.location.model_dump())
        if any(name in (self.model_extra or {}) for name in _OTHER_CONTENT):
            return Attachment("other")
        files = {
            "photo": self.photo[-1] if self.photo else None,
            "document": self.document,
            "voice": self.voice or self.audio,
        }
        for kind, file in files.items():
            if file:
                return Attachment(kind, file.file_id, file.file_name, file.file_size)
        if self.contact:
            return Attachment("contact")
        return Attachment("sticker") if self.sticker is not None else None

    def words_for(self, username: str, bot_id: int) -> str | None:
        """The text without the bot's own name, or None if the message is not meant for it."""
        if command := _ADDRESSED_COMMAND.match(self.words):
            is_ours = command[2].casefold() == username.casefold()
            return command[1] + self.words[command.end() :] if is_ours else None
        if self.is_private:
            return self.words
        words, mentions = re.subn(rf"(?i)@{re.escape(username)}\b[,:]?", "", self.words)
        quoted = self.reply_to_message.sender if self.reply_to_message else None
        if mentions or words.startswith("/") or (quoted and quoted.id == bot_id):
            return words.strip() or ("/start" if mentions and not self.attachment else "")
        return None


class Press(BaseModel):
    id: CleanText
    user: Party = Field(alias="from")
    message: TelegramMessage | None = None
    data: CleanText = ""


class Member(BaseModel):
    status: CleanText


class MembershipChange(BaseModel):
    chat: Party
    new_chat_member: Member


class Update(BaseModel):
    update_id: Id
    message: TelegramMessage | None = None
    edited_message: TelegramMessage | None = None
    callback_query: Press | None = None
    my_chat_member: MembershipChange | None = None
