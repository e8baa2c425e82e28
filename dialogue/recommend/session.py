"""Where one dialogue of the protocol stands. It is stored between turns."""

from datetime import datetime

from dialogue.queries.query import Changeable
from dialogue.recommend import protocol
from dialogue.recommend.wishes import Wishes


class Session(Changeable):
    last_type: str = ""
    """The type of its latest message."""
    at: datetime | None = None
    query: str = ""
    wishes: Wishes = Wishes()
    offered: str = ""
    alternative: str = ""
    offers: tuple[str, ...] = ()
    """Every item offered for this query, in order."""
    explanations: tuple[str, ...] = ()
    """Recorded with the offer, so that they stay true when the knowledge changes."""
    explained: int = 0
    relaxable: tuple[str, ...] = ()

    @property
    def state(self) -> protocol.Kind | None:
        return protocol.KINDS.get(self.last_type)

    @property
    def is_standing(self) -> bool:
        return self.state in protocol.STANDING

    @property
    def is_open(self) -> bool:
        return self.is_standing or self.state is protocol.NothingLeft

    @property
    def is_settled(self) -> bool:
        """Whether it ended with the guest taking an item."""
        return self.state is protocol.Accept or self.state in protocol.SWITCHES
