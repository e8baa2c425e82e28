"""Links that open a bot in Telegram. They are empty for a bot that is not connected."""

from bots.models import TelegramBot
from knowledge.models import Bot


def guest_link(bot: Bot) -> str:
    username = TelegramBot.objects.filter(bot=bot).values_list("username", flat=True).first()
    return f"https://t.me/{username}" if username else ""


def start_link(bot: Bot, code: str) -> str:
    link = guest_link(bot)
    return f"{link}?start={code}" if link else ""
