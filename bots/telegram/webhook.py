"""Receives updates that Telegram posts."""

import json

from django.http import HttpRequest, HttpResponse, HttpResponseForbidden
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from bots.models import TelegramBot
from bots.telegram.intake import accept
from bots.telegram.tokens import webhook_secret


@csrf_exempt
@require_POST
def webhook(request: HttpRequest, telegram_id: int) -> HttpResponse:
    """Anything but 200 is sent again and holds back its chat, so even nonsense gets 200."""
    connection = TelegramBot.objects.select_related("bot").filter(telegram_id=telegram_id).first()
    given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not connection or not constant_time_compare(
        given, webhook_secret(connection.encrypted_token)
    ):
        return HttpResponseForbidden()
    try:
        update = json.loads(request.body)
    except (ValueError, RecursionError):
        return HttpResponse()
    accept(connection, update)
    return HttpResponse()
