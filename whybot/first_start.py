"""Gives a new server an example bot, an admin and, if there is a token, its Telegram link."""

import os
import secrets
from collections.abc import Iterator

from django.contrib.auth.models import User

from bots.invites import create_invite
from bots.models import Membership, TelegramBot
from bots.telegram.connecting import TelegramUnreachable, connect
from bots.telegram.links import guest_link, start_link
from dialogue.messages import Role
from knowledge.files.loading import load_example
from knowledge.models import Bot
from language.encoder import load_encoder

EXAMPLE = "restaurant"


def _example_bot() -> Bot:
    load_encoder()
    bot, _ = Bot.objects.get_or_create(key=EXAMPLE)
    if not bot.head:
        load_example(bot, EXAMPLE, "first start")
    return bot


def _sign_in() -> str:
    if admin := User.objects.filter(is_superuser=True).first():
        name = admin.username
        return f"as {name} (for a new password: whybot changepassword {name})"
    password = secrets.token_urlsafe(12)
    User.objects.create_superuser("admin", password=password)
    return f"as admin, with the password {password} (shown only this once)"


def _telegram(token: str) -> Iterator[str]:
    telegram_id = token.partition(":")[0]
    is_id = telegram_id.isascii() and telegram_id.isdecimal() and len(telegram_id) < 19
    known = TelegramBot.objects.filter(telegram_id=telegram_id).first() if is_id else None
    if known is None and TelegramBot.objects.filter(bot__key=EXAMPLE, revoked=False).exists():
        yield f"Telegram:  {EXAMPLE} has another token. To replace it: whybot connect {EXAMPLE}"
        return
    bot = known.bot if known else _example_bot()
    if known is None or known.revoked:
        try:
            connect(bot, token)
        except TelegramUnreachable as error:
            yield f"Telegram:  not connected. {error} Try again with: whybot connect {bot.key}"
            return
    yield f"Telegram:  {guest_link(bot)}"
    if not Membership.objects.filter(bot=bot, role=Role.OWNER, person__channel="telegram").exists():
        yield f"Owner:     open {start_link(bot, create_invite(bot, Role.OWNER))} (works once)"


def prepare(url: str) -> list[str]:
    """The lines that tell a newcomer where to go."""
    if not Bot.objects.filter(head__gt=0).exists() and not User.objects.exists():
        _example_bot()
    token = os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()
    telegram = list(_telegram(token)) if token else []
    public = Bot.objects.filter(web_chat=True).values_list("key", flat=True)[:5]
    return [
        f"Console:   {url}/admin/",
        f"Sign in:   {_sign_in()}",
        *(f"Web chat:  {url}/chat/{key}/" for key in public),
        *telegram,
    ]
