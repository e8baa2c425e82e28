"""What one reading of a file asks, has been told, and remarks on."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from dialogue.snapshot import Snapshot
from knowledge.files.errors import BadFile
from knowledge.progress import Track, untracked
from language.text import shortened

UNKNOWN = "-"
"""As an answer: leave the value unknown."""
CONFIRMED = "confirmed"


@dataclass(frozen=True)
class Doubt:
    """Something that only the file's owner can settle. Every answer is a text."""

    kind: str
    place: str
    cause: str
    question: str
    choices: Mapping[str, str]
    """Labels by answer."""
    assumed: str | None = None
    """The answer that the preview uses meanwhile. Without one, reading stops here."""
    typed: str = ""
    """A regular expression for the answers that can be typed beside the choices."""
    yes: str = ""
    """The answer that a plain "yes" means, if any."""
    is_safe: bool = False
    """The assumed answer claims nothing, so a caller that cannot ask may go on with it."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.place}"


class Unsettled(BadFile):
    def __init__(self, doubt: Doubt) -> None:
        super().__init__(doubt.place, doubt.cause)
        self.doubt = doubt


@dataclass
class Inquiry:
    snapshot: Snapshot
    answers: Mapping[str, str] = field(default_factory=dict)
    """By a doubt's key, or by its kind to answer every doubt of that kind."""
    track: Track = untracked
    doubts: dict[str, Doubt] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    def answer(self, kind: str, place: str) -> str:
        return self.answers.get(f"{kind}:{place}") or self.answers.get(kind, "")

    def ask(self, doubt: Doubt) -> str:
        answer = self.answer(doubt.kind, doubt.place)
        if answer and (doubt.typed or answer in doubt.choices):
            return answer
        if doubt.assumed is None:
            raise Unsettled(doubt)
        self.doubts.setdefault(doubt.key, doubt)
        return doubt.assumed

    def note(self, text: str) -> None:
        """Whatever was skipped or guessed is said in the preview."""
        if text not in self.notes[-20:]:
            self.notes.append(text)


def quoted(text: str) -> str:
    return f"“{shortened(text)}”"


def some(texts: list[str], most: int = 5) -> str:
    rest = f" and {len(texts) - most:,} more" if len(texts) > most else ""
    return ", ".join(map(quoted, texts[:most])) + rest
