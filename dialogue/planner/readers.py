"""The built-in readers for `expects`."""

from collections.abc import Iterator
from dataclasses import replace

from dialogue.answers import read_answer
from dialogue.names import item_names
from dialogue.planner.hearing import Found, Hearing, is_question, read
from dialogue.planner.registry import reader
from dialogue.planner.terms import Term, struct
from dialogue.planner.vocabulary import meanings_in
from dialogue.questions import Question, QuestionKind
from language.dates import days_in, times_in
from language.quantities import numbers_in


@reader("yes_no")
def yes_no(hearing: Hearing) -> Iterator[Found]:
    reading = read_answer(hearing.turn, Question("", "", QuestionKind.YES_NO))
    if reading and isinstance(reading.value, bool) and not reading.confirm_as:
        yield hearing.whole("yes" if reading.value else "no", guess=reading.free)


@reader("dont_know")
def dont_know(hearing: Hearing) -> Iterator[Found]:
    if hearing.turn.hears("answers.says_unknown"):
        yield hearing.whole("dont_know")


@reader("number")
def number(hearing: Hearing) -> Iterator[Found]:
    for each in numbers_in(hearing.turn.text, hearing.turn.pack):
        yield hearing.found(struct("number", each.value), each.start, each.end)


@reader("date")
def day(hearing: Hearing) -> Iterator[Found]:
    turn = hearing.turn
    for each in days_in(turn.text, turn.pack, turn.local_now):
        yield hearing.found(struct("date", each.value.isoformat()), each.start, each.end)


@reader("time")
def time_of_day(hearing: Hearing) -> Iterator[Found]:
    turn = hearing.turn
    for each in times_in(turn.text, turn.pack, turn.local_now, bare=bool(hearing.asked)):
        yield hearing.found(struct("time", f"{each.value:%H:%M}"), each.start, each.end)


@reader("item")
def item(hearing: Hearing) -> Iterator[Found]:
    for mention in item_names(hearing.turn.snapshot).longest_in(hearing.turn.text):
        for key in mention.meanings:
            yield hearing.found(struct("item", key), mention.start, mention.end)


@reader("text")
def free_text(hearing: Hearing) -> Iterator[Found]:
    """Whatever is not a question and not understood otherwise."""
    turn = hearing.turn
    if not is_question(turn, turn.text):
        yield hearing.whole(struct("text", turn.text.raw.strip()), guess=True)


@reader("verbatim")
def verbatim(hearing: Hearing) -> Iterator[Found]:
    yield hearing.whole(struct("text", hearing.turn.text.raw.strip()))


@reader("strictly")
def strictly(hearing: Hearing, vocabulary: Term) -> Iterator[Found]:
    """A vocabulary that counts only in a wholly understood clause: "stop", not "stop by"."""
    return (replace(found, firm=False) for found in read(hearing, [vocabulary]))


@reader("pairs")
def pairs(hearing: Hearing, subjects: Term, values: Term) -> Iterator[Found]:
    """ "A and B up, C down" is `pair(a, up)`, `pair(b, up)`, `pair(c, down)`. Either can lead."""
    mentions = [
        (start, end, is_value, meaning)
        for is_value, name in enumerate((subjects, values))
        for meaning, start, end in meanings_in(hearing.turn, str(name))
    ]
    mentions.sort(key=lambda mention: mention[:2])
    if mentions and mentions[0][2] and not mentions[-1][2]:
        mentions.reverse()
    waiting: list[tuple[Term, int, int]] = []
    latest = None
    for start, end, is_value, meaning in mentions:
        if not is_value:
            waiting.append((meaning, start, end))
            continue
        yield from (Found(struct("pair", each, meaning), a, b) for each, a, b in waiting)
        yield Found(None if waiting else struct(str(values), meaning), start, end)
        waiting, latest = [], meaning
    likewise = hearing.turn.pack.find_all("planner.likewise", hearing.turn.text)
    if waiting and latest is not None and likewise:
        yield from (Found(struct("pair", each, latest), a, b) for each, a, b in waiting)
        yield from (hearing.found(None, heard.start, heard.end) for heard in likewise)
