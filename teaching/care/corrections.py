"""An owner corrects an answer by replying to it."""

from dataclasses import replace

from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.messages import Outcome
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.text import shortened
from teaching.care.effects import READING as TOPIC
from teaching.care.effects import CloseFlag
from teaching.desk import attachments_in, written
from teaching.guests import Exchange, ReadExchange
from teaching.hand_over.effects import TEAM_SIDE
from teaching.lessons.events import learn_answer
from teaching.updates.engine import stated_fact


def _exchange(turn: Turn, data: Json) -> Exchange | None:
    return turn.look_up(ReadExchange(data["conversation"], data["number"]))


def _subject(data: Json) -> Json:
    return {"conversation": data["conversation"], "number": data["number"]}


def _fixed_skill(turn: Turn, exchange: Exchange) -> Skill | None:
    """The skill whose fixed words were the answer. One that works on the data is left alone."""
    skill = turn.snapshot.all(Skill).get(exchange.source)
    was_used = exchange.engine == "skills" and exchange.outcome == Outcome.ANSWERED
    return skill if skill and was_used and not (skill.steps or skill.slot_names) else None


def ask(turn: Turn, data: Json) -> Step:
    exchange = _exchange(turn, data)
    if exchange is None:
        return Step(turn.say("desk.gone"))
    text = TOPIC.say(turn, "what_instead", question=shortened(exchange.text, 200))
    question = TOPIC.dictation("correction", text, TOPIC.say(turn, "correction_reason"))
    return Step(question=question, frame=_subject(data))


def _answer_in(turn: Turn) -> Json:
    """Without a leading "no, say"."""
    message = written(turn)
    phrases = ("reading.wrong_and_right", "reading.say_instead")
    heard = next(filter(None, (turn.pack.match(phrase, turn.text) for phrase in phrases)), None)
    if heard and "answer" in heard.gaps:
        before = turn.text.tokens[heard.gaps["answer"][0] - 1].end
        message["text"] = turn.text.raw[before:].lstrip(" :,").strip().strip('"“”')
    return message


def correct(turn: Turn, data: Json) -> Step:
    """`alone` keeps the skill as it is, and teaches this one question."""
    exchange = _exchange(turn, data)
    if exchange is None:
        return Step(turn.say("desk.gone"))
    came_from_data = exchange.outcome == Outcome.ANSWERED and not _fixed_skill(turn, exchange)
    if came_from_data and (fact := stated_fact(turn)):
        return Step(then=fact)  # "The soup is 6" mends the price, for every answer that uses it.
    message = data.get("message") or _answer_in(turn)
    skill = None if data.get("alone") else _fixed_skill(turn, exchange)
    is_its_own = skill is not None and exchange.text.casefold() in map(str.casefold, skill.inputs)
    then = TOPIC.event(
        "corrected", **_subject(data), message=message, has_other_way=bool(skill) and not is_its_own
    )
    attachments, key = attachments_in(message), skill.key if skill else ""
    questions = skill.inputs[:1] if skill else (exchange.text,)
    return Step(then=learn_answer(questions, message["text"], attachments, key, then))


def corrected(turn: Turn, data: Json) -> Step:
    """After the lesson. The guest who got the wrong answer can be sent the right one."""
    conversation, message = data["conversation"], data["message"]
    offers = []
    if conversation != turn.speaker.conversation:
        send = TEAM_SIDE.event("send", conversation=conversation, message=message)
        offers.append(replace(TOPIC.offer(turn, "tell_guest"), event=send))
    if data.get("learned"):
        closed = CloseFlag(conversation, data["number"], taught=True)
        return Step(offers=tuple(offers), effects=(closed,))
    if data["has_other_way"]:
        offers.insert(0, TOPIC.offer(turn, "alone", **_subject(data), message=message, alone=True))
    return Step(offers=tuple(offers))
