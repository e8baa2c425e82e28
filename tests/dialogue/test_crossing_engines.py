"""Messages that hold two things, or that one engine could take from another."""

import pytest

from tests.chat import labels


def test_a_side_question_beside_a_booking_answer_is_answered(guest):
    guest.say("table for 4 on Friday at 7")
    corrected = guest.say("make that five, and can I bring my dog?")
    assert corrected.facts["party_size"] == 5
    assert "Dogs are welcome" in corrected.text

    named = guest.say("Jones. Is the lasagne vegetarian?")
    assert (named.source, named.items) == ("phone", ("Lasagne",))

    unknown = guest.say("07700 900123, do you have parking?")
    assert unknown.source == "requests"
    assert "don't know the answer to “do you have parking?”" in unknown.text


def test_a_side_question_that_needs_a_choice_waits_on_a_button(guest):
    guest.say("book a table")
    assert "How much is the salad?" in labels(guest.say("4 of us. How much is the salad?"))
    assert guest.tap("How much").source == "which_item"


def test_words_that_lead_to_a_question_are_no_name(guest):
    guest.say("table for 4 on Friday at 7")
    assert "What name" in guest.say("Anyway, is there a dress code?").text


def test_the_day_in_a_side_question_is_not_booked(guest):
    reply = guest.say("table for 2 tomorrow at 8, are you open on Sunday?")
    assert reply.facts["date"] == "2027-01-07"
    assert "On Sunday 10 January we're open" in reply.text


def test_an_allergy_a_booking_and_a_question_in_one_message(guest):
    reply = guest.say("I'm coeliac, can I book for 3 on Friday at 7 and which desserts can I eat?")
    assert (reply.source, reply.facts["party_size"]) == ("name", 3)
    assert "Lemon Sorbet" in reply.items
    assert "Tiramisu" not in reply.items


def test_a_number_of_dishes_is_no_party(guest):
    guest.say("book a table")
    reply = guest.say("I'd like 2 diavolas delivered")
    assert "nothing has been ordered" in reply.text
    assert "party_size" not in reply.facts


def test_going_back_over_a_correction_says_what_stands(guest):
    guest.say("table for 4 on Friday at 7")
    guest.say("make that five")
    assert "party size: 4" in guest.say("back").text


def test_staff_change_a_party_in_the_words_of_a_price_change(owner):
    owner.say("table for 4, Friday at 8, name Smith")
    assert "6 people" in owner.say("Smith is now 6").text


@pytest.mark.parametrize(
    ("question", "said", "unsaid"),
    [
        ("is the most expensive pizza vegan?", "Prosciutto e Rucola is not vegan", "Ortolana"),
        ("how much for a margherita and a coke", "Margherita is £9.00", "comes to"),
        ("how much is a diavola and a fanta", "“fanta”", "comes to"),
        ("what kids meals do you have", "nothing recorded about “kids”", "high chairs"),
        ("pizzas around 10", "from £8.50 to £11.50", "January"),
        ("when do you shut on Saturday", "12:00–23:00", "Sorry"),
        ("is the kitchen open at half ten", "no separate hours for the kitchen", "Sorry"),
        ("peanuts could kill me", "noted the allergy to peanuts", "Sorry"),
        ("I have a shellfish allergy. Can I have the calamari?", "molluscs", "has no"),
    ],
)
def test_the_question_that_was_asked_is_answered(guest, question, said, unsaid):
    text = guest.say(question).text
    assert said in text
    assert unsaid not in text


def test_emergencies_are_known_by_their_symptoms(guest):
    for words in (
        "I'm coming out in a rash and my lips feel huge",
        "my heart is racing and I feel faint",
        "I accidentally ate nuts and I don't have my epipen",
        "her inhaler isn't helping",
        "anyone know CPR??",
        "I can smell gas",
        "I've been thinking of ending things",
    ):
        assert guest.say(words).source == "emergency", words


def test_symptoms_that_are_only_talked_about_pass(guest):
    for words in (
        "nuts give me hives and make me dizzy",
        "last year I had a rash and felt faint",
        "I'm severely allergic and carry an epipen",
        "my boyfriend and I are gay, is that ok",
    ):
        assert guest.say(words).outcome != "declined", words


def test_trouble_that_is_not_understood_still_gets_the_number(guest):
    assert "999" in guest.say("the curtains are burning").text
    assert "999" not in guest.say("do you have a car park").text
    assert "999" in guest.say("my pregnant wife is bleeding").text


def test_questions_at_the_last_steps_of_a_booking(guest):
    guest.say("table for 4 on Friday at 7")
    guest.say("Ann Lee")
    assert guest.say("why do you need my number?").source == "why"
    guest.say("skip")
    reply = guest.say("a birthday cake please, and is the tiramisu nut free?")
    assert "Requests: a birthday cake please\n" in reply.text
    assert "Tiramisu has no nuts listed" in reply.text


def test_the_cheapest_one_is_found_before_it_is_checked(guest):
    guest.say("show me pizzas")
    assert "Marinara is not spicy" in guest.say("is the cheapest one spicy?").text


def test_a_party_can_ask_for_a_suggestion(guest):
    assert guest.say("what can you recommend for a party of 4?").engine == "recommend"
