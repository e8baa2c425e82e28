"""Creates a bot, changes how it runs, and deletes it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from bots.models import TelegramBot
from bots.telegram.connecting import disconnect
from console.access import ADMIN
from console.navigation import Link
from console.site import author, bot_page, show, site_page
from dialogue.definitions import Change
from dialogue.settings import Setting
from knowledge.files.examples import example_names
from knowledge.files.loading import load_example
from knowledge.models import Bot
from knowledge.publishing import publish
from language.encoder import ModelUnavailable, load_encoder


class NewBot(forms.ModelForm):
    name = forms.CharField(max_length=100, required=False, help_text="What it calls itself.")
    example = forms.ChoiceField(
        label="Start from",
        required=False,
        choices=lambda: [("", "Nothing")] + [(n, f"The {n} example") for n in example_names()],
    )

    class Meta:
        model = Bot
        fields = ("key",)
        labels = {"key": "Short name"}
        help_texts = {"key": "Letters, digits and hyphens, for its links. It never changes."}
        error_messages = {"key": {"invalid": "Use only letters from a to z, digits and hyphens."}}


class Options(forms.ModelForm):
    retention_days = forms.IntegerField(
        label="Days to keep guests' messages",
        help_text="Older ones are deleted for good. Leave it blank to keep them all.",
        required=False,
        min_value=1,
        max_value=32_767,
    )
    shown = forms.CharField(widget=forms.HiddenInput, required=False)
    """The values when the page was drawn, to notice another's change."""

    class Meta:
        model = Bot
        fields = ("web_chat", "paused", "retention_days", "encoder")

    def __init__(self, request: HttpRequest, bot: Bot) -> None:
        super().__init__(request.POST if request.method == "POST" else None, instance=bot)
        if not request.user.is_superuser:
            del self.fields["encoder"]
        self.stored = [name for name in self.Meta.fields if name in self.fields]
        self.initial["shown"] = repr([getattr(bot, name) for name in self.stored])

    def clean_encoder(self) -> str:
        name = self.cleaned_data["encoder"]
        if "encoder" in self.changed_data:
            try:
                load_encoder(name)
            except ModelUnavailable as error:
                raise forms.ValidationError(str(error)) from error
        return name

    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("shown") not in ("", self.initial["shown"]):
            raise forms.ValidationError(
                "Someone else changed these in the meantime. Open the page again to see theirs."
            )
        return super().clean()


@site_page("new-bot/", "new-bot", superuser=True)
def new_bot(request: HttpRequest) -> HttpResponse:
    form = NewBot(request.POST if request.method == "POST" else None)
    if not form.is_valid():
        return show(request, None, "console/bot/new.html", "New bot", form=form)
    with transaction.atomic():
        bot = form.save()
        if example := form.cleaned_data["example"]:
            load_example(bot, example, author(request))
        if name := form.cleaned_data["name"]:
            naming = Change.put(Setting(key="name", value=name))
            publish(bot, [naming], author(request), summary="Name the bot")
    messages.success(request, f"{bot.key} is ready. Connect it to Telegram, or teach it first.")
    return redirect("admin:telegram", bot.key)


@bot_page("options/", "options", ADMIN, Link("Options", "settings", "Bot", 40))
def options(request: HttpRequest, bot: Bot) -> HttpResponse:
    form = Options(request, bot)
    if not form.is_valid():
        return show(request, bot, "console/bot/options.html", "Options", form=form)
    # Saving every field would put back a head that a publish has just moved.
    bot.save(update_fields=form.stored)
    messages.success(request, "Saved.")
    return redirect("admin:options", bot.key)


@bot_page("options/delete/", "delete-bot", ADMIN)
@require_POST
def delete_bot(request: HttpRequest, bot: Bot) -> HttpResponse:
    if not request.user.is_superuser:
        raise Http404
    if request.POST.get("key") != bot.key:
        messages.error(request, f"Nothing was deleted. To delete the bot, type {bot.key}.")
        return redirect("admin:options", bot.key)
    if connection := TelegramBot.objects.filter(bot=bot).first():
        disconnect(connection)
    bot.delete()
    messages.success(request, f"{bot.key} was deleted.")
    return redirect("admin:index")
