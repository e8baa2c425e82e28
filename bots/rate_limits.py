"""Counts requests a minute, in each web process."""

import time

from django.core.cache import cache


def is_over(name: str, most_a_minute: int) -> bool:
    key = f"rate:{name}:{int(time.time() // 60)}"
    count = cache.get(key, 0) + 1
    cache.set(key, count, timeout=60)
    return count > most_a_minute
