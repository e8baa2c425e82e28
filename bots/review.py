"""The review queue: unanswered messages grouped by meaning, and answers flagged as wrong."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from django.db.models import QuerySet

from bots import team
from bots.inbox import send_event
from bots.meanings import vectors_of
from bots.models import Conversation, Membership, ReviewItem, Turn
from bots.transcripts import exchange_of
from knowledge.kinds import batches
from knowledge.models import Bot
from language.text import words_of
from teaching.care.effects import READING, Flag, Group
from teaching.care.grouping import group_by_meaning

Status = ReviewItem.Status
FLAGGED = "flagged"
MOST_ITEMS = 5000
MOST_WORDINGS = 400
MOST_FLAGS = 50
MOST_FLAGS_PUSHED_IN_AN_HOUR = 5


def questions(bot: Bot, status: str = Status.OPEN) -> QuerySet[ReviewItem]:
    """The latest first."""
    return bot.review_items.filter(status=status).exclude(cause=FLAGGED).order_by("-pk")


class Asked(NamedTuple):
    """All that grouping needs of an item. Thousands of whole rows are slow to read."""

    text: str
    cause: str
    source: str


def asked_in(items: QuerySet[ReviewItem], most: int = MOST_ITEMS) -> list[Asked]:
    return list(map(Asked._make, items.values_list(*Asked._fields)[:most]))


def wordings_of(bot: Bot, items: Iterable[Asked]) -> list[list[Asked]]:
    """Items with the same words together, the most frequent first. Words once ignored stay so."""
    ignored = questions(bot, Status.IGNORED).values_list("text", flat=True)[:MOST_ITEMS]
    left_out, words_in = {(), *map(words_of, set(ignored))}, cache(words_of)
    alike: dict[tuple[str, ...], list[Asked]] = defaultdict(list)
    for item in items:
        if (words := words_in(item.text)) not in left_out and not item.text.startswith("/"):
            alike[words].append(item)
    return sorted(alike.values(), key=len, reverse=True)


def grouped(bot: Bot, items: Iterable[Asked], most_new: int | None = None) -> list[Group]:
    """The most frequent first."""
    wordings = wordings_of(bot, items)[:MOST_WORDINGS]
    if not wordings:
        return []
    vectors = vectors_of(bot, [same[-1].text for same in wordings], most_new)
    groups = []
    for rows in group_by_meaning(vectors, list(map(len, wordings))):
        members = [item for row in rows for item in wordings[row]]
        picked = Counter(item.source for item in members if item.cause == "clarified")
        texts = tuple(wordings[row][-1].text for row in rows)
        groups.append(Group(texts, len(members), max(picked, key=picked.__getitem__, default="")))
    return groups


def open_groups(bot: Bot) -> list[Group]:
    return grouped(bot, asked_in(questions(bot)))


def close_questions(bot: Bot, wordings: Iterable[str], taught: bool) -> None:
    """Every open item with the same words as one of these, whatever its case and punctuation."""
    meant = set(map(words_of, wordings))
    texts = questions(bot).values_list("pk", "text")[:MOST_ITEMS]
    for keys in batches([pk for pk, text in texts if words_of(text) in meant]):
        bot.review_items.filter(pk__in=keys).update(status=_closed(taught))


def _closed(taught: bool) -> str:
    return Status.TAUGHT if taught else Status.IGNORED


def flags(bot: Bot) -> QuerySet[ReviewItem]:
    return bot.review_items.filter(status=Status.OPEN, cause=FLAGGED).order_by("-pk")


def open_flags(bot: Bot) -> Iterator[Flag]:
    for item in flags(bot).select_related("conversation__person")[:MOST_FLAGS]:
        turns = Turn.objects.filter(conversation=item.conversation_id, number=item.turn_number)
        if turn := turns.first():
            yield Flag(
                item.conversation_id, str(item.conversation.person), exchange_of(turn), item.note
            )


def raise_flag(conversation: Conversation, number: int, note: str, now: datetime) -> None:
    """Once for each answer. Owners are told at once, unless flags are pouring in."""
    bot, turn = conversation.bot, conversation.turns.filter(number=number).first()
    if turn is None:
        return
    item, is_new = bot.review_items.get_or_create(
        conversation=conversation,
        turn_number=number,
        cause=FLAGGED,
        defaults={"text": turn.text, "source": turn.source, "note": note, "created_at": now},
    )
    if note and not is_new:
        bot.review_items.filter(pk=item.pk).update(note=note)
    lately = flags(bot).filter(created_at__gt=now - timedelta(hours=1))
    if is_new and lately.count() <= MOST_FLAGS_PUSHED_IN_AN_HOUR:
        for chat in team.chats_of(bot, [Membership.Role.OWNER]).values():
            send_event(chat, READING.event("one_flag", conversation=conversation.pk, number=number))


def close_flag(bot: Bot, conversation: int, number: int, taught: bool) -> None:
    """Closes all that is open about that turn."""
    about = bot.review_items.filter(
        conversation=conversation, turn_number=number, status=Status.OPEN
    )
    (about if taught else about.filter(cause=FLAGGED)).update(status=_closed(taught))
