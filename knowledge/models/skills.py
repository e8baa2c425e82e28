"""Taught skills."""

from django.db import models

from dialogue.skills.skill import Skill
from knowledge.models.versioned import OrderedJSONField, Versioned


class ActionItem(Versioned):
    """A skill: its input items, cognitive items and output items."""

    definition = Skill
    section = "skills"

    inputs = OrderedJSONField(default=list)
    slots = OrderedJSONField(default=dict, blank=True)
    steps = OrderedJSONField(default=list, blank=True)
    outputs = OrderedJSONField(default=dict, blank=True)
    timed_answers = OrderedJSONField(
        default=list, blank=True, help_text="Answers for certain days, hours or dates."
    )
    after = OrderedJSONField(default=list, blank=True)
    attachments = OrderedJSONField(default=list, blank=True)
    button = models.TextField(blank=True)

    class Meta(Versioned.Meta):
        verbose_name = "skill"
