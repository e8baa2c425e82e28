"""Takes the words for a new item apart: its price, its name, and each detail."""

import re
from itertools import pairwise

from dialogue.names import category_names, item_names
from language.quantities import numbers_in
from language.text import Text
from teaching.updates.statement import Statement
from teaching.updates.values import edits_in, tag_called
from teaching.updates.when import without

_BREAK = re.compile(r"\s[-–—]\s|[,;:()]|\.(?:\s|$)")


def _is_no_price(said: Statement, text: Text, start: int) -> bool:
    """The number in "B12" or in "population 230000"."""
    if not start:
        return False
    tag = tag_called(said, text.words[start - 1])
    return not text.gap_before(start) or (tag is not None and tag.type == "number")


def take_price(said: Statement, text: Text) -> tuple[float | None, Text]:
    """The number that looks most like money: "4 Cheese Pizza 12" costs 12."""
    money = {*said.turn.pack.data("updates.money_words"), *said.turn.pack.data("updates.cents")}
    leads, found = said.turn.pack.data("updates.before_a_price"), []
    for number in numbers_in(text, said.turn.pack):
        start, end = number.start, number.end
        start -= bool(start and text.words[start - 1] in money)
        end += bool(end < len(text.words) and text.words[end] in money)
        words = text.original(start, end)
        is_last = end == len(text.words) or bool(text.gap_before(end).strip())
        if _is_no_price(said, text, start):
            continue
        if not words.isalnum() or (is_last and (words.isdecimal() or end > number.end)):
            while start and text.words[start - 1] in leads:
                start -= 1
            found.append((not words.isalnum(), start, end, words))
    if not found:
        return None, text
    _, start, end, words = max(found)
    return said.amount(words), without(text, [(start, end)])


def category_named(said: Statement, words: str) -> str:
    return next(iter(category_names(said.snapshot).look_up(said.bare(words))), "")


def _without_links(said: Statement, words: str) -> list[str]:
    """ "Lille in France with population 230000" is a name and two details that the data knows."""
    text = Text(words)
    for link in reversed(said.turn.pack.find_all("updates.links_a_detail", text)):
        detail = text.original(link.end, len(text.words)) if link.end < len(text.words) else ""
        if link.start and detail and (piece := _as_detail(said, text.words[link.start], detail)):
            return [*_without_links(said, text.original(0, link.start)), piece]
    return [words]


def _as_detail(said: Statement, link: str, words: str) -> str:
    """Only a number or a pointer: "Burger with cheese" is a name."""
    if any(edit.tag.type == "number" for edit in edits_in(said, words)):
        return words
    is_place = said.says("links_a_place", Text(link))
    for key in item_names(said.snapshot).look_up(words) if is_place else ():
        for tag in (tag_called(said, name) for name in said.snapshot.items[key].categories):
            if tag and tag.type == "pointer":
                return f"{tag.label} {words}"
    return ""


def _pieces(said: Statement, text: Text) -> list[str]:
    """The name, then each thing said about it."""
    starts = [h.start for h in said.turn.pack.find_all("updates.starts_a_detail", text) if h.start]
    cuts = [0, *(text.tokens[start].start for start in starts), len(text.raw)]
    chunks = [text.raw[a:b].strip(" ,;:.") for a, b in pairwise(cuts)]
    first = [p for part in _BREAK.split(chunks[0]) for p in _without_links(said, part.strip())]
    return [piece for piece in (*first, *chunks[1:]) if Text(piece).words]


def _kind_of_item(said: Statement, words: str) -> list[str] | None:
    """ "A vegan pizza" is the details "pizza" and "vegan". None for any other words."""
    *qualities, noun = said.bare(words).split() or [""]
    if said.says("a_thing", Text(words)):
        return []
    if category_named(said, words):
        return [words]
    is_thing = said.says("a_thing", Text(noun))
    if (is_thing or category_named(said, noun)) and all(edits_in(said, word) for word in qualities):
        return qualities if is_thing else [noun, *qualities]
    return None


def name_and_details(said: Statement, text: Text) -> tuple[str, list[str]]:
    """From "pizza, Calzone", "a pizza called Calzone" or "Calzone to the pizzas"."""
    pieces = _pieces(said, text)
    section = said.says("is_a", Text(pieces[0])) if pieces[1:] else None
    if section and category_named(said, section["category"]):
        pieces[0] = section["category"]
    kind = _kind_of_item(said, pieces[0]) if pieces else None
    is_followed_by_name = len(pieces) > 1 and not edits_in(said, pieces[1])
    if kind is None and is_followed_by_name and f" {pieces[0]}:" in said.text.raw:
        # "A new book: Solaris" says what it is before it names it.
        kind = [] if pieces[0].isalpha() and pieces[0].islower() else None
    if kind is not None and (len(kind) < 2 or is_followed_by_name):
        pieces = pieces[1:]
    else:
        kind = []
    name, *details = pieces or [""]
    for heard in said.readings("with_category", Text(name)):
        if (more := _kind_of_item(said, heard["category"])) is not None:
            name, kind = heard["name"], [*kind, *more]
            break
    name = said.bare(called["name"] if (called := said.says("called", Text(name))) else name)
    first, _, rest = name.partition(" ")
    is_announced = f" {said.say('new_word')} {first.lower()} " in f" {said.text.spaced}"
    is_a_kind = rest and (is_announced or (first.islower() and rest[:1].isupper()))
    if is_a_kind and category_named(said, first):
        name, kind = rest, [first, *kind]
    return name.title() if name.islower() else name, [*kind, *details]
