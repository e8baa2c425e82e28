"""Reads a whole lesson in one message: "when someone asks about parking, say …"."""

import re
from dataclasses import dataclass, replace

from dialogue.wording import capitalised
from language.pack import Pack
from language.patterns import Heard
from language.text import Text
from teaching.lessons.reported import EDGES, is_question, unquoted

_PAUSE = re.compile(r"[,:;?.\n\"”’–—→>=]| - ")
_ANSWER_WITH = re.compile(r"([^\"“]{1,30})([\"“][^\"”]+[\"”])\s*(\w+)\b(.+)", re.DOTALL)
# The surest sign first.
_DIVIDERS = [
    re.compile(sign)
    for sign in (r"->|=>|→|=", r"\n", r":\s", r"(?<=[?”])", " [-–—] ", r"\.\s", ",")
]


@dataclass(frozen=True)
class Dictation:
    asked: str
    answer: str = ""
    after: str | None = None
    """What it follows, in the owner's words; empty for the last answer, None if nothing."""
    has_verb: bool = True
    """Whether the owner said in so many words what to answer."""


def after_word(text: Text, word: int) -> str:
    """All that follows the words before this one, punctuation and emoji included."""
    return text.raw[text.tokens[word - 1].end :] if word else text.raw


def before_word(text: Text, word: int) -> str:
    return text.raw[: text.tokens[word].start]


def leading(pack: Pack, key: str, text: Text) -> Heard | None:
    heard = pack.find(key, text)
    return heard if heard and heard.start == 0 else None


def tidy_answer(pack: Pack, said: str) -> str:
    """The answer without the quotes and the "that" around it. Its own words stay as typed."""
    said = said.lstrip(" \t\n,:;–—=>→").removeprefix("- ")
    text = Text(said)
    if heard := leading(pack, "dictation.before_answer", text):
        said = after_word(text, heard.end).lstrip(EDGES) if said[:1].isalpha() else said
    answer = unquoted(said)
    first, space, rest = answer.partition(" ")
    if answer == said.strip() and leading(pack, "dictation.about_the_guest", Text(answer)):
        first = pack.say("dictation.you")
    is_plain_word = first.strip(",.!").lower() in pack.data("dictation.sentence_openers")
    return f"{capitalised(first) if is_plain_word else first}{space}{rest}"


def _answer_after(pack: Pack, verb: Heard) -> str:
    """ "Tell them to email us" and "ask them to email us" become "Please email us"."""
    said = Text(verb.text.original(verb.start, verb.end))
    is_told = pack.find("dictation.tell", said)
    own_to = pack.find("dictation.not_to_do", said) or pack.find("dictation.to_do", said)
    end = verb.start + own_to.start if own_to and own_to.end == len(said.words) else verb.end
    rest = Text(after_word(verb.text, end))
    for form in ("not_to_do", "to_do") if is_told and rest.raw.lstrip(" ")[:1].islower() else ():
        if heard := leading(pack, f"dictation.{form}", rest):
            return pack.say(f"dictation.please_{form}", rest=after_word(rest, heard.end).strip())
    return tidy_answer(pack, rest.raw)


def first_lesson(pack: Pack, answer: str) -> tuple[str, str]:
    """An answer, and the next lesson if the owner went straight on to it."""
    text = Text(answer)
    for asks in pack.find_all("dictation.someone_asks", text):
        rest = answer[text.tokens[asks.start].start :]
        before = before_word(text, asks.start)
        is_apart = asks.start and before.rstrip(" ")[-1] in '.;!\n"”'
        if is_apart and _split(pack, after_word(text, asks.end)).has_verb:
            return unquoted(before.rstrip("; \n")), rest
    return answer, ""


def _split(pack: Pack, said: str) -> Dictation:
    """Parts the question from the answer: at a word such as "say", or else at a sign."""
    text = Text(said)
    verbs = [verb for verb in pack.find_all("dictation.say", text) if verb.start]
    paused = [verb for verb in verbs if _PAUSE.search(text.gap_before(verb.start))]
    unpaused = [v for v in verbs if not pack.match("dictation.not_before_say", _word_before(v))]
    divider = next(filter(None, (sign.search(said.rstrip(), 3) for sign in _DIVIDERS[:4])), None)
    if not paused and divider:
        unpaused = [v for v in unpaused if text.tokens[v.start].start < divider.start()]
    if verb := next(iter(paused or unpaused), None):
        return Dictation(before_word(text, verb.start), _answer_after(pack, verb))
    if (plain := pack.find("dictation.plain_answer", text)) and plain.start > 1 and not divider:
        is_apart = any(_PAUSE.search(text.gap_before(at)) for at in range(1, plain.start + 1))
        if not is_apart and leading(pack, "dictation.about_a_topic", text):
            answer = said[text.tokens[plain.start].start :]
            return Dictation(before_word(text, plain.start), tidy_answer(pack, answer), None, False)
    if said.startswith(",") and not divider and "?" not in said:
        return Dictation("", tidy_answer(pack, said), has_verb=False)  # "if anyone asks, we are …"
    for sign in _DIVIDERS:
        if (found := sign.search(said, 3)) and said[found.end() :].strip(EDGES + "?\"'"):
            answer = tidy_answer(pack, said[found.end() :].removeprefix('"'))
            return Dictation(said[: found.start()], answer, has_verb=False)
    return Dictation(said, has_verb=False)


def _word_before(heard: Heard) -> Text:
    return Text(heard.text.words[heard.start - 1])


def _with_parent(pack: Pack, dictation: Dictation, before: str, asks: Heard) -> Dictation:
    """Notes what it follows: "after asking X, if they ask Y", "if they ask Y after asking X"."""
    asked = Text(dictation.asked)
    if parent := pack.match("dictation.after_something", Text(before)):
        return replace(dictation, after=parent["parent"])
    if (later := pack.find("dictation.after_asking", asked)) and later.start:
        parent_words = after_word(asked, later.end).strip(EDGES)
        return replace(dictation, asked=before_word(asked, later.start), after=parent_words)
    asking = Text(asks.text.original(asks.start, asks.end))
    is_next = pack.match("dictation.after_that", Text(before)) or pack.find(
        "dictation.then", asking
    )
    return replace(dictation, after="") if is_next else dictation


def _around_asking(pack: Pack, text: Text) -> Dictation | None:
    for asks in pack.find_all("dictation.someone_asks", text)[:2]:
        before, rest = before_word(text, asks.start), after_word(text, asks.end)
        opening = Text(before)
        if pack.find("dictation.mentions", Text(text.original(asks.start, asks.end))):
            rest = pack.say("requests.about", topic=rest.strip()) if rest.strip(EDGES) else rest
        dictation = _with_parent(pack, _split(pack, rest), before, asks)
        if not rest.strip(EDGES):
            return None
        if not opening.words or dictation.after is not None:
            again = pack.find("dictation.and_then_asks", Text(dictation.asked))
            return _second_question(pack, rest) if again and again.start else dictation
        if pack.match("dictation.preamble", opening):
            return dictation
        if pack.match("dictation.show_it", opening):
            return Dictation(rest.rstrip(". "))
        if verb := leading(pack, "dictation.say_first", opening):
            answer = tidy_answer(pack, after_word(opening, verb.end).rstrip(EDGES))
            return Dictation(rest.rstrip(". "), answer)
    return None


def _second_question(pack: Pack, said: str) -> Dictation:
    """ "…about parking and then asks if it is free, say …"."""
    text = Text(said)
    again = pack.find_all("dictation.and_then_asks", text)[0]
    parent = before_word(text, again.start).strip(EDGES)
    return replace(_split(pack, after_word(text, again.end)), after=parent)


def _labelled(pack: Pack, text: Text) -> Dictation | None:
    """ "Q: … A: …", and "the answer to … is …"."""
    for opening, middle in (("q", "a"), ("answer_to", "answer_is"), ("answer_questions", "with")):
        if start := leading(pack, f"dictation.{opening}", text):
            rest = Text(after_word(text, start.end))
            marks = [mark for mark in pack.find_all(f"dictation.{middle}", rest) if mark.start]
            clear = [mark for mark in marks if _PAUSE.search(rest.gap_before(mark.start))]
            if opening == "q":
                marks = clear = [
                    mark for mark in marks if after_word(rest, mark.end).startswith(":")
                ]
            if mark := next(iter(clear or marks[-1:]), None):
                return Dictation(
                    before_word(rest, mark.start), tidy_answer(pack, after_word(rest, mark.end))
                )
    return None


def without_promised_attachment(pack: Pack, answer: str) -> str:
    """The words of "we are here, and send this location"."""
    text = Text(answer)
    for heard in pack.find_all("dictation.and_attachment", text):
        if heard.start and heard.end == len(text.words):
            return unquoted(before_word(text, heard.start).rstrip(EDGES))
    return answer


def _reworded(pack: Pack, text: Text) -> Dictation | None:
    """ "For parking questions, say …" and "answer 'Do you cater?' with …"."""
    if (heard := leading(pack, "dictation.topic_first", text)) and heard["topic"]:
        about = pack.say("requests.about", topic=heard["topic"])
        dictation = _split(pack, f" {about}{after_word(text, heard.end)}")
        return dictation if dictation.answer else None
    quoted = _ANSWER_WITH.fullmatch(text.raw.strip())
    if quoted and pack.match("dictation.answer_with", Text(f"{quoted[1]} {quoted[3]}")):
        return Dictation(quoted[2], tidy_answer(pack, quoted[4]))
    return None


def question_and_answer(pack: Pack, text: Text) -> Dictation | None:
    """ "Do you do cakes? Yes, with two days' notice"."""
    asked, mark, answer = text.raw.partition("?")
    answer = answer.strip(EDGES)
    if not (mark and Text(answer).words) or is_question(pack, answer):
        return None
    return Dictation(f"{asked}?", tidy_answer(pack, answer), has_verb=False)


def read_dictation(pack: Pack, text: Text) -> Dictation | None:
    return _labelled(pack, text) or _around_asking(pack, text) or _reworded(pack, text)


def read_loose_dictation(pack: Pack, text: Text) -> Dictation | None:
    """The ways to dictate that count only from an owner."""
    if asks := leading(pack, "dictation.people_ask", text):
        rest = after_word(text, asks.end)
        return _split(pack, rest) if rest.strip(EDGES) else None
    if heard := pack.match("dictation.tell_who_asks", text):
        answer = after_word(text, heard.gaps["answer"][0])
        return Dictation(heard["asked"], tidy_answer(pack, answer))
    both = question_and_answer(pack, text)
    return both if both and leading(pack, "dictation.a_reply", Text(both.answer)) else None


def read_after_command(pack: Pack, said: str) -> Dictation:
    """What follows /teach or "learn this:" needs no "when someone asks"."""
    return read_dictation(pack, Text(said)) or _split(pack, said)
