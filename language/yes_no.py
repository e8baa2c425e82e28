"""Reads a message as the answer to a yes/no question. Only a plain answer is certain."""

import re
from dataclasses import dataclass
from enum import Enum

from language.pack import Pack
from language.polarity import has_negation
from language.text import Text, stem

_STRETCHED = re.compile(r"([^\W\d_])\1{2,}")
_PAUSE = re.compile(r"[,.!;:–—\n-]")
MOST_WORDS = 40


class Certainty(Enum):
    PLAIN = "plain"
    HEDGED = "hedged"
    """ "I think so": an answer for sure, but one to confirm."""
    INDIRECT = "indirect"
    """ "I never touch it": a guess, and the message may be no answer at all."""


@dataclass(frozen=True)
class YesNo:
    value: bool | None
    """None is "I don't know"."""
    certainty: Certainty = Certainty.PLAIN


def _spelled_plainly(text: Text, pack: Pack) -> Text:
    raw = _STRETCHED.sub(r"\1", text.raw)
    for sign, word in pack.data("answers.signs").items():
        raw = raw.replace(sign, f" {word}, ")
    return text if raw == text.raw else Text(raw)


def opening_answer(text: Text, pack: Pack) -> tuple[bool, int] | None:
    """The yes or no that a longer message opens with, and the place where the rest begins."""
    fillers = pack.data("answers.fillers")
    start = next((at for at, word in enumerate(text.words) if word not in fillers), 0)
    for value, name in ((True, "yes"), (False, "no")):
        for heard in pack.find_all(f"answers.opens_{name}", text):
            if heard.start > start:
                break
            stands_alone = (
                heard.end == len(text.words)
                or _PAUSE.search(text.gap_before(heard.end))
                or text.words[heard.end] in pack.data("answers.after_an_answer")
                or (value and heard.end == heard.start + 1)
            )
            if stands_alone:
                return value, heard.end
    return None


def _without_fillers(text: Text, pack: Pack) -> Text:
    fillers = pack.data("answers.fillers")
    text = pack.without_politeness(text)
    return Text(" ".join(word for word in text.words if word not in fillers))


def _plain(text: Text, pack: Pack) -> bool | None:
    """A message made of nothing but yeses, or of nothing but noes."""
    for value, name in ((True, "yes"), (False, "no")):
        if pack.match(f"answers.says_{name}", text):
            return value
        heard = pack.find_all(f"answers.says_{name}", text)
        if heard and sum(part.end - part.start for part in heard) == len(text.words):
            return value
    return None


def _repeats(text: Text, question: Text, pack: Pack) -> bool:
    """Whether all that the message is about comes from the question."""
    empty = {*pack.data("grammar.stop_words"), *pack.data("answers.empty_words")}
    return all(word in empty or stem(word) in question.stems for word in text.words)


def _hedged(text: Text, pack: Pack) -> YesNo | None:
    opening = opening_answer(text, pack)
    rest = Text(" ".join(text.words[opening[1] :])) if opening else text
    for part in (text, rest):
        if pack.match("answers.says_unknown", part):
            return YesNo(None)
        for value, name in ((True, "yes"), (False, "no")):
            if pack.match(f"answers.leans_{name}", part):
                return YesNo(value, Certainty.HEDGED)
    return None


def _elaborated(text: Text, question: Text, pack: Pack) -> YesNo | None:
    """ "Yes, I have a dog" is plain. "Yes, but later" may be anything."""
    opening = opening_answer(text, pack)
    if opening is None:
        return None
    value, end = opening
    rest = _without_fillers(Text(text.original(end, len(text.words))), pack)
    agrees = has_negation(rest, pack) != value
    is_fact = pack.find("answers.asks_for_a_fact", question)
    if value and agrees and is_fact and pack.match("answers.adds_detail", rest):
        return YesNo(True)
    is_plain = agrees and _repeats(rest, question, pack) and not pack.find("answers.proviso", rest)
    return YesNo(value, Certainty.PLAIN if is_plain else Certainty.INDIRECT)


def _indirect(text: Text, question: Text, pack: Pack) -> YesNo | None:
    if pack.find("answers.unsure", text):
        return YesNo(None, Certainty.INDIRECT)
    if pack.match("answers.a_request", text):
        return None
    for value, name in ((True, "yes_despite_negation"), (False, "no")):
        if pack.find(f"answers.suggests_{name}", text):
            return YesNo(value, Certainty.INDIRECT)
    if has_negation(text, pack):
        return YesNo(False, Certainty.INDIRECT)
    topics = set(question.stems) - set(map(stem, pack.data("grammar.stop_words")))
    echoes = topics & set(text.stems) and _repeats(text, question, pack)
    if echoes or pack.find("answers.suggests_yes", text):
        return YesNo(True, Certainty.INDIRECT)
    return None


def read_yes_no(text: Text, question: Text, pack: Pack) -> YesNo | None:
    text = _spelled_plainly(text, pack)
    if not 0 < len(text.words) <= MOST_WORDS:
        return None
    is_asked = "?" in text.raw
    for form in (text, pack.without_politeness(text), _without_fillers(text, pack)):
        if (value := _plain(form, pack)) is not None:
            only_agrees = pack.match("answers.only_agrees", form) and pack.find(
                "answers.asks_for_a_fact", question
            )
            return YesNo(value, Certainty.HEDGED if is_asked or only_agrees else Certainty.PLAIN)
        if hedged := _hedged(form, pack):
            return hedged
    if is_asked:
        return None
    return _elaborated(text, question, pack) or _indirect(text, question, pack)
