"""Proof and approval: what it takes for a graph to go live."""

import pytest

from bots.dry_runs import verify
from dialogue.arguments.definitions import ReplyArgument, StatusArgument
from dialogue.definitions import Change
from knowledge.drafts import approve, save_draft
from knowledge.files.bundles import dump_bundle
from knowledge.files.errors import BadFile
from knowledge.publishing import Invalid, NeedsApproval, publish
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat

FLAWED = """
graphs:
  - {key: walk, inputs: Which path should I take?}
reply_arguments:
  - {key: hill, graph: walk, text: Take the hill.}
  - {key: river, graph: walk, text: Take the river.}
  - {key: wood, graph: walk, text: Take the wood.}
  - {key: road, graph: walk, text: Take the road.}
status_arguments:
  - {key: boots, graph: walk, text: you have boots, supports: [hill, river]}
  - {key: no_boots, graph: walk, denies: boots, text: you have no boots, supports: wood}
  - {key: pram, graph: walk, text: you have a pram, attacks: wood}
"""


def edited(bot, of, key, **fields):
    return Change.put(latest_snapshot(bot).all(of)[key].model_copy(update=fields))


def test_verify_shows_each_kind_of_flaw(make_bot):
    faults = "\n".join(map(str, verify(latest_snapshot(make_bot(FLAWED)))))
    assert "no consistent reply for someone with" in faults
    assert "several consistent replies for someone with only boots" in faults
    assert "the reply road is unreachable" in faults
    assert "pram attacks wood, with no defender" in faults


@pytest.mark.parametrize(("answer", "source"), [("yes", "several_replies"), ("no", "no_reply")])
def test_without_exactly_one_reply_the_bot_refers_to_a_person(make_bot, answer, source):
    chat = Chat(make_bot(FLAWED))
    chat.say("Which path should I take?")
    reply = chat.say(answer)
    assert (reply.outcome, reply.source) == ("unknown", source)
    assert "member of staff" in reply.text


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("attacks: wood", "attacks: woods", "it attacks 'woods'"),
        ("denies: boots", "denies: shoes", "it denies 'shoes'"),
        ("key: walk,", "key: walk, sensitive: true,", "needs a `source`"),
        (
            "key: walk,",
            "key: walk, sensitive: true, source: x, reviewed: 2026-01-01,",
            "no consist",
        ),
    ],
)
def test_a_broken_graph_is_refused(make_bot, old, new, cause):
    with pytest.raises(BadFile, match=cause):
        make_bot(FLAWED.replace(old, new))


def test_a_sensitive_change_waits_for_an_admin(make_bot):
    bot = make_bot(example="vaccine")
    change = edited(bot, ReplyArgument, "hospital", text="Go to St Mary's.")
    with pytest.raises(NeedsApproval):
        publish(bot, [change], "editor")
    draft = save_draft(bot, [change], "editor", bot.head)
    assert "in a hospital" in Chat(bot).say("I have asthma").text
    approve(draft, "admin")
    assert "St Mary's" in Chat(bot, "another").say("I have asthma").text


def test_approval_does_not_replace_the_proof(make_bot):
    bot = make_bot(example="vaccine")
    change = edited(bot, StatusArgument, "mastocytosis", supports=())
    with pytest.raises(Invalid, match="no consistent reply for someone with only mastocytosis"):
        approve(save_draft(bot, [change], "editor", bot.head), "admin")


@pytest.mark.parametrize("example", ["vaccine", "restaurant"])
def test_a_dump_loads_as_the_same_graph(make_bot, example):
    dumped = dump_bundle(latest_snapshot(make_bot(example=example)))
    assert dump_bundle(latest_snapshot(make_bot(dumped))) == dumped
