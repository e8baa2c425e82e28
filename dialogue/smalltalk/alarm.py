"""Whether a message that nothing understood is near enough to an emergency to say so."""

from functools import cache

import numpy as np

from dialogue.smalltalk.vectors import head_vector
from dialogue.turn import Turn
from language.encoder import Vector, load_encoder
from language.pack import Pack

LEAST_NEARNESS = 0.4
LEAST_LEAD = 0.05


@cache
def _scenes(language: str, sort: str) -> Vector:
    return load_encoder().encode_known(Pack(language).data(f"emergency.{sort}_scenes"))


def is_alarming(turn: Turn) -> bool:
    if turn.pack.find("emergency.alarming_words", turn.text):
        return True
    alarming, calm = (
        float(np.max(_scenes(turn.pack.language, sort) @ head_vector(turn)))
        for sort in ("alarming", "calm")
    )
    return alarming >= max(LEAST_NEARNESS, calm + LEAST_LEAD)
