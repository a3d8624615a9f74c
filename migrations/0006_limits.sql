-- Time for which a platform was not served, and the last game whose clock has had it back.
CREATE TABLE downtimes (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL,
    done_to INTEGER NOT NULL
) STRICT;

-- Telegram updates that wait for a look-up. They are confirmed meanwhile, so that no other chat waits behind them.
CREATE TABLE held_updates (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    body TEXT NOT NULL
) STRICT;
