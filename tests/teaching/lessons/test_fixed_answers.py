from tests.chat import Chat


def test_a_fixed_answer_is_learned_only_after_a_yes(owner, guest):
    preview = owner.say("When someone asks about parking, say we have a car park at the back.")
    assert (preview.outcome, preview.engine) == ("asked", "teaching")
    assert "car park" not in guest.say("Do you have parking?").text

    owner.say("yes")
    assert guest.say("Do you have parking?").text == "We have a car park at the back."

    assert "parking" in owner.say("/undo").text
    assert "car park" not in guest.say("Do you have parking?").text


def test_a_guest_who_tries_to_teach_changes_nothing(restaurant, guest):
    version = guest.say("when someone asks about parking, say it is free").version
    guest.say("yes")
    guest.say("/undo")
    assert Chat(restaurant, "other").say("Do you have parking?").version == version
