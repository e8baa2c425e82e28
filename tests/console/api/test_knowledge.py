"""Changing a bot over the API: knowledge, versions, drafts and files."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from knowledge.kinds import kinds

WIFI = {"inputs": ["Do you have wifi?"], "outputs": {"answer": ["Yes, ask at the bar."]}}


def tea(price):
    return {"name": "Tea", "values": {"price": price}}


def test_a_skill_is_taught_changed_back_and_removed(api):
    assert api.put("skill/wifi/guests", WIFI) == {
        "status": "published",
        "version": 2,
        "draft": None,
    }
    assert api.say("Do you have wifi?")["text"] == "Yes, ask at the bar."
    assert api.put("skill/wifi/guests", WIFI)["status"] == "unchanged"
    assert api.send("DELETE", "knowledge/skill/wifi/guests/?base_version=2")["version"] == 3
    assert api.say("Do you have wifi?")["outcome"] == "unknown"
    api.get("knowledge/skill/wifi/guests/", 404)
    assert api.get("knowledge/skill/wifi/guests/", version=2)["changed_in"] == 2

    api.post("versions/3/undo/")
    assert api.say("Do you have wifi?")["source"] == "wifi/guests"
    latest = api.get("versions/")["results"][0]
    assert (latest["number"], latest["undoes"]) == (4, 3)
    assert "API token" in latest["author"]


@pytest.mark.parametrize("example", ["restaurant", "vaccine"])
def test_what_is_read_of_any_kind_can_be_written_back(make_bot, api_for, example):
    api = api_for(make_bot(example=example))
    counts = {found["kind"]: found["count"] for found in api.get("knowledge/")["results"]}
    assert list(counts) == list(kinds())
    entries = [e for kind in counts for e in api.get(f"knowledge/{kind}/", limit=500)["results"]]
    assert len(entries) == sum(counts.values())
    changes = [{name: entry[name] for name in ("kind", "key", "definition")} for entry in entries]
    assert api.post("versions/", {"base_version": 1, "changes": changes})["status"] == "unchanged"


def test_two_who_change_one_thing_get_a_conflict(api):
    api.put("item/tea", tea(3), base=1)
    conflict = api.put("item/tea", tea(5), 409, base=1)
    assert (conflict["kind"], conflict["key"]) == ("item", "tea")
    api.send("DELETE", "knowledge/item/tea/?base_version=1", status=409)
    assert "no version 99" in api.put("item/tea", tea(5), 400, base=99)["detail"]
    api.put("skill/wifi", WIFI, base=1)
    api.put("item/tea", tea(6))
    api.post("versions/2/undo/", status=409)
    assert api.get("knowledge/item/tea/")["definition"]["values"] == {"price": 6}


def test_several_changes_are_one_version_or_none(api):
    changes = [
        {"kind": "item", "key": "cake", "definition": None},
        {"kind": "item", "key": "tea", "definition": tea("dear")},
    ]
    refused = api.post("versions/", {"base_version": 1, "changes": changes}, 400)
    assert [fault["key"] for fault in refused["faults"]] == ["tea"]
    changes[1]["definition"] = tea(3)
    assert api.post("versions/", {"base_version": 1, "changes": changes})["version"] == 2
    cake, changed = api.get("versions/2/changes/")["results"]
    assert (cake["before"]["name"], cake["after"]) == ("Cake", None)
    assert [changed[side]["values"]["price"] for side in ("before", "after")] == [2, 3]
    assert {found["before"] for found in api.get("versions/2/changes/", since=0)["results"]} == {
        None
    }


def test_lists_are_paged(api):
    first = api.get("knowledge/item/", limit=1)
    second = api.client.get(first["next"]).json()
    assert [page["results"][0]["key"] for page in (first, second)] == ["tea", "cake"]
    assert (first["count"], first["previous"], second["next"]) == (2, None, None)
    assert api.client.get(second["previous"]).json()["results"] == first["results"]
    assert [entry["key"] for entry in api.get("knowledge/item/", search="CA")["results"]] == [
        "cake"
    ]


def test_a_draft_waits_until_it_is_published_or_discarded(api):
    body = {"base_version": 1, "changes": [{"kind": "item", "key": "tea", "definition": tea(3)}]}
    kept, outdated = api.post("drafts/", body, 201)["id"], api.post("drafts/", body, 201)["id"]
    assert api.version == 1
    assert api.get(f"drafts/{kept}/changes/")["results"][0]["after"]["values"] == {"price": 3}
    assert api.post(f"drafts/{kept}/publish/")["version"] == 2
    api.put("item/tea", tea(4))
    api.post(f"drafts/{outdated}/publish/", status=409)
    api.post("drafts/", body, 409)
    api.send("DELETE", f"drafts/{outdated}/", status=204)
    assert api.get("drafts/")["count"] == 0


def test_only_an_admin_approves_a_change_to_a_sensitive_graph(make_bot, api_for):
    bot = make_bot(example="vaccine")
    editor, admin = api_for(bot, "editor"), api_for(bot)
    graph = editor.get("knowledge/graph/")["results"][0]
    result = editor.put(f"graph/{graph['key']}", graph["definition"] | {"sensitive": False}, 202)
    assert (result["status"], editor.version) == ("awaiting_approval", 1)
    for action in ("publish", "approve"):
        editor.post(f"drafts/{result['draft']}/{action}/", status=403)
    draft = f"drafts/{result['draft']}/"
    api_for(bot, "editor").send("DELETE", draft, status=403)
    admin.post(f"{draft}approve/", {"digest": "of what it held before"}, 409)
    assert admin.post(f"{draft}approve/", {"digest": admin.get(draft)["digest"]})["version"] == 2
    assert "approved by admin" in admin.get("versions/2/")["author"]
    assert editor.post("versions/2/undo/", status=202)["draft"]
    assert editor.version == 2


def test_an_admin_runs_the_bot_but_cannot_name_a_model(api, cafe, api_for):
    assert api.send("PATCH", "", {"paused": True, "retention_days": 30})["paused"] is True
    api_for(cafe, "editor").send("PATCH", "", {"paused": False}, 403)
    assert "encoder" in api.send("PATCH", "", {"encoder": "another"}, 400)["detail"]
    for name in ("encoder", "generator"):
        assert "no setting" in api.put(f"setting/{name}", {"value": "another"}, 400)["detail"]
    assert [bot["key"] for bot in api.client.get("/api/v1/bots/").json()["results"]] == ["cafe"]


def menu():
    return SimpleUploadedFile("menu.csv", b"name,price\nSoup,850\nPie,1250\nStew,1450\n")


def test_a_file_is_published_once_its_doubts_are_settled(api, cafe):
    (doubt,) = api.upload("files/preview/", files=menu())["doubts"]
    assert "cents" in doubt["choices"]
    assert api.upload("files/", 422, files=menu(), base_version=1)["doubts"] == [doubt]

    settled = {
        "answers": json.dumps({doubt["key"]: "cents"}),
        "corrections": json.dumps([{"line": 2, "text": "11.90"}]),
    }
    reading = api.upload("files/preview/", files=menu(), **settled)
    assert (reading["preview"]["counts"]["added"], api.version) == ({"item": 3}, 1)
    api.upload("files/", files=menu(), base_version=reading["base_version"], **settled)
    items = [entry["definition"] for entry in api.get("knowledge/item/")["results"]]
    assert [item["values"]["price"] for item in items] == [2, 4, 8.5, 11.9, 14.5]
    assert api.get("versions/2/")["from_file"]


@pytest.mark.parametrize("name", ["bundle.yaml", "items.csv", "answers.csv", "tables.xlsx"])
def test_an_export_loads_back_unchanged(api, name):
    file = SimpleUploadedFile(name, api.get(f"export/{name}"))
    assert api.upload("files/", files=file, base_version=1)["status"] == "unchanged"


def test_a_bad_upload_is_refused_with_the_cause(api):
    broken = SimpleUploadedFile("bot.yaml", b"skills: [")
    assert "bot.yaml" in api.upload("files/preview/", 400, files=broken)["detail"]
    assert "files" in api.upload("files/preview/", 400, category="Soups")["detail"]
    for answers in ("{", "[" * 100_000, '{"prices": "\\ud800"}'):
        api.upload("files/preview/", 400, files=menu(), answers=answers)
