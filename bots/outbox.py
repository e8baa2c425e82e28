"""Queues a reply for the channels that push. The others read it from the turn."""

from bots.models import Turn
from dialogue.messages import Reply


def queue_reply(turn: Turn, reply: Reply) -> None:
    return None
