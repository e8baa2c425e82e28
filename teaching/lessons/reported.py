"""Turns what an owner says that guests ask into the words that a guest would use."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from dialogue.wording import capitalised
from language.pack import PLACEHOLDER, Pack
from language.patterns import compile_pattern
from language.text import Text

_QUOTED = re.compile(r"[\"“”«»„]([^\"“”«»„]+)[\"“”«»„]|(?<!\w)['‘](\w.*?)['’](?!\w)")
_BETWEEN_QUESTIONS = re.compile(r"(?<=\?)\s+|\n+")
_WORD = re.compile(r"[^\W\d_]+(?:['’][^\W\d_]+)?")
EDGES = " \t\n,:;-–—=>→"
MOST_QUESTIONS = 30
MOST_TOPICS = 4


@dataclass(frozen=True)
class Asked:
    questions: tuple[str, ...]
    topic: str = ""


def unquoted(text: str) -> str:
    text = text.strip()
    found = _QUOTED.fullmatch(text) or _QUOTED.fullmatch(text.removesuffix("."))
    return (found[1] or found[2]).strip() if found else text


def rewrites(pack: Pack, table: str, text: str) -> Iterator[str]:
    """The text as each fitting rule of a table words it. A rule is a pattern and its wordings."""
    words = Text(text)
    for pattern, *wordings in pack.data(table):
        if heard := compile_pattern(pattern).match(words):
            gaps = {name: _with_brackets(words, *span) for name, span in heard.gaps.items()}
            for wording in wordings:
                yield _filled(wording, gaps)


def _with_brackets(text: Text, start: int, end: int) -> str:
    """A span as it was typed, with the brackets of a slot at either end."""
    first, last = text.tokens[start].start, text.tokens[end - 1].end
    return text.raw[
        first - text.raw.endswith("<", 0, first) : last + text.raw.startswith(">", last)
    ]


def _filled(wording: str, gaps: dict[str, str]) -> str:
    text = " ".join(PLACEHOLDER.sub(lambda found: gaps.get(found[1], ""), wording).split())
    return capitalised(text.replace(" ?", "?").replace(" |?", "|?"))


def _from_the_guests_side(pack: Pack, text: str) -> str:
    swaps = pack.data("reported.pronouns")
    return _WORD.sub(lambda found: swaps.get(found[0].lower().replace("’", "'"), found[0]), text)


def as_question(pack: Pack, text: str) -> str:
    text = capitalised(text.strip(EDGES))
    needs_mark = text[-1:].isalnum() and pack.match("reported.question", Text(text))
    return f"{text}?" if needs_mark else text


def is_question(pack: Pack, text: str) -> bool:
    return text.rstrip().endswith("?") or pack.match("reported.question", Text(text)) is not None


def _is_indefinite(pack: Pack, wording: str) -> bool:
    return pack.find("reported.needs_indefinite", Text(wording)) is not None


def _about(pack: Pack, subject: str, wordings: str) -> Asked:
    subject = _from_the_guests_side(pack, subject)
    joiner = rf"\s*(?:[,/]|\b{re.escape(pack.say('grammar.or'))}\b)\s*"
    topics = [topic for topic in re.split(joiner, subject) if topic][:MOST_TOPICS]
    questions = [
        capitalised(wording.replace("{topic}", topic))
        for topic in topics
        for wording in pack.texts(wordings)
        # "Do you have the terrace?" is nothing that a guest would ask.
        if not (pack.match("reported.definite", Text(topic)) and _is_indefinite(pack, wording))
    ]
    bare = pack.match("reported.bare_topic", Text(topics[0])) if topics else None
    return Asked(tuple(questions), bare["topic"] if bare else "")


def _quotations(pack: Pack, said: str) -> list[str]:
    """The quoted parts, if the rest only joins them."""
    rest = Text(_QUOTED.sub(" ", said))
    is_all_quoted = not rest.words or pack.match("reported.between_quotes", rest)
    return [found[1] or found[2] for found in _QUOTED.finditer(said)] if is_all_quoted else []


def read_asked(pack: Pack, said: str, reported: bool = True) -> Asked:
    """From "about parking", "if we deliver", or questions as they stand."""
    said = said.strip(EDGES)
    text = Text(said)
    if about := pack.match("reported.about", text):
        subject = about["topic"]
        if not pack.match("reported.clause", Text(subject)):
            return _about(pack, subject, "reported.topic_questions")
        said, reported = subject, True
    elif wanted := pack.match("reported.wants", text):
        return _about(pack, wanted["topic"], "reported.wanted_questions")
    elif quotes := _quotations(pack, said):
        return Asked(tuple(as_question(pack, quote) for quote in quotes[:MOST_QUESTIONS]))
    parts = [part.strip(EDGES) for part in _BETWEEN_QUESTIONS.split(said)]
    questions = [_direct(pack, part) if reported else part for part in parts if part]
    return Asked(tuple(as_question(pack, question) for question in questions[:MOST_QUESTIONS]))


def _direct(pack: Pack, said: str) -> str:
    """ "if we deliver" becomes "Do you deliver?". A direct question stays as it is."""
    if heard := pack.match("reported.another", Text(said)):
        said = said[heard.text.tokens[heard.gaps["rest"][0]].start :]
    rewritten = next(rewrites(pack, "reported.rules", said), None)
    if rewritten is None or pack.match("reported.direct", Text(said)):
        return said
    first, _, rest = rewritten.partition("|")
    return f"{first}{_from_the_guests_side(pack, rest)}"
