from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.cognition.memory import CannotRun, WorkingMemory
from dialogue.cognition.steps import all_actions, flattened
from dialogue.skills.skill import Skill
from knowledge import snapshots
from teaching.lessons.steps import suggestions
from teaching.lessons.steps.clauses import Unread
from teaching.lessons.steps.reading import read_steps
from teaching.lessons.steps.script import Scene, compiled
from tests.chat import START, Chat, labels
from tests.teaching.lessons.lessons import ATLAS, MENU, says, teach, version

PIZZAS = "consider all pizzas. "
# Instructions, and what they leave in hand.
ON_THE_MENU = {
    "look at all the desserts": "Tiramisu and Sorbet",
    "concider all deserts": "Tiramisu and Sorbet",
    "start with the vegan pizzas under 10 euros": "Marinara",
    "get the price of the tiramisu": "€6.50",
    PIZZAS + "only the ones that aren't vegan": "Margherita and Diavola",
    PIZZAS + "drop anything with milk": "Marinara and Ortolana",
    PIZZAS + "keep those that are dairy free": "Marinara and Ortolana",
    PIZZAS + "keep those between 8 and 11": "Margherita and Ortolana",
    PIZZAS + "keep those with 700 calories or less": "Marinara and Ortolana",
    PIZZAS + "order them by price, cheapest first, then take the top 2": "Marinara and Margherita",
    PIZZAS + "rank by calories from high to low and pick the last one": "Marinara",
    PIZZAS + "sort by price, reverse the order, take the first": "Diavola",
    PIZZAS + "pick the least expensive and get its calories": "640 kcal",
    PIZZAS + "the one with the most calories": "Diavola",
    PIZZAS + "take the second cheapest": "Margherita",
    PIZZAS + "how many are there?": "4",
    PIZZAS + "add up their prices": "€39.00",
    PIZZAS + "what's the average price": "€9.75",
    PIZZAS + "leave out the cheapest": "Margherita, Diavola and Ortolana",
    PIZZAS + "keep the vegan ones and add the vegan desserts": "Marinara, Ortolana and Sorbet",
    PIZZAS + "call them round. consider everything vegan, keep those also in round": (
        "Marinara and Ortolana"
    ),
    PIZZAS + "remember this as round. look at the desserts. go back to round. count": "4",
    PIZZAS + "count them and check whether it is at least 5": "no",
    PIZZAS + "keep those made with milk": "Margherita and Diavola",
    PIZZAS + "keep those made without milk": "Marinara and Ortolana",
    PIZZAS + "keep those with diavola in the name": "Diavola",
    PIZZAS + "keep those that are in stock, keep those that are safe for the guest, count": "4",
    "check what day it is": "Wednesday",
    PIZZAS + "if there are any, say Plenty, otherwise count them": "4",
}


def scene_in(bot):
    return Scene(WorkingMemory(snapshots.latest_snapshot(bot), START))


def test_every_action_can_be_taught_in_ordinary_words(bot, make_bot):
    scenes = {said: read_steps(scene_in(bot), said) for said in ON_THE_MENU}
    in_hand = {said: s and s.memory.text_of(s.ran.result) for said, s in scenes.items()}
    assert in_hand == ON_THE_MENU

    capital = read_steps(scene_in(make_bot(ATLAS)), "find Italy and go to its capital")
    assert capital.memory.text_of(capital.ran.result) == "Rome"
    steps = [step for scene in (*scenes.values(), capital) for step in compiled(scene.script)[0]]
    assert set(map(type, flattened(steps))) == set(all_actions().values())


def test_every_button_is_a_step_that_can_be_typed(bot):
    scene = read_steps(scene_in(bot), PIZZAS + "remember this as list one and count them")
    for name, steps in suggestions.MENUS.items():
        assert list(steps(scene)), name
        assert [step for step in steps(scene) if not read_steps(scene, step)] == []


@pytest.mark.django_db
def test_whatever_is_understood_makes_a_valid_skill(make_bot):
    start = read_steps(scene_in(make_bot(MENU)), PIZZAS)
    pieces = (
        "keep|drop|sort by|take|the|price|vegan|not|under|10|0|first|last|cheapest|and|or|,|if|so"
        "|there are any|otherwise|say|count them|get its|milk|Marinara|desserts|between|add|<x>"
        "|it is|all"
    )

    @given(st.lists(st.sampled_from(pieces.split("|")), min_size=1, max_size=8))
    def check(words):
        with suppress(Unread, CannotRun):
            if scene := read_steps(start, " ".join(words)):
                steps, outputs = compiled(scene.script)
                assert Skill(key="k", inputs="q", steps=steps, outputs=outputs).steps

    check()


def test_a_lesson_can_be_given_by_buttons_alone(owner, guest):
    owner.say("/teach")
    taps = ("Step by step", "Consider all pizzas", "Keep only", "Keep the vegan ones", "If…")
    for label in (*taps, "If there are any", "Pick…", "Pick the highest price", "Present the"):
        owner.tap(label)
    owner.tap("Word the answer")
    says(owner, "None today.", "What is your treat?", "yes")
    assert guest.say("What is your treat?").items == ("Ortolana",)


def test_a_step_that_is_not_understood_is_named_and_gets_suggestions(owner):
    reply = says(owner, "/teach", PIZZAS, "keep the halal ones")
    assert "halal" in reply.text
    assert "Keep the vegan ones" in labels(reply)
    assert "Marinara and Ortolana" in owner.tap("Keep the vegan ones").text


def test_back_takes_a_step_back_and_cancel_drops_the_lesson(bot, owner):
    before = version(bot)
    assert "Diavola" in says(owner, "/teach", PIZZAS, "keep the vegan ones", "back").text
    assert "counted them: 4" in owner.say("count them").text
    assert "isn't saved" in owner.say("/undo").text
    assert says(owner, "cancel", "take the first").engine != "teaching"
    assert version(bot) == before


def test_a_lesson_outlasts_a_side_question_a_restart_and_a_night(bot, owner, guest):
    reply = says(owner, "/teach", PIZZAS, "Can I bring my dog?")
    assert "terrace" in reply.text
    assert "What next?" in reply.text

    assert "€6.50" in owner.say("How much is the tiramisu?").text

    snapshots._cache.clear()
    later = Chat(bot, "owner", role="owner")
    later.wait(days=1)
    says(later, "take the dearest", "say Diavola, for 12 euros", "What is the top pizza?", "yes")
    assert guest.say("What is the top pizza?").text == "Diavola, for €12.00"


def test_an_exception_can_come_after_the_answer(owner, guest):
    steps = (
        "consider all desserts over 20",
        "list them",
        "if there are none, say Nothing so grand",
    )
    teach(owner, *steps, "Any luxury puddings?")
    assert guest.say("Any luxury puddings?").text == "Nothing so grand"


def test_a_follow_up_works_on_what_the_answer_before_it_found(owner, guest):
    teach(owner, "consider all pizzas", "take the cheapest", "present it", "What is the bargain?")
    says(owner, "teach a follow-up", "What is the bargain?", "Is it heavy?", "get its calories")
    says(owner, "say It has 640 kcal.", "yes", "the Diavola is now 5", "yes")
    assert says(guest, "What is the bargain?", "Is it heavy?").text == "It has 980 kcal."
