"""Invitations, the list of staff, the guests' link, and trying the bot as a guest."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from dialogue.commands import start
from dialogue.definitions import Json
from dialogue.effects import Send, TellStaff, Unsend
from dialogue.engine import Bid, Step, Tier
from dialogue.messages import Offer, Outcome, Role
from dialogue.moves import MANAGER
from dialogue.turn import Turn
from dialogue.wording import paragraphs
from language.text import Text, shortened
from teaching.desk import EVERYONE, OWNERS, PHRASE_SCORE, TEAM, Action, DeskEngine
from teaching.joining.effects import (
    CHECKLIST,
    INVITE_HOURS,
    CreateInvitation,
    DrawQrCode,
    FindInvitation,
    FreshCode,
    GuestLink,
    Member,
    Members,
    OwnRole,
    Redeem,
    RemoveMember,
    TryAsGuest,
)
from teaching.joining.effects import TEAM_TOPIC as TOPIC

TRIAL_LENGTH = timedelta(minutes=30)
_CODE = re.compile(r"[A-Za-z0-9_-]{16,64}")
_TIMER = "trial"


def redeem(turn: Turn, data: Json) -> Step:
    if not turn.speaker.private:
        return Step(TOPIC.say(turn, "only_in_private"), outcome=Outcome.DECLINED)
    invitation, held = turn.look_up(FindInvitation(data["code"])), turn.look_up(OwnRole())
    if invitation is None or not invitation.is_valid or turn.refusals:
        phrase = "invalid" if held is Role.GUEST else f"already_{held}"
        return Step(TOPIC.say(turn, phrase))
    if invitation.is_own or (invitation.role is Role.STAFF and held is not Role.GUEST):
        return Step(TOPIC.say(turn, "pass_it_on"))
    joined = TOPIC.event(
        "joined", name=turn.speaker.name, role=invitation.role.value, person=turn.speaker.person
    )
    effects = (TellStaff(joined, OWNERS), Redeem(data["code"]), Unsend(_TIMER))
    if invitation.role is Role.OWNER:
        then = CHECKLIST.event("welcome")
        return Step(TOPIC.say(turn, "welcome_owner"), effects=effects, memory={}, then=then)
    text = paragraphs(TOPIC.say(turn, "welcome_staff"), TOPIC.say(turn, "guide_staff"))
    return Step(text, effects=effects, memory={})


def joined(turn: Turn, data: Json) -> Step:
    """So that a link which went astray does not go unnoticed."""
    if data["person"] == turn.speaker.person:
        return Step(aside=True)
    name = shortened(data["name"], 60) or TOPIC.say(turn, "someone")
    text = TOPIC.say(turn, f"joined_{data['role']}", name=name)
    return Step(text, aside=True, offers=(Offer(TOPIC.say(turn, "staff_label"), says="/staff"),))


def invite(turn: Turn, data: Json) -> Step:
    as_owner = turn.pack.find("team.as_owner", turn.text) is not None
    role = Role.OWNER if as_owner else Role.STAFF
    code, link = turn.look_up(FreshCode())
    text = TOPIC.say(turn, f"invite_{role}", link=link or f"/start {code}", hours=INVITE_HOURS)
    return Step(text, effects=(CreateInvitation(code, role),))


def _others(turn: Turn) -> list[Member]:
    return [m for m in turn.look_up(Members()) if m.person != turn.speaker.person]


def staff(turn: Turn, data: Json) -> Step:
    lines = [TOPIC.say(turn, f"line_{m.role}", name=m.name) for m in turn.look_up(Members())]
    removals = [
        Offer(
            TOPIC.say(turn, "remove_label", name=m.name),
            event=TOPIC.event("remove", person=m.person),
        )
        for m in _others(turn)
    ]
    text = "\n".join([TOPIC.say(turn, "heading"), *lines])
    return Step(text, offers=(TOPIC.offer(turn, "invite"), *removals))


def _named(turn: Turn, words: str) -> list[Member]:
    typed = set(Text(words).words)
    return [m for m in _others(turn) if typed and typed <= set(Text(m.name).words)]


def _whom_to_remove(turn: Turn) -> str:
    """ "Remove Sam" is about the team only if Sam is on it, or the message says so."""
    heard = turn.hears("team.asks_remove")
    is_team = heard and (turn.pack.find("team.a_team", turn.text) or _named(turn, heard["words"]))
    return heard["words"] if heard and is_team else ""


def remove(turn: Turn, data: Json) -> Step:
    meant = [m for m in _others(turn) if m.person == data.get("person")]
    meant = meant or _named(turn, data.get("words", ""))
    if len(meant) != 1:
        return staff(turn, data)
    question = TOPIC.confirm(
        turn, "remove_them", TOPIC.say(turn, "remove_them", name=meant[0].name)
    )
    return Step(question=question, frame={"person": meant[0].person, "name": meant[0].name})


def remove_if_confirmed(turn: Turn, data: Json) -> Step:
    if not data["value"] or turn.refusals:
        return Step(turn.say("desk.unchanged"))
    text = TOPIC.say(turn, "removed", name=data["name"])
    return Step(text, effects=(RemoveMember(data["person"]),))


def link(turn: Turn, data: Json) -> Step:
    offers = (TOPIC.offer(turn, "guest"),)
    found = turn.look_up(GuestLink())
    if found is None:
        return Step(TOPIC.say(turn, "no_link"), "link", offers=offers)
    address, qr_code = found
    text = TOPIC.say(turn, "link", link=address)
    return Step(text, "link", offers=offers, attachments=(qr_code,), effects=(DrawQrCode(address),))


def try_as_guest(turn: Turn, data: Json) -> Step:
    greeting = start(replace(turn, speaker=replace(turn.speaker, role=Role.GUEST))).step
    timer = Send(TOPIC.event("owner"), at=turn.now + TRIAL_LENGTH, key=_TIMER)
    return Step(
        paragraphs(TOPIC.say(turn, "trying"), greeting.text),
        offers=(*greeting.offers, _way_back(turn)),
        effects=(TryAsGuest(True), timer),
        memory={"trying": True},
    )


def _way_back(turn: Turn) -> Offer:
    return Offer(TOPIC.say(turn, "owner_label"), says="/owner")


def stop_trying(turn: Turn, data: Json) -> Step:
    if turn.look_up(OwnRole()) is Role.GUEST or not turn.speaker.private:
        text = "" if turn.message.event else turn.say("desk.for_the_team")
        return Step(text, outcome=Outcome.DECLINED, memory={})
    return Step(TOPIC.say(turn, "back"), effects=(TryAsGuest(False), Unsend(_TIMER)), memory={})


class TeamEngine(DeskEngine):
    name = TOPIC.name
    actions = {
        "redeem": Action(redeem, EVERYONE),
        "joined": Action(joined),
        "staff": Action(staff, commands=("staff", "team"), heard=True, in_menu=True),
        "invite": Action(invite, commands=("invite",), heard=True),
        "remove": Action(remove, commands=("remove",)),
        "remove_them": Action(remove_if_confirmed),
        "link": Action(link, TEAM, ("link", "qr"), heard=True, in_menu=True),
        "guest": Action(try_as_guest, TEAM, ("guest",), heard=True, in_menu=True),
        "owner": Action(stop_trying, EVERYONE, ("owner",)),
    }

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        yield from super().bid(turn, frame)
        command, code = turn.slash
        if command == "start" and _CODE.fullmatch(code):
            yield Bid(Tier.COMMAND, "redeem", data={"code": code})
        elif turn.memory(self.name).get("trying") and turn.hears("team.asks_owner"):
            yield Bid(Tier.COMMAND, "owner")
        elif turn.speaker.role is Role.OWNER and (words := _whom_to_remove(turn)):
            yield Bid(Tier.REQUEST, "remove", PHRASE_SCORE, data={"words": words})

    def amend(self, turn: Turn, winner: str, step: Step) -> Step:
        role = turn.speaker.role
        if role is not Role.GUEST and winner == MANAGER and step.source in ("help", "start"):
            return replace(step, text=paragraphs(step.text, TOPIC.say(turn, f"guide_{role}")))
        is_trying = role is Role.GUEST and turn.memory(self.name).get("trying")
        if is_trying and winner != self.name and (step.text or step.question):
            return replace(step, offers=(*step.offers, _way_back(turn)))
        return step
