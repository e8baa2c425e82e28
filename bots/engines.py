"""The engines that every bot runs. Of equal bids, the earlier engine's wins."""

from dialogue.arguments.engine import ArgumentsEngine
from dialogue.engine import Engine
from dialogue.planner.engine import PlannerEngine
from dialogue.skills.engine import SkillsEngine
from dialogue.smalltalk.emergency import EmergencyEngine
from dialogue.smalltalk.engine import SmallTalkEngine
from dialogue.smalltalk.guard import GuardEngine
from teaching.lessons.engine import LessonsEngine

ENGINES: list[Engine] = [
    SkillsEngine(),
    ArgumentsEngine(),
    PlannerEngine(),
    LessonsEngine(),
    EmergencyEngine(),
    GuardEngine(),
    SmallTalkEngine(),
]
