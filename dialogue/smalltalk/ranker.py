"""Chooses the reply: same topic and matching act first, then the paper's five dimensions."""

from collections.abc import Sequence
from dataclasses import replace

from dialogue.smalltalk.candidates import Candidate, Judged
from dialogue.smalltalk.definitions import Dimensions, SmallTalkSettings
from dialogue.smalltalk.filters import objection_to
from dialogue.smalltalk.generators import Context, topic_switch
from language.encoder import remembered_vector
from language.pack import Pack
from language.sentences import sentences
from language.text import Text

MANY_CONTENT_WORDS = 10
EASY_SENTENCE = 18
_MATCHING_ACTS = {
    "opinion_request": ("statement",),
    "question": ("statement",),
    "feeling": ("empathy",),
    "opinion": ("comment", "statement"),
    "statement": ("comment", "statement"),
    "topic_request": ("comment", "statement"),
}


def _erroneous(text: Text, message: Text) -> float:
    """Cut short, going round in circles, or parroting the guest."""
    pairs = list(zip(text.words, text.words[1:], strict=False))
    circling = 1 - len(set(pairs)) / len(pairs) if pairs else 0
    is_cut = text.raw.rstrip()[-1:].isalnum() or text.raw.endswith(",")
    return min(1.0, 2 * circling + 0.5 * is_cut + (text.words == message.words))


def dimensions_of(text: Text, message: Text, on_topic: float, pack: Pack) -> Dimensions:
    content = set(text.words) - set(pack.data("grammar.stop_words")) - set(message.words)
    longest = max(len(sentence.split()) for sentence in sentences(text.raw))
    addresses_guest = pack.find("filters.the_guest", text) is not None
    return Dimensions(
        interesting=min(1, len(content) / MANY_CONTENT_WORDS),
        engaging=0.6 * ("?" in text.raw) + 0.4 * addresses_guest,
        on_topic=max(0, on_topic),
        erroneous=_erroneous(text, message),
        comprehensible=min(1, EASY_SENTENCE / longest),
    )


def _scored(context: Context, candidate: Candidate) -> Judged:
    turn, act = context.turn, context.heard.act
    on_topic = float(remembered_vector(turn.snapshot.encoder, candidate.text) @ turn.vector)
    found = dimensions_of(Text(candidate.text), turn.text, on_topic, turn.pack).model_dump()
    weights = turn.snapshot.settings_of(SmallTalkSettings).ranker_weights.model_dump()
    scores = {
        "same_topic": not context.topic or candidate.topic == context.topic,
        "matching_act": candidate.act in _MATCHING_ACTS.get(act, (candidate.act,)),
        "dimensions": {name: round(value, 3) for name, value in found.items()},
        "score": round(sum(weights[name] * value for name, value in found.items()), 4),
    }
    return Judged(candidate, scores=scores)


def _standing(judged: Judged) -> tuple[int, float]:
    return judged.scores["same_topic"] + judged.scores["matching_act"], judged.scores["score"]


def _why_behind(loser: Judged, winner: Judged) -> str:
    if _standing(loser)[0] == _standing(winner)[0]:
        return "scored lower"
    return "does not answer the act" if loser.scores["same_topic"] else "not on the topic"


def judge(context: Context, candidates: Sequence[Candidate]) -> list[Judged]:
    """Every candidate, the winner first. If the filter leaves none, the winner switches topic."""
    snapshot = context.turn.snapshot
    filtered = [Judged(c, objection_to(snapshot, c, context.said)) for c in candidates]
    left = [judged.candidate for judged in filtered if not judged.lost]
    scored = [_scored(context, candidate) for candidate in left or topic_switch(context)]
    winner, *losers = sorted(scored, key=_standing, reverse=True)
    behind = [replace(loser, lost=_why_behind(loser, winner)) for loser in losers]
    return [winner, *behind, *(judged for judged in filtered if judged.lost)]
