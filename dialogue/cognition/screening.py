"""Actions that keep what a guest can have: by what is in it, and by when it is to be had."""

from typing import Literal

import numpy as np

from dialogue.allergens import safety, words_for
from dialogue.availability import available
from dialogue.cognition.action import Action, Done
from dialogue.cognition.memory import Items, WorkingMemory
from dialogue.contents import avoided, contents, made_with, rows_called
from dialogue.definitions import Words, WordsList

CONTENTS = "contents"
"""In `memory.unknowns`: the items of which it is not known what is in them."""


class _ByContents(Action):
    foods: WordsList

    def named(self, memory: WorkingMemory) -> list[str]:
        return [str(one) for food in self.foods for one in memory.members(memory.operand(food))]


class With(_ByContents):
    """Keeps the items that have any of the foods, or may have."""

    do: Literal["with"] = "with"

    def run(self, memory: WorkingMemory) -> Done:
        rows, foods = self.rows(memory), self.named(memory)
        has = np.zeros(len(rows), dtype=bool)
        for food in foods:
            has |= made_with(memory.snapshot, food)[rows]
        if allergens := list(filter(words_for(memory.snapshot).is_general, foods)):
            memory.avoided += allergens
            doubtful = safety(memory.snapshot, avoided(memory.snapshot, allergens)).unknown[rows]
            memory.unknowns |= {CONTENTS: rows[doubtful]} if doubtful.any() else {}
        clause = memory.say("with", foods=memory.snapshot.pack.join(foods, "or"))
        return Done(Items(rows[has]), clause)


class Without(_ByContents):
    """Keeps the items known to have none of the foods. "May contain" and unknown never pass."""

    do: Literal["without"] = "without"

    def run(self, memory: WorkingMemory) -> Done:
        rows, foods = self.rows(memory), self.named(memory)
        found = safety(memory.snapshot, ())
        for food in foods:
            found &= contents(memory.snapshot, food)
        if len(unknown := rows[found.unknown[rows]]):
            memory.unknowns[CONTENTS] = unknown
        memory.avoided += foods
        clause = memory.say("without", foods=memory.snapshot.pack.join(foods, "or"))
        return Done(Items(rows[found.safe[rows]]), clause)


class Called(Action):
    """Keeps the items with these words in their names, in any order."""

    do: Literal["called"] = "called"
    words: Words

    def run(self, memory: WorkingMemory) -> Done:
        rows, words = self.rows(memory), memory.text_of(memory.operand(self.words))
        kept = rows[np.isin(rows, rows_called(memory.snapshot, words))]
        return Done(Items(kept), memory.say("called", words=words))


class Safe(Action):
    """Keeps the items that are safe for the allergies that the guest has stated."""

    do: Literal["safe"] = "safe"

    def run(self, memory: WorkingMemory) -> Done:
        rows = self.rows(memory)
        kept = rows[safety(memory.snapshot, memory.allergies).safe[rows]]
        foods = memory.snapshot.pack.join(memory.allergies, "or")
        return Done(Items(kept), memory.say("safe", foods=foods) if foods else "")


class Available(Action):
    """Keeps the items that can be had at the time asked about."""

    do: Literal["available"] = "available"

    def run(self, memory: WorkingMemory) -> Done:
        rows = self.rows(memory)
        kept = rows[available(memory.snapshot, *memory.asked_time)[rows]]
        return Done(Items(kept), memory.say("available") if len(kept) < len(rows) else "")


def screens(memory: WorkingMemory, into: str) -> list[Action]:
    """What follows every search, so that no skill offers what is unsafe or sold out."""
    steps: list[Action] = [Safe(into=into)] if memory.allergies else []
    everything = available(memory.snapshot, *memory.asked_time).all()
    return steps if everything else [*steps, Available(into=into)]
