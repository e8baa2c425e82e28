from typing import Any

from django.core.management import BaseCommand, CommandError

from whybot.diagnosis import Finding, diagnose
from whybot.management.base import WhybotCommand

_MARKS = {Finding.FINE: "ok  ", Finding.NOTE: "note", Finding.FAULT: "FIX "}


class Command(BaseCommand):
    help = "Checks the set-up, and says what to do about anything that is wrong."
    requires_system_checks: list[str] = []
    suppressed_base_arguments = WhybotCommand.suppressed_base_arguments

    def handle(self, *args: Any, **options: Any) -> None:
        faults = 0
        for finding, text in diagnose():
            self.stdout.write(f"{_MARKS[finding]}  {text}")
            faults += finding is Finding.FAULT
        if faults:
            raise CommandError(f"Things to fix: {faults}.")
