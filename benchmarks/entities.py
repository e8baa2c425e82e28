"""Entity F1 on the DAISY paper's KVR' and MWOZ', with one taught example a category."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path

import yaml

from benchmarks.dfnet import KVR, MULTIWOZ, Dialogue, EntityScore, global_entities, read_dialogues
from bots.engines import ENGINES
from dialogue.definitions import Change, Definition
from dialogue.dry_run import DryRun
from dialogue.messages import Outcome
from dialogue.settings import Setting
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from language.encoder import Encoder

NOW = datetime(2027, 1, 4, 13, tzinfo=UTC)


def bot_with(definitions: Iterable[Definition], encoder: Encoder) -> Snapshot:
    relaxed = Setting(key="strictness", value="relaxed")
    return Snapshot(encoder).apply(map(Change.put, [relaxed, *definitions]))


def first_reply(bot: Snapshot, dialogue: Dialogue, knowledge: Iterable[Definition]) -> str:
    """The skills stay, and the data is the dialogue's own. "Did you mean" counts as no answer."""
    snapshot = bot.apply(map(Change.put, knowledge))
    reply = DryRun(snapshot, ENGINES, NOW).say(dialogue.exchanges[0].request)
    return "" if reply.outcome is Outcome.CLARIFY else reply.text


def taught_bot(corpus: str, encoder: Encoder) -> Snapshot:
    written = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
    return bot_with(map(Skill.model_validate, written[corpus]), encoder)


def report(data: Path, encoder: Encoder, validation: bool = False) -> None:
    for corpus, name in ((KVR, "KVR'"), (MULTIWOZ, "MWOZ'")):
        bot, score = taught_bot(corpus, encoder), EntityScore(global_entities(data, corpus))
        for dialogue in read_dialogues(data, corpus, "our_train" if validation else "our_test"):
            reply = first_reply(bot, dialogue, dialogue.definitions())
            score.add(dialogue, dialogue.exchanges[0], reply)
        print(f"{name}: {score}", flush=True)
