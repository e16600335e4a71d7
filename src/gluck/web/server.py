"""Listens on the loopback address."""

import asyncio
import errno
import os
import socket
from pathlib import Path

import uvicorn

from gluck.model.errors import GluckError
from gluck.web.app import Workbench
from gluck.web.guard import Guard

ADDRESS = "127.0.0.1"


def listen(port: int) -> socket.socket:
    """From now on a browser's requests wait to be served. Port 0 is any that is free. Raises GluckError."""
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            hint = f"a workbench may be open already at http://{ADDRESS}:{port}/; for another, add --port 0"
            raise GluckError(f"port {port} is in use", hint) from None
        reason = os.strerror(error.errno or 0).lower()
        raise GluckError(f"port {port} cannot be used: {reason}", "--port 0 picks a free one") from None
    # An answer is written in pieces, and none should wait for the one before it to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(folder: Path, listener: socket.socket) -> None:
    """Runs until it is interrupted."""
    asyncio.run(_Server(Workbench(folder.resolve()), listener.getsockname()[1]).serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, workbench: Workbench, port: int) -> None:
        app = Guard(workbench.app, port)
        super().__init__(uvicorn.Config(app, log_level="error", lifespan="off", ws="none", proxy_headers=False))
        self._workbench = workbench

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        self._workbench.open()
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # Uvicorn waits for every request to end, so the work that they wait for is stopped first.
        await self._workbench.close()
        await super().shutdown(sockets)
