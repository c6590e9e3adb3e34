"""`geduld solve`."""

import os
import sys
import textwrap
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Annotated

import typer

from geduld.cli.common import (
    INTERRUPTED,
    REFUSED,
    AsJson,
    GameOfFile,
    GameOptions,
    Language,
    chosen_game,
    chosen_language,
    positions_of,
    print_json,
    report_refusal,
)
from geduld.core.deals import LAST_DEAL
from geduld.core.errors import GeduldError, UnknownGame
from geduld.core.position import Position, begin
from geduld.games import find_game
from geduld.solve.budget import DEFAULT_MEMORY, DEFAULT_SECONDS
from geduld.solve.verdict import UNWINNABLE, WINNABLE, Result
from geduld.text import Said, say


def solve(
    source: Annotated[
        str,
        typer.Argument(
            metavar="FILE|GAME", help="Records, decks or boards (- is standard input), or a game."
        ),
    ],
    deal: Annotated[
        int | None, typer.Option(min=1, max=LAST_DEAL, help="The deal to solve of GAME.")
    ] = None,
    game: GameOfFile = None,
    options: GameOptions = None,
    seconds: Annotated[float, typer.Option(min=0, help="For each record.")] = DEFAULT_SECONDS,
    jobs: Annotated[int | None, typer.Option(min=1, help="All cores if left out.")] = None,
    memory: Annotated[int, typer.Option(min=16, metavar="MB", help="For each job.")] = (
        DEFAULT_MEMORY >> 20
    ),
    lang: Language = None,
    as_json: AsJson = False,
) -> None:
    """Whether a patience can be won, with all cards known, and how."""
    from geduld.solve.batch import solve_all

    if not seconds >= 0:
        raise typer.BadParameter("it must be a number", param_hint="--seconds")
    language, refused = chosen_language(lang), False
    answers = solve_all(_positions(source, deal, game, options), seconds, jobs, memory << 20)
    try:
        with closing(answers), _progress(source, deal, language) as count_one:
            for position, answer in answers:
                if isinstance(answer, GeduldError):
                    report_refusal(answer, as_json)
                    refused = True
                elif as_json:
                    print_json(answer.report())
                elif position:
                    print(_told(position, answer, language), flush=True)
                count_one()
    except KeyboardInterrupt:
        # Another thread may be compiling, which can neither be stopped nor survive a tidy exit.
        os._exit(INTERRUPTED)
    if refused:
        raise typer.Exit(REFUSED)


def _positions(
    source: str, deal: int | None, game: str | None, options: list[str] | None
) -> Iterable[Position | GeduldError]:
    if deal is not None:
        if game is not None or source == "-":
            raise typer.BadParameter("it goes with GAME, not with a file", param_hint="--deal")
        return [begin(chosen_game(source, options), deal)]
    if source != "-" and not Path(source).exists() and _is_game(source):
        raise typer.BadParameter(f"say which deal of {source} to solve", param_hint="--deal")
    return positions_of(source, game, options)


def _is_game(name: str) -> bool:
    try:
        find_game(name)
    except UnknownGame:
        return False
    return True


def _told(position: Position, result: Result, language: str) -> str:
    title = Said(f"game.{position.game.id}")
    if position.origin.deal and position.origin.deck is None:
        title = Said("solve.deal", game=title, deal=position.origin.deal)
    if position.move_count:
        title = Said("solve.after", game=title, move=position.move_count)
    if result.verdict == WINNABLE:
        verdict = Said("solve.winnable" if result.line else "solve.won", moves=len(result.line))
    else:
        verdict = Said("solve.unwinnable" if result.verdict == UNWINNABLE else "solve.unknown")
    lines = [
        say(language, "solve.verdict", game=title, verdict=verdict, positions=result.positions)
    ]
    if result.best_score is not None:
        lines.append("  " + say(language, "solve.best_score", score=result.best_score))
    moves = " ".join(result.line or result.best_line)
    wrapped = textwrap.wrap(moves, 78, break_on_hyphens=False)
    return "\n".join(lines + [f"  {line}" for line in wrapped])


@contextmanager
def _progress(source: str, deal: int | None, language: str) -> Iterator[Callable[[], None]]:
    """A bar on a terminal's standard error, and the function that counts an answer."""
    if not sys.stderr.isatty() or (source == "-" and sys.stdin.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    with Progress(
        "{task.description}",
        BarColumn(),
        MofNCompleteColumn(),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        total = None if deal else _records_in(Path(source))
        task = progress.add_task(say(language, "solve.searching"), total=total)
        yield lambda: progress.advance(task)


def _records_in(path: Path) -> int | None:
    """Known beforehand only for a file with one record a line."""
    if not path.is_file():
        return None
    with path.open("rb") as lines:
        kinds = Counter(
            line[:1] == b"{" and line.rstrip()[-1:] == b"}" for line in lines if line.strip()
        )
    return None if kinds[False] else kinds[True]
