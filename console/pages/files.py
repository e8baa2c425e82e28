"""Files in and out, through the one reader and exporter."""

from io import BytesIO
from pathlib import PurePath
from zipfile import ZIP_DEFLATED, ZipFile

from django.contrib import messages
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect
from django.utils.text import capfirst
from django.views.decorators.http import require_POST

from bots.dry_runs import warm_up
from console.access import EDITOR
from console.editing.editor import announce
from console.editing.uploads import Progress, options_of, progress_of
from console.editing.workspace import whole_number
from console.links import edit_url
from console.navigation import Link
from console.site import author, bot_page, show
from dialogue.definitions import Change
from dialogue.smalltalk.definitions import MOST_TITLE_LENGTH, Document
from knowledge.drafts import save_draft
from knowledge.files.errors import BadFile
from knowledge.files.exporting import FORMATS, export
from knowledge.files.limits import MOST_BYTES
from knowledge.files.preview_text import counts_text
from knowledge.files.prose import read_prose
from knowledge.files.reading import Reading, Upload, read_uploads, summary_of
from knowledge.models import Bot
from knowledge.publishing import Refused, needing_approval, publish, wait_until_settled
from knowledge.snapshots import snapshot_of
from language.text import clean, slug

# Each correctable line is a field, and Django takes 1,000 in a request.
MOST_LINES = 400


def _first_page(request: HttpRequest, bot: Bot, problem: str = "") -> HttpResponse:
    status = 400 if problem else 200
    return show(request, bot, "console/editing/files.html", "Files", status, problem=problem)


def _save(request: HttpRequest, bot: Bot, reading: Reading, summary: str) -> HttpResponse:
    base = min(whole_number(request.POST.get("base"), bot.head), bot.head)
    changes, name = reading.changes, author(request)
    if request.POST["intent"] == "draft" or needing_approval(snapshot_of(bot), changes):
        draft = save_draft(bot, changes, name, base, summary, from_file=True)
        return redirect("admin:draft", bot.key, draft.pk)
    version = publish(bot, changes, name, base, summary, from_file=True)
    warm_up(snapshot_of(bot))
    wait_until_settled(version)
    announce(request, version)
    return redirect("admin:history", bot.key)


def _read(request: HttpRequest, bot: Bot, earlier: Progress) -> HttpResponse:
    uploads, problem = earlier.uploads(bot), ""
    progress = earlier.answered({name: str(text) for name, text in request.POST.dict().items()})
    try:
        reading = read_uploads(bot, uploads, progress.instructions())
    except BadFile as error:
        if progress == earlier:
            earlier.forget(bot)
            raise
        progress, problem = earlier, str(error)
        reading = read_uploads(bot, uploads, progress.instructions())
    is_ready = bool(reading.changes) and all(doubt.is_safe for doubt in reading.doubts)
    is_saving = request.POST.get("intent") in ("publish", "draft") and is_ready and not problem
    if is_saving and progress != earlier:
        messages.info(request, "Your answers changed the preview. Check it, then publish.")
    elif is_saving:
        try:
            response = _save(request, bot, reading, summary_of(uploads))
            progress.forget(bot)
            return response
        except Refused as error:
            problem = f"{capfirst(str(error))}. This is the preview as things stand now."
    preview = reading.preview
    progress.answers |= reading.options
    shown = {
        "problem": problem,
        "progress": progress.as_text(),
        "reading": reading,
        "is_ready": is_ready,
        "options": options_of(reading),
        "counts": preview and counts_text(preview, snapshot_of(bot).pack),
        "lines": preview.lines[:MOST_LINES] if preview else (),
    }
    title = ", ".join(upload.name for upload in uploads)
    return show(
        request, bot, "console/editing/upload.html", title, 400 if problem else 200, **shown
    )


@bot_page("files/", "files", EDITOR, Link("Files", "upload_file", "Publishing", 30))
def files(request: HttpRequest, bot: Bot) -> HttpResponse:
    if request.method != "POST":
        return _first_page(request, bot)
    try:
        progress = progress_of(request, bot)
        if request.POST.get("intent") == "cancel":
            progress.forget(bot)
            return redirect("admin:files", bot.key)
        return _read(request, bot, progress)
    except BadFile as error:
        return _first_page(request, bot, str(error))


@bot_page("files/document/", "upload-document", EDITOR)
@require_POST
def upload_document(request: HttpRequest, bot: Bot) -> HttpResponse:
    if (file := request.FILES.get("document")) is None:
        return _first_page(request, bot, "Choose a file.")
    name = clean(str(file.name))
    try:
        text = read_prose(name, file.read(MOST_BYTES + 1), snapshot_of(bot))
    except BadFile as error:
        return _first_page(request, bot, str(error))
    title = PurePath(name).stem.replace("_", " ").strip()[:MOST_TITLE_LENGTH] or "Document"
    document = Document(key=slug(title, 40) or Document.kind, title=capfirst(title), text=text)
    draft = save_draft(bot, [Change.put(document)], author(request), bot.head, f"Load {name}")
    messages.info(request, "Check the text, and try it in the chat. Then publish it under Drafts.")
    return redirect(edit_url(bot, document.kind, document.key, draft=draft.pk))


def _zipped(name: str, files: list[Upload]) -> Upload:
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for file in files:
            archive.writestr(file.name, file.content)
    return Upload(f"{name}.zip", buffer.getvalue())


@bot_page("files/export/", "export", EDITOR)
def download(request: HttpRequest, bot: Bot) -> HttpResponseBase:
    file_format = request.GET.get("format", "bundle")
    if file_format not in FORMATS:
        raise Http404
    exported = export(snapshot_of(bot), bot.key, file_format)
    if not exported:
        messages.warning(request, "This bot has no items and no fixed answers to put in a table.")
        return redirect("admin:files", bot.key)
    file = exported[0] if len(exported) == 1 else _zipped(bot.key, exported)
    return FileResponse(BytesIO(file.content), as_attachment=True, filename=file.name)
