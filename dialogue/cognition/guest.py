"""Fits a run to the guest: their allergies, and the prices of the time that they ask about."""

from dataclasses import replace

from dialogue.allergens import held_allergies
from dialogue.asked_time import AskedTime
from dialogue.availability import priced_at
from dialogue.cognition.memory import WorkingMemory
from dialogue.turn import Turn


def for_the_guest(memory: WorkingMemory, turn: Turn, asked: AskedTime) -> WorkingMemory:
    return replace(
        memory,
        snapshot=priced_at(turn.snapshot, asked.at, asked.until),
        allergies=held_allergies(turn.facts),
        at=asked.at,
        until=asked.until,
    )
