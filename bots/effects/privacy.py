"""Carries out /mydata and /forget."""

from dataclasses import asdict

from bots import attachments, personal_data
from bots.effects import Scope, answer, apply
from bots.jobs import job
from bots.models import Conversation, Turn
from dialogue.definitions import Json
from dialogue.effects import TellStaff
from dialogue.messages import Event
from dialogue.privacy import FindHoldings, Forget, Holdings, PrivacyEngine


@answer.register
def _holdings(lookup: FindHoldings, scope: Scope) -> Holdings:
    person = scope.conversation.person
    return Holdings(
        Turn.objects.filter(conversation__person=person).count(),
        personal_data.bookings_to_come(person, scope.now).count(),
        scope.bot.retention_days,
    )


@apply.register
def _forget(effect: Forget, scope: Scope) -> None:
    person = scope.conversation.person
    freed = list(personal_data.bookings_to_come(person, scope.now))
    personal_data.erase(person, scope.now, keeping=scope.conversation)
    for booking in freed:
        table = {"at": booking.starts_at.isoformat(), "party_size": booking.party_size}
        apply(TellStaff(Event(PrivacyEngine.name, "table_freed", table)), scope)


@job("personal_data")
def _copy(conversation: Conversation, arguments: Json) -> Json:
    content = personal_data.copy_of(conversation.person)
    return {
        "file": asdict(attachments.store(conversation.bot, "document", "my-data.json", content))
    }
