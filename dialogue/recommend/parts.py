"""The explainer's four pluggable parts, and how a bot chooses each by name."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.metadata import entry_points
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from dialogue.catalogue import Mask
from dialogue.definitions import Words, WordsList
from dialogue.recommend.protocol import Message
from dialogue.recommend.rules import Rule, allowed_by
from dialogue.recommend.wishes import Critique, Profile, Situation
from dialogue.settings import Settings
from dialogue.snapshot import Snapshot

ENTRY_POINTS = "whybot.recommend"
Points = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Term:
    """One addend of the score."""

    key: str
    points: Points
    """For every row of the catalogue."""
    clause: Callable[[int], str]
    """Why that row gets its points: "it is rated 4.5"."""
    is_promotion: bool = False


@dataclass(frozen=True)
class Ranking:
    """An item's score is the sum of its terms, so a reason cannot be anything but a term."""

    rules: Sequence[Rule]
    terms: Sequence[Term]

    @cached_property
    def allowed(self) -> Mask:
        return allowed_by(self.rules)

    @cached_property
    def scores(self) -> Points:
        return sum((term.points for term in self.terms), np.zeros(len(self.allowed)))

    def best(self, among: Mask) -> int | None:
        """Of equals, the first in the catalogue."""
        return int(np.argmax(np.where(among, self.scores, -np.inf))) if among.any() else None

    def broken_by(self, row: int) -> list[Rule]:
        return [rule for rule in self.rules if not rule.passes[row]]


class Pluggable:
    setting: ClassVar[str]
    name: str


class RecommendationStrategy(Pluggable):
    setting = "recommendation_strategy"

    def terms(self, situation: Situation, allowed: Mask) -> Sequence[Term]:
        raise NotImplementedError


class ExplanationStrategy(Pluggable):
    setting = "explanation_strategy"

    def motivate(self, situation: Situation, ranking: Ranking, row: int) -> Sequence[str]:
        """The answers to "why?", from the first to the most detailed. There is at least one."""
        raise NotImplementedError

    def compare(self, situation: Situation, ranking: Ranking, row: int, other: int) -> str:
        raise NotImplementedError

    def rule_out(self, situation: Situation, ranking: Ranking, other: int) -> str:
        return " ".join(rule.breach(other) for rule in ranking.broken_by(other))


class UserProfiler(Pluggable):
    setting = "user_profiler"

    def learn(self, profile: Profile, feedback: Message, item: str, critique: Critique) -> Profile:
        """`item` is the key of what the feedback takes or turns down; empty for a query."""
        raise NotImplementedError


class InteractionStrategy(Pluggable):
    setting = "interaction_strategy"

    def present(self, situation: Situation, message: Message) -> str:
        """The words for one of the explainer's messages, or for the explainee's ending."""
        raise NotImplementedError


_registered: dict[tuple[str, str], Pluggable] = {}


def register(*parts: Pluggable) -> None:
    _registered.update({(part.setting, part.name): part for part in parts})


@cache
def _installed() -> dict[tuple[str, str], Pluggable]:
    """Whybot's own parts, and other packages': each entry point is a part or a part's class."""
    from dialogue.recommend.built_in import BUILT_IN

    loaded = (point.load() for point in entry_points(group=ENTRY_POINTS))
    parts = (*BUILT_IN, *(found() if isinstance(found, type) else found for found in loaded))
    return {(part.setting, part.name): part for part in parts}


def parts_for(setting: str) -> dict[str, Pluggable]:
    everything = _installed() | _registered
    return {name: part for (kind, name), part in everything.items() if kind == setting}


class RecommendSettings(Settings):
    recommendation_strategy: Words = "score"
    explanation_strategy: Words = "terms"
    user_profiler: Words = "feedback"
    interaction_strategy: Words = "descriptive"
    promoted: WordsList = ()
    """Keys or names of items that the owner wants to push. Guests are told so."""

    def faults(self, setting: str) -> Iterator[str]:
        name, known = getattr(self, setting), parts_for(setting)
        if known and name not in known:
            yield f"nothing called {name!r} is installed; there are {', '.join(sorted(known))}"


@dataclass(frozen=True)
class Parts:
    recommendation_strategy: RecommendationStrategy
    explanation_strategy: ExplanationStrategy
    user_profiler: UserProfiler
    interaction_strategy: InteractionStrategy


def parts_of(snapshot: Snapshot) -> Parts:
    """The default stands in for a part that is no longer installed."""
    settings, defaults = snapshot.settings_of(RecommendSettings), RecommendSettings()
    chosen: dict = {}
    for setting in Parts.__dataclass_fields__:
        known = parts_for(setting)
        chosen[setting] = known.get(getattr(settings, setting), known[getattr(defaults, setting)])
    return Parts(**chosen)
