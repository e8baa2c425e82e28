from knowledge.snapshots import latest_snapshot
from tests.teaching.lessons.lessons import MENU, people, says, teach, version

VOUCHERS = "when someone asks 'Do you sell gift vouchers?' say Yes, at the bar."
WITH_A_GAP = MENU.replace("vegan: true, allergens: []", "vegan: true")


def inputs(bot):
    return list(latest_snapshot(bot).of_kind("skill").values())[-1].inputs


def test_paraphrases_come_from_guests_too_and_are_accepted_one_by_one(bot, owner, guest):
    says(guest, "can I buy a gift card for my mum", "what is the capital of Peru")
    offer = says(owner, VOUCHERS, "yes")
    assert "1. can I buy a gift card for my mum (a guest asked this)" in offer.text
    assert "2. Do you sell gift cards?" in offer.text
    assert "Peru" not in offer.text

    owner.say("1 and 3")
    assert len(inputs(bot)) == 3
    assert "Do you sell gift cards?" not in inputs(bot)
    assert guest.say("can I buy a gift card for my mum").text == "Yes, at the bar."


def test_a_question_of_the_bots_is_dropped_when_the_owner_moves_on(bot, owner):
    says(owner, VOUCHERS, "yes")
    before = version(bot)
    assert owner.say("Do you sell gift vouchers?").text == "Yes, at the bar."
    says(owner, "yes", "back", "yes")
    assert version(bot) == before


def test_a_number_in_the_question_can_become_any_number(owner, guest):
    steps = ("consider all pizzas under 10", "count them", "present the result")
    assert "any price" in teach(owner, *steps, "Tally of pizzas under 10?").text
    owner.say("yes")
    assert guest.say("Tally of pizzas under 11?").text == "3"


def test_it_asks_once_about_a_dish_without_allergens(make_bot):
    bot = make_bot(WITH_A_GAP)
    owner, _ = people(bot)
    assert "allergens are in Sorbet" in says(owner, VOUCHERS, "yes", "no").text
    owner.say("eggs, and it may contain peanuts")
    assert "allergens" not in latest_snapshot(bot).items["sorbet"].values
    owner.say("yes")
    allergens = latest_snapshot(bot).items["sorbet"].values["allergens"]
    assert allergens == ("eggs", "may contain peanuts")


def test_a_no_skips_a_gap_and_does_not_mean_no_allergens(make_bot):
    bot = make_bot(WITH_A_GAP)
    owner, _ = people(bot)
    says(owner, VOUCHERS, "yes", "no", "no", "yes")
    assert "allergens" not in latest_snapshot(bot).items["sorbet"].values
    assert "Sorbet" not in says(owner, "Q: Is there a lift? A: No.", "yes", "no").text

    assert "Sorbet" in owner.say("/gaps").text
    says(owner, "none", "yes")
    assert latest_snapshot(bot).items["sorbet"].values["allergens"] == ()


def test_the_questions_can_be_switched_off_and_on(owner):
    assert says(owner, "stop asking me questions", VOUCHERS, "yes").outcome == "answered"
    assert says(owner, "/curious on", "Q: Is there a lift? A: No.", "yes").outcome == "asked"


def test_a_generalised_answer_keeps_its_plural(owner, guest):
    owner.say("/teach consider all pizzas")
    for words in ("count them", "say We bake <result> pizzas", "Got many pizzas?", "yes", "yes"):
        owner.say(words)
    assert guest.say("Got many desserts?").text == "We bake 2 desserts"
