"""The explainer's role. It keeps to the protocol and the hard rules; its parts do the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from functools import reduce

import numpy as np

from dialogue.availability import priced_at
from dialogue.definitions import Json
from dialogue.queries.query import Constraint
from dialogue.recommend import protocol, revising
from dialogue.recommend.critiques import read_critique
from dialogue.recommend.parts import Parts, Ranking, parts_of
from dialogue.recommend.protocol import FOLLOWS, Message, Role, Transitions
from dialogue.recommend.rules import (
    ALLERGY,
    AVAILABLE,
    CHOSEN,
    REFUSED,
    WISH,
    allowed_by,
    mask_of_keys,
    meeting,
    relaxations,
    rules_of,
)
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import (
    UNRECORDED,
    Critique,
    Situation,
    Wishes,
    latest,
)

PATIENCE = timedelta(minutes=30)
MOST_RELAXATIONS = 3


@dataclass
class Explainer:
    situation: Situation
    session: Session
    diet: tuple[Constraint, ...] = ()
    follows: Transitions = field(default_factory=lambda: FOLLOWS)
    patience: timedelta = PATIENCE
    listed: tuple[Constraint, ...] = ()
    """What a query that names no sort or item is about: the list that the guest has just seen."""

    def __post_init__(self) -> None:
        snapshot = priced_at(self.situation.snapshot, self.situation.now)
        self.situation = replace(self.situation, snapshot=snapshot, wishes=self.session.wishes)
        self.parts: Parts = parts_of(snapshot)
        self.critique = Critique()
        self.warning = ""
        """What the guest must be told about the last message, whatever the interaction strategy."""
        self.trace: Json = {}

    def receive(self, message: Message) -> Message | None:
        """The reply; None when the message ends the dialogue. Raises `IllegalMove`."""
        session, follows = self.session, self.follows
        if session.is_open and session.at and self.situation.now - session.at > self.patience:
            self._note(last_type=protocol.Timeout.__name__, wishes=Wishes())
            if not isinstance(message, protocol.Query):
                return protocol.Timeout(query=session.query)
        protocol.check(self.session.state, message, Role.EXPLAINEE, follows)
        self._check_subject(message)
        reply = self._reply(message)
        if reply:
            protocol.check(type(message), reply, Role.EXPLAINER, follows)
        self._note(last_type=(reply or message).type, at=self.situation.now)
        return reply

    def return_to(self, key: str) -> Message:
        """Offers an earlier item again, as the guest asks. Only a newer wish can rule it out."""
        snapshot, wishes = self.situation.snapshot, self.session.wishes
        row = snapshot.items.row_of[key]
        profile = self.situation.profile
        refused = tuple(one for one in profile.refused if one != key)
        self.situation = replace(self.situation, profile=profile.but(refused=refused))
        self._note(wishes=revising.for_going_back(snapshot, wishes, key))
        ranking = self.ranking()
        if ranking.allowed[row]:
            reply = self._offer(ranking, row, (self.situation.say("asked_back"),))
        else:
            self._note(offered=self.session.offered or key)
            reply = self._contrast(key)
        self._note(last_type=reply.type, at=self.situation.now)
        return reply

    def rule_out(self, words: str) -> str:
        """Why an item is not on offer, when nothing is."""
        return getattr(self._contrast(words), "explanation", "")

    def words_for(self, message: Message) -> str:
        """For a reply, or for the ending that was just received."""
        if isinstance(message, protocol.ENDINGS):
            about = {
                "recommendation": self.session.offered,
                "alternative": self.session.alternative,
            }
            message = message.model_copy(update=about)
        return self.warning or self.parts.interaction_strategy.present(self.situation, message)

    def _check_subject(self, message: Message) -> None:
        about, session = getattr(message, "recommendation", ""), self.session
        if about and session.is_standing and about != session.offered:
            problem = f"The recommendation that stands is {session.offered!r}, not {about!r}"
            raise protocol.IllegalMove(problem, protocol.legal_moves(session.state, Role.EXPLAINEE))

    def _note(self, **changes: object) -> None:
        self.session = self.session.but(**changes)
        self.situation = replace(self.situation, wishes=self.session.wishes)

    def _row(self, key: str) -> int | None:
        return self.situation.snapshot.items.row_of.get(key)

    def _about(self) -> Json:
        return {"query": self.session.query, "recommendation": self.session.offered}

    def _reply(self, message: Message) -> Message | None:
        match message:
            case protocol.Query():
                return self._answer(message)
            case protocol.Collision():
                return self._retry(message, message.feature)
            case protocol.Disapprove():
                return self._retry(message, message.motivation)
            case protocol.Why():
                self._note(explained=0)
                return self._details()
            case protocol.UnclearExplanation():
                return self._details()
            case protocol.WhyNot():
                return self._contrast(message.alternative)
            case protocol.Accept():
                self._settle(message, self.session.offered)
            case protocol.PreferAlternative() | protocol.OverrideRecommendation():
                self._settle(message, self.session.alternative)
        return None

    def _learn(self, feedback: Message, item: str) -> None:
        profiler, profile = self.parts.user_profiler, self.situation.profile
        learned = profiler.learn(profile, feedback, item, self.critique)
        self.situation = replace(self.situation, profile=learned)

    def _wish(self, wishes: Wishes) -> None:
        lasting = (*self.situation.profile.constraints, *self.diet)
        self._note(wishes=wishes.inheriting(lasting).after(self.critique))

    def _answer(self, query: protocol.Query) -> Message:
        if query.relax:
            self._relax(query.relax)
            return self._recommend()
        snapshot, wishes = self.situation.snapshot, self.session.wishes
        self.critique = read_critique(snapshot, query.query)
        if not (self.critique.categories or self.critique.named):
            self.critique += Critique(constraints=self.listed)
        if not revising.refines(self.session, self.critique):
            wishes = revising.for_new_query(snapshot, self.session, self.critique)
            self._note(offers=())
        self._wish(wishes)
        wishes = revising.with_named(snapshot, self.session.wishes, self.critique)
        self._note(query=query.query, wishes=wishes)
        self._learn(query, "")
        return self._recommend()

    def _relax(self, name: str) -> None:
        found = relaxations(self.situation, rules_of(self.situation))
        dropped = next((one.rules for one in found if one.name == name), ())
        self._note(wishes=revising.relaxed(self.session.wishes, dropped))
        if any(rule.kind == REFUSED for rule in dropped):
            profile = self.situation.profile.but(disliked=())
            self.situation = replace(self.situation, profile=profile)

    def _retry(self, objection: Message, words: str) -> Message:
        snapshot, offered = self.situation.snapshot, self.session.offered
        row, is_feature = self._row(offered), isinstance(objection, protocol.Collision)
        self.critique = read_critique(snapshot, words, row, names_a_fault=is_feature)
        self._wish(revising.for_objection(snapshot, self.session.wishes, self.critique, offered))
        self._learn(objection, offered)
        return self._recommend()

    def ranking(self) -> Ranking:
        rules = rules_of(self.situation)
        allowed = allowed_by(rules)
        strategy = self.parts.recommendation_strategy
        return Ranking(rules, strategy.terms(self.situation, allowed) if len(allowed) else ())

    def _recommend(self) -> Message:
        ranking = self.ranking()
        row = ranking.best(ranking.allowed)
        if row is None:
            return self._nothing_left(ranking)
        explanations = self.parts.explanation_strategy.motivate(self.situation, ranking, row)
        return self._offer(ranking, row, explanations)

    def _offer(self, ranking: Ranking, row: int, explanations: Sequence[str]) -> Message:
        key = self.situation.snapshot.items.row_keys[row]
        offers = self.session.offers
        self._note(
            offered=key,
            offers=offers if key in offers else latest((*offers, key)),
            alternative="",
            explanations=tuple(explanations),
            explained=0,
        )
        terms = {t.key: round(float(t.points[row]), 3) for t in ranking.terms if t.points[row]}
        self.trace = {"terms": terms, "candidates": int(ranking.allowed.sum())}
        return protocol.Recommendation(**self._about())

    def _nothing_left(self, ranking: Ranking) -> Message:
        say, found = self.situation.say, relaxations(self.situation, ranking.rules)
        wished = [rule for rule in ranking.rules if rule.kind in (ALLERGY, WISH)]
        unrecorded = [r.name for r in wished if UNRECORDED in (c.test for c in r.constraints)]
        if unrecorded:
            text = say("unrecorded", words=self.situation.snapshot.pack.join(unrecorded))
        elif wished:
            text = say("nothing_fits", wishes=", ".join(rule.name for rule in wished))
        else:
            text = say("nothing_more" if found else "nothing_available")
        if found and found[0].name in unrecorded:
            text += " " + say("relax_unrecorded")
        elif found:
            is_refusals = [rule.kind for rule in found[0].rules] in ([REFUSED], [CHOSEN])
            phrase = "relax_refusals" if is_refusals else "relax"
            text += " " + say(phrase, wish=found[0].name, count=f"{found[0].count:,}")
        elif self.situation.allergies:
            text += " " + say("ask_staff")
        names = tuple(one.name for one in found[:MOST_RELAXATIONS])
        self._note(relaxable=names, offered="", alternative="")
        relax = names[0] if names else ""
        return protocol.NothingLeft(query=self.session.query, explanation=text, relax=relax)

    def _details(self) -> Message:
        session = self.session
        if session.explained >= len(session.explanations):
            text = self.situation.say("no_more_details")
            return protocol.NoMoreDetails(**self._about(), explanation=text)
        self._note(explained=session.explained + 1)
        text = session.explanations[session.explained]
        return protocol.MoreDetails(**self._about(), explanation=text)

    def _meant_by(self, words: str, ranking: Ranking) -> int | None:
        """An item by key or name, or else the best of a sort: "why not a pizza?"."""
        snapshot = self.situation.snapshot
        if words in snapshot.items:
            return self._row(words)
        read = read_critique(snapshot, words)
        masks = [meeting(snapshot, wish) for wish in (*read.constraints, *read.likes)]
        if read.named:
            masks = [mask_of_keys(snapshot, read.named)]
        if not masks:
            return None
        among = reduce(np.logical_and, masks)
        others = among & ~mask_of_keys(snapshot, [self.session.offered])
        choices = (others & ranking.allowed, among & ranking.allowed, others, among)
        return next((ranking.best(mask) for mask in choices if mask.any()), None)

    def _contrast(self, words: str) -> Message:
        situation, ranking = self.situation, self.ranking()
        strategy = self.parts.explanation_strategy
        row, other = self._row(self.session.offered), self._meant_by(words, ranking)
        key = "" if other is None else situation.snapshot.items.row_keys[other]
        self._note(alternative=key)
        about = self._about() | {"alternative": key or words}
        if other is None:
            text = situation.say("no_such_item", words=words)
        elif broken := ranking.broken_by(other):
            text = strategy.rule_out(situation, ranking, other)
            self.trace = {"broken": [rule.name for rule in broken]}
        elif row is None or row == other:
            text = situation.say("fits_well", name=situation.name(other))
            return protocol.Comparison(**about, explanation=text)
        else:
            text = strategy.compare(situation, ranking, row, other)
            return protocol.Comparison(**about, explanation=text)
        return protocol.InvalidAlternative(**about, explanation=text)

    def _settle(self, feedback: Message, key: str) -> None:
        """The rules are checked again: an allergy or a sell-out may be newer than the offer."""
        say, row = self.situation.say, self._row(key)
        if row is None:
            self.warning = say("not_listed")
            return
        for rule in rules_of(self.situation):
            if rule.kind in (ALLERGY, AVAILABLE) and not rule.passes[row]:
                self.warning = say(f"warning_{rule.kind}", breach=rule.breach(row))
                return
        wishes = self.session.wishes
        self._note(wishes=wishes.but(chosen=latest((*wishes.chosen, key))))
        self._learn(feedback, key)
