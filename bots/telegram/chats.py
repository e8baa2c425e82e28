"""What can happen to a chat: it is blocked, or it gets a new id."""

from bots.models import Conversation, OutboxItem
from bots.models.people import Channel


def mark_unreachable(bot_id: int, chat: str, cause: str) -> None:
    conversations = Conversation.objects.filter(bot_id=bot_id, person__channel=Channel.TELEGRAM)
    conversations.filter(chat=chat).update(unreachable=True)
    waiting = OutboxItem.objects.filter(bot_id=bot_id, chat=chat, status__in=OutboxItem.WAITING)
    waiting.exclude(status=OutboxItem.Status.SENDING).update(
        status=OutboxItem.Status.FAILED, error=cause
    )


def mark_reachable(bot_id: int, chat: str) -> None:
    conversations = Conversation.objects.filter(bot_id=bot_id, person__channel=Channel.TELEGRAM)
    conversations.filter(chat=chat, unreachable=True).update(unreachable=False)


def migrate_chat(bot_id: int, old: str, new: str) -> None:
    """A group became a supergroup. Telegram says so more than once."""
    conversations = Conversation.objects.filter(bot_id=bot_id, person__channel=Channel.TELEGRAM)
    already_there = list(conversations.filter(chat=new).values_list("person", flat=True))
    conversations.filter(chat=old).exclude(person__in=already_there).update(chat=new)
    waiting = OutboxItem.objects.filter(bot_id=bot_id, chat=old, status__in=OutboxItem.WAITING)
    waiting.update(chat=new)
