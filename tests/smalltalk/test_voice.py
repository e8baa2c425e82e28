import wave
from functools import cache
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from bots import attachments
from bots.asking import public_form
from bots.smalltalk import speech
from language.prosody import ssml
from language.sounds import SoundIndex
from tests.chat import Chat
from tests.telegram_stand_in.people import User

needs_speech = pytest.mark.skipif(not speech.has_speech(), reason="needs the models extra")
SHOP = """
settings: {voice_replies: to_voice}
skills: [{key: dogs, inputs: [Can I bring my dog?], outputs: Dogs are welcome.}]
"""


@pytest.fixture(autouse=True)
def smallest_whisper(settings):
    settings.WHYBOT_WHISPER = "openai/whisper-tiny"


@cache
def recording(text):
    return speech.speak(text, "en_US-ljspeech-medium")


def wav(samples):
    file = BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, 8000, 0, "NONE", ""))
        writer.writeframes(np.asarray(samples, np.int16).tobytes())
    return file.getvalue()


def send_note(chat, content):
    first = chat.say("", attachment=attachments.store(chat.bot, "voice", "note.ogg", content))
    return [reply for reply in (first, *chat.pushed()) if reply.text]


@needs_speech
def test_a_voice_note_is_answered_like_text_and_by_voice(make_bot):
    guest = Chat(make_bot(SHOP))
    [reply] = send_note(guest, recording("Can I bring my dog?"))
    assert reply.source == "dogs" and reply.text.startswith("🎤")
    assert "Dogs are welcome.</prosody>" in public_form(guest.turns[-1])["ssml"]
    [note] = guest.conversation.turns.latest("number").reply.attachments
    sound = attachments.fetch(guest.bot, note)
    assert note.kind == "voice" and sound.startswith(b"OggS") and b"OpusHead" in sound[:100]
    assert "welcome" in speech.transcribe(sound, "en").text.lower()


@needs_speech
def test_a_voice_note_on_telegram_gets_text_and_then_a_voice_note(on_telegram, make_bot):
    note = recording("Can I bring my dog?")
    speech.transcribe(note, "en")  # so that the wait below is not for the model to load
    ada = User(on_telegram(make_bot(SHOP)))
    ada.send_file("note.ogg", note, kind="voice")
    assert "Dogs are welcome." in ada.receive().text
    assert ada.receive().method == "sendVoice"


@needs_speech
def test_an_owner_teaches_by_voice(make_bot):
    owner = Chat(make_bot(), "owner", role="owner")
    lesson = "When someone asks about parking, say that there is space behind the building."
    assert send_note(owner, recording(lesson))[0].engine == "teaching"
    owner.say("yes")
    assert "behind the building" in Chat(owner.bot).say("is there parking?").text


@needs_speech
def test_a_muted_guest_is_still_heard_in_an_emergency(make_bot):
    guest = Chat(make_bot())
    for _ in range(3):
        guest.say("you idiot")
    [reply] = send_note(guest, recording("Please help, I cannot breathe."))
    assert reply.source == "emergency"


@needs_speech
def test_notes_that_cannot_be_understood_are_asked_for_again(make_bot):
    guest = Chat(make_bot())
    noise = np.random.default_rng(0).normal(0, 3000, 16_000)
    for content in (wav(np.zeros(8000)), wav(noise)):
        assert "again" in send_note(guest, content)[0].text
    assert "not a sound file" in send_note(guest, b"plain text")[0].text
    assert "longer than 2 minutes" in send_note(guest, wav(np.zeros(8000 * 121)))[0].text


def test_without_the_extra_the_bot_asks_for_text(make_bot, monkeypatch):
    monkeypatch.setattr(speech, "has_speech", lambda: False)
    [reply] = send_note(Chat(make_bot(SHOP)), b"OggS")
    assert "type it" in reply.text


@needs_speech
def test_names_are_corrected_by_sound_and_everyday_words_are_left():
    names = SoundIndex(["Margherita", "Tiramisu", "Spaghetti Carbonara", "Gelato", "Paris"])
    assert names.corrected("One margarita, please.") == "One Margherita, please."
    assert names.corrected("Is the tear a me sue good?") == "Is the Tiramisu good?"
    assert names.corrected("the spaghetti carbon ara") == "the spaghetti Carbonara"
    for right in ("What is the price of a cold gelato?", "two margheritas"):
        assert names.corrected(right) == right


def test_each_sentence_takes_the_pace_of_its_emotion():
    marked = ElementTree.fromstring(ssml("I love it, thanks! I'm so sorry. The door is blue."))
    assert [part.get("rate") for part in marked.iter("prosody")] == ["110%", "90%", "100%"]


@given(st.text("<>&\"'a. \n\0\x1b\uffffé😀", max_size=30))
def test_any_text_makes_well_formed_ssml(text):
    assert ElementTree.fromstring(ssml(f"{text} <b> & so on")).find(".//b") is None
