"""Lets a health check see that a process with no port is still turning."""

from pathlib import Path

from django.conf import settings


def show_alive() -> None:
    if settings.WHYBOT_ALIVE_FILE:
        Path(settings.WHYBOT_ALIVE_FILE).touch()
