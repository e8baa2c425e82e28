"""Offers until a simulated guest accepts, on MultiWOZ's restaurants; and speed on 100,000 items."""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from benchmarks.harness import milliseconds, spread, start_django
from benchmarks.large_catalogue import NOW, catalogue
from dialogue.definitions import Change, Definition, Item, Tag
from dialogue.dry_run import DryRun
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder

FACETS = ("food", "area", "pricerange")
PRICES = ("cheap", "moderate", "expensive")
OPENING = "Can you recommend a restaurant?"
WISHES = {
    "food": ("I'd rather have {wanted} food", "how about {wanted}?", "no, I fancy {wanted}"),
    "area": ("somewhere in the {wanted} please", "I need it in the {wanted}", "{wanted}, ideally"),
    "pricerange": ("I was hoping for something {wanted}", "make it {wanted}"),
}
OBJECTIONS = {
    "food": ("not {offered}", "I had {offered} yesterday", "I don't feel like {offered} food"),
    "area": ("not in the {offered}", "wrong part of town", "I don't like that area"),
    "dear": ("too pricey", "that's a bit expensive", "anything cheaper?"),
    "cheap": ("something fancier", "too cheap", "somewhere more upmarket"),
}
STYLES = {"Say what they want": 1.0, "Do either, at random": 0.5, "Only say what is wrong": 0.0}
TIMED = (
    "what would you suggest?",
    "too pricey",
    "no mushrooms",
    "why?",
    "why not a salad?",
    "I'm allergic to eggs",
    "something vegan with lemon",
    "sounds good",
    "recommend a dessert under £8",
)


def restaurants(data: Path) -> Iterator[Definition]:
    yield from (Tag(key=key) for key in FACETS)
    for found in json.loads((data / "multiwoz_db" / "restaurant_db.json").read_text()):
        values = {key: found[key] for key in FACETS}
        yield Item(key=found["id"], name=found["name"], categories=("restaurant",), values=values)


def critique(goal: Item, offer: Item, telling: float, random: Random) -> str:
    """About one of the facets that are wrong."""
    facet = random.choice([key for key in FACETS if goal.values[key] != offer.values[key]])
    wanted, offered = goal.values[facet], offer.values[facet]
    if random.random() < telling:
        return random.choice(WISHES[facet]).format(wanted=wanted)
    if facet == "pricerange":
        facet = "dear" if PRICES.index(offered) > PRICES.index(wanted) else "cheap"
    return random.choice(OBJECTIONS[facet]).format(offered=offered)


def offers(run: DryRun, react: Callable[[Item], str]) -> Iterator[Item]:
    reply = run.say(OPENING)
    while reply.engine == "recommend" and reply.source in run.snapshot.items:
        yield (offer := run.snapshot.items[reply.source])
        reply = run.say(react(offer))


def turns_to_accept(goal: Item, offered: Iterator[Item], most: int) -> int:
    """A dialogue that breaks down counts as if every restaurant had been offered."""
    fitting = (turn for turn, offer in enumerate(offered, 1) if offer.values == goal.values)
    return next(fitting, most)


def acceptance(new_run: Callable[[Snapshot], DryRun], data: Path, seed: int) -> None:
    snapshot = Snapshot(load_encoder()).apply(map(Change.put, restaurants(data)))
    goals, random = list(snapshot.items.values()), Random(seed)
    deaf = list(offers(new_run(snapshot), lambda offer: "something else"))
    baseline = statistics.mean(turns_to_accept(goal, iter(deaf), len(goals)) for goal in goals)
    print(f"Critiques ignored, nothing repeated: {baseline:.1f} offers ({len(goals)} guests)")
    for style, telling in STYLES.items():
        turns = []
        for goal in goals:
            react = lambda offer, g=goal, t=telling: critique(g, offer, t, random)  # noqa: E731
            turns.append(turns_to_accept(goal, offers(new_run(snapshot), react), len(goals)))
        mean, failed = statistics.mean(turns), turns.count(len(goals))
        print(f"{style}: {mean:.1f} offers, {mean / baseline:.2f} of that; {failed} broke down")


def speed(new_run: Callable[[Snapshot], DryRun], count: int) -> None:
    snapshot = Snapshot(load_encoder()).apply(map(Change.put, catalogue(count)))
    started = time.perf_counter()
    milliseconds(new_run(snapshot).say, TIMED)
    print(f"First round, which builds the indexes: {time.perf_counter() - started:.1f} s")
    started = time.process_time()
    rounds = [milliseconds(new_run(snapshot).say, TIMED) for _ in range(10)]
    busy = (time.process_time() - started) * 100 / len(TIMED)
    for text, times in zip(TIMED, zip(*rounds, strict=True), strict=True):
        print(f"{statistics.median(times):6.1f} ms  {text}")
    times = [one for times in rounds for one in times]
    print(f"{count:,} items: {spread(times)}; mean CPU time {busy:.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="Without it, only the speed is measured.")
    parser.add_argument("--items", type=int, default=100_000, help="0 leaves out the speed.")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    start_django()
    from bots.engines import ENGINES

    if options.data:
        acceptance(lambda snapshot: DryRun(snapshot, ENGINES, NOW), options.data, options.seed)
    if options.items:
        speed(lambda snapshot: DryRun(snapshot, ENGINES, NOW), options.items)


if __name__ == "__main__":
    main()
