"""A message in the form that small talk's classifiers read."""

from dialogue.turn import Turn
from language.alarm import Alarm, alarm_in
from language.encoder import DEFAULT_ENCODER, Vector, load_encoder
from language.heads import Hashes, hashed, word_features
from language.intents import Guess, guess_intent


def head_vector(turn: Turn) -> Vector:
    """The heads were fitted to the default encoder, whichever the bot matches with."""
    if turn.snapshot.encoder.name == DEFAULT_ENCODER:
        return turn.vector
    return turn.once(_default_vector)


def _default_vector(turn: Turn) -> Vector:
    return load_encoder().encode(turn.text.raw)


def word_hashes(turn: Turn) -> Hashes:
    return hashed(word_features(turn.text))


def guessed_intent(turn: Turn) -> Guess:
    """The head knows English only."""
    if not (turn.pack.has_rules and turn.text.words):
        return Guess()
    return guess_intent(head_vector(turn), turn.once(word_hashes))


def guessed_alarm(turn: Turn) -> Alarm:
    if not (turn.pack.has_rules and turn.text.words):
        return Alarm()
    return alarm_in(head_vector(turn), turn.once(word_hashes))
