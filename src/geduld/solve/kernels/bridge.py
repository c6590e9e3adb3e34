"""The Bridge, for the sweep search. A card is its rank; a set of places is a number's bits.

A whole bridge is one move, since only which places it empties matters.
"""

from geduld.solve.kernels.jit import helper
from geduld.solve.kernels.sweep_rules import (
    LIST_MOVES,
    MOST_MOVES,
    MOVES_MISSED,
    NO_MOVE,
    OWN,
    PLAY,
    RATE,
    WON,
    Numbers,
    State,
    rating,
    rule,
)

# The state is the 28 places and these. Only the first position can have a chain under way.
HAND, STOCK_SIZE, UNDER_WAY = 28, 29, 30
WRAP, CHAIN, CHAIN_END, NEIGHBOURS = OWN, OWN + 1, OWN + 2, OWN + 3
STOCK = NEIGHBOURS + 28
SCRATCH = STOCK + 104
WEIGHTS = SCRATCH + 3 * 28
LAID, ALONE, LOOSE_END, SHUT_IN, FORESIGHT, CLOSING, KINDS, RUNS = range(8)
UNFINISHED = 8  # four weights
LEFT = 1 | 1 << 7 | 1 << 14 | 1 << 21
RIGHT = LEFT << 6
SPAN = (1 << 28) - 1 - LEFT - RIGHT
# A move is a set of places: one for the card in hand, or else a bridge.
STAGES = 91
CLOSING_FROM = 32  # cards to come
MOST_STEPS = 4000  # keeps one position from taking long; past it there is no proof


@helper
def _near(ranks: int, wrap: int) -> int:
    """The ranks that join one of these, all as bits."""
    near = ranks | ranks << 1 | ranks >> 1
    return (near | wrap * (near >> 13 & 2 | (near & 1) << 13)) & 0x3FFE


@helper
def _lowest(places: int) -> int:
    place = 0
    while not places >> place & 1:
        place += 1
    return place


@rule(LIST_MOVES)
def list_moves(state: State, deal: Numbers, moves: Numbers) -> int:
    joins, path, untried = deal[SCRATCH:], deal[SCRATCH + 28 :], deal[SCRATCH + 56 :]
    of_rank, count = path, 0
    of_rank[:15] = 0
    for place in range(28):
        of_rank[state[place]] |= 1 << place
    empty = of_rank[0]
    of_rank[0], of_rank[14] = of_rank[13] * deal[WRAP], of_rank[1] * deal[WRAP]
    for place in range(28):
        rank = state[place]
        near = of_rank[rank - 1] | of_rank[rank] | of_rank[rank + 1]
        joins[place] = near & deal[NEIGHBOURS + place] if rank else 0
    # Only cards from which the right bank can be reached are worth a step.
    across, before = RIGHT & ~empty, 0
    while across != before:
        before = across
        for place in range(27, -1, -1):
            across |= (joins[place] & across > 0) << place & SPAN

    path[0], untried[0] = 0, LEFT
    if state[UNDER_WAY]:
        path[0] = deal[CHAIN]
        untried[0] = joins[deal[CHAIN_END]] & across & ~path[0]
    depth = steps = 0
    while depth >= 0:
        if not untried[depth]:
            depth -= 1
            continue
        steps += 1
        if steps > MOST_STEPS or count > MOST_MOVES - 24:
            deal[MOVES_MISSED] = 1
            break
        place = _lowest(untried[depth])
        untried[depth] ^= 1 << place
        chain = path[depth] | 1 << place
        if RIGHT >> place & 1:
            moves[count], known = chain, 0
            while moves[known] != chain:
                known += 1
            count += known == count
        else:
            depth += 1
            path[depth], untried[depth] = chain, joins[place] & across & ~chain

    if state[HAND] and not state[UNDER_WAY]:
        for place in range(28):
            if (empty & SPAN) >> place & 1:
                moves[count] = 1 << place
                count += 1
    return count


@helper
def _refill(state: State, deal: Numbers, place: int) -> None:
    if not state[place] and state[STOCK_SIZE]:
        state[STOCK_SIZE] -= 1
        state[place] = deal[STOCK + state[STOCK_SIZE]]


@rule(PLAY)
def play(state: State, deal: Numbers, move: int) -> int:
    if move & LEFT:
        for place in range(28):
            state[place] *= ~move >> place & 1
        state[UNDER_WAY] = 0
        for place in (0, 7, 14, 21, 6, 13, 20, 27):
            _refill(state, deal, place)
    else:
        state[_lowest(move)], state[HAND] = state[HAND], 0
    _refill(state, deal, HAND)
    return NO_MOVE


@helper
def _closing_cost(state: State, deal: Numbers, laid: int, left: int) -> int:
    """To win, the last cards must all leave: easiest if they are few, and close in rank."""
    if left >= CLOSING_FROM:
        return 0
    w, ranks, runs, kinds = deal[WEIGHTS:], 1 << state[HAND], 0, 0
    for at in range(state[STOCK_SIZE]):
        ranks |= 1 << deal[STOCK + at]
    for place in range(28):
        ranks |= (SPAN >> place & 1) << state[place]
    for rank in range(1, 14):
        kinds += ranks >> rank & 1
        runs += ranks >> rank & 3 == 1
    return int(w[CLOSING] * laid + w[KINDS] * kinds + w[RUNS] * runs) * (CLOSING_FROM - left) >> 4


@rule(RATE)
def rate(state: State, deal: Numbers) -> int:
    w, wrap = deal[WEIGHTS:], deal[WRAP]
    on_table = laid = ranks = 0
    for place in range(28):
        on_table += state[place] > 0
        ranks += 1 << 4 * state[place]
        laid += (state[place] > 0) & SPAN >> place
    left = state[STOCK_SIZE] + (state[HAND] > 0)
    if not laid + left:
        return WON
    cost = w[LAID] * laid + _closing_cost(state, deal, laid, left)

    # Cards that join their neighbours are likely to leave in some bridge.
    for place in range(28):
        if state[place] and SPAN >> place & 1:
            near, joined, free = _near(1 << state[place], wrap), 0, 0
            for other in (-8, -7, -6, -1, 1, 6, 7, 8):
                if 0 <= place + other < 28:
                    joined += near >> state[place + other] & 1
                    free += state[place + other] == 0
            cost += (
                w[ALONE] * (joined == 0)
                + w[LOOSE_END] * (joined < 2)
                + w[SHUT_IN] * (joined + free < 2)
            )

    # How many of the next cards would finish a bridge that goes straight across, in any order?
    # `ends` holds, for each row, four sets of ranks: after laying up to 0, 1, 2 and 3 cards.
    coming = 1 << state[HAND]
    for at in range(max(state[STOCK_SIZE] - w[FORESIGHT], 0), state[STOCK_SIZE]):
        coming |= 1 << deal[STOCK + at]
    ends, lanes = deal[SCRATCH:], 0x0001000100010001
    for row in range(4):
        ends[row] = (lanes << state[7 * row]) & 0x3FFE * lanes
    ends[4] = 0
    for column in range(1, 7):
        above = 0
        for row in range(4):
            near = above | ends[row] | ends[row + 1]
            above = ends[row]
            near |= near << 1 | near >> 1
            near |= wrap * (near >> 13 & 2 * lanes | (near & lanes) << 13)
            rank = state[7 * row + column]
            if rank:
                ends[row] = near & lanes << rank
            else:
                ends[row] = (near & (coming & 0x3FFE) * lanes) << 16 if column < 6 else 0
    reached = ends[0] | ends[1] | ends[2] | ends[3]
    for lane in range(4):
        cost += w[UNFINISHED + lane] * (reached >> 16 * lane & 0xFFFF == 0)
    return rating(90 - left, cost // 2, ranks, 104 - left - on_table)
