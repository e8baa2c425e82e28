"""What starts a consultation, and what reopens it."""

import pytest

from tests.chat import Chat


@pytest.fixture
def patient(make_bot):
    return Chat(make_bot(example="vaccine"))


def test_a_question_about_the_vaccine_itself_starts_no_consultation(patient):
    for question in ("which vaccine is best?", "is the vaccine safe?"):
        assert patient.say(question).outcome in ("clarify", "unknown")
    assert patient.say("is the vaccine safe for me?").outcome == "asked"


def test_advice_that_is_called_wrong_can_be_revised(patient):
    for words in ("I have a latex allergy, can I get vaccinated?", "no", "no"):
        patient.say(words)
    assert "you don't have asthma" in patient.say("that's wrong").text
    reply = patient.tap("I have asthma")
    assert (reply.source, reply.facts["asthma"]) == ("hospital", True)
