"""SPADE's XMPP server on loopback only: no network address, no admin page and no uploads."""

import asyncio
import shutil
import sys
from pathlib import Path

from pyjabber import server
from pyjabber.server_parameters import Parameters


class PatientProtocol(server.XMLProtocol):
    """The server loses words that arrive with the end of a TLS handshake, unless they wait."""

    def data_received(self, data, rounds=10):
        if rounds:
            asyncio.get_running_loop().call_soon(self.data_received, data, rounds - 1)
        elif self.transport:
            super().data_received(data)


async def main(client_port, server_port, folder):
    server.setup_query_local_ip = lambda: None
    server.HttpServer = lambda apps: None
    server.XMLProtocol = PatientProtocol
    # It signs its certificate with an authority of its own, which no client trusts.
    for authority in Path(server.SERVER_FILE_PATH, "network", "certs").glob("ca_*.pem"):
        shutil.copy(authority, folder)
    parameters = Parameters(
        host="localhost",
        client_port=int(client_port),
        server_port=int(server_port),
        database_in_memory=True,
        cert_path=folder,
    )
    await server.Server(parameters).start()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
