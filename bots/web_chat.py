"""The public web chat. A chat's id is signed, so nobody can guess or choose one."""

import json
import mimetypes
import secrets
from io import BytesIO

from django.conf import settings
from django.core.signing import BadSignature, Signer
from django.http import FileResponse, Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_GET, require_http_methods

from bots.asking import Busy, public_form, pushed_since, reply_to
from bots.attachments import FileUnavailable, fetch
from bots.models import Turn
from bots.models.people import Channel
from bots.rate_limits import is_over
from bots.requests import BadRequest, Request
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of

MOST_TURNS_SHOWN = 50
_SHOWN_IN_THE_PAGE = {"photo": "image/jpeg", "voice": "audio/ogg"}


def _signer(bot: Bot) -> Signer:
    return Signer(salt=f"whybot.chat.{bot.pk}")


def _chat_in(bot: Bot, signed: str) -> str:
    try:
        return _signer(bot).unsign(signed)
    except BadSignature as error:
        raise BadRequest("that chat does not exist") from error


@require_GET
@never_cache
def page(request: HttpRequest, bot: str) -> HttpResponse:
    found = get_object_or_404(Bot, key=bot, web_chat=True)
    snapshot = snapshot_of(found)
    phrases = ("placeholder", "send", "offline", "too_fast", "map")
    context = {
        "bot": found,
        "name": snapshot.settings.name or found.key,
        "language": snapshot.settings.language,
        "new_chat": _signer(found).sign(secrets.token_urlsafe(18)),
        "words": {name: snapshot.pack.say(f"channels.web_{name}") for name in phrases},
    }
    return render(request, "chat/page.html", context)


def _history(bot: Bot, chat: str) -> list[dict[str, object]]:
    turns = Turn.objects.filter(
        conversation__person__bot=bot,
        conversation__person__channel=Channel.WEB,
        conversation__person__outside_id=chat,
    )
    latest = list(turns.order_by("-number")[:MOST_TURNS_SHOWN])
    return [public_form(turn) | {"said": turn.text} for turn in reversed(latest)]


def _is_too_fast(request: HttpRequest, bot: Bot, chat: str) -> bool:
    most = settings.WHYBOT_WEB_MESSAGES_A_MINUTE
    return (
        is_over(f"chat:{chat}", most)
        or is_over(f"address:{request.META.get('REMOTE_ADDR')}", most * 4)
        or is_over(f"web:{bot.pk}", most * 40)
    )


# No cookie is involved: the signed chat id is the only credential.
@csrf_exempt
@require_http_methods(["GET", "POST"])
@never_cache
def messages(request: HttpRequest, bot: str) -> HttpResponse:
    found = get_object_or_404(Bot, key=bot, web_chat=True)
    try:
        if request.method == "GET":
            chat = _chat_in(found, request.GET.get("chat", ""))
            if "after" not in request.GET:
                return JsonResponse({"messages": _history(found, chat)})
            return JsonResponse(
                {"messages": pushed_since(found, Channel.WEB, chat, request.GET["after"])}
            )
        given = Request.read(json.loads(request.body))
        chat = _chat_in(found, given.chat)
        if _is_too_fast(request, found, chat):
            return JsonResponse(
                {"detail": "too many messages"}, status=429, headers={"Retry-After": "60"}
            )
        return JsonResponse(reply_to(found, Channel.WEB, given.model_copy(update={"chat": chat})))
    except BadRequest as error:
        return JsonResponse({"detail": str(error)}, status=400)
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError):
        return JsonResponse({"detail": "this is not JSON"}, status=400)
    except Busy:
        return JsonResponse({"detail": "the conversation is busy"}, status=503)


@require_GET
def attachment(request: HttpRequest, bot: str, turn: int, place: int) -> FileResponse:
    """Passes a reply's file through, because a Telegram file's own link holds the token."""
    found = get_object_or_404(Bot, key=bot, web_chat=True)
    try:
        person = {
            "channel": Channel.WEB,
            "outside_id": _chat_in(found, request.GET.get("chat", "")),
        }
        where = {f"conversation__person__{name}": value for name, value in person.items()}
        file = get_object_or_404(Turn, bot=found, number=turn, **where).reply.attachments[place]
        content = BytesIO(fetch(found, file))
    except (BadRequest, IndexError, FileUnavailable) as error:
        raise Http404 from error
    usual = _SHOWN_IN_THE_PAGE.get(file.kind)
    guessed = mimetypes.guess_type(file.name)[0]
    kind = (
        guessed if guessed in ("image/png", "audio/mpeg") else usual or "application/octet-stream"
    )
    return FileResponse(content, as_attachment=not usual, filename=file.name, content_type=kind)
