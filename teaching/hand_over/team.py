"""The team's side of a hand-over: claiming a guest, replying, releasing, /inbox and /pause."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import wraps

from dialogue.definitions import Json
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Offer, Outcome, Role
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened
from teaching.desk import (
    EVERYONE,
    TEAM,
    Action,
    DeskEngine,
    Entry,
    ago,
    attachments_in,
    listing,
    written,
)
from teaching.guests import ReadTranscript, Relayed, quoted_relay, transcript_text
from teaching.hand_over import learning, pausing
from teaching.hand_over.effects import TEAM_SIDE as TOPIC
from teaching.hand_over.effects import (
    Case,
    Claim,
    FindCase,
    Line,
    OpenCases,
    Release,
    Stage,
    WriteToGuest,
)

MOST_LINES_SHOWN = 10


def _on_case(run: Callable[[Turn, Json, Case], Step]) -> Callable[[Turn, Json], Step]:
    """Finds the hand-over that the data names, and lets a reply to the step reach its guest."""

    @wraps(run)
    def found(turn: Turn, data: Json) -> Step:
        case = turn.look_up(FindCase(data["conversation"]))
        if case is None:
            return Step("" if turn.message.event else turn.say("desk.gone"), aside=True)
        step = run(turn, data, case)
        if step.then:
            return step  # a reply to a lesson's preview is not for the guest
        effects = (*step.effects, Relayed(case.conversation))
        return replace(step, effects=effects, aside=step.aside or turn.message.event is not None)

    return found


def _offers(turn: Turn, case: Case) -> tuple[Offer, ...]:
    kinds = {
        Stage.WAITING: ("claim",),
        Stage.CLAIMED: ("release",) if case.is_mine or turn.speaker.role is Role.OWNER else (),
        Stage.INBOX: ("write", "dismiss"),
    }.get(case.stage, ())
    return tuple(TOPIC.offer(turn, kind, conversation=case.conversation) for kind in kinds)


def _recent(turn: Turn, case: Case, until: int | None) -> str:
    transcript = turn.look_up(ReadTranscript(case.conversation, until))
    return transcript_text(turn, transcript.exchanges) if transcript else ""


@_on_case
def asked(turn: Turn, data: Json, case: Case) -> Step:
    recent = _recent(turn, case, data["until"])
    request = (
        turn.say("desk.guest_said", text=shortened(data["text"], 1000)) if data["text"] else ""
    )
    text = paragraphs(
        TOPIC.say(turn, "asked", guest=case.guest),
        "\n".join(filter(None, (recent, request))),
        TOPIC.say(turn, "how_to_claim"),
    )
    return Step(text, offers=(TOPIC.offer(turn, "claim", conversation=case.conversation),))


@_on_case
def wrote(turn: Turn, data: Json, case: Case) -> Step:
    text = TOPIC.say(turn, "wrote", guest=case.guest, text=data["text"])
    if data.get("until") is not None:
        heading = TOPIC.say(turn, "left_a_message", guest=case.guest)
        recent = _recent(turn, case, data["until"])
        text = paragraphs(heading, recent, text, TOPIC.say(turn, "how_to_reply"))
    is_urgent = bool(data.get("urgent"))
    text = paragraphs(TOPIC.say(turn, "urgent") if is_urgent else "", text)
    offers, attachments = _offers(turn, case), attachments_in(data)
    return Step(text, offers=offers, attachments=attachments, sensitive=is_urgent)


@_on_case
def told(turn: Turn, data: Json, case: Case) -> Step:
    """Someone else took the guest, the guest left, or the wait ran out."""
    text = TOPIC.say(turn, data["news"], guest=case.guest, name=data.get("name", ""))
    lesson = learning.offers(turn, case) if data["news"] == "guest_left" and case.is_mine else ()
    return Step(text, offers=lesson)


def _taken(turn: Turn, case: Case) -> Step:
    return Step(TOPIC.say(turn, "taken", guest=case.guest, name=case.claimed_by))


@_on_case
def _claim(turn: Turn, data: Json, case: Case) -> Step:
    if case.stage is Stage.CLOSED:
        offer = TOPIC.offer(turn, "write", conversation=case.conversation)
        return Step(TOPIC.say(turn, "over", guest=case.guest), offers=(offer,))
    if case.is_anothers:
        return _taken(turn, case)
    return Step(
        TOPIC.say(turn, "claimed", guest=case.guest),
        offers=(TOPIC.offer(turn, "release", conversation=case.conversation),),
        effects=(Claim(case.conversation),),
    )


@_on_case
def _release(turn: Turn, data: Json, case: Case) -> Step:
    if case.stage is Stage.CLOSED:
        return Step(TOPIC.say(turn, "over", guest=case.guest))
    if case.is_anothers and turn.speaker.role is not Role.OWNER:
        return _taken(turn, case)
    phrase = "dismissed" if case.stage is Stage.INBOX else "released"
    step = learning.propose(turn, case)
    text = paragraphs(TOPIC.say(turn, phrase, guest=case.guest), step.text)
    return replace(step, text=text, effects=(Release(case.conversation), *step.effects))


def _one_of(turn: Turn, data: Json, kind: str, cases: list[Case]) -> Step:
    """Without a button or a quote to say which guest is meant, there must be only one."""
    relay = quoted_relay(turn)
    if conversation := data.get("conversation") or (relay and relay.conversation):
        return {"claim": _claim, "release": _release}[kind](turn, {"conversation": conversation})
    if not cases:
        return Step(TOPIC.say(turn, f"nobody_to_{kind}"))
    entries = [_entry(turn, case, kind) for case in cases]
    return listing(turn, TOPIC.say(turn, "which_guest"), entries, 0, TOPIC.event("inbox"))


def claim(turn: Turn, data: Json) -> Step:
    waiting = [case for case in turn.look_up(OpenCases()) if case.stage is Stage.WAITING]
    return _one_of(turn, data, "claim", waiting)


def release(turn: Turn, data: Json) -> Step:
    return _one_of(turn, data, "release", list(turn.look_up(OpenCases(only_mine=True))))


def send(turn: Turn, data: Json) -> Step:
    """A reply to a relayed message. It claims a waiting guest, and answers one in the inbox."""
    conversation, message = data["conversation"], data.get("message") or written(turn)
    transcript, case = (
        turn.look_up(ReadTranscript(conversation)),
        turn.look_up(FindCase(conversation)),
    )
    if transcript is None:
        return Step(turn.say("desk.gone"))
    if case and case.is_anothers:
        return Step(TOPIC.say(turn, "not_sent", guest=case.guest, name=case.claimed_by))
    if turn.refusals:
        return Step(TOPIC.say(turn, "unreachable", guest=transcript.guest))
    offers: tuple[Offer, ...] = ()
    if case and case.stage in (Stage.WAITING, Stage.CLAIMED):
        offers = (TOPIC.offer(turn, "release", conversation=conversation),)
    elif case and case.stage is Stage.INBOX:
        offers = learning.offers(
            turn, replace(case, lines=(*case.lines, Line(message["text"], True)))
        )
    effects = (WriteToGuest(conversation, message), Relayed(conversation))
    text = TOPIC.say(turn, "sent", guest=transcript.guest)
    return Step(text, "sent", offers=offers, effects=effects)


def write(turn: Turn, data: Json) -> Step:
    transcript = turn.look_up(ReadTranscript(data["conversation"]))
    if transcript is None:
        return Step(turn.say("desk.gone"))
    text = TOPIC.say(turn, "what_to_send", guest=transcript.guest)
    question = TOPIC.dictation("text", text, TOPIC.say(turn, "send_reason"))
    frame = {"conversation": transcript.conversation, "guest": transcript.guest}
    return Step(question=question, frame=frame, effects=(Relayed(transcript.conversation),))


def preview(turn: Turn, data: Json) -> Step:
    """Words that quote nothing are passed on only after a yes."""
    message = written(turn)
    text = TOPIC.say(turn, "send_this", guest=data["guest"], text=message["text"])
    return Step(question=TOPIC.confirm(turn, "send_it", text), frame=data | {"message": message})


def send_if_confirmed(turn: Turn, data: Json) -> Step:
    return send(turn, data) if data["value"] else Step(TOPIC.say(turn, "nothing_sent"))


def _entry(turn: Turn, case: Case, opens: str) -> Entry:
    said = [line.text for line in case.lines if not line.by_team][-3:] or [case.question]
    stage = TOPIC.say(turn, f"stage_{case.stage}", name=case.claimed_by, ago=ago(turn, case.at))
    text = "\n".join([stage, *(f"“{shortened(text, 200)}”" for text in said if text)])
    return Entry(case.guest, text, TOPIC.event(opens, conversation=case.conversation))


def inbox(turn: Turn, data: Json) -> Step:
    entries = [_entry(turn, case, "show") for case in turn.look_up(OpenCases())]
    if not entries:
        return Step(TOPIC.say(turn, "empty"))
    heading = TOPIC.say(turn, "heading", count=len(entries))
    return listing(turn, heading, entries, data.get("start", 0), TOPIC.event("inbox"))


@_on_case
def show(turn: Turn, data: Json, case: Case) -> Step:
    lines = [Line(case.question), *case.lines[-MOST_LINES_SHOWN:]]
    said = [
        turn.say(
            "desk.team_said" if line.by_team else "desk.guest_said", text=shortened(line.text, 1000)
        )
        for line in lines
        if line.text
    ]
    stage = TOPIC.say(turn, f"stage_{case.stage}", name=case.claimed_by, ago=ago(turn, case.at))
    text = paragraphs(f"{case.guest}\n{stage}", "\n".join(said), TOPIC.say(turn, "how_to_reply"))
    return Step(text, offers=_offers(turn, case))


class InboxEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "inbox": Action(inbox, TEAM, ("inbox",), heard=True, in_menu=True),
        "show": Action(show, TEAM),
        "claim": Action(claim, TEAM, ("claim",), heard=True),
        "release": Action(release, TEAM, ("release",), heard=True),
        "dismiss": Action(release, TEAM),
        "send": Action(send, TEAM),
        "write": Action(write, TEAM),
        "text": Action(preview, TEAM),
        "send_it": Action(send_if_confirmed, TEAM),
        "pause": Action(pausing.pause, commands=("pause",), heard=True, in_menu=True),
        "resume": Action(pausing.resume, commands=("resume", "unpause"), heard=True, in_menu=True),
        "learn": Action(learning.learn),
        "not_learned": Action(learning.decline),
        # Sent only to the team, some of whom may be trying the bot as a guest.
        "asked": Action(asked, EVERYONE),
        "wrote": Action(wrote, EVERYONE),
        "told": Action(told, EVERYONE),
        "answered": Action(learning.tell_owner),
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        yield from super().bid(turn, frame)
        if turn.speaker.role is Role.GUEST or turn.slash[0]:
            return
        yield from learning.bids(turn)
        if (relay := quoted_relay(turn)) and relay.corrects is None:
            yield Bid(Tier.HAND_OVER, "send", data={"conversation": relay.conversation})

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Someone who holds a guest and just types probably meant it for that guest."""
        is_typed = turn.message.text and not turn.slash[0] and not turn.message.button
        if turn.speaker.role is Role.GUEST or winner == self.name or not is_typed:
            return step
        if step.question and step.outcome is not Outcome.CLARIFY:
            return step
        if not (mine := turn.look_up(OpenCases(only_mine=True))):
            return step
        hint = TOPIC.say(turn, "only_replies", guest=turn.pack.join([c.guest for c in mine]))
        if step.outcome is Outcome.UNKNOWN:
            return replace(step, text=hint, offers=())
        return replace(step, text=paragraphs(step.text, hint))
