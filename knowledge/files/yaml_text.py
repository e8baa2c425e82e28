"""Reads YAML without its surprises, and remembers the line of every value."""

import re
from dataclasses import dataclass
from typing import Any

import yaml

from knowledge.files.errors import BadFile, Path
from knowledge.files.limits import MOST_ALIASED_VALUES, MOST_NESTING

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WHOLE = re.compile(r"-?(0|[1-9]\d{0,17})")
_DECIMAL = re.compile(r"-?(0|[1-9]\d*)?\.\d+([eE][-+]\d+)?")
_CONSTANTS = {"true": True, "false": False, "null": None, "~": None, "": None}


def plain_value(text: str) -> Any:
    """Unlike YAML 1.1, leaves `no`, `12:30`, `007` and dates as the text that they look like."""
    if _WHOLE.fullmatch(text):
        return int(text)
    return float(text) if _DECIMAL.fullmatch(text) else _CONSTANTS.get(text.lower(), text)


@dataclass
class Document:
    name: str
    value: Any
    lines: dict[Path, int]

    def place(self, path: Path) -> str:
        """The file and the line of as much of the path as exists."""
        found: Path = ()
        for part in path:
            if (*found, part) in self.lines:
                found = (*found, part)
        return f"{self.name}, line {self.lines.get(found, 1)}" if self.lines else self.name


class _Builder:
    """Works from the parser's events, so that limits hold before anything large is built."""

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.events = yaml.parse(text, Loader=_LOADER)
        self.lines: dict[Path, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = self.aliased = 0

    def refuse(self, event: Any, cause: str) -> BadFile:
        return BadFile(f"{self.name}, line {event.start_mark.line + 1}", cause)

    def document(self) -> Document:
        values: list[Any] = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                if values:
                    raise self.refuse(event, "a file can hold only one YAML document")
                values.append(self.value(event, ()))
        return Document(self.name, values[0] if values else None, self.lines)

    def value(self, event: Any, path: Path) -> Any:
        if len(path) > MOST_NESTING:
            raise self.refuse(event, f"values are nested more than {MOST_NESTING} deep")
        self.lines.setdefault(path, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise self.refuse(event, f"the YAML tag {event.tag} is not allowed")
        before = self.count
        self.count += 1
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else plain_value(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self.sequence(path)
        else:
            value = self.mapping(path)
        if event.anchor:
            self.anchors[event.anchor] = value, self.count - before
        return value

    def alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self.refuse(event, f"*{event.anchor} names nothing before it")
        value, size = self.anchors[event.anchor]
        self.count += size
        self.aliased += size
        if self.aliased > MOST_ALIASED_VALUES:
            raise self.refuse(event, f"aliases repeat more than {MOST_ALIASED_VALUES:,} values")
        return value

    def sequence(self, path: Path) -> list[Any]:
        values: list[Any] = []
        while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
            values.append(self.value(event, (*path, len(values))))
        return values

    def mapping(self, path: Path) -> dict[str, Any]:
        values: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.refuse(event, "a key must be plain text")
            if event.value in values:
                raise self.refuse(event, f"{event.value!r} is given twice")
            self.lines[*path, event.value] = getattr(event.start_mark, "line", 0) + 1
            values[event.value] = self.value(next(self.events), (*path, event.value))
        merged = values.pop("<<") if isinstance(values.get("<<"), dict) else {}
        return merged | values


def read_yaml(name: str, text: str) -> Document:
    try:
        return _Builder(name, text).document()
    except yaml.MarkedYAMLError as error:
        line = getattr(error.problem_mark, "line", 0) + 1
        cause = " ".join(filter(None, [error.problem, error.context]))
        before, faulty = ["", "", *text.split("\n")[:line]][-2:]
        if re.match(r" *\t", faulty):
            cause = "it is indented with a tab; use spaces"
        elif any(re.search(r"^ *\xa0|[:-]\xa0", each) for each in (before, faulty)):
            cause = "this line or the one above has a no-break space; type a plain one"
        raise BadFile(f"{name}, line {line}", f"this is not valid YAML: {cause}") from error
    except yaml.reader.ReaderError as error:
        line = text.encode()[: error.position].count(b"\n") + 1
        raise BadFile(f"{name}, line {line}", "it holds a control character") from error
