"""The bytes behind an attachment."""

from uuid import UUID

from bots.models import StoredFile
from dialogue.messages import Attachment
from knowledge.models import Bot

STORED = "stored:"
MOST_BYTES = 20 * 1024 * 1024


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
        raise FileUnavailable(f"the file is larger than {MOST_BYTES // 2**20} MB")
    if file := stored_file(bot, attachment.file):
        return bytes(file.content)
    raise FileUnavailable("the file is no longer there")
