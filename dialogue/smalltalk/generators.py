"""The guided generators, and the map that chooses among them by dialogue act."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dialogue.smalltalk.annotations import Annotations
from dialogue.smalltalk.candidates import Candidate
from dialogue.smalltalk.definitions import Trait
from dialogue.smalltalk.greetings import greeting
from dialogue.smalltalk.passages import answering_passage
from dialogue.smalltalk.topics import personas, topics
from dialogue.turn import Turn
from language.text import Text

NOTHING_ASKED = "nothing_asked"
_FEELINGS = {"feeling_good": ("joy",), "feeling_bad": ("sadness", "fear", "anger", "disgust")}


@dataclass(frozen=True)
class Context:
    turn: Turn
    heard: Annotations
    said: Sequence[str]
    """Small talk's latest replies."""
    topic: str
    """The message's, or else the one that the conversation was on."""

    @property
    def may_ask(self) -> bool:
        """While a question is open, small talk asks none of its own, and that one comes back."""
        return all(frame.question.fleeting for frame in self.turn.state.frames)

    def fresh(self, wordings: Iterable[str]) -> list[str]:
        return [text for text in wordings if not any(text in reply for reply in self.said)]

    def say(self, name: str, /, **values: object) -> str:
        """A wording that has not been used lately, if there is one."""
        key = f"smalltalk.{name}"
        wordings = [] if values else self.fresh(self.turn.pack.texts(key))
        return self.turn.random.choice(wordings) if wordings else self.turn.say(key, **values)

    def leading_on(self, text: str) -> str:
        return f"{text} {self.say('how_can_i_help')}" if self.may_ask else text


Generator = Callable[[Context], Iterable[Candidate]]


def greetings(context: Context) -> Iterator[Candidate]:
    text = context.leading_on(greeting(context.turn))
    yield Candidate("greeting", text, "greeting", repeatable=True)


def courtesies(context: Context) -> Iterator[Candidate]:
    """Thanks, goodbyes, apologies, praise and the like each have their phrase."""
    intent = context.heard.purpose.intent
    yield Candidate(intent, context.say(intent), context.heard.act, repeatable=True)


def yes_or_no(context: Context) -> Iterator[Candidate]:
    if context.turn.state.last_spoken:
        yield from courtesies(context)
    else:
        text = context.leading_on(context.say("nothing_asked"))
        yield Candidate(NOTHING_ASKED, text, repeatable=True)


def own_details(context: Context) -> Iterator[Candidate]:
    intent, name = context.heard.purpose.intent, context.turn.snapshot.settings.name
    phrase = f"{intent}_unnamed" if intent in ("name", "employer") and not name else intent
    text = context.say(phrase, name=name)
    yield Candidate("details", text, repeatable=True, invites=text.endswith("?"))


def clock(context: Context) -> Iterator[Candidate]:
    now, pack, intent = context.turn.local_now, context.turn.pack, context.heard.purpose.intent
    text = context.say(
        intent,
        time=f"{now:%H:%M}",
        weekday=pack.data("grammar.weekdays")[now.weekday()],
        day=now.day,
        month=pack.data("smalltalk.months")[now.month - 1],
        year=now.year,
    )
    yield Candidate(intent, text, repeatable=True)


def own_view(context: Context) -> Iterator[Candidate]:
    """For "and you?": the persona's word on the topic in hand, unless it was just said."""
    traits = personas(context.turn.snapshot).by_topic.get(context.topic, ())
    views = context.fresh(trait.says for trait in traits[:1]) or [context.say("and_me")]
    yield Candidate("persona", views[0], topic=context.topic, repeatable=True)


def jokes(context: Context) -> Iterator[Candidate]:
    yield Candidate("joke", context.say("jokes"), "joke")


def cannot_do(context: Context) -> Iterator[Candidate]:
    text = context.leading_on(context.say(context.heard.purpose.intent))
    yield Candidate("cannot_do", text, "refusal", repeatable=True)


def empathy(context: Context) -> Iterator[Candidate]:
    intent, emotion = context.heard.purpose.intent, context.heard.emotion.name
    if intent == "disclosure":
        yield Candidate("empathy", context.say(intent), "empathy", repeatable=True)
    elif fitting := _FEELINGS.get(intent):
        text = context.say(emotion if emotion in fitting else fitting[0])
        yield Candidate("empathy", text, "empathy", repeatable=True)


def trait_asked_for(context: Context) -> Trait | None:
    """By the subject that the message names, or else the first of its topic."""
    known = personas(context.turn.snapshot)
    named = known.trait_in(Text(context.heard.purpose.thing)) or known.trait_in(context.turn.text)
    return named or next(iter(known.by_topic.get(context.heard.topic, ())), None)


def persona(context: Context) -> Iterator[Candidate]:
    trait, is_asked = trait_asked_for(context), context.heard.act == "opinion_request"
    if trait and is_asked:
        invites = context.may_ask and bool(context.fresh([trait.says]))
        text = f"{trait.says} {context.say('and_you')}" if invites else trait.says
        yield Candidate("persona", text, topic=context.topic, repeatable=True, invites=invites)
    elif is_asked:
        yield Candidate("no_opinion", context.say("no_opinion"), repeatable=True)
    elif trait and context.fresh([trait.says]) and context.heard.purpose.intent != "dislikes":
        text = f"{context.say('noted')} {trait.says}"
        yield Candidate("persona", text, "comment", context.topic)


def passages(context: Context) -> Iterator[Candidate]:
    if found := answering_passage(context.turn):
        text, title = found.passage.text, found.passage.title
        yield Candidate("passage", text, topic=context.topic, repeatable=True, source=title)


def listening(context: Context) -> Iterator[Candidate]:
    """Takes up what the guest said without adding anything of its own."""
    intent = context.heard.purpose.intent
    phrase = intent if intent in ("likes", "dislikes") else "noted"
    yield Candidate("listening", context.say(phrase), "comment", repeatable=phrase == intent)


def _opener(context: Context, topic: str) -> str:
    known = topics(context.turn.snapshot).get(topic)
    openers = context.fresh(known.openers) if known else []
    return context.turn.random.choice(openers) if openers else ""


def same_topic(context: Context) -> Iterator[Candidate]:
    """Goes on with the topic by asking about it."""
    is_put_off = context.heard.purpose.intent == "dislikes"
    if context.may_ask and not is_put_off and (opener := _opener(context, context.topic)):
        lead = context.say("gladly" if context.heard.act == "topic_request" else "noted")
        yield Candidate("topic", f"{lead} {opener}", "comment", context.topic, invites=True)


def which_topic(context: Context) -> Iterator[Candidate]:
    if not context.heard.topic:
        phrase = "unknown_topic" if context.heard.purpose.thing else "which_topic"
        yield Candidate("topic", context.say(phrase), "comment", repeatable=True, invites=True)


def topic_switch(context: Context) -> Iterator[Candidate]:
    """An open question or a specific one, with equal chances, as in the paper."""
    if not context.may_ask:
        yield Candidate("topic_switch", context.say("finish_first"), "switch", repeatable=True)
        return
    others = [key for key in topics(context.turn.snapshot) if key != context.topic]
    topic = context.turn.random.choice(others) if others else ""
    if (opener := _opener(context, topic)) and context.turn.random.random() < 0.5:
        text = f"{context.say('by_the_way')} {opener}"
    else:
        topic, text = "", context.say("open_switch")
    yield Candidate("topic_switch", text, "switch", topic, repeatable=True, invites=True)


GENERATORS: Mapping[str, Sequence[Generator]] = {
    "greeting": [greetings],
    "closing": [courtesies],
    "thanking": [courtesies],
    "acknowledgement": [courtesies],
    "yes_or_no": [yes_or_no],
    "apology": [courtesies],
    "feedback": [courtesies],
    "personal_question": [own_details],
    "question_back": [own_view],
    "clock_question": [clock],
    "joke_request": [jokes],
    "command": [cannot_do],
    "feeling": [empathy],
    "opinion_request": [persona, passages],
    "opinion": [persona, same_topic, listening],
    "statement": [persona, same_topic, listening],
    "topic_request": [passages, same_topic, which_topic],
    "topic_switch": [topic_switch],
}


def guided_candidates(context: Context) -> list[Candidate]:
    generators = GENERATORS.get(context.heard.act, ())
    return [candidate for generate in generators for candidate in generate(context)]
