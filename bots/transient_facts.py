"""Lets other programs read and write a conversation's transient facts, in the notation."""

from collections.abc import Sequence

from bots.asking import ask
from bots.models import Conversation
from dialogue.messages import Event, Message
from dialogue.planner.executing import MOST_FACTS
from dialogue.planner.notation import NotationError, read_goal, write
from dialogue.planner.run import PLANNER
from dialogue.planner.stepping import transient_facts
from dialogue.planner.terms import Term, as_json, is_ground
from dialogue.state import State


class BadFact(ValueError):
    """The message names the fact and the cause."""


def read_facts(conversation: Conversation) -> list[str]:
    """Those that the open plan asserted, then those written from outside."""
    conversation.refresh_from_db(fields=["state"])
    state = State.from_json(conversation.state)
    frame = state.frame_of(PLANNER)
    facts = transient_facts(frame.data if frame else None, state.memory.get(PLANNER, {}))
    return list(map(write, facts))


def _read(source: str, needs_values: bool) -> Term:
    try:
        fact = read_goal(source)
    except NotationError as error:
        raise BadFact(f"{source[:80]!r}: {error.problems[0].message}") from error
    if needs_values and not is_ground(fact):
        raise BadFact(f"{source[:80]!r}: a fact cannot hold a variable; put texts in quotes")
    return fact


def write_facts(
    conversation: Conversation, add: Sequence[str] = (), remove: Sequence[str] = ()
) -> list[str]:
    """Retracts what matches `remove`, asserts `add`, and gives the facts as they then stand.

    It waits for the conversation's own turn, so it can raise `bots.asking.Busy`.
    """
    if len(add) + len(remove) + len(read_facts(conversation)) * (not remove) > MOST_FACTS:
        raise BadFact(f"a conversation can hold {MOST_FACTS} facts at most")
    change = {
        "assert": [as_json(_read(fact, needs_values=True)) for fact in add],
        "retract": [as_json(_read(pattern, needs_values=False)) for pattern in remove],
    }
    ask(conversation, Message(event=Event(PLANNER, "facts", change)))
    return read_facts(conversation)
