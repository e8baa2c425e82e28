"""Bookings, and the other records that plans have saved."""

from collections.abc import Iterable

from django import forms
from django.db.models import Count, QuerySet
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.utils import timezone

from bots.bookings import booking_rows, bookings_of, export_bookings
from bots.masking import masked
from bots.models import Record
from bots.spreadsheets import csv_parts
from console.access import REVIEWER
from console.navigation import Link
from console.paging import page_of
from console.reviewing.responses import download, review_page
from console.site import show
from dialogue.definitions import Json
from knowledge.models import Bot
from language.text import slug

_LINK = Link("Bookings, records", "event_available", "Review", 60, also=("records/",))


def _day(label: str) -> forms.DateField:
    widget = forms.DateInput({"type": "date"}, "%Y-%m-%d")
    return forms.DateField(label=label, required=False, widget=widget)


class BookingsForm(forms.Form):
    words = forms.CharField(label="Name, phone or reference", max_length=200, required=False)
    first = _day("From")
    last = _day("To")


def _filtered(request: HttpRequest) -> tuple[BookingsForm, Json]:
    """From today on, unless the form says otherwise."""
    form = BookingsForm({"first": timezone.localdate().isoformat()} | request.GET.dict())
    form.is_valid()
    return form, form.cleaned_data


@review_page("bookings/", "bookings", REVIEWER, _LINK)
def bookings(request: HttpRequest, bot: Bot) -> HttpResponse:
    form, filters = _filtered(request)
    page = page_of(request, bookings_of(bot, **filters))
    rows = list(zip(page, masked(booking_rows(bot, page)), strict=True))
    template = "console/reviewing/bookings.html"
    return show(request, bot, template, "Bookings and records", page=page, rows=rows, form=form)


@review_page("bookings/export/", "bookings-export", REVIEWER)
def bookings_file(request: HttpRequest, bot: Bot) -> StreamingHttpResponse:
    return download(f"{bot.key}-bookings", [export_bookings(bot, **_filtered(request)[1])])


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
