"""The annotators: question, intent and dialogue act, emotion, topic, entities and "it"."""

import re
from dataclasses import dataclass

from dialogue.definitions import Json
from dialogue.names import category_names, item_names
from dialogue.smalltalk.topics import topic_of
from dialogue.smalltalk.vectors import guessed_intent, head_vector, word_hashes
from dialogue.turn import Turn
from language.emotions import Emotion, emotion_of
from language.pack import Pack
from language.text import Text

CHAT = "chat"
"""The engine whose notes hold the subject last spoken of."""
SURENESS = 1.2
MOST_WORDS = 30
MOST_ENTITIES = 8
_CLAUSE = re.compile(r"[^.!?,;\n]+")
# Capitalised words that do not open a sentence.
_PROPER_NAME = re.compile(r"(?<=[\w,] )[A-Z][a-zà-ÿ]+(?: [A-Z][a-zà-ÿ]+){0,4}")
_DRAWN_OUT = re.compile(r"([a-zA-Z])\1{2,}")
_MOST_CLAUSES = 8


@dataclass(frozen=True)
class Purpose:
    intent: str = ""
    thing: str = ""
    """What it is about: "jazz" in "do you like jazz?"."""
    nearness: float = 1.0
    """Below 1 where the head guessed it."""


@dataclass(frozen=True)
class Annotations:
    question: str
    """Its kind: what, who, when, where, why, how or yes_no. Empty for anything else."""
    purpose: Purpose
    act: str
    emotion: Emotion
    topic: str
    entities: tuple[str, ...]
    referent: str
    """What "it" stands for."""

    def as_json(self) -> Json:
        found = {
            "question": self.question,
            "intent": self.purpose.intent,
            "act": self.act,
            "emotion": self.emotion.name,
            "topic": self.topic,
            "entities": list(self.entities),
            "referent": self.referent,
        }
        return {name: value for name, value in found.items() if value}


def question_kind(text: Text, pack: Pack) -> str:
    for found in _CLAUSE.findall(text.raw)[:_MOST_CLAUSES]:
        clause = text if len(found) >= len(text.raw) - 1 else Text(found)
        for kind in pack.data("intents.question_kinds"):
            if any(
                p.expression.match(clause.spaced) for p in pack.patterns(f"intents.{kind}_opens")
            ):
                return "" if kind == "exclamation" else kind
    return "yes_no" if "?" in text.raw else ""


def purpose_by_pattern(pack: Pack, *texts: Text) -> Purpose | None:
    for text in texts:
        for intent in pack.data("intents.acts") if len(text.words) <= MOST_WORDS else ():
            if heard := pack.match(f"intents.{intent}", text):
                return Purpose(intent, heard["thing"])
    return None


def _purpose(turn: Turn) -> Purpose:
    if not turn.text.words:
        signs = turn.pack.data("intents.emoji").items()
        return Purpose(next((intent for sign, intent in signs if sign in turn.text.raw), ""))
    shortened = (Text(_DRAWN_OUT.sub(kept, turn.text.raw)) for kept in (r"\1", r"\1\1"))
    wordings = dict.fromkeys((turn.text, turn.bare_text, *shortened))
    if heard := purpose_by_pattern(turn.pack, *wordings):
        return heard
    guess = turn.once(guessed_intent)
    if guess.is_sure(SURENESS) and guess.intent in turn.pack.data("intents.acts"):
        return Purpose(guess.intent, nearness=min(guess.nearness, 0.99))
    return Purpose()


def own_names(turn: Turn) -> list[str]:
    """The bot's items and categories, as the message has them."""
    text = turn.text
    if len(text.words) > MOST_WORDS:
        text = Text(text.original(0, MOST_WORDS))
    lexicons = (item_names(turn.snapshot), category_names(turn.snapshot))
    return [text.original(m.start, m.end) for names in lexicons for m in names.longest_in(text)]


def _referent(turn: Turn) -> str:
    """Small talk's last subject if small talk spoke last, or else the item last spoken of."""
    if turn.state.said.engine == CHAT:
        return turn.memory(CHAT).get("subject", "")
    items = turn.snapshot.items
    return next((items.names[row] for row in items.rows(turn.state.focus[:1])), "")


def _annotate(turn: Turn) -> Annotations:
    text, pack = turn.text, turn.pack
    purpose, question = _purpose(turn), question_kind(text, pack)
    referent = _referent(turn) if pack.find("intents.pointing", text) else ""
    if pack.match("intents.pointing", Text(purpose.thing)):
        purpose = Purpose(purpose.intent, referent)
    entities = dict.fromkeys(filter(None, [purpose.thing, *turn.once(own_names)]))
    entities |= dict.fromkeys(_PROPER_NAME.findall(text.raw))
    act = pack.data("intents.acts").get(purpose.intent)
    if act is None:
        is_request = pack.find("intents.asks_for_something", text)
        act = "question" if question else "request" if is_request else "statement"
    return Annotations(
        question,
        purpose,
        act,
        emotion_of(head_vector(turn), turn.once(word_hashes)) if pack.has_rules else Emotion(),
        topic_of(turn.snapshot, turn.vector),
        tuple(entities)[:MOST_ENTITIES],
        referent,
    )


def annotations_of(turn: Turn) -> Annotations:
    return turn.once(_annotate)
