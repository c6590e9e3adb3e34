"""The games, one to a file, and how to find one by name."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from geduld.core.errors import UnknownGame
from geduld.core.game import Game
from geduld.core.spelling import nearest, plain
from geduld.text import LANGUAGES, Said
from geduld.text.catalogue import topic

# Each is the name of a module here, and the `id` of its class. A new one goes last.
_IDS = (
    "counting",
    "roll_call",
    "eight_packets",
    "eighteen_fans",
    "aribert",
    "baker",
    "freecell",
    "gallery",
    "bridge",
    "canfield",
    "crucifix",
    "prisoner",
    "domino",
    "nasty_eleven",
    "apart",
    "solo_whist",
    "klondike",
    "spider",
    "fan",
    "little_napoleon",
    "great_napoleon",
)


def _rules(game_id: str) -> type[Game]:
    named = vars(import_module(f"{__name__}.{game_id}")).values()
    kinds = (each for each in named if isinstance(each, type) and issubclass(each, Game))
    return next(kind for kind in kinds if getattr(kind, "id", None) == game_id)


GAMES = {game_id: _rules(game_id) for game_id in _IDS}


def patiences() -> list[Game]:
    """Each game for one player, in each of its variants."""
    return [game for kind in GAMES.values() for game in kind.variants() if game.seats == 1]


def names_of(game_id: str) -> dict[str, str]:
    return {language: topic(language, "games")[f"game.{game_id}"] for language in sorted(LANGUAGES)}


def spellings_of(game_id: str) -> list[str]:
    """Every name that finds a game: "Canfield (Demon)" also answers to each of its halves."""
    titles = list(names_of(game_id).values())
    halves = [half.strip(" )") for title in titles for half in title.split("(")]
    others = [topic(language, "games").get(f"alias.{game_id}", "") for language in LANGUAGES]
    return list(dict.fromkeys(filter(None, [game_id, *titles, *halves, *others])))


@cache
def _by_spelling() -> dict[str, str]:
    # Umlauts are typed out on keyboards that lack them.
    umlauts = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
    return {
        plain(form): game_id
        for game_id in GAMES
        for name in spellings_of(game_id)
        for form in (name, name.translate(umlauts))
    }


def find_game(name: str, options: Mapping[str, object] | None = None) -> Game:
    """The rules for an id, or for a name in any language and letter case."""
    game_id = name if name in GAMES else _by_spelling().get(plain(name))
    if game_id is None:
        known = (spelling for each in GAMES for spelling in spellings_of(each))
        raise UnknownGame(Said("error.game", name=name[:60], hint=nearest(name, known)))
    return GAMES[game_id](options)
