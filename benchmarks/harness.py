"""What benchmarks share: a throwaway Whybot, and timing."""

import atexit
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from typing import TypeVar

T = TypeVar("T")


def start_django() -> None:
    """Call this before importing any model. The database is new, and is deleted at exit."""
    home = tempfile.mkdtemp(prefix="whybot-benchmark-")
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    os.environ.update(WHYBOT_HOME=home, DJANGO_SETTINGS_MODULE="whybot.settings")
    for name in ("DATABASE_URL", "REDIS_URL"):
        os.environ.pop(name, None)

    import django
    from django.core.management import call_command

    django.setup()
    call_command("migrate", verbosity=0)


def milliseconds(work: Callable[[T], object], inputs: Iterable[T]) -> list[float]:
    times = []
    for given in inputs:
        started = time.perf_counter()
        work(given)
        times.append((time.perf_counter() - started) * 1000)
    return times


def spread(times: list[float]) -> str:
    slow = statistics.quantiles(times, n=20)[-1]
    return f"median {statistics.median(times):.1f} ms, 95th percentile {slow:.1f} ms"
