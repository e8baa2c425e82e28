"""Mending the bot from what guests said: lessons and false alarms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.text import Truncator
from django.views.decorators.http import require_POST

from bots import review
from bots.dry_runs import dry_run
from bots.models import Turn
from bots.smalltalk.stops import mark_false_alarm
from console.access import EDITOR
from console.reviewing import lessons
from console.reviewing.lesson_form import LessonForm
from console.reviewing.links import turn_url
from console.reviewing.responses import go_back, review_page, turn_of, way_back
from console.site import author, show
from dialogue.definitions import Json
from dialogue.messages import Outcome
from dialogue.skills.skill import ANSWER
from dialogue.snapshot import Snapshot
from knowledge.models import Bot
from knowledge.publishing import Conflict, Refused, checked, publish
from knowledge.snapshots import snapshot_of

MOST_PREVIEWED = 5


def _preview(snapshot: Snapshot, lesson: lessons.Lesson, questions: list[str]) -> Json:
    taught = checked(snapshot, lesson.changes)
    replies = [
        (text, dry_run(snapshot).say(text), dry_run(taught).say(text))
        for text in questions[:MOST_PREVIEWED]
    ]
    return {"lesson": lesson, "replies": replies}


def _save(request: HttpRequest, bot: Bot, given: Json, turn: Turn | None) -> None:
    lesson, question = given["lesson"], given["questions"][0]
    summary = f"{'Correct' if given['way'] == 'replace' else 'Teach'} {lesson.skill.key}"
    publish(bot, lesson.changes, author(request), given["base_version"], summary)
    review.close_questions(bot, [*given["questions"], *request.POST.getlist("q")], taught=True)
    if turn:
        review.close_flag(bot, turn.conversation_id, turn.number, taught=True)
    reply = dry_run(snapshot_of(bot)).say(question)
    said = f"“{Truncator(question).chars(80)}” now gets: {Truncator(reply.text).chars(200)}"
    if reply.source == lesson.skill.key:
        messages.success(request, f"Saved as version {bot.head}. {said}")
    else:
        messages.warning(
            request, f"Saved, but {reply.source or reply.engine} answers first. {said}"
        )


def _teach(
    request: HttpRequest, bot: Bot, asked: list[str], back: str, turn: Turn | None = None
) -> HttpResponse:
    snapshot, picked = snapshot_of(bot), request.POST.get("picked", "")
    fixed = lessons.fixed_skill(snapshot, turn) if turn else None
    near = lessons.nearest_skills(snapshot, asked[0], picked) if asked else []
    initial = {
        "questions": "\n".join(" ".join(text.split()) for text in asked),
        "way": "replace" if fixed else "attach" if picked and near else "new",
        "answer": next(iter(fixed.outputs.get(ANSWER, ())), "") if fixed else "",
        "skill": near[0].key if near and near[0] != fixed else "",
        "base_version": snapshot.version,
    }
    data = request.POST.copy() if "way" in request.POST else None
    form, preview = LessonForm(snapshot, near, fixed, data=data, initial=initial), None
    if data and form.is_valid():
        given = form.cleaned_data
        # Removing a skill is never a surprise: it waits for a second look.
        is_seen = given["lesson"].forgotten == data.getlist("forgets")
        try:
            if "preview" not in data and is_seen:
                _save(request, bot, given, turn)
                return go_back(request, back)
            preview = _preview(snapshot, given["lesson"], given["questions"])
        except Conflict as conflict:
            data["base_version"] = str(snapshot_of(bot).version)
            form.add_error(None, f"Not saved: {conflict}. Save again to replace their change.")
        except Refused as refusal:
            form.add_error(None, f"Not saved: {refusal}.")
    was_answered = turn and turn.outcome in (Outcome.ANSWERED, Outcome.ASKED)
    title = "Correct an answer" if was_answered else "Teach an answer"
    context: Json = {"form": form, "turn": turn, "fixed": fixed, "preview": preview, "asked": asked}
    template = "console/reviewing/teach.html"
    return show(request, bot, template, title, back=way_back(request, back), **context)


@review_page("review/teach/", "teach", EDITOR)
def teach(request: HttpRequest, bot: Bot) -> HttpResponse:
    """Guests' words are posted, so that they stay out of addresses and logs."""
    asked = request.POST.getlist("q")
    return _teach(request, bot, asked, reverse("admin:review", args=[bot.key]))


@review_page("transcripts/<int:conversation>/turns/<int:number>/teach/", "teach-turn", EDITOR)
def teach_turn(request: HttpRequest, bot: Bot, conversation: int, number: int) -> HttpResponse:
    turn, back = turn_of(bot, conversation, number), turn_url(bot, conversation, number)
    if not lessons.is_teachable(turn):
        messages.error(request, "Only a typed message that is not sensitive can be taught from.")
        return redirect(back)
    return _teach(request, bot, [turn.text], back, turn)


@review_page("transcripts/<int:conversation>/turns/<int:number>/pardon/", "false-alarm", EDITOR)
@require_POST
def false_alarm(request: HttpRequest, bot: Bot, conversation: int, number: int) -> HttpResponse:
    turn = turn_of(bot, conversation, number)
    try:
        mark_false_alarm(turn, author(request))
    except (ValueError, Refused) as error:
        messages.error(request, str(error))
    else:
        messages.success(request, "Marked as a false alarm. That message passes from now on.")
    return go_back(request, turn_url(bot, conversation, number))
