"""The words for allergens: in a guest's message, in an allergen list, and among ingredients."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from language.mentions import Lexicon, Mention
from language.pack_files import pack_file
from language.text import Text, name_key

Allergens = tuple[str, ...]


@dataclass(frozen=True)
class Entry:
    """What a cell of an allergen list says."""

    contains: Allergens
    traces: Allergens
    is_understood: bool
    """False for "ask staff" or a code, which leaves the whole list in doubt."""


class AllergenWords:
    def __init__(self, language: str) -> None:
        self._data = data = pack_file("allergens", language)["data"]
        self.regulated: Allergens = tuple(data["names"])
        names: dict[str, Sequence[str]] = {
            name: [allergen] for allergen, known in data["names"].items() for name in known
        }
        names |= data["groups"]
        foods = defaultdict(list, {name: list(found) for name, found in names.items()})
        for allergen, known in data["found_in"].items():
            for food in known:
                foods[food].append(allergen)
        self._foods = {**foods, **data["look_alikes"]}
        self._kinds = {name_key(food): kinds for food, kinds in data["kinds"].items()}
        for same in data["same_foods"]:
            self._kinds |= {name_key(food): same for food in same}
        kinds = [food for known in self._kinds.values() for food in known]
        self.food_names = {*self._kinds, *map(name_key, (*self._foods, *kinds))}
        self.food_names |= set(map(name_key, data["other_foods"]))
        self.name_stems = {word for name in names for word in name_key(name).split()}
        """Every word of an allergen's name, for a quick look at a message."""
        self.guest_names = names | data["guest_groups"]
        """What a guest who avoids this word must not be given."""
        self._in_lists = Lexicon((name, tuple(found)) for name, found in names.items())
        self._in_foods = Lexicon((name, tuple(found)) for name, found in self._foods.items())
        # On a label, "soya milk" may be two allergens with no comma between them.
        self._on_labels = Lexicon((name, tuple(found)) for name, found in foods.items())
        self._in_messages = Lexicon((n, tuple(found)) for n, found in self.guest_names.items())

    def meant_by(self, name: str) -> Allergens:
        """The regulated allergens behind a guest's word: "dairy" is milk, "nuts" are two."""
        return next(iter(self._in_messages.look_up(name)), ())

    def exact_name(self, allergy: str) -> str:
        """A name that a guest could not mean more widely: "tree nuts" for nuts."""
        return self._data["exact_names"].get(allergy, allergy)

    def behind(self, food: str) -> Allergens:
        """The regulated allergens that a food usually holds: milk for "cheese"."""
        return self.meant_by(food) or next(iter(self._in_foods.look_up(food)), ())

    def entry(self, cell: str) -> Entry:
        text, data = Text(cell), self._data
        if " ".join(text.words) in data["nothing"]:
            return Entry((), (), True)
        doubts = [at for at, word in enumerate(text.words) if word in data["traces"]]
        left = dict(enumerate(text.words))
        contains: list[str] = []
        traces: list[str] = []
        for mention in _unbroken(self._on_labels, text):
            if not self._is_denied(text, mention):
                is_trace = doubts and (doubts[0] < mention.start or doubts[0] == mention.end == 1)
                # On a label, "may contain nuts" is commonly meant to cover peanuts.
                wider = self.meant_by(text.original(mention.start, mention.end)) if is_trace else ()
                (traces if is_trace else contains).extend(wider or mention.meanings[0])
                for at in range(mention.start, mention.end):
                    del left[at]
        unread = set(left.values()) - {*data["fillers"], *data["traces"]}
        return Entry(tuple(contains), tuple(traces), bool(contains or traces) and not unread)

    def flag(self, label: str) -> tuple[Allergens, bool] | None:
        """For a yes/no column: its allergens, and whether yes means that they are present."""
        words = [word for word in Text(label).words if word not in self._data["fillers"]]
        denials = {*self._data["free"], *self._data["denials"]}
        name = " ".join(word for word in words if word not in denials)
        is_free = bool(denials & set(words))
        found = self.meant_by(name) if is_free else next(iter(self._in_lists.look_up(name)), ())
        return (found, not is_free) if found else None

    def free_of(self, labels: str) -> Allergens:
        """What dietary labels such as "Vegan, gluten-free" or "V GF" promise to be without."""
        text = Text(labels)
        named = (m for m in self._in_messages.longest_in(text) if self._is_denied(text, m))
        short = (self._data["free_codes"].get(word) for word in text.words)
        return (*(allergen for m in named for allergen in m.meanings[0]), *filter(None, short))

    def is_general(self, name: str) -> bool:
        """Whether a word stands for a whole allergen, as "dairy" does and "almonds" does not."""
        general = (*self.regulated, *self._data["groups"], *self._data["general_names"])
        return name_key(name) in map(name_key, general)

    def foods_with(self, allergy: str) -> list[str]:
        """An allergen's foods; for any other food, itself and its kinds."""
        if allergy in self.regulated:
            return [food for food, found in self._foods.items() if allergy in found]
        kinds = self._kinds.get(name_key(allergy), ())
        return [allergy, *(food for kind in kinds for food in (kind, *self._kinds.get(kind, ())))]

    def excuses(self) -> list[str]:
        """Words in whose company a food may not be what it seems."""
        kinds = ("denials", "free", "imitations", "look_alikes", "not_the_food")
        return [word for kind in kinds for word in self._data[kind]]

    def suggests(self, text: Text, allergy: str) -> str:
        """The words of an ingredient, a name or a description that suggest the allergen."""
        lexicon = self._in_foods
        if allergy not in self.regulated:
            others = dict.fromkeys(self._data["not_the_food"], ())
            named = dict.fromkeys(self.foods_with(allergy), (allergy,))
            lexicon = Lexicon([*named.items(), *others.items()])
        excused_until = -1
        for mention in _unbroken(lexicon, text):
            if allergy not in mention.meanings[0]:
                continue
            if self._is_denied(text, mention):
                # In "gluten-free pasta" the pasta is free of it too.
                is_free = "".join(text.words[mention.end : mention.end + 1]) in self._data["free"]
                excused_until = mention.end + 1 if is_free else -1
            elif mention.start <= excused_until and not _is_break(text, mention.start):
                excused_until = mention.end
            elif allergy not in self._data["imitations"].get(_word_before(text, mention), ()):
                return text.original(mention.start, mention.end)
        return ""

    def _is_denied(self, text: Text, mention: Mention) -> bool:
        after = "".join(text.words[mention.end : mention.end + 1])
        is_free = after in self._data["free"] and not _is_break(text, mention.end)
        return is_free or _word_before(text, mention) in self._data["denials"]


def _is_break(text: Text, place: int) -> bool:
    return bool(text.gap_before(place).strip(" -\u00a0")) or " - " in text.gap_before(place)


def _word_before(text: Text, mention: Mention) -> str:
    is_joined = mention.start and not _is_break(text, mention.start)
    return text.words[mention.start - 1] if is_joined else ""


def _unbroken(lexicon: Lexicon[Allergens], text: Text) -> Iterator[Mention[Allergens]]:
    """The longest names that no punctuation divides: "rice, milk" is no rice milk."""
    end = 0
    for mention in lexicon.all_in(text):
        inside = range(mention.start + 1, mention.end)
        if mention.start >= end and not any(_is_break(text, place) for place in inside):
            end = mention.end
            yield mention


@cache
def allergen_words(language: str) -> AllergenWords:
    return AllergenWords(language)
