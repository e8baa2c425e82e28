"""The explanation protocol: its messages, who sends each, and what may follow it."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar

from pydantic import Field, StrictStr, ValidationError

from dialogue.definitions import Json, Part
from dialogue.messages import MOST_MESSAGE_LENGTH

Said = Annotated[StrictStr, Field(max_length=MOST_MESSAGE_LENGTH)]


class Role(StrEnum):
    EXPLAINEE = "explainee"
    EXPLAINER = "explainer"


class Message(Part):
    """An explainee may leave out the parts that only repeat the message that it answers."""

    role: ClassVar[Role] = Role.EXPLAINEE
    query: Said = ""

    @property
    def type(self) -> str:
        return self.__class__.__name__

    def as_json(self) -> Json:
        return {"type": self.type} | self.model_dump()


class AboutAnOffer(Message):
    recommendation: Said = ""
    """An item's key."""


class Query(Message):
    relax: Said = ""
    """After `NothingLeft`: the constraint to give up, in that message's words."""


class Recommendation(AboutAnOffer):
    role = Role.EXPLAINER


class Why(AboutAnOffer):
    pass


class MoreDetails(AboutAnOffer):
    role = Role.EXPLAINER
    explanation: str


class UnclearExplanation(AboutAnOffer):
    explanation: str = ""


class WhyNot(AboutAnOffer):
    alternative: Annotated[Said, Field(min_length=1)]
    """An item's key or name."""


class Comparison(AboutAnOffer):
    role = Role.EXPLAINER
    alternative: str
    explanation: str


class InvalidAlternative(AboutAnOffer):
    role = Role.EXPLAINER
    alternative: str
    explanation: str


class Collision(AboutAnOffer):
    feature: Annotated[Said, Field(min_length=1)]
    explanation: str = ""


class Disapprove(AboutAnOffer):
    motivation: Said = ""
    explanation: str = ""


class Accept(AboutAnOffer):
    explanation: str = ""


class PreferAlternative(AboutAnOffer):
    alternative: Said = ""


class OverrideRecommendation(AboutAnOffer):
    alternative: Said = ""


# The paper has no message for the last four.
class NothingLeft(Message):
    role = Role.EXPLAINER
    explanation: str
    relax: str = ""


class NoMoreDetails(AboutAnOffer):
    role = Role.EXPLAINER
    explanation: str


class Cancel(AboutAnOffer):
    pass


class Timeout(Message):
    role = Role.EXPLAINER


Kind = type[Message]
Transitions = Mapping[Kind | None, tuple[Kind, ...]]
_OFFERS = (Recommendation, NothingLeft)
_DETAILS = (MoreDetails, NoMoreDetails)
_VERDICTS = (Accept, Collision, Disapprove)
_WAYS_OUT = (Cancel, Timeout)
SWITCHES = (PreferAlternative, OverrideRecommendation)
ENDINGS = (Accept, PreferAlternative, OverrideRecommendation, *_WAYS_OUT)

FOLLOWS: Transitions = {
    None: (Query,),
    Query: _OFFERS,
    Recommendation: (*_VERDICTS, Why, WhyNot, *_WAYS_OUT),
    Why: (MoreDetails,),
    MoreDetails: (*_VERDICTS, UnclearExplanation, *_WAYS_OUT),
    UnclearExplanation: _DETAILS,
    NoMoreDetails: (*_VERDICTS, *_WAYS_OUT),
    WhyNot: (Comparison, InvalidAlternative),
    Comparison: (Accept, PreferAlternative, *_WAYS_OUT),
    InvalidAlternative: (Accept, OverrideRecommendation, *_WAYS_OUT),
    Collision: _OFFERS,
    Disapprove: _OFFERS,
    NothingLeft: (Query, *_WAYS_OUT),
    **dict.fromkeys(ENDINGS, (Query,)),
}
"""After an ending, a query begins the next dialogue."""

STANDING = (Recommendation, *_DETAILS, Comparison, InvalidAlternative)
"""After these an offer stands."""
_ANY_TIME = (*_VERDICTS, Why, UnclearExplanation, WhyNot, Query)
CHAT_FOLLOWS: Transitions = {
    **FOLLOWS,
    **{kind: tuple(dict.fromkeys((*FOLLOWS[kind], *_ANY_TIME))) for kind in STANDING},
}
"""People ask and object in any order while an offer stands."""

KINDS: Mapping[str, Kind] = {kind.__name__: kind for kind in FOLLOWS if kind}


class BadMessage(ValueError):
    pass


class IllegalMove(ValueError):
    def __init__(self, problem: str, legal: list[str]) -> None:
        super().__init__(f"{problem}. The legal moves are: {', '.join(legal)}.")
        self.legal = legal


def legal_moves(last: Kind | None, role: Role, follows: Transitions = FOLLOWS) -> list[str]:
    return [kind.__name__ for kind in follows[last] if kind.role is role]


def check(last: Kind | None, message: Message, role: Role, follows: Transitions = FOLLOWS) -> None:
    legal = legal_moves(last, role, follows)
    if message.type not in legal:
        place = f"follow {last.__name__}" if last else "begin a dialogue"
        raise IllegalMove(f"{message.type} from the {role} cannot {place}", legal)


def read_message(data: Mapping[str, Any]) -> Message:
    """Takes `WhyNot`, PyXMas's `WhyNotMessage` or `why_not` as the type."""
    name = str(data.get("type", "")).replace("_", "").lower().removesuffix("message")
    kind = next((kind for known, kind in KINDS.items() if known.lower() == name), None)
    if kind is None:
        raise BadMessage(f"type: give one of {', '.join(KINDS)}")
    try:
        return kind.model_validate({k: v for k, v in data.items() if k in kind.model_fields})
    except ValidationError as error:
        first = error.errors()[0]
        raise BadMessage(f"{first['loc'][0]} in {kind.__name__}: {first['msg']}") from error
