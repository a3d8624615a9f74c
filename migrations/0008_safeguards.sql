-- The bot that each platform's rows belong to.
CREATE TABLE bots (
    platform TEXT PRIMARY KEY,
    account TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- It rises while the bot runs. A file beside the database has it too, and so shows when an older copy is put back.
CREATE TABLE pulse (
    id INTEGER PRIMARY KEY,
    beats INTEGER NOT NULL
) STRICT;
INSERT INTO pulse VALUES (1, 0);

-- 1 from the restoring of a backup until the game's next change.
ALTER TABLE games ADD COLUMN restored INTEGER NOT NULL DEFAULT 0;

-- The time that pruning goes by, how far the system's clock is ahead of it, and for how long it has been.
CREATE TABLE trusted_times (
    platform TEXT PRIMARY KEY,
    at INTEGER NOT NULL,
    lead INTEGER NOT NULL,
    doubted_for INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO trusted_times SELECT platform, beat_at, 0, 0 FROM heartbeats WHERE platform <> 'database';

-- When most of a platform's chats were lost at once.
CREATE TABLE sudden_losses (
    id INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    since INTEGER NOT NULL,
    until INTEGER NOT NULL
) STRICT;

-- How many tries in a row the room has refused, and when it may have the next: 0 for now, NULL for not until it is heard from.
ALTER TABLE rooms ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rooms ADD COLUMN retry_at INTEGER;
CREATE INDEX rooms_to_retry ON rooms (platform, retry_at) WHERE retry_at > 0;

-- 1 once the room's schedule has posted it.
ALTER TABLE dailies ADD COLUMN announced INTEGER NOT NULL DEFAULT 0;
UPDATE dailies SET announced = 1 WHERE date = (SELECT daily_posted_on FROM rooms WHERE id = room_id);

-- The message that it replies to, which keeps it in the comments under a channel's post.
ALTER TABLE posts ADD COLUMN anchor TEXT;

-- Players who are known to have left a group.
CREATE TABLE departures (
    person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
    space_id INTEGER NOT NULL REFERENCES spaces ON DELETE CASCADE,
    -- 1 if someone else removed them.
    was_removed INTEGER NOT NULL,
    PRIMARY KEY (person_id, space_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX departures_by_space ON departures (space_id);
