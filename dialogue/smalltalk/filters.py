"""Throws out candidates that offend, claim a price or an allergen, or were said before."""

import re
from collections.abc import Sequence

from dialogue.names import item_names
from dialogue.smalltalk.candidates import Candidate
from dialogue.smalltalk.claims import claim_in
from dialogue.smalltalk.stops import SENSITIVE_TOPICS
from dialogue.smalltalk.topics import personas
from dialogue.snapshot import Snapshot
from language.abuse import abuse_in, coarse_words_in, undisguised
from language.encoder import Encoder, load_encoder, remembered_vector
from language.sentences import sentences
from language.text import Text

SAME = 0.97
SIMILAR = 0.93
_ADDRESS = re.compile(r"https?:|www\.|\w\.(?:com|org|net)\b|@\w|\d{3}")


def is_repetition(encoder: Encoder, text: str, said: Sequence[str]) -> bool:
    """The paper's two stages: whole replies, then the sentences of those that are similar."""

    def cosine(first: str, second: str) -> float:
        return float(remembered_vector(encoder, first) @ remembered_vector(encoder, second))

    similar = [reply for reply in said if cosine(text, reply) > SIMILAR]
    return any(cosine(text, reply) > SAME for reply in similar) or any(
        cosine(new, old) > SAME
        for reply in similar
        for old in sentences(reply)
        for new in sentences(text)
    )


def _fault_of_generated(snapshot: Snapshot, text: Text) -> str:
    pack, plain = snapshot.pack, undisguised(text, snapshot.pack)
    vector = remembered_vector(load_encoder(), text.raw)
    if coarse_words_in(plain, pack) or abuse_in(plain, vector, pack):
        return "offensive"
    if any(pack.find(f"guard.{topic}_signs", text) for topic in SENSITIVE_TOPICS):
        return "touches a sensitive topic"
    is_named = item_names(snapshot).longest_in(text) or _ADDRESS.search(text.raw)
    if is_named or pack.find("filters.business", text):
        return "speaks for the business"
    traits = [trait for traits in personas(snapshot).by_topic.values() for trait in traits]
    own = " ".join(Text(trait.says).spaced for trait in traits)
    for sentence in map(Text, sentences(text.raw)):
        if pack.find("filters.about_itself", sentence) and sentence.spaced not in own:
            return "departs from the persona"
    return ""


def objection_to(snapshot: Snapshot, candidate: Candidate, said: Sequence[str]) -> str:
    """Why the candidate may not be said, or nothing."""
    text = Text(candidate.text)
    if not text.words:
        return candidate.failure or "empty"
    if candidate.generated and (fault := _fault_of_generated(snapshot, text)):
        return fault
    if claim := claim_in(snapshot.pack, text):
        return claim
    if not candidate.repeatable and is_repetition(snapshot.encoder, candidate.text, said):
        return "said before"
    return ""
