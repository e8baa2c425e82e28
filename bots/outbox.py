"""Queues a reply for Telegram. The other channels read it from the turn."""

from bots.models import Conversation, OutboxItem, Turn
from bots.models.people import Channel
from bots.telegram.menus import commands_for
from bots.telegram.rendering import Call, calls_for
from bots.wakeups import Work, wake
from dialogue.messages import Reply, Role
from knowledge.snapshots import snapshot_of


def queue_reply(turn: Turn, reply: Reply, role: Role, answering: int | None) -> None:
    conversation = turn.conversation
    if conversation.person.channel != Channel.TELEGRAM:
        return
    quoting = None if conversation.private else answering
    calls = calls_for(reply, conversation.pk, conversation.topic, quoting)
    calls += _menu_change(turn, role)
    refused = {"status": OutboxItem.Status.FAILED, "error": "The bot was blocked."}
    OutboxItem.objects.bulk_create(
        OutboxItem(
            bot_id=turn.bot_id,
            turn=turn,
            chat=conversation.chat,
            method=method,
            payload=arguments,
            pushed=turn.pushed,
            **(refused if conversation.unreachable and turn.pushed else {}),
        )
        for method, arguments in calls
    )
    if calls:
        wake(Work.SENDING, turn.bot_id)


def _menu_change(turn: Turn, role: Role) -> list[Call]:
    """Owners and staff get their own command menu, and lose it with their role."""
    conversation = turn.conversation
    if conversation.menu_role == role:
        return []
    Conversation.objects.filter(pk=conversation.pk).update(menu_role=role)
    scope = {"type": "chat", "chat_id": int(conversation.chat)}
    return [
        ("setMyCommands", {"commands": commands_for(snapshot_of(turn.bot), role), "scope": scope})
    ]
