"""Readers for the intent data sets, in their upstream formats."""

import csv
from pathlib import Path

import yaml

OUT_OF_SCOPE = ""
Labelled = list[tuple[str, str]]
"""Messages with their intents."""


def few_shot(folder: Path) -> Labelled:
    """A split of CLINC150 or BANKING77: line-aligned `seq.in` and `label`."""
    texts, labels = (
        (folder / name).read_text("utf-8").splitlines() for name in ("seq.in", "label")
    )
    return [
        (text.strip(), OUT_OF_SCOPE if label == "oos" else label)
        for text, label in zip(texts, labels, strict=True)
    ]


def sofmattress(data: Path, split: str) -> Labelled:
    path = data / "hint3/dataset/v1" / split / f"sofmattress_{split}.csv"
    with path.open(encoding="utf-8", newline="") as file:
        return [
            (row["sentence"].strip(), row["label"].replace("NO_NODES_DETECTED", OUT_OF_SCOPE))
            for row in csv.DictReader(file)
        ]


def shop_messages() -> Labelled:
    """Model-labelled, for sofmattress's intents. They stand in for its validation split."""
    written = yaml.safe_load(Path(__file__).with_name("shop_messages.yaml").read_text("utf-8"))
    return [(text, intent) for intent, texts in written.items() for text in texts]


def by_intent(examples: Labelled) -> dict[str, list[str]]:
    grouped: dict[str, list[str]] = {}
    for text, intent in examples:
        grouped.setdefault(intent, []).append(text)
    return grouped
