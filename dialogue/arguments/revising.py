"""Takes what a person said into the consultation: new facts, corrections and contradictions."""

from dialogue.arguments.advising import STILL_RIGHT, WHICH_HOLDS
from dialogue.arguments.consultation import NAME, Consultation
from dialogue.arguments.explaining import facts_text
from dialogue.arguments.reading import Claim, Heard, Standing
from dialogue.questions import Answer
from language.text import Text
from language.yes_no import opening_answer


def take_answer(talk: Consultation, answer: Answer) -> None:
    if answer.key == STILL_RIGHT:
        for condition in talk.old_facts:
            talk.set(condition, talk.values[condition] if answer.value else None)
    elif answer.key == WHICH_HOLDS:
        _settle_conflict(talk, answer.value)
    elif answer.key not in talk.advisory.conditions:
        return
    elif answer.value is None:
        talk.set_unknown(answer.key)
        talk.remark("left_open")
    else:
        talk.set(answer.key, answer.value)


def _in_conflict(talk: Consultation) -> list[str]:
    """The two arguments that the open question asks the person to choose between."""
    if not talk.frame or talk.frame.question.key != WHICH_HOLDS:
        return []
    return [c.value for c in talk.frame.question.choices if c.value in talk.advisory.status]


def _settle_conflict(talk: Consultation, winner: str | None) -> None:
    for key in _in_conflict(talk):
        node = talk.advisory.status[key]
        if winner is None:
            talk.set_unknown(node.condition)
        elif key != winner:
            talk.set(node.condition, not node.value)


def take_statements(talk: Consultation, heard: Heard) -> None:
    asked = talk.frame.question.key if talk.frame else ""
    if asked in talk.advisory.conditions and talk.turn.is_asking(NAME):
        heard = _with_opening_answer(talk, heard, asked)
    sure = [claim for claim in heard.claims if claim.standing is Standing.SURE]
    for claim in sure:
        _take_fact(talk, claim, heard.corrects)
    for claim in heard.claims:
        if claim.standing in (Standing.WEAK, Standing.DOUBTED, Standing.UNKNOWN):
            _take_doubt(talk, claim, any(c.condition == claim.condition for c in sure))
    if heard.is_past and {*talk.notes.checks[:1]} & {claim.condition for claim in heard.claims}:
        talk.remark(f"counts_{talk.advisory.conditions[talk.notes.checks[0]].when}")
    if heard.no_allergies:
        _deny_allergies(talk, heard)
    for words in heard.uncovered:
        talk.add_loose_end(words, [])
    for denied in heard.withdrawn:
        ends = talk.notes.loose_ends
        talk.notes.loose_ends = {w: c for w, c in ends.items() if denied not in Text(w).stems}
    if heard.about_others:
        talk.remark("about_others")
    if heard.is_well and not heard.tells:
        talk.remark("asking_anyway")


def answers_too(talk: Consultation) -> bool:
    return talk.turn.is_asking(NAME) and opening_answer(talk.turn.text, talk.turn.pack) is not None


def _with_opening_answer(talk: Consultation, heard: Heard, asked: str) -> Heard:
    """ "No, but I have diabetes" answers the open question too."""
    text, pack = talk.turn.text, talk.turn.pack
    opening = opening_answer(text, pack)
    if opening is None:
        return heard
    value, end = opening
    same = [claim for claim in heard.claims if claim.condition == asked]
    if same:
        is_answer = all(c.value == value and c.standing is Standing.WEAK for c in same)
        is_answer &= not (heard.is_past and talk.advisory.conditions[asked].when == "now" and value)
    else:
        rest = Text(text.original(end, len(text.words)))
        adds = pack.find("arguments.adding", rest) and not heard.about_others
        is_answer = not heard.is_hedged and (not value or bool(adds))
    claim = Claim(asked, value, Standing.SURE if is_answer else Standing.WEAK)
    others = [c for c in heard.claims if not (is_answer and c in same)]
    return heard.with_claims([claim, *others])


def _take_fact(talk: Consultation, claim: Claim, corrects: bool) -> None:
    condition, earlier = claim.condition, talk.values.get(claim.condition)
    is_new = condition not in talk.changes
    if condition in talk.notes.disputes and not is_new:
        return
    if earlier is (not claim.value) and not corrects and condition not in talk.old_facts:
        talk.set(condition, None)
        talk.notes.disputes[condition] = earlier
        return
    talk.set(condition, claim.value)
    changed = {condition: claim.value} if earlier is (not claim.value) else {}
    node = talk.advisory.node(condition, claim.value)
    if node and (corrects or node in _in_conflict(talk)):
        rivals = talk.advisory.graph.conflicts[node] & talk.advisory.activated(talk.values)
        for rival in talk.advisory.in_order(rivals):
            talk.set(rival.condition, not rival.value)
            changed[rival.condition] = not rival.value
    if changed:
        talk.remark("corrected", facts=facts_text(talk, changed))


def _take_doubt(talk: Consultation, claim: Claim, is_also_stated: bool) -> None:
    condition = claim.condition
    if claim.words:
        talk.add_loose_end(claim.words, [*talk.notes.loose_ends.get(claim.words, ()), condition])
    agrees = talk.values.get(condition) == claim.value
    if claim.standing is Standing.UNKNOWN:
        talk.set_unknown(condition)
        talk.remark("left_open")
    elif not (agrees and (claim.standing is Standing.WEAK or is_also_stated)):
        talk.check(condition)


def _deny_allergies(talk: Consultation, heard: Heard) -> None:
    """ "No allergies" denies those that the message does not name."""
    if heard.uncovered or any(claim.standing is not Standing.SURE for claim in heard.claims):
        return
    named = {claim.condition for claim in heard.claims}
    for key, node in talk.advisory.conditions.items():
        is_excepted = key in named or (heard.no_other_allergies and key in talk.values)
        if node.allergy and not is_excepted:
            _take_fact(talk, Claim(key, False, Standing.SURE), heard.corrects)
