"""Date, time and party size on Restaurants-8k, read by rule with no training.

    python -m benchmarks.booking_details --data DIR [--split test]

A found span is right if it overlaps the labelled one, because the labels differ over whether
"pm" or "people" belongs to it. Where only the train split is at hand, its odd rows are scored.
"""

import argparse
import json
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path

from dialogue.planner.bookings.details import DATE, PARTY_SIZE, TIME, details_in
from language.pack import Pack
from language.text import Text

SLOTS = {"date": DATE, "time": TIME, "people": PARTY_SIZE}
NOW = datetime(2018, 1, 1, 12, tzinfo=UTC)
PARTS = {
    "test": ("test.json", slice(None)),
    "odd": ("train_0.json", slice(1, None, 2)),
    "even": ("train_0.json", slice(0, None, 2)),
}


def labelled(row):
    spans = {SLOTS.get(label["slot"]): label["valueSpan"] for label in row.get("labels", ())}
    return {slot: (s.get("startIndex", 0), s["endIndex"]) for slot, s in spans.items() if slot}


def found(row, pack):
    text = Text(row["userInput"]["text"])
    asked = [SLOTS[s] for s in row.get("context", {}).get("requestedSlots", ()) if s in SLOTS]
    spans = {}
    for detail in details_in(text, pack, NOW, asked):
        if not detail.is_dropped and detail.slot in SLOTS.values():
            spans[detail.slot] = text.tokens[detail.start].start, text.tokens[detail.end - 1].end
            if detail.slot == TIME and detail.value.day:
                spans.setdefault(DATE, spans[TIME])
    return spans


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=PARTS, default="odd")
    parser.add_argument("--misses", action="store_true", help="print each row that is read wrong")
    options = parser.parse_args()
    name, part = PARTS[options.split]
    path = options.data / "restaurants8k" / name
    if not path.exists():
        parser.error(f"{path} does not exist")
    rows = json.loads(path.read_text(encoding="utf-8"))[part]

    pack, counts = Pack(), Counter()
    for row in rows:
        text, gold, ours = row["userInput"]["text"], labelled(row), found(row, pack)
        for slot in SLOTS.values():
            one, other = gold.get(slot), ours.get(slot)
            is_right = bool(one and other and one[0] < other[1] and other[0] < one[1])
            counts.update({(slot, "right"): is_right, (slot, "labelled"): bool(one)})
            counts.update({(slot, "found"): bool(other)})
            if options.misses and (one or other) and not is_right:
                words = [text[slice(*span)] if span else None for span in (one, other)]
                print(slot, *map(repr, words), text)

    print(f"{len(rows)} messages")
    for slot in SLOTS.values():
        right, gold, ours = (counts[slot, what] for what in ("right", "labelled", "found"))
        print(
            f"{slot}: F1 {2 * right / (gold + ours):.3f},"
            f" precision {right / ours:.3f}, recall {right / gold:.3f}"
        )


if __name__ == "__main__":
    main()
