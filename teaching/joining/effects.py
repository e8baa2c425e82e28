"""What invitations and the team read and change. See `bots.invites` and `bots.team`."""

from dataclasses import dataclass

from dialogue.effects import Effect, Lookup
from dialogue.messages import Attachment, Role
from teaching.desk import Topic

TEAM_TOPIC = Topic("team")
CHECKLIST = Topic("checklist")
INVITE_HOURS = 48


@dataclass(frozen=True)
class Member:
    person: int
    name: str
    role: Role


@dataclass(frozen=True)
class Members(Lookup[tuple[Member, ...]]):
    def without_outside(self) -> tuple[Member, ...]:
        return ()


@dataclass(frozen=True)
class OwnRole(Lookup[Role]):
    """The speaker's role, even while they try the bot as a guest."""

    def without_outside(self) -> Role:
        return Role.GUEST


@dataclass(frozen=True)
class Invitation:
    role: Role
    is_valid: bool
    is_own: bool


@dataclass(frozen=True)
class FindInvitation(Lookup[Invitation | None]):
    code: str

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class FreshCode(Lookup[tuple[str, str]]):
    """A secret code, and its link if the bot is on Telegram. A turn's seed is too short for one."""

    def without_outside(self) -> tuple[str, str]:
        return ("", "")


@dataclass(frozen=True)
class CreateInvitation(Effect):
    code: str
    role: Role


@dataclass(frozen=True)
class Redeem(Effect):
    code: str


@dataclass(frozen=True)
class RemoveMember(Effect):
    person: int


@dataclass(frozen=True)
class TryAsGuest(Effect):
    trying: bool


@dataclass(frozen=True)
class GuestLink(Lookup[tuple[str, Attachment] | None]):
    """The link, and the QR code that `DrawQrCode` stores. None if the bot is not on Telegram."""

    def without_outside(self) -> None:
        return None


@dataclass(frozen=True)
class DrawQrCode(Effect):
    link: str
