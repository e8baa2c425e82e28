"""The review queue, flags, corrections and the digest."""

from bots import review
from bots.models import Turn
from tests.chat import Chat, labels

PARKING = [
    "Do you have parking?",
    "is there parking nearby",
    "do you have parking",
    "Where can I park?",
]


def ask_all(bot, questions):
    for number, question in enumerate(questions):
        guest = Chat(bot, f"guest {number}")
        reply = guest.say(question)
        reply = guest.say("none of these") if reply.outcome == "clarify" else reply
        assert reply.outcome == "unknown"


def test_review_groups_by_meaning_and_teaches_the_most_asked_first(cafe, owner, guest):
    ask_all(cafe, ["Is there a piano?", *PARKING])
    assert [group.count for group in review.open_groups(cafe)] == [4, 1]
    assert "Asked 4 times" in owner.say("/review").text
    owner.tap("Teach")
    owner.say("There is free parking behind the church.")
    assert "piano" in owner.say("yes").text
    assert "last one" in owner.say("ignore").text

    assert "church" in guest.say("Where can I park?").text
    guest.say("is there a piano")
    assert "nothing to review" in owner.say("/review").text


def test_a_question_is_attached_to_a_skill(cafe, owner, guest):
    ask_all(cafe, ["BYOB?"])
    owner.say("/review")
    owner.say("attach")
    owner.say("corkage")
    owner.say("yes")
    assert guest.say("BYOB?").source == "corkage"
    assert review.open_groups(cafe) == []


def test_what_is_skipped_or_declined_stays_and_what_was_learned_goes(cafe, owner):
    ask_all(cafe, ["Is there a piano?", "Do you sell gift vouchers?"])
    owner.say("Do owners' own questions count?")
    owner.say("/review")
    owner.tap("Skip")
    owner.tap("Teach")
    owner.say("Maybe.")
    owner.say("no")
    assert len(review.open_groups(cafe)) == 2

    owner.say('when someone asks "Is there a piano?", say Yes, an upright.')
    owner.say("yes")
    assert "one thing" in owner.say("/review").text


def test_a_group_can_be_taken_apart(cafe, owner):
    ask_all(cafe, PARKING)
    owner.say("/review")
    assert "Where" not in owner.tap("These differ").text
    assert "Where can I park?" in owner.tap("Ignore").text


def test_a_flagged_answer_is_corrected_by_replying_and_the_guest_is_told(cafe, owner, guest):
    guest.say("Can I bring my dog?")
    assert "flagged" in guest.say("That's wrong, you turned mine away").text
    guest.say("/wrong")
    (notice,) = owner.pushed()
    assert "Dogs are welcome." in notice.text and "turned mine away" in notice.text

    owner.say("No, say: Only on the terrace.", reply_to=owner.turns[-1].number)
    assert guest.say("Are pets allowed?").text == "Dogs are welcome."
    owner.say("yes")
    assert guest.say("Are pets allowed?").text == "Only on the terrace."
    assert guest.pushed() == []
    owner.tap("Send it to the guest")
    assert "Only on the terrace." in guest.pushed()[0].text
    assert "No answer is flagged" in owner.say("/flagged").text


def test_the_flag_button_is_under_the_reason(owner, guest):
    guest.say("Do you charge corkage?")
    guest.tap("Why?")
    guest.tap("That's wrong")
    assert "£12" in owner.say("/flagged").text
    owner.say("the answer is fine")
    assert "No answer is flagged" in owner.say("/flagged").text


def test_a_correction_can_be_for_one_question_only(owner, guest):
    assert guest.say("Are any pets allowed inside?").source == "dogs"
    owner.say("/recent")
    owner.say("Not inside.", reply_to=owner.turns[-1].number)
    owner.say("no")
    owner.tap("that question only")
    owner.say("yes")
    assert guest.say("Are any pets allowed inside?").text == "Not inside."
    assert guest.say("Can I bring my dog?").text == "Dogs are welcome."


def test_an_owner_corrects_an_answer_in_their_own_chat(owner, guest):
    owner.say("Can I bring my dog?")
    answer = owner.turns[-1].number
    assert owner.say("why?", reply_to=answer).source == "why"
    owner.say("Only small dogs.", reply_to=answer)
    owner.say("yes")
    assert guest.say("Can I bring my dog?").text == "Only small dogs."

    guest.say("Dogs eat free.", reply_to=guest.turns[-1].number)
    guest.say("yes")
    assert guest.say("Can I bring my dog?").text == "Only small dogs."


def test_a_wrong_price_is_corrected_in_the_data(owner, guest):
    guest.say("How much is the Tiramisu?")
    guest.say("that's not right")
    owner.pushed()
    owner.say("The Tiramisu is 6.50", reply_to=owner.turns[-1].number)
    owner.say("yes")
    assert "£6.50" in guest.say("What desserts do you have?").text


def test_an_owner_reads_a_conversation_and_writes_to_the_guest(cafe, owner, guest):
    guest.say("Is there a piano?")
    Chat(cafe, "Bea").say("Can I bring my dog?")
    assert [label[:6] for label in labels(owner.say("/recent"))] == ["1. Bea", "2. Gus"]
    assert "piano" in owner.tap("Gus").text
    owner.tap("Write to the guest")
    owner.say("We're getting one in May.")
    assert guest.pushed() == []
    owner.say("yes")
    assert "in May" in guest.pushed()[0].text


def test_a_flood_of_flags_does_not_flood_the_owner(cafe, owner, guest):
    for _ in range(review.MOST_FLAGS_PUSHED_IN_AN_HOUR + 2):
        guest.say("Can I bring my dog?")
        guest.say("wrong")
    assert len(owner.pushed()) == review.MOST_FLAGS_PUSHED_IN_AN_HOUR
    assert "7 answers" in owner.say("/flagged").text


def test_the_digest_is_optional_daily_and_quiet_on_empty_days(cafe, owner):
    ask_all(cafe, PARKING)
    assert "18:00" in owner.say("/digest 6pm").text
    (digest,) = owner.wait(hours=6)
    assert "4 guests" in digest.text and "Do you have parking? (4)" in digest.text
    assert owner.wait(days=1) == []

    Chat(cafe, at=owner.now).say("Can I bring my dog?")
    assert len(owner.wait(days=1)) == 1
    owner.say("stop the daily digest")
    Chat(cafe, at=owner.now).say("Can I bring my dog?")
    assert owner.wait(days=1) == []


def test_the_digest_says_nothing_of_health(cafe, owner, guest):
    ask_all(cafe, ["Is there a piano?"])
    Chat(cafe, "Dee").say("is there a fridge for my insulin")
    guest.say("Is there a quiet corner?")
    Turn.objects.filter(conversation=guest.conversation).update(sensitive=True)
    text = owner.say("/digest").text
    assert "piano" in text
    assert "insulin" not in text and "corner" not in text
