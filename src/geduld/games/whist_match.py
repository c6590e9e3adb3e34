"""A match of Solo Whist: who deals next, the totals, and when it is over.

People keep their *chairs*, 0 to 3 clockwise. A hand's *seats* turn with the deal: seat 4 deals.
"""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from geduld.core.position import Position
from geduld.games.solo_whist import SEATS, Contract, side_tricks


def chairs_of_seats(dealer: int) -> list[int]:
    return [(dealer + seat) % 4 for seat in SEATS]


class Hand(NamedTuple):
    """A line of the score sheet, in chairs. A hand that was thrown in has no contract."""

    dealer: int
    contract: Contract | None
    tricks: int
    points: tuple[int, ...]


@dataclass(frozen=True)
class Match:
    """It lasts `length` hands, or, with a `target`, until someone has that many points."""

    length: int = 4
    target: int | None = None
    thrown_in: Literal["next", "same"] = "next"  # who deals after a hand that nobody bid
    ties: Literal["stand", "decide"] = "stand"
    dealer: int = 3  # of the next hand
    hands: tuple[Hand, ...] = ()

    def after(self, end: Position) -> "Match":
        """The match with one more finished hand."""
        chairs, notes = chairs_of_seats(self.dealer), end.board.notes
        contract: Contract | None = notes["contract"]
        if contract is None:
            hand = Hand(self.dealer, None, 0, (0, 0, 0, 0))
        else:
            tricks = side_tricks(contract, notes["winners"])
            points = contract.points(tricks)
            side = tuple(chairs[seat - 1] for seat in contract.side)
            by_chair = tuple(points[chairs.index(chair)] for chair in range(4))
            hand = Hand(self.dealer, contract._replace(side=side), tricks, by_chair)
        dealer = (self.dealer + self._counts(hand)) % 4
        return replace(self, dealer=dealer, hands=(*self.hands, hand))

    def _counts(self, hand: Hand) -> bool:
        return hand.contract is not None or self.thrown_in == "next"

    @property
    def played(self) -> int:
        """How many hands count towards the length."""
        return sum(map(self._counts, self.hands))

    @property
    def totals(self) -> list[int]:
        return [sum(hand.points[chair] for hand in self.hands) for chair in range(4)]

    @property
    def over(self) -> bool:
        totals = self.totals
        due = self.played >= self.length if self.target is None else self._reached(self.target)
        return due and (self.ties == "stand" or totals.count(max(totals)) == 1)

    def _reached(self, target: int) -> bool:
        """At any time: the hand that decides a tie may take both leaders below the target."""
        totals = [0, 0, 0, 0]
        for hand in self.hands:
            totals = [total + points for total, points in zip(totals, hand.points, strict=True)]
            if max(totals) >= target:
                return True
        return False
