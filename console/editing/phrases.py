"""Built-in phrases, and a bot's own wordings of them."""

from dataclasses import dataclass
from typing import Any

from console.editing.definitions import DefinitionEditor
from console.forms.composites import Entry
from console.forms.inputs import Flat, Lines
from dialogue.definitions import Change, Definition, Phrase
from dialogue.snapshot import Snapshot
from language.pack import PLACEHOLDER, built_in_phrase
from language.pack_files import pack_file, pack_names

_PATTERNS = "Patterns that the bot listens for, one a line. (a|b) is either, and [a] is optional."


@dataclass(frozen=True)
class Listed:
    key: str
    is_heard: bool
    texts: list[str]
    is_own: bool


def all_phrases(snapshot: Snapshot) -> list[Listed]:
    """The bot's own first, then what it says, then what it listens for."""
    own, pack = snapshot.all(Phrase), snapshot.pack
    keys = (
        (f"{file}.{name}", section)
        for section in ("say", "hear")
        for file in pack_names()
        for name in pack_file(file).get(section, {})
    )
    found = [
        Listed(
            key,
            section == "hear",
            list(own[key].texts) if key in own else _built_in(key, pack.language),
            key in own,
        )
        for key, section in keys
    ]
    return sorted(found, key=lambda phrase: not phrase.is_own)


def _built_in(key: str, language: str) -> list[str]:
    phrase = built_in_phrase(key, language) or built_in_phrase(key)
    return list(map(str, phrase[1])) if phrase else []


class PhraseEditor(DefinitionEditor):
    template = "console/editing/phrase.html"

    @property
    def built_in(self) -> list[str]:
        return _built_in(self.key or "", self.snapshot.settings.language)

    def find(self, key: str) -> Definition | None:
        unchanged = Phrase.model_construct(key=key, texts=tuple(self.built_in))
        return super().find(key) or (unchanged if built_in_phrase(key) else None)

    def entries(self) -> dict[str, Entry]:
        entries = super().entries()
        section, _ = built_in_phrase(self.key or "") or ("", ())
        if section == "hear":
            entries["texts"] = Entry(Lines(rows=4, style="code"), "Patterns", _PATTERNS)
        elif names := sorted(set(PLACEHOLDER.findall(" ".join(self.built_in)))):
            entries["texts"].hint = f"It can use {', '.join(f'{{{name}}}' for name in names)}."
        return entries

    def changes(self, data: Flat) -> list[Change]:
        if self.key and self.form.read("", data)["texts"] == self.built_in:
            return [Change.remove(Phrase, self.key)]
        return super().changes(data)

    def summary(self, changes: list[Change]) -> str:
        return f"Reword the phrase “{changes[0].key}”"

    def context(self) -> dict[str, Any]:
        return super().context() | {"built_in": self.built_in}
