"""`on_telegram(bot)` connects a bot to the stand-in, with the real poller, workers and sender."""

from contextlib import ExitStack

import pytest

from bots.background import background
from bots.telegram import pacing
from bots.telegram.connecting import connect
from tests.telegram_stand_in.server import StandIn


@pytest.fixture
def stand_in(settings):
    server = StandIn()
    settings.TELEGRAM_API_URL = server.url
    yield server
    server.stop()
    assert [call for account in server.accounts.values() for call in account.refused] == []


@pytest.fixture
def on_telegram(transactional_db, stand_in, monkeypatch):
    """Gives the bot's `Account`. Chats are not paced, unless a test asks for it."""
    with ExitStack() as stack:
        started = []

        def put(bot, paced=False, **options):
            if not paced:
                monkeypatch.setattr(pacing, "CHAT_RATE", pacing.Rate(0.001, 100))
                monkeypatch.setattr(pacing, "GROUP_RATE", pacing.Rate(0.001, 100))
            account = stand_in.new_account(**options)
            connect(bot, account.token)
            if not started:
                started.append(stack.enter_context(background()))
            return account

        yield put
