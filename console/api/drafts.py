"""Changes that wait: to be looked at first, or for an admin's approval."""

from typing import Any

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import exceptions, serializers
from rest_framework.response import Response

from console.access import ADMIN, EDITOR, allows
from console.api.base import BotView, DetailView, Input, ListView
from console.api.changes import (
    ChangeSetSerializer,
    Differences,
    ResultSerializer,
    checked_draft,
    published,
)
from knowledge.drafts import approve, changes_of, fingerprint, publish_draft
from knowledge.models import Draft


class DraftSerializer(serializers.ModelSerializer):
    class Meta:
        model = Draft
        fields = ["id", "base_version", "author", "summary", "from_file", "created_at"]


class DraftWithDigestSerializer(DraftSerializer):
    digest = serializers.SerializerMethodField(help_text="Read it before the changes, to approve.")

    class Meta(DraftSerializer.Meta):
        fields = [*DraftSerializer.Meta.fields, "digest"]

    def get_digest(self, draft: Draft) -> str:
        return fingerprint(draft)


class ApprovalSerializer(Input):
    digest = serializers.CharField(help_text="The draft's, since its author can still add to it.")


@extend_schema_view(get=extend_schema(summary="List the drafts, the latest first"))
class Drafts(ListView):
    reader = EDITOR
    serializer_class = DraftSerializer

    def get_queryset(self) -> Any:
        return self.bot.shared_drafts.defer("changes").order_by("-pk")

    @extend_schema(
        summary="Check changes and keep them for later",
        request=ChangeSetSerializer,
        responses={201: DraftSerializer},
    )
    def post(self, request: Any, bot: str) -> Response:
        given = self.read(ChangeSetSerializer, request.data)
        draft = checked_draft(self, given["changes"], given["base_version"], given["summary"])
        return Response(DraftSerializer(draft).data, 201)


@extend_schema_view(get=extend_schema(summary="Read a draft"))
class OneDraft(DetailView):
    reader = EDITOR
    serializer_class = DraftWithDigestSerializer

    def get_queryset(self) -> Any:
        return self.bot.shared_drafts.all()

    @extend_schema(summary="Discard a draft")
    def delete(self, request: Any, bot: str, id: int) -> Response:
        draft = self.get_object()
        if draft.author != self.author and not allows(request.auth.role, ADMIN):
            raise exceptions.PermissionDenied("Only its author or an admin can discard a draft.")
        draft.delete()
        return Response(status=204)


@extend_schema(summary="List what a draft would change")
class DraftChanges(Differences):
    def list(self, request: Any, *args: Any, **parts: Any) -> Response:
        draft = get_object_or_404(self.bot.shared_drafts, pk=parts["id"])
        return self.page_of_differences(draft.base_version, changes_of(draft))


class PublishDraft(BotView):
    @extend_schema(
        summary="Publish a draft that needs no approval", request=None, responses=ResultSerializer
    )
    def post(self, request: Any, bot: str, id: int) -> Response:
        draft = get_object_or_404(self.bot.shared_drafts, pk=id)
        return published(self.bot, publish_draft(draft, self.author))


class ApproveDraft(BotView):
    writer = ADMIN

    @extend_schema(
        summary="Approve a draft and publish it",
        request=ApprovalSerializer,
        responses=ResultSerializer,
    )
    def post(self, request: Any, bot: str, id: int) -> Response:
        draft = get_object_or_404(self.bot.shared_drafts, pk=id)
        if self.read(ApprovalSerializer, request.data)["digest"] != fingerprint(draft):
            return Response({"detail": "The draft has changed since you read it."}, 409)
        return published(self.bot, approve(draft, self.author))
