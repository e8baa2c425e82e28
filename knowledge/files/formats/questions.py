"""Questions and answers as text: "Q: Do you deliver?" and, below it, "A: Yes."."""

import re

from knowledge.files.sheets import Sheet
from knowledge.files.vocabulary import meanings, plain

_LABELLED = re.compile(r"[\s*#]*([^\W\d]{1,12}) ?\d{0,3}\**[:.)]\** *(.*)")
_COLUMNS = ["question", "answer"]


def _labelled(line: str) -> tuple[str, str]:
    """The column that a line starts, if any, and its words."""
    if found := _LABELLED.fullmatch(line):
        label = plain(found[1])
        column = "answer" if label == "a" else meanings("columns").get(label, "")
        if column in _COLUMNS:
            return column, found[2].strip("* ")
    return "", line.strip()


def holds_questions(text: str) -> bool:
    columns = [column for line in text[:20_000].split("\n") if (column := _labelled(line)[0])]
    return columns[:1] == ["question"] and "answer" in columns


def read_questions(name: str, text: str) -> Sheet:
    """Questions in a row share the answer below them. An answer runs on to the next question."""
    entries: list[tuple[int, list[str], list[str]]] = []
    for number, line in enumerate(text.split("\n"), start=1):
        column, words = _labelled(line)
        if column == "question" and (not entries or entries[-1][2]):
            entries.append((number, [], []))
        if entries:
            _, questions, answer = entries[-1]
            if column == "answer" or answer:
                answer.append(words)
            elif column:
                questions.append(words)
            else:
                questions[-1] += f" {words}"
    sheet = Sheet(name, row_word="line")
    sheet.add(0, _COLUMNS)
    for number, questions, answer in entries:
        sheet.add(number, [" | ".join(questions), "\n".join(answer)])
    return sheet
