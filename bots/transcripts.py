"""Guests' conversations, as the team reads them."""

from django.db.models import Q

from bots.models import Conversation, Turn
from knowledge.models import Bot
from teaching.guests import Exchange, Transcript

RECENT_TURNS = 6
MOST_CONVERSATIONS = 20
_TURNS_SEARCHED = 500


def exchange_of(turn: Turn) -> Exchange:
    by_team = turn.source == "team_reply"
    answer = turn.message.event.data["text"] if by_team and turn.message.event else turn.reply_text
    return Exchange(
        turn.number, turn.at, turn.text, answer, turn.engine, turn.source, turn.outcome, by_team
    )


def transcript(
    conversation: Conversation, until: int | None = None, most: int = RECENT_TURNS
) -> Transcript:
    """The latest turns. Those that its person took as one of the team are left out."""
    turns = conversation.turns.exclude(text="", reply_text="").order_by("-number")
    turns = turns.filter(Q(from_guest=True) | Q(source="team_reply"))
    if until is not None:
        turns = turns.filter(number__lte=until)
    exchanges = tuple(map(exchange_of, reversed(turns[:most])))
    return Transcript(conversation.pk, str(conversation.person), exchanges)


def recent_conversations(bot: Bot) -> list[Conversation]:
    """Of guests, the latest first."""
    turns = Turn.objects.filter(bot=bot, from_guest=True)
    latest = turns.order_by("-at", "-pk").values_list("conversation", flat=True)[:_TURNS_SEARCHED]
    keys = list(dict.fromkeys(latest))[:MOST_CONVERSATIONS]
    found = Conversation.objects.select_related("person").in_bulk(keys)
    return [found[key] for key in keys]
