"""/skills: what the bot has been taught, and finding, showing and forgetting one skill."""

from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.messages import Event, Offer
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text, name_key, shortened
from teaching.lessons.events import LESSONS
from teaching.lessons.lesson import Lesson, Proposal, bullets
from teaching.lessons.proposals import propose
from teaching.lessons.reported import read_asked
from teaching.lessons.rivals import content_words, wording_key
from teaching.lessons.saving import offer
from teaching.lessons.trial import answering_skill, guest_reply, tried

PAGE_SIZE = 15
MOST_MATCHES = 6


def newest_first(turn: Turn) -> list[Skill]:
    return list(turn.snapshot.all(Skill).values())[::-1]


def last_skill(turn: Turn) -> Skill | None:
    """What "that" means: the skill that just answered, or else the one last taught."""
    skills = turn.snapshot.all(Skill)
    return skills.get(turn.state.said.source) or skills.get(turn.memory(LESSONS).get("skill", ""))


def skills_named(turn: Turn, words: str) -> list[Skill]:
    """The skills that have these words as their key, as a question, or among their questions."""
    asked, skills = read_asked(turn.pack, words), newest_first(turn)
    subject = asked.topic or words
    wordings = set(map(wording_key, (words, *asked.questions)))
    wanted = content_words(turn, subject)
    found = [skill for skill in skills if name_key(skill.key) == name_key(subject)]
    found = found or [s for s in skills if wordings & set(map(wording_key, s.inputs))]
    return found or [
        s for s in skills if wanted and wanted <= content_words(turn, " ".join((s.key, *s.inputs)))
    ]


def skills_called(turn: Turn, words: str) -> list[Skill]:
    """The skills that the owner may mean by a key, a question or a topic."""
    if not words or turn.pack.match("requests.that_one", Text(words)):
        return list(filter(None, [last_skill(turn)]))
    found, questions = skills_named(turn, words), read_asked(turn.pack, words).questions
    if not found and questions:
        found = list(filter(None, [answering_skill(turn, guest_reply(turn, questions[0]))]))
    return found[:MOST_MATCHES]


def which_one(turn: Turn, kind: str, skills: list[Skill], data: Json) -> Step:
    """Repeats a request for the skill that the owner taps."""
    offers = [
        Offer(shortened(skill.inputs[0]), event=Event(LESSONS, kind, data | {"skill": skill.key}))
        for skill in skills
    ]
    text = turn.say("requests.which" if skills else "requests.no_such_skill")
    return Step(text, kind, offers=tuple(offers) or (offer(turn, "skills"),))


def list_skills(turn: Turn, data: Json) -> Step:
    skills, start = newest_first(turn), data.get("start", 0)
    if not skills[start:]:
        return Step(turn.say("requests.no_skills"), "skills", offers=(offer(turn, "teach"),))
    lines, offers = [], []
    for place, skill in enumerate(skills[start : start + PAGE_SIZE], start=start + 1):
        phrase = "requests.line_follow_up" if skill.after else "requests.line"
        lines.append(turn.say(phrase, place=place, question=shortened(skill.inputs[0], 80)))
        offers.append(Offer(str(place), event=Event(LESSONS, "show", {"skill": skill.key})))
    if start + PAGE_SIZE < len(skills):
        more = Event(LESSONS, "skills", {"start": start + PAGE_SIZE})
        offers.append(Offer(turn.say("manager.more_label"), event=more))
    text = turn.say("requests.skill_list", count=f"{len(skills):,}", lines="\n".join(lines))
    return Step(text, "skills", offers=tuple(offers))


def _summary(turn: Turn, skill: Skill) -> str:
    sample = tried(turn, skill)
    parents = [turn.snapshot.all(Skill)[key].inputs[0] for key in skill.after[:1]]
    how = sample.reason.text if skill.steps and sample.reason else ""
    return paragraphs(
        *(turn.say("lessons.after", question=question) for question in parents),
        f"{turn.say('lessons.asked')}\n{bullets(skill.inputs)}",
        turn.say("requests.says", answer=shortened(sample.text, 600)) if sample.text else "",
        turn.say("requests.works_out", how=how) if how else "",
    )


def show(turn: Turn, skill: Skill, data: Json) -> Step:
    kinds = ("change", "rephrase", "follow_up", "forget")
    offers = tuple(offer(turn, kind, skill=skill.key) for kind in kinds)
    return Step(_summary(turn, skill), skill.key, offers=offers, attachments=skill.attachments)


def forget(turn: Turn, skill: Skill, data: Json) -> Step:
    """Follow-ups that would have nothing left to follow go with it."""
    skills, gone = turn.snapshot.all(Skill), {skill.key: skill}
    while orphans := {
        key: other
        for key, other in skills.items()
        if other.after and key not in gone and set(other.after) - {key} <= gone.keys()
    }:
        gone |= orphans
    kept = [
        other.model_copy(update={"after": tuple(key for key in other.after if key not in gone)})
        for other in skills.values()
        if other.key not in gone and gone.keys() & set(other.after)
    ]
    name = shortened(skill.inputs[0])
    proposal = Proposal(
        summary=turn.say("requests.summary_forget", name=name),
        done=turn.say("requests.forgotten", name=name),
        skills=tuple(kept),
        forgotten=tuple(gone),
    )
    followers = bullets([other.inputs[0] for other in list(gone.values())[1:]])
    also = turn.say("requests.with_follow_ups", questions=followers) if followers else ""
    text = paragraphs(_summary(turn, skill), also, turn.say("requests.forget_it"))
    return propose(turn, Lesson(), proposal, text)
