"""How long `whybot load` takes and how much memory, and how long guests wait meanwhile.

python -m benchmarks.files [--rows 10000 100000] [--format csv|xlsx]
"""

import argparse
import csv
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks.harness import start_django

WORDS = "smoked garden spicy roast green winter house lemon wild golden".split()  # noqa: SIM905
DISHES = "soup salad pizza pasta curry stew tart pie burger risotto".split()  # noqa: SIM905
QUESTIONS = ("What is your address?", "How much is the Margherita?", "Are dogs allowed?")


def rows(count: int) -> Iterator[list[object]]:
    choose = random.Random(count)
    yield ["Name", "Category", "Price", "Allergens", "Vegan", "Calories", "Description"]
    for number in range(count):
        dish = choose.choice(DISHES)
        yield [
            f"{choose.choice(WORDS).title()} {dish} {number}",
            dish,
            choose.randrange(300, 3000) / 100,
            ", ".join(choose.sample(["gluten", "milk", "eggs", "nuts", "celery"], 2)),
            choose.choice(["yes", "no"]),
            choose.randrange(100, 1200),
            " ".join(choose.sample(WORDS, 4)),
        ]


def write(path: Path, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(rows(count))
        return
    import openpyxl

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in rows(count):
        sheet.append(row)
    workbook.save(path)


def measure(path: Path, count: int) -> None:
    """A guest of the same bot writes five times a second, until the new items are answered from."""
    from bots.asking import ask
    from bots.dry_runs import warm_up
    from bots.inbox import conversation_with
    from dialogue.messages import Message
    from knowledge.files.loading import load_example
    from knowledge.models import Bot
    from knowledge.snapshots import snapshot_of

    bot = Bot.objects.create(key=f"rows{count}")
    load_example(bot, "restaurant", "benchmark")
    warm_up(snapshot_of(bot))
    guest = conversation_with(bot, "terminal", "guest")
    write(path, count)
    command = [sys.executable, "manage.py", "load", bot.key, str(path)]
    started = time.perf_counter()
    loading = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    waits: list[float] = []
    ended = None
    answers_after = 0
    while answers_after < len(QUESTIONS):
        asked = time.perf_counter()
        turn = ask(guest, Message(text=QUESTIONS[len(waits) % len(QUESTIONS)]))
        waits.append(time.perf_counter() - asked)
        if ended is None and (status := os.wait4(loading.pid, os.WNOHANG))[0]:
            ended, (_, code, usage) = time.perf_counter(), status
            if code:
                raise SystemExit("the load failed")
        answers_after += ended is not None and turn.version > 1
        time.sleep(0.2)
    processor = usage.ru_utime + usage.ru_stime
    print(
        f"{count:>7,} rows: {ended - started:5.1f} s ({processor:.1f} s of CPU), "
        f"{usage.ru_maxrss / 1024:.0f} MB; longest of {len(waits)} guests' waits {max(waits):.2f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[10_000, 50_000, 100_000])
    parser.add_argument("--format", choices=["csv", "xlsx"], default="csv")
    options = parser.parse_args()
    start_django()
    with tempfile.TemporaryDirectory() as folder:
        for count in options.rows:
            measure(Path(folder) / f"menu.{options.format}", count)


if __name__ == "__main__":
    main()
