"""Joint goal accuracy on WOZ 2.0: does the bot hold every constraint that the guest has stated?

The bot has only the MultiWOZ restaurants, with no aliases and no skills, and hears only the
guest's side. A turn is right if area, food and price range in the reply's `facts` all equal the
labels. "Don't care" counts as no constraint.
"""

import argparse
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from benchmarks.harness import start_django
from dialogue.definitions import Change, Item, Json, Tag
from dialogue.dry_run import DryRun
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder

SLOTS = {"area": "area", "food": "food", "price range": "pricerange"}
TAGS = (*SLOTS.values(), "address", "phone", "postcode")
NOW = datetime(2027, 1, 6, 13, tzinfo=UTC)


def restaurants(data: Path) -> Snapshot:
    rows = json.loads((data / "multiwoz_db" / "restaurant_db.json").read_text(encoding="utf-8"))
    items = [
        Item.model_validate(
            {"name": r["name"], "categories": r["type"], "values": {t: r.get(t) for t in TAGS}}
        )
        for r in rows
    ]
    return Snapshot(load_encoder()).apply(map(Change.put, [*(Tag(key=t) for t in TAGS), *items]))


def goals(dialogue: Json) -> Iterator[tuple[str, Json]]:
    """Each message, and the constraints that hold after it."""
    goal: Json = {}
    for turn in dialogue["dialogue"]:
        goal |= {SLOTS[slot]: value for slot, value in turn["turn_label"] if slot in SLOTS}
        yield turn["transcript"], {tag: v for tag, v in goal.items() if v != "dontcare"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--half", choices=["first", "second"], help="one half of the dialogues")
    parser.add_argument("--misses", action="store_true", help="print each turn that goes wrong")
    options = parser.parse_args()
    start_django()
    from bots.engines import ENGINES

    snapshot = restaurants(options.data)
    path = options.data / "woz2" / "woz_validate_en.json"
    dialogues = json.loads(path.read_text(encoding="utf-8"))
    middle = len(dialogues) // 2
    for half, chosen in (("first", dialogues[:middle]), ("second", dialogues[middle:])):
        results = []
        for dialogue in chosen if options.half in (None, half) else ():
            run, was_right = DryRun(snapshot, ENGINES, NOW), True
            for text, goal in goals(dialogue):
                reply = run.say(text)
                held = {tag: reply.facts[tag] for tag in SLOTS.values() if tag in reply.facts}
                results.append(held == goal)
                if options.misses and was_right and held != goal:
                    print(f"{text}\n  wanted {goal}, held {held}: {reply.text[:70]!r}")
                was_right = held == goal
        if results:
            accuracy = 100 * sum(results) / len(results)
            print(
                f"WOZ 2.0, {half} half: joint goal accuracy {accuracy:.1f}% of {len(results)} turns"
            )


if __name__ == "__main__":
    main()
