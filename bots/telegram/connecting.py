"""Attaches a Telegram token to a bot, and takes it away."""

import re
from contextlib import suppress

from django.db import IntegrityError, transaction
from django.urls import reverse
from telegram.error import InvalidToken, TelegramError

from bots.models import OutboxItem, TelegramBot
from bots.telegram.client import Client
from bots.telegram.menus import commands_for
from bots.telegram.tokens import UnreadableToken, encrypt, redacted, webhook_secret
from bots.telegram.updates import WANTED_UPDATES
from dialogue.messages import Role
from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot


class CannotConnect(Exception):
    """The message says why, and what to do."""


class TelegramUnreachable(CannotConnect):
    pass


def connect(bot: Bot, token: str, public_url: str = "", take_over: bool = False) -> TelegramBot:
    """Polls, unless `public_url` gives the server's address for a webhook.

    A webhook that another service has set is replaced only with `take_over`.
    """
    token = token.strip()
    if not re.fullmatch(r"\d{1,20}:[A-Za-z0-9_-]{1,200}", token):
        raise CannotConnect("That is not a bot token. @BotFather gives one like 123456:ABC-DEF…")
    try:
        return _connect(bot, token, public_url.rstrip("/"), take_over)
    except InvalidToken:
        raise CannotConnect("Telegram refuses that token. Check it with @BotFather.") from None
    except TelegramError as error:
        raise TelegramUnreachable(f"Telegram could not be used: {redacted(str(error))}") from None


def _connect(bot: Bot, token: str, public_url: str, take_over: bool) -> TelegramBot:
    client = Client(token)
    me = client.call("getMe")
    known = TelegramBot.objects.filter(telegram_id=me["id"]).select_related("bot").first()
    if known and known.bot != bot:
        raise CannotConnect(f"@{me['username']} is already connected to the bot {known.bot.key}.")
    path = reverse("telegram-webhook", args=[me["id"]])
    present = client.call("getWebhookInfo").get("url", "")
    if present and not present.endswith(path) and not take_over:
        raise CannotConnect(
            f"@{me['username']} sends its messages to another service, which would go silent. "
            "To take it over all the same, use `whybot connect --take-over`."
        )

    encrypted, webhook_url = encrypt(token), f"{public_url}{path}" if public_url else ""
    if webhook_url:
        secret = webhook_secret(encrypted)
        client.call(
            "setWebhook", url=webhook_url, secret_token=secret, allowed_updates=WANTED_UPDATES
        )
    elif present:
        client.call("deleteWebhook")
    with suppress(TelegramError):
        client.call("setMyCommands", commands=commands_for(latest_snapshot(bot), Role.GUEST))
    fields = {
        "telegram_id": me["id"],
        "username": me["username"],
        "encrypted_token": encrypted,
        "webhook_url": webhook_url,
        "reads_all_group_messages": bool(me.get("can_read_all_group_messages")),
        "revoked": False,
        "error": "",
    }
    try:
        with transaction.atomic():
            if not known:
                # Another Telegram bot numbers its messages afresh.
                OutboxItem.objects.filter(bot=bot).update(outside_id=None)
            return TelegramBot.objects.update_or_create(bot=bot, defaults=fields)[0]
    except IntegrityError:
        raise CannotConnect(f"@{me['username']} is already connected to another bot.") from None


def disconnect(connection: TelegramBot) -> None:
    if connection.webhook_url:
        with suppress(TelegramError, UnreadableToken):
            Client.of(connection).call("deleteWebhook")
    connection.delete()


def note_failure(connection: TelegramBot, error: Exception | str) -> None:
    """Shown in the console. A refused token pauses the bot and keeps its outbox."""
    revoked = isinstance(error, InvalidToken | UnreadableToken)
    text = "Telegram refuses the token." if isinstance(error, InvalidToken) else str(error)
    same_token = TelegramBot.objects.filter(
        pk=connection.pk, encrypted_token=connection.encrypted_token, revoked=False
    )
    same_token.update(error=redacted(text), revoked=revoked)


def check_webhook(connection: TelegramBot) -> None:
    """Notices a webhook that another service has replaced, or that Telegram cannot reach."""
    try:
        info = Client.of(connection).call("getWebhookInfo")
    except (TelegramError, UnreadableToken) as error:
        note_failure(connection, error)
        return
    if info.get("url") != connection.webhook_url:
        note_failure(connection, "Another service has replaced the webhook. Connect again.")
    elif info.get("pending_update_count") and info.get("last_error_message"):
        note_failure(connection, f"Telegram cannot deliver: {info['last_error_message']}")
    else:
        note_failure(connection, "")
