"""Copies skills from another of the user's bots, into a draft."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from bots import attachments
from console.access import EDITOR, bot_for, bots_of
from console.paging import page_of
from console.site import author, bot_page, show
from dialogue.definitions import Change
from dialogue.messages import Attachment
from dialogue.skills.skill import Skill
from knowledge.drafts import save_draft
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of


def _with_parents(
    keys: Sequence[str], theirs: Mapping[str, Skill], ours: Mapping[str, Skill]
) -> list[Skill]:
    """A follow-up cannot stand without the skills that it follows."""
    wanted = [key for key in dict.fromkeys(keys) if key in theirs]
    for key in wanted:
        wanted += [p for p in theirs[key].after if p in theirs and p not in (*wanted, *ours)]
    return [theirs[key] for key in wanted]


def _carried(attachment: Attachment, source: Bot, bot: Bot) -> Attachment | None:
    """A file's id at Telegram is good only for the bot that received it."""
    if not attachment.file or attachment.file.startswith("https://"):
        return attachment
    stored = attachments.stored_file(source, attachment.file)
    if stored is None:
        return None
    copy = attachments.store(bot, attachment.kind, stored.name, bytes(stored.content))
    return replace(attachment, file=copy.file)


def _copy(request: HttpRequest, skills: list[Skill], source: Bot, bot: Bot) -> HttpResponse:
    changes = []
    for skill in skills:
        carried = tuple(filter(None, (_carried(each, source, bot) for each in skill.attachments)))
        if len(carried) < len(skill.attachments):
            messages.warning(request, f"{skill.key} was not copied: Telegram holds its attachment.")
        else:
            changes.append(Change.put(skill.model_copy(update={"attachments": carried})))
    summary = f"Copy {len(changes)} skill{'s' * (len(changes) != 1)} from {source.key}"
    draft = save_draft(bot, changes, author(request), bot.head, summary)
    return redirect("admin:draft", bot.key, draft.pk)


@bot_page("knowledge/skills/copy/", "copy-skills", EDITOR)
def copy_skills(request: HttpRequest, bot: Bot) -> HttpResponse:
    source = bot_for(request.user, key, EDITOR) if (key := request.GET.get("from")) else None
    theirs, ours = snapshot_of(source).all(Skill) if source else {}, snapshot_of(bot).all(Skill)
    if source and request.method == "POST":
        keys = list(theirs) if "all" in request.POST else request.POST.getlist("skills")
        if skills := _with_parents(keys, theirs, ours):
            return _copy(request, skills, source, bot)
        messages.error(request, "Choose at least one skill.")
    shown = {
        "sources": bots_of(request.user, EDITOR).exclude(pk=bot.pk),
        "source": source,
        "page": page_of(request, list(theirs.values()), 200),
        "ours": ours,
    }
    return show(request, bot, "console/editing/copy.html", "Copy skills", 200, **shown)
