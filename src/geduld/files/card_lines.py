"""Lines of cards: where one deck or board ends, and which of the two it is."""

import re

from geduld.core.errors import BadRecord
from geduld.core.game import Game
from geduld.core.position import Position, begin
from geduld.files.board import FIRST_LAYOUT, heading_of, is_marked, read_board, words_on
from geduld.files.lines import Line, Lines
from geduld.files.notation import card_spelled, looks_german, read_pack
from geduld.files.records import Given
from geduld.games.baker import COLUMNS, Baker
from geduld.text import Said

# Empty rows, comments, rules across the page, and what Freecell Solver says between boards.
_FILLER = re.compile(
    r"""[\s,;"]*+$|\s*+(#(\s|$|[^\W\d]{3})|//|```|sep=.$|[-=]{3}[-=\s]*+$"""
    r"|Move .* (stack|freecell|foundations)|This (game|scan) |Total number of states)"
)


def is_filler(line: Line) -> bool:
    return bool(_FILLER.match(line.text))


def is_json(line: Line) -> bool:
    return line.text.lstrip().startswith(("{", "["))


def has_cards(line: Line) -> bool:
    """Whether a line is mostly cards. One is not enough: "as" is also a word."""
    cards = [bool(card_spelled(word.text)) or looks_german(word.text) for word in words_on(line)]
    return is_marked(line) or 2 * sum(cards) > len(cards)


def read_cards(first: Line, lines: Lines, given: Given) -> Position:
    """The deck or board that begins on this line. Like Freecell Solver, take FreeCell's rules
    for a board if no game is named."""
    game = given.rules(fallback="freecell")
    block = _block(first, lines, game)
    if _is_board(block, game, named=given.game is not None):
        return read_board(block, game)
    cards = [word for line in block for word in words_on(line)]
    return begin(game, deck=" ".join(read_pack(cards, given.rules().cards, first.number)))


def _block(first: Line, lines: Lines, game: Game) -> list[Line]:
    """Take lines until the cards are all there, and not one more: a dialogue must not wait."""
    block, size = [first], len(game.cards)
    count, marked = _count(first), is_marked(first)
    while not _is_whole(block, count, marked, game):
        line = next((line for line in lines if not is_filler(line)), None)
        if line is None:
            break
        heading = heading_of(line)
        repeated = heading and any(heading_of(other) == heading for other in block)
        overshoots = not marked and not heading and count + _count(line) - size > size - count
        if is_json(line) or repeated or overshoots:
            lines.put_back(line)
            break
        block.append(line)
        count, marked = count + _count(line), marked or is_marked(line)
    return block


def _count(line: Line) -> int:
    return 0 if heading_of(line) else len(words_on(line))


def _is_whole(block: list[Line], count: int, marked: bool, game: Game) -> bool:
    size = len(game.cards)
    if marked:
        return sum(not heading_of(line) for line in block) >= len(COLUMNS)
    # A deck on one line, or eight columns, may lack a few cards and still be meant as a whole.
    if len(block) == 1 or (len(block) == len(COLUMNS) and isinstance(game, Baker)):
        return count >= size - 2
    return count >= size


def _is_board(block: list[Line], game: Game, named: bool) -> bool:
    if any(map(is_marked, block)):
        return True
    if not isinstance(game, Baker):
        return False
    widths = [_count(line) for line in block]
    wrapped = len(set(widths[:-1])) <= 1 and widths[-1] <= widths[0]
    if len(block) == len(COLUMNS) and not wrapped:
        return True
    if named and sum(widths) == len(game.cards) and _could_be_columns(widths, wrapped):
        raise BadRecord(Said("files.deck_or_board"))
    # Columns of which one is lost are better told as a board with missing cards.
    return not named and len(block) > 1 and set(widths) <= set(FIRST_LAYOUT) and not wrapped


def _could_be_columns(widths: list[int], wrapped: bool) -> bool:
    return len(widths) == len(COLUMNS) or (not wrapped and 4 < len(widths) < len(COLUMNS))
