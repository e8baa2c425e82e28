"""The explanation protocol's typed messages for programs, and their REST route."""

from typing import Any

from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from bots.api_access import HasThisBotsToken, TokenAuthentication, throttle
from bots.asking import Busy, ask
from bots.inbox import conversation_with
from bots.models.people import Channel
from bots.rest import StillBusy
from dialogue.definitions import Json
from dialogue.messages import Event, Message
from dialogue.recommend.engine import ERASE, PROFILE, PROGRAM
from dialogue.recommend.notes import NAME
from dialogue.recommend.protocol import KINDS, BadMessage, read_message
from knowledge.models import Bot
from language.text import clean

MOST_NAME_LENGTH = 150


class Failed(exceptions.APIException):
    default_detail = "The recommender failed; the server's log has the cause."


def _name(field: str, given: object, required: bool = True) -> str:
    if not isinstance(given, str | int) or len(str(given)) > MOST_NAME_LENGTH:
        raise BadMessage(f"{field}: give a name of up to {MOST_NAME_LENGTH} characters")
    if required and not clean(str(given)):
        raise BadMessage(f"{field}: give a name")
    return clean(str(given))


def _take_turn(bot: Bot, channel: str, chat: object, kind: str, data: Json) -> Json:
    """In a conversation apart from the one of the same name that is held in words."""
    conversation = conversation_with(bot, channel, f"explainee:{_name('chat', chat)}")
    turn = ask(conversation, Message(event=Event(NAME, kind, data)))
    if "protocol" not in turn.trace:
        raise Failed
    return turn.trace["protocol"] | {"text": turn.reply.text}


def exchange(bot: Bot, channel: str, chat: object, given: Json) -> Json:
    """Gives `message`, `legal` and `text`; for an illegal move, `error` and `legal`."""
    cleaned = {key: clean(v) if isinstance(v, str) else v for key, v in given.items()}
    thread = _name("thread", given.get("thread") or "", required=False)
    data = read_message(cleaned).as_json() | {"thread": thread}
    return _take_turn(bot, channel, chat, PROGRAM, data)


class ProtocolMessageSerializer(serializers.Serializer):
    type = serializers.ChoiceField(list(KINDS))
    query = serializers.CharField(required=False, help_text="What is wanted, in free words.")
    recommendation = serializers.CharField(required=False, help_text="An item's key.")
    alternative = serializers.CharField(required=False, help_text="An item's key or name.")
    explanation = serializers.CharField(required=False)
    feature = serializers.CharField(required=False, help_text="For Collision: what is wrong.")
    motivation = serializers.CharField(required=False, help_text="For Disapprove, in free words.")
    relax = serializers.CharField(required=False, help_text="The constraint to give up.")


class MoveSerializer(ProtocolMessageSerializer):
    chat = serializers.CharField(help_text="Whose dialogue and profile this is.")
    thread = serializers.CharField(required=False, help_text="To hold several dialogues at once.")


class ExchangeSerializer(serializers.Serializer):
    message = ProtocolMessageSerializer(allow_null=True, help_text="Null after an ending.")
    legal = serializers.ListField(child=serializers.CharField(), help_text="What may come next.")
    text = serializers.CharField(help_text="What a guest would read, warnings included.")


class IllegalMoveSerializer(serializers.Serializer):
    detail = serializers.CharField()
    legal = serializers.ListField(child=serializers.CharField())


_PROFILE = inline_serializer(
    "TasteProfile",
    {
        "profile": serializers.ListField(child=serializers.CharField()),
        "text": serializers.CharField(),
    },
)
_CHAT = [OpenApiParameter("chat", required=True)]


class Recommendations(APIView):
    authentication_classes = [TokenAuthentication]
    permission_classes = [HasThisBotsToken]

    def initial(self, request: Any, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        throttle(request.auth)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, BadMessage):
            exc = exceptions.ParseError(str(exc))
        return super().handle_exception(StillBusy() if isinstance(exc, Busy) else exc)

    @extend_schema(
        summary="Send a message of the explanation protocol",
        request=MoveSerializer,
        responses={200: ExchangeSerializer, 409: IllegalMoveSerializer},
    )
    def post(self, request: Any, bot: str) -> Response:
        given = request.data
        if not isinstance(given, dict):
            raise BadMessage('a request is an object such as {"chat": "a-name", "type": "Query"}')
        if unknown := sorted(given.keys() - MoveSerializer().fields.keys()):
            raise BadMessage(f"{clean(unknown[0])}: no message has such a part")
        result = exchange(request.auth.bot, Channel.API, given.get("chat"), given)
        if "error" in result:
            return Response({"detail": result["error"], "legal": result["legal"]}, 409)
        return Response(result)

    @extend_schema(summary="Read a taste profile", parameters=_CHAT, responses=_PROFILE)
    def get(self, request: Any, bot: str) -> Response:
        chat = request.query_params.get("chat")
        return Response(_take_turn(request.auth.bot, Channel.API, chat, PROFILE, {}))

    @extend_schema(summary="Erase a taste profile", parameters=_CHAT, responses={200: _PROFILE})
    def delete(self, request: Any, bot: str) -> Response:
        chat = request.query_params.get("chat")
        return Response(_take_turn(request.auth.bot, Channel.API, chat, ERASE, {}))
