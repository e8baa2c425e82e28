"""Negation on NegEx's clinical sentences, and indirect yes/no answers on Circa."""

import argparse
import csv
from collections import Counter
from pathlib import Path

from language.pack import Pack
from language.polarity import is_negated
from language.text import Text, words_of
from language.yes_no import Certainty, read_yes_no

CIRCA_FILES = {"tuning": "scenario0.tsv", "test": "scenario2.tsv"}


def _span(text: Text, concept: str) -> tuple[int, int] | None:
    """The data set writes the concept in capitals where it means it."""
    words = words_of(concept)
    spans = [
        (start, start + len(words))
        for start in range(len(text.words))
        if text.words[start : start + len(words)] == words
    ]
    marked = [span for span in spans if text.original(*span).isupper()]
    return next(iter(marked or spans), None)


def negex(data: Path, split: str, show: bool) -> None:
    """Odd rows are for tuning and even rows for the test. A concept not found reads as affirmed."""
    pack, counts = Pack(), Counter[tuple[bool, bool]]()
    path = data / "negex" / "Annotations-1-120-random.txt"
    with path.open(encoding="utf-8", errors="replace", newline="") as file:
        for number, concept, sentence, label in csv.reader(file, delimiter="\t"):
            if int(number) % 2 != (split == "tuning"):
                continue
            text = Text(sentence)
            span = _span(text, concept)
            read = span is not None and is_negated(text, *span, pack)
            counts[label == "Negated", read] += 1
            if show and read != (label == "Negated"):
                print(f"  {label}: {concept} | {sentence[:200]}")
    right, found = counts[True, True] + counts[False, False], counts[True, True]
    print(
        f"NegEx, {counts.total()} sentences: {right / counts.total():.1%} right; negations: "
        f"precision {found / (found + counts[False, True]):.1%}, "
        f"recall {found / (found + counts[True, False]):.1%}"
    )


def circa(data: Path, split: str, show: bool) -> None:
    pack, counts = Pack(), Counter[str]()
    with (data / "circa" / CIRCA_FILES[split]).open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    rows = [row for row in rows if row["goldstandard2"] in ("Yes", "No")]
    for row in rows:
        heard = read_yes_no(Text(row["answer-Y"]), Text(row["question-X"]), pack)
        if heard is None or heard.value is None:
            continue
        how = "decided" if heard.certainty is Certainty.PLAIN else "confirmed"
        is_wrong = heard.value != (row["goldstandard2"] == "Yes")
        counts[how] += 1
        counts[f"{how} wrongly"] += is_wrong
        if show and is_wrong and how == "decided":
            print(f"  {row['question-X']} | {row['answer-Y']}")
    print(
        f"Circa, {len(rows)} answers: {counts['decided wrongly'] / len(rows):.2%} reversed without "
        f"confirmation; {counts['decided'] / len(rows):.1%} decided at once; "
        f"{counts['confirmed'] / len(rows):.1%} offered for confirmation, of which "
        f"{1 - counts['confirmed wrongly'] / counts['confirmed']:.1%} guessed right"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--split", choices=list(CIRCA_FILES), default="test")
    parser.add_argument("--show-errors", action="store_true")
    options = parser.parse_args()
    negex(options.data, options.split, options.show_errors)
    circa(options.data, options.split, options.show_errors)
