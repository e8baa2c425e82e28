"""The engines that every bot runs. Of equal bids, the earlier engine's wins."""

from dialogue.engine import Engine
from dialogue.skills.engine import SkillsEngine
from teaching.lessons.engine import LessonsEngine

ENGINES: list[Engine] = [
    SkillsEngine(),
    LessonsEngine(),
]
