"""Data items, and the tags and categories that describe them."""

from typing import get_args

from django.db import models

from dialogue import definitions
from knowledge.models.versioned import OrderedJSONField, Versioned


class Tag(Versioned):
    definition = definitions.Tag
    section = "tags"

    type = models.CharField(
        max_length=20, choices=[(name, name) for name in get_args(definitions.TagType)]
    )
    unit = models.TextField(blank=True)
    aliases = OrderedJSONField(default=list, blank=True)
    value_aliases = OrderedJSONField(default=dict, blank=True)
    private = models.BooleanField(default=False, help_text="Never shown to guests.")


class Category(Versioned):
    definition = definitions.Category
    section = "categories"

    plural = models.TextField(blank=True)
    aliases = OrderedJSONField(default=list, blank=True)

    class Meta(Versioned.Meta):
        verbose_name_plural = "categories"


class DataItem(Versioned):
    definition = definitions.Item
    section = "items"

    name = models.CharField(max_length=300)
    categories = OrderedJSONField(default=list, blank=True)
    aliases = OrderedJSONField(default=list, blank=True)
    values = OrderedJSONField(default=dict, blank=True)
    available = OrderedJSONField(
        default=list, blank=True, help_text="The days, hours or dates on which it can be had."
    )
    unavailable_until = models.TextField(blank=True, null=True, help_text="Sold out until then.")
    timed_prices = OrderedJSONField(
        default=list, blank=True, help_text="Prices for certain days, hours or dates."
    )

    def __str__(self) -> str:
        return self.name
