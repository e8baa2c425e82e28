"""The history of a bot's knowledge."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.response import Response

from console.access import EDITOR
from console.api.base import BotView, DetailView, ListView, PageQuery, whole_number
from console.api.changes import (
    RESULTS,
    ChangeSetSerializer,
    Differences,
    awaiting_approval,
    check_version,
    checked_draft,
    publish_or_draft,
    published,
)
from knowledge.history import changes_between
from knowledge.models import Version
from knowledge.publishing import NeedsApproval, inverse_of, undo


class VersionSerializer(serializers.ModelSerializer):
    class Meta:
        model = Version
        fields = ["number", "author", "summary", "undoes", "from_file", "created_at"]


class ComparisonQuery(PageQuery):
    since = whole_number(required=False, help_text="Compare with this version, not the one before.")


@extend_schema_view(get=extend_schema(summary="List the versions, the latest first"))
class Versions(ListView):
    reader = EDITOR
    serializer_class = VersionSerializer

    def get_queryset(self) -> Any:
        return self.bot.versions.order_by("-number")

    @extend_schema(
        summary="Publish several changes as one version, all or nothing",
        request=ChangeSetSerializer,
        responses=RESULTS,
    )
    def post(self, request: Any, bot: str) -> Response:
        given = self.read(ChangeSetSerializer, request.data)
        return publish_or_draft(self, given["changes"], given["base_version"], given["summary"])


@extend_schema(summary="Read a version")
class OneVersion(DetailView):
    reader = EDITOR
    serializer_class = VersionSerializer
    lookup_field = "number"

    def get_queryset(self) -> Any:
        return self.bot.versions.all()


@extend_schema(summary="List what a version changed")
class VersionChanges(Differences):
    query_class = ComparisonQuery

    def list(self, request: Any, *args: Any, **parts: Any) -> Response:
        number = get_object_or_404(self.bot.versions, number=parts["number"]).number
        since = check_version(self.bot, self.query.get("since", number - 1))
        return self.page_of_differences(since, changes_between(self.bot, since, number))


class Undo(BotView):
    @extend_schema(summary="Publish a version's inverse", request=None, responses=RESULTS)
    def post(self, request: Any, bot: str, number: int) -> Response:
        version = get_object_or_404(self.bot.versions, number=number)
        try:
            return published(self.bot, undo(self.bot, number, self.author))
        except NeedsApproval:
            changes, base = inverse_of(self.bot, number)
            summary = f"Undo: {version.summary or version}"
            return awaiting_approval(checked_draft(self, changes, base, summary))
