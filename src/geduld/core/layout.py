"""Where piles lie, in card widths. The page scales a layout and knows nothing else of a game."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

CARD_HEIGHT = 1.4
ACROSS = 1.1  # from one pile to the next in a row
DOWN = 1.55  # from one row of piles to the next

Spread = Literal["stack", "down", "right", "fan", "rows"]


@dataclass(frozen=True)
class Slot:
    """A pile's place. Its cards spread over `room`, and tighten when that is too little.

    "rows" lays cards side by side on `lines` lines. `shows` spreads only so many top cards.
    `mark` is drawn on the empty place: a rank, a suit, both, or "stock", "out", "cell", or "closed"
    where no card may be laid. `builds` is shown as an arrow, where foundations run both ways.
    """

    x: float
    y: float
    spread: Spread = "stack"
    room: float = 1
    lines: int = 1
    shows: int = 0
    mark: str = ""
    builds: Literal["up", "down"] | None = None


Slots = dict[str, Slot]


@dataclass(frozen=True)
class Layout:
    """One arrangement. A game offers several; the page takes that with the largest cards.

    A `makeshift` departs from the source's picture, and is taken only where it gains much.
    A `finale` is shown instead of the others once the game is won.
    `zones` are tinted areas of the felt, each a kind and the piles that it lies under.
    """

    slots: Slots
    makeshift: bool = False
    zones: Sequence[tuple[str, Sequence[str]]] = field(default=())
    finale: bool = False


def grid(
    piles: Sequence[str],
    x: float,
    y: float,
    columns: int = 0,
    across: float = ACROSS,
    down: float = DOWN,
    marks: Sequence[str] = (),
    **slot: Any,
) -> Slots:
    """Piles row by row, or in one row if no number of columns is given. `marks` repeat."""
    columns = columns or len(piles)
    return {
        name: Slot(
            round(x + index % columns * across, 3),
            round(y + index // columns * down, 3),
            mark=marks[index % len(marks)] if marks else "",
            **slot,
        )
        for index, name in enumerate(piles)
    }


def stock(x: float, y: float) -> Slots:
    return {"s": Slot(x, y, mark="stock")}


def out(x: float, y: float) -> Slots:
    return {"out": Slot(x, y, mark="out")}


def long_columns(columns: Sequence[str]) -> list[Layout]:
    """Nothing but a stock, many columns and the cards that are out: wide, tall, and in tiers."""
    across, half = 1.08, (len(columns) + 1) // 2
    last = (len(columns) - 1) * across
    return [
        Layout(
            stock(0, 0) | out(0, 1.6) | grid(columns, 1.25, 0, 0, across, spread="down", room=6.4)
        ),
        Layout(
            stock(0, 0) | out(last, 0) | grid(columns, 0, 1.6, 0, across, spread="down", room=9)
        ),
        Layout(
            stock(0, 0)
            | out((half - 1) * ACROSS, 0)
            | grid(columns, 0, DOWN, half, down=5.2, spread="down", room=5),
            makeshift=True,
        ),
    ]
