import secrets
from hashlib import sha256

from django.db import models

from bots.models.people import Membership
from knowledge.models import Bot


def digest_of(token: str) -> str:
    """Tokens are long and random, so a quick hash is as safe as a slow one."""
    return sha256(token.encode(errors="replace")).hexdigest()


class ApiToken(models.Model):
    """Lets a program use one bot. Only its hash is stored."""

    ROLES = (Membership.Role.ADMIN, Membership.Role.EDITOR, Membership.Role.REVIEWER)

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    role = models.CharField(max_length=20, choices=[(role.value, role.label) for role in ROLES])
    digest = models.CharField(max_length=64, unique=True, editable=False)
    revoked = models.BooleanField(default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        verbose_name = "API token"

    def __str__(self) -> str:
        return self.name

    @classmethod
    def issue(cls, bot: Bot, name: str, role: str = Membership.Role.ADMIN) -> str:
        """The token itself, which cannot be shown again."""
        token = f"whybot_{secrets.token_urlsafe(32)}"
        cls.objects.create(bot=bot, name=name, role=role, digest=digest_of(token))
        return token
