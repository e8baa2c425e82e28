"""Who has a role in a bot: console users, and owners and staff in the chat."""

import secrets

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils import timezone

from bots import team
from bots.invites import create_invite
from bots.models import Membership
from bots.telegram.links import guest_link, start_link
from console.access import ADMIN, EDITOR, ROLES
from console.editing.workspace import whole_number
from console.navigation import Link
from console.site import bot_page, show
from dialogue.definitions import Json
from knowledge.models import Bot
from teaching.joining.effects import INVITE_HOURS

ROLE_CHOICES = [(role.value, role.label) for role in ROLES]


class NewMember(forms.Form):
    username = forms.CharField(max_length=150, validators=[User.username_validator])
    role = forms.ChoiceField(choices=ROLE_CHOICES, initial=EDITOR)
    is_new = forms.BooleanField(
        label="Make a new account", help_text="Its password is shown once.", required=False
    )
    first_name = forms.CharField(
        help_text="For a new account. Guests see it on replies.", max_length=150, required=False
    )

    def clean(self) -> None:
        if name := self.cleaned_data.get("username"):
            users, is_new = User.objects.all(), self.cleaned_data["is_new"]
            if is_new and users.filter(username__iexact=name).exists():
                self.add_error("username", "That name is taken.")
            elif not is_new and not users.filter(username=name).exists():
                self.add_error("username", "Nobody has that name. Tick the box to make an account.")


def _add(request: HttpRequest, bot: Bot, given: Json) -> Json:
    password = secrets.token_urlsafe(12) if given["is_new"] else ""
    if password:
        User.objects.create_user(
            given["username"], password=password, first_name=given["first_name"]
        )
    user = User.objects.get(username=given["username"])
    _, is_added = Membership.objects.get_or_create(
        bot=bot, user=user, defaults={"role": given["role"]}
    )
    if not is_added:
        messages.warning(request, f"{user} has a role here already. Change it in the list.")
    return {"secret": password, "secret_is": f"The password of {user}"} if password else {}


def _change(request: HttpRequest, bot: Bot) -> None:
    member = get_object_or_404(bot.memberships, pk=whole_number(request.POST.get("member")))
    role, name = request.POST.get("role", ""), team.name_of(member)
    if member.user == request.user and not request.user.is_superuser:
        messages.error(request, "Another admin must change your own role.")
    elif request.POST["intent"] == "remove":
        team.remove_member(member)
        messages.success(request, f"{name} no longer has a role here.")
    elif role in (ROLES if member.user else team.IN_CHAT):
        member.role = role
        member.save(update_fields=["role"])
        messages.success(request, f"{name} is now {role}.")


def _invite(bot: Bot, role: str) -> Json:
    code = create_invite(bot, role)
    what = f"Whoever opens this first becomes {role}. It works once, for {INVITE_HOURS} hours"
    return {"secret": start_link(bot, code), "secret_is": what}


@bot_page("members/", "members", ADMIN, Link("Members", "group", "Bot", 20))
def members(request: HttpRequest, bot: Bot) -> HttpResponse:
    intent, shown = request.POST.get("intent"), {}
    form = NewMember(request.POST if intent == "add" else None)
    unused = bot.invites.filter(used_at=None, expires_at__gt=timezone.now())
    if form.is_valid():
        shown, form = _add(request, bot, form.cleaned_data), NewMember()
    elif intent in ("remove", "role"):
        _change(request, bot)
        return redirect("admin:members", bot.key)
    elif intent == "invite" and request.POST.get("role") in team.IN_CHAT and guest_link(bot):
        shown = _invite(bot, request.POST["role"])
    elif intent == "withdraw":
        unused.delete()
    shown |= {
        "form": form,
        "users": bot.memberships.exclude(user=None).select_related("user").order_by("pk"),
        "in_chat": team.members(bot),
        "console_roles": ROLES,
        "chat_roles": team.IN_CHAT,
        "is_connected": bool(guest_link(bot)),
        "unused": unused.count(),
    }
    return show(request, bot, "console/bot/members.html", "Members", 200, **shown)
