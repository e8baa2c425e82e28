"""Reads and writes the notation of operators. docs/planner.md describes it.

Conditions and recipe steps are terms too, under names that no author can write, such as `$inform`.
"""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import count
from typing import Any

from dialogue.planner.terms import Struct, Term, Var, struct

MOST_LINE_LENGTH = 4000
MOST_BRACKETS = 12
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")

_GRAMMAR = r"""
?term: VARIABLE -> variable
     | NUMBER -> number
     | STRING -> text
     | "[" [terms] "]" -> list
     | "(" conditions ")"
     | literal
literal: NAME ["(" terms ")"]
terms: term ("," term)*

conditions: condition ("," condition)*
?condition: term
     | term COMPARISON term -> comparison
     | "not" condition -> negation
clause: literal ["if" conditions]

?step: simple
     | "if" conditions ":" step -> when
     | "for" "each" conditions ":" step -> for_each
     | "prune-replace" literal ["with" steps] -> prune_replace
?simple: literal -> subgoal
     | "inform" wordings -> inform
     | "elicit" term wordings [expects] [buttons] [within] [because] -> elicit
     | "assert" fact -> assert_
     | "retract" fact -> retract
     | "stop" ["if" conditions] -> stop_if
     | "stop" "unless" conditions -> stop_unless
     | "retry-at" literal -> retry_at
     | "do" literal -> do
?fact: literal | VARIABLE -> variable
steps: simple (";" simple)*
wordings: wording ("|" wording)*
?wording: STRING -> text | VARIABLE -> variable
?expects: "expects" terms
?buttons: "buttons" term
?within: "within" term
?because: "because" wording

VARIABLE: /[A-Z_]\w*/
NAME: /(prune-replace|retry-at|[a-z]\w*)/
NUMBER: /-?\d{1,15}(\.\d{1,15})?(?!\d)/
STRING: /"(\\.|[^"\\])*"/
COMPARISON: /!=|<=|>=|=|<|>/
%ignore /\s+/
%ignore /#[^\n]*/
"""
_STARTS = ["term", "literal", "conditions", "clause", "step"]
_KEYWORDS = frozenset(re.findall(r'"([a-z]+)"', _GRAMMAR))
_PLACEHOLDER = re.compile(r"\{([A-Z]\w*)(?::(\w+))?\}")
_QUOTED = re.compile(r'"(?:\\.|[^"\\])*"')
_TOKEN_WORDS = {"VARIABLE": "a variable", "NAME": "a name", "NUMBER": "a number"}
_TOKEN_WORDS |= {"STRING": "a quoted text", "COMPARISON": "a comparison", "$END": "nothing more"}
_anonymous = count(1)


@dataclass(frozen=True)
class Problem:
    line: int
    message: str
    field: str = ""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


class NotationError(ValueError):
    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("; ".join(map(str, problems[:5])))
        self.problems = problems


def _text(quoted: str) -> Term:
    try:
        text = json.loads(re.sub(r"\n\s*", " ", quoted), strict=False)
        text.encode()
    except ValueError as error:
        raise ValueError('a text has a bad backslash; write \\n, \\" or \\\\') from error
    if "\0" in text:
        raise ValueError("a text cannot hold the NUL character")
    pieces: list[Term] = []
    split = _PLACEHOLDER.split(text)
    for at in range(0, len(split) - 1, 3):
        var, style = Var(split[at + 1]), split[at + 2]
        pieces += [split[at], Struct("$style", (style, var)) if style else var]
    return Struct("$text", (*pieces, split[-1])) if pieces else text


class _Builder:
    """Lark calls the method that is named after each rule, with the rule's parts."""

    def variable(self, found: list[Any]) -> Term:
        return Var(f"_{next(_anonymous)}" if found[0] == "_" else str(found[0]))

    def number(self, found: list[Any]) -> Term:
        return float(found[0]) if "." in found[0] else int(found[0])

    def text(self, found: list[Any]) -> Term:
        return _text(found[0])

    def literal(self, found: list[Any]) -> Term:
        if "-" in found[0]:
            raise ValueError(f"{found[0]} can only begin a step of a recipe")
        return struct(str(found[0]), *(found[1] or ()))

    def conditions(self, found: list[Any]) -> Term:
        return found[0] if len(found) == 1 else Struct("$and", tuple(found))

    def comparison(self, found: list[Any]) -> Term:
        return Struct(str(found[1]), (found[0], found[2]))

    def clause(self, found: list[Any]) -> Term:
        return found[0], found[1] or "true"

    def stop_if(self, found: list[Any]) -> Term:
        return Struct("$stop_unless", (Struct("$negation", (found[0] or "true",)),))

    def __getattr__(self, rule: str) -> Any:
        if rule in ("terms", "steps", "wordings"):
            return tuple
        if rule == "list":
            return lambda found: found[0] or ()
        if rule not in _TAGGED:
            raise AttributeError(rule)
        name = f"${rule.rstrip('_')}"
        return lambda found: Struct(name, tuple(() if part is None else part for part in found))


_TAGGED = {"negation", "when", "for_each", "prune_replace", "subgoal", "inform", "elicit"}
_TAGGED |= {"assert_", "retract", "stop_unless", "retry_at", "do"}


@cache
def _parser() -> Any:
    from lark import Lark

    return Lark(_GRAMMAR, parser="lalr", start=_STARTS, transformer=_Builder())


def _entries(source: str) -> Iterator[tuple[int, str]]:
    """Each entry with its first line's number. An indented line continues the entry above."""
    number, lines = 0, list[str]()
    for at, line in enumerate(re.split(r"\r\n?|\n", source), start=1):
        is_blank = not line.strip() or line.lstrip().startswith("#")
        if lines and (is_blank or line[0].isspace()):
            lines.append("" if is_blank else line)
        elif not is_blank:
            if lines:
                yield number, "\n".join(lines).rstrip()
            number, lines = at, [line]
    if lines:
        yield number, "\n".join(lines).rstrip()


def _too_much(entry: str) -> str:
    if len(entry) > MOST_LINE_LENGTH:
        return f"a line can have {MOST_LINE_LENGTH} characters at most"
    bare = _QUOTED.sub("", entry)
    depth = len(re.findall(r":|\bnot\s+(?=not\b)", bare))
    for mark in re.findall(r"^|[()\[\]]", bare):
        depth += (mark in ("(", "[")) - (mark in (")", "]"))
        if depth > MOST_BRACKETS:
            return f"a line can be nested {MOST_BRACKETS} deep at most"
    return ""


def _complaint(error: Any, entry: str) -> str:
    token = getattr(error, "token", None)
    if token is None:
        character = entry[error.pos_in_stream]
        if character in "'“”‘’":
            return 'write texts between straight double quotes: "like this"'
        return (
            "a text has no closing quote" if character == '"' else f"{character!r} is not allowed"
        )
    words = sorted(
        _TOKEN_WORDS.get(name) or repr(_parser().get_terminal(name).pattern.value)
        for name in error.accepts or error.expected
    )
    found = "the line ends too soon" if token.type == "$END" else f"{str(token)!r} is out of place"
    return f"{found}; expected {' or '.join(words)}" if len(words) <= 5 else found


@lru_cache(maxsize=10_000)
def _read(source: str, start: str) -> tuple[tuple[int, Term], ...]:
    from lark import UnexpectedInput

    read, problems = [], []
    for number, entry in _entries(source):
        try:
            if cause := _too_much(entry):
                raise ValueError(cause)
            read.append((number, _parser().parse(entry, start=start)))
        except UnexpectedInput as error:
            problems.append(Problem(number + max(error.line, 1) - 1, _complaint(error, entry)))
        except ValueError as error:
            problems.append(Problem(number, str(error)))
    if problems:
        raise NotationError(problems)
    return tuple(read)


def _read_one(source: str, start: str) -> Term:
    found = _read(source, start)
    if len(found) != 1:
        raise NotationError([Problem(found[1][0] if found else 1, "write exactly one term")])
    return found[0][1]


def read_term(source: str) -> Term:
    return _read_one(source, "term")


def read_goal(source: str) -> Term:
    """A name, with or without arguments."""
    return _read_one(source, "literal")


def read_conditions(source: str) -> tuple[tuple[int, Term], ...]:
    """With their line numbers, like `read_recipe` and `read_clauses`."""
    return _read(source, "conditions")


def read_recipe(source: str) -> tuple[tuple[int, Term], ...]:
    return _read(source, "step")


def read_clauses(source: str) -> tuple[tuple[int, Term], ...]:
    """Each clause is a pair of a head and a body. A fact's body is `true`."""
    return _read(source, "clause")


def write(term: Term) -> str:
    """The notation for a term or a condition. `read_term` reads it back."""
    match term:
        case Var(name):
            return "_" if re.match(r"_\d", name) else name.partition(".")[0]
        case tuple():
            return f"[{', '.join(map(write, term))}]"
        case Struct("$text", pieces):
            return json.dumps("".join(map(_piece, pieces)), ensure_ascii=False)
        case Struct("$and", conditions):
            return f"({', '.join(map(write, conditions))})"
        case Struct("$negation", (condition,)):
            return f"(not {write(condition)})"
        case Struct(name, (left, right)) if name in COMPARISONS:
            return f"({write(left)} {name} {write(right)})"
        case Struct(name, args):
            return f"{name.lstrip('$')}({', '.join(map(write, args))})"
        case str() if not re.fullmatch(r"[a-z][a-z0-9_]*", term) or term in _KEYWORDS:
            return json.dumps(term, ensure_ascii=False)
    return str(term)


def _piece(piece: Term) -> str:
    if isinstance(piece, Struct) and piece.name == "$style":
        return f"{{{write(piece.args[1])}:{piece.args[0]}}}"
    return f"{{{write(piece)}}}" if isinstance(piece, Var | Struct | tuple) else str(piece)
