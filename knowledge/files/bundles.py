"""A bundle is a bot's knowledge as YAML: one section for each kind."""

from collections.abc import Iterator
from typing import Any

import yaml
from pydantic import ValidationError

from dialogue.definitions import Definition, Json
from dialogue.faults import named
from dialogue.snapshot import Snapshot
from knowledge.files.contents import Contents
from knowledge.files.errors import BadFile, Path, first_problem
from knowledge.files.limits import MOST_ROWS, refuse_beyond
from knowledge.files.yaml_text import Document, plain_value, read_yaml
from knowledge.kinds import kinds
from knowledge.models import Versioned

FORMAT = 1
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def _entries(document: Document, model: type[Versioned]) -> Iterator[tuple[Path, Any]]:
    section = model.section
    given = document.value[section]
    if isinstance(given, list):
        yield from (((section, place), entry) for place, entry in enumerate(given))
    elif isinstance(given, dict):
        for key, entry in given.items():
            fields = {model.shorthand: entry} if model.shorthand else entry or {}
            yield (section, key), {"key": key, **fields} if isinstance(fields, dict) else fields
    elif given is not None:
        raise BadFile(document.place((section,)), f"{section} must be a list")


def _definition(document: Document, path: Path, entry: Any, of: type[Definition]) -> Definition:
    if not isinstance(entry, dict):
        raise BadFile(document.place(path), "each entry must be written as `field: value` lines")
    try:
        return of.model_validate(entry)
    except ValidationError as error:
        inside, cause = first_problem(error)
        name = entry.get("key") or entry.get("name")
        subject = named(of.kind, name) if name else of.kind.replace("_", " ")
        raise BadFile(document.place((*path, *inside)), f"{subject}: {cause}") from error


def read_bundle(name: str, text: str) -> Contents:
    return bundle_contents(read_yaml(name, text))


def bundle_contents(document: Document) -> Contents:
    sections = {model.section: model for model in kinds().values()}
    known = ", ".join(sections)
    if not isinstance(document.value, dict):
        raise BadFile(document.place(()), f"a bundle is made of sections such as {known}")
    if document.value.pop("format", FORMAT) != FORMAT:
        raise BadFile(document.place(("format",)), f"this Whybot reads bundles of format {FORMAT}")
    contents = Contents()
    for section in document.value:
        if section not in sections:
            raise BadFile(
                document.place((section,)), f"there is no section {section!r}; use {known}"
            )
        if isinstance(entries := document.value[section], list | dict):
            refuse_beyond(MOST_ROWS, len(entries), section, document.name)
        for path, entry in _entries(document, sections[section]):
            found = _definition(document, path, entry, sections[section].definition)
            if earlier := contents.places.get((found.kind, found.key)):
                cause = f"{named(found.kind, found.key)} is already defined ({earlier})"
                raise BadFile(document.place(path), cause)
            contents.add(found, document.place(path))
    return contents


class _Dumper(_DUMPER):  # type: ignore[misc, valid-type]
    """Quotes every text that `read_yaml` would take for something else."""

    def represent_str(self, text: str) -> yaml.ScalarNode:
        is_ambiguous = plain_value(text) is not text
        style = "'" if is_ambiguous else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)

    def ignore_aliases(self, data: Any) -> bool:
        return True


_Dumper.add_representer(str, _Dumper.represent_str)


def dump_bundle(snapshot: Snapshot) -> str:
    bundle: Json = {"format": FORMAT}
    for kind, model in kinds().items():
        entries = [definition.as_json() for definition in snapshot.of_kind(kind).values()]
        if entries and (only := model.shorthand):
            bundle[model.section] = {entry["key"]: entry.get(only) for entry in entries}
        elif entries:
            bundle[model.section] = entries
    return yaml.dump(bundle, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100)
