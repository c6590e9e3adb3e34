"""Games that begin with the cards set up as they lie in mid-game, since no deck leads there."""

from collections.abc import Mapping

from geduld.core.cards import CARDS, ONE_PACK, SUITS
from geduld.core.errors import BadDeal
from geduld.core.game import Game
from geduld.core.position import Origin, Position, checked_deck, laid_out
from geduld.games.baker import CELLS, COLUMNS, FOUNDATIONS, Baker
from geduld.text import Said

# Play cannot make a column of more than 19 cards. Searches have room for a few more, not for any.
TALLEST = 23


def set_up(game: Game, piles: object) -> Position:
    """The position with these piles, each a string of cards with the bottom one first."""
    if not isinstance(game, Baker):
        raise BadDeal(Said("files.board_game", game=game.id))
    if not isinstance(piles, Mapping) or not all(isinstance(p, str) for p in piles.values()):
        raise BadDeal(Said("files.setup_type"))
    names = (*CELLS, *FOUNDATIONS, *COLUMNS)
    for name in piles:
        if name not in names:
            raise BadDeal(Said("refused.no_such_pile", pile=str(name)[:20]))
    checked_deck(game, " ".join(piles.values()))
    setup = {name: tuple(CARDS[card] for card in piles.get(name, "").split()) for name in names}
    for suit, name in zip(SUITS, FOUNDATIONS, strict=True):
        family = tuple(card for card in ONE_PACK if card.suit == suit)
        if setup[name] != family[: len(setup[name])]:
            raise BadDeal(Said("files.setup_foundation", pile=name, suit=suit))
    if any(len(setup[name]) > 1 for name in CELLS):
        raise BadDeal(Said("refused.cell_holds_one"))
    for name in COLUMNS:
        if any(below + card.rank > TALLEST for below, card in enumerate(setup[name])):
            raise BadDeal(Said("files.setup_column", pile=name))
    return laid_out(Origin(game, None, None, tuple(item for item in setup.items() if item[1])))
