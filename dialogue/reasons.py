"""A reason is one kind of tree for all engines. It is recorded while deciding, as final words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from dialogue.definitions import Json


@dataclass(frozen=True)
class Reason:
    text: str
    """Whole sentences. The root's are the answer to the first "why?"."""
    because: tuple["Reason", ...] = ()
    """Told when the guest asks again, one level at a time."""
    data: Json = field(default_factory=dict)
    """For the console."""
    private: bool = False
    """Never told to a guest, nor is anything beneath it."""

    def level(self, depth: int) -> Sequence["Reason"]:
        if self.private:
            return []
        if depth == 0:
            return [self]
        return [found for child in self.because for found in child.level(depth - 1)]


def explain(reason: Reason, depth: int) -> str:
    """One level of the tree for a guest; empty below the last."""
    texts = [found.text for found in reason.level(depth) if found.text]
    return "\n".join(f"• {text}" for text in texts) if len(texts) > 1 else "".join(texts)
