"""Connects a bot to Telegram, and replaces its token."""

from django import forms
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters

from bots import team
from bots.models import Membership, TelegramBot
from bots.telegram.connecting import CannotConnect, connect, disconnect
from bots.telegram.links import guest_link
from console.access import ADMIN
from console.navigation import Link
from console.site import bot_page, show
from knowledge.models import Bot


class Connecting(forms.Form):
    token = forms.CharField(
        widget=forms.PasswordInput({"autocomplete": "off"}),
        help_text="It is stored encrypted, and never shown again.",
    )
    webhook = forms.BooleanField(
        label="Receive messages by webhook, not by polling", required=False
    )
    take_over = forms.BooleanField(
        label="Take it over from another service",
        help_text="That service then gets no more of its messages.",
        required=False,
    )


@bot_page("telegram/", "telegram", ADMIN, Link("Telegram", "send", "Bot", 10))
@sensitive_post_parameters("token")
def telegram(request: HttpRequest, bot: Bot) -> HttpResponse:
    connection = TelegramBot.objects.filter(bot=bot).first()
    if request.POST.get("intent") == "disconnect":
        if connection:
            disconnect(connection)
        messages.success(request, "Disconnected. The bot no longer answers on Telegram.")
        return redirect("admin:telegram", bot.key)
    initial = {"webhook": bool(connection and connection.webhook_url)}
    form = Connecting(request.POST if request.method == "POST" else None, initial=initial)
    if not settings.WHYBOT_URL.startswith("https://"):
        del form.fields["webhook"]
    if form.is_valid():
        given = form.cleaned_data
        public_url = settings.WHYBOT_URL if given.get("webhook") else ""
        try:
            connected = connect(bot, given["token"], public_url, given["take_over"])
            messages.success(request, f"Connected to {connected}.")
            return redirect("admin:telegram", bot.key)
        except CannotConnect as error:
            advice = str(error).replace("use `whybot connect --take-over`", "tick the box below")
            form.add_error("token", advice)
    shown = {
        "form": form,
        "connection": connection,
        "link": guest_link(bot),
        "has_owner": team.members(bot).filter(role=Membership.Role.OWNER).exists(),
    }
    return show(request, bot, "console/bot/telegram.html", "Telegram", 200, **shown)
