"""The base of every kind of knowledge: rows that never change, each valid for a run of versions."""

import json
from typing import Any, ClassVar, Self

from django.db import models
from django.db.models import Q

from dialogue.definitions import MOST_KEY_LENGTH, Definition, Json
from knowledge.models.bot import Bot


class OrderedJSONField(models.JSONField):
    """JSON in a text column, because PostgreSQL's `jsonb` forgets the order of keys."""

    def db_type(self, connection: Any) -> str:
        return "text"

    def get_db_prep_value(self, value: Any, connection: Any, prepared: bool = False) -> str:
        return json.dumps(value, ensure_ascii=False, allow_nan=False)


class Versioned(models.Model):
    """A subclass has one field for each field of its definition, under the same name."""

    definition: ClassVar[type[Definition]]
    section: ClassVar[str]
    """Its heading in a bundle."""
    shorthand: ClassVar[str] = ""
    """The field that a bundle writes as `key: value`. Stored bundles rely on it staying."""

    bot = models.ForeignKey(Bot, models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=MOST_KEY_LENGTH)
    position = models.BigIntegerField(default=0, editable=False)
    valid_from = models.PositiveIntegerField(null=True, editable=False)
    valid_until = models.PositiveIntegerField(null=True, editable=False)
    staged_by = models.UUIDField(null=True, editable=False)
    """The publish that wrote it. Until that ends, `valid_from` is empty and nobody sees the row."""

    class Meta:
        abstract = True
        ordering = ["position", "id"]
        indexes = [
            models.Index(fields=["bot", "key"]),
            models.Index(fields=["bot", "valid_from"]),
            models.Index(fields=["bot", "valid_until"]),
        ]

    def __str__(self) -> str:
        return self.key

    @classmethod
    def rows(cls, bot: Bot) -> "models.QuerySet[Self]":
        return cls._default_manager.filter(bot=bot)

    @classmethod
    def live(cls, bot: Bot) -> "models.QuerySet[Self]":
        return cls.rows(bot).filter(valid_from__isnull=False, valid_until=None)

    @classmethod
    def in_version(cls, bot: Bot, version: int) -> "models.QuerySet[Self]":
        still_valid = Q(valid_until=None) | Q(valid_until__gt=version)
        return cls.rows(bot).filter(still_valid, valid_from__lte=version)

    @classmethod
    def definition_fields(cls) -> list[str]:
        return list(cls.definition.model_fields)

    @classmethod
    def columns_of(cls, definition: Definition) -> Json:
        """Nested values are stored without their defaults, as a bundle has them."""
        brief = definition.as_json()
        missing = set(cls.definition_fields()) - set(brief)
        return definition.model_dump(mode="json", include=missing, by_alias=True) | brief

    def as_definition(self) -> Definition:
        fields = {name: getattr(self, name) for name in self.definition_fields()}
        return self.definition.model_validate(fields)
