"""Zero-shot topics, and the one persona statement that each subject has."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from dialogue.settings import Setting
from dialogue.smalltalk.definitions import Persona, Topic, Trait
from dialogue.snapshot import Snapshot, derived
from language.encoder import Vector, remembered_vector
from language.mentions import Lexicon
from language.text import Text

LEAST_NEARNESS = 0.27


@derived(Topic.kind, Setting.kind)
def topics(snapshot: Snapshot) -> Mapping[str, Topic]:
    """The built-in topics with the bot's own on top, less the hidden ones."""
    built_in = snapshot.pack.data("personas.topics")
    merged = {key: Topic(key=key, **fields) for key, fields in built_in.items()}
    merged |= snapshot.all(Topic)
    return {key: topic for key, topic in merged.items() if not topic.hidden}


@derived(Topic.kind, Setting.kind)
def _label_vectors(snapshot: Snapshot) -> Vector:
    labels = [f"{topic.label}: {topic.description}" for topic in topics(snapshot).values()]
    return np.array([remembered_vector(snapshot.encoder, label) for label in labels])


def topic_of(snapshot: Snapshot, vector: Vector) -> str:
    """The key of the label that is nearest in meaning, if any is near."""
    if not topics(snapshot):
        return ""
    nearness = _label_vectors(snapshot) @ vector
    best = int(nearness.argmax())
    return list(topics(snapshot))[best] if nearness[best] >= LEAST_NEARNESS else ""


@dataclass(frozen=True)
class Personas:
    by_topic: Mapping[str, Sequence[Trait]]
    subjects: Lexicon[Trait]

    def trait_in(self, text: Text) -> Trait | None:
        mentions = self.subjects.longest_in(text)
        return mentions[0].meanings[0] if mentions else None


@derived(Persona.kind, Setting.kind)
def personas(snapshot: Snapshot) -> Personas:
    """A bot's own persona replaces the built-in one of its topic, and any trait of its subjects."""
    own = {key: persona.traits for key, persona in snapshot.all(Persona).items()}
    taken = {subject for traits in own.values() for trait in traits for subject in trait.subjects}
    built_in = {
        key: tuple(t for t in Persona(key=key, traits=traits).traits if not t.subjects & taken)
        for key, traits in snapshot.pack.data("personas.traits").items()
    }
    by_topic = built_in | own
    named = ((name, t) for traits in by_topic.values() for t in traits for name in t.about)
    return Personas(by_topic, Lexicon(named))
