"""The two promises, against what each release kept in the folder of its name."""

import json
import lzma
from datetime import timedelta
from pathlib import Path

import httpx
import pytest
import yaml
from django.core.management import call_command

from bots.dry_runs import verify
from knowledge.files.bundles import dump_bundle
from knowledge.snapshots import latest_snapshot
from tests.released.interface import public_interface
from tests.released.keeping import DATABASE, EXAMPLES, KEPT_AT, conversations_of, request

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/conversations.yaml"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
REPLY_FIELDS = ("outcome", "engine", "source")


def _request(conversation, turn, buttons):
    at = KEPT_AT + timedelta(minutes=turn.get("minute", 1))
    if "tap" in turn:
        return request(conversation, at, button=buttons[conversation["chat"]][turn["tap"]])
    return request(conversation, at, text=turn["say"])


def carry_on(installation, release, bot):
    buttons = json.loads((release / "kept.json").read_text("utf-8"))["buttons"]
    turns = [(c, turn) for c in conversations_of(release) if c["bot"] == bot for turn in c["after"]]
    replies = installation.chat(bot, *(_request(*pair, buttons) for pair in turns))
    for (conversation, turn), reply in zip(turns, replies, strict=True):
        told = f"{conversation['chat']}: {turn} got {reply}"
        assert all(reply[field] == turn[field] for field in REPLY_FIELDS if field in turn), told
        assert turn.get("contains", "") in reply["text"], told
        assert turn.get("facts", {}).items() <= reply["facts"].items(), told
        assert "pushed" not in turn or len(reply["pushed"]) == turn["pushed"], told


@each_release
def test_its_database_opens_and_every_conversation_goes_on(release, installation):
    packed = (release / f"{DATABASE}.xz").read_bytes()
    (installation.home / DATABASE).write_bytes(lzma.decompress(packed))
    for bot in EXAMPLES:
        carry_on(installation, release, bot)

    installation.serve()
    token = json.loads((release / "kept.json").read_text("utf-8"))["token"]
    listed = httpx.get(
        f"{installation.url}/api/v1/bots/restaurant/bookings/",
        headers={"Authorization": f"Bearer {token}"},
        trust_env=False,
    )
    assert "Okafor" in listed.text


@each_release
def test_its_backup_is_restored_on_postgresql(release, installation, postgres):
    installation.environment["DATABASE_URL"] = postgres.url
    installation.run("restore", release / "backup.zip")
    carry_on(installation, release, "restaurant")


def _holds(now, then):
    """A later version may add fields."""
    if isinstance(then, dict):
        return all(key in now and _holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(_holds, now, then))
    return now == then


@each_release
@pytest.mark.parametrize("example", EXAMPLES)
def test_its_bundles_load_whole_and_work(release, example, make_bot):
    kept = (release / f"{example}.yaml").read_text("utf-8")
    bot = make_bot(kept)
    assert _holds(yaml.safe_load(dump_bundle(latest_snapshot(bot))), yaml.safe_load(kept))
    assert verify(latest_snapshot(bot)) == []


@each_release
def test_its_public_interface_is_still_there(release):
    kept = set((release / "interface.txt").read_text("utf-8").splitlines())
    assert sorted(kept - public_interface()) == []


def test_every_change_to_the_tables_has_its_migration(db):
    call_command("makemigrations", "--check", "--dry-run", verbosity=0)
