"""Questions about the advice, which change nothing: why not, what if, and what a term means."""

from dataclasses import replace

from dialogue.arguments import explaining
from dialogue.arguments.advising import not_covered, own_words
from dialogue.arguments.consultation import Consultation
from dialogue.arguments.reading import Claim, Heard, Standing
from dialogue.arguments.vocabulary import Role, Vocabulary
from dialogue.commands import person_offer
from dialogue.engine import Step
from dialogue.messages import Offer, Outcome
from dialogue.reasons import Reason
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text

MOST_TO_REVISE = 8


def challenged_reply(turn: Turn, vocabulary: Vocabulary, advice: str) -> str | None:
    """The reply that "why not the pharmacy?" or "why the hospital?" is about."""
    if not turn.hears("arguments.challenge"):
        return None
    named = [key for found in vocabulary.replies.longest_in(turn.text) for key in found.meanings]
    if not named and advice and turn.hears("arguments.objection"):
        return advice
    return next((key for key in named if key != advice), next(iter(named), None))


def puzzling_condition(turn: Turn, vocabulary: Vocabulary, asked: str) -> str | None:
    """The condition that "what is mastocytosis?" or "what does that mean?" is about."""
    conditions = vocabulary.advisory.conditions
    found = [asked] if turn.hears("arguments.what_is_that") else []
    if heard := turn.hears("arguments.what_is"):
        text, _ = vocabulary.corrected(Text(heard["term"]))
        terms = vocabulary.terms.look_up(text.raw)
        found += [term.node for term in terms if term.role is Role.NAME]
    return next((key for key in found if key in conditions and conditions[key].meaning), None)


def _aside(talk: Consultation, step: Step) -> Step:
    text = paragraphs(*talk.remarks, step.text)
    return replace(step, text=text, aside=True, sensitive=talk.advisory.sensitive)


def answer_challenge(talk: Consultation, reply: str) -> Step:
    advice = talk.notes.advice if talk.notes.advice in talk.advisory.replies else ""
    reason = explaining.why(talk, advice, talk.values) if advice else Reason(talk.say("method"))
    if reply == advice:
        return _aside(talk, Step(reason.text, "why", reason=reason))
    text = explaining.why_not(talk, reply, talk.values)
    if talk.uncovered and talk.advisory.replies[reply].all_clear:
        text = paragraphs(text, not_covered(talk, talk.uncovered))
    return _aside(talk, Step(text, "why_not", reason=reason))


def explain_term(talk: Consultation, condition: str) -> Step:
    reason = explaining.why_ask(talk, condition, ())
    return _aside(talk, Step(talk.advisory.conditions[condition].meaning, "meaning", reason=reason))


def start_offer(talk: Consultation) -> Offer:
    graph = talk.advisory.definition
    return Offer(graph.button or graph.inputs[0], says=graph.inputs[0])


def suppose(talk: Consultation, heard: Heard) -> Step:
    if heard.wondered:
        text, reason = not_covered(talk, heard.wondered), Reason(talk.say("not_covered_reason"))
        step = Step(text, "not_covered", Outcome.UNKNOWN, reason, offers=(person_offer(talk.turn),))
        return _aside(talk, step)
    text, reason = explaining.what_if(talk, heard.supposed)
    new = [own_words(talk, *fact) for fact in heard.supposed.items() if fact[0] not in talk.values]
    offers = (Offer(talk.say("thats_me_label"), says=". ".join(new)),) if new else ()
    text = paragraphs(text, talk.advisory.definition.disclaimer)
    return _aside(talk, Step(text, "what_if", reason=reason, offers=offers))


def suppose_otherwise(talk: Consultation) -> Step:
    """ "What if I didn't?" turns the latest facts around."""
    claims = [Claim(key, not talk.values[key], Standing.SUPPOSED) for key in talk.notes.latest]
    return suppose(talk, Heard(claims))


def about_others(talk: Consultation) -> Step:
    text = f"{talk.say('about_others')} {talk.say('advice_for_others', referral=talk.referral)}"
    offers = () if talk.frame else (start_offer(talk), person_offer(talk.turn))
    reason = Reason(talk.say("about_others_reason"))
    return _aside(talk, Step(text, "about_others", reason=reason, offers=offers))


def with_ways_to_revise(talk: Consultation, step: Step) -> Step:
    """Advice that someone calls wrong may rest on a wrong fact, so each can be turned around."""
    if not (talk.notes.advice and talk.values):
        return step
    others = (own_words(talk, key, not value) for key, value in talk.values.items())
    offers = [Offer(words, says=talk.say("actually", words=words)) for words in others]
    facts = talk.say("read_back", facts=explaining.facts_text(talk, talk.values))
    text = paragraphs(step.text, f"{facts} {talk.say('revise')}")
    return replace(step, text=text, offers=(*offers[:MOST_TO_REVISE], *step.offers))
