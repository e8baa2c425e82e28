# ruff: noqa: E501
"""Sure, unsure and unknown: what is answered, what is asked back, and what is turned down."""

import json

import pytest

from bots.engines import ENGINES
from bots.models import ReviewItem
from dialogue.definitions import Change
from dialogue.phrasing_index import index_of
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from language.encoder import Encoder, load_encoder
from tests.chat import Chat, labels

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def faq(*questions, settings=""):
    skills = (
        f'  - {{key: s{n}, inputs: "{q}", outputs: Answer {n}.}}' for n, q in enumerate(questions)
    )
    return "\n".join([f"settings: {{{settings}}}", "skills:", *skills])


def test_paraphrases_are_answered(guest):
    for text, source in {
        "where can I find you?": "address",
        "whats ur phone number": "phone",
        "is it ok if my dog comes along": "dogs",
        "do you accept credit cards?": "payment",
        "can i get in with a wheelchair": "wheelchair_access",
    }.items():
        reply = guest.say(text)
        assert (reply.outcome, reply.source) == ("answered", source), text


def test_near_misses_and_other_subjects_get_no_taught_answer(guest):
    for text in ("can I bring my cat?", "do you have parking?", "can I bring my own chair?"):
        assert guest.say(text).outcome in ("clarify", "unknown"), text


def test_a_bot_with_one_phrasing_answers_asks_and_turns_down(make_bot):
    chat = Chat(make_bot(faq("How do I reset my password?")))
    assert chat.say("how can i reset the password").text == "Answer 0."
    assert chat.say("How do I reset my router?").outcome == "clarify"
    reply = chat.say("How do I get to the airport?")
    assert (reply.outcome, labels(reply)) == ("unknown", ["Talk to a person"])


def test_did_you_mean_offers_only_likely_choices_and_both_doubts_are_reviewed(guest):
    assert labels(guest.say("can I bring my cat?")) == ["Can I bring my dog?"]
    assert guest.tap("Can I bring my dog?").source == "dogs"
    guest.say("is there a planetarium upstairs?")
    assert set(ReviewItem.objects.values_list("cause", "text")) == {
        ("clarified", "can I bring my cat?"),
        ("unknown", "is there a planetarium upstairs?"),
    }


@pytest.mark.parametrize(
    ("taught", "same", "different"),
    [
        ("Which rooms come with a balcony?", "which rooms have a balcony", "which rooms come without a balcony"),
        ("I want to renew my membership", "I'd like to renew my membership", "I don't want to renew my membership"),
        ("Do you have rooms without carpet?", "do you have rooms with no carpet", "do you have rooms with carpet"),
        ("Is there a gym?", "don't you have a gym?", "is there a spa?"),
        ("Which is your largest room?", "what is your biggest room", "which is your smallest room"),
        ("When does the pool open?", "what time does the pool open", "when does the pool close"),
        ("How do I turn on alerts?", "how can i turn alerts on", "how do i turn off alerts"),
        ("Is there a bus to the airport?", "do you have a bus to the airport", "is there a bus from the airport"),
        ("Where is gate 4?", "where can I find gate 4", "where is gate 14?"),
        ("Is there a lift to the second floor?", "is there a lift to the 2nd floor", "is there a lift to the third floor"),
        ("Do you ship to Canada?", "can you ship to canada", "can you ship to mexico"),
        ("Is the gym staffed on Monday?", "is the gym staffed on mondays", "is the gym staffed on tuesdays"),
    ],
)  # fmt: skip
def test_polarity_direction_numbers_and_names_veto_a_match(make_bot, taught, same, different):
    chat = Chat(make_bot(faq(taught)))
    assert chat.say(same).text == "Answer 0."
    assert chat.say(different).outcome in ("clarify", "unknown")


def test_typos_and_compounds_are_read_as_taught_but_real_words_stay(make_bot):
    chat = Chat(make_bot(faq("Do you sell pillows?", "Do you have high chairs?", "Is there wheelchair access?", "Can I see the house?")))  # fmt: skip
    assert chat.say("u sell pilow?").text == "Answer 0."
    assert chat.say("have you got a highchair").text == "Answer 1."
    assert chat.say("do you have wheel chair access").text == "Answer 2."
    assert chat.say("can I see the horse?").outcome != "answered"


def test_a_far_fetched_guess_is_not_offered(guest):
    for text in ("do you rent out kayaks", "can I hire a bike", "is there a gym"):
        assert guest.say(text).outcome == "unknown", text


def test_a_well_taught_bot_answers_a_rambling_message_and_lets_an_idle_cancel_through(make_bot):
    things = [
        "order",
        "ticket",
        "parcel",
        "lesson",
        "room",
        "key",
        "receipt",
        "coat",
        "bike",
        "locker",
        "seat",
        "card",
    ]
    wishes = {
        "cancel": ["cancel my {}", "I want to cancel the {}"],
        "find": ["where is my {}", "I cannot find the {}"],
        "price": ["how much is a {}", "what does the {} cost"],
        "swap": ["exchange my {}", "can I swap this {}"],
        "collect": ["when can I collect my {}", "pick up time for a {}"],
        "gift": ["give a {} as a present", "is a {} a good gift"],
        "repair": ["repair my {}", "the {} is broken"],
    }
    skills = [
        {"key": key, "inputs": [w.format(t) for w in ways for t in things], "outputs": key}
        for key, ways in wishes.items()
    ]
    chat = Chat(make_bot(json.dumps({"skills": skills})))
    assert chat.say("hello sir one more thing, how much would that locker cost me").text == "price"
    assert chat.say("who painted the Mona Lisa").outcome == "unknown"
    assert chat.say("cancel it").engine == "skills"
    assert chat.say("/cancel").engine == "manager"


def test_a_veto_decides_between_twins(make_bot):
    chat = Chat(make_bot(faq("Which is your largest room?", "Which is your smallest room?")))
    assert chat.say("what is your biggest room").text == "Answer 0."
    assert chat.say("what is your tiniest room").text == "Answer 1."


def test_strictness_moves_the_line_between_answering_and_asking(make_bot):
    messages = [
        "where can I find the cloakroom",
        "is there a cloakroom for my suitcase",
        "how do I get to your cloak room",
        "where is the coat check room",
        "I am looking for the cloakroom, I have a wet umbrella",
    ]
    answered = []
    for strictness in ("relaxed", "normal", "strict"):
        chat = Chat(make_bot(faq("Where is the cloakroom?", settings=f"strictness: {strictness}")))
        answered.append(sum(chat.say(text).text == "Answer 0." for text in messages))
        assert chat.say("Where is the cloakroom?").text == "Answer 0."
    assert answered == sorted(answered, reverse=True)
    assert answered[0] > answered[-1]


def test_slots_are_filled_in_other_words(geography):
    chat = Chat(geography)
    assert chat.say("what's the biggest town of Brazil").items == ("São Paulo",)
    for text, honest_no in {
        "the largest city in Paris": "not a country",
        "biggest town of Narnia": "don't know Narnia",
    }.items():
        reply = chat.say(text)
        assert reply.outcome == "unknown"
        assert honest_no in reply.text
    for text in ("second largest city in France", "smallest city in France"):
        assert chat.say(text).source != "largest_city"


def test_a_follow_up_takes_no_weight_until_it_applies(make_bot):
    plain = faq("How much is a day ticket?", "Do you rent skis?")
    follow_up = '\n  - {key: skis, after: s1, inputs: "How much is it for a day?", outputs: Ten.}'
    alone, chat = Chat(make_bot(plain)), Chat(make_bot(plain + follow_up))
    asked = "how much for a day"
    assert [c.source for c in chat.say(asked).candidates] == [
        c.source for c in alone.say(asked).candidates
    ]
    chat.say("Do you rent skis?")
    assert chat.say("how much is that for a day").text == "Ten."


def test_an_edit_encodes_only_the_new_phrasing():
    class Counting(Encoder):
        asked = []

        def encode(self, text):
            return load_encoder().encode(text)

        def encode_known(self, texts):
            self.asked += texts
            return super().encode_known(texts)

    def taught(*inputs):
        return [Change.put(Skill(key="wifi", inputs=inputs, outputs="Yes."))]

    snapshot = Snapshot(Counting()).apply(taught("Is there wifi?"))
    index_of(snapshot, ENGINES)
    Counting.asked.clear()
    index_of(snapshot.apply(taught("Is there wifi?", "Can I go online?")), ENGINES)
    assert Counting.asked == ["Can I go online?"]


@pytest.fixture
def multilingual(make_bot):
    pytest.importorskip("sentence_transformers", reason="needs the `models` extra")

    def make(bundle):
        bot = make_bot(bundle)
        bot.encoder = MULTILINGUAL
        bot.save()
        return Chat(bot)

    return make


def test_a_multilingual_encoder_keeps_the_calibration(multilingual):
    chat = multilingual(faq("Can I bring my dog?", "Can I pay by card?", "Do you have wifi?"))
    assert chat.say("Darf ich meinen Hund mitbringen?").text == "Answer 0."
    assert chat.say("¿Puedo pagar con tarjeta?").text == "Answer 1."
    assert chat.say("Wann fährt der nächste Zug nach Berlin?").outcome == "unknown"


@pytest.mark.parametrize("language", ["en", "de"])
def test_without_polarity_rules_an_allergy_is_confirmed_first(multilingual, language):
    questions = ("Welche Gerichte enthalten Nüsse?", "Kann ich mit Karte zahlen?")
    chat = multilingual(faq(*questions, settings=f"language: {language}"))
    assert chat.say("Kann man mit Karte bezahlen?").text == "Answer 1."
    assert chat.say("Welche Gerichte enthalten keine Nüsse?").outcome == "clarify"
    assert chat.say("Quels plats ne contiennent pas de noisettes ?").outcome == "clarify"
    assert chat.tap("Nüsse").text.startswith("Answer 0.")
