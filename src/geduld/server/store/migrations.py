"""The schema, as the steps that lead to it. A database's version is the number that it has had.

Steps are only ever appended: a released one never changes.
"""

MIGRATIONS: tuple[str, ...] = (
    """
    CREATE TABLE browsers (secret_hash TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE tickets (
        secret_hash TEXT PRIMARY KEY, player TEXT NOT NULL, purpose TEXT NOT NULL,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE settings (player TEXT PRIMARY KEY, settings TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        player TEXT NOT NULL,
        game TEXT NOT NULL,
        record TEXT NOT NULL,       -- JSON; a patience's moves are not in it, but in `moves`
        shared INTEGER NOT NULL,    -- played with others; kept here only for the statistics
        cursor INTEGER NOT NULL,    -- moves on the table; later rows of `moves` are for redo
        version INTEGER NOT NULL,   -- rises with every change of position
        outcome TEXT,               -- 'won', which stays, or 'lost'
        touched INTEGER NOT NULL,   -- the player has made a move
        put_away INTEGER NOT NULL,  -- left for a new deal
        aids TEXT NOT NULL,         -- words: 'hint', 'undo', 'winnable'
        score INTEGER,
        seconds REAL NOT NULL,
        created REAL NOT NULL,
        updated REAL NOT NULL
    );
    CREATE INDEX games_of_player ON games (player, game);
    CREATE TABLE moves (
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
    """,
    """
    CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        people TEXT NOT NULL,   -- the host and all who are seated, each between spaces
        phase TEXT NOT NULL,
        updated REAL NOT NULL,  -- when it last changed, or was entered or left
        state TEXT NOT NULL     -- JSON: see rooms/room.py
    );
    CREATE TABLE room_moves (
        room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (room_id, number)
    ) WITHOUT ROWID;
    """,
    "CREATE INDEX games_by_beginning ON games (player, created);",
)
