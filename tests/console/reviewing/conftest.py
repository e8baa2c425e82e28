from datetime import timedelta

import pytest
from django.utils import timezone

from tests.chat import Chat

BUNDLE = """
    skills:
      - {key: parking, inputs: [where can I park], outputs: There is a car park behind us.}
      - {key: wifi, inputs: [what is the wifi password], outputs: Ask at the bar.}
"""


@pytest.fixture
def cafe(make_bot):
    return make_bot(BUNDLE, key="cafe")


@pytest.fixture
def visit():
    """`visit(bot, "Ada", "hello", ...)` is a guest who has just said those things."""

    def chat(bot, name, *texts, days_ago=0, role=None):
        guest = Chat(bot, name, role, timezone.now() - timedelta(days=days_ago))
        for text in texts:
            guest.say(text)
        guest.url = f"/admin/bots/{bot.key}/transcripts/{guest.conversation.pk}/"
        return guest

    return chat
