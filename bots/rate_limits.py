"""Counts requests, in each process that takes them."""

from time import time

from django.core.cache import cache


def counted(name: str, seconds: int = 60) -> int:
    """Adds one, and gives the number so far in this span of seconds."""
    key = f"rate:{name}:{int(time() // seconds)}"
    count = cache.get(key, 0) + 1
    cache.set(key, count, timeout=seconds)
    return count


def is_over(name: str, most_a_minute: int) -> bool:
    return counted(name) > most_a_minute
