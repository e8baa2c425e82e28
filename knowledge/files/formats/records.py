"""JSON: a list of records, or records grouped under their categories at any depth."""

import json
from collections.abc import Iterator
from typing import Any

from knowledge.files.errors import BadFile
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.limits import MOST_COLUMNS, MOST_NESTING, refuse_beyond, refuse_too_many_rows
from knowledge.files.sheets import Exact, Sheet
from knowledge.files.tables.headings import Heading, heading_of
from knowledge.files.tables.prices import looks_like_price
from knowledge.files.vocabulary import is_one_of

Record = dict[str, Any]
_OPTIONS = ("sizes", "variants", "options", "prices")


def _nesting(value: Any) -> int:
    level, depth = [value], 0
    while level := [found for found in level if isinstance(found, dict | list)]:
        depth += 1
        level = [
            v for found in level for v in (found.values() if isinstance(found, dict) else found)
        ]
    return depth


def _cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip()[-1:], error.doc[error.pos : error.pos + 2]
    if before == "," and after[:1] in ("]", "}"):
        return "there is a comma after the last entry"
    return "it cannot hold comments" if after.startswith(("//", "/*", "#")) else error.msg


def parse_json(name: str, text: str) -> Any:
    """One document, or one on each line."""

    def without_repeats(pairs: list[tuple[str, Any]]) -> Record:
        if len(record := dict(pairs)) < len(pairs):
            keys = [key for key, _ in pairs]
            twice = next(
                key for key, kept in zip(keys, [*record, None], strict=False) if key != kept
            )
            raise BadFile(name, f"{twice!r} is given twice in one object")
        return record

    decoder = json.JSONDecoder(object_pairs_hook=without_repeats, parse_constant=lambda _: None)
    documents, position = [], 0
    try:
        while (position := json.decoder.WHITESPACE.match(text, position).end()) < len(text):  # type: ignore[attr-defined]
            document, position = decoder.raw_decode(text, position)
            documents.append(document)
        depth = _nesting(documents) - 1
    except json.JSONDecodeError as error:
        place = f"{name}, line {error.lineno}, column {error.colno}"
        raise BadFile(place, f"this is not valid JSON: {_cause(error)}") from error
    except RecursionError:
        depth = MOST_NESTING + 1
    except ValueError as error:
        raise BadFile(name, "it holds a number that is too long") from error
    if depth > MOST_NESTING:
        raise BadFile(name, f"values are nested more than {MOST_NESTING} deep")
    return documents[0] if len(documents) == 1 else documents


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return Exact(value)
    if isinstance(value, list):
        members = [_label(member) if isinstance(member, dict) else member for member in value]
        return json.dumps(members, ensure_ascii=False)
    return "" if value is None else str(value)


def _field(record: Record, *meanings: str) -> Any:
    found = (v for key, v in record.items() if heading_of(key).meaning in meanings)
    return next((value for value in found if not isinstance(value, dict | list)), None)


def _label(record: Record) -> str:
    return _cell(_field(record, "name", "category", "size") or next(iter(record.values()), ""))


def _are_records(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(v, dict) for v in value)


def _flat(record: Record, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if _are_records(value) and all(_field(option, "price") for option in value):
            group = "price" if key.lower() in _OPTIONS else key
            yield from ((f"{group} {_label(v)}", _cell(_field(v, "price"))) for v in value)
        elif isinstance(value, dict) and heading_of(key).meaning == "price" and "currency" in value:
            yield key, Exact(" ".join(map(_cell, value.values())))
        elif isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key} ")
        else:
            yield prefix + key, _cell(value)


def _holds_records(key: str, value: Any) -> bool:
    """Whether a field holds further items, as opposed to describing one."""
    if key.lower() in _OPTIONS or _describes(heading_of(key)):
        return False
    if isinstance(value, dict):
        return any(_holds_records(*pair) for pair in value.items())
    return _are_records(value)


def _describes(heading: Heading) -> bool:
    return heading.meaning in ("price", "allergens", "ingredients", "may_contain")


def _is_item(node: Record) -> bool:
    if _field(node, "price", "answer") is not None:
        return True
    return not any(_holds_records(*pair) for pair in node.items())


def _under(categories: tuple[str, ...], label: Any) -> tuple[str, ...]:
    is_category = isinstance(label, str) and label and not is_one_of("containers", label)
    return (*categories, label) if is_category else categories


class _Walker:
    def __init__(self) -> None:
        self.found: list[tuple[Record, tuple[str, ...]]] = []
        self.skipped: list[str] = []

    def listed(self, nodes: list[Any], categories: tuple[str, ...]) -> None:
        for node in nodes:
            if not isinstance(node, dict):
                self.found.append(({"name": node}, categories))
            elif _is_item(node):
                self.found.append((node, categories))
            else:
                self.group(node, _under(categories, _field(node, "name", "category")))

    def group(self, node: Record, categories: tuple[str, ...]) -> None:
        holders = [key for key, value in node.items() if _holds_records(key, value)]
        if not holders:
            self.by_name(node, categories)
        for key in holders:
            is_wrapper = len(holders) == 1 and not is_one_of("sections", key)
            inside = categories if is_wrapper else _under(categories, key)
            (self.listed if isinstance(node[key], list) else self.group)(node[key], inside)
        if holders and not categories:
            self.skipped += [key for key in node if key not in holders]

    def by_name(self, node: Record, categories: tuple[str, ...]) -> None:
        """`{"Margherita": 8.5}` or `{"Margherita": {"price": 8.5}}`, perhaps under categories."""
        if _field(node, "name", "question") is not None:
            self.found.append((node, categories))
            return
        for key, value in node.items():
            if isinstance(value, dict) and any(heading_of(field).meaning for field in value):
                self.found.append(({"name": key} | value, categories))
            elif isinstance(value, dict):
                self.by_name(value, _under(categories, key))
            elif isinstance(value, list):
                self.listed(value, _under(categories, key))
            elif key.endswith("?"):
                self.found.append(({"question": key, "answer": value}, categories))
            elif looks_like_price(_cell(value)):
                self.found.append(({"name": key, "price": value}, categories))
            else:
                self.skipped.append(key)


def read_records(name: str, document: Any, inquiry: Inquiry) -> Sheet:
    if isinstance(document, list) and all(isinstance(row, list) for row in document):
        sheet = Sheet(name)
        for number, row in enumerate(document, start=1):
            sheet.add(number, map(_cell, row))
        return sheet
    walker = _Walker()
    if isinstance(document, list):
        refuse_too_many_rows(len(document), name)
        walker.listed(document, ())
    elif isinstance(document, dict):
        walker.group(document, ())
    if walker.skipped:
        inquiry.note(f"I left out {some(walker.skipped)}, beside the list.")
    records = [
        dict(_flat(record)) | ({"section": _cell(list(categories))} if categories else {})
        for record, categories in inquiry.track(walker.found, "Reading")
    ]
    header = list(dict.fromkeys(key for record in records for key in record))
    refuse_beyond(MOST_COLUMNS, len(header), "fields", name)
    sheet = Sheet(name, row_word="record")
    sheet.add(0, header)
    for number, record in enumerate(records, start=1):
        sheet.add(number, (record.get(key, "") for key in header))
    return sheet
