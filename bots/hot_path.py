"""The queries of every turn and sweep, by hand: building them takes the ORM half of a turn's time.

Columns come from the models, so a new field needs no change here.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from datetime import datetime
from functools import cache
from typing import Any, TypeVar
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.models import Model
from django.db.models.base import ModelState
from django.utils import timezone

from bots.models import ApiToken, Conversation, InboxItem, Membership, OutboxItem, Person
from bots.models.leased import Leased
from dialogue.definitions import Json
from knowledge.models import Bot

M = TypeVar("M", bound=Model)
_IS_DUE = "(not_before IS NULL OR not_before <= %s)"
_IS_FREE = "(lease_until IS NULL OR lease_until < %s)"
_DUE_IN = f"SELECT 1 FROM bots_inboxitem WHERE conversation_id = %s AND {_IS_DUE}"
_WHO_SPEAKS = (
    "JOIN knowledge_bot ON knowledge_bot.id = bots_conversation.bot_id"
    " JOIN bots_person ON bots_person.id = bots_conversation.person_id"
    " LEFT JOIN bots_membership ON bots_membership.person_id = bots_person.id"
)
# SQLite makes a waiting writer sleep and try again. Within a process, a queue is quicker.
_sqlite_writers = threading.Lock()


@contextmanager
def writing(promised: bool = True) -> Iterator[None]:
    """A short transaction.

    One that nobody is told about, such as a claim, need not wait for the disk. It still outlives
    a crash of the process, and the next promised commit takes it to the disk too.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.in_atomic_block:
        with transaction.atomic():
            yield
    elif database.vendor == "sqlite":
        with _sqlite_writers, nullcontext() if promised else _unsynced(), transaction.atomic():
            yield
    else:
        with transaction.atomic():
            if not promised:
                _run("SET LOCAL synchronous_commit = off")
            yield


@contextmanager
def _unsynced() -> Iterator[None]:
    _run("PRAGMA synchronous = NORMAL")
    try:
        yield
    finally:
        _run("PRAGMA synchronous = FULL")


def _stored(value: Any, database: Any) -> Any:
    if isinstance(value, datetime):
        return database.ops.adapt_datetimefield_value(value)
    is_text = isinstance(value, UUID) and not database.features.has_native_uuid_field
    return value.hex if is_text else value


def _cursor(database: Any) -> Any:
    """Django's own cursor has PostgreSQL plan a query afresh each time. This one prepares it."""
    cursor = database.cursor()
    if database.vendor == "postgresql":
        from psycopg import Cursor

        cursor.cursor = Cursor(database.connection)
    return cursor


def _run(sql: str, *values: Any) -> tuple[int, list[Any]]:
    """The number of rows changed, and the rows given back."""
    database = connections[DEFAULT_DB_ALIAS]
    with _cursor(database) as cursor:
        cursor.execute(sql, [_stored(value, database) for value in values])
        return cursor.rowcount, cursor.fetchall() if cursor.description else []


@cache
def _columns(*models: type[Model]) -> str:
    metas = [model._meta for model in models]
    return ", ".join(f'{m.db_table}."{f.column}"' for m in metas for f in m.concrete_fields)


@cache
def _attributes(model: type[Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields]


@cache
def _converters(model: type[Model]) -> list[tuple[int, Any, Any]]:
    database, found = connections[DEFAULT_DB_ALIAS], []
    for place, field in enumerate(model._meta.concrete_fields):
        column: Any = field.get_col(model._meta.db_table)
        converters = database.ops.get_db_converters(column) + column.get_db_converters(database)
        found += [(place, column, convert) for convert in converters]
    return found


def _take(model: type[M], row: list[Any]) -> M:
    """Makes an instance from the first columns of a row, and removes them from it."""
    names, database = _attributes(model), connections[DEFAULT_DB_ALIAS]
    values, row[:] = row[: len(names)], row[len(names) :]
    for place, column, convert in _converters(model):
        values[place] = convert(values[place], column, database)
    # As unpickling does, because `Model.__init__` takes longer than the query.
    instance = model.__new__(model)
    vars(instance).update(zip(names, values, strict=True), _state=ModelState())
    return _marked_as_stored(instance)


def _marked_as_stored(row: M) -> M:
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
    return row


def _first(sql: str, *values: Any) -> list[Any]:
    rows = _run(sql, *values)[1]
    return list(rows[0]) if rows else []


def insert(row: M) -> M:
    meta, database = row._meta, connections[DEFAULT_DB_ALIAS]
    fields = [field for field in meta.concrete_fields if not field.primary_key]
    names = ", ".join(f'"{field.column}"' for field in fields)
    values = [field.get_db_prep_save(field.pre_save(row, True), database) for field in fields]
    blanks = ", ".join(["%s"] * len(fields))
    [row.pk] = _first(
        f"INSERT INTO {meta.db_table} ({names}) VALUES ({blanks}) RETURNING id", *values
    )
    return _marked_as_stored(row)


def token_with(digest: str) -> ApiToken | None:
    row = _first(
        f"SELECT {_columns(ApiToken, Bot)} FROM bots_apitoken"
        " JOIN knowledge_bot ON knowledge_bot.id = bot_id WHERE digest = %s AND NOT revoked",
        digest,
    )
    if not row:
        return None
    token = _take(ApiToken, row)
    token.bot = _take(Bot, row)
    return token


def conversation_of(
    bot: Bot, channel: str, outside_id: str, chat: str, topic: int
) -> tuple[Person | None, Conversation | None]:
    row = _first(
        f"SELECT {_columns(Person, Conversation)} FROM bots_person"
        " LEFT JOIN bots_conversation ON person_id = bots_person.id AND chat = %s AND topic = %s"
        " WHERE bots_person.bot_id = %s AND channel = %s AND outside_id = %s",
        *(chat, topic, bot.pk, str(channel), outside_id),
    )
    if not row:
        return None, None
    person = _take(Person, row)
    if row[0] is None:
        return person, None
    conversation = _take(Conversation, row)
    conversation.person, conversation.bot = person, bot
    return person, conversation


def take_lease(model: type[Leased], pk: int, token: UUID, now: datetime, until: datetime) -> bool:
    meta = model._meta
    sql = (
        f"UPDATE {meta.db_table} SET lease_token = %s, lease_until = %s"
        f" WHERE {meta.pk.column} = %s AND {_IS_FREE}"
    )
    return _run(sql, token, until, pk, now)[0] == 1


def has_due(conversation_id: int, now: datetime) -> bool:
    return bool(_first(f"{_DUE_IN} LIMIT 1", conversation_id, now))


def _take_conversation(row: list[Any]) -> Conversation:
    conversation = _take(Conversation, row)
    conversation.bot, conversation.person = _take(Bot, row), _take(Person, row)
    membership = _take(Membership, row) if row[0] else None
    Person.membership.related.set_cached_value(conversation.person, membership)
    return conversation


def next_due(conversation_id: int, now: datetime) -> InboxItem | None:
    """With its conversation, bot, person and membership. Timers go before other items."""
    row = _first(
        f"SELECT {_columns(InboxItem, Conversation, Bot, Person, Membership)} FROM bots_inboxitem"
        f" JOIN bots_conversation ON bots_conversation.id = conversation_id {_WHO_SPEAKS}"
        f" WHERE conversation_id = %s AND {_IS_DUE}"
        " ORDER BY not_before NULLS LAST, bots_inboxitem.id LIMIT 1",
        *(conversation_id, now),
    )
    if not row:
        return None
    item = _take(InboxItem, row)
    item.conversation = _take_conversation(row)
    return item


def idle_conversation(pk: int, now: datetime) -> Conversation | None:
    """With its bot, person and membership, if nobody holds it and nothing is due in it."""
    row = _first(
        f"SELECT {_columns(Conversation, Bot, Person, Membership)} FROM bots_conversation"
        f" {_WHO_SPEAKS} WHERE bots_conversation.id = %s AND {_IS_FREE} AND NOT EXISTS ({_DUE_IN})",
        *(pk, timezone.now(), pk, now),
    )
    return _take_conversation(row) if row else None


def count_attempt(item: InboxItem) -> None:
    _run("UPDATE bots_inboxitem SET attempts = attempts + 1 WHERE id = %s", item.pk)


def _stored_state(state: Json) -> str:
    field: Any = Conversation._meta.get_field("state")
    return field.get_db_prep_save(state, connections[DEFAULT_DB_ALIAS])


def _save_state(pk: int, state: Json, now: datetime, condition: str, *values: Any) -> bool:
    saved, _ = _run(
        "UPDATE bots_conversation SET state = %s, last_turn_at = %s, lease_token = NULL,"
        f" lease_until = NULL WHERE id = %s AND {condition}",
        *(_stored_state(state), now, pk, *values),
    )
    return bool(saved)


def finish(item: InboxItem, token: UUID, state: Json, now: datetime) -> bool:
    """Stores the state, frees the conversation and drops the item. False if either is not ours."""
    saved = _save_state(item.conversation_id, state, now, "lease_token = %s", token)
    return saved and bool(_run("DELETE FROM bots_inboxitem WHERE id = %s", item.pk)[0])


def finish_if_untouched(read: Conversation, state: Json, now: datetime) -> bool:
    """Stores the state, unless the conversation is held or has changed since it was read."""
    untouched = f"state = %s AND {_IS_FREE}"
    return _save_state(read.pk, state, now, untouched, _stored_state(read.state), timezone.now())


def unattended(now: datetime, most_a_bot: int) -> list[tuple[str, int, int]]:
    """Due work that nobody holds, as (queue, what to wake, its oldest row). Bots take turns."""
    messages = (
        "SELECT 'dialogue' AS queue, c.bot_id, c.id AS pk, MIN(i.id) AS oldest"
        " FROM bots_inboxitem i JOIN bots_conversation c ON c.id = conversation_id"
        f" WHERE {_IS_DUE} AND {_IS_FREE} GROUP BY c.id"
    )
    replies = (
        "SELECT 'sending', o.bot_id, o.bot_id, MIN(o.id)"
        " FROM bots_outboxitem o JOIN bots_telegrambot t ON t.bot_id = o.bot_id"
        f" WHERE status IN (%s, %s, %s) AND {_IS_DUE} AND {_IS_FREE} AND NOT revoked"
        " GROUP BY o.bot_id"
    )
    jobs = (
        "SELECT queue, (SELECT bot_id FROM bots_conversation WHERE id = conversation_id), id, id"
        f" FROM bots_job WHERE {_IS_FREE}"
    )
    return _run(
        "SELECT queue, pk, oldest FROM ("
        " SELECT *, ROW_NUMBER() OVER (PARTITION BY queue, bot_id ORDER BY oldest) AS place"
        f" FROM ({messages} UNION ALL {replies} UNION ALL {jobs}) AS waiting"
        ") AS ranked WHERE place <= %s ORDER BY place, oldest",
        *(now, now, *map(str, OutboxItem.WAITING), now, now, now, most_a_bot),
    )[1]
