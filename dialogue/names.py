"""What a bot's items, categories and values are called."""

from dialogue.catalogue import Rows, value_key
from dialogue.definitions import Category, Item, Scalar, Tag
from dialogue.snapshot import NAMES, Snapshot, derived
from language.mentions import Lexicon
from language.text import name_key, plural


@derived(NAMES)
def item_names(snapshot: Snapshot) -> Lexicon[str]:
    """Names and aliases, to item keys."""
    items = snapshot.items
    aliases = [
        (alias, key)
        for key, fields in items.other_fields.items()
        for alias in fields.get("aliases", ())
    ]
    return Lexicon(aliases, keyed=zip(items.column("name").stems, items, strict=True))


@derived(NAMES, Category.kind)
def category_names(snapshot: Snapshot) -> Lexicon[str]:
    """Names, plurals and aliases, to categories as the items spell them."""
    in_use = {
        value_key(name): str(name) for name in snapshot.items.column("category").rows_by_value
    }
    entries = [(name, name) for name in in_use.values()]
    for key, category in snapshot.all(Category).items():
        names = filter(None, (key, category.plural, *category.aliases))
        entries += [(name, in_use.get(value_key(key), key)) for name in names]
    return Lexicon(entries)


def value_names(snapshot: Snapshot, tag: Tag) -> Lexicon[Scalar]:
    """A tag's values and their aliases, to the values."""

    def build() -> Lexicon[Scalar]:
        values = snapshot.items.column(tag.key).rows_by_value
        entries: list[tuple[str, Scalar]] = [(str(value), value) for value in values]
        entries += [(alias, value) for value, names in tag.value_aliases.items() for alias in names]
        return Lexicon(entries)

    return snapshot.remember((value_names, tag.key), [Item.kind, Tag.kind], build)


def category_plural(snapshot: Snapshot, name: str) -> str:
    category = snapshot.all(Category).get(name)
    return category.plural if category and category.plural else plural(name.replace("_", " "))


def rows_named(snapshot: Snapshot, words: str) -> Rows:
    """The items whose names have all these words, in any order."""
    return snapshot.items.column("name").rows_with_all(name_key(words).split())
