"""The statistics, and past games to watch again."""

from typing import Annotated

from fastapi import APIRouter, Query, Response
from pydantic import BaseModel, Field

from geduld.core.errors import GeduldError
from geduld.games import find_game
from geduld.games.records import MOST_MOVES, rules_of
from geduld.server import replay
from geduld.server.context import Visiting
from geduld.server.description import description
from geduld.server.inputs import Short
from geduld.server.routes.pages import shell
from geduld.server.scene import Json, layouts, link
from geduld.server.statistics import COUNTED, Kind, Played, by_kind, counted_games, tally
from geduld.text import Said

CHARTED = 30
LISTED = 20
_QUICK_REPLAY = 600  # moves; a longer game is replayed in a worker

router = APIRouter()


@router.get("/statistics")
@router.get("/statistics/{game}")
@router.get("/past/{game_id}")
@router.get("/replay/{game}")
async def page(visitor: Visiting) -> Response:
    return shell(visitor)


def _named(kind: Kind) -> Json:
    return kind._asdict() | {"options": dict(kind.options)}


def _listed(game: Played) -> Json:
    return game._asdict() | {"kind": _named(game.kind)}


@router.get("/api/statistics")
async def statistics(visitor: Visiting, game: Short | None = None) -> Json:
    games = counted_games(visitor.store.database, visitor.player, game and find_game(game).id)
    kinds = [
        _named(kind) | tally(played) | {"latest": [_listed(each) for each in played[-CHARTED:]]}
        for kind, played in by_kind(games).items()
    ]
    return {"game": game and find_game(game).id, "total": tally(games), "kinds": kinds}


@router.get("/api/past")
async def past_games(
    visitor: Visiting, game: Short | None = None, skip: Annotated[int, Query(ge=0)] = 0
) -> Json:
    games = counted_games(visitor.store.database, visitor.player, game and find_game(game).id)
    rest = games[::-1][skip:]
    return {"games": [_listed(each) for each in rest[:LISTED]], "more": len(rest) > LISTED}


@router.get("/api/past/{game_id}")
async def past_game(game_id: str, visitor: Visiting) -> Json:
    """The link that holds the game, and that can be passed on."""
    games = visitor.store.games
    found = games.select(f"id=? AND player=? AND {COUNTED}", (game_id, visitor.player))
    if not found:
        raise GeduldError(Said("error.no_saved_game"))
    return {"link": replay.watch_link(replay.as_played(games, found[0]))}


class Watching(BaseModel):
    game: Short
    fragment: str
    page: Annotated[int, Field(ge=0, le=MOST_MOVES)] = 0


@router.post("/api/replay")
async def watch(wish: Watching, visitor: Visiting) -> Json:
    record = replay.record_in(wish.game, wish.fragment)
    game = rules_of(record)
    if len(record["moves"]) > _QUICK_REPLAY:
        found = await visitor.house.workers.run(replay.page_of, record, wish.page, visitor.language)
    else:
        found = replay.page_of(record, wish.page, visitor.language)
    numbered = not found["record"].keys() & {"deck", "setup"}
    return found | {
        "game": description(game),
        "layouts": layouts(game),
        "pageSize": replay.PAGE,
        "playLink": link(found["record"], "") if numbered else None,
    }
