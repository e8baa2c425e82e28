"""An owner corrects an answer by replying to it."""

from contextlib import suppress
from dataclasses import replace

from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.messages import Event, Outcome
from dialogue.names import item_names
from dialogue.skills.skill import Skill
from dialogue.turn import Turn
from language.text import Text, shortened
from teaching.care.effects import READING as TOPIC
from teaching.care.effects import CloseFlag
from teaching.desk import attachments_in, written
from teaching.guests import Exchange, ReadExchange
from teaching.hand_over.effects import TEAM_SIDE
from teaching.lessons.dictation import after_word, leading
from teaching.lessons.events import learn_answer
from teaching.updates.engine import stated_fact
from teaching.updates.stale import quotes_money, with_money
from teaching.updates.statement import Statement, Unclear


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
    """Without a leading "no, say" or "that's wrong"."""
    message, text = written(turn), turn.text
    phrases = ("reading.wrong_and_right", "reading.say_instead")
    heard = next(filter(None, (turn.pack.match(phrase, text) for phrase in phrases)), None)
    wrong = leading(turn.pack, "reading.says_wrong", text)
    start = heard.gaps["answer"][0] if heard else wrong.end if wrong else 0
    if 0 < start < len(text.words):
        message["text"] = after_word(text, start).lstrip(" :,.!-").strip().strip('"“”')
    return message


def _amount_in(turn: Turn, words: str) -> float | None:
    """Of a correction that says no more than "it's £15 now"."""
    heard = turn.pack.match("reading.only_an_amount", Text(words))
    with suppress(Unclear):
        return Statement(turn, Text(words)).amount(heard["amount"]) if heard else None
    return None


def _as_fact(turn: Turn, exchange: Exchange, words: str) -> Event | None:
    """ "It" is the item in the wrong answer, not whatever the owner last spoke of."""
    found = item_names(turn.snapshot).longest_in(Text(exchange.answer))
    keys = {mention.meanings[0] for mention in found}
    name = turn.snapshot.items[keys.pop()].name if len(keys) == 1 else ""
    if name and (amount := _amount_in(turn, words)) is not None and quotes_money(exchange.answer):
        return stated_fact(turn, f"{turn.say('updates.costs_words', name=name)} {amount}")
    if heard := turn.pack.match("reading.about_it", Text(words)):
        rest = " ".join(heard.text.words[heard.gaps["rest"][0] :])
        return stated_fact(turn, f"{name} {rest}") if name else None
    return stated_fact(turn, words)


def correct(turn: Turn, data: Json) -> Step:
    """`alone` keeps the skill as it is, and teaches this one question."""
    exchange = _exchange(turn, data)
    if exchange is None:
        return Step(turn.say("desk.gone"))
    came_from_data = exchange.outcome == Outcome.ANSWERED and not _fixed_skill(turn, exchange)
    message = data.get("message") or _answer_in(turn)
    if came_from_data and (fact := _as_fact(turn, exchange, message["text"])):
        return Step(then=fact)  # "The soup is 6" mends the price, for every answer that uses it.
    skill = None if data.get("alone") else _fixed_skill(turn, exchange)
    amount = _amount_in(turn, message["text"])
    if skill and amount is not None and quotes_money(exchange.answer):
        message = message | {"text": with_money(exchange.answer, amount)}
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
