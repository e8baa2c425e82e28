"""While a bot is paused it answers no guest, and their messages go to the team."""

from dialogue.definitions import Json
from dialogue.engine import Step
from dialogue.turn import Turn
from teaching.hand_over.effects import TEAM_SIDE as TOPIC
from teaching.hand_over.effects import IsPaused, Pause


def pause(turn: Turn, data: Json) -> Step:
    phrase = "already_paused" if turn.look_up(IsPaused()) else "paused"
    offers = (TOPIC.offer(turn, "resume"),)
    return Step(TOPIC.say(turn, phrase), offers=offers, effects=(Pause(True),))


def resume(turn: Turn, data: Json) -> Step:
    phrase = "resumed" if turn.look_up(IsPaused()) else "not_paused"
    return Step(TOPIC.say(turn, phrase), effects=(Pause(False),))
