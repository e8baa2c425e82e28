"""Splits a message into statements, and reads who each is about, when, and how it is meant."""

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property, lru_cache
from itertools import pairwise

from language.pack import Pack
from language.polarity import is_negated, negations
from language.text import Text

_SENTENCE_END = re.compile(r"[.!?;\n]")
_PAUSE = re.compile(r"[,()/+–—•]|\s-\s")
FULL_STOP, COMMA, RUN_ON = ".", ",", ""
# "I am asking for my son" is about him; "I caught a bad virus from my son" is not.
OBJECT_REACH = 6
MOST_WORDS_IN_AN_ITEM = 3


class Mood(Enum):
    STATED = "stated"
    DOUBTED = "doubted"
    UNKNOWN = "unknown"
    SUPPOSED = "supposed"
    ASKED = "asked"


@lru_cache(maxsize=256)
def word_class(pack: Pack, key: str) -> frozenset[str]:
    return frozenset(pack.data(key))


@dataclass(frozen=True)
class Statement:
    pack: Pack
    text: Text
    """Without the word that joins it to the statement before."""
    joint: str
    mood: Mood = Mood.STATED
    head: "Statement | None" = None
    """For an item of a list, such as "gout" in "I have asthma and gout": the list's beginning."""
    negated: bool = False
    is_shaky: bool = False
    """Its negation, or its place in the sentence, can be read in two ways."""
    is_past: bool = False
    introduces: bool = False
    """It only leads up to the next statement, as in "my doctor says I have asthma"."""
    follows_others: bool = False
    """It has no subject of its own, and comes after talk of someone else."""

    def _class(self, name: str) -> frozenset[str]:
        return word_class(self.pack, f"statements.{name}")

    def has(self, name: str, start: int = 0, end: int | None = None) -> bool:
        return not self._class(name).isdisjoint(
            self.text.stems[start:end] + self.text.words[start:end]
        )

    def names_others(self, start: int = 0, end: int | None = None) -> bool:
        places = range(len(self.text.words))[start:end]
        is_owned = any(self.owns(at) and self.has("others_if_owned", at, at + 1) for at in places)
        return is_owned or self.has("others", start, end)

    @property
    def is_item(self) -> bool:
        return self.head is not None

    @property
    def is_plain(self) -> bool:
        return self.mood is Mood.STATED and not (self.is_shaky or self.follows_others)

    @cached_property
    def body(self) -> Text:
        return self.pack.without_politeness(self.text)

    @cached_property
    def content(self) -> list[str]:
        """The words that are more than the frame of a statement."""
        frame = self._class("frame_words") | self._class("small_words")
        return [word for word in self.text.words if word not in frame and word.isalpha()]

    @property
    def refers_back(self) -> bool:
        return self.pack.match("statements.refers_back", self.text) is not None

    def is_about_others(self, at: int | None = None) -> bool:
        """Whether the word at this place, or else the whole, is said of someone else."""
        if at is not None and self.owns(at):
            return False
        if at is None and self.pack.match("statements.done_to_me", self.text):
            return self.names_others(1)
        end = None
        if self.has("speaker", 0, 1):
            end = OBJECT_REACH if at is None else at
        is_third_person = self.has("third_person", 0, at) and not self.has("speaker")
        is_third_person &= at is not None or not self.has("own")
        return self.follows_others or is_third_person or self.names_others(0, end)

    def owns(self, at: int) -> bool:
        """ "My asthma"."""
        return at > 0 and self.has("own", at - 1, at)

    def denies(self, start: int, end: int) -> bool:
        own = is_negated(self.text, start, end, self.pack)
        return own or (self.is_item and self.negated)

    @property
    def has_other_subject(self) -> bool:
        """ "Sarah is …" or "my tenant has …": a verb that follows no word for the speaker."""
        begins_plainly = self.has("frame_words", 0, 1) and not self.has("own", 0, 1)
        return self.has("verbs", 1) and not begins_plainly and not self.has("speaker")

    @property
    def opens_a_list(self) -> bool:
        """ "I have gout" lends its sense to what is listed after it; "I study gout" does not."""
        if not self.has("speaker", 0, 1):
            return len(self.content) <= MOST_WORDS_IN_AN_ITEM and not self.has_other_subject
        has_plain_verb = self._class("frame_words").issuperset(self.text.words[:2])
        endings = tuple(self.pack.data("statements.verb_endings"))
        return has_plain_verb and not (self.content[1:] and self.content[0].endswith(endings))

    def _is_framed(self, start: int, understood: Set[int]) -> bool:
        frame = self._class("frame_words")
        if self.head and not self.head.opens_a_list:
            return False
        words = enumerate(self.text.words[:start])
        return all(word in frame or word.isdecimal() or at in understood for at, word in words)

    def plainly_affirms(self, start: int, end: int, understood: Set[int]) -> bool:
        is_compared = self.has("comparing", end, end + 1)
        if self.is_shaky or self.negated or (self.names_others(end) and not is_compared):
            return False
        company = self.pack.find_all("statements.in_company", self.text)
        if end == len(self.text.words) and any(heard.end == start for heard in company):
            return False
        if self.owns(start) and self._class("frame_words").issuperset(self.text.words[end:]):
            return True
        after = [at for at in range(end, len(self.text.words)) if at not in understood]
        ends_well = not after or self.has("after_a_term", after[0], after[0] + 1)
        ends_well = ends_well or self.text.words[after[0]].isdecimal()
        is_framed = self._is_framed(start, understood) or self.owns(start)
        return ends_well and is_framed

    def plainly_denies(self, start: int, end: int, understood: Set[int], ever: bool) -> bool:
        """ "No severe asthma" and "no anaphylaxis since May" deny less than the whole."""
        parts = [self, self.head] if self.head else [self]
        if self.is_shaky or not self.denies(start, end) or len(negations(self.text, self.pack)) > 1:
            return False
        if any(part.has("limiting") or (ever and part.has("only_now")) for part in parts):
            return False
        harmless = self._class("after_a_denial")
        rest = enumerate(self.text.words[end:], end)
        ends_well = all(word in harmless or at in understood for at, word in rest)
        return ends_well and self._is_framed(start, understood) and not self.is_past


def _pieces(text: Text, pack: Pack) -> Iterator[tuple[str, Text, bool]]:
    """Each run of words with its joint, and whether a question mark follows it."""
    joints: dict[int, str] = {0: FULL_STOP}
    skipped: dict[int, int] = {}
    openers = pack.find_all("statements.opener", text)
    joints |= {heard.start: RUN_ON for heard in openers if heard.start}
    for at in range(1, len(text.words)):
        if _SENTENCE_END.search(gap := text.gap_before(at)):
            joints[at] = FULL_STOP
        elif _PAUSE.search(gap):
            joints[at] = COMMA
    wholes = (*openers, *pack.find_all("statements.stays_whole", text))
    inside = {at for heard in wholes for at in range(heard.start, heard.end)}
    for heard in pack.find_all("statements.joint", text):
        if heard.start not in inside:
            joints[heard.start] = text.words[heard.start]
            skipped[heard.start] = heard.end
            if joints.get(heard.end) in (RUN_ON, COMMA):
                del joints[heard.end]
    for start, end in pairwise([*sorted(joints), len(text.words)]):
        first = skipped.get(start, start)
        if first < end:
            after = (
                text.gap_before(end) if end < len(text.words) else text.raw[text.tokens[-1].end :]
            )
            yield joints[start], Text(text.original(first, end)), "?" in after


def _own_mood(text: Text, pack: Pack) -> Mood:
    cues = (("unknown", Mood.UNKNOWN), ("supposing", Mood.SUPPOSED), ("doubt", Mood.DOUBTED))
    for name, mood in cues:
        if pack.find(f"statements.{name}", text):
            return mood
    if pack.match("statements.supposing_alone", text):
        return Mood.SUPPOSED
    is_asked = pack.match("statements.question", pack.without_politeness(text))
    return Mood.ASKED if is_asked else Mood.STATED


def _mood(new: Statement, last: Statement | None, is_marked: bool) -> Mood:
    mood = _own_mood(new.text, new.pack)
    if last and new.joint != FULL_STOP:
        if new.pack.match("statements.lead_in", last.body) and last.joint == FULL_STOP:
            return last.mood
        is_embedded = new.joint == RUN_ON and mood is not Mood.ASKED
        if is_embedded and last.mood in (Mood.UNKNOWN, Mood.DOUBTED):
            return last.mood
        continues = is_embedded or new.joint in new.pack.data("statements.listing")
        is_new_start = new.joint == COMMA and not new.is_item
        if continues and last.mood is Mood.SUPPOSED and not is_new_start:
            return last.mood
        if new.is_item and mood is Mood.STATED and new.joint in new.pack.data("statements.listing"):
            mood = last.mood
    if mood is Mood.STATED and is_marked and not new.has("speaker") and not new.is_item:
        return Mood.ASKED
    return mood


def _is_unsafely_placed(new: Statement, last: Statement | None, is_marked: bool) -> bool:
    """As in "I dreamt I had asthma", "I never said I have asthma" or "I have asthma?"."""
    if last is None or new.joint == FULL_STOP:
        return is_marked
    if last.mood is Mood.ASKED and new.has("speaker", 0, 1):
        is_part_of_it = not last.has("speaker") or new.pack.match(
            "statements.introduction", last.text
        )
        return new.joint == RUN_ON and bool(is_part_of_it) and not last.has("it")
    if new.has("verbs", 0, 1) and last.has_other_subject:
        return True
    if new.joint != RUN_ON or new.pack.match("statements.trusted_lead", last.body):
        return is_marked
    return is_marked or bool(last.content) or (last.negated and len(last.text.words) > 1)


def _next(last: Statement | None, new: Statement, is_marked: bool) -> Statement:
    pack, text = new.pack, new.text
    has_subject = new.has("speaker") or new.names_others() or new.has("own", 0, 1)
    is_bare = not has_subject and not new.has("verbs")
    if last and is_bare and new.joint not in (FULL_STOP, RUN_ON):
        new = replace(new, head=last.head or last)
    negated = bool(negations(text, pack))
    is_shaky = _is_unsafely_placed(new, last, is_marked)
    if last and new.is_item and not negated:
        if new.joint in pack.data("statements.excepting"):
            negated = not last.negated and new.joint not in pack.data("statements.contrasting")
            is_shaky |= negated
        elif new.joint in pack.data("statements.listing") and not new.has("restricting", 0, 1):
            negated = last.negated
            is_either = new.joint in pack.data("statements.alternatives")
            is_shaky |= negated != is_either
    is_past = pack.find("statements.past", text) is not None
    is_past &= not pack.find("statements.not_past", text) or bool(
        pack.find("statements.ended", text)
    )
    follows = bool(last and not has_subject and (last.follows_others or last.names_others()))
    return replace(
        new,
        mood=_mood(new, last, is_marked),
        negated=negated,
        is_shaky=is_shaky,
        is_past=is_past or bool(new.head and new.head.is_past),
        follows_others=follows,
    )


def _takes_back(later: Statement, earlier: Statement) -> bool:
    """ "…, no", "…, I don't have it", "…, I mean diabetes", "…, my son has it"."""
    pack = later.pack
    if pack.match("statements.restating", later.text):
        return True
    is_about_it = later.has("it") or pack.match("statements.bare_denial", later.text)
    if later.negated and not earlier.negated and (is_about_it or later.refers_back):
        return not earlier.names_others()
    return later.has("it") and later.names_others() and not earlier.has("speaker")


def _speaks_for_the_list(later: Statement) -> bool:
    """In "asthma and gout run in my family", the last words are about both."""
    starts_anew = later.has("speaker", 0, 1) or later.has("own", 0, 1) or later.names_others(0, 1)
    if starts_anew or later.joint not in later.pack.data("statements.listing"):
        return False
    return later.names_others() or bool(later.pack.find("statements.about_the_list", later.text))


def _revised(earlier: Statement, later: Statement, is_embedding: bool) -> Statement:
    pack = later.pack
    if pack.match("statements.afterthought", later.text) and not is_embedding:
        return replace(earlier, mood=Mood.UNKNOWN if later.mood is Mood.UNKNOWN else Mood.DOUBTED)
    if pack.find("statements.ended", later.text) and (not later.content[2:] or later.has("it")):
        earlier = replace(earlier, is_past=True)
    if later.is_item and later.joint in pack.data("statements.alternatives"):
        if not later.negated:
            earlier = replace(earlier, is_shaky=True)
        elif earlier.joint == COMMA and earlier.negated:
            # "No asthma, gout or eczema": the "or" shows that the "no" covers the whole list.
            earlier = replace(earlier, is_shaky=False, joint=later.joint)
    if later.joint == RUN_ON and pack.match("statements.introduction", earlier.text):
        earlier = replace(earlier, introduces=True)
    return replace(earlier, is_shaky=True) if _takes_back(later, earlier) else earlier


def _looking_back(said: list[Statement]) -> list[Statement]:
    """Later words can change an earlier statement: "…, I think", "…, but I grew out of it"."""
    for place in range(len(said) - 1, 0, -1):
        later, before = said[place], place - 1
        while before and later.pack.match("statements.hesitation", said[before].text):
            before -= 1
        is_embedding = place + 1 < len(said) and said[place + 1].joint == RUN_ON
        said[before] = _revised(said[before], later, is_embedding)
        while _speaks_for_the_list(later) and before >= 0:
            said[before] = replace(said[before], is_shaky=True)
            before = before - 1 if said[before].is_item else -1
    return said


def statements(text: Text, pack: Pack) -> list[Statement]:
    said: list[Statement] = []
    for joint, words, is_marked in _pieces(text, pack) if text.words else ():
        said.append(_next(said[-1] if said else None, Statement(pack, words, joint), is_marked))
    return _looking_back(said)
