"""Changes as the API takes and shows them, and the one way in which it publishes them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from drf_spectacular.utils import OpenApiResponse, extend_schema_field
from pydantic import ValidationError
from rest_framework import serializers
from rest_framework.response import Response

from console.access import EDITOR
from console.api.base import BotView, Input, ListView, whole_number
from dialogue.definitions import MOST_KEY_LENGTH, Change, Json
from dialogue.faults import named
from dialogue.snapshot import effective
from knowledge.drafts import save_draft
from knowledge.files.errors import first_problem
from knowledge.history import keys_changed_since, stored_at
from knowledge.kinds import kinds
from knowledge.models import Bot, Draft, Version
from knowledge.publishing import (
    Conflict,
    NeedsApproval,
    Refused,
    checked,
    publish,
    wait_until_settled,
)
from knowledge.snapshots import latest_snapshot

MOST_CHANGES = 5000
MOST_SUMMARY_LENGTH = 500


@extend_schema_field({"$ref": "#/components/schemas/Definition"})
class DefinitionField(serializers.DictField):
    pass


def change_of(kind: str, key: str, fields: Json | None) -> Change:
    if fields is None:
        return Change(kind, key, None)
    if fields.get("key", key) != key:
        raise Refused(f"{named(kind, key)}: its definition has another key")
    try:
        return Change.put(kinds()[kind].definition.model_validate(fields | {"key": key}))
    except ValidationError as error:
        raise Refused(f"{named(kind, key)}: {first_problem(error)[1]}") from error


class Based(Input):
    base_version = whole_number(help_text="The version that you read before making this change.")
    summary = serializers.CharField(default="", allow_blank=True, max_length=MOST_SUMMARY_LENGTH)


class ChangeSerializer(Input):
    kind = serializers.ChoiceField(list(kinds()))
    key = serializers.CharField(max_length=MOST_KEY_LENGTH)
    definition = DefinitionField(allow_null=True, help_text="Null removes it.")

    def validate(self, given: Json) -> Change:
        return change_of(given["kind"], given["key"], given["definition"])


class ChangeSetSerializer(Based):
    changes = serializers.ListField(child=ChangeSerializer(), min_length=1, max_length=MOST_CHANGES)


class ResultSerializer(serializers.Serializer):
    status = serializers.ChoiceField(["published", "unchanged", "awaiting_approval"])
    version = serializers.IntegerField(help_text="The base version for your next change.")
    draft = serializers.IntegerField(allow_null=True, help_text="For an admin to approve.")


RESULTS = {
    200: OpenApiResponse(ResultSerializer, "It is live."),
    202: OpenApiResponse(ResultSerializer, "It is sensitive, and waits in a draft for an admin."),
}


def published(bot: Bot, version: Version | None) -> Response:
    wait_until_settled(version)
    status = "published" if version else "unchanged"
    return Response({"status": status, "version": bot.head, "draft": None})


def awaiting_approval(draft: Draft) -> Response:
    result = {"status": "awaiting_approval", "version": draft.bot.head, "draft": draft.pk}
    return Response(result, 202)


def check_version(bot: Bot, number: int) -> int:
    """A base in the future would hide every conflict."""
    if number > bot.head:
        raise Refused(f"{bot.key} has no version {number}; its latest is {bot.head}")
    return number


def checked_draft(
    view: BotView, changes: Sequence[Change], base: int, summary: str, from_file: bool = False
) -> Draft:
    """Refuses at once what could not be published later."""
    snapshot = latest_snapshot(view.bot)
    check_version(view.bot, base)
    changes = effective(snapshot, changes)
    changed = {kind: keys_changed_since(view.bot, kind, base) for kind in {c.kind for c in changes}}
    for change in changes:
        if change.key in changed[change.kind]:
            raise Conflict(change.kind, change.key)
    checked(snapshot, changes)
    return save_draft(view.bot, changes, view.author, base, summary, from_file)


def publish_or_draft(
    view: BotView, changes: Sequence[Change], base: int, summary: str, from_file: bool = False
) -> Response:
    check_version(view.bot, base)
    try:
        version = publish(view.bot, changes, view.author, base, summary, from_file=from_file)
    except NeedsApproval:
        return awaiting_approval(checked_draft(view, changes, base, summary, from_file))
    return published(view.bot, version)


class DifferenceSerializer(serializers.Serializer):
    kind = serializers.ChoiceField(list(kinds()))
    key = serializers.CharField()
    before = DefinitionField(allow_null=True, help_text="Null if it was added.")
    after = DefinitionField(allow_null=True, help_text="Null if it was removed.")


class Differences(ListView):
    reader = EDITOR
    serializer_class = DifferenceSerializer

    def page_of_differences(self, base: int, changes: Sequence[Change]) -> Response:
        page: Any = self.paginate_queryset(changes)
        keys = defaultdict(list)
        for change in page:
            keys[change.kind].append(change.key)
        before = {
            (kind, key): stored.as_json()
            for kind in keys
            for key, stored in stored_at(self.bot, base, kind, keys[kind]).items()
        }
        return self.get_paginated_response(
            [
                {
                    "kind": change.kind,
                    "key": change.key,
                    "before": before.get((change.kind, change.key)),
                    "after": change.definition and change.definition.as_json(),
                }
                for change in page
            ]
        )
