"""How often taught skills are found, through the dialogue manager with every engine."""

import argparse
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from benchmarks import entities, first_turns
from benchmarks.calibrate import skills_for
from benchmarks.intent_data import Labelled, by_intent, few_shot, shop_messages, sofmattress
from bots.engines import ENGINES
from dialogue.definitions import Change
from dialogue.dry_run import DryRun
from dialogue.messages import Message, Outcome, Reply
from dialogue.snapshot import Snapshot
from language.encoder import DEFAULT_ENCODER, Encoder, load_encoder

NOW = datetime(2027, 1, 6, 13, tzinfo=UTC)
NO_ANSWER = (Outcome.CLARIFY, Outcome.UNKNOWN)


@dataclass
class Tally:
    messages: int = 0
    in_scope: int = 0
    first: int = 0
    right: int = 0
    tapped: int = 0
    wrong: int = 0
    built_in: int = 0
    """Of the wrong: replies from anything but a taught skill, such as small talk."""

    def __str__(self) -> str:
        return (
            f"top-1 {self.first / self.in_scope:.1%}, "
            f"answered right {self.right / self.in_scope:.1%}, "
            f"wrong {self.wrong / self.messages:.1%} of all "
            f"({self.built_in / self.messages:.1%} by other engines), "
            f"right at once or after one tap {(self.right + self.tapped) / self.in_scope:.1%}"
        )


def _is_right_after_a_tap(run: DryRun, reply: Reply, right: str) -> bool:
    for candidate, button in zip(reply.candidates, reply.buttons, strict=False):
        if candidate.source == right and button.question is not None:
            return run.send(Message(button=button.id)).reply.source == right
    return False


def measure(train: Labelled, test: Labelled, encoder: Encoder, named: bool = True) -> Tally:
    """Each message opens a new conversation. Any reply but the right skill or a doubt is wrong."""
    skills = skills_for(by_intent(train), named)
    keys = {skill.key for skill in skills.values()}
    snapshot = Snapshot(encoder).apply(map(Change.put, skills.values()))
    tally = Tally()
    for text, intent in test:
        run = DryRun(snapshot, ENGINES, NOW)
        reply, right = run.say(text), skills[intent].key if intent in skills else None
        is_doubt = reply.outcome in NO_ANSWER
        best = next((c.source for c in reply.candidates), "") if is_doubt else reply.source
        tally.messages += 1
        tally.in_scope += right is not None
        tally.first += best == right
        if not is_doubt:
            tally.right += best == right
            tally.wrong += best != right
            tally.built_in += best not in keys
        elif right and reply.outcome is Outcome.CLARIFY:
            tally.tapped += _is_right_after_a_tap(run, reply, right)
    return tally


def splits(data: Path, name: str, validation: bool) -> tuple[Labelled, Labelled]:
    if name == "sofmattress":
        asked = shop_messages() if validation else sofmattress(data, "test")
        return sofmattress(data, "train"), asked
    folder, split = data / "fewshot" / name, "valid" if validation else "test"
    strays = few_shot(folder / "oos" / split) if (folder / "oos").exists() else []
    return few_shot(folder / "train_10"), few_shot(folder / split) + strays


def main() -> None:
    names = ["CLINC150", "BANKING77", "sofmattress", "entities", "first_turns"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--only", choices=names, nargs="+", default=names)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--validation", action="store_true", help="leave the test splits alone")
    parser.add_argument("--unnamed", action="store_true", help="give skills meaningless keys")
    options = parser.parse_args()
    encoder = load_encoder(options.encoder)
    for name in options.only:
        started = time.perf_counter()
        if name in ("entities", "first_turns"):
            module = entities if name == "entities" else first_turns
            module.report(options.data, encoder, options.validation)
        else:
            train, test = splits(options.data, name, options.validation)
            tally = measure(train, test, encoder, not options.unnamed)
            print(f"{name}: {tally} ({time.perf_counter() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
