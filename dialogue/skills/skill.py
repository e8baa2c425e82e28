"""A skill is DAISY's action items in one piece: input items, cognitive items and output items."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from dialogue.cognition.deciding import Present
from dialogue.cognition.run import MOST_STEPS
from dialogue.cognition.steps import AnyAction, flattened
from dialogue.definitions import Definition, Key, OptionalWords, WordsList
from dialogue.messages import Attachment
from dialogue.schedules import TimedAnswer
from dialogue.slots import SLOT, Slot, SlotType, implied_type
from dialogue.snapshot import Snapshot

ANSWER = "answer"
EMPTY = "empty"
MOST_SLOTS = 6


def _as_outputs(value: Any) -> Any:
    return value if isinstance(value, dict) else {ANSWER: value}


class Skill(Definition):
    kind = "skill"
    inputs: Annotated[WordsList, Field(min_length=1)]
    slots: dict[Key, SlotType] = {}
    """Only for slots whose name does not give their type."""
    steps: tuple[AnyAction, ...] = ()
    outputs: Annotated[dict[Key, WordsList], BeforeValidator(_as_outputs)] = {}
    """Wordings by name: `answer`, `empty` for no result, and any that a `present` step names."""
    timed_answers: tuple[TimedAnswer, ...] = ()
    """The first that holds at the time asked about replaces `answer`."""
    after: WordsList = ()
    """For a follow-up: the skills of which one must have answered last."""
    attachments: tuple[Attachment, ...] = ()
    button: OptionalWords = ""
    """The label of a button for it under the greeting."""

    @model_validator(mode="after")
    def _is_whole(self) -> "Skill":
        steps = list(flattened(self.steps))
        if not (steps or self.outputs.get(ANSWER) or self.timed_answers or self.attachments):
            raise ValueError("a skill needs an answer under `outputs`, or steps")
        if len(steps) > MOST_STEPS:
            raise ValueError(f"a skill can have at most {MOST_STEPS} steps")
        if len(self.slot_names) > MOST_SLOTS:
            raise ValueError(f"a skill can have at most {MOST_SLOTS} slots")
        for step in steps:
            if isinstance(step, Present) and not self.outputs.get(step.output):
                raise ValueError(f"a step presents {step.output!r}, which is not among `outputs`")
        return self

    @cached_property
    def slot_names(self) -> tuple[str, ...]:
        """A fixed answer has none unless it declares them: there `<b>` is just text."""
        names = dict.fromkeys(name for text in self.inputs for name in SLOT.findall(text))
        worded = " ".join(text for texts in self.outputs.values() for text in texts)
        return tuple(n for n in names if self.steps or n in self.slots or f"<{n}." in worded)

    def typed_slots(self, snapshot: Snapshot) -> tuple[Slot, ...]:
        """A slot named after nothing in the data takes items of a category of that name."""
        return tuple(
            Slot(
                name,
                self.slots.get(name) or implied_type(snapshot, name) or SlotType(category=name),
            )
            for name in self.slot_names
        )

    def faults(self, snapshot: Snapshot) -> Iterator[str]:
        for key in self.after:
            if key not in snapshot.all(Skill):
                yield f"it follows {key!r}, which is no skill's key"
