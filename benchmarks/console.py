"""The time and the queries of every console page, with 4,000 turns and then with 200,000.

It finds the pages as a reader would, by following links, and adds the slowest filters.
"""

import argparse
import html
import re
import statistics
import time
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from benchmarks.harness import start_django

FEW_TURNS = 4000
MOST_MILLISECONDS = 500
_ADDRESS = re.compile(r'(?:href|data-trace|data-live|data-points)="(/admin/[^"#]*)"')
_ROOT = "/admin/bots/restaurant/"
_FILTERED = (
    "/admin/trouble/?period=month",
    *(f"{_ROOT}overview/?period={period}" for period in ("yesterday", "month", "quarter")),
    *(f"{_ROOT}transcripts/?q={words}" for words in ("e", "nowhere", "nowhere&older=3")),
    *(f"{_ROOT}transcripts/?show={s}" for s in ("unknown", "weak", "crashed", "undelivered")),
    f"{_ROOT}transcripts/?channel=telegram&engine=skills&page=200",
    f"{_ROOT}insights/map/points/?of=conversations",
)


@dataclass(frozen=True)
class Load:
    milliseconds: float
    processor: float
    queries: int
    is_whole: bool
    body: str


def load(client: Any, address: str) -> Load:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    connection.queries_log.clear()
    started, used = time.perf_counter(), time.process_time()
    with CaptureQueriesContext(connection) as queries:
        response = client.get(address)
        # A download is timed to its first rows.
        body = (
            [*zip(range(2), response.streaming_content, strict=False)] if response.streaming else ""
        )
    if response.status_code >= 400:
        raise SystemExit(f"{address} answered {response.status_code}")
    return Load(
        (time.perf_counter() - started) * 1000,
        (time.process_time() - used) * 1000,
        len(queries),
        response.status_code != 202 and "Refresh" not in response,
        "" if body else response.content.decode(errors="replace"),
    )


def settled(client: Any, address: str) -> list[Load]:
    """A page that groups by meaning loads itself again until it has read the new messages."""
    loads = [load(client, address)]
    while not loads[-1].is_whole:
        loads.append(load(client, address))
    return loads


def page_name(address: str) -> str:
    from django.urls import resolve

    found = resolve(urlsplit(address).path)
    return " ".join([found.url_name or "", found.kwargs.get("section", "")]).strip()


def first_loads(client: Any) -> dict[str, list[Load]]:
    waiting, names, loads = ["/admin/", *_FILTERED], {"index"}, {}
    while waiting:
        address = waiting.pop(0)
        loads[address] = settled(client, address)
        for link in map(html.unescape, _ADDRESS.findall(loads[address][-1].body)):
            if (name := page_name(link)) not in names:
                names.add(name)
                waiting.append(link)
    return loads


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=200_000)
    turns = parser.parse_args().turns
    start_django()
    from django.contrib.auth.models import User
    from django.test import Client

    from benchmarks.busy_bot import BusyBot
    from bots import meanings
    from console.site import site

    busy, client = BusyBot(), Client()
    client.force_login(User.objects.create_superuser("admin"))
    busy.grow_to(FEW_TURNS)
    few = {address: load(client, address).queries for address in first_loads(client)}
    busy.multiply(turns // FEW_TURNS)
    meanings._vector.cache_clear()

    print(f"{busy.bot.turns.count():,} turns, {busy.bot.conversations.count():,} conversations")
    print("median ms   of CPU   first ms (loads)   queries: few, many")
    medians, firsts = {}, {}
    for address, queries in few.items():
        cold, warm = settled(client, address), [load(client, address) for _ in range(3)]
        medians[address] = statistics.median(each.milliseconds for each in warm)
        firsts[address] = max(each.milliseconds for each in cold)
        processor = statistics.median(each.processor for each in warm)
        print(
            f"{medians[address]:9.0f} {processor:8.0f} {firsts[address]:10.0f} ({len(cold):2})"
            f" {queries:12} {warm[0].queries:3}   {address.removeprefix(_ROOT)[:70]}",
            flush=True,
        )
    for what, times in (("median", medians), ("first load", firsts)):
        slowest = max(times, key=times.__getitem__)
        over = sum(taken >= MOST_MILLISECONDS for taken in times.values())
        print(f"Slowest {what}: {times[slowest]:.0f} ms, {slowest}. Too slow: {over}/{len(times)}")
    reached = {page_name(address).partition(" ")[0] for address in few}
    print("Routes that no link leads to:", *sorted({name for *_, name in site.routes} - reached))


if __name__ == "__main__":
    main()
