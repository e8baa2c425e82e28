"""The OpenAPI description, its page, and what the API does with input that fits neither."""

from io import StringIO

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from bots.models import ApiToken
from knowledge.kinds import kinds

UNSTORABLE = [
    '"a\\u0000b"',
    '"\\ud800"',
    "NaN",
    "-Infinity",
    "1e999",
    str(2**64),
    "9" * 5000,
    "[" * 60 + "]" * 60,
    "[" * 100_000,
]


def test_the_description_is_valid_and_has_every_kind(client):
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=StringIO())
    described = client.get("/api/schema/").json()
    schemas = described["components"]["schemas"]
    names = [each["$ref"].rpartition("/")[2] for each in schemas["Definition"]["anyOf"]]
    assert [schemas[name]["title"] for name in names] == list(kinds())
    operations = [each for path in described["paths"].values() for each in path.values()]
    assert all(each["summary"] and each["security"] == [{"token": []}] for each in operations)


def test_the_docs_page_sends_a_request(page, live_server, cafe):
    page.on("request", lambda sent: fetched.append(sent.url))
    fetched = []
    page.goto(f"{live_server.url}/api/docs/")
    page.get_by_role("button", name="Authorize").click()
    page.locator(".modal-ux input").fill(ApiToken.issue(cafe, "docs"))
    page.get_by_role("button", name="Apply credentials").click()
    page.locator(".close-modal").click()
    page.get_by_text("List the bots that the token reaches").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.locator(".live-responses-table")).to_contain_text('"cafe"')
    assert all(url.startswith((live_server.url, "data:")) for url in fetched)


def test_what_no_database_can_hold_is_refused(api):
    for value in UNSTORABLE:
        item = f'{{"name": "Tea", "values": {{"price": {value}}}}}'
        for body in (
            f'{{"base_version": 1, "definition": {item}}}',
            f'{{"base_version": {value}, "definition": {{"name": "Tea"}}}}',
        ):
            assert api.send("PUT", "knowledge/item/tea/", body, 400)["detail"]
    for value in UNSTORABLE[2:]:
        api.post("messages/", f'{{"chat": {value}, "text": "hello"}}', 400)
    api.post("versions/", b"\xff\xfe\xfd", 400)
    assert api.version == 1


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("knowledge/item/a%00b/", 400, "NUL"),
        ("turns/?source=%00", 400, "NUL"),
        ("turns/?limit=501", 400, "limit"),
        (f"turns/?offset={2**64}", 400, "offset"),
        ("turns/?since=0001-01-01T00:00:00%2B23:00", 400, "since"),
        ("turns/?outcomes=unknown", 400, "outcomes"),
        ("drafts/-1/", 404, "no such route"),
        ("knowledge/dish/", 404, "skill"),
        (f"conversations/{2**64}/turns/1/", 404, "Conversation"),
        (f"versions/{2**64}/changes/", 404, "Version"),
    ],
)
def test_a_bad_address_is_refused_with_the_cause(api, path, status, cause):
    assert cause in api.get(path, status)["detail"]
