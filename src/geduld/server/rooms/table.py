"""A room with its cards. Every change is stored first, and only then takes effect."""

import time
from collections.abc import Sequence

from geduld.core.errors import IllegalMove
from geduld.core.moves import parse_move
from geduld.core.position import Position
from geduld.games import find_game
from geduld.games.records import MOST_MOVES, load
from geduld.games.solo_whist import SoloWhist
from geduld.games.whist_match import Match, chairs_of_seats
from geduld.server.rooms.dealing import secret_deal
from geduld.server.rooms.room import Room
from geduld.server.rooms.store import Rooms
from geduld.server.store import Store
from geduld.text import Said


class Table:
    """`position` is None before the first deal, and in a race, where each racer has their own."""

    def __init__(self, store: Store, room: Room) -> None:
        self.store, self.rooms = store, Rooms(store.database)
        self.room = room
        self.game = find_game(room.game, room.options)
        self.is_whist = isinstance(self.game, SoloWhist)
        self.position: Position | None = None
        if room.deal and not room.race:
            self.position = load(room.deal).play_all(self.rooms.moves(room.id))
        self.match = match_in(room) if self.is_whist else Match()

    @property
    def version(self) -> int:
        """Names the position, so that a move which is sent twice or late is not made."""
        moves = self.position.move_count if self.position else 0
        return self.room.deals * (MOST_MOVES + 1) + moves

    @property
    def in_play(self) -> bool:
        return self.position is not None and self.position.turn is not None

    @property
    def chairs(self) -> Sequence[int]:
        """The chair of each seat in the deal on the table, seat 1's first."""
        if not self.is_whist:
            return range(len(self.room.chairs))
        hands = self.match.hands
        return chairs_of_seats(
            hands[-1].dealer if hands and not self.in_play else self.match.dealer
        )

    def seat_of(self, player: str) -> int | None:
        chair = self.room.chair_of(player)
        return None if chair is None else self.chairs.index(chair) + 1

    @property
    def totals(self) -> list[int]:
        if self.is_whist:
            return self.match.totals
        return list(self.position.board.notes["points"]) if self.position else []

    def change(self, room: Room) -> None:
        self.rooms.save(room)
        self.room = room
        if room.phase == "lobby":
            self.position, self.match = None, match_in(room)

    def start(self) -> None:
        """Begin a match, or a rematch."""
        room = self.room.begun(time.time())
        self._deal(room, load(room.known) if room.known else secret_deal(self.game))
        self.match = match_in(room)

    def deal_next_hand(self) -> None:
        self._deal(self.room, secret_deal(self.game))

    def _deal(self, room: Room, start: Position) -> None:
        room = room.dealt(start.record())
        with self.store.database.transaction():
            self.rooms.clear_table(room.id)
            self.rooms.save(room)
        self.room, self.position = room, None if room.race else start

    def play(self, seat: int, move: str) -> None:
        """The turn is checked first, as the referee's reasons would tell of another's cards."""
        before, parsed = self.position, parse_move(move)
        if before is None or not self.in_play:
            raise IllegalMove(Said("refused.game_over"))
        if parsed and not self.game.may_make(before.board, seat, parsed):
            knock = parsed.verb == "knock"
            raise IllegalMove(Said("refused.room.no_knock" if knock else "refused.not_your_turn"))
        if before.move_count >= MOST_MOVES:
            raise IllegalMove(Said("error.too_many_moves", most=MOST_MOVES))
        position, room, match = before.play(move), self.room, self.match
        with self.store.database.transaction():
            self.rooms.add_move(room.id, before.move_count, move)
            if position.turn is None:
                match = match.after(position) if self.is_whist else match
                room = self._conclude(position, match)
        self.position, self.room, self.match = position, room, match

    def _conclude(self, end: Position, match: Match) -> Room:
        room = self.room.but(finished=(*self.room.finished, end.record()))
        if match.over or not self.is_whist:
            room = room.but(phase="finished")
            totals = match.totals if self.is_whist else end.board.notes["points"]
            for chair, total in zip(room.chairs, totals, strict=True):
                if chair.player:
                    self.keep_result(chair.player, end, total == max(totals), total)
        self.rooms.save(room)
        return room

    def keep_result(
        self, player: str, end: Position, won: bool, score: int | None, seconds: float | None = None
    ) -> None:
        """For the statistics. Playing again a deal that one has seen is like undoing it."""
        room = self.room
        seen_before = room.known and "deck" in room.known
        aids = " ".join(["hint"] * room.hinted + ["undo"] * bool(seen_before))
        seconds = seconds or time.time() - room.started
        self.store.games.add_result(player, end, won, score=score, seconds=seconds, aids=aids)


def match_in(room: Room) -> Match:
    """A whist match as far as its hands are finished. A deal that is known is played by itself."""
    rules, match = room.rules, Match(length=1, dealer=room.first_dealer)
    if not room.known:
        match = Match(4 * rules.rounds, rules.target, rules.thrown_in, rules.ties, match.dealer)
    for record in room.finished:
        match = match.after(load(record))
    return match
