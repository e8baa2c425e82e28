"""Bot tokens are encrypted at rest, and are kept out of logs and stored errors."""

import re
from base64 import urlsafe_b64encode

from cryptography.fernet import Fernet, InvalidToken
from django.utils.crypto import salted_hmac

TOKEN = re.compile(r"\d{1,20}(?::|%3A)[A-Za-z0-9_-]{20,}")


class UnreadableToken(Exception):
    def __init__(self) -> None:
        super().__init__("The secret key has changed, so the token must be connected again.")


def _cipher() -> Fernet:
    return Fernet(urlsafe_b64encode(salted_hmac("whybot.tokens", "", algorithm="sha256").digest()))


def encrypt(token: str) -> str:
    return _cipher().encrypt(token.encode()).decode()


def decrypt(encrypted: str) -> str:
    try:
        return _cipher().decrypt(encrypted.encode()).decode()
    except InvalidToken as error:
        raise UnreadableToken from error


def webhook_secret(encrypted_token: str) -> str:
    """New with every connection, because encryption is randomised."""
    return salted_hmac("whybot.webhook", encrypted_token, algorithm="sha256").hexdigest()


def redacted(text: str) -> str:
    return TOKEN.sub("<token>", text)
