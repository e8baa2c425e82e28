"""Tells whether a statement is about health: by its words first, then by its meaning."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from language.encoder import Encoder, Vector
from language.mentions import Lexicon, Mention
from language.pack import Pack
from language.statements import FULL_STOP, Statement, word_class
from language.text import Text, words_of

LEAST_NEARNESS = 0.35
PLAINLY_OTHER = 0.5
SHORTEST_ROOT = 3


class Health:
    def __init__(self, pack: Pack, encoder: Encoder, other_topics: Sequence[str] = ()) -> None:
        """`other_topics` are sentences near to health that state nothing about the speaker."""
        self.pack, self.encoder, self._other_topics = pack, encoder, other_topics
        ailments = pack.data("health.ailments")
        self._ailments = Lexicon((name, name) for name in ailments)
        self._endings = tuple(pack.data("health.ailment_endings"))
        lists = (ailments, pack.data("health.body"), pack.data("health.care"))
        self.words = {word for names in lists for name in names for word in words_of(name)}
        self._encode = lru_cache(maxsize=32)(encoder.encode)

    def _has(self, name: str, text: Text) -> bool:
        return not word_class(self.pack, f"health.{name}").isdisjoint(text.stems + text.words)

    def ailments_in(self, text: Text) -> list[Mention[str]]:
        found = self._ailments.longest_in(text)
        named = {at for mention in found for at in range(mention.start, mention.end)}
        return found + [
            Mention(at, at + 1, [word])
            for at, word in enumerate(text.words)
            if at not in named
            and word[SHORTEST_ROOT:].endswith(self._endings)
            and word not in word_class(self.pack, "health.not_ailments")
        ]

    def is_care(self, text: Text, at: int) -> bool:
        """Whether the word is one such as "medicine", which says nothing of an allergy."""
        return self._has("care", Text(text.words[at]))

    def is_allergy(self, said: Sequence[Statement], place: int) -> bool:
        """Whether the things that a statement names are things that someone reacts to."""
        statement = said[place]
        if self.pack.find("health.reaction", statement.text):
            return True
        if statement.is_item and statement.head:
            earlier = [
                s for s in said[:place] if s.head is statement.head or s.text is statement.head.text
            ]
            if any(self.pack.find("health.reaction_to", s.text) for s in earlier):
                return not self.ailments_in(statement.text)
            if self.is_any_allergy(statement.head):
                return True
        for later in said[place + 1 :]:
            if not later.is_item:
                break
            if self.pack.match("health.shared_allergy", later.text):
                return not self.ailments_in(statement.text)
        return False

    def is_any_allergy(self, statement: Statement) -> bool:
        """ "I have allergies" or "no allergies", naming none."""
        vague = word_class(self.pack, "health.vague_words")
        return self._has("allergy_words", statement.text) and set(statement.content) <= vague

    def is_all_clear(self, statement: Statement) -> bool:
        """ "I'm healthy", "no other conditions"."""
        if not statement.negated:
            rest = set(statement.content) - word_class(self.pack, "health.well_words")
            is_body_only = all(self._has("body", Text(word)) for word in rest)
            return is_body_only and self._has("well_words", statement.text)
        return set(statement.content) <= word_class(self.pack, "health.vague_words") | word_class(
            self.pack, "health.care"
        )

    def has_health_words(self, statement: Statement) -> bool:
        text = statement.text
        is_framed = self.pack.find("health.statement", text) is not None
        return is_framed or self._has("body", text) or self._has("care", text)

    def is_reassuring(self, statement: Statement) -> bool:
        return self._has("well_words", statement.text)

    def is_telling(self, statement: Statement) -> bool:
        is_having = self.pack.match("health.having", statement.body) is not None
        return is_having or self.has_health_words(statement)

    def wondered_about(self, statement: Statement) -> tuple[str, Statement] | None:
        """The thing in "can I come with a bad hip?", and the statement that one has it."""
        heard = self.pack.match("health.wondering", statement.text)
        if heard is None or statement.names_others():
            return None
        having = Text(self.pack.say("health.item_as_statement", item=heard["thing"]))
        return heard["thing"], Statement(self.pack, having, FULL_STOP)

    def vector(self, statement: Statement) -> Vector:
        words = statement.body.raw
        if statement.head and statement.head.has("speaker"):
            words = self.pack.say("health.item_as_statement", item=words)
        return self._encode(words)

    @cached_property
    def _examples(self) -> tuple[Vector, Vector]:
        other = [*self.pack.data("health.other_examples"), *self._other_topics]
        health = self.pack.data("health.examples")
        return self.encoder.encode_known(health), self.encoder.encode_known(other)

    def is_near_health(self, statement: Statement) -> bool:
        if statement.introduces or self.pack.match("health.aside", statement.text):
            return False
        vector = self.vector(statement)
        health, other = (float((examples @ vector).max()) for examples in self._examples)
        if self.pack.match("health.having", (statement.head or statement).body):
            # An encoder knows few rare illnesses, so what one has is one unless it is plainly not.
            return health > other or other < PLAINLY_OTHER
        return health >= LEAST_NEARNESS and health > other
