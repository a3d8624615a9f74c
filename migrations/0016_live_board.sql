-- What lets one browser tab play as a person. Only the SHA-256 of its secret is kept. A pass begins as a link, unless it
-- is a Mini App's, and gets a new secret when that link is opened. `scene` is what the tab showed last.
CREATE TABLE passes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    digest TEXT NOT NULL UNIQUE,
    is_link INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    scene TEXT NOT NULL,
    locale TEXT,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX passes_by_person ON passes (person_id);
CREATE INDEX passes_by_room ON passes (room_id);

-- The one secret that signs the keys for watching games.
CREATE TABLE signing_secret (id INTEGER PRIMARY KEY CHECK (id = 1), secret TEXT NOT NULL) STRICT;

-- Whether each player had the live board in sight when they last acted.
ALTER TABLE games ADD COLUMN white_page_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_page_open INTEGER NOT NULL DEFAULT 0;
-- The game that began as this one's rematch, which may have been deleted since.
ALTER TABLE games ADD COLUMN rematch_id INTEGER;
