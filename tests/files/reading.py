"""Samples and short cuts for the tests of the readers."""

import geduld
from geduld.files import RefusedInput, positions_in

FREECELL = geduld.start("freecell", deal=1)
COLUMNS = "".join(FREECELL.report()["piles"][f"t{n}"] + "\n" for n in range(1, 9))


def deck_of(game, deal=1):
    return list(geduld.start(game, deal=deal).game.deck(deal))


def read(content, game=None, **options):
    return list(positions_in(content, game, options))


def piles(content, game=None, **options):
    """The piles of each position, where nothing is refused."""
    found = read(content, game, **options)
    assert [str(each) for each in found if isinstance(each, RefusedInput)] == []
    return [position.report()["piles"] for position in found]


def refusal(content, game=None, **options):
    """The one refusal of an input that holds nothing else."""
    (found,) = read(content, game, **options)
    assert isinstance(found, RefusedInput)
    return str(found)
