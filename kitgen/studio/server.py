"""Serving the studio to this computer alone."""

import errno
import logging
import socket
from collections.abc import Callable
from pathlib import Path

from waitress.server import create_server

from kitgen.studio.open_kit import OpenKit
from kitgen.studio.request_guards import ALBUM_BYTES, LOOPBACK
from kitgen.studio.routes import Studio
from kitgen.support.complaints import KitError

_THREADS = 8  # a browser opens six connections


def serve(kit: str | Path | None, port: int, announce: Callable[[str], None]) -> None:
    """Serve a kit, or the start screen, until Ctrl-C. `announce` is given the address once it answers."""
    studio = Studio(OpenKit(Path.cwd(), kit))
    logging.getLogger("waitress").setLevel(logging.ERROR)
    with listener(port) as bound:
        # Past our own limit, so that a file a little too large gets our words and not the server's.
        server = create_server(studio, sockets=[bound], threads=_THREADS, max_request_body_size=2 * ALBUM_BYTES)
        try:
            announce(f"http://{LOOPBACK}:{bound.getsockname()[1]}/")
            server.run()
        finally:
            server.close()


def listener(port: int) -> socket.socket:
    """A socket that only this computer can reach."""
    try:
        return socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        busy = getattr(error, "errno", None) == errno.EADDRINUSE
        raise KitError.of("studio.port_busy" if busy else "studio.port_refused", port=port) from None
