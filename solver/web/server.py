"""Serving the page on loopback until Ctrl-C."""

import mimetypes
import os
import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn
from starlette.types import ASGIApp

from solver.errors import ProblemError
from solver.web.guards import ADDRESS


def serve(app: ASGIApp, port: int, announce: Callable[[str], object]) -> None:
    """`announce` is given the page's address once a request would wait for its reply. Port 0 is any free one."""
    os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import a random.py in the user's folder
    mimetypes.add_type("text/javascript", ".js")  # which some Windows registries have as text/plain
    try:
        listener = socket.create_server((ADDRESS, port))
    except OSError as error:
        cause = f"cannot listen on port {port}: {os.strerror(error.errno or 0)}"
        raise ProblemError(cause, "If the page is not already open, choose another with --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or a reply's second packet waits 40 ms
    announce(f"http://{ADDRESS}:{listener.getsockname()[1]}/")
    config = uvicorn.Config(app, log_level="warning", ws="none", proxy_headers=False, timeout_graceful_shutdown=1)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])
