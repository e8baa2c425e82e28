from django.test import Client

from bots.invites import invites_with
from bots.models import TelegramBot
from knowledge.models import Bot
from knowledge.snapshots import latest_snapshot
from tests.chat import Chat
from tests.console.forms import Form


def test_a_bot_is_created_connected_and_given_a_new_owner(sign_in, stand_in):
    assert sign_in().get("/admin/new-bot/").status_code == 404
    root, account = sign_in(superuser=True), stand_in.new_account()
    created = root.post("/admin/new-bot/", {"key": "cafe", "name": "<b>Café</b>"})
    bot = Bot.objects.get()
    assert latest_snapshot(bot).settings.name == "<b>Café</b>"

    assert "not a bot token" in root.post(created.url, {"token": "nonsense"}).text
    connected = root.post(created.url, {"token": account.token}, follow=True).text
    assert f"@{TelegramBot.objects.get(bot=bot).username}" in connected
    assert account.token not in connected

    old = Chat(bot, "old", role="owner").conversation.person.membership
    members = "/admin/bots/cafe/members/"
    link = root.post(members, {"intent": "invite", "role": "owner"}).context["secret"]
    root.post(members, {"intent": "remove", "member": old.pk})
    assert invites_with(bot, link.partition("?start=")[2]).get().role == "owner"
    assert not bot.memberships.exists()

    root.post("/admin/bots/cafe/options/delete/", {"key": "cafe"})
    assert not Bot.objects.exists()


def test_an_admin_adds_an_editor_who_cannot_run_the_bot(make_bot, sign_in):
    bot, members = make_bot(key="cafe"), "/admin/bots/cafe/members/"
    admin = sign_in(bot)
    adding = {"intent": "add", "username": "edda", "role": "editor"}
    assert "Nobody has that name" in admin.post(members, adding).text
    password = admin.post(members, adding | {"is_new": "on"}).context["secret"]

    edda = Client()
    edda.post("/admin/login/", {"username": "edda", "password": password})

    assert edda.get("/admin/bots/cafe/knowledge/skills/").status_code == 200
    for route in ("members", "telegram", "tokens", "options"):
        assert edda.get(f"/admin/bots/cafe/{route}/").status_code == 404
    admin.post(members, {"intent": "remove", "member": admin.user.membership_set.get().pk})
    assert bot.memberships.count() == 2


def test_a_member_of_another_bot_cannot_be_removed(make_bot, sign_in):
    theirs = sign_in(make_bot()).user.membership_set.get()
    admin = sign_in(make_bot(key="cafe"))
    sent = admin.post("/admin/bots/cafe/members/", {"intent": "remove", "member": theirs.pk})
    assert sent.status_code == 404


def test_a_token_is_shown_once_and_can_be_revoked(make_bot, sign_in, client):
    bot, url = make_bot(key="cafe"), "/admin/bots/cafe/tokens/"
    admin = sign_in(bot)
    token = admin.post(url, {"name": "till", "role": "admin"}).context["secret"]

    def status():
        headers = {"Authorization": f"Bearer {token}"}
        return client.get("/api/v1/bots/cafe/messages/?chat=a", headers=headers).status_code

    assert token not in admin.get(url).text
    assert status() == 200
    admin.post(url, {"revoke": bot.api_tokens.get().pk})
    assert status() == 401


def test_models_are_chosen_by_superusers_alone(make_bot, sign_in):
    bot, options = make_bot(key="cafe"), "/admin/bots/cafe/options/"
    admin, encoder = sign_in(bot), bot.encoder
    stale = Form(admin, options)

    Form(admin, options).send(encoder="other/model", web_chat=None, retention_days="30")

    assert "in the meantime" in stale.send().text
    bot.refresh_from_db()
    assert (bot.encoder, bot.web_chat, bot.retention_days) == (encoder, False, 30)
    generator = {"model": "small", "seconds": 5}
    assert admin.post(f"{options}generators/", generator).status_code == 404
    sign_in(superuser=True).post(f"{options}generators/", generator)
    assert bot.generators.get().model == "small"
