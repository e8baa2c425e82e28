"""Keeps a bot signed in to an XMPP server as an explainer."""

import asyncio
import signal
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from django.db import close_old_connections
from spade.agent import Agent, AuthenticationFailure, DisconnectedException
from spade.container import Container

from bots.models.people import Channel
from bots.rate_limits import is_over
from bots.recommendations import exchange
from bots.xmpp import wire
from bots.xmpp.agents import Explaining
from dialogue.definitions import Json
from dialogue.recommend.protocol import BadMessage
from knowledge.models import Bot

SIGN_IN_SECONDS = 30
MOST_MESSAGES_A_MINUTE = 600


class ConnectionFailed(Exception):
    pass


@dataclass(frozen=True)
class Account:
    jid: str
    password: str
    port: int = 5222
    verifies: bool = True
    registers: bool = False


def _answer(bot: Bot, sender: str, message: Json) -> Json | None:
    if is_over(f"xmpp:{bot.pk}:{sender}", MOST_MESSAGES_A_MINUTE):
        return {"type": wire.REFUSAL, "explanation": "Too many messages; wait a minute."}
    close_old_connections()
    try:
        result = exchange(Bot.objects.get(pk=bot.pk), Channel.XMPP, sender, message)
    except BadMessage as error:
        return {"type": wire.REFUSAL, "explanation": str(error)}
    if "error" in result:
        legal = ", ".join(result["legal"])
        return {"type": wire.REFUSAL, "explanation": result["error"], "legal": legal}
    return result["message"]


async def _signed_in(account: Account) -> Agent:
    try:
        agent = Agent(account.jid, account.password, account.port, account.verifies)
        await asyncio.wait_for(agent.start(auto_register=account.registers), SIGN_IN_SECONDS)
    except ValueError as error:
        raise ConnectionFailed(f"{account.jid!r} is not an XMPP address.") from error
    except AuthenticationFailure as error:
        raise ConnectionFailed(f"The server refused the password of {account.jid}.") from error
    except (DisconnectedException, TimeoutError, OSError) as error:
        advice = "Check its address, its port and its certificate."
        raise ConnectionFailed(f"The XMPP server cannot be reached. {advice}") from error
    return agent


async def _serve(bot: Bot, account: Account, on_ready: Callable[[], None]) -> None:
    agent = await _signed_in(account)
    ended: asyncio.Queue[str] = asyncio.Queue()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, ended.put_nowait, "")
    lost = "The XMPP server closed the connection."
    agent.client.add_event_handler("disconnected", lambda _: ended.put_nowait(lost))
    agent.add_behaviour(Explaining(partial(_answer, bot)))
    on_ready()
    if problem := await ended.get():
        raise ConnectionFailed(problem)
    await agent.stop()


def serve(bot: Bot, account: Account, on_ready: Callable[[], None]) -> None:
    """Until a signal comes. `spade.run` is not used, since it swallows errors."""
    Container().loop.run_until_complete(_serve(bot, account, on_ready))
