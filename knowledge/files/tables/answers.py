"""Reads a table of questions and answers as skills."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dialogue.skills.skill import ANSWER, Skill
from knowledge.files.contents import Contents, validated
from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, quoted, some
from knowledge.files.tables.columns import Column, json_list
from knowledge.files.tables.headings import heading_of
from knowledge.files.tables.layout import Table
from knowledge.files.tables.roles import columns_of
from knowledge.files.tables.sections import lone_cell
from knowledge.files.vocabulary import plain
from language.text import slug

_NAMES = ("name", "intent", "key", "skill")


@dataclass
class _Group:
    name: str
    answer: str
    place: str
    questions: dict[str, None] = field(default_factory=dict)


def _is_answer(text: str) -> bool:
    return heading_of(text).meaning == "answer" or text.lower() == "a"


def holds_answers(table: Table) -> bool:
    meanings = {heading_of(text).meaning for text in table.header}
    if table.is_exported or "question" not in meanings:
        return False
    if any(map(_is_answer, table.header)):
        return True
    if "price" not in meanings:
        raise BadFile(table.sheet.place, "it has a question column, but none called “answer”")
    return False


def phrasings_in(cell: str) -> list[str]:
    """A cell may hold several questions, each on its own line or between bars."""
    listed = json_list(cell)
    if listed is not None:
        return [text for member in listed if (text := str(member).strip())]
    parts = re.split(r"(?<=\?)\s*\n|\s\|\s|(?<=\?)\|", cell)
    return [" ".join(part.split()) for part in parts if part.strip()]


def _name_column(columns: list[Column]) -> Column | None:
    named = (c for name in _NAMES for c in columns if c.heading.key == name)
    return next(named, None) or next(
        (c for c in columns if c.heading.meaning == "name" and c.heading.key != "title"), None
    )


def _rows(table: Table, inquiry: Inquiry) -> Iterator[tuple[str, str, list[str], str]]:
    """Each row's name, answer, questions and place."""
    columns = columns_of(table)
    questions = [column for column in columns if column.heading.meaning == "question"]
    answers = next(column for column in columns if _is_answer(column.heading.text))
    named = _name_column(columns)
    names = named.cells if named else [""] * len(table.rows)
    used = {column.index for column in (*questions, answers, named) if column}
    if unused := [column.heading.text for column in columns if column.index not in used]:
        inquiry.note(f"I left out the columns {some(unused)}.")
    by_name = {name: text for name, text in zip(names, answers.cells, strict=True) if name and text}
    for place, row in enumerate(table.rows):
        asked = [text for column in questions for text in phrasings_in(column.cells[place])]
        answer = answers.cells[place] or by_name.get(names[place], "")
        if not answer and (lone := lone_cell(row)) and not lone.endswith("?"):
            inquiry.note(f"I left out {quoted(lone)}, which has no answer.")
        elif not answer:
            raise BadFile(table.cell_place(row, answers.index), "the answer is missing")
        elif not asked:
            raise BadFile(table.cell_place(row, questions[0].index), "the question is missing")
        else:
            yield names[place], answer, asked, table.sheet.row_place(row.number)


def _groups(tables: list[Table], inquiry: Inquiry) -> list[_Group]:
    """Rows with one answer are one skill, unless they are given different names."""
    by_answer: dict[str, dict[str, _Group]] = {}
    groups = []
    for table in tables:
        for name, answer, questions, place in _rows(table, inquiry):
            named = by_answer.setdefault(answer, {})
            group = named.get(name) if name else next(iter(named.values()), None)
            if group is None and "" in named:
                group = named[name] = named.pop("")
                group.name = name
            if group is None:
                group = named[name] = _Group(name, answer, place)
                groups.append(group)
            group.questions |= dict.fromkeys(questions)
    return groups


def is_fixed_answer(skill: Skill) -> bool:
    return not (skill.steps or skill.slots or skill.after) and bool(skill.outputs.get(ANSWER))


def read_answers(tables: list[Table], inquiry: Inquiry, replaces: bool) -> Contents:
    """A skill that exists keeps its other phrasings, unless the file `replaces` them."""
    known = inquiry.snapshot.all(Skill)
    owners = {
        plain(q): key
        for key, skill in known.items()
        if is_fixed_answer(skill)
        for q in skill.inputs
    }
    groups = _groups(tables, inquiry)
    first_asked: dict[str, _Group] = {}
    for group in groups:
        for question in group.questions:
            if (other := first_asked.setdefault(plain(question), group)) is not group:
                inquiry.note(
                    f"{quoted(question)} has two answers: {other.place} and {group.place}."
                )
    contents = Contents()
    taken = {group.name for group in groups}
    for group in groups:
        earlier = (owners.get(plain(question)) for question in group.questions)
        key = group.name or next((found for found in earlier if found and found not in taken), "")
        if not key or (Skill.kind, key) in contents.places:
            stem = key = key or slug(next(iter(group.questions))) or "answer"
            number = 1
            while key in taken or key in known:
                key = f"{stem}_{(number := number + 1)}"
                if group.name and key not in taken:
                    break
        taken.add(key)
        old = known[key].as_json() if key in known and is_fixed_answer(known[key]) else {}
        kept = [q for q in old.get("inputs", ()) if not replaces and plain(q) not in first_asked]
        inputs = [*group.questions, *kept]
        if set(inputs) == set(old.get("inputs", ())):
            inputs = old["inputs"]
        fields = old | {"key": key, "inputs": inputs, "outputs": group.answer}
        contents.add(validated(Skill, fields, group.place), group.place)
    return contents
