-- Someone whom a person has blocked, or a space has barred. A username stands for them until they are first seen.
CREATE TABLE exclusions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    blocker_id INTEGER REFERENCES people ON DELETE CASCADE,
    space_id INTEGER REFERENCES spaces ON DELETE CASCADE,
    person_id INTEGER REFERENCES people ON DELETE CASCADE,
    handle TEXT,
    -- 1 if the blocker knows them only as strangers do.
    is_stranger INTEGER NOT NULL,
    added_at INTEGER NOT NULL
) STRICT;
CREATE INDEX exclusions_by_blocker ON exclusions (blocker_id, person_id) WHERE blocker_id IS NOT NULL;
CREATE INDEX exclusions_by_space ON exclusions (space_id, person_id) WHERE space_id IS NOT NULL;
CREATE INDEX exclusions_by_person ON exclusions (person_id);
CREATE INDEX exclusions_by_handle ON exclusions (handle) WHERE handle IS NOT NULL;

-- 1 if the operator keeps them out of seeks and the open table.
ALTER TABLE people ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;
CREATE INDEX people_banned ON people (id) WHERE banned = 1;

-- How an erased person is recognised if they come back while a limit is still on them. heir_id is who they came back as.
CREATE TABLE traces (
    id INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
    platform TEXT NOT NULL,
    trace INTEGER NOT NULL,
    heir_id INTEGER REFERENCES people ON DELETE SET NULL,
    erased_at INTEGER NOT NULL
) STRICT;
CREATE INDEX traces_by_trace ON traces (platform, trace);
CREATE INDEX traces_by_heir ON traces (heir_id);

ALTER TABLE spaces ADD COLUMN quiet INTEGER NOT NULL DEFAULT 0;
-- When a command was last pointed to the rooms that the bot is confined to.
ALTER TABLE spaces ADD COLUMN pointed_at INTEGER NOT NULL DEFAULT 0;
-- 1 for those rooms. A space with none is not confined.
ALTER TABLE rooms ADD COLUMN marked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX rooms_marked ON rooms (space_id) WHERE marked = 1;

-- For a challenge that repeats an unanswered one, and so pings nobody, when the first was made.
ALTER TABLE invitations ADD COLUMN repeats_since INTEGER;
CREATE INDEX invitations_by_pair ON invitations (challenger_id, invitee_id);
CREATE INDEX invitations_by_pair_of_handle ON invitations (challenger_id, lower(invitee_handle));
