"""What every engine must keep to, whatever it is sent."""

import json
from dataclasses import replace

import pytest

from bots.engines import ENGINES
from dialogue.dry_run import DryRun
from dialogue.manager import decide
from dialogue.messages import Attachment, Message, Role, Speaker
from dialogue.state import State
from dialogue.turn import Turn
from knowledge.files.examples import example_names
from knowledge.snapshots import latest_snapshot
from tests.chat import START

FAMILIES = {"skills", "arguments", "planner", "recommend", "smalltalk", "teaching", "manager"}
ODD = [
    "", " ", "?", "🍕🍕", "/", "/nope", "{label} <result> %s {0}", "'; DROP TABLE bots; --",
    "9" * 400, "1e999 at 99:99 on 31/02", "no no no", "寿司はありますか", "\u202eolleh", "a" * 5000,
    "not without no " * 300, "cheapest pizza and " * 250, "\n\n\t", "٣ ² ½",
]  # fmt: skip
OPENINGS = [
    "hello", "menu", "I have a nut allergy", "book a table for two tomorrow at 7pm",
    "what do you recommend?", "Which is the largest city in France?", "can I get the vaccine?",
    "when someone asks about parking, say across the street", "talk to a person", "/start",
]  # fmt: skip


def checked(run, message):
    """Sends a message, having checked each engine's bids and that the decision repeats."""
    turn = Turn(run.snapshot, ENGINES, run.state, run.speaker, message, START, run.look_up)
    for engine in ENGINES if not message.button else ():
        frame = run.state.frame_of(engine.name)
        for bid in engine.bid(turn, frame.data if frame else None):
            assert 0 <= bid.score <= 1, engine.name
            json.dumps(bid.data, allow_nan=False)
    again = decide(replace(turn, readings={}))
    decision = run.send(message)
    assert (again.reply, again.state) == (decision.reply, decision.state), message
    assert decision.reply.engine in FAMILIES
    json.dumps([decision.reply.as_json(), decision.trace], allow_nan=False)
    for frame in decision.state.frames:
        json.dumps(frame.data, allow_nan=False)
    # The next turn starts from the stored form, as it does in a worker.
    run.state = State.from_json(json.loads(json.dumps(decision.state.as_json())))
    return decision.reply


def test_engines_have_their_own_names_and_a_public_family():
    assert len({engine.name for engine in ENGINES}) == len(ENGINES)
    assert {engine.family for engine in ENGINES} <= FAMILIES


@pytest.mark.parametrize("example", ["", *example_names()])
def test_every_engine_survives_odd_messages_and_decides_the_same_twice(make_bot, example):
    snapshot = latest_snapshot(make_bot(example=example))
    messages = [*map(Message, ODD), Message(attachment=Attachment("sticker"))]
    for shift, role in enumerate((Role.GUEST, Role.OWNER)):
        for number, opening in enumerate(OPENINGS):
            run = DryRun(snapshot, ENGINES, START, Speaker(role=role))
            reply = checked(run, Message(opening))
            for message in messages[(number + shift * 3) % len(OPENINGS) :: len(OPENINGS)]:
                checked(run, message)
            for button in reply.buttons[:1]:
                checked(run, Message(button=button.id))
