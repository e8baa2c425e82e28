"""An upload on its way in. The page holds its answers, and the files are read again each time."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone
from pydantic import TypeAdapter, ValidationError

from bots import attachments
from bots.models import StoredFile
from console.editing.workspace import whole_number
from dialogue.definitions import Json
from knowledge.files.errors import BadFile
from knowledge.files.limits import MOST_BYTES
from knowledge.files.reading import ALL, KEEP, REMOVE, REPLACE, Instructions, Reading, Upload
from knowledge.files.tables.corrections import Correction
from knowledge.models import Bot
from language.text import clean

MOST_FILES = 10
KEPT_FOR = timedelta(days=1)
# Marks the stored files that only this page needs, so that abandoned ones can be cleared.
_MARK = "console upload/"
_OPTIONS = {
    "example": (
        "The items and skills of the example that this bot started from",
        {REPLACE: "Remove them", KEEP: "Keep them"},
    ),
    "missing": (
        "What the file does not list",
        {KEEP: "Keep it", REMOVE: "Remove it from the file's categories", ALL: "Remove all of it"},
    ),
    "edits": (
        "Values that were changed by hand",
        {REPLACE: "Take the file's", KEEP: "Keep them"},
    ),
}


@dataclass
class Progress:
    files: list[str] = field(default_factory=list)
    category: str = ""
    answers: dict[str, str] = field(default_factory=dict)
    corrections: list[Correction] = field(default_factory=list)

    def as_text(self) -> str:
        return _PROGRESS.dump_json(self).decode()

    def instructions(self) -> Instructions:
        return Instructions(self.category, self.answers, self.corrections)

    def uploads(self, bot: Bot) -> list[Upload]:
        stored = [attachments.stored_file(bot, reference) for reference in self.files[:MOST_FILES]]
        mine = [file for file in stored if file and file.name.startswith(_MARK)]
        if not mine or len(mine) < len(stored):
            raise BadFile("The upload", "it is no longer here; choose the file again")
        return [Upload(file.name.removeprefix(_MARK), bytes(file.content)) for file in mine]

    def forget(self, bot: Bot) -> None:
        for reference in self.files[:MOST_FILES]:
            if (file := attachments.stored_file(bot, reference)) and file.name.startswith(_MARK):
                file.delete()

    def answered(self, sent: Mapping[str, str]) -> "Progress":
        """With what was filled in since. A typed answer beats a chosen one."""
        answers, corrections = dict(self.answers), list(self.corrections)
        for prefix in ("answer:", "typed:"):
            given = {name: text.strip() for name, text in sent.items() if name.startswith(prefix)}
            answers |= {name.removeprefix(prefix): text for name, text in given.items() if text}
        for name, text in sent.items():
            verb, _, line = name.partition(":")
            if verb in ("correct", "omit") and text.strip():
                corrections.append(
                    Correction(whole_number(line), text.strip() * (verb == "correct"))
                )
        return Progress(self.files, self.category, answers, corrections)


_PROGRESS = TypeAdapter(Progress)


def progress_of(request: HttpRequest, bot: Bot) -> Progress:
    """Takes in new files, or picks up where the page left off."""
    if "progress" in request.POST:
        try:
            return _PROGRESS.validate_json(request.POST["progress"])
        except ValidationError as error:
            raise BadFile("The upload", "it is no longer here; choose the file again") from error
    files = request.FILES.getlist("files")
    if not 0 < len(files) <= MOST_FILES:
        raise BadFile("The upload", f"choose 1 to {MOST_FILES} files")
    for file in files:
        if (file.size or 0) > MOST_BYTES:
            raise BadFile(str(file.name), f"it is larger than {MOST_BYTES // 2**20} MB")
    abandoned = StoredFile.objects.filter(bot=bot, created_at__lt=timezone.now() - KEPT_FOR)
    abandoned.filter(name__startswith=_MARK).only("pk").delete()
    stored = [
        attachments.store(bot, "document", _MARK + clean(str(f.name)), f.read()) for f in files
    ]
    return Progress([each.file for each in stored], request.POST.get("category", "").strip())


def options_of(reading: Reading) -> list[Json]:
    return [
        {"name": name, "label": _OPTIONS[name][0], "choices": _OPTIONS[name][1], "taken": taken}
        for name, taken in reading.options.items()
        if name in _OPTIONS
    ]
