"""Getting a port, and making sure that one data folder has one server."""

import errno
import os
import socket
import sqlite3
import time
from pathlib import Path

from geduld.core.errors import GeduldError
from geduld.text import Said

USUAL_PORT = 8052


def listen(host: str, port: int | None) -> socket.socket:
    """A listening socket: on the port named, or else on the first that is free."""
    ports = [*range(USUAL_PORT, USUAL_PORT + 20), 0] if port is None else [port]
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for each in ports:
        try:
            listener = socket.create_server((host, each), family=family, backlog=2048)
        except OSError as error:
            failure = error
        else:
            # Inherited by each connection: a small answer must not wait for the last one's receipt.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    if failure.errno == errno.EADDRINUSE:
        raise GeduldError(Said("serve.port_in_use", port=port))
    raise GeduldError(Said("serve.cannot_listen", host=host, cause=failure.strerror))


def address_of(listener: socket.socket) -> str:
    """Where a browser on this computer finds the server."""
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class Claim:
    """The right to serve a data folder. It ends with the process, however that ends."""

    def __init__(self, folder: Path) -> None:
        self._address = folder / "address.txt"
        # SQLite's file lock is the one that works alike on every system.
        self._lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
        try:
            self._lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise GeduldError(Said("store.failed", cause=str(error))) from error
            self.held = False
        else:
            self.held = True
            self._address.unlink(missing_ok=True)

    def publish(self, address: str) -> None:
        draft = self._address.with_suffix(f".{os.getpid()}")
        draft.write_text(address, encoding="utf-8")
        draft.replace(self._address)

    def holders_address(self) -> str:
        """Where the server that holds the claim is; it may be starting just now."""
        for _ in range(100):
            if self._address.exists():
                return self._address.read_text(encoding="utf-8")
            time.sleep(0.05)
        raise GeduldError(Said("serve.no_answer", path=self._address.parent))
