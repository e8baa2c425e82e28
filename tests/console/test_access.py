"""Nobody gets, or changes, what belongs to a bot in which they have no role.

All of one bot's texts hold a secret word, and all its rows have one id. Every route is tried with
every method, and so is every link and form that a superuser finds on that bot's pages.
"""

import json
import re
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.contrib.admin.utils import NestedObjects
from django.contrib.auth.models import User
from django.contrib.contenttypes.models import ContentType
from django.test import Client
from django.utils import timezone

from bots.inbox import conversation_with
from bots.models import ApiToken, Conversation, Person, Turn
from dialogue.definitions import Change, Item
from knowledge.drafts import save_draft
from knowledge.models import Bot, Draft
from tests.chat import Chat
from tests.console.walking import JSON, METHODS, Call, Page, addresses, routes

SECRET, ID = "zanzibar", 7001
THEIRS, OURS = "/bots/rival/", "/bots/mine/"
KNOWLEDGE = f"""
items: [{{key: kept, name: {SECRET} tea}}]
skills: [{{key: kept, inputs: [Can I bring my dog], outputs: {{answer: [Ask {SECRET}.]}}}}]
"""
PARTS = {
    "bot": ["rival"],
    "int": [ID],
    "id": [ID],
    "object_id": [ID],
    "reference": [ID],
    "kind": ["skill"],
    "key": ["kept"],
    "section": ["skills", "items"],
    "name": ["bundle.yaml"],
    "app_label": ["auth"],
    "url": ["anything"],
}
QUERIES = {
    "autocomplete/": "app_label=bots&model_name=membership&field_name=user",
    "search/": "s=zanz&extended=1",
    "edit/": "key=kept",
    "delete/": "key=kept",
    "copy/": "from=rival",
    "messages/": f"chat={ID}",
    "recommendations/": f"chat={ID}",
}
API_BODIES = [
    {"base_version": 0, "definition": {"inputs": ["Hello"], "outputs": {"answer": ["Taken"]}}},
    {"base_version": 0, "changes": [{"kind": "item", "key": "new", "definition": {"name": "New"}}]},
    {"paused": True},
    {"status": "ignored"},
    {"wordings": ["who won the league"], "taught": False},
    {"add": ["room(12)"]},
    {"chat": "visitor", "text": "Can I bring my dog"},
]
# The channels and probes, which have tests of their own.
NOT_WALKED = re.compile(r"/(chat/.*|telegram/.*|healthz|readyz|metrics|)")
OPEN_TO_ALL = {"/admin/login/", "/api/docs/", "/api/schema/"}
OPEN_TO_USERS = OPEN_TO_ALL | {
    "/admin/",
    "/admin/trouble/",
    "/admin/search/",
    "/admin/jsi18n/",
    "/admin/logout/",
    "/admin/password_change/",
    "/admin/password_change/done/",
}


@pytest.fixture
def rival(make_bot):
    bot, now = make_bot(KNOWLEDGE, key="rival"), timezone.now()
    person = Person.objects.create(pk=ID, bot=bot, channel="terminal", outside_id=ID, name=SECRET)
    chat = Conversation.objects.create(pk=ID, bot=bot, person=person, chat=ID)
    guest = Chat(bot)
    guest.conversation, guest.now = conversation_with(bot, "terminal", str(ID)), now
    guest.say("Can I bring my dog")
    guest.say(f"Who won the {SECRET} league?")
    Turn.objects.filter(conversation=chat, number=2).update(number=ID)
    about = {"conversation": chat, "turn_number": ID, "text": SECRET}
    bot.review_items.create(pk=ID, cause="flagged", **about)
    bot.hand_overs.create(pk=ID, conversation=chat, stage="waiting", question=SECRET)
    bot.records.create(pk=ID, person=person, kind="score", fields={"of": SECRET})
    times = {"day": now.date(), "starts_at": now, "ends_at": now}
    bot.bookings.create(pk=ID, reference=ID, name=SECRET, party_size=2, status="confirmed", **times)
    bot.head, bot.stamp = ID, uuid4()
    bot.save()
    bot.versions.create(number=ID, stamp=bot.stamp, author=SECRET, summary=SECRET)
    draft = save_draft(bot, [Change.put(Item(name=f"{SECRET} cake"))], SECRET, bot.head, SECRET)
    Draft.objects.filter(pk=draft.pk).update(id=ID)
    bot.memberships.create(pk=ID, user=User.objects.create(pk=ID, username=SECRET), role="admin")
    bot.api_tokens.create(pk=ID, name=SECRET, role="admin", digest=SECRET)
    bot.generators.create(pk=ID, model=SECRET)
    bot.alerts.create(key=SECRET, text=SECRET)
    return bot


def with_token(bot, role="admin"):
    return Client(headers={"Authorization": f"Bearer {ApiToken.issue(bot, role, role)}"})


def routed_calls():
    parts = PARTS | {"content_type_id": [ContentType.objects.get_for_model(User).pk]}
    for path, view in routes():
        if NOT_WALKED.fullmatch(path):
            continue
        query = next((f"?{query}" for end, query in QUERIES.items() if path.endswith(end)), "")
        for address in addresses(path, parts):
            yield from (Call(method, address + query) for method in METHODS)
            for method in ("POST", "PUT", "PATCH"):
                if hasattr(getattr(view, "cls", None), method.lower()):
                    yield from (Call(method, address, json.dumps(b), JSON) for b in API_BODIES)


@pytest.fixture
def calls(rival, sign_in):
    """Shows on the way that those with the right do find something at each of the addresses."""
    superuser, program = sign_in(superuser=True), with_token(rival)
    found, revealing = dict.fromkeys(routed_calls()), 0
    for call in [call for call in found if call.method == "GET" and THEIRS in call.url]:
        response, text = call.send(program if call.url.startswith("/api/") else superuser)
        assert response.status_code in (200, 302, 405) or "/draw/" in call.url, call
        revealing += SECRET in text
        on_page = (each.replacing(SECRET, "x") for each in Page(call.url, text).calls)
        found |= dict.fromkeys(each for each in on_page if each.url.startswith("/admin" + THEIRS))
    assert revealing > 30
    return list(found)


def rows_of(bot):
    """All that would be deleted with the bot, and every console user's account."""
    collector = NestedObjects(using="default")
    collector.collect(Bot.objects.filter(pk=bot.pk))
    rows = {
        model.__name__: list(
            model._base_manager.filter(pk__in=[r.pk for r in found]).order_by("pk").values()
        )
        for model, found in collector.model_objs.items()
    }
    accounts = User.objects.order_by("pk").values("username", "password", "is_superuser")
    return rows | {"users": list(accounts), "bots": Bot.objects.count()}


def answers(client, calls):
    for call in calls:
        response, text = call.send(client)
        yield call, response, text.lower()
        if "/logout/" in call.url and hasattr(client, "user"):
            client.force_login(client.user)


def is_refusal(response):
    is_sent_away = response.get("Location", "").startswith("/admin/login/")
    return is_sent_away or response.status_code in (401, 403, 404)


def test_outsiders_get_nothing_and_change_nothing(rival, calls, make_bot, sign_in):
    mine, revoked = make_bot(key="mine"), with_token(rival)
    rival.api_tokens.filter(name="admin").update(revoked=True)
    outsiders = {
        "a stranger": (Client(), OPEN_TO_ALL),
        "a user with no role": (sign_in(), OPEN_TO_USERS),
        "another bot's admin": (sign_in(mine), OPEN_TO_USERS),
        "another bot's token": (with_token(mine), OPEN_TO_ALL | {"/api/v1/bots/"}),
        "a revoked token": (revoked, OPEN_TO_ALL),
    }
    before = rows_of(rival)
    for who, (client, open_pages) in outsiders.items():
        tried = [call for call in calls if "token" not in who or call.url.startswith("/api/")]
        for call, response, text in answers(client, tried):
            path = urlsplit(call.url).path
            assert SECRET not in text, (who, call)
            if path in open_pages:
                assert "rival" not in text and response.status_code < 500, (who, call)
            elif THEIRS in path:
                assert is_refusal(response), (who, call, response.status_code)
            else:
                assert is_refusal(response) or not response.content, (who, call)
        assert rows_of(rival) == before, who

    # The same ids, under an address where the role is good.
    moved = [
        call.replacing(THEIRS, OURS)
        for call in calls
        if THEIRS in call.url and (call.method in ("GET", "POST") or str(ID) in call.url)
    ]
    for start, client in (("/admin/", sign_in(mine)), ("/api/v1/", with_token(mine))):
        before = rows_of(rival)
        for call, response, text in answers(client, [c for c in moved if c.url.startswith(start)]):
            assert SECRET not in text and response.status_code < 500, call
            if f"/{ID}/" in urlsplit(call.url).path:
                assert response.status_code in (400, 404, 405), call
        assert rows_of(rival) == before
        assert client.get(f"{start}bots/mine/", follow=True).status_code == 200


def test_a_role_changes_no_more_than_it_may(rival, calls, sign_in):
    def guarded(tables):
        options = Bot.objects.values("paused", "web_chat", "retention_days", "encoder")
        return list(map(rows_of(rival).get, tables)), list(options)

    forms = [call for call in calls if call.method == "POST" and call.url.startswith("/admin/")]
    requests = [call for call in calls if call.url.startswith("/api/") and call.method != "GET"]
    for_admins = ["Membership", "ApiToken", "Generator", "users"]
    for role, tables in (("reviewer", [*for_admins, "Version", "Draft"]), ("editor", for_admins)):
        tried = {sign_in(rival, role): forms, with_token(rival, role): requests}
        before = guarded(tables)
        for client, its_calls in tried.items():
            for call, response, _ in answers(client, its_calls):
                assert response.status_code < 500, call
        assert guarded(tables) == before, role
    assert rival.versions.latest("number").number > ID, "the editor's changes were to go through"


def test_no_form_works_without_its_csrf_token(rival, calls, sign_in):
    client = Client(enforce_csrf_checks=True)
    client.force_login(sign_in(superuser=True).user)
    before = rows_of(rival)
    writing = [call for call in calls if call.method not in ("GET", "HEAD", "OPTIONS")]
    for call in writing:
        # The API knows no cookies, so a page elsewhere cannot borrow a session there.
        assert call.send(client)[0].status_code in (401, 403) or call.url in OPEN_TO_ALL, call
    assert rows_of(rival) == before
