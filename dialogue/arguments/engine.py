"""The engine that advises from argument graphs."""

from collections.abc import Iterator
from dataclasses import replace

from dialogue.arguments import challenges, keeping, revising
from dialogue.arguments.advising import advance, refer_uncovered
from dialogue.arguments.advisory import Advisory, advisories
from dialogue.arguments.consultation import NAME, Consultation, active_graph, ended
from dialogue.arguments.definitions import ArgumentGraph
from dialogue.arguments.reading import heard_in
from dialogue.arguments.vocabulary import vocabularies
from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.facts import Fact
from dialogue.faults import Fault
from dialogue.messages import Event, Offer, Outcome
from dialogue.moves import MANAGER
from dialogue.phrasings import Confidence, Phrasing
from dialogue.questions import Answer
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from language.text import Text, name_key

# So near to one of a sensitive graph's inputs that no taught answer may take the message.
SAME_REQUEST = 0.88
# Below this, a match is only on the graph's subject, as in "is the vaccine free?".
SAME_TOPIC = 0.75
# Loses to any other engine's good match.
YIELDING = 0.5
_ABOUT_THE_LATEST = ("meant_yes", "meant_no", "take_back", "what_if_otherwise")


class ArgumentsEngine(Engine):
    name = family = NAME

    def phrasings(self, snapshot: Snapshot) -> Iterator[Phrasing]:
        for graph in snapshot.all(ArgumentGraph).values():
            yield from (Phrasing(NAME, graph.key, text) for text in graph.inputs)

    def starters(self, turn: Turn) -> Iterator[Offer]:
        for graph in turn.snapshot.all(ArgumentGraph).values():
            if graph.button:
                yield Offer(graph.button, says=graph.inputs[0])

    def verify(self, snapshot: Snapshot) -> Iterator[Fault]:
        """A sensitive graph's findings are faults of its definition, which stop a publish."""
        for key, advisory in advisories(snapshot).items():
            for finding in () if advisory.sensitive else advisory.findings:
                yield Fault(ArgumentGraph.kind, key, advisory.describe(finding))

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        top = turn.state.top
        if not turn.text.words or (top and top.question.verbatim and not turn.command):
            return
        for advisory in advisories(turn.snapshot).values():
            if bid := _command_bid(turn, advisory) or _consulting_bid(turn, advisory):
                yield bid

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        if isinstance(cue, Event) and cue.kind == "expire":
            return ended(turn, Step(source="expire"))
        data = frame or {} if isinstance(cue, Answer) else cue.data
        advisory = advisories(turn.snapshot).get(data.get("graph", ""))
        if advisory is None:
            return ended(turn, Step(turn.say("arguments.gone"), outcome=Outcome.UNKNOWN))
        talk = Consultation(turn, advisory)
        if isinstance(cue, Answer):
            revising.take_answer(talk, cue)
            return advance(talk)
        if "reply" in data:
            return challenges.answer_challenge(talk, data["reply"])
        if "term" in data:
            return challenges.explain_term(talk, data["term"])
        if action := cue.kind if isinstance(cue, Event) else data.get("action"):
            return keeping.ACTIONS[action](talk)
        return _consult(talk, data["requested"])

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Marks others' turns that may hold health facts, such as a confirmation or a "why?"."""
        for key, advisory in advisories(turn.snapshot).items():
            if step.source == "flag" and key == active_graph(turn):
                step = challenges.with_ways_to_revise(Consultation(turn, advisory), step)
            if advisory.sensitive and not step.sensitive:
                repeats = winner == MANAGER and step.source in ("why", "repeat")
                if repeats or key == active_graph(turn) or not heard_in(turn, key).is_empty:
                    return replace(step, sensitive=True)
        return step


def _own_facts(turn: Turn, advisory: Advisory) -> tuple[Fact, ...]:
    return tuple(f for f in turn.facts.held if f.engine == NAME and f.key in advisory.conditions)


def _action(turn: Turn, advisory: Advisory) -> str | None:
    """Which of `keeping.ACTIONS` the whole message asks for."""
    is_active = active_graph(turn) == advisory.key
    heard = ["forget", "recall", "remember"] if advisory.sensitive else []
    if not is_active:
        heard = heard if _own_facts(turn, advisory) else []
    elif _is_foremost(turn):
        has_latest = bool(Consultation(turn, advisory).notes.latest)
        heard += ["restart", "again", *(_ABOUT_THE_LATEST if has_latest else ())]
        if turn.command == "back" and has_latest and not turn.state.top:
            return "take_back"
        if turn.command == "cancel" and not turn.hears("arguments.restart"):
            return "cancel"
    return next((action for action in heard if turn.hears(f"arguments.{action}")), None)


def _is_foremost(turn: Turn) -> bool:
    """Whether the open question is this engine's, or else the latest reply."""
    return turn.is_asking(NAME) if turn.state.top else turn.state.said.engine == NAME


def _command_bid(turn: Turn, advisory: Advisory) -> Bid | None:
    is_active = active_graph(turn) == advisory.key
    vocabulary = vocabularies(turn.snapshot)[advisory.key]

    def bid(**data: str) -> Bid:
        tier = Tier.GUARD if advisory.sensitive else Tier.COMMAND
        return Bid(tier, advisory.key, data={"graph": advisory.key, **data})

    if action := _action(turn, advisory):
        return bid(action=action)
    if is_active and turn.hears("arguments.challenge") and not _tells_more(turn, advisory):
        advice = Consultation(turn, advisory).notes.advice
        if reply := challenges.challenged_reply(turn, vocabulary, advice):
            return bid(reply=reply)
    if is_active or advisory.sensitive:
        asked = turn.state.top.question.key if turn.state.top and turn.is_asking(NAME) else ""
        if term := challenges.puzzling_condition(turn, vocabulary, asked):
            return bid(term=term)
    return None


def _tells_more(turn: Turn, advisory: Advisory) -> bool:
    """A challenge must not swallow a health statement that comes with it."""
    heard = heard_in(turn, advisory.key)
    return advisory.sensitive and bool(heard.tells or heard.uncovered)


def _request_bid(turn: Turn, advisory: Advisory) -> Bid | None:
    vocabulary = vocabularies(turn.snapshot)[advisory.key]
    graph = advisory.definition
    label, data = graph.button or graph.inputs[0], {"graph": graph.key, "requested": True}
    sure = Tier.GUARD if advisory.sensitive else Tier.REQUEST
    if name_key(turn.bare_text.raw) in vocabulary.inputs:
        return Bid(sure, graph.key, 1.0, label, data)
    if vocabulary.is_about_the_subject(turn.bare_text):
        sure = Tier.UNSURE
    nearness = _nearness(turn, advisory) if advisory.sensitive else SAME_TOPIC
    if nearness >= SAME_REQUEST:
        return Bid(sure, graph.key, 1.0, label, data)
    for match in turn.matches(NAME):
        if match.phrasing.source == graph.key:
            tier = Tier.UNKNOWN if match.confidence is Confidence.NONE else Tier.UNSURE
            if match.confidence is Confidence.SURE and nearness >= SAME_TOPIC:
                tier = sure
            return Bid(tier, graph.key, match.score, label, data)
    return None


def _nearness(turn: Turn, advisory: Advisory) -> float:
    """Of the message to the graph's inputs, or of the question that it ends with."""
    vectors = [turn.vector]
    for question in heard_in(turn, advisory.key).questions[-1:]:
        if Text(question).words != turn.text.words:
            vectors.append(turn.snapshot.encoder.encode(f"{question}?"))
    return max(map(vocabularies(turn.snapshot)[advisory.key].nearness_to_inputs, vectors))


def _consulting_bid(turn: Turn, advisory: Advisory) -> Bid | None:
    if turn.command or turn.slash[0]:
        return None
    request = _request_bid(turn, advisory)
    is_active = active_graph(turn) == advisory.key
    is_foremost = is_active and (turn.is_asking(NAME) or turn.state.said.engine == NAME)
    if not (advisory.sensitive or is_foremost):
        return request
    heard = heard_in(turn, advisory.key)
    is_requested = request is not None and request.tier <= Tier.REQUEST
    data = {"graph": advisory.key, "requested": is_requested}
    if heard.is_empty:
        return request
    if advisory.sensitive:
        only_wonders = replace(heard, wondered=[]).is_empty and not is_requested
        if only_wonders and not is_active:
            return Bid(Tier.REQUEST, advisory.key, YIELDING, data=data)
        return Bid(Tier.GUARD, advisory.key, data=data)
    if heard.tells and turn.is_asking(NAME) and not heard.questions:
        return Bid(Tier.ANSWER, advisory.key, data=data)
    is_taught = name_key(turn.bare_text.raw) in vocabularies(turn.snapshot)[advisory.key].sentences
    if is_requested or is_taught or turn.hears("arguments.what_if"):
        return Bid(Tier.REQUEST, advisory.key, data=data)
    if not heard.tells or heard.questions:
        return request
    # Words such as "Saturday" belong to other requests too, so those come first.
    return Bid(
        Tier.REQUEST if heard.corrects else Tier.FREE_TEXT, advisory.key, YIELDING, data=data
    )


def _consult(talk: Consultation, is_requested: bool) -> Step:
    heard = heard_in(talk.turn, talk.advisory.key)
    is_open = bool(talk.frame or talk.notes.advice)
    is_what_if = talk.turn.hears("arguments.what_if") is not None
    if heard.wondered and is_requested and not is_what_if:
        heard = replace(heard, uncovered=[*heard.uncovered, *heard.wondered], wondered=[])
    tells = heard.tells or heard.uncovered or heard.withdrawn
    if not tells and (heard.wondered or heard.supposed):
        if talk.advisory.sensitive or is_what_if or not is_requested:
            return challenges.suppose(talk, heard)
    elif (
        not tells
        and (heard.about_others or heard.asks_for_others)
        and not revising.answers_too(talk)
    ):
        if not (is_requested and talk.turn.pack.find("arguments.for_myself", talk.turn.text)):
            return challenges.about_others(talk)
    elif heard.wondered:
        heard = replace(heard, uncovered=[*heard.uncovered, *heard.wondered])
    if is_requested and not talk.frame:
        talk.notes.unknown = []
    revising.take_statements(talk, heard)
    if talk.uncovered and not (heard.tells or is_open or talk.values):
        return refer_uncovered(talk)
    return advance(talk)
