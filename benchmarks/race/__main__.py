"""Races Whybot against Rasa on the sofmattress bot."""

import argparse
import statistics
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial
from http.client import HTTPException
from itertools import cycle, islice
from pathlib import Path

from benchmarks.harness import milliseconds, start_django
from benchmarks.intent_data import by_intent, sofmattress
from benchmarks.race.contestants import Contestant, Rasa, Whybot, answer_for
from tests.servers import wait_for

CLIENTS = 8
LAPS = 5
TURNS_A_CLIENT = 20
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


def restart_seconds(contestant: Contestant, messages: list[str], lap: int) -> float:
    contestant.process.kill()
    started = time.perf_counter()
    contestant.start()
    wait_for(lambda: _replies(contestant), 300, "the restart")
    seconds = time.perf_counter() - started
    _times(contestant, f"warm {lap}", messages[:30], TURNS_A_CHAT)
    return seconds


def reply_milliseconds(contestant: Contestant, messages: list[str], lap: int) -> float:
    share = messages[lap::LAPS]
    return statistics.median(_times(contestant, f"one {lap}", share, TURNS_A_CHAT))


def turns_a_second(contestant: Contestant, messages: list[str], lap: int) -> float:
    def client(number: int) -> None:
        start = (lap * CLIENTS + number) * TURNS_A_CLIENT
        share = list(islice(cycle(messages), start, start + TURNS_A_CLIENT))
        _times(contestant, f"client {lap} {number}", share, TURNS_A_CHAT)

    started = time.perf_counter()
    with ThreadPoolExecutor(CLIENTS) as pool:
        list(pool.map(client, range(CLIENTS)))
    return CLIENTS * TURNS_A_CLIENT / (time.perf_counter() - started)


def mebibytes(contestant: Contestant, messages: list[str], lap: int) -> float:
    return contestant.process.mebibytes()


def late_reply_milliseconds(contestant: Contestant, messages: list[str], lap: int) -> float:
    long_chat = list(islice(cycle(messages), LONG_CHAT + 10))
    return statistics.median(_times(contestant, "long", long_chat, len(long_chat))[-20:])


def edit_seconds(contestant: Contestant, messages: list[str], lap: int) -> float:
    started = time.perf_counter()
    contestant.teach(NEW_INTENT)
    wait_for(lambda: _replies(contestant, "Can you tune my piano?", answer_for("PIANO")), 300)
    return time.perf_counter() - started


MEASURES = {
    "Restart to first reply, s": (restart_seconds, 3),
    "Median reply, ms": (reply_milliseconds, LAPS),
    "Turns a second, 8 clients": (turns_a_second, LAPS),
    "Memory, MiB": (mebibytes, 1),
    "Reply at a chat's 500th turn, ms": (late_reply_milliseconds, 1),
    "From an edit to the new answer, s": (edit_seconds, 1),
}


def race(contestants: list[Contestant], messages: list[str]) -> None:
    """They take turns in short laps, because a shared machine's speed drifts."""
    print("In brackets: how many times apart a figure and the last one are.")
    for name, (measure, laps) in MEASURES.items():
        results = [[measure(c, messages, lap) for c in contestants] for lap in range(laps)]
        figures = [statistics.median(column) for column in zip(*results, strict=True)]
        told = (
            f"{c.name} {figure:.3f} ({max(figure / figures[-1], figures[-1] / figure):.2f})"
            for c, figure in zip(contestants, figures, strict=True)
        )
        print(f"{name}: {', '.join(told)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument(
        "--rasa", type=Path, help="the `rasa` command; without it Whybot runs alone"
    )
    options = parser.parse_args()
    intents = by_intent(sofmattress(options.data, "train"))
    start_django()
    with ExitStack() as stack:
        contestants: list[Contestant] = [Whybot(processes=1), Whybot(processes=2)]
        if options.rasa:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            contestants.append(Rasa(options.rasa, Path(folder)))
        for contestant in contestants:
            contestant.teach(intents)
            contestant.start()
            stack.callback(lambda contestant=contestant: contestant.process.kill())
            wait_for(partial(_replies, contestant), 300, "the first start")
        race(contestants, [text for text, _ in sofmattress(options.data, "test")])


if __name__ == "__main__":
    main()
