"""What guests' ratings say about topics and generators, and about the ranker's weights."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean, pstdev

import numpy as np

from bots.models import Rating, Turn
from dialogue.definitions import Change, Json
from dialogue.settings import Setting
from dialogue.smalltalk.definitions import Dimensions
from knowledge.models import Bot
from knowledge.publishing import publish

MOST_RATINGS = 1000
MOST_TURNS = 100
LEAST_TO_REFIT = 20
_RIDGE = 1.0


class TooFewRatings(ValueError):
    pass


@dataclass(frozen=True)
class RatedGroup:
    name: str
    conversations: int
    mean: float
    deviation: float


def _rated_traces(bot: Bot) -> Iterator[tuple[int, list[Json]]]:
    """The latest ratings, each with the traces of the turns that it is about."""
    for rating in Rating.objects.filter(conversation__bot=bot).order_by("-at")[:MOST_RATINGS]:
        first = max(rating.first_turn, rating.last_turn - MOST_TURNS)
        turns = Turn.objects.filter(
            conversation=rating.conversation_id, number__range=(first, rating.last_turn - 1)
        )
        yield rating.stars, list(turns.values_list("trace", flat=True))


def _grouped(bot: Bot, name_of: Callable[[Json], str]) -> list[RatedGroup]:
    stars_by_name = defaultdict(list)
    for stars, traces in _rated_traces(bot):
        for name in set(filter(None, map(name_of, traces))):
            stars_by_name[name].append(stars)
    groups = [RatedGroup(name, len(s), fmean(s), pstdev(s)) for name, s in stars_by_name.items()]
    return sorted(groups, key=lambda group: (-group.mean, group.name))


def ratings_by_topic(bot: Bot) -> list[RatedGroup]:
    return _grouped(bot, lambda trace: trace.get("annotations", {}).get("topic", ""))


def ratings_by_generator(bot: Bot) -> list[RatedGroup]:
    """Outside small talk, the engine stands for the generator."""
    return _grouped(bot, lambda trace: trace.get("generator") or trace.get("engine", ""))


def refit_ranker(bot: Bot, author: str) -> Dimensions:
    """Regresses ratings on the dimensions of what small talk said, and publishes the weights."""
    names, rows, stars = list(Dimensions.model_fields), [], []
    for given, traces in _rated_traces(bot):
        if said := [trace["replies"][0]["dimensions"] for trace in traces if "replies" in trace]:
            rows.append([fmean(reply[name] for reply in said) for name in names])
            stars.append(given)
    if len(rows) < LEAST_TO_REFIT or len(set(stars)) < 2:
        raise TooFewRatings(
            f"Refitting needs {LEAST_TO_REFIT} rated conversations with small talk in them, "
            f"not all rated alike. There are {len(rows)}."
        )
    centred = np.array(rows) - np.mean(rows, axis=0)
    fitted = np.linalg.solve(centred.T @ centred + _RIDGE * np.eye(len(names)), centred.T @ stars)
    weights = dict(zip(names, fitted.round(4).tolist(), strict=True))
    change = Change.put(Setting(key="ranker_weights", value=weights))
    publish(bot, [change], author, summary="Refit the ranker to guests' ratings")
    return Dimensions(**weights)
