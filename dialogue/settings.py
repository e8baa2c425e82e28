"""A bot's settings. Each is stored under its own key, and engines declare groups of them."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any
from unicodedata import normalize
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, ValidationError, model_validator

from dialogue.definitions import Definition, OptionalWords, Part

if TYPE_CHECKING:
    from dialogue.snapshot import Snapshot


class Settings(Part):
    """A group of settings. Every field has a default, and a name that no other group uses."""

    def faults(self, setting: str) -> Iterator[str]:
        """What depends on the installation, and so must not stop a stored value from opening."""
        return iter(())


def setting_groups() -> dict[str, type[Settings]]:
    return {name: group for group in Settings.__subclasses__() for name in group.model_fields}


def _known_zone(name: str) -> str:
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError) as error:
        raise ValueError(f"{name!r} is not a time zone; use one like Europe/London") from error
    return name


def _currency(name: str) -> str:
    """ "eur." is EUR. A sign, or a word such as kr, stays as it is."""
    plain = normalize("NFKC", name).rstrip(".")
    return plain.upper() if re.fullmatch(r"[A-Za-z]{3}", plain) else name


def _web_address(link: str) -> str:
    if link and not re.fullmatch(r"https?://[^\s/]+\.[^\s/]+(/\S*)?", link):
        raise ValueError(f"{link!r} is not a web address; it must start with https://")
    return link


class BotSettings(Settings):
    name: OptionalWords = ""
    greeting: OptionalWords = ""
    language: OptionalWords = "en"
    time_zone: Annotated[str, AfterValidator(_known_zone)] = "UTC"
    currency: Annotated[OptionalWords, AfterValidator(_currency)] = ""
    phone: OptionalWords = ""
    address: OptionalWords = ""
    ordering_link: Annotated[OptionalWords, AfterValidator(_web_address)] = ""
    example: OptionalWords = ""
    """The shipped example that this bot's content came from."""


class Setting(Definition):
    kind = "setting"
    value: Any

    def faults(self, snapshot: "Snapshot") -> Iterator[str]:
        group = setting_groups().get(self.key)
        return snapshot.settings_of(group).faults(self.key) if group else iter(())

    @model_validator(mode="before")
    @classmethod
    def _in_stored_form(cls, data: Any) -> Any:
        if not isinstance(data, dict):
            return data
        key, groups = str(data.get("key")), setting_groups()
        if key not in groups:
            raise ValueError(f"there is no setting {key!r}; there are {', '.join(sorted(groups))}")
        try:
            group = groups[key].model_validate({key: data.get("value")})
        except ValidationError as error:
            raise ValueError(error.errors()[0]["msg"].removeprefix("Value error, ")) from error
        return {**data, "value": group.model_dump(mode="json", by_alias=True)[key]}
