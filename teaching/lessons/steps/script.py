"""The lines of a lesson, as a skill's steps and as the scene that the next line works on.

Lines are in prefix order: after a condition come its two ways, and each way ends with a `say`.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from dialogue.catalogue import Rows
from dialogue.cognition.action import Action
from dialogue.cognition.deciding import Compare, Present, Recall, Remember
from dialogue.cognition.finding import FindAll, FindItem
from dialogue.cognition.measuring import Clock, Count
from dialogue.cognition.memory import RESULT, Held, Items, Value, WorkingMemory
from dialogue.cognition.run import Run, run
from dialogue.cognition.steps import Branch
from dialogue.skills.skill import ANSWER
from dialogue.snapshot import Snapshot
from language.mentions import Lexicon
from language.text import Text
from teaching.lessons.lesson import FOUND, VALUE, Line

_NEED_NOTHING = (FindAll, FindItem, Clock, Recall)
Script = tuple[Line, ...]


@dataclass(frozen=True)
class Place:
    """Where a script has got to."""

    path: tuple[Action, ...]
    """The actions that lead here."""
    otherwise_of: Line | None
    """The condition whose second way starts here."""
    depth: int
    is_complete: bool


def place_in(script: Script) -> Place:
    path: list[Action] = []
    unfinished: list[tuple[Line, int]] = []
    otherwise_of = None
    for line in script:
        otherwise_of = None
        if line.action:
            path.append(line.action)
        elif line.kind != "say":
            unfinished.append((line, len(path)))
        elif unfinished:
            otherwise_of, length = unfinished.pop()
            del path[length:]
        else:
            return Place(tuple(path), None, 0, True)
    return Place(tuple(path), otherwise_of, len(unfinished), False)


def _way(lines: Iterator[Line], outputs: dict[str, str], name: str) -> list[Action]:
    steps: list[Action] = []
    for line in lines:
        if line.action:
            steps.append(line.action)
        elif line.kind == "say":
            if line.wording:
                name = name if name not in outputs else f"{name}_{len(outputs)}"
                outputs[name] = line.wording
                steps += [Present(output=name)] * (name != ANSWER)
            break
        else:
            names = ("then", "otherwise") if line.kind == "if" else ("otherwise", "then")
            ways = {name: _way(lines, outputs, name) for name in names}
            steps.append(Branch.model_validate({"from": line.subject, **ways}))
            break
    return tidied(steps)


def tidied(steps: Sequence[Action]) -> list[Action]:
    """Without the names that the very next step overwrites."""
    return [
        step.model_copy(update={"into": ""})
        if step.into and step.into == following.into and not following.source
        else step
        for step, following in pairwise(steps)
    ] + list(steps[-1:])


def compiled(script: Script) -> tuple[list[Action], dict[str, str]]:
    """A skill's steps and outputs."""
    outputs: dict[str, str] = {}
    return _way(iter(script), outputs, ANSWER), outputs


@dataclass(frozen=True)
class Scene:
    """A script, run on the real data as far as it goes. Building on it can raise `CannotRun`."""

    start: WorkingMemory
    script: Script = ()

    @property
    def snapshot(self) -> Snapshot:
        return self.start.snapshot

    @cached_property
    def place(self) -> Place:
        return place_in(self.script)

    @cached_property
    def ran(self) -> Run:
        start = self.start
        return run(self.place.path, WorkingMemory(start.snapshot, start.now, start.context))

    @property
    def memory(self) -> WorkingMemory:
        return self.ran.memory

    @property
    def rows(self) -> Rows | None:
        """The items in hand."""
        found = self.memory.variables.get(FOUND)
        return found.rows if isinstance(found, Items) else None

    @property
    def subject(self) -> Held | None:
        """The last result that is not the yes or no of a comparison."""
        names = [action.into for action in self.place.path if action.into]
        return self.memory.variables[names[-1]] if names else None

    @property
    def variables(self) -> list[str]:
        """The names that the owner gave, and in a follow-up those of the context."""
        names = {**self.memory.context, **self.memory.variables}
        return [name for name in names if name not in (RESULT, FOUND, VALUE)]

    def is_named_in(self, text: Text) -> bool:
        """Whether the text has a category, name or value that the steps go by."""
        fields = ("category", "name", "value")
        given = [getattr(step, field, None) for step in self.place.path for field in fields]
        return bool(Lexicon((n, n) for n in given if n and isinstance(n, str)).longest_in(text))

    def then(self, *lines: Line) -> "Scene":
        return replace(self, script=(*self.script, *lines))

    def doing(self, *actions: Action) -> "Scene":
        """Adds actions, each told what to work on and under which name to keep its result."""
        scene = self
        for action in actions:
            action = action.model_copy(update={"source": action.source or scene._source(action)})
            done = scene.then(Line.model_validate({"action": action})).ran.done[-1][1]
            if done.result is not None and not isinstance(action, Compare):
                name = FOUND if isinstance(done.result, Items) else VALUE
                action = action.model_copy(update={"into": name})
            scene = scene.then(Line.model_validate({"action": action}))
        return scene

    def _source(self, action: Action) -> str:
        last, subject = self.ran.result, self.subject
        if isinstance(action, _NEED_NOTHING) or last is None:
            return ""
        is_list = isinstance(subject, Value) and isinstance(subject.value, tuple)
        takes_values = isinstance(action, Compare | Remember) or (is_list and type(action) is Count)
        if isinstance(subject, Value) and (takes_values or self.rows is None):
            return "" if last is subject else VALUE
        return "" if isinstance(last, Items) else FOUND
