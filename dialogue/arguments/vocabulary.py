"""The words and sentences by which a graph's arguments are recognised."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from itertools import takewhile

import numpy as np

from dialogue.arguments.advisory import KINDS, Advisory, advisories
from dialogue.arguments.definitions import StatusArgument
from dialogue.definitions import Phrase
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot, derived
from language.encoder import Encoder, Vector
from language.health import Health
from language.mentions import Lexicon
from language.overlap import telling_words
from language.pack import Pack
from language.spelling import EagerSpeller
from language.text import Text, name_key, words_of

_REAL_WORDS = (
    "grammar.stop_words",
    "health.not_typos",
    "health.vague_words",
    "health.well_words",
    "statements.frame_words",
    "statements.small_words",
    "statements.others",
    "statements.others_if_owned",
    "statements.after_a_term",
)


class Role(Enum):
    NAME = "name"
    """Means the condition: to deny it is to deny the condition."""
    KIND = "kind"
    """Implies the condition, but denying it settles nothing."""
    HINT = "hint"
    """Only suggests the condition."""


@dataclass(frozen=True)
class Term:
    node: str
    role: Role


def _terms(node: StatusArgument) -> Iterator[tuple[str, Term]]:
    has_names = node.names or node.denies or node.allergy or node.count
    names = node.names if has_names else (node.key.replace("_", " "),)
    for role, phrases in ((Role.NAME, names), (Role.KIND, node.kinds), (Role.HINT, node.hints)):
        yield from ((phrase, Term(node.key, role)) for phrase in phrases)


class Vocabulary:
    def __init__(self, advisory: Advisory, pack: Pack, encoder: Encoder) -> None:
        self.advisory, self.pack, self.encoder = advisory, pack, encoder
        nodes = advisory.status.values()
        terms = [entry for node in nodes for entry in _terms(node)]
        self.terms = Lexicon(terms)
        self.sentences = {name_key(text): node for node in nodes for text in node.sentences}
        self.counted = [(node, node.count) for node in nodes if node.count]
        self.allergies = [key for key, node in advisory.conditions.items() if node.allergy]
        self.replies = Lexicon(
            (name, key)
            for key, reply in advisory.replies.items()
            for name in (*reply.names, key.replace("_", " "))
        )
        self.health = Health(pack, encoder, advisory.definition.inputs)
        self._speller = self._speller_for(terms, allergy=False)
        self._allergen_speller = self._speller_for(terms, allergy=True)
        self.inputs = {name_key(text) for text in advisory.definition.inputs}
        self._input_vectors = encoder.encode_known(advisory.definition.inputs)

    def _speller_for(self, terms: list[tuple[str, Term]], allergy: bool) -> EagerSpeller:
        status = self.advisory.status
        spelled = [
            phrase
            for phrase, term in terms
            if term.role is not Role.HINT and status[term.node].allergy == allergy
        ]
        known = {word for phrase, _ in terms for word in words_of(phrase)} | self.health.words
        known |= {word for key in _REAL_WORDS for word in self.pack.data(key)}
        return EagerSpeller([*spelled, *self.pack.data("health.often_misspelled")], known)

    def corrected(self, typed: Text) -> tuple[Text, frozenset[str]]:
        """ "Station" is a typo for "statin" only in talk of an allergy."""
        text, guessed = self._speller.corrected(typed)
        if not self.pack.find("health.reaction", text):
            return text, guessed
        text, more = self._allergen_speller.corrected(text)
        return text, guessed | more

    def is_about_the_subject(self, text: Text) -> bool:
        """ "Is the vaccine safe?" and "which vaccine?" share the graph's words but not its ask."""
        pack, inputs = self.pack, [Text(raw) for raw in self.advisory.definition.inputs]

        def is_impersonal(question: Text) -> bool:
            is_closed = pack.match("arguments.closed_question", question)
            return bool(is_closed and not pack.find("arguments.someone", question))

        if is_impersonal(text):
            return not any(map(is_impersonal, inputs))
        wanted = self._chosen_among(text)
        is_known = any(wanted in taught.stems for taught in inputs)
        is_asked = any(wanted == self._chosen_among(taught) for taught in inputs)
        return is_known and not is_asked and not self.replies.longest_in(text)

    def _chosen_among(self, text: Text) -> str:
        """The stem of "site" in "which vaccination site should I go to?"."""
        heard = self.pack.match("arguments.which", text)
        start = heard.gaps["rest"][0] if heard else len(text.words)
        telling = telling_words(text, self.pack.language)
        return "".join(list(takewhile(telling.__contains__, text.stems[start:]))[-1:])

    def nearness_to_inputs(self, vector: Vector) -> float:
        return float((self._input_vectors @ vector).max())

    @cached_property
    def _sentence_vectors(self) -> tuple[list[StatusArgument], Vector]:
        pairs = [(n, text) for n in self.advisory.status.values() for text in n.sentences]
        return [node for node, _ in pairs], self.encoder.encode_known([text for _, text in pairs])

    def nearest_node(self, vector: Vector) -> tuple[StatusArgument | None, float]:
        nodes, vectors = self._sentence_vectors
        if not nodes:
            return None, 0.0
        nearness = vectors @ vector
        best = int(np.argmax(nearness))
        return nodes[best], float(nearness[best])


@derived(*KINDS, Phrase.kind, Setting.kind)
def vocabularies(snapshot: Snapshot) -> Mapping[str, Vocabulary]:
    return {
        key: Vocabulary(advisory, snapshot.pack, snapshot.encoder)
        for key, advisory in advisories(snapshot).items()
    }
