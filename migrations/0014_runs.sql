-- A run of puzzles. The puzzle that it has come to is its person's attempt of the kind 'run'.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    room_id INTEGER REFERENCES rooms ON DELETE SET NULL,
    score INTEGER NOT NULL DEFAULT 0,
    misses INTEGER NOT NULL DEFAULT 0,
    ended_at INTEGER
) STRICT;
CREATE INDEX runs_by_person ON runs (person_id, id);
CREATE INDEX runs_by_room ON runs (room_id) WHERE room_id IS NOT NULL;

-- The puzzles of each person's last two runs, which the later one does not repeat.
CREATE TABLE run_puzzles (
    id INTEGER PRIMARY KEY,
    run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    missed INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX run_puzzles_by_run ON run_puzzles (run_id);

ALTER TABLE people ADD COLUMN best_run INTEGER NOT NULL DEFAULT 0;
ALTER TABLE spaces ADD COLUMN run_announced_at INTEGER;

-- A bit for each of the solver's own moves. Where an earlier slip or hint fell is not known, so it goes on the first.
ALTER TABLE attempts ADD COLUMN slipped_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE attempts ADD COLUMN hinted_at INTEGER NOT NULL DEFAULT 0;
UPDATE attempts SET slipped_at = tries > 1, hinted_at = hinted WHERE tries > 1 OR hinted;

-- How many people have solved each date's puzzle. It names nobody.
CREATE TABLE crowds (
    id INTEGER PRIMARY KEY,
    date TEXT NOT NULL UNIQUE,
    solved INTEGER NOT NULL,
    with_no_slip INTEGER NOT NULL
) STRICT;
INSERT INTO crowds (date, solved, with_no_slip)
SELECT date, count(*), sum(tries = 1) FROM attempts WHERE date IS NOT NULL AND solved_at IS NOT NULL GROUP BY date;

-- Whether a game against the computer is played in a quiet Telegram group, on boards that only its player sees.
ALTER TABLE games ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
