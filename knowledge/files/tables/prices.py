"""A price as a menu prints it: an amount, perhaps a currency, perhaps a remark."""

import re
from dataclasses import dataclass
from functools import lru_cache

from knowledge.files.tables.numbers import FIGURE, FULL_WIDTH, Unreadable
from knowledge.files.vocabulary import as_written, is_one_of, meanings, plain

_CODES = {sign: code for code, signs in as_written("currencies").items() for sign in signs}
CURRENCY = "|".join(
    (r"(?<![^\W\d])" if sign[0].isalpha() else "")
    + re.escape(sign)
    + (r"(?![^\W\d])\.?" if sign[-1].isalpha() else "")
    for sign in sorted(_CODES, key=len, reverse=True)
)
_CURRENCY = re.compile(CURRENCY, re.IGNORECASE)
_PRICE = re.compile(
    rf"(?P<lead>\D*?)(?P<before>{CURRENCY})?\s*(?P<figure>{FIGURE})(?:[.,:][-–—]+|\.(?=\s|$))?"
    rf"(?:\s*(?P<after>{CURRENCY})(?P<cents>\d\d\b)?|(?P<small>p|c|¢|\s?ct)\b)?(?P<rest>.*)",
    re.IGNORECASE | re.DOTALL,
)
_REMARK = re.compile(
    r"(\s+[^\d\s]|\s*[/(*+|,;]\s*\S?|\s*[-–]\s*\S|\s+\d+[.,]\d|pp$|ea$).*", re.DOTALL
)
_NO_AMOUNT = re.compile(r"\d+([-/.])\d+\1\d{4}\b|\d{4}-\d\d-|\d+[- ][A-Z][a-z]{2}$|\d+,\s\d+$|.*%$")
_SHARED_SIGNS = {
    "$": ("USD", "CAD", "AUD", "NZD", "MXN", "SGD", "HKD"),
    "kr": ("SEK", "NOK", "DKK", "ISK"),
}


@dataclass(frozen=True, slots=True)
class Price:
    figure: str
    """Empty for "market price"."""
    currency: str = ""
    note: str = ""


def currency_in(text: str) -> str:
    found = _CURRENCY.search(text)
    return _CODES.get(found[0].lower().rstrip("."), "") if found else ""


def without_currency(text: str) -> str:
    return _CURRENCY.sub(" ", text)


def is_same_currency(one: str, other: str) -> bool:
    one, other = currency_in(one) or one, currency_in(other) or other
    return (
        one == other or one in _SHARED_SIGNS.get(other, ()) or other in _SHARED_SIGNS.get(one, ())
    )


@lru_cache(maxsize=20_000)
def read_price(cell: str) -> Price:
    if is_one_of("no_price", cell):
        return Price("", note=cell)
    if is_one_of("free", cell):
        return Price("0")
    cell = cell.translate(FULL_WIDTH)
    found = _PRICE.fullmatch(cell) if len(cell) < 200 and not _NO_AMOUNT.match(cell) else None
    if not found or (found["rest"] and not _REMARK.fullmatch(found["rest"])):
        raise Unreadable("is not a price")
    lead, rest, figure = found["lead"].strip(), found["rest"].strip(), found["figure"]
    if lead in ("-", "−"):
        lead, figure = "", f"-{figure}"
    if lead and not is_one_of("from", lead) and plain(lead) not in meanings("sizes"):
        raise Unreadable("is not a price")
    if (found["cents"] or found["small"]) and not figure.isdecimal():
        raise Unreadable("is not a price")
    if found["cents"]:
        figure = f"{figure}.{found['cents']}"
    elif found["small"]:
        figure = f"{figure.zfill(3)[:-2]}.{figure.zfill(3)[-2:]}"
    note = (
        cell
        if re.search(r"\d", rest) and not rest.startswith(("/100", "per"))
        else f"{lead} {rest}".strip()
    )
    return Price(figure, currency_in(found["before"] or found["after"] or ""), note)


def looks_like_price(cell: str) -> bool:
    """Whether a cell is an amount and no more, apart from its currency."""
    try:
        price = read_price(cell)
    except Unreadable:
        return False
    return bool(re.search(r"\d", cell)) and (not price.note or bool(price.currency))
