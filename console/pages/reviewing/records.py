"""The records that plans have saved."""

from collections.abc import Iterable

from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone

from bots.masking import masked
from bots.models import Record
from bots.spreadsheets import csv_parts
from console.access import REVIEWER
from console.paging import page_of
from console.reviewing.responses import download, review_page
from console.site import show
from dialogue.definitions import Json
from knowledge.models import Bot
from language.text import slug


def _records(request: HttpRequest, bot: Bot) -> tuple[dict[str, int], str, QuerySet[Record]]:
    """The count of each kind, the chosen kind, and its records."""
    kinds = dict(bot.records.values_list("kind").annotate(Count("pk")).order_by("kind"))
    kind = request.GET.get("kind") or next(iter(kinds), "")
    return kinds, kind, bot.records.filter(kind=kind).select_related("person").order_by("-pk")


def _columns(all_fields: Iterable[Json]) -> list[str]:
    return list(dict.fromkeys(name for fields in all_fields for name in fields))


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        value = [f"{name}: {_cell(member)}" for name, member in value.items()]
    if isinstance(value, list):
        return "; ".join(str(_cell(member)) for member in value)
    return "" if value is None else masked(value)


def _cells(record: Record, columns: list[str]) -> list[object]:
    return [_cell(record.fields.get(name)) for name in columns]


@review_page("records/", "records", REVIEWER)
def records(request: HttpRequest, bot: Bot) -> HttpResponse:
    kinds, kind, found = _records(request, bot)
    page = page_of(request, found)
    columns = _columns(record.fields for record in page)
    rows = [(record, _cells(record, columns)) for record in page]
    context: Json = {
        "page": page,
        "rows": rows,
        "columns": columns,
        "kinds": kinds.items(),
        "kind": kind,
    }
    return show(request, bot, "console/reviewing/records.html", "Bookings and records", **context)


@review_page("records/export/", "records-export", REVIEWER)
def export_records(request: HttpRequest, bot: Bot) -> StreamingHttpResponse:
    (_, kind, found), zone = _records(request, bot), timezone.get_current_timezone()
    columns = _columns(found.values_list("fields", flat=True).iterator())
    rows = (
        [f"{r.created_at.astimezone(zone):%Y-%m-%d %H:%M}", str(r.person), *_cells(r, columns)]
        for r in found.iterator()
    )
    return download(
        f"{bot.key}-{slug(kind) or 'records'}", csv_parts(["saved", "guest", *columns], rows)
    )
