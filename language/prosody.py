"""How a reply is spoken: a pace for each sentence from its emotion, and the same as SSML."""

import re
from dataclasses import dataclass
from xml.sax.saxutils import escape

from language.emotions import NEUTRAL, emotion_of
from language.encoder import load_encoder
from language.heads import hashed, word_features
from language.sentences import sentences
from language.text import Text

SURE = 0.75
MOST_SENTENCES = 30
# The paper's "excited" and "disappointed", kept slight so that sentences do not jar.
_PACES = {"joy": 1.1, "surprise": 1.1, "sadness": 0.9, "fear": 0.9, "anger": 0.9, "disgust": 0.9}
_UNSPEAKABLE = re.compile(
    "[\x00-\x08\x0b-\x1f•\u2600-\u27bf\ufe0f\ufffe\uffff\U0001f000-\U0001faff]"
)


@dataclass(frozen=True)
class Utterance:
    text: str
    emotion: str

    @property
    def pace(self) -> float:
        return _PACES.get(self.emotion, 1.0)


def _emotion(sentence: str) -> str:
    found = emotion_of(load_encoder().encode(sentence), hashed(word_features(Text(sentence))))
    return found.name if found.confidence >= SURE else NEUTRAL


def utterances(text: str) -> list[Utterance]:
    """Past the first sentences of a long list, the pace stays even."""
    spoken = [part for part in sentences(_UNSPEAKABLE.sub("", text)) if Text(part).words]
    return [
        Utterance(sentence, _emotion(sentence) if place < MOST_SENTENCES else NEUTRAL)
        for place, sentence in enumerate(spoken)
    ]


def ssml(text: str) -> str:
    marked = (
        f'<s><prosody rate="{said.pace:.0%}">{escape(said.text)}</prosody></s>'
        for said in utterances(text)
    )
    return f"<speak>{''.join(marked)}</speak>"
