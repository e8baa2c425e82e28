"""Reviewing the guard: what it stopped, in clusters, and marking its false alarms."""

from dataclasses import dataclass
from hashlib import blake2b

import numpy as np
from django.db.models import QuerySet

from bots.inbox import send_event
from bots.meanings import vectors_of
from bots.models import Turn
from dialogue.definitions import Change
from dialogue.messages import MOST_MESSAGE_LENGTH, Event, Outcome
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.definitions import FalseAlarm
from dialogue.smalltalk.guard import GUARD, PARDON
from dialogue.smalltalk.stops import SENSITIVE_TOPICS
from knowledge.models import Bot
from knowledge.publishing import publish
from language.text import name_key

MOST_CLUSTERED = 300
SAME_CLUSTER = 0.55


@dataclass(frozen=True)
class Cluster:
    turns: list[Turn]

    @property
    def example(self) -> str:
        return self.turns[0].text


def guard_stops(bot: Bot) -> QuerySet[Turn]:
    """Abuse and sensitive topics, the latest first. `source` says which."""
    sources = ("abuse", *SENSITIVE_TOPICS)
    stops = bot.turns.filter(engine=FAMILY, outcome=Outcome.DECLINED, source__in=sources)
    return stops.order_by("-at", "-pk")


def clusters_of_stops(bot: Bot, most_new: int | None = None) -> list[Cluster]:
    """Agglomerative by average cosine, as in the paper. The largest first."""
    turns = list(guard_stops(bot).defer("state_before", "trace")[:MOST_CLUSTERED])
    if not turns:
        return []
    vectors = vectors_of(bot, [turn.text for turn in turns], most_new)
    members = [[turn] for turn in turns]
    likeness = vectors @ vectors.T
    np.fill_diagonal(likeness, -np.inf)
    while likeness.max() >= SAME_CLUSTER:
        kept, gone = sorted(divmod(int(likeness.argmax()), len(turns)))
        sizes = [len(members[kept]), len(members[gone])]
        likeness[kept] = likeness[:, kept] = np.average(likeness[[kept, gone]], 0, sizes)
        likeness[gone] = likeness[:, gone] = -np.inf
        members[kept], members[gone] = members[kept] + members[gone], []
    return [Cluster(found) for found in sorted(filter(None, members), key=len, reverse=True)]


def false_alarm_key(text: str) -> str:
    return blake2b(name_key(text[:MOST_MESSAGE_LENGTH]).encode(), digest_size=6).hexdigest()


def mark_false_alarm(turn: Turn, author: str) -> None:
    """The message passes from now on, and if it was taken for abuse its guest is forgiven."""
    if not guard_stops(turn.bot).filter(pk=turn.pk).exists():
        raise ValueError("Only a stop for abuse or a sensitive topic can be a false alarm.")
    if turn.sensitive:
        raise ValueError("This turn holds health facts, so it cannot become knowledge.")
    alarm = FalseAlarm(key=false_alarm_key(turn.text), text=turn.text[:MOST_MESSAGE_LENGTH])
    publish(turn.bot, [Change.put(alarm)], author, summary="Mark a false alarm of the guard")
    if turn.source == "abuse":
        send_event(turn.conversation_id, Event(GUARD, PARDON))
