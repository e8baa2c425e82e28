"""What is kept of a guest's wishes when they ask anew, object, relax one or go back."""

from collections.abc import Sequence

from dialogue.contents import is_food
from dialogue.queries.describing import is_diet
from dialogue.queries.query import BOUNDS, Constraint
from dialogue.recommend import protocol
from dialogue.recommend.rules import CHOSEN, REFUSED, Rule, kind_of, meeting
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import AMONG, MOST_REFUSED, Critique, Wishes, latest
from dialogue.snapshot import Snapshot


def refines(session: Session, query: Critique) -> bool:
    """Whether the query adds to the open one, as against asking for something new."""
    sorts = {wish for wish in session.wishes.constraints if wish.is_category}
    is_other_sort = bool(query.categories) and query.categories != sorts
    is_retry = session.state is protocol.NothingLeft and "request" in query.cues
    return session.is_open and not (is_other_sort or is_retry or len(query.named) > 1)


def for_new_query(snapshot: Snapshot, session: Session, query: Critique) -> Wishes:
    """A vegan main is followed by a vegan dessert, unless that is for someone else."""
    is_same_meal = session.state is protocol.NothingLeft or session.is_settled
    if not is_same_meal or query.named or "companion" in query.cues:
        return session.wishes.afresh()
    return session.wishes.afresh(c for c in session.wishes.constraints if is_diet(snapshot, c))


def with_named(snapshot: Snapshot, wishes: Wishes, query: Critique) -> Wishes:
    """A query names items to choose between, or one to find the like of."""
    if query.named and query.cues & {"similar", "likes"}:
        sort = snapshot.items[query.named[0]].categories
        return wishes.but(sort=sort, chosen=latest((*wishes.chosen, *query.named)))
    if query.named and "beside" not in query.cues:
        among = Constraint(test=AMONG, values=query.named)
        return wishes.but(constraints=(*wishes.constraints, among))
    return wishes


def for_objection(snapshot: Snapshot, wishes: Wishes, objection: Critique, offered: str) -> Wishes:
    if not objection.lifted or objection.constraints:
        wishes = wishes.but(refused=latest((*wishes.refused, offered), MOST_REFUSED))
    if offered in snapshot.items and objection.leanings:
        wishes = wishes.but(sort=snapshot.items[offered].categories)
    for sort in objection.categories:
        wishes = _for_new_sort(snapshot, wishes, sort)
    has_sort = objection.categories or any(wish.is_category for wish in wishes.constraints)
    if has_sort or is_food(snapshot) or not objection.leanings:
        return wishes
    # "Somewhere closer" than a castle is another sight, not a restaurant.
    return wishes.but(constraints=(*wishes.constraints, *kind_of(snapshot, [offered], broad=True)))


def _for_new_sort(snapshot: Snapshot, wishes: Wishes, sort: Constraint) -> Wishes:
    """From restaurants to hotels, the cuisine is dropped and the area kept."""
    rows = meeting(snapshot, sort)
    stepped = {leaning.tag for leaning in wishes.leanings if leaning.start is not None}
    kept = tuple(
        wish
        for wish in wishes.constraints
        if wish.test == "without"
        or wish in wishes.inherited
        or (wish.tag not in stepped and snapshot.items.column(wish.tag).known[rows].any())
    )
    return wishes.but(constraints=kept, leanings=())


def relaxed(wishes: Wishes, dropped: Sequence[Rule]) -> Wishes:
    """With a bound given up, the nearest to it is still the best."""
    gone = [wish for rule in dropped for wish in rule.constraints]
    tags, kinds = {wish.tag for wish in gone}, {rule.kind for rule in dropped}
    return wishes.but(
        constraints=tuple(wish for wish in wishes.constraints if wish not in gone),
        leanings=tuple(x.but(start=None) if x.tag in tags else x for x in wishes.leanings),
        refused=() if REFUSED in kinds else wishes.refused,
        chosen=() if CHOSEN in kinds else wishes.chosen,
    )


def for_going_back(snapshot: Snapshot, wishes: Wishes, key: str) -> Wishes:
    """Takes back the item's refusal, and any "too pricey" or the like that it fails."""
    row, stepped = snapshot.items.row_of[key], {leaning.tag for leaning in wishes.leanings}
    bounds = (wish for wish in wishes.constraints if wish.test in BOUNDS and wish.tag in stepped)
    failed = [wish for wish in bounds if not meeting(snapshot, wish)[row]]
    return wishes.but(
        constraints=tuple(wish for wish in wishes.constraints if wish not in failed),
        leanings=tuple(x for x in wishes.leanings if x.tag not in {wish.tag for wish in failed}),
        refused=tuple(one for one in wishes.refused if one != key),
        chosen=tuple(one for one in wishes.chosen if one != key),
    )
