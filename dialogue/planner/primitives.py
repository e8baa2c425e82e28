"""The built-in primitives for `do`, and the styles for `{Variable:style}`."""

from datetime import date, datetime, timedelta
from typing import Any

from dialogue.definitions import MOST_KEY_LENGTH
from dialogue.effects import Send, TellStaff, Unsend
from dialogue.facts import Fact, Lifetime
from dialogue.hours import date_text
from dialogue.messages import Offer
from dialogue.planner.records import SaveRecord
from dialogue.planner.registry import primitive, style
from dialogue.planner.run import PLANNER, Run
from dialogue.planner.terms import Struct, Term, parts, signature
from dialogue.wording import money_text


def _plain(run: Run, term: Term) -> Any:
    if isinstance(term, tuple):
        return [_plain(run, member) for member in term]
    if isinstance(term, Struct):
        return run.words(term)
    return {"true": True, "false": False}.get(term, term) if isinstance(term, str) else term


@primitive("remember")
def remember(run: Run, key: str, value: Term, how: str = "plain") -> None:
    """A fact for all engines and for the reply's `facts`, until the plan ends."""
    if how not in ("plain", "sensitive"):
        raise ValueError("the third argument can only be `sensitive`")
    key = run.words(key)
    run.remembered[key] = Fact(
        key, _plain(run, value), lifetime=Lifetime.CONSULTATION, sensitive=how == "sensitive"
    )


@primitive("forget")
def forget(run: Run, key: str) -> None:
    run.remembered[run.words(key)] = Fact(run.words(key), None)


@primitive("offer")
def offer(run: Run, label: Term, action: Term) -> None:
    """An optional button. It starts a goal, or with `says("words")` acts as typed words."""
    if signature(action) == ("says", 1):
        run.offers.append(Offer(run.sentence(label), says=run.words(parts(action)[0])))
    else:
        run.offers.append(Offer(run.sentence(label), event=run.event(action)))


@primitive("show_item")
def show_item(run: Run, key: str) -> None:
    """Marks a data item as spoken of, for the reply's `items` and for "that one"."""
    run.items.append(run.words(key))


@primitive("save_record")
def save_record(run: Run, kind: str, fields: Term) -> None:
    if not isinstance(fields, tuple) or any(signature(field)[1] != 1 for field in fields):
        raise ValueError("write the fields as a list such as [score(5), comment(Text)]")
    values = {signature(field)[0]: _plain(run, parts(field)[0]) for field in fields}
    run.effects.append(SaveRecord(run.words(kind)[:MOST_KEY_LENGTH], values))


@primitive("notify")
def notify(run: Run, goal: Term) -> None:
    """Starts a plan for the goal in the chat of each owner and member of staff."""
    run.effects.append(TellStaff(run.event(goal, at_once=True)))


def _timer_key(run: Run, name: Term) -> str:
    return f"{PLANNER}:{run.words(name)}"[:200]


@primitive("set_timer")
def set_timer(run: Run, name: Term, when: Term, goal: Term) -> None:
    """After some seconds, or at a local time. It replaces a timer of the same name."""
    if isinstance(when, int | float):
        at = run.turn.now + timedelta(seconds=max(when, 1))
    else:
        at = datetime.fromisoformat(run.words(when))
        at = at if at.tzinfo else at.replace(tzinfo=run.turn.snapshot.zone)
    event = run.event(goal, at_once=at <= run.turn.now)
    run.effects.append(Send(event, at=at, key=_timer_key(run, name)))


@primitive("cancel_timer")
def cancel_timer(run: Run, name: Term) -> None:
    run.effects.append(Unsend(_timer_key(run, name)))


@primitive("draw_table")
def draw_table(run: Run, header: Term, rows: Term) -> None:
    lines = [" | ".join(map(run.words, parts(row))) for row in (header, *parts(rows)) if row]
    run.say("\n\n{}\n\n".format("\n".join(lines)))


@style("day")
def day(run: Run, value: Term) -> str:
    named = date.fromisoformat(run.words(value))
    text = date_text(named, run.turn.pack)
    return text if abs((named - run.turn.local_now.date()).days) < 180 else f"{text} {named.year}"


@style("or")
def alternatives(run: Run, values: Term) -> str:
    return run.turn.pack.join([run.words(value) for value in parts(values)], "or")


@style("capital")
def capital(run: Run, value: Term) -> str:
    return run.sentence(value)


@style("money")
def money(run: Run, value: Term) -> str:
    return money_text(run.turn.snapshot, float(run.words(value)))
