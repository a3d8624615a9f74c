-- Dates are written YYYY-MM-DD. Ratings are stored in millionths.

ALTER TABLE rooms ADD COLUMN daily_time TEXT;
ALTER TABLE rooms ADD COLUMN daily_zone TEXT;
ALTER TABLE rooms ADD COLUMN daily_due_at INTEGER;
ALTER TABLE rooms ADD COLUMN daily_posted_on TEXT;
CREATE INDEX rooms_due ON rooms (platform, daily_due_at) WHERE daily_due_at IS NOT NULL;

ALTER TABLE people ADD COLUMN rating INTEGER;
ALTER TABLE people ADD COLUMN deviation INTEGER;
ALTER TABLE people ADD COLUMN volatility INTEGER;
ALTER TABLE people ADD COLUMN rated_at INTEGER;

-- One date's puzzle in one room.
CREATE TABLE dailies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    date TEXT NOT NULL,
    UNIQUE (room_id, date)
) STRICT;

-- Who opened it from that room. They are listed there once they have solved it.
CREATE TABLE solvers (
    daily_id INTEGER NOT NULL REFERENCES dailies ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    listed INTEGER NOT NULL,
    PRIMARY KEY (daily_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX solvers_by_person ON solvers (person_id);

-- A practice puzzle has no date.
CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people,
    room_id INTEGER REFERENCES rooms ON DELETE SET NULL,
    date TEXT,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    solution TEXT NOT NULL,
    progress INTEGER NOT NULL,
    tries INTEGER NOT NULL,
    hinted INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    expires_at INTEGER,
    solved_at INTEGER,
    UNIQUE (person_id, date)
) STRICT;
CREATE INDEX attempts_by_room ON attempts (room_id, person_id) WHERE room_id IS NOT NULL;
CREATE INDEX attempts_unsolved ON attempts (expires_at) WHERE solved_at IS NULL;
