"""Players. There are no accounts: a browser's secret stands for one, and tickets join browsers."""

import hashlib
import json
import secrets
import time
from typing import Any

from geduld.server.store.database import Database

OWNER = "owner"
TICKET_SECONDS = 600


def new_secret() -> str:
    return secrets.token_hex(24)


def _hashed(secret: str) -> str:
    """Only hashes are stored, so that a copy of the database lets nobody in."""
    return hashlib.sha256(secret.encode()).hexdigest()


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database

    def known_by(self, secret: str) -> str:
        """A browser is a player of its own, with no row, until a ticket joins it to another."""
        rows = self._database.rows(
            "SELECT player FROM browsers WHERE secret_hash=?", [_hashed(secret)]
        )
        return str(rows[0]["player"]) if rows else _hashed(secret)

    def new_ticket(self, player: str, purpose: str) -> str:
        """A secret that makes one browser this player, once, within ten minutes."""
        ticket = new_secret()
        with self._database.transaction() as connection:
            connection.execute("DELETE FROM tickets WHERE expires<?", [time.time()])
            values = (_hashed(ticket), player, purpose, time.time() + TICKET_SECONDS)
            connection.execute("INSERT INTO tickets VALUES (?,?,?,?)", values)
        return ticket

    def redeem(self, ticket: str, purpose: str, secret: str) -> bool:
        """Make a browser the ticket's player. The games that it had of its own come along."""
        with self._database.transaction() as connection:
            where = "FROM tickets WHERE secret_hash=? AND purpose=? AND expires>?"
            values = (_hashed(ticket), purpose, time.time())
            row = connection.execute(f"SELECT player {where}", values).fetchone()
            if row is None:
                return False
            connection.execute(f"DELETE {where}", values)
            change = {"new": row["player"], "old": self.known_by(secret), "hash": _hashed(secret)}
            if change["old"] != OWNER:
                for table in ("games", "browsers", "settings"):
                    connection.execute(
                        f"UPDATE OR IGNORE {table} SET player=:new WHERE player=:old", change
                    )
                for_old = "INSERT OR REPLACE INTO browsers VALUES (:old, :new)"
                connection.execute(for_old, change)
            connection.execute("INSERT OR REPLACE INTO browsers VALUES (:hash, :new)", change)
        return True

    def settings(self, player: str) -> dict[str, Any]:
        rows = self._database.rows("SELECT settings FROM settings WHERE player=?", [player])
        return dict(json.loads(rows[0]["settings"])) if rows else {}

    def save_settings(self, player: str, settings: dict[str, Any]) -> None:
        with self._database.transaction() as connection:
            values = (player, json.dumps(settings))
            connection.execute("INSERT OR REPLACE INTO settings VALUES (?,?)", values)
