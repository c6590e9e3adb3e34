"""Winnable deals, and the deal of the day."""

import datetime
import secrets

from fastapi import APIRouter, Request

from geduld.core.game import Game
from geduld.core.position import begin
from geduld.games import GAMES, find_game
from geduld.server.advice import messages  # noqa: F401  (importing them makes them known)
from geduld.server.context import Visitor
from geduld.server.scene import Json, link
from geduld.solve.deals import file_of, graded_deals, of_the_day

router = APIRouter(prefix="/api/deals")


def wished_deal(game: Game, visitor: Visitor) -> int | None:
    """A winnable deal that is new to the player, if their settings ask for one and there is one."""
    kind = visitor.settings.deals
    graded = {} if kind == "any" else graded_deals(game)
    deals = graded.get(kind) or graded.get("winnable", [])
    lots = secrets.SystemRandom().sample(deals, min(len(deals), 20))
    new = (
        deal for deal in lots if not visitor.store.games.of_deal(visitor.player, begin(game, deal))
    )
    return next(new, lots[0] if lots else None)


def _daily(game: Game, day: datetime.date) -> Json | None:
    if not (deals := graded_deals(game).get("winnable")):
        return None
    deal = of_the_day(deals, day)
    return {"game": game.id, "deal": deal, "link": link(begin(game, deal).record(), "")}


@router.get("")
async def deal_of_the_day(day: datetime.date) -> Json | None:
    """Of the games that leave the player a choice, each has its day in turn."""
    games = {name: game() for name, game in GAMES.items() if not game.runs_itself}
    names = [name for name, game in games.items() if file_of(game).exists()]
    return _daily(games[of_the_day(names, day)], day) if names else None


@router.get("/{name}")
async def deals_of_game(name: str, day: datetime.date, request: Request, deal: int = 0) -> Json:
    """What kinds there are with the options in the query, and of which kind one deal is."""
    choices = find_game(name).choices
    game = find_game(
        name, {key: value for key, value in request.query_params.items() if key in choices}
    )
    graded = graded_deals(game)
    kind = next((kind for kind in reversed(graded) if deal in graded[kind]), None)
    return {"kinds": list(graded), "kind": kind, "daily": _daily(game, day)}
