"""Recommendations in the chat: the paper's four flows, critiques, safety and the profile."""

import pytest

from bots.engines import ENGINES
from dialogue.dry_run import DryRun
from knowledge.snapshots import latest_snapshot
from tests.chat import START, Chat, labels

ASK = "what would you suggest?"
CAFE = """
    tags:
      - {key: price, type: money}
      - {key: allergens, type: allergens}
      - {key: margin, type: number, private: true}
    items:
      - {name: Walnut Loaf, values: {price: 4, allergens: [nuts], margin: 9}}
      - {name: Mystery Pie, values: {price: 5}}
      - {name: Leek Soup, values: {price: 6, allergens: []}}
      - {name: Plum Tart, values: {price: 3, allergens: []}, unavailable_until: 2030-01-01T00:00}
      - {name: Baked Potato, values: {price: 9, allergens: []}}
"""


def offered(chat, reply):
    assert reply.engine == "recommend", reply.text
    return latest_snapshot(chat.bot).items[reply.source]


def until_nothing_is_left(chat, reply):
    names = []
    while reply.items:
        names += reply.items
        reply = chat.say("something else")
    return names, reply


def test_quick_accept(guest):
    offer = guest.say(ASK)
    assert (offer.outcome, offer.items) == ("answered", (offered(guest, offer).name,))
    assert "because" not in offer.text
    ending = guest.say("sounds good, thanks")
    assert ending.source == offer.source and "haven't ordered" in ending.text


def test_quick_retry(guest):
    first, second = guest.say(ASK), guest.say("no thanks")
    assert offered(guest, first) != offered(guest, second)
    assert guest.tap("Sounds good").items == second.items


def test_ordinary_explanation_loop(guest):
    guest.say("recommend a cheap vegan main")
    texts = [guest.say(words).text for words in ("why?", "I don't understand", "why?", "why?")]
    assert "vegan" in texts[0] and "price" in texts[0]
    assert "scored" in texts[1] and "Of the 40" in texts[2] and "all the detail" in texts[3]
    assert "Marinara it is" in guest.say("ok").text


def test_contrastive_explanation_loop(guest):
    guest.say("recommend a vegetarian main")
    assert guest.say("why?").engine == "recommend"
    comparison = guest.say("why not the marinara?").text
    assert "Where Marinara is better" in comparison and "cheaper (£7.50" in comparison
    assert guest.say("I prefer the marinara").source == "marinara"
    guest.say("recommend a vegetarian main")
    invalid = guest.say("why not the carbonara?")
    assert "“vegetarian”" in invalid.text and "Spaghetti Carbonara" not in invalid.items
    assert guest.say("I insist").source == "spaghetti_carbonara"


def test_overriding_an_allergy_brings_a_warning(guest):
    guest.say("I'm allergic to nuts")
    guest.say(ASK)
    assert "nuts" in guest.say("I'll have the pesto").text
    warning = guest.tap("anyway")
    assert warning.text.startswith("Warning") and "nuts" in warning.text and not warning.items


def test_critiques_in_free_words_change_the_next_offer(restaurant):
    def lower(tag):
        return lambda old, new: new.values[tag] < old.values[tag]

    def lacks(food):
        return lambda old, new: food not in new.values["ingredients"]

    expected = {
        lower("price"): ["too pricey", "that's a bit steep", "I'm skint", "anything cheaper?"],
        lower("calories"): ["something lighter", "too many calories", "I'm not that hungry"],
        lacks("mozzarella"): ["no cheese", "too cheesy", "not a big fan of cheese", "ugh, dairy"],
        lacks("tomato"): [
            "tomatoes aren't my thing",
            "nothing heavy or with tomato",
            "less tomato",
        ],
        lambda old, new: not new.values["spicy"]: ["too spicy", "I hate spicy food"],
        lambda old, new: new.values["vegan"]: ["I'm vegan", "my wife is vegan", "that's not vegan"],
        lambda old, new: "pasta" in new.categories: ["not pizza, maybe pasta?"],
        lambda old, new: "pizza" not in new.categories: ["I had pizza last night", "pizza again?"],
        lambda old, new: True: ["had that yesterday", "meh", "that doesn't tickle my fancy"],
    }
    snapshot = latest_snapshot(restaurant)
    for holds, critiques in expected.items():
        for critique in critiques:
            run = DryRun(snapshot, ENGINES, START)
            old, new = (snapshot.items[run.say(words).source] for words in (ASK, critique))
            assert old != new and "dish" in new.categories and holds(old, new), critique


def test_questions_beside_an_offer_go_to_their_own_engines(guest):
    offer = guest.say(ASK)
    assert guest.say("how much is it?").engine == "skills"
    assert guest.say("can I bring my dog?").source == "dogs"
    assert guest.say("I'll take it").source == offer.source
    assert guest.say("can you recommend a good film?").engine != "recommend"


def test_a_taught_answer_wins_and_a_bot_without_items_suggests_nothing(make_bot):
    taught = "skills: [{key: tip, inputs: ['What do you recommend?'], outputs: The soup.}]"
    assert Chat(make_bot(taught, "restaurant")).say("what would you recommend").source == "tip"
    assert Chat(make_bot(taught)).say("surprise me").engine != "recommend"


def test_nothing_unsafe_unknown_unavailable_or_refused_is_offered(make_bot):
    chat = Chat(make_bot(CAFE))
    names, last = until_nothing_is_left(chat, chat.say(f"I have a nut allergy, {ASK}"))
    assert sorted(names) == ["Baked Potato", "Leek Soup"]
    assert "turned down" in last.text and not any("nuts" in label for label in labels(last))
    chat.say("yes")
    assert "no full allergen record" in chat.say("why not the mystery pie?").text
    assert "isn't available" in chat.say("what about plum tart?").text


def test_when_nothing_is_left_it_names_the_constraint_to_relax(guest):
    assert "relax “under £5.00”" in guest.say("suggest a vegan pizza under £5").text
    assert guest.say("yes please").source in ("marinara", "ortolana")
    assert "nothing recorded about “halal”" in guest.say("it must be halal").text


def test_a_promotion_is_named_as_one_and_a_private_tag_never(make_bot):
    chat = Chat(make_bot(CAFE + "    settings: {promoted: [Baked Potato]}"))
    assert chat.say(ASK).items == ("Baked Potato",)
    assert "promotion" in chat.say("why?").text
    comparison = chat.say("why not the walnut loaf?").text
    assert "promotion" in comparison and "cheaper" in comparison and "margin" not in comparison


def test_a_diet_holds_across_engines(guest):
    guest.say("I'm vegan")
    assert offered(guest, guest.say(ASK)).values["vegan"]
    guest.say("I don't like garlic")
    assert guest.say("which pizzas do you have?").items == ("Ortolana",)


def test_the_profile_lasts_between_visits_and_can_be_seen_and_erased(guest):
    first = guest.say(ASK)
    guest.say("I can't stand tomatoes, and I'm allergic to eggs")
    guest.say("no fish today")
    chosen = guest.say("I'll take it")
    guest.wait(days=3)
    profile = guest.say("what do you know about my tastes?").text
    assert "without tomatoes" in profile and chosen.items[0] in profile
    assert "fish" not in profile and "egg" not in profile
    assert guest.say(ASK).items == chosen.items
    assert "you chose it before" in guest.say("why?").text.lower()
    guest.say("forget my preferences")
    assert "haven't learned" in guest.say("/profile").text
    assert guest.say(ASK).items == first.items


def test_an_old_button_does_not_take_a_newer_offer(guest):
    guest.say(ASK)
    guest.say("too pricey")
    guest.turns.pop()
    assert "earlier suggestion" in guest.tap("Sounds good").text


@pytest.mark.parametrize(
    ("request_", "category"),
    [("where should I eat?", "restaurant"), ("where should we stay?", "hotel"),
     ("what should we see?", "sight")],
)  # fmt: skip
def test_the_concierge_needs_only_data(make_bot, request_, category):
    chat = Chat(make_bot(example="concierge"))
    first = offered(chat, chat.say(request_))
    second = offered(chat, chat.say("too expensive, and not that area"))
    assert category in first.categories and category in second.categories
    assert second.values["price"] < first.values["price"]
    assert second.values["area"] != first.values["area"]
