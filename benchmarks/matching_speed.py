"""Time of matching with 10,000 phrasings, and of the first answer after an edit."""

import argparse
import time
from pathlib import Path

from benchmarks.calibrate import skills_for
from benchmarks.harness import milliseconds, spread
from benchmarks.intent_data import by_intent, few_shot
from benchmarks.lessons import NOW
from bots.engines import ENGINES
from dialogue.definitions import Change
from dialogue.dry_run import DryRun
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from language.encoder import load_encoder

PHRASINGS = 10_000


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    clinc = parser.parse_args().data / "fewshot/CLINC150"
    skills = skills_for(by_intent(few_shot(clinc / "train")[:PHRASINGS]))
    snapshot = Snapshot(load_encoder()).apply(map(Change.put, skills.values()))
    messages = [text for text, _ in few_shot(clinc / "valid")[::15]]
    DryRun(snapshot, ENGINES, NOW).say(messages[0])

    def answer(text: str) -> None:
        DryRun(snapshot, ENGINES, NOW).say(text)

    def edit_and_answer(number: int) -> None:
        skill = Skill(key="edited", inputs=f"Where is locker {number}?", outputs="Upstairs.")
        DryRun(snapshot.apply([Change.put(skill)]), ENGINES, NOW).say("where are the lockers")

    for name, work, inputs in (
        ("A turn", answer, messages),
        ("An edit", edit_and_answer, range(20)),
    ):
        started = time.process_time()
        times = milliseconds(work, inputs)
        cpu = (time.process_time() - started) * 1000 / len(times)
        print(f"{name}: {spread(times)}; {cpu:.0f} ms of CPU on average")


if __name__ == "__main__":
    main()
