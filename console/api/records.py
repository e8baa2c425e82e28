"""What plans have kept: bookings, and records of any other kind."""

from typing import Any

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.response import Response

from bots.bookings import bookings_of, export_bookings
from bots.models import Booking, Record
from console.access import REVIEWER
from console.api.base import BotView, DetailView, Input, ListView, Masked, PageQuery, download
from console.api.conversations import PeriodQuery
from console.booking_desk import set_status
from dialogue.planner.bookings.booking import Status


class RecordSerializer(Masked, serializers.ModelSerializer):
    values = serializers.DictField(source="fields")

    class Meta:
        model = Record
        fields = ["id", "kind", "person", "values", "created_at"]


class BookingSerializer(Masked, serializers.ModelSerializer):
    status = serializers.SerializerMethodField(help_text="A request that has lapsed is expired.")

    class Meta:
        model = Booking
        fields = ["reference", "status", "day", "starts_at", "ends_at", "party_size", "name"]
        fields += ["phone", "requests", "allergies", "conversation", "replaces"]
        fields += ["created_at", "expires_at"]

    def get_status(self, booking: Booking) -> Status:
        return booking.as_value().status_at(timezone.now())


class NewStatusSerializer(Input):
    status = serializers.ChoiceField(["confirmed", "declined", "cancelled"])


class RecordsQuery(PeriodQuery):
    kind = serializers.CharField(required=False)


class DaysQuery(Input):
    first = serializers.DateField(required=False, help_text="The first day.")
    last = serializers.DateField(required=False, help_text="The last day, which is included.")


class BookingsQuery(PageQuery, DaysQuery):
    pass


@extend_schema(summary="List the records, the latest first")
class Records(ListView):
    serializer_class = RecordSerializer
    query_class = RecordsQuery

    def get_queryset(self) -> Any:
        wanted = self.filters(kind="kind", since="created_at__gte", until="created_at__lt")
        return self.bot.records.filter(**wanted).order_by("-pk")


@extend_schema(summary="Read a record")
class OneRecord(DetailView):
    serializer_class = RecordSerializer

    def get_queryset(self) -> Any:
        return self.bot.records.all()


@extend_schema(summary="List the bookings, in order of time")
class Bookings(ListView):
    serializer_class = BookingSerializer
    query_class = BookingsQuery

    def get_queryset(self) -> Any:
        return bookings_of(self.bot, self.query.get("first"), self.query.get("last"))


@extend_schema(summary="Read a booking")
class OneBooking(DetailView):
    serializer_class = BookingSerializer
    lookup_field = "reference"

    def get_queryset(self) -> Any:
        return self.bot.bookings.all()


class BookingStatus(BotView):
    writer = REVIEWER

    @extend_schema(
        summary="Confirm, decline or cancel a booking, and tell its guest",
        request=NewStatusSerializer,
        responses=BookingSerializer,
    )
    def put(self, request: Any, bot: str, reference: str) -> Response:
        booking = get_object_or_404(self.bot.bookings, reference=reference)
        set_status(booking, self.read(NewStatusSerializer, request.data)["status"])
        booking.refresh_from_db()
        return Response(BookingSerializer(booking).data)


class BookingsFile(BotView):
    query_class = DaysQuery

    @extend_schema(
        summary="Export the bookings", responses={(200, "text/csv"): OpenApiTypes.BINARY}
    )
    def get(self, request: Any, bot: str) -> HttpResponse:
        return download(f"{bot}-bookings.csv", export_bookings(self.bot, **self.query), "text/csv")
