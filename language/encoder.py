"""Sentence encoders. Models load on first use, because their thread pools do not survive fork."""

import os
import threading
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Vector = NDArray[np.float32]

DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
_ONNX_EXPORT = "Xenova/all-MiniLM-L6-v2"
_MOST_TOKENS = 128
_loading = threading.Lock()


class ModelUnavailable(RuntimeError):
    """A model cannot be loaded. The message says what to do."""


def _unavailable(name: str, error: Exception) -> ModelUnavailable:
    return ModelUnavailable(
        f"The model {name} is not on this machine and could not be downloaded "
        f"({type(error).__name__}). Check the name and that huggingface.co can be reached, then "
        "try again. To work offline, copy the Hugging Face cache (~/.cache/huggingface) from a "
        "machine that has the model, or point HF_HOME at a copy."
    )


def model_file(repository: str, filename: str) -> str:
    """The path of a model's file, downloaded if the Hugging Face cache lacks it."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    cached = try_to_load_from_cache(repository, filename)
    if isinstance(cached, str):
        return cached
    try:
        return hf_hub_download(repository, filename)
    except Exception as error:  # the hub client lets several libraries' errors through
        raise _unavailable(repository, error) from error


class Encoder:
    name: str

    def encode(self, text: str) -> Vector:
        """A unit vector."""
        raise NotImplementedError

    def knows(self, word: str) -> bool:
        """Whether its vocabulary has this lower-case word whole. Only the default encoder tells."""
        return False

    def encode_known(self, texts: Sequence[str]) -> Vector:
        """A row for each text. For taught text, whose vectors are worth storing."""
        return np.array([remembered_vector(self, text) for text in texts], dtype=np.float32)


@lru_cache(maxsize=10_000)
def remembered_vector(encoder: Encoder, text: str) -> Vector:
    """For texts that come again and again, such as single words."""
    return encoder.encode(text).astype(np.float32)


class OnnxEncoder(Encoder):
    """The default model's int8 export. One text at a time: in a batch its vectors shift."""

    name = DEFAULT_ENCODER

    def __init__(self) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self._tokenizer = Tokenizer.from_file(model_file(_ONNX_EXPORT, "tokenizer.json"))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.enable_mem_pattern = False  # it pays only when inputs have one length
        options.log_severity_level = 3
        self._session = onnxruntime.InferenceSession(
            model_file(_ONNX_EXPORT, "onnx/model_quantized.onnx"),
            options,
            providers=["CPUExecutionProvider"],
        )

    def knows(self, word: str) -> bool:
        return self._tokenizer.token_to_id(word) is not None

    def encode(self, text: str) -> Vector:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {
            "input_ids": ids,
            "attention_mask": np.ones_like(ids),
            "token_type_ids": np.zeros_like(ids),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)


class SentenceTransformerEncoder(Encoder):
    def __init__(self, name: str) -> None:
        self.name = name
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError as error:
            raise ModelUnavailable(
                f"The encoder {name} needs the `models` extra: run `make install EXTRAS=models`."
            ) from error
        try:
            self._model = SentenceTransformer(name, device="cpu")
        except Exception as error:
            raise _unavailable(name, error) from error

    def encode(self, text: str) -> Vector:
        return self._model.encode(text, normalize_embeddings=True, show_progress_bar=False)


@lru_cache(maxsize=4)
def _load(name: str, process: int) -> Encoder:
    return OnnxEncoder() if name == DEFAULT_ENCODER else SentenceTransformerEncoder(name)


def load_encoder(name: str = DEFAULT_ENCODER) -> Encoder:
    with _loading:
        return _load(name, os.getpid())
