"""Prices and allergens come from the bot's data, which is kept current, or not at all."""

import re

from language.pack import Pack
from language.text import Text

_MONEY = re.compile(r"[€$£¥₹]\s?\d|\d\s?[€$£¥₹]|\b\d+[.,]\d\d\b(?!\s?[ap]m)|\b\d+p\b")


def claim_in(pack: Pack, text: Text) -> str:
    if _MONEY.search(text.raw) or pack.find("filters.price", text):
        return "claims a price"
    return "claims an allergen" if pack.find("filters.allergen", text) else ""
