"""Coverage-guided fuzzing of Whybot's own parsers. Needs `pip install atheris`.

    python -m tests.fuzzing tables -max_total_time=60

A parser may refuse its input in its own words. Anything else that it raises is a finding.
"""

import json
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from benchmarks.harness import start_django

OURS = ["bots", "teaching", "knowledge", "dialogue", "language"]
SEEDS = {
    "updates": [
        b'{"update_id": 1, "message": {"message_id": 1, "chat": {"id": 5, "type": "private"},'
        b' "from": {"id": 5}, "text": "/start@a b", "photo": [{"file_id": "x"}]}}',
        b'{"update_id": 2, "callback_query": {"id": "1", "from": {"id": 5}, "data": "1:1.0"}}',
    ],
    "bundles": [
        b"tags: [{key: price, type: money}]\nitems:\n- &a {name: Tea, values: {price: 2.5}}\n"
        b"settings: {hours: 'daily 9-17', name: x}\nphrases: {manager.unknown: No}\n",
        b"skills:\n- key: a\n  inputs: hi <item>\n  steps: [{do: branch, then: [{do: count}]}]\n",
    ],
    "tables": [
        b"name;price;allergens;vegan\nStarters;;;\nSoup;1.024,50 \xe2\x82\xac;milk, 1;x\n",
        b"question,answer\nhi,hello\n",
        b"PIZZA\nMargherita - 8.50\nDiavola ... 9 / 12 (contains milk)\n",
    ],
    "operators": [b'inform "Hi {Name}"\nelicit a(X, [1, 2.5]) "Why?"\nnot b(_), X != 3\n'],
    "lessons": [
        b"let me teach you something\nconsider all cities in France\nsort in falling order on"
        b" population\ntake the first\nget its name\nthen present the value found\nbiggest?\nyes",
        b"when someone asks about maps, say 'We have 3'\nyes\n/undo\nParis is now 9.50\nyes",
    ],
}


def target(name):
    from bots.dry_runs import dry_run
    from bots.telegram.updates import Update
    from dialogue.messages import Role, Speaker
    from dialogue.planner import notation
    from knowledge.files.errors import BadFile
    from knowledge.files.loading import load_example
    from knowledge.files.reading import Upload, read_uploads
    from knowledge.models import Bot
    from knowledge.snapshots import snapshot_of
    from language.text import clean

    bot = Bot.objects.create(key="fuzzed")
    load_example(bot, "geography", "fuzzing")

    def updates(data):
        try:
            message = Update.model_validate(json.loads(data)).message
        except (ValueError, RecursionError):
            return
        if message:
            json.dumps(
                [message.words_for("a", 1), str(message.attachment)], ensure_ascii=False
            ).encode()

    def read(file_name, data):
        with suppress(BadFile):
            read_uploads(bot, [Upload(file_name, data)])

    def operators(data):
        for reader in (notation.read_recipe, notation.read_conditions, notation.read_clauses):
            with suppress(notation.NotationError):
                reader(data.decode(errors="replace"))

    def lessons(data):
        run = dry_run(snapshot_of(bot))
        run.speaker = Speaker(role=Role.OWNER)
        for line in clean(data.decode(errors="replace")).split("\n")[:10]:
            run.say(line)

    files = {
        "bundles": lambda data: read("a.yaml", data),
        "tables": lambda data: read("a.csv", data),
    }
    return (files | {"updates": updates, "operators": operators, "lessons": lessons})[name]


if __name__ == "__main__":
    import atheris

    name, *options = sys.argv[1:]
    with atheris.instrument_imports(include=OURS):
        start_django()
        fuzzed = target(name)
    corpus = Path(tempfile.mkdtemp(prefix="whybot-fuzz-"))
    for number, seed in enumerate(SEEDS[name]):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([sys.argv[0], f"-artifact_prefix={corpus}/", *options, str(corpus)], fuzzed)
    atheris.Fuzz()
