"""How a turn's time and the memory grow with bots, phrasings and stored turns."""

import argparse
import random
import statistics
import time
from itertools import cycle, islice

import psutil

from benchmarks.harness import milliseconds, start_django
from benchmarks.turn import MESSAGES
from tests.servers import Installation, Process
from tests.telegram_stand_in.people import User
from tests.telegram_stand_in.server import StandIn

TURNS = 240


def _report(label: str, bots: list, messages: tuple[str, ...] = MESSAGES) -> None:
    from bots.asking import ask
    from bots.inbox import conversation_with
    from bots.sweeper import Sweeper
    from dialogue.messages import Message

    def turn(given: tuple) -> None:
        bot, text = given
        ask(conversation_with(bot, "api", label), Message(text=text))

    every = [(bot, text) for bot in bots for text in messages]
    milliseconds(turn, every)
    spread_out = every[:: max(1, len(every) // TURNS) | 1]
    median = statistics.median(milliseconds(turn, islice(cycle(spread_out), TURNS)))
    sweeper = Sweeper(lambda *_: None, lambda *_: None)
    sweep = statistics.median(milliseconds(lambda _: sweeper.sweep(), range(20)))
    memory = psutil.Process().memory_info().rss / 2**20
    print(f"{label}: a turn {median:.1f} ms, a sweep {sweep:.1f} ms, {memory:.0f} MiB", flush=True)


def _restaurant(number: int) -> object:
    from dialogue.definitions import Change
    from dialogue.skills.skill import Skill
    from knowledge.files.loading import load_example
    from knowledge.models import Bot
    from knowledge.publishing import publish

    bot = Bot.objects.create(key=f"bot{number}")
    load_example(bot, "restaurant", "benchmark")
    # So that no two bots can share an index.
    own = Skill.model_validate(
        {"key": "own", "inputs": f"Is this branch {number}?", "outputs": "Yes"}
    )
    publish(bot, [Change.put(own)], "benchmark")
    return bot


def bots() -> None:
    made: list = []
    for count in (10, 100):
        made += map(_restaurant, range(len(made), count))
        _report(f"{count} bots", made)


def _report_server(server: Process, guests: list[User]) -> None:
    process = psutil.Process(server.running.pid)
    for text in MESSAGES[1:5]:
        time.sleep(1)  # a chat's send limit
        before = sum(process.cpu_times()[:2])
        times = milliseconds(lambda guest, text=text: guest.say(text), guests)
        spent = (sum(process.cpu_times()[:2]) - before) * 1000 / len(guests)
    print(f"  From update to reply {statistics.median(times):.0f} ms, with {spent:.0f} ms of CPU")
    print(
        f"  Idle, {process.cpu_percent(25):.0f}% of a core. {server.mebibytes():.0f} MiB",
        flush=True,
    )


def hosting() -> None:
    """`whybot serve`, polling for every bot."""
    from django.conf import settings

    from bots.telegram.connecting import connect

    stand_in, guests = StandIn(), []
    settings.TELEGRAM_API_URL = stand_in.url
    site = Installation(settings.WHYBOT_HOME, TELEGRAM_API_URL=stand_in.url)
    for count in (10, 100):
        for number in range(len(guests), count):
            account = stand_in.new_account()
            connect(_restaurant(number), account.token)
            guests.append(User(account))
        started, server = time.perf_counter(), site.start("serve", "--port", str(site.port))
        try:
            guests[-1].say("hello")
            print(
                f"{count} bots: the first reply {time.perf_counter() - started:.1f} s after a start"
            )
            _report_server(server, guests)
        finally:
            server.kill()


def phrasings() -> None:
    from dialogue.definitions import Change
    from dialogue.skills.skill import Skill
    from knowledge.models import Bot
    from knowledge.publishing import publish

    chance = random.Random(1)
    words = ["".join(chance.choices("aeioubcdfglmnprst", k=6)) for _ in range(3000)]

    def skill(number: int) -> Change:
        inputs = [f"what about {' '.join(chance.sample(words, 4))}" for _ in range(10)]
        return Change.put(
            Skill.model_validate({"key": f"s{number}", "inputs": inputs, "outputs": "Yes"})
        )

    bot = Bot.objects.create(key="many")
    asked = tuple(f"tell me of {' '.join(chance.sample(words, 3))}" for _ in range(12))
    for start, end in ((0, 100), (100, 1000)):
        publish(bot, map(skill, range(start, end)), "benchmark")
        _report(f"{end * 10:,} phrasings", [bot], asked)


def turns() -> None:
    from bots.models import Turn

    bot = _restaurant(0)
    _report("warming up", [bot])
    samples = list(Turn.objects.values())
    for count in (20_000, 200_000):
        started, first = time.perf_counter(), Turn.objects.count()
        copies = (
            Turn(**sample | {"id": None, "number": 10**6 + number})
            for number, sample in zip(range(first, count), cycle(samples))
        )
        while batch := list(islice(copies, 2000)):
            Turn.objects.bulk_create(batch)
        print(f"(stored in {time.perf_counter() - started:.0f} s)")
        _report(f"{count:,} stored turns", [bot])
    from django.db import connection

    size = connection.settings_dict["NAME"].stat().st_size
    print(f"A stored turn takes {size / count / 1000:.1f} kB")


def main() -> None:
    parts = {part.__name__: part for part in (bots, hosting, phrasings, turns)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=parts)
    what = parser.parse_args().what
    start_django()
    parts[what]()


if __name__ == "__main__":
    main()
