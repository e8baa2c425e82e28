from datetime import timedelta

import pytest
from django.utils import timezone

from bots.models import ConversationScore, Job, Rating
from bots.smalltalk.ratings import (
    TooFewRatings,
    latest_rated,
    ratings_by_generator,
    ratings_by_topic,
    ratings_of,
    refit_ranker,
)
from bots.smalltalk.scores import queue_scoring, weak_conversations
from dialogue.smalltalk.definitions import SmallTalkSettings
from knowledge.snapshots import latest_snapshot
from language.encoder import load_encoder
from language.pack import Pack
from language.quality import quality_of
from tests.chat import Chat, labels


@pytest.fixture
def bot(make_bot):
    return make_bot("""
        skills:
          - {key: a, inputs: [Can I bring my dog?], outputs: You can bring your dog to the terrace.}
          - {key: b, inputs: [Can I pay by card?], outputs: You can pay by any major card.}
    """)


def test_a_guest_is_asked_after_a_real_conversation_and_then_seldom(bot):
    guest = Chat(bot)
    assert labels(guest.say("bye")) == []
    for _ in range(5):
        guest.say("can I pay by card?")
    assert labels(guest.say("bye")) == ["1 ★", "2 ★", "3 ★", "4 ★", "5 ★"]
    guest.say("four stars")
    assert Rating.objects.get().stars == 4
    guest.wait(days=2)
    for _ in range(5):
        guest.say("can I pay by card?")
    assert labels(guest.say("bye")) == []


def test_a_guest_can_rate_at_any_time_and_change_their_mind(bot):
    guest = Chat(bot)
    guest.say("/rate 9")
    assert not Rating.objects.exists()
    guest.tap("5")
    assert "Talk to a person" in labels(guest.say("I give you 1 out of 5"))
    assert Rating.objects.get().stars == 1


def test_ratings_are_grouped_and_refit_the_ranker(bot):
    with pytest.raises(TooFewRatings):
        refit_ranker(bot, "admin")
    for number in range(20):
        guest = Chat(bot, f"guest {number}")
        text, stars = ("let's talk about music", 5) if number % 2 else ("thanks", 2)
        guest.say(text)
        guest.say(f"/rate {stars}")
    rated = latest_rated(ratings_of(bot))
    assert [(g.name, g.conversations, g.mean) for g in ratings_by_topic(rated)] == [
        ("music", 10, 5)
    ]
    assert [(g.name, g.mean) for g in ratings_by_generator(rated)] == [("topic", 5), ("thanks", 2)]
    weights = refit_ranker(bot, "admin")
    assert weights.engaging > 0.5
    assert latest_snapshot(bot).settings_of(SmallTalkSettings).ranker_weights == weights


def test_quiet_conversations_are_scored_once_and_the_weak_one_is_found(bot):
    earlier = timezone.now() - timedelta(hours=1)
    good, weak = Chat(bot, "good", at=earlier), Chat(bot, "weak", at=earlier)
    for answerable, not_so in (
        ("can I bring my dog?", "is there a lift?"),
        ("can I pay by card?", "lockers?"),
    ):
        good.say(answerable)
        weak.say(not_so)
    queue_scoring()
    assert good.pushed() == weak.pushed() == []
    assert ConversationScore.objects.count() == 2
    assert [score.conversation for score in weak_conversations(bot)] == [weak.conversation]
    queue_scoring()
    assert not Job.objects.exists()


def test_each_dimension_falls_for_its_own_fault():
    def score(reply):
        history = ["Any pets?", "I have a dog.", "What do you do with it at the weekend?"]
        return quality_of(history, reply, load_encoder().encode, Pack())

    good = score("At the weekend we go for a long walk in the park.")
    assert score("Taxes rose.").appropriateness < good.appropriateness
    assert score("The price of copper is going up again.").coherence < good.coherence
    assert score("Weekend the at go we a for walk long park the in.").fluency < good.fluency
    assert score("I do not have a dog.").consistency < good.consistency
