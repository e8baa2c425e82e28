"""What a failed call tells about whether its message was delivered."""

from datetime import timedelta

import httpx
from telegram.error import RetryAfter


def seconds_to_wait(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else float(wait)


def never_left(error: BaseException) -> bool:
    """Any other network error, and a 5xx, may have come after delivery."""
    return isinstance(
        error.__cause__, httpx.PoolTimeout | httpx.ConnectTimeout | httpx.ConnectError
    )
