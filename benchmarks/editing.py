"""The time of the console's item table over 100,000 generated items."""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

from benchmarks.harness import start_django
from benchmarks.large_catalogue import catalogue
from dialogue.definitions import Change

TABLE = "/admin/bots/shop/knowledge/items/"
PAGES = {
    "First page": TABLE,
    "Last page": f"{TABLE}?page=100000",
    "Search": f"{TABLE}?q=smoked+lemon",
    "One category by price": f"{TABLE}?category=soup&sort=-price",
    "All by price": f"{TABLE}?sort=price",
    "All by name": f"{TABLE}?sort=name",
    "One item": f"{TABLE}edit/?key=7",
    "The version that loaded them": "/admin/bots/shop/history/1/",
}


def report(label: str, send: Callable[[int], Any]) -> None:
    wall, processor = [], []
    for attempt in range(5):
        started = time.perf_counter(), time.process_time()
        assert send(attempt).status_code in (200, 302)
        wall.append((time.perf_counter() - started[0]) * 1000)
        processor.append((time.process_time() - started[1]) * 1000)
    times = f"median {statistics.median(wall):.0f} ms, first {wall[0]:.0f} ms"
    print(f"{label}: {times}; median CPU time {statistics.median(processor):.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--items", type=int, default=100_000)
    options = parser.parse_args()
    start_django()
    from django.contrib.auth.models import User
    from django.test import Client

    from knowledge.models import Bot
    from knowledge.publishing import publish

    bot, client = Bot.objects.create(key="shop"), Client()
    publish(bot, map(Change.put, catalogue(options.items)), "benchmark")
    client.force_login(User.objects.create_superuser("admin"))
    client.get("/admin/")
    for label, url in PAGES.items():
        report(label, lambda _, url=url: client.get(url))  # type: ignore[misc]
    report("Publish a cell", lambda n: client.post(TABLE, {"row0": "7", "row0.price": str(n)}))
    assert bot.versions.count() == 6


if __name__ == "__main__":
    main()
