"""Entity F1 on the DAISY paper's KVR' and MWOZ', with one taught example a category."""

from collections.abc import Iterable
from itertools import chain
from pathlib import Path

import yaml

from benchmarks.dfnet import KVR, MULTIWOZ, Dialogue, EntityScore, global_entities, read_dialogues
from benchmarks.lessons import NOW, OwnersChat
from bots.engines import ENGINES
from dialogue.definitions import Change, Definition
from dialogue.dry_run import DryRun
from dialogue.messages import Outcome
from dialogue.settings import Setting
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from language.encoder import Encoder


def bot_with(definitions: Iterable[Definition], encoder: Encoder) -> Snapshot:
    relaxed = Setting(key="strictness", value="relaxed")
    return Snapshot(encoder).apply(map(Change.put, [relaxed, *definitions]))


def first_reply(bot: Snapshot, dialogue: Dialogue, knowledge: Iterable[Definition]) -> str:
    """The skills stay, and the data is the dialogue's own. "Did you mean" counts as no answer."""
    snapshot = bot.apply(map(Change.put, knowledge))
    reply = DryRun(snapshot, ENGINES, NOW).say(dialogue.exchanges[0].request)
    return "" if reply.outcome is Outcome.CLARIFY else reply.text


def _learned(dialogue: Dialogue, lesson: list[str], encoder: Encoder) -> list[Skill]:
    """The owner takes the first generalisation, and no paraphrase."""
    chat = OwnersChat(bot_with(dialogue.definitions(), encoder))
    for line in ("Let me teach you something", *lesson, "yes", "yes"):
        chat.say(line)
    skills = list(chat.snapshot.all(Skill).values())
    if len(skills) != 1 or not skills[0].slot_names:
        raise RuntimeError(f"the {dialogue.domain} lesson was not learned and generalised")
    return skills


def taught_bot(data: Path, corpus: str, encoder: Encoder) -> Snapshot:
    """Holds only skills, each taught through the chat."""
    lessons = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))[corpus]
    training = {d.domain: d for d in reversed(read_dialogues(data, corpus, "our_train"))}
    skills = [_learned(training[domain], lesson, encoder) for domain, lesson in lessons.items()]
    return bot_with(chain.from_iterable(skills), encoder)


def report(data: Path, encoder: Encoder, validation: bool = False) -> None:
    for corpus, name in ((KVR, "KVR'"), (MULTIWOZ, "MWOZ'")):
        bot, score = taught_bot(data, corpus, encoder), EntityScore(global_entities(data, corpus))
        for dialogue in read_dialogues(data, corpus, "our_train" if validation else "our_test"):
            reply = first_reply(bot, dialogue, dialogue.definitions())
            score.add(dialogue, dialogue.exchanges[0], reply)
        print(f"{name}: {score}", flush=True)
