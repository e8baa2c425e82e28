import json

import pytest
from django.test import Client

from bots.models import ApiToken


class Api:
    """A program with a token. Paths start after /api/v1/bots/BOT/."""

    def __init__(self, bot, role):
        self.client = Client(headers={"Authorization": f"Bearer {ApiToken.issue(bot, role, role)}"})
        self.root = f"/api/v1/bots/{bot.key}/"

    def send(self, method, path, body=None, status=200):
        text = body if isinstance(body, str | bytes) else "" if body is None else json.dumps(body)
        return self._read(
            self.client.generic(method, self.root + path, text, "application/json"), status
        )

    def get(self, path, status=200, **query):
        return self._read(self.client.get(self.root + path, query or None), status)

    def post(self, path, body=None, status=200):
        return self.send("POST", path, body, status)

    def upload(self, path, status=200, **fields):
        return self._read(self.client.post(self.root + path, fields), status)

    def put(self, path, definition, status=200, base=None):
        body = {"base_version": self.version if base is None else base, "definition": definition}
        return self.send("PUT", f"knowledge/{path}/", body, status)

    def say(self, text, chat="ada", status=200):
        return self.post("messages/", {"chat": chat, "text": text}, status)

    @property
    def version(self):
        return self.get("")["version"]

    def _read(self, response, status):
        assert response.status_code == status, response.content
        is_json = response.get("Content-Type") == "application/json"
        return response.json() if is_json else response.content


@pytest.fixture
def api_for(db):
    return lambda bot, role="admin": Api(bot, role)


@pytest.fixture
def cafe(make_bot):
    return make_bot(
        """
        settings: {currency: EUR}
        tags: [{key: price, type: money}]
        items: [{name: Tea, values: {price: 2}}, {name: Cake, values: {price: 4}}]
        skills: [{key: dogs, inputs: ["Can I bring my dog?"], outputs: {answer: [Of course.]}}]
        """,
        key="cafe",
    )


@pytest.fixture
def api(cafe, api_for):
    return api_for(cafe)
