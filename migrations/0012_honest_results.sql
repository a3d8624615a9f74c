-- Whether that player must act, or be sent a message that notifies them, before their clock may start.
ALTER TABLE games ADD COLUMN white_needs_warning INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_needs_warning INTEGER NOT NULL DEFAULT 0;

-- Whether a downtime moves deadlines, and whether it starts the near ones afresh. A gap that may be a wrong clock
-- does the first at once, and the second only when it has lasted.
ALTER TABLE downtimes ADD COLUMN shifts INTEGER NOT NULL DEFAULT 1;
ALTER TABLE downtimes ADD COLUMN restarts INTEGER NOT NULL DEFAULT 1;

-- Who removed them, if that is someone whom the bot knows.
ALTER TABLE departures ADD COLUMN remover_id INTEGER REFERENCES people ON DELETE SET NULL;
CREATE INDEX departures_by_remover ON departures (remover_id) WHERE remover_id IS NOT NULL;

-- How many entrants it started with, which fixes its rounds and where its boards are.
ALTER TABLE tournaments ADD COLUMN starters INTEGER;
UPDATE tournaments SET starters = (SELECT count(*) FROM entrants WHERE tournament_id = tournaments.id)
    WHERE id IN (SELECT tournament_id FROM matches);

-- Whether the seek is passed over, because its owner is in a quick game.
ALTER TABLE seeks ADD COLUMN held INTEGER NOT NULL DEFAULT 0;

-- What the system's clock read when the trusted time was last advanced.
ALTER TABLE trusted_times ADD COLUMN read_at INTEGER NOT NULL DEFAULT 0;
UPDATE trusted_times SET read_at = at + lead;

-- How many people have each score, so that a table's length and a place in it take no count of its lines.
CREATE TABLE score_counts (
    space_id INTEGER NOT NULL,
    contest TEXT NOT NULL,
    period INTEGER NOT NULL,
    score INTEGER NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (space_id, contest, period, score)
) STRICT, WITHOUT ROWID;
INSERT INTO score_counts SELECT space_id, contest, period, score, count(*) FROM scores GROUP BY 1, 2, 3, 4;

CREATE TRIGGER score_added AFTER INSERT ON scores BEGIN
    INSERT INTO score_counts VALUES (new.space_id, new.contest, new.period, new.score, 1)
        ON CONFLICT DO UPDATE SET people = people + 1;
END;
CREATE TRIGGER score_deleted AFTER DELETE ON scores BEGIN
    UPDATE score_counts SET people = people - 1
        WHERE (space_id, contest, period, score) = (old.space_id, old.contest, old.period, old.score);
END;
CREATE TRIGGER score_changed AFTER UPDATE ON scores BEGIN
    INSERT INTO score_counts VALUES (new.space_id, new.contest, new.period, new.score, 1)
        ON CONFLICT DO UPDATE SET people = people + 1;
    UPDATE score_counts SET people = people - 1
        WHERE (space_id, contest, period, score) = (old.space_id, old.contest, old.period, old.score);
END;
CREATE TRIGGER score_vacated AFTER UPDATE ON score_counts WHEN new.people = 0 BEGIN
    DELETE FROM score_counts
        WHERE (space_id, contest, period, score) = (new.space_id, new.contest, new.period, new.score);
END;

-- A person's finished games in a space. `against` is 'people', or one of the computer's levels.
CREATE TABLE records (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    against TEXT NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (person_id, space_id, against)
) STRICT, WITHOUT ROWID;
CREATE INDEX records_by_space ON records (space_id);

-- A person's finished games in a space against one other person.
CREATE TABLE rivalries (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    rival_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    PRIMARY KEY (person_id, space_id, rival_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX rivalries_ranked ON rivalries (space_id, person_id, wins + draws + losses DESC, rival_id);
CREATE INDEX rivalries_by_rival ON rivalries (rival_id);

CREATE VIEW results AS
    SELECT person_id, space_id, rival_id, level, winner IS side AS won, winner IS NULL AS drew
    FROM (SELECT white_id AS person_id, black_id AS rival_id, 'white' AS side, room_id, level, winner, ending FROM games
        UNION ALL SELECT black_id, white_id, 'black', room_id, level, winner, ending FROM games) g
    JOIN rooms r ON r.id = g.room_id JOIN people p ON p.id = g.person_id
    WHERE ending NOT IN ('dropped', 'aborted') AND p.account IS NOT NULL;
INSERT INTO records SELECT person_id, space_id, coalesce(level, 'people'), sum(won), sum(drew), sum(NOT won AND NOT drew)
    FROM results GROUP BY 1, 2, 3;
INSERT INTO rivalries SELECT person_id, space_id, rival_id, sum(won), sum(drew), sum(NOT won AND NOT drew)
    FROM results WHERE rival_id IS NOT NULL GROUP BY 1, 2, 3;
DROP VIEW results;
