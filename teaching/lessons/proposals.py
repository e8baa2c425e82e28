"""From a proposed change to a published one."""

from dataclasses import replace
from hashlib import blake2b

from dialogue.definitions import Change
from dialogue.effects import Publish
from dialogue.engine import Step
from dialogue.questions import Choice, QuestionKind
from dialogue.skills.skill import Skill
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from teaching.lessons.lesson import Lesson, Prompt, Proposal, Stage, ask


def changes_of(proposal: Proposal) -> tuple[Change, ...]:
    removed = [Change.remove(Skill, key) for key in proposal.forgotten]
    return (*removed, *map(Change.put, (*proposal.skills, *proposal.items)))


def _basis(snapshot: Snapshot, proposal: Proposal) -> str:
    replaced = [snapshot.of_kind(change.kind).get(change.key) for change in changes_of(proposal)]
    stored = repr([definition and definition.as_json() for definition in replaced])
    return blake2b(stored.encode(), digest_size=8).hexdigest()


def based(turn: Turn, proposal: Proposal) -> Proposal:
    return proposal.model_copy(update={"basis": _basis(turn.snapshot, proposal)})


def propose(
    turn: Turn,
    lesson: Lesson,
    proposal: Proposal,
    text: str,
    stage: Stage = Stage.CONFIRM,
    choices: tuple[Choice, ...] = (),
) -> Step:
    """Asks for the yes. `text` is the preview, so it comes back after a side question."""
    prompt = Prompt(stage, text, QuestionKind.YES_NO, choices)
    return ask(turn, lesson.but(proposal=based(turn, proposal)), prompt)


def is_outdated(turn: Turn, proposal: Proposal) -> bool:
    """Whether someone has changed what it would replace since the owner saw it."""
    return proposal.basis != _basis(turn.snapshot, proposal)


def publishing(turn: Turn, proposal: Proposal) -> Publish:
    return Publish(changes_of(proposal), turn.snapshot.version, proposal.summary)


def as_if(turn: Turn, proposal: Proposal) -> Turn:
    """The turn as it would be with the proposal published."""
    return replace(turn, snapshot=turn.snapshot.apply(changes_of(proposal)), readings={})
