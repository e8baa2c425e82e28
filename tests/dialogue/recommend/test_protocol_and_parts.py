"""The state machine, the pluggable parts, and properties of every recommendation."""

from dataclasses import replace
from datetime import timedelta
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import LogisticRegression

from dialogue.definitions import Change, Item, Tag
from dialogue.recommend import parts
from dialogue.recommend import protocol as p
from dialogue.recommend.explainer import Explainer
from dialogue.recommend.explaining import reasons_for
from dialogue.recommend.learned import ModelRecommender, feature_matrix
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import Situation
from dialogue.settings import Setting
from dialogue.snapshot import Snapshot
from knowledge.files.errors import BadFile
from knowledge.publishing import Refused
from language.encoder import load_encoder
from tests.chat import START, Chat
from tests.scripted_explainee import scripted

PLUGIN = """
import numpy as np
from dialogue.recommend.parts import RecommendationStrategy, Term

class Last(RecommendationStrategy):
    name = "last"

    def terms(self, situation, allowed):
        return [Term("place", np.arange(len(allowed), dtype=float), lambda row: "it is new")]
"""
FOODS = ("ham", "olives", "basil")
TAGS = {
    "price": "money",
    "rating": "number",
    "vegan": "boolean",
    "promoted": "boolean",
    "ingredients": "list",
    "allergens": "allergens",
}
VALUES = st.fixed_dictionaries(
    {"price": st.integers(1, 20), "ingredients": st.sets(st.sampled_from(FOODS)).map(sorted)},
    optional={
        "rating": st.integers(1, 5),
        "vegan": st.booleans(),
        "promoted": st.booleans(),
        "allergens": st.sampled_from([(), ("nuts",), ("milk",), ("may contain nuts",)]),
    },
)
MENUS = st.lists(st.tuples(VALUES, st.booleans()), min_size=1, max_size=12)
CRITIQUES = {
    "too pricey": lambda old, new: new["price"] < old["price"],
    "under £12": lambda old, new: new["price"] < 12,
    "no ham": lambda old, new: "ham" not in new["ingredients"],
    "I hate olives": lambda old, new: "olives" not in new["ingredients"],
    "I'm vegan": lambda old, new: new.get("vegan") is True,
    "I love basil": lambda old, new: True,
    "something else": lambda old, new: True,
}


def snapshot_of(menu, **settings):
    definitions = [Tag(key=key, type=kind) for key, kind in TAGS.items()]
    definitions += [Setting(key=key, value=value) for key, value in settings.items()]
    for letter, (values, sold_out) in zip("abcdefghijkl", menu, strict=False):
        until = {"unavailable_until": START + timedelta(days=1)} if sold_out else {}
        definitions.append(Item(key=letter, name=f"Plate {letter * 3}", values=values, **until))
    return Snapshot(load_encoder()).apply(map(Change.put, definitions))


def explainer_of(snapshot, allergies=()):
    return Explainer(Situation(snapshot, START, allergies), Session())


@pytest.fixture(scope="module")
def menu():
    return [
        ({"price": price, "rating": rating, "vegan": price != 9, "ingredients": ()}, False)
        for price, rating in [(5, 5), (7, 4), (9, 1), (11, 2), (13, 3)]
    ]


def test_every_transition_is_taken_and_every_other_move_is_refused(menu):
    moves = [
        p.Query(query="vegan"), p.Query(query="under £1"), p.Why(), p.UnclearExplanation(),
        p.WhyNot(alternative="b"), p.WhyNot(alternative="c"), p.Accept(), p.Cancel(),
        p.Collision(feature="ham"), p.Collision(feature="too pricey"), p.Disapprove(),
        p.Disapprove(motivation="too pricey"), p.PreferAlternative(), p.OverrideRecommendation(),
        p.Recommendation(), p.Timeout(),
    ]  # fmt: skip
    situation = Situation(snapshot_of(menu), START)
    later = replace(situation, now=START + timedelta(hours=1))
    taken, waiting, seen = set(), [Session()], set()
    while waiting:
        session = waiting.pop(0)
        for move in moves:
            explainer = Explainer(situation, session)
            try:
                reply = explainer.receive(move)
            except p.IllegalMove as illegal:
                assert illegal.legal == p.legal_moves(session.state, p.Role.EXPLAINEE)
                assert all(name in str(illegal) for name in illegal.legal)
                assert explainer.session == session
                continue
            taken |= set(pairwise([session.state, *(type(m) for m in (move, reply) if m)]))
            if (place := (explainer.session.last_type, explainer.session.explained)) not in seen:
                seen.add(place)
                waiting.append(explainer.session)
        if session.is_open:
            lapsed = Explainer(later, session)
            taken.add((session.state, type(lapsed.receive(p.Accept()))))
            waiting += [] if p.Timeout in seen else [lapsed.session]
            seen.add(p.Timeout)
    assert taken == {(last, kind) for last, kinds in p.FOLLOWS.items() for kind in kinds}


def test_the_explainee_fills_in_the_payloads_and_keeps_to_the_protocol(menu):
    said = scripted("vegan", p.WhyNot(alternative="b"), p.PreferAlternative()).converse(
        explainer_of(snapshot_of(menu)).receive
    )
    assert said[-1] == p.PreferAlternative(query="vegan", recommendation="a", alternative="b")
    with pytest.raises(p.IllegalMove, match="Accept, Collision, Disapprove, Why, WhyNot"):
        scripted("", p.PreferAlternative()).converse(explainer_of(snapshot_of(menu)).receive)


@given(MENUS, st.lists(st.sampled_from(sorted(CRITIQUES)), max_size=5), st.booleans())
def test_no_hard_constraint_is_broken_and_every_stated_reason_counts(menu, critiques, is_allergic):
    explainer = explainer_of(snapshot_of(menu), ("nuts",) * is_allergic)
    items, history = explainer.situation.snapshot.items, []
    reply = explainer.receive(p.Query())
    for critique in [*critiques, "something else"]:
        if isinstance(reply, p.NothingLeft):
            break
        new, row = items[reply.recommendation], items.row_of[reply.recommendation]
        assert new.unavailable_until is None
        assert not is_allergic or new.values.get("allergens") in ((), ("milk",))
        assert all(old != new for old, _ in history)
        # A later limit on the price replaces an earlier one.
        latest = {"£" in words or "pricey" in words or words: (o, words) for o, words in history}
        assert all(CRITIQUES[words](old.values, new.values) for old, words in latest.values())

        ranking = explainer.ranking()
        assert ranking.scores[row] == ranking.scores[ranking.allowed].max()
        told = explainer.receive(p.Why()).explanation.lower()
        stated = [term for term in ranking.terms if term.clause(row).lower() in told]
        assert bool(stated) == bool(reasons_for(ranking, row))
        assert ("promotion" in told) == bool(new.values.get("promoted"))
        for term in stated:
            rest = replace(ranking, terms=[other for other in ranking.terms if other is not term])
            assert rest.scores[row] < ranking.scores[row]
        history.append((new, critique))
        reply = explainer.receive(p.Disapprove(motivation=critique))


@given(st.lists(st.sampled_from(
    ["no", "not", "too", "don't", "I'm", "cheaper", "than", "ham", "vegan", "£5", ",", "but", "big",
     "fan of", "recommend", "Plate aaa", "price", "high", "enough", "or", "it's", "🍕", "9" * 400]
), max_size=9))  # fmt: skip
def test_any_words_can_be_a_query_a_critique_or_an_alternative(menu, words):
    explainer, said = explainer_of(snapshot_of(menu)), " ".join(words) or "?"
    assert explainer_of(explainer.situation.snapshot).receive(p.Query(query=said))
    first = explainer.receive(p.Query())
    assert replace(explainer).receive(p.WhyNot(alternative=said)).explanation
    assert getattr(explainer.receive(p.Collision(feature=said)), "recommendation", "") != (
        first.recommendation
    )


@pytest.fixture
def register(monkeypatch):
    monkeypatch.setattr(parts, "_registered", {})
    return parts.register


@pytest.mark.parametrize("model", [LogisticRegression(), RandomForestRegressor(10, random_state=0)])
def test_a_scikit_learn_model_recommends_and_its_reasons_are_true(menu, register, model):
    features = ["price", "rating"]
    matrix = feature_matrix(snapshot_of(menu), features)
    strategy = ModelRecommender("taste", model.fit(matrix, matrix[:, 0] > 12), features)
    register(strategy)
    explainer = explainer_of(snapshot_of(menu, recommendation_strategy="taste"))
    assert explainer.receive(p.Query()).recommendation == "e"
    assert "favours its price" in explainer.receive(p.Why()).explanation
    predicted, without = strategy.predict(matrix), matrix.copy()
    without[:, 0] = matrix[:, 0].mean()
    assert strategy.predict(without)[4] < predicted[4]
    assert np.corrcoef(explainer.ranking().scores, predicted)[0, 1] == pytest.approx(1)


def test_similarity_finds_a_description_by_its_meaning(make_bot):
    chat = Chat(make_bot("settings: {recommendation_strategy: similarity}", "concierge"))
    assert chat.say("recommend a sight for marine wildlife").items == ("Seal Island Boats",)
    assert "close in meaning" in chat.say("why?").text


def test_a_bot_chooses_each_part_by_name_and_none_can_break_a_rule(make_bot, tmp_path, monkeypatch):
    (tmp_path / "last_plugin.py").write_text(PLUGIN)
    package = tmp_path / "last_plugin-1.dist-info"
    package.mkdir()
    (package / "METADATA").write_text("Name: last-plugin\nVersion: 1")
    (package / "entry_points.txt").write_text("[whybot.recommend]\nlast = last_plugin:Last")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(parts, "_installed", parts._installed.__wrapped__)
    settings = """
        settings: {recommendation_strategy: last, explanation_strategy: brief,
                   user_profiler: none, interaction_strategy: terse}
    """
    chat = Chat(make_bot(settings, "restaurant"))
    assert chat.say("suggest a dessert").text == "I'd suggest Pistachio Gelato, at £5.00."
    assert "It is new" in chat.say("why?").text
    assert "all the detail" in chat.say("why?").text
    assert chat.say("I hate nuts").items == ("Lemon Sorbet",)
    assert "haven't learned" in chat.say("show my profile").text


def test_an_unknown_part_is_refused_with_the_known_ones(make_bot):
    with pytest.raises((BadFile, Refused), match="score, similarity"):
        make_bot("settings: {recommendation_strategy: magic}")
