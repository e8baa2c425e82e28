"""Reads KVR and MultiWOZ in DF-Net's format, and scores replies by Entity F1."""

import ast
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dialogue.definitions import Definition, Item, Tag

KVR, MULTIWOZ = "KVR", "MULTIWOZ2.1"
CATEGORIES = {"navigate": "place", "weather": "forecast", "schedule": "event"}
"""By domain. MultiWOZ's categories are called after their domains."""
_ENTITY_FILES = {KVR: "kvret_entities.json", MULTIWOZ: "global_entities.json"}
_SPLIT_CONTRACTION = re.compile(r"(?<! [ap])(?: ')? (m|s|d|t|ve|ll|re)\b(?!_)")
"""The files have "i ' m" or "i m" where people typed "i'm"."""
_WEEK = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


@dataclass(frozen=True)
class Exchange:
    request: str
    reply: str
    gold: frozenset[str]


@dataclass(frozen=True)
class Dialogue:
    domain: str
    knowledge: tuple[tuple[str, ...], ...]
    """The words of each knowledge line."""
    exchanges: tuple[Exchange, ...]

    def definitions(self) -> list[Definition]:
        """The knowledge as tags and data items. Values keep their underscores."""
        category = CATEGORIES.get(self.domain, self.domain)
        is_weather = self.domain == "weather"
        rows = list(_forecasts(self.knowledge) if is_weather else _subjects(self.knowledge))
        if self.domain != "schedule":
            rows = _merged(rows)
        aliases = {"day": _relative_days(self.knowledge)}
        names = dict.fromkeys(tag for _, values in rows for tag in values)
        tags = [Tag(key=tag, value_aliases=aliases.get(tag, {})) for tag in names]
        items = [
            Item(key=f"{category}_{number}", name=name, categories=category, values=values)
            for number, (name, values) in enumerate(rows, start=1)
        ]
        return [*tags, *items]


def _subjects(lines: Sequence[tuple[str, ...]]) -> Iterator[tuple[str, dict[str, str]]]:
    """Longer lines only repeat the triples. A relation that recurs starts a namesake."""
    name, values = "", {}
    for subject, relation, value in (line for line in lines if len(line) == 3):
        if values and (subject != name or relation in values):
            yield name, values
            values = {}
        name, values[relation] = subject, value
    if values:
        yield name, values


def _merged(rows: Iterable[tuple[str, dict[str, str]]]) -> list[tuple[str, dict[str, str]]]:
    """A place that is listed twice is still one place."""
    merged: dict[str, dict[str, str]] = {}
    for name, values in rows:
        merged[name] = values | merged.get(name, {})
    return list(merged.items())


def _forecasts(lines: Sequence[tuple[str, ...]]) -> Iterator[tuple[str, dict[str, str]]]:
    days: dict[str, dict[str, str]] = {}
    for location, day, *rest in (line for line in lines if len(line) > 2):
        values = days.setdefault(f"{location} {day}", {"location": location, "day": day})
        values[rest[0] if len(rest) > 1 else "weather"] = rest[-1]
    yield from days.items()


def _relative_days(lines: Sequence[tuple[str, ...]]) -> dict[str, list[str]]:
    for line in lines:
        if line[0] == "today" and line[-1] in _WEEK:
            return {line[-1]: ["today"], _WEEK[(_WEEK.index(line[-1]) + 1) % 7]: ["tomorrow"]}
    return {}


def read_dialogues(data: Path, corpus: str, split: str) -> list[Dialogue]:
    """`split` is dev, test, our_train or our_test; the last two are the paper's KVR' and MWOZ'."""
    dialogues = []
    for block in (data / "dfnet" / corpus / f"{split}.txt").read_text("utf-8").split("\n\n"):
        if not block.strip():
            continue
        heading, *lines = block.strip().splitlines()
        knowledge = tuple(tuple(line.split()[1:]) for line in lines if line.startswith("0 "))
        spoken = (line.partition(" ")[2].split("\t") for line in lines if not line.startswith("0 "))
        exchanges = tuple(
            Exchange(
                _SPLIT_CONTRACTION.sub(r"'\1", request), reply, frozenset(ast.literal_eval(gold))
            )
            for request, reply, gold in spoken
        )
        dialogues.append(Dialogue(heading.strip("# "), knowledge, exchanges))
    return dialogues


def global_entities(data: Path, corpus: str) -> frozenset[str]:
    listed = json.loads((data / "dfnet" / corpus / _ENTITY_FILES[corpus]).read_text("utf-8"))
    return frozenset(
        name.lower().replace(" ", "_")
        for entries in listed.values()
        for entry in entries
        for name in (entry.values() if isinstance(entry, dict) else [entry])
    )


class EntityScore:
    """Micro-averaged over exact tokens. Exchanges with no gold entities are skipped."""

    def __init__(self, entities: Iterable[str]) -> None:
        self._entities = frozenset(entities)
        self.right = self.wrong = self.missed = 0

    def add(self, dialogue: Dialogue, exchange: Exchange, reply: str) -> None:
        if not exchange.gold:
            return
        said = {word.strip(".,;:!?()“”•") for word in reply.lower().split()}
        entities = self._entities | {line[-1] for line in dialogue.knowledge}
        self.right += len(said & exchange.gold)
        self.missed += len(exchange.gold - said)
        self.wrong += len((said & entities) - exchange.gold)

    @property
    def precision(self) -> float:
        return self.right / max(self.right + self.wrong, 1)

    @property
    def recall(self) -> float:
        return self.right / max(self.right + self.missed, 1)

    @property
    def f1(self) -> float:
        return 2 * self.right / max(2 * self.right + self.wrong + self.missed, 1)

    def __str__(self) -> str:
        return f"F1 {self.f1:.1%} (precision {self.precision:.1%}, recall {self.recall:.1%})"
