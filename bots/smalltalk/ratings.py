"""What guests' ratings say about topics and generators, and about the ranker's weights."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import fmean, pstdev

import numpy as np
from django.db.models import F, QuerySet
from django.db.models.functions import Greatest

from bots.models import Rating
from dialogue.definitions import Change, Json
from dialogue.settings import Setting
from dialogue.smalltalk.definitions import Dimensions
from knowledge.models import Bot
from knowledge.publishing import publish

MOST_RATINGS = 1000
MOST_TURNS = 100
LEAST_TO_REFIT = 20
_RIDGE = 1.0
_LENGTHS = (
    (4, "up to 4 turns"),
    (9, "5 to 9 turns"),
    (19, "10 to 19 turns"),
    (MOST_TURNS, "longer"),
)


class TooFewRatings(ValueError):
    pass


@dataclass(frozen=True)
class RatedGroup:
    name: str
    conversations: int
    mean: float
    deviation: float


@dataclass(frozen=True)
class Rated:
    stars: int
    traces: list[Json]
    """Of the turns that the rating is about."""

    @property
    def dimensions(self) -> list[float]:
        """The ranker's estimates of what small talk said. Empty if it said nothing."""
        said = [trace["replies"][0]["dimensions"] for trace in self.traces if "replies" in trace]
        return [fmean(each[name] for each in said) for name in Dimensions.model_fields if said]


def ratings_of(bot: Bot) -> QuerySet[Rating]:
    return Rating.objects.filter(conversation__bot=bot)


def latest_rated(ratings: QuerySet[Rating], most: int = MOST_RATINGS) -> list[Rated]:
    latest = dict(ratings.order_by("-at").values_list("pk", "stars")[:most])
    rated = {key: Rated(stars, []) for key, stars in latest.items()}
    first = Greatest("first_turn", F("last_turn") - MOST_TURNS)
    about = Rating.objects.filter(
        pk__in=latest, conversation__turns__number__range=(first, F("last_turn") - 1)
    )
    for key, trace in about.values_list("pk", "conversation__turns__trace"):
        rated[key].traces.append(trace)
    return list(rated.values())


def _grouped(rated: Sequence[Rated], names_of: Callable[[Rated], set[str]]) -> list[RatedGroup]:
    stars_by_name = defaultdict(list)
    for each in rated:
        for name in filter(None, names_of(each)):
            stars_by_name[name].append(each.stars)
    groups = [RatedGroup(name, len(s), fmean(s), pstdev(s)) for name, s in stars_by_name.items()]
    return sorted(groups, key=lambda group: (-group.mean, group.name))


def ratings_by_topic(rated: Sequence[Rated]) -> list[RatedGroup]:
    return _grouped(rated, lambda r: {t.get("annotations", {}).get("topic") for t in r.traces})


def ratings_by_generator(rated: Sequence[Rated]) -> list[RatedGroup]:
    """Outside small talk, the engine stands for the generator."""
    return _grouped(rated, lambda r: {t.get("generator") or t.get("engine", "") for t in r.traces})


def ratings_by_length(rated: Sequence[Rated]) -> list[RatedGroup]:
    return _grouped(rated, lambda r: {next(n for most, n in _LENGTHS if len(r.traces) <= most)})


def dimensions_by_rating(rated: Sequence[Rated]) -> dict[str, list[float | None]]:
    """Each of the ranker's estimates, averaged over low, middling and high ratings."""
    said = [(each.stars, found) for each in rated if (found := each.dimensions)]
    bands = [[found for stars, found in said if stars in band] for band in ((1, 2), (3,), (4, 5))]
    return {
        name: [fmean(found[place] for found in band) if band else None for band in bands]
        for place, name in enumerate(Dimensions.model_fields if said else ())
    }


def refit_ranker(bot: Bot, author: str) -> Dimensions:
    """Regresses ratings on the dimensions of what small talk said, and publishes the weights."""
    names = list(Dimensions.model_fields)
    rated = [each for each in latest_rated(ratings_of(bot)) if each.dimensions]
    rows, stars = [each.dimensions for each in rated], [each.stars for each in rated]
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
