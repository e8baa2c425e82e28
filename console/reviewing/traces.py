"""All that a turn recorded, arranged for a reader."""

from dataclasses import dataclass

from bots.masking import masked
from bots.models import ReviewItem, Turn
from bots.review import FLAGGED
from bots.smalltalk.stops import guard_stops
from console.links import edit_url, knowledge_url
from console.reviewing.lessons import is_teachable
from console.reviewing.threads import badge_of
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.definitions import Item, Json
from dialogue.messages import Outcome
from knowledge.snapshots import snapshot_of

_KINDS = {"skills": "skill", "planner": "operator"}
_TIERS = {
    "emergency": "an emergency",
    "hand_over": "a hand-over",
    "guard": "the guard",
    "command": "a command",
    "answer": "an answer to the open question",
    "request": "a request",
    "free_text": "free text for the open question",
    "small_talk": "small talk",
}
_DOUBTS = {"unsure": "Only near enough for “Did you mean”", "unknown": "Too far from the message"}
# The rest of a trace is shown as it is, under "Details".
_SHOWN_APART = {"engine", "bids", "replies", "plan", "agenda", "annotations", "inbox", "role"}
MOST_ITEMS_LINKED = 12


@dataclass(frozen=True)
class Trace:
    turn: Turn
    badge: tuple[str, str]
    recorded: Json
    reason: Json | None
    bids: list[Json]
    facts: Json
    open_question: str
    details: Json
    editor: str
    """The address of the knowledge that answered."""
    items: list[tuple[str, str]]
    flag: ReviewItem | None
    is_teachable: bool
    is_stop: bool


def _verdict(bid: Json, winner: Json | None) -> str:
    if bid is winner:
        return f"Won, as {_TIERS.get(bid['tier'], bid['tier'])}"
    if bid["tier"] in _DOUBTS:
        return _DOUBTS[bid["tier"]]
    if winner is None:
        return "Not chosen"
    if bid["tier"] == winner["tier"]:
        return "Lost on score"
    return f"Lost: {_TIERS.get(winner['tier'], winner['tier'])} comes first"


def _judged(turn: Turn, bids: list[Json]) -> list[Json]:
    sure = (b for b in bids if b["engine"] == turn.trace.get("engine") and b["tier"] not in _DOUBTS)
    winner = None if turn.outcome == Outcome.CLARIFY else next(sure, None)
    return [bid | {"won": bid is winner, "verdict": _verdict(bid, winner)} for bid in bids]


def _editor(turn: Turn) -> str:
    snapshot, kind = snapshot_of(turn.bot), _KINDS.get(turn.engine)
    if turn.engine == "arguments":
        return knowledge_url("list", turn.bot, ArgumentGraph.kind)
    operators = [goal["operator"] for goal in reversed(turn.trace.get("agenda", []))]
    for key in (turn.trace.get("skill"), turn.source, *operators):
        if kind and key in snapshot.of_kind(kind):
            return edit_url(turn.bot, kind, key)
    return ""


def trace_of(turn: Turn) -> Trace:
    recorded, reply, bot = masked(turn.trace), masked(turn.stored_reply), turn.bot
    frames = turn.state_before.get("frames", [])
    about = turn.conversation.review_items.filter(turn_number=turn.number, cause=FLAGGED)
    names = reply.get("items", [])[:MOST_ITEMS_LINKED]
    return Trace(
        turn=turn,
        badge=badge_of(turn.outcome),
        recorded=recorded,
        reason=masked(turn.stored_reason),
        bids=_judged(turn, recorded.get("bids", [])),
        facts=reply.get("facts", {}),
        open_question=masked(frames[-1]["question"].get("text", "")) if frames else "",
        details={name: v for name, v in recorded.items() if v and name not in _SHOWN_APART},
        editor=_editor(turn),
        items=[(name, knowledge_url("list", bot, Item.kind, q=name)) for name in names],
        flag=about.filter(status=ReviewItem.Status.OPEN).first(),
        is_teachable=is_teachable(turn),
        is_stop=guard_stops(bot).filter(pk=turn.pk).exists() and not turn.sensitive,
    )
