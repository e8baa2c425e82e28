"""Slow work, run outside any turn. Its result comes back to the conversation as an event."""

import logging
from collections.abc import Callable
from dataclasses import replace

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F

from bots.attachments import FileUnavailable
from bots.inbox import send_event
from bots.leases import leased
from bots.models import Conversation, Job
from dialogue.definitions import Json
from dialogue.messages import Event

MOST_ATTEMPTS = 3
Handler = Callable[[Conversation, Json], Json]
_handlers: dict[str, Handler] = {}
logger = logging.getLogger(__name__)


class JobFailed(Exception):
    """An expected failure. The message becomes the event's `error`."""


def job(name: str) -> Callable[[Handler], Handler]:
    """Registers what `StartJob(name)` runs. After a crash it runs again."""

    def register(handler: Handler) -> Handler:
        _handlers[name] = handler
        return handler

    return register


def _result(waiting: Job) -> Json:
    if waiting.attempts > MOST_ATTEMPTS:
        return {"error": "it was interrupted again and again"}
    try:
        return _handlers[waiting.name](waiting.conversation, waiting.arguments)
    except (JobFailed, FileUnavailable) as error:
        return {"error": str(error)}
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("The job %s failed", waiting.name)
        return {"error": "something went wrong on my side"}


def run_job(pk: int) -> None:
    with leased(Job, pk) as lease:
        if lease is None:
            return
        lease.update(attempts=F("attempts") + 1)
        waiting = Job.objects.select_related("conversation__bot", "conversation__person").get(pk=pk)
        result = _result(waiting)
        with transaction.atomic():
            if lease.row.delete()[0] and waiting.then:
                event = Event(**waiting.then)
                send_event(waiting.conversation_id, replace(event, data=event.data | result))
