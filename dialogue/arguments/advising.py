"""The dialogue strategy: settle doubts, give the one consistent reply, or ask toward one."""

from dialogue.arguments import explaining
from dialogue.arguments.consultation import NAME, Consultation
from dialogue.arguments.explaining import fact_text, facts_text, labels, listed
from dialogue.arguments.graph import Edge, consistent_replies, contradiction
from dialogue.commands import person_offer
from dialogue.engine import Step
from dialogue.facts import Lifetime
from dialogue.messages import Event, Offer, Outcome
from dialogue.questions import Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.wording import capitalised, paragraphs

STILL_RIGHT = "still_right"
WHICH_HOLDS = "which_holds"


def advance(talk: Consultation) -> Step:
    advisory, notes = talk.advisory, talk.notes
    s = advisory.activated(talk.values)
    conflict = contradiction(advisory.graph, s)
    replies = [] if conflict else consistent_replies(advisory.graph, s)
    if notes.advice and (replies != [notes.advice] or _is_withheld(talk, notes.advice)):
        talk.remark("withdrawn")
        notes.advice = ""
    if talk.uncovered:
        _stop_keeping(talk)
    if question := _doubt(talk, conflict, replies):
        return _ask(talk, question)
    if len(replies) == 1 and not _is_withheld(talk, replies[0]):
        return _advise(talk, replies[0])
    if replies:
        return _several(talk, replies) if len(replies) > 1 else refer_uncovered(talk)
    goals = advisory.goals(talk.values, notes.unknown)
    if condition := advisory.elicitation.next_question(goals):
        return _ask(talk, _about(talk, condition, explaining.why_ask(talk, condition, goals)))
    return _no_reply(talk)


def _is_withheld(talk: Consultation, reply: str) -> bool:
    found = talk.advisory.replies.get(reply)
    return bool(found and found.all_clear and talk.uncovered)


def _stop_keeping(talk: Consultation) -> None:
    """Kept facts alone would later lead to advice that passes over what is not covered."""
    for key, fact in talk.held.items():
        if fact.lifetime is Lifetime.KEPT and key in talk.values and key not in talk.old_facts:
            talk.set(key, talk.values[key], Lifetime.CONSULTATION)


def _doubt(talk: Consultation, conflict: Edge | None, replies: list[str]) -> Question | None:
    notes = talk.notes
    if notes.disputes:
        return _dispute(talk, *next(iter(notes.disputes.items())))
    if old := talk.old_facts:
        text = talk.say("still_right", facts=facts_text(talk, {k: talk.values[k] for k in old}))
        reason = Reason(talk.say("still_right_reason"))
        return Question(STILL_RIGHT, text, QuestionKind.YES_NO, (), reason, allows_unknown=True)
    if conflict:
        return _which_holds(talk, conflict)
    is_final = len(replies) == 1 and not talk.advisory.graph.attackers[replies[0]]
    if notes.checks and not is_final:
        reason = Reason(talk.say("checking_reason", fact=fact_text(talk, notes.checks[0], True)))
        return _about(talk, notes.checks[0], reason, talk.say("checking"))
    return None


def _question_text(talk: Consultation, condition: str) -> str:
    node = talk.advisory.status[condition]
    return node.question or talk.say("is_it_true", fact=node.text)


def _about(talk: Consultation, condition: str, reason: Reason, lead: str = "") -> Question:
    text = f"{lead} {_question_text(talk, condition)}".strip()
    return Question(condition, text, QuestionKind.YES_NO, reason=reason, allows_unknown=True)


def own_words(talk: Consultation, condition: str, value: bool) -> str:
    """A fact as the person would say it."""
    node = talk.advisory.status.get(talk.advisory.node(condition, value) or "")
    if node and node.sentences:
        return node.sentences[0]
    return capitalised(fact_text(talk, condition, value))


def _dispute(talk: Consultation, condition: str, earlier: bool) -> Question:
    first, second = (fact_text(talk, condition, value) for value in (earlier, not earlier))
    text = talk.say("contradiction", first=first, second=second)
    choices = tuple(
        Choice(value, own_words(talk, condition, value), tuple(talk.turn.pack.texts(aliases)))
        for value, aliases in (
            (earlier, "arguments.the_first"),
            (not earlier, "arguments.the_last"),
        )
    )
    return Question(
        condition,
        f"{text} {_question_text(talk, condition)}",
        QuestionKind.YES_NO,
        choices,
        Reason(talk.say("contradiction_reason")),
        allows_unknown=True,
    )


def _which_holds(talk: Consultation, conflict: Edge) -> Question:
    first, second = (talk.advisory.status[key] for key in conflict)
    return Question(
        WHICH_HOLDS,
        talk.say("contradiction", first=first.text, second=second.text),
        choices=tuple(
            Choice(n.key, own_words(talk, n.condition, n.value)) for n in (first, second)
        ),
        reason=Reason(talk.say("contradiction_reason")),
        allows_unknown=True,
    )


def _what_is_kept(talk: Consultation) -> str:
    """Said once in a consultation."""
    if talk.notes.introduced or not talk.advisory.sensitive:
        return ""
    talk.notes.introduced = True
    is_kept = any(fact.lifetime is Lifetime.KEPT for fact in talk.held.values())
    return talk.say("what_is_kept_already" if is_kept else "what_is_kept")


def not_covered(talk: Consultation, phrases: list[str]) -> str:
    quoted = talk.turn.pack.join([talk.say("quoted", words=words) for words in phrases], "or")
    return talk.say("not_covered", words=quoted, referral=talk.referral)


def _ask(talk: Consultation, question: Question) -> Step:
    offers: tuple[Offer, ...] = ()
    asked = talk.frame.question.key if talk.frame else ""
    known = {asked, *talk.held}
    if noted := {key: value for key, value in talk.values.items() if key not in known}:
        talk.remarks.insert(0, talk.say("noted", facts=facts_text(talk, noted)))
    if new := [words for words in talk.uncovered if words not in talk.notes.named]:
        talk.remarks.append(not_covered(talk, new))
        talk.notes.named = talk.uncovered
        offers = (person_offer(talk.turn),)
    return talk.finish(Step(_what_is_kept(talk), question.key, question=question, offers=offers))


def offer(talk: Consultation, kind: str) -> Offer:
    event = Event(NAME, kind, {"graph": talk.advisory.key})
    return Offer(talk.say(f"{kind}_label"), event=event)


def _advise(talk: Consultation, reply: str) -> Step:
    advisory, uncovered = talk.advisory, talk.uncovered
    text = paragraphs(
        f"{not_covered(talk, uncovered)} {talk.say('apart_from_that')}" if uncovered else "",
        talk.say("still_stands") if talk.notes.advice and not uncovered else "",
        advisory.replies[reply].text,
        talk.say("read_back", facts=facts_text(talk, talk.values)),
        advisory.definition.disclaimer,
        _what_is_kept(talk),
    )
    offers = [offer(talk, "restart")]
    if uncovered:
        offers.append(person_offer(talk.turn))
    elif advisory.sensitive:
        facts = [fact for fact in (talk.held | talk.changes).values() if fact.value is not None]
        is_kept = all(fact.lifetime is Lifetime.KEPT for fact in facts)
        offers.insert(0, offer(talk, "forget" if is_kept else "remember"))
    talk.notes.advice, talk.notes.named = reply, uncovered
    reason = explaining.why(talk, reply, talk.values)
    return talk.finish(Step(text, reply, reason=reason, offers=tuple(offers)))


def _refer(talk: Consultation, source: str, text: str, reason: str) -> Step:
    offers = (person_offer(talk.turn), offer(talk, "restart"))
    talk.notes.named = talk.uncovered
    return talk.finish(Step(text, source, Outcome.UNKNOWN, Reason(reason), offers=offers))


def refer_uncovered(talk: Consultation) -> Step:
    _stop_keeping(talk)
    text = not_covered(talk, talk.uncovered)
    return _refer(talk, "not_covered", text, talk.say("not_covered_reason"))


def _several(talk: Consultation, replies: list[str]) -> Step:
    reason = talk.say("several_reason", replies=labels(talk, replies))
    return _refer(talk, "several_replies", _with_referral(talk, talk.say("several")), reason)


def _no_reply(talk: Consultation) -> Step:
    advisory = talk.advisory
    needed = advisory.elicitation.conditions(advisory.goals(talk.values))
    if missing := [key for key in talk.notes.unknown if key in needed]:
        text = talk.say("no_reply_without", facts=listed(talk, missing, "or"))
    else:
        text = talk.say("no_reply")
    replies = list(advisory.replies)[: explaining.MOST_LISTED]
    reason = "\n".join(explaining.why_not(talk, reply, talk.values) for reply in replies)
    return _refer(talk, "no_reply", _with_referral(talk, text), reason or text)


def _with_referral(talk: Consultation, text: str) -> str:
    return f"{text} {not_covered(talk, talk.uncovered) if talk.uncovered else talk.referral}"
