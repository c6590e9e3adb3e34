"""Winnable deals, and the deal of the day."""

import datetime

from fastapi import APIRouter, Request

from geduld.games import GAMES
from geduld.server.advice.deals import daily_deal
from geduld.server.inputs import linked_game
from geduld.server.scene import Json
from geduld.solve.deals import file_of, graded_deals, of_the_day

router = APIRouter(prefix="/api/deals")


@router.get("")
async def deal_of_the_day(day: datetime.date) -> Json | None:
    """Of the games that leave the player a choice, each has its day in turn."""
    games = {name: game() for name, game in GAMES.items() if not game.runs_itself}
    names = [name for name, game in games.items() if file_of(game).exists()]
    return daily_deal(games[of_the_day(names, day)], day) if names else None


@router.get("/{name}")
async def deals_of_game(name: str, day: datetime.date, request: Request, deal: int = 0) -> Json:
    """What kinds there are with the options in the query, and of which kind one deal is."""
    game = linked_game(name, request.query_params)
    graded = graded_deals(game)
    kind = next((kind for kind in reversed(graded) if deal in graded[kind]), None)
    return {"kinds": list(graded), "kind": kind, "daily": daily_deal(game, day)}
