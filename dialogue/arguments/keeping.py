"""What the person can do with their answers: keep them, hear them, forget them, start again."""

from dialogue.arguments.advising import advance, offer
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


ACTIONS = {
    "remember": _remember,
    "recall": _recall,
    "forget": _forget,
    "cancel": _cancel,
    "restart": _restart,
}
