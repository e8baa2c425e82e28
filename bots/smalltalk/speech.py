"""Whisper listens and Piper speaks. Both come with the `models` extra, and load on first use."""

import math
import threading
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any

import numpy as np
from django.conf import settings

from bots.jobs import JobFailed
from bots.smalltalk.audio import as_opus, decoded
from language.encoder import Vector, model_file
from language.prosody import utterances
from language.text import words_of

WHISPER_RATE = 16_000
WINDOW = 30 * WHISPER_RATE
QUIET = 0.005
NO_SPEECH = 0.6
PAUSE_SECONDS = 0.25
_PIPER_VOICES = "rhasspy/piper-voices"
_listening, _speaking = threading.Lock(), threading.Lock()


@dataclass(frozen=True)
class Transcript:
    text: str = ""
    confidence: float = 0.0
    """The geometric mean of its tokens' probabilities."""


@cache
def has_speech() -> bool:
    return all(map(find_spec, ("torch", "transformers", "av", "piper", "metaphone")))


@lru_cache(maxsize=1)
def _whisper(name: str) -> tuple[Any, Any]:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    try:
        model = WhisperForConditionalGeneration.from_pretrained(name)
        return WhisperProcessor.from_pretrained(name), model
    except OSError as error:
        raise JobFailed("my speech model could not be loaded") from error


def _windows(samples: Vector) -> list[Vector]:
    """Whisper hears 30 seconds at a time. Each cut is at the quietest moment of the last five."""
    windows, moment = [], WHISPER_RATE // 10
    while len(samples) > WINDOW:
        loudness = np.abs(samples[WINDOW - 50 * moment : WINDOW]).reshape(50, moment).mean(axis=1)
        cut = WINDOW - (50 - int(loudness.argmin())) * moment + moment // 2
        windows.append(samples[:cut])
        samples = samples[cut:]
    return [window for window in (*windows, samples) if np.abs(window).max(initial=0) > QUIET]


def _heard_in(window: Vector, language: str) -> Transcript:
    import torch

    processor, model = _whisper(settings.WHYBOT_WHISPER)
    tokenizer = processor.tokenizer
    features = processor(window, sampling_rate=WHISPER_RATE, return_tensors="pt").input_features
    opening = ("startoftranscript", language, "transcribe", "notimestamps")
    prompt = tokenizer.convert_tokens_to_ids([f"<|{name}|>" for name in opening])
    with torch.inference_mode():
        sound = model.get_encoder()(features)
        # Whisper can loop on noise, so it gets only as many tokens as fast speech would need.
        most = 20 + len(window) * 8 // WHISPER_RATE
        written = model.generate(
            encoder_outputs=sound, language=language, task="transcribe", max_length=most
        )
        tokens = [token for token in written[0].tolist() if token < tokenizer.eos_token_id]
        logits = model(encoder_outputs=sound, decoder_input_ids=torch.tensor([prompt + tokens]))
        chances = logits.logits[0].log_softmax(-1)
    # The token for "no speech" comes just before the one for "no timestamps" in every Whisper.
    if not tokens or chances[0, prompt[-1] - 1].exp() > NO_SPEECH:
        return Transcript()
    own = [float(chances[len(prompt) - 1 + place, token]) for place, token in enumerate(tokens)]
    return Transcript(
        tokenizer.decode(tokens, clean_up_tokenization_spaces=False).strip(),
        math.exp(sum(own) / len(own)),
    )


def transcribe(content: bytes, language: str) -> Transcript:
    windows = _windows(decoded(content, WHISPER_RATE))
    with _listening:
        parts = [_heard_in(window, language) for window in windows]
    parts = [part for part in parts if words_of(part.text)]
    confidence = min((part.confidence for part in parts), default=0)
    return Transcript(" ".join(part.text for part in parts), confidence)


@lru_cache(maxsize=2)
def _piper(voice: str) -> Any:
    from piper import PiperVoice

    locale, name, quality = voice.split("-")
    path = f"{locale.partition('_')[0]}/{locale}/{name}/{quality}/{voice}.onnx"
    return PiperVoice.load(
        model_file(_PIPER_VOICES, path), model_file(_PIPER_VOICES, f"{path}.json")
    )


def speak(text: str, voice: str) -> bytes:
    """OGG/Opus, with each sentence at the pace of its emotion."""
    from piper import SynthesisConfig

    with _speaking:
        speaker = _piper(voice)
        pause = np.zeros(int(PAUSE_SECONDS * speaker.config.sample_rate), np.float32)
        parts = [pause]
        for said in utterances(text):
            # Without Piper's random variation, the same words always sound the same.
            length = speaker.config.length_scale / said.pace
            pace = SynthesisConfig(length_scale=length, noise_scale=0, noise_w_scale=0, volume=0.8)
            parts += [chunk.audio_float_array for chunk in speaker.synthesize(said.text, pace)]
            parts.append(pause)
    return as_opus(np.concatenate(parts), speaker.config.sample_rate)
