"""The turn function that every channel shares: claim, decide outside any transaction, commit."""

import logging
from contextlib import nullcontext
from dataclasses import replace
from datetime import datetime

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from bots import effects, hot_path
from bots.claims import Claim, CommitRefused, claim_next
from bots.engines import ENGINES
from bots.leases import LeaseLost, kept_alive
from bots.models import Turn
from bots.settling import snapshot_for_turn
from bots.wakeups import Work, wake
from dialogue import turn as dialogue
from dialogue.manager import decide
from dialogue.messages import Outcome, Reply
from dialogue.moves import MANAGER
from dialogue.settle import Decision
from dialogue.state import State
from knowledge.snapshots import latest_snapshot
from language.pack import Pack

MOST_ATTEMPTS = 5
MOST_REFUSALS = 3
MOST_TURNS_IN_A_ROW = 20
logger = logging.getLogger(__name__)


def drain(conversation_id: int, now: datetime | None = None) -> dict[int, Turn]:
    """Takes the conversation's due turns, unless another worker is. Gives them by inbox item."""
    taken: dict[int, Turn] = {}
    while claim := claim_next(conversation_id, now):
        try:
            taken[claim.item.pk] = take_turn(claim)
        except LeaseLost:
            logger.info("A turn of conversation %s was dropped for another's", conversation_id)
        # Looked at after the release: a message that came before it found the conversation taken.
        if not hot_path.has_due(conversation_id, now or timezone.now()):
            break
        if len(taken) >= MOST_TURNS_IN_A_ROW:
            wake(Work.DIALOGUE, conversation_id)
            break
    return taken


def take_turn(claim: Claim) -> Turn:
    with kept_alive(claim.lease) if claim.lease else nullcontext():
        if claim.item.attempts >= MOST_ATTEMPTS:
            return claim.commit(_apology(claim, "interrupted"))
        try:
            return _decide_and_commit(claim)
        except (OperationalError, InterfaceError, LeaseLost):
            raise
        except Exception as error:
            logger.exception("A turn of conversation %s failed", claim.item.conversation_id)
            return claim.commit(_apology(claim, type(error).__name__))


def _decide_and_commit(claim: Claim) -> Turn:
    scope = claim.scope
    turn = dialogue.Turn(
        snapshot_for_turn(scope.bot),
        ENGINES,
        State.from_json(scope.conversation.state),
        scope.speaker,
        claim.message,
        scope.now,
        lambda lookup: effects.answer(lookup, scope),
        claim.seed,
    )
    for _ in range(MOST_REFUSALS):
        try:
            return claim.commit(decide(turn))
        except CommitRefused as refused:
            snapshot, refusals = latest_snapshot(scope.bot), (*turn.refusals, refused.refusal)
            turn = replace(turn, snapshot=snapshot, refusals=refusals, readings={})
    return claim.commit(decide(turn))


def _apology(claim: Claim, error: str) -> Decision:
    """Leaves the state as it was, or starts afresh if that is what cannot be read."""
    scope = claim.scope
    try:
        state = State.from_json(scope.conversation.state)
    except ValueError:
        state = State()
    text = "" if claim.message.event else Pack().say("manager.failed")
    reply = Reply(text, Outcome.UNKNOWN, MANAGER, "failed", scope.bot.head)
    return Decision(reply, replace(state, turns=scope.turn), None, (), {"error": error})
