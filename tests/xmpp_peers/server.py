"""SPADE's XMPP server on loopback only: no network address, no admin page and no uploads."""

import asyncio
import sys

from pyjabber import server
from pyjabber.server_parameters import Parameters


async def main(client_port, server_port, folder):
    server.setup_query_local_ip = lambda: None
    parameters = Parameters(
        host="localhost",
        client_port=int(client_port),
        server_port=int(server_port),
        database_in_memory=True,
        cert_path=folder,
        plugins=[name for name in Parameters().plugins if "upload" not in name],
    )
    await server.Server(parameters).start()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
