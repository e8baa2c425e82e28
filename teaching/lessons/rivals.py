"""What a lesson would take over: skills with the same questions, and answers given today."""

from collections.abc import Iterator, Sequence

from dialogue.cognition.deciding import Recall, Remember
from dialogue.cognition.steps import flattened
from dialogue.messages import Outcome
from dialogue.skills.skill import Skill
from dialogue.slots import SLOT
from dialogue.turn import Turn
from language.text import Text, name_key, shortened, slug
from teaching.lessons.lesson import FOUND, bullets
from teaching.lessons.trial import answering_skill, filled, guest_reply, sample_values, tried

MOST_TRIED = 6
MOST_WARNINGS = 3
MOST_KEY_WORDS = 4
SAME_SUBJECT = 0.5
NOTABLE_SCORE = 0.5
"""Below this, whatever replies to a question today is itself in doubt."""


def wording_key(question: str) -> str:
    """Equal for phrasings that match the same messages word for word."""
    return name_key(SLOT.sub(lambda found: f"slot {found[1]}", question))


def content_words(turn: Turn, words: str) -> set[str]:
    text, ignored = Text(words), turn.pack.data("grammar.stop_words")
    return {stem for word, stem in zip(text.words, text.stems, strict=True) if word not in ignored}


def distinct(questions: Sequence[str]) -> tuple[str, ...]:
    first: dict[str, str] = {}
    for question in questions:
        first.setdefault(wording_key(question), question)
    return tuple(first.values())


def new_key(turn: Turn, name: str) -> str:
    stop_words = turn.pack.data("grammar.stop_words")
    words = [word for word in Text(name).words if word not in stop_words]
    base = slug(" ".join(words[:MOST_KEY_WORDS])) or slug(name) or "skill"
    taken = turn.snapshot.all(Skill)
    keys = (base if number == 1 else f"{base}_{number}" for number in range(1, len(taken) + 2))
    return next(key for key in keys if key not in taken)


def twins(turn: Turn, skill: Skill) -> list[Skill]:
    """The other skills that apply at the same time and have one of its questions, word for word."""
    mine = set(map(wording_key, skill.inputs))
    return [
        other
        for other in turn.snapshot.all(Skill).values()
        if other.key != skill.key
        and (set(other.after) & set(skill.after) or other.after == skill.after)
        and not mine.isdisjoint(map(wording_key, other.inputs))
    ]


def on_topic(turn: Turn, topic: str, question: str) -> Skill | None:
    """The fixed answer that is about the topic: it is named after it, or answers for it today."""
    fixed = [s for s in turn.snapshot.all(Skill).values() if not s.steps + s.after]
    if named := next((s for s in fixed if name_key(s.key) == name_key(topic)), None):
        return named
    wanted = content_words(turn, topic)
    about = [s for s in fixed if any(wanted <= content_words(turn, text) for text in s.inputs)]
    answering = answering_skill(turn, guest_reply(turn, question)) if wanted and about else None
    return answering if answering in about else None


def is_beside_the_point(turn: Turn, old: Skill, new: Skill) -> bool:
    """ "Do you have high chairs?" is one question of the answer about children, but a new answer
    to it would be a wrong one to "Are children welcome?"."""
    mine = set(map(wording_key, new.inputs))
    others = [text for text in old.inputs if wording_key(text) not in mine]
    words = content_words(turn, " ".join(new.inputs))
    if not others or words & content_words(turn, " ".join((old.key.replace("_", " "), *others))):
        return False
    shared = [text for text in old.inputs if text not in others] or new.inputs[:1]
    encode = turn.snapshot.encoder.encode
    likeness = (encode(a) @ encode(b) for a in shared[:MOST_TRIED] for b in others[:MOST_TRIED])
    return bool(max(likeness) < SAME_SUBJECT)


def make_room(turn: Turn, skill: Skill) -> tuple[tuple[Skill, ...], tuple[str, ...]]:
    """The skills to put, this one first, and those to forget, so that no question has two."""
    mine = set(map(wording_key, skill.inputs))
    changed, emptied = {skill.key: skill}, []
    for twin in twins(turn, skill):
        if left := tuple(text for text in twin.inputs if wording_key(text) not in mine):
            changed[twin.key] = twin.model_copy(update={"inputs": left})
        else:
            emptied.append(twin.key)
    for key, other in {**turn.snapshot.all(Skill), **changed}.items():
        if key not in emptied and set(other.after) & set(emptied):
            after = dict.fromkeys(skill.key if name in emptied else name for name in other.after)
            changed[key] = other.model_copy(update={"after": tuple(after)})
    return tuple(changed.values()), tuple(emptied)


def _handed_down(turn: Turn, old: Skill, new: Skill) -> list[Remember]:
    """Keeps the new skill's items under the names by which the old one's follow-ups know them."""
    followers = [skill for skill in turn.snapshot.all(Skill).values() if old.key in skill.after]
    read = [
        step.name if isinstance(step, Recall) else step.source
        for follower in followers
        for step in flattened(follower.steps)
    ]
    kept = {step.into for step in flattened(new.steps)}
    names = {step.into for step in flattened(old.steps)} & set(read) - kept - {""}
    known = sorted(names) if FOUND in kept else []
    return [Remember.model_validate({"name": name, "from": FOUND}) for name in known]


def replacing(turn: Turn, old: Skill, new: Skill) -> Skill:
    """The new skill under the old one's key, with those of its questions that still fit."""
    fitting = [
        text
        for text in old.inputs
        if set(SLOT.findall(text)) & set(old.slot_names) == set(new.slot_names)
    ]
    inputs = distinct([*new.inputs[:1], *fitting, *new.inputs[1:]])
    kept = {"key": old.key, "inputs": inputs, "button": old.button, "after": new.after or old.after}
    return new.model_copy(update=kept | {"steps": (*new.steps, *_handed_down(turn, old, new))})


def replacement_warning(turn: Turn, old: Skill) -> str:
    answer = shortened(tried(turn, old).text, 200)
    return turn.say("lessons.replaces", questions=bullets(old.inputs, 4), answer=answer)


def _takeovers(turn: Turn, skill: Skill, questions: Sequence[str]) -> Iterator[tuple[str, str]]:
    for twin in twins(turn, skill):
        answer = shortened(tried(turn, twin).text, 200)
        yield twin.key, turn.say("lessons.takes_over", question=twin.inputs[0], answer=answer)
    values = sample_values(turn.snapshot, skill)
    for text in questions[:MOST_TRIED]:
        question = filled(turn.snapshot, skill, text, values)
        reply = guest_reply(turn, question, next(iter(skill.after), ""))
        answer = shortened(reply.text, 200)
        if rival := answering_skill(turn, reply):
            names = {"question": rival.inputs[0], "asked": question, "answer": answer}
            yield rival.key, turn.say("lessons.takes_over_nearby", **names)
        elif reply.candidates and reply.candidates[0].score >= NOTABLE_SCORE:
            source = reply.candidates[0].source
            if near := turn.snapshot.all(Skill).get(source):
                yield source, turn.say("lessons.close_to", question=near.inputs[0])
            elif reply.outcome in (Outcome.ANSWERED, Outcome.ASKED):
                yield "", turn.say("lessons.takes_over_built_in", asked=question, answer=answer)


def _on_the_same_topic(turn: Turn, topic: str) -> Iterator[tuple[str, str]]:
    words = f" {name_key(topic)} "
    for other in turn.snapshot.all(Skill).values() if topic else ():
        for question in other.inputs:
            if words in f" {name_key(question)} ":
                yield other.key, turn.say("lessons.close_to", question=question)


def takeover_warnings(
    turn: Turn, skill: Skill, questions: Sequence[str], topic: str = ""
) -> list[str]:
    """One for each other source that answers any of these new questions today, or nearly."""
    warnings: dict[str, str] = {}
    for source, warning in (*_takeovers(turn, skill, questions), *_on_the_same_topic(turn, topic)):
        if source != skill.key:
            warnings.setdefault(source, warning)
    return list(warnings.values())[:MOST_WARNINGS]
