"""Addresses of knowledge, by bot, kind and key."""

from urllib.parse import urlencode

from django.urls import reverse

from knowledge.kinds import kinds
from knowledge.models import Bot


def knowledge_url(page: str, bot: Bot, kind: str, **query: object) -> str:
    """A key can be any text, so it goes in the query and not in the path."""
    url = reverse(f"admin:knowledge-{page}", args=[bot.key, kinds()[kind].section])
    given = {name: value for name, value in query.items() if value}
    return f"{url}?{urlencode(given)}" if given else url


def edit_url(bot: Bot, kind: str, key: str, **query: object) -> str:
    return knowledge_url("edit", bot, kind, key=key, **query)
