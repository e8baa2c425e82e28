"""The planner's knowledge: operators, relations, and the plans that start them."""

from django.db import models

from dialogue.planner import operators
from knowledge.models.versioned import OrderedJSONField, Versioned


class Operator(Versioned):
    definition = operators.Operator
    section = "operators"

    goal = models.TextField(help_text="What it achieves, such as greet(Person).")
    preconditions = models.TextField(blank=True, help_text="Conditions that must all hold.")
    recipe = models.TextField(blank=True, help_text="One step a line.")
    purpose = models.TextField(blank=True, help_text="Completes “I ask in order to …”.")
    priority = models.IntegerField(default=0, help_text="Higher ones are tried first.")


class Relation(Versioned):
    definition = operators.Relation
    section = "relations"
    shorthand = "clauses"

    clauses = models.TextField(help_text="Facts and rules, one a line.")


class Plan(Versioned):
    definition = operators.Plan
    section = "plans"

    goal = models.TextField(help_text="The goal that it starts with.")
    inputs = OrderedJSONField(default=list, blank=True, help_text="Messages that start it.")
    patterns = OrderedJSONField(default=list, blank=True, help_text="Word patterns that start it.")
    unless = OrderedJSONField(default=list, blank=True, help_text="Patterns that rule it out.")
    expects = OrderedJSONField(default=list, blank=True, help_text="Readers for that message.")
    preconditions = models.TextField(blank=True)
    roles = OrderedJSONField(default=list, blank=True, help_text="Leave empty for everyone.")
    button = models.TextField(blank=True, help_text="A label to show after /start.")
    command = models.CharField(max_length=32, blank=True, help_text="Without the slash.")
    lasting = models.BooleanField(default=False, help_text="Stays open between visits.")
