-- When a person, or anyone in a space, last sent a command or pressed a button. It may be ten minutes behind.
ALTER TABLE people ADD COLUMN active_at INTEGER;
ALTER TABLE spaces ADD COLUMN active_at INTEGER;

-- How many puzzles of any kind were solved in the ten minutes from that time. It names nobody.
CREATE TABLE puzzle_counts (
    since INTEGER PRIMARY KEY,
    solved INTEGER NOT NULL
) STRICT;

-- They begin with what is known. A space that has shown no sign of when it was used gets 0.
UPDATE people SET active_at = max(seen_at,
        coalesce((SELECT max(white_acted_at) FROM games WHERE white_id = people.id), 0),
        coalesce((SELECT max(black_acted_at) FROM games WHERE black_id = people.id), 0))
    WHERE account IS NOT NULL;
UPDATE spaces SET active_at = max(
        coalesce((SELECT active_at FROM people WHERE id = owner_id), 0),
        coalesce((SELECT max(max(started_at, white_acted_at, black_acted_at)) FROM rooms r JOIN games g ON g.room_id = r.id
            WHERE r.space_id = spaces.id), 0))
    WHERE id > 0;
INSERT INTO puzzle_counts SELECT solved_at / 600 * 600, count(*) FROM attempts WHERE solved_at IS NOT NULL GROUP BY 1;
