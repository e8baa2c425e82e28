"""APE's loop: executes recipe steps until one needs the person's answer, or none is left."""

import zlib
from dataclasses import dataclass

from dialogue.planner.agenda import Intention
from dialogue.planner.library import methods
from dialogue.planner.notation import write
from dialogue.planner.proving import first_proof, prove
from dialogue.planner.registry import PRIMITIVES
from dialogue.planner.run import Run
from dialogue.planner.terms import (
    PlanError,
    Struct,
    Term,
    is_ground,
    parts,
    renamed,
    signature,
    substitute,
    unify,
    variables,
)

MOST_STEPS = 1000
MOST_FACTS = 500
RECENT_WORDINGS = 12


@dataclass(frozen=True)
class Elicit:
    key: str
    text: str
    expects: tuple[Term, ...]
    buttons: tuple[Term, ...]
    seconds: float
    because: str


@dataclass(frozen=True)
class Stop:
    """Where a turn ended, and the intentions behind its last words, outermost first."""

    elicit: Elicit | None
    speaking: tuple[Intention, ...]


def begin(run: Run, goal: Term) -> None:
    run.agenda.push(Intention("", "", "", [Struct("$subgoal", (goal,))]))


def execute(run: Run) -> Stop:
    agenda, speaking = run.agenda, tuple[Intention, ...]()
    for _ in range(MOST_STEPS):
        if not agenda.intentions:
            return Stop(None, speaking)
        if not agenda.top.steps:
            _finish(run)
            continue
        step, said = agenda.top.steps.pop(0), run.text
        if signature(step)[0] == "$elicit":
            return Stop(_elicit(run, *parts(step)), tuple(agenda.intentions))
        _take(run, step)
        if run.text != said:
            speaking = tuple(agenda.intentions)
    raise PlanError(f"the plan took {MOST_STEPS} steps without asking anything or ending")


def _take(run: Run, step: Term) -> None:
    agenda = run.agenda
    match step:
        case Struct("$subgoal", (goal,)):
            _decompose(run, goal)
        case Struct("$inform", (wordings,)):
            run.say(_one_of(run, parts(wordings)))
        case Struct("$assert", (fact,)):
            _assert(run, fact)
        case Struct("$retract", (pattern,)):
            run.trace.append(f"retract {write(pattern)}")
            for facts in (run.facts, run.outside_facts):
                facts[:] = [fact for fact in facts if unify(pattern, fact, {}) is None]
        case Struct("$retry_at", (pattern,)):
            run.trace.append(f"retry-at {write(pattern)}")
            _decompose(run, agenda.retry_at(pattern))
        case Struct("$prune_replace", (pattern, steps)):
            run.trace.append(f"prune-replace {write(pattern)}")
            agenda.prune_replace(pattern, list(parts(renamed(steps, next(run.scopes)))))
        case Struct("$do", (call,)):
            _do(run, call)
        case _:
            _decide(run, step)


def _decide(run: Run, step: Term) -> None:
    """Run-time decisions: unlike preconditions, they are checked when the recipe gets to them."""
    agenda = run.agenda
    match step:
        case Struct("$stop_unless", (condition,)):
            if (proof := first_proof(run, condition, {})) is None:
                agenda.top.steps.clear()
            else:
                agenda.top.bind(proof)
        case Struct("$when", (condition, then)):
            if (proof := first_proof(run, condition, {})) is not None:
                agenda.put_first([substitute(then, proof)])
        case Struct("$for_each", (condition, then)):
            agenda.put_first([substitute(then, proof) for proof in prove(run, condition, {})])


def _decompose(run: Run, goal: Term) -> None:
    """Replaces a goal with the recipe of the first operator that fits."""
    asked = renamed(goal, next(run.scopes))
    for method in methods(run.turn.snapshot).candidates(goal):
        if (matched := unify(asked, method.goal, {})) is None:
            continue
        if (proof := first_proof(run, method.preconditions, matched)) is not None:
            intention = Intention(goal, method.key, method.goal, [*method.recipe], method.purpose)
            intention.bind(proof)
            run.trace.append(f"{write(goal)} by {method.key}")
            return run.agenda.push(intention)
    raise PlanError(f"no operator applies to the goal {write(goal)}")


def _finish(run: Run) -> None:
    done = run.agenda.intentions.pop()
    if run.agenda.intentions and not is_ground(done.goal):
        results = unify(renamed(done.head, next(run.scopes)), done.goal, {})
        run.agenda.top.bind(results or {})


def _one_of(run: Run, wordings: tuple[Term, ...]) -> str:
    """Any wording that has not been used lately, or else the one used longest ago."""
    if len(wordings) == 1:
        return run.sentence(wordings[0])
    marks = {zlib.crc32(write(wording).encode()): wording for wording in wordings}
    recent = run.recent_wordings
    fresh = [mark for mark in marks if mark not in recent]
    mark = run.turn.random.choice(fresh) if fresh else min(marks, key=recent.index)
    recent[:] = [*(other for other in recent if other != mark), mark][-RECENT_WORDINGS:]
    return run.sentence(marks[mark])


def _need_values(term: Term, where: str) -> None:
    for var in variables(term):
        raise PlanError(f"{write(var)} has no value in {where} {write(term)}")


def _assert(run: Run, fact: Term) -> None:
    _need_values(fact, "assert")
    run.trace.append(f"assert {write(fact)}")
    if fact not in run.facts:
        run.facts.append(fact)
    if len(run.facts) > MOST_FACTS:
        raise PlanError(f"the plan asserted more than {MOST_FACTS} facts")


def _do(run: Run, call: Term) -> None:
    name, arity = signature(call)
    if (name, arity) not in PRIMITIVES:
        raise PlanError(f"there is no primitive {name} with {arity} arguments")
    _need_values(call, "do")
    run.trace.append(f"do {name}")
    try:
        PRIMITIVES[name, arity](run, *parts(call))
    except (TypeError, ValueError, ArithmeticError) as error:
        raise PlanError(f"do {write(call)} failed: {error}") from error


def _elicit(
    run: Run, key: Term, wordings: Term, expects: Term, buttons: Term, within: Term, because: Term
) -> Elicit:
    _need_values((key, expects, buttons, within), "elicit")
    if within != () and not (isinstance(within, int | float) and 1 <= within <= 10**8):
        raise PlanError(f"within needs a number of seconds, not {write(within)}")
    choices = [
        button if signature(button) == ("choice", 2) else Struct("choice", (button, button))
        for button in (buttons if isinstance(buttons, tuple) else (buttons,))
    ]
    run.trace.append(f"elicit {write(key)}")
    return Elicit(
        run.words(key),
        _one_of(run, parts(wordings)),
        tuple(each for one in parts(expects) for each in (one if type(one) is tuple else (one,))),
        tuple(Struct("choice", (run.sentence(parts(c)[0]), parts(c)[1])) for c in choices),
        within if isinstance(within, int | float) else 0,
        run.words(because),
    )
