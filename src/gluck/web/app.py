"""The routes. They are private to the page, and free to change."""

import asyncio
import mimetypes
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from gluck.model import limits
from gluck.web.markup import STATIC, page_html
from gluck.web.pool import Pool, Tell
from gluck.web.tables import Tables

# A ruleset of the largest size still fits when JSON has escaped it.
MOST_BYTES = 3 * limits.FILE_BYTES


class Workbench:
    """Each kind of work has a pool of its own, so that none waits for another."""

    def __init__(self, folder: Path) -> None:
        self._pools: dict[str, Pool | Tables] = {
            "writing": Pool("writing", folder, size=3, queue=16, seconds=20, grace=1),
            "playing": Tables(folder),
            "trying": Pool("trying", folder, size=2, queue=4, seconds=60, grace=2),
            "weighing": Pool("weighing", folder, size=2, queue=0, seconds=3600, grace=0),
        }
        # Windows takes these from its registry, where they are often wrong.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        self.app = Starlette(
            routes=[
                *(Route(path, HTMLResponse(page_html()), methods=["GET"]) for path in ("/", "/index.html")),
                Route("/api/{pool}/{task}", self._work, methods=["POST"], max_body_size=MOST_BYTES),
                Mount("/", StaticFiles(directory=STATIC)),
            ]
        )

    def open(self) -> None:
        self._pools["writing"].grow()
        self._pools["playing"].grow()

    async def close(self) -> None:
        await asyncio.gather(*(pool.close() for pool in self._pools.values()))

    async def _work(self, request: Request) -> Response:
        pool, task = self._pools.get(request.path_params["pool"]), request.path_params["task"]
        if not pool or not task.isidentifier():
            raise HTTPException(404)
        # A form on another site cannot send this type.
        if request.headers.get("content-type", "").partition(";")[0] != JSONResponse.media_type:
            raise HTTPException(415)
        try:
            return _Lines(partial(pool.run, task, await request.body()))
        except ClientDisconnect:
            raise HTTPException(400) from None


class _Lines(Response):
    """Sends each line of JSON as the work gives it. Hanging up cancels the work."""

    def __init__(self, work: Callable[[Tell], Awaitable[None]]) -> None:
        self._work = work

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def tell(line: bytes) -> None:
            await send({"type": "http.response.body", "body": line, "more_body": True})

        headers = [(b"content-type", b"application/x-ndjson")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        work, hang_up = asyncio.ensure_future(self._work(tell)), asyncio.ensure_future(receive())
        try:
            await asyncio.wait([work, hang_up], return_when=asyncio.FIRST_COMPLETED)
        finally:
            hang_up.cancel()
            work.cancel()
        if work.done():
            work.result()
            await send({"type": "http.response.body"})
