"""An owner's plain news, such as "we have free parking at the back", as the answer to learn."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from dialogue.commands import person_offer
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Outcome
from dialogue.names import item_names, rows_named
from dialogue.turn import Turn
from dialogue.wording import capitalised, paragraphs
from language.text import Text
from teaching.hand_over.effects import OpenCases
from teaching.lessons.dictation import Dictation, after_word, leading, tidy_answer
from teaching.lessons.events import LESSONS
from teaching.lessons.reported import EDGES, as_question, is_question
from teaching.lessons.saving import offer

NEWS_SCORE = 0.98
"""Below a stated fact: "tell guests that we are closed today" changes the hours."""
MOST_WORDS_IN_A_TOPIC = 3
_TASKS = ("planner", "arguments", "recommend")


def topic_of(turn: Turn, statement: str) -> str:
    """What guests would ask about. Nothing for a dish, whose facts are data."""
    pack, text = turn.pack, Text(statement)
    heard = pack.match("news.statement", text)
    if heard is None:
        return ""
    start, end = heard.gaps["topic"]
    lead, ends = pack.data("news.before_a_topic"), pack.data("news.after_a_topic")
    while start < end and (text.words[start] in lead or text.words[start].isdecimal()):
        start += 1
    has_article = start and text.words[start - 1] in pack.data("news.articles")
    stops = (at for at in range(start, end) if text.words[at] in ends or _pauses(text, start, at))
    topic = Text(text.original(start, next(stops, end)))
    is_vague = not set(topic.words[-1:]).isdisjoint(pack.data("news.no_topic"))
    is_vague |= not set(topic.words).isdisjoint(pack.data("news.pronouns"))
    if is_vague or not 0 < len(topic.words) <= MOST_WORDS_IN_A_TOPIC:
        return ""
    snapshot = turn.snapshot
    if item_names(snapshot).longest_in(topic) or len(rows_named(snapshot, topic.raw)) == 1:
        return ""
    return f"{text.words[start - 1]} {topic.raw}" if has_article else topic.raw


def _pauses(text: Text, start: int, at: int) -> bool:
    return at > start and (text.gap_before(at) not in (" ", "-") or text.words[at][0].isdecimal())


def _lesson(turn: Turn, answer: str) -> Bid:
    topic = topic_of(turn, answer[:1].lower() + answer[1:])
    asked = turn.say("requests.about", topic=topic) if topic else ""
    return Bid(Tier.REQUEST, "dictated", NEWS_SCORE, data=asdict(Dictation(asked, answer)))


def announcement(turn: Turn) -> Bid | None:
    """ "Tell guests that we have live jazz"."""
    heard = leading(turn.pack, "news.announcement", turn.text)
    answer = tidy_answer(turn.pack, after_word(turn.text, heard.end)) if heard else ""
    return _lesson(turn, answer) if Text(answer).words else None


def _answer_to_own_question(turn: Turn) -> Bid | None:
    """The owner asked something in vain, and now says "yes we do, on Fridays"."""
    said = turn.state.said
    events = (offer.event for offer in said.offers if offer.event and said.turn == turn.state.turns)
    event = next((e for e in events if (e.engine, e.kind) == (LESSONS, "answer")), None)
    if event is None or "skill" in event.data or not turn.hears("news.an_answer"):
        return None
    return Bid(Tier.REQUEST, "answer", NEWS_SCORE, data=event.data | {"answer": as_answer(turn)})


def as_answer(turn: Turn) -> str:
    """The message, without a leading "tell them"."""
    verb = leading(turn.pack, "requests.the_answer_is", turn.text)
    return tidy_answer(turn.pack, after_word(turn.text, verb.end if verb else 0))


def bids(turn: Turn, rivals: Sequence[Bid]) -> Iterator[Bid]:
    """Owners also try their bot as a guest would, so a task or an allergy comes first."""
    is_busy = any(not f.question.fleeting and f.engine in _TASKS for f in turn.state.frames)
    is_a_task = any(bid.engine in _TASKS and bid.tier <= Tier.REQUEST for bid in rivals)
    is_personal = any(fact.turn == turn.number for fact in turn.facts.held)
    if is_question(turn.pack, turn.text.raw) or turn.slash[0] or is_busy or is_personal:
        return
    if turn.message.attachment and turn.message.attachment.kind == "location":
        where = Dictation(turn.say("news.where_we_are"), turn.snapshot.settings.address)
        yield Bid(Tier.FREE_TEXT, "dictated", data=asdict(where))
    elif bid := _answer_to_own_question(turn):
        yield bid
    elif not is_a_task and (statement := _news_in(turn)):
        yield _lesson(turn, statement)


def _news_in(turn: Turn) -> str:
    """Whoever has claimed a guest probably means the words for that guest."""
    aside = leading(turn.pack, "news.before_news", turn.text)
    statement = capitalised(after_word(turn.text, aside.end if aside else 0).strip(EDGES))
    is_news = topic_of(turn, statement) and not turn.look_up(OpenCases(only_mine=True))
    return statement if is_news else ""


def with_a_caution(turn: Turn, step: Step) -> Step:
    """An answer from the data to "the soup is 6 on match days" looks like agreement."""
    if is_question(turn.pack, turn.text.raw) or not turn.hears("news.may_be_a_change"):
        return step
    return replace(step, text=paragraphs(step.text, turn.say("news.if_it_was_a_change")))


def with_a_lesson_on_offer(turn: Turn, step: Step) -> Step:
    """An owner whom the bot cannot answer is offered a lesson instead of a person."""
    said, words = turn.message.text.strip(), turn.text.words
    others = tuple(each for each in step.offers if each != person_offer(turn))
    if is_question(turn.pack, said):
        lesson = offer(turn, "answer", questions=[as_question(turn.pack, said)])
        return replace(step, offers=(*others, lesson))
    is_an_order = turn.hears("news.an_order")
    lesson = offer(turn, "teach")
    if words[2:] and not is_an_order:
        lesson = offer(turn, "dictated", **asdict(Dictation("", capitalised(said))))
    has_figures = words[1:] and any(word[0].isdecimal() for word in words)
    if is_an_order or has_figures or turn.hears("news.of_a_change"):
        # Guesses at a guest's question are no use to an owner with a change to make.
        return Step(turn.say("news.not_understood"), outcome=Outcome.UNKNOWN, offers=(lesson,))
    return replace(step, offers=(*others, lesson))
