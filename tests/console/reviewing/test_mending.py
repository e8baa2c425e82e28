from bots import review
from bots.dry_runs import verify
from bots.models import Turn
from dialogue.definitions import SavedConversation
from dialogue.skills.skill import Skill
from knowledge.snapshots import latest_snapshot

ROOT = "/admin/bots/cafe/"


def submit(client, address, opened_with=None, **changes):
    """Opens the form, and sends it back with some fields changed."""
    page = client.post(address, opened_with) if opened_with else client.get(address)
    given = {field.name: field.value() or "" for field in page.context["form"]}
    return client.post(address, given | (opened_with or {}) | changes, follow=True)


def test_a_group_of_questions_is_taught_at_once(cafe, visit, sign_in):
    visit(cafe, "Ada", "how much is kayak hire", "do you sell stamps")
    bo, client = visit(cafe, "Bo", "what does it cost to hire a kayak"), sign_in(cafe, "editor")
    [(group, wordings, _), _] = client.get(f"{ROOT}review/").context["groups"]
    assert group.count == 2

    saved = submit(client, f"{ROOT}review/teach/", {"q": wordings}, answer="Yes, <b>£10</b>.")

    assert "now gets: Yes, &lt;b&gt;£10" in saved.text
    assert bo.say("how much is kayak hire?").text == "Yes, <b>£10</b>."
    assert [group.wordings for group in review.open_groups(cafe)] == [("do you sell stamps",)]
    assert cafe.versions.latest("number").author == client.user.username


def test_a_question_is_attached_to_a_skill_or_ignored(cafe, visit, sign_in):
    ada = visit(cafe, "Ada", "is the lorry bay free", "do you sell stamps")
    client = sign_in(cafe, "editor")

    submit(client, f"{ada.url}turns/1/teach/", way="attach", skill="parking")
    sign_in(cafe, "reviewer").post(f"{ROOT}review/close/", {"q": "Do you sell stamps?"})

    assert ada.say("is the lorry bay free").source == "parking"
    ada.say("do you sell stamps")
    assert review.open_groups(cafe) == []


def test_a_flagged_answer_is_corrected_but_never_over_a_colleague(cafe, visit, sign_in):
    ada = visit(cafe, "Ada", "where can I park", "that's wrong")
    client, address, opened = sign_in(cafe, "editor"), f"{ada.url}turns/1/teach/", cafe.head

    previewed = submit(client, address, answer="On the quay.", preview="yes")
    assert "Until now: There is a car park" in previewed.text
    assert review.flags(cafe).count() == 1
    submit(client, address, answer="On the quay.")
    late = submit(client, address, answer="In the street.", base_version=opened)

    assert "changed by someone else" in late.text
    assert "In the street." in late.text
    assert review.flags(cafe).count() == 0
    assert visit(cafe, "Bo").say("where can I park").text == "On the quay."


def test_a_lesson_that_removes_a_skill_waits_for_a_second_look(cafe, visit, sign_in):
    address = f"{visit(cafe, 'Ada', 'where can I park').url}turns/1/teach/"
    client, lesson = sign_in(cafe, "editor"), {"way": "new", "answer": "Nowhere."}

    assert "Write the answer." in submit(client, address, way="new", answer=" ").text
    assert "will be removed" in submit(client, address, **lesson).text
    assert "parking" in latest_snapshot(cafe).all(Skill)
    submit(client, address, forgets="parking", **lesson)
    assert "parking" not in latest_snapshot(cafe).all(Skill)


def test_a_conversation_becomes_a_test_that_verify_replays(cafe, visit, sign_in):
    ada, client = visit(cafe, "Ada", "where can I park"), sign_in(cafe, "editor")
    ada.tap("Why?")
    address = f"{ada.url}turns/2/test/"

    assert "It passes." in submit(client, address, name="car", has1="car park").text
    assert "has this name already" in submit(client, address, name="car").text

    saved = latest_snapshot(cafe).all(SavedConversation)["car"]
    assert (saved.turns[0].source, saved.turns[1].tap) == ("parking", "Why?")
    assert verify(latest_snapshot(cafe)) == []
    submit(client, f"{ada.url}turns/1/teach/", answer="On the quay.")
    assert "lacks 'car park'" in str(verify(latest_snapshot(cafe))[0])


def test_health_is_never_taught_from_or_saved(make_bot, visit, sign_in):
    bot = make_bot(example="vaccine")
    ada, client = visit(bot, "Ada", "hello", "I have asthma", "thanks"), sign_in(bot, "editor")
    assert Turn.objects.get(number=2).sensitive
    lesson = {"way": "new", "questions": "I have asthma", "answer": "Oh.", "base_version": bot.head}

    refused = client.post(f"{ada.url}turns/2/teach/", lesson, follow=True)
    submit(client, f"{ada.url}turns/3/test/", name="short", say2="I have asthma")
    typed_in = submit(client, f"{ada.url}turns/1/test/", say1="I have asthma")

    assert "not sensitive" in refused.text
    assert "about health cannot be saved" in typed_in.text
    saved = latest_snapshot(bot).all(SavedConversation)["short"]
    assert [turn.say for turn in saved.turns] == ["hello"]


def test_a_false_alarm_is_marked_from_its_trace(cafe, visit, sign_in):
    ada = visit(cafe, "Ada", "who should I vote for in the election")
    editor = sign_in(cafe, "editor")
    assert "False alarm" in editor.get(f"{ada.url}turns/1/").text
    assert sign_in(cafe, "reviewer").post(f"{ada.url}turns/1/pardon/").status_code == 404

    done = editor.post(f"{ada.url}turns/1/pardon/", {"next": "//example.org/"})

    assert done.url == f"{ada.url}?turn=1"
    assert ada.say("who should I vote for in the election").outcome != "declined"
    assert "Passes now" in editor.get(f"{ROOT}insights/guard/").text


def test_staff_take_a_guest_over_and_give_them_back(cafe, visit, sign_in):
    ada = visit(cafe, "Ada", "hello")
    root, other, address = sign_in(superuser=True), sign_in(cafe, "reviewer"), f"{ada.url}reply/"

    root.post(address, {"action": "take"})
    ada.pushed()
    assert ada.say("where can I park").text == ""
    refused = other.post(address, {"text": "A long answer"}, follow=True).text
    assert "already talking to this guest" in refused
    assert "A long answer</textarea>" in refused
    assert "the message is empty" in root.post(address, {"text": " "}, follow=True).text
    assert "Sending…" in root.post(address, {"text": "By the quay."}, follow=True).text
    assert "By the quay." in ada.pushed()[-1].text
    root.post(address, {"action": "release"})
    ada.pushed()
    assert ada.say("where can I park").source == "parking"


def test_only_an_admin_pauses_the_bot(cafe, visit, sign_in):
    address = f"{ROOT}overview/pause/"
    assert sign_in(cafe, "editor").post(address, {"paused": "yes"}).status_code == 404
    assert "is paused" in sign_in(cafe).post(address, {"paused": "yes"}, follow=True).text
    assert visit(cafe, "Ada").say("where can I park").outcome == "handed_over"


def test_a_doubtful_message_is_queued_once_whatever_the_guest_does_next(cafe, visit):
    guests = [visit(cafe, name, "is there room for my van") for name in ("Ada", "Bo", "Cy")]
    assert guests[0].turns[0].outcome == "clarify"
    guests[1].say("no")
    guests[2].say("yes")

    [group] = review.open_groups(cafe)

    assert (group.count, group.chosen) == (3, "parking")
