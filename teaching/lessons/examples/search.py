"""Finds the chains that give an example answer, and ranks them by how little they assume."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from dialogue.cognition.action import Action
from dialogue.cognition.finding import FindItem, Follow
from dialogue.cognition.measuring import Count
from dialogue.cognition.memory import WorkingMemory
from language.pack import Pack
from language.text import Text
from teaching.lessons.examples.clues import MISSED, Clues, Feature, read_clues
from teaching.lessons.examples.endings import Endings
from teaching.lessons.examples.labels import label_of
from teaching.lessons.examples.selections import Selection, selections
from teaching.lessons.lesson import FOUND, Chain
from teaching.lessons.steps.script import Scene, compiled
from teaching.lessons.templates import following_the_data
from teaching.lessons.terms import terms_in
from teaching.lessons.trial import inherited_name

MOST_CHAINS = 3
MOST_WORDS = 150
MOST_COST = 9.0
FAR_BEHIND = 4.5
"""A chain that costs this much more than the best is not worth a button."""
STEP = 0.05
TELLING_DIGITS = 5
"""No chain gives a number of this length by accident."""


@dataclass(frozen=True)
class Example:
    question: str
    answer: str
    hint: str = ""
    """How the answer was picked, which then stands in for the question."""
    is_topical: bool = False
    """The owner named a subject, such as high chairs, and the question was made from it."""


@dataclass(frozen=True)
class _Candidate:
    steps: tuple[Action, ...]
    features: Mapping[Feature, float]
    cost: float
    names_the_items: bool


def _least_cost(clues: Clues, selection: Selection) -> float:
    """No ending can make up for a filter that the question names and the selection lacks."""
    lacking = [f for f in clues.asked - selection.features.keys() if f[0] == "filter"]
    return clues.cost(selection.features) + MISSED * len(lacking)


def _candidates(memory: WorkingMemory, clues: Clues) -> Iterator[_Candidate]:
    endings, best = Endings(memory.snapshot, clues), MOST_COST
    searches = [(endings.target, endings.to_items)] if clues.items else []
    if endings.pointers or (not clues.items and (clues.numbers or clues.values)):
        searches.append((None, endings.to_values))  # type: ignore[arg-type]
    for target, reach in searches:
        for selection in selections(memory, clues, target):
            if _least_cost(clues, selection) > min(best + FAR_BEHIND, MOST_COST):
                continue
            for ending in reach(selection.rows):
                steps = (*selection.steps, *ending.steps)
                features = {**selection.features, **ending.features}
                names_the_items = target is not None or isinstance(steps[-1], Follow)
                if target is not None:
                    features = _with_details(clues, endings, features)
                cost = clues.cost(features) + clues.missed(features) + STEP * len(steps)
                cost += MISSED * (bool(clues.items) and not names_the_items)
                best = min(best, cost)
                yield _Candidate(steps, features, cost, names_the_items)


def _with_details(
    clues: Clues, endings: Endings, features: Mapping[Feature, float]
) -> dict[Feature, float]:
    """The wording will tell the items' quoted values and their number, so those are not missed."""
    told = [*endings.quoted, *(key for key, _ in clues.values)]
    details: dict[Feature, float] = {("tag", key): 0.0 for key in told}
    return {**details, ("do", "count"): 0.0, **features}


def _chain(memory: WorkingMemory, clues: Clues, steps: tuple[Action, ...], answer: str) -> Chain:
    scene = Scene(memory).doing(*steps)
    amount = len(clues.items)
    if amount > 1 and any(term.number == amount for term in clues.numbers):
        scene = scene.doing(Count())
    label = label_of(memory.snapshot, steps)
    wording = following_the_data(scene.memory, answer)
    return Chain.model_validate(
        {"label": label, "steps": compiled(scene.script)[0], "wording": wording}
    )


def _is_convincing(memory: WorkingMemory, clues: Clues, best: _Candidate, chain: Chain) -> bool:
    """Whether the chain, not the fixed text, is what a plain yes should mean."""
    left = terms_in(memory.snapshot, Text(chain.wording))
    if any(term.number is not None and term.number not in clues.limits for term in left):
        return False  # a number that the chain cannot account for would go stale
    used = clues.asked & best.features.keys()
    if best.names_the_items:
        is_described = any(feature[0] != "category" for feature in used)
        is_ranked = any(feature[0] == "direction" for feature in best.features)
        is_extreme = is_ranked and not any(feature[0] == "position" for feature in best.features)
        is_no_accident = clues.numbers or clues.items[1:] or (clues.has_superlative and is_extreme)
        return bool(is_described or is_no_accident or (used and best.cost < 1))
    is_grounded = any(feature[0] not in ("do", "tag") for feature in used | clues.hinted)
    is_plain = best.cost < 1 and (is_grounded or ("earlier",) in best.features)
    return is_plain or (_is_telling(clues) and not clues.missed(best.features))


def _is_telling(clues: Clues) -> bool:
    digits = (f"{term.number:.2f}".replace(".", "").strip("0") for term in clues.numbers)
    return any(len(figures) >= TELLING_DIGITS for figures in digits)


def _is_worth_offering(pack: Pack, clues: Clues, candidate: _Candidate, example: Example) -> bool:
    """Some chain gives almost any number, so a number in a sentence is not enough by itself."""
    if candidate.names_the_items:
        return True
    if any(f[0] == "item" for f in clues.asked - candidate.features.keys()):
        return False
    pointed_at = (clues.asked | clues.hinted) & candidate.features.keys()
    is_about_data = any(feature[0] in ("category", "filter", "item") for feature in pointed_at)
    if example.is_topical and not (is_about_data or example.hint):
        return False
    frame = (*pack.data("grammar.stop_words"), *pack.data("examples.around_a_number"))
    is_bare = clues.numbers and all(
        w in frame or not w.isalpha() for w in Text(example.answer).words
    )
    return bool(is_bare or len(pointed_at) > 1 or (pointed_at and candidate.cost < 1))


def readings_of(memory: WorkingMemory, example: Example) -> tuple[Chain | None, ...]:
    """The ways to take an answer, the likeliest first. None is the fixed text; () only that."""
    question, answer = example.hint or example.question, example.answer
    if not memory.snapshot.items or len(Text(answer).words) > MOST_WORDS:
        return ()
    name, pack = inherited_name(memory), memory.snapshot.pack
    clues = read_clues(
        memory.snapshot, question, answer, getattr(memory.get(name), "rows", None) if name else None
    )
    found = [c for c in _candidates(memory, clues) if _is_worth_offering(pack, clues, c, example)]
    found.sort(key=lambda candidate: candidate.cost)
    chains: dict[str, Chain] = {}
    for candidate in found:
        if len(chains) == MOST_CHAINS or candidate.cost > min(
            found[0].cost + FAR_BEHIND, MOST_COST
        ):
            break
        chain = _chain(memory, clues, candidate.steps, answer)
        chains.setdefault(chain.label, chain)
    ranked = list(chains.values())
    is_convincing = ranked and _is_convincing(memory, clues, found[0], ranked[0])
    if ranked and example.hint:
        is_convincing = bool(clues.asked) and not clues.missed(found[0].features)
    if len(clues.items) == 1 and clues.numbers:
        ranked += _always_that_item(memory, clues, answer)
    if not ranked:
        return ()
    return (*ranked, None) if is_convincing else (None, *ranked)


def _always_that_item(memory: WorkingMemory, clues: Clues, answer: str) -> list[Chain]:
    """The same item each time, with whatever its price is by then."""
    name = memory.snapshot.items[clues.items[0]].name
    chain = _chain(memory, clues, (FindItem(name=name),), answer)
    label = memory.snapshot.pack.say("examples.always", name=name)
    return [chain.model_copy(update={"label": label})] if f"<{FOUND}." in chain.wording else []
