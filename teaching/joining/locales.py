"""Reads a time zone or a currency as an owner names it. Places and names come from CLDR."""

import re
from collections import defaultdict
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from language.dates import times_in
from language.mentions import Lexicon
from language.pack import Pack
from language.text import Text

_OFFSET = re.compile(r"(?:utc|gmt)?\s*([+\-\u2212])\s*(\d{1,2})(?::?(\d\d))?", re.IGNORECASE)
_CLOCK_ERROR = timedelta(minutes=10)
_DAY = timedelta(days=1)


@cache
def _countries() -> dict[str, str]:
    """By zone."""
    from babel.core import get_global

    known, newer = available_timezones(), defaultdict(list)
    for alias, zone in get_global("zone_aliases").items():
        newer[zone].append(alias)
    return {
        name: country
        for zone, country in get_global("zone_territories").items()
        for name in (zone, *newer[zone])
        if name in known and "/" in name and country != "001"
    }


def city_of(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@cache
def _places(language: str) -> tuple[Lexicon[str], Lexicon[str]]:
    """Cities and names of zones, then countries, to zones."""
    from babel import Locale

    pack, names = Pack(language), Locale("en").territories
    usual = pack.data("checklist.usual_zones")
    zones = sorted(_countries(), key=lambda zone: zone not in usual)
    cities = [(name, zone) for zone, known in usual.items() for name in known]
    cities += [(name, zone) for zone in zones for name in (zone, city_of(zone))]
    countries = [(names.get(_countries()[zone], zone), zone) for zone in zones]
    countries += [
        (name, zone)
        for zone in zones
        for name in pack.data("checklist.countries").get(_countries()[zone], ())
    ]
    return Lexicon(cities), Lexicon(countries)


def _by_offset(raw: str, pack: Pack, now: datetime) -> list[str]:
    """From "UTC+2", or from what the owner's clock shows."""
    usual = {zone: now.astimezone(ZoneInfo(zone)) for zone in pack.data("checklist.usual_zones")}
    if found := _OFFSET.fullmatch(raw.strip()):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        offset = offset if found[1] == "+" else -offset
        return [zone for zone, local in usual.items() if local.utcoffset() == offset]
    clocks = [clock for found in times_in(Text(raw), pack, now) for clock in found.readings]
    return [
        zone
        for zone, local in usual.items()
        for clock in clocks
        if (datetime.combine(local.date(), clock, local.tzinfo) - local + _CLOCK_ERROR) % _DAY
        <= 2 * _CLOCK_ERROR
    ]


def _distinct(zones: list[str], now: datetime) -> list[str]:
    """The first of the zones that keep the same time all year."""
    seasons = [now + timedelta(days=45 * n) for n in range(8)]
    by_clock: dict[tuple, str] = {}
    for zone in zones:
        by_clock.setdefault(
            tuple(at.astimezone(ZoneInfo(zone)).utcoffset() for at in seasons), zone
        )
    return list(by_clock.values())


def zones_meant(text: Text, pack: Pack, now: datetime) -> list[str]:
    """Several for a wide country or an offset, the likeliest first."""
    if text.raw.strip() in _countries():
        return [text.raw.strip()]
    if by_offset := _by_offset(text.raw, pack, now):
        return by_offset
    if _OFFSET.search(text.raw):
        return []
    cities, countries = (lexicon.longest_in(text) for lexicon in _places(pack.language))
    in_city = list(cities[0].meanings) if cities else []
    in_country = list(countries[-1].meanings) if countries else []
    # "Birmingham, United States" is not the one in England.
    return _distinct([z for z in in_city if z in in_country] or in_country or in_city, now)


def currency_of(zone: str) -> str:
    from babel.numbers import get_territory_currencies

    return next(iter(get_territory_currencies(_countries().get(zone, ""))), "")


@cache
def _currencies(language: str) -> Lexicon[str]:
    from babel import Locale
    from babel.numbers import get_territory_currencies

    names = Locale("en").currencies
    used = sorted(
        {c for country in _countries().values() for c in get_territory_currencies(country)}
    )
    usual = Pack(language).data("checklist.currencies")
    entries = [(name, code) for code, known in usual.items() for name in known]
    entries += [(name, code) for code in used for name in (code, names.get(code, code))]
    return Lexicon([*entries, *((names.get(code, code).split()[-1], code) for code in used)])


def currency_meant(text: Text, pack: Pack, zone: str) -> str:
    """ "Dollars" are the local ones where there are any. Empty if it is unclear."""
    lexicon, local = _currencies(pack.language), currency_of(zone)
    symbols = {sign: code for code, sign in pack.data("grammar.currency_symbols").items()}
    fillers = {*pack.data("grammar.stop_words"), *pack.data("checklist.currency_fillers")}
    name = " ".join(word for word in text.words if word not in fillers)
    codes = lexicon.look_up(name) or lexicon.look_up(text.raw)
    if not codes and len(mentions := lexicon.longest_in(Text(name))) == 2:
        is_whole = mentions[0].start == 0 and mentions[1].end == len(name.split())
        codes = [c for c in mentions[0].meanings if c in mentions[1].meanings and is_whole]
    return local if local in codes else next(iter(codes), symbols.get(text.raw.strip(), ""))
