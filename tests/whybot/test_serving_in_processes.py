"""`whybot serve --processes`."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from tests.servers import wait_for
from whybot.forking import CAN_FORK

pytestmark = pytest.mark.skipif(not CAN_FORK, reason="several processes need Linux")


def _gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_either_process_carries_a_conversation_on_and_both_stop_together(installation):
    server = installation.serve("--processes", "2")
    parent = psutil.Process(server.running.pid)
    (child,) = parent.children()
    token = installation.run("token", "restaurant").stdout.strip()

    def say(text, chat="a"):
        return httpx.post(
            f"{installation.url}/api/v1/bots/restaurant/messages/",
            json={"chat": chat, "text": text},
            headers={"Authorization": f"Bearer {token}"},
            trust_env=False,
            timeout=60,
        ).json()["text"]

    with ThreadPoolExecutor(8) as pool:
        replies = set(pool.map(say, ["how much is the Margherita?"] * 24, ["crowd"] * 24))
    assert all("Margherita" in reply for reply in replies)

    child.suspend()
    assert "Marinara" in say("which pizza is cheapest?")
    child.resume()
    assert "lowest price" in say("why?")

    assert server.log.read_text().count("Whybot is running") == 1
    server.running.send_signal(signal.SIGTERM)
    assert server.running.wait(30) == 0
    assert _gone(child)


def test_no_process_outlives_a_killed_server(installation):
    server = installation.serve("--processes", "2")
    (child,) = psutil.Process(server.running.pid).children()
    server.running.kill()
    wait_for(lambda: _gone(child), what="the second process to stop")
    assert not installation.is_healthy()


def test_what_cannot_be_served_is_refused_with_its_cause(installation):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        refusals = {
            "from 1 to 32": ["--processes", 0],
            "Cannot listen": ["--port", taken.getsockname()[1]],
        }
        for cause, options in refusals.items():
            done = installation.run("serve", *options, check=False)
            assert done.returncode == 1
            assert cause in done.stderr and "Traceback" not in done.stderr
