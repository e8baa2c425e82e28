"""docs/extending.md is run as it stands, in processes of its own."""

import os
import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from bots.engines import add_engine
from dialogue.cognition.measuring import Count
from dialogue.cognition.steps import add_action
from dialogue.skills.engine import SkillsEngine

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "extending.md").read_text(encoding="utf-8")
WHYBOT = shlex.join([sys.executable, str(ROOT / "manage.py")])

SAVE_IN_THE_CONSOLE = """
from django.contrib.auth.models import User
from django.test import Client
from console.links import edit_url
from knowledge.models import Bot
from tests.console.forms import Form

client = Client()
client.force_login(User.objects.create_superuser("root"))
form = Form(client, edit_url(Bot.objects.get(), "skill", "typical"))
assert "median" in form.values.values()
assert form.send().status_code == 302
"""


def shell(commands, folder):
    inherited = {name: value for name, value in os.environ.items() if name != "DATABASE_URL"}
    own = {"WHYBOT_HOME": str(folder / "home"), "DJANGO_SETTINGS_MODULE": "whybot.settings"}
    script = "\n".join(["set -eo pipefail", f'whybot() {{ {WHYBOT} "$@"; }}', *commands])
    return subprocess.run(
        ["bash", "-c", script], cwd=folder, env=inherited | own, capture_output=True, text=True
    )


def test_the_examples_run_and_print_what_the_page_shows(tmp_path):
    lines = []
    for language, block in re.findall(r"^```(\w+)\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE):
        if language == "console":
            lines += block.splitlines()
        else:
            (tmp_path / re.match(r"# (\S+)\n", block)[1]).write_text(block, encoding="utf-8")
    commands = [line[2:] for line in lines if line.startswith("$ ")]
    shown = [line for line in lines if not line.startswith("$ ")]

    commands.append(f"whybot shell -c {shlex.quote(SAVE_IN_THE_CONSOLE)}")
    ran = shell([*commands, "whybot dump shop > dumped.yaml"], tmp_path)

    assert ran.returncode == 0, ran.stderr
    printed = iter(ran.stdout.splitlines())
    for line in shown:
        pattern = re.compile(".*".join(map(re.escape, line.split("…"))))
        assert any(map(pattern.fullmatch, printed)), f"{line!r} is not in order in\n{ran.stdout}"
    assert re.search(r"do: median,?\s+tag: weight", (tmp_path / "dumped.yaml").read_text())


def test_a_missing_plugin_is_named(tmp_path):
    ran = shell(["WHYBOT_PLUGINS=absent whybot dump shop"], tmp_path)
    assert ran.returncode == 1
    assert ran.stderr.startswith("WHYBOT_PLUGINS: cannot import absent")


@pytest.mark.parametrize(("add", "taken"), [(add_action, Count), (add_engine, SkillsEngine)])
def test_a_plugin_cannot_take_a_name_that_is_in_use(add, taken):
    with pytest.raises(ValueError, match=r"no other action|already"):
        add(taken)


def test_every_public_name_exists():
    rows = re.findall(r"^\| `([\w.]+)` \| (.+) \|$", PAGE, re.MULTILINE)
    assert rows
    for module, names in rows:
        assert set(re.findall(r"\w+", names)) <= set(vars(import_module(module)))
