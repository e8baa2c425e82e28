"""The commands of docker-compose.yml, run as plain processes on PostgreSQL and Redis."""

import shlex
from contextlib import ExitStack
from socket import create_connection

import httpx
import yaml
from redis import Redis

from tests.servers import ROOT, wait_for
from tests.telegram_stand_in.people import User

STUCK_HEALTH_CHECK = """
import time
from bots import health
health.oldest_waiting = lambda: time.sleep(600)
"""


def compose_commands():
    services = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"].values()
    commands = [shlex.split(service.get("command", "")) for service in services]
    return [command[1:] for command in commands if command[:1] == ["whybot"]]


def elsewhere(command):
    """A worker on another machine has the two URLs, but not the secret key."""
    return {"WHYBOT_SECRET_KEY": "another key"} if command[0] == "worker" else {}


def test_celery_workers_answer_and_outlive_redis(installation, stand_in, postgres, redis):
    installation.environment |= {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
    account = stand_in.new_account()
    web, *others = compose_commands()
    installation.serve(*web[1:], "--host", "127.0.0.1", TELEGRAM_BOT_TOKEN=account.token)
    signs = [installation.home / f"alive{number}" for number in range(len(others))]
    processes = [
        installation.start(*command, WHYBOT_ALIVE_FILE=str(sign), **elsewhere(command))
        for command, sign in zip(others, signs, strict=True)
    ]
    queues = Redis.from_url(redis.url)

    def tasks_taken():
        """Each task is acknowledged with one HDEL."""
        return queues.info("commandstats").get("cmdstat_hdel", {}).get("calls", 0)

    ada = User(account)
    assert "terrace" in ada.say("Can I bring my dog?").text
    wait_for(lambda: tasks_taken() >= 2, what="the workers")

    ada.send("Do you have wifi?")
    redis.kill()
    assert "wifi" in ada.receive().text
    assert "dress code" in ada.say("Is there a dress code?").text
    redis.start()
    wait_for(lambda: ada.say("Can I smoke?") and tasks_taken(), what="the workers to come back")

    wait_for(lambda: all(sign.exists() for sign in signs), what="the health checks' files")
    assert [process.stop() for process in processes] == [0] * len(processes)
    assert account.token not in installation.logs()
    assert "my dog" not in installation.logs()


def test_pages_that_hang_hold_up_no_guest(installation):
    installation.run("load", "atlas", "--example", "geography")
    token = installation.run("token", "atlas").stdout.strip()
    (installation.home / "stuck.py").write_text(STUCK_HEALTH_CHECK)
    installation.serve(WHYBOT_PLUGINS="stuck", PYTHONPATH=str(installation.home))
    with ExitStack() as stack:
        for request in [b"GET /readyz HTTP/1.1\r\n\r\n"] * 20 + [b"nonsense\r\n\r\n"]:
            stack.enter_context(create_connection(("127.0.0.1", installation.port))).send(request)
        reply = httpx.post(
            f"{installation.url}/api/v1/bots/atlas/messages/",
            json={"chat": "a", "text": "What is the capital of France?"},
            headers={"Authorization": f"Bearer {token}"},
            trust_env=False,
            timeout=30,
        )
    assert "Paris" in reply.json()["text"]
