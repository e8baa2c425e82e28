"""After a hand-over the bot offers to learn what the team answered."""

from collections.abc import Iterator

from dialogue.definitions import Json
from dialogue.effects import TellStaff
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Offer, Role
from dialogue.turn import Turn
from language.text import Text, shortened
from teaching.desk import OWNERS
from teaching.hand_over.effects import TEAM_SIDE as TOPIC
from teaching.hand_over.effects import Case
from teaching.lessons.events import learn_answer
from teaching.lessons.reported import is_question


def _is_pleasantry(turn: Turn, text: str) -> bool:
    return not Text(text).words or turn.pack.match("inbox.pleasantries", Text(text)) is not None


def _lesson(turn: Turn, case: Case) -> Json | None:
    """The team's fullest answer to the first question that got one."""
    question, answers = case.question, list[str]()
    for line in case.lines:
        if _is_pleasantry(turn, line.text):
            continue
        if line.by_team:
            answers += [line.text] if question and not line.text.endswith("?") else []
        elif answers:
            break
        elif not question or "?" in line.text or is_question(turn.pack, line.text):
            question = line.text
    return {"question": question, "answer": max(answers, key=len)} if answers else None


def offers(turn: Turn, case: Case) -> tuple[Offer, ...]:
    lesson = _lesson(turn, case) if turn.speaker.role is Role.OWNER else None
    return (TOPIC.offer(turn, "learn", **lesson),) if lesson else ()


def propose(turn: Turn, case: Case) -> Step:
    """Only owners teach, so what staff answered is put to them."""
    lesson = _lesson(turn, case)
    if lesson is None:
        return Step()
    if turn.speaker.role is Role.OWNER:
        return Step(TOPIC.say(turn, "shall_i_learn"), then=learn(turn, lesson).then)
    event = TOPIC.event("answered", name=case.claimed_by, **lesson)
    return Step(TOPIC.say(turn, "owner_will_decide"), effects=(TellStaff(event, OWNERS),))


def tell_owner(turn: Turn, data: Json) -> Step:
    question, answer = data["question"], data["answer"]
    text = TOPIC.say(
        turn,
        "answered_by_staff",
        name=data["name"],
        question=shortened(question, 200),
        answer=answer,
    )
    offer = TOPIC.offer(turn, "learn", question=question, answer=answer)
    return Step(text, aside=True, offers=(offer,))


def bids(turn: Turn) -> Iterator[Bid]:
    """A yes or no to `tell_owner`, which opens no question lest it interrupt one."""
    said, top = turn.state.said, turn.state.top
    is_latest = top is None or said.turn == turn.state.last_spoken
    is_offered = (said.engine, said.source) == (TOPIC.name, "answered") and is_latest
    if is_offered and (event := said.offers[0].event):
        if turn.hears("answers.says_yes"):
            yield Bid(Tier.ANSWER, event.kind, data=event.data)
        elif turn.hears("answers.says_no"):
            yield Bid(Tier.ANSWER, "not_learned")


def decline(turn: Turn, data: Json) -> Step:
    return Step(turn.say("desk.unchanged"), aside=True)


def learn(turn: Turn, data: Json) -> Step:
    return Step(then=learn_answer([data["question"]], data["answer"]))
