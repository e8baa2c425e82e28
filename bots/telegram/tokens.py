"""Bot tokens are encrypted at rest, and are kept out of logs and stored errors.

The key never enters the database. Servers lend it through Redis, so that a worker on another
machine needs only the two URLs.
"""

import re
from base64 import urlsafe_b64encode
from contextlib import suppress
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.utils.crypto import salted_hmac

TOKEN = re.compile(r"\d{1,20}(?::|%3A)[A-Za-z0-9_-]{20,}")
_LENT_KEYS = "whybot:token-keys"
_borrowed: set[bytes] = set()


class UnreadableToken(Exception):
    def __init__(self) -> None:
        super().__init__("The secret key has changed, so the token must be connected again.")


def _own_key() -> bytes:
    return urlsafe_b64encode(salted_hmac("whybot.tokens", "", algorithm="sha256").digest())


def _ask_redis(*command: object) -> Any:
    if not settings.REDIS_URL:
        return None
    from redis import Redis, RedisError

    patience = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": None}
    with suppress(RedisError), Redis.from_url(settings.REDIS_URL, **patience) as redis:
        return redis.execute_command(*command)
    return None


def lend_key() -> None:
    _ask_redis("SADD", _LENT_KEYS, _own_key())


def encrypt(token: str) -> str:
    return Fernet(_own_key()).encrypt(token.encode()).decode()


def _opened(encrypted: str) -> str | None:
    for key in (_own_key(), *_borrowed):
        with suppress(InvalidToken):
            return Fernet(key).decrypt(encrypted.encode()).decode()
    return None


def decrypt(encrypted: str) -> str:
    token = _opened(encrypted)
    if token is None:
        _borrowed.update(_ask_redis("SMEMBERS", _LENT_KEYS) or ())
        token = _opened(encrypted)
    if token is None:
        raise UnreadableToken
    return token


def webhook_secret(encrypted_token: str) -> str:
    """New with every connection, because encryption is randomised."""
    return salted_hmac("whybot.webhook", encrypted_token, algorithm="sha256").hexdigest()


def redacted(text: str) -> str:
    return TOKEN.sub("<token>", text)
