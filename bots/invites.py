"""Invitations: a code works once, expires, and is stored only as a hash."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from bots.models import Invite, Membership, Person
from knowledge.models import Bot

LIFETIME = timedelta(hours=48)


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


def create_invite(
    bot: Bot, role: str, invited_by: Person | None = None, now: datetime | None = None
) -> str:
    """The code for a `?start=` link. It cannot be read again."""
    code, now = secrets.token_urlsafe(18), now or timezone.now()
    Invite.objects.create(
        bot=bot,
        digest=_digest(code),
        role=role,
        invited_by=invited_by,
        created_at=now,
        expires_at=now + LIFETIME,
    )
    return code


def invites_with(bot: Bot, code: str) -> QuerySet[Invite]:
    return Invite.objects.filter(bot=bot, digest=_digest(code))


@transaction.atomic
def redeem(code: str, person: Person, now: datetime) -> Invite | None:
    """Gives the person the invitation's role, unless it is used or out of date."""
    invites = invites_with(person.bot, code)
    if not invites.filter(used_at=None, expires_at__gt=now).update(used_at=now):
        return None
    invite = invites.get()
    Membership.objects.update_or_create(
        person=person, bot=person.bot, defaults={"role": invite.role}
    )
    return invite
