-- A room's recent days that kept its streak alive: someone there solved the puzzle, or the bot could not post it.
CREATE TABLE streak_days (
    id INTEGER PRIMARY KEY,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    date TEXT NOT NULL,
    solved INTEGER NOT NULL,
    -- The streak at the end of that day.
    length INTEGER NOT NULL,
    UNIQUE (room_id, date)
) STRICT;
INSERT INTO streak_days (room_id, date, solved, length)
    SELECT room_id, date, 1, row_number() OVER (PARTITION BY room_id, run ORDER BY date)
    FROM (SELECT room_id, date, julianday(date) - row_number() OVER (PARTITION BY room_id ORDER BY date) AS run
        FROM dailies WHERE EXISTS (SELECT 1 FROM solvers WHERE daily_id = dailies.id AND listed)) AS solved;

-- NULL for a daily or a practice puzzle. The next five say where one of the other kinds is from, or what practice was narrowed to.
ALTER TABLE attempts ADD COLUMN kind TEXT;
ALTER TABLE attempts ADD COLUMN past_date TEXT;
ALTER TABLE attempts ADD COLUMN game_id INTEGER;
ALTER TABLE attempts ADD COLUMN ply INTEGER;
ALTER TABLE attempts ADD COLUMN wished_rules TEXT;
ALTER TABLE attempts ADD COLUMN wished_level TEXT;
-- The wrong move that was last tried in the present position.
ALTER TABLE attempts ADD COLUMN wrong_move TEXT;

-- Practice puzzles to be offered again.
CREATE TABLE missed_puzzles (
    id INTEGER PRIMARY KEY,
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    rules TEXT NOT NULL,
    position TEXT NOT NULL,
    solution TEXT NOT NULL,
    due_at INTEGER NOT NULL
) STRICT;
CREATE INDEX missed_puzzles_by_person ON missed_puzzles (person_id, due_at);

-- A review that anyone with its key may read. Only the one who shared it is named there, until they are erased.
CREATE TABLE shares (
    link_key INTEGER PRIMARY KEY,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    person_id INTEGER REFERENCES people ON DELETE SET NULL
) STRICT;
CREATE INDEX shares_by_game ON shares (game_id, person_id);
CREATE INDEX shares_by_person ON shares (person_id);
