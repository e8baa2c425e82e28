import pytest

from language.pack import Pack
from language.polarity import is_negated
from language.text import Text
from language.yes_no import Certainty, YesNo, read_yes_no

PACK = Pack()
QUESTION = Text("Do you have a dog?")


@pytest.mark.parametrize(
    ("message", "negated"),
    [
        ("no nuts", True),
        ("I don't want eggs, milk or nuts", True),
        ("anything but nuts", True),
        ("everything except nuts", True),
        ("nuts: none", True),
        ("nuts were ruled out", True),
        ("no, nuts please", False),
        ("no eggs but nuts", False),
        ("no eggs, just nuts", False),
        ("I can't eat eggs and I love nuts", False),
        ("nothing except nuts", False),
        ("not only nuts", False),
        ("eggs: none nuts: lots", False),
    ],
)
def test_how_far_a_negation_reaches(message, negated):
    text = Text(message)
    at = text.words.index("nuts")
    assert is_negated(text, at, at + 1, PACK) is negated


@pytest.mark.parametrize(
    ("value", "certainty", "messages"),
    [
        (True, "plain", ["yesss", "👍", "Um, yeah I do", "yes, I have a dog", "sadly yes"]),
        (False, "plain", ["nope, never", "no thank you", "No, I don't have one", "I haven't"]),
        (None, "plain", ["no idea", "I really don't know", "no, I'm not sure", "can't remember"]),
        (True, "hedged", ["I think so", "yes, probably", "yes?", "ok"]),
        (False, "hedged", ["not that I know of", "no, I don't think so"]),
        (True, "indirect", ["yes but he is small", "I have a dog", "yes, my son does"]),
        (False, "indirect", ["I can't stand animals", "no, but I had one"]),
    ],
)
def test_answers_to_a_yes_no_question(value, certainty, messages):
    for message in messages:
        assert read_yes_no(Text(message), QUESTION, PACK) == YesNo(value, Certainty(certainty))


@pytest.mark.parametrize("message", ["tell me a joke", "are you not open?", "I have a cat", ""])
def test_other_messages_are_no_answer(message):
    assert read_yes_no(Text(message), QUESTION, PACK) is None
