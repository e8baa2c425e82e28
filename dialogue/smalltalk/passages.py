"""Finds the passage of a bot's documents that bears on a message."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from dialogue.definitions import Phrase
from dialogue.smalltalk.claims import claim_in
from dialogue.smalltalk.definitions import Document
from dialogue.snapshot import Snapshot, derived
from dialogue.turn import Turn
from language.encoder import Vector
from language.pack import Pack
from language.sentences import sentences
from language.text import Text

PASSAGE_LENGTH = 240
MOST_LENGTH = 900
MOST_FOUND = 3
# Meaning alone finds a passage on the subject; shared words show that it holds the answer.
WORDS_WEIGHT = 0.45
ANSWERS = 0.72
RELATED = 0.45
_ROOT_LENGTH = 5
_NEAREST_COMPARED = 12
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|\n(?=\s*(?:#|[-*•] ))|(?<=[.!?])\n")
_HEADING = re.compile(r"#+ *([^\n]*)\n?")


@dataclass(frozen=True)
class Passage:
    title: str
    heading: str
    text: str

    @property
    def searched_as(self) -> list[str]:
        """Sentence by sentence, because one vector for several facts is close to none of them."""
        return [f"{self.heading}: {sentence}".lstrip(": ") for sentence in sentences(self.text)]


@dataclass(frozen=True)
class Found:
    passage: Passage
    nearness: float
    score: float


def _grouped(paragraph: str, pack: Pack) -> Iterator[str]:
    """Whole sentences. One that the filter would refuse stands alone, and spoils no other."""
    run = ""
    for sentence in sentences(" ".join(paragraph.split())):
        is_claim = bool(claim_in(pack, Text(sentence)))
        if run and (is_claim or len(run) + len(sentence) > PASSAGE_LENGTH):
            yield run
            run = ""
        if is_claim:
            yield sentence
        else:
            run = f"{run} {sentence}".strip()
    if run:
        yield run


def passages_of(document: Document, pack: Pack) -> Iterator[Passage]:
    heading = ""
    for paragraph in map(str.strip, _PARAGRAPH_BREAK.split(document.text.replace("\r\n", "\n"))):
        if found := _HEADING.match(paragraph):
            heading, paragraph = found[1].strip("# "), paragraph[found.end() :]
        for text in _grouped(paragraph.lstrip("-*• "), pack):
            for start in range(0, len(text), MOST_LENGTH):
                yield Passage(document.title, heading, text[start : start + MOST_LENGTH])


@derived(Document.kind, Phrase.kind)
def _index(snapshot: Snapshot) -> tuple[Sequence[Passage], Vector]:
    documents = snapshot.all(Document).values()
    passages = [found for document in documents for found in passages_of(document, snapshot.pack)]
    rows = [(passage, text) for passage in passages for text in passage.searched_as]
    return [passage for passage, _ in rows], snapshot.encoder.encode_known([t for _, t in rows])


def _roots(text: Text, pack: Pack) -> set[str]:
    idle = {*pack.data("grammar.stop_words"), *pack.data("documents.asking_words")}
    pairs = zip(text.words, text.stems, strict=True)
    return {stem[:_ROOT_LENGTH] for word, stem in pairs if word not in idle}


def related_passages(turn: Turn) -> list[Found]:
    """Best first."""
    passages, vectors = _index(turn.snapshot)
    asked = _roots(turn.bare_text, turn.pack)
    if not passages or not asked:
        return []
    nearness, found = vectors @ turn.vector, dict[Passage, Found]()
    for row in np.argsort(-nearness, kind="stable")[:_NEAREST_COMPARED]:
        passage = passages[row]
        known = _roots(Text(f"{passage.title} {passage.heading} {passage.text}"), turn.pack)
        score = float(nearness[row]) + WORDS_WEIGHT * len(asked & known) / len(asked)
        if score >= RELATED:
            found.setdefault(passage, Found(passage, float(nearness[row]), score))
    return sorted(found.values(), key=lambda entry: -entry.score)[:MOST_FOUND]


def answering_passage(turn: Turn) -> Found | None:
    if not turn.snapshot.all(Document):
        return None
    best = next(iter(turn.once(related_passages)), None)
    if best is None or best.score < ANSWERS:
        return None
    is_risky = claim_in(turn.pack, Text(best.passage.text)) or claim_in(turn.pack, turn.text)
    return None if is_risky or turn.pack.find("filters.asks_price", turn.text) else best
