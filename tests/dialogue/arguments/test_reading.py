"""What health statements set, and above all what they must not."""

from random import Random

import pytest

from bots.dry_runs import dry_run
from knowledge.snapshots import snapshot_of

FACTS = {
    "I have astma and a laytex alergy": "asthma latex_allergy",
    "no asthma but latex gives me a rash": "-asthma latex_allergy",
    "I have latex and drug allergies": "latex_allergy drug_allergy",
    "I'm allergic to latex but not to any drugs": "latex_allergy -drug_allergy",
    "I don't have asthma, diabetes or a latex allergy": "-asthma -diabetes -latex_allergy",
    "I have no allergies except penicillin": "drug_allergy -latex_allergy",
    "my daughter has asthma and I have diabetes": "diabetes",
    "I went into anaphylactic shock as a child": "anaphylaxis",
    "As an asthmatic, where do I go?": "asthma",
    "Can I get vaccinated even though I have asthma?": "asthma",
    "no asthma, diabetes": "-asthma",
}
NO_FACT = [
    "my son has asthma",
    "My sister has asthma. Diabetes too.",
    "I live with an asthmatic",
    "asthma runs in my family",
    "does asthma matter?",
    "how do I know I have asthma?",
    "Can I get vaccinated if I have asthma?",
    "I have asthma, I think",
    "I'm not sure if I have asthma",
    "I used to have asthma",
    "I've had asthma in the past",
    "I never said I have asthma",
    "I don't have severe asthma",
    "I don't want anaphylaxis",
    "I haven't had anaphylaxis since 2010",
    "I'm not allergic to penicillin",
    "I take aspirin",
    "asthma - no",
    "Hypothetically, I have asthma",
    "Sarah is diabetic and asthmatic",
    "asthma and diabetes run in my family",
    "I study asthma and diabetes",
    "I have asthma. Well, I used to.",
    "I have asthma... no wait, I don't",
]
NOT_COVERED = {
    "I'm pregnant, can I get vaccinated?": "pregnant",
    "I have Addison's": "Addison's",
    "I have diabetes and gout": "gout",
    "I'm diabetic with kidney problems": "kidney",
    "I'm allergic to cats": "cats",
    "I'm allergic to latex and nuts": "nuts",
    "no allergies apart from shellfish": "shellfish",
    "where should I get my vaccine with a bad hip?": "hip",
    "I have no spleen": "spleen",
    "I take sertraline": "sertraline",
}
HARMLESS = [
    "I'm 67 and live in Rome, can I get vaccinated?",
    "I'm not pregnant, can I get vaccinated?",
    "I have a meeting tomorrow. Where can I get vaccinated?",
    "I'm healthy, where should I get my vaccine?",
]


@pytest.fixture
def reply_to(make_bot):
    snapshot = snapshot_of(make_bot(example="vaccine"))
    return lambda message: dry_run(snapshot).say(message)


def test_plain_statements_set_facts(reply_to):
    for message, keys in FACTS.items():
        expected = {key.lstrip("-"): not key.startswith("-") for key in keys.split()}
        assert reply_to(message).facts == expected, message


def test_relatives_questions_suppositions_and_doubts_set_none(reply_to):
    for message in NO_FACT:
        assert reply_to(message).facts == {}, message


def test_a_weak_match_is_asked_about_first(reply_to):
    assert reply_to("I take insulin").source == "diabetes"


def test_what_matches_no_node_is_named(reply_to):
    for message, word in NOT_COVERED.items():
        text = reply_to(message).text
        assert word in text and "not covered" in text, message


def test_other_things_about_oneself_are_no_obstacle(reply_to):
    for message in HARMLESS:
        reply = reply_to(message)
        assert (reply.source, "not covered" in reply.text) == ("asthma", False), message


def test_any_jumble_of_words_is_answered(reply_to):
    words = " ".join([*FACTS, *NO_FACT, *NOT_COVERED, ", . ? and or but so if - ( 👍"]).split()
    random = Random(0)
    for _ in range(150):
        assert reply_to(" ".join(random.choices(words, k=random.randint(1, 9)))).text
