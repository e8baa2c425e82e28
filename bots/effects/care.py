"""The effects and look-ups of reading conversations, flags, the review queue and digests."""

from bots import review
from bots.digests import digest
from bots.effects import Scope, answer, apply
from bots.models import Relay, Turn
from bots.transcripts import exchange_of, recent_conversations, transcript
from teaching.care.effects import (
    CloseFlag,
    CloseQuestions,
    Digest,
    Flag,
    Group,
    OpenFlags,
    OpenGroups,
    RaiseFlag,
    ReadDigest,
    RecentTranscripts,
)
from teaching.guests import Exchange, FindRelayed, ReadExchange, ReadTranscript, Relayed, Transcript


@answer.register
def _read_transcript(lookup: ReadTranscript, scope: Scope) -> Transcript | None:
    conversation = scope.bot.conversations.filter(pk=lookup.conversation).first()
    return transcript(conversation, lookup.until) if conversation else None


@answer.register
def _find_relayed(lookup: FindRelayed, scope: Scope) -> Relayed | None:
    relay = scope.conversation.relays.filter(turn_number=lookup.number).first()
    return Relayed(relay.guest_id, relay.corrects) if relay else None


@apply.register
def _relayed(effect: Relayed, scope: Scope) -> None:
    if scope.bot.conversations.filter(pk=effect.conversation).exists():
        Relay.objects.update_or_create(
            conversation=scope.conversation,
            turn_number=scope.turn,
            defaults={"guest_id": effect.conversation, "corrects": effect.corrects},
        )


@answer.register
def _read_exchange(lookup: ReadExchange, scope: Scope) -> Exchange | None:
    turns = Turn.objects.filter(bot=scope.bot, conversation=lookup.conversation)
    turn = turns.filter(number=lookup.number).first()
    return exchange_of(turn) if turn else None


@answer.register
def _recent_transcripts(lookup: RecentTranscripts, scope: Scope) -> tuple[Transcript, ...]:
    found = (transcript(conversation, most=1) for conversation in recent_conversations(scope.bot))
    return tuple(each for each in found if each.exchanges)


@answer.register
def _open_groups(lookup: OpenGroups, scope: Scope) -> tuple[Group, ...]:
    return tuple(review.open_groups(scope.bot))


@answer.register
def _open_flags(lookup: OpenFlags, scope: Scope) -> tuple[Flag, ...]:
    return tuple(review.open_flags(scope.bot))


@answer.register
def _read_digest(lookup: ReadDigest, scope: Scope) -> Digest:
    return digest(scope.bot, lookup.since)


@apply.register
def _close_questions(effect: CloseQuestions, scope: Scope) -> None:
    review.close_questions(scope.bot, effect.wordings, effect.taught)


@apply.register
def _raise_flag(effect: RaiseFlag, scope: Scope) -> None:
    review.raise_flag(scope.conversation, effect.number, effect.note, scope.now)


@apply.register
def _close_flag(effect: CloseFlag, scope: Scope) -> None:
    review.close_flag(scope.bot, effect.conversation, effect.number, effect.taught)
