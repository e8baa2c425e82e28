"""Asks a bot's generative models for candidates, in a job with a deadline."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import timedelta

from dialogue.definitions import Json
from dialogue.effects import Effect, Lookup, Send, StartJob
from dialogue.messages import Event
from dialogue.smalltalk.annotations import CHAT
from dialogue.smalltalk.candidates import Candidate
from dialogue.smalltalk.claims import claim_in
from dialogue.smalltalk.generators import Context, trait_asked_for
from dialogue.smalltalk.passages import related_passages
from dialogue.smalltalk.topics import personas, topic_of
from language.encoder import remembered_vector
from language.sentences import sentences
from language.text import Text, clean

GENERATED = "generated"
GRACE = timedelta(seconds=3)
MOST_SENTENCES = 2
MOST_LENGTH = 400
_OPEN_ACTS = ("opinion", "statement", "topic_request", "opinion_request", "feeling")


@dataclass(frozen=True)
class ModelOnOffer:
    id: int
    is_outside: bool
    seconds: float


class FindGenerators(Lookup[Sequence[ModelOnOffer]]):
    """The generative models that a superuser has switched on for this bot."""

    def without_outside(self) -> Sequence[ModelOnOffer]:
        return ()


def _models_for(context: Context) -> Sequence[ModelOnOffer]:
    """The persona alone answers for its own subjects. Health facts keep a chat in the house."""
    turn, heard = context.turn, context.heard
    is_settled = heard.act == "opinion_request" and trait_asked_for(context)
    is_private = heard.purpose.intent == "disclosure"
    if heard.act not in _OPEN_ACTS or is_settled or is_private or not context.may_ask:
        return ()
    holds_health = any(fact.sensitive for fact in turn.facts.held)
    return [m for m in turn.look_up(FindGenerators()) if not (m.is_outside and holds_health)]


def _messages(context: Context) -> list[Json]:
    """Persona, passages, and small talk's own exchanges: never another engine's turns."""
    turn = context.turn
    traits = personas(turn.snapshot).by_topic.get(context.topic, ())
    related = (found.passage.text for found in turn.once(related_passages))
    notes = [text for text in related if not claim_in(turn.pack, Text(text))]
    instructions = [turn.say("smalltalk.instructions"), *(trait.says for trait in traits)]
    if notes:
        instructions += [turn.say("smalltalk.notes"), *notes]
    messages = [{"role": "system", "content": "\n".join(instructions)}]
    for heard, said in turn.memory(CHAT).get("exchanges", []):
        messages += [{"role": "user", "content": heard}, {"role": "assistant", "content": said}]
    return [*messages, {"role": "user", "content": turn.text.raw}]


def requests_to_models(context: Context) -> tuple[Effect, ...]:
    """The job, and a timer that sends the guided reply if the job never comes back."""
    turn, models = context.turn, _models_for(context)
    if not models:
        return ()
    then = Event(CHAT, GENERATED, {"turn": turn.number, "text": turn.text.raw})
    timer = f"generate {turn.number}"
    deadline = turn.now + timedelta(seconds=max(model.seconds for model in models)) + GRACE
    arguments = {"models": [m.id for m in models], "messages": _messages(context), "timer": timer}
    return Send(then, at=deadline, key=timer), StartJob("generate", then, arguments, "generating")


def _tidied(text: str) -> str:
    """The first sentences, less one that the limit on tokens cut short."""
    kept = sentences(clean(text)[:MOST_LENGTH])[:MOST_SENTENCES]
    if len(kept) > 1 and kept[-1][-1] not in ".!?":
        kept.pop()
    return " ".join(kept)


def generated_candidates(context: Context, results: Sequence[Json]) -> Iterator[Candidate]:
    snapshot = context.turn.snapshot
    for result in results:
        text = _tidied(result.get("text", ""))
        yield Candidate(
            result["model"],
            text,
            "empathy" if context.heard.act == "feeling" else "statement",
            topic_of(snapshot, remembered_vector(snapshot.encoder, text)),
            generated=True,
            invites=text.endswith("?"),
            failure=result.get("error", ""),
        )
