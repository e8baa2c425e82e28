"""How often taught skills are found, through `whybot load` and `whybot chat --jsonl`."""

import argparse
import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from subprocess import PIPE

from benchmarks import entities, first_turns
from benchmarks.calibrate import skills_for
from benchmarks.intent_data import Labelled, by_intent, few_shot, shop_messages, sofmattress
from benchmarks.lessons import NOW
from dialogue.definitions import Json
from dialogue.skills.skill import Skill
from language.encoder import DEFAULT_ENCODER, load_encoder

WHYBOT = [sys.executable, str(Path(__file__).parents[1] / "manage.py")]
NO_ANSWER = ("clarify", "unknown")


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
            f"wrong {self.wrong / self.messages:.2%} of all "
            f"({self.built_in / self.messages:.1%} by other engines), "
            f"right at once or after one tap {(self.right + self.tapped) / self.in_scope:.1%}"
        )


Ask = Callable[[Json], Json]
"""Takes a request of `whybot chat --jsonl`, and gives its reply."""


@contextmanager
def _bot_with(skills: Iterable[Skill], encoder: str) -> Iterator[Ask]:
    """A throwaway Whybot that has loaded the skills from a table of questions and answers."""
    with tempfile.TemporaryDirectory() as home:
        table = Path(home) / "questions.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            rows = [
                (text, f"Answer {n}.", s.key) for n, s in enumerate(skills) for text in s.inputs
            ]
            csv.writer(file).writerows([("question", "answer", "name"), *rows])
        environment = os.environ | {"WHYBOT_HOME": home, "DATABASE_URL": "", "REDIS_URL": ""}
        load = [*WHYBOT, "load", "bot", table, "--encoder", encoder]
        subprocess.run(load, env=environment, check=True, stdout=subprocess.DEVNULL)
        with subprocess.Popen(
            [*WHYBOT, "chat", "bot", "--jsonl"], env=environment, stdin=PIPE, stdout=PIPE, text=True
        ) as chat:

            def ask(request: Json) -> Json:
                assert chat.stdin and chat.stdout
                print(json.dumps(request | {"at": NOW.isoformat()}), file=chat.stdin, flush=True)
                return json.loads(chat.stdout.readline())

            yield ask


def _tapped(ask: Ask, chat: str, reply: Json, right: str) -> bool:
    """Whether a button of "Did you mean" leads to the right skill."""
    for candidate, button in zip(reply["candidates"], reply["buttons"], strict=False):
        if candidate["source"] == right:
            return ask({"chat": chat, "button": button["id"]})["source"] == right
    return False


def measure(train: Labelled, test: Labelled, encoder: str, named: bool = True) -> Tally:
    """Each message opens a new conversation. Any reply but the right skill or a doubt is wrong."""
    skills = skills_for(by_intent(train), named)
    keys = {intent: skill.key for intent, skill in skills.items()}
    tally = Tally()
    with _bot_with(skills.values(), encoder) as ask:
        for number, (text, intent) in enumerate(test):
            chat, right = f"guest-{number}", keys.get(intent)
            reply = ask({"chat": chat, "text": text})
            is_doubt = reply["outcome"] in NO_ANSWER
            ranked = [candidate["source"] for candidate in reply["candidates"]]
            best = next(iter(ranked), "") if is_doubt else reply["source"]
            tally.messages += 1
            tally.in_scope += right is not None
            tally.first += best == right
            if not is_doubt:
                tally.right += best == right
                tally.wrong += best != right
                tally.built_in += best not in keys.values()
            elif right and reply["outcome"] == "clarify":
                tally.tapped += _tapped(ask, chat, reply, right)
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
    for name in options.only:
        started = time.perf_counter()
        if name in ("entities", "first_turns"):
            module = entities if name == "entities" else first_turns
            module.report(options.data, load_encoder(options.encoder), options.validation)
        else:
            train, test = splits(options.data, name, options.validation)
            tally = measure(train, test, options.encoder, not options.unnamed)
            print(f"{name}: {tally} ({time.perf_counter() - started:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
