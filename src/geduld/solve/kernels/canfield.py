"""The search for Canfield.

A column is always a run, so it is a set of cards; the four are kept sorted. Stock and waste are
one sequence, the *talon*, whose order never changes. Turning it can always be undone by turning
on, except that the waste's present size may be out of step with the threes. So a move takes any
card that turning can bring to the top, and a size that is in step counts as 0.
"""

from typing import Any

import numpy as np

from geduld.solve.kernels.card_sets import (
    CLUBS,
    PACK,
    below_in_colours,
    due,
    highest,
    lowest,
    unneeded,
)
from geduld.solve.kernels.frontier import KEY, MOVE, is_new, keep, pop, ready
from geduld.solve.kernels.jit import helper, kernel
from geduld.solve.kernels.whist_bits import count

# Sources and targets besides the columns 0 to 3
RESERVE, TALON, HOME = 4, 5, 6
# What a step's card comes to lie on, besides another card
ON_GROUND, ON_FOUNDATION = 52, 53
KEYS = 5

DESK = np.dtype(
    [
        ("single_moves", np.int64),  # whether a column's top card may move alone
        ("part_moves", np.int64),  # whether any top part may
        ("plain", np.int64),  # no safe moves are forced, for comparison
        ("weights", np.int64, (12,)),
        ("reserve_cards", np.int64, (14,)),  # the top card for each size, as a set
        ("reserve_sets", np.int64, (14,)),  # all its cards for each size
        ("talon_cards", np.int64, (34,)),
        # The position in the making
        ("columns", np.int64, (4,)),
        ("talon", np.int64),  # which of `talon_cards` are left
        ("waste", np.int64),
        ("reserve", np.int64),
        ("home", np.int64),
        ("turns", np.int64),  # of the stock, in the last move
        ("step_count", np.int64),
        ("steps", np.int64, (56,)),  # card | place << 6
        ("moves", np.int64, (128,)),
    ]
)


@helper
def _load(desk: Any, nodes: Any, node: int) -> None:
    for column in range(4):
        desk.columns[column] = nodes[node, KEY + column]
    stock = nodes[node, KEY + 4]
    desk.talon, desk.reserve = stock >> 10, stock >> 6 & 15
    desk.home, desk.waste = nodes[node, KEY + 5], nodes[node, KEY + 6]
    desk.step_count = desk.turns = 0


@helper
def _save(desk: Any, nodes: Any, node: int) -> None:
    a, b, c, d = desk.columns[0], desk.columns[1], desk.columns[2], desk.columns[3]
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    nodes[node, KEY], nodes[node, KEY + 1] = a, min(b, c)
    nodes[node, KEY + 2], nodes[node, KEY + 3] = max(b, c), d
    in_step = desk.waste % 3 == 0 or desk.waste == count(desk.talon)
    nodes[node, KEY + 4] = desk.talon << 10 | desk.reserve << 6 | (0 if in_step else desk.waste)
    nodes[node, KEY + 5], nodes[node, KEY + 6] = desk.home, desk.waste


@helper
def _shift(desk: Any, card: int, source: int, target: int) -> None:
    """Move a card with all that lies on it, and fill its column from the reserve."""
    cards = 1 << card
    if source == RESERVE:
        desk.reserve -= 1
    elif source < RESERVE:
        cards = desk.columns[source] & (2 * cards - 1)
        desk.columns[source] ^= cards
        if not desk.columns[source] and desk.reserve:
            desk.columns[source] = desk.reserve_cards[desk.reserve]
            desk.reserve -= 1
    if target == HOME:
        place = ON_FOUNDATION
        desk.home |= cards
    else:
        place = lowest(desk.columns[target]) if desk.columns[target] else ON_GROUND
        desk.columns[target] |= cards
    desk.steps[desk.step_count] = card | place << 6
    desk.step_count += 1


@helper
def _settle(desk: Any) -> None:
    """Send home each card of the columns and the reserve on which nothing needs to lie.

    Any winning line still wins without that card. If it leaves early, the reserve's next card
    fills its column early, and can do there all that it could do on the reserve. The talon's
    cards stay, since taking one changes which others come up.
    """
    source = 0
    while source <= RESERVE:
        pile = desk.reserve_cards[desk.reserve] if source == RESERVE else desk.columns[source]
        if pile & -pile & unneeded(desk.home):
            _shift(desk, lowest(pile), source, HOME)
            source = 0
        else:
            source += 1


@helper
def _play(desk: Any, move: int) -> None:
    card, source, target = move & 63, move >> 6 & 7, move >> 9 & 7
    if source == TALON:
        bit, waste, left = 1 << (move >> 12 & 63), desk.waste, count(desk.talon)
        size = count(desk.talon & (2 * bit - 1))
        if size >= waste and ((size - waste) % 3 == 0 or size == left):
            desk.turns = (size - waste + 2) // 3
        else:
            desk.turns = (left - waste + 2) // 3 + 1 + (size + 2) // 3
        desk.talon, desk.waste = desk.talon ^ bit, size - 1
    _shift(desk, card, source, target)
    if not desk.plain:
        _settle(desk)


@helper
def _offer(desk: Any, found: int, cards: int, source: int, index: int) -> int:
    """Add the moves of any of these cards onto a column's top card, and of the top one home."""
    for target in range(4):
        fitting = cards & below_in_colours(desk.columns[target] & -desk.columns[target])
        if fitting:
            desk.moves[found] = lowest(fitting) | source << 6 | target << 9 | index << 12
            found += 1
    top = cards if source >= RESERVE else desk.columns[source] & -desk.columns[source]
    if top & due(desk.home):
        desk.moves[found] = lowest(top) | source << 6 | HOME << 9 | index << 12
        found += 1
    return found


@helper
def _find_moves(desk: Any) -> int:
    found, wanted = 0, due(desk.home)
    for source in range(4):
        pile = desk.columns[source]
        top = pile & -pile
        wanted |= below_in_colours(top)
        if pile:
            movable = pile if desk.part_moves else 1 << highest(pile) | top * desk.single_moves
            found = _offer(desk, found, movable, source, 0)
    found = _offer(desk, found, desk.reserve_cards[desk.reserve], RESERVE, 0)
    talon, size = desk.talon, 0
    while talon:
        index, talon, size = lowest(talon), talon & (talon - 1), size + 1
        if size % 3 == 0 or not talon or (size >= desk.waste and (size - desk.waste) % 3 == 0):
            card = desk.talon_cards[index]
            if card & wanted:
                found = _offer(desk, found, card, TALON, index)
            if not desk.columns[0]:  # An empty column sorts first.
                desk.moves[found] = lowest(card) | TALON << 6 | index << 12
                found += 1
    return found


@helper
def _cost(desk: Any, length: int) -> int:
    """How far a win seems. `searches.canfield` names the weights."""
    weights, home = desk.weights, desk.home
    spaces = low = laid = tops = bottoms = 0
    for column in range(4):
        pile = desk.columns[column]
        spaces += pile == 0
        low += 12 - (highest(pile) >> 2) if pile else 0
        laid, tops = laid | pile, tops | pile & -pile
        bottoms |= 1 << highest(pile) if pile else 0
    coming = desk.reserve_cards[desk.reserve]
    # Cards that could lie on something that is neither home nor covered
    placeable = below_in_colours(PACK & ~(home | laid) | tops)
    cost = (
        weights[0] * length
        + weights[1] * (52 - count(home))
        + weights[2] * desk.reserve
        + weights[3] * count(desk.talon)
        + weights[4] * (4 - spaces)
        + weights[5] * low
        + weights[6] * ((highest(home) >> 2) - (lowest(~home) >> 2) + 1)
        + weights[7] * count(desk.reserve_sets[desk.reserve] & ~placeable)
        + weights[8] * count(bottoms & ~placeable)
        + weights[9]
        * (count((coming - 1) & ~home & CLUBS << (lowest(coming) & 3)) if coming else 0)
        + weights[10] * (coming & ~below_in_colours(tops) != 0)
        + weights[11] * (count(desk.talon) if desk.reserve else 0)
    )
    return int(cost >> 2) + 256


@kernel(_nrt=False)
def advance(desks: Any, frontiers: Any, nodes: Any, slots: Any) -> None:
    """The high half of a node's MOVE counts the referee's moves that lead to it."""
    desk, frontier = desks[0], frontiers[0]
    while ready(frontier, nodes, slots, KEYS):
        parent = pop(frontier, nodes)
        _load(desk, nodes, parent)
        for index in range(_find_moves(desk)):
            move = desk.moves[index]
            _load(desk, nodes, parent)
            _play(desk, move)
            _save(desk, nodes, frontier.size)
            if is_new(frontier, nodes, slots, KEYS):
                length = (nodes[parent, MOVE] >> 32) + desk.step_count + desk.turns
                home = count(desk.home)
                keep(frontier, nodes, parent, move | length << 32, _cost(desk, length - home), home)


@kernel(_nrt=False)
def steps_of(desks: Any, nodes: Any, node: int, move: int) -> int:
    """Spell a node's move out in the desk's `steps`, and give their number."""
    _load(desks[0], nodes, node)
    _play(desks[0], move)
    return int(desks[0].step_count)
