"""Runs a chain of cognitive actions, and records its reason on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from dialogue.allergens import words_for
from dialogue.cognition.action import Action, Done
from dialogue.cognition.memory import RESULT, CannotRun, Held, Items, WorkingMemory, is_private
from dialogue.reasons import Reason
from dialogue.wording import names_text

MOST_STEPS = 100


@dataclass(frozen=True)
class Run:
    memory: WorkingMemory
    done: tuple[tuple[Action, Done], ...]

    @property
    def result(self) -> Held | None:
        return self.memory.variables.get(RESULT)

    def reason(self) -> Reason:
        """All the steps in one sentence; beneath it, each step with what it found."""
        memory = self.memory
        told = [(action, done) for action, done in self.done if done.clause]
        clauses = [memory.say("private") if done.private else done.clause for _, done in told]
        sentence = memory.snapshot.pack.join([clause for clause, _ in groupby(clauses)])
        steps = tuple(_step_reason(memory, action, done) for action, done in told)
        return Reason(memory.say("sentence", steps=sentence), steps)

    def caveats(self) -> str:
        """Names the items that were left out only because a value is unknown."""
        memory = self.memory
        notes = []
        for key, rows in memory.unknowns.items():
            names, tag = names_text(memory.snapshot, rows, most=3), memory.snapshot.tag(key)
            if tag is None:
                notes.append(memory.say("left_out_contents", names=names))
            elif not tag.private:
                notes.append(memory.say("left_out", tag=tag.label, names=names))
        if any(map(words_for(memory.snapshot).meant_by, memory.avoided)):
            notes.append(memory.snapshot.pack.say("allergens.confirm"))
        return " ".join(notes)


def _step_reason(memory: WorkingMemory, action: Action, done: Done) -> Reason:
    data = {"action": action.model_dump(mode="json", exclude_defaults=True, by_alias=True)}
    if done.result is None:
        return Reason(memory.say("sentence", steps=done.clause), data=data, private=done.private)
    found = memory.text_of(done.result, most=4)
    data["result"] = {"text": found}
    if isinstance(done.result, Items):
        data["result"]["count"] = len(done.result.rows)
    text = memory.say("step", step=done.clause, found=found)
    return Reason(text, data=data, private=done.private or is_private(done.result))


def run(steps: Sequence[Action], memory: WorkingMemory) -> Run:
    waiting = list(reversed(steps))
    finished: list[tuple[Action, Done]] = []
    while waiting:
        if len(finished) == MOST_STEPS:
            raise CannotRun(f"a run can take at most {MOST_STEPS} steps")
        action = waiting.pop()
        done = action.run(memory)
        if done.result is not None:
            memory.variables[RESULT] = memory.variables[action.into or RESULT] = done.result
        waiting += reversed(done.then)
        finished.append((action, done))
    return Run(memory, tuple(finished))
