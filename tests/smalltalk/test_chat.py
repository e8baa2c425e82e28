from datetime import UTC, datetime

import pytest

from bots.dry_runs import dry_run
from bots.engines import ENGINES
from bots.models import ReviewItem
from dialogue.dry_run import DryRun
from dialogue.smalltalk.filters import is_repetition
from knowledge.files.errors import BadFile
from knowledge.publishing import Refused
from knowledge.snapshots import latest_snapshot
from language.encoder import load_encoder
from tests.chat import Chat


@pytest.fixture
def bot(make_bot):
    return make_bot("settings: {name: Corner Shop}")


def test_a_greeting_knows_the_hour_the_day_and_the_last_visit(bot):
    guest = Chat(bot, at=datetime(2027, 1, 15, 9, tzinfo=UTC))
    assert guest.say("hi").text.startswith("Good morning! Welcome to Corner Shop. Happy Friday!")
    assert "Good morning" not in guest.say("hello").text
    guest.wait(hours=10)
    assert guest.say("hey").text.startswith("Good evening! Good to see you again today.")
    guest.wait(days=11)
    assert "a week or so. January has flown by." in guest.say("good evening").text


def test_guided_generators_answer_their_own_acts(bot):
    expected = {
        "thanks a lot!": "thanks",
        "ok bye": "goodbye",
        "heyyy": "greeting",
        "sorry I was rude": "apology",
        "👍": "acknowledge",
        "are you a real person?": "details",
        "who was it that built you": "details",
        "got any good jokes?": "joke",
        "my dog passed away this morning": "empathy",
        "I'm gay": "empathy",
        "can we talk about something else": "topic_switch",
        "let's talk about football": "topic",
        "set an alarm for six": "cannot_do",
    }
    snapshot = latest_snapshot(bot)
    assert {text: dry_run(snapshot).say(text).source for text in expected} == expected


def test_the_clock_is_read_in_the_bots_time_zone(make_bot):
    snapshot = latest_snapshot(make_bot("settings: {time_zone: Asia/Tokyo}"))
    run = DryRun(snapshot, ENGINES, datetime(2027, 1, 4, 16, 5, tzinfo=UTC))
    assert run.say("what time is it?").text == "It's 01:05 here."
    assert run.say("what's the date today").text == "It's Tuesday 5 January 2027 here."


def test_follow_ups_count_only_after_what_they_follow(guest):
    assert guest.say("yes").outcome == "unknown"
    guest.say("can I pay by card?")
    assert guest.say("what about you").source != "persona"
    guest.say("tell me a joke")
    assert guest.say("ugh, that was awful").source == "groan"
    assert guest.say("go on, one more").source == "joke"
    guest.say("how are you?")
    assert guest.say("what about you").source == "persona"
    assert guest.say("no thanks").source == "decline"


def test_what_the_bot_does_not_know_is_not_small_talk(guest):
    questions = [
        "do you have parking?",
        "hi, do you sell gift vouchers?",
        "what's the capital of Peru?",
        "I left my scarf there",
        "who is the chef?",
    ]
    guest.say("let's chat")
    for text in questions:
        assert guest.say(text).engine != "smalltalk", text
    assert ReviewItem.objects.filter(text="do you have parking?").exists()


def test_a_taught_answer_beats_small_talk(make_bot):
    bot = make_bot("skills: [{key: pun, inputs: [Tell me a joke], outputs: Our own joke.}]")
    assert Chat(bot).say("tell me a joke").text == "Our own joke."
    assert Chat(bot, "b").say("do you know any jokes?").candidates[0].source == "pun"


def test_small_talk_leads_back_to_the_open_question(make_bot):
    guest = Chat(make_bot(example="vaccine"))
    question = guest.say("where should I get my vaccine?").text.split("\n")[-1]
    reply = guest.say("what's your favourite film?")
    assert reply.text.endswith(question) and reply.text.count("?") == question.count("?")


def test_a_persona_says_one_thing_on_a_subject(make_bot):
    guest = Chat(
        make_bot("personas: [{key: art, traits: [{about: [colour, color], says: I like red.}]}]")
    )
    for text in ("what's your favourite colour?", "which color do you like best"):
        assert guest.say(text).text.startswith("I like red.")
    guest.say("I love jazz")
    assert "jazz" in guest.say("do you like it?").text
    with pytest.raises((BadFile, Refused), match="both about 'film'"):
        make_bot("""
            personas:
              - {key: a, traits: [{about: film, says: I like Up.}]}
              - {key: b, traits: [{about: films, says: I hate films.}]}
        """)


def test_jokes_do_not_repeat_and_then_the_topic_switches(make_bot):
    guest = Chat(
        make_bot("phrases: [{key: smalltalk.jokes, texts: [Knock knock., A pun walks in.]}]")
    )
    told = {guest.say("tell me a joke").text, guest.say("another one").text}
    assert told == {"Knock knock.", "A pun walks in."}
    assert guest.say("one more").source == "topic_switch"
    assert guest.turns[-1].trace["replies"][1]["lost"] == "said before"


def test_the_second_stage_finds_a_repeated_sentence_in_a_similar_reply():
    old = "My favourite film is about a lonely robot who cleans up the Earth. I like it."
    new = "My favourite film is about a lonely robot who cleans up the Earth. It is sweet and sad."
    encoder = load_encoder()
    assert 0.93 < encoder.encode(old) @ encoder.encode(new) < 0.97
    assert is_repetition(encoder, new, [old])
    assert not is_repetition(encoder, "My favourite film is a western.", [old])


def test_every_turn_is_annotated_with_topics_that_an_admin_edits(make_bot):
    guest = Chat(make_bot("topics: [{key: knitting, description: 'wool, needles, yarn'}]"))
    guest.say("Where can I buy yarn in Leeds?")
    found = guest.turns[-1].trace["annotations"]
    assert (found["question"], found["act"], found["topic"]) == ("where", "question", "knitting")
    assert found["entities"] == ["Leeds"]
    guest.say("I'm terrified of tomorrow")
    assert guest.turns[-1].trace["annotations"]["emotion"] == "fear"


def test_the_trace_shows_every_candidate_and_why_it_lost(bot):
    guest = Chat(bot)
    reply = guest.say("I love going to the cinema")
    winner, *losers = guest.turns[-1].trace["replies"]
    assert winner["text"] == reply.text and winner["same_topic"] and len(winner["dimensions"]) == 5
    assert {loser["lost"] for loser in losers} == {"scored lower", "not on the topic"}
