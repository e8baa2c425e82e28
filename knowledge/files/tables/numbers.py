"""Numbers as each country writes them: 1,024.50, 1.024,50, 1 024,50 and 1'024.50."""

import math
import re

FIGURE = (
    r"[-−+]?(?:\d{1,3}(?:[ \xa0\u202f\u2009'’]\d{3}(?!\d))+(?:[.,]\d+)?"
    r"|\d+(?:[.,]\d+)*(?:[eE][-+]?\d+)?|[.,]\d+)"
)
EITHER = "?"
MOST_DIGITS = 15
FULL_WIDTH = str.maketrans("０１２３４５６７８９．，", "0123456789.,")
_BLANKS = re.compile(r"[ \xa0\u202f\u2009'’+]")
_WITH_UNIT = re.compile(rf"({FIGURE})\s*([^\s\d.,:/-]*)\.?")
_EITHER = re.compile(r"-?[1-9]\d{0,2}[.,]\d{3}")
_WELL_FORMED = {
    ".": re.compile(r"-?(\d*|[1-9]\d{0,2}(,\d{2,3})*,\d{3})(\.\d+)?([eE]-?\d+)?"),
    ",": re.compile(r"-?(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d+)?([eE]-?\d+)?"),
}


class Unreadable(ValueError):
    """The message finishes a sentence that starts with the cell."""


def _bare(figure: str) -> str:
    return _BLANKS.sub("", figure).replace("−", "-")


def decimal_mark(figure: str) -> str:
    """The mark that a figure shows, `EITHER` for 1.234, and nothing for 1234."""
    if _EITHER.fullmatch(figure.lstrip("+−")):
        return EITHER
    fitting = [mark for mark, form in _WELL_FORMED.items() if form.fullmatch(_bare(figure))]
    return fitting[0] if len(fitting) == 1 else ""


def number_of(figure: str, mark: str) -> int | float:
    """`mark` only decides where the figure itself does not."""
    own = decimal_mark(figure)
    mark, bare = own if own in _WELL_FORMED else mark, _bare(figure)
    if len(bare) > 40 or not _WELL_FORMED[mark].fullmatch(bare):
        raise Unreadable("is not a number")
    value = float(bare.replace("," if mark == "." else ".", "").replace(",", "."))
    if not math.isfinite(value):
        raise Unreadable("is too large a number")
    return int(value) if value.is_integer() and abs(value) < 10**MOST_DIGITS else value


def figure_and_unit(cell: str) -> tuple[str, str] | None:
    found = _WITH_UNIT.fullmatch(cell if cell.isascii() else cell.translate(FULL_WIDTH))
    return (found[1], found[2]) if found else None


def is_code(figure: str) -> bool:
    """007, +4420… and a barcode would each lose something as a number."""
    return bool(re.match(r"0\d|\+\d{7}|\d+[eE]\d", figure)) or (
        figure.isdecimal() and len(figure) > 11
    )
