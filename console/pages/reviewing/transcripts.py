"""The inbox and the transcripts: a list, one conversation, and the trace of one reply."""

from typing import Any

from django.http import HttpRequest, HttpResponse, QueryDict, StreamingHttpResponse
from django.shortcuts import render
from django.utils import timezone

from bots import team
from bots.hand_overs import open_hand_overs
from bots.models import Conversation, HandOver
from bots.spreadsheets import csv_parts
from console.access import EDITOR, REVIEWER, allows, role_in
from console.navigation import Link
from console.paging import page_of
from console.reviewing import threads
from console.reviewing.responses import conversation_of, download, number_in, review_page, turn_of
from console.reviewing.searching import EXPORTED, SearchForm, exported, search
from console.reviewing.traces import trace_of
from console.site import show
from dialogue.definitions import Json
from knowledge.models import Bot

LISTED = 25
TURNS_AFTER = 20
_INBOX = Link("Inbox", "inbox", "Review", 20, badge=lambda bot: open_hand_overs(bot).count())


def _until(request: HttpRequest) -> int | None:
    """A link to a turn shows the stretch around it."""
    turn = number_in(request, "turn") or number_in(request, "near")
    return number_in(request, "until") or (turn + TURNS_AFTER if turn else None)


def _thread(conversation: Conversation, until: int | None) -> Json:
    is_latest = until is None or until >= conversation.state.get("turns", 0)
    thread = threads.thread_of(conversation, None if is_latest else until)
    return {"conversation": conversation, "thread": thread}


def _opened(request: HttpRequest, bot: Bot, key: int | None) -> Json:
    if key is None:
        return {}
    conversation = conversation_of(bot, key)
    case = open_hand_overs(bot).filter(conversation=conversation).first()
    holder = case.claimed_by if case and case.stage == HandOver.Stage.CLAIMED else None
    turn = conversation.turns.filter(number=number_in(request, "turn") or 0).first()
    return _thread(conversation, _until(request)) | {
        "case": case,
        "holder": team.name_of(holder),
        "is_mine": holder is not None and holder.user_id == request.user.pk,
        "trace": turn and trace_of(turn),
        "draft": request.session.pop(f"draft {key}", ""),
    }


def _desk(
    request: HttpRequest, bot: Bot, title: str, key: int | None, **parts: Any
) -> HttpResponse:
    """Links carry the list's filters along, and drop the place in a conversation."""
    filters = QueryDict(mutable=True)
    for name in (*SearchForm.base_fields, "page"):
        if value := request.GET.get(name):
            filters[name] = value
    context: Json = _opened(request, bot, key) | parts | {"filters": filters}
    return show(request, bot, "console/reviewing/desk.html", title, **context)


@review_page("inbox/", "inbox", REVIEWER, _INBOX)
def inbox(request: HttpRequest, bot: Bot, conversation: int | None = None) -> HttpResponse:
    page = page_of(request, open_hand_overs(bot), LISTED)
    entries = list(map(threads.entry_of_hand_over, page))
    return _desk(request, bot, "Inbox", conversation, page=page, entries=entries, is_inbox=True)


@review_page("transcripts/", "transcripts", REVIEWER, Link("Transcripts", "forum", "Review", 30))
def transcripts(request: HttpRequest, bot: Bot, conversation: int | None = None) -> HttpResponse:
    form = SearchForm(request.GET)
    found = search(bot, form, timezone.get_current_timezone())
    page = page_of(request, found.latest_matches(), LISTED)
    return _desk(
        request,
        bot,
        "Transcripts",
        conversation,
        page=page,
        entries=threads.entries_of_turns(list(page)),
        form=form,
        older=found.has_older and (form.cleaned_data.get("older") or 0) + 1,
    )


review_page("inbox/<int:conversation>/", "inbox-conversation", REVIEWER)(inbox)
review_page("transcripts/<int:conversation>/", "transcript", REVIEWER)(transcripts)


@review_page("transcripts/<int:conversation>/thread/", "thread", REVIEWER)
def thread(request: HttpRequest, bot: Bot, conversation: int) -> HttpResponse:
    """The latest bubbles alone, for a page that keeps itself up to date."""
    context = _thread(conversation_of(bot, conversation), None) | {"bot": bot}
    return render(request, "console/reviewing/thread.html", context)


@review_page("transcripts/<int:conversation>/turns/<int:number>/", "trace", REVIEWER)
def trace(request: HttpRequest, bot: Bot, conversation: int, number: int) -> HttpResponse:
    """The panel alone, so that opening it keeps the reader's place."""
    can_edit = allows(role_in(request.user, bot), EDITOR)
    context: Json = {"trace": trace_of(turn_of(bot, conversation, number)), "can_edit": can_edit}
    return render(request, "console/reviewing/trace.html", context | {"bot": bot})


@review_page("transcripts/export/", "transcripts-export", REVIEWER)
def export_all(request: HttpRequest, bot: Bot) -> StreamingHttpResponse:
    zone = timezone.get_current_timezone()
    rows = search(bot, SearchForm(request.GET), zone).exported(zone)
    return download(f"{bot.key}-transcripts", csv_parts(EXPORTED, rows))


@review_page("transcripts/<int:conversation>/export/", "transcript-export", REVIEWER)
def export_one(request: HttpRequest, bot: Bot, conversation: int) -> StreamingHttpResponse:
    rows = exported(conversation_of(bot, conversation).turns.all(), timezone.get_current_timezone())
    return download(f"{bot.key}-conversation-{conversation}", csv_parts(EXPORTED, rows))
