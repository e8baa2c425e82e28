"""Runs a bot's generative models side by side, each against its deadline."""

import json
import logging
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import Any

import httpx
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied

from bots.models import Generator
from bots.telegram.tokens import decrypt, encrypt
from dialogue.definitions import Json
from knowledge.models import Bot

MOST_TOKENS = 60
MOST_REPLY_BYTES = 200_000
MOST_REPLY_LENGTH = 2000
TEMPERATURE = 0.6
# One local model at a time: they are bound by the processor.
_running_here = threading.Lock()
logger = logging.getLogger(__name__)


def set_generator(
    bot: Bot, by: User | None, model: str, address: str = "", key: str = "", seconds: float = 10
) -> Generator:
    """`by` is None for the command line, whose user has the whole machine."""
    if by is not None and not by.is_superuser:
        raise PermissionDenied("Only a superuser may choose a generative model.")
    generator = bot.generators.filter(model=model).first() or Generator(bot=bot, model=model)
    # A key is never carried over to another address.
    if key or address != generator.address:
        generator.encrypted_key = encrypt(key) if key else ""
    generator.address, generator.seconds = address, seconds
    generator.full_clean()
    generator.save()
    return generator


def _from_server(generator: Generator, messages: Sequence[Json], deadline: float) -> str:
    key = generator.encrypted_key
    request = {"model": generator.model, "max_tokens": MOST_TOKENS, "temperature": TEMPERATURE}
    with httpx.stream(
        "POST",
        f"{generator.address.rstrip('/')}/chat/completions",
        json=request | {"messages": messages},
        headers={"Authorization": f"Bearer {decrypt(key)}"} if key else {},
        timeout=generator.seconds,
    ) as response:
        response.raise_for_status()
        body = b""
        for chunk in response.iter_bytes():
            body += chunk
            if len(body) > MOST_REPLY_BYTES or time.monotonic() > deadline:
                raise TimeoutError
    return json.loads(body)["choices"][0]["message"]["content"].strip()


@lru_cache(maxsize=2)
def local_model(name: str) -> tuple[Any, Any]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    model = AutoModelForCausalLM.from_pretrained(name, dtype=torch.float32, use_safetensors=True)
    return AutoTokenizer.from_pretrained(name), model


def _from_here(generator: Generator, messages: Sequence[Json], deadline: float) -> str:
    if not _running_here.acquire(timeout=generator.seconds):
        raise TimeoutError
    try:
        tokenizer, model = local_model(generator.model)
        prompt = tokenizer.apply_chat_template(
            messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
        )
        written = model.generate(
            **prompt,
            max_new_tokens=MOST_TOKENS,
            max_time=(deadline - time.monotonic()) * 0.9,
            do_sample=True,
            temperature=TEMPERATURE,
            repetition_penalty=1.1,
        )
    finally:
        _running_here.release()
    return tokenizer.decode(written[0][prompt["input_ids"].shape[1] :], skip_special_tokens=True)


def _cause(error: Exception) -> str:
    """Never the error's own words, which may quote an address or a key."""
    if isinstance(error, TimeoutError | httpx.TimeoutException):
        return "missed the deadline"
    if isinstance(error, ImportError):
        return "needs the models extra"
    if isinstance(error, httpx.HTTPStatusError):
        return f"failed with status {error.response.status_code}"
    return f"failed with {type(error).__name__}"


def generate(generators: Sequence[Generator], messages: Sequence[Json]) -> list[Json]:
    """For each model its `text`, or its `error`."""
    started, pool = time.monotonic(), ThreadPoolExecutor(max(len(generators), 1))
    running = {
        g: pool.submit(_from_server if g.address else _from_here, g, messages, started + g.seconds)
        for g in generators
    }
    pool.shutdown(wait=False)
    results = []
    for generator, future in running.items():
        try:
            text = future.result(max(started + generator.seconds - time.monotonic(), 0))
            storable = text[:MOST_REPLY_LENGTH].encode(errors="ignore").decode().replace("\0", "")
            results.append({"model": generator.model, "text": storable})
        except Exception as error:  # whatever goes wrong, the guided reply must go out
            logger.warning("The generator %s %s", generator.model, _cause(error))
            results.append({"model": generator.model, "error": _cause(error)})
    return results
