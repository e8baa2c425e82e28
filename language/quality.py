"""A score for a reply that needs no reference reply, along the four dimensions of D-Score."""

from collections.abc import Callable, Sequence
from dataclasses import astuple, dataclass

import numpy as np

from language.encoder import Vector
from language.pack import Pack
from language.polarity import has_negation
from language.sentences import sentences
from language.text import Text
from language.word_counts import order_gain

CONTEXT = 4
RELATED = 0.5
"""The cosine at which a reply is fully on the subject."""
SAME_SUBJECT = 0.7
NEW_WORDS = 8
FLUENT_GAIN = 1.5
_MOST_SENTENCES = 6


@dataclass(frozen=True)
class Quality:
    """Each from 0 to 1."""

    appropriateness: float
    coherence: float
    fluency: float
    consistency: float

    @property
    def overall(self) -> float:
        return sum(astuple(self)) / 4


def _share(value: float, full: float) -> float:
    return float(min(max(value / full, 0), 1))


def _consistency(
    reply: str, own: Sequence[str], encode: Callable[[str], Vector], pack: Pack
) -> float:
    """Falls as the reply repeats what the same speaker said, and is 0 if it denies that."""
    worst = 0.0
    for new in sentences(reply)[:_MOST_SENTENCES]:
        for old in (sentence for said in own for sentence in sentences(said)[:_MOST_SENTENCES]):
            nearness = float(encode(new) @ encode(old))
            if nearness >= SAME_SUBJECT:
                denies = has_negation(Text(new), pack) != has_negation(Text(old), pack)
                worst = max(worst, 1 if denies else _share(nearness - SAME_SUBJECT, 0.3))
    return 1 - worst


def quality_of(
    history: Sequence[str], reply: str, encode: Callable[[str], Vector], pack: Pack
) -> Quality:
    """`history` alternates between the speakers, and ends with the message that is answered."""
    vector, text = encode(reply), Text(reply)
    context = np.sum([encode(said) for said in history[-CONTEXT:]], axis=0)
    heard = {*Text(history[-1]).words, *pack.data("grammar.stop_words")}
    # An echo is near its message and says nothing, so half of the credit is for what is new.
    relevance = _share(float(vector @ encode(history[-1])), RELATED)
    return Quality(
        appropriateness=(relevance + _share(len(set(text.words) - heard), NEW_WORDS)) / 2,
        coherence=_share(float(vector @ context / np.linalg.norm(context)), RELATED),
        fluency=_share(order_gain(text.words) + 0.5, FLUENT_GAIN),
        consistency=_consistency(reply, history[-2::-2][:CONTEXT], encode, pack),
    )
