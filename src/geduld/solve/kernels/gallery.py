"""Picture Gallery, for the sweep search.

Places of one row differ only in what they hold, so the state just counts. A card is
4 * family + level + 4, where the twelve families are 4 * row + suit and level 0 roots a place.
"""

from geduld.solve.kernels.jit import helper
from geduld.solve.kernels.sweep_rules import (
    LIST_MOVES,
    NO_MOVE,
    OWN,
    PLAY,
    PRUNE,
    RATE,
    WON,
    Numbers,
    State,
    rating,
    rule,
)

# The state. HUNG + card is how many of that card are in rooted places; LOOSE holds the cards in
# unrooted places; FREE counts each row's empty places. No pile outgrows the ten rows of cards.
FREE, STOCK_SIZE, HUNG, LEFT, HEIGHTS, LOOSE, PILES = 0, 3, 0, 52, 56, 64, 88
ROOM, ACE = 10, 1
REFILL, STOCK, SCRATCH, WEIGHTS = OWN, OWN + 1, OWN + 73, OWN + 81
ALWAYS, IF_EMPTY, NEVER = range(3)
# A move is its source, since all places that take a card are alike: a place, or 24 + a pile.
FIRST_PILE, DEAL = 24, 32
STAGES = 73


@helper
def _row(card: int) -> int:
    return card - 4 >> 4


@helper
def _fits(state: State, card: int) -> bool:
    if card & 3:
        return bool(state[HUNG + card - 1] > state[HUNG + card])
    return card > 0 and bool(state[FREE + _row(card)] > 0)


@helper
def _card_at(state: State, source: int) -> int:
    if source < FIRST_PILE:
        return state[LOOSE + source]
    pile = source - FIRST_PILE
    return state[PILES + ROOM * pile + max(state[HEIGHTS + pile] - 1, 0)]


@helper
def _draw(state: State, deal: Numbers, pile: int) -> None:
    if state[STOCK_SIZE]:
        state[STOCK_SIZE] -= 1
        state[PILES + ROOM * pile + state[HEIGHTS + pile]] = deal[STOCK + state[STOCK_SIZE]]
        state[HEIGHTS + pile] += 1


@helper
def _take(state: State, deal: Numbers, pile: int) -> None:
    """Take a pile's top card, and then any aces that come to the top."""
    while True:
        state[HEIGHTS + pile] -= 1
        state[PILES + ROOM * pile + state[HEIGHTS + pile]] = 0
        if deal[REFILL] == ALWAYS or (deal[REFILL] == IF_EMPTY and not state[HEIGHTS + pile]):
            _draw(state, deal, pile)
        if _card_at(state, FIRST_PILE + pile) != ACE:
            break


@helper
def _safe_move(state: State, deal: Numbers) -> int:
    """A move that draws no card, and takes a place that no other card could lack.

    It only uncovers a card or empties a place. A twin is no rival if both cards below are hung;
    nor is another root, if the row has no unrooted card and so a place for each root to come.
    """
    draws = state[STOCK_SIZE] and deal[REFILL] != NEVER
    for source in range(FIRST_PILE if draws else DEAL):
        card = _card_at(state, source)
        if card & 3:
            if state[HUNG + card - 1] == 2:
                return source
        elif card:
            row, roots = _row(card), 0
            for suit in range(4):
                roots += state[HUNG + 4 + 16 * row + 4 * suit]
            if roots + state[FREE + row] == 8:
                return source
    return NO_MOVE


@helper
def _may_be_won(state: State, deal: Numbers) -> bool:
    """Whether an easier game is won; if not, the real one cannot be.

    In it the whole stock is at hand and covers nothing, twins may both leave for one place, and
    any number of roots for one empty place.
    """
    heights = deal[SCRATCH : SCRATCH + 8]
    reached = leaves = open_rows = loose = 0  # sets of cards, cards, rows and places, as bits
    for at in range(state[STOCK_SIZE]):
        reached |= 1 << deal[STOCK + at]
    for card in range(5, 52):
        leaves |= (card & 3 > 0 and state[HUNG + card - 1] > state[HUNG + card]) << card
    for row in range(3):
        open_rows |= (state[FREE + row] > 0) << row
    for place in range(24):
        loose |= (state[LOOSE + place] > 0) << place
        reached |= 1 << state[LOOSE + place]
    for pile in range(8):
        heights[pile] = state[HEIGHTS + pile]
    leaves |= 1 << ACE
    while True:
        before = leaves, reached
        for row in range(3):
            if open_rows >> row & 1:
                leaves |= 0x1111 << 4 + 16 * row
        leaves |= (leaves & reached & 0x7777777777770) << 1
        for place in range(24):
            if loose >> place & leaves >> state[LOOSE + place] & 1:
                loose ^= 1 << place
                open_rows |= 1 << (place >> 3)
                before = 0, 0
        covered = 0
        for pile in range(8):
            while heights[pile]:
                card = state[PILES + ROOM * pile + heights[pile] - 1]
                reached |= 1 << card
                if not leaves >> card & 1:
                    break
                heights[pile] -= 1
            covered += heights[pile]
        if not covered and not loose:
            return True
        if before == (leaves, reached):
            return False


@rule(LIST_MOVES)
def list_moves(state: State, deal: Numbers, moves: Numbers) -> int:
    if deal[PRUNE] and not _may_be_won(state, deal):
        return 0
    count = 0
    for source in range(DEAL):
        if _fits(state, _card_at(state, source)):
            moves[count] = source
            count += 1
    if state[STOCK_SIZE]:
        moves[count] = DEAL
        count += 1
    return count


@rule(PLAY)
def play(state: State, deal: Numbers, move: int) -> int:
    if move == DEAL:
        for pile in range(8):
            _draw(state, deal, pile)
        for pile in range(8):
            if _card_at(state, FIRST_PILE + pile) == ACE:
                _take(state, deal, pile)
    else:
        card = _card_at(state, move)
        state[HUNG + card] += 1
        state[LEFT] -= 1
        if not card & 3:
            state[FREE + _row(card)] -= 1
        if move < FIRST_PILE:
            state[LOOSE + move] = 0
            state[FREE + (move >> 3)] += 1
        else:
            _take(state, deal, move - FIRST_PILE)
    return _safe_move(state, deal) if deal[PRUNE] else NO_MOVE


@rule(RATE)
def rate(state: State, deal: Numbers) -> int:
    if not state[LEFT]:
        return WON
    w = deal[WEIGHTS:]
    cost = 0
    for place in range(24):
        card = state[LOOSE + place]
        if card:
            cost += w[0] + w[1] * (card & 3)
    for row in range(3):
        cost += w[2] * (state[FREE + row] == 0)
    for pile in range(8):
        beneath = 0
        height = state[HEIGHTS + pile]
        for at in range(height):
            card = state[PILES + ROOM * pile + at]
            if card == ACE:
                continue
            cost += w[3] + (w[4] * (3 - (card & 3)) + w[7]) * (at < height - 1)
            cost += w[5] * (3 - (card & 3)) * (height - 1 - at) // 4
            if beneath & (1 << card) - (1 << (card & ~3)):
                cost += w[6]
            if at < height - 1 and card & 3 < 3 and not state[HUNG + card]:
                cost += w[8] * (3 - (card & 3))
            beneath |= 1 << card
    return rating(72 - state[STOCK_SIZE], cost, 0)
