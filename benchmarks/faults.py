"""Sends updates while it kills and restarts every part, and shows that nothing is lost."""

import argparse
import statistics
import tempfile
from contextlib import ExitStack

from tests.fault_harness import Harness
from tests.servers import Installation, Postgres, Redis
from tests.telegram_stand_in.server import StandIn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--embedded", action="store_true", help="SQLite and threads")
    for name, default in {"updates": 10_000, "chats": 200, "kills": 100, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    options = parser.parse_args()

    with ExitStack() as stack:
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="whybot-faults-"))
        stand_in = StandIn()
        servers = () if options.embedded else (Postgres(), Redis(folder))
        if servers:
            stack.callback(servers[0].remove)
            stack.callback(servers[1].kill)
        installation = Installation(folder, TELEGRAM_API_URL=stand_in.url)
        stack.callback(installation.stop)
        harness = Harness(installation, stand_in, options.chats, options.seed, *servers)
        report = harness.run(options.updates, options.kills)

    print("Faults:", dict(report.faults))
    print("Figures:", report.figures)
    for name, seconds in {
        "A bot's longest silence after a restart": report.silences,
        "From a restart to a new message's reply": report.caught_up,
    }.items():
        print(f"{name}: median {statistics.median(seconds):.1f} s, longest {max(seconds):.1f} s")
    print("Violations:", sorted(set(report.violations)) or "none")
    raise SystemExit(bool(report.violations))


if __name__ == "__main__":
    main()
