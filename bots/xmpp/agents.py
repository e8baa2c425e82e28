"""SPADE agents for both roles. SPADE changes the event loop, so they need their own process."""

import asyncio
import logging
from collections.abc import Callable
from uuid import uuid4

from spade.agent import Agent
from spade.behaviour import CyclicBehaviour, OneShotBehaviour
from spade.message import Message as Stanza

from bots.xmpp import wire
from dialogue.definitions import Json
from dialogue.recommend import protocol
from dialogue.recommend.explainee import Explainee

PATIENCE_SECONDS = 60
Answer = Callable[[str, Json], Json | None]
"""From the sender's address and a message to the reply, if there is one."""
logger = logging.getLogger(__name__)


def _stanza(to: str, thread: str | None, message: Json, depth: int) -> Stanza:
    body, metadata = wire.pack(message, depth)
    return Stanza(to=to, thread=thread, body=body, metadata=metadata)


def _read(stanza: Stanza) -> tuple[Json, int]:
    metadata = {key: stanza.get_metadata(key) or "" for key in (wire.TYPE, wire.DEPTH)}
    return wire.unpack(stanza.body, metadata)


class Explaining(CyclicBehaviour):
    def __init__(self, answer: Answer) -> None:
        super().__init__()
        self.answer = answer

    async def run(self) -> None:
        stanza = await self.receive(timeout=PATIENCE_SECONDS)
        if stanza is None:
            return
        message, depth = _read(stanza)
        kind = protocol.KINDS.get(message["type"])
        # To answer these could start an endless exchange with another bot.
        if message["type"] in ("", wire.REFUSAL) or (kind and kind.role == protocol.Role.EXPLAINER):
            return
        message["thread"] = stanza.thread or ""
        try:
            reply = await asyncio.to_thread(self.answer, str(stanza.sender.bare), message)
        except Exception:
            logger.exception("An XMPP message could not be answered")
            reply = {"type": wire.REFUSAL, "explanation": "The message could not be answered."}
        if reply:
            await self.send(_stanza(str(stanza.sender), stanza.thread, reply, depth + 1))


class Refused(Exception):
    pass


class Questioning(OneShotBehaviour):
    """Holds one dialogue for an `Explainee`."""

    def __init__(self, explainee: Explainee, explainer: str) -> None:
        super().__init__()
        self.explainee, self.explainer = explainee, explainer
        self.thread, self.depth = uuid4().hex, 0
        self.messages: asyncio.Future[list[protocol.Message]] = asyncio.Future()

    async def exchange(self, message: protocol.Message) -> protocol.Message | None:
        await self.send(_stanza(self.explainer, self.thread, message.as_json(), self.depth))
        if isinstance(message, protocol.ENDINGS):
            return None
        while stanza := await self.receive(timeout=PATIENCE_SECONDS):
            if stanza.thread == self.thread:
                reply, depth = _read(stanza)
                if reply["type"] == wire.REFUSAL:
                    raise Refused(reply.get("explanation", ""))
                self.depth = depth + 1
                return protocol.read_message(reply)
        return protocol.Timeout()

    async def run(self) -> None:
        loop = asyncio.get_running_loop()

        def send(message: protocol.Message) -> protocol.Message | None:
            return asyncio.run_coroutine_threadsafe(self.exchange(message), loop).result()

        try:
            self.messages.set_result(await asyncio.to_thread(self.explainee.converse, send))
        except Exception as error:
            self.messages.set_exception(error)


async def converse(agent: Agent, explainee: Explainee, explainer: str) -> list[protocol.Message]:
    """One whole dialogue between a started agent and the explainer at that address."""
    questioning = Questioning(explainee, explainer)
    agent.add_behaviour(questioning)
    return await questioning.messages
