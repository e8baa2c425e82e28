"""Learning from one example: is the true chain among the first three choices?

Each case is a seeded random chain of up to four actions over 1,000 invented items. The owner sends
a question and the chain's answer. A choice is right if it gives the same answer as the true chain
on each of three other catalogues, in which every value has been drawn afresh.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from pydantic import TypeAdapter

from benchmarks.harness import spread
from benchmarks.lessons import NOW, OwnersChat
from dialogue.cognition.action import Action
from dialogue.cognition.memory import CannotRun, Items, WorkingMemory
from dialogue.cognition.run import run
from dialogue.cognition.steps import AnyAction
from dialogue.definitions import Change, Item, Json, Tag
from dialogue.settings import Setting
from dialogue.skills.output import UnknownValue, word
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson

ITEMS = 1000
MOST_ACTIONS = 4
MOST_NAMED = 6
CATEGORIES = ("lamp", "chair", "table", "rug", "mirror", "clock")
FLAGS = ("handmade", "foldable", "waterproof")
KINDS = {
    "colour": ("red", "blue", "green", "black", "white"),
    "material": ("oak", "steel", "glass"),
}
# The words for the lowest and the highest. The last of each is not in the language pack.
NUMBERS = {
    "price": (("cheapest", "least expensive", "best value"), ("dearest", "priciest", "fanciest")),
    "weight": (
        ("lightest", "lowest weight", "airiest"),
        ("heaviest", "highest weight", "bulkiest"),
    ),
    "rating": (("worst rated", "lowest rating", "least loved"), ("best", "top rated", "favourite")),
}
LIMITS = {"price": (50, 100, 250), "weight": (2000, 5000), "rating": (2, 3, 4)}
COMPARISONS = {"below": ("under", "below", "less than"), "above": ("over", "more than")}
LEFT_OUT = {"worded in full": 0.0, "each part left out one time in four": 0.25, "no hint": 1.0}
_STEPS = TypeAdapter(list[AnyAction])


@dataclass(frozen=True)
class Case:
    steps: Sequence[Action]
    wording: str
    question: str


def catalogue(seed: int) -> Snapshot:
    random = Random(seed)
    syllables = ("ka", "lo", "mi", "ren", "su", "tor", "vi", "zan", "pe", "dul")
    names = ["".join(parts).title() + "x" for parts in product(syllables, repeat=3)][:ITEMS]

    def values() -> Json:
        numbers = {
            "price": random.randrange(500, 40_000) / 100,
            "weight": random.randrange(100, 9000),
            "rating": random.randrange(100, 501) / 100,
        }
        flags = {flag: random.random() < 0.3 for flag in FLAGS}
        return numbers | flags | {tag: random.choice(kinds) for tag, kinds in KINDS.items()}

    definitions = [
        Setting(key="currency", value="EUR"),
        *(Tag(key=key, type="money" if key == "price" else "number") for key in NUMBERS),
        *(Tag(key=key, type="boolean") for key in FLAGS),
        *(Tag(key=key) for key in KINDS),
        *(
            Item(key=n, name=n, categories=(random.choice(CATEGORIES),), values=values())
            for n in names
        ),
    ]
    return Snapshot(load_encoder()).apply(map(Change.put, definitions))


def _filter(random: Random, tag: str) -> tuple[Json, str, str]:
    """A filter, and its words before and after the noun."""
    step: Json = {"do": "filter", "tag": tag}
    if tag in FLAGS:
        is_so = random.random() < 0.75
        return step | {"value": is_so}, tag * is_so, f"that is not {tag}" * (not is_so)
    if tag in KINDS:
        value = random.choice(KINDS[tag])
        return step | {"value": value}, value, ""
    test, limit = random.choice(list(COMPARISONS)), random.choice(LIMITS[tag])
    words = f"with {tag} {random.choice(COMPARISONS[test])} {limit}"
    return step | {"test": test, "value": limit}, "", words


def _ending(random: Random) -> tuple[list[Json], str, str, str]:
    """The last actions, the answer's wording, the question's frame and its ranking word."""
    tag, end = random.choice(list(NUMBERS)), random.randrange(2)
    best, other = random.choice(NUMBERS[tag][end]), random.choice([*NUMBERS, *KINDS])
    extreme = {"do": ("least", "most")[end], "tag": tag}
    sort = {"do": ("sort_ascending", "sort_descending")[end], "tag": tag}
    one = random.choice(("Try the <result>.", f"That would be the <result>, at <result.{tag}>."))
    few = random.choice((2, 3))
    endings: list[tuple[list[Json], str, str, str]] = [
        ([extreme], one, "Which is the {}?", best),
        ([sort, {"do": "get_element"}], one, "What's your {}?", best),
        ([sort, {"do": "get_element", "position": 2}], one, "Which is the second {}?", best),
        (
            [sort, {"do": "first", "count": few}],
            "Those are <result>.",
            f"Show me the {few} {{}}",
            best,
        ),
        (
            [extreme, {"do": "get_value", "tag": other}],
            "It is <result>.",
            f"What {other} has the {{}}?",
            best,
        ),
        ([{"do": "count"}], "We have <result>.", "How many {} do you have?", ""),
        (
            [{"do": "average", "tag": tag}],
            "About <result>.",
            f"What is the average {tag} of a {{}}?",
            "",
        ),
        (
            [{"do": "sum", "tag": tag}],
            "It is <result>.",
            f"What is the total {tag} of every {{}}?",
            "",
        ),
        ([], "We have <result>.", "Which {} do you have?", ""),
    ]
    return random.choice(endings)


def _case(random: Random, left_out: float) -> Case:
    def maybe(words: str, otherwise: str = "") -> str:
        return otherwise if random.random() < left_out else words

    ending, wording, frame, best = _ending(random)
    category, room = random.choice(CATEGORIES), MOST_ACTIONS - 1 - len(ending)
    tags = random.sample([*FLAGS, *KINDS, *NUMBERS], random.randint(0, room))
    filters = [_filter(random, tag) for tag in tags]
    before, after = ([maybe(found[side]) for found in filters] for side in (1, 2))
    things = " ".join(filter(None, (maybe(best), *before, maybe(category, "thing"), *after)))
    steps = [{"do": "find_all", "category": category}, *(found[0] for found in filters), *ending]
    question = "What would you say?" if left_out == 1 else frame.format(things)
    return Case(_STEPS.validate_python(steps), wording, question)


def answer_of(snapshot: Snapshot, steps: Sequence[Action], wording: str) -> str | None:
    memory = WorkingMemory(snapshot, NOW)
    try:
        run(steps, memory)
        return word(wording, memory).text
    except (CannotRun, UnknownValue):
        return None


def cases(snapshot: Snapshot, seed: int, left_out: float) -> Iterator[Case]:
    """Those whose answer an owner could type: something, and no more than six names."""
    random = Random(seed)
    while True:
        case = _case(random, left_out)
        result = run(case.steps, WorkingMemory(snapshot, NOW)).result
        is_typable = 0 < len(result.rows) <= MOST_NAMED if isinstance(result, Items) else True
        if is_typable and answer_of(snapshot, case.steps, case.wording):
            yield case


def place_of_truth(today: Snapshot, changed: list[Snapshot], case: Case) -> tuple[int, float]:
    """Which choice is right, from 1, or 0 for none; and the milliseconds that the reply took."""
    chat = OwnersChat(today)
    chat.say("let me teach you something")
    chat.say(case.question)
    started = time.perf_counter()
    chat.say(answer_of(today, case.steps, case.wording) or "")
    took = (time.perf_counter() - started) * 1000
    frame = chat.state.frame_of(LESSONS)
    truth = [answer_of(snapshot, case.steps, case.wording) for snapshot in changed]
    for place, chain in enumerate(Lesson.model_validate(frame.data).chains if frame else (), 1):
        if chain and [answer_of(s, chain.steps, chain.wording) for s in changed] == truth:
            return place, took
    return 0, took


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=200)
    parser.add_argument("--seed", type=int, default=2027, help="constants were chosen on seed 1")
    parser.add_argument("--misses", action="store_true", help="print the cases that fail")
    options = parser.parse_args()
    today, *changed = (catalogue(options.seed * 10 + number) for number in range(4))
    for name, left_out in LEFT_OUT.items():
        places, times = [], []
        for case in islice(cases(today, options.seed, left_out), options.cases):
            place, took = place_of_truth(today, changed, case)
            places.append(place)
            times.append(took)
            if options.misses and not 0 < place <= 3:
                steps = [step.model_dump(exclude_defaults=True) for step in case.steps]
                print(" ", case.question, answer_of(today, case.steps, case.wording), steps)
        first, three = (sum(0 < p <= most for p in places) / len(places) for most in (1, 3))
        timing = f"{spread(times)}, slowest {max(times):.0f} ms"
        print(f"Question {name}: first {first:.1%}, first three {three:.1%}; {timing}", flush=True)


if __name__ == "__main__":
    main()
