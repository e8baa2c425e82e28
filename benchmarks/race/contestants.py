"""How each platform is taught, started and asked."""

import json
import os
import subprocess
from http.client import HTTPConnection
from pathlib import Path

import yaml

from tests.servers import Installation, Process, free_port

Intents = dict[str, list[str]]


def answer_for(intent: str) -> str:
    return f"This is the answer about {intent}."


class Contestant:
    name: str
    port: int
    process: Process

    def teach(self, intents: Intents) -> None:
        """Adds intents, and returns once a running server could answer them."""
        raise NotImplementedError

    def start(self) -> None:
        raise NotImplementedError

    def ask(self, connection: HTTPConnection, chat: str, text: str) -> str:
        raise NotImplementedError

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=600)


def _request(
    connection: HTTPConnection, method: str, path: str, body: object, **headers: str
) -> str:
    connection.request(
        method, path, json.dumps(body), {"Content-Type": "application/json", **headers}
    )
    response = connection.getresponse()
    text = response.read().decode()
    if response.status >= 300:
        raise ConnectionError(f"{response.status} {text}")
    return text


class Whybot(Contestant):
    """Needs `start_django`. It edits through `publish`, from outside the serving process."""

    def __init__(self, processes: int) -> None:
        from bots.models import ApiToken
        from knowledge.models import Bot

        self.name, self.processes = f"Whybot --processes {processes}", str(processes)
        self.installation = Installation(os.environ["WHYBOT_HOME"])
        self.port = self.installation.port
        self.bot = Bot.objects.create(key=f"shop{processes}")
        self.token = f"Bearer {ApiToken.issue(self.bot, 'race')}"

    def teach(self, intents: Intents) -> None:
        from dialogue.definitions import Change
        from dialogue.skills.skill import Skill
        from knowledge.publishing import publish

        skills = [
            {"key": key, "inputs": texts, "outputs": answer_for(key)}
            for key, texts in intents.items()
        ]
        publish(self.bot, [Change.put(Skill.model_validate(skill)) for skill in skills], "race")

    def start(self) -> None:
        options = ("--port", str(self.port), "--processes", self.processes)
        self.process = self.installation.start("serve", *options)

    def ask(self, connection: HTTPConnection, chat: str, text: str) -> str:
        route, body = f"/api/v1/bots/{self.bot.key}/messages/", {"chat": chat, "text": text}
        return _request(connection, "POST", route, body, Authorization=self.token)


class Rasa(Contestant):
    """Its default pipeline and policies, with one rule for each intent."""

    name = "Rasa"

    def __init__(self, program: Path, folder: Path) -> None:
        self.program, self.folder, self.port = str(program), folder, free_port()
        self.intents: Intents = {}
        self.options = {"cwd": folder, "env": os.environ | {"RASA_TELEMETRY_ENABLED": "false"}}
        store = {"type": "SQL", "dialect": "sqlite", "db": "turns.db"}
        self._write(
            "config.yml",
            recipe="default.v1",
            language="en",
            assistant_id="race",
            pipeline=None,
            policies=None,
        )
        self._write("endpoints.yml", tracker_store=store)
        self._write("credentials.yml", rest=None)

    def _write(self, name: str, **content: object) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(yaml.safe_dump(content))

    def teach(self, intents: Intents) -> None:
        self.intents |= intents
        responses = {f"utter_{key}": [{"text": answer_for(key)}] for key in self.intents}
        self._write("domain.yml", version="3.1", intents=list(self.intents), responses=responses)
        examples = [
            {"intent": key, "examples": "".join(f"- {' '.join(text.split())}\n" for text in texts)}
            for key, texts in self.intents.items()
        ]
        rules = [
            {"rule": key, "steps": [{"intent": key}, {"action": f"utter_{key}"}]}
            for key in self.intents
        ]
        self._write("data/nlu.yml", version="3.1", nlu=examples)
        self._write("data/rules.yml", version="3.1", rules=rules)
        subprocess.run(
            [self.program, "train", "--quiet"], check=True, capture_output=True, **self.options
        )
        if hasattr(self, "process"):
            model = max((self.folder / "models").iterdir())
            _request(self.connect(), "PUT", "/model", {"model_file": str(model)})

    def start(self) -> None:
        command = [self.program, "run", "--enable-api", "-i", "127.0.0.1", "-p", str(self.port)]
        self.process = Process(command, self.folder / "log", **self.options)

    def ask(self, connection: HTTPConnection, chat: str, text: str) -> str:
        return _request(
            connection, "POST", "/webhooks/rest/webhook", {"sender": chat, "message": text}
        )
