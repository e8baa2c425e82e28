"""Guests rate a conversation from 1 to 5. They can at any time, and are seldom asked."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta

from dialogue.commands import person_offer
from dialogue.definitions import Json
from dialogue.effects import Effect
from dialogue.engine import Bid, Cue, Engine, Step, Tier
from dialogue.messages import Event, Offer, Role
from dialogue.questions import Answer
from dialogue.reasons import Reason
from dialogue.smalltalk import FAMILY
from dialogue.smalltalk.definitions import SmallTalkSettings
from dialogue.turn import Turn
from language.quantities import numbers_in
from language.text import Text

RATING = "rating"
STARS = range(1, 6)
LOW = 2
LEAST_TURNS = 5
ASKING_GAP = timedelta(days=30)
# Below a taught question in the same words.
SCORE = 0.95


@dataclass(frozen=True)
class SaveRating(Effect):
    stars: int


def is_time_to_ask(turn: Turn) -> bool:
    """After a real conversation, and then not for a month."""
    memory = turn.memory(RATING)
    is_recent = memory and turn.now - datetime.fromisoformat(memory["at"]) < ASKING_GAP
    return (
        turn.snapshot.settings_of(SmallTalkSettings).asks_for_ratings
        and turn.speaker.role is Role.GUEST
        and turn.speaker.private
        and turn.state.turns - memory.get("turn", 0) >= LEAST_TURNS
        and not is_recent
    )


def _stars(turn: Turn, words: str) -> int | None:
    numbers = numbers_in(Text(words), turn.pack)
    is_one_number = len(numbers) == 1 and numbers[0].end - numbers[0].start == len(
        Text(words).words
    )
    return int(numbers[0].value) if is_one_number and numbers[0].value in STARS else None


class RatingEngine(Engine):
    name = RATING
    family = FAMILY

    def bid(self, turn: Turn, frame: Json | None) -> Iterator[Bid]:
        said = turn.state.said
        was_asked = said.engine == RATING and bool(said.offers)
        if turn.slash[0] == "rate":
            yield Bid(Tier.COMMAND, "rate", data={"stars": _stars(turn, turn.slash[1])})
        elif turn.hears("ratings.wants_to_rate"):
            yield Bid(Tier.REQUEST, "rate", SCORE)
        elif heard := turn.hears("ratings.rates") or (was_asked and turn.hears("ratings.answers")):
            stars = _stars(turn, heard["stars"])
            if stars is not None:
                tier = Tier.ANSWER if was_asked else Tier.REQUEST
                yield Bid(tier, "rate", SCORE, data={"stars": stars})

    def step(self, turn: Turn, cue: Cue, frame: Json | None) -> Step:
        assert not isinstance(cue, Answer)
        memory = {"at": turn.now.isoformat(), "turn": turn.number}
        reason, stars = Reason(turn.say("ratings.reason")), cue.data.get("stars")
        if stars is None:
            text = turn.say("ratings.ask")
            offers = tuple(
                Offer(f"{n} ★", event=Event(RATING, "rate", {"stars": n})) for n in STARS
            )
        else:
            text = turn.say("ratings.sorry" if stars <= LOW else "ratings.thanks")
            offers = (person_offer(turn),) if stars <= LOW else ()
        return Step(
            text,
            cue.data.get("source", "rate"),
            reason=reason,
            offers=offers,
            offers_why=False,
            memory=memory,
            effects=(SaveRating(stars),) if stars else (),
        )
