"""More processes of one server, since each can keep only about one core busy."""

import gc
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import connections

CAN_FORK = sys.platform == "linux"  # macOS's system libraries do not survive it
_PAUSE_A_CONNECTION = 0.001
_LONGEST_PAUSE = 0.008


class SharedListener(socket.socket):
    """Left alone, the process that is awake takes every connection. So a busier one hangs back."""

    def __init__(self, listener: socket.socket) -> None:
        super().__init__(fileno=listener.detach())
        self._accepted: list[socket.socket] = []

    def accept(self) -> tuple[socket.socket, Any]:
        self._accepted = [each for each in self._accepted if each.fileno() >= 0]
        time.sleep(min(len(self._accepted) * _PAUSE_A_CONNECTION, _LONGEST_PAUSE))
        connection, address = super().accept()
        self._accepted.append(connection)
        return connection, address


def _leave(*_: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # a second one would cut the stop short
    sys.exit()


def stop_gracefully_on_sigterm() -> None:
    signal.signal(signal.SIGTERM, _leave)


def _stop_with_the_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)


def _run_child(work: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent
    stop_gracefully_on_sigterm()
    threading.Thread(target=_stop_with_the_parent, daemon=True).start()
    work()


@contextmanager
def forked(count: int, work: Callable[[], None]) -> Iterator[None]:
    """Runs `work` in that many children until the block ends. Call it before starting threads."""
    children = [
        multiprocessing.get_context("fork").Process(target=_run_child, args=[work])
        for _ in range(count)
    ]
    connections.close_all()
    gc.freeze()  # a collection writes to every object, and so would copy the pages that they share
    for child in children:
        child.start()
    try:
        yield
    finally:
        for child in children:
            child.terminate()
        for child in children:
            child.join()
