"""The REST channel: a program speaks for its own users, each under a chat name."""

from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema, inline_serializer
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import APIView

from bots.api_access import HasThisBotsToken, TokenAuthentication, throttle
from bots.asking import Busy, ask, public_form, pushed_since
from bots.inbox import conversation_with
from bots.masking import masked
from bots.models import ApiToken, Membership, Person
from bots.models.people import Channel
from bots.requests import BadRequest, Request
from language.text import clean


class StillBusy(exceptions.APIException):
    status_code = 503
    default_detail = "The message is stored, but its conversation is still busy."


class ReplySerializer(serializers.Serializer):
    id = serializers.IntegerField()
    text = serializers.CharField(allow_blank=True)
    buttons = serializers.ListField(child=serializers.DictField())
    outcome = serializers.CharField()
    engine = serializers.CharField()
    source = serializers.CharField(allow_blank=True)  # type: ignore[assignment]
    version = serializers.IntegerField()
    candidates = serializers.ListField(child=serializers.DictField())
    items = serializers.ListField(child=serializers.CharField())
    facts = serializers.DictField()
    attachments = serializers.ListField(child=serializers.DictField())
    ssml = serializers.CharField(required=False, help_text="If the bot's voice replies are on.")


def _guard_the_teams_chat(token: ApiToken, chat: str) -> None:
    """Someone who joined the team through this channel can teach, so a lower role must not pose."""
    if (
        token.role != Membership.Role.ADMIN
        and Person.objects.filter(
            bot=token.bot, channel=Channel.API, outside_id=clean(chat), membership__isnull=False
        ).exists()
    ):
        raise exceptions.PermissionDenied("That chat is one of the team's: use an admin's token.")


class Messages(APIView):
    authentication_classes = [TokenAuthentication]
    permission_classes = [HasThisBotsToken]

    @extend_schema(
        summary="Send a message and get its reply",
        request=Request,
        responses=ReplySerializer,
        examples=[
            OpenApiExample(
                "A question", {"chat": "ada", "text": "When are you open?"}, request_only=True
            )
        ],
    )
    def post(self, request: Any, bot: str) -> Response:
        try:
            given = Request.read(request.data)
            if given.is_empty:
                raise BadRequest("give text or button")
        except BadRequest as error:
            raise exceptions.ParseError(str(error)) from error
        throttle(request.auth, given.chat)
        _guard_the_teams_chat(request.auth, given.chat)
        conversation = conversation_with(request.auth.bot, Channel.API, given.chat)
        try:
            reply = public_form(ask(conversation, given.message()))
        except Busy as error:
            raise StillBusy from error
        return Response(masked(reply) if conversation.person.was_in_team else reply)

    @extend_schema(
        summary="Read what the bot has said by itself",
        parameters=[OpenApiParameter("chat", required=True), OpenApiParameter("after", int)],
        responses=inline_serializer("Pushed", {"messages": ReplySerializer(many=True)}),
    )
    def get(self, request: Any, bot: str) -> Response:
        query = request.query_params
        try:
            if not query.get("chat"):
                raise BadRequest("'chat' is missing")
            _guard_the_teams_chat(request.auth, query["chat"])
            pushed = pushed_since(request.auth.bot, Channel.API, query["chat"], query.get("after"))
        except BadRequest as error:
            raise exceptions.ParseError(str(error)) from error
        return Response({"messages": masked(pushed)})
