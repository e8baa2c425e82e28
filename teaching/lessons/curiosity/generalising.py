"""From one lesson to many: France to any country, and largest to smallest."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import product

from dialogue.catalogue import value_key
from dialogue.cognition.action import Action
from dialogue.cognition.finding import Filter, FindAll, FindItem
from dialogue.cognition.steps import Branch, flattened
from dialogue.definitions import Scalar
from dialogue.messages import Outcome
from dialogue.names import item_names
from dialogue.skills.output import PLACEHOLDER, PLURAL
from dialogue.skills.skill import MOST_SLOTS, Skill
from dialogue.slots import SLOT, Slot, SlotType, fillers, implied_type
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from language.mentions import Lexicon
from language.text import Text, plural, slug
from teaching.lessons.lesson import FOUND, VALUE
from teaching.lessons.rivals import distinct, new_key
from teaching.lessons.trial import Values, sample_values, slot_values, tried

MOST_TRIES = 40
_OPPOSITE_STEPS = {
    "least": "most",
    "most": "least",
    "sort_ascending": "sort_descending",
    "sort_descending": "sort_ascending",
}


@dataclass(frozen=True)
class Constant:
    """A value in a step that the question also names, so that a guest could name another."""

    step: Action
    field: str
    slot: Slot
    value: Scalar
    """As the slot would hold it."""


def _rewritten(steps: Sequence[Action], change: Callable[[Action], dict]) -> list[dict]:
    """The steps in stored form, each with the fields that `change` gives it."""
    return [
        step.model_dump(exclude_defaults=True, by_alias=True)
        | change(step)
        | (
            {"then": _rewritten(step.then, change), "otherwise": _rewritten(step.otherwise, change)}
            if isinstance(step, Branch)
            else {}
        )
        for step in steps
    ]


def _slot(name: str, kind: SlotType) -> Slot:
    name = slug(name)
    is_usable = SLOT.fullmatch(f"<{name}>") and name not in (FOUND, VALUE, "result", "bot")
    return Slot(name if is_usable else f"the_{name}", kind)


def _item_constant(snapshot: Snapshot, step: Action, field: str, name: str) -> Constant | None:
    key = next(iter(item_names(snapshot).look_up(name)), None)
    if key is None:
        return None
    members = snapshot.items.column("category").rows_by_value
    category = max(snapshot.items[key].categories, key=lambda name: len(members[name]), default="")
    return Constant(step, field, _slot(category or "item", SlotType(category=category)), key)


def _constant(snapshot: Snapshot, step: Action) -> Constant | None:
    if isinstance(step, FindAll) and step.category:
        return Constant(step, "category", Slot("category", SlotType(tag="category")), step.category)
    if isinstance(step, FindItem):
        return _item_constant(snapshot, step, "name", step.name)
    if not isinstance(step, Filter) or isinstance(step.value, bool | tuple):
        return None
    tag = snapshot.tag(step.tag)
    if tag is None or tag.private or tag.type == "allergens" or step.test == "contains":
        return None
    if tag.type == "pointer":
        return _item_constant(snapshot, step, "value", str(step.value))
    kind = SlotType(number=True) if tag.is_numeric else SlotType(tag=tag.key)
    return Constant(step, "value", _slot(tag.key, kind), step.value)


def _with_slot(snapshot: Snapshot, wording: str, constant: Constant, is_said: bool = False) -> str:
    text = Text(PLACEHOLDER.sub(lambda found: "\0" * len(found[0]), wording))
    for filler in fillers(snapshot, text, constant.slot.type):
        if value_key(filler.value) == value_key(constant.value):
            start, end = text.tokens[filler.start].start, text.tokens[filler.end - 1].end
            is_plural = (
                is_said and wording[start:end] == plural(str(constant.value)) != constant.value
            )
            name = f"{constant.slot.name}.{PLURAL}" if is_plural else constant.slot.name
            return f"{wording[:start]}<{name}>{wording[end:]}"
    return wording


def constants_of(snapshot: Snapshot, skill: Skill) -> list[Constant]:
    """The kind of item is offered only when there is nothing else to vary."""
    found: dict[str, Constant] = {}
    question = skill.inputs[0]
    constants = filter(None, (_constant(snapshot, step) for step in flattened(skill.steps)))
    for constant in sorted(constants, key=lambda constant: constant.field == "category"):
        slotted = _with_slot(snapshot, question, constant)
        has_others = constant.slot.type.number or len(slot_values(snapshot, constant.slot)) > 1
        is_free = constant.slot.name not in found and not (found and constant.field == "category")
        if slotted != question and has_others and is_free:
            found[constant.slot.name], question = constant, slotted
    return [] if skill.slot_names else list(found.values())[:MOST_SLOTS]


def generalised(snapshot: Snapshot, skill: Skill, constants: Sequence[Constant]) -> Skill:
    def slotted(wording: str, is_said: bool = False) -> str:
        for constant in constants:
            wording = _with_slot(snapshot, wording, constant, is_said)
        return wording

    def change(step: Action) -> dict:
        return {c.field: f"<{c.slot.name}>" for c in constants if c.step == step}

    slots = {c.slot.name: c.slot.type for c in constants}
    fields = {
        "inputs": distinct([slotted(text) for text in skill.inputs]),
        "steps": _rewritten(skill.steps, change),
        "outputs": {
            n: [slotted(t, is_said=True) for t in texts] for n, texts in skill.outputs.items()
        },
        "slots": {
            name: kind for name, kind in slots.items() if implied_type(snapshot, name) != kind
        },
        "button": "",
    }
    return Skill.model_validate(skill.as_json() | fields)


def _other_values(snapshot: Snapshot, constant: Constant) -> list[Scalar]:
    if isinstance(constant.value, int | float) and constant.slot.type.number:
        return [constant.value * 2, constant.value + 1]
    values = slot_values(snapshot, constant.slot)
    return [v for v in values if value_key(v) != value_key(constant.value)] + [constant.value]


def telling_values(turn: Turn, skill: Skill, constants: Sequence[Constant] = ()) -> Values:
    """Values for a sample: not the lesson's own, and if possible with something to show."""
    if not constants:
        return sample_values(turn.snapshot, skill)
    names = [constant.slot.name for constant in constants]
    options = product(*(_other_values(turn.snapshot, constant) for constant in constants))
    tries = [
        dict(zip(names, values, strict=True))
        for _, values in zip(range(MOST_TRIES), options, strict=False)
    ]

    def shows_something(values: Values) -> bool:
        sample = tried(turn, skill, values)
        found = sample.context.get(FOUND, {}).get("items", True)
        return bool(found) and sample.outcome is not Outcome.UNKNOWN

    return next(filter(shows_something, tries), tries[0])


def _opposites(snapshot: Snapshot, wording: str) -> Iterator[tuple[str, str, str]]:
    """Each word with an opposite, that opposite, and the wording with the one for the other."""
    pairs = snapshot.pack.data("curiosity.opposites")
    words = Lexicon([*((a, b) for a, b in pairs), *((b, a) for a, b in pairs)])
    text = Text(PLACEHOLDER.sub(lambda found: "\0" * len(found[0]), wording))
    for mention in words.longest_in(text):
        start, end = text.tokens[mention.start].start, text.tokens[mention.end - 1].end
        other = mention.meanings[0]
        cased = other.capitalize() if wording[start].isupper() else other
        yield wording[start:end].lower(), other, f"{wording[:start]}{cased}{wording[end:]}"


def opposite_of(turn: Turn, skill: Skill) -> tuple[str, str, Skill] | None:
    """The word, its opposite, and the skill for that; if one ranking and one word say it all."""
    snapshot = turn.snapshot
    rankings = [step for step in flattened(skill.steps) if step.do in _OPPOSITE_STEPS]
    flips = [list(_opposites(snapshot, text)) for text in skill.inputs]
    if len(rankings) != 1 or len(flips[0]) != 1:
        return None

    def flipped(wording: str) -> str:
        return next((found[2] for found in _opposites(snapshot, wording)), wording)

    def change(step: Action) -> dict:
        return {"do": _OPPOSITE_STEPS[step.do]} if step.do in _OPPOSITE_STEPS else {}

    word, other, question = flips[0][0]
    fields = {
        "key": new_key(turn, question),
        "inputs": distinct([found[0][2] for found in flips if len(found) == 1]),
        "steps": _rewritten(skill.steps, change),
        "outputs": {name: list(map(flipped, texts)) for name, texts in skill.outputs.items()},
        "button": "",
    }
    return word, other, Skill.model_validate(skill.as_json() | fields)
