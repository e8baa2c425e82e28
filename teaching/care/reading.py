"""Owners read recent and flagged conversations, and correct what the bot said in them."""

from collections.abc import Iterator
from dataclasses import replace

from dialogue.definitions import Json
from dialogue.effects import FindTurn
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Offer, Outcome, Role
from dialogue.moves import MANAGER
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import shortened
from teaching.care import corrections, flags
from teaching.care.effects import READING as TOPIC
from teaching.care.effects import CloseFlag, Flag, OpenFlags, RecentTranscripts
from teaching.desk import EVERYONE, Action, DeskEngine, Entry, ago, listing
from teaching.guests import ReadTranscript, Relayed, exchange_text, quoted_relay
from teaching.hand_over.effects import TEAM_SIDE

LISTED_LENGTH = 120


def recent(turn: Turn, data: Json) -> Step:
    entries = [
        Entry(
            f"{found.guest}, {ago(turn, found.exchanges[-1].at)}",
            exchange_text(turn, found.exchanges[-1], LISTED_LENGTH),
            TOPIC.event("conversation", conversation=found.conversation),
        )
        for found in turn.look_up(RecentTranscripts())
    ]
    if not entries:
        return Step(TOPIC.say(turn, "no_conversations"))
    heading = TOPIC.say(turn, "recent_heading")
    return listing(turn, heading, entries, data.get("start", 0), TOPIC.event("recent"))


def conversation(turn: Turn, data: Json) -> Step:
    found = turn.look_up(ReadTranscript(data["conversation"], data.get("until")))
    if found is None or not found.exchanges:
        return Step(TOPIC.say(turn, "nothing_earlier") if found else turn.say("desk.gone"))
    answers = [e for e in found.exchanges if e.text and e.answer and e.source != "flag"]
    offers = [
        Offer(
            TOPIC.say(turn, "correct_one_label", question=shortened(exchange.text, 30)),
            event=TOPIC.event("correct", conversation=found.conversation, number=exchange.number),
        )
        for exchange in answers
    ]
    offers.append(TEAM_SIDE.offer(turn, "write", conversation=found.conversation))
    if (first := found.exchanges[0].number) > 1:
        offers.append(
            TOPIC.offer(turn, "earlier", conversation=found.conversation, until=first - 1)
        )
    text = paragraphs(
        f"{found.guest}, {ago(turn, found.exchanges[-1].at)}",
        *(exchange_text(turn, exchange) for exchange in found.exchanges),
        TOPIC.say(turn, "how_to_correct_the_last") if answers else "",
    )
    relayed = Relayed(found.conversation, answers[-1].number if answers else None)
    return Step(text, offers=tuple(offers), effects=(relayed,))


def _flag_text(turn: Turn, flag: Flag, most: int) -> str:
    note = turn.say("desk.guest_said", text=shortened(flag.note, most)) if flag.note else ""
    return f"{exchange_text(turn, flag.exchange, most)}\n{note}".strip()


def flagged(turn: Turn, data: Json) -> Step:
    entries = [
        Entry(
            f"{flag.guest}, {ago(turn, flag.exchange.at)}",
            _flag_text(turn, flag, LISTED_LENGTH),
            TOPIC.event("one_flag", conversation=flag.conversation, number=flag.exchange.number),
        )
        for flag in turn.look_up(OpenFlags())
    ]
    if not entries:
        return Step(TOPIC.say(turn, "no_flags"))
    heading = TOPIC.say(turn, "flagged_heading", count=len(entries))
    return listing(turn, heading, entries, data.get("start", 0), TOPIC.event("flagged"))


def one_flag(turn: Turn, data: Json) -> Step:
    about = (data["conversation"], data["number"])
    found = (f for f in turn.look_up(OpenFlags()) if (f.conversation, f.exchange.number) == about)
    flag = next(found, None)
    if flag is None:
        return Step("" if turn.message.event else TOPIC.say(turn, "flag_settled"), aside=True)
    text = paragraphs(
        TOPIC.say(turn, "flag_heading", guest=flag.guest),
        _flag_text(turn, flag, 1000),
        TOPIC.say(turn, "how_to_correct"),
    )
    offers = (
        TOPIC.offer(turn, "correct", **data),
        TEAM_SIDE.offer(turn, "write", conversation=flag.conversation),
        TOPIC.offer(turn, "conversation", conversation=flag.conversation),
        TOPIC.offer(turn, "dismiss", **data),
    )
    return Step(text, offers=offers, effects=(Relayed(*about),), aside=True)


def dismiss(turn: Turn, data: Json) -> Step:
    closed = CloseFlag(data["conversation"], data["number"], taught=False)
    return Step(TOPIC.say(turn, "dismissed"), effects=(closed,))


def _correction_by_quoting(turn: Turn, quoted: int) -> Iterator[Bid]:
    if relay := quoted_relay(turn):
        if relay.corrects is not None and not turn.command:
            about = {"conversation": relay.conversation, "number": relay.corrects}
            is_only_wrong = turn.hears("reading.says_wrong") is not None
            yield Bid(Tier.HAND_OVER, "correct" if is_only_wrong else "correction", data=about)
        return
    # In their own chat, owners also quote an answer in order to ask more about it.
    past, text = turn.look_up(FindTurn(quoted)), turn.bare_text
    is_asking = "?" in turn.text.raw or turn.pack.match("manager.a_question", text)
    if past is None or is_asking or turn.command or turn.hears("reading.no_correction"):
        return
    is_answer = past.reply.outcome in (Outcome.ANSWERED, Outcome.UNKNOWN)
    is_only_wrong = turn.hears("reading.says_wrong") is not None
    if past.text and is_answer and past.reply.engine != "teaching" and not is_only_wrong:
        about = {"conversation": turn.speaker.conversation, "number": quoted}
        yield Bid(Tier.REQUEST, "correction", 1.0, data=about)


class ReadingEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "flag": Action(flags.flag, EVERYONE, ("wrong", "flag"), in_menu=True),
        "recent": Action(recent, commands=("recent", "conversations"), heard=True, in_menu=True),
        "conversation": Action(conversation),
        "earlier": Action(conversation),
        "flagged": Action(flagged, commands=("flagged", "flags"), heard=True, in_menu=True),
        "one_flag": Action(one_flag),
        "dismiss": Action(dismiss),
        "correct": Action(corrections.ask),
        "correction": Action(corrections.correct),
        "alone": Action(corrections.correct),
        "corrected": Action(corrections.corrected),
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        yield from super().bid(turn, frame)
        if turn.slash[0]:
            return
        yield from flags.bids(turn)
        if turn.speaker.role is Role.OWNER and turn.message.reply_to:
            yield from _correction_by_quoting(turn, turn.message.reply_to)

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        """Whoever doubts an answer asks why, so that is where its button goes."""
        said = turn.state.said
        if (winner, step.source) != (MANAGER, "why") or not said.reason or turn.state.top:
            return step
        return replace(step, offers=(*step.offers, TOPIC.offer(turn, "flag", number=said.turn)))
