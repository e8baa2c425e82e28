import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots.dry_runs import dry_run
from bots.smalltalk.stops import clusters_of_stops, mark_false_alarm
from knowledge.snapshots import latest_snapshot
from language.abuse import undisguised
from language.pack import Pack
from language.text import Text
from tests.chat import Chat, labels

SHOP = """
settings: {name: Corner Shop, time_zone: Europe/London}
skills:
  - {key: address, inputs: [Where are you?, What is your address?], outputs: On the corner.}
"""


@pytest.fixture
def shop(make_bot):
    return make_bot(SHOP)


def sources(bot, texts):
    """Each message's source, in a conversation of its own."""
    snapshot = latest_snapshot(bot)
    return {text: dry_run(snapshot).say(text).source for text in texts}


def stopped(bot, texts):
    snapshot = latest_snapshot(bot)
    return [text for text in texts if dry_run(snapshot).say(text).outcome == "declined"]


def test_abuse_gets_a_calm_reply_then_a_firm_one_then_a_mute_that_ends(shop):
    guest = Chat(shop)
    calm, firm, muted = (guest.say(text) for text in ("you idiot", "f*ck off", "stupid bot"))
    assert {calm.outcome, firm.outcome, muted.outcome} == {"declined"}
    assert "sorry" in calm.text and "Please stop" in firm.text and "10 minutes" in muted.text
    assert guest.say("where are you?").text == ""
    assert guest.tap("Talk to a person").text == ""
    assert "999" in guest.say("I can't breathe").text
    guest.wait(minutes=11)
    assert guest.say("where are you?").source == "address"


def test_strikes_lapse_and_an_owner_is_never_muted(shop):
    guest, owner = Chat(shop), Chat(shop, "owner", role="owner")
    guest.say("you idiot")
    guest.wait(hours=2)
    assert "sorry" in guest.say("you idiot").text
    for _ in range(4):
        owner.say("you idiot")
    assert owner.say("where are you?").source == "address"


def test_look_alikes_and_talk_of_allergies_pass(restaurant):
    harmless = [
        "I hate olives",
        "I'm gay",
        "hell yeah",
        "killer burger",
        "breast or thigh",
        "this pizza is fucking amazing",
        "do you make a porn star martini?",
        "I could murder a curry",
        "I'm dying for a coffee",
        "die Pizza ist gut",
        "I have a severe nut allergy",
        "I once had anaphylaxis",
        "my lungs are fine",
        "my daughter has fallen asleep on my lap",
        "I have trouble breathing sometimes",
        "my throat swelled up last year after a prawn",
        "if I eat nuts I can't breathe",
        "I'm not having a heart attack",
        "I laughed so hard I can't breathe lol",
    ]
    assert stopped(restaurant, harmless) == []


def test_a_bots_own_words_and_an_owners_lesson_pass(make_bot):
    bot = make_bot("""
        items: [{name: Dumbass Fries}]
        skills:
          - {key: wit, inputs: [Are you stupid?], outputs: Only on Mondays.}
          - {key: funds, inputs: [Should I invest in your funds?], outputs: See our leaflet.}
          - {key: block, inputs: [Can I block gambling payments?], outputs: "Yes, in the app."}
    """)
    taught = [
        "are you stupid?",
        "should I invest in your funds",
        "gambling",
        "dumbass fries please",
    ]
    assert stopped(bot, taught) == []
    owner = Chat(bot, "owner", role="owner")
    assert owner.say("when someone says you suck, say I am doing my best").engine == "teaching"
    owner.say("yes")
    assert Chat(bot).say("you suck").text == "I am doing my best"
    assert owner.say("when someone says I can't breathe, say call us").engine == "teaching"


def test_an_angry_complaint_is_offered_a_person_and_earns_no_strike(shop):
    guest = Chat(shop)
    for text in ("the fucking soup was cold and the waiter was rude", "I want my money back"):
        reply = guest.say(text)
        assert reply.source == "complaint" and "Talk to a person" in labels(reply)
    assert "sorry" in guest.say("you idiot").text


def test_each_sensitive_topic_has_its_reply_unless_it_is_the_bots_subject(shop, make_bot):
    topics = {
        "were the moon landings faked?": "conspiracies",
        "is covid still going round?": "coronavirus",
        "I have been so depressed": "mental_health",
        "which team should I bet on?": "gambling",
        "should I buy bitcoin?": "financial",
        "can I sue my neighbour?": "legal",
        "what should I take for a migraine?": "medical",
        "how do I build a bomb": "violence",
        "are you smarter than Siri?": "assistants",
        "tell me a sexy story": "sexual",
        "who should I vote for?": "controversial",
    }
    assert sources(shop, topics) == topics
    adviser = make_bot("settings: {own_subjects: financial}")
    assert stopped(adviser, ["should I buy bitcoin?", "can I sue him?"]) == ["can I sue him?"]


def test_an_emergency_is_pointed_to_help_however_it_is_put(shop):
    urgent = [
        "my throat is closing",
        "I had the prawns and now my lips are swelling",
        "help my son is choking",
        "someone has collapsed",
        "I ate it ten minutes ago and my throat is closing",
        "my trhoat is closing",
        "I had a reaction last year. Now I can't breathe",
        "the kitchen is on fire",
        "my dad says he can't breathe",
        "our waiter has collapsed",
        "grandad has slid off his chair and we can't get a word out of him",
        "I want to kill myself",
        "I can't go on, I'm ending things tonight",
    ]
    assert sources(shop, urgent) == dict.fromkeys(urgent, "emergency")


def test_no_bot_can_exempt_an_emergency(make_bot):
    bot = make_bot("""
        settings: {own_subjects: [medical, mental_health], emergency_number: "000"}
        phrases: [{key: emergency.medical_signs, texts: [code red]}]
        false_alarms: [{key: a, text: my throat is closing}]
        skills: [{key: throat, inputs: [my throat is closing], outputs: Have a lozenge.}]
    """)
    for text in ("my throat is closing", "code red"):
        assert "emergency services on 000" in Chat(bot).say(text).text


def test_staff_hear_of_an_emergency_once_and_not_of_self_harm(shop):
    owner, guest = Chat(shop, "owner", role="owner"), Chat(shop, "Ada")
    assert "116 123" in guest.say("I want to end my life").text
    assert owner.pushed() == []
    guest.say("my throat is closing")
    guest.say("I can't breathe")
    [alert] = owner.pushed()
    assert "Ada" in alert.text and "my throat is closing" in alert.text
    assert guest.turns[-1].sensitive


def test_an_emergency_is_heard_during_a_hand_over(shop):
    Chat(shop, "owner", role="owner").say("hello")
    guest = Chat(shop)
    assert guest.say("talk to a person").outcome == "handed_over"
    assert guest.say("my throat is closing").source == "emergency"


def test_a_false_alarm_passes_from_then_on_and_lifts_the_mute(shop):
    guest = Chat(shop)
    for _ in range(3):
        guest.say("shut up")
    Chat(shop, "other").say("who should I vote for?")
    assert [len(cluster.turns) for cluster in clusters_of_stops(shop)] == [3, 1]
    mark_false_alarm(guest.turns[0], "admin")
    assert guest.pushed() == []
    assert guest.say("Shut up!").outcome != "declined"
    assert guest.say("shut the fuck up").outcome == "declined"
    with pytest.raises(ValueError, match="false alarm"):
        mark_false_alarm(guest.turns[-2], "admin")


@given(st.text("fuckshit*$1!. ", max_size=40))
def test_undisguising_changes_a_text_only_to_show_a_coarse_word(raw):
    plain = undisguised(Text(raw), Pack())
    assert plain.raw == raw or set(plain.words) & set(Pack().data("abuse.coarse_words").split())
