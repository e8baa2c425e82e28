"""Questions that any catalogue answers untaught."""

import pytest

from tests.chat import Chat, labels

HOTELS = """
tags:
  - {key: area}
  - {key: price_range}
  - {key: stars, type: number}
  - {key: parking, type: boolean}
  - {key: price, type: money, unit: GBP}
  - {key: margin, type: number, private: true}
items:
  - {name: Acorn House, values: {area: north, price_range: moderate, stars: 4, parking: true, price: 75, margin: 31}}
  - {name: The Gonville, values: {area: centre, price_range: expensive, stars: 5, parking: true, price: 180}}
  - {name: City Stop, values: {area: centre, price_range: cheap, stars: 2, parking: false, price: 40}}
  - {name: Willow Lodge, values: {area: east, price_range: cheap, stars: 3, price: 45}}
"""  # noqa: E501


def test_the_menu_answers_and_explains_itself(guest):
    reply = guest.say("do you have any vegetarian dishes?")
    assert (reply.outcome, reply.engine, reply.source) == ("answered", "skills", "catalogue")
    assert "Margherita" in reply.items
    assert "Diavola" not in reply.items + guest.tap("Show more").items
    assert "all the dishes and kept those marked vegetarian" in guest.say("why?").text


def test_start_leads_to_the_menu_by_section_and_to_the_hours(guest):
    assert {"Menu", "Opening hours"} <= set(labels(guest.say("/start")))
    assert "12:00–23:00" in guest.tap("Opening hours").text
    assert "Dishes" not in labels(guest.tap("Menu"))
    assert "Tiramisu" in guest.tap("Desserts").items


def test_searches_find_exactly_what_fits(restaurant):
    searches = {
        "wat piza is the chepest": {"Marinara"},
        "which dessert costs the most": {"Chocolate Hazelnut Cake"},
        "which main has the fewest calories?": {"Grilled Sea Bass"},
        "second cheapest pizza": {"Margherita"},
        "veggie mains under a tenner": {"Marinara", "Margherita", "Penne Arrabbiata"},
        "pizzas between £12 and £13": {"Diavola", "Quattro Formaggi"},
        "desserts for no more than 5 pounds": {"Lemon Sorbet", "Pistachio Gelato"},
        "pizza with ham or mushrooms": {"Funghi", "Prosciutto e Rucola"},
        "which pizzas don't have cheese": {"Marinara", "Ortolana"},
        "non-vegetarian starters": {"Calamari", "Garlic Prawns"},
        "vegan or spicy pasta": {"Penne Arrabbiata"},
        "my son doesn't eat meat. Any pasta?": {
            "Penne Arrabbiata",
            "Trofie al Pesto",
            "Seafood Linguine",
        },
        "the cheapest pizza and the dearest drink": {"Marinara", "House Red Wine"},
        "do you serve beer?": {"Draught Lager"},
    }
    for number, (message, names) in enumerate(searches.items()):
        assert set(Chat(restaurant, f"guest{number}").say(message).items) == names, message


def test_questions_about_items(guest):
    answers = {
        "how much is the margarita": "Margherita is £9.00",
        "calories in the ribeye?": "1050 kcal",
        "is the soup vegan?": "Yes. Minestrone is vegan",
        "is the carbonara cheaper than the lasagne?": "Yes. Spaghetti Carbonara is cheaper",
        "is the lasagne cheaper than the carbonara?": "No. Spaghetti Carbonara is cheaper",
        "how much for two margheritas and a tiramisu": "£24.50",
        "how many pizzas do you have": "8 pizzas",
        "does the margherita have cheese on it": "Yes. Margherita is made with mozzarella",
    }
    for message, words in answers.items():
        assert words in guest.say(message).text, message


def test_several_questions_in_one_message(guest):
    text = guest.say("how much is the lasagne and is it spicy? Do you have wifi?").text
    assert all(part in text for part in ("£13.50", "not spicy", "free wifi"))


def test_several_matches_bring_a_choice(guest):
    reply = guest.say("how much is the salad?")
    assert reply.outcome == "asked"
    assert labels(reply) == ["Caprese Salad", "Caesar Salad", "Green Salad"]
    assert "£10.50" in guest.say("caesar").text


def test_follow_ups(guest):
    guest.say("which pizzas are vegetarian?")
    assert guest.say("the second one").items == ("Margherita",)
    assert "£9.00" in guest.say("how much is that?").text
    assert guest.say("anything cheaper?").items == ("Marinara",)
    assert guest.say("how does it compare to the Funghi?").items == ("Marinara", "Funghi")
    guest.say("vegan starters")
    assert guest.say("and desserts?").items == ("Lemon Sorbet",)
    assert len(guest.say("what desserts do you have?").items) == 5


def test_a_stated_diet_holds_for_the_visit(guest):
    guest.say("I'm vegan")
    assert guest.say("what desserts do you have?").items == ("Lemon Sorbet",)


def test_what_is_not_there_is_said_not_to_be_with_the_nearest(guest):
    reply = guest.say("do you have a hawaiian pizza?")
    assert "can't find “hawaiian pizza”" in reply.text
    assert 0 < len(reply.items) <= 3
    assert "can't find “sushi”" in guest.say("do you have sushi?").text
    reply = guest.say("pizzas under £5")
    assert "no pizzas under £5.00" in reply.text
    assert reply.items[0] == "Marinara"


def test_a_constraint_is_never_dropped_in_silence(guest):
    for message in ("halal mains", "I keep kosher, what mains do you have?", "is the steak halal?"):
        reply = guest.say(message)
        assert (reply.outcome, reply.items) == ("unknown", ()), message
    assert guest.say("mains without flumph").items == ()


def test_other_messages_are_left_alone(guest):
    assert guest.say("Can I bring my own wine?").source == "corkage"
    for message in (
        "do you like pizza?",
        "my pizza was cold",
        "do I need a visa to go to Peru?",
        "do I need a lawyer",
        "do you have a garden?",
    ):
        assert guest.say(message).source != "catalogue", message


@pytest.mark.parametrize("link", ["", "https://example.com/order"])
def test_an_order_is_never_accepted(make_bot, link):
    chat = Chat(make_bot(f"settings: {{ordering_link: '{link}'}}", example="restaurant"))
    for message in ("two margheritas to take away", "I'll have the steak", "3 pizzas please"):
        reply = chat.say(message)
        assert "nothing has been ordered" in reply.text
        assert link in reply.text
        assert "Talk to a person" in labels(reply)


def test_a_bare_table_of_hotels(make_bot):
    chat = Chat(make_bot(HOTELS))
    reply = chat.say("I need an inexpensive hotel")
    assert reply.items == ("City Stop", "Willow Lodge")
    reply = chat.say("downtown please")
    assert reply.items == ("City Stop",)
    assert reply.facts == {"price_range": "cheap", "area": "centre"}
    assert chat.say("which hotels have at least 4 stars?").items == ("Acorn House", "The Gonville")
    reply = chat.say("which hotels have no parking?")
    assert reply.items == ("City Stop",)
    assert "left out Willow Lodge" in reply.text


def test_a_private_tag_cannot_be_asked_for(make_bot):
    chat = Chat(make_bot(HOTELS))
    for message in ("tell me about Acorn House", "what is the margin of Acorn House?"):
        assert "31" not in chat.say(message).text
    assert chat.say("hotels with a margin over 30").items == ()


def test_pointers_are_followed(geography):
    chat = Chat(geography)
    assert chat.say("cities in Germany").items == ("Berlin", "Hamburg", "Munich")
    assert chat.say("what is the population of the capital of Italy").items == ("Rome",)
