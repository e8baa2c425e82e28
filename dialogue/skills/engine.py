"""The engine for taught skills: by pattern first, then by meaning."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from dialogue.cognition.steps import flattened
from dialogue.definitions import Json
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.faults import Fault
from dialogue.messages import Offer, Outcome
from dialogue.names import item_names
from dialogue.phrasings import Confidence, Match, Phrasing
from dialogue.questions import Answer, Choice, Question, QuestionKind
from dialogue.reasons import Reason
from dialogue.skills.constraints import drops_a_constraint
from dialogue.skills.matching import Bindings, PatternMatch, loose_bindings, pattern_matches
from dialogue.skills.perform import perform
from dialogue.skills.skill import ANSWER, Skill
from dialogue.slots import SLOT, Slot, masked, misfit, slot_fillers, takes_items
from dialogue.snapshot import Snapshot
from dialogue.turn import Turn
from dialogue.wording import capitalised, value_text

_TIERS = {Confidence.SURE: Tier.REQUEST, Confidence.UNSURE: Tier.UNSURE}
_POLITE_SCORE = 0.995
_MISFIT_SCORE = 0.6
_MOST_WORDS_AROUND_VALUE = 3
MOST_CHOICES = 8


class SkillsEngine(Engine):
    name = family = "skills"

    def phrasings(self, snapshot: Snapshot) -> Iterator[Phrasing]:
        for skill in snapshot.all(Skill).values():
            slots, topic = skill.typed_slots(snapshot), skill.key.replace("_", " ").lower()
            answer = next(iter(skill.outputs.get(ANSWER, ())), "")
            for text in skill.inputs:
                used = slots and tuple(slot for slot in slots if f"<{slot.name}>" in text)
                yield Phrasing(self.name, skill.key, text, used, skill.after, topic, answer)

    def starters(self, turn: Turn) -> Iterator[Offer]:
        for skill in turn.snapshot.all(Skill).values():
            if skill.button:
                yield Offer(skill.button, says=skill.inputs[0])

    def verify(self, snapshot: Snapshot) -> Iterator[Fault]:
        """Not a fault that stops a publish, because data and skills are swapped independently."""
        for skill in snapshot.all(Skill).values():
            for step in flattened(skill.steps):
                if (tag := getattr(step, "tag", "")) and not snapshot.tag(tag):
                    yield Fault(skill.kind, skill.key, f"it uses {tag!r}, which is no tag")

    def bid(self, turn: Turn, frame: Json | None) -> Iterable[Bid]:
        skills = turn.snapshot.all(Skill)
        bids = [*_slot_answers(turn, frame), *_exact_bids(turn)]
        bids += [_similar_bid(turn, match) for match in turn.matches(self.name)]
        applicable = [bid for bid in bids if _applies(turn, skills[bid.data["skill"]])]
        # A question about France is more specific than one about any country.
        if any(bid.data.get("exact") and not bid.data["bindings"] for bid in applicable):
            applicable = [b for b in applicable if not (b.data.get("exact") and b.data["bindings"])]
        # A follow-up is more specific than a skill with the same words that always applies.
        followed = {b.score for b in applicable if skills[b.data["skill"]].after}
        return [b for b in applicable if skills[b.data["skill"]].after or b.score not in followed]

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        request = cue.data if isinstance(cue, Bid) else dict(frame or {})
        if isinstance(cue, Answer):
            request["bindings"] = {**request["bindings"], cue.key: [cue.value]}
        skill = turn.snapshot.all(Skill).get(request.get("skill", ""))
        if skill is None:
            return Step(turn.say("skills.cannot_run"), outcome=Outcome.UNKNOWN)
        if "misfit" in request:
            return _wrong_category(turn, request)
        bindings: Bindings = request["bindings"]
        for slot in skill.typed_slots(turn.snapshot):
            is_inherited = bool(skill.after) and slot.name in turn.state.context
            if len(bindings.get(slot.name, [])) != 1 and not is_inherited:
                return _ask_for(turn, request, slot)
        values = {name: found[0] for name, found in bindings.items() if found}
        return perform(turn, skill, values, _matched(turn, request))


def _applies(turn: Turn, skill: Skill) -> bool:
    return not skill.after or turn.state.said.source in (*skill.after, skill.key)


def _label(snapshot: Snapshot, text: str, bindings: Bindings) -> str:
    def filled(name: str) -> str:
        value = next(iter(bindings.get(name, ())), "…")
        return snapshot.items[str(value)].name if value in snapshot.items else str(value)

    return capitalised(SLOT.sub(lambda found: filled(found[1]), text))


def _exact_bids(turn: Turn) -> Iterator[Bid]:
    for text, score in {turn.bare_text: _POLITE_SCORE, turn.text: 1.0}.items():
        for match in pattern_matches(turn.snapshot, text):
            if bid := _exact_bid(turn, match, score):
                yield bid


def _exact_bid(turn: Turn, match: PatternMatch, score: float) -> Bid | None:
    skill, text = match.input.skill, match.input.text
    request = {"skill": skill.key, "input": text, "bindings": match.bindings, "exact": True}
    if match.misfit is None:
        return Bid(
            Tier.REQUEST, skill.key, score, _label(turn.snapshot, text, match.bindings), request
        )
    slot, words = match.misfit
    is_a_name = item_names(turn.snapshot).look_up(words) or (words.istitle() and len(words) < 40)
    if not (slot.type.category and is_a_name):
        return None
    wrong = {"name": words, "category": slot.type.category}
    return Bid(Tier.REQUEST, skill.key, _MISFIT_SCORE, data=request | {"misfit": wrong})


def _similar_bid(turn: Turn, match: Match) -> Bid:
    snapshot = turn.snapshot
    skill = snapshot.all(Skill)[match.phrasing.source]
    slots = skill.typed_slots(snapshot)
    filled = slot_fillers(snapshot, turn.text, slots)
    bindings = {name: [filler.value for filler in found] for name, found in filled.items()}
    request: Json = {"skill": skill.key, "input": match.phrasing.text, "bindings": bindings}
    tier, score = _TIERS.get(match.confidence, Tier.UNKNOWN), match.score
    if stranger := misfit(snapshot, turn.text, slots, filled):
        slot, start, end = stranger
        # Only a sure match can say that the name is of the wrong kind. Any other asks for one.
        if tier is Tier.REQUEST:
            name = turn.text.original(start, end)
            request["misfit"] = {"name": name, "category": slot.type.category}
    elif tier is Tier.REQUEST and drops_a_constraint(turn, skill, filled):
        tier = Tier.UNSURE
    if not skill.after and any(slot.name not in filled for slot in slots):
        score = min(score, _MISFIT_SCORE)
    return Bid(tier, skill.key, score, _label(snapshot, match.phrasing.text, bindings), request)


def _slot_answers(turn: Turn, frame: Json | None) -> Iterator[Bid]:
    """A value for the slot that was asked for."""
    skill = turn.snapshot.all(Skill).get(frame["skill"]) if frame else None
    if not (frame and skill and turn.state.top and turn.is_asking(SkillsEngine.name)):
        return
    slots = [s for s in skill.typed_slots(turn.snapshot) if s.name == turn.state.top.question.key]
    if found := loose_bindings(turn.snapshot, turn.text, slots):
        # A bare value answers the question, though the catalogue could describe it too.
        rest = masked(turn.snapshot, turn.bare_text, slots).rest
        is_bare = len(rest.words) <= _MOST_WORDS_AROUND_VALUE
        tier = Tier.ANSWER if is_bare else Tier.FREE_TEXT
        yield Bid(tier, skill.key, data=frame | {"bindings": frame["bindings"] | found})


def _ask_for(turn: Turn, request: Json, slot: Slot) -> Step:
    snapshot, name = turn.snapshot, slot.name.replace("_", " ")
    values = request["bindings"].get(slot.name, [])[:MOST_CHOICES]
    if takes_items(snapshot, slot.type):
        choices = [
            Choice(key, _described(snapshot, key)) for key in values if key in snapshot.items
        ]
    else:
        choices = [Choice(value, value_text(snapshot, value)) for value in values]
    reason = Reason(turn.say("skills.which_reason", slot=name, question=request["input"]))
    text = turn.say("skills.which", slot=name)
    question = Question(slot.name, text, QuestionKind.OWN, tuple(choices), reason, fleeting=True)
    return Step(question=question, frame=request)


def _described(snapshot: Snapshot, key: str) -> str:
    item = snapshot.items[key]
    return f"{item.name} ({item.categories[0]})" if item.categories else item.name


def _with_article(turn: Turn, noun: str) -> str:
    return turn.say("skills.an" if noun[:1].lower() in "aeio" else "skills.a", noun=noun)


def _wrong_category(turn: Turn, request: Json) -> Step:
    wrong, snapshot = dict(request["misfit"]), turn.snapshot
    wrong["category"] = _with_article(turn, wrong["category"])
    known = [snapshot.items[key] for key in item_names(snapshot).look_up(wrong["name"])]
    if known and known[0].categories:
        values = wrong | {
            "name": known[0].name,
            "actual": _with_article(turn, known[0].categories[0]),
        }
        text = turn.say("skills.wrong_category_known", **values)
    else:
        text = turn.say("skills.wrong_category", **wrong)
    reason = Reason(turn.say("skills.wrong_category_reason", question=request["input"], **wrong))
    return Step(text, request["skill"], Outcome.UNKNOWN, reason)


def _matched(turn: Turn, request: Json) -> Reason:
    how = "skills.matched_exactly" if request.get("exact") else "skills.matched_by_meaning"
    reason = Reason(
        turn.say("skills.taught_answer", question=request["input"]), (Reason(turn.say(how)),)
    )
    return replace(reason, data={"input": request["input"], "exact": bool(request.get("exact"))})
