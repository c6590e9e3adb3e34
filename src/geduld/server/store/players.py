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
            holder = self.holder_of(ticket, purpose)
            if holder is None:
                return False
            connection.execute("DELETE FROM tickets WHERE secret_hash=?", [_hashed(ticket)])
            change = {"new": holder, "old": self.known_by(secret), "hash": _hashed(secret)}
            if change["old"] != OWNER:
                for table in ("games", "browsers", "settings"):
                    connection.execute(
                        f"UPDATE OR IGNORE {table} SET player=:new WHERE player=:old", change
                    )
                for_old = "INSERT OR REPLACE INTO browsers VALUES (:old, :new)"
                connection.execute(for_old, change)
                # A game that both had, by way of an export file, is kept once.
                connection.execute(
                    "DELETE FROM games WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER"
                    " (PARTITION BY game, created, json_extract(record, '$.deal')"
                    " ORDER BY outcome IS 'won' DESC, updated DESC) AS copy"
                    " FROM games WHERE player=:new) WHERE copy>1)",
                    change,
                )
            connection.execute("INSERT OR REPLACE INTO browsers VALUES (:hash, :new)", change)
        return True

    def holder_of(self, ticket: str, purpose: str) -> str | None:
        """Whose ticket this is, while it is good. Asking does not spend it."""
        query = "SELECT player FROM tickets WHERE secret_hash=? AND purpose=? AND expires>?"
        rows = self._database.rows(query, (_hashed(ticket), purpose, time.time()))
        return str(rows[0]["player"]) if rows else None

    def forget(self, player: str, staying: str | None) -> None:
        """Settings and tickets go, and every browser is parted from the player but `staying`."""
        with self._database.transaction() as connection:
            joined = "SELECT secret_hash FROM browsers WHERE player=?1"
            for table in ("settings", "tickets"):
                query = f"DELETE FROM {table} WHERE player=?1 OR player IN ({joined})"
                connection.execute(query, [player])
            query = "DELETE FROM browsers WHERE player=? AND secret_hash IS NOT ?"
            connection.execute(query, (player, staying and _hashed(staying)))

    def settings(self, player: str) -> dict[str, Any]:
        rows = self._database.rows("SELECT settings FROM settings WHERE player=?", [player])
        return dict(json.loads(rows[0]["settings"])) if rows else {}

    def save_settings(self, player: str, settings: dict[str, Any]) -> None:
        with self._database.transaction() as connection:
            values = (player, json.dumps(settings))
            connection.execute("INSERT OR REPLACE INTO settings VALUES (?,?)", values)
