"""The table as a careful player knows it: a board with a blank for each card never seen."""

from collections import Counter

from geduld.core.board import Board
from geduld.core.cards import Card, Pile
from geduld.core.moves import parse_move
from geduld.core.view import View

# The referee can move blanks about like any card, but they fit nowhere and nothing fits on them.
BLANK, _BLANK_DOWN = Card("??"), Card("#??")
for _card in (BLANK, _BLANK_DOWN):
    _card.rank, _card.order, _card.suit, _card.red = -99, -99, "C", False
    _card.face_up, _card.up, _card.down = _card is BLANK, BLANK, _BLANK_DOWN


def first_sight(view: View) -> Board:
    start = Board(dict.fromkeys(view.piles, ()), {})
    view.game.stack_deck(start, view.game.cards)
    view.game.lay_out(start)  # only for the notes that no view shows
    return _completed(Board({}, start.notes), view)


def after_seeing(known: Board, move: str, view: View) -> Board:
    """What is known once a move has led to this view."""
    parsed = parse_move(move)
    assert parsed
    expected = view.game.after(known, parsed)
    if expected.shuffles != known.shuffles:
        expected.piles = {}
    return _completed(expected, view)


def _completed(expected: Board, view: View) -> Board:
    piles: dict[str, Pile] = {}
    for name, seen in view.piles.items():
        recalled = expected.piles.get(name, ())
        if len(recalled) != len(seen):
            recalled = (_BLANK_DOWN,) * len(seen)
        if any(seen) and seen != recalled:
            recalled = tuple([card or old for card, old in zip(seen, recalled, strict=True)])
        piles[name] = recalled
    return Board(piles, expected.notes | view.notes, 0, expected.shuffles)


def blanks(board: Board) -> int:
    return sum(pile.count(_BLANK_DOWN) for pile in board.piles.values())


def unseen(cards: Pile, board: Board) -> Counter[Card]:
    """Those of a game's cards that lie somewhere among the blanks."""
    return Counter(cards) - Counter(card.up for pile in board.piles.values() for card in pile)
