"""The book of bookings: reading it, and answering or cancelling one."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, StreamingHttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST

from bots.bookings import booking_rows, bookings_of, export_bookings
from bots.masking import masked
from console.access import REVIEWER
from console.booking_desk import NotChanged, cancel_for_closing, set_status, stranded
from console.navigation import Link
from console.paging import page_of
from console.reviewing.responses import download, go_back, review_page
from console.site import show
from dialogue.definitions import Json
from dialogue.planner.bookings.booking import Status
from knowledge.models import Bot


def _waiting(bot: Bot) -> int:
    return bot.bookings.filter(status=Status.REQUESTED, expires_at__gt=timezone.now()).count()


_LINK = Link("Bookings", "event_available", "Review", 60, _waiting, also=("records/",))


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
    shown: Json = {"page": page, "rows": rows, "form": form, "stranded": stranded(bot)}
    return show(request, bot, "console/reviewing/bookings.html", "Bookings and records", **shown)


@review_page("bookings/answer/", "booking-answer", REVIEWER)
@require_POST
def answer(request: HttpRequest, bot: Bot) -> HttpResponse:
    booking = get_object_or_404(bot.bookings, reference=request.POST.get("reference", ""))
    try:
        messages.success(request, masked(set_status(booking, request.POST.get("status", ""))))
    except NotChanged as error:
        messages.error(request, f"Nothing was done: {error}.")
    return go_back(request, reverse("admin:bookings", args=[bot.key]))


@review_page("bookings/closed/", "bookings-closed", REVIEWER)
@require_POST
def cancel_stranded(request: HttpRequest, bot: Bot) -> HttpResponse:
    """Only those that the page showed, and that still fall outside the hours."""
    shown = request.POST.getlist("reference")
    for booking in (each for each in stranded(bot) if each.reference in shown):
        try:
            messages.success(request, masked(cancel_for_closing(booking).lstrip("\n• ")))
        except NotChanged as error:
            messages.error(request, f"Booking {booking.reference} was not cancelled: {error}.")
    return go_back(request, reverse("admin:bookings", args=[bot.key]))


@review_page("bookings/export/", "bookings-export", REVIEWER)
def bookings_file(request: HttpRequest, bot: Bot) -> StreamingHttpResponse:
    return download(f"{bot.key}-bookings", [export_bookings(bot, **_filtered(request)[1])])
