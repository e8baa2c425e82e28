"""Whole consultations with the vaccine example and the restaurant's terms for a party."""

from itertools import product

import pytest

from bots.dry_runs import dry_run, verify
from bots.models import ReviewItem
from knowledge.snapshots import snapshot_of
from tests.chat import Chat, labels

REQUEST = "where should I get my vaccine?"
CONDITIONS = (
    *("asthma", "anaphylaxis", "drug_allergy", "latex_allergy", "mastocytosis"),
    *("coeliac", "immunosuppression", "diabetes"),
)


@pytest.fixture
def vaccine(make_bot):
    return make_bot(example="vaccine")


@pytest.fixture
def chat(vaccine):
    return Chat(vaccine)


def last_of(chat, *messages):
    return [chat.say(message) for message in messages][-1]


@pytest.fixture
def monitored(chat):
    assert last_of(chat, "I'm allergic to latex", "no", "no").source == "monitored"
    return chat


def test_the_papers_first_dialogue(chat):
    asked = chat.say("Hi, I suffer from latex allergy, can I get vaccinated?")
    assert (asked.outcome, asked.engine, asked.source) == ("asked", "arguments", "asthma")
    assert "only for this consultation" in asked.text
    assert chat.say("I do not suffer from bronchial asthma").source == "anaphylaxis"
    advice = chat.say("I have never had any anaphylaxis")
    assert (advice.outcome, advice.source) == ("answered", "monitored")
    assert advice.facts == {"latex_allergy": True, "asthma": False, "anaphylaxis": False}
    assert "you have a latex allergy, you don't have asthma" in advice.text
    assert "not medical advice" in advice.text
    assert "Nothing overturns that, because you don't have asthma" in chat.say("why?").text


def test_the_papers_second_dialogue_and_its_explanation(chat):
    advice = last_of(chat, "I have a latex allergy and never had anaphylaxis", "I have asthma")
    assert advice.source == "hospital"
    data = chat.turns[-1].reason.data
    assert data["supports"] == ["asthma"]
    assert data["not_given"] == {"any_site": ["asthma", "latex_allergy"], "monitored": ["asthma"]}
    assert "monitoring” because you have asthma" in chat.say("why?").text
    assert "AIFA" in chat.tap("More detail").text


def test_every_profile_gets_its_reply_in_five_questions(vaccine):
    snapshot = snapshot_of(vaccine)
    opening = dry_run(snapshot)
    first = opening.say(REQUEST)
    for values in product([True, False], repeat=len(CONDITIONS)):
        profile, reply, questions = dict(zip(CONDITIONS, values, strict=True)), first, 0
        run = dry_run(snapshot)
        run.state = opening.state
        while reply.outcome == "asked":
            reply, questions = run.say("yes" if profile[reply.source] else "no"), questions + 1
        expected = "hospital" if any(values[:2]) else "monitored" if any(values[:5]) else "any_site"
        assert (reply.source, questions <= 5) == (expected, True), profile


def test_the_examples_verify(vaccine, restaurant):
    assert verify(snapshot_of(vaccine)) == verify(snapshot_of(restaurant)) == []


def test_challenges_change_nothing(monitored):
    facts = monitored.turns[-1].reply.facts
    assert "because you have a latex allergy" in monitored.say("why not the pharmacy?").text
    assert "Nothing that you told me calls for" in monitored.say("why not the hospital?").text
    supposed = monitored.say("what if I had asthma?")
    assert "in a hospital" in supposed.text
    assert supposed.facts == facts


def test_side_questions_keep_the_question_open(chat):
    chat.say("I have a latex allergy")
    assert "If you have asthma, that rules out" in chat.say("why do you ask?").text
    assert "airways" in chat.say("what's that?").text
    assert "until I know whether" in chat.say("why not just be monitored?").text
    assert chat.say("no").source == "anaphylaxis"


def test_a_contradiction_is_put_to_the_person(monitored):
    reply = monitored.say("I have asthma")
    assert (reply.outcome, "asthma" in reply.facts) == ("asked", False)
    assert "which holds" in reply.text
    assert monitored.tap("I have asthma").source == "hospital"


@pytest.mark.parametrize("correction", ["actually I do have asthma", "sorry, I meant yes"])
def test_a_correction_withdraws_advice(monitored, correction):
    reply = monitored.say(correction)
    assert reply.source == "hospital"
    assert "withdraw" in reply.text


def test_not_knowing_is_not_a_no(chat):
    reply = last_of(chat, "I have a latex allergy", "I don't know", "no")
    assert (reply.outcome, reply.source) == ("unknown", "no_reply")
    assert "without knowing whether you have asthma" in reply.text
    assert "asthma" not in reply.facts
    assert "Talk to a person" in labels(reply)


def test_an_indirect_answer_is_confirmed(chat):
    assert last_of(chat, REQUEST, "not that I know of").facts == {}
    assert chat.say("yes").facts == {"asthma": False}


def test_back_takes_an_answer_back(chat):
    assert last_of(chat, REQUEST, "no", "back").facts == {}
    assert chat.say("yes").source == "hospital"


@pytest.mark.parametrize("statement", ["no, but I'm pregnant", "no, but I am on chemo"])
def test_what_is_not_covered_never_ends_in_any_site(chat, statement):
    reply = last_of(chat, REQUEST, statement)
    while reply.outcome == "asked":
        reply = chat.say("no")
    assert reply.source == "not_covered"
    assert statement.removeprefix("no, but ") in reply.text
    assert "doctor" in reply.text


def test_facts_end_with_the_consultation(monitored):
    assert monitored.wait(hours=2) == []
    monitored.conversation.refresh_from_db()
    assert "facts" not in monitored.conversation.state
    assert monitored.say(REQUEST).facts == {}


def test_facts_kept_by_consent_are_read_back_when_old(monitored):
    monitored.tap("Remember my answers")
    monitored.wait(days=3)
    assert monitored.say(REQUEST).source == "monitored"
    monitored.wait(days=60)
    reply = monitored.say(REQUEST)
    assert (reply.source, "latex allergy" in reply.text) == ("still_right", True)
    assert monitored.say("yes").source == "monitored"
    assert monitored.say("forget my answers").facts == {}


def test_health_turns_are_marked_and_never_queued_for_review(chat):
    last_of(chat, "hello", "I have diabetes", "is there a car park?", "probably not", "why?")
    assert [turn.sensitive for turn in chat.turns] == [False, True, True, True, True]
    assert not ReviewItem.objects.exists()


def test_a_taught_answer_cannot_pre_empt_a_sensitive_graph(make_bot):
    skill = """
    skills:
      - key: anywhere
        inputs: ["Where should I get my vaccine?", I have asthma]
        outputs: Anywhere.
    """
    chat = Chat(make_bot(skill, example="vaccine"))
    assert chat.say("Where should I get my vaccine?").source == "asthma"
    assert chat.say("I have asthma").source == "hospital"


def test_terms_for_a_large_party(guest):
    asked = guest.say("What are the terms for a large party of 18?")
    assert (asked.source, asked.facts["over_ten"]) == ("private_room", True)
    assert last_of(guest, "no", "it's on a Saturday").source == "set_menu"
    assert "Friday or a Saturday" in guest.say("why not the full menu?").text
    assert guest.say("actually we are 40 people").source == "whole_restaurant"
    assert not any(turn.sensitive for turn in guest.turns)


def test_a_number_answers_a_question_about_size(guest):
    assert last_of(guest, "Do you take large groups?", "about 15 of us").source == "private_room"
    assert guest.say("are you open on Saturday?").engine != "arguments"


def test_two_different_conditions_can_contradict(guest):
    reply = last_of(guest, "Do you take large groups?", "no", "we are more than thirty")
    assert reply.source == "which_holds"
    assert guest.tap("We are more than thirty").source == "whole_restaurant"


def test_an_objection_gets_the_reasons_and_a_denied_supposition_keeps_its_sign(chat):
    last_of(chat, "I'm allergic to penicillin", "no", "no")
    assert "drug allergy" in chat.say("hmm, why can't I go to the normal place").text
    assert "Suppose you have no" in chat.say("what if I'm not allergic?").text


def test_advice_can_be_questioned_repeated_and_corrected_after_an_ok(chat):
    advice = last_of(chat, "I use an inhaler now and then", "yes")
    assert advice.source == "hospital" and "not covered" not in advice.text
    assert "asthma" in last_of(chat, "ok", "why?").text
    assert chat.say("so where do I go?").source == "hospital"
    assert chat.say("I was wrong, I don't have it").facts == {"asthma": False}
