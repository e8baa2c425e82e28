"""Scores conversations in the background, once they have gone quiet."""

from dataclasses import asdict, replace
from datetime import timedelta
from functools import cache
from statistics import fmean

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from bots.models import Conversation, ConversationScore, Job
from bots.wakeups import Work, wake
from dialogue.messages import Outcome
from knowledge.models import Bot
from knowledge.snapshots import snapshot_of
from language.quality import Quality, quality_of

SCORE_JOB = "score"
QUIET = timedelta(minutes=10)
RECENT = timedelta(days=7)
MOST_AT_ONCE = 100
MOST_TURNS = 12
LEAST_TURNS = 2
WEAK = 0.55


def queue_scoring() -> None:
    now = timezone.now()
    unscored = Q(score=None) | Q(score__until__lt=F("last_turn_at"))
    waiting = Conversation.objects.filter(
        unscored, last_turn_at__range=(now - RECENT, now - QUIET), person__membership=None
    ).exclude(jobs__name=SCORE_JOB)
    for pk in waiting.values_list("pk", flat=True)[:MOST_AT_ONCE]:
        wake(Work.HEAVY, Job.objects.create(conversation_id=pk, name=SCORE_JOB, then={}).pk)


def _qualities(conversation: Conversation) -> dict[int, Quality]:
    snapshot = snapshot_of(conversation.bot)
    encode = cache(snapshot.encoder.encode)
    latest = conversation.turns.exclude(text="", reply_text="").order_by("-number")[:MOST_TURNS]
    rows = latest.values_list("number", "text", "reply_text", "outcome")
    history: list[str] = []
    qualities, message = {}, ""
    for number, text, reply, outcome in reversed(rows):
        message = text or message
        if message and reply:
            quality = quality_of([*history, message], reply, encode, snapshot.pack)
            # The bot knows when it had no answer, which beats any estimate.
            failed = replace(quality, appropriateness=0, coherence=0)
            qualities[number] = failed if outcome == Outcome.UNKNOWN else quality
            history, message = [*history, message, reply], ""
    return qualities


def score_conversation(conversation: Conversation) -> ConversationScore:
    qualities = _qualities(conversation)
    fields: dict[str, object] = {"until": conversation.last_turn_at}
    if len(qualities) >= LEAST_TURNS:
        turns = [asdict(quality) | {"overall": quality.overall} for quality in qualities.values()]
        fields |= {name: fmean(turn[name] for turn in turns) for name in turns[0]}
        fields["weakest_turn"] = min(qualities, key=lambda number: qualities[number].overall)
    return ConversationScore.objects.update_or_create(conversation=conversation, defaults=fields)[0]


def weak_conversations(bot: Bot) -> QuerySet[ConversationScore]:
    """The weakest first."""
    scores = ConversationScore.objects.filter(conversation__bot=bot, overall__lt=WEAK)
    return scores.select_related("conversation__person").order_by("overall")
