"""The games, one to a file, and how to find one by name."""

from collections.abc import Mapping
from functools import cache

from geduld.core.errors import UnknownGame
from geduld.core.game import Game
from geduld.core.spelling import nearest, plain
from geduld.games.apart import Apart
from geduld.games.aribert import Aribert
from geduld.games.baker import Baker
from geduld.games.bridge import Bridge
from geduld.games.canfield import Canfield
from geduld.games.counting import Counting
from geduld.games.crucifix import Crucifix
from geduld.games.domino import Domino
from geduld.games.eight_packets import EightPackets
from geduld.games.eighteen_fans import EighteenFans
from geduld.games.freecell import FreeCell
from geduld.games.gallery import Gallery
from geduld.games.nasty_eleven import NastyEleven
from geduld.games.prisoner import Prisoner
from geduld.games.roll_call import RollCall
from geduld.games.solo_whist import SoloWhist
from geduld.text import LANGUAGES, Said
from geduld.text.catalogue import topic

_ALL: tuple[type[Game], ...] = (
    Counting,
    RollCall,
    EightPackets,
    EighteenFans,
    Aribert,
    Baker,
    FreeCell,
    Gallery,
    Bridge,
    Canfield,
    Crucifix,
    Prisoner,
    Domino,
    NastyEleven,
    Apart,
    SoloWhist,
)
GAMES = {game.id: game for game in _ALL}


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
