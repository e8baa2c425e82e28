from django.contrib.auth.models import User

from bots.models import Membership


def test_a_user_signs_in_and_sees_only_their_bots(client, make_bot):
    mine, _ = make_bot(key="mine"), make_bot(key="theirs")
    user = User.objects.create_user("ada", password="a long password")
    Membership.objects.create(bot=mine, user=user, role="reviewer")
    assert client.get("/admin/bots/mine/").url.startswith("/admin/login/")

    signing_in = {"username": "ada", "password": "a long password"}
    home = client.post("/admin/login/", signing_in, follow=True).text

    assert "/admin/bots/mine/" in home
    assert "theirs" not in home
    assert client.get("/admin/bots/theirs/").status_code == 404
    assert client.get("/admin/bots/mine/").status_code == 302


def test_only_a_superuser_manages_users(sign_in, make_bot):
    assert sign_in(make_bot()).get("/admin/auth/user/").status_code == 403
    superuser = sign_in(superuser=True)
    for route in ("", "add/", f"{superuser.user.pk}/change/"):
        assert superuser.get(f"/admin/auth/user/{route}").status_code == 200


def test_signing_in_is_throttled(client, db):
    User.objects.create_user("ada", password="a long password")
    for _ in range(5):
        client.post("/admin/login/", {"username": "ada", "password": "wrong"})

    refused = client.post("/admin/login/", {"username": "ada", "password": "a long password"})

    assert refused.status_code == 429


def test_a_change_needs_the_pages_token(sign_in, make_bot):
    admin = sign_in(make_bot(key="cafe"))
    admin.handler.enforce_csrf_checks = True
    sent = admin.post("/admin/bots/cafe/knowledge/tags/add/", {"key": "price"})
    assert sent.status_code == 403
