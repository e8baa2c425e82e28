# ruff: noqa: E501
"""Every cognitive action, through a conversation: what it finds and how it explains itself."""

import pytest
import yaml

from dialogue.cognition.run import MOST_STEPS
from dialogue.cognition.steps import AnyAction
from knowledge.files.errors import BadFile
from tests.chat import Chat

SHOP = """
settings: {currency: GBP, time_zone: Asia/Tokyo}
tags:
  - {key: price, type: money}
  - {key: colour}
  - {key: ingredients, type: list}
  - {key: electric, type: boolean}
  - {key: maker, type: pointer}
  - {key: weight, type: number, unit: kg}
  - {key: margin, type: number, private: true}
items:
  - {name: Acme, categories: maker}
  - {name: Swift, categories: bike, values: {price: 300, colour: red, electric: false, maker: acme, weight: 9, margin: 417, ingredients: [steel]}}
  - {name: Mule, categories: bike, values: {price: 900, colour: dark blue, electric: true, weight: 25, margin: 23, ingredients: [steel]}}
  - {name: Robin, categories: bike, values: {price: 300, colour: red, electric: false, margin: 88, ingredients: [leather]}}
"""
BIKES = "{do: find_all, category: bike}"
RED = f"{BIKES}, {{do: filter, tag: colour, value: red, into: red}}"
LIGHT = f"{BIKES}, {{do: least, tag: weight}}"
SWIFTS_PRICE = "{do: find_item, name: Swift}, {do: get_value, tag: price}"

CASES = [
    (BIKES, "Swift, Mule and Robin", "looked up all the bikes"),
    ("{do: find_item, name: mule}", "Mule", "looked up Mule"),
    (RED, "Swift and Robin", "whose colour is red"),
    (f"{BIKES}, {{do: filter, tag: colour, test: is_not, value: red}}", "Mule", "is not red"),
    (f"{BIKES}, {{do: filter, tag: colour, test: contains, value: blue}}", "Mule", "with blue"),
    (f"{BIKES}, {{do: filter, tag: price, test: above, value: 300}}", "Mule", "over £300.00"),
    (f"{BIKES}, {{do: filter, tag: price, test: at_most, value: 300}}", "Swift and Robin", "most"),
    (f"{BIKES}, {{do: filter, tag: electric}}", "Mule", "marked electric"),
    ("{do: find_item, name: Swift}, {do: follow, tag: maker}", "Acme", "went to the maker"),
    (f"{RED}, {{do: find_item, name: Mule}}, {{do: union, other: red}}", "Mule, Swift and Robin", "added"),
    (f"{RED}, {LIGHT}, {{do: intersection, other: red}}", "Swift", "also among Swift and Robin"),
    (f"{RED}, {BIKES}, {{do: difference, other: red}}", "Mule", "took away Swift and Robin"),
    (f"{BIKES}, {{do: sort_ascending, tag: price}}", "Swift, Robin and Mule", "lowest to highest"),
    (f"{BIKES}, {{do: sort_descending, tag: name}}", "Swift, Robin and Mule", "from Z to A"),
    (f"{BIKES}, {{do: least, tag: price}}", "Swift and Robin", "lowest price"),
    (f"{BIKES}, {{do: most, tag: price}}", "Mule", "highest price"),
    (f"{BIKES}, {{do: first, count: 2}}", "Swift and Mule", "the first 2"),
    (f"{BIKES}, {{do: get_element, position: -1}}", "Robin", "took the last"),
    (SWIFTS_PRICE, "£300.00", "read its price"),
    (f"{BIKES}, {{do: count}}", "3", "counted them"),
    (f"{BIKES}, {{do: sum, tag: price}}", "£1,500.00", "added up the price"),
    (f"{BIKES}, {{do: average, tag: price}}", "£500.00", "average price"),
    ("{do: clock, part: time}", "22:00", "looked at the time"),
    (f"{SWIFTS_PRICE}, {{do: compare, test: below, value: 400}}", "yes", "is under £400.00"),
    (f"{RED}, {{do: branch, then: [{{do: count}}]}}", "2", "it was so"),
    (f"{RED}, {{do: remember, name: kept}}, {BIKES}, {{do: recall, name: kept}}", "Swift and Robin", "went back"),
    (f"{RED}, {{do: count}}, {{do: present, output: answer}}", "2", "counted"),
    (f"{BIKES}, {{do: called, words: swift}}", "Swift", "kept those called"),
    (f"{BIKES}, {{do: with, foods: leather}}", "Robin", "kept those with leather"),
    (f"{BIKES}, {{do: without, foods: leather}}", "Swift and Mule", "to be without leather"),
    (f"{RED}, {{do: safe}}, {{do: available}}", "Swift and Robin", "whose colour is red"),
]  # fmt: skip


def skill(steps, outputs="Found <result>.", key="test", inputs="run it"):
    return {"key": key, "inputs": inputs, "steps": yaml.safe_load(f"[{steps}]"), "outputs": outputs}


@pytest.fixture
def shop(make_bot):
    return lambda *skills: Chat(make_bot(SHOP + yaml.safe_dump({"skills": list(skills)})))


def test_each_action_finds_its_result_and_explains_itself(shop):
    asked = [f"run case {number}" for number in range(len(CASES))]
    chat = shop(*(skill(c[0], key=text, inputs=text) for c, text in zip(CASES, asked, strict=True)))
    for (steps, found, explanation), text in zip(CASES, asked, strict=True):
        assert chat.say(text).text.startswith(f"Found {found}."), steps
        assert explanation in chat.say("why?").text, steps


def test_the_cases_cover_every_action():
    actions = {action.model_fields["do"].default for action in AnyAction.__origin__.__args__}
    assert actions == {step["do"] for case in CASES for step in yaml.safe_load(f"[{case[0]}]")}


def test_an_item_with_an_unknown_value_is_left_out_and_named(shop):
    text = shop(skill(f"{BIKES}, {{do: most, tag: weight}}")).say("run it").text
    assert text.startswith("Found Mule.")
    assert "I left out Robin" in text


def test_an_unknown_value_is_not_worded_as_an_answer(shop):
    reply = shop(skill("{do: find_item, name: Robin}, {do: get_value, tag: weight}")).say("run it")
    assert reply.outcome == "unknown"


def test_no_result_uses_the_empty_wording(shop):
    steps = f"{BIKES}, {{do: filter, tag: colour, value: green}}"
    chat = shop(skill(steps, {"answer": "<result>", "empty": "None in green."}))
    assert chat.say("run it").text == "None in green."


def test_steps_that_do_not_fit_the_data_give_an_honest_no(shop):
    reply = shop(skill(f"{BIKES}, {{do: sum, tag: colour}}")).say("run it")
    assert (reply.outcome, reply.items) == ("unknown", ())


def test_a_skill_over_the_step_limit_is_refused(shop):
    assert shop(skill(", ".join([BIKES] * MOST_STEPS))).say("run it").outcome == "answered"
    nested = f"{BIKES}, {{do: branch, then: [{', '.join([BIKES] * MOST_STEPS)}]}}"
    with pytest.raises(BadFile, match=f"at most {MOST_STEPS} steps"):
        shop(skill(nested))


@pytest.mark.parametrize(
    ("steps", "outputs"),
    [
        (f"{BIKES}, {{do: most, tag: margin}}", "Try <result>."),
        (f"{BIKES}, {{do: filter, tag: margin, test: above, value: 400}}", "Try <result>."),
        ("{do: find_item, name: Swift}, {do: get_value, tag: margin}", "It is <result>."),
        ("{do: find_item, name: Swift}", "It is <result.margin>."),
        (f"{BIKES}, {{do: most, tag: margin}}, {{do: sum, tag: margin}}", "It is <result>."),
    ],
)
def test_a_private_tag_is_never_shown(shop, steps, outputs):
    chat = shop(skill(steps, outputs))
    told = " ".join(chat.say(text).text for text in ("run it", "why?", "why?", "why?"))
    assert not any(secret in told for secret in ("margin", "417", "400"))


def test_a_context_variable_lasts_for_the_visit_and_for_one_guest(shop):
    chat = shop(
        skill(f"{RED}, {{do: remember, name: basket}}", key="keep", inputs="keep the red ones"),
        skill("{do: recall, name: basket}, {do: sum, tag: price}", inputs="add up my basket"),
    )
    chat.say("keep the red ones")
    assert chat.say("add up my basket").text == "Found £600.00."
    assert Chat(chat.bot, "another").say("add up my basket").outcome == "unknown"
    chat.wait(days=1)
    assert chat.say("add up my basket").outcome == "unknown"


def test_slots_take_items_values_and_numbers(shop):
    under = f"{BIKES}, {{do: filter, tag: price, test: below, value: <number>}}"
    chat = shop(
        skill("{do: get_value, from: bike, tag: weight}", key="a", inputs="heft the <bike>"),
        skill(f"{BIKES}, {{do: filter, tag: colour, value: <colour>}}", inputs="ride in <colour>"),
        skill(under, key="c", inputs="my budget is <number>"),
    )
    assert chat.say("heft the mule").text == "Found 25 kg."
    assert chat.say("ride in dark blue").text == "Found Mule."
    assert chat.say("my budget is five hundred").text == "Found Swift and Robin."
    assert "not a bike" in chat.say("heft the Acme").text
