import pytest

from console.editing.graphs import graph_url
from console.links import edit_url, knowledge_url
from dialogue.arguments.advisory import advisories
from dialogue.arguments.definitions import ReplyArgument, StatusArgument
from knowledge.snapshots import latest_snapshot
from tests.console.forms import Form

ADVICE = """
graphs:
  - {key: swim, inputs: ["Can I swim?"], sensitive: true, source: The pool, reviewed: 2026-01-01}
status_arguments:
  - {key: cold, graph: swim, text: you have a cold, supports: stay, attacks: go}
  - {key: no_cold, graph: swim, text: you have no cold, denies: cold, supports: go, attacks: stay}
reply_arguments:
  - {key: go, graph: swim, text: Go ahead.}
  - {key: stay, graph: swim, text: Stay home.}
"""


@pytest.fixture
def pool(make_bot):
    return make_bot(ADVICE, key="pool")


def test_only_an_admin_approves_a_sensitive_change(pool, sign_in):
    editor, admin = sign_in(pool, "editor", name="edda"), sign_in(pool, name="ada")
    Form(editor, edit_url(pool, "reply_argument", "go")).send(text="Dive in.")
    url = f"/admin/bots/pool/drafts/{pool.drafts.get().pk}/"

    assert Form(editor, url).send(intent="approve").status_code == 404
    assert Form(editor, url).send(intent="publish").status_code == 400
    assert latest_snapshot(pool).version == 1
    Form(admin, url).send(intent="approve")

    assert latest_snapshot(pool).all(ReplyArgument)["go"].text == "Dive in."
    assert pool.versions.latest("number").author == "edda, approved by ada"
    assert "/drafts/" in editor.post("/admin/bots/pool/history/2/", {"intent": "undo"}).url
    assert latest_snapshot(pool).version == 2


def test_an_approval_is_for_the_changes_that_were_read(pool, sign_in):
    editor = sign_in(pool, "editor")
    Form(editor, edit_url(pool, "reply_argument", "go")).send(text="Dive in.")
    draft = pool.drafts.get()
    approval = Form(sign_in(pool), f"/admin/bots/pool/drafts/{draft.pk}/")
    Form(editor, edit_url(pool, "reply_argument", "stay", draft=draft.pk)).send(text="Swim anyway.")

    assert "changed while you were reading" in approval.send(intent="approve").text
    assert latest_snapshot(pool).version == 1


def test_a_redrawn_graph_shows_its_findings_and_must_pass_its_proof(pool, sign_in):
    admin = sign_in(pool)
    arrow = {"source": "cold", "arrow": "supports", "target": "stay"}

    drawn = admin.post(graph_url(pool, "swim"), arrow | {"intent": "disconnect"}, follow=True)

    flawed = {node["key"] for node in drawn.context["nodes"] if node["findings"]}
    assert flawed == {"cold", "stay"}
    draft = Form(admin, f"/admin/bots/pool/drafts/{pool.drafts.get().pk}/")
    assert draft.send(intent="approve").status_code == 400
    url = graph_url(pool, "swim", pool.drafts.get())
    assert "Proved" in admin.post(url, arrow | {"intent": "connect"}, follow=True).text
    assert "no reply" in admin.post(url, arrow | {"intent": "connect", "target": "no_cold"}).text


def test_a_graph_is_built_and_taken_apart(make_bot, sign_in):
    bot = make_bot()
    editor = sign_in(bot, "editor")
    added = Form(editor, knowledge_url("add", bot, "graph")).send(
        key="seat", inputs="Where to sit?"
    )
    assert added.url == graph_url(bot, "seat")
    Form(editor, knowledge_url("add", bot, "reply_argument")).send(key="out", text="Sit outside.")
    fact = Form(editor, knowledge_url("add", bot, "status_argument", graph="seat"))
    fact.send({"supports.out": "on"}, key="dog", text="you have a dog")
    assert advisories(latest_snapshot(bot))["seat"].graph.supports == (("dog", "out"),)

    Form(editor, knowledge_url("delete", bot, "reply_argument", key="out")).send()
    assert latest_snapshot(bot).all(StatusArgument)["dog"].supports == ()
    Form(editor, knowledge_url("delete", bot, "graph", key="seat")).send()
    assert not list(latest_snapshot(bot).definitions())
