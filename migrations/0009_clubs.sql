ALTER TABLE tournaments ADD COLUMN system TEXT NOT NULL DEFAULT 'knockout';
-- The last round that has had its own message, and 1 until that has pinged its players.
ALTER TABLE tournaments ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tournaments ADD COLUMN calling INTEGER NOT NULL DEFAULT 0;
-- The page that its message is turned to.
ALTER TABLE tournaments ADD COLUMN page INTEGER NOT NULL DEFAULT 0;
-- 1 while a round is being begun, a few matches at a time.
ALTER TABLE tournaments ADD COLUMN unbegun INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tournaments_unbegun ON tournaments (platform) WHERE unbegun = 1;

-- For one that starts by itself, whose expires_at is when that is next tried. A repeat counts from first_on.
ALTER TABLE tournaments ADD COLUMN starts_at INTEGER;
ALTER TABLE tournaments ADD COLUMN first_on TEXT;
ALTER TABLE tournaments ADD COLUMN local_time TEXT;
ALTER TABLE tournaments ADD COLUMN zone TEXT;
ALTER TABLE tournaments ADD COLUMN repeat TEXT;
-- How many in a row have had too few entrants.
ALTER TABLE tournaments ADD COLUMN empties INTEGER NOT NULL DEFAULT 0;

ALTER TABLE entrants ADD COLUMN presence TEXT NOT NULL DEFAULT 'playing';
ALTER TABLE entrants ADD COLUMN misses INTEGER NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN champion INTEGER NOT NULL DEFAULT 0;
-- A final that nobody won went to the better seed, who sits first.
UPDATE entrants SET champion = 1 WHERE person_id = (
    SELECT CASE result WHEN 'second' THEN second_id ELSE first_id END FROM matches m JOIN tournaments t ON t.id = m.tournament_id
    WHERE t.id = entrants.tournament_id AND stage = 'finished' AND tie = 1 ORDER BY m.id DESC LIMIT 1);

-- A Swiss's pairs, by seed. A bye has no second. matches.tie says which pair a match is.
CREATE TABLE pairings (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    tie INTEGER NOT NULL,
    round INTEGER NOT NULL,
    first_seed INTEGER NOT NULL,
    second_seed INTEGER,
    PRIMARY KEY (tournament_id, tie)
) STRICT, WITHOUT ROWID;

-- 1 for a game of a big tournament, which shows nothing in its home room.
ALTER TABLE games ADD COLUMN offstage INTEGER NOT NULL DEFAULT 0;

ALTER TABLE spaces ADD COLUMN zone TEXT;
UPDATE spaces SET zone = (SELECT daily_zone FROM rooms WHERE space_id = spaces.id AND daily_zone IS NOT NULL ORDER BY id LIMIT 1);

-- When last week's tables are next posted there.
ALTER TABLE rooms ADD COLUMN weekly_due_at INTEGER;
CREATE INDEX rooms_due_weekly ON rooms (platform, weekly_due_at) WHERE weekly_due_at IS NOT NULL;

-- The new tables begin with what is known. A month's period is written as 202701.
CREATE TEMP VIEW results AS
    SELECT 'games' AS contest, room_id, white_id AS one_id, black_id AS other_id, ended_at,
        CASE winner WHEN 'white' THEN 2 WHEN 'black' THEN 0 ELSE 1 END AS half_points
    FROM games WHERE level IS NULL AND ending NOT IN ('dropped', 'aborted')
    UNION ALL SELECT 'matches', room_id, first_id, second_id, (SELECT max(ended_at) FROM games WHERE match_id = m.id),
        CASE result WHEN 'first' THEN 2 WHEN 'second' THEN 0 ELSE 1 END
    FROM matches m WHERE first_change IS NOT NULL;
INSERT INTO scores (space_id, contest, period, person_id, score, effort)
    SELECT r.space_id, contest,
        CASE span WHEN 'ever' THEN 0 WHEN 'week' THEN (ended_at / 86400 + 3) / 7
            ELSE CAST(strftime('%Y%m', ended_at, 'unixepoch') AS INTEGER) END AS period,
        p.id, sum(CASE p.id WHEN one_id THEN half_points ELSE 2 - half_points END), count(*)
    FROM results JOIN rooms r ON r.id = room_id JOIN people p ON p.id IN (one_id, other_id)
        JOIN (SELECT 'ever' AS span UNION SELECT 'week' UNION SELECT 'month') AS spans
    WHERE p.account IS NOT NULL AND ended_at IS NOT NULL AND (contest = 'games' OR span = 'month')
        AND (span = 'ever' OR ended_at > (SELECT max(ended_at) FROM games) - 62 * 86400)
    GROUP BY r.space_id, contest, period, p.id;
DROP VIEW results;
INSERT INTO scores (space_id, contest, period, person_id, score, effort)
    SELECT space_id, 'puzzles', CAST(strftime('%Y%m', date) AS INTEGER) AS period, person_id, count(*), sum(effort)
    FROM (SELECT DISTINCT r.space_id, d.date, s.person_id, a.tries + a.hinted AS effort
        FROM solvers s JOIN dailies d ON d.id = s.daily_id JOIN rooms r ON r.id = d.room_id
            JOIN attempts a ON a.person_id = s.person_id AND a.date = d.date WHERE s.listed) AS solved
    GROUP BY space_id, period, person_id;
