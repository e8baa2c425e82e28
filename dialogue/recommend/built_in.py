"""The parts that come with Whybot."""

from dialogue.recommend.explaining import BriefExplanations, TermExplanations
from dialogue.recommend.presenting import Descriptive, Terse
from dialogue.recommend.profiling import FeedbackProfiler, NoProfiler
from dialogue.recommend.scoring import ScoreRecommender
from dialogue.recommend.similarity import SimilarityRecommender

BUILT_IN = (
    ScoreRecommender(),
    SimilarityRecommender(),
    TermExplanations(),
    BriefExplanations(),
    FeedbackProfiler(),
    NoProfiler(),
    Descriptive(),
    Terse(),
)
