"""Signed-in users, for Django's test client and for the browser."""

from itertools import count

import pytest
from django.contrib.auth.models import User
from django.test import Client

from bots.models import Membership


@pytest.fixture
def sign_in(db):
    """`sign_in(bot, "editor")` is a client with `.user`. With no bot, the user has no role."""
    numbers = count(1)

    def make(bot=None, role="admin", superuser=False, name=""):
        user = User.objects.create_user(name or f"{role}{next(numbers)}", is_superuser=superuser)
        if bot:
            Membership.objects.create(bot=bot, user=user, role=role)
        client = Client()
        client.force_login(user)
        client.user = user
        return client

    return make


@pytest.fixture
def browse(page, live_server, sign_in):
    """`browse(path, bot, role)` opens the path in the browser, signed in."""

    def open_page(path, *who, **options):
        session = sign_in(*who, **options).cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": live_server.url}])
        page.goto(live_server.url + path)
        return page

    return open_page


@pytest.fixture
def serious_findings():
    """What axe finds seriously wrong with the page that is open."""
    from axe_playwright_python.sync_playwright import Axe

    def find(page):
        found = Axe().run(page).response["violations"]
        return [
            (each["id"], [node["html"][:200] for node in each["nodes"][:3]])
            for each in found
            if each["impact"] in ("serious", "critical")
        ]

    return find
