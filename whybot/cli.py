"""The `whybot` command: Whybot's own commands, and Django's behind them."""

import gc
import os
import sys
from importlib.metadata import PackageNotFoundError, version
from io import TextIOWrapper
from pathlib import Path
from pkgutil import iter_modules

import django
from django.core.management import execute_from_command_line, load_command_class

_COMMANDS = Path(__file__).parent / "management" / "commands"
_DJANGOS = {
    "createsuperuser": "Adds an admin who can do everything.",
    "changepassword": "Sets an admin's password.",
    "check": "With --deploy, checks the settings for a public server.",
    "spectacular": "Writes the API's OpenAPI description.",
}


def _version() -> str:
    try:
        return version("whybot")
    except PackageNotFoundError:
        return "(not installed)"


def _usage() -> str:
    django.setup()
    names = [module.name for module in iter_modules([str(_COMMANDS)])]
    helps = {name: load_command_class("whybot", name).help for name in names} | _DJANGOS
    lines = [f"  {name:<17}{text}" for name, text in helps.items()]
    ending = "`whybot COMMAND --help` tells more. Django's other commands work too."
    return "\n".join(["usage: whybot COMMAND [options]", "", *lines, "", ending])


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "whybot.settings")
    # Matrices here are small, and a pool of threads for them only adds waiting.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Python's default of 700 spends a fifth of start-up looking for garbage among imports.
    gc.set_threshold(20_000)
    if isinstance(sys.stdout, TextIOWrapper):
        # Whatever the locale: a dumped bundle must read back, and a dish's name must not crash.
        sys.stdout.reconfigure(encoding="utf-8")
    arguments = sys.argv[1:]
    if arguments in ([], ["help"], ["--help"], ["-h"]):
        print(_usage())
    elif arguments in (["version"], ["--version"]):
        print(f"whybot {_version()}")
    else:
        if arguments[0] in ("createsuperuser", "changepassword"):
            django.setup()
            from whybot.management.base import prepare_database

            prepare_database()
        _run(arguments)


def _run(arguments: list[str]) -> None:
    try:
        execute_from_command_line(["whybot", *arguments])
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Python would flush again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except KeyboardInterrupt:
        sys.exit(130)
