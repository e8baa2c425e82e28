"""The time of a catalogue question over 100,000 generated items, through the dialogue manager."""

import argparse
import time
from collections.abc import Iterator
from datetime import UTC, datetime
from random import Random

from benchmarks.harness import milliseconds, spread, start_django
from dialogue.definitions import Change, Definition, Item, Tag
from dialogue.dry_run import DryRun
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder

NOW = datetime(2027, 1, 6, 13, tzinfo=UTC)
CATEGORIES = ("starter", "pizza", "pasta", "salad", "soup", "dessert", "drink", "side")
STYLES = ("Roast", "Smoked", "Rustic", "Golden", "Crispy", "Classic", "Royal", "Wild")
FOODS = ("tomato", "mushroom", "chicken", "lemon", "garlic", "cheese", "walnut", "ham", "basil")
ALLERGENS = ("gluten", "milk", "eggs", "nuts", "fish", "may contain sesame")
QUESTIONS = (
    "which pizza is cheapest?",
    "vegan desserts under £8",
    "how many soups do you have?",
    "how much is {name}?",
    "is it vegan?",
    "anything cheaper?",
    "tell me about {name}",
    "salads without nuts or dairy",
    "pasta with mushrooms and no garlic",
    "what is the most expensive dish with chicken",
    "vegetarain piza between 10 and 12",
    "show me everything sorted by price",
    "do you have sushi?",
    "halal starters",
    "menu",
    "I'm allergic to eggs, which desserts can I have?",
)


def catalogue(count: int) -> Iterator[Definition]:
    random = Random(1)
    yield Tag(key="price", type="money")
    yield Tag(key="vegan", type="boolean")
    yield Tag(key="vegetarian", type="boolean")
    yield Tag(key="ingredients", type="list")
    yield Tag(key="allergens", type="allergens")
    for number in range(count):
        foods = random.sample(FOODS, 3)
        values = {
            "price": random.randrange(200, 4000) / 100,
            "vegan": random.random() < 0.2,
            "vegetarian": random.random() < 0.5,
            "ingredients": tuple(foods),
            "allergens": tuple(random.sample(ALLERGENS, random.randrange(3))),
        }
        name = f"{random.choice(STYLES)} {foods[0].title()} {number}"
        yield Item(
            key=str(number), name=name, categories=(random.choice(CATEGORIES),), values=values
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=100_000)
    options = parser.parse_args()
    start_django()
    from bots.engines import ENGINES

    snapshot = Snapshot(load_encoder()).apply(map(Change.put, catalogue(options.items)))

    def ask_all(row: int) -> list[float]:
        texts = [text.format(name=snapshot.items.names[row]) for text in QUESTIONS]
        return milliseconds(DryRun(snapshot, ENGINES, NOW).say, texts)

    started = time.perf_counter()
    ask_all(0)
    print(f"First round, which builds the indexes: {time.perf_counter() - started:.1f} s")
    processor_time = time.process_time()
    rounds = [ask_all(row * options.items // 10) for row in range(10)]
    processor_time = (time.process_time() - processor_time) * 1000 / len(rounds) / len(QUESTIONS)
    for text, times in zip(QUESTIONS, zip(*rounds, strict=True), strict=True):
        print(f"{sorted(times)[len(times) // 2]:6.1f} ms  {text}")
    print(f"{options.items:,} items: {spread([one for times in rounds for one in times])}")
    print(f"Mean processor time a question: {processor_time:.1f} ms")


if __name__ == "__main__":
    main()
