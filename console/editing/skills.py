"""A skill on one page, with what each step finds in the real data."""

from collections.abc import Iterator, Sequence

from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.text import capfirst

from bots.dry_runs import dry_run
from bots.engines import ENGINES
from console.editing.definitions import DefinitionEditor
from console.editing.editor import Live
from console.forms.composites import Entry, Rows, row_names
from console.forms.inputs import BadInput, Flat, Text
from dialogue.cognition.action import Action
from dialogue.cognition.memory import CannotRun, Items
from dialogue.cognition.run import run
from dialogue.cognition.steps import Branch
from dialogue.definitions import Change, Json
from dialogue.messages import Message, Speaker
from dialogue.skills.perform import memory_for
from dialogue.skills.skill import ANSWER, Skill
from dialogue.state import State
from dialogue.turn import Turn
from language.text import name_key
from teaching.lessons.trial import context_after, sample_question, sample_values, tried

_ANSWER_HINT = (
    "With several wordings, the bot varies them. After steps, <result> is what they found, "
    "and <result.price> one of its values. <bot.phone> and <bot.address> are the settings."
)


def _rows_of(steps: Sequence[Action], name: str, data: Flat) -> Iterator[tuple[int, str]]:
    """Each step's identity, with the name of its row in the form."""
    for step, row in zip(steps, row_names(name, data), strict=False):
        yield id(step), row
        if isinstance(step, Branch):
            yield from _rows_of(step.then, f"{row}.then", data)
            yield from _rows_of(step.otherwise, f"{row}.otherwise", data)


class SkillEditor(DefinitionEditor):
    has_live = True

    def entries(self) -> dict[str, Entry]:
        entries = super().entries()
        first = {name: entries.pop(name) for name in ("inputs", "steps")}
        answer = Entry(Rows(Text(rows=2), "wording", least=1), "Answer", _ANSWER_HINT)
        return first | {ANSWER: answer, "outputs": entries.pop("outputs")} | entries

    def to_form(self, values: Json) -> Json:
        outputs = dict(values["outputs"])
        return values | {ANSWER: outputs.pop(ANSWER, []), "outputs": outputs}

    def from_form(self, values: Json) -> Json:
        answer = values.pop(ANSWER)
        if not any([answer, *(values[name] for name in ("steps", "timed_answers", "attachments"))]):
            raise BadInput(ANSWER, "A skill needs an answer, or steps.")
        return values | {"outputs": ({ANSWER: answer} if answer else {}) | values["outputs"]}

    def changes(self, data: Flat) -> list[Change]:
        """With a phrasing in two skills, the bot could only ask which is meant."""
        changes = super().changes(data)
        skill = changes[0].definition
        assert isinstance(skill, Skill)
        before = set(map(name_key, getattr(self.original, "inputs", ())))
        added = set(map(name_key, skill.inputs)) - before
        for other in self.snapshot.all(Skill).values() if added else ():
            shared = [text for text in other.inputs if name_key(text) in added]
            if shared and other.key != skill.key and other.after == skill.after:
                cause = f"The skill “{other.key}” answers “{shared[0]}” already."
                raise BadInput(
                    "inputs", f"{cause} Change that one, or take the phrasing out of it."
                )
        return changes

    def live(self, changes: list[Change] | None) -> Live:
        skill = changes[0].definition if changes else None
        if not isinstance(skill, Skill):
            entries = self.form.entries
            waiting = [
                f"{entries[name].label}: {errors[0]}" if name in entries else errors[0]
                for name, errors in self.filled.errors.items()
            ]
            return Live(render_to_string("console/editing/sample.html", {"waiting": waiting}))
        snapshot, question = self.snapshot, sample_question(self.snapshot, skill)
        look_up = dry_run(snapshot).look_up
        turn = Turn(
            snapshot, ENGINES, State(), Speaker(), Message(question), timezone.now(), look_up
        )
        sample = {"question": question, "answer": tried(turn, skill).text}
        live = Live(render_to_string("console/editing/sample.html", sample))
        self._add_results(live, turn, skill)
        return live

    def _add_results(self, live: Live, turn: Turn, skill: Skill) -> None:
        rows = dict(_rows_of(skill.steps, "steps", self.filled.data))
        memory = memory_for(turn, skill, sample_values(turn.snapshot, skill))
        memory.context = context_after(turn, skill.after)
        for step in skill.steps:
            try:
                ran = run([step], memory)
            except CannotRun as error:
                live.faults[rows.get(id(step), "steps")] = capfirst(str(error))
                return
            for action, done in ran.done:
                found = (
                    memory.text_of(done.result, most=5) if done.result else capfirst(done.clause)
                )
                if isinstance(done.result, Items):
                    found = f"{len(done.result.rows):,} found: {found}"
                live.notes[rows.get(id(action), "steps")] = found
