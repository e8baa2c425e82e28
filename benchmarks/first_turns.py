"""Entity F1 on the first turns of KVR and MultiWOZ, with skills written from the dev splits."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from benchmarks.dfnet import KVR, MULTIWOZ, Dialogue, EntityScore, global_entities, read_dialogues
from benchmarks.entities import bot_with, first_reply
from dialogue.definitions import Definition, Item, Tag
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT
from language.encoder import Encoder

WRITTEN = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))


def skill_from(key: str, written: dict[str, Any]) -> Skill:
    """Before the written steps, each slot that is no vocabulary filters by its tag."""
    slots = dict.fromkeys(SLOT.findall(" ".join(written["inputs"])))
    filters = [slot for slot in slots if slot != "item" and slot not in WRITTEN["vocabularies"]]
    steps = [{"do": "find_item", "name": "<item>"} if "item" in slots else {"do": "find_all"}]
    steps += [{"do": "filter", "tag": slot, "value": f"<{slot}>"} for slot in filters]
    return Skill(
        key=key,
        inputs=written["inputs"],
        slots={slot: {"tag": slot} for slot in slots if slot != "item"},
        steps=[*steps, *written.get("steps", ())]
        if filters or "item" in slots or "steps" in written
        else (),
        outputs=written["outputs"],
    )


def knowledge_of(dialogue: Dialogue) -> Iterator[Definition]:
    """The dialogue's data, with other names for its values. An event's name is also its kind."""
    aliases = WRITTEN["value_aliases"]
    yield Tag(key="choice")
    yield Tag(key="event", value_aliases=aliases["event"])
    for key, values in WRITTEN["vocabularies"].items():
        yield Tag(key=key, value_aliases={value: [value] for value in values})
    for found in dialogue.definitions():
        if isinstance(found, Tag):
            known = {**aliases.get(found.key, {}), **found.value_aliases}
            yield Tag(key=found.key, value_aliases=known)
        elif isinstance(found, Item) and dialogue.domain == "schedule":
            yield found.model_copy(update={"values": {**found.values, "event": found.name}})
        else:
            yield found


def replies(
    data: Path, corpus: str, split: str, encoder: Encoder
) -> Iterator[tuple[Dialogue, str]]:
    bot = bot_with((skill_from(*entry) for entry in WRITTEN[corpus].items()), encoder)
    for dialogue in read_dialogues(data, corpus, split):
        if dialogue.exchanges and dialogue.exchanges[0].gold:
            yield dialogue, first_reply(bot, dialogue, knowledge_of(dialogue))


def report(data: Path, encoder: Encoder, validation: bool = False) -> None:
    for corpus in (KVR, MULTIWOZ):
        score = EntityScore(global_entities(data, corpus))
        for dialogue, reply in replies(data, corpus, "dev" if validation else "test", encoder):
            score.add(dialogue, dialogue.exchanges[0], reply)
        print(f"{corpus}, first turns: {score}", flush=True)
