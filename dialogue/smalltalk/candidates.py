"""A possible reply, on its way from a generator through the filter to the ranker."""

from dataclasses import dataclass, field

from dialogue.definitions import Json


@dataclass(frozen=True)
class Candidate:
    generator: str
    text: str
    act: str = "statement"
    topic: str = ""
    repeatable: bool = False
    """A greeting, or the bot's name, is right however often it was said."""
    generated: bool = False
    """Written by a generative model, and so trusted with nothing."""
    source: str = ""
    """A passage's document."""
    invites: bool = False
    """It ends by asking the guest something."""
    failure: str = ""
    """Why a generative model wrote nothing."""


@dataclass(frozen=True)
class Judged:
    candidate: Candidate
    lost: str = ""
    """Why it was not said. Empty for the winner."""
    scores: Json = field(default_factory=dict)

    def as_json(self) -> Json:
        said = {"generator": self.candidate.generator, "text": self.candidate.text}
        return said | self.scores | ({"lost": self.lost} if self.lost else {})
