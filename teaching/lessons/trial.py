"""Tries skills and questions out on the real data, without a trace."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from dialogue.cognition.memory import Items, WorkingMemory
from dialogue.definitions import Json, Scalar
from dialogue.dry_run import DryRun
from dialogue.engine import Step
from dialogue.messages import Outcome, Reply
from dialogue.reasons import Reason
from dialogue.skills.perform import perform
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT, Slot, takes_items
from dialogue.snapshot import Snapshot
from dialogue.state import Said, State
from dialogue.turn import Turn
from dialogue.wording import value_text

MOST_SAMPLES = 30
MOST_FOLLOW_UPS = 8
SAMPLE_NUMBER = 10
_NOT_FOR_GUESTS = ("teaching", "manager")
Values = Mapping[str, Scalar]


def slot_values(snapshot: Snapshot, slot: Slot) -> list[Scalar]:
    """The first few values that a slot can take."""
    items = snapshot.items
    if slot.type.number:
        return [SAMPLE_NUMBER]
    if slot.type.tag and slot.type.tag != "name":
        return list(items.column(slot.type.tag).rows_by_value)[:MOST_SAMPLES]
    category = slot.type.category
    rows = items.column("category").has(category).nonzero()[0] if category else items.all_rows
    return [items.row_keys[row] for row in rows[:MOST_SAMPLES]]


def sample_values(snapshot: Snapshot, skill: Skill) -> dict[str, Scalar]:
    found = {slot.name: slot_values(snapshot, slot) for slot in skill.typed_slots(snapshot)}
    return {name: values[0] for name, values in found.items() if values}


def filled(snapshot: Snapshot, skill: Skill, text: str, values: Values) -> str:
    """A phrasing as a guest would type it."""
    shown = {
        slot.name: snapshot.items[str(value)].name
        if takes_items(snapshot, slot.type) and value in snapshot.items
        else value_text(snapshot, value)
        for slot in skill.typed_slots(snapshot)
        if (value := values.get(slot.name)) is not None
    }
    return SLOT.sub(lambda found: shown.get(found[1], found[0]), text)


def sample_question(snapshot: Snapshot, skill: Skill) -> str:
    return filled(snapshot, skill, skill.inputs[0], sample_values(snapshot, skill))


def context_after(turn: Turn, keys: Sequence[str], depth: int = MOST_FOLLOW_UPS) -> Json:
    """The context that the first of these skills leaves for a follow-up."""
    parent = turn.snapshot.all(Skill).get(keys[0]) if keys and depth else None
    if parent is None:
        return {}
    before = context_after(turn, parent.after, depth - 1)
    return before | _performed(turn, parent, _recent_values(turn, parent), before).context


def _recent_values(turn: Turn, skill: Skill) -> Values:
    """An owner who has just tried a skill on Spain means Spain in its follow-up."""
    memory = WorkingMemory(turn.snapshot, turn.local_now, turn.state.context)
    held = {n: memory.members(memory.get(n)) for n in skill.slot_names if n in memory.context}
    return sample_values(turn.snapshot, skill) | {n: found[0] for n, found in held.items() if found}


def _performed(turn: Turn, skill: Skill, values: Values, context: Json) -> Step:
    return perform(replace(turn, state=State(context=context)), skill, values, Reason(""))


def tried(turn: Turn, skill: Skill, values: Values | None = None) -> Step:
    """What a guest would get from the skill."""
    values = sample_values(turn.snapshot, skill) if values is None else values
    return _performed(turn, skill, values, context_after(turn, skill.after))


def memory_after(turn: Turn, parent: str) -> WorkingMemory:
    """An empty working memory, or for a follow-up one with a sample of its context."""
    context = context_after(turn, [parent] if parent else [])
    return WorkingMemory(turn.snapshot, turn.local_now, context)


def inherited_name(memory: WorkingMemory) -> str:
    """The context variable that "it" stands for in a follow-up: the last items found."""
    names = [name for name in memory.context if isinstance(memory.get(name), Items)]
    return names[-1] if names else ""


def guest_reply(turn: Turn, question: str, after: str = "") -> Reply:
    engines = [engine for engine in turn.engines if engine.family not in _NOT_FOR_GUESTS]
    run = DryRun(turn.snapshot, engines, turn.now, outside=turn.look_up)
    if after:
        said, context = Said(source=after), context_after(turn, [after])
        run.state = State(last_seen=turn.now, said=said, context=context)
    return run.say(question)


def answering_skill(turn: Turn, reply: Reply) -> Skill | None:
    is_taught = reply.outcome is Outcome.ANSWERED and reply.engine == "skills"
    return turn.snapshot.all(Skill).get(reply.source) if is_taught else None
