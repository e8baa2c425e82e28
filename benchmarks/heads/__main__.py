"""python -m benchmarks.heads --data FOLDER [abuse] [intent] [alarm] [emotion] [fluency]

Learns from training splits only. Thresholds come from cross-validation or a development split.
"""

import argparse
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import yaml
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold

from benchmarks.heads import corpora
from benchmarks.heads.fitting import best_threshold, design, store, telling_words
from language.abuse import abuse_features, undisguised
from language.alarm import CALM
from language.encoder import Vector
from language.heads import WEIGHTS, hashed, word_features
from language.intents import EXAMPLE_SCALE, OTHER
from language.pack import Pack
from language.text import Text, words_of
from language.word_counts import PAIR_BUCKETS, START, WORD_BUCKETS, bucket

EXAMPLES = yaml.safe_load(Path(__file__).with_name("examples.yaml").read_text(encoding="utf-8"))
ALARMS = yaml.safe_load(Path(__file__).with_name("alarms.yaml").read_text(encoding="utf-8"))
BOOKINGS = 1500
COMMENTS = 1500
EXAMPLES_KEPT = 45
CLINC_INTENTS = {
    "greeting": "how_are_you",
    "goodbye": "goodbye",
    "thank_you": "thanks",
    "tell_joke": "joke",
    "what_is_your_name": "name",
    "are_you_a_bot": "is_bot",
    "how_old_are_you": "age",
    "who_made_you": "maker",
    "where_are_you_from": "home",
    "who_do_you_work_for": "employer",
    "what_are_your_hobbies": "preference",
    "do_you_have_pets": "preference",
    "change_accent": "imitate",
} | dict.fromkeys(
    ("play_music", "next_song", "alarm", "timer", "smart_home", "shopping_list_update"), "cannot_do"
)


def _written(line: str) -> list[str]:
    return [text.strip() for text in line.split("|")]


def _requests(data: Path) -> list[list[str]]:
    """Ordinary messages to other bots."""
    return [
        [text for text, _ in corpora.intents(data, "CLINC150/train_10")],
        [text for text, _ in corpora.intents(data, "BANKING77/train_10")],
        corpora.bookings(data)[:BOOKINGS],
    ]


def _vectors(groups: list[list[str]], cache: Path) -> Vector:
    return np.vstack([corpora.vectors_of(group, cache) for group in groups])


def abuse(data: Path, cache: Path) -> Path:
    rated, pack = corpora.convabuse(data, "train"), Pack()
    abusive, harmless = _written(EXAMPLES["abusive"]), _written(EXAMPLES["harmless"])
    groups = [[row.text for row in rated], abusive, harmless, *_requests(data)]
    texts = [undisguised(Text(text), pack) for group in groups for text in group]
    vectors, scale = _vectors(groups, cache), 1.0
    rows = design(vectors, [hashed(abuse_features(text, pack)) for text in texts], 2**14, scale)
    truth = np.zeros(len(texts), dtype=bool)
    truth[: len(rated) + len(abusive)] = [row.is_abusive for row in rated] + [True] * len(abusive)
    # Where the raters split evenly, a message says little either way.
    trust = np.ones(len(texts))
    trust[: len(rated)] = [0.2 + 1.6 * abs(row.abusive_share - 0.5) for row in rated]
    trust[len(rated) : len(rated) + len(abusive) + len(harmless)] = 2

    model, scores = LogisticRegression(C=10, max_iter=300), np.zeros(len(texts))
    for train, held in StratifiedKFold(5, shuffle=True, random_state=0).split(texts, truth):
        scores[held] = model.fit(rows[train], truth[train], trust[train]).decision_function(
            rows[held]
        )
    bias = model.fit(rows, truth, trust).intercept_ - best_threshold(scores, truth)
    return store("abuse", ["abuse"], model.coef_.T, bias, vectors.shape[1], scale)


def intent(data: Path, cache: Path) -> Path:
    written = [(t, name) for name, line in EXAMPLES["intents"].items() for t in _written(line)]
    social = [
        (text, CLINC_INTENTS[name])
        for text, name in corpora.intents(data, "CLINC150/train")[::2]
        if name in CLINC_INTENTS
    ]
    clinc = [
        CLINC_INTENTS.get(name, OTHER) for _, name in corpora.intents(data, "CLINC150/train_10")
    ]
    groups = [[text for text, _ in written], [text for text, _ in social], *_requests(data)]
    texts = [text for group in groups for text in group]
    labels = [name for _, name in (*written, *social)] + clinc
    labels += [OTHER] * (len(texts) - len(labels))
    vectors, scale = _vectors(groups, cache), 2.0
    rows = design(vectors, [hashed(word_features(Text(text))) for text in texts], 2**12, scale)
    counts = Counter(labels)
    trust = np.array([max(1, 40 / counts[label]) for label in labels])
    trust[: len(written)] = np.maximum(trust[: len(written)], 3)
    model = LogisticRegression(C=5, max_iter=200).fit(rows, labels, trust)

    numbers = np.searchsorted(model.classes_, labels)
    kept = np.concatenate(
        [
            np.flatnonzero(numbers == number)[: EXAMPLES_KEPT * (3 if counts[name] > 200 else 1)]
            for number, name in enumerate(model.classes_)
            if name != OTHER
        ]
    )
    return store(
        "intent",
        model.classes_.tolist(),
        model.coef_.T,
        model.intercept_,
        vectors.shape[1],
        scale,
        examples=np.round(vectors[kept] * EXAMPLE_SCALE).clip(-127, 127).astype(np.int8),
        example_labels=numbers[kept].astype(np.int8),
    )


def alarm(data: Path, cache: Path) -> Path:
    kinds = {"emergency": "medical", "self_harm": "self_harm"}
    written = [(text, kind) for kind, line in ALARMS.items() for text in _written(line)]
    for name, line in EXAMPLES["intents"].items():
        written += [(text, kinds.get(name, CALM)) for text in _written(line)]
    comments = [text for text, _ in corpora.goemotions(data, "train")[:COMMENTS]]
    groups = [[text for text, _ in written], _written(EXAMPLES["harmless"]), comments]
    groups += [[text for text, _ in corpora.intents(data, "CLINC150/train")[::5]], *_requests(data)]
    texts = [text for group in groups for text in group]
    labels = np.array([kind for _, kind in written] + [CALM] * (len(texts) - len(written)))
    vectors, scale = _vectors(groups, cache), 2.0
    rows = design(vectors, [hashed(word_features(Text(text))) for text in texts], 2**13, scale)
    trust = np.where(labels == CALM, 1, 4)
    model = LogisticRegression(C=5, max_iter=200).fit(rows, labels, trust)
    kept = model.classes_.tolist()
    return store("alarm", kept, model.coef_.T, model.intercept_, vectors.shape[1], scale)


def emotion(data: Path, cache: Path) -> Path:
    scale, splits = 1.5, []
    for split in ("train", "dev"):
        texts, labels = zip(*corpora.goemotions(data, split), strict=True)
        vectors = corpora.vectors_of(texts, cache)
        hashes = [hashed(word_features(Text(text))) for text in texts]
        splits.append((design(vectors, hashes, 2**16, scale), labels))
    (train, train_labels), (dev, dev_labels) = splits
    names, weights, biases = sorted(set().union(*train_labels)), [], []
    for name in names:
        truth = np.array([name in labels for labels in train_labels])
        emphasis = telling_words(train, truth, vectors.shape[1])
        model = LogisticRegression(C=0.4).fit(train.multiply(emphasis).tocsr(), truth)
        weights.append(model.coef_[0] * emphasis)
        dev_truth = np.array([name in labels for labels in dev_labels])
        bias = model.intercept_[0]
        biases.append(bias - best_threshold(dev @ weights[-1] + bias, dev_truth))
    return store("emotion", names, np.array(weights).T, np.array(biases), vectors.shape[1], scale)


def fluency(data: Path, cache: Path) -> Path:
    texts = [text for text, _ in corpora.goemotions(data, "train")]
    texts += [text for text, _ in corpora.intents(data, "CLINC150/train")] + corpora.bookings(data)
    words, pairs = np.zeros(WORD_BUCKETS, np.uint32), np.zeros(PAIR_BUCKETS, np.uint32)
    for text in texts:
        for before, word in pairwise((START, *words_of(text), START)):
            words[bucket(before, WORD_BUCKETS)] += 1
            pairs[bucket(f"{before} {word}", PAIR_BUCKETS)] += 1
    path = WEIGHTS / "fluency.npz"
    np.savez_compressed(path, words=words, pairs=pairs * (pairs > 1), total=words.sum())
    return path


def main() -> None:
    builders = {build.__name__: build for build in (abuse, intent, alarm, emotion, fluency)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, required=True)
    parser.add_argument("--cache", type=Path, default=Path(tempfile.gettempdir()) / "whybot-heads")
    parser.add_argument("heads", nargs="*", help=f"of {', '.join(builders)}; all by default")
    options = parser.parse_args()
    for name in options.heads or builders:
        path = builders[name](options.data, options.cache)
        print(f"{path.name}: {path.stat().st_size // 1024} KB")


if __name__ == "__main__":
    main()
