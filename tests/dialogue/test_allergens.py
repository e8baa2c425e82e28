"""Nothing is offered for an allergy unless it is known to be safe."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.allergens import safety
from dialogue.definitions import Change, Item, Tag
from dialogue.snapshot import Snapshot
from language.allergen_words import allergen_words
from language.encoder import Encoder
from tests.chat import Chat

CAFE = """
tags:
  - {key: price, type: money}
  - {key: allergens}
  - {key: ingredients, type: list}
items:
  - {name: Sorbet, categories: dessert, values: {price: 5, allergens: none, ingredients: [mango]}}
  - {name: Custard, categories: dessert, values: {price: 6, allergens: "egg, dairy"}}
  - {name: Praline, categories: dessert, values: {price: 1, allergens: "milk; hazelnuts"}}
  - {name: Sticky Rice, categories: dessert, values: {price: 2, allergens: may contain nuts}}
  - {name: Brownie, categories: dessert, values: {price: 3, allergens: egg, ingredients: [walnuts]}}
  - {name: Surprise, categories: dessert, values: {price: 4}}
  - {name: Trifle, categories: dessert, values: {price: 4, allergens: ask staff}}
skills:
  - key: bargain
    inputs: What is the bargain?
    steps: [{do: find_all, category: dessert}, {do: least, tag: price}]
  - key: for_the_wary
    inputs: What suits the wary?
    steps: [{do: find_all}, {do: filter, tag: allergens, test: is_not, value: nuts}]
  - {key: famous, inputs: What are you famous for?, outputs: Our Praline.}
"""
SAFE = ("Sorbet", "Custard")


@pytest.fixture
def cafe(make_bot):
    return make_bot(CAFE)


def test_without_passes_only_what_is_known_to_be_without(cafe):
    chat = Chat(cafe)
    for message in (
        "desserts without nuts",
        "nut-free desserts",
        "which desserts don't contain nuts?",
        "any desserts with no nuts in them?",
        "What suits the wary?",
    ):
        reply = chat.say(message)
        assert reply.items == SAFE, message
        assert "confirm with our staff" in reply.text
        assert "left out Surprise and Trifle" in reply.text
    assert chat.say("which desserts have nuts?").items == ("Praline", "Sticky Rice", "Brownie")


def test_no_doubtful_item_is_called_free(cafe):
    chat = Chat(cafe)
    answers = {"Sticky Rice": "may contain", "Brownie": "walnuts", "Surprise": "don't know"}
    for name, words in answers.items():
        reply = chat.say(f"is the {name} nut free?")
        assert words in reply.text
        assert not reply.text.startswith("Yes")
        assert reply.items == ()


def test_an_allergy_is_heard_in_many_wordings(cafe):
    stated = {
        "im alergic to penuts": {"allergies": ["peanuts"]},
        "no eggs for me, I'm allergic": {"allergies": ["eggs"]},
        "I'm allergic to dairy but not eggs": {"allergies": ["milk"]},
        "not sure if I'm allergic to soy": {"allergies": ["soya"]},
        "I can't eat shellfish": {"allergies": ["crustaceans", "molluscs"]},
        "one of us is coeliac": {"companion.allergies": ["gluten"]},
        "my wife is lactose intolerant and I'm allergic to kiwi": {
            "companion.allergies": ["milk"],
            "allergies": ["kiwi"],
        },
        "I don't have a nut allergy": {},
    }
    for number, (message, facts) in enumerate(stated.items()):
        assert Chat(cafe, f"guest{number}").say(message).facts == facts, message


def test_an_allergy_holds_for_the_visit_in_every_answer(cafe):
    chat = Chat(cafe)
    chat.say("my son has a nut allergy")
    reply = chat.say("what desserts do you have?")
    assert reply.items == SAFE
    assert "confirm with our staff" in reply.text
    reply = chat.say("What is the bargain?")
    assert reply.items == ("Sorbet",)
    assert "confirm with our staff" in reply.text
    for message in ("how much is the praline?", "What are you famous for?", "two pralines to go"):
        reply = chat.say(message)
        assert "Praline may not be safe" in reply.text, message
        assert reply.items == ()
    chat.say("I'm not allergic to nuts")
    assert chat.say("desserts").items == SAFE
    chat.now += timedelta(days=1)
    assert len(chat.say("desserts").items) == 7


def test_an_unnamed_allergy_is_asked_for_and_more_add_up(cafe):
    chat = Chat(cafe)
    assert chat.say("I have an allergy").outcome == "asked"
    chat.say("eggs")
    assert chat.say("and tree nuts").facts == {"allergies": ["eggs", "nuts"]}
    assert chat.tap("What can I eat?").items == ("Sorbet",)


def test_a_menu_without_allergens_offers_nothing_as_safe(make_bot):
    chat = Chat(make_bot("items: [{name: Soup, categories: starter}, {name: Cake}]"))
    assert "nothing recorded" in chat.say("I'm allergic to sesame").text
    assert chat.say("what starters do you have?").items == ()


def test_there_are_fourteen_regulated_allergens():
    assert len(allergen_words("en").regulated) == 14


ALLERGENS = st.sampled_from(allergen_words("en").regulated)


@given(ALLERGENS, st.lists(ALLERGENS, max_size=3), st.lists(ALLERGENS, max_size=2))
def test_neither_a_listed_allergen_nor_a_trace_is_ever_safe(allergy, listed, traces):
    cell = (*listed, *(f"May contain traces of {name}" for name in traces))
    known = Item(key="known", name="Known", values={"allergens": cell})
    definitions = [Tag(key="allergens", type="allergens"), known, Item(key="blank", name="Blank")]
    found = safety(Snapshot(Encoder()).apply(map(Change.put, definitions)), [allergy])
    is_present = allergy in (*listed, *traces) or (allergy == "peanuts" and "nuts" in traces)
    assert found.safe.tolist() == [not is_present, False]
    assert found.unknown.tolist() == [False, True]


def test_a_harm_beside_a_food_is_an_allergy_in_any_word_order(cafe):
    stated = {
        "peanuts will literally kill me": {"allergies": ["peanuts"]},
        "my throat closes up if I eat eggs": {"allergies": ["eggs"]},
        "dairy is a problem for my son": {"companion.allergies": ["milk"]},
        "sesame and me don't get along": {"allergies": ["sesame"]},
        "severe peanut allergy here, also soy": {"allergies": ["peanuts", "soya"]},
        "dairy is not a problem": {},
        "the eggs made me sick": {},
        "I'm sick of eggs": {},
    }
    for number, (message, facts) in enumerate(stated.items()):
        assert Chat(cafe, f"guest{number}").say(message).facts == facts, message


def test_an_allergen_in_an_unreadable_remark_is_left_out_and_asked_about(cafe):
    chat = Chat(cafe)
    reply = chat.say("eggs are my kryptonite. What desserts do you have?")
    assert reply.outcome == "asked"
    assert "Custard" not in reply.items
    assert "Sorbet" in reply.items
    assert chat.say("yes").facts == {"allergies": ["eggs"]}
    assert Chat(cafe, "other").say("I'm off dairy, any desserts?").items.count("Custard") == 0


def test_an_unanswered_question_about_an_allergy_counts_as_a_yes(cafe):
    chat = Chat(cafe)
    assert chat.say("eggs are my kryptonite").outcome == "asked"
    reply = chat.say("what desserts do you have?")
    assert reply.facts == {"allergies": ["eggs"]}
    assert "Custard" not in reply.items

    unsure = Chat(cafe, "unsure")
    unsure.say("eggs are my kryptonite")
    assert unsure.say("dunno").facts == {"allergies": ["eggs"]}

    for way_out in ("no", "no, what desserts are there?", "I'm not allergic", "what has eggs in?"):
        other = Chat(cafe, way_out)
        other.say("eggs are my kryptonite")
        assert not other.say(way_out).facts.get("allergies"), way_out


def test_two_foods_with_a_comma_between_are_no_plant_milk(make_bot):
    bot = make_bot("""
tags: [{key: allergens}, {key: description}]
items:
  - {name: Bun, categories: dessert, values: {allergens: "soya, milk"}}
  - {name: Bar, categories: dessert, values: {allergens: gluten soya milk}}
  - {name: Pot, categories: dessert, values: {allergens: none, description: "Rice, milk, sugar"}}
  - {name: Cup, categories: dessert, values: {allergens: none, description: Made with rice milk}}
""")
    assert Chat(bot).say("dairy free desserts").items == ("Cup",)


def test_nothing_is_called_safe_and_an_unread_question_still_warns(cafe):
    chat = Chat(cafe)
    chat.say("I'm allergic to tree nuts")
    assert chat.say("is the sorbet safe?").text.startswith("Sorbet has no tree nuts listed")
    assert "Praline may not be safe" in chat.say("is the praline halal?").text
    assert chat.say("are all your desserts nut free?").text.startswith("I can't say that of all")


def test_denying_one_allergy_or_tolerating_a_food_leaves_the_rest(cafe):
    chat = Chat(cafe)
    chat.say("my daughter's allergic to eggs")
    reply = chat.say("she's not allergic just hates mango")
    assert reply.facts == {"companion.allergies": ["eggs"]}
    assert Chat(cafe, "other").say("dairy's fine but no nuts. Desserts?").items == SAFE
