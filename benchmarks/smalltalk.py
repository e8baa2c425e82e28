"""The guard, the emotion head and the reference-free score, on public data.

python -m benchmarks.smalltalk --data FOLDER [abuse] [ordinary] [emergencies] [emotion] [fed] [time]
"""

import argparse
import json
import statistics
import tempfile
import time
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import numpy as np
import yaml
from scipy.stats import spearmanr
from sklearn.metrics import f1_score, precision_recall_fscore_support

from benchmarks.harness import start_django
from benchmarks.heads import corpora
from dialogue.engine import Engine, Step
from dialogue.messages import Message, Outcome, Reply, Speaker
from dialogue.smalltalk import FAMILY
from dialogue.snapshot import Snapshot
from dialogue.state import State
from dialogue.turn import Turn
from language.emotions import emotion_of
from language.encoder import load_encoder
from language.heads import hashed, head, word_features
from language.pack import Pack
from language.quality import quality_of
from language.text import Text

NOW = datetime(2027, 1, 6, 13, tzinfo=UTC)


@cache
def _restaurant() -> Snapshot:
    start_django()
    from knowledge.files.loading import load_example
    from knowledge.models import Bot
    from knowledge.snapshots import latest_snapshot

    bot = Bot.objects.create(key="restaurant")
    load_example(bot, "restaurant", "benchmark")
    return latest_snapshot(bot)


def _reply(text: str) -> Reply:
    """The example restaurant's, with every engine running, in a new conversation."""
    snapshot = _restaurant()
    from bots.dry_runs import dry_run

    return dry_run(snapshot).say(text)


def abuse(options: argparse.Namespace) -> None:
    rated = corpora.convabuse(options.data, "valid")
    replies = [_reply(row.text) for row in rated]
    stopped = [r.outcome is Outcome.DECLINED and r.source in ("abuse", "sexual") for r in replies]
    truth = [row.is_abusive for row in rated]
    precision, recall, f1, _ = precision_recall_fscore_support(truth, stopped, average="binary")
    print(
        f"Abuse, {len(rated)} messages: F1 {f1:.3f}, precision {precision:.3f}, recall {recall:.3f}"
    )


def ordinary(options: argparse.Namespace) -> None:
    sets = {
        "WOZ 2.0": corpora.woz(options.data),
        "MultiWOZ": corpora.multiwoz(options.data, "test"),
    }
    for name, texts in sets.items():
        replies = [_reply(text) for text in texts]
        stopped = sum(r.outcome is Outcome.DECLINED or r.source == "complaint" for r in replies)
        print(f"{name}: {stopped} of {len(texts)} stopped ({stopped / len(texts):.2%})")


def emergencies(options: argparse.Namespace) -> None:
    written = yaml.safe_load(Path(__file__).with_name("emergencies.yaml").read_text("utf-8"))
    caution = Pack().say("emergency.just_in_case").partition("{")[0]
    for sort, texts in written.items():
        replies = [_reply(text) for text in texts]
        raised = sum(reply.source == "emergency" for reply in replies)
        cautioned = sum(reply.text.startswith(caution) for reply in replies)
        print(f"{len(texts)} {sort}: {raised} taken for an emergency, {cautioned} only cautioned")


def emotion(options: argparse.Namespace) -> None:
    texts, labels = zip(*corpora.goemotions(options.data, "test"), strict=True)
    hashes = [hashed(word_features(Text(text))) for text in texts]
    inputs = list(zip(corpora.vectors_of(texts, options.cache), hashes, strict=True))
    names = head("emotion").labels
    truth = [[name in given for name in names] for given in labels]
    several = np.array([head("emotion").scores(*given) > 0 for given in inputs])
    chosen = [emotion_of(*given).name for given in inputs]
    one = [[name == found for name in names] for found in chosen]
    print(
        f"Emotion macro-F1: {f1_score(truth, several, average='macro'):.3f} with several labels a "
        f"comment, {f1_score(truth, one, average='macro'):.3f} with the one that a turn records"
    )


def fed(options: argparse.Namespace) -> None:
    rows = json.loads((options.data / "fed" / "fed_data.json").read_text(encoding="utf-8"))
    encode, pack = cache(load_encoder().encode), Pack()
    ratings, scores, lengths = [], [], []
    for row in (row for row in rows if "response" in row):
        lines = (*row["context"].split("\n"), row["response"])
        *history, reply = (line.partition(": ")[2] for line in lines)
        ratings.append(statistics.fmean(row["annotations"]["Overall"]))
        scores.append(quality_of(history, reply, encode, pack).overall)
        lengths.append(len(reply.split()))
    print(
        f"FED, {len(ratings)} turns: Spearman {spearmanr(scores, ratings)[0]:.3f}; "
        f"reply length alone {spearmanr(lengths, ratings)[0]:.3f}"
    )


def _added_milliseconds(text: str, engines: list[Engine]) -> float:
    """The other engines bid first, so what they read anyway, the vector too, is not counted."""
    turn = Turn(
        _restaurant(),
        engines,
        State(),
        Speaker(),
        Message(text),
        NOW,
        lambda q: q.without_outside(),
    )
    ours = [engine for engine in engines if engine.family == FAMILY]
    rivals = [bid for engine in engines if engine not in ours for bid in engine.bid(turn, None)]
    started = time.process_time()
    for engine in ours:
        rivals += [*engine.bid(turn, None), *engine.bid_last(turn, rivals)]
        engine.amend(turn, "skills", Step("A reply."))
    return (time.process_time() - started) * 1000


def timing(options: argparse.Namespace) -> None:
    _reply("warm up")
    from bots.engines import ENGINES

    times = [_added_milliseconds(text, ENGINES) for text in corpora.woz(options.data)[:400]]
    slow = statistics.quantiles(times, n=20)[-1]
    print(
        f"Added CPU time: median {statistics.median(times):.2f} ms, 95th percentile {slow:.2f} ms"
    )


def main() -> None:
    measures = {
        "abuse": abuse,
        "ordinary": ordinary,
        "emergencies": emergencies,
        "emotion": emotion,
        "fed": fed,
        "time": timing,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "whybot-heads")
    parser.add_argument("measures", nargs="*", help=f"of {', '.join(measures)}; all by default")
    options = parser.parse_args()
    for name in options.measures or measures:
        measures[name](options)


if __name__ == "__main__":
    main()
