"""Runs a command with DATABASE_URL set to a throwaway PostgreSQL server on loopback."""

import os
import subprocess
import sys

from tests.servers import Postgres

if __name__ == "__main__":
    server = Postgres()
    try:
        done = subprocess.run(sys.argv[1:], env=os.environ | {"DATABASE_URL": server.url})
    finally:
        server.remove()
    sys.exit(done.returncode)
