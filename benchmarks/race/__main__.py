"""Races Whybot against Rasa on the sofmattress bot, one after the other."""

import argparse
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import milliseconds, start_django
from benchmarks.intent_data import by_intent, sofmattress
from benchmarks.race.contestants import Contestant, Intents, Rasa, Whybot, answer_for
from tests.servers import wait_for

CLIENTS = 8
TURNS_A_CHAT = 5
LONG_CHAT = 500
NEW_INTENT = {"PIANO": ["Do you tune pianos?", "Can you tune my piano?", "I need piano tuning"]}


def _replies(contestant: Contestant, text: str = "hello", expected: str = "") -> bool:
    try:
        return expected in contestant.ask(contestant.connect(), f"probe {time.time()}", text)
    except (OSError, HTTPException):
        return False


def _times(
    contestant: Contestant, client: str, messages: list[str], chat_length: int
) -> list[float]:
    connection = contestant.connect()

    def ask(numbered: tuple[int, str]) -> None:
        contestant.ask(connection, f"{client} {numbered[0] // chat_length}", numbered[1])

    return milliseconds(ask, enumerate(messages))


def measure(contestant: Contestant, intents: Intents, messages: list[str]) -> dict[str, float]:
    contestant.teach(intents)
    contestant.start()
    try:
        wait_for(lambda: _replies(contestant), 300, "the first start")
        contestant.process.kill()
        started = time.perf_counter()
        contestant.start()
        wait_for(lambda: _replies(contestant), 300, "the restart")
        figures = {"Restart to first reply, s": time.perf_counter() - started}

        _times(contestant, "warm", messages[:30], TURNS_A_CHAT)
        figures["Median reply, ms"] = statistics.median(
            _times(contestant, "one", messages, TURNS_A_CHAT)
        )
        started = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            shares = [list(islice(cycle(messages), n * 50, n * 50 + 100)) for n in range(CLIENTS)]
            list(
                pool.map(
                    lambda n: _times(contestant, f"client{n}", shares[n], TURNS_A_CHAT),
                    range(CLIENTS),
                )
            )
        figures["Turns a second, 8 clients"] = CLIENTS * 100 / (time.perf_counter() - started)
        figures["Memory, MiB"] = contestant.process.mebibytes()
        long_chat = _times(
            contestant, "long", list(islice(cycle(messages), LONG_CHAT + 10)), 10_000
        )
        figures["Reply at a chat's 500th turn, ms"] = statistics.median(long_chat[-20:])

        started = time.perf_counter()
        contestant.teach(NEW_INTENT)
        wait_for(lambda: _replies(contestant, "Can you tune my piano?", answer_for("PIANO")), 300)
        figures["From an edit to the new answer, s"] = time.perf_counter() - started
        return figures
    finally:
        contestant.process.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--rasa", type=Path, help="the `rasa` command; without it Whybot runs alone"
    )
    options = parser.parse_args()
    intents = by_intent(sofmattress(options.data, "train"))
    messages = [text for text, _ in sofmattress(options.data, "test")]

    start_django()
    ours = measure(Whybot(), intents, messages)
    with tempfile.TemporaryDirectory() as folder:
        theirs = options.rasa and measure(Rasa(options.rasa, Path(folder)), intents, messages)
    for name, figure in ours.items():
        if not theirs:
            print(f"{name}: {figure:.3f}")
            continue
        times = figure / theirs[name] if name.startswith("Turns") else theirs[name] / figure
        print(f"{name}: Whybot {figure:.3f}, Rasa {theirs[name]:.3f}, {times:.1f} times better")


if __name__ == "__main__":
    main()
