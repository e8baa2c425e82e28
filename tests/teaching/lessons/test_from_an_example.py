from itertools import islice

from benchmarks import from_example
from tests.chat import labels
from tests.teaching.lessons.lessons import ATLAS, people, says, teach

DEAL = ("What's a good deal?", "Try the Marinara, only 7.50")


def reprice(owner):
    says(owner, "the Marinara is now 11", "yes")


def test_the_best_chain_is_offered_for_a_yes_and_then_follows_the_data(owner, guest):
    preview = says(owner, "let me teach you something", *DEAL)
    assert "the cheapest pizza" in preview.text
    assert "Keep my fixed text" in labels(preview)
    owner.say("yes")
    reprice(owner)
    assert guest.say(DEAL[0]).text == "Try the Margherita, only €9.00"
    assert "lowest price" in guest.say("why?").text


def test_another_chain_or_the_fixed_text_can_be_chosen(owner, guest):
    says(owner, "/teach", *DEAL)
    assert "lowest calories" in owner.tap("lowest calories").text
    says(owner, "yes", "/teach", "Any tips?", DEAL[1], "keep the fixed text", "yes")
    reprice(owner)
    assert guest.say(DEAL[0]).text == "Try the Marinara, only €11.00"
    assert guest.say("Any tips?").text == DEAL[1]


def test_a_few_words_on_how_the_answer_was_picked_find_the_chain(owner):
    says(owner, "/teach", "Any tips?", "Try the Marinara")
    owner.tap("something else")
    assert "I think you mean the cheapest vegan pizza" in owner.say("cheapest vegan pizza").text
    assert "no way from those words" in owner.say("no, I mean the dearest dessert").text


def test_the_question_decides_between_chains(owner):
    for question, answer, chain in [
        ("Which vegan pizza costs the most?", "The Ortolana", "the most expensive vegan pizza"),
        ("How many puddings?", "We have 2 desserts", "the number of desserts"),
        ("What does a pizza cost on average?", "About 9.75", "the average price of the pizzas"),
        ("How much is the sorbet?", "Just €4", "the price of Sorbet"),
        ("Which pizzas are vegan?", "Marinara (7.50) and Ortolana (10.50)", "the vegan pizzas"),
    ]:
        assert f"you mean {chain}." in owner.say(f"Q: {question} A: {answer}").text


def test_a_name_or_number_in_passing_leaves_the_answer_fixed(owner):
    birthdays = owner.say("when someone asks about birthdays, say We bring a free Tiramisu")
    assert "I think you mean" not in birthdays.text
    parking = owner.say("when someone asks about parking, say We have 4 spaces at the back")
    assert labels(parking) == ["Yes", "No", "Change the answer"]
    stale = owner.say("when someone asks for the cheapest pizza, say The Marinara, only 6.95")
    assert "I think you mean" not in stale.text


def test_an_example_generalises_and_can_have_an_example_follow_up(make_bot):
    owner, guest = people(make_bot(ATLAS))
    teach(owner, "What is the capital of Italy?", "The capital of Italy is Rome.")
    says(owner, "yes", "if they then ask how many people live there, say About 2,750,000.", "yes")
    assert guest.say("What is the capital of France?").text == "The capital of France is Paris."
    assert guest.say("How many people live there?").text == "About 2,100,000."


def test_random_chains_are_found_among_a_thousand_items():
    today, *changed = map(from_example.catalogue, range(3))
    cases = islice(from_example.cases(today, seed=3, left_out=0), 8)
    assert all(0 < from_example.place_of_truth(today, changed, case)[0] <= 3 for case in cases)
