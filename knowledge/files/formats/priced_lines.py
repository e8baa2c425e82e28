"""Finds the price in one line of a menu, and the sizes that head its columns of prices."""

import re

from knowledge.files.tables.prices import CURRENCY
from knowledge.files.vocabulary import as_written, is_one_of, meanings, plain

MOST_LINE_LENGTH = 500
SIZE = "|".join(word for words in as_written("sizes").values() for word in words)
_NO_PRICE = "|".join(map(re.escape, as_written("words")["no_price"] + as_written("words")["free"]))
_FIGURE = r"\d{1,6}(?:[.,]\d{3})?(?:[.,]\d{1,2}|[.,:]-)?"
AMOUNT = rf"(?:\d+€\d\d\b|(?:{CURRENCY}) ?{_FIGURE}|{_FIGURE}(?: ?(?:{CURRENCY})|p\b)?)"
_SIZED = rf"(?:(?:{SIZE}):? )?{AMOUNT}"
_PRICES = re.compile(
    rf"(?:^|(?<=[\s:–—…|])|(?<=\D[-.,;]))(?P<price>(?:(?:from|ab) )?"
    rf"(?:{_SIZED}(?:(?:\s*[/|]\s*|,?\s+|-){_SIZED}){{0,4}})"
    rf"(?: ?(?:each|ea|pp|p\.p\.|a pers\.?|per \w+|/ ?[^\W\d]+))?|(?<=[-–—:.] )(?:{_NO_PRICE}))"
    rf"\.?(?P<after>(?:\s*[(\[][^()\[\]]*[)\]])*)$",
    re.IGNORECASE,
)
SURE = rf"(?:(?:{CURRENCY}) ?{_FIGURE}|\d+[.,€]\d\d(?: ?(?:{CURRENCY}))?|{_FIGURE} ?(?:{CURRENCY}))"
_PRICE_FIRST = re.compile(rf"(?P<price>{SURE})\s+[-–—: ]*(?P<name>[^\W\d].*)", re.IGNORECASE)
_PRICE_INSIDE = re.compile(
    rf"(?P<name>.*?[^\W\d].*?)[\s(]+(?P<price>{SURE})\)?"
    r"(?! ?(?:l|cl|kg|%)(?!\w))(?:[\s,:;–—-]+|$)(?P<rest>.*)",
    re.IGNORECASE,
)
CONTACT = re.compile(
    r"\b(tel|phone|call|open|closed|www|http|since|est|page)\b|@|\d:\d\d|\d{3} \d{3}", re.I
)
_VOLUME = r"[\d.,]+ l|0[.,]\d+|\d[.,]\d"
EDGES = " \t.…·_-–—:|,;*"


def split_at_price(text: str) -> tuple[str, str, str] | None:
    """A line's words before its price, the price, and the words after it."""
    if found := _PRICES.search(text):
        before, price = text[: found.start()], found["price"]
        # In "Chicken 65 8.50" and "Pizza Large 9.00" only the last figure is the price.
        lead = re.match(rf"(?:{_VOLUME}|\d+|{SIZE})\s+(?={SURE}$)", price, re.IGNORECASE)
        if lead and before.strip() and before.rstrip()[-1] not in "-–—:":
            before, price = before + lead[0], price[lead.end() :]
        is_marked = re.search(rf"{SURE}", price, re.I) or re.search(
            r"([-–—:…|]|\.\.|\s\s|\t)\s*$", before
        )
        is_year_or_phone = not is_marked and re.search(r"\d{4}|\d \d", price)
        if not is_year_or_phone and not (CONTACT.search(text) and not re.search(SURE, price)):
            return before, price, found["after"]
    if found := _PRICE_FIRST.fullmatch(text):
        return found["name"], found["price"], ""
    if (found := _PRICE_INSIDE.fullmatch(text)) and len(found["name"].split()) <= 6:
        return found["name"], found["price"], found["rest"]
    return None


def earlier_price(before: str) -> re.Match[str] | None:
    """The first price of "Burger 12.50 add cheese 1.00", or of two dishes on one line."""
    found = _PRICE_INSIDE.fullmatch(before)
    if found is None or re.fullmatch(_VOLUME, found["price"]) or _PRICE_FIRST.fullmatch(before):
        return None
    words = found["rest"].strip(EDGES)
    is_worded = re.search(r"[^\W\d]{2}", words) and plain(words) not in meanings("sizes")
    return found if is_worded and not is_one_of("price_changes", words) else None


def sizes_in(text: str) -> list[str]:
    """The sizes that end a line such as "Pizzas  Small  Large"."""
    size = rf"(?:{SIZE}|\d+(?:[.,]\d+)? ?(?:cm|ml|cl|l|oz|\"|”))"
    found = re.search(rf"(?:^|[\s(]){size}(?:[\s/|]+{size})+\)?$", text, re.IGNORECASE)
    return re.findall(rf"(?<!\w){size}(?!\w)", found[0], re.IGNORECASE) if found else []


def priced_share(text: str) -> float:
    """The share of the first lines that end in a price set off by a space."""
    lines = [line.strip() for line in text[:20_000].splitlines() if line.strip()]
    splits = [split_at_price(line) for line in lines if len(line) < MOST_LINE_LENGTH]
    priced = [parts for parts in splits if parts and not re.search(r"[,;]$", parts[0])]
    return len(priced) / max(len(lines), 1)
