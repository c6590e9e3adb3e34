"""`geduld games`."""

from geduld.cli.common import AsJson, print_json
from geduld.core.game import spell
from geduld.games import GAMES, names_of
from geduld.text import say
from geduld.text.language import system_language


def games(as_json: AsJson = False) -> None:
    """List the games with their options. An option's first value is its default."""
    if as_json:
        for game in GAMES.values():
            print_json({"id": game.id, "names": names_of(game.id), "options": dict(game.choices)})
        return

    from rich.console import Console
    from rich.table import Column, Table

    language = system_language()
    ids = Column("id", no_wrap=True)
    table = Table(ids, say(language, "list.name"), say(language, "list.options"), box=None)
    for game in GAMES.values():
        options = (f"{name}={'|'.join(map(spell, each))}" for name, each in game.choices.items())
        table.add_row(game.id, names_of(game.id)[language], "\n".join(options))
    Console().print(table)
