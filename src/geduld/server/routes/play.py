"""Opening a patience, and the line over which it is played."""

import json

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel

from geduld.core.errors import GeduldError
from geduld.core.game import Game
from geduld.core.position import begin
from geduld.games import find_game
from geduld.games.records import random_deal
from geduld.server import limits
from geduld.server.advice import messages  # noqa: F401  (importing them makes them known)
from geduld.server.advice.adviser import advise
from geduld.server.advice.deals import wished_deal
from geduld.server.context import Visiting, Visitor
from geduld.server.description import description
from geduld.server.inputs import Options, Short, deal_number, linked_game, read_message
from geduld.server.line import Line
from geduld.server.live import LiveGame
from geduld.server.messages import Message
from geduld.server.scene import Json, layouts, link
from geduld.server.sitting import Sitting
from geduld.server.store.games import SavedGame, Stale
from geduld.text import Said

router = APIRouter(prefix="/api/games")


class Wish(BaseModel):
    """Which game to open: one by its `id`, a `deal`, or else the latest that is unfinished."""

    game: Short
    options: Options = {}
    deal: Short | None = None
    id: Short | None = None
    fresh: bool = False  # start anew, even if this deal has been begun
    leaving: Short | None = None  # the game that is put away for this one


def opened(saved: SavedGame) -> Json:
    """What the page needs to lay a saved game's table."""
    record = json.loads(saved.record)
    game = find_game(saved.game, record["options"])
    return {
        "id": saved.id,
        "deal": record.get("deal"),
        "link": link(record, saved.id),
        "game": description(game),
        "layouts": layouts(game),
    }


@router.post("")
async def open_game(wish: Wish, visitor: Visiting) -> Json:
    game = linked_game(wish.game, wish.options)
    if game.seats > 1:
        return {"game": description(game)}
    return opened(_resumed(wish, game, visitor) or _begun(wish, game, visitor))


def _resumed(wish: Wish, game: Game, visitor: Visitor) -> SavedGame | None:
    games = visitor.store.games
    if wish.id is not None:
        if saved := games.get(visitor.player, wish.id):
            return saved
        raise GeduldError(Said("error.no_saved_game"))
    if wish.fresh:
        return None
    if wish.deal is not None:
        return games.of_deal(visitor.player, begin(game, deal_number(wish.deal)))
    asked = {name: value for name, value in game.options.items() if name in wish.options}
    for saved in games.unfinished(visitor.player):
        if saved.game == game.id and asked.items() <= json.loads(saved.record)["options"].items():
            return saved
    return None


def _begun(wish: Wish, game: Game, visitor: Visitor) -> SavedGame:
    winnable = wished_deal(game, visitor) if wish.deal is None else None
    start = begin(game, winnable or random_deal() if wish.deal is None else deal_number(wish.deal))
    with visitor.store.database.transaction():
        if wish.leaving:
            visitor.store.games.put_away(visitor.player, wish.leaving)
        return visitor.store.games.begin(visitor.player, start, "winnable" if winnable else "")


@router.delete("/{game_id}", status_code=204)
async def put_away(game_id: str, visitor: Visiting) -> None:
    visitor.store.games.put_away(visitor.player, game_id)


@router.websocket("/{game_id}/live")
async def live_line(socket: WebSocket, game_id: str, visitor: Visiting) -> None:
    line, tables = Line(socket), visitor.house.live
    try:
        live = _joined(game_id, visitor)
    except GeduldError as error:
        return await line.turn_away(error.said)

    async def handle(text: str) -> None:
        _answer(text, live, line, visitor)

    live.lines.add(line)
    line.send(live.state())
    try:
        await line.serve(handle)
    finally:
        live.lines.remove(line)
        if not live.lines:
            tables.pop(game_id).close()


def _joined(game_id: str, visitor: Visitor) -> LiveGame:
    saved, tables = visitor.store.games.get(visitor.player, game_id), visitor.house.live
    if saved is None:
        raise GeduldError(Said("error.no_saved_game"))
    if game_id not in tables:
        tables[game_id] = LiveGame(Sitting(visitor.store.games, saved))
        advise(tables[game_id], visitor.house.workers)
    elif len(tables[game_id].lines) >= limits.TABS_ON_A_GAME:
        raise GeduldError(Said("guard.too_many"))
    elif saved.version != tables[game_id].sitting.saved.version:
        tables[game_id].take_over(Sitting(visitor.store.games, saved))
    return tables[game_id]


def _answer(text: str, live: LiveGame, line: Line, visitor: Visitor) -> None:
    try:
        read_message(text, Message.kinds).answer(live, line)
    except Stale:
        games = visitor.store.games
        if found := games.select("id=?", [live.sitting.saved.id]):
            live.take_over(Sitting(games, found[0]), line)
        else:
            line.refuse(Said("error.no_saved_game"))
            line.close()
