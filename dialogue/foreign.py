"""Without rules for a language, "with" reads like "without". So allergies are confirmed."""

import numpy as np

from dialogue.allergens import words_for
from dialogue.engine import Bid
from dialogue.messages import Role
from dialogue.turn import Turn
from language.encoder import DEFAULT_ENCODER, remembered_vector
from language.overlap import plain_words
from language.scale import scale_of
from language.text import Text, fold

LEAST_PLAIN_SHARE = 0.3
ABOUT_THE_SAME = 0.55


def _may_be_foreign(turn: Turn) -> bool:
    """A multilingual encoder also matches messages that are not in the bot's own language."""
    if not turn.pack.has_rules:
        return True
    if turn.snapshot.encoder.name == DEFAULT_ENCODER:
        return False
    # Short words such as "in" and "an" belong to many languages.
    words = [word for word in turn.text.words if len(word) > 2]
    plain = plain_words(turn.pack.language)
    return sum(word in plain for word in words) <= LEAST_PLAIN_SHARE * len(words)


def _is_about_an_allergy(turn: Turn, text: Text) -> bool:
    folded, allergens = fold(text.raw), words_for(turn.snapshot)
    parts = map(fold, turn.pack.data("matching.allergy_word_parts"))
    return any(part in folded for part in parts) or any(map(allergens.meant_by, text.words))


def _means_an_allergy(turn: Turn) -> bool:
    encoder, sentences = turn.snapshot.encoder, turn.pack.data("matching.allergy_sentences")
    cosines = np.array([remembered_vector(encoder, text) for text in sentences]) @ turn.vector
    return bool(scale_of(encoder, "sentence").levelled(cosines).max() >= ABOUT_THE_SAME)


def needs_confirming(turn: Turn, bid: Bid) -> bool:
    is_owners_command = not bid.label and turn.speaker.role is not Role.GUEST
    if is_owners_command or not _may_be_foreign(turn):
        return False
    texts = (turn.text, Text(bid.label), Text(bid.source))
    return any(_is_about_an_allergy(turn, text) for text in texts) or _means_an_allergy(turn)
