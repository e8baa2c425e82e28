"""Invitations: a code works once, expires, and is stored only as a hash."""

import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from bots.models import Invite, Membership, Person
from bots.models.access import digest_of
from knowledge.models import Bot
from teaching.joining.effects import INVITE_HOURS

LIFETIME = timedelta(hours=INVITE_HOURS)


def new_code() -> str:
    return secrets.token_urlsafe(18)


def create_invite(bot: Bot, role: str, invited_by: Person | None = None) -> str:
    """The code for a `?start=` link. It cannot be read again."""
    code = new_code()
    store_invite(bot, code, role, invited_by, timezone.now())
    return code


def store_invite(bot: Bot, code: str, role: str, invited_by: Person | None, now: datetime) -> None:
    Invite.objects.create(
        bot=bot,
        digest=digest_of(code),
        role=role,
        invited_by=invited_by,
        created_at=now,
        expires_at=now + LIFETIME,
    )


def invites_with(bot: Bot, code: str) -> QuerySet[Invite]:
    return Invite.objects.filter(bot=bot, digest=digest_of(code))


@transaction.atomic
def redeem(code: str, person: Person, now: datetime) -> Invite | None:
    """Gives the person the invitation's role, unless it is used or out of date."""
    invites = invites_with(person.bot, code)
    if not invites.filter(used_at=None, expires_at__gt=now).update(used_at=now):
        return None
    invite = invites.get()
    Membership.objects.update_or_create(
        person=person, bot=person.bot, defaults={"role": invite.role, "as_guest": False}
    )
    return invite
