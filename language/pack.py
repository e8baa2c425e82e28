"""A language pack: what the bot says and listens for, with one bot's overrides on top.

A key is `file.name`: `manager.unknown` is `unknown` in `packs/en/manager.yaml`.
"""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from language.pack_files import DEFAULT_LANGUAGE, languages, pack_file, pack_names
from language.patterns import Heard, Pattern, compile_pattern
from language.text import Text

PLACEHOLDER = re.compile(r"\{(\w+)\}")


def built_in_phrase(key: str, language: str = DEFAULT_LANGUAGE) -> tuple[str, list[str]] | None:
    """The section (`say` or `hear`) and the texts that a key has before any override."""
    file, _, name = key.partition(".")
    if file in pack_names():
        for section in ("say", "hear"):
            texts = pack_file(file, language).get(section, {}).get(name)
            if texts is not None:
                return section, [texts] if isinstance(texts, str) else texts
    return None


class Pack:
    def __init__(
        self, language: str = DEFAULT_LANGUAGE, overrides: Mapping[str, Sequence[str]] | None = None
    ) -> None:
        self.language = language
        self._texts: dict[str, Sequence[str]] = dict(overrides or {})
        self._patterns: dict[str, tuple[Pattern, ...]] = {}

    @property
    def has_rules(self) -> bool:
        """False where English rules stand in for a language that has no pack."""
        return self.language in languages()

    def data(self, key: str) -> Any:
        file, _, name = key.partition(".")
        return pack_file(file, self.language)["data"][name]

    def texts(self, key: str) -> Sequence[str]:
        if key not in self._texts:
            phrase = built_in_phrase(key, self.language)
            if phrase is None:
                raise KeyError(f"the language pack has no phrase {key!r}")
            self._texts[key] = phrase[1]
        return self._texts[key]

    def say(self, key: str, random: Random | None = None, /, **values: object) -> str:
        """One of a phrase's wordings (the first, without `random`) with `{names}` filled in."""
        wordings = self.texts(key)
        wording = random.choice(wordings) if random else wordings[0]
        return PLACEHOLDER.sub(lambda found: str(values.get(found[1], found[0])), wording)

    def join(self, parts: Sequence[str], word: str = "and", most: int | None = None) -> str:
        """ "a, b and c", or "a, b and 5 more"."""
        if most is not None and len(parts) > most:
            shown = ", ".join(parts[:most])
            return self.say("grammar.and_more", list=shown, count=len(parts) - most)
        if len(parts) < 2:
            return "".join(parts)
        return f"{', '.join(parts[:-1])} {self.say(f'grammar.{word}')} {parts[-1]}"

    def patterns(self, key: str) -> tuple[Pattern, ...]:
        if key not in self._patterns:
            self._patterns[key] = tuple(map(compile_pattern, self.texts(key)))
        return self._patterns[key]

    def _possible(self, key: str, text: Text) -> list[Pattern]:
        """Most of the hundreds of patterns that a message meets are ruled out by one look."""
        patterns, words = self.patterns(key), text.words
        return [p for p in patterns if not p.openers or not p.openers.isdisjoint(words)]

    def match(self, key: str, text: Text) -> Heard | None:
        """The first of a phrase's patterns that is the whole text."""
        for pattern in self._possible(key, text):
            if heard := pattern.match(text):
                return heard
        return None

    def find_all(self, key: str, text: Text) -> list[Heard]:
        """Every place where a phrase occurs, in order; of two that overlap, the first, longest."""
        found = [heard for each in self._possible(key, text) for heard in each.find_all(text)]
        if len(found) < 2:
            return found
        kept: list[Heard] = []
        for heard in sorted(found, key=lambda heard: (heard.start, -heard.end)):
            if not kept or heard.start >= kept[-1].end:
                kept.append(heard)
        return kept

    def find(self, key: str, text: Text) -> Heard | None:
        return next(iter(self.find_all(key, text)), None)

    def without_politeness(self, text: Text) -> Text:
        """ "Hi, why please?" becomes "why". A message that is all politeness stays whole."""
        start, end = 0, len(text.words)
        for heard in self.find_all("grammar.opening", text):
            if heard.start == start:
                start = heard.end
        for heard in reversed(self.find_all("grammar.closing", text)):
            if heard.end == end:
                end = heard.start
        if start >= end or (start, end) == (0, len(text.words)):
            return text
        return Text(text.original(start, end))
