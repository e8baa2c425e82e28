import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from console.forms.inputs import Loose
from console.links import edit_url, knowledge_url
from dialogue.hours import Hours
from dialogue.settings import setting_groups
from dialogue.skills.skill import Skill
from knowledge.files.examples import example_names
from knowledge.kinds import kinds
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat
from tests.console.forms import Form

CAFE = """
settings: {currency: EUR}
tags:
  - {key: price, type: money, unit: EUR}
  - {key: allergens, type: allergens}
  - {key: vegan, type: boolean}
items:
  - {name: Margherita, categories: [pizza], values: {price: 9, allergens: [milk, gluten]}}
  - {name: Marinara, categories: [pizza], values: {price: 7.5, vegan: true}}
  - {name: Lemonade, categories: [drink]}
skills:
  - {key: wifi, inputs: ["What is the wifi password?"], outputs: "It is basil."}
conversations:
  - {key: asks_wifi, turns: [{say: "What is the wifi password?", contains: basil}]}
"""


@pytest.fixture
def cafe(make_bot):
    return make_bot(CAFE, key="cafe")


@pytest.fixture
def editor(cafe, sign_in):
    return sign_in(cafe, "editor", name="edda")


def stored(bot, kind, key):
    return latest_snapshot(bot).of_kind(kind).get(key)


@pytest.mark.parametrize("example", example_names())
def test_saving_an_untouched_form_changes_nothing(example, make_bot, sign_in):
    bot = make_bot(example=example)
    admin, snapshot = sign_in(bot), latest_snapshot(bot)
    for kind in kinds():
        found = sorted(snapshot.of_kind(kind).values(), key=lambda each: -len(each.as_json()))
        for each in found[:2]:
            assert Form(admin, edit_url(bot, kind, each.key)).send().status_code == 302, each
    assert latest_snapshot(bot).version == snapshot.version
    assert not bot.drafts.exists()


def test_every_kind_and_group_of_settings_has_its_pages(make_bot, sign_in):
    bot = make_bot()
    admin = sign_in(bot)
    for kind in kinds():
        assert admin.get(knowledge_url("list", bot, kind)).status_code == 200
        if kind != "setting":
            assert Form(admin, knowledge_url("add", bot, kind)).send().status_code == 400, kind
            assert admin.get(edit_url(bot, kind, "nothing")).status_code == 404
    for group in set(setting_groups().values()):
        form = Form(admin, edit_url(bot, "setting", next(iter(group.model_fields))))
        assert form.send().status_code == 302
    assert latest_snapshot(bot).version == 0


_SCALARS = st.booleans() | st.integers(-(10**9), 10**9) | st.text('ab1, "\\no', min_size=1)


@given(_SCALARS | st.lists(_SCALARS, max_size=3))
def test_a_loose_value_reads_back_as_it_was_written(value):
    assert Loose().read("value", Loose().flat("value", value)) == value


def test_an_admin_changes_a_dish_and_the_next_reply_has_it(cafe, editor):
    guest = Chat(cafe)
    assert "€9" in guest.say("how much is the margherita?").text

    Form(editor, edit_url(cafe, "item", "margherita")).send({"values.price": "11.5"})

    assert "€11.50" in guest.say("how much is the margherita?").text
    assert cafe.versions.latest("number").author == "edda"


def test_the_table_searches_sorts_and_edits_in_place(cafe, editor):
    table = Form(editor, knowledge_url("list", cafe, "item", q="PIZZA mar", sort="price"))
    assert [table.values.get(f"row{n}") for n in range(3)] == ["marinara", "margherita", None]

    assert "not a number" in table.send({"row0.price": "cheap"}).text
    table.send({"row0.allergens": "none", "row0.vegan": "", "row1.allergens": ""})

    assert stored(cafe, "item", "marinara").values == {"price": 7.5, "allergens": ()}
    assert stored(cafe, "item", "margherita").values == {"price": 9}


def test_a_stale_table_leaves_the_rows_of_others_alone(cafe, editor):
    mine = Form(editor, knowledge_url("list", cafe, "item"))
    Form(editor, edit_url(cafe, "item", "marinara")).send({"values.price": "8"})

    assert mine.send({"row0.price": "10"}).status_code == 302

    assert [stored(cafe, "item", key).values["price"] for key in ("margherita", "marinara")] == [
        10,
        8,
    ]


def test_two_people_editing_one_thing_get_a_conflict(cafe, editor, sign_in):
    url = edit_url(cafe, "skill", "wifi")
    mine, theirs = Form(editor, url), Form(sign_in(cafe, name="bo"), url)
    theirs.send({"answer.0": "It is thyme."})

    refused = mine.then({"answer.0": "It is sage."})

    assert refused.page.status_code == 409
    assert "bo changed this" in refused.page.text
    assert "<ins>thyme.</ins>" in refused.page.text
    assert refused.send().status_code == 409
    assert stored(cafe, "skill", "wifi").outputs == {"answer": ("It is thyme.",)}
    refused.send(seen=latest_snapshot(cafe).version)
    assert stored(cafe, "skill", "wifi").outputs == {"answer": ("It is sage.",)}


def test_adding_never_replaces(cafe, editor):
    form = Form(editor, knowledge_url("add", cafe, "item"))
    assert "already" in form.send(name="Other", key="marinara").text
    form.send(name="Marinara")
    assert stored(cafe, "item", "marinara_2").values == {}
    assert stored(cafe, "item", "marinara").values["price"] == 7.5


def test_a_skill_is_built_step_by_step_with_live_results(cafe, editor):
    form = Form(editor, knowledge_url("add", cafe, "skill", inputs="What is the house bargain?"))
    form = form.then(rows="add steps").then(rows="add steps")
    form = form.then({"steps.0.do": "least", "steps.1.category": "pizza"}, rows="up steps.1")

    live = form.send({"steps.0.tag": "price"}, intent="live").json()
    broken = form.send({"steps.0.tag": "weight"}, intent="live").json()
    assert live["notes"] == {
        "steps.1": "2 found: Margherita and Marinara",
        "steps.0": "1 found: Marinara",
    }
    assert "weight" in broken["faults"]["steps.0"]
    assert "cannot be left empty" in form.send().text

    form.send({"steps.0.tag": "price", "answer.0": "Try <result>."})
    assert Chat(cafe).say("What is the house bargain?").text == "Try Marinara."


def test_the_test_chat_uses_unpublished_changes_and_stores_nothing(cafe, editor):
    said = json.dumps([{"text": "What is the wifi password?"}])
    form = Form(editor, edit_url(cafe, "skill", "wifi"))

    tried = form.send({"answer.0": "It is sage."}, intent="chat", messages=said).json()
    published = editor.post("/admin/bots/cafe/test-chat/", {"messages": said}).json()

    assert [each["replies"][0]["text"] for each in (tried, published)] == [
        "It is sage.",
        "It is basil.",
    ]
    assert editor.post("/admin/bots/cafe/test-chat/", {"messages": "[1]"}).status_code == 400
    assert not cafe.turns.exists()


def test_impact_names_the_messages_and_tests_that_would_change(cafe, editor):
    guest = Chat(cafe)
    for text in ("hello", "what is the wifi password", "how much is the marinara?"):
        guest.say(text)

    page = Form(editor, edit_url(cafe, "skill", "wifi")).send(
        {"answer.0": "It is sage."}, intent="impact"
    )

    assert "1 of 3 recent messages would be answered differently" in page.text
    assert "would fail" in page.text
    assert latest_snapshot(cafe).version == 1


def test_history_shows_the_difference_and_undoes_it(cafe, editor):
    for answer in ("It is sage.", "It is mint."):
        Form(editor, edit_url(cafe, "skill", "wifi")).send({"answer.0": answer})
    history = "/admin/bots/cafe/history/"

    assert "edda" in editor.get(history, {"kind": "skill", "key": "wifi"}).text
    assert "<del>basil.</del><ins>sage.</ins>" in editor.get(f"{history}2/").text
    assert editor.post(f"{history}2/", {"intent": "undo"}).status_code == 409
    for number in (3, 2):
        editor.post(f"{history}{number}/", {"intent": "undo"})
    assert Chat(cafe).say("What is the wifi password?").text == "It is basil."


def test_deleting_a_tag_takes_its_values_along(cafe, editor):
    Form(editor, knowledge_url("delete", cafe, "tag", key="price")).send()
    assert stored(cafe, "item", "marinara").values == {"vegan": True}


def test_opening_hours_are_typed_as_people_say_them(cafe, editor):
    form = Form(editor, edit_url(cafe, "setting", "hours")).then(rows="add special_hours")
    assert form.send({"hours.monday": "whenever"}).status_code == 400

    form.send({"hours.monday": "noon to 3pm, 6-11pm", "special_hours.0.name": "12-25"})

    hours = latest_snapshot(cafe).settings_of(Hours)
    assert hours.hours["monday"] == ("12:00-15:00", "18:00-23:00")
    assert not hours.hours.get("tuesday")
    assert hours.special_hours == {"12-25": ()}


def test_clearing_every_day_makes_the_hours_unknown(cafe, editor):
    for monday in ("9-17", ""):
        Form(editor, edit_url(cafe, "setting", "hours")).send({"hours.monday": monday})
    assert latest_snapshot(cafe).settings_of(Hours).hours == {}


def test_a_built_in_phrase_is_reworded_and_restored(cafe, editor):
    form = Form(editor, edit_url(cafe, "phrase", "manager.unknown"))
    assert "no value called" in form.send({"texts.0": "No {idea}"}).text
    form.send({"texts": "0", "texts.0": "No idea, sorry."})
    assert "Reworded" in editor.get(knowledge_url("list", cafe, "phrase", q="no idea")).text
    assert stored(cafe, "phrase", "manager.unknown").texts == ("No idea, sorry.",)

    Form(editor, knowledge_url("delete", cafe, "phrase", key="manager.unknown")).send()
    assert stored(cafe, "phrase", "manager.unknown") is None


def test_an_operator_shows_errors_by_line_and_its_goal_tree(cafe, editor):
    form = Form(editor, knowledge_url("add", cafe, "operator"))
    typed = {"key": "welcome", "goal": "welcome"}

    unreadable = form.send(typed, recipe='inform "Hi"\ninform (', intent="live").json()
    unfinished = form.send(typed, recipe='inform "Hi"\nseat(Guest)', intent="live").json()

    assert unreadable["faults"]["recipe"].startswith("Line 2:")
    assert unfinished["faults"]["recipe"].startswith("Line 2:")
    assert "seat(Guest)" in unfinished["panel"]
    assert "No operator" in unfinished["panel"]
    assert "ine 2" in form.send(typed, recipe='inform "Hi"\ninform (').text


def test_a_persona_and_a_document_are_taught(cafe, editor):
    trait = {"traits.0.about": "film, movie", "traits.0.says": "I love Big Night."}
    Form(editor, knowledge_url("add", cafe, "persona")).send(trait, key="movies")
    Form(editor, knowledge_url("add", cafe, "document")).send(title="Our story", text="A\r\n\r\nB")

    assert stored(cafe, "persona", "movies").traits[0].about == ("film", "movie")
    assert stored(cafe, "document", "our_story").text == "A\n\nB"


def test_skills_are_copied_only_from_a_bot_that_one_edits(cafe, make_bot, sign_in):
    other = make_bot(key="other")
    user, url = sign_in(other, "editor"), "/admin/bots/other/knowledge/skills/copy/?from=cafe"
    assert user.post(url, {"skills": "wifi"}).status_code == 404
    cafe.memberships.create(user=user.user, role="editor")

    Form(user, user.post(url, {"skills": "wifi"}).url).send(intent="publish")

    assert latest_snapshot(other).all(Skill) == latest_snapshot(cafe).all(Skill)


def test_a_reviewer_cannot_edit(cafe, sign_in):
    reviewer = sign_in(cafe, "reviewer")
    assert reviewer.post(knowledge_url("delete", cafe, "skill", key="wifi")).status_code == 404
    assert reviewer.post("/admin/bots/cafe/history/1/", {"intent": "undo"}).status_code == 404


_NONSENSE = [
    "",
    "1e999",
    "9" * 40,
    "-1",
    '"',
    "0 0 x",
    "<b>\ud7ff</b>\n,",
    "0000-01-01T00:00",
    "(",
    "{",
]


def test_nonsense_in_any_form_is_refused_or_published_but_never_fails(cafe, editor):
    random = Random(1)
    urls = [knowledge_url("add", cafe, kind) for kind in kinds()]
    urls += [edit_url(cafe, "setting", key) for key in ("hours", "bookings", "voice")]
    urls += [edit_url(cafe, "skill", "wifi"), edit_url(cafe, "item", "marinara")]
    for url in [*urls, knowledge_url("list", cafe, "item")]:
        form = Form(editor, url)
        names = [name for name in form.values if name not in (None, "csrfmiddlewaretoken")]
        for intent in ("publish", "publish", "live", "chat"):
            sent = {random.choice(names): random.choice(_NONSENSE) for _ in range(3)}
            assert form.send(sent, intent=intent).status_code < 500, (url, sent)


def test_a_tag_and_its_values_can_be_typed_as_people_write_them(make_bot, sign_in):
    bot = make_bot("{settings: {currency: eur}, items: [{name: Latte}]}")
    editor = sign_in(bot, "editor")
    Form(editor, knowledge_url("add", bot, "tag")).send(key="Price", type="money")
    latte = Form(editor, edit_url(bot, "item", "latte"))
    assert "is not a number" in latte.send({"values.price": "$3.80"}).text
    latte.send({"values.price": "3,80 €"})
    assert latest_snapshot(bot).items["latte"].values == {"price": 3.8}


def test_a_phrasing_of_another_skill_is_refused(make_bot, sign_in):
    bot = make_bot("skills: [{key: wifi, inputs: [Is there wifi], outputs: 'Yes.'}]")
    form = Form(sign_in(bot, "editor"), knowledge_url("add", bot, "skill"))
    assert (
        "The skill “wifi” answers" in form.send({"inputs": "is there wifi?", "answer.0": "No"}).text
    )


def test_switching_bookings_on_is_all_that_it_takes(make_bot, sign_in):
    bot = make_bot()
    Form(sign_in(bot, "editor"), edit_url(bot, "setting", "bookings")).send(bookings="on")
    assert Chat(bot).say("can I book a table for two?").source == "date"
