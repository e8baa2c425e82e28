"""Explanation strategies. Each sentence words a rule or a term of the ranking that decided."""

from collections.abc import Iterable, Iterator, Sequence

from dialogue.definitions import Tag
from dialogue.queries.vocabulary import vocabulary
from dialogue.recommend.degrees import better_by
from dialogue.recommend.parts import ExplanationStrategy, Ranking, Term
from dialogue.recommend.rules import ALLERGY, WISH
from dialogue.recommend.scoring import shown
from dialogue.recommend.wishes import Situation
from dialogue.wording import capitalised, number_text, paragraphs

MOST_FIRST_REASONS = 3
NOTICEABLE = 0.005


def reasons_for(ranking: Ranking, row: int) -> list[Term]:
    """The terms that raised its score, the largest first."""
    raising = [term for term in ranking.terms if term.points[row] > NOTICEABLE]
    return sorted(raising, key=lambda term: -term.points[row])


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(f"• {capitalised(line)}" for line in lines)


def _met(situation: Situation, ranking: Ranking) -> list[str]:
    wished = [rule for rule in ranking.rules if rule.kind == WISH]
    old = [rule.name for rule in wished if rule.constraints[0] in situation.wishes.inherited]
    new = [rule.name for rule in wished if rule.name not in old]
    safe = [rule.name for rule in ranking.rules if rule.kind == ALLERGY]
    lists = {"meets": new, "meets_old": old, "meets_allergy": safe}
    return [situation.say(key, wishes=", ".join(names)) for key, names in lists.items() if names]


def _tie(situation: Situation, ranking: Ranking, row: int) -> str:
    others = int((ranking.allowed & (ranking.scores == ranking.scores[row])).sum()) - 1
    return situation.say("tie_one" if others == 1 else "tie", count=f"{others:,}") * (others > 0)


def _first(situation: Situation, ranking: Ranking, row: int) -> str:
    reasons, name = reasons_for(ranking, row), situation.name(row)
    told = [t for place, t in enumerate(reasons) if place < MOST_FIRST_REASONS or t.is_promotion]
    lines = [*_met(situation, ranking), *(term.clause(row) for term in told)]
    if ranking.allowed.sum() == 1:
        lines.append(situation.say("only_one"))
    if not lines:
        return situation.say("no_reason", name=name)
    tie = "" if told else _tie(situation, ranking, row)
    return paragraphs(f"{situation.say('because', name=name)}\n{_bullets(lines)}", tie)


def _points(situation: Situation, ranking: Ranking, row: int) -> str:
    counted = [term for term in ranking.terms if abs(term.points[row]) > NOTICEABLE]
    counted.sort(key=lambda term: -term.points[row])
    lines = [f"{term.clause(row)}: {term.points[row]:+.2f}" for term in counted]
    heading = situation.say("points", name=situation.name(row), score=f"{ranking.scores[row]:.2f}")
    return f"{heading}\n{_bullets(lines)}" if lines else ""


def _field(situation: Situation, ranking: Ranking, row: int) -> str:
    lines, left = [], ranking.allowed | True
    for rule in ranking.rules:
        if lost := int((left & ~rule.passes).sum()):
            lines.append(situation.say("rule_left_out", rule=rule.name, count=f"{lost:,}"))
        left &= rule.passes
    counts = {"total": f"{len(left):,}", "count": f"{int(left.sum()):,}"}
    text = "\n".join(filter(None, (situation.say("field", **counts), _bullets(lines))))
    left[row] = False
    if (second := ranking.best(left)) is None:
        return text
    scores = {"score": ranking.scores[second], "best": ranking.scores[row]}
    words = {key: number_text(float(score)) for key, score in scores.items()}
    runner_up = situation.say("runner_up", name=situation.name(second), **words)
    return paragraphs(text, _tie(situation, ranking, row) or runner_up)


def _ahead(situation: Situation, ranking: Ranking, row: int, other: int) -> Iterator[str]:
    """The terms that put `row` ahead of `other`."""
    gaps = [(term.points[row] - term.points[other], term) for term in ranking.terms]
    for gap, term in sorted(gaps, key=lambda pair: -pair[0]):
        if gap <= NOTICEABLE:
            return
        if term.points[row] <= NOTICEABLE:
            clause = term.clause(other)
            yield situation.say("against_other", name=situation.name(other), clause=clause)
        elif term.points[other] > NOTICEABLE:
            yield situation.say("more_so", clause=term.clause(row))
        else:
            yield term.clause(row)


def _plainly_better(situation: Situation, row: int, other: int) -> Iterator[str]:
    """What most guests would count in its favour, whether or not it is scored."""
    snapshot = situation.snapshot
    tags: Sequence[Tag] = vocabulary(snapshot).tags
    for tag in tags:
        if phrase := better_by(snapshot, tag, row, other):
            theirs = shown(situation, tag.key, other)["value"]
            yield situation.say(phrase, **shown(situation, tag.key, row), other=theirs)


class TermExplanations(ExplanationStrategy):
    name = "terms"

    def motivate(self, situation: Situation, ranking: Ranking, row: int) -> Sequence[str]:
        levels = (level(situation, ranking, row) for level in (_first, _points, _field))
        return list(filter(None, levels))

    def compare(self, situation: Situation, ranking: Ranking, row: int, other: int) -> str:
        names = {"name": situation.name(row), "other": situation.name(other)}
        theirs = [*_plainly_better(situation, other, row), *_ahead(situation, ranking, other, row)]
        ours = list(_ahead(situation, ranking, row, other))
        return paragraphs(
            situation.say("also_fits", **names),
            f"{situation.say('other_better', **names)}\n{_bullets(theirs)}"
            if theirs
            else situation.say("other_no_better", **names),
            f"{situation.say('put_first', **names)}\n{_bullets(ours)}"
            if ours
            else situation.say("listed_first", **names),
        )


class BriefExplanations(TermExplanations):
    """The first answer alone, with no arithmetic behind it."""

    name = "brief"

    def motivate(self, situation: Situation, ranking: Ranking, row: int) -> Sequence[str]:
        return [_first(situation, ranking, row)]
