"""Guessing passwords, and signing in from another site's page."""

from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth.models import User
from django.db.models import F
from django.test import Client

PASSWORD = "a long and unusual phrase"


@pytest.fixture(autouse=True)
def ada(db):
    return User.objects.create_user("ada", password=PASSWORD)


def try_password(client, password, username="ada", **more):
    return client.post("/admin/login/", {"username": username, "password": password, **more})


def is_signed_in(client):
    return client.get("/admin/").status_code == 200


def test_five_wrong_passwords_lock_the_name_for_a_while(client):
    statuses = [try_password(client, f"guess {number}").status_code for number in range(5)]
    assert statuses == [200, 200, 200, 200, 429]
    assert "Too many wrong passwords" in try_password(client, PASSWORD).text
    for spelling in ("ada", " ada ", "ａｄａ"):
        assert try_password(client, PASSWORD, spelling).status_code == 429
    assert (
        try_password(Client(headers={"X-Forwarded-For": "127.0.0.3"}), PASSWORD).status_code == 429
    )
    assert not is_signed_in(client)

    elsewhere = Client(REMOTE_ADDR="127.0.0.2")
    try_password(elsewhere, PASSWORD)
    assert is_signed_in(elsewhere)
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    try_password(client, PASSWORD)
    assert is_signed_in(client)


def test_signing_in_needs_the_pages_own_token():
    client = Client(enforce_csrf_checks=True)
    token = client.get("/admin/login/").cookies["csrftoken"].value
    refused = try_password(client, PASSWORD)
    assert (refused.status_code, "This form has expired" in refused.text) == (403, True)
    assert not is_signed_in(client)
    try_password(client, PASSWORD, csrfmiddlewaretoken=token)
    assert is_signed_in(client)


@pytest.mark.parametrize("username", ["a\0da", "a" * 5000])
def test_a_name_that_cannot_be_stored_is_just_a_wrong_name(client, username):
    assert try_password(client, PASSWORD, username).status_code == 200
    assert not is_signed_in(client)
