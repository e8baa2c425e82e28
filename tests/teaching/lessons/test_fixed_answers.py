import pytest
from hypothesis import given
from hypothesis import strategies as st

from dialogue.definitions import Change
from dialogue.messages import Attachment
from dialogue.skills.skill import Skill
from knowledge.publishing import Refused, publish
from language.pack import Pack
from language.text import Text
from teaching.lessons.dictation import read_dictation
from teaching.lessons.reported import read_asked
from tests.chat import Chat, labels
from tests.teaching.lessons.lessons import says, version

PARKING = "When someone asks about parking, say we have a car park at the back."


def test_an_answer_is_learned_only_after_a_yes(owner, guest):
    preview = owner.say(PARKING)
    assert (preview.outcome, preview.engine) == ("asked", "teaching")
    assert "car park" not in guest.say("Is there parking?").text

    owner.tap("Yes")
    assert guest.say("Is there parking?").text == "We have a car park at the back."


@pytest.mark.parametrize("refusal", ["no", "cancel"])
def test_a_no_learns_nothing(bot, owner, refusal):
    before = version(bot)
    says(owner, PARKING, refusal, "yes")
    assert version(bot) == before


@pytest.mark.parametrize(
    ("said", "question", "answer"),
    [
        ("If a guest asks whether we deliver, tell them we do!", "Do you deliver?", "We do!"),
        (
            'When people ask "any gift cards?" reply "At the bar 🎁"',
            "Any gift cards?",
            "At the bar 🎁",
        ),
        (
            "if anyone asks where to park tell them they can use ours",
            "Where can I park?",
            "You can use ours",
        ),
        ('say "No, sorry" when asked if we take cheques', "Do you take cheques?", "No, sorry"),
        ("Q: Do you cater? A: Yes, for up to 50.", "Do you cater?", "Yes, for up to 50."),
        ('The answer to "is there a garden" is "No"', "Is there a garden?", "No"),
        ("if asked about the password: lucky2027", "What about the password?", "lucky2027"),
        ("when someone asks how to say cheers, say Salute!", "How do I say cheers?", "Salute!"),
        ("when they ask where we are -> by the canal", "Where are you?", "by the canal"),
        ("if people ask if cats are allowed just say no", "Are cats allowed?", "No"),
    ],
)
def test_one_sentence_can_be_put_in_many_ways(said, question, answer):
    dictation = read_dictation(Pack(), Text(said))
    assert (read_asked(Pack(), dictation.asked).questions[0], dictation.answer) == (
        question,
        answer,
    )


LESSON_WORDS = "when someone asks about say if we , : ? \" ' then after or Q: A: x 🎁 <b>"


@given(st.lists(st.sampled_from(LESSON_WORDS.split())))
def test_any_jumble_of_lesson_words_can_be_read(words):
    dictation = read_dictation(Pack(), Text("when someone asks " + " ".join(words)))
    assert dictation is None or all(read_asked(Pack(), dictation.asked).questions)


def test_an_answer_can_be_a_photo_or_a_location(owner, guest):
    photo, pin = Attachment("photo", "file-1"), Attachment("location", latitude=51.5, longitude=0.1)
    owner.say("when someone asks about the terrace, send this photo", attachment=photo)
    owner.say("yes")
    assert guest.say("What about the terrace?").attachments == (photo,)

    asked = owner.say("when someone asks where we are, say By the canal and send our location")
    assert asked.source == "lesson_answer"
    assert "the location" in owner.say("", attachment=pin).text
    owner.say("yes")
    reply = guest.say("Where are you?")
    assert (reply.text, reply.attachments) == ("By the canal", (pin,))


def test_the_answer_can_be_corrected_at_the_preview(owner, guest):
    assert "Street only" in says(owner, PARKING, "no, say Street only").text
    owner.say("ok")
    assert guest.say("Do you have parking?").text == "Street only"


def test_the_preview_warns_before_it_replaces_another_skill(owner, guest):
    preview = owner.say("when someone asks 'Can I bring my dog?' say No dogs, sorry.")
    assert "takes over" in preview.text
    assert "Are pets allowed?" in preview.text
    owner.say("yes")
    assert guest.say("Are pets allowed?").text == "No dogs, sorry."


def test_the_old_answer_can_keep_its_other_questions(owner, guest):
    owner.say("when someone asks 'Can I bring my dog?' say Small ones only.")
    assert "takes over" in owner.tap("Keep the old answer too").text
    owner.say("yes")
    assert guest.say("Can I bring my dog?").text == "Small ones only."
    assert "terrace" in guest.say("Are pets allowed?").text


def test_the_preview_warns_of_a_question_that_is_only_near_another(owner):
    assert "terrace" in owner.say("when someone asks may I bring my dog along, say No.").text
    assert "⚠️" in owner.say("when someone asks about pets, say No.").text


def test_a_change_made_meanwhile_is_shown_before_it_is_replaced(bot, owner, guest):
    owner.say("when someone asks 'Can I bring my dog?' say No dogs.")
    theirs = Skill(key="dogs", inputs="Can I bring my dog?", outputs="Dogs eat free.")
    publish(bot, [Change.put(theirs)], "an admin")
    assert "Dogs eat free." in owner.say("yes").text
    assert guest.say("Can I bring my dog?").text == "Dogs eat free."
    owner.say("yes")
    assert guest.say("Can I bring my dog?").text == "No dogs."


def test_a_refused_publish_is_reported(bot, owner, monkeypatch):
    def refuse(*arguments, **options):
        raise Refused("it breaks a saved rule")

    before = version(bot)
    owner.say(PARKING)
    monkeypatch.setattr("bots.effects.common.publish", refuse)
    assert "it breaks a saved rule" in owner.say("yes").text
    assert version(bot) == before


@pytest.mark.parametrize("role", [None, "staff"])
def test_only_an_owner_can_teach(bot, role):
    before, chat = version(bot), Chat(bot, "visitor", role=role)
    assert "only my owner" in chat.say(PARKING).text
    for line in ("yes", "let me teach you something", "/teach", "/undo", "forget dogs", "yes"):
        assert chat.say(line).outcome != "asked"
    assert "dog" not in chat.say("/skills").text
    assert version(bot) == before


def test_an_owner_who_lost_the_role_cannot_finish_a_lesson(bot, owner):
    before = version(bot)
    owner.say(PARKING)
    Chat(bot, "owner", role="staff")
    assert "only my owner" in owner.tap("Yes").text
    assert version(bot) == before


def test_a_follow_up_applies_only_after_its_question(owner, guest):
    says(owner, PARKING, "yes", "if they then ask is it free, say Yes, for two hours.", "yes")
    assert "two hours" not in guest.say("Is it free?").text
    assert says(guest, "Do you have parking?", "Is it free?").text == "Yes, for two hours."


def test_skills_are_listed_shown_and_forgotten_with_their_follow_ups(owner, guest):
    says(owner, "after someone asks about dogs, if they ask what about cats, say Cats too.", "yes")
    listed = owner.say("/skills")
    assert "2. Can I bring my dog?" in listed.text
    assert "Forget this skill" in labels(owner.say("2"))
    assert "What about cats?" in owner.tap("Forget this skill").text
    assert "terrace" in guest.say("Can I bring my dog?").text
    owner.say("yes")
    assert guest.say("Can I bring my dog?").outcome == "unknown"
    assert "haven't been taught" in owner.say("/skills").text


@pytest.mark.parametrize(
    "said", ["forget about dogs", "delete the answer about pets", "/forget dogs"]
)
def test_forgetting_can_be_typed_and_undone(owner, guest, said):
    says(owner, said, "yes")
    assert guest.say("Are pets allowed?").outcome == "unknown"
    owner.say("/undo")
    assert "terrace" in guest.say("Are pets allowed?").text


def test_an_answer_and_its_phrasings_can_be_changed(owner, guest):
    says(owner, "change the answer about dogs to Inside too.", "yes")
    says(owner, "'Is Rex welcome' means the same as 'Can I bring my dog'", "yes")
    assert guest.say("Is Rex welcome?").text == "Inside too."


def test_undo_goes_back_through_the_owners_own_changes_of_any_kind(bot, owner, guest):
    namesake = Chat(bot, "another", role="owner")
    namesake.conversation.person.name = "owner"
    namesake.conversation.person.save()
    says(owner, PARKING, "yes", "the Margherita is now 9.50", "yes")
    says(namesake, "when someone asks about wifi, say It is free.", "yes")

    assert "Margherita" in owner.say("/undo").text
    assert "parking" in owner.say("undo").text
    assert "no change" in owner.say("/undo").text
    assert guest.say("Do you have wifi?").text == "It is free."
    assert "car park" not in guest.say("Do you have parking?").text

    owner.say("/redo")
    assert "car park" in guest.say("Do you have parking?").text


def test_undo_is_refused_once_someone_else_has_changed_the_same_skill(bot, owner, guest):
    says(owner, PARKING, "yes")
    says(Chat(bot, "another", role="owner"), "when someone asks about parking, say None.", "yes")
    assert "someone else" in owner.say("/undo").text
    assert guest.say("Do you have parking?").text == "None."
