"""A backup is a zip of every table as JSON lines, so either database can restore it.

It names the migrations that its tables were at. A restore goes to those, and then forward.
"""

import json
import zipfile
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import IO, Any

from django.apps.registry import Apps
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.loader import MigrationLoader

FORMAT = 1
MANIFEST = "manifest.json"
BATCH = 500
Table = type[models.Model]


class BadBackup(Exception):
    pass


def _tables(apps: Apps) -> list[Table]:
    return [m for m in apps.get_models(include_auto_created=True) if not m._meta.proxy]


@contextmanager
def _one_moment() -> Iterator[None]:
    """Reads all tables as they were at one instant, and holds up no writer."""
    is_sqlite = connection.vendor == "sqlite"
    with connection.cursor() as cursor:
        cursor.execute("BEGIN DEFERRED" if is_sqlite else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def _as_json(value: Any) -> str:
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def back_up(path: Path) -> int:
    """Gives the number of rows. The file appears only once it is whole."""
    loader = MigrationLoader(connection)
    migrations = loader.graph.leaf_nodes()
    partial, count = path.with_name(f"{path.name}.partial"), 0
    try:
        partial.touch(mode=0o600)
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive, _one_moment():
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "migrations": migrations}))
            for table in _tables(loader.project_state(migrations).apps):
                with archive.open(f"{table._meta.db_table}.jsonl", "w", force_zip64=True) as file:
                    for row in table._base_manager.order_by("pk").values().iterator(BATCH):
                        file.write(f"{json.dumps(row, default=_as_json)}\n".encode())
                        count += 1
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    return count


def _stored(field: Any, value: Any) -> Any:
    if value is None and field.null:
        return None
    value = b64decode(value) if isinstance(field, models.BinaryField) else field.to_python(value)
    return field.get_db_prep_save(value, connection)


def _fill(table: Table, file: IO[bytes]) -> int:
    """Plain inserts, because saving a model would stamp new times on it."""
    quote, fields, count = connection.ops.quote_name, table._meta.concrete_fields, 0
    columns = ", ".join(quote(str(field.column)) for field in fields)
    blanks = ", ".join(["%s"] * len(fields))
    insert = f"INSERT INTO {quote(table._meta.db_table)} ({columns}) VALUES ({blanks})"
    with connection.cursor() as cursor:
        while rows := [json.loads(line) for line in islice(file, BATCH)]:
            cursor.executemany(
                insert, [[_stored(f, row[f.attname]) for f in fields] for row in rows]
            )
            count += len(rows)
    return count


def _migrations_of(archive: zipfile.ZipFile) -> list[tuple[str, str]]:
    if archive.testzip():
        raise BadBackup("it is damaged")
    manifest = json.loads(archive.read(MANIFEST))
    migrations = [(app, name) for app, name in manifest["migrations"]]
    if manifest["format"] != FORMAT or set(migrations) - set(
        MigrationLoader(connection).graph.nodes
    ):
        raise BadBackup("a newer Whybot made it; upgrade this one first")
    return migrations


def restore(path: Path) -> int:
    """Replaces every row in one transaction. Gives the number of rows."""
    try:
        with zipfile.ZipFile(path) as archive:
            return _restore(archive, _migrations_of(archive))
    except (zipfile.BadZipFile, KeyError, ValueError) as error:
        raise BadBackup("it is not a whole Whybot backup") from error


def _restore(archive: zipfile.ZipFile, migrations: list[tuple[str, str]]) -> int:
    loader = MigrationLoader(connection)
    tables = _tables(loader.project_state(migrations).apps)
    names = [table._meta.db_table for table in tables]
    older = set(migrations) - set(loader.graph.leaf_nodes())
    if older and any(
        table._base_manager.exists()
        for table in _tables(loader.project_state().apps)
        if table._meta.app_label == "knowledge"
    ):
        raise BadBackup("an older Whybot made it, so restore it into a new, empty database")
    for app, name in older:
        call_command("migrate", app, name, verbosity=0, skip_checks=True)
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            for statement in connection.ops.sql_flush(no_style(), names, allow_cascade=True):
                cursor.execute(statement)
            count = sum(_fill(t, archive.open(f"{t._meta.db_table}.jsonl")) for t in tables)
            for statement in connection.ops.sequence_reset_sql(no_style(), tables):
                cursor.execute(statement)
    finally:
        if older:
            call_command("migrate", verbosity=0, skip_checks=True)
    return count
