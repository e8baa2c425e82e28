"""Every kind of knowledge, by kind and key."""

from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import (
    OpenApiExample,
    OpenApiParameter,
    extend_schema,
    extend_schema_view,
)
from rest_framework import exceptions, serializers
from rest_framework.response import Response

from bots.dry_runs import verify
from console.access import EDITOR
from console.api.base import BotView, Input, ListView, PageQuery, whole_number
from console.api.changes import (
    RESULTS,
    Based,
    DefinitionField,
    change_of,
    check_version,
    publish_or_draft,
)
from dialogue.definitions import MOST_KEY_LENGTH, Json
from dialogue.faults import named
from knowledge.kinds import kinds
from knowledge.models import Versioned
from knowledge.snapshots import snapshot_of

_KIND = OpenApiParameter("kind", str, "path", enum=list(kinds()))
_A_SKILL = {"inputs": ["Can I borrow an umbrella?"], "outputs": {"answer": ["Yes, just ask."]}}
_EXAMPLES = [
    OpenApiExample(name, {"base_version": 1, "definition": definition}, request_only=True)
    for name, definition in [
        ("A skill", _A_SKILL),
        ("An item", {"name": "Mint tea", "categories": ["drink"], "values": {"price": 2.5}}),
        ("A setting", {"value": "Europe/Rome"}),
    ]
]


class KindSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(list(kinds()))
    section = serializers.CharField(help_text="Its heading in a bundle.")
    count = serializers.IntegerField()


class EntrySerializer(serializers.Serializer):
    kind = serializers.ChoiceField(list(kinds()))
    key = serializers.CharField()
    version = serializers.IntegerField(help_text="The version read: the base for a change.")
    changed_in = serializers.IntegerField(help_text="The version that made it so.")
    definition = DefinitionField()

    def to_representation(self, row: Versioned) -> Json:
        return {
            "kind": row.definition.kind,
            "key": row.key,
            "version": self.context["view"].version_read,
            "changed_in": row.valid_from,
            "definition": row.as_definition().as_json(),
        }


class NewEntrySerializer(Based):
    definition = DefinitionField(help_text="All of it. Its key can be left out.")


class FaultSerializer(serializers.Serializer):
    kind = serializers.CharField()
    key = serializers.CharField()
    message = serializers.CharField()


class VersionQuery(Input):
    version = whole_number(required=False, help_text="An earlier version to read.")


class EntriesQuery(PageQuery, VersionQuery):
    search = serializers.CharField(
        required=False, max_length=MOST_KEY_LENGTH, help_text="Part of the key."
    )


@extend_schema_view(get=extend_schema(summary="List the kinds", operation_id="kinds_list"))
class Kinds(ListView):
    reader = EDITOR
    serializer_class = KindSerializer

    def get_queryset(self) -> Any:
        return [
            {"kind": kind, "section": model.section, "count": model.live(self.bot).count()}
            for kind, model in kinds().items()
        ]


class OfAKind(BotView):
    reader = EDITOR
    serializer_class = EntrySerializer

    @property
    def version_read(self) -> int:
        return check_version(self.bot, self.query.get("version", self.bot.head))

    def model(self) -> type[Versioned]:
        kind = self.kwargs["kind"]
        if kind not in kinds():
            raise exceptions.NotFound(f"There is no kind {kind!r}; use {', '.join(kinds())}.")
        return kinds()[kind]

    def rows(self) -> QuerySet[Versioned]:
        return self.model().in_version(self.bot, self.version_read)


@extend_schema(summary="List the knowledge of one kind", parameters=[_KIND])
class Entries(OfAKind, ListView):
    query_class = EntriesQuery

    def get_queryset(self) -> Any:
        return self.rows().filter(**self.filters(search="key__icontains"))


@extend_schema(parameters=[_KIND])
class Entry(OfAKind):
    query_class = VersionQuery

    def query_for(self, method: str) -> type[Input] | None:
        return Based if method == "DELETE" else super().query_for(method)

    def row(self, kind: str, key: str) -> Versioned:
        if found := self.rows().filter(key=key).first():
            return found
        raise exceptions.NotFound(f"There is no {named(kind, key)}.")

    @extend_schema(summary="Read one piece of knowledge")
    def get(self, request: Any, bot: str, kind: str, key: str) -> Response:
        return Response(self.get_serializer(self.row(kind, key)).data)

    @extend_schema(
        summary="Add or replace it",
        request=NewEntrySerializer,
        responses=RESULTS,
        examples=_EXAMPLES,
    )
    def put(self, request: Any, bot: str, kind: str, key: str) -> Response:
        self.model()
        given = self.read(NewEntrySerializer, request.data)
        change = change_of(kind, key, given["definition"])
        summary = given["summary"] or f"Set {named(kind, key)}"
        return publish_or_draft(self, [change], given["base_version"], summary)

    @extend_schema(summary="Remove it", responses=RESULTS)
    def delete(self, request: Any, bot: str, kind: str, key: str) -> Response:
        change = change_of(kind, self.row(kind, key).key, None)
        summary = self.query["summary"] or f"Remove {named(kind, key)}"
        return publish_or_draft(self, [change], self.query["base_version"], summary)


@extend_schema(summary="List the faults that `whybot verify` finds")
class Faults(ListView):
    reader = EDITOR
    serializer_class = FaultSerializer

    def get_queryset(self) -> Any:
        return verify(snapshot_of(self.bot))
