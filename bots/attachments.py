"""The bytes behind an attachment."""

from uuid import UUID

from httpx import HTTPError
from telegram.error import TelegramError

from bots.models import StoredFile, TelegramBot
from bots.telegram.client import Client, TooLarge
from bots.telegram.tokens import UnreadableToken
from dialogue.messages import Attachment
from knowledge.models import Bot

STORED = "stored:"
MOST_BYTES = 20 * 1024 * 1024
_TOO_LARGE = f"the file is larger than {MOST_BYTES // 2**20} MB"


class FileUnavailable(Exception):
    """The message is for the person who sent the file."""


def store(bot: Bot, kind: str, name: str, content: bytes) -> Attachment:
    file = StoredFile.objects.create(bot=bot, name=name, content=content)
    return Attachment(kind, f"{STORED}{file.pk}", name, len(content))


def stored_file(bot: Bot, reference: str) -> StoredFile | None:
    try:
        return StoredFile.objects.filter(bot=bot, pk=UUID(reference.removeprefix(STORED))).first()
    except ValueError:
        return None


def fetch(bot: Bot, attachment: Attachment) -> bytes:
    """Can be slow, so it is for jobs."""
    if attachment.size > MOST_BYTES:
        raise FileUnavailable(_TOO_LARGE)
    if file := stored_file(bot, attachment.file):
        return bytes(file.content)
    connection = TelegramBot.objects.filter(bot=bot).first()
    if connection is None or attachment.file.startswith((STORED, "https://")):
        raise FileUnavailable("the file is no longer there")
    return _download(connection, attachment.file)


def _download(connection: TelegramBot, file_id: str) -> bytes:
    try:
        return Client.of(connection).download(file_id, MOST_BYTES)
    except (TooLarge, TelegramError, HTTPError, UnreadableToken) as error:
        is_large = isinstance(error, TooLarge) or "too big" in str(error)
        # Not chained, because a download's own error quotes the token.
        raise FileUnavailable(_TOO_LARGE if is_large else "Telegram did not hand it over") from None
