"""A conversation as chat bubbles, and the entries of the list beside it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from bots import review, team
from bots.models import Conversation, HandOver, OutboxItem, ReviewItem, Turn
from console.reviewing.figures import OUTCOME_LABELS
from teaching.hand_over.effects import GUEST_SIDE

TURNS_SHOWN = 60
_TONES = {"unknown": "error", "clarify": "warning", "declined": "warning", "handed_over": "accent"}
_STAGE_TONES = {"waiting": "error", "inbox": "warning", "claimed": "accent"}


def badge_of(outcome: str) -> tuple[str, str]:
    """Its words and its tone."""
    return OUTCOME_LABELS.get(outcome, outcome), _TONES.get(outcome, "success")


@dataclass(frozen=True)
class Entry:
    conversation: Conversation
    at: datetime
    text: str
    badge: tuple[str, str]
    turn: int | None = None


def entries_of_turns(keys: Sequence[int]) -> list[Entry]:
    turns = Turn.objects.select_related("conversation__person").filter(pk__in=keys).order_by("-pk")
    return [
        Entry(t.conversation, t.at, t.text or t.reply_text, badge_of(t.outcome), t.number)
        for t in turns
    ]


def entry_of_hand_over(case: HandOver) -> Entry:
    is_claimed = case.stage == HandOver.Stage.CLAIMED and case.claimed_by
    stage = f"With {team.name_of(case.claimed_by)}" if is_claimed else case.get_stage_display()
    text = case.lines[-1]["text"] if case.lines else case.question
    return Entry(case.conversation, case.asked_at, text, (stage, _STAGE_TONES[case.stage]))


def turns_of(items: Iterable[ReviewItem]) -> list[tuple[ReviewItem, Turn]]:
    """Each item with its turn, unless that has been deleted."""
    items, wanted = list(items), Q(pk__in=[])
    for item in items:
        wanted |= Q(conversation=item.conversation_id, number=item.turn_number)
    found = Turn.objects.filter(wanted).select_related("conversation__person")
    turns = {(turn.conversation_id, turn.number): turn for turn in found}
    pairs = ((item, turns.get((item.conversation_id, item.turn_number))) for item in items)
    return [(item, turn) for item, turn in pairs if turn]


@dataclass(frozen=True)
class Exchange:
    turn: Turn
    flag: ReviewItem | None
    undelivered: str
    stars: int | None

    @property
    def badge(self) -> tuple[str, str]:
        return badge_of(self.turn.outcome)

    @property
    def by_team(self) -> bool:
        return self.turn.source == "team_reply"


@dataclass(frozen=True)
class Thread:
    exchanges: list[Exchange]
    earlier: int | None
    """The turn at which the stretch before this one ends."""
    later: int | None
    sending: list[str]
    """The team's replies that have not had their turn."""


def thread_of(conversation: Conversation, until: int | None = None) -> Thread:
    turns = conversation.turns.order_by("-number").defer("state_before", "trace", "stored_reason")
    found = list((turns.filter(number__lte=until) if until else turns)[: TURNS_SHOWN + 1])
    shown = found[:TURNS_SHOWN][::-1]
    open_flags = review.flags(conversation.bot).filter(conversation=conversation).order_by()
    flags = {item.turn_number: item for item in open_flags}
    sends = OutboxItem.objects.filter(turn__conversation=conversation).exclude(error="")
    failed = {
        number: error
        for number, status, error in sends.values_list("turn__number", "status", "error")
        if status == OutboxItem.Status.FAILED
    }
    stars = dict(conversation.ratings.values_list("last_turn", "stars"))
    queued = (m.get("event") or {} for m in conversation.inbox.values_list("message", flat=True))
    replies = (
        e for e in queued if (e.get("engine"), e.get("kind")) == (GUEST_SIDE.name, "replied")
    )
    return Thread(
        [
            Exchange(t, flags.get(t.number), failed.get(t.number, ""), stars.get(t.number))
            for t in shown
            if t.text or t.reply_text or t.stored_message.get("attachment")
        ],
        found[-1].number if len(found) > TURNS_SHOWN else None,
        until + TURNS_SHOWN if until and until < conversation.state.get("turns", 0) else None,
        [event["data"]["text"] for event in replies],
    )
