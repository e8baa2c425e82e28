"""Telegram's send limits, as token buckets that are stored between one sender and the next."""

from dataclasses import dataclass
from math import inf

WHOLE_BOT = "bot"
_HELD = "held:"
_ENDED = "ended:"
MOST_CHATS_HELD = 3
MOST_A_SECOND = 30


@dataclass(frozen=True)
class Rate:
    seconds: float
    burst: int


# With its burst, each stays within the limit: 30 a second, 1 a second, 20 a minute.
BOT_RATE, CHAT_RATE, GROUP_RATE = Rate(1 / 25, 4), Rate(1.0, 3), Rate(3.6, 3)


def _rate(key: str) -> Rate:
    return BOT_RATE if key == WHOLE_BOT else GROUP_RATE if key.startswith("-") else CHAT_RATE


class Pacing:
    """Holds, for each bucket, the time at which it will be full again."""

    def __init__(self, stored: dict[str, float]) -> None:
        self._times = dict(stored)

    def free_at(self, key: str) -> float:
        rate = _rate(key)
        refilled = self._times.get(key, 0.0) - (rate.burst - 1) * rate.seconds
        return max(refilled, self._times.get(_HELD + key, 0.0))

    def bot_free_at(self, in_flight: int) -> float:
        """Evenly started calls can arrive in a bunch, so each counts until 1 s after its end."""
        room = MOST_A_SECOND - in_flight
        ended = sorted(time for key, time in self._times.items() if key.startswith(_ENDED))
        crowded_until = inf if room <= 0 else ended[-room] if len(ended) >= room else 0.0
        return max(self.free_at(WHOLE_BOT), crowded_until)

    def end(self, now: float) -> None:
        self._times[f"{_ENDED}{len(self._times)}:{now}"] = now + 1

    def spend(self, chat: str, now: float) -> None:
        for key in (chat, WHOLE_BOT):
            self._times[key] = max(self._times.get(key, 0.0), now) + _rate(key).seconds

    def hold(self, chat: str, until: float, now: float) -> None:
        """After a 429, which does not say which limit was hit. Several mean the bot's own."""
        self._times[_HELD + chat] = until
        held = sorted(t for key, t in self._times.items() if key.startswith(_HELD) and t > now)
        if len(held) >= MOST_CHATS_HELD:
            self._times[_HELD + WHOLE_BOT] = held[-MOST_CHATS_HELD]

    def stored(self, now: float) -> dict[str, float]:
        self._times = {key: time for key, time in self._times.items() if time > now}
        return self._times
