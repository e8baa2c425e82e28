"""Reports on language/confidence.py and refits its weights, without any test split."""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import numpy as np
import yaml
from rapidfuzz import fuzz

from benchmarks.intent_data import (
    OUT_OF_SCOPE,
    Labelled,
    by_intent,
    few_shot,
    shop_messages,
    sofmattress,
)
from dialogue.definitions import Change
from dialogue.messages import Message, Speaker
from dialogue.phrasings import Match
from dialogue.settings import Setting
from dialogue.skills.engine import SkillsEngine
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from dialogue.state import State
from dialogue.turn import Turn
from language.confidence import SURE_LEAD, Clues, Confidence
from language.encoder import DEFAULT_ENCODER, Encoder, load_encoder

SHRINKAGE = 1e-4
IDLE_WORDS = (
    ["hi", "hello sir", "ok but", "one more thing", "I am from Indore", "no I mean", "pls tell"],
    ["plz reply", "sir", "in Nagpur", "400072", "urgent", "thanks", "or not", "for my father"],
)
SMALL_BOTS = Path(__file__).with_name("small_bots.yaml")


@dataclass(frozen=True)
class Trial:
    """A bot, and messages for it. A message whose intent is not a skill is out of scope."""

    group: str
    skills: dict[str, Skill]
    messages: Labelled


@dataclass(frozen=True)
class Case:
    group: str
    text: str
    right: str
    """The key of the right skill, if there is one."""
    matches: list[Match]


def skills_for(taught: dict[str, list[str]], named: bool = True) -> dict[str, Skill]:
    """By intent. The answers say nothing, so that only the phrasings and the names count."""
    return {
        intent: Skill(key=intent if named else f"s{n}", inputs=texts, outputs=f"#{n}")
        for n, (intent, texts) in enumerate(taught.items())
    }


def written_trials(random: Random, bots: int, sizes: range) -> Iterator[Trial]:
    """Bots of 1 to 20 skills, with so many phrasings each."""
    written = yaml.safe_load(SMALL_BOTS.read_text("utf-8"))
    for number in range(bots):
        topics = written["shop" if number % 4 == 0 else "restaurant"]
        size = min(random.choice([1, 3, 5, 10, 20]), len(topics))
        strays = random.sample(written["out_of_scope"] + written["far_fetched"], size + 2)
        skills, messages = {}, [(text, OUT_OF_SCOPE) for text in strays]
        for n, key in enumerate(random.sample(list(topics), size)):
            topic = topics[key]
            wordings = topic["taught"] + topic["asked"]
            inputs = wordings[: sizes[number % len(sizes)]]
            skills[key] = Skill(
                key=key if number % 2 else f"s{n}", inputs=inputs, outputs=topic["answer"]
            )
            messages += [(text, key) for text in wordings[len(inputs) :]]
            messages += [(text, OUT_OF_SCOPE) for text in topic["near"]]
        untaught = [key for key in topics if key not in skills][:5]
        messages += [(random.choice(topics[key]["asked"]), key) for key in untaught]
        yield Trial(f"small, written, up to {sizes[-1]} a skill", skills, messages)


def _sampled(train: Labelled, valid: Labelled, random: Random, sizes: range) -> Iterator[Trial]:
    """Bots of a few intents, with so many phrasings each."""
    taught, asked = by_intent(train), by_intent(valid)
    group = f"small, CLINC150, {sizes[0]} to {sizes[-1]} a skill"
    for number in range(45):
        intents = random.sample(list(taught), random.choice([2, 5, 10, 20]))
        size = sizes[number % len(sizes)]
        few = {intent: random.sample(taught[intent], size) for intent in intents}
        messages = [
            (text, intent) for intent in intents for text in random.sample(asked[intent], 3)
        ]
        messages += random.sample(valid, len(messages) // 2)
        yield Trial(group, skills_for(few, number % 2 == 0), messages)


def _folds(group: str, examples: Labelled, folds: int) -> Iterator[Trial]:
    """Each fold also goes without some intents, whose messages are then out of scope.

    An owner's phrasings come in families of near copies, and a guest's message belongs to none.
    So a phrasing is held out together with those that are most like it.
    """
    intents = by_intent(examples)
    for fold in range(folds):
        taught, asked = {}, []
        for number, (intent, texts) in enumerate(intents.items()):
            seed = texts[fold * len(texts) // folds].lower()
            alike = sorted(texts, key=lambda text: -fuzz.token_set_ratio(seed, text.lower()))
            held_out = len(texts) * 2 // 5
            asked += [(text, intent) for text in alike[:held_out]]
            if number % 4 != fold % 4:
                taught[intent] = alike[held_out:]
        yield Trial(group, skills_for(taught, fold % 2 == 0), asked)


def _without_some(group: str, train: Labelled, asked: Labelled) -> Iterator[Trial]:
    """Each bot lacks a third of the intents. Their messages are out of scope, but only just."""
    taught = list(by_intent(train).items())
    for part in range(3):
        kept = {intent: texts for n, (intent, texts) in enumerate(taught) if n % 3 != part}
        yield Trial(group, skills_for(kept), asked)


def rambled(text: str, random: Random) -> str:
    """Perhaps with a letter dropped, and with idle words before and after."""
    slip = random.randrange(len(text) * 3)
    before, after = (random.choice([*words, *[""] * len(words)]) for words in IDLE_WORDS)
    return f"{before} {text[:slip]}{text[slip + 1 :]} {after}".strip()


def trials(data: Path) -> Iterator[Trial]:
    random, clinc, banking = Random(0), data / "fewshot/CLINC150", data / "fewshot/BANKING77"
    train, valid = few_shot(clinc / "train_10"), few_shot(clinc / "valid")
    strays = few_shot(clinc / "oos/train") + few_shot(clinc / "oos/valid")
    for named in (True, False):
        skills = skills_for(by_intent(train), named)
        yield Trial("CLINC150", skills, valid[named::4] + strays)
        taught = list(by_intent(few_shot(banking / "train_10")).items())
        skills = skills_for(dict(taught[8:] if named else taught[:-8]), named)
        yield Trial("BANKING77", skills, few_shot(banking / "valid")[named::3])
    many = by_intent(few_shot(clinc / "train"))
    fifty = {intent: many[intent][:50] for intent in list(many)[::5]}
    asked = [pair for n, pair in enumerate(valid) if pair[1] in fifty or n % 12 == 0]
    yield Trial("CLINC150, 50 a skill", skills_for(fifty), asked)
    yield from _folds("sofmattress", sofmattress(data, "train"), 4)
    yield from _without_some("shop messages", sofmattress(data, "train"), shop_messages())
    garbling = Random(1)
    rambling = [(rambled(text, garbling), intent) for text, intent in shop_messages()]
    yield from _without_some("shop messages, garbled", sofmattress(data, "train"), rambling)
    yield from _sampled(train, valid, random, range(1, 6))
    yield from _sampled(train, valid, random, range(6, 11))
    yield from written_trials(random, 90, range(1, 4))
    yield from written_trials(random, 30, range(6, 7))


def cases_of(trial: Trial, encoder: Encoder, strictness: str = "normal") -> Iterator[Case]:
    setting = Setting(key="strictness", value=strictness)
    snapshot = Snapshot(encoder).apply(map(Change.put, [setting, *trial.skills.values()]))
    engines, now = [SkillsEngine()], datetime.now(UTC)
    for text, intent in trial.messages:
        turn = Turn(snapshot, engines, State(), Speaker(), Message(text), now, lambda _: None)
        right = trial.skills[intent].key if intent in trial.skills else ""
        yield Case(trial.group, text, right, turn.matches("skills"))


def fit(cases: list[Case]) -> dict[str, float]:
    """Logistic regression by Newton's method. Each group counts alike, the written ones double."""
    small = (case for case in cases if case.group.startswith("small"))
    rows = [(case, match) for case in small for match in case.matches]
    rows = [(case, match) for case, match in rows if isinstance(match.evidence, Clues)]
    names = ["base", *vars(rows[0][1].evidence)]
    x = np.array([[1.0, *vars(match.evidence).values()] for _, match in rows])
    y = np.array([match.phrasing.source == case.right for case, match in rows])
    groups, of_row, sizes = np.unique(
        [case.group for case, _ in rows], return_inverse=True, return_counts=True
    )
    share = (np.where(np.char.startswith(groups, "small, written"), 2, 1) / sizes)[of_row]
    weights = np.zeros(len(names))
    for _ in range(25):
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (share * p * (1 - p))) @ x + SHRINKAGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, x.T @ (share * (y - p)) - SHRINKAGE * weights)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def summary(cases: list[Case]) -> str:
    right = wrong = tapped = first = asked_in_vain = 0
    for case in (case for case in cases if case.matches):
        best = case.matches[0]
        first += best.phrasing.source == case.right
        if best.confidence is Confidence.SURE:
            right += best.phrasing.source == case.right
            wrong += best.phrasing.source != case.right
        elif best.confidence is not Confidence.NONE:
            offered = [m.phrasing.source for m in case.matches if m.confidence != Confidence.NONE]
            tapped += case.right in offered
            asked_in_vain += not case.right
    inside = sum(bool(case.right) for case in cases)
    return (
        f"top-1 {first / inside:.1%}, answered right {right / inside:.1%}, "
        f"wrong {wrong / len(cases):.1%}, within a tap {(right + tapped) / inside:.1%}, "
        f"out of scope but asked {asked_in_vain / max(len(cases) - inside, 1):.0%}"
    )


def report(cases: list[Case]) -> None:
    for group in dict.fromkeys(case.group for case in cases):
        print(f"{group}: {summary([case for case in cases if case.group == group])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="without it, only the written small bots")
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--strictness", choices=SURE_LEAD, default="normal")
    options = parser.parse_args()
    encoder = load_encoder(options.encoder)
    chosen = trials(options.data) if options.data else written_trials(Random(0), 90, range(1, 4))
    cases = [case for trial in chosen for case in cases_of(trial, encoder, options.strictness)]
    report(cases)
    if options.data:
        weights = fit(cases)
        print(f"BASE = {weights.pop('base')}\nWEIGHTS = {weights}")


if __name__ == "__main__":
    main()
