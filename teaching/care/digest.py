"""An optional daily summary. Each owner's conversation holds a timer for the next one."""

from datetime import datetime, time

from dialogue.definitions import Json
from dialogue.effects import Send, Unsend
from dialogue.engine import Step
from dialogue.messages import Offer, Role
from dialogue.schedules import DAY
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.dates import times_in
from language.text import Text, shortened
from teaching.care.effects import REVIEW as TOPIC
from teaching.care.effects import Digest, ReadDigest
from teaching.desk import counted
from teaching.joining.effects import OwnRole

USUAL_TIME = time(9)
MOST_GROUPS = 3
_TIMER = "digest"


def is_on(turn: Turn) -> bool:
    return bool(turn.memory(TOPIC.name).get("digest_at"))


def _next(turn: Turn, at: time) -> Send:
    due = datetime.combine(turn.local_now.date(), at, turn.snapshot.zone)
    return Send(TOPIC.event("digest_due"), at=due if due > turn.now else due + DAY, key=_TIMER)


def _summary(turn: Turn, digest: Digest) -> Step:
    counts = {"unanswered": digest.unanswered, "flags": digest.flags, "inbox": digest.inbox}
    totals = {"messages": digest.messages, "answered": digest.answered}
    lines = [counted(turn, "review.digest_guests", digest.guests, **totals)]
    lines += [counted(turn, f"review.digest_{name}", n) for name, n in counts.items() if n]
    asked = [f"• {shortened(g.wordings[0], 200)} ({g.count})" for g in digest.groups[:MOST_GROUPS]]
    most_asked = "\n".join([TOPIC.say(turn, "digest_most_asked"), *asked]) if asked else ""
    commands = {"unanswered": "/review", "flags": "/flagged", "inbox": "/inbox"}
    offers = tuple(
        Offer(TOPIC.say(turn, f"{name}_label"), says=commands[name])
        for name in counts
        if counts[name]
    )
    text = paragraphs(TOPIC.say(turn, "digest_heading"), "\n".join(lines), most_asked)
    return Step(text, "digest", offers=offers, aside=True)


def switch_on(turn: Turn, data: Json) -> Step:
    words = Text(data.get("words", ""))
    times = times_in(words, turn.pack, turn.local_now, bare=True)
    at = min(times[0].readings, key=lambda t: t < time(5)) if times else USUAL_TIME
    return Step(
        TOPIC.say(turn, "digest_is_on", time=f"{at:%H:%M}"),
        offers=(TOPIC.offer(turn, "digest_off"),),
        effects=(_next(turn, at),),
        memory={"digest_at": at.isoformat()},
    )


def switch_off(turn: Turn, data: Json) -> Step:
    return Step(TOPIC.say(turn, "digest_is_off"), effects=(Unsend(_TIMER),), memory={})


def command(turn: Turn, data: Json) -> Step:
    words = Text(data["words"])
    if turn.pack.match("review.off", words):
        return switch_off(turn, data)
    if turn.pack.match("review.on", words) or times_in(words, turn.pack, turn.local_now, bare=True):
        return switch_on(turn, data)
    step = _summary(turn, turn.look_up(ReadDigest(turn.now - DAY)))
    switch = TOPIC.offer(turn, "digest_off" if is_on(turn) else "digest_on")
    return Step(step.text, offers=(*step.offers, switch))


def send(turn: Turn, data: Json) -> Step:
    """A day on which nothing happened brings no message."""
    if not is_on(turn) or turn.look_up(OwnRole()) is not Role.OWNER:
        return Step(aside=True, memory={})
    again = (_next(turn, time.fromisoformat(turn.memory(TOPIC.name)["digest_at"])),)
    digest = turn.look_up(ReadDigest(turn.now - DAY))
    step = _summary(turn, digest) if digest.messages or digest.inbox else Step()
    return Step(step.text, "digest", offers=step.offers, aside=True, effects=again)
