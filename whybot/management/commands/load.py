import gc
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, TypeVar

from django.core.management import CommandError, CommandParser
from tqdm import tqdm

from bots.dry_runs import warm_up
from knowledge.files.errors import BadFile
from knowledge.files.examples import example_files, example_names
from knowledge.files.inquiry import CONFIRMED, Doubt
from knowledge.files.limits import MOST_BYTES
from knowledge.files.preview_text import counts_text, notes_text, preview_lines
from knowledge.files.reading import (
    ALL,
    KEEP,
    REPLACE,
    Instructions,
    Reading,
    Upload,
    read_uploads,
    summary_of,
)
from knowledge.files.tables.layout import FIRST_ROW
from knowledge.models import Bot
from knowledge.publishing import publish, wait_until_settled
from knowledge.snapshots import snapshot_of
from language.encoder import load_encoder
from language.pack import Pack
from whybot.management.base import WhybotCommand

T = TypeVar("T")
_ANSWERING_FLAGS = (
    "columns",
    "prices",
    "dates",
    "decimal",
    "legend",
    "currency",
    "encoding",
    "confirm",
)
_ADVICE = {
    "columns": "Name the columns with --columns {first} (- leaves one out), or say --header.",
    "prices": "Say --prices cents or --prices whole.",
    "dates": "Say --dates day-first or --dates month-first.",
    "decimal": "Name the decimal mark with --decimal point or --decimal comma.",
    "legend": 'Say --legend "A=gluten,B=milk", --legend {first} or --legend none.',
    "currency": "Say --currency {first} to read them as that, or --replace.",
    "confirm": "That stays unknown: check it with --dry-run --confirm, then load with --confirm.",
    "cell": "Correct the cell, or empty it.",
}


def _with_progress(steps: Iterable[T], label: str, /) -> Iterable[T]:
    return tqdm(steps, label, disable=None, delay=0.5, leave=False, unit="")


def _upload(path: Path) -> Upload:
    try:
        with path.open("rb") as file:
            return Upload(str(path), file.read(MOST_BYTES + 1))
    except OSError as error:
        raise BadFile(str(path), error.strerror or "it cannot be read") from error


def _files_at(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    if files := sorted(p for p in path.iterdir() if p.is_file() and p.name[0] not in ".~"):
        return files
    raise BadFile(str(path), "the folder holds no files")


def _explained(doubt: Doubt) -> str:
    advice = _ADVICE[doubt.kind].format(first=next(iter(doubt.choices)))
    return f"{doubt.place}: {doubt.cause}. {advice}"


def _instructions(options: dict[str, Any]) -> Instructions:
    answers = {flag: options[flag] for flag in _ANSWERING_FLAGS if options[flag]} | {
        "example": REPLACE if options["replace_example"] else KEEP,
        "missing": ALL if options["replace"] else KEEP,
        "edits": KEEP if options["keep_edits"] else REPLACE,
    }
    return Instructions(options["category"].strip(), answers)


class Command(WhybotCommand):
    help = (
        "Loads bundles, tables, menus or an example into a bot, and creates the bot if it is new."
    )

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("bot", help="its name, such as cafe")
        add("paths", nargs="*", type=Path, metavar="PATH", help="a file, or a folder of files")
        add("--example", metavar="NAME", help=f"one of {', '.join(example_names())}")
        add("--encoder", metavar="MODEL", help="a sentence-transformers model")
        add("--category", metavar="NAME", default="", help="a category for every item of a table")
        add("--dry-run", action="store_true", help="only show what would change")
        add("--replace", action="store_true", help="remove what the files do not have")
        add("--replace-example", action="store_true", help="remove the example's content")
        add("--keep-edits", action="store_true", help="keep values that were changed by hand")
        add = parser.add_argument_group("for ambiguous files").add_argument
        add("--columns", metavar="NAME,...", help="the columns in order; - leaves one out")
        add(
            "--header",
            dest="columns",
            action="store_const",
            const=FIRST_ROW,
            help="the first row is the header",
        )
        add("--prices", choices=["cents", "whole"], help="whether 850 means 8.50")
        add("--dates", choices=["day-first", "month-first"], help="how to read 01/02/2027")
        add("--decimal", choices=["point", "comma"], help="the decimal mark")
        add("--legend", metavar="CODES", help='"A=gluten,B=milk", eu, austrian or none')
        add("--currency", metavar="CODE", type=str.upper, help="the currency of the prices")
        add("--encoding", metavar="NAME", help="such as windows-1250")
        add(
            "--confirm",
            action="store_const",
            const=CONFIRMED,
            help="trust a PDF's or a photo's allergens and doubtful prices",
        )

    def run_from_argv(self, argv: list[str]) -> None:
        # argparse would take the value of `--columns -,name` for another flag.
        if "--columns" in argv[:-1]:
            at = argv.index("--columns")
            argv = [*argv[:at], f"--columns={argv[at + 1]}", *argv[at + 2 :]]
        super().run_from_argv(argv)

    def handle(self, *args: Any, **options: Any) -> None:
        key, example = options["bot"], options["example"]
        if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", key):
            raise CommandError("A bot's name has 1 to 64 letters, digits, hyphens or underscores.")
        if not (options["paths"] or example or options["encoder"]):
            raise CommandError("Name a file to load, or an example with --example.")
        own = [_upload(file) for path in options["paths"] for file in _files_at(path)]
        uploads = [*map(_upload, example_files(example) if example else ()), *own]

        gc.set_threshold(100_000)  # a large file is millions of objects, none of them garbage
        bot = Bot.objects.filter(key=key).first() or Bot(key=key)
        reading = read_uploads(bot, uploads, _instructions(options), _with_progress)
        if options["dry_run"]:
            self._show(reading, f"Dry run, nothing saved. {key} would have:", in_full=True)
        if unsettled := [doubt for doubt in reading.doubts if not doubt.is_safe]:
            raise CommandError("\n".join(map(_explained, unsettled)))
        if options["dry_run"]:
            return

        encoder = options["encoder"] or bot.encoder
        load_encoder(encoder)
        bot, _ = Bot.objects.update_or_create(key=key, defaults={"encoder": encoder})
        summary = f"Load the {example} example" if example and not own else summary_of(own)
        version = publish(
            bot,
            reading.changes,
            "command line",
            reading.base_version,
            summary,
            approved=True,
            from_file=True,
            track=_with_progress,
        )
        warm_up(snapshot_of(bot))
        wait_until_settled(version)
        self._show(reading, f"{key} is at version {bot.head}:", in_full=False)
        if own and reading.options.get("example") == KEEP and snapshot_of(bot).settings.example:
            self.stdout.write(
                "It still has the example's invented content; --replace-example removes that."
            )

    def _show(self, reading: Reading, opening: str, in_full: bool) -> None:
        preview, pack = reading.preview, Pack()
        if preview is None:
            return
        self.stdout.write(f"{opening} {counts_text(preview, pack) or 'no change'}.")
        edited = (line.name for line in preview.lines if line.was_edited)
        overwritten = (f"• Overwrote what was changed by hand in {name}." for name in edited)
        lines = preview_lines(preview, pack) if in_full else overwritten
        remarks = [
            notes_text(preview, pack),
            *(f"• {_explained(d)}" for d in reading.doubts if d.is_safe),
        ]
        for text in [*filter(None, remarks), *lines]:
            self.stdout.write(f"{text}\n")
