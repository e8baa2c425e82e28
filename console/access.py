"""Who may see which bot. Every page and route gets its bot through here."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import QuerySet
from django.shortcuts import get_object_or_404

from bots.models import Membership
from knowledge.models import Bot

ADMIN, EDITOR, REVIEWER = Membership.Role.ADMIN, Membership.Role.EDITOR, Membership.Role.REVIEWER
# Each role can do all that those before it can.
ROLES = (REVIEWER, EDITOR, ADMIN)
AnyUser = User | AnonymousUser


def allows(role: str, needed: str) -> bool:
    names = [each.value for each in ROLES]
    return role in names[names.index(needed) :]


def bots_of(user: AnyUser, needed: str = REVIEWER) -> QuerySet[Bot]:
    if not user.is_active:
        return Bot.objects.none()
    if user.is_superuser:
        return Bot.objects.all()
    roles = [role for role in ROLES if allows(role, needed)]
    return Bot.objects.filter(memberships__user=user.pk, memberships__role__in=roles)


def bot_for(user: AnyUser, key: str, needed: str) -> Bot:
    """Raises the same 404 for a bot that the user may not see as for one that does not exist."""
    return get_object_or_404(bots_of(user, needed), key=key)


def role_in(user: AnyUser, bot: Bot) -> str:
    """A superuser is an admin of every bot. Empty for a stranger."""
    if not user.is_active:
        return ""
    if user.is_superuser:
        return ADMIN
    roles = Membership.objects.filter(bot=bot, user=user.pk).values_list("role", flat=True)
    return roles.first() or ""
