"""The engines that every bot runs. Of equal bids, the earlier engine's wins."""

from typing import TypeVar

from dialogue.arguments.engine import ArgumentsEngine
from dialogue.engine import Engine
from dialogue.moves import MANAGER
from dialogue.planner.engine import PlannerEngine
from dialogue.privacy import PrivacyEngine
from dialogue.recommend.engine import RecommendEngine
from dialogue.skills.catalogue.engine import CatalogueEngine
from dialogue.skills.engine import SkillsEngine
from dialogue.smalltalk.documents import DocumentsEngine
from dialogue.smalltalk.emergency import EmergencyEngine
from dialogue.smalltalk.engine import SmallTalkEngine
from dialogue.smalltalk.guard import GuardEngine
from dialogue.smalltalk.ratings import RatingEngine
from dialogue.smalltalk.voice import VoiceEngine
from teaching.care.reading import ReadingEngine
from teaching.care.review import ReviewEngine
from teaching.hand_over.guest import HandOverEngine
from teaching.hand_over.team import InboxEngine
from teaching.joining.checklist import ChecklistEngine
from teaching.joining.team import TeamEngine
from teaching.lessons.engine import LessonsEngine
from teaching.updates.engine import UpdatesEngine
from teaching.uploads.engine import UploadsEngine

E = TypeVar("E", bound=type[Engine])
ENGINES: list[Engine] = [
    SkillsEngine(),
    CatalogueEngine(),
    ArgumentsEngine(),
    PlannerEngine(),
    RecommendEngine(),
    LessonsEngine(),
    PrivacyEngine(),
    UploadsEngine(),
    EmergencyEngine(),
    GuardEngine(),
    RatingEngine(),
    DocumentsEngine(),
    SmallTalkEngine(),
    VoiceEngine(),
    ChecklistEngine(),
    ReviewEngine(),
    ReadingEngine(),
    InboxEngine(),
    HandOverEngine(),
    TeamEngine(),
    UpdatesEngine(),
]


def add_engine(engine: E) -> E:
    """A class decorator, for a plug-in."""
    if engine.name in (MANAGER, *(other.name for other in ENGINES)):
        raise ValueError(f"there is an engine called {engine.name!r} already")
    ENGINES.append(engine())
    return engine
