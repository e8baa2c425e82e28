"""The OpenAPI description: what it adds to drf-spectacular's, and the route that serves it."""

import json
from functools import cache
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe
from drf_spectacular import openapi
from drf_spectacular.generators import SchemaGenerator
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from dialogue.definitions import Json
from knowledge.kinds import kinds

_SCHEMAS = "#/components/schemas/"
_KNOWLEDGE = "Knowledge."
_TEXT = {"type": "string"}
_FAULT = {"type": "object", "properties": {"kind": _TEXT, "key": _TEXT, "message": _TEXT}}
_ERROR = {
    "type": "object",
    "required": ["detail"],
    "properties": {
        "detail": _TEXT | {"description": "The cause."},
        "kind": _TEXT | {"description": "Of what is in conflict."},
        "key": _TEXT | {"description": "Of what is in conflict."},
        "faults": {"type": "array", "items": _FAULT, "description": "What a change would break."},
    },
}
_ALWAYS = {
    "400": "The request is wrong.",
    "401": "The token is missing, unknown or revoked.",
    "403": "The token is for another bot, or its role is too low.",
    "404": "The bot has no such thing.",
    "503": "The conversation or the database is busy. Try again.",
}
_ON_WRITING = {"415": "The body is of the wrong media type."}
_ON_PUBLISHING = {"409": "Someone else changed the same thing after the base version."}
_BY_TAG = dict.fromkeys(["knowledge", "versions", "drafts", "files"], _ON_PUBLISHING) | {
    "messages": {"429": "Too many messages in a minute."}
}


class AutoSchema(openapi.AutoSchema):
    """Describes a route's query, role and refusals from the attributes that enforce them."""

    def _tokenize_path(self) -> list[str]:
        return super()._tokenize_path() or ["bots"]

    def get_override_parameters(self) -> list[Any]:
        query = hasattr(self.view, "query_for") and self.view.query_for(self.method)
        return [query] if query else []

    def get_description(self) -> str:  # type: ignore[override]
        role = hasattr(self.view, "role_for") and self.view.role_for(self.method)
        return f"The lowest role that can do this: {role or 'reviewer'}."

    def get_operation(self, *args: Any, **options: Any) -> Any:
        operation = super().get_operation(*args, **options)
        if operation:
            on_writing = _ON_WRITING | _BY_TAG.get(operation["tags"][0], {})
            refusals = _ALWAYS | (on_writing if self.method != "GET" else {})
            content = {"application/json": {"schema": {"$ref": f"{_SCHEMAS}Error"}}}
            for status, cause in sorted(refusals.items()):
                operation["responses"][status] = {"description": cause, "content": content}
        return operation


class _LocalTimes(GenerateJsonSchema):
    """JSON Schema's formats for times demand a zone, where knowledge means the bot's own."""

    def datetime_schema(self, schema: Any) -> Json:
        return _TEXT | {"description": "An ISO 8601 date and time."}

    def time_schema(self, schema: Any) -> Json:
        return _TEXT | {"description": "A time of day."}


def add_shared_schemas(result: Json, **_: Any) -> Json:
    """The definitions come from the classes that validate them, so a new kind needs nothing."""
    references, found = models_json_schema(
        [(model.definition, "validation") for model in kinds().values()],
        ref_template=f"{_SCHEMAS}{_KNOWLEDGE}{{model}}",
        schema_generator=_LocalTimes,
    )
    schemas = result["components"]["schemas"]
    schemas |= {_KNOWLEDGE + name: schema for name, schema in found["$defs"].items()}
    for kind, reference in zip(kinds(), references.values(), strict=True):
        schema = schemas[reference["$ref"].removeprefix(_SCHEMAS)]
        schema["title"] = kind
        schema["required"].remove("key")
    schemas["Definition"] = {"anyOf": list(references.values()), "description": "By its kind."}
    schemas["Error"] = _ERROR
    return result


@cache
def _description() -> str:
    return json.dumps(SchemaGenerator().get_schema(public=True))


@require_safe
def description(request: HttpRequest) -> HttpResponse:
    """Open to all, since it is the same in every installation."""
    return HttpResponse(_description(), "application/vnd.oai.openapi+json")
