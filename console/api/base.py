"""What every route shares: the token's role, strict input, paging, and one form of error."""

import re
from collections.abc import Mapping
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.http import HttpResponse
from django.utils.http import content_disposition_header
from rest_framework import exceptions, generics, serializers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.pagination import LimitOffsetPagination
from rest_framework.permissions import SAFE_METHODS, BasePermission
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from bots.api_access import HasThisBotsToken
from bots.asking import Busy
from bots.json_input import scalars_in
from bots.masking import masked
from bots.rest import StillBusy
from bots.transient_facts import BadFact
from console.access import EDITOR, REVIEWER, allows
from console.booking_desk import NotChanged
from knowledge.files.errors import BadFile
from knowledge.models import Bot
from knowledge.publishing import Conflict, Invalid, NeedsApproval, Refused

PAGE_SIZE = 50
LARGEST_PAGE = 500
LARGEST_COLUMN_NUMBER = 2**31 - 1
MOST_FAULTS = 100
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def refuse_unstorable(value: Any) -> None:
    if any(isinstance(found, str) and _UNSTORABLE.search(found) for found in scalars_in(value)):
        raise exceptions.ParseError("Text cannot hold a NUL character or a lone surrogate.")


def whole_number(**options: Any) -> serializers.IntegerField:
    options = {"min_value": 0, "max_value": LARGEST_COLUMN_NUMBER} | options
    return serializers.IntegerField(**options)


class Input(serializers.Serializer):
    """Refuses a field that it does not know, so that a misspelt one is not silently dropped."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := set(data) - set(self.fields)):
            cause = f"There is no such field to set; there are {', '.join(self.fields)}."
            raise serializers.ValidationError({min(unknown): cause})
        return super().to_internal_value(data)


class Masked(serializers.Serializer):
    """For a chat's words: an invitation code among them would make its reader an owner."""

    def to_representation(self, instance: Any) -> Any:
        return masked(super().to_representation(instance))


class PageQuery(Input):
    limit = whole_number(min_value=1, max_value=LARGEST_PAGE, default=PAGE_SIZE)
    offset = whole_number(default=0)


class Pages(LimitOffsetPagination):
    """Its links are relative, because no link is built from the Host header."""

    def paginate_queryset(self, queryset: Any, request: Any, view: Any = None) -> list[Any]:
        self.limit, self.offset = view.query["limit"], view.query["offset"]
        self.count, self.path = self.get_count(queryset), request.get_full_path()
        return list(queryset[self.offset : self.offset + self.limit])

    def get_next_link(self) -> str | None:
        assert self.limit and self.offset is not None and self.count is not None
        after = self.offset + self.limit
        return replace_query_param(self.path, "offset", after) if after < self.count else None

    def get_previous_link(self) -> str | None:
        assert self.limit and self.offset is not None
        before = max(self.offset - self.limit, 0)
        return replace_query_param(self.path, "offset", before) if self.offset else None

    def get_schema_operation_parameters(self, view: Any) -> list[Any]:
        return []

    def get_paginated_response_schema(self, schema: Any) -> Any:
        link = {"type": ["string", "null"], "format": "uri-reference"}
        fields = {"count": {"type": "integer"}, "next": link, "previous": link, "results": schema}
        return {"type": "object", "properties": fields, "required": list(fields)}


class HasTheRole(BasePermission):
    def has_permission(self, request: Any, view: Any) -> bool:
        needed = view.role_for(request.method)
        self.message = f"This needs a token with the role of {needed} or higher."
        return allows(request.auth.role, needed)


class AnyAccept(DefaultContentNegotiation):
    """Errors are JSON also for a client that asked for a spreadsheet."""

    def select_renderer(self, request: Any, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


def _first_problem(detail: Any, path: tuple[str, ...] = ()) -> str:
    if isinstance(detail, str):
        return f"{'.'.join(path)}: {detail}" if path else str(detail)
    parts = detail.items() if isinstance(detail, dict) else enumerate(detail)
    name, inner = next((name, inner) for name, inner in parts if inner)
    is_a_field = name != "non_field_errors" and not (name == 0 and isinstance(inner, str))
    return _first_problem(inner, (*path, str(name)) if is_a_field else path)


def _refusal(error: Exception) -> Response | None:
    detail = {"detail": str(error)}
    match error:
        case exceptions.ValidationError():
            return Response({"detail": _first_problem(error.detail)}, 400)
        case Conflict():
            return Response(detail | {"kind": error.kind, "key": error.key}, 409)
        case NotChanged():
            return Response(detail, 409)
        case Invalid():
            return Response(detail | {"faults": list(map(vars, error.faults[:MOST_FAULTS]))}, 400)
        case NeedsApproval():
            return Response({"detail": "This is sensitive, so an admin must approve it."}, 403)
        case Refused() | BadFile() | BadFact() | SuspiciousOperation():
            return Response(detail, 400)
    return None


class BotView(generics.GenericAPIView):
    """The bot is the token's own, and whatever a route reads is fetched through it."""

    permission_classes = [HasThisBotsToken, HasTheRole]
    content_negotiation_class = AnyAccept
    metadata_class = None
    pagination_class: Any = None
    query_class: type[Input] | None = None
    """The query string that GET and DELETE take."""
    reader: str = REVIEWER
    writer: str = EDITOR
    bot: Bot
    author: str
    query: dict[str, Any]

    def role_for(self, method: str) -> str:
        return self.reader if method in SAFE_METHODS else self.writer

    def query_for(self, method: str) -> type[Input] | None:
        return self.query_class if method in SAFE_METHODS else None

    def initial(self, request: Any, *args: Any, **parts: Any) -> None:
        super().initial(request, *args, **parts)
        token = request.auth
        self.bot, self.author = token.bot, f"{token.name} (API token #{token.pk})"
        refuse_unstorable([parts, dict(request.query_params)])
        if form := self.query_for(request.method):
            self.query = self.read(form, request.query_params.dict())

    def read(self, form: type[Input], data: Any) -> dict[str, Any]:
        refuse_unstorable(data)
        given = form(data=data)
        given.is_valid(raise_exception=True)
        return given.validated_data

    def filters(self, **lookups: str) -> dict[str, Any]:
        """The database's look-up for each query field that was given."""
        return {lookup: self.query[name] for name, lookup in lookups.items() if name in self.query}

    def handle_exception(self, error: Exception) -> Response:
        error = StillBusy() if isinstance(error, Busy) else error
        return _refusal(error) or super().handle_exception(error)


class ListView(BotView, generics.ListAPIView):
    pagination_class = Pages
    query_class: type[Input] = PageQuery


class DetailView(BotView, generics.RetrieveAPIView):
    lookup_field = "id"


def download(name: str, content: bytes, media_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, media_type, headers=headers)
