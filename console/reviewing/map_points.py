"""The map's points: recent turns or whole conversations, placed by meaning."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from bots.masking import masked
from bots.meanings import vectors_of
from bots.models import Rating, Turn
from console.reviewing.figures import OUTCOME_LABELS, guest_turns
from console.reviewing.links import turn_url
from console.reviewing.periods import Period
from console.reviewing.projection import project
from dialogue.definitions import Json
from knowledge.models import Bot

MOST_POINTS = 300
MOST_CONVERSATIONS = 150
TURNS_AVERAGED = 4
MOST_CHARACTERS = 200
_FIELDS = ("conversation", "number", "text", "reply_text", "outcome", "engine", "trace")
_TURNS_SAMPLED_FROM = 20_000


def _sample(keys: Sequence[int], size: int) -> list[int]:
    """By a hash of the key, so that a new message changes one point and not all."""
    return sorted(keys, key=lambda key: key * 2654435761 % 2**32)[:size]


def _runs(bot: Bot, period: Period, whole: bool) -> list[list[Turn]]:
    """The turns behind each point."""
    latest = guest_turns(bot, period).order_by("-at")[:_TURNS_SAMPLED_FROM]
    turns = Turn.objects.filter(from_guest=True).exclude(text="").only(*_FIELDS).order_by("pk")
    if not whole:
        keys = _sample(list(latest.values_list("pk", flat=True)), MOST_POINTS)
        return [[turn] for turn in turns.filter(pk__in=keys)]
    by_chat = defaultdict(list)
    for chat, key in latest.values_list("conversation", "pk"):
        by_chat[chat].append(key)
    chats = _sample(list(by_chat), MOST_CONVERSATIONS)
    runs = defaultdict(list)
    for turn in turns.filter(pk__in=[k for c in chats for k in by_chat[c][-TURNS_AVERAGED:]]):
        runs[turn.conversation_id].append(turn)
    return list(runs.values())


def _commonest(values: list[str]) -> str:
    counted = Counter(filter(None, values)).most_common(1)
    return counted[0][0].replace("_", " ") if counted else ""


def _point(bot: Bot, run: list[Turn], ratings: list[Rating]) -> Json:
    first, notes = run[0], [turn.trace.get("annotations", {}) for turn in run]
    stars = [r.stars for r in ratings if r.first_turn <= first.number <= r.last_turn]
    return {
        "text": masked(first.text)[:MOST_CHARACTERS],
        "reply": masked(first.reply_text)[:MOST_CHARACTERS],
        "url": turn_url(bot, first.conversation_id, first.number),
        "rating": f"{stars[-1]} of 5" if stars else "",
        "topic": _commonest([note.get("topic", "") for note in notes]),
        "emotion": _commonest([note.get("emotion", "") for note in notes]),
        "engine": _commonest([turn.engine for turn in run]),
        "outcome": _commonest([OUTCOME_LABELS.get(turn.outcome, "") for turn in run]),
    }


def points_of(bot: Bot, period: Period, whole: bool, most_new: int) -> list[Json]:
    """As in Genuine², a conversation is the mean of what both sides said."""
    runs = _runs(bot, period, whole)
    said = [
        [text[:MOST_CHARACTERS] for t in run for text in (t.text, whole and t.reply_text) if text]
        for run in runs
    ]
    if not said:
        return []
    vectors = vectors_of(bot, [text for texts in said for text in texts], most_new)
    sums = np.add.reduceat(vectors, np.cumsum([0, *map(len, said[:-1])]))
    places = project(sums / np.linalg.norm(sums, axis=1, keepdims=True))
    ratings = defaultdict(list)
    for rating in Rating.objects.filter(conversation__in={run[0].conversation_id for run in runs}):
        ratings[rating.conversation_id].append(rating)
    return [
        _point(bot, run, ratings[run[0].conversation_id]) | {"x": round(x, 4), "y": round(y, 4)}
        for run, (x, y) in zip(runs, places.tolist(), strict=True)
    ]
