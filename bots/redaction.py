"""Takes a person's words out of the team's chats, where hand-overs and lists have quoted them."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from django.db.models import Model, QuerySet
from rapidfuzz.distance import Prefix

from bots.models import Conversation, InboxItem, OutboxItem, Person, Relay, Turn
from language.pack import Pack

# A long message may have been quoted only in part.
TELLING_START = 30
# These name code and knowledge, and a guest who typed the same word must not break them.
_NOT_WORDS = {
    "engine",
    "kind",
    "key",
    "id",
    "source",
    "outcome",
    "file",
    "callback_data",
    "lifetime",
}


class _Redactor:
    def __init__(self, words: Collection[str]) -> None:
        self._words = sorted((text for text in words if len(text) > 1), key=len, reverse=True)
        self._mark = Pack().say("privacy.erased")

    def _in_text(self, text: str) -> str:
        for words in self._words:
            start = words[:TELLING_START]
            if start not in text:
                continue
            ending = "" if len(words) > TELLING_START else r"(?!\w)"
            for found in reversed(list(re.finditer(rf"(?<!\w){re.escape(start)}{ending}", text))):
                length = Prefix.similarity(text[found.start() :], words)
                text = text[: found.start()] + self._mark + text[found.start() + length :]
        return text

    def __call__(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: v if name in _NOT_WORDS else self(v) for name, v in value.items()}
        if isinstance(value, list):
            return [self(member) for member in value]
        return self._in_text(value) if isinstance(value, str) else value

    def rows(self, rows: QuerySet[Model], *fields: str) -> None:
        for row in rows.values("pk", *fields).iterator():
            changed = {name: new for name in fields if (new := self(row[name])) != row[name]}
            if changed:
                rows.model._base_manager.filter(pk=row["pk"]).update(**changed)


def _relayed_lines(person: Person) -> Iterator[str]:
    """A relay quotes the bot's replies too, and those can repeat what the guest said."""
    for chat, number in Relay.objects.filter(guest__person=person).values_list(
        "conversation", "turn_number"
    ):
        yield from Turn.objects.filter(conversation=chat, number=number).values_list(
            "reply_text", flat=True
        )
    replies = Turn.objects.filter(conversation__person=person).values_list("reply_text", flat=True)
    if Relay.objects.filter(guest__person=person).exists():
        yield from (reply for reply in replies if len(reply) > TELLING_START)


def redact_for_team(person: Person, words: Collection[str]) -> None:
    """Telegram's own copies on the team's phones are out of reach."""
    team = Conversation.objects.filter(bot_id=person.bot_id, person__was_in_team=True)
    team = team.exclude(person=person)
    redactor = _Redactor({*words, *_relayed_lines(person)})
    stored = ("stored_message", "stored_reply", "stored_reason", "state_before", "trace")
    redactor.rows(Turn.objects.filter(conversation__in=team), "text", "reply_text", *stored)
    redactor.rows(OutboxItem.objects.filter(turn__conversation__in=team), "payload")
    redactor.rows(InboxItem.objects.filter(conversation__in=team), "message")
    redactor.rows(team, "state")
