"""Reads a clean CSV of items, or of questions and answers."""

import csv
import io
import re

from dialogue.definitions import Item, Tag
from dialogue.skills.skill import Skill
from knowledge.files.bundles import Contents
from language.text import slug

_TRUTH = {"yes": True, "true": True, "no": False, "false": False}


def read_table(name: str, text: str, category: str = "") -> Contents:
    header, *rows = csv.reader(io.StringIO(text, newline=""))
    records = [
        dict(zip(map(slug, header), map(str.strip, row), strict=False)) for row in rows if row
    ]
    contents = Contents()
    if "question" in records[0] and "answer" in records[0]:
        by_answer: dict[str, list[dict[str, str]]] = {}
        for record in records:
            by_answer.setdefault(record["answer"], []).append(record)
        for answer, group in by_answer.items():
            key = group[0].get("name") or slug(group[0]["question"])
            inputs = [record["question"] for record in group]
            contents.add(
                Skill.model_validate({"key": key, "inputs": inputs, "outputs": answer}), name
            )
        return contents
    tags = [_tag(key, records) for key in records[0] if key not in ("name", "category")]
    for tag in tags:
        contents.add(tag, name)
    for record in records:
        values = {tag.key: _value(tag, record[tag.key]) for tag in tags if record.get(tag.key)}
        categories = [found for found in (record.get("category"), category) if found]
        item = {"name": record["name"], "categories": categories, "values": values}
        contents.add(Item.model_validate(item), name)
    return contents


def _tag(key: str, records: list[dict[str, str]]) -> Tag:
    cells = [record[key] for record in records if record.get(key)]
    if key in ("allergens", "ingredients"):
        return Tag(key=key, type="allergens" if key == "allergens" else "list")
    if all(cell.lower() in _TRUTH for cell in cells):
        return Tag(key=key, type="boolean")
    if all(re.fullmatch(r"-?(0|[1-9]\d*)(\.\d+)?", cell) for cell in cells):
        return Tag(key=key, type="money" if key == "price" else "number")
    return Tag(key=key)


def _value(tag: Tag, cell: str) -> object:
    if tag.is_numeric:
        return float(cell) if "." in cell else int(cell)
    if tag.type in ("list", "allergens"):
        return [] if cell == "none" else [part.strip() for part in re.split("[,;|]", cell)]
    return _TRUTH[cell.lower()] if tag.type == "boolean" else cell
