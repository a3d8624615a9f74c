-- Where someone stands on the ladder. The best is NULL until they finish a game on it, and 21 once they have won on rung 20.
ALTER TABLE people ADD COLUMN rung INTEGER NOT NULL DEFAULT 1;
ALTER TABLE people ADD COLUMN best_rung INTEGER;

-- A bit for each rule set in which they have finished a game or solved a puzzle.
ALTER TABLE people ADD COLUMN experience INTEGER NOT NULL DEFAULT 0;
WITH bits (rules, bit) AS (VALUES ('classic', 1), ('convoy', 2), ('sandwich', 4),
                                  ('classic-misere', 8), ('convoy-misere', 16), ('sandwich-misere', 32))
UPDATE people SET experience = (SELECT coalesce(sum(bit), 0) FROM bits WHERE rules IN (
    SELECT rules FROM games WHERE (white_id = people.id OR black_id = people.id) AND ended_at IS NOT NULL AND moves LIKE '% %'
    UNION SELECT rules FROM attempts WHERE person_id = people.id AND solved_at IS NOT NULL))
WHERE account IS NOT NULL;

-- The rung of a game on the ladder, and whether it gave its player a new best.
ALTER TABLE games ADD COLUMN rung INTEGER;
ALTER TABLE games ADD COLUMN new_best INTEGER NOT NULL DEFAULT 0;
-- 'shuffle' or 'fair', if a single game's start was dealt.
ALTER TABLE games ADD COLUMN dealt TEXT;
-- In a rematch, each side's half points from the games or matches before it.
ALTER TABLE games ADD COLUMN white_score INTEGER;
ALTER TABLE games ADD COLUMN black_score INTEGER;

-- The spaces where someone has used the bot. Their best rung is on the leaderboard of each.
CREATE TABLE members (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    PRIMARY KEY (person_id, space_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_space ON members (space_id);
INSERT INTO members SELECT person_id, space_id FROM records WHERE space_id > 0
    UNION SELECT person_id, space_id FROM scores WHERE space_id > 0
    UNION SELECT owner_id, id FROM spaces WHERE owner_id IS NOT NULL;
