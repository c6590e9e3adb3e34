"""Solo Whist players."""

from geduld.bots import Choice
from geduld.bots.whist import thumb
from geduld.bots.whist.table import Table, hand_in
from geduld.core.view import View
from geduld.solve.whist_deal import NAMES
from geduld.text import Said


def choose(view: View, level: str, seed: int | None) -> Choice:
    assert view.seat
    hand = hand_in(view, view.seat - 1)
    if view.notes["phase"] == "auction":
        return thumb.call(hand, view.notes["contract"], view.legal)
    card, reason = thumb.advise(Table.seen_in(view), hand)
    return Choice(NAMES[card], Said(reason))
