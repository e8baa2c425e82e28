"""What uploads ask of the outside. `bots.effects.uploads` carries it out."""

from dataclasses import dataclass

from dialogue.effects import Effect

READ_JOB = "read_upload"
SAVE_JOB = "save_upload"
EXPORT_JOB = "export"


@dataclass(frozen=True)
class PublishDraft(Effect):
    draft: int


@dataclass(frozen=True)
class DropDraft(Effect):
    draft: int
