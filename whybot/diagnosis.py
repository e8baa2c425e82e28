"""What `whybot doctor` looks at."""

import shutil
from collections.abc import Iterator
from enum import Enum, auto
from importlib.util import find_spec

from django.conf import settings
from django.db import OperationalError, connection
from redis import Redis, RedisError
from telegram.error import InvalidToken, TelegramError

from bots.alerts import STALLED_SECONDS, oldest_waiting
from bots.models import TelegramBot
from bots.telegram.client import Client
from bots.telegram.tokens import UnreadableToken, redacted
from knowledge.models import Bot
from language.encoder import DEFAULT_ENCODER, ModelUnavailable, load_encoder
from whybot.management.base import prepare_database

LEAST_FREE_BYTES = 200 * 2**20


class Finding(Enum):
    FINE = auto()
    NOTE = auto()
    FAULT = auto()


Findings = Iterator[tuple[Finding, str]]


def _machine() -> Findings:
    free = shutil.disk_usage(settings.WHYBOT_HOME).free
    finding = Finding.FINE if free > LEAST_FREE_BYTES else Finding.FAULT
    yield finding, f"{settings.WHYBOT_HOME} has {free / 2**30:.1f} GB free."
    if len(settings.SECRET_KEY) < 32:
        yield Finding.FAULT, "WHYBOT_SECRET_KEY is short. Use 50 or more random characters."
    if settings.WHYBOT_URL.startswith("https://") and not settings.WHYBOT_TRUSTED_PROXY:
        yield Finding.FAULT, "With an https WHYBOT_URL, set WHYBOT_TRUSTED_PROXY to the proxy's IP."
    if not shutil.which("tesseract"):
        yield Finding.NOTE, "Photos of menus cannot be read. Install Tesseract for that."
    if not find_spec("sentence_transformers"):
        yield Finding.NOTE, "Voice, local generators and other encoders need the `models` extra."


def _redis() -> Findings:
    if not settings.REDIS_URL:
        yield Finding.FINE, "There is no REDIS_URL, so `whybot serve` does the work on threads."
        return
    try:
        server = Redis.from_url(settings.REDIS_URL, socket_timeout=2, socket_connect_timeout=2)
        server.ping()
        yield Finding.FINE, "Redis answers."
    except (RedisError, ValueError) as error:
        yield Finding.FAULT, f"Redis cannot be used; check REDIS_URL. {error}"


def _encoders() -> Findings:
    for name in sorted({DEFAULT_ENCODER, *Bot.objects.values_list("encoder", flat=True)}):
        try:
            load_encoder(name)
            yield Finding.FINE, f"The encoder {name} loads."
        except ModelUnavailable as error:
            yield Finding.FAULT, str(error)


def _telegram(linked: TelegramBot) -> tuple[Finding, str]:
    again = f"Run `whybot connect {linked.bot}`."
    try:
        webhook = Client.of(linked).call("getWebhookInfo").get("url", "")
    except (InvalidToken, UnreadableToken):
        return Finding.FAULT, f"The token of {linked.bot} no longer works. {again}"
    except TelegramError as error:
        return Finding.FAULT, f"{linked.bot} cannot reach Telegram: {redacted(str(error))}"
    if webhook != linked.webhook_url:
        return Finding.FAULT, f"Another service has changed the webhook of {linked}. {again}"
    if linked.error:
        return Finding.FAULT, f"{linked.bot}: {linked.error}"
    return Finding.FINE, f"{linked.bot} is on Telegram as {linked}."


def diagnose() -> Findings:
    yield from _machine()
    yield from _redis()
    try:
        prepare_database()
    except OperationalError as error:
        yield Finding.FAULT, f"The database cannot be used; check DATABASE_URL. {error}"
        return
    yield Finding.FINE, f"The {connection.display_name} database is up to date."
    yield from _encoders()
    yield from map(_telegram, TelegramBot.objects.select_related("bot"))
    for work, seconds in oldest_waiting().items():
        if seconds > STALLED_SECONDS[work]:
            yield Finding.FAULT, f"The {work} queue has waited {seconds:.0f} s. Is Whybot running?"
