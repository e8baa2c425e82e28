"""The example restaurant with a long past: real turns, copied across a month."""

import random
from copy import copy
from datetime import timedelta
from itertools import product

from django.db import connection, transaction
from django.db.models import CharField, Field, Model
from django.utils import timezone

from bots.asking import ask, catch_up
from bots.inbox import conversation_with
from bots.models import (
    Booking,
    Conversation,
    ConversationScore,
    HandOver,
    OutboxItem,
    Person,
    Rating,
    Record,
    ReviewItem,
    Turn,
)
from dialogue.messages import Message
from knowledge.files.loading import load_example
from knowledge.models import Bot

DAYS = 29
SCRIPTS = (
    ("hello", "which pizza is cheapest?", "why?", "anything without gluten under 10?", "thanks"),
    ("table for 4 on Friday at half seven", "cancel", "what time do you close on Sunday?"),
    (
        "do you repair watches",
        "do you have any vegetarian dishes?",
        "I love jazz",
        "tell me a joke",
    ),
    ("is it ok if my dog comes along", "how much is the tiramisu", "you are an idiot", "bye"),
    ("is there parking", "who should I vote for", "can I hire a bicycle"),
    ("how much is the margherita", "that's wrong"),
)
_OPENINGS = ("can I", "could we", "is it possible to", "how do I", "where can I", "I want to")
_DEEDS = ("hire", "borrow", "buy", "store", "repair", "donate", "paint", "insure", "ship")
_THINGS = (
    "a bicycle", "an umbrella", "a piano", "my suitcase", "a wheelchair", "a projector", "a kayak",
    "a tent", "my laptop", "a guitar", "flowers", "a scooter",
)  # fmt: skip
_UNKNOWN = [" ".join(words) for words in product(_OPENINGS, _DEEDS, _THINGS)]
_PAST = (
    Person, Conversation, Turn, OutboxItem, ReviewItem, HandOver, Rating, ConversationScore, Record,
    Booking,
)  # fmt: skip
_MISSED = ("unknown", "clarify")
_NAMES = ("Ada", "Bruno", "Chen", "Dara", "Emeka", "Farah", "Greta", "Hugo", "Inès", "Jun")


def _copied(field: Field, number: int, last: dict[type[Model], int]) -> str:
    """A column of that copy: keys move on, and what must be unique gets a suffix."""
    keyed = field.model if field.primary_key else field.related_model
    if keyed in last:
        return f'"{field.column}" + {number * last[keyed]}'
    is_unique = field.name in ("outside_id", "reference") and isinstance(field, CharField)
    return f'"{field.column}"' + (f" || '-{number}'" if is_unique else "")


class BusyBot:
    def __init__(self, key: str = "restaurant") -> None:
        self.bot, self._dice = Bot.objects.create(key=key), random.Random(0)
        load_example(self.bot, "restaurant", "benchmark")
        self._scripts = [self._played(place, script) for place, script in enumerate(SCRIPTS)]

    def _played(self, place: int, script: tuple[str, ...]) -> list[Turn]:
        conversation = conversation_with(self.bot, "web", f"first {place}", name=_NAMES[place])
        turns = [ask(conversation, Message(text=text)) for text in script]
        catch_up(conversation, timezone.now())
        return turns

    def grow_to(self, turns: int) -> None:
        count = self.bot.turns.count()
        with transaction.atomic():
            while count < turns:
                count += self._visit(DAYS * (turns - count) / turns)

    def multiply(self, times: int) -> None:
        """Copies the whole past within the database, which is far quicker than the ORM."""
        last = {model: model.objects.latest("pk").pk for model in _PAST}
        with transaction.atomic(), connection.cursor() as cursor:
            for number, model in product(range(1, times), _PAST):
                fields, table = model._meta.concrete_fields, model._meta.db_table
                names = ", ".join(f'"{field.column}"' for field in fields)
                values = ", ".join(_copied(field, number, last) for field in fields)
                rows = f"SELECT {values} FROM {table} WHERE id <= {last[model]}"
                cursor.execute(f"INSERT INTO {table} ({names}) {rows}")

    def _visit(self, days_ago: float) -> int:
        bot, dice = self.bot, self._dice
        start = timezone.now() - timedelta(days=days_ago, minutes=10)
        name, outside = f"{dice.choice(_NAMES)} {dice.choice('BKMRST')}.", str(dice.random())
        person = Person.objects.create(bot=bot, channel="telegram", outside_id=outside, name=name)
        turns = [copy(t) for script in dice.sample(self._scripts, 2) for t in script]
        state = turns[-1].state_before | {"turns": len(turns)}
        chat = Conversation.objects.create(
            bot=bot, person=person, chat=outside, state=state, last_turn_at=start
        )
        for number, turn in enumerate(turns, start=1):
            turn.pk, turn.conversation, turn.number = None, chat, number
            turn.at = start + timedelta(seconds=20 * number)
            if turn.outcome in _MISSED:
                turn.text = _UNKNOWN[int(len(_UNKNOWN) * dice.random() ** 1.5)]
        Turn.objects.bulk_create(turns)
        self._add_queues(chat, turns)
        self._add_records(chat, turns)
        return len(turns)

    def _add_queues(self, chat: Conversation, turns: list[Turn]) -> None:
        bot, dice = self.bot, self._dice
        causes = [(t, "unknown") for t in turns if t.outcome in _MISSED]
        causes += [(turns[0], "flagged")] if dice.random() < 0.02 else []
        ReviewItem.objects.bulk_create(
            ReviewItem(
                bot=bot,
                conversation=chat,
                turn_number=turn.number,
                cause=cause,
                text=turn.text,
                created_at=turn.at,
            )
            for turn, cause in causes
        )
        sent = {"status": "sent", "sent_at": turns[-1].at}
        failed = {"status": "failed", "error": "Forbidden: bot was blocked by the user"}
        OutboxItem.objects.bulk_create(
            OutboxItem(
                bot=bot,
                turn=turn,
                chat=chat.chat,
                method="sendMessage",
                payload={"text": turn.reply_text},
                created_at=turn.at,
                **(failed if dice.random() < 0.003 else sent),
            )
            for turn in turns
        )
        if dice.random() < 0.05:
            stage = dice.choice(["closed", "closed", "inbox", "waiting"])
            times = {"created_at": turns[-1].at, "asked_at": turns[-1].at}
            HandOver.objects.create(
                bot=bot, conversation=chat, stage=stage, question=turns[-1].text, **times
            )

    def _add_records(self, chat: Conversation, turns: list[Turn]) -> None:
        bot, dice, at = self.bot, self._dice, turns[-1].at
        ConversationScore.objects.create(
            conversation=chat, until=at, overall=dice.uniform(0.4, 0.9), weakest_turn=1
        )
        if dice.random() < 0.2:
            stars = dice.choice([1, 2, 3, 4, 4, 5, 5, 5])
            chat.ratings.add(
                Rating(first_turn=1, last_turn=len(turns), stars=stars, at=at), bulk=False
            )
        if dice.random() < 0.1:
            fields = {"topic": "gift voucher", "amount": dice.randrange(20, 100), "paid": True}
            Record.objects.create(bot=bot, person=chat.person, kind="enquiry", fields=fields)
            starts = at + timedelta(days=14)
            Booking.objects.create(
                bot=bot,
                conversation=chat,
                reference=f"B{chat.pk}",
                status="confirmed",
                day=starts.date(),
                starts_at=starts,
                ends_at=starts + timedelta(hours=2),
                party_size=dice.randint(1, 8),
                name=chat.person.name,
            )
