"""What a bot can be taught about small talk: topics, personas, documents and false alarms."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from dialogue.definitions import Definition, OptionalWords, Part, Words, WordsList, as_list
from dialogue.settings import Settings
from dialogue.snapshot import Snapshot
from language.text import clean, name_key

MOST_DOCUMENT_LENGTH = 100_000
MOST_TITLE_LENGTH = 100

SensitiveTopic = Literal[
    "violence",
    "sexual",
    "conspiracies",
    "coronavirus",
    "mental_health",
    "gambling",
    "financial",
    "legal",
    "medical",
    "assistants",
    "controversial",
]
Weight = Annotated[float, Field(allow_inf_nan=False)]


class Dimensions(Part):
    """The paper's five, as a reply's scores or as their weights."""

    interesting: Weight = 0
    engaging: Weight = 0
    on_topic: Weight = 0
    erroneous: Weight = 0
    comprehensible: Weight = 0


class SmallTalkSettings(Settings):
    own_subjects: Annotated[tuple[SensitiveTopic, ...], BeforeValidator(as_list)] = ()
    """Sensitive topics that are this bot's business, which the guard lets through."""
    emergency_number: OptionalWords = ""
    mute_minutes: Annotated[int, Field(ge=1, le=1440)] = 10
    asks_for_ratings: bool = True
    # The paper's weights, except that it prints a minus before `comprehensible`.
    ranker_weights: Dimensions = Dimensions(
        interesting=0.0954,
        engaging=-0.0041,
        on_topic=0.2086,
        erroneous=-0.2946,
        comprehensible=0.2561,
    )
    voice_replies: Literal["never", "to_voice", "always"] = "never"
    voice: Annotated[str, Field(pattern=r"^[a-z]{2,3}_[A-Z]{2}-\w+-(x_low|low|medium|high)$")] = (
        "en_US-ljspeech-medium"
    )
    """The name of a Piper voice."""


class Topic(Definition):
    """A label for the zero-shot topic classifier. It replaces a built-in topic of the same key."""

    kind = "topic"
    description: OptionalWords = ""
    openers: WordsList = ()
    """Questions with which the bot switches to this topic."""
    hidden: bool = False
    """Switches the topic off."""

    @property
    def label(self) -> str:
        return self.key.replace("_", " ")


class Trait(Part):
    about: Annotated[WordsList, Field(min_length=1)]
    """What a guest calls the subject: film, movie."""
    says: Words

    @property
    def subjects(self) -> set[str]:
        return set(map(name_key, self.about))


class Persona(Definition):
    """What the bot says of itself on one topic, whose key it shares."""

    kind = "persona"
    traits: tuple[Trait, ...] = ()

    def faults(self, snapshot: Snapshot) -> Iterator[str]:
        """A subject has one statement in the whole bot, so that it cannot contradict itself."""
        everything = [t for persona in snapshot.all(Persona).values() for t in persona.traits]
        for trait in self.traits:
            for other in everything:
                if other.says != trait.says and (shared := trait.subjects & other.subjects):
                    yield f"{trait.says!r} and {other.says!r} are both about {min(shared)!r}"


class Document(Definition):
    """A text from which passages are quoted, with its title as their source."""

    kind = "document"
    title: Annotated[Words, Field(max_length=MOST_TITLE_LENGTH)]
    text: Annotated[
        str,
        StringConstraints(min_length=1, max_length=MOST_DOCUMENT_LENGTH),
        BeforeValidator(lambda text: clean(text).strip() if isinstance(text, str) else text),
    ]


class FalseAlarm(Definition):
    """A message that the guard stopped wrongly, and now lets through."""

    kind = "false_alarm"
    text: Words
