"""The one reader behind `whybot load`, uploads in chat, the console and the API.

It stores nothing. To settle a doubt or correct a line, read the same files again with more
in the `Instructions`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from dialogue.definitions import Change
from dialogue.snapshot import Snapshot, effective
from knowledge.files import updating
from knowledge.files.bundle_types import with_wanted_types
from knowledge.files.bundles import bundle_contents
from knowledge.files.contents import Contents
from knowledge.files.examples import has_own_files, without_example
from knowledge.files.formats.opening import open_file
from knowledge.files.inquiry import Doubt, Inquiry, Unsettled, some
from knowledge.files.loading import check_in_place
from knowledge.files.preview import Preview, preview_of
from knowledge.files.tables.corrections import Correction
from knowledge.files.tables.workbook import read_sheets
from knowledge.files.yaml_text import Document
from knowledge.models import Bot
from knowledge.progress import Track, untracked
from knowledge.snapshots import snapshot_of
from knowledge.vectors import StoringEncoder
from language.text import clean

KEEP, REPLACE, REMOVE, ALL = "keep", "replace", "remove", "all"


@dataclass(frozen=True)
class Upload:
    name: str
    content: bytes


@dataclass(frozen=True)
class Instructions:
    category: str = ""
    """Given to every item of a table."""
    answers: Mapping[str, str] = field(default_factory=dict)
    """By `Doubt.key` or `Doubt.kind`, and by the names of `Reading.options`."""
    corrections: Sequence[Correction] = ()


@dataclass(frozen=True)
class Reading:
    base_version: int
    doubts: Sequence[Doubt]
    """In the order to ask them. Publish only when none is left, or all are `is_safe`."""
    changes: Sequence[Change] = ()
    preview: Preview | None = None
    """None if a doubt stopped the reading."""
    options: Mapping[str, str] = field(default_factory=dict)
    """The choices that apply here, as they were taken: `example` (replace or keep), `missing`
    (remove or keep; `all` removes whatever the file lacks), `edits` (replace or keep)."""


def _contents(
    uploads: Sequence[Upload], instructions: Instructions, inquiry: Inquiry
) -> tuple[Contents, bool]:
    """Bundles come first, so that a table can use their tags. Also tells if there was one."""
    opened = [(u.name, open_file(clean(u.name), u.content, inquiry)) for u in uploads]
    documents = [found for _, found in opened if isinstance(found, Document)]
    declared = Contents()
    for document in documents:
        declared.extend(bundle_contents(document))
    latest = with_wanted_types(declared, inquiry.snapshot)
    if inferred := [change.key for change in latest.changes[len(declared.changes) :]]:
        inquiry.note(f"I added the tags {some(inferred)}, which items use but nothing declares.")
    contents = Contents()
    for name, sheets in opened:
        if not isinstance(sheets, Document):
            contents.extend(latest)
            inquiry.snapshot = inquiry.snapshot.apply(latest.changes)
            latest = read_sheets(
                name, sheets, instructions.category, instructions.corrections, inquiry
            )
    contents.extend(latest)
    return contents, bool(documents)


def _read(
    bot: Bot, uploads: Sequence[Upload], instructions: Instructions, inquiry: Inquiry
) -> Reading:
    before, answers = inquiry.snapshot, instructions.answers
    options: dict[str, str] = {}
    cleared: list[Change] = []
    if before.settings.example:
        options["example"] = answers.get("example") or (KEEP if has_own_files(bot) else REPLACE)
        cleared = without_example(bot, before) if options["example"] == REPLACE else []
    start = inquiry.snapshot = before.apply(cleared) if cleared else before
    contents, has_bundle = _contents(uploads, instructions, inquiry)

    if answers.get("missing") == ALL:
        missing, is_new_edition = updating.everything_else(start, contents, has_bundle), True
    else:
        missing, is_new_edition = updating.missing_items(start, contents)
    if missing:
        options["missing"] = answers.get("missing") or (REMOVE if is_new_edition else KEEP)
    are_kept = options.get("missing") == KEEP
    changes = effective(before, [*cleared, *contents.changes, *(() if are_kept else missing)])

    edits = updating.hand_edits(bot, start, changes) if bot.pk else {}
    if edits:
        options["edits"] = answers.get("edits") or REPLACE
    if options.get("edits") == KEEP:
        changes = effective(before, updating.keeping(edits, start, changes))
    after = check_in_place(before, changes, contents)
    preview = preview_of(start, after, contents, changes, edits, missing if are_kept else ())
    preview.notes = inquiry.notes
    return Reading(before.version, list(inquiry.doubts.values()), changes, preview, options)


def read_uploads(
    bot: Bot,
    uploads: Sequence[Upload],
    instructions: Instructions | None = None,
    track: Track = untracked,
) -> Reading:
    """What the files would change in a bot, which need not be saved yet. Raises `BadFile`."""
    instructions = instructions or Instructions()
    snapshot = snapshot_of(bot) if bot.pk else Snapshot(StoringEncoder(bot.encoder))
    inquiry = Inquiry(snapshot, instructions.answers, track)
    try:
        return _read(bot, uploads, instructions, inquiry)
    except Unsettled as stopped:
        return Reading(snapshot.version, [*inquiry.doubts.values(), stopped.doubt])


def summary_of(uploads: Sequence[Upload]) -> str:
    return f"Load {', '.join(clean(PurePath(upload.name).name) for upload in uploads)}"
