"""Owners who have read no manual."""

from language.pack_files import pack_file, pack_names
from tests.chat import Chat


def test_an_announcement_asks_for_its_question(owner, guest):
    assert "When should I say" in owner.say("tell guests that a trio plays on Fridays").text
    owner.say("do you have live music")
    owner.say("yes")
    assert guest.say("Do you have live music?").text == "A trio plays on Fridays"


def test_an_announcement_of_a_fact_changes_the_fact(owner):
    assert "11 January 2027: closed" in owner.say("tell customers we're closed on Monday").text


def test_an_unanswered_owner_is_offered_a_lesson(owner):
    owner.say("do you rent out bicycles?")
    assert "bicycles" in owner.tap("Teach the answer").text


def test_what_guests_are_told_to_do_is_said_to_them(owner):
    preview = owner.say("if they ask for a refund, tell them to email us")
    assert "I'll say:\nPlease email us\n" in preview.text


def test_what_guests_say_of_themselves_is_learned_in_their_words(owner):
    preview = owner.say("when a guest says they lost their coat ask them to ring us")
    assert "• I lost my coat\n" in preview.text
    assert "I'll say:\nPlease ring us\n" in preview.text
    owner.say("no")
    preview = owner.say("if people ask about the pond, remind them not to feed the ducks")
    assert "I'll say:\nPlease don't feed the ducks\n" in preview.text


def test_a_second_lesson_is_no_part_of_the_first_answer(owner):
    preview = owner.say("when asked about bikes say no. when asked about prams say fine")
    assert "I'll say:\nNo.\n" in preview.text
    assert "One lesson at a time" in preview.text
    assert "I'll say:\nSorry, no\n" in owner.say("yes but say sorry, no").text


def test_the_reply_just_above_is_corrected_in_one_message(owner, guest):
    owner.say("Can I smoke?")
    owner.say("no, that's wrong, say Only on the terrace")
    owner.say("yes")
    assert guest.say("Can I smoke?").text == "Only on the terrace"


def test_the_skills_are_listed_on_request(owner):
    assert "Can I bring my dog?" in owner.say("what did I teach you?").text


def test_no_phrase_is_both_said_and_heard():
    for name in pack_names():
        phrases = pack_file(name)
        assert not phrases.get("say", {}).keys() & phrases.get("hear", {}).keys(), name


def test_a_wording_can_name_the_result_and_is_flagged_if_it_has_none(owner):
    for words in ("let me teach you something", "consider all pizzas", "count them"):
        owner.say(words)
    owner.say("say plenty")
    assert "never change" in owner.say("How big is the pizza range?").text
    owner.say("back")
    owner.say("oops go back")
    owner.say('say "We have" and then the number')
    assert "We have 4" in owner.say("How big is the pizza range?").text


def test_a_table_without_categories_is_called_anything(make_bot):
    owner = Chat(make_bot("items: [{name: Emma}, {name: Dune}]"), "owner", role="owner")
    owner.say("let me teach you something")
    assert "Emma and Dune" in owner.say("take all the books").text


def test_a_number_that_is_no_price_is_not_taken_for_one(owner, geography):
    assert "123.00" not in owner.say("we have a new door code, it's pasta123").text
    preview = Chat(geography, "owner", role="owner").say(
        "add a city Lille in France with population 230000"
    )
    assert "New: Lille\n" in preview.text
    assert "population: 230,000" in preview.text
    assert "price" not in preview.text
