"""Writes a publish's rows in short transactions, unseen until the head moves."""

import secrets
import time
import uuid
from collections.abc import Sequence

from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.db.models import Max

from dialogue.definitions import Change, Definition, Json
from knowledge.kinds import BATCH, batches, kinds
from knowledge.models import Bot, Versioned
from knowledge.progress import Track

# SQLite has one writer and no queue, so a long import must leave gaps for guests' turns.
PAUSE_BETWEEN_BATCHES = 0.03
ABANDONED_AFTER_SECONDS = 3600
_UUID_TICKS_A_SECOND = 10**7


def new_stamp() -> uuid.UUID:
    """It tells when it was made, and so how long rows have been staged under it."""
    return uuid.uuid1(node=secrets.randbits(48))


def _pause(batch: Sequence[object]) -> None:
    if len(batch) == BATCH and not connection.in_atomic_block:
        time.sleep(PAUSE_BETWEEN_BATCHES)


def drop_abandoned(bot: Bot, model: type[Versioned]) -> None:
    """Deletes the rows of publishes that crashed."""
    staged = model.rows(bot).filter(valid_from=None).order_by()
    oldest = new_stamp().time - ABANDONED_AFTER_SECONDS * _UUID_TICKS_A_SECOND
    stamps = staged.values_list("staged_by", flat=True).distinct()
    if abandoned := [stamp for stamp in stamps if stamp and stamp.time < oldest]:
        for batch in batches(
            list(staged.filter(staged_by__in=abandoned).values_list("pk", flat=True))
        ):
            model._default_manager.filter(pk__in=batch, valid_from=None).delete()
            _pause(batch)


def _insert(model: type[Versioned], shared: Json, rows: Sequence[tuple[int, Definition]]) -> None:
    """Like `bulk_create`, which is four times slower. A row is a position and a definition."""
    database = connections[DEFAULT_DB_ALIAS]
    fields = {field.name: field for field in model._meta.fields if not field.primary_key}
    own = [fields[name] for name in model.definition_fields()]
    same = [fields[name].get_db_prep_save(value, database) for name, value in shared.items()]
    names = (fields[name].column for name in (*shared, "position", *model.definition_fields()))
    columns = [database.ops.quote_name(str(name)) for name in names]
    table = database.ops.quote_name(model._meta.db_table)
    values = [
        [*same, position, *(field.get_db_prep_save(given[field.name], database) for field in own)]
        for position, definition in rows
        for given in [model.columns_of(definition)]
    ]
    marks = ", ".join(["%s"] * len(columns))
    with transaction.atomic(), database.cursor() as cursor:
        cursor.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks})", values)


def stage(bot: Bot, kind: str, changes: Sequence[Change], stamp: uuid.UUID, track: Track) -> None:
    model = kinds()[kind]
    drop_abandoned(bot, model)
    definitions = [change.definition for change in changes if change.definition]
    last = model.rows(bot).aggregate(last=Max("position"))["last"] or 0
    for batch in track(list(batches(list(enumerate(definitions, start=last + 1)))), "Saving"):
        # Only the keys are in the query: with more, SQLite picks a slower index.
        old = model.rows(bot).filter(key__in=[definition.key for _, definition in batch]).order_by()
        fields = old.values_list("key", "position", "valid_from", "valid_until")
        positions = {key: at for key, at, start, end in fields if start and not end}
        rows = [(positions.get(found.key, place), found) for place, found in batch]
        _insert(model, {"bot": bot.pk, "staged_by": stamp}, rows)
        _pause(batch)
