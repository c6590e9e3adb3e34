"""`geduld serve`, which is also what `geduld` alone does."""

import gc
import sys
import threading
import webbrowser
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from geduld.cli.common import DataFolder
from geduld.core.errors import GeduldError
from geduld.text import Said, say
from geduld.text.language import system_language

if TYPE_CHECKING:
    from socket import socket

    from geduld.server.store import Store


def serve(
    host: Annotated[
        str | None, typer.Option(help="Listen here; 0.0.0.0 opens the table to your network.")
    ] = None,
    port: Annotated[int | None, typer.Option(min=0, max=65535, help="Use just this port.")] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    data: DataFolder = None,
    name: Annotated[
        list[str] | None, typer.Option(help="A further host name to answer to, as behind a proxy.")
    ] = None,
) -> None:
    """Start the table, and print its address."""
    from geduld.server.launch import Claim, address_of, listen
    from geduld.server.store import Store, data_folder

    folder = data_folder(data)
    with closing(Store(folder)) as store:
        claim = Claim(folder)
        if not claim.held:
            address = claim.holders_address()
            if host or (port and not address.endswith(f":{port}")):
                raise GeduldError(Said("serve.running_elsewhere", address=address))
            _welcome(Said("serve.running", address=address), store, no_browser).join(10)
            return
        host = host or "127.0.0.1"
        listener = listen(host, port)
        claim.publish(address_of(listener))
        _invite_network(host, listener.getsockname()[1])
        # The socket listens already, so the browser can start while the application loads.
        _welcome(Said("serve.started", address=address_of(listener)), store, no_browser)
        with suppress(KeyboardInterrupt):
            _run(store, listener, host, name or [])


def _invite_network(host: str, port: int) -> None:
    if host != "127.0.0.1":
        from geduld.server.invitation import terminal_invitation

        text = terminal_invitation(host, port, system_language(), sys.stdout.encoding)
        print(text, end="", flush=True)


def _welcome(greeting: Said, store: "Store", no_browser: bool) -> threading.Thread:
    from geduld.server.store.players import OWNER

    language = system_language()
    link = f"{greeting.values['address']}/enter/{store.players.new_ticket(OWNER, 'owner')}"
    print(greeting.text(language), flush=True)

    def invite() -> None:
        if no_browser or not webbrowser.open(link):
            print(say(language, "serve.owner_link", link=link), flush=True)

    # Some browsers do not return until they are closed.
    thread = threading.Thread(target=invite, daemon=True)
    thread.start()
    return thread


def _run(store: "Store", listener: "socket", host: str, names: list[str]) -> None:
    gc.disable()  # importing makes no garbage, and looking for it would slow the start
    import uvicorn

    from geduld.server import limits
    from geduld.server.app import create_app

    config = uvicorn.Config(
        create_app(store, host, names),
        log_level="warning",
        access_log=False,
        server_header=False,
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )
    # With a thousand connections, a full collection stops every table for a third of a second.
    # So the modules are left out of it, it comes seldom, and the small ones are kept short.
    gc.freeze()
    gc.set_threshold(700, 2, 200)
    gc.enable()
    uvicorn.Server(config).run([listener])
