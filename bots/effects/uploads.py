"""Reads, saves and exports owners' files for the uploads engine."""

from dataclasses import asdict
from datetime import timedelta

from django.utils import timezone

from bots import attachments
from bots.dry_runs import warm_up
from bots.effects import EffectRefused, Scope, apply
from bots.jobs import JobFailed, job
from bots.models import Conversation
from dialogue.definitions import Json
from dialogue.messages import Attachment
from dialogue.snapshot import Snapshot
from dialogue.wording import paragraphs
from knowledge.drafts import publish_draft, save_draft
from knowledge.files.errors import BadFile
from knowledge.files.exporting import export
from knowledge.files.preview import Preview
from knowledge.files.preview_text import counts_text, line_text, notes_text, preview_lines
from knowledge.files.reading import Instructions, Reading, Upload, read_uploads, summary_of
from knowledge.files.tables.corrections import Correction
from knowledge.models import Bot, Version
from knowledge.publishing import NeedsApproval, Refused, needing_approval, wait_until_settled
from knowledge.snapshots import latest_snapshot, snapshot_of
from language.pack import Pack
from language.text import shortened
from teaching.updates.stale import stale_answers
from teaching.uploads.effects import EXPORT_JOB, READ_JOB, SAVE_JOB, DropDraft, PublishDraft

PAGE_LENGTH = 1800
MOST_CHANGES_COMPARED = 500
DRAFTS_LAST = timedelta(days=7)


def _pages(preview: Preview, pack: Pack) -> list[str]:
    lines = list(preview_lines(preview, pack))
    pages = [""]
    for place, line in enumerate(lines):
        if len(pages[-1]) + len(line) > PAGE_LENGTH:
            pages[-1] += pack.say("uploads.more_lines", count=len(lines) - place)
            pages.append("")
        pages[-1] += f"{line}\n"
    return [page.strip() for page in pages]


def _corrected(preview: Preview, corrections: list[Correction], pack: Pack) -> str:
    """The latest correction's line, which may be pages down."""
    latest = [correction.line for correction in corrections[-1:] if correction.line]
    lines = [line_text(line, pack) for line in preview.lines if line.number in latest]
    return pack.say("uploads.corrected", lines="\n".join(lines)) if lines else ""


def _outdated(snapshot: Snapshot, reading: Reading) -> list[str]:
    """Fixed answers that quote what the upload changes."""
    changes = reading.changes if len(reading.changes) <= MOST_CHANGES_COMPARED else ()
    return [
        snapshot.pack.say("uploads.stale", answer=shortened(stale.answer, 120))
        for stale in stale_answers(snapshot, changes)[:3]
    ]


def _upload(bot: Bot, arguments: Json) -> Upload:
    if "text" in arguments:
        return Upload(arguments["name"], arguments["text"].encode())
    return Upload(arguments["name"], attachments.fetch(bot, Attachment(**arguments["attachment"])))


@job(READ_JOB)
def _read(conversation: Conversation, arguments: Json) -> Json:
    bot = conversation.bot
    uploads = [_upload(bot, arguments)]
    corrections = [Correction(**correction) for correction in arguments["corrections"]]
    try:
        reading = read_uploads(bot, uploads, Instructions("", arguments["answers"], corrections))
    except BadFile as error:
        raise JobFailed(str(error)) from error
    preview, snapshot = reading.preview, snapshot_of(bot)
    names = {line.name: line.number for line in preview.lines if line.number} if preview else {}
    if reading.doubts or preview is None:
        doubt = reading.doubts[0]
        # As a list, because PostgreSQL reorders the keys of an object.
        shown = asdict(doubt) | {"key": doubt.key, "choices": list(doubt.choices.items())}
        return {"names": names, "doubt": shown}
    if unapproved := needing_approval(snapshot, reading.changes):
        raise JobFailed(str(NeedsApproval(unapproved)))
    bot.drafts.filter(in_chat=True, created_at__lt=timezone.now() - DRAFTS_LAST).delete()
    author, summary = conversation.person.signature, summary_of(uploads)
    draft = (
        save_draft(
            bot,
            reading.changes,
            author,
            reading.base_version,
            summary,
            from_file=True,
            in_chat=True,
        )
        if reading.changes
        else None
    )
    return {
        "names": names,
        "draft": draft and draft.pk,
        "size": len(reading.changes),
        "options": dict(reading.options),
        "counts": counts_text(preview, snapshot.pack) or snapshot.pack.say("grammar.none"),
        "notes": paragraphs(notes_text(preview, snapshot.pack), *_outdated(snapshot, reading)),
        "corrected": _corrected(preview, corrections, snapshot.pack),
        "pages": _pages(preview, snapshot.pack),
    }


def _publish(bot: Bot, pk: int) -> Version | None:
    draft = bot.drafts.filter(pk=pk).first()
    if draft is None:
        raise Refused("the preview is no longer there")
    return publish_draft(draft)


@apply.register
def _publish_draft(effect: PublishDraft, scope: Scope) -> None:
    try:
        _publish(scope.bot, effect.draft)
    except Refused as error:
        raise EffectRefused(str(error)) from error


@apply.register
def _drop_draft(effect: DropDraft, scope: Scope) -> None:
    scope.bot.drafts.filter(pk=effect.draft).only("pk").delete()


@job(SAVE_JOB)
def _save(conversation: Conversation, arguments: Json) -> Json:
    try:
        version = _publish(conversation.bot, arguments["draft"])
    except Refused as error:
        return {"error": str(error)}
    warm_up(snapshot_of(conversation.bot))
    wait_until_settled(version)
    return {}


@job(EXPORT_JOB)
def _export(conversation: Conversation, arguments: Json) -> Json:
    bot = conversation.bot
    snapshot = latest_snapshot(bot)
    files = (file for name in arguments["formats"] for file in export(snapshot, bot.key, name))
    return {"files": [asdict(attachments.store(bot, "document", f.name, f.content)) for f in files]}
