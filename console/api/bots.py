"""The bot itself. Its encoder and generators are for a superuser alone, so no route sets them."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.response import Response

from console.access import ADMIN
from console.api.base import BotView, HasTheRole, Input, ListView, whole_number
from knowledge.models import Bot


class BotSerializer(serializers.ModelSerializer):
    version = serializers.IntegerField(source="head")

    class Meta:
        model = Bot
        fields = ["key", "version", "web_chat", "paused", "retention_days", "encoder", "created_at"]


class BotChangeSerializer(Input):
    web_chat = serializers.BooleanField(required=False)
    paused = serializers.BooleanField(required=False)
    retention_days = whole_number(min_value=1, max_value=32_767, required=False, allow_null=True)


class HasAnyToken(HasTheRole):
    def has_permission(self, request: Any, view: Any) -> bool:
        return request.auth is not None and super().has_permission(request, view)


@extend_schema(summary="List the bots that the token reaches: its own")
class Bots(ListView):
    permission_classes = [HasAnyToken]
    serializer_class = BotSerializer

    def get_queryset(self) -> Any:
        return [self.bot]


class OneBot(BotView):
    serializer_class = BotSerializer
    writer = ADMIN

    @extend_schema(summary="Read a bot")
    def get(self, request: Any, bot: str) -> Response:
        return Response(BotSerializer(self.bot).data)

    @extend_schema(summary="Pause a bot, or change how it is run", request=BotChangeSerializer)
    def patch(self, request: Any, bot: str) -> Response:
        # Not `save`, which would write back a version that may have moved on.
        Bot.objects.filter(pk=self.bot.pk).update(**self.read(BotChangeSerializer, request.data))
        self.bot.refresh_from_db()
        return self.get(request, bot)
