"""Kinds of knowledge that share a link in the sidebar. A kind not named here gets its own."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest
from django.utils.text import capfirst

from console.editing.differences import noun_of
from console.forms.deriving import wording
from console.links import knowledge_url
from knowledge.kinds import kinds
from knowledge.models import Bot


@dataclass(frozen=True)
class Family:
    title: str
    icon: str
    sections: tuple[str, ...]


_NAMED = (
    Family("Data items", "table", ("items", "tags", "categories")),
    Family("Skills", "school", ("skills",)),
    Family("Argument graphs", "hub", ("graphs", "status_arguments", "reply_arguments")),
    Family("Operators", "account_tree", ("plans", "operators", "relations")),
    Family("Small talk", "mood", ("personas", "topics", "documents", "false_alarms")),
    Family("Built-in phrases", "translate", ("phrases",)),
    Family("Saved tests", "fact_check", ("conversations",)),
    Family("Settings", "tune", ("settings",)),
)


def kinds_by_section() -> dict[str, str]:
    return {model.section: kind for kind, model in kinds().items()}


def plural_of(kind: str) -> str:
    return capfirst(str(kinds()[kind]._meta.verbose_name_plural))


def families() -> list[Family]:
    named = {section for family in _NAMED for section in family.sections}
    others = [
        Family(plural_of(kind), "category", (section,))
        for section, kind in kinds_by_section().items()
        if section not in named
    ]
    return [*_NAMED[:-3], *others, *_NAMED[-3:]]


def list_context(request: HttpRequest, bot: Bot, kind: str) -> dict[str, Any]:
    section = kinds()[kind].section
    family = next(family for family in families() if section in family.sections)
    related = [kinds_by_section()[each] for each in family.sections]
    tabs = [(plural_of(each), knowledge_url("list", bot, each), each == kind) for each in related]
    return {
        "kind": kind,
        "noun": noun_of(kind),
        "family": family,
        "about": wording()["about"].get(section, ""),
        "tabs": tabs if len(tabs) > 1 else (),
        "search": request.GET.get("q", "").strip(),
    }
