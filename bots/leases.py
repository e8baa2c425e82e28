"""Short leases on rows, renewed by a heartbeat, so that work resumes seconds after a crash."""

import logging
import os
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import cache

from django.db import Error, connection
from django.db.models import QuerySet
from django.utils import timezone

from bots import hot_path
from bots.models.leased import Leased

LEASE = timedelta(seconds=4)
HEARTBEAT_SECONDS = 1.0
logger = logging.getLogger(__name__)


class LeaseLost(Exception):
    """Another worker has taken the row over, so this one's work must be dropped."""


@dataclass(eq=False)
class Lease:
    model: type[Leased]
    pk: int
    token: uuid.UUID = field(default_factory=uuid.uuid4)
    renewed: float = field(default_factory=time.monotonic)

    @property
    def row(self) -> QuerySet:
        """Empty once the lease is lost."""
        return self.model._default_manager.filter(pk=self.pk, lease_token=self.token)

    def update(self, **fields: object) -> None:
        if not self.row.update(**fields):
            raise LeaseLost

    def release(self) -> None:
        self.row.update(lease_token=None, lease_until=None)


def _beat(held: set[Lease]) -> None:
    while True:
        time.sleep(HEARTBEAT_SECONDS / 2)
        due = [
            lease for lease in held.copy() if time.monotonic() - lease.renewed > HEARTBEAT_SECONDS
        ]
        try:
            for lease in due:
                lease.row.update(lease_until=timezone.now() + LEASE)
                lease.renewed = time.monotonic()
        except Error as error:
            logger.warning("A lease could not be renewed: %s", error)
            connection.close()
        if not held:
            connection.close()


@cache
def _held_by(process: int) -> set[Lease]:
    """By process, because the heartbeat's thread does not survive a fork."""
    held: set[Lease] = set()
    threading.Thread(target=_beat, args=[held], name="heartbeat", daemon=True).start()
    return held


def take(model: type[Leased], pk: int) -> Lease | None:
    """None if another worker holds the row."""
    lease, now = Lease(model, pk), timezone.now()
    return lease if hot_path.take_lease(model, pk, lease.token, now, now + LEASE) else None


@contextmanager
def kept_alive(lease: Lease) -> Iterator[None]:
    """Frees the row only after a failure. Otherwise that is the holder's last write."""
    held = _held_by(os.getpid())
    held.add(lease)
    try:
        yield
    except BaseException:
        with suppress(Error):
            lease.release()
        raise
    finally:
        held.discard(lease)


@contextmanager
def leased(model: type[Leased], pk: int) -> Iterator[Lease | None]:
    lease = take(model, pk)
    if lease is None:
        yield None
        return
    with kept_alive(lease):
        yield lease
        lease.release()
