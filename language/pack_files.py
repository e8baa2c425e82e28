"""Reads the YAML files that make up a language pack."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

PACKS = Path(__file__).parent / "packs"
DEFAULT_LANGUAGE = "en"
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def pack_file(name: str, language: str = DEFAULT_LANGUAGE) -> dict[str, Any]:
    """One file's `say`, `hear` and `data` sections; a pack that lacks it borrows the English."""
    path = PACKS / language / f"{name}.yaml"
    if not path.exists():
        path = PACKS / DEFAULT_LANGUAGE / f"{name}.yaml"
    return yaml.load(path.read_text(encoding="utf-8"), Loader=_LOADER)


@cache
def pack_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (PACKS / DEFAULT_LANGUAGE).glob("*.yaml")))


@cache
def languages() -> frozenset[str]:
    return frozenset(path.name for path in PACKS.iterdir() if path.is_dir())
