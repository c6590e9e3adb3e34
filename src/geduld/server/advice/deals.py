"""Deals that are known to be winnable: one for a player, and one for each day."""

import datetime
import secrets

from geduld.core.game import Game
from geduld.core.position import begin
from geduld.server.context import Visitor
from geduld.server.scene import Json, link
from geduld.solve.deals import graded_deals, of_the_day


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


def daily_deal(game: Game, day: datetime.date) -> Json | None:
    if not (deals := graded_deals(game).get("winnable")):
        return None
    deal = of_the_day(deals, day)
    return {"game": game.id, "deal": deal, "link": link(begin(game, deal).record(), "")}
