"""Conversations, their turns with traces, and their transient facts."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.response import Response

from bots.models import Conversation, Turn
from bots.models.people import Channel
from bots.rest import ReplySerializer
from bots.transient_facts import read_facts, write_facts
from console.api.base import BotView, DetailView, Input, ListView, Masked, PageQuery, whole_number
from dialogue.definitions import Json
from dialogue.messages import Outcome
from dialogue.planner.executing import MOST_FACTS

# In the other channels a chat's name is someone's Telegram id or browser session.
_NAMED_BY_PROGRAMS = (Channel.API, Channel.TERMINAL)
_MOST_FACT_LENGTH = 2000
_TRACED = ("stored_message", "stored_reason", "state_before", "trace")


class ConversationSerializer(Masked, serializers.ModelSerializer):
    channel = serializers.ChoiceField(Channel.values, source="person.channel")
    name = serializers.CharField(source="person.name", allow_blank=True)
    chat = serializers.SerializerMethodField(help_text="Its name, in the API and the terminal.")

    class Meta:
        model = Conversation
        fields = ["id", "person", "name", "channel", "chat", "private", "last_turn_at"]

    def get_chat(self, conversation: Conversation) -> str | None:
        return conversation.chat if conversation.person.channel in _NAMED_BY_PROGRAMS else None


class TurnSerializer(Masked, serializers.ModelSerializer):
    reply = serializers.SerializerMethodField()

    class Meta:
        model = Turn
        fields = ["conversation", "number", "at", "text", "reply"]
        fields += ["pushed", "sensitive", "milliseconds"]

    @extend_schema_field(ReplySerializer)
    def get_reply(self, turn: Turn) -> Json:
        return turn.reply.as_json() | {"id": turn.number}


class TracedTurnSerializer(TurnSerializer):
    message = serializers.DictField(source="stored_message")
    reason = serializers.DictField(
        source="stored_reason", allow_null=True, help_text="The whole tree, private parts too."
    )
    state_before = serializers.DictField(help_text="The facts and frames that the turn began with.")
    trace = serializers.DictField(help_text="What matched, what lost, and the effects.")

    class Meta(TurnSerializer.Meta):
        fields = [*TurnSerializer.Meta.fields, "message", "reason", "state_before", "trace"]


class PeriodQuery(PageQuery):
    since = serializers.DateTimeField(required=False, help_text="From this time on.")
    until = serializers.DateTimeField(required=False, help_text="Before this time.")


class ConversationsQuery(PeriodQuery):
    channel = serializers.ChoiceField(Channel.values, required=False)
    chat = serializers.CharField(required=False, help_text="Its name in the API or the terminal.")


class TurnsQuery(PeriodQuery):
    outcome = serializers.ChoiceField([outcome.value for outcome in Outcome], required=False)
    engine = serializers.CharField(required=False)
    source = serializers.CharField(required=False)  # type: ignore[assignment]


class LaterTurnsQuery(PageQuery):
    after = whole_number(default=0, help_text="The number of the last turn that you have.")


class FactsSerializer(Masked):
    facts = serializers.ListField(child=serializers.CharField(), help_text="In the notation.")


def _facts(help_text: str) -> serializers.ListField:
    fact = serializers.CharField(max_length=_MOST_FACT_LENGTH)
    return serializers.ListField(
        child=fact, required=False, max_length=MOST_FACTS, help_text=help_text
    )


class FactChangeSerializer(Input):
    add = _facts('Facts such as `room(12)` or `guest("Ada")`.')
    remove = _facts("Patterns such as `room(Any)`. They are removed before any is added.")


@extend_schema(summary="List the conversations, the latest first")
class Conversations(ListView):
    serializer_class = ConversationSerializer
    query_class = ConversationsQuery

    def get_queryset(self) -> Any:
        wanted = self.filters(
            since="last_turn_at__gte", until="last_turn_at__lt", channel="person__channel"
        )
        if "chat" in self.query:
            wanted |= {"chat": self.query["chat"], "person__channel__in": _NAMED_BY_PROGRAMS}
        found = self.bot.conversations.filter(**wanted).select_related("person").defer("state")
        return found.order_by("-last_turn_at", "-pk")


@extend_schema(summary="Read a conversation")
class OneConversation(DetailView):
    serializer_class = ConversationSerializer

    def get_queryset(self) -> Any:
        return self.bot.conversations.select_related("person")


@extend_schema(summary="List the turns of all conversations, the latest first")
class Turns(ListView):
    serializer_class = TurnSerializer
    query_class = TurnsQuery

    def get_queryset(self) -> Any:
        wanted = self.filters(
            since="at__gte", until="at__lt", outcome="outcome", engine="engine", source="source"
        )
        return self.bot.turns.filter(**wanted).defer(*_TRACED).order_by("-at", "-pk")


class InAConversation(BotView):
    def conversation(self) -> Conversation:
        return get_object_or_404(self.bot.conversations, pk=self.kwargs["id"])


@extend_schema(summary="List a conversation's turns, in order")
class ConversationTurns(InAConversation, ListView):
    serializer_class = TurnSerializer
    query_class = LaterTurnsQuery

    def get_queryset(self) -> Any:
        turns = self.conversation().turns.filter(number__gt=self.query["after"])
        return turns.defer(*_TRACED).order_by("number")


@extend_schema(summary="Read a turn with its reason and its trace")
class OneTurn(InAConversation, DetailView):
    serializer_class = TracedTurnSerializer
    lookup_field = "number"

    def get_queryset(self) -> Any:
        return self.conversation().turns.all()


class Facts(InAConversation):
    serializer_class = FactsSerializer

    @extend_schema(summary="Read a conversation's transient facts")
    def get(self, request: Any, bot: str, id: int) -> Response:
        return Response(FactsSerializer({"facts": read_facts(self.conversation())}).data)

    @extend_schema(summary="Add and remove transient facts", request=FactChangeSerializer)
    def post(self, request: Any, bot: str, id: int) -> Response:
        facts = write_facts(self.conversation(), **self.read(FactChangeSerializer, request.data))
        return Response(FactsSerializer({"facts": facts}).data)
