"""Addresses within transcripts."""

from django.urls import reverse

from knowledge.models import Bot


def turn_url(bot: Bot, conversation: int, number: int) -> str:
    """The conversation, with that turn's trace open."""
    return f"{reverse('admin:transcript', args=[bot.key, conversation])}?turn={number}"
