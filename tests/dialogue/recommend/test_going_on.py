"""Recommendations over a longer chat: going back, the next course, and the list just shown."""

from knowledge.snapshots import latest_snapshot
from tests.chat import Chat, labels


def item(chat, reply):
    assert reply.engine == "recommend", reply.text
    return latest_snapshot(chat.bot).items[reply.source]


def test_a_guest_goes_back_to_an_earlier_offer(guest):
    first, second = guest.say("suggest something"), guest.say("too pricey")
    assert guest.say("back").items == first.items
    assert "asked to go back" in guest.say("why?").text
    guest.say("something else")
    taken = guest.say("I'll have the second one")
    assert taken.items == second.items and "it is" in taken.text


def test_going_back_breaks_no_newer_allergy(guest):
    guest.say("recommend a pizza with cheese")
    guest.say("I'm allergic to milk")
    refused = guest.say("the previous one")
    assert "allergy" in refused.text and "Enjoy" not in refused.text


def test_an_allergy_told_after_a_choice_brings_a_warning(guest):
    name = guest.say("suggest something with cheese").items[0]
    guest.say("I'll take it")
    assert f"Warning: {name}" in guest.say("oh, I'm allergic to dairy").text
    recalled = guest.say("what did you recommend?")
    assert "Warning" in recalled.text and not recalled.items


def test_second_thoughts_reopen_a_choice(guest):
    taken = item(guest, guest.say("suggest something"))
    guest.say("sounds good")
    guest.say("how much is it?")
    assert item(guest, guest.say("oh, too expensive")).values["price"] < taken.values["price"]


def test_the_offer_is_kept_in_a_message_that_objects_to_its_rival(guest):
    offer = guest.say("suggest something")
    guest.say("why not the ribeye?")
    kept = guest.say("no, too dear, yours is fine")
    assert kept.items == offer.items and "Enjoy" in kept.text


def test_a_refusal_runs_on_into_the_next_message(guest):
    guest.say("suggest something")
    guest.say("I don't eat beef")
    assert "chicken" not in item(guest, guest.say("or chicken")).values["ingredients"]
    guest.say("and no pizza")
    assert "pasta" not in item(guest, guest.say("or pasta")).categories


def test_an_offer_is_recalled_and_explained_after_it_was_taken(guest):
    offer = guest.say("suggest something spicy")
    guest.say("I'll order that")
    guest.say("can I bring my dog?")
    assert guest.say("what did you recommend again?").items == offer.items
    assert "spicy" in guest.say("why did you pick it?").text


def test_courses_come_one_at_a_time_and_keep_the_diet(guest):
    starter = guest.say("recommend a vegan starter and a hearty main")
    assert "starter" in item(guest, starter).categories
    guest.say("lovely")
    dessert = item(guest, guest.say("and for pudding?"))
    assert "dessert" in dessert.categories and dessert.values["vegan"]


def test_a_pick_comes_from_the_list_just_shown(guest):
    listed = guest.say("which pizzas are vegetarian?").items
    assert guest.say("which would you go for?").items[0] in listed
    assert guest.say("something else").items[0] in listed


def test_a_choice_can_be_described_or_named_in_passing(guest):
    guest.say("recommend a pizza")
    compared = guest.say("why not one with mushrooms?")
    assert guest.say("ok let's do the mushrooms").items == compared.items[1:] == ("Funghi",)


def test_why_not_the_sort_that_is_on_offer(guest):
    offer = guest.say("recommend a soup")
    reply = guest.say("why not a starter with beans?")
    assert reply.items == offer.items and "rather have" not in reply.text


def test_a_dead_end_can_be_questioned_and_left(guest):
    guest.say("recommend a dessert")
    guest.say("no dairy")
    assert "Show earlier ones again" in labels(guest.say("something else"))
    assert "dairy" in guest.say("why not the tiramisu?").text
    assert guest.say("I can handle a bit of dairy").items


def test_a_wish_that_cannot_be_weighed_is_named(guest):
    guest.say("I want something healthy")
    guest.say("qwerty zxcvb")
    assert "nothing recorded about “protein”" in guest.say("more protein").text


def test_a_guest_is_not_invited_to_what_they_are_allergic_to(guest):
    guest.say("I'm allergic to nuts, what do you suggest?")
    assert "would you rather" not in guest.say("why not the pesto?").text


def test_restaurants_named_after_food_are_no_menu(make_bot):
    bundle = """
        tags: [{key: food}]
        items:
          - {name: Oyster House, categories: restaurant, values: {food: seafood}}
          - {name: Curry Garden, categories: restaurant, values: {food: indian}}
    """
    chat = Chat(make_bot(bundle))
    chat.say("recommend a restaurant")
    assert chat.say("not seafood").items == ("Curry Garden",)


def test_a_raised_budget_is_still_a_budget(make_bot):
    chat = Chat(make_bot(example="concierge"))
    assert not chat.say("suggest a hotel under 20").items
    assert item(chat, chat.say("ok raise the budget to 130")).values["price"] <= 130


def test_a_step_in_degree_stays_within_the_kind(make_bot):
    chat = Chat(make_bot(example="concierge"))
    assert "sight" in item(chat, chat.say("what should we see with small children?")).categories
    assert "sight" in item(chat, chat.say("somewhere closer")).categories
