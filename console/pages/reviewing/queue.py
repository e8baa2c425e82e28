"""The review queue: what the bot could not answer, and answers that guests called wrong."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from bots import review
from bots.masking import masked
from console.access import REVIEWER
from console.navigation import Link
from console.paging import page_of
from console.reviewing.lessons import answer_now, is_teachable
from console.reviewing.periods import period_in
from console.reviewing.responses import MOST_NEW_TEXTS, go_back, review_page, turn_of
from console.reviewing.threads import turns_of
from console.site import show
from dialogue.definitions import Json
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of

GROUPS_LISTED = 6
FLAGS_LISTED = 20
WORDINGS_LISTED = 12


@review_page("review/", "review", REVIEWER, Link("Review queue", "checklist", "Review", 40))
def unanswered(request: HttpRequest, bot: Bot) -> HttpResponse:
    period, snapshot = period_in(request), snapshot_of(bot)
    items = review.questions(bot).filter(period.holds("created_at"))
    groups = review.grouped(bot, review.asked_in(items), MOST_NEW_TEXTS)
    page = page_of(request, groups, GROUPS_LISTED)
    listed = [
        (group, masked(group.wordings[:WORDINGS_LISTED]), answer_now(snapshot, group.wordings[0]))
        for group in page
    ]
    context: Json = {"page": page, "groups": listed, "flag_count": review.flags(bot).count()}
    template = "console/reviewing/queue.html"
    return show(request, bot, template, "Review queue", period=period, **context)


@review_page("review/close/", "review-close", REVIEWER)
@require_POST
def close(request: HttpRequest, bot: Bot) -> HttpResponse:
    wordings, is_done = request.POST.getlist("q"), request.POST.get("action") == "done"
    if wordings:
        review.close_questions(bot, wordings, taught=is_done)
        messages.success(request, "Marked as done." if is_done else "Ignored from now on.")
    else:
        messages.error(request, "Tick at least one wording.")
    return go_back(request, reverse("admin:review", args=[bot.key]))


@review_page("review/flags/", "flags", REVIEWER)
def flags(request: HttpRequest, bot: Bot) -> HttpResponse:
    page = page_of(request, review.flags(bot), FLAGS_LISTED)
    listed = [(item, turn, is_teachable(turn)) for item, turn in turns_of(page)]
    context: Json = {"page": page, "flags": listed, "flag_count": page.paginator.count}
    return show(request, bot, "console/reviewing/flags.html", "Review queue", **context)


@review_page("transcripts/<int:conversation>/turns/<int:number>/dismiss/", "dismiss", REVIEWER)
@require_POST
def dismiss(request: HttpRequest, bot: Bot, conversation: int, number: int) -> HttpResponse:
    turn = turn_of(bot, conversation, number)
    review.close_flag(bot, turn.conversation_id, turn.number, taught=False)
    messages.success(request, "The flag is closed.")
    return go_back(request, reverse("admin:flags", args=[bot.key]))
