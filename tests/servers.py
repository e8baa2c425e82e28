"""Real PostgreSQL, Redis and Whybot processes on loopback, each in a folder of its own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

ROOT = Path(__file__).parent.parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition, seconds=60, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited {seconds} s in vain for {what}"
        time.sleep(0.02)
    return result


def postgres_program(name):
    installed = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    return str(installed[-1]) if installed else shutil.which(name)


class Process:
    """A program and its children, which can be killed and started again."""

    def __init__(self, command, log, **options):
        self.command, self.log, self.options = command, Path(log), options
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.running = subprocess.Popen(
                self.command, stdout=log, stderr=log, start_new_session=True, **self.options
            )

    def signal_all(self, number):
        with suppress(ProcessLookupError):
            os.killpg(self.running.pid, number)

    def kill(self):
        self.signal_all(signal.SIGKILL)
        self.running.wait()

    def stop(self, number=signal.SIGTERM):
        """Gives the exit status."""
        self.running.send_signal(number)
        try:
            return self.running.wait(30)
        finally:
            self.kill()

    def mebibytes(self):
        """The resident set, and each child's pages that are its alone: shared ones count once."""
        parent = psutil.Process(self.running.pid)
        own = (child.memory_full_info().uss for child in parent.children(recursive=True))
        return (parent.memory_info().rss + sum(own)) / 2**20


class Redis(Process):
    missing = None if shutil.which("redis-server") else "redis-server is not installed"

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", "", "--dir", folder]
        super().__init__(["redis-server", *options], Path(folder) / "redis.log")


class Postgres(Process):
    missing = None if postgres_program("initdb") else "PostgreSQL's server is not installed"

    def __init__(self):
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="whybot-postgres-"))
        self.url = f"postgres://whybot@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        options = {"cwd": self.folder} | ({"user": "nobody"} if os.geteuid() == 0 else {})
        if "user" in options:
            shutil.chown(self.folder, "nobody")
        data = str(self.folder / "data")
        create = [postgres_program("initdb"), "-NE", "UTF8", "-U", "whybot", "-A", "trust", data]
        subprocess.run(create, check=True, capture_output=True, **options)
        listen = ["-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        command = [postgres_program("postgres"), "-D", data, *listen]
        super().__init__(command, self.folder / "log", **options)

    def start(self):
        super().start()
        ready = [postgres_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        wait_for(lambda: subprocess.run(ready).returncode == 0, what="PostgreSQL")

    def crash(self):
        """An immediate shutdown, from which it must recover."""
        self.stop(signal.SIGQUIT)

    def remove(self):
        self.crash()
        shutil.rmtree(self.folder)


class Installation:
    """The `whybot` command with a home of its own."""

    def __init__(self, home, **variables):
        self.home, self.port = Path(home), free_port()
        self.home.mkdir(exist_ok=True)
        self.url = f"http://127.0.0.1:{self.port}"
        ours = ("DATABASE_URL", "REDIS_URL", "DJANGO_SETTINGS_MODULE", "TELEGRAM_BOT_TOKEN")
        self.environment = {name: value for name, value in os.environ.items() if name not in ours}
        self.environment |= {"WHYBOT_HOME": str(home), "TELEGRAM_API_URL": "http://127.0.0.1:9"}
        self.environment |= variables
        self.command = [sys.executable, str(ROOT / "manage.py")]
        self.processes = []

    def run(self, *arguments, given="", check=True, **variables):
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            input=given,
            env=self.environment | variables,
            capture_output=True,
            text=True,
            timeout=600,
        )
        assert not check or done.returncode == 0, done.stderr
        return done

    def chat(self, bot, *requests):
        lines = "".join(f"{json.dumps(request)}\n" for request in requests)
        output = self.run("chat", bot, "--jsonl", given=lines).stdout
        return [json.loads(line) for line in output.splitlines()]

    def start(self, *arguments, **variables):
        log = self.home / f"{arguments[0]}-{len(self.processes)}.log"
        process = Process([*self.command, *arguments], log, env=self.environment | variables)
        self.processes.append(process)
        return process

    def serve(self, *arguments, **variables):
        process = self.start("serve", "--port", str(self.port), *arguments, **variables)
        wait_for(lambda: self.is_healthy() or process.running.poll() is not None, 120, "the server")
        assert self.is_healthy(), process.log.read_text()
        return process

    def is_healthy(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False

    def logs(self):
        return "".join(process.log.read_text() for process in self.processes)

    def stop(self):
        for process in self.processes:
            process.kill()
