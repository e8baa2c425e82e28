"""Argument graphs. A status argument holds the attacks and supports that start from it."""

from django.db import models

from dialogue.arguments import definitions
from dialogue.definitions import MOST_KEY_LENGTH
from knowledge.models.versioned import OrderedJSONField, Versioned


def _list(help_text: str) -> OrderedJSONField:
    return OrderedJSONField(default=list, blank=True, help_text=help_text)


class ArgumentGraph(Versioned):
    definition = definitions.ArgumentGraph
    section = "graphs"

    inputs = OrderedJSONField(default=list, help_text="Ways of asking for this advice.")
    button = models.TextField(blank=True, help_text="A label for the start menu.")
    referral = models.TextField(blank=True, help_text="Whom to ask when the graph cannot advise.")
    disclaimer = models.TextField(blank=True, help_text="Follows every piece of advice.")
    sensitive = models.BooleanField(
        default=False,
        help_text="Health advice. Every change needs a proof and an admin's approval.",
    )
    source = models.TextField(blank=True, help_text="Where the guidance comes from.")
    reviewed = models.DateField(null=True, blank=True, help_text="When it was last reviewed.")
    recheck_days = models.PositiveIntegerField(
        default=30, help_text="Kept answers older than this are read back before they are used."
    )


class StatusArgument(Versioned):
    definition = definitions.StatusArgument
    section = "status_arguments"

    graph = models.CharField(max_length=MOST_KEY_LENGTH)
    text = models.TextField(help_text="The fact as the bot reads it back: “you have asthma”.")
    denies = models.TextField(blank=True, help_text="The condition that this is the opposite of.")
    question = models.TextField(blank=True, help_text="A question to which yes means this fact.")
    meaning = models.TextField(blank=True, help_text="The answer to “what is that?”.")
    when = models.CharField(
        max_length=10,
        choices=[("now", "Now"), ("ever", "Ever")],
        default="now",
        help_text="With “ever”, having had it in the past counts.",
    )
    sentences = _list("Ways in which a person would state it.")
    names = _list("Words that mean exactly this. Denying one denies the condition.")
    kinds = _list("Narrower words, which imply it. Denying one settles nothing.")
    hints = _list("Words that only suggest it. The bot asks.")
    allergy = models.BooleanField(
        default=False, help_text="The names and kinds are things that the person reacts to."
    )
    count = OrderedJSONField(null=True, blank=True, help_text="Reads the fact from a number.")
    attacks = _list("Keys of the replies and status arguments that this rules out.")
    supports = _list("Keys of the replies that this calls for.")


class ReplyArgument(Versioned):
    definition = definitions.ReplyArgument
    section = "reply_arguments"

    graph = models.CharField(max_length=MOST_KEY_LENGTH)
    text = models.TextField(help_text="The advice.")
    names = _list("What people call it, as in “why not the pharmacy?”. The bot uses the first.")
    all_clear = models.BooleanField(
        default=False, help_text="Never given to someone who told of something not covered."
    )
