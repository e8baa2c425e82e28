"""What a column's header says: "Preis (€)" is the price, in euros."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import get_args

from dialogue.definitions import MOST_KEY_LENGTH, TagType
from knowledge.files.tables.prices import currency_in, without_currency
from knowledge.files.vocabulary import is_one_of, meanings, plain, sounds_private, words
from language.text import slug

_DECLARED = re.compile(
    rf"(.+) \[({'|'.join(get_args(TagType))})(, private)?(?:, (.+))?\]", re.DOTALL
)
_CAMEL = re.compile(r"(?<=[a-z]{2})(?=[A-Z])")
_REMARK = re.compile(r"(.+?)\s*(?:[(\[](.*)[)\]]|(?:/|,| in )\s*(\S+))\s*", re.DOTALL)
_MEASURE = re.compile(r"(\d+(?:[.,]\d+)?) ?(cm|ml|cl|l|oz|g|kg|inch|in|pcs|\"|”|'')", re.IGNORECASE)
_PRICE_FILLERS = {
    "in",
    "en",
    "em",
    "i",
    "w",
    "v",
    "в",
    "of",
    "incl",
    "with",
    "inc",
    "vat",
    "ttc",
    "mwst",
    "iva",
    "brutto",
    "each",
}


@dataclass(frozen=True)
class Heading:
    text: str
    key: str
    """The tag's key, unless the column's meaning gives it a better one."""
    meaning: str = ""
    """From the vocabulary's `columns`, or `allergen` for a column of ticks, or `sized` price."""
    rank: int = 0
    """Of two columns with one meaning, the lower gets it."""
    detail: str = ""
    """The size of a price, or the allergen of a column of ticks."""
    unit: str = ""
    currency: str = ""
    in_cents: bool = False
    language: str = ""
    declared_type: str = ""
    private: bool = False


def is_filler(word: str) -> bool:
    return word in words("allergen_fillers") or word.endswith(("erzeugnisse", "produkte"))


def allergen_named(text: str) -> str:
    """The allergen that a short text names, if it names exactly one and nothing else."""
    known = meanings("allergens")
    parts = [
        " ".join(word for word in plain(part).split() if not is_filler(word))
        for part in re.split(r"[/&,]| and | und ", re.sub(r"\(.*\)|^\d+\W*", "", text))
    ]
    found = {known.get(part, "") for part in parts if part}
    return known.get(plain(text)) or (found.pop() if len(found) == 1 else "")


def _size(text: str) -> str:
    text = re.sub(r"^pizzas?\s+", "", text, flags=re.IGNORECASE)
    if measure := _MEASURE.fullmatch(text.strip(" ()")):
        unit = measure[2].lower() if measure[2].isalpha() else "inch"
        return f"{measure[1].replace(',', '.')} {unit}"
    return meanings("sizes").get(plain(_MEASURE.sub("", text)), "")


def _as_price(heading: Heading, label: str) -> Heading | None:
    """ "Price in cents", "Prezzo piccola", "Large" or "26 cm"."""
    columns = meanings("columns")
    parts = re.findall(r"\d+[.,]\d+|[^\W_]+|[\"”]", without_currency(label))
    is_price = any(columns.get(plain(part)) == "price" for part in parts)
    in_cents = any(is_one_of("cents", part) for part in parts)
    rest = " ".join(
        part
        for part in parts
        if columns.get(plain(part)) != "price"
        and plain(part) not in _PRICE_FILLERS | words("cents")
    )
    heading = replace(heading, currency=currency_in(label), in_cents=in_cents, unit="")
    if not rest and (is_price or heading.currency):
        return replace(heading, meaning="price", key=slug(without_currency(label)) or "price")
    if size := _size(rest) or (plain(rest) if is_price else ""):
        return replace(heading, meaning="sized", detail=size, rank=0 if is_price else 1)
    return None


@lru_cache(maxsize=5000)
def heading_of(text: str) -> Heading:
    if declared := _DECLARED.fullmatch(text):
        key, kind, private, unit = declared.groups()
        return Heading(text, key, declared_type=kind, private=bool(private), unit=unit or "")
    label = whole = _CAMEL.sub(" ", text[:200])
    unit = currency = ""
    if (remark := _REMARK.fullmatch(label)) and (
        said := (remark[2] or remark[3] or "").strip(". ")
    ):
        currency = "" if without_currency(said).strip() else currency_in(said)
        unit = said if is_one_of("units", said) else ""
        is_known = plain(remark[1]) in meanings("columns") and not _size(said)
        if unit or currency or (is_known and not is_one_of("cents", said)):
            label = remark[1]
    key = slug(label, MOST_KEY_LENGTH)
    heading = Heading(text, key, unit=unit, currency=currency, private=sounds_private(label))
    if is_one_of("units", label) and not _size(label):
        heading = replace(heading, unit=label)
    return _with_meaning(heading, label, whole)


def _with_meaning(heading: Heading, label: str, whole: str) -> Heading:
    columns, name = meanings("columns"), plain(label).removeprefix("is ")
    start, _, end = name.rpartition(" ")
    if end in meanings("languages") and start in columns:
        name, heading = start, replace(heading, language=meanings("languages")[end])
    elif re.fullmatch(r"\d+", end) and columns.get(start) in ("question", "category"):
        name = start
    if name in columns:
        if language := meanings("languages").get(plain(whole).rpartition(" ")[2]):
            heading = replace(heading, language=language, key=slug(whole))
        if columns[name] == "price":
            heading = replace(heading, currency=currency_in(whole))
        return replace(heading, meaning=columns[name], rank=list(columns).index(name))
    if allergen := allergen_named(label):
        return replace(heading, meaning="allergen", detail=allergen)
    if not heading.private and (price := _as_price(heading, whole)):
        return price
    if end in ("name", "category", "description", "question", "answer") and len(name.split()) == 2:
        return replace(heading, meaning=end, rank=len(columns))
    return heading


def known_count(cells: Iterable[str]) -> int:
    """How many different headers in a row are known words."""
    headings = (heading_of(cell.strip()) for cell in cells if 0 < len(cell) < 60)
    return len(
        {
            (heading.meaning or heading.key, heading.detail)
            for heading in headings
            if heading.declared_type
            or (
                heading.meaning
                and not (heading.meaning == "sized" and re.search(r"\d[.,]\d\d", heading.text))
            )
        }
    )
