import pytest

from tests.chat import Chat
from tests.teaching.lessons.lessons import MENU


@pytest.fixture
def bot(make_bot):
    return make_bot(MENU)


@pytest.fixture
def owner(bot):
    return Chat(bot, "owner", role="owner")


@pytest.fixture
def guest(bot):
    return Chat(bot)
