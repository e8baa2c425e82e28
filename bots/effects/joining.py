"""The effects and look-ups of invitations, the team and the guests' link."""

import io
from uuid import NAMESPACE_URL, UUID, uuid5

from bots import invites, team
from bots.attachments import STORED
from bots.effects import EffectRefused, Scope, answer, apply
from bots.models import Membership, StoredFile
from bots.telegram.links import guest_link, start_link
from dialogue.messages import Attachment, Role
from teaching.joining.effects import (
    CreateInvitation,
    DrawQrCode,
    FindInvitation,
    FreshCode,
    GuestLink,
    Invitation,
    Member,
    Members,
    OwnRole,
    Redeem,
    RemoveMember,
    TryAsGuest,
)

QR_CODE_NAME = "qr-code.png"
PIXELS_IN_A_SQUARE = 24


@answer.register
def _members(lookup: Members, scope: Scope) -> tuple[Member, ...]:
    found = team.members(scope.bot)
    return tuple(Member(m.person.pk, team.name_of(m), Role(m.role)) for m in found if m.person)


@answer.register
def _own_role(lookup: OwnRole, scope: Scope) -> Role:
    member = team.members(scope.bot).filter(person=scope.speaker.person).first()
    return Role(member.role) if member else Role.GUEST


@answer.register
def _find_invitation(lookup: FindInvitation, scope: Scope) -> Invitation | None:
    invite = invites.invites_with(scope.bot, lookup.code).filter(role__in=team.IN_CHAT).first()
    if invite is None:
        return None
    is_valid = invite.used_at is None and invite.expires_at > scope.now
    return Invitation(Role(invite.role), is_valid, invite.invited_by_id == scope.speaker.person)


@answer.register
def _fresh_code(lookup: FreshCode, scope: Scope) -> tuple[str, str]:
    code = invites.new_code()
    return code, start_link(scope.bot, code)


@apply.register
def _create_invitation(effect: CreateInvitation, scope: Scope) -> None:
    invites.store_invite(scope.bot, effect.code, effect.role, scope.conversation.person, scope.now)


@apply.register
def _redeem(effect: Redeem, scope: Scope) -> None:
    if not invites.redeem(effect.code, scope.conversation.person, scope.now):
        raise EffectRefused("the invitation has been used")


@apply.register
def _remove_member(effect: RemoveMember, scope: Scope) -> None:
    """Locked, so that two owners who remove each other leave one."""
    locked = Membership.objects.filter(bot=scope.bot).order_by("pk").select_for_update()
    by_person = {member.person_id: member for member in locked}
    if scope.speaker.person not in by_person:
        raise EffectRefused("you are no longer on the team")
    if member := by_person.get(effect.person):
        team.remove_member(member)


@apply.register
def _try_as_guest(effect: TryAsGuest, scope: Scope) -> None:
    Membership.objects.filter(person=scope.speaker.person).update(as_guest=effect.trying)


def _qr_code_id(link: str, scope: Scope) -> UUID:
    return uuid5(NAMESPACE_URL, f"{link}#{scope.bot.pk}")


@answer.register
def _guest_link(lookup: GuestLink, scope: Scope) -> tuple[str, Attachment] | None:
    link = guest_link(scope.bot)
    qr_code = Attachment("photo", f"{STORED}{_qr_code_id(link, scope)}", QR_CODE_NAME)
    return (link, qr_code) if link else None


@apply.register
def _draw_qr_code(effect: DrawQrCode, scope: Scope) -> None:
    import segno

    image = io.BytesIO()
    segno.make_qr(effect.link, error="q").save(image, kind="png", scale=PIXELS_IN_A_SQUARE)
    file = {"bot": scope.bot, "name": QR_CODE_NAME, "content": image.getvalue()}
    StoredFile.objects.update_or_create(
        pk=_qr_code_id(effect.link, scope), defaults=file | {"created_at": scope.now}
    )
