"""How other engines start a lesson. Each event suits `Step.then` or a button.

`then` comes back after the owner's yes or no, with `learned` and the `skill`'s key in its data.
"""

from collections.abc import Sequence
from dataclasses import asdict

from dialogue.messages import Attachment, Event

LESSONS = "lessons"


def learn_answer(
    questions: Sequence[str],
    answer: str = "",
    attachments: Sequence[Attachment] = (),
    skill: str = "",
    then: Event | None = None,
) -> Event:
    """Previews an answer, asking for it first if none is given. `skill` names one to correct."""
    data = {
        "questions": list(questions),
        "answer": answer,
        "attachments": [asdict(attachment) for attachment in attachments],
        "skill": skill,
        "then": asdict(then) if then else None,
    }
    return Event(LESSONS, "answer", data)


def learn_phrasings(skill: str, questions: Sequence[str], then: Event | None = None) -> Event:
    """Previews further ways to ask for a skill."""
    data = {"skill": skill, "questions": list(questions), "then": asdict(then) if then else None}
    return Event(LESSONS, "phrasings", data)
