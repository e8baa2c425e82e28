"""What Whybot's commands share: a ready database, and failures in plain words."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from bots.telegram.connecting import CannotConnect
from knowledge.files.errors import BadFile
from knowledge.models import Bot
from knowledge.publishing import Refused
from language.encoder import ModelUnavailable

_MIGRATION_LOCK = 0x57687962


@contextmanager
def _alone() -> Iterator[None]:
    """Processes that start together, on one machine or several, migrate one at a time."""
    if connection.vendor == "sqlite":
        with FileLock(settings.WHYBOT_HOME / "migrate.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATION_LOCK])


def prepare_database() -> None:
    with _alone():
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, skip_checks=True)


def find_bot(key: str) -> Bot:
    if bot := Bot.objects.filter(key=key).first():
        return bot
    known = ", ".join(Bot.objects.values_list("key", flat=True)[:20])
    advice = f"There is: {known}." if known else "Make one with `whybot load`."
    raise CommandError(f"There is no bot called {key!r}. {advice}")


class WhybotCommand(BaseCommand):
    requires_system_checks: list[str] = []
    suppressed_base_arguments = {
        "--version",
        "--verbosity",
        "--settings",
        "--pythonpath",
        "--traceback",
        "--no-color",
        "--force-color",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            prepare_database()
            return super().execute(*args, **options)
        except (BadFile, CannotConnect, Refused, ModelUnavailable) as error:
            raise CommandError(str(error)) from error
        except OperationalError as error:
            raise CommandError(f"The database cannot be used: {error}") from error
