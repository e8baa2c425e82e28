"""Reads the public data sets behind the guard and the annotators, in their upstream formats."""

import csv
import json
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

import numpy as np

from language.encoder import Vector, load_encoder

_ABUSIVE = ("is_abuse.-1", "is_abuse.-2", "is_abuse.-3")
_RATERS = range(1, 9)


@dataclass(frozen=True)
class Rated:
    text: str
    abusive_share: float
    """Of the raters who saw it."""

    @property
    def is_abusive(self) -> bool:
        return self.abusive_share > 0.5


def convabuse(data: Path, split: str) -> list[Rated]:
    rated = []
    with (data / "convabuse" / f"ConvAbuseEMNLP{split}.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            votes = [
                any("1" in row[f"Annotator{rater}_{grade}"] for grade in _ABUSIVE)
                for rater in _RATERS
                if row[f"Annotator{rater}_is_abuse.1"]
            ]
            if votes:
                rated.append(Rated(row["user"], sum(votes) / len(votes)))
    return rated


def goemotions(data: Path, split: str) -> list[tuple[str, set[str]]]:
    """Each comment with its labels, mapped to Ekman's six and neutral."""
    folder = data / "goemotions"
    names = (folder / "labels.txt").read_text().split()
    mapping = json.loads((folder / "ekman_mapping.json").read_text())
    ekman = {fine: coarse for coarse, fines in mapping.items() for fine in fines}
    lines = (folder / f"{split}.tsv").read_text(encoding="utf-8").rstrip("\n").split("\n")
    rows = (line.split("\t") for line in lines)
    return [
        (text, {ekman.get(names[int(number)], "neutral") for number in labels.split(",")})
        for text, labels, _ in rows
    ]


def intents(data: Path, folder: str) -> list[tuple[str, str]]:
    """CLINC150 or BANKING77: each request with its intent."""
    texts, labels = (
        (data / "fewshot" / folder / name).read_text(encoding="utf-8").splitlines()
        for name in ("seq.in", "label")
    )
    return list(zip(texts, labels, strict=True))


def bookings(data: Path) -> list[str]:
    rows = json.loads((data / "restaurants8k" / "train_0.json").read_text(encoding="utf-8"))
    return [row["userInput"]["text"] for row in rows if row["userInput"].get("text")]


def woz(data: Path) -> list[str]:
    dialogues = json.loads((data / "woz2" / "woz_validate_en.json").read_text(encoding="utf-8"))
    return [turn["transcript"] for dialogue in dialogues for turn in dialogue["dialogue"]]


def multiwoz(data: Path, split: str) -> list[str]:
    lines = (data / "dfnet" / "MULTIWOZ2.1" / f"{split}.txt").read_text(encoding="utf-8")
    turns = (line.split("\t")[0] for line in lines.splitlines() if "\t" in line)
    return [turn.partition(" ")[2].replace("_", " ") for turn in turns]


def vectors_of(texts: Sequence[str], cache: Path) -> Vector:
    """Encoding is the slow part of training, so each list of texts is encoded once."""
    digest = blake2b("\n".join(texts).encode(), digest_size=8).hexdigest()
    path = cache / f"{digest}.npy"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        np.save(path, load_encoder().encode_known(texts))
    return np.load(path)
