"""A menu as people write it: headings, and under them a dish and its price on each line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import median

from knowledge.files.formats.priced_lines import (
    AMOUNT,
    CONTACT,
    EDGES,
    MOST_LINE_LENGTH,
    SIZE,
    SURE,
    earlier_price,
    sizes_in,
    split_at_price,
)
from knowledge.files.inquiry import Inquiry, some
from knowledge.files.limits import refuse_too_many_rows
from knowledge.files.sheets import Sheet
from knowledge.files.tables.allergens import is_allergen_list
from knowledge.files.tables.legends import legend_pairs
from knowledge.files.tables.sections import section_name
from knowledge.files.vocabulary import as_written, is_one_of, meanings, plain

LEAST_CONFIDENCE = 80
_BULLET = re.compile(r"^(?:[-–•*·▪►>]+\s*|(?P<number>\d{1,3}[a-z]?)[.)]\s+)")
_BRACKETS = re.compile(r"\s*[(\[]([^()\[\]]*)[)\]]")
_LABELLED = re.compile(
    r"(?:^|[.;,–—-]\s+)([^\W\d][^:.;,]{2,25}):\s*(.+)$|\b(contains|may contain) (.+)$", re.I
)
_CODES = re.compile(r"(?:[A-Ra-r]\d?|\d{1,2})(?:[,/ ]+(?:[A-Ra-r]\d?|\d{1,2}))*")
_EMOJI = re.compile(r" *[\U0001f300-\U0001faff\u2600-\u2712\u2728-\u27bf\u2b50\ufe0f\u200d]+ *")
_SHARED_PRICE = re.compile(
    rf"(.*?\w)[\s,:(–—-]+(?:{'|'.join(as_written('words')['shared_price'])})[\s:]*", re.IGNORECASE
)


@dataclass(frozen=True)
class Line:
    text: str
    confidence: float = 100
    """Of its least certain word with a digit, from 0 to 100."""


@dataclass
class _Dish:
    line: int
    fields: dict[str, str] = field(default_factory=dict)
    has_codes: bool = True
    """Without any others in the menu, the number in "Spring rolls (2)" is a count."""

    def add(self, column: str, text: str, between: str = " ") -> None:
        if text := text.strip(EDGES.replace(".", "")):
            self.fields[column] = between.join(filter(None, [self.fields.get(column), text]))

    def take_marks(self, text: str) -> str:
        """Moves "(v)", "(A, G)" and "Allergens: milk" to their columns, and gives the rest."""
        text = _BRACKETS.sub(self._bracketed, text)
        if found := _LABELLED.search(text):
            column = meanings("columns").get(plain(found[1] or found[3]))
            listed = found[2] or found[4]
            if column == "may_contain":
                column, listed = "allergens", f"may contain {listed}"
            if column == "ingredients" or (
                column == "allergens" and (found[1] or is_allergen_list(listed))
            ):
                self.add(column, listed.rstrip("."), ", ")
                return text[: found.start()]
        return text

    def _bracketed(self, found: re.Match[str]) -> str:
        parts = [part.strip() for part in re.split("[,/]", found[1])]
        diets = meanings("diet_marks")
        rest = ", ".join(part for part in parts if plain(part) not in diets)
        is_codes = _CODES.fullmatch(rest) and plain(rest) not in meanings("sizes")
        is_codes = is_codes and (self.has_codes or not rest.isdecimal())
        if rest and not is_codes and not is_allergen_list(rest):
            return found[0]
        self.fields |= {diets[plain(part)]: "yes" for part in parts if plain(part) in diets}
        self.add("allergens", rest, ", ")
        return ""


def _without_emoji(text: str) -> str:
    """They are bullets and ornaments, but for the chilli after a name."""
    text = _EMOJI.sub(" ", re.sub(r"(?<=\w) *🌶[🌶\ufe0f ]*", " (spicy) ", text))
    return text.strip()


def _is_heading(text: str) -> bool:
    is_decorated = text.endswith(":") or text[0] in "#=*_~" or text.isupper()
    return len(text.split()) <= 6 and (is_decorated or is_one_of("sections", text))


def _is_prose(text: str) -> bool:
    return (
        text[0].islower()
        or text[0] in "(["
        or "," in text
        or len(text.split()) > 4
        or text[-1] == "."
    )


def _has_codes(line: str) -> bool:
    bracketed = (text.strip() for text in _BRACKETS.findall(line[:MOST_LINE_LENGTH]))
    return any(_CODES.fullmatch(text) and not text.isdecimal() for text in bracketed)


def _is_name(text: str) -> bool:
    """Perhaps with a description after a dash."""
    return not _is_prose(re.split(r"\s[-–—]\s|: ", text)[0] or text)


class _Menu:
    def __init__(self, lines: Sequence[str]) -> None:
        self.lines = lines
        self.parts = [
            split_at_price(line) if 0 < len(line) < MOST_LINE_LENGTH else None for line in lines
        ]
        self.has_codes = any(legend_pairs(line) or _has_codes(line) for line in lines)
        self.dishes: list[_Dish] = []
        self.legend: list[str] = []
        self.skipped: list[str] = []
        self.heading = ""
        self.sizes: list[str] = []
        self.shared_price = ""
        """Of every dish under a heading such as "Cocktails, all 9.00"."""
        self.open: _Dish | None = None
        """The dish that a description on the next line would belong to."""

    def read(self) -> None:
        for index, (line, parts) in enumerate(zip(self.lines, self.parts, strict=True)):
            if not line:
                self.open = self.open if self.open and "price" not in self.open.fields else None
            elif legend_pairs(line) and not (parts and re.search(SURE, parts[1])):
                self.legend.append(line)
                self.open = None
            elif parts and (heading := self._priced_heading(index, parts[0])):
                self._start_section(heading, parts[1])
            elif parts:
                self._priced(index, *parts)
            elif self.shared_price and not _is_heading(line) and _is_name(line):
                self._start(index, line).fields["price"] = self.shared_price
            else:
                self._unpriced(index, line)

    def _priced_heading(self, index: int, before: str) -> str:
        found = _SHARED_PRICE.fullmatch(before)
        below = "".join(self.lines[index + 1 : index + 2])
        return found[1] if found and below and _is_name(below) and not split_at_price(below) else ""

    def _start_section(self, heading: str, shared_price: str = "") -> None:
        self.heading, self.shared_price = section_name(heading), shared_price
        self.sizes, self.open = [], None

    def _start(self, index: int, text: str) -> _Dish:
        dish = self.open = _Dish(index + 1, {"category": self.heading}, self.has_codes)
        self.dishes.append(dish)
        if bullet := _BULLET.match(text):
            dish.add("number", bullet["number"] or "")
            text = text[bullet.end() :]
        text = dish.take_marks(text.strip(EDGES)).strip(EDGES)
        name, *description = re.split(
            r"\s+[-–—|]\s+|:\s+|\t+|\s+(?=\([^()]*,[^()]*\)$)", text, maxsplit=1
        )
        dish.add("name", name)
        dish.add("description", "".join(description).strip("()"))
        return dish

    def _priced(self, index: int, before: str, price: str, after: str) -> None:
        if earlier := earlier_price(before):
            rest = earlier["rest"].strip(" +(")
            is_extra = not rest[:1].isupper() or is_one_of("extras", rest.split()[0])
            extra = f"{earlier['rest']}{price}{after}" if is_extra or "+" in before else ""
            self._priced(index, earlier["name"], earlier["price"], extra)
            if extra:
                return
            before = earlier["rest"]
        dish = self.open
        if dish and "price" not in dish.fields:
            dish.add("description", dish.take_marks(before.strip(EDGES)))
        elif re.search(r"[^\W\d]", before):
            dish = self._start(index, before)
        else:
            self.skipped.append(self.lines[index])
            return
        dish.line = index + 1
        dish.add("description", dish.take_marks(after))
        amounts = re.findall(AMOUNT, price, re.IGNORECASE)
        sizes = re.findall(rf"\b({SIZE}):? (?={AMOUNT})", price, re.IGNORECASE) or self.sizes
        if len(amounts) == len(sizes) > 1:
            dish.fields |= {f"price {s.lower()}": a for s, a in zip(sizes, amounts, strict=True)}
            price = ""
        dish.fields["price"] = price

    def _price_follows(self, index: int) -> bool:
        """Whether this line is a name whose price stands below it, perhaps after a description."""
        for later in range(index + 1, min(index + 4, len(self.lines))):
            line, parts = self.lines[later], self.parts[later]
            if parts:
                before = parts[0].strip(EDGES)
                is_description = before[:1].islower() and not self.lines[index].islower()
                return not before or (is_description and not _is_heading(self.lines[index]))
            if not line or not _is_prose(line):
                return False
        return False

    def _dishes_follow(self, index: int) -> bool:
        following = (at for at in range(index + 1, len(self.lines)) if self.lines[at])
        for later, _ in zip(following, range(3), strict=False):
            if self.parts[later] or self._price_follows(later) or sizes_in(self.lines[later]):
                return True
            if not _is_prose(self.lines[later]):
                return False
        return False

    def _unpriced(self, index: int, line: str) -> None:
        if sizes := sizes_in(line):
            self.sizes, self.open = sizes, None
            self.heading = (
                section_name(
                    line[: line.rindex(f"{sizes[0]}", 0, line.rindex(sizes[-1]))].rstrip("( ")
                )
                or self.heading
            )
        elif self.open and "price" not in self.open.fields:
            self.open.add("description", self.open.take_marks(line))
        elif self._price_follows(index) and not (self.open and _is_prose(line)):
            self._start(index, line)
        elif (
            (_is_heading(line) or not _is_prose(line))
            and self._dishes_follow(index)
            and not self._describes(line)
        ):
            self._start_section(line)
        elif self.open and (_is_prose(line) or self._describes(line)) and not CONTACT.search(line):
            self.open.add("description", self.open.take_marks(line))
        else:
            self.skipped.append(line)
            self.open = None

    def _describes(self, line: str) -> bool:
        """A short line under a dish is its description where the dishes before it had one."""
        if self.open is None or _is_heading(line):
            return False
        had_one = len(self.dishes) > 1 and "description" in self.dishes[-2].fields
        return bool(_LABELLED.search(line)) or (had_one and "description" not in self.open.fields)


def _unsure_rows(dishes: Sequence[_Dish], lines: Sequence[Line]) -> set[int]:
    """Prices that were hard to read, or that are unlike the others, as when a point is missed."""
    figures = {
        dish.line: found[0].replace(",", ".")
        for dish in dishes
        if (found := re.search(r"\d+(?:[.,]\d+)?", dish.fields.get("price", "")))
    }
    unsure = {dish.line for dish in dishes if lines[dish.line - 1].confidence < LEAST_CONFIDENCE}
    if figures:
        usual = median(map(float, figures.values()))
        has_cents = sum("." in figure for figure in figures.values()) > len(figures) / 2
        unsure |= {
            line
            for line, figure in figures.items()
            if float(figure) > 6 * usual or (has_cents and not re.search(r"\.\d\d$", figure))
        }
    return unsure


def read_menu(
    name: str, lines: Sequence[Line], inquiry: Inquiry, is_scanned: bool = False
) -> Sheet:
    """The sheet has no rows if no line has a price."""
    refuse_too_many_rows(sum(1 for line in lines if line.text), name)
    menu = _Menu([_without_emoji(line.text.replace("\xa0", " ")) for line in lines])
    menu.read()
    sheet = Sheet(name, row_word="line", legend=menu.legend, is_scanned=is_scanned)
    dishes = [dish for dish in menu.dishes if dish.fields.get("name")]
    if not dishes:
        return sheet
    header = list(dict.fromkeys(["name", "price", *(key for d in dishes for key in d.fields)]))
    sheet.add(0, header)
    for dish in dishes:
        if is_one_of("containers", dish.fields["category"]):
            dish.fields["category"] = ""
        sheet.add(dish.line, (dish.fields.get(key, "") for key in header))
    if is_scanned:
        sheet.unsure_rows = _unsure_rows(dishes, lines)
    if menu.skipped:
        inquiry.note(f"I left out the lines without a price: {some(menu.skipped, 8)}.")
    return sheet
