"""Inputs made of other inputs. Rows are added, moved and removed by redrawing the form."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.html import format_html, format_html_join

from console.forms.inputs import BadInput, Choice, Filled, Flat, Input, Switch, Text
from console.templatetags.console import icon

MOST_NAME_PARTS = 40


def joined(parts: Iterable[str]) -> str:
    return format_html_join("", "{}", ((part,) for part in parts))


def is_blank(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(is_blank, value.values() if isinstance(value, dict) else value))
    return value is None or value is False or value == ""


def inside(name: str, part: str) -> str:
    return f"{name}.{part}" if name else part


@dataclass
class Entry:
    """An input with its label."""

    input: Input
    label: str
    hint: str = ""
    is_rare: bool = False
    """Folded away while it is blank."""
    is_wide: bool = False

    def html(self, name: str, form: Filled) -> str:
        control = self.input.html(name, form, self.label)
        hint = format_html('<p class="hint">{}</p>', self.hint) if self.hint else ""
        errors = ((error,) for error in form.errors.get(name, ()))
        below = joined(
            [
                format_html_join("", '<p class="fault" role="alert">{}</p>', errors),
                format_html('<output data-note="{}"></output>', name),
            ]
        )
        if self.input.is_composite:
            frame = '<fieldset class="entry wide"><legend>{}</legend>{}{}{}</fieldset>'
            return format_html(frame, self.label, hint, control, below)
        label = format_html('<label for="id-{}">{}</label>', name, self.label)
        label = "" if isinstance(self.input, Switch) else label  # type: ignore[assignment]
        is_area = isinstance(self.input, Text) and self.input.rows > 0
        width = "wide" if self.is_wide or is_area else ""
        return format_html(
            '<div class="entry {}">{}{}{}{}</div>', width, label, control, hint, below
        )


@dataclass
class Group(Input):
    entries: dict[str, Entry]
    optional: bool = False
    """Left blank, it is no value at all."""
    is_composite = True

    def flat(self, name: str, value: Any) -> Flat:
        data: Flat = {}
        for part, entry in self.entries.items():
            data |= entry.input.flat(inside(name, part), (value or {}).get(part))
        return data

    def read(self, name: str, data: Flat) -> Any:
        read = {part: e.input.read(inside(name, part), data) for part, e in self.entries.items()}
        given = {part: value for part, value in read.items() if value != ""}
        return None if self.optional and is_blank(given) else given

    def html(self, name: str, form: Filled, label: str) -> str:
        usual: list[str] = []
        folded: dict[str, str] = {}
        for part, entry in sorted(self.entries.items(), key=lambda pair: pair[1].is_rare):
            full = inside(name, part)
            if entry.is_rare and not form.is_used(full):
                folded[entry.label.lower()] = entry.html(full, form)
            else:
                usual.append(entry.html(full, form))
        if folded:
            more = (
                '<details class="wide" id="more-{}"><summary>More: <span>{}</span></summary>'
                '<div class="entries">{}</div></details>'
            )
            usual.append(format_html(more, name, ", ".join(folded), joined(folded.values())))
        return format_html('<div class="entries">{}</div>', joined(usual))


def row_names(name: str, data: Flat) -> list[str]:
    ids = dict.fromkeys(data.get(name, "").split()) if name.count(".") < MOST_NAME_PARTS else ()
    return [f"{name}.{each}" for each in ids]


def rearranged(data: Flat, operation: str) -> Flat:
    """Carries out a row's button: "add NAME", or "remove", "up" or "down" with the row's name."""
    verb, _, target = operation.partition(" ")
    name, _, row = (target, "", "") if verb == "add" else target.rpartition(".")
    ids = data.get(name, "").split()
    if verb == "add":
        ids.append(next(str(n) for n in range(len(ids) + 1) if str(n) not in ids))
    elif row in ids:
        place = ids.index(row)
        ids.remove(row)
        if verb in ("up", "down"):
            ids.insert(max(place - 1, 0) if verb == "up" else place + 1, row)
    return data | {name: " ".join(ids)}


def _button(operation: str, symbol: str, label: str) -> str:
    button = (
        '<button class="btn quiet small" name="rows" value="{0}" aria-label="{1}" title="{1}">'
        "{2}</button>"
    )
    return format_html(button, operation, label, icon(symbol))


@dataclass
class Rows(Input):
    row: Input
    noun: str
    least: int = 0
    """Rows to show even when there is no value."""
    is_composite = True

    def flat(self, name: str, value: Any) -> Flat:
        members: Sequence[Any] = value or [None] * self.least
        data = {name: " ".join(map(str, range(len(members))))}
        for place, member in enumerate(members):
            data |= self.row.flat(f"{name}.{place}", member)
        return data

    def read(self, name: str, data: Flat) -> Any:
        members = (self.row.read(row, data) for row in row_names(name, data))
        return [member for member in members if not is_blank(member)]

    def _row(self, name: str, form: Filled, label: str, can_move: bool) -> str:
        buttons = [
            _button(f"up {name}", "arrow_upward", f"Move {label} up"),
            _button(f"down {name}", "arrow_downward", f"Move {label} down"),
        ] * can_move + [_button(f"remove {name}", "delete", f"Remove {label}")]
        return format_html(
            '<li class="{}"><div>{}<output data-note="{}"></output></div><div>{}</div></li>',
            "boxed" if self.row.is_composite else "",
            self.row.html(name, form, label.capitalize()),
            name,
            joined(buttons),
        )

    def html(self, name: str, form: Filled, label: str) -> str:
        names = row_names(name, form.data)
        rows = (
            self._row(row, form, f"{self.noun} {place}", len(names) > 1)
            for place, row in enumerate(names, start=1)
        )
        return format_html(
            '<input type="hidden" name="{0}" value="{1}"><ol class="rows">{2}</ol>'
            '<div><button class="btn small" name="rows" value="add {0}">{3}Add {4}</button></div>',
            name,
            form.data.get(name, ""),
            joined(rows),
            icon("add"),
            self.noun,
        )


class Pairs(Rows):
    """A mapping. Its row is a group of a `name` and a `value`."""

    def flat(self, name: str, value: Any) -> Flat:
        return super().flat(name, [{"name": k, "value": v} for k, v in (value or {}).items()])

    def read(self, name: str, data: Flat) -> Any:
        pairs = {}
        for row in super().read(name, data):
            if not row.get("name"):
                raise BadInput(name, f"Every {self.noun} needs a name.")
            if row["name"] in pairs:
                raise BadInput(name, f"“{row['name']}” is here twice.")
            pairs[row["name"]] = row.get("value", "")
        return pairs


@dataclass
class Variants(Input):
    """One of several groups, told apart by a field. They are built late, as they can nest."""

    field: str
    label: str
    labels: Mapping[str, str]
    group_for: Callable[[str], Group]
    is_composite = True

    def _group(self, chosen: str) -> Group:
        choice = Entry(Choice(self.labels, redraws=True), self.label)
        group = self.group_for(chosen if chosen in self.labels else next(iter(self.labels)))
        others = {part: entry for part, entry in group.entries.items() if part != self.field}
        return Group({self.field: choice} | others)

    def flat(self, name: str, value: Any) -> Flat:
        return self._group((value or {}).get(self.field, "")).flat(name, value)

    def read(self, name: str, data: Flat) -> Any:
        given = self._group(data.get(inside(name, self.field), "")).read(name, data)
        return {self.field: next(iter(self.labels))} | given

    def html(self, name: str, form: Filled, label: str) -> str:
        return self._group(form.data.get(inside(name, self.field), "")).html(name, form, label)


def edited(form: Input, original: Any, data: Flat, name: str = "") -> Any:
    """What the form now says. Whatever was left as it was drawn keeps its exact value."""

    def merged(stored: Any, drawn: Any, sent: Any) -> Any:
        if sent == drawn:
            return stored
        if not all(isinstance(each, dict) for each in (stored, drawn, sent)):
            return sent
        unseen = {part: value for part, value in stored.items() if part not in drawn}
        return unseen | {
            part: merged(stored.get(part, value), drawn.get(part), value)
            if part in drawn
            else value
            for part, value in sent.items()
        }

    return merged(original, form.read(name, form.flat(name, original)), form.read(name, data))
