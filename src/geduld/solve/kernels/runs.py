"""Aribert and Nasty Elevens, for the sweep search.

Suits do not matter, only colours. So there are two families, of four runs each: red king, black
queen, and so on, and the other way round. A card is 2 * height + family, and lies on card + 2.
"""

from geduld.solve.kernels.jit import helper
from geduld.solve.kernels.sweep_rules import (
    DEAD,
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

# The state: where each column starts (and the last one ends), and then the columns, end to end.
STARTS, STOCK_SIZE, RUNS_OUT, CARDS, SIZE = 0, 13, 14, 16, 120
FACE_DOWN, KIND, ACE = 32, 31, 14
# The deal.
COLUMNS, HEAD, STOCK, WEIGHTS = OWN, OWN + 1, OWN + 2, OWN + 84
# A move is 16 * source + target.
OUT, DEAL = 15, 256
STAGES = 16


@helper
def _run_length(state: State, column: int) -> int:
    start, end = state[column], state[column + 1]
    at = end - 1
    while at > start and state[at - 1] == state[at] + 2:
        at -= 1
    return end - at if end > start else 0


@helper
def _open(state: State, deal: Numbers, column: int, size: int) -> None:
    """Make room for cards on top of a column, or with a negative size take cards away."""
    end, last = state[column + 1], state[deal[COLUMNS]]
    if size > 0:
        for at in range(last - 1, end - 1, -1):
            state[at + size] = state[at]
    else:
        for at in range(end, last):
            state[at + size] = state[at]
        for at in range(last + size, last):
            state[at] = 0
    for later in range(column + 1, deal[COLUMNS] + 1):
        state[later] += size


@helper
def _uncover(state: State, deal: Numbers, column: int) -> None:
    while state[column + 1] > state[column]:
        top = state[column + 1] - 1
        state[top] &= KIND
        if state[top] >> 1 <= deal[HEAD]:
            break
        _open(state, deal, column, -1)  # an ace of Nasty Elevens


@helper
def _shift(state: State, source: int, target: int, size: int) -> None:
    first = state[state[source + 1] - size]
    if source < target:
        end = state[target + 1] - size
        for at in range(state[source + 1] - size, end):
            state[at] = state[at + size]
        for column in range(source + 1, target + 1):
            state[column] -= size
    else:
        end = state[target + 1] + 0
        for at in range(state[source + 1] - size - 1, end - 1, -1):
            state[at + size] = state[at]
        for column in range(target + 1, source + 1):
            state[column] += size
    for index in range(size):
        state[end + index] = first - 2 * index


@helper
def _top(state: State, column: int) -> int:
    return state[state[column + 1] - 1] if state[column + 1] > state[column] else 0


@rule(LIST_MOVES)
def list_moves(state: State, deal: Numbers, moves: Numbers) -> int:
    columns, head, count = deal[COLUMNS], deal[HEAD], 0
    ending = deal[PRUNE] and not state[STOCK_SIZE]
    takers = moves[-32:]  # for each card, the columns that it tops; an empty one has card 0
    takers[:] = 0
    headed = 0
    for column in range(columns):
        top = _top(state, column)
        takers[top] |= 1 << column
        if top and (top >> 1) + _run_length(state, column) - 1 == head:
            headed |= 1 << column
    # Once nothing more is dealt, one empty column is as good as another.
    empty = takers[0] & -takers[0] if ending else takers[0]
    for source in range(columns):
        length, card = _run_length(state, source), _top(state, source)
        for size in range(1, length + 1):
            targets = takers[card + 2]
            if card >> 1 == head:
                targets = empty if size < state[source + 1] - state[source] else 0
            elif ending and size < length:
                # Splitting a run only swaps two equal top cards, and every run still starts with
                # the same card. So it opens no move, except towards a full run; and that can be
                # put together on its head, link by link. Only a deal tells the columns apart.
                targets &= headed
            target = 0
            while targets:
                if targets & 1:
                    moves[count] = 16 * source + target
                    count += 1
                targets, target = targets >> 1, target + 1
            card += 2
        if length == head - 1:
            moves[count] = 16 * source + OUT
            count += 1
    if state[STOCK_SIZE]:
        moves[count] = DEAL
        count += 1
    return count


@rule(PLAY)
def play(state: State, deal: Numbers, move: int) -> int:
    head = deal[HEAD]
    if move == DEAL:
        for column in range(deal[COLUMNS]):
            first = (_top(state, column) >> 1) + _run_length(state, column) - 1
            if state[STOCK_SIZE] and first != ACE:
                state[STOCK_SIZE] -= 1
                card = deal[STOCK + state[STOCK_SIZE]]
                if card >> 1 <= head:
                    _open(state, deal, column, 1)
                    state[state[column + 1] - 1] = card
        return NO_MOVE
    source, target = move >> 4, move & 15
    if target == OUT:
        state[RUNS_OUT + (_top(state, source) & 1)] += 1
        _open(state, deal, source, 1 - head)
    else:
        under = _top(state, target) >> 1 or head + 1
        _shift(state, source, target, under - (_top(state, source) >> 1))
    _uncover(state, deal, source)
    return NO_MOVE


@rule(RATE)
def rate(state: State, deal: Numbers) -> int:
    """Mostly the cost of the *breaks*: cards that do not lie where they can stay."""
    if state[RUNS_OUT] + state[RUNS_OUT + 1] == 8:
        return WON
    head, w = deal[HEAD], deal[WEIGHTS:]
    cost = w[0] * (8 - state[RUNS_OUT] - state[RUNS_OUT + 1])
    tops = 0
    for column in range(deal[COLUMNS]):
        start, end = state[column], state[column + 1]
        if start == end:
            cost -= w[1]
            continue
        # Which cards lie beneath: at least once, twice, three and four times.
        once = twice = thrice = four_times = 0
        breaks, under, first = 0, 0, 0
        for at in range(start, end):
            card = state[at] & KIND
            if card >> 1 > head:
                continue
            if under != card + 2:
                first = card
                if card >> 1 == head:
                    if at > start:
                        cost += w[2] + w[3] * (at - start) // 4
                        breaks += 1
                else:
                    parent = card + 2
                    beneath = (once >> parent & 1) + (twice >> parent & 1)
                    beneath += (thrice >> parent & 1) + (four_times >> parent & 1)
                    beneath += state[RUNS_OUT + (card & 1)]
                    # A card has to leave for a card one higher; none beneath it can be reached.
                    if beneath == 4 and deal[PRUNE]:
                        return DEAD
                    beneath -= state[RUNS_OUT + (card & 1)]
                    cost += w[4] + w[5] * beneath + w[6] * (beneath >> 1) + w[7] * (card >> 1) // 8
                    cost += w[8] * (at - start) // 8
                    if at == start:
                        cost += w[9]
                    if under & KIND > card:
                        cost -= w[10]
                    if under & KIND < 6:
                        cost -= w[15]
                    breaks += 1
            under = state[at]
            if under & FACE_DOWN:
                cost += w[11]
            bit = 1 << card
            four_times |= thrice & bit
            thrice |= twice & bit
            twice |= once & bit
            once |= bit
        cost += w[12] * breaks * breaks // 8
        if not breaks:
            cost -= w[13]
        if first >> 1 == head:
            cost -= w[14]
        if under >= 6 and not tops >> under & 1:
            cost -= w[16]
        tops |= 1 << under
    stage = (82 - state[STOCK_SIZE] + 10) // 11 if head != ACE else (59 - state[STOCK_SIZE]) // 4
    if head == ACE and not state[STOCK_SIZE]:
        stage = 15
    return rating(stage, 200 + cost // 2, 0)
