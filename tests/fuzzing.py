"""Coverage-guided fuzzing of Whybot's own parsers. Needs `pip install atheris`.

    python -m tests.fuzzing tables -max_total_time=60

A parser may refuse its input in its own words. Anything else that it raises is a finding. Each
is printed once with its input, and the run goes on.
"""

import gc
import json
import re
import sys
import tempfile
import traceback
from contextlib import suppress
from pathlib import Path
from types import FunctionType

from benchmarks.harness import start_django

ROOT = Path(__file__).parent.parent
# Instrumenting everything takes minutes, so each target names its own modules.
PARSERS = {
    "updates": ("bots/telegram/updates",),
    "bundles": ("knowledge/files/yaml_text", "knowledge/files/bundle", "dialogue/definitions"),
    "tables": ("knowledge/files/formats/", "knowledge/files/tables/"),
    "operators": ("dialogue/planner/notation", "dialogue/planner/checking"),
    "lessons": ("teaching/lessons/", "teaching/updates/"),
    "dictations": ("teaching/lessons/dictation", "language/statements", "language/opening_hours"),
}
# Mutations draw on the words of these files.
WORDS = {
    "updates": "bots/telegram/updates.py",
    "bundles": "examples/*/*.yaml",
    "tables": "knowledge/files/vocabulary.yaml",
    "operators": "examples/tutor/*.yaml",
    "lessons": "language/packs/en/lesson*.yaml",
    "dictations": "language/packs/en/dictation.yaml",
}
LESSON = [
    "let me teach you something",
    "consider all cities in France",
    "sort in falling order on population",
    "take the first",
    "get its name",
    "then present the value found",
    "which is the biggest city in France?",
]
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
        *(
            path.read_bytes()[:1500].rpartition(b"\n  - ")[0]
            for path in ROOT.glob("examples/*/*.yaml")
        ),
    ],
    "tables": [
        b"Menu\n\nname,small,large,gluten,milk,since\nTea,2,3.5,x,?,01/02/2027\n1 = gluten\n",
        b'{"menu": {"Soups": [{"name": "Pho", "price": "9 EUR", "allergens": ["fish"]}]}}',
        b"name;price;allergens;vegan\nStarters;;;\nSoup;1.024,50 \xe2\x82\xac;milk, 1;x\n",
        b"question,answer\nhi,hello\n",
        b"PIZZA\nMargherita - 8.50\nDiavola ... 9 / 12 (contains milk)\n",
    ],
    "operators": [
        b'inform "Hi {Name}"\nelicit a(X, [1, 2.5]) "Why?" expects yes_no within 60\n',
        b'if not b(_), X != 3: do offer("A", c(X))\nfor each member(Y, [1]): retry-at a(Y)\n',
        b"a(X) if b(X), not c(X), all(Y, (d(Y), Y >= 2), Z)\nb(1)\n",
    ],
    "lessons": [
        *(bytes([place]) + line.encode() for place, line in enumerate(LESSON)),
        b"\0when someone asks about maps, say 'We have <result> 3'",
        b"\0the population of Paris is now 2,100,000",
        b"\0we close at 10pm on Fri and Sat, and are closed on 8 January",
        b"\2keep those with an area over 100 and count them",
    ],
    "dictations": [
        b"when someone asks about maps, say 'We have 3'",
        b"Q: dogs? A: Yes! Also if they ask about cats tell them no",
        b"Mon-Fri noon to 3pm, 6-11pm, closed on Sundays",
        b"I don't have asthma but my son had it, and we aren't vegan",
    ],
}


def updates():
    from bots.telegram.updates import Update

    def read(data):
        try:
            message = Update.model_validate(json.loads(data)).message
        except (ValueError, RecursionError):
            return
        if message:
            parts = [message.words_for("a", 1), str(message.attachment)]
            json.dumps(parts, ensure_ascii=False).encode()

    return read


def files(*names):
    from knowledge.files.errors import BadFile
    from knowledge.files.reading import Upload, read_uploads
    from knowledge.models import Bot

    def read(data):
        for name in names:
            with suppress(BadFile):
                read_uploads(Bot(), [Upload(name, data)])

    return read


def operators():
    from pydantic import ValidationError

    from dialogue.definitions import Change
    from dialogue.faults import faults_of
    from dialogue.planner import notation
    from dialogue.planner.checking import plan_faults
    from dialogue.planner.operators import Operator
    from dialogue.snapshot import Snapshot

    def read(data):
        for reader in (notation.read_recipe, notation.read_conditions, notation.read_clauses):
            with suppress(notation.NotationError):
                reader(data.decode(errors="replace"))
        with suppress(ValidationError):
            operator = Operator(key="a", goal="a(Name)", recipe=data.decode(errors="replace"))
            snapshot = Snapshot(None).apply([Change.put(operator)])
            faults_of(snapshot)
            list(plan_faults(snapshot))

    return read


def lessons():
    from bots.dry_runs import dry_run
    from dialogue.messages import Role, Speaker
    from knowledge.files.loading import load_example
    from knowledge.models import Bot
    from knowledge.snapshots import snapshot_of
    from language.text import clean

    bot = Bot.objects.create(key="fuzzed")
    load_example(bot, "geography", "fuzzing")
    run = dry_run(snapshot_of(bot))
    run.speaker = Speaker(role=Role.OWNER)
    states = [run.state]
    for line in LESSON:
        run.say(line)
        states.append(run.state)

    def teach(data):
        """The first byte chooses how far into the lesson the message comes."""
        run.state = states[data[0] % len(states)] if data else states[0]
        run.say(clean(data[1:].decode(errors="replace")))

    return teach


def dictations():
    """The parsers behind lessons that need no encoder, and so run far more often."""
    from language.opening_hours import read_week
    from language.pack import Pack
    from language.statements import statements
    from language.text import Text, clean
    from teaching.lessons import dictation

    def read(data):
        text, pack = Text(clean(data.decode(errors="replace"))), Pack()
        dictation.read_dictation(pack, text)
        dictation.read_loose_dictation(pack, text)
        dictation.read_after_command(pack, text.raw)
        statements(text, pack)
        read_week(text, pack)

    return read


TARGETS = {
    "updates": updates,
    "bundles": lambda: files("a.yaml"),
    "tables": lambda: files("a.csv", "a.txt"),
    "operators": operators,
    "lessons": lessons,
    "dictations": dictations,
}


def functions_in(paths):
    starts = tuple(str(ROOT / path) for path in paths)
    functions = (found for found in gc.get_objects() if type(found) is FunctionType)
    return [found for found in functions if found.__code__.co_filename.startswith(starts)]


def write_dictionary(name, path):
    texts = [*SEEDS[name], *(file.read_bytes() for file in ROOT.glob(WORDS.get(name, "none")))]
    words = {word for text in texts for word in re.findall(rb"[\w\x80-\xff]{1,20}", text)}
    escaped = ("".join(f"\\x{byte:02x}" for byte in word) for word in sorted(words)[:4000])
    path.write_text("".join(f'"{word}"\n' for word in escaped))


def reporting(target):
    places = set()

    def run(data):
        try:
            target(data)
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (place := (type(error), last.filename, last.lineno)) not in places:
                places.add(place)
                print(f"FINDING {data!r}", file=sys.stderr)
                traceback.print_exc(limit=-6)

    return run


if __name__ == "__main__":
    import atheris

    name, *options = sys.argv[1:]
    start_django()
    target = TARGETS[name]()
    for function in functions_in(PARSERS[name]):
        atheris.instrument_func(function)
    corpus = Path(tempfile.mkdtemp(prefix="whybot-fuzz-"))
    for number, seed in enumerate(SEEDS[name]):
        (corpus / str(number)).write_bytes(seed)
    write_dictionary(name, dictionary := corpus.with_suffix(".dict"))
    defaults = [f"-artifact_prefix={corpus}/", f"-dict={dictionary}", "-timeout=20"]
    defaults += [f"-max_len={max(map(len, SEEDS[name])) + 100}", "-len_control=0"]
    atheris.Setup([sys.argv[0], *defaults, *options, str(corpus)], reporting(target))
    atheris.Fuzz()
