"""Inputs for single values. Each turns a value into a form's texts, draws them, and reads them."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from typing import Any

from django.forms.utils import flatatt
from django.utils.html import format_html, format_html_join

Flat = dict[str, str]
"""What a form holds, by the inputs' dotted names."""
_NUMBER = re.compile(r"-?\d{1,30}(\.\d{1,30})?", re.ASCII)
_MEMBER = re.compile(r'\s*("(?:\\.|[^"\\])*"(?=\s*(?:,|$))|[^,]+)')
_TRUTHS = {"yes": True, "true": True, "no": False, "false": False}


class BadInput(Exception):
    def __init__(self, name: str, message: str) -> None:
        super().__init__(message)
        self.name = name


@dataclass
class Filled:
    data: Flat
    errors: dict[str, list[str]] = field(default_factory=dict)

    def is_used(self, name: str) -> bool:
        given = (key for key, text in self.data.items() if text)
        return any(f"{key}.".startswith(f"{name}.") for key in (*given, *self.errors))

    def attributes(self, name: str, label: str, **more: str) -> str:
        given = {"id": f"id-{name}", "name": name, "aria-label": label, **more}
        given["aria-invalid"] = "true" if name in self.errors else ""
        return flatatt({key: value for key, value in given.items() if value})


class Input:
    is_composite = False
    """It is several controls, under a legend."""

    def flat(self, name: str, value: Any) -> Flat:
        return {name: "" if value is None else str(value)}

    def read(self, name: str, data: Flat) -> Any:
        """An empty text stands for the field's default."""
        return data.get(name, "").strip()

    def html(self, name: str, form: Filled, label: str) -> str:
        raise NotImplementedError


@dataclass
class Text(Input):
    type: str = "text"
    rows: int = 0
    placeholder: str = ""
    suggestions: str = ""
    """The name of a datalist on the page."""
    style: str = ""

    def html(self, name: str, form: Filled, label: str) -> str:
        text = form.data.get(name, "")
        more = {"placeholder": self.placeholder, "class": self.style}
        if self.style == "code":
            more["spellcheck"] = "false"
        if self.rows or "\n" in text:
            rows = max(self.rows, 1)
            more["style"] = f"min-height:calc({rows}lh + 16px)"
            attributes = form.attributes(name, label, rows=str(rows), **more)
            return format_html("<textarea{}>\n{}</textarea>", attributes, text)
        more["list"] = self.suggestions and f"suggest-{self.suggestions}"
        more["step"] = "any" if self.type == "number" else ""
        return format_html(
            "<input{}>", form.attributes(name, label, type=self.type, value=text, **more)
        )


def number_or_text(text: str) -> int | float | str:
    if not _NUMBER.fullmatch(text):
        return text
    return float(text) if "." in text else int(text)


def _members(text: str) -> list[str]:
    return [member.strip() for member in _MEMBER.findall(text) if member.strip()]


def _unquoted(text: str) -> str:
    if text.startswith('"') and text.endswith('"'):
        with suppress(ValueError):
            return json.loads(text)
    return text


class Commas(Text):
    """Texts on one line. One that has a comma goes in quotes."""

    def member(self, text: str) -> Any:
        return _unquoted(text)

    def written(self, member: Any) -> str:
        if isinstance(member, bool):
            return "yes" if member else "no"
        text = str(member)
        is_plain = not re.search('[,"]', text) and self.member(text.strip()) == member
        return text if is_plain else json.dumps(member, ensure_ascii=False)

    def flat(self, name: str, value: Any) -> Flat:
        return {name: ", ".join(map(self.written, value or ()))}

    def read(self, name: str, data: Flat) -> Any:
        return [self.member(text) for text in _members(data.get(name, ""))]


class Loose(Commas):
    """A text, a number, yes or no; with commas, a list of them."""

    def member(self, text: str) -> Any:
        if text.startswith('"'):
            return _unquoted(text)
        return _TRUTHS.get(text.lower(), number_or_text(text))

    def flat(self, name: str, value: Any) -> Flat:
        if isinstance(value, list | tuple):
            return {name: super().flat(name, value)[name] + "," * (len(value) < 2)}
        return {name: "" if value is None else self.written(value)}

    def read(self, name: str, data: Flat) -> Any:
        members = super().read(name, data)
        if len(members) > 1 or data.get(name, "").strip().endswith(","):
            return members
        return members[0] if members else ""


class Lines(Text):
    def flat(self, name: str, value: Any) -> Flat:
        return {name: "\n".join(" ".join(str(line).splitlines()) for line in value or ())}

    def read(self, name: str, data: Flat) -> Any:
        return [line.strip() for line in data.get(name, "").split("\n") if line.strip()]


@dataclass
class Moment(Input):
    """A date and time, in the bot's time zone."""

    zone: tzinfo

    def flat(self, name: str, value: Any) -> Flat:
        if not value:
            return {}
        at = datetime.fromisoformat(value)
        return {name: f"{at.astimezone(self.zone) if at.tzinfo else at:%Y-%m-%dT%H:%M}"}

    def read(self, name: str, data: Flat) -> Any:
        if not (text := super().read(name, data)):
            return ""
        with suppress(ValueError):
            if 1900 < (at := datetime.fromisoformat(text)).year < 3000:
                return at.replace(tzinfo=self.zone).isoformat()
        raise BadInput(name, "This is not a date and time.")

    def html(self, name: str, form: Filled, label: str) -> str:
        return Text("datetime-local").html(name, form, label)


class Switch(Input):
    def flat(self, name: str, value: Any) -> Flat:
        return {name: "on"} if value else {}

    def read(self, name: str, data: Flat) -> Any:
        return bool(data.get(name))

    def html(self, name: str, form: Filled, label: str) -> str:
        checked = "checked" if form.data.get(name) else ""
        attributes = form.attributes(name, "", type="checkbox", checked=checked)
        return format_html('<label class="check"><input{}> {}</label>', attributes, label)


@dataclass
class Choice(Input):
    labels: Mapping[str, str]
    """By value."""
    redraws: bool = False
    """Other inputs depend on it."""

    def html(self, name: str, form: Filled, label: str) -> str:
        chosen = form.data.get(name, "")
        labels = {**self.labels} | ({} if chosen in ("", *self.labels) else {chosen: chosen})
        options = format_html_join(
            "",
            '<option value="{}"{}>{}</option>',
            ((value, " selected" * (value == chosen), text) for value, text in labels.items()),
        )
        attributes = form.attributes(name, label, **{"data-redraws": "1" * self.redraws})
        return format_html("<select{}>{}</select>", attributes, options)


@dataclass
class Choices(Input):
    labels: Mapping[str, str]
    is_composite = True

    def flat(self, name: str, value: Any) -> Flat:
        return {f"{name}.{each}": "on" for each in value or ()}

    def read(self, name: str, data: Flat) -> Any:
        return [each for each in self.labels if data.get(f"{name}.{each}")]

    def html(self, name: str, form: Filled, label: str) -> str:
        boxes = ((Switch().html(f"{name}.{v}", form, text),) for v, text in self.labels.items())
        return format_html('<div class="choices">{}</div>', format_html_join("", "{}", boxes))
