-- A game with no clock, as all earlier ones are, has no deadline.
ALTER TABLE games ADD COLUMN clock INTEGER;
ALTER TABLE games ADD COLUMN deadline INTEGER;
ALTER TABLE games ADD COLUMN wake_at INTEGER;
CREATE INDEX games_due ON games (platform, wake_at) WHERE wake_at IS NOT NULL;

ALTER TABLE people ADD COLUMN reminders INTEGER NOT NULL DEFAULT 1;

-- When each platform was last known to be served. Any time since then is given back to the clocks.
CREATE TABLE heartbeats (
    platform TEXT PRIMARY KEY,
    beat_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tournaments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    platform TEXT NOT NULL,
    organiser_id INTEGER NOT NULL REFERENCES people,
    rules TEXT NOT NULL,
    clock INTEGER NOT NULL,
    stage TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tournaments_by_room ON tournaments (room_id, stage);
CREATE INDEX tournaments_by_organiser ON tournaments (organiser_id);
CREATE INDEX tournaments_due ON tournaments (platform, expires_at) WHERE stage = 'sign-up';

CREATE TABLE entrants (
    tournament_id INTEGER NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    seed INTEGER NOT NULL,
    PRIMARY KEY (tournament_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX entrants_by_person ON entrants (person_id);

CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room_id INTEGER NOT NULL REFERENCES rooms ON DELETE CASCADE,
    first_id INTEGER NOT NULL REFERENCES people,
    second_id INTEGER NOT NULL REFERENCES people,
    rules TEXT NOT NULL,
    start TEXT NOT NULL,
    fair INTEGER NOT NULL,
    clock INTEGER NOT NULL,
    rated INTEGER NOT NULL,
    tournament_id INTEGER REFERENCES tournaments ON DELETE CASCADE,
    tie INTEGER,
    result TEXT,
    first_rating INTEGER,
    first_change INTEGER,
    second_rating INTEGER,
    second_change INTEGER,
    started_at INTEGER NOT NULL
) STRICT;
CREATE INDEX matches_by_room ON matches (room_id);
CREATE INDEX matches_by_second ON matches (second_id, started_at);
CREATE INDEX matches_by_first ON matches (first_id, started_at);
CREATE INDEX matches_by_tournament ON matches (tournament_id) WHERE tournament_id IS NOT NULL;

ALTER TABLE games ADD COLUMN match_id INTEGER REFERENCES matches ON DELETE CASCADE;
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;

CREATE TABLE standings (
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    person_id INTEGER NOT NULL REFERENCES people,
    rating INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    volatility INTEGER NOT NULL,
    rated_at INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    PRIMARY KEY (space_id, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_person ON standings (person_id);

-- The leaderboards, kept up to date with each result so that reading one never counts games.
CREATE TABLE scores (
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    contest TEXT NOT NULL,
    -- A week's number, or 0 for all time.
    period INTEGER NOT NULL,
    person_id INTEGER NOT NULL REFERENCES people,
    score INTEGER NOT NULL,
    effort INTEGER NOT NULL,
    PRIMARY KEY (space_id, contest, period, person_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_ranked ON scores (space_id, contest, period, score DESC, effort, person_id);
CREATE INDEX scores_by_person ON scores (person_id);
