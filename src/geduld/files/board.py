"""Freecell Solver's board text: foundations, cells, then a line for each column."""

import re
from collections.abc import Sequence

from geduld.core.cards import CARDS, RANKS, SUITS
from geduld.core.errors import BadRecord
from geduld.core.game import Game
from geduld.core.position import Position, begin
from geduld.files.errors import RefusedInput
from geduld.files.lines import Line
from geduld.files.notation import Word, card_spelled, read_card, read_pack, words
from geduld.games.baker import CELLS, COLUMNS, FOUNDATIONS, Baker
from geduld.games.setups import set_up
from geduld.text import Said

FIRST_LAYOUT = [7, 7, 7, 7, 6, 6, 6, 6]

_HEADING = re.compile(
    r"""[\s"]*(?:(?P<foundations>foundations?|founds?|decks?)|(?P<cells>free ?cells?|cells|fc))"""
    r"\s*:",
    re.IGNORECASE,
)
_COLUMN_MARK = re.compile(r'[\s"]*:')
_HOME = re.compile(r"(.)[-–:]?(10|.)")


def heading_of(line: Line) -> str | None:
    """ "foundations" or "cells", if that is what the line lists."""
    match = _HEADING.match(line.text)
    return match.lastgroup if match else None


def is_marked(line: Line) -> bool:
    """Whether a line can only be part of a board."""
    return bool(_HEADING.match(line.text) or _COLUMN_MARK.match(line.text))


def words_on(line: Line) -> list[Word]:
    text = line.text.partition(":")[2] if is_marked(line) else line.text
    return [Word(line.number, word) for word in words(text)]


def read_board(lines: Sequence[Line], game: Game) -> Position:
    first = lines[0].number
    if not isinstance(game, Baker):
        raise BadRecord(Said("files.board_game", game=game.id))
    piles: dict[str, list[Word]] = {}
    for line in lines:
        if heading := heading_of(line):
            piles |= _foundations(line) if heading == "foundations" else _cells(line)
    columns = _columns([line for line in lines if not heading_of(line)])
    piles |= zip(COLUMNS, columns, strict=False)
    if not any(piles.values()):
        raise BadRecord(Said("files.empty_board"))
    read_pack([word for pile in piles.values() for word in pile], game.cards, first)
    if [len(column) for column in columns] == FIRST_LAYOUT:
        deck = (read_card(each[row]) for row in range(7) for each in columns if row < len(each))
        return begin(game, deck=" ".join(deck))
    return set_up(game, {name: " ".join(map(read_card, pile)) for name, pile in piles.items()})


def _columns(lines: list[Line]) -> list[list[Word]]:
    if len(lines) > len(COLUMNS):
        raise RefusedInput(lines[len(COLUMNS)].number, Said("files.columns", count=len(lines)))
    # Where columns are wanting, blank lines between them stand for the empty ones.
    if lines and lines[-1].number - lines[0].number < len(COLUMNS):
        by_number = {line.number: words_on(line) for line in lines}
        return [by_number.get(lines[0].number + index, []) for index in range(len(COLUMNS))]
    return [words_on(line) for line in lines]


def _foundations(line: Line) -> dict[str, list[Word]]:
    piles: dict[str, list[Word]] = {}
    for word in words_on(line):
        match = _HOME.fullmatch(word.text)
        empty = bool(match and match[2] == "0")
        top = card_spelled(word.text)
        if match and not top:
            top = card_spelled(("A" if match[2] in "01" else match[2]) + match[1])
        if top is None or (name := FOUNDATIONS[SUITS.index(top.suit)]) in piles:
            raise RefusedInput(line.number, Said("files.foundation", name=word.text[:20]))
        ranks = "" if empty else RANKS[: top.rank]
        piles[name] = [Word(line.number, CARDS[rank + top.suit]) for rank in ranks]
    return piles


def _cells(line: Line) -> dict[str, list[Word]]:
    text = line.text.partition(":")[2].rstrip()
    cards = words(text)
    # Freecell Solver prints an empty cell as four spaces.
    fields = [text[start : start + 4] for start in range(0, len(text), 4)]
    if len(fields) <= len(CELLS) and all(re.fullmatch(r" {4}| +\w{2,3}", f) for f in fields):
        cards = [field.strip() for field in fields]
    cards = [card.strip("-–*_") for card in cards]
    if any(cards[len(CELLS) :]):
        raise RefusedInput(line.number, Said("files.cells"))
    return {
        name: [Word(line.number, card)] for name, card in zip(CELLS, cards, strict=False) if card
    }


def board_text(position: Position) -> str:
    """The position as `fc-solve` reads it."""
    if not isinstance(position.game, Baker):
        raise BadRecord(Said("files.board_game", game=position.game.id))
    board = position.board
    heights = {suit: len(board[name]) for suit, name in zip(SUITS, FOUNDATIONS, strict=True)}
    homes = (f"{suit}-{('0' + RANKS)[heights[suit]]}" for suit in "HCDS")
    lines = [
        " ".join(["Foundations:", *homes]),
        " ".join(["Freecells:", *(board.top(name) or "-" for name in CELLS)]),
        *(" ".join([":", *board[name]]) for name in COLUMNS),
    ]
    return "\n".join(lines) + "\n"


def solver_flags(game: Game) -> str:
    """What tells `fc-solve` the rules, which a board does not name. None for its own FreeCell."""
    flags = ["--game bakers_game"] if game.id == "baker" else []
    if game.options["spaces"] == "kings":
        flags.append("--empty-stacks-filled-by kings")
    return " ".join(flags)
