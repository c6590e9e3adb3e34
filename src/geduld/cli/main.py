"""The `geduld` command."""

import io
import os
import sys

import typer

from geduld.cli import export, games, hint, play, replay, rules, serve, solve, study, whist
from geduld.cli.common import REFUSED, complain
from geduld.core.errors import GeduldError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.command()(serve.serve)
app.command()(games.games)
app.command()(rules.rules)
app.command()(play.play)
app.command()(replay.replay)
app.command()(solve.solve)
app.command()(hint.hint)
app.command()(export.export)
app.command()(study.study)
app.add_typer(whist.app, name="whist")


@app.callback(invoke_without_command=True)
def table(context: typer.Context) -> None:
    """Patiences and Solo Whist. With no command, Geduld opens the card table in your browser."""
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    """Run a command. Whatever goes wrong ends in one line, never in a traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app(prog_name="geduld")
    except GeduldError as error:
        complain(error)
    except OSError as error:
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except Exception as error:
        if os.environ.get("GEDULD_DEBUG"):
            raise
        complain(f"a fault in Geduld: {error!r} (GEDULD_DEBUG=1 shows where)")
    sys.exit(REFUSED)
