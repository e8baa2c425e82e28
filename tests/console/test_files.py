import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from knowledge.snapshots import latest_snapshot
from tests.console.forms import Form
from tests.file_making import pdf

FILES = "/admin/bots/cafe/files/"


@pytest.fixture
def cafe(make_bot):
    return make_bot("settings: {currency: EUR}", key="cafe")


@pytest.fixture
def editor(cafe, sign_in):
    return sign_in(cafe, "editor")


def upload(client, name, content):
    return Form(client, FILES, client.post(FILES, {"files": SimpleUploadedFile(name, content)}))


def prices(bot):
    return {item.name: item.values["price"] for item in latest_snapshot(bot).items.values()}


def test_a_doubt_is_asked_before_anything_is_published(cafe, editor):
    asked = upload(editor, "menu.csv", b"name,price\nSoup,650\nPizza,1250\nCake,475\n")
    [doubt] = asked.page.context["reading"].doubts
    assert asked.send(intent="publish").status_code == 200
    assert prices(cafe) == {}

    previewed = asked.then({f"answer:{doubt.key}": "cents"})
    assert "€12.50" in previewed.page.text
    previewed.send(intent="publish")

    assert prices(cafe) == {"Soup": 6.5, "Pizza": 12.5, "Cake": 4.75}
    assert not cafe.files.exists()


def test_lines_are_corrected_in_the_preview(cafe, editor):
    preview = upload(editor, "menu.csv", b"name,price\nSoup,6.50\nPizza,12.50\n")
    corrected = preview.then({"correct:1": "7.20", "omit:2": "on"}, intent="publish")
    assert prices(cafe) == {}, "what is published has been previewed"
    corrected.send(intent="publish")
    assert prices(cafe) == {"Soup": 7.2}


@pytest.mark.parametrize("file_format", ["bundle", "csv", "xlsx"])
def test_an_export_uploads_again_as_no_change(file_format, cafe, editor):
    upload(editor, "menu.csv", b"name,price\nSoup,6.50\n").send(intent="publish")
    exported = editor.get(f"{FILES}export/", {"format": file_format})

    again = upload(editor, exported.filename, exported.getvalue())

    assert "Nothing would change" in again.page.text


def test_a_bad_file_is_refused_with_its_cause(cafe, editor):
    refused = upload(editor, "bot.yaml", b"skills:\n  - key: x\n").page
    assert refused.status_code == 400
    assert "bot.yaml" in refused.text
    assert "missing" in refused.text
    assert not cafe.files.exists()


def test_a_documents_text_waits_in_a_draft(make_bot, sign_in):
    bot = make_bot()
    editor, url = sign_in(bot, "editor"), f"/admin/bots/{bot.key}/files/document/"
    story = SimpleUploadedFile("our_story.pdf", pdf([(40, 20, "We opened in 1974.")]))
    page = editor.post(url, {"document": story}, follow=True).text
    assert "Our story" in page and "We opened in 1974." in page
    assert (bot.shared_drafts.count(), bot.versions.count()) == (1, 0)
    refused = editor.post(url, {"document": SimpleUploadedFile("a.zip", b"PK\x03\x04")})
    assert "it is damaged" in refused.text
