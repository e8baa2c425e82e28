"""Taking a guest over from the bot, writing to them, and giving them back."""

from typing import cast

from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.views.decorators.http import require_POST

from bots import hand_overs
from bots.models import Membership
from console.access import REVIEWER
from console.reviewing.responses import conversation_of, go_back, review_page
from dialogue.messages import MOST_MESSAGE_LENGTH
from knowledge.models import Bot


def _member(request: HttpRequest, bot: Bot) -> Membership:
    """A claim needs a member, so a superuser joins the bot with the least of roles."""
    user = cast(User, request.user)
    return bot.memberships.get_or_create(user=user, defaults={"role": REVIEWER})[0]


def _checked(text: str) -> str:
    if not text:
        raise hand_overs.NotPossible("the message is empty")
    if len(text) > MOST_MESSAGE_LENGTH:
        raise hand_overs.NotPossible(f"a message holds up to {MOST_MESSAGE_LENGTH:,} characters")
    return text


@review_page("transcripts/<int:conversation>/reply/", "reply", REVIEWER)
@require_POST
def reply(request: HttpRequest, bot: Bot, conversation: int) -> HttpResponse:
    guest, action = conversation_of(bot, conversation), request.POST.get("action")
    unsent = request.POST.get("text", "").replace("\r\n", "\n").strip()
    try:
        if action == "take":
            hand_overs.take_over(guest, _member(request, bot))
        elif action == "release":
            hand_overs.release(guest)
        else:
            hand_overs.write_to_guest(guest, _member(request, bot), _checked(unsent))
            unsent = ""
    except hand_overs.NotPossible as error:
        messages.error(request, f"Nothing was done: {error}.")
    if unsent:
        request.session[f"draft {conversation}"] = unsent
    return go_back(request, reverse("admin:transcript", args=[bot.key, conversation]))
