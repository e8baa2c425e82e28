"""Decides whether a message is small talk. What the bot should know, but does not, is not."""

from collections.abc import Sequence

from dialogue.engine import Bid, Tier
from dialogue.smalltalk.annotations import (
    CHAT,
    MOST_WORDS,
    Annotations,
    annotations_of,
    own_names,
    purpose_by_pattern,
)
from dialogue.smalltalk.passages import answering_passage
from dialogue.smalltalk.rivals import nearest_taught, resembles_a_lesson, taught_nearness
from dialogue.smalltalk.topics import personas
from dialogue.smalltalk.vectors import guessed_intent
from dialogue.turn import Turn
from language.encoder import load_encoder, remembered_vector
from language.heads import hashed, word_features
from language.intents import guess_intent
from language.text import Text

MOST_WORDS_IN_THING = 4
_NEVER_QUESTIONS = ("thanking", "closing", "apology", "feedback", "feeling", "statement", "opinion")
_ABOUT_ANYTHING = ("opinion_request", "topic_request", "opinion", "statement")


def speaks_of_health(turn: Turn) -> bool:
    is_noticed = any(fact.sensitive and fact.turn == turn.number for fact in turn.facts.held)
    return is_noticed or turn.pack.find("intents.health", turn.text) is not None


def _is_business(turn: Turn) -> bool:
    return bool(turn.once(own_names) or turn.pack.find("intents.business", turn.text))


def _intent_of_lesson(turn: Turn, phrasing: str) -> str:
    text = Text(phrasing)
    if heard := purpose_by_pattern(turn.pack, text):
        return heard.intent
    return guess_intent(
        remembered_vector(load_encoder(), phrasing), hashed(word_features(text))
    ).intent


def _was_taught_instead(turn: Turn, heard: Annotations, rivals: Sequence[Bid]) -> bool:
    """A bot that was taught its own jokes, say, gets to offer them with "Did you mean"."""
    if not any(bid.tier is Tier.UNSURE for bid in rivals):
        return False
    if any(_intent_of_lesson(turn, p) == heard.purpose.intent for p in nearest_taught(turn)):
        return True
    is_guess = heard.purpose.nearness < 1
    if is_guess and turn.once(taught_nearness) >= heard.purpose.nearness - 0.1:
        return True
    return resembles_a_lesson(turn, rivals)


def _answers_small_talk(turn: Turn, heard: Annotations, rivals: Sequence[Bid]) -> bool:
    was_asked = turn.state.said.engine == CHAT and turn.memory(CHAT).get("invited")
    if not was_asked or heard.act != "statement" or turn.once(guessed_intent).intent == "complaint":
        return False
    return not (_is_business(turn) or resembles_a_lesson(turn, rivals))


def _is_a_subject(turn: Turn, thing: Text) -> bool:
    if turn.pack.match("intents.not_a_subject", thing):
        return personas(turn.snapshot).trait_in(thing) is not None
    return len(thing.words) <= MOST_WORDS_IN_THING


def _fits_its_intent(turn: Turn, heard: Annotations) -> bool:
    purpose, is_guess = heard.purpose, heard.purpose.nearness < 1
    if purpose.intent in turn.pack.data("intents.after_a_joke"):
        return turn.state.said.source in ("joke", "laugh", "groan")
    if purpose.intent in turn.pack.data("intents.after_small_talk"):
        return turn.state.said.engine == CHAT
    if heard.act in ("opinion", "opinion_request") and not _is_a_subject(turn, Text(purpose.thing)):
        return False
    if heard.act == "opinion":
        return not turn.pack.find("intents.asks_for_something", turn.text)
    if is_guess and heard.act in _NEVER_QUESTIONS:
        is_request = turn.pack.find("intents.asks_for_something", turn.text)
        if heard.question or is_request:
            return False
        return heard.act in ("thanking", "feedback") or not _is_business(turn)
    if heard.act == "opinion_request" and not is_guess:
        return not turn.pack.find("intents.business", turn.text)
    if is_guess or heard.act in _ABOUT_ANYTHING:
        is_to_the_bot = heard.act != "opinion_request" or turn.pack.find(
            "filters.the_guest", turn.text
        )
        return bool(is_to_the_bot) and not _is_business(turn)
    return True


def is_small_talk(turn: Turn, rivals: Sequence[Bid]) -> bool:
    heard = annotations_of(turn)
    if turn.slash[0] or len(turn.text.words) > MOST_WORDS:
        return False
    if heard.purpose.intent:
        fits = _fits_its_intent(turn, heard)
    else:
        fits = _answers_small_talk(turn, heard, rivals)
    if fits and heard.act == "opinion" and any(bid.tier is Tier.REQUEST for bid in rivals):
        fits = not turn.once(own_names)
    return fits and not speaks_of_health(turn) and not _was_taught_instead(turn, heard, rivals)


def is_for_documents(turn: Turn, rivals: Sequence[Bid]) -> bool:
    """A passage answers only what no skill comes close to, and never a matter of health."""
    found = None if turn.slash[0] else answering_passage(turn)
    if found is None or speaks_of_health(turn):
        return False
    is_unsure = any(bid.tier is Tier.UNSURE for bid in rivals)
    is_nearer = is_unsure and turn.once(taught_nearness) >= found.nearness
    return not (is_nearer or resembles_a_lesson(turn, rivals))
