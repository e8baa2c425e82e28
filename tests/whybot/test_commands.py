"""The `whybot` command, run as a user would."""

import json
import re

import httpx

from tests.telegram_stand_in.people import User

DOGS = "Can I bring my dog?"


def test_a_first_start_gives_a_console_a_web_chat_and_a_telegram_bot(installation, stand_in):
    account = stand_in.new_account()
    server = installation.serve(TELEGRAM_BOT_TOKEN=account.token)
    assert "terrace" in User(account).say(DOGS).text

    printed = server.log.read_text()
    assert f"https://t.me/{account.username}?start=" in printed
    assert account.token not in printed
    with httpx.Client(base_url=installation.url, trust_env=False) as browser:
        assert "Trattoria" in browser.get(re.search(r"Web chat: +(\S+)", printed)[1]).text
        browser.get("/admin/login/")
        form = {"username": "admin", "password": re.search(r"password (\S+)", printed)[1]}
        form["csrfmiddlewaretoken"] = browser.cookies["csrftoken"]
        assert browser.post("/admin/login/", data=form).status_code == 302
    assert server.stop() == 0


def test_load_chat_verify_and_connect(installation, stand_in):
    installation.run("load", "atlas", "--example", "geography")
    lines = ['{"chat": "a", "text": "Which is the largest city in France?"}', "{oops"]
    lines.append('{"chat": "a", "text": "why?", "at": "2027-01-08T19:30:00"}')
    done = installation.run("chat", "atlas", "--jsonl", given="\n".join(lines), check=False)
    answer, refusal, reason = map(json.loads, done.stdout.splitlines())
    assert (answer["items"], answer["pushed"]) == (["Paris"], [])
    assert "line 2" in refusal["error"] and done.returncode == 1
    assert "population" in reason["text"]

    assert "São Paulo" in installation.run("dump", "atlas", PYTHONIOENCODING="ascii").stdout
    assert "No faults" in installation.run("verify", "atlas").stdout
    account = stand_in.new_account()
    printed = installation.run("connect", "atlas", given=account.token).stdout
    assert re.search(rf"https://t\.me/{account.username}\?start=[\w-]{{16,64}}$", printed)


def test_failures_are_told_in_plain_words(installation, tmp_path):
    offline = {"HF_HOME": str(tmp_path / "empty"), "HF_HUB_OFFLINE": "1"}
    no_database = {"DATABASE_URL": "postgres://whybot@127.0.0.1:9/none"}
    failures = {
        "no bot called 'nobody'": (["dump", "nobody"], {}),
        "could not be downloaded": (["load", "a", "--example", "geography"], offline),
        "database cannot be used": (["dump", "a"], no_database),
    }
    for cause, (arguments, variables) in failures.items():
        done = installation.run(*arguments, check=False, **variables)
        assert done.returncode == 1
        assert cause in done.stderr and "Traceback" not in done.stderr


def test_a_public_server_passes_djangos_deployment_check(installation):
    public = {"WHYBOT_URL": "https://bots.example"}
    done = installation.run("check", "--deploy", "--fail-level", "WARNING", **public)
    assert "no issues" in done.stdout


def test_the_doctor_names_what_is_wrong(installation):
    done = installation.run("doctor", check=False, REDIS_URL="redis://127.0.0.1:9")
    assert done.returncode == 1
    assert "check REDIS_URL" in done.stdout and "database is up to date" in done.stdout


def test_help_lists_the_commands(installation):
    assert {"serve", "load", "doctor"} <= set(installation.run("--help").stdout.split())
