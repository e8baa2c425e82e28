"""Puts each Telegram update in its conversation's inbox, once."""

import logging
from contextlib import suppress
from typing import Any

from django.db import IntegrityError, InterfaceError, OperationalError, transaction
from pydantic import ValidationError

from bots import inbox
from bots.models import Conversation, OutboxItem, TelegramBot, TelegramUpdate
from bots.models.people import Channel
from bots.rate_limits import counted
from bots.telegram import chats
from bots.telegram.client import Client
from bots.telegram.tokens import UnreadableToken
from bots.telegram.updates import Party, Press, TelegramMessage, Update
from bots.wakeups import Work, wake
from dialogue.messages import Message
from knowledge.snapshots import snapshot_of

MOST_MESSAGES_A_MINUTE = 600
"""From one person."""
MOST_WAKE_UPS_A_SECOND = 30
"""For one bot, which cannot send faster than this anyway."""
logger = logging.getLogger(__name__)


def accept(connection: TelegramBot, raw: Any) -> None:
    """Raises only if the database fails, when the update must come again."""
    try:
        update = Update.model_validate(raw)
    except ValidationError as error:
        logger.warning("An update was skipped: bad %s", error.errors()[0]["loc"])
        return
    try:
        with transaction.atomic():
            _Intake(connection, update).run()
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("Update %s was skipped", update.update_id)


class _Intake:
    def __init__(self, connection: TelegramBot, update: Update) -> None:
        self.connection, self.bot, self.update = connection, connection.bot, update
        self.seen = TelegramUpdate(telegram_id=connection.telegram_id, update_id=update.update_id)

    def run(self) -> None:
        update = self.update
        try:
            with transaction.atomic():
                self.seen.save(force_insert=True)
        except IntegrityError:
            return
        if update.message:
            self._message(update.message)
        elif update.callback_query:
            self._press(update.callback_query)
        elif update.edited_message and update.edited_message.sender:
            self._edit(update.edited_message, update.edited_message.sender)
        elif change := update.my_chat_member:
            if change.new_chat_member.status in ("kicked", "left"):
                chats.mark_unreachable(self.bot.pk, str(change.chat.id), "The bot was blocked.")
            else:
                chats.mark_reachable(self.bot.pk, str(change.chat.id))

    def _conversation(self, sender: Party, where: TelegramMessage | None) -> Conversation:
        conversation = inbox.conversation_with(
            self.bot,
            Channel.TELEGRAM,
            str(sender.id),
            chat=str(where.chat.id) if where else "",
            topic=where.topic if where else 0,
            name=sender.name,
            private=where is None or (where.is_private and not where.sender_chat),
        )
        if conversation.unreachable:
            chats.mark_reachable(self.bot.pk, conversation.chat)
        return conversation

    def _message(self, message: TelegramMessage) -> None:
        chat = str(message.chat.id)
        if message.migrate_to_chat_id:
            chats.migrate_chat(self.bot.pk, chat, str(message.migrate_to_chat_id))
        elif message.migrate_from_chat_id:
            chats.migrate_chat(self.bot.pk, str(message.migrate_from_chat_id), chat)
        words = message.words_for(self.connection.username, self.connection.telegram_id)
        has_content = message.text is not None or message.attachment
        if words is None or not has_content or not message.sender or message.is_automatic_forward:
            return
        conversation = self._conversation(message.sender, message)
        if message.media_group_id and self._album_is_known(conversation, message.media_group_id):
            return
        quoted = self._quoted_turn(conversation, message)
        said = Message(text=words, attachment=message.attachment, reply_to=quoted)
        thread = {"message_thread_id": message.topic} if message.topic else {}
        self._soon("sendChatAction", chat_id=message.chat.id, action="typing", **thread)
        self._deliver(conversation, said, message.message_id)

    def _album_is_known(self, conversation: Conversation, album: str) -> bool:
        mark = {"person_id": conversation.person_id, "album": album[:64]}
        is_known = TelegramUpdate.objects.filter(**mark).exists()
        TelegramUpdate.objects.filter(pk=self.seen.pk).update(**mark)
        return is_known

    def _quoted_turn(self, conversation: Conversation, message: TelegramMessage) -> int | None:
        """A reply can arrive before the sender has stored the id of the message that it quotes."""
        quoted = message.reply_to_message
        if quoted is None:
            return None
        to_chat = OutboxItem.objects.filter(bot=self.bot, chat=conversation.chat)
        ours = to_chat.filter(turn__conversation=conversation)
        # Read first: it may be stored between the two queries.
        in_flight = ours.filter(status=OutboxItem.Status.SENDING).select_related("turn").first()
        sent = ours.filter(outside_id=quoted.message_id)
        if number := sent.values_list("turn__number", flat=True).first():
            return number
        is_ours = quoted.sender is not None and quoted.sender.id == self.connection.telegram_id
        if in_flight and is_ours and not to_chat.filter(outside_id__gt=quoted.message_id).exists():
            return in_flight.turn.number
        return None

    def _press(self, press: Press) -> None:
        """A button's data is its conversation and its id. Anything else is a stale button."""
        owner, _, button = press.data.partition(":")
        conversation = self._conversation(press.user, press.message)
        if owner != str(conversation.pk) and not conversation.private:
            text = snapshot_of(self.bot).pack.say("channels.not_your_button")
            self._soon("answerCallbackQuery", callback_query_id=press.id, text=text[:200])
            return
        self._soon("answerCallbackQuery", callback_query_id=press.id)
        is_current = owner == str(conversation.pk) and button
        self._deliver(conversation, Message(button=button[:64] if is_current else "stale"), None)

    def _edit(self, message: TelegramMessage, sender: Party) -> None:
        """Logged, and no more: an edit must not advance a dialogue or run a command again."""
        if message.words_for(self.connection.username, self.connection.telegram_id) is not None:
            person = self._conversation(sender, message).person_id
            seen = TelegramUpdate.objects.filter(pk=self.seen.pk)
            seen.update(person_id=person, edited_text=message.words)

    def _deliver(
        self, conversation: Conversation, message: Message, outside_id: int | None
    ) -> None:
        excess = counted(f"telegram:{conversation.person_id}") - MOST_MESSAGES_A_MINUTE
        if excess == 1:
            logger.warning("Conversation %s is flooding, so messages are refused", conversation.pk)
            text = snapshot_of(self.bot).pack.say("channels.too_fast")
            self._soon("sendMessage", chat_id=int(conversation.chat), text=text)
        if excess > 0:
            return
        inbox.add_message(conversation.pk, message, outside_id=outside_id)
        # The sweeper brings up the rest, and gives every bot the same share.
        if counted(f"wake-ups:{self.bot.pk}", seconds=1) <= MOST_WAKE_UPS_A_SECOND:
            wake(Work.DIALOGUE, conversation.pk)

    def _soon(self, method: str, **arguments: Any) -> None:
        """Best effort, past both queues: these calls are worthless after a few seconds."""
        with suppress(UnreadableToken):
            Client.of(self.connection).start(method, **arguments)
