"""The manager's commands, questions and buttons, with an engine that only asks."""

import pytest

from bots.engines import ENGINES
from dialogue.dry_run import DryRun
from dialogue.engine import Bid, Engine, Step, Tier
from dialogue.facts import Fact
from dialogue.messages import Message
from dialogue.questions import Answer, Choice, Question, QuestionKind
from dialogue.reasons import Reason
from knowledge.snapshots import latest_snapshot
from tests.chat import START, Chat, labels

SIZE = Question(
    "size",
    "Which size?",
    choices=(Choice("s", "Small"), Choice("l", "Large")),
    reason=Reason("Boxes come in two sizes."),
)
WRAP = Question("wrap", "Shall I wrap it?", QuestionKind.YES_NO)


class Boxes(Engine):
    name = family = "boxes"

    def bid(self, turn, frame):
        return [Bid(Tier.REQUEST, "box")] if turn.text.raw == "pack a box" else []

    def step(self, turn, cue, frame):
        if not isinstance(cue, Answer):
            return Step(question=SIZE)
        facts = (Fact(cue.key, cue.value),)
        if cue.key == "size":
            return Step(question=WRAP, frame={"size": cue.value}, facts=facts)
        return Step(f"Packed {frame['size']}, wrapped {cue.value}.", "box", facts=facts)


@pytest.fixture
def packing(restaurant):
    run = DryRun(latest_snapshot(restaurant), [*ENGINES, Boxes()], START)
    run.asked = run.say("pack a box")
    return run


def test_a_question_is_answered_by_tap_or_in_words(packing):
    assert (packing.asked.outcome, packing.asked.source) == ("asked", "size")
    assert labels(packing.tap("Large")) == ["Yes", "No"]
    assert packing.say("yes please").text == "Packed l, wrapped True."


@pytest.mark.parametrize("typed", ["large", "the second one", "2", "the large one please"])
def test_a_choice_can_be_typed(packing, typed):
    assert packing.say(typed).facts["size"] == "l"


def test_a_side_question_is_answered_and_the_open_question_comes_back(packing):
    reply = packing.say("Do you have wifi?")
    assert (reply.outcome, reply.source) == ("answered", "wifi")
    assert reply.text.endswith("Which size?")
    assert "wifi" in packing.say("why?").text
    assert "two sizes" in packing.say("why do you ask?").text
    assert packing.tap("Small").source == "wrap"


def test_why_after_a_question_says_why_it_is_asked(packing):
    assert packing.say("why?").text == "Boxes come in two sizes.\n\nWhich size?"


def test_nonsense_asks_again(packing):
    reply = packing.say("qwzx")
    assert (reply.outcome, reply.source) == ("asked", "size")


def test_back_asks_the_earlier_question_and_forgets_its_answer(packing):
    packing.say("small")
    reply = packing.say("go back")
    assert (reply.source, reply.facts) == ("size", {})
    packing.say("large")
    assert packing.say("no").text == "Packed l, wrapped False."


def test_cancel_drops_the_question(packing):
    assert packing.say("never mind").text == "OK, cancelled."
    assert "nothing to cancel" in packing.say("cancel").text
    assert packing.say("large").engine != "boxes"


def test_repeat_says_it_again_with_buttons_that_work(packing):
    assert packing.say("say that again").text == "Which size?"
    assert packing.tap("Small").source == "wrap"


def test_a_button_of_an_answered_question_is_stale(packing):
    packing.say("small")
    for button in (packing.asked.buttons[1].id, "999.0", "no such id"):
        reply = packing.send(Message(button=button)).reply
        assert "out of date" in reply.text
        assert reply.facts["size"] == "s"


def test_an_indirect_answer_is_confirmed(packing):
    packing.say("small")
    assert "Shall I take that as" in packing.say("I guess so").text
    assert packing.say("yes").text == "Packed s, wrapped True."


def test_commands_with_nothing_to_work_on_say_so(guest):
    assert "haven't said anything" in guest.say("repeat").text
    assert "needs a reason" in guest.say("why?").text
    assert "no earlier step" in guest.say("back").text


def test_help_gives_examples_that_work_and_a_way_to_a_person(make_bot):
    chat = Chat(make_bot('skills: [{key: keys, inputs: "Where are the keys?", outputs: Here.}]'))
    reply = chat.say("help")
    assert "Where are the keys?" in reply.text
    assert "Talk to a person" in labels(reply)


def test_an_old_why_button_explains_its_own_reply(guest):
    first = guest.say("Can I bring my dog?")
    guest.say("Do you have wifi?")
    why = next(button for button in first.buttons if button.label == "Why?")
    assert "dog" in guest.send(Message(button=why.id)).text


def test_more_pages_through_a_long_list(make_bot):
    items = ", ".join(f"{{name: Stamp {number}, categories: stamp}}" for number in range(25))
    skill = "{key: all, inputs: roll call, steps: [{do: find_all}], outputs: <result>}"
    chat = Chat(make_bot(f"items: [{items}]\nskills: [{skill}]"))
    pages = [chat.say("roll call"), chat.say("more"), chat.tap("Show more")]
    assert [name for page in pages for name in page.items] == [f"Stamp {n}" for n in range(25)]
    assert chat.say("more").items == ()


def test_a_near_tie_becomes_did_you_mean(make_bot):
    chat = Chat(
        make_bot("""
        items: [{name: Mercury, categories: [planet, metal]}]
        skills:
          - {key: planet, inputs: describe <planet>, outputs: <planet.name> orbits.}
          - {key: metal, inputs: describe <metal>, outputs: <metal.name> flows.}
        """)
    )
    reply = chat.say("describe mercury")
    assert reply.outcome == "clarify"
    assert [candidate.source for candidate in reply.candidates[:2]] == ["planet", "metal"]
    assert len(set(labels(reply))) == len(reply.buttons)
    assert chat.send(Message(button=reply.buttons[1].id)).text == "Mercury flows."


@pytest.mark.parametrize(("typed", "outcome"), [("yes", "answered"), ("no", "unknown")])
def test_did_you_mean_takes_a_typed_yes_or_no(guest, typed, outcome):
    assert guest.say("can I bring my cat?").outcome == "clarify"
    assert guest.say(typed).outcome == outcome


def test_a_missing_slot_is_asked_for(make_bot):
    chat = Chat(
        make_bot("""
        items: [{name: Mars, categories: planet}]
        skills:
          - key: poem
            inputs: [recite a poem about <planet>, recite a poem]
            outputs: O <planet.name>!
        """)
    )
    reply = chat.say("recite a poem")
    assert (reply.outcome, reply.source) == ("asked", "planet")
    assert chat.say("Mars").text == "O Mars!"
