"""Routes for a supervisor, a load balancer and Prometheus."""

from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.db.models import Avg, Count, Max
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric

from bots import inbox
from bots.alerts import STALLED_SECONDS, oldest_waiting
from bots.models import Alert, Job, OutboxItem, Turn
from bots.wakeups import Work
from knowledge.models import Bot

RECENT = timedelta(minutes=5)


def healthz(request: HttpRequest) -> HttpResponse:
    """The process is up and has its database."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok\n", "text/plain")


def readyz(request: HttpRequest) -> HttpResponse:
    """Messages are being answered too."""
    if oldest_waiting()[Work.DIALOGUE] > STALLED_SECONDS[Work.DIALOGUE]:
        return HttpResponse("the dialogue queue has stalled\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def _gauge(name: str, meaning: str, labels: list[str], values: dict[tuple, float]) -> Metric:
    gauge = GaugeMetricFamily(f"whybot_{name}", meaning, labels=labels)
    for named, value in values.items():
        gauge.add_metric(named, value)
    return gauge


class _FromTheDatabase:
    """So that one scrape covers every worker on every machine."""

    def collect(self) -> Iterator[Metric]:
        since = timezone.now() - RECENT
        lengths = {
            Work.DIALOGUE: inbox.due().count(),
            Work.SENDING: OutboxItem.objects.filter(status__in=OutboxItem.WAITING).count(),
            Work.HEAVY: Job.objects.count(),
        }
        ages = {(str(work),): age for work, age in oldest_waiting().items()}
        yield _gauge(
            "queue_length", "Rows that wait", ["queue"], {(str(w),): n for w, n in lengths.items()}
        )
        yield _gauge("queue_oldest_seconds", "Age of the oldest", ["queue"], ages)

        turns = Turn.objects.filter(bot__in=Bot.objects.values("pk"), at__gte=since)
        counted = turns.values_list("bot__key", "outcome").annotate(Count("pk"))
        by_outcome: dict[tuple, float] = {(bot, outcome): n for bot, outcome, n in counted}
        yield _gauge("recent_turns", "Turns in five minutes", ["bot", "outcome"], by_outcome)
        times = turns.aggregate(mean=Avg("milliseconds"), longest=Max("milliseconds"))
        seconds = {(name,): (value or 0) / 1000 for name, value in times.items()}
        yield _gauge("recent_turn_seconds", "Time that they took", ["statistic"], seconds)
        failed = OutboxItem.objects.filter(status=OutboxItem.Status.FAILED, created_at__gte=since)
        yield _gauge("recent_failed_sends", "Sends given up", [], {(): failed.count()})
        yield _gauge("alerts", "Open alerts", [], {(): Alert.objects.count()})


def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.WHYBOT_METRICS_TOKEN
    given = request.headers.get("Authorization", "")
    if not token or not constant_time_compare(given, f"Bearer {token}"):
        return HttpResponse(
            "send WHYBOT_METRICS_TOKEN as a bearer token\n", "text/plain", status=401
        )
    return HttpResponse(generate_latest(_FromTheDatabase()), CONTENT_TYPE_LATEST)
