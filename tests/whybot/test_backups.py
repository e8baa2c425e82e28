"""Backup, restore, the move to PostgreSQL, and a full disk."""

import resource
import sqlite3
from contextlib import closing

import httpx
import pytest

from tests.telegram_stand_in.people import User

DOGS = "Can I bring my dog?"


def test_a_running_server_is_backed_up_restored_and_moved_to_postgresql(
    installation, stand_in, postgres, tmp_path
):
    account, file = stand_in.new_account(), tmp_path / "backup.zip"
    server = installation.serve(TELEGRAM_BOT_TOKEN=account.token)
    ada = User(account)
    ada.say(DOGS)
    installation.run("backup", file)
    ada.say("Do you have wifi?")

    assert "--replace" in installation.run("restore", file, check=False).stderr
    installation.run("restore", file, "--replace")
    assert DOGS in ada.say("why?").text
    bundle = installation.run("dump", "restaurant").stdout
    server.stop()

    installation.environment["DATABASE_URL"] = postgres.url
    installation.run("restore", file)
    assert installation.run("dump", "restaurant").stdout == bundle
    installation.serve()
    while DOGS not in ada.say("why?").text:
        assert len(ada.received) < 8


def test_a_damaged_backup_is_refused(installation, tmp_path):
    file = tmp_path / "backup.zip"
    installation.run("backup", file)
    file.write_bytes(file.read_bytes()[:-200])
    assert "not a whole Whybot backup" in installation.run("restore", file, check=False).stderr


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")
def test_a_full_disk_gives_an_error_and_no_damage(installation):
    """A limit on file size makes writes fail as a full disk does."""
    server = installation.serve()
    token = installation.run("token", "restaurant").stdout.strip()
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(
        base_url=installation.url, headers=headers, trust_env=False, timeout=60
    ) as api:

        def ask():
            return api.post("/api/v1/bots/restaurant/messages/", json={"chat": "a", "text": DOGS})

        assert ask().json()["id"] == 1
        unlimited = resource.prlimit(server.running.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.running.pid, resource.RLIMIT_FSIZE, (4096, unlimited[1]))
        refused = ask()
        assert refused.status_code == 503 and "disk is full" in refused.text
        resource.prlimit(server.running.pid, resource.RLIMIT_FSIZE, unlimited)
        assert ask().json()["id"] == 2
    with closing(sqlite3.connect(installation.home / "whybot.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
