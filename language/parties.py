"""Finds how many people are coming: "party of 6", "me, my wife and two kids"."""

import re
from dataclasses import dataclass

from language.pack import Pack
from language.quantities import numbers_in
from language.shapes import shapes_in
from language.text import Text


@dataclass(frozen=True)
class Party:
    size: int
    start: int
    end: int
    is_change: bool = False
    """The size is to be added: "one more", or below zero, "two can't make it"."""
    is_weak: bool = False
    """Only a party if one was asked for: "my sister", "two kids", a number by itself."""
    is_number: bool = False


@dataclass(frozen=True)
class _Member:
    size: int
    start: int
    end: int
    kind: str
    """self, all ("4 people"), counted ("2 kids") or related ("my wife", "2 friends")."""


def parties_in(text: Text, pack: Pack, taken: set[int]) -> list[Party]:
    """`taken` holds the words that are something else, such as a date."""
    found = [party for group in _groups(text, pack, taken) if (party := _sum(text, pack, group))]
    for shape in shapes_in(text, pack, "parties.sizes"):
        if not taken.isdisjoint(range(shape.start, shape.end)):
            continue
        implied = pack.data("parties.size_of_noun").get(shape.groups.get("noun"), 1)
        size = shape.number("size", implied) + shape.number("more")
        size = pack.data("parties.size_of_rule").get(shape.rule, size)
        is_change = shape.rule in ("more", "fewer")
        party = Party(-size if shape.rule == "fewer" else size, shape.start, shape.end, is_change)
        rivals = [each for each in found if each.start < party.end and party.start < each.end]
        if all(e.is_weak or (party.start <= e.start and e.end <= party.end) for e in rivals):
            found = [each for each in found if each not in rivals]
            found += [party] if shape.rule != "not_a_party" else []
            taken = taken | set(range(shape.start, shape.end))
    taken = taken | {at for party in found for at in range(party.start, party.end)}
    for number in numbers_in(text, pack):
        if number.start not in taken and isinstance(number.value, int):
            found.append(
                Party(number.value, number.start, number.end, is_weak=True, is_number=True)
            )
    return sorted(found, key=lambda party: party.start)


def _members(text: Text, pack: Pack, taken: set[int]) -> list[_Member]:
    members = []
    for shape in shapes_in(text, pack, "parties.members"):
        if taken.isdisjoint(range(shape.start, shape.end)):
            each = pack.data("parties.size_of_noun").get(shape.groups.get("noun"), 1)
            count = shape.number("size", 12 if "dozen" in shape.groups else 1)
            members.append(_Member(count * each, shape.start, shape.end, shape.rule))
    return members


def _groups(text: Text, pack: Pack, taken: set[int]) -> list[list[_Member]]:
    """Members that are listed together."""
    groups: list[list[_Member]] = []
    for member in _members(text, pack, taken):
        last = groups[-1][-1] if groups else None
        if last and _is_linked(text, pack, last, member):
            groups[-1].append(member)
        else:
            groups.append([member])
    return groups


def _is_linked(text: Text, pack: Pack, last: _Member, member: _Member) -> bool:
    between = " ".join(text.words[last.end : member.start])
    if re.search(r"[.!?;]", text.gap_before(member.start)):
        return False
    is_subject = member.kind == "self" and text.words[member.start] in pack.data("parties.subjects")
    if is_subject and (last.kind != "related" or not between):
        return False
    if last.kind == "self" and text.words[last.start] in pack.data("parties.subjects"):
        return between in pack.data("parties.adding_words")
    return between in pack.data("parties.adding_words") or (not between and last.kind != "all")


def _sum(text: Text, pack: Pack, group: list[_Member]) -> Party | None:
    start, end = group[0].start, group[-1].end
    size, kinds = sum(member.size for member in group), {member.kind for member in group}
    lead = text.words[start - 1] if start else ""
    if kinds == {"self"}:
        is_subject = text.words[start] in pack.data("parties.subjects")
        return None if is_subject else Party(1, start, end, is_weak=True)
    if "self" not in kinds and "all" not in kinds and lead in pack.data("parties.bringing_words"):
        return Party(size + 1, start, end, is_weak="related" not in kinds)
    following = text.words[end] if end < len(text.words) else ""
    is_described = following in pack.data("parties.describing_words") and "self" not in kinds
    is_part = len(group) == 1 and (
        kinds == {"related"} or text.words[end - 1] in pack.data("parties.seldom_alone")
    )
    return Party(size, start, end, is_weak=is_part or (is_described and lead != "for"))
