"""What the person can do with their answers: keep, hear, forget or change them."""

from collections.abc import Callable
from functools import partial

from dialogue.arguments.advising import advance, offer
from dialogue.arguments.challenges import suppose_otherwise
from dialogue.arguments.consultation import Consultation, Notes, ended
from dialogue.arguments.explaining import facts_text
from dialogue.engine import Step
from dialogue.facts import Lifetime


def _remember(talk: Consultation) -> Step:
    if not talk.values or talk.uncovered:
        return Step(talk.say("nothing_to_keep"), "remember", aside=True)
    for condition, value in list(talk.values.items()):
        if condition not in talk.old_facts:
            talk.set(condition, value, Lifetime.KEPT)
    forget = offer(talk, "forget")
    return talk.finish(Step(talk.say("remembered"), "remember", aside=True, offers=(forget,)))


def _recall(talk: Consultation) -> Step:
    text = talk.say("read_back", facts=facts_text(talk, talk.values)) if talk.values else ""
    return Step(text or talk.say("nothing_held"), "recall", aside=True, sensitive=True)


def _forget(talk: Consultation) -> Step:
    return ended(talk.turn, Step(talk.say("forgotten"), "forget"), tuple(talk.held.values()))


def _cancel(talk: Consultation) -> Step:
    return ended(talk.turn, Step(talk.turn.say("manager.cancelled"), "cancel"))


def _restart(talk: Consultation) -> Step:
    for condition in list(talk.values):
        talk.set(condition, None)
    talk.notes = Notes(introduced=talk.notes.introduced)
    return advance(talk)


def _take_back(talk: Consultation) -> Step:
    for condition in talk.notes.latest:
        talk.check(condition)
    return advance(talk)


def _meant(talk: Consultation, value: bool) -> Step:
    if len(talk.notes.latest) != 1:
        return _take_back(talk)
    talk.set(talk.notes.latest[0], value)
    talk.remark("corrected", facts=facts_text(talk, {talk.notes.latest[0]: value}))
    return advance(talk)


ACTIONS: dict[str, Callable[[Consultation], Step]] = {
    "take_back": _take_back,
    "meant_yes": partial(_meant, value=True),
    "meant_no": partial(_meant, value=False),
    "what_if_otherwise": suppose_otherwise,
    "remember": _remember,
    "recall": _recall,
    "forget": _forget,
    "cancel": _cancel,
    "restart": _restart,
    "again": advance,
}
