"""The effects and look-ups of hand-overs and of pausing."""

from collections.abc import Iterator
from contextlib import contextmanager

from bots import hand_overs, team
from bots.effects import EffectRefused, Scope, answer, apply
from bots.models import Conversation, HandOver, Membership
from teaching.hand_over.effects import (
    CallTeam,
    CanReachTeam,
    Case,
    Claim,
    FindCase,
    IsPaused,
    Line,
    OpenCases,
    PassToTeam,
    Pause,
    Release,
    Stage,
    StopWaiting,
    WriteToGuest,
)

MOST_CASES = 100


@contextmanager
def _or_refused() -> Iterator[None]:
    try:
        yield
    except (hand_overs.NotPossible, Conversation.DoesNotExist, Membership.DoesNotExist) as error:
        raise EffectRefused(str(error)) from error


def _member(scope: Scope) -> Membership:
    return Membership.objects.get(person=scope.speaker.person)


def _case(hand_over: HandOver, scope: Scope) -> Case:
    member = hand_over.claimed_by
    return Case(
        hand_over.conversation_id,
        str(hand_over.conversation.person),
        Stage(hand_over.stage),
        hand_over.question,
        tuple(Line(**line) for line in hand_over.lines),
        hand_over.asked_at,
        team.name_of(member),
        member is not None and member.person_id == scope.speaker.person,
    )


@answer.register
def _find_case(lookup: FindCase, scope: Scope) -> Case | None:
    found = scope.bot.hand_overs.filter(conversation=lookup.conversation).order_by("pk").last()
    return _case(found, scope) if found else None


@answer.register
def _open_cases(lookup: OpenCases, scope: Scope) -> tuple[Case, ...]:
    found = hand_overs.open_hand_overs(scope.bot)
    if lookup.only_mine:
        found = found.filter(stage=Stage.CLAIMED, claimed_by__person=scope.speaker.person)
    return tuple(_case(hand_over, scope) for hand_over in found[:MOST_CASES])


@answer.register
def _can_reach_team(lookup: CanReachTeam, scope: Scope) -> bool:
    return bool(set(team.chats_of(scope.bot).values()) - {scope.conversation.pk})


@answer.register
def _is_paused(lookup: IsPaused, scope: Scope) -> bool:
    return scope.bot.paused


@apply.register
def _pause(effect: Pause, scope: Scope) -> None:
    hand_overs.set_paused(scope.bot, effect.paused)


@apply.register
def _call_team(effect: CallTeam, scope: Scope) -> None:
    hand_overs.call_team(scope.conversation, effect.text, scope.now)


@apply.register
def _pass_to_team(effect: PassToTeam, scope: Scope) -> None:
    hand_overs.pass_to_team(scope.conversation, effect.message, scope.now)


@apply.register
def _stop_waiting(effect: StopWaiting, scope: Scope) -> None:
    with _or_refused():
        hand_overs.stop_waiting(scope.conversation, effect.was, effect.keep)


@apply.register
def _claim(effect: Claim, scope: Scope) -> None:
    with _or_refused():
        guest = scope.bot.conversations.get(pk=effect.conversation)
        hand_overs.take_over(guest, _member(scope), scope.now)


@apply.register
def _write_to_guest(effect: WriteToGuest, scope: Scope) -> None:
    with _or_refused():
        guest = scope.bot.conversations.get(pk=effect.conversation)
        hand_overs.write_to_guest(guest, _member(scope), **effect.message)


@apply.register
def _release(effect: Release, scope: Scope) -> None:
    with _or_refused():
        hand_overs.release(scope.bot.conversations.get(pk=effect.conversation))
