"""The terminal channel. Whoever has the shell may be an owner, set the time and send files."""

import mimetypes
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any

from bots import attachments
from bots.asking import ask, catch_up, public_form, pushed_after
from bots.inbox import conversation_with
from bots.models import Conversation, Membership
from bots.models.people import Channel
from bots.requests import BadRequest, Request
from dialogue.definitions import Json
from dialogue.messages import Attachment
from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot

_KINDS = {"image": "photo", "audio": "voice"}


class TerminalRequest(Request):
    chat: str = "terminal"
    owner: bool = False
    at: datetime | None = None
    file: Path | None = None
    reply_to: int | None = None
    """The `id` of the reply that this message quotes."""


class Terminal:
    def __init__(self, bot: Bot) -> None:
        self.bot = bot

    def answer(self, data: Any) -> Json:
        """The reply, with what the bot said by itself since the last one under `pushed`."""
        request = TerminalRequest.read(data)
        if not 0 < len(request.chat) <= 150:
            raise BadRequest("chat: a name has 1 to 150 characters")
        if request.is_empty and not request.file:
            raise BadRequest("give text or button")
        conversation = self._conversation(request.chat)
        self._set_role(conversation, request.owner)
        at = request.at
        if at and not at.tzinfo:
            at = at.replace(tzinfo=latest_snapshot(self.bot).zone)
        message = replace(
            request.message(), attachment=self._attachment(request.file), reply_to=request.reply_to
        )
        pushed = self.catch_up(request.chat, at)
        return public_form(ask(conversation, message, at)) | {"pushed": pushed}

    def catch_up(self, chat: str, at: datetime | None = None) -> list[Json]:
        """Runs the chat's jobs and due events, and gives the replies that have not been shown."""
        conversation = self._conversation(chat)
        catch_up(conversation, at)
        turns = list(pushed_after(conversation, conversation.shown_until))
        if turns:
            Conversation.objects.filter(pk=conversation.pk).update(shown_until=turns[-1].number)
        return [public_form(turn) for turn in turns]

    def _conversation(self, chat: str) -> Conversation:
        return conversation_with(self.bot, Channel.TERMINAL, chat)

    def _set_role(self, conversation: Conversation, is_owner: bool) -> None:
        """An owner stays one between requests, to be told what owners are told."""
        person, role = conversation.person_id, Membership.Role.OWNER
        if is_owner:
            Membership.objects.update_or_create(
                person_id=person, bot=self.bot, defaults={"role": role}
            )
        else:
            Membership.objects.filter(person_id=person, role=role).delete()

    def _attachment(self, path: Path | None) -> Attachment | None:
        if path is None:
            return None
        try:
            with path.open("rb") as file:
                content = file.read(attachments.MOST_BYTES + 1)
        except OSError as error:
            raise BadRequest(f"{path}: {error.strerror}") from error
        family = (mimetypes.guess_type(path.name)[0] or "").partition("/")[0]
        return attachments.store(self.bot, _KINDS.get(family, "document"), path.name, content)
