"""A bot's owners and staff."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import QuerySet

from bots.models import Conversation, Invite, Membership
from knowledge.models import Bot

IN_CHAT = (Membership.Role.OWNER, Membership.Role.STAFF)


def members(bot: Bot) -> QuerySet[Membership]:
    """Those who are reached in a chat, in the order that they joined."""
    found = Membership.objects.filter(bot=bot, person__isnull=False, role__in=IN_CHAT)
    return found.select_related("person").order_by("pk")


def name_of(member: Membership | None) -> str:
    if member and member.user:
        return member.user.get_full_name() or member.user.get_username()
    return str(member.person) if member else ""


def chats_of(bot: Bot, roles: Iterable[str] = IN_CHAT) -> dict[int, int]:
    """The latest private conversation of everyone in these roles, by membership."""
    theirs = Conversation.objects.filter(
        bot=bot, private=True, unreachable=False, person__membership__role__in=roles
    )
    return dict(theirs.order_by("last_turn_at").values_list("person__membership", "pk"))


@transaction.atomic
def remove_member(member: Membership) -> None:
    """Their unused invitations go too, or they could let themselves back in."""
    if member.person:
        Invite.objects.filter(invited_by=member.person, used_at=None).delete()
    member.delete()
