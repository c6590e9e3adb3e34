PRAGMA application_id=1195721813;
PRAGMA user_version=3;
BEGIN TRANSACTION;
CREATE TABLE browsers (secret_hash TEXT PRIMARY KEY, player TEXT NOT NULL) WITHOUT ROWID;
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
INSERT INTO "games" VALUES('91e759fb7e85201d8566d1ed','owner','baker','{"deal": 1, "format": 1, "game": "baker", "moves": [], "options": {"spaces": "kings"}}',0,1,3,NULL,1,0,'undo',NULL,1.52122799954668153077e-03,1.79819729616134047506e+09,1.79819729616558718681e+09);
CREATE TABLE moves (
        game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        automatic INTEGER NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('91e759fb7e85201d8566d1ed',0,'t1-c1',0);
INSERT INTO "moves" VALUES('91e759fb7e85201d8566d1ed',1,'t2-c2',0);
CREATE TABLE room_moves (
        room_id TEXT NOT NULL REFERENCES rooms (id) ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (room_id, number)
    ) WITHOUT ROWID;
CREATE TABLE rooms (
        id TEXT PRIMARY KEY,
        people TEXT NOT NULL,   -- the host and all who are seated, each between spaces
        phase TEXT NOT NULL,
        updated REAL NOT NULL,  -- when it last changed, or was entered or left
        state TEXT NOT NULL     -- JSON: see rooms/room.py
    );
CREATE TABLE settings (player TEXT PRIMARY KEY, settings TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('owner','{"large": true}');
CREATE TABLE tickets (
        secret_hash TEXT PRIMARY KEY, player TEXT NOT NULL, purpose TEXT NOT NULL,
        expires REAL NOT NULL
    ) WITHOUT ROWID;
CREATE INDEX games_of_player ON games (player, game);
CREATE INDEX games_by_beginning ON games (player, created);
COMMIT;
