"""A bot's generative models. They run code or call out, so only a superuser sees this."""

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.debug import sensitive_post_parameters

from bots.models import Generator
from bots.smalltalk.generators import set_generator
from console.access import ADMIN
from console.editing.workspace import whole_number
from console.site import bot_page, show
from knowledge.models import Bot


class GeneratorForm(forms.ModelForm):
    key = forms.CharField(
        label="The server's key",
        widget=forms.PasswordInput({"autocomplete": "off"}),
        required=False,
    )

    class Meta:
        model = Generator
        fields = ("model", "address", "seconds")


@bot_page("options/generators/", "generators", ADMIN)
@sensitive_post_parameters("key")
def generators(request: HttpRequest, bot: Bot) -> HttpResponse:
    if not (isinstance(request.user, User) and request.user.is_superuser):
        raise Http404
    if "remove" in request.POST:
        bot.generators.filter(pk=whole_number(request.POST["remove"])).delete()
        return redirect("admin:generators", bot.key)
    form = GeneratorForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        generator = set_generator(bot, request.user, **form.cleaned_data)
        messages.success(request, f"The bot uses {generator}.")
        return redirect("admin:generators", bot.key)
    shown = {"form": form, "generators": bot.generators.order_by("pk")}
    return show(request, bot, "console/bot/generators.html", "Generative models", 200, **shown)
