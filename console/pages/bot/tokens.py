"""Issues and revokes a bot's API tokens."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from bots.models import ApiToken
from console.access import ADMIN, ROLES
from console.editing.workspace import whole_number
from console.navigation import Link
from console.site import bot_page, show
from knowledge.models import Bot


class NewToken(forms.ModelForm):
    role = forms.ChoiceField(
        choices=[(role.value, role.label) for role in ROLES],
        help_text="Reviewers chat and read. Editors also change knowledge. Admins also approve it.",
    )

    class Meta:
        model = ApiToken
        fields = ("name", "role")
        help_texts = {"name": "The program that will use it."}


@bot_page("tokens/", "tokens", ADMIN, Link("API tokens", "key", "Bot", 30))
def tokens(request: HttpRequest, bot: Bot) -> HttpResponse:
    if "revoke" in request.POST:
        if bot.api_tokens.filter(pk=whole_number(request.POST["revoke"])).update(revoked=True):
            messages.success(request, "The token no longer works.")
        return redirect("admin:tokens", bot.key)
    form, secret = NewToken(request.POST if request.method == "POST" else None), ""
    if form.is_valid():
        secret, form = ApiToken.issue(bot, **form.cleaned_data), NewToken()
    shown = {
        "form": form,
        "secret": secret,
        "secret_is": "The new token",
        "tokens": bot.api_tokens.order_by("revoked", "-pk"),
    }
    return show(request, bot, "console/bot/tokens.html", "API tokens", 200, **shown)
