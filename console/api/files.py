"""Files in and out. A preview stores nothing: send the same files again, with more answers."""

from dataclasses import asdict
from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema, inline_serializer
from rest_framework import exceptions, serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.response import Response

from bots.json_input import read_json
from console.access import EDITOR
from console.api.base import BotView, Input, download, whole_number
from console.api.changes import RESULTS, Based, publish_or_draft
from dialogue.definitions import MOST_KEY_LENGTH, Json
from knowledge.files.exporting import export
from knowledge.files.limits import MOST_BYTES
from knowledge.files.preview import Preview, Status
from knowledge.files.reading import (
    KEEP,
    Instructions,
    Reading,
    Upload,
    read_uploads,
    summary_of,
)
from knowledge.files.tables.corrections import Correction
from knowledge.snapshots import snapshot_of

MOST_FILES = 20
MOST_CORRECTIONS = 500
# As in `whybot load`, nothing is removed unless the caller says so.
_CAUTIOUS = {"example": KEEP, "missing": KEEP}
_SENT_AS_JSON = ("answers", "corrections")
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
# By the name in the address: the format, how the exported file's name ends, and the media type.
_EXPORTS = {
    "bundle.yaml": ("bundle", ".yaml", "application/yaml"),
    "items.csv": ("csv", "-items.csv", "text/csv"),
    "answers.csv": ("csv", "-answers.csv", "text/csv"),
    "tables.xlsx": ("xlsx", ".xlsx", _XLSX),
}


class CorrectionSerializer(Input):
    line = whole_number(help_text="A line's number in the preview, or 0 to add one.")
    text = serializers.CharField(
        allow_blank=True, max_length=2000, help_text="Such as “9.50”. Empty leaves the line out."
    )


class FilesSerializer(Input):
    files = serializers.ListField(
        child=serializers.FileField(), min_length=1, max_length=MOST_FILES
    )
    category = serializers.CharField(
        default="", allow_blank=True, max_length=MOST_KEY_LENGTH, help_text="For every item."
    )
    answers = serializers.DictField(
        child=serializers.CharField(max_length=2000),
        required=False,
        help_text="As JSON: answers by a doubt's key or kind, and by the name of an option.",
    )
    corrections = serializers.ListField(
        child=CorrectionSerializer(),
        required=False,
        max_length=MOST_CORRECTIONS,
        help_text="As JSON.",
    )


class FilesToPublishSerializer(FilesSerializer, Based):
    pass


class DoubtSerializer(serializers.Serializer):
    key = serializers.CharField()
    kind = serializers.CharField()
    place = serializers.CharField()
    cause = serializers.CharField()
    question = serializers.CharField()
    choices = serializers.DictField(child=serializers.CharField(), help_text="Labels by answer.")
    assumed = serializers.CharField(allow_null=True, help_text="What the preview uses meanwhile.")
    typed = serializers.CharField(allow_blank=True, help_text="A pattern for other answers.")
    is_safe = serializers.BooleanField(help_text="It can be left unanswered.")


class PreviewValueSerializer(serializers.Serializer):
    label = serializers.CharField()  # type: ignore[assignment]
    new = serializers.CharField(allow_null=True)
    old = serializers.CharField(allow_null=True)
    was_edited = serializers.BooleanField(help_text="The old value was set by hand.")


class PreviewLineSerializer(serializers.Serializer):
    status = serializers.ChoiceField([status.value for status in Status])
    kind = serializers.CharField()
    name = serializers.CharField()
    number = serializers.IntegerField(help_text="For a correction; 0 where there can be none.")
    category = serializers.CharField(allow_blank=True)
    values = PreviewValueSerializer(many=True)
    was_edited = serializers.BooleanField()


class PreviewSerializer(serializers.Serializer):
    counts = serializers.DictField(
        child=serializers.DictField(child=serializers.IntegerField()),
        help_text="By status, then by kind.",
    )
    lines = PreviewLineSerializer(many=True)
    unchanged = serializers.IntegerField()
    notes = serializers.ListField(child=serializers.CharField())

    def to_representation(self, preview: Preview) -> Json:
        counts: dict[str, dict[str, int]] = {}
        for (status, kind), count in preview.counts.items():
            counts.setdefault(status.value, {})[kind] = count
        return vars(preview) | {"counts": counts, "lines": list(map(asdict, preview.lines))}


class ReadingSerializer(serializers.Serializer):
    base_version = serializers.IntegerField()
    doubts = DoubtSerializer(many=True)
    options = serializers.DictField(
        child=serializers.CharField(), help_text="The choices that apply, as they were taken."
    )
    preview = PreviewSerializer(allow_null=True, help_text="Null if a doubt stopped the reading.")


class FilesView(BotView):
    parser_classes = [MultiPartParser]

    def read_files(self, form: type[Input]) -> tuple[Json, list[Upload], Reading]:
        sent: Any = self.request.POST
        fields = {
            name: read_json(text) if name in _SENT_AS_JSON else text for name, text in sent.items()
        }
        files = self.request.FILES
        given = self.read(form, fields | {name: files.getlist(name) for name in files})
        uploads = [Upload(file.name, file.read(MOST_BYTES + 1)) for file in given["files"]]
        instructions = Instructions(
            given["category"],
            _CAUTIOUS | given.get("answers", {}),
            [Correction(**correction) for correction in given.get("corrections", ())],
        )
        return given, uploads, read_uploads(self.bot, uploads, instructions)


class PreviewFiles(FilesView):
    @extend_schema(
        summary="See what files would change, and what is in doubt",
        request=FilesSerializer,
        responses=ReadingSerializer,
    )
    def post(self, request: Any, bot: str) -> Response:
        _, _, reading = self.read_files(FilesSerializer)
        return Response(ReadingSerializer(reading).data)


class PublishFiles(FilesView):
    @extend_schema(
        summary="Publish files as one version",
        request=FilesToPublishSerializer,
        responses={
            **RESULTS,
            422: inline_serializer(
                "Unsettled",
                {"detail": serializers.CharField(), "doubts": DoubtSerializer(many=True)},
            ),
        },
    )
    def post(self, request: Any, bot: str) -> Response:
        given, uploads, reading = self.read_files(FilesToPublishSerializer)
        if unsettled := [d for d in reading.doubts if not (d.is_safe and reading.preview)]:
            detail = f"{unsettled[0].place}: {unsettled[0].cause}"
            doubts = DoubtSerializer(unsettled, many=True).data
            return Response({"detail": detail, "doubts": doubts}, 422)
        summary = given["summary"] or summary_of(uploads)
        return publish_or_draft(
            self, reading.changes, given["base_version"], summary, from_file=True
        )


class Export(BotView):
    reader = EDITOR

    @extend_schema(
        summary="Export the knowledge",
        parameters=[OpenApiParameter("name", str, "path", enum=list(_EXPORTS))],
        responses={(200, media): OpenApiTypes.ANY for _, _, media in _EXPORTS.values()},
    )
    def get(self, request: Any, bot: str, name: str) -> HttpResponse:
        if name not in _EXPORTS:
            raise exceptions.NotFound(f"There is no such export; use {', '.join(_EXPORTS)}.")
        file_format, ending, media_type = _EXPORTS[name]
        for file in export(snapshot_of(self.bot), bot, file_format):
            if file.name == bot + ending:
                return download(file.name, file.content, media_type)
        raise exceptions.NotFound(f"The bot has nothing to put in {name}.")
