"""A skill with steps never answers a question that asks for more than it works out."""

import pytest

from tests.chat import Chat

BOOKS = """
items:
  - {name: Emma, values: {author: Jane Austen, genre: romance, price: 6.5}}
  - {name: Neuromancer, values: {author: William Gibson, genre: science fiction, price: 9}}
  - {name: Rebecca, values: {author: Daphne du Maurier, genre: mystery, price: 8}}
skills:
  - key: cheapest
    inputs: ["What's your cheapest book?"]
    steps: [{do: find_all}, {do: least, tag: price}]
"""


@pytest.mark.parametrize(
    "question",
    [
        "Which is the smallest country in Europe?",
        "how many countries are in Europe",
        "which countries in Europe speak French",
        "what was the capital of Germany in 1980",
        "largest city in France and Spain",
    ],
)
def test_a_further_constraint_is_not_dropped(geography, question):
    reply = Chat(geography).say(question)
    taught = ("countries_on_continent", "capital", "largest_city")
    assert reply.outcome != "answered" or reply.source not in taught


def test_other_words_for_the_same_question_still_reach_the_skill(geography):
    guest = Chat(geography)
    assert guest.say("whats the biggest town in Italy").source == "largest_city"
    assert guest.say("tell me the capital city of Japan").source == "capital"


def test_a_value_of_the_data_is_a_constraint(make_bot):
    guest = Chat(make_bot(BOOKS))
    assert "Emma" in guest.say("which book is the cheapest").text
    assert "Emma" not in guest.say("what's your cheapest mystery book?").text
    assert "Emma" not in guest.say("what's your cheapest book by gibson").text


def test_an_item_that_is_set_aside_is_not_the_answer(geography):
    reply = Chat(geography).say("what is the largest city in France after Paris")
    assert "Paris" not in reply.items
