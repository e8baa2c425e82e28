from itertools import count
from textwrap import dedent

import pytest
from django.db import connection
from hypothesis import settings

from knowledge.files.bundles import read_bundle
from knowledge.files.loading import load_contents, load_example
from knowledge.models import Bot
from tests.chat import Chat

pytest_plugins = ["tests.fixtures", "tests.telegram_stand_in.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture
def make_bot(db):
    """Makes a bot from a bundle's text, a shipped example, or both."""
    numbers = count(1)

    def make(bundle="", example="", key=""):
        bot = Bot.objects.create(key=key or f"bot{next(numbers)}")
        if example:
            load_example(bot, example, "test")
        if bundle:
            load_contents(bot, read_bundle("test.yaml", dedent(bundle)), "test", "Load test.yaml")
        return bot

    return make


@pytest.fixture
def restaurant(make_bot):
    return make_bot(example="restaurant", key="restaurant")


@pytest.fixture
def geography(make_bot):
    return make_bot(example="geography", key="geography")


@pytest.fixture
def guest(restaurant):
    return Chat(restaurant)


@pytest.fixture
def owner(restaurant):
    return Chat(restaurant, "owner", role="owner")


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup, django_db_blocker):
    """Threads keep their connections, and PostgreSQL drops no database that has any."""
    yield
    if connection.vendor == "postgresql":
        with django_db_blocker.unblock(), connection.cursor() as cursor:
            cursor.execute(
                "SELECT pg_terminate_backend(pid) FROM pg_stat_activity"
                " WHERE datname = current_database() AND pid != pg_backend_pid()"
            )
