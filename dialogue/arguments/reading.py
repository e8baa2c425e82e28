"""The language module: which status arguments a message activates, and how surely.

A fact is set only when every word around a term is understood. Anything less is a weak claim,
which costs one question, where a wrong fact would cost wrong advice.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from dialogue.arguments.consultation import NAME
from dialogue.arguments.definitions import NUMBER, StatusArgument
from dialogue.arguments.vocabulary import Role, Term, Vocabulary, vocabularies
from dialogue.questions import Question
from dialogue.turn import Turn
from language.mentions import Mention
from language.quantities import numbers_in
from language.statements import Mood, Statement, statements
from language.text import Text, name_key, words_of

NEAR_A_SENTENCE = 0.62
MOST_ENCODED = 8
MOST_QUOTED = 60


class Standing(Enum):
    SURE = "sure"
    WEAK = "weak"
    DOUBTED = "doubted"
    UNKNOWN = "unknown"
    SUPPOSED = "supposed"


_STANDINGS = {
    Mood.DOUBTED: Standing.DOUBTED,
    Mood.UNKNOWN: Standing.UNKNOWN,
    Mood.SUPPOSED: Standing.SUPPOSED,
    Mood.ASKED: Standing.SUPPOSED,
}


@dataclass(frozen=True)
class Claim:
    condition: str
    value: bool
    standing: Standing
    words: str = ""
    """A health statement that is not covered, should the condition turn out not to hold."""


@dataclass
class Heard:
    claims: list[Claim] = field(default_factory=list)
    uncovered: list[str] = field(default_factory=list)
    wondered: list[str] = field(default_factory=list)
    """Asked about or supposed, and not covered."""
    withdrawn: list[str] = field(default_factory=list)
    """The stems of denied ailments that are no condition of the graph."""
    about_others: bool = False
    no_allergies: bool = False
    no_other_allergies: bool = False
    asks_for_others: bool = False
    is_well: bool = False
    corrects: bool = False
    questions: list[str] = field(default_factory=list)
    is_past: bool = False
    is_hedged: bool = False

    @property
    def supposed(self) -> dict[str, bool]:
        return {c.condition: c.value for c in self.claims if c.standing is Standing.SUPPOSED}

    @property
    def tells(self) -> bool:
        """Whether it says something of the speaker that the graph knows."""
        return self.no_allergies or any(c.standing is not Standing.SUPPOSED for c in self.claims)

    @property
    def is_empty(self) -> bool:
        found = (self.claims, self.uncovered, self.wondered, self.withdrawn)
        return not (any(found) or self.about_others or self.no_allergies or self.is_well)

    def with_claims(self, claims: Iterable[Claim]) -> "Heard":
        return replace(self, claims=list(claims))


def heard_in(turn: Turn, graph: str) -> Heard:
    """Read once a turn, and only for the graphs that want it."""
    readings: dict[str, Heard] = turn.once(_readings)
    if graph not in readings:
        top = turn.state.top
        asked = top.question if top and top.engine == NAME else None
        readings[graph] = _Reader(vocabularies(turn.snapshot)[graph], asked).read(turn.text)
    return readings[graph]


def _readings(turn: Turn) -> dict[str, Heard]:
    return {}


class _Reader:
    def __init__(self, vocabulary: Vocabulary, asked: Question | None) -> None:
        self.asked = asked.key if asked and asked.key in vocabulary.advisory.conditions else ""
        self.asked_words = set(words_of(asked.text if asked else ""))
        self.vocabulary, self.pack, self.health = vocabulary, vocabulary.pack, vocabulary.health
        self.status: Mapping[str, StatusArgument] = vocabulary.advisory.status
        self.is_strict = vocabulary.advisory.sensitive
        self.heard = Heard()
        self.encoded = 0
        self.guessed: frozenset[str] = frozenset()

    def read(self, typed: Text) -> Heard:
        heard = self.heard
        if "?" not in typed.raw and (node := self.vocabulary.sentences.get(name_key(typed.raw))):
            heard.claims.append(Claim(node.condition, node.value, Standing.SURE))
            return heard
        text, self.guessed = self.vocabulary.corrected(typed)
        said = statements(text, self.pack)
        heard.corrects = self.pack.find("statements.correction", text) is not None
        heard.questions = [s.text.raw for s in said if s.mood is Mood.ASKED]
        heard.asks_for_others = any(
            s.mood is Mood.ASKED and s.names_others() and not s.has("speaker") for s in said
        )
        heard.is_past = any(statement.is_past for statement in said)
        heard.is_hedged = any(s.mood in (Mood.DOUBTED, Mood.UNKNOWN) for s in said)
        earlier: list[Mention[Term]] = []
        for place, statement in enumerate(said):
            mentions = self.vocabulary.terms.longest_in(statement.text)
            if earlier and not mentions and statement.refers_back:
                self._refer_back(statement, earlier)
            is_allergy = self.health.is_allergy(said, place) or bool(
                self.asked in self.vocabulary.allergies
                and self.pack.match("health.allergen_named", statement.text)
            )
            self._read_statement(statement, mentions, is_allergy)
            earlier = mentions
        if self.asked and not heard.claims and not heard.about_others:
            self._read_time(text)
        return heard

    def _read_time(self, text: Text) -> None:
        """ "Only as a child" and "not lately" are neither a yes nor a no."""
        if self.pack.find("statements.another_time", text) and not self.pack.match(
            "statements.ever_since", text
        ):
            self.heard.is_past = True
            self.heard.claims.append(Claim(self.asked, True, Standing.WEAK))

    def _read_statement(
        self, statement: Statement, mentions: list[Mention[Term]], is_allergy: bool
    ) -> None:
        before = len(self.heard.claims)
        node = self.vocabulary.sentences.get(name_key(statement.body.raw))
        if node and statement.is_plain and not (statement.is_item or statement.is_past):
            self.heard.claims.append(Claim(node.condition, node.value, Standing.SURE))
            return
        self._read_counts(statement)
        understood = {at for mention in mentions for at in range(mention.start, mention.end)}
        used = [m for m in mentions if self._read_mention(statement, m, understood, is_allergy)]
        if used or len(self.heard.claims) > before:
            if self.is_strict and not self._read_ailments(statement, understood):
                self._read_complication(statement, max(understood, default=0) + 1)
        elif self.is_strict:
            self._read_health(statement, is_allergy)
        elif statement.mood is Mood.STATED and not statement.is_about_others():
            self._read_by_meaning(statement)

    def _refer_back(self, statement: Statement, earlier: list[Mention[Term]]) -> None:
        """ "My son has asthma, and so do I", or "but not any more"."""
        for term in (term for mention in earlier for term in mention.meanings):
            node = self.status[term.node]
            if term.role is not Role.HINT:
                value = node.value != statement.negated
                self.heard.claims.append(Claim(node.condition, value, Standing.WEAK))

    def _read_counts(self, statement: Statement) -> None:
        text = statement.text
        asked = self.status[self.asked].count if self.asked else None
        is_bare = set(statement.content) <= set(self.pack.data("grammar.numbers"))
        for number in numbers_in(text, self.pack) if self.vocabulary.counted else ():
            padding = self.pack.find_all("arguments.beside_a_count", text)
            start = next((h.start for h in padding if h.end == number.start), number.start)
            for node, count in self.vocabulary.counted:
                if (is_bare and asked and asked.phrases == count.phrases) or any(
                    _surrounds(p, text, start, number.end) for p in count.phrases
                ):
                    is_vague = statement.negated or self.pack.find("statements.vague_count", text)
                    standing = Standing.WEAK if is_vague else Standing.SURE
                    if statement.mood is not Mood.ASKED:
                        standing = _STANDINGS.get(statement.mood, standing)
                    value = count.admits(number.value) == node.value
                    self.heard.claims.append(Claim(node.condition, value, standing))

    def _read_mention(
        self, statement: Statement, mention: Mention[Term], understood: set[int], is_allergy: bool
    ) -> bool:
        is_used = False
        for term in mention.meanings:
            node = self.status[term.node]
            role = term.role
            if node.allergy and not is_allergy:
                if role is Role.NAME and self.health.is_care(statement.text, mention.start):
                    continue
                role = Role.HINT
            is_used = True
            is_general = statement.mood is Mood.ASKED and statement.has("anyone")
            if self.is_strict and statement.is_about_others(mention.start) and not is_general:
                self.heard.about_others = True
            else:
                self.heard.claims.append(self._claim(statement, mention, node, role, understood))
        return is_used

    def _claim(
        self,
        statement: Statement,
        mention: Mention[Term],
        node: StatusArgument,
        role: Role,
        understood: set[int],
    ) -> Claim:
        negated = statement.denies(mention.start, mention.end)
        value = node.value != negated
        is_stated = statement.mood in (Mood.STATED, Mood.DOUBTED)
        is_loose = self.is_strict and role is Role.HINT and is_stated and not negated
        words = _quoted(statement) if is_loose and self._may_matter(statement, node) else ""
        if statement.mood is Mood.ASKED and statement.owns(mention.start):
            return Claim(node.condition, value, Standing.WEAK)
        if standing := _STANDINGS.get(statement.mood):
            return Claim(node.condition, value, standing, words)

        ever = self.status[node.condition].when == "ever"
        if negated:
            is_sure = role is Role.NAME and not node.denies
            is_plain = statement.plainly_denies(mention.start, mention.end, understood, ever)
        else:
            is_plain = statement.plainly_affirms(mention.start, mention.end, understood)
            is_sure = role is not Role.HINT and (ever or not statement.is_past)
        is_sure &= is_plain or not (self.is_strict or statement.is_shaky)
        is_sure &= self.guessed.isdisjoint(statement.text.words)
        return Claim(node.condition, value, Standing.SURE if is_sure else Standing.WEAK, words)

    def _may_matter(self, statement: Statement, node: StatusArgument) -> bool:
        """ "I take aspirin" tells of health even if it is no allergy; "latex is fine" does not."""
        if self.health.is_reassuring(statement):
            return False
        return not node.allergy or self.health.is_telling(statement)

    def _read_ailments(self, statement: Statement, understood: set[int]) -> bool:
        """Ailments by name that are no condition of the graph."""
        found = [m for m in self.health.ailments_in(statement.text) if m.start not in understood]
        for ailment in found:
            words = statement.text.original(ailment.start, ailment.end)
            if statement.is_about_others(ailment.start):
                self.heard.about_others = True
            elif statement.mood is Mood.STATED and statement.plainly_denies(
                ailment.start, ailment.end, understood, ever=False
            ):
                self.heard.withdrawn.append(statement.text.stems[ailment.start])
            elif statement.mood in (Mood.SUPPOSED, Mood.ASKED) and not statement.owns(
                ailment.start
            ):
                self.heard.wondered.append(words)
            else:
                self.heard.uncovered.append(words if understood else _quoted(statement))
        return bool(found)

    def _read_complication(self, statement: Statement, start: int) -> None:
        """What follows a condition in "diabetes with kidney trouble"."""
        text = statement.text
        is_told = statement.is_plain and not statement.negated and not statement.names_others()
        has_more = not set(statement.content).isdisjoint(text.words[start:])
        if is_told and has_more and statement.has("accompanying", start, start + 1):
            self.heard.uncovered.append(text.original(start + 1, len(text.words))[:MOST_QUOTED])

    def _read_health(self, statement: Statement, is_allergy: bool) -> None:
        """A statement with no term of the graph in it."""
        is_said = statement.mood not in (Mood.SUPPOSED, Mood.ASKED)
        if self.health.is_any_allergy(statement):
            self._read_any_allergy(statement, is_said)
        elif self._read_ailments(statement, set()) or self.asked_words >= {*statement.content}:
            return
        elif not is_said:
            self._read_wondering(statement, is_allergy)
        elif statement.is_about_others():
            self.heard.about_others |= is_allergy or self._sounds_like_health(statement)
        elif self.health.is_all_clear(statement):
            self.heard.is_well |= bool(self.pack.find("health.general_health", statement.text))
        elif is_allergy and statement.negated and not statement.is_shaky:
            return
        elif is_allergy or (
            not self._read_by_meaning(statement) and self._sounds_like_health(statement)
        ):
            self.heard.uncovered.append(_quoted(statement))

    def _read_wondering(self, statement: Statement, is_allergy: bool) -> None:
        found = self.health.wondered_about(statement)
        if is_allergy:
            self.heard.wondered.append(_quoted(statement))
        elif found and found[1].content and self._sounds_like_health(found[1]):
            self.heard.wondered.append(found[0][:MOST_QUOTED])

    def _read_any_allergy(self, statement: Statement, is_said: bool) -> None:
        heard, allergies = self.heard, self.vocabulary.allergies
        if statement.is_about_others():
            heard.about_others = True
        elif not is_said:
            meant = allergies if statement.negated else allergies[:1]
            heard.claims += [Claim(key, not statement.negated, Standing.SUPPOSED) for key in meant]
        elif statement.negated:
            heard.no_allergies = statement.mood is Mood.STATED and not statement.is_shaky
            heard.no_other_allergies = self.pack.find("health.others", statement.text) is not None
        elif allergies:
            words = _quoted(statement)
            heard.claims += [Claim(key, True, Standing.WEAK, words) for key in allergies]
        else:
            heard.uncovered.append(_quoted(statement))

    def _sounds_like_health(self, statement: Statement) -> bool:
        if self.health.has_health_words(statement):
            return True
        self.encoded += 1
        return self.encoded <= MOST_ENCODED and self.health.is_near_health(statement)

    def _read_by_meaning(self, statement: Statement) -> bool:
        self.encoded += 1
        if self.encoded > MOST_ENCODED or not statement.content:
            return False
        node, nearness = self.vocabulary.nearest_node(self.health.vector(statement))
        if node is None or nearness < NEAR_A_SENTENCE:
            return False
        words = _quoted(statement) if self.is_strict else ""
        self.heard.claims.append(Claim(node.condition, not statement.negated, Standing.WEAK, words))
        return True


def _surrounds(phrase: str, text: Text, start: int, end: int) -> bool:
    before, after = map(words_of, phrase.split(NUMBER))
    fits_before = text.words[max(start - len(before), 0) : start] == before
    return fits_before and text.words[end : end + len(after)] == after


def _quoted(statement: Statement) -> str:
    words = " ".join(statement.body.raw.split())
    return words if len(words) <= MOST_QUOTED else f"{words[:MOST_QUOTED]}…"
