"""The review queue: what the bot could not answer, and answers flagged as wrong."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.response import Response

from bots.models import ReviewItem
from bots.review import MOST_WORDINGS, Status, close_questions, open_groups
from console.access import REVIEWER
from console.api.base import BotView, DetailView, Input, ListView, Masked, PageQuery


class ReviewItemSerializer(Masked, serializers.ModelSerializer):
    class Meta:
        model = ReviewItem
        fields = ["id", "conversation", "turn_number", "cause", "text", "source", "note", "status"]
        fields += ["created_at"]


class VerdictSerializer(Input):
    status = serializers.ChoiceField(Status.choices)


class GroupSerializer(Masked):
    wordings = serializers.ListField(child=serializers.CharField(), help_text="Most typical first.")
    count = serializers.IntegerField()
    chosen = serializers.CharField(
        allow_blank=True, help_text="What guests picked when asked “Did you mean”."
    )


class ClosingSerializer(Input):
    wordings = serializers.ListField(child=serializers.CharField(), max_length=MOST_WORDINGS)
    taught = serializers.BooleanField(help_text="False ignores these words from now on.")


class ReviewQuery(PageQuery):
    status = serializers.ChoiceField(Status.choices, default=Status.OPEN.value)
    cause = serializers.CharField(required=False, help_text="Such as unknown or flagged.")


@extend_schema(summary="List the review queue, the latest first")
class Queue(ListView):
    serializer_class = ReviewItemSerializer
    query_class = ReviewQuery

    def get_queryset(self) -> Any:
        wanted = self.filters(status="status", cause="cause")
        return self.bot.review_items.filter(**wanted).order_by("-pk")


@extend_schema_view(get=extend_schema(summary="Read an item of the queue"))
class Item(DetailView):
    serializer_class = ReviewItemSerializer
    writer = REVIEWER

    def get_queryset(self) -> Any:
        return self.bot.review_items.all()

    @extend_schema(summary="Close an item, or open it again", request=VerdictSerializer)
    def put(self, request: Any, bot: str, id: int) -> Response:
        self.get_queryset().filter(pk=id).update(**self.read(VerdictSerializer, request.data))
        return self.retrieve(request)


@extend_schema(summary="List the open questions grouped by meaning, the most frequent first")
class Groups(ListView):
    serializer_class = GroupSerializer

    def get_queryset(self) -> Any:
        return open_groups(self.bot)


class CloseGroup(BotView):
    writer = REVIEWER

    @extend_schema(
        summary="Close every open question with these wordings",
        request=ClosingSerializer,
        responses={204: None},
    )
    def post(self, request: Any, bot: str) -> Response:
        close_questions(self.bot, **self.read(ClosingSerializer, request.data))
        return Response(status=204)
