"""Where the engine keeps things: dialogues in the visit's context, the profile in its memory."""

from dialogue.definitions import Json
from dialogue.moves import MANAGER
from dialogue.queries.query import Changeable
from dialogue.recommend.session import Session
from dialogue.recommend.wishes import Profile
from dialogue.turn import Turn

NAME = "recommend"
CHAT = ""
"""The thread of a person's dialogue."""
MOST_THREADS = 8
MOST_TURNS_ASIDE = 5
_CONTEXT = "recommend.notes"


class Notes(Changeable):
    sessions: dict[str, Session] = {}
    turn: int = 0
    """The engine's latest."""

    def session(self, thread: str = CHAT) -> Session:
        return self.sessions.get(thread) or Session()

    def with_session(self, thread: str, session: Session, turn: int) -> "Notes":
        others = [pair for pair in self.sessions.items() if pair[0] != thread]
        return Notes(sessions=dict([*others, (thread, session)][-MOST_THREADS:]), turn=turn)

    def as_context(self) -> Json:
        return {_CONTEXT: {"value": self.model_dump_json(exclude_defaults=True)}}


def _stored(turn: Turn) -> Notes:
    stored = turn.state.context.get(_CONTEXT)
    return Notes.model_validate_json(stored["value"]) if stored else Notes()


def notes_of(turn: Turn) -> Notes:
    return turn.once(_stored)


def is_last(turn: Turn) -> bool:
    """Whether the bot has said nothing since, but for one "I don't know" or "Did you mean"."""
    said = turn.state.said
    is_shrug = (said.engine, said.source) == (MANAGER, "") and turn.command != "why"
    return said.engine == NAME or (is_shrug and said.turn == notes_of(turn).turn + 1)


def is_near(turn: Turn) -> bool:
    is_busy = any(not frame.question.fleeting for frame in turn.state.frames)
    is_recent = turn.number - notes_of(turn).turn <= MOST_TURNS_ASIDE
    return turn.state.said.engine == NAME or (is_recent and not is_busy)


def profile_of(turn: Turn) -> Profile:
    return Profile.model_validate(turn.memory(NAME).get("profile", {}))


def as_memory(profile: Profile) -> Json:
    return {"profile": profile.model_dump(mode="json", exclude_defaults=True)}
